//! A level being edited. Its text is the truth: an edit patches the text, and undo restores it.

mod disk;
mod grid;
mod patch;
mod resize;

use std::io;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Reading, Source};
use gullet_engine::puzzle::PuzzleFile;

pub use grid::Grid;
pub use resize::{can_resize, resize};

pub struct Document {
    reading: Reading,
    /// Whether the reading's path is where to save, and not just a name to suggest.
    has_file: bool,
    /// The text as it was opened or last saved.
    saved: Source,
    past: Vec<Source>,
    future: Vec<Source>,
    /// The last of `past` is from before a gesture that is still going on.
    in_gesture: bool,
}

impl Document {
    pub fn blank() -> Self {
        Self::without_file(&Reading::new("new-level.json", include_str!("blank.json").into()))
    }

    pub fn from_file(reading: Reading) -> Self {
        let saved = reading.source().clone();
        Self {
            reading,
            has_file: true,
            saved,
            past: Vec::new(),
            future: Vec::new(),
            in_gesture: false,
        }
    }

    /// A built-in level, which has a name but no folder.
    pub fn without_file(reading: &Reading) -> Self {
        Self::to_save_as(reading.path().file_name().unwrap_or_default().into(), reading)
    }

    /// A level from a text file, whose JSON belongs beside that file.
    pub fn imported(reading: &Reading) -> Self {
        Self::to_save_as(reading.path().with_extension("json"), reading)
    }

    fn to_save_as(path: PathBuf, reading: &Reading) -> Self {
        Self { has_file: false, ..Self::from_file(Reading::new(path, reading.source().clone())) }
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    pub fn file(&self) -> Option<&Path> {
        self.has_file.then(|| self.reading.path())
    }

    pub fn file_name(&self) -> String {
        self.reading.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn has_unsaved_work(&self) -> bool {
        *self.reading.source() != self.saved
    }

    /// Changes the level's fields. Edits are one step to undo until [`Self::end_gesture`].
    pub fn edit(&mut self, change: impl FnOnce(&mut PuzzleFile)) {
        let Some(before) = self.reading.puzzle_file() else { return };
        let mut after = before.clone();
        change(&mut after);
        if after != *before
            && let Some(text) = patch::patch(self.reading.source().text(), before, &after)
        {
            self.edit_text(text);
        }
    }

    pub fn edit_text(&mut self, text: String) {
        let earlier = self.replace(self.reading.source().with_text(text));
        if !std::mem::replace(&mut self.in_gesture, true) {
            self.past.push(earlier);
            self.future.clear();
        }
    }

    pub fn end_gesture(&mut self) {
        if std::mem::take(&mut self.in_gesture) {
            self.past.pop_if(|earlier| earlier == self.reading.source());
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        let undone = self.past.pop().map(|source| self.replace(source));
        self.future.extend(undone);
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        let redone = self.future.pop().map(|source| self.replace(source));
        self.past.extend(redone);
    }

    fn replace(&mut self, source: Source) -> Source {
        let reading = Reading::new(self.reading.path(), source);
        std::mem::replace(&mut self.reading, reading).source().clone()
    }

    pub fn save_as(&mut self, path: PathBuf) -> io::Result<()> {
        self.end_gesture();
        disk::write_atomically(&path, &self.reading.source().encode())?;
        (self.saved, self.has_file) = (self.reading.source().clone(), true);
        self.reading = Reading::new(path, self.saved.clone());
        Ok(())
    }
}
