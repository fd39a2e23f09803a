//! Choosing files, and saving the document in view.

use std::path::{Path, PathBuf};

use gullet_engine::level::Source;
use gullet_project::storage;

use super::{AfterSave, Question, Workspace, is_open_at};
use crate::document::Document;

impl Workspace {
    /// The folder to suggest in a dialog: the document's, or else that of levels of its kind.
    pub(super) fn suggested_folder(&self) -> PathBuf {
        let reading = self.document().map(|document| document.reading());
        let own = reading.and_then(|reading| reading.path().parent()).filter(|own| own.has_root());
        let listed =
            self.project.folder_for(reading.map(|reading| reading.kind()).unwrap_or_default());
        own.map(Path::to_owned).or(listed).unwrap_or_else(|| storage::absolute(Path::new(".")))
    }

    pub(crate) fn ask_what_to_open(&mut self) {
        let path = self.suggested_folder().join("").display().to_string();
        self.question = Some(Question::OpenWhich { path });
    }

    pub(crate) fn ask_where_to_save(&mut self, after_save: Option<AfterSave>) {
        let Some(document) = self.document() else { return };
        let path =
            self.suggested_folder().join(document.proposed_file_name()).display().to_string();
        self.question = Some(Question::SaveWhere { path, after_save });
    }

    /// Looks at the file first, which may have changed since it was last watched.
    pub(crate) fn save(&mut self, after_save: Option<AfterSave>) {
        let Some(document) = self.document() else { return };
        let Some(path) = document.file().map(Path::to_owned) else {
            return self.ask_where_to_save(after_save);
        };
        let is_unexpected =
            |held: &_| Some(held) != document.saved() && held != document.reading().source();
        match document.on_disk().filter(is_unexpected) {
            Some(theirs) => self.question = Some(Question::Overwrite(theirs, after_save)),
            None => self.write(&path, after_save),
        }
    }

    fn edited_in_project(&self) -> impl Iterator<Item = &Document> {
        let is_inside = |file: &Path| self.project.folder().is_some_and(|it| file.starts_with(it));
        let edited = self.documents.iter().filter(|document| document.has_unsaved_work());
        edited.filter(move |document| document.file().is_some_and(is_inside))
    }

    /// The names of the project's levels that have unsaved edits.
    pub(crate) fn unsaved_in_project(&self) -> Vec<String> {
        self.edited_in_project().map(|document| document.reading().name()).collect()
    }

    /// Saves those, and goes back to any open dialog. It stops at one that fails or needs an answer.
    pub(crate) fn save_project(&mut self) {
        let before = (self.active, self.question.take());
        for id in Vec::from_iter(self.edited_in_project().map(Document::id)) {
            self.active = Some(id);
            self.save(None);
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
        let Some(document) = self.document_mut() else { return };
        let saved = document.save_as(path.to_owned());
        self.finish_question(
            saved.map_err(|error| format!("cannot save {}: {error}", path.display())),
        );
        if self.error.is_none() {
            self.record_use(path);
            after_save.into_iter().for_each(|after_save| self.request(after_save));
        }
    }
}
