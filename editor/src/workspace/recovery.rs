//! Keeps a copy of unsaved work, and finds the copies of editors that crashed or were killed.
//!
//! Each running editor writes one file of drafts, and holds a claim on it. The system ends that claim
//! however the editor ends, so drafts that nobody claims have been left behind.

use std::io;
use std::path::{Path, PathBuf};

use eframe::egui::Context;
use gullet_engine::level::Source;
use gullet_project::storage::{self, FileLock};
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::{Question, Workspace};
use crate::document::Document;

/// The longest that a change waits to be copied. In seconds, so that a stroke does not cause a write in each frame.
const DELAY: f64 = 0.4;

/// A killed editor holds its lock until the system has cleared it away, which takes a while if it was
/// in a large search. So drafts that are locked at the start are tried again for this many seconds.
pub(super) const SECONDS_TO_RETRY_LOCKED_DRAFTS: f64 = 20.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Draft {
    path: String,
    has_file: bool,
    text: String,
    /// What the file held, to tell whether it has changed since.
    saved: Option<String>,
}

/// The drafts of an editor that is gone.
pub struct AbandonedDrafts {
    file: PathBuf,
    drafts: Vec<Draft>,
    /// Keeps a second editor from offering them too.
    _claim: FileLock,
}

impl AbandonedDrafts {
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.drafts.iter().map(|draft| draft.path.as_str())
    }

    fn open(file: PathBuf) -> Option<Self> {
        let claim = storage::claim(&file).ok()?;
        let drafts = serde_json::from_slice(&storage::read(&file).ok()?).ok()?;
        Some(Self { file, drafts, _claim: claim })
    }

    /// If this fails, they are offered once more.
    pub fn discard(self) {
        storage::remove(&self.file).ok();
    }
}

#[derive(Default)]
pub(super) struct Recovery {
    file: Option<PathBuf>,
    claim: Option<FileLock>,
    written: Vec<Draft>,
    due: Option<f64>,
    has_failed: bool,
    /// The other editors' drafts that were there at the start, and have not been offered.
    others: Vec<PathBuf>,
}

impl Recovery {
    pub fn new(data_folder: Option<&Path>) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let name = format!("{now}-{}.json", gullet_player::random() as u32);
        let folder = data_folder.map(|folder| folder.join("unsaved"));
        let mut others = folder.as_deref().map(storage::entries).unwrap_or_default();
        others.retain(|file| file.extension().is_some_and(|it| it == "json"));
        Self { file: folder.map(|folder| folder.join(name)), others, ..Self::default() }
    }

    fn take_abandoned(&mut self) -> Vec<AbandonedDrafts> {
        let mut abandoned = Vec::new();
        self.others.retain(|file| {
            storage::exists(file)
                && AbandonedDrafts::open(file.clone())
                    .map(|drafts| abandoned.push(drafts))
                    .is_none()
        });
        abandoned
    }

    pub fn write(&mut self, drafts: Vec<Draft>) -> io::Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        (self.written, self.due) = (drafts, None);
        if self.written.is_empty() {
            return self.claim.take().map_or(Ok(()), |_claim| storage::remove(file));
        }
        if self.claim.is_none() {
            storage::create_parent(file)?;
            self.claim = Some(storage::claim(file)?);
        }
        storage::write(file, &serde_json::to_vec(&self.written)?)
    }
}

impl Workspace {
    pub(super) fn offer_recovery(&mut self) {
        let abandoned = self.recovery.take_abandoned();
        match abandoned.is_empty() {
            true => {}
            // A tab closes with no question, so there this is how unsaved work is kept.
            false if !crate::platform::CAN_QUIT => self.recover(abandoned),
            false => self.question = Some(Question::Recover(abandoned)),
        }
    }

    pub(super) fn drafts(&self) -> Vec<Draft> {
        let draft = |document: &Document| Draft {
            path: document.reading().path().to_string_lossy().into_owned(),
            has_file: document.file().is_some(),
            text: document.reading().source().text().to_owned(),
            saved: document.saved().map(|saved| saved.text().to_owned()),
        };
        self.documents.iter().filter(|document| document.has_unsaved_work()).map(draft).collect()
    }

    pub(crate) fn write_drafts(&mut self, context: &Context) {
        let (drafts, now) = (self.drafts(), context.input(|input| input.time));
        if drafts == self.recovery.written {
            return;
        }
        let due = *self.recovery.due.get_or_insert(now + DELAY);
        if now < due {
            context.request_repaint_after_secs((due - now) as f32);
        } else if let Err(error) = self.recovery.write(drafts)
            && !std::mem::replace(&mut self.recovery.has_failed, true)
        {
            let file = self.recovery.file.clone().unwrap_or_default();
            self.error = Some(format!(
                "unsaved work would not survive a crash, since {} cannot be written: {error}",
                file.display()
            ));
        }
    }

    /// Opens each draft as an edit of its file, so that undo shows the file as it is.
    pub(crate) fn recover(&mut self, abandoned: Vec<AbandonedDrafts>) {
        for draft in abandoned.iter().flat_map(|editor| &editor.drafts) {
            let path = PathBuf::from(&draft.path);
            let file = gullet_project::read(&path).ok().filter(|_| draft.has_file);
            let mut document = match file {
                Some(reading) => Document::from_file(reading),
                None => Document::without_file(path, Source::from(&draft.text)),
            };
            let saved = draft.saved.clone().filter(|_| document.file().is_some());
            document.set_saved(saved.map(|text| document.reading().source().with_text(text)));
            document.type_text(document.id(), draft.text.clone());
            document.end_gesture();
            let is_replaced = |open: &Document| {
                open.file().is_some() && open.file() == document.file() && !open.has_unsaved_work()
            };
            self.documents.retain(|open| !is_replaced(open));
            self.add(document);
        }
        self.question = None;
        if self.recovery.write(self.drafts()).is_ok() {
            abandoned.into_iter().for_each(AbandonedDrafts::discard);
        }
    }
}
