//! Opens whatever the designer names, drops or picks.

use std::io::Read;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Kind, Reading, Source};
use gullet_engine::puzzle::{Move, PuzzleFile};
use gullet_engine::text::printable;
use gullet_project::archive::{Files, MOST_ZIP_BYTES, unzip};
use gullet_project::published::{ExportedGame, INDEX};
use gullet_project::{Project, storage};

use super::files::is_imported;
use super::pack_files::is_media;
use super::playtests::read_record;
use super::{OpenProject, Workspace, has_extension};
use crate::document::{Document, slug};

impl Workspace {
    /// Opens one of the project's levels.
    pub(crate) fn open_level(&mut self, level: &Reading) {
        let is_it = |document: &&Document| document.reading().path() == level.path();
        match (self.project.folder(), self.documents.iter().find(is_it)) {
            (Some(_), _) => self.open_path(level.path()),
            (None, Some(open)) => self.active = Some(open.id()),
            (None, None) => {
                self.add(Document::without_file(level.path().into(), level.source().clone()));
            }
        }
    }

    /// Opens a folder, a level, a pack, a zip, an export or a link, or adds a playtest's record, a picture or a sound.
    pub(crate) fn open_path(&mut self, path: &Path) {
        if !storage::exists(path) && self.open_link(&path.to_string_lossy()) {
            return;
        }
        let (mut whole, is_folder) = (storage::absolute(path), storage::is_folder(path));
        let result = if has_extension(path, "zip") && !is_folder {
            let files = read_start(path).and_then(|bytes| files_of_zip(&bytes));
            self.open_files(&whole, files, whole.parent().unwrap_or(&whole))
        } else if let Some(export) = exported_game(path) {
            // A site's page stands for its folder, and the levels must not go into that.
            if whole.ends_with(INDEX) {
                whole.pop();
            }
            let files = export.and_then(ExportedGame::into_files);
            self.open_files(&whole, files, whole.parent().unwrap_or(&whole))
        } else if is_media(path) && !is_folder {
            let bytes = read_start(path).map_err(|why| cannot_open(path, &why));
            bytes.and_then(|bytes| self.use_media(&whole, &bytes))
        } else if let Some(record) = read_record(path, storage::open(path)) {
            record.and_then(|record| self.add_record(record, path))
        } else {
            if gullet_project::read(path).is_ok_and(|file| file.kind() == Kind::Pack) {
                whole.pop();
            }
            self.open_folder_or_file(path, &whole).inspect(|()| self.record_use(&whole))
        };
        self.finish_question(result);
    }

    /// Opens a version of a level that a playtest has kept, with moves on its timeline.
    pub(crate) fn open_played_version(&mut self, file: &PuzzleFile, moves: Vec<Move>) {
        let source = Source::from(file.to_json());
        match self.documents.iter().find(|document| *document.reading().source() == source) {
            Some(open) => self.active = Some(open.id()),
            None => {
                let name = slug(file.header.name.as_deref().unwrap_or_default()) + ".json";
                self.add(Document::without_file(name.into(), source));
            }
        }
        self.pasted_moves = moves;
    }

    /// Reads a puzzle for the one in view to be compared with.
    pub(crate) fn compare_with(&mut self, path: &Path) {
        let level =
            gullet_project::read(path).map_err(|error| error.to_string()).and_then(|level| {
                let why = || {
                    format!("cannot compare with {}: it has no puzzle", printable(path.display()))
                };
                level.puzzle_file().is_some().then_some(level).ok_or_else(why)
            });
        let result = level.map(|level| self.compared_level = Some(level.into()));
        self.finish_question(result);
    }

    pub(super) fn open_files(
        &mut self,
        source: &Path,
        files: Result<Files, String>,
        parent: &Path,
    ) -> Result<(), String> {
        self.unpack(source, &files.map_err(|why| cannot_open(source, &why))?, parent)
    }

    /// One file's error does not stop the others, and is not hidden by them.
    pub(crate) fn open_all(&mut self, paths: impl Iterator<Item = PathBuf>) {
        paths.for_each(|path| self.keeping_errors(|workspace| workspace.open_path(&path)));
    }

    pub(super) fn keeping_errors(&mut self, open: impl FnOnce(&mut Self)) {
        let earlier = self.error.take();
        open(self);
        self.error = earlier.into_iter().chain(self.error.take()).reduce(|a, b| a + "\n" + &b);
    }

    /// `named` is the path as the designer gave it.
    fn open_folder_or_file(&mut self, named: &Path, path: &Path) -> Result<(), String> {
        if storage::is_folder(path) {
            (self.project, self.active) = (OpenProject::read(path), None);
            self.reopen_tabs();
        } else if let Some(open) = self.document_of(path) {
            self.active = Some(open.id());
        } else if let Some(open) = self.document_imported_from(path).filter(|_| is_imported(path)) {
            self.active = Some(open.id());
        } else {
            let source = gullet_project::source(named).map_err(|error| error.to_string())?;
            self.add(document_for(named, path, source, true)?);
        }
        Ok(())
    }
}

pub(super) fn cannot_open(path: &Path, why: &str) -> String {
    format!("cannot open {}: {why}", printable(path.display()))
}

/// As much of a file as a zip may fill, and one byte more.
fn read_start(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read =
        storage::open(path).and_then(|it| it.take(MOST_ZIP_BYTES + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| error.to_string())
}

/// Those of a project, or if it holds only an exported game, the files of that.
pub(super) fn files_of_zip(bytes: &[u8]) -> Result<Files, String> {
    let files = unzip(bytes)?;
    let has_levels = files.keys().any(|path| has_extension(path, "json"));
    match ExportedGame::in_files(&files).filter(|_| !has_levels) {
        Some(export) => export?.into_files(),
        None => Ok(files),
    }
}

/// A folder of levels may have been exported into itself, and is still that folder.
fn exported_game(path: &Path) -> Option<Result<ExportedGame, String>> {
    ExportedGame::open(path)
        .filter(|_| !storage::is_folder(path) || Project::open(path).is_exported)
}

/// A level in another format has no file either way, since it is saved as JSON.
pub(super) fn document_for(
    named: &Path,
    path: &Path,
    source: Source,
    has_file: bool,
) -> Result<Document, String> {
    let is_text = !Reading::is_json(path, &source);
    let reading = Reading::any_format(path, source);
    // Neither of these has a text that the editor could mend and save.
    if reading.source().is_oversized() || (is_text && reading.puzzle().is_none()) {
        let snippets: Vec<String> =
            reading.problems().iter().take(5).map(|p| reading.render(p, false)).collect();
        let named = printable(named.display());
        return Err(format!("cannot open {named}\n\n{}", snippets.join("\n\n")));
    }
    Ok(if is_text || !has_file {
        Document::without_file(path.with_extension("json"), reading.source().clone())
    } else {
        Document::from_file(reading)
    })
}
