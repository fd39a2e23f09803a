//! Keeps up with what other programs and tabs do to the files, and asks first if that would lose work.

use std::collections::HashMap;

use eframe::egui::{Context, Id};
use gullet_engine::level::{Reading, Source};
use gullet_project::{Change, Watcher, storage};

use super::recovery::SECONDS_TO_RETRY_LOCKED_DRAFTS;
use super::{DeletedLevel, Question, Workspace};
use crate::document::{Document, Revision};

const SECONDS_BETWEEN_LOOKS: f64 = 1.0;

pub(super) struct Watchers {
    /// Says when to look at all the files, the preferences among them.
    timer: Watcher,
    /// Two documents can have one file and know different texts of it, so each has its own.
    by_document: HashMap<Id, Watcher>,
}

impl Default for Watchers {
    fn default() -> Self {
        Self { timer: Watcher::every(SECONDS_BETWEEN_LOOKS), by_document: HashMap::new() }
    }
}

impl Workspace {
    pub(crate) fn poll_files(&mut self, context: &Context) {
        let (now, is_dragging) = context.input(|input| (input.time, input.pointer.any_down()));
        if !is_dragging && !self.is_asking() && self.watchers.timer.is_due(now) {
            self.preferences.sync_and_apply(context);
            if now < SECONDS_TO_RETRY_LOCKED_DRAFTS {
                self.offer_recovery();
            }
            if self.project.notice_changes() && self.active.is_none() {
                // A field that is being typed in may now be another chapter's.
                context.memory_mut(|memory| memory.stop_text_input());
            }
            if !self.is_asking() {
                self.follow_moved_files();
                self.reload_changed_files();
            }
        }
        context.request_repaint_after_secs(SECONDS_BETWEEN_LOOKS as f32);
    }

    /// Lets each document follow its file, if another window or tab has renamed that. One whose file has
    /// been put in the trash closes, unless it has unsaved work.
    pub(super) fn follow_moved_files(&mut self) {
        let Some(folder) = self.project.folder() else { return };
        let has_gone = |document: &&Document| {
            document.file().is_some_and(|file| file.starts_with(folder) && !storage::exists(file))
        };
        // A file that is known to be gone has been looked for already.
        let gone = self.documents.iter().filter(|it| it.saved().is_some()).filter(has_gone);
        let gone: Vec<Id> = gone.map(Document::id).collect();
        if gone.is_empty() {
            return;
        }
        self.project.invalidate_listing();
        let listing = self.project.listing();
        for id in gone {
            let Some(index) = self.documents.iter().position(|it| it.id() == id) else { continue };
            let document = &self.documents[index];
            let (path, saved) =
                (document.reading().path(), document.saved().cloned().unwrap_or_default());
            let saved_id = Reading::new(path, saved.clone()).id();
            let is_it = |level: &&Revision| {
                let is_renamed = level.id() == saved_id && level.path().parent() == path.parent();
                let is_open = self.documents.iter().any(|it| it.file() == Some(level.path()));
                (is_renamed
                    || *level.source() == saved && level.path().file_name() == path.file_name())
                    && !is_open
            };
            let is_deleted =
                |it: &DeletedLevel| gullet_project::source(&it.path).is_ok_and(|it| it == saved);
            if let Some(level) = listing.all().find(is_it) {
                self.documents[index].move_to(level.path().to_owned());
            } else if !document.has_unsaved_work() && listing.deleted.iter().any(is_deleted) {
                self.documents.remove(index);
                self.active.take_if(|active| *active == id);
            }
        }
        self.reload_unedited_files();
    }

    /// Takes in the new name of a level that has been followed, so that a save does not ask about that.
    fn reload_unedited_files(&mut self) {
        for document in self.documents.iter_mut().filter(|it| !it.has_unsaved_work()) {
            let stored =
                document.on_disk().filter(|it| !it.is_oversized() && Some(it) != document.saved());
            stored.into_iter().for_each(|source| document.reload(source));
        }
    }

    fn reload_changed_files(&mut self) {
        let watchers = &mut self.watchers.by_document;
        watchers.retain(|&id, _| self.documents.iter().any(|document| document.id() == id));
        for document in &mut self.documents {
            let Some(file) = document.file() else { continue };
            let watcher = watchers
                .entry(document.id())
                .or_insert_with(|| Watcher::every(SECONDS_BETWEEN_LOOKS));
            match watcher.poll(file, document.saved()) {
                Some(Change::Missing) => document.set_saved(None),
                Some(Change::Edited { source, .. }) if source.is_oversized() => {
                    document.set_saved(None);
                }
                Some(Change::Edited { source, .. })
                    if !document.has_unsaved_work() || source == *document.reading().source() =>
                {
                    document.reload(source);
                }
                Some(Change::Edited { source, is_new: true }) => {
                    (self.active, self.question) =
                        (Some(document.id()), Some(Question::Reload(source)));
                    return;
                }
                // Each change is asked about once, and again by a save.
                Some(Change::Edited { .. }) | None => {}
            }
        }
    }

    pub(crate) fn reload(&mut self, theirs: Source) {
        if theirs.is_oversized() {
            return self
                .finish_question(Err("the file is now too large: the limit is 1 MiB".to_owned()));
        }
        if let Some(document) = self.document_mut() {
            document.reload(theirs);
        }
        self.finish_question(Ok(()));
    }
}
