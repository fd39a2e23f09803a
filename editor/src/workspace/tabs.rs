//! Remembers which of a project's levels are open, and opens them again with it.

use gullet_project::storage;

use super::Workspace;
use super::opening::document_for;
use super::preferences::OpenTabs;

impl Workspace {
    /// For a project that has just been opened. A file that has gone, or cannot be read, is passed over.
    pub(super) fn reopen_tabs(&mut self) {
        let Some(folder) = self.project.folder().map(ToOwned::to_owned) else { return };
        let files = self.preferences.tabs_of(&folder).to_vec();
        for path in files.iter().filter(|path| storage::is_file(path)) {
            if self.document_of(path).is_none()
                && let Ok(source) = gullet_project::source(path)
            {
                self.documents.extend(document_for(path, path, source, true));
            }
        }
        self.noted_tabs = Some(OpenTabs { folder, files });
    }

    /// Those that close as the editor quits still count as open.
    pub(crate) fn note_tabs(&mut self) {
        let is_current = |tabs: &&mut OpenTabs| Some(&*tabs.folder) == self.project.folder();
        let Some(noted) = self.noted_tabs.as_mut().filter(is_current).filter(|_| !self.has_quit)
        else {
            return;
        };
        let files = self.documents.iter().filter_map(|document| document.file());
        let files = files.filter(|file| file.starts_with(&noted.folder));
        if !files.clone().eq(&noted.files) {
            noted.files = files.map(ToOwned::to_owned).collect();
            self.preferences.remember_tabs(noted.clone());
        }
    }
}
