//! Levels that a pack lists in another format, such as a Snakebird text.
//!
//! Such a file may hold more than Gullet reads, so it is never written. Its level opens as a document
//! with no file. Once that is saved as JSON, the pack lists the JSON in place of the text.

use std::io;
use std::path::{Path, PathBuf};

use super::Workspace;
use super::files::{failed, is_imported};
use super::pack::PackEdit;
use crate::document::Document;

pub(super) fn is_imported_from(document: &Document, text: &Path) -> bool {
    document.file().is_none() && document.reading().path() == text.with_extension("json")
}

impl Workspace {
    pub(super) fn document_imported_from(&mut self, text: &Path) -> Option<&mut Document> {
        self.documents.iter_mut().find(|document| is_imported_from(document, text))
    }

    /// The listed file that the document in view was converted from.
    pub(super) fn imported_file(&mut self) -> Option<PathBuf> {
        let is_possible =
            |open: &&Document| open.file().is_none() && open.reading().path().has_root();
        self.document().filter(is_possible)?;
        self.project.notice_changes();
        let (listing, document) = (self.project.listing(), self.document()?);
        let mut paths = listing.pack.as_ref()?.level_paths();
        paths.find(|path| is_imported_from(document, path) && is_imported(path))
    }

    /// Has the pack list `json` where it listed `text`, if `save` writes that.
    pub(super) fn save_in_place_of(
        &mut self,
        text: &Path,
        json: &Path,
        save: impl FnOnce() -> io::Result<()>,
    ) -> Result<(), String> {
        let [old, new] = [text, json].map(|path| self.entry_for(path));
        let notice =
            format!("The pack now lists {new} in place of {old}, which is left as it was.");
        let result = self.change_list(text, &PackEdit::Rename(old, new), || {
            save().map_err(failed("save", json))
        });
        self.project.invalidate_listing();
        result.map(|()| self.notify(notice))
    }
}
