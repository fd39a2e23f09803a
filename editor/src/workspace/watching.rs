//! Notices files that other programs change.
//!
//! Open files are few and small, so they are simply read again. That works on network drives too,
//! and for changes that keep a file's time and size.

use std::collections::HashMap;

use eframe::egui::{Context, Id};
use gullet_engine::level::Source;

use super::recovery::SECONDS_TO_RETRY_LOCKED_DRAFTS;
use super::{Question, Workspace};

const SECONDS_BETWEEN_LOOKS: f64 = 1.0;

#[derive(Default)]
pub(super) struct Watch {
    next_look: f64,
    /// The change of each document's file that was last asked about. A save asks again.
    asked: HashMap<Id, Source>,
}

impl Workspace {
    pub(crate) fn poll_files(&mut self, context: &Context) {
        let (now, is_dragging) = context.input(|input| (input.time, input.pointer.any_down()));
        if now >= self.watch.next_look && !is_dragging && !self.is_asking() {
            self.watch.next_look = now + SECONDS_BETWEEN_LOOKS;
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
        for document in self.documents.iter_mut().filter(|document| document.file().is_some()) {
            match document.on_disk().filter(|held| !held.is_oversized()) {
                None => document.set_saved(None),
                Some(held) if Some(&held) == document.saved() => {}
                Some(held)
                    if !document.has_unsaved_work() || held == *document.reading().source() =>
                {
                    document.reload(held);
                }
                Some(held) if self.watch.asked.get(&document.id()) == Some(&held) => {}
                Some(held) => {
                    self.watch.asked.insert(document.id(), held.clone());
                    (self.active, self.question) =
                        (Some(document.id()), Some(Question::Reload(held)));
                    return;
                }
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
