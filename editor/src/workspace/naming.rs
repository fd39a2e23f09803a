//! Giving a level its name and its file: new, duplicate and rename.

use std::path::{Path, PathBuf};

use gullet_engine::level::{Kind, Reading};
use gullet_engine::puzzle::{PuzzleFile, Rules};
use gullet_project::storage;
use serde_json::Value;

use super::files::{ensure_unused, failed, is_imported, unused_path, write};
use super::pack::{PackEdit, Place};
use super::transaction::FileChange;
use super::{Question, Workspace};
use crate::document::{Document, set_header, slug};

/// What a name is being asked for.
#[derive(Clone)]
pub enum NamePurpose {
    /// With the chapter that it is to be the last level of.
    New(Kind, Option<usize>),
    Duplicate(PathBuf),
    Rename(PathBuf),
}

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
                let mut blank = Document::blank(*kind);
                let rules = self.project.usual_rules().filter(|&rules| rules != Rules::default());
                blank.edit(|file: &mut PuzzleFile| file.rules = rules);
                self.create(blank.reading(), &folder, name).and_then(|()| {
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

    /// Writes a variation of the level in view beside it, where no pack lists it. With no folder to write
    /// to, it becomes unsaved work in a tab.
    pub(crate) fn keep_as_draft(&mut self, mut file: PuzzleFile) {
        let name = format!(
            "{} variation",
            self.document().map(|it| it.reading().name()).unwrap_or_default()
        );
        if self.project.folder().is_none() {
            file.header.name = Some(name.clone());
            let mut draft =
                Document::without_file((slug(&name) + ".json").into(), file.to_json().into());
            draft.set_saved(None);
            return self.documents.push(draft);
        }
        let path = unused_path(&self.suggested_folder(), &slug(&name), ".json");
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = name.clone() + &stem[slug(&name).len()..].replace('-', " ");
        file.header.name = Some(name.clone());
        self.error = write(&path, file.to_json().as_bytes()).err();
        self.project.invalidate_listing();
        if self.error.is_none() {
            self.notify(format!("Kept it as “{name}”."));
        }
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
