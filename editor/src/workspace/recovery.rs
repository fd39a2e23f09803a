//! Keeps a copy of unsaved work, and finds the copies of editors that did not end well.
//!
//! Each running editor writes one file of drafts, and holds a lock on another beside it. The system
//! frees that lock however the editor ends, so drafts whose lock is free have been left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use eframe::egui::Context;
use gullet_engine::level::Source;
use gullet_player::disk::write_atomically;
use gullet_solver::files;
use serde::{Deserialize, Serialize};

use super::Workspace;
use crate::document::Document;

/// The longest that a change waits to be copied. It keeps the disk out of the way of a stroke.
const DELAY: f64 = 0.4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Draft {
    path: String,
    has_file: bool,
    text: String,
    /// What the file held, to tell whether it has changed since.
    saved: Option<String>,
}

/// The drafts of an editor that is gone.
pub struct Orphan {
    file: PathBuf,
    drafts: Vec<Draft>,
    /// Keeps a second editor from offering them too.
    _lock: File,
}

impl Orphan {
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.drafts.iter().map(|draft| draft.path.as_str())
    }

    fn open(file: PathBuf) -> Option<Self> {
        let lock = lock(&file).ok()?;
        let drafts = serde_json::from_slice(&fs::read(&file).ok()?).ok()?;
        Some(Self { file, drafts, _lock: lock })
    }

    /// If this fails, they are offered once more.
    pub fn discard(self) {
        remove(&self.file).ok();
    }
}

fn lock(drafts: &Path) -> io::Result<File> {
    let file = File::create(drafts.with_extension("lock"))?;
    file.try_lock()?;
    Ok(file)
}

fn remove(drafts: &Path) -> io::Result<()> {
    fs::remove_file(drafts).and(fs::remove_file(drafts.with_extension("lock")))
}

#[derive(Default)]
pub(super) struct Recovery {
    file: Option<PathBuf>,
    lock: Option<File>,
    written: Vec<Draft>,
    due: Option<f64>,
    has_failed: bool,
}

impl Recovery {
    pub fn new(own_folder: Option<&Path>) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let name = format!("{now}-{}.json", std::process::id());
        Self { file: own_folder.map(|folder| folder.join("unsaved").join(name)), ..Self::default() }
    }

    pub fn orphans(&self) -> Vec<Orphan> {
        let folder = self.file.as_ref().and_then(|file| fs::read_dir(file.parent()?).ok());
        let files = folder.into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<PathBuf> =
            files.filter(|file| file.extension().is_some_and(|e| e == "json")).collect();
        files.sort();
        files.into_iter().filter_map(Orphan::open).collect()
    }

    pub fn keep(&mut self, drafts: Vec<Draft>) -> io::Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        (self.written, self.due) = (drafts, None);
        if self.written.is_empty() {
            return self.lock.take().map_or(Ok(()), |_| remove(file));
        }
        if self.lock.is_none() {
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            self.lock = Some(lock(file)?);
        }
        write_atomically(file, &serde_json::to_vec(&self.written)?)
    }
}

impl Workspace {
    fn drafts(&self) -> Vec<Draft> {
        let draft = |document: &Document| Draft {
            path: document.reading().path().to_string_lossy().into_owned(),
            has_file: document.file().is_some(),
            text: document.reading().source().text().to_owned(),
            saved: document.saved().map(|saved| saved.text().to_owned()),
        };
        self.documents.iter().filter(|document| document.has_unsaved_work()).map(draft).collect()
    }

    pub(crate) fn keep_drafts(&mut self, context: &Context) {
        let (drafts, now) = (self.drafts(), context.input(|input| input.time));
        if drafts == self.recovery.written {
            return;
        }
        let due = *self.recovery.due.get_or_insert(now + DELAY);
        if now < due {
            context.request_repaint_after_secs((due - now) as f32);
        } else if let Err(error) = self.recovery.keep(drafts)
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
    pub(crate) fn recover(&mut self, orphans: Vec<Orphan>) {
        for draft in orphans.iter().flat_map(|orphan| &orphan.drafts) {
            let path = PathBuf::from(&draft.path);
            let file = files::read(&path).ok().filter(|_| draft.has_file);
            let mut document = match file {
                Some(reading) => Document::from_file(reading),
                None => Document::unfiled(path, Source::from(&draft.text)),
            };
            let saved = draft.saved.clone().filter(|_| document.file().is_some());
            document.rebase(saved.map(|text| document.reading().source().with_text(text)));
            document.type_text(document.id(), draft.text.clone());
            document.end_gesture();
            let is_replaced = |open: &Document| {
                open.file().is_some() && open.file() == document.file() && !open.has_unsaved_work()
            };
            self.documents.retain(|open| !is_replaced(open));
            self.add(document);
        }
        self.question = None;
        if self.recovery.keep(self.drafts()).is_ok() {
            orphans.into_iter().for_each(Orphan::discard);
        }
    }
}
