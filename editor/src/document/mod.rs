//! A level being edited. Its text is the truth: an edit patches the text, and undo restores it.

mod patch;

use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use eframe::egui::Id;
use gullet_engine::level::{Kind, Reading, Source};
use gullet_engine::puzzle::PuzzleFile;
use gullet_project::storage;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use patch::set_header;

/// A document as it was at one time. Two are equal if their texts are.
#[derive(Clone, Serialize, Deserialize)]
pub struct Revision(Arc<Reading>);

impl From<Reading> for Revision {
    fn from(reading: Reading) -> Self {
        Self(Arc::new(reading))
    }
}

impl PartialEq for Revision {
    fn eq(&self, other: &Self) -> bool {
        self.source() == other.source()
    }
}

impl Deref for Revision {
    type Target = Reading;

    fn deref(&self) -> &Reading {
        &self.0
    }
}

/// A view of a level through which it can be edited.
pub trait Fields: Clone + PartialEq + Serialize {
    fn of(reading: &Reading) -> Option<&Self>;
}

impl Fields for PuzzleFile {
    fn of(reading: &Reading) -> Option<&Self> {
        reading.puzzle_file()
    }
}

impl Fields for Value {
    fn of(reading: &Reading) -> Option<&Self> {
        reading.json()
    }
}

pub struct Document {
    id: Id,
    now: Revision,
    /// Whether the reading's path is where to save, and not just a name to suggest.
    has_file: bool,
    /// The text as it was opened or last saved. `None` if this is its only copy.
    saved: Option<Source>,
    past: Vec<Source>,
    future: Vec<Source>,
    /// The widget whose gesture is going on, and the document as that found it.
    gesture: Option<(Id, Revision)>,
}

fn blank_name(kind: Kind) -> String {
    format!("new-{}.json", if kind == Kind::Puzzle { "level" } else { kind.keyword() })
}

/// The file's name for a level's name.
pub fn slug(name: &str) -> String {
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".to_owned() } else { words.join("-").to_lowercase() }
}

impl Document {
    pub fn blank(kind: Kind) -> Self {
        let text = match kind {
            Kind::Arena => include_str!("arena.json"),
            Kind::Reef => include_str!("reef.json"),
            _ => include_str!("puzzle.json"),
        };
        Self::without_file(blank_name(kind).into(), text.into())
    }

    pub fn from_file(reading: Reading) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            id: Id::unique(("document", MADE.fetch_add(1, Ordering::Relaxed))),
            saved: Some(reading.source().clone()),
            now: reading.into(),
            has_file: true,
            past: Vec::new(),
            future: Vec::new(),
            gesture: None,
        }
    }

    /// A level that is not in a file yet. The path is suggested when it is saved.
    pub fn without_file(path: PathBuf, source: Source) -> Self {
        Self { has_file: false, ..Self::from_file(Reading::new(path, source)) }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn reading(&self) -> &Revision {
        &self.now
    }

    pub fn file(&self) -> Option<&Path> {
        self.has_file.then(|| self.now.path())
    }

    pub fn file_name(&self) -> String {
        self.now.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// A new level's file is named after the level, once that has a name.
    pub fn proposed_file_name(&self) -> String {
        let is_new = !self.has_file && self.file_name() == blank_name(self.now.kind());
        if is_new { slug(&self.now.name()) + ".json" } else { self.file_name() }
    }

    pub fn saved(&self) -> Option<&Source> {
        self.saved.as_ref()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved() != Some(self.now.source())
    }

    /// Changes the level's fields, as one step to undo.
    pub fn edit<F: Fields>(&mut self, change: impl FnOnce(&mut F)) {
        self.end_gesture();
        self.gesture(self.id, change);
        self.end_gesture();
    }

    /// Changes the fields from what they were when this widget's gesture began. So a gesture is one
    /// step to undo, and what a drag passes over on its way leaves no trace in the text.
    pub fn gesture<F: Fields>(&mut self, widget: Id, change: impl FnOnce(&mut F)) {
        let start = self.begin_gesture(widget);
        let Some(before) = F::of(&start) else { return };
        let mut after = before.clone();
        change(&mut after);
        let text = (after != *before).then(|| patch::patch(start.source().text(), before, &after));
        let source = text.flatten().map(|text| start.source().with_text(text));
        self.replace(source.unwrap_or_else(|| start.source().clone()));
    }

    pub fn type_text(&mut self, widget: Id, text: String) {
        self.begin_gesture(widget);
        self.replace(self.now.source().with_text(text));
    }

    fn begin_gesture(&mut self, widget: Id) -> Revision {
        if self.gesture.as_ref().is_some_and(|(going_on, _)| *going_on != widget) {
            self.end_gesture();
        }
        self.gesture.get_or_insert_with(|| (widget, self.now.clone())).1.clone()
    }

    pub fn end_gesture(&mut self) {
        if let Some((_, start)) = self.gesture.take().filter(|(_, start)| *start != self.now) {
            self.past.push(start.source().clone());
            self.future.clear();
        }
    }

    /// Takes back what the gesture has changed.
    pub fn cancel_gesture(&mut self) {
        self.gesture.take().into_iter().for_each(|(_, start)| self.now = start);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.gesture.as_ref().is_some_and(|(_, start)| *start != self.now)
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(source) = self.past.pop() {
            self.future.push(self.now.source().clone());
            self.replace(source);
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(source) = self.future.pop() {
            self.past.push(self.now.source().clone());
            self.replace(source);
        }
    }

    fn replace(&mut self, source: Source) {
        if source != *self.now.source() {
            self.now = Reading::new(self.now.path(), source).into();
        }
    }

    /// What its file holds now, unless that cannot be read.
    pub fn on_disk(&self) -> Option<Source> {
        gullet_project::source(self.file()?).ok()
    }

    /// Takes another program's text as its own. Undo brings back what was here.
    pub fn reload(&mut self, theirs: Source) {
        self.begin_gesture(self.id);
        self.replace(theirs.clone());
        self.end_gesture();
        self.saved = Some(theirs);
    }

    /// Notes what the file is known to hold, which a save may then replace without asking.
    pub fn set_saved(&mut self, saved: Option<Source>) {
        self.saved = saved;
    }

    pub fn move_to(&mut self, path: PathBuf) {
        self.end_gesture();
        (self.now, self.has_file) = (Reading::new(path, self.now.source().clone()).into(), true);
    }

    /// A file that reads as this text already is left alone, down to bytes that decoding drops.
    pub fn save_as(&mut self, path: PathBuf) -> io::Result<()> {
        let source = self.now.source().clone();
        if !gullet_project::source(&path).is_ok_and(|held| held == source) {
            storage::write(&path, &source.encode())?;
        }
        self.saved = Some(source);
        self.move_to(path);
        Ok(())
    }
}
