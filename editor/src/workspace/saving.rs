//! Choosing files, and saving the document in view.

use std::path::{Path, PathBuf};

use gullet_engine::level::Source;
use gullet_project::storage;

use super::files::{failed, unused_path};
use super::{AfterSave, Question, Workspace, is_open_at};
use crate::document::Document;
use crate::platform;

impl Workspace {
    /// The folder to suggest in a dialog: the document's, or else that of levels of its kind.
    pub(super) fn suggested_folder(&self) -> PathBuf {
        let reading = self.document().map(|document| document.reading());
        let own = reading.and_then(|reading| reading.path().parent()).filter(|own| own.has_root());
        let listed =
            self.project.folder_for(reading.map(|reading| reading.kind()).unwrap_or_default());
        let folder = own.map(Path::to_owned).or(listed);
        platform::folder_for_levels(folder)
    }

    pub(crate) fn ask_what_to_open(&mut self) {
        self.question = Some(Question::OpenWhich { path: self.start_of_a_path() });
    }

    pub(crate) fn ask_what_to_compare_with(&mut self) {
        self.question = Some(Question::CompareWith { path: self.start_of_a_path() });
    }

    fn start_of_a_path(&self) -> String {
        let path = if platform::HAS_FILE_SYSTEM {
            self.suggested_folder().join("")
        } else {
            PathBuf::new()
        };
        path.display().to_string()
    }

    pub(crate) fn ask_where_to_save(&mut self, after_save: Option<AfterSave>) {
        let Some(document) = self.document() else { return };
        let path =
            self.suggested_folder().join(document.proposed_file_name()).display().to_string();
        self.question = Some(Question::SaveWhere { path, after_save });
    }

    /// Looks at the file first, which may have changed since it was last watched.
    pub(crate) fn save(&mut self, after_save: Option<AfterSave>) {
        self.follow_moved_files();
        let imported = self.imported_file().map(|text| text.with_extension("json"));
        let Some(document) = self.document() else { return };
        let Some(path) = document.file().map(Path::to_owned) else {
            return match imported.filter(|json| !storage::exists(json)) {
                Some(json) => self.write(&json, after_save),
                None => self.ask_where_to_save(after_save),
            };
        };
        let is_unexpected =
            |held: &_| Some(held) != document.saved() && held != document.reading().source();
        match document.on_disk().filter(is_unexpected) {
            Some(theirs) => self.question = Some(Question::Overwrite(theirs, after_save)),
            None => self.write(&path, after_save),
        }
    }

    /// A level that has come from a link or an upload has no folder yet, and counts as the project's.
    fn edited_in_project(&self) -> impl Iterator<Item = &Document> {
        let is_inside = |document: &&Document| {
            let path = document.reading().path();
            self.project.folder().is_some_and(|it| path.starts_with(it) || !path.has_root())
        };
        self.documents.iter().filter(|document| document.has_unsaved_work()).filter(is_inside)
    }

    /// The names of the project's levels that have unsaved edits.
    pub(crate) fn unsaved_in_project(&self) -> Vec<String> {
        self.edited_in_project().map(|document| document.reading().name()).collect()
    }

    /// Saves those, and goes back to any open dialog. It stops at one that fails or needs an answer.
    /// One that has no file gets a name that is free.
    pub(crate) fn save_project(&mut self) {
        self.follow_moved_files();
        let before = (self.active, self.question.take());
        for id in Vec::from_iter(self.edited_in_project().map(Document::id)) {
            self.active = Some(id);
            match self.document().filter(|it| it.file().is_none()).map(Document::proposed_file_name)
            {
                Some(name) => {
                    let stem = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy();
                    let stem = Some(stem.trim_start_matches('.')).filter(|it| !it.is_empty());
                    self.write(
                        &unused_path(&self.suggested_folder(), stem.unwrap_or("level"), ".json"),
                        None,
                    );
                }
                None => self.save(None),
            }
            if self.is_asking() {
                return;
            }
        }
        (self.active, self.question) = before;
        self.project.invalidate_listing();
    }

    /// Saves over what another program has written, unless that has changed yet again.
    pub(crate) fn overwrite(&mut self, theirs: Source, after_save: Option<AfterSave>) {
        if let Some(document) = self.document_mut() {
            document.set_saved(Some(theirs));
        }
        self.save(after_save);
    }

    /// Adds `.json` if it is missing, and asks before replacing another file.
    pub(crate) fn save_as(&mut self, path: &Path, after_save: Option<AfterSave>) {
        let mut path = storage::absolute(path);
        if !storage::is_folder(&path) && !super::has_extension(&path, "json") {
            path.add_extension("json");
        }
        if self.document().is_some_and(|document| is_open_at(document, &path)) {
            self.save(after_save);
        } else if storage::is_file(&path) {
            self.question = Some(Question::Replace { path, after_save });
        } else {
            self.write(&path, after_save);
        }
    }

    /// If this fails, the question that led to it stays, and so does the document.
    pub(crate) fn write(&mut self, path: &Path, after_save: Option<AfterSave>) {
        let is_inside = self.project.folder().is_some_and(|folder| path.starts_with(folder));
        let imported = self.imported_file().filter(|_| is_inside);
        let Some(text) = self.document().map(|open| open.reading().source().encode()) else {
            return;
        };
        let relisted = imported
            .map_or(Ok(()), |it| self.save_in_place_of(&it, path, || storage::write(path, &text)));
        let Some(document) = self.document_mut() else { return };
        let saved =
            relisted.and_then(|()| document.save_as(path.to_owned()).map_err(failed("save", path)));
        platform::store_waiting_files();
        self.finish_question(saved);
        if self.error.is_none() {
            self.record_use(path);
            // The version that was playtested may just have been written over.
            let folder = self.project.folder().map(Path::to_owned);
            self.error = folder.and_then(|folder| self.project.playtests.store(&folder).err());
            after_save.into_iter().for_each(|after_save| self.request(after_save));
        }
    }
}
