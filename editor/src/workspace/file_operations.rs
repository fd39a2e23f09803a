//! What is done to a project's files: new, duplicate, rename and reorder.

use std::io;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Kind, Reading, bundled, bundled_pack};
use gullet_project::{entry_for, storage};
use serde_json::Value;

use super::imported::is_imported;
use super::pack::{PackEdit, Place, new_pack_id};
use super::{Question, Workspace};
use crate::document::{Document, Revision, set_header, slug};

/// What a name is being asked for.
#[derive(Clone)]
pub enum NamePurpose {
    /// With the chapter that it is to be the last level of.
    New(Kind, Option<usize>),
    Duplicate(PathBuf),
    Rename(PathBuf),
}

/// A change to one file, made by a function of its fields.
pub(super) type FileChange<'a> = (&'a Path, &'a dyn Fn(&mut Value));

impl Workspace {
    /// In a folder a new level gets its name and its file at once. The built-in levels have no folder.
    pub(crate) fn new_level(&mut self, kind: Kind) {
        match self.project.folder() {
            Some(_) => self.ask_for_name(NamePurpose::New(kind, None)),
            None => self.add(Document::blank(kind)),
        }
    }

    pub(crate) fn ask_for_name(&mut self, purpose: NamePurpose) {
        let name_of =
            |path: &Path| gullet_project::read(path).map(|level| level.name()).unwrap_or_default();
        let name = match &purpose {
            NamePurpose::New(kind, _) => format!("New {}", kind.keyword()),
            NamePurpose::Duplicate(path) => format!("{} copy", name_of(path)),
            NamePurpose::Rename(path) => name_of(path),
        };
        self.question = Some(Question::Name { purpose, name });
    }

    pub(crate) fn apply_name(&mut self, purpose: &NamePurpose, name: &str) {
        let result = match purpose {
            NamePurpose::New(kind, chapter) => {
                let folder = self.project.folder_for(*kind).unwrap_or_default();
                self.create(Document::blank(*kind).reading(), &folder, name).and_then(|()| {
                    let entry = self.entry_for(&folder.join(slug(name) + ".json"));
                    let to_the_end =
                        |chapter| PackEdit::Move(entry, Place::Chapter(chapter, usize::MAX));
                    chapter.map(to_the_end).map_or(Ok(()), |edit| self.try_edit_pack(&edit))
                })
            }
            NamePurpose::Duplicate(path) => self.duplicate(path, name),
            NamePurpose::Rename(path) => self.rename(path, name),
        };
        self.project.invalidate_listing();
        self.finish_question(result);
    }

    pub(super) fn entry_for(&self, level: &Path) -> String {
        entry_for(level, self.project.folder().unwrap_or(level))
    }

    /// The pack's file, if it lists this level.
    fn pack_that_lists(&mut self, level: &Path) -> Option<PathBuf> {
        let is_listed = self.project.listing().levels.iter().any(|it| it.path() == level);
        self.project.pack_path().filter(|_| is_listed)
    }

    /// Edits the pack if it lists this level, and then does `finish`, or if either fails, neither.
    pub(super) fn change_list(
        &mut self,
        level: &Path,
        edit: &PackEdit,
        finish: impl FnOnce() -> Result<(), String>,
    ) -> Result<(), String> {
        let (pack, in_pack) = (self.pack_that_lists(level), |pack: &mut _| _ = edit.apply(pack));
        self.change_files(&Vec::from_iter(pack.as_deref().map(|it| (it, &in_pack as _))), finish)
    }

    /// Unsaved edits are copied too.
    fn duplicate(&mut self, path: &Path, name: &str) -> Result<(), String> {
        let original = match self.document_of(path) {
            Some(open) => open.reading().clone(),
            None => gullet_project::read(path).map_err(|error| error.to_string())?.into(),
        };
        self.create(&original, path.parent().unwrap_or(path), name)
    }

    fn create(&mut self, model: &Reading, folder: &Path, name: &str) -> Result<(), String> {
        let path = ensure_unused(folder.join(slug(name) + ".json"))?;
        let mut document = Document::without_file(path.clone(), model.source().clone());
        document.edit(|level: &mut Value| {
            set_header(level, "name", name.into());
            level.get_mut("id").into_iter().for_each(|id| *id = slug(name).into());
        });
        document.save_as(path.clone()).map_err(failed("save", &path))?;
        self.open_path(&path);
        Ok(())
    }

    /// The id stays, since players' progress is kept under it.
    fn rename(&mut self, path: &Path, name: &str) -> Result<(), String> {
        let new_path = path.with_file_name(slug(name) + ".json");
        self.project.notice_changes();
        let level = gullet_project::read(path).map_err(|error| error.to_string())?;
        if is_imported(path) {
            return self.rename_imported(level, new_path, name);
        }
        let id = level.id();
        if new_path != path && !is_same_name(path, &new_path) {
            ensure_unused(new_path.clone())?;
        }
        let change = |level: &mut Value| {
            set_header(level, "name", name.into());
            if new_path != path {
                set_header(level, "id", id.as_str().into());
            }
        };
        let open = self.document_of(path).map(|open| open.id());
        let renamed = PackEdit::Rename(self.entry_for(path), self.entry_for(&new_path));
        let (pack, in_pack) = (self.pack_that_lists(path), |pack: &mut _| _ = renamed.apply(pack));
        let mut changes: Vec<FileChange> = vec![(path, &change)];
        changes.extend(pack.as_deref().map(|pack| (pack, &in_pack as _)));
        self.change_files(&changes, || {
            storage::rename(path, &new_path).map_err(failed("rename", path))
        })?;
        let moved = self.documents.iter_mut().filter(|document| Some(document.id()) == open);
        moved.for_each(|document| document.move_to(new_path.clone()));
        Ok(())
    }

    /// The pack gets a JSON file of that name in its place. The text stays, since it may hold more.
    fn rename_imported(
        &mut self,
        level: Reading,
        new_path: PathBuf,
        name: &str,
    ) -> Result<(), String> {
        let (path, new_path) = (level.path().to_owned(), ensure_unused(new_path)?);
        if level.puzzle().is_none() {
            return Err(format!("cannot change {}: mend its text first", path.display()));
        }
        let id = level.id();
        let rename = |level: &mut Value| {
            set_header(level, "id", id.as_str().into());
            set_header(level, "name", name.into());
        };
        let mut file = Document::from_file(level);
        file.edit(rename);
        self.save_in_place_of(&path, &new_path, || file.save_as(new_path.clone()))?;
        if let Some(open) = self.document_imported_from(&path) {
            open.edit(rename);
            open.move_to(new_path);
            open.set_saved(file.saved().cloned());
        }
        Ok(())
    }

    /// Changes files and then does `finish`, or if any of that fails, leaves all as it was. Their open
    /// documents change in the same way, and their other edits stay unsaved.
    pub(super) fn change_files(
        &mut self,
        changes: &[FileChange],
        finish: impl FnOnce() -> Result<(), String>,
    ) -> Result<(), String> {
        let mut written = Vec::new();
        let write = |&(path, change): &FileChange| {
            let before = gullet_project::read(path).map_err(|error| error.to_string())?;
            if is_imported(path) {
                return Err(format!(
                    "cannot change {}: open it and save it as JSON first",
                    path.display()
                ));
            } else if before.json().is_none() {
                return Err(format!("cannot change {}: mend its text first", path.display()));
            }
            let mut file = Document::from_file(before.clone());
            file.edit(change);
            file.save_as(path.to_owned()).map_err(failed("save", path))?;
            written.push((before, file));
            Ok(())
        };
        if let Err(error) = changes.iter().try_for_each(write).and_then(|()| finish()) {
            let put_back = |(before, _): (Reading, _)| {
                let path = before.path().to_owned();
                Document::from_file(before)
                    .save_as(path.clone())
                    .map_err(failed("put back", &path))
                    .err()
            };
            let errors: Vec<String> =
                [error].into_iter().chain(written.into_iter().filter_map(put_back)).collect();
            return Err(errors.join("; "));
        }
        for ((path, change), (before, file)) in changes.iter().zip(written) {
            if let Some(open) =
                self.document_of(path).filter(|open| open.saved() == Some(before.source()))
            {
                open.edit(change);
                open.set_saved(file.saved().cloned());
            }
        }
        Ok(())
    }

    /// Moves one of a campaign's levels to another place in it. Where all have an `order`, the ones
    /// in between exchange theirs, and no other file changes.
    pub(crate) fn reorder(&mut self, campaign: &[&Revision], from: usize, to: usize) {
        let orders: Option<Vec<f64>> =
            campaign.iter().map(|level| level.json()?["order"].as_f64()).collect();
        let orders = orders
            .filter(|orders| orders.is_sorted_by(|a, b| a < b))
            .unwrap_or_else(|| (1..=campaign.len()).map(|place| place as f64).collect());
        let mut levels = campaign.to_vec();
        let moved = levels.remove(from);
        levels.insert(to, moved);
        let setters: Vec<_> = orders
            .into_iter()
            .map(|order| move |level: &mut Value| set_header(level, "order", order.into()))
            .collect();
        let changes: Vec<FileChange> =
            levels.iter().zip(&setters).map(|(level, set)| (level.path(), set as _)).collect();
        self.error = self
            .change_files(&changes, || Ok(()))
            .err()
            .map(|error| format!("the order is as it was: {error}"));
        self.project.invalidate_listing();
    }

    pub(crate) fn ask_where_to_copy(&mut self) {
        let folder = crate::platform::projects_folder().join("my-gullet-game");
        self.question = Some(Question::CopyWhere { path: folder.display().to_string() });
    }

    /// Makes `levels` and `schemas` in a folder, and opens the first. Files that are there stay.
    pub(crate) fn copy_built_in(&mut self, folder: &Path) {
        let (levels, built_in) = (folder.join("levels"), bundled());
        // The copy is another game, whose players must not get the built-in one's progress.
        let mut pack = Document::from_file(bundled_pack());
        pack.edit(|pack: &mut Value| {
            (pack["id"], pack["title"]) = (new_pack_id("my game").into(), "My game".into());
        });
        let schemas = Kind::ALL.into_iter().chain([Kind::Pack]).map(|kind| {
            let name = format!("{}.schema.json", kind.keyword());
            (folder.join("schemas").join(name), format!("{:#}\n", kind.schema()).into_bytes())
        });
        let copies = built_in
            .iter()
            .chain([&**pack.reading()])
            .map(|level| (levels.join(level.path()), level.source().encode()));
        let write = |(path, bytes): (PathBuf, Vec<u8>)| super::projects::write(&path, &bytes);
        if let Err(error) =
            copies.chain(schemas).filter(|(path, _)| !storage::exists(path)).try_for_each(write)
        {
            return self.finish_question(Err(error));
        }
        let levels = storage::absolute(&levels);
        for document in self.documents.iter_mut().filter(|document| document.file().is_none()) {
            if built_in.iter().any(|level| level.path() == document.reading().path()) {
                document.move_to(levels.join(document.reading().path()));
            }
        }
        self.open_path(&levels);
    }
}

/// Whether `other` is only another way to spell a file's name, as it is on Windows and macOS if they
/// differ in letter case. Where case matters, the folder lists such a name if a file has it.
fn is_same_name(file: &Path, other: &Path) -> bool {
    let lower = |path: &Path| path.file_name().map(|name| name.to_string_lossy().to_lowercase());
    let listed = file.parent().map(storage::entries).unwrap_or_default();
    lower(file) == lower(other)
        && !listed.is_empty()
        && listed.iter().all(|entry| entry.file_name() != other.file_name())
}

pub(super) fn ensure_unused(path: PathBuf) -> Result<PathBuf, String> {
    let is_taken = storage::is_taken(&path).map_err(failed("use", &path))?;
    if is_taken { Err(format!("{} already exists", path.display())) } else { Ok(path) }
}

pub(super) fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    storage::create_parent(to)?;
    storage::rename(from, to)
}

pub(super) fn failed(verb: &str, path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}
