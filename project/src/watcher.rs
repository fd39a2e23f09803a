//! Notices level files that other programs change.
//!
//! Open files are few and small, so they are simply read again. That works on network drives too,
//! and for changes that keep a file's time and size.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gullet_engine::level::Source;

use crate::file::source;

/// How a file differs from what a program last read or wrote.
#[derive(Debug, PartialEq, Eq)]
pub enum Change {
    /// It cannot be read. While some editors save, that is so for a moment.
    Missing,
    /// It holds other text.
    Edited {
        /// What it holds now.
        source: Source,
        /// False if the look before found the same.
        is_new: bool,
    },
}

/// Says when it is time to look at files, and what has become of them.
#[derive(Clone, Debug)]
pub struct Watcher {
    seconds: f64,
    next_look: f64,
    edited: HashMap<PathBuf, Source>,
}

impl Watcher {
    /// One that is due at once, and then after each span of this many seconds.
    pub fn every(seconds: f64) -> Self {
        Self { seconds, next_look: 0.0, edited: HashMap::new() }
    }

    /// Whether it is time for a look, which then counts as taken. `now` is in seconds.
    pub fn is_due(&mut self, now: f64) -> bool {
        let is_due = now >= self.next_look;
        if is_due {
            self.next_look = now + self.seconds;
        }
        is_due
    }

    /// Reads a file, and compares it with what it is `known` to have held.
    pub fn poll(&mut self, path: &Path, known: Option<&Source>) -> Option<Change> {
        let Ok(source) = source(path) else { return Some(Change::Missing) };
        if Some(&source) == known {
            self.edited.remove(path);
            return None;
        }
        let before = self.edited.insert(path.to_owned(), source.clone());
        Some(Change::Edited { is_new: before.as_ref() != Some(&source), source })
    }
}
