//! Reloads the documents whose files other programs change, or asks first if that would lose work.

use std::collections::HashMap;

use eframe::egui::{Context, Id};
use gullet_engine::level::Source;
use gullet_project::{Change, Watcher};

use super::recovery::SECONDS_TO_RETRY_LOCKED_DRAFTS;
use super::{Question, Workspace};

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
            if !self.is_asking() {
                self.reload_changed_files();
            }
        }
        context.request_repaint_after_secs(SECONDS_BETWEEN_LOOKS as f32);
    }

    fn reload_changed_files(&mut self) {
        let watchers = &mut self.watchers.by_document;
        watchers.retain(|&id, _| self.documents.iter().any(|document| document.id() == id));
        for document in &mut self.documents {
            let Some(file) = document.file() else { continue };
            let watcher = watchers
                .entry(document.id())
                .or_insert_with(|| Watcher::every(SECONDS_BETWEEN_LOOKS));
            match watcher.look(file, document.saved()) {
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
