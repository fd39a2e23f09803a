//! Keeps a game's half-played levels, each with its history and checkpoints, in a file beside the save.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gullet_engine::level::lenient_json;
use gullet_project::storage;
use serde::{Deserialize, Serialize};

use super::history::SavedGame;
use super::session::Session;

const VERSION: u32 = 1;
/// A held key makes a move in each frame, and a write takes a good part of one.
const SECONDS_BETWEEN_WRITES: f32 = 0.25;

#[derive(Default, Serialize, Deserialize)]
struct Contents {
    version: u32,
    /// The level that was played last.
    latest: Option<String>,
    levels: BTreeMap<String, SavedGame>,
}

pub struct UnfinishedGames {
    file_name: String,
    /// `None` while nothing is being saved.
    file: Option<PathBuf>,
    /// What was stored when it was last read, with the changes below.
    contents: Contents,
    /// The levels whose games have changed here since the last write.
    unwritten: Vec<String>,
    seconds_since_write: f32,
}

impl UnfinishedGames {
    /// `save_name` is the game's name in the save.
    pub fn new(save_name: &str) -> Self {
        let file_name = format!("{:08x}.json", crc32fast::hash(save_name.as_bytes()));
        let (file, contents, unwritten) = Default::default();
        Self { file_name, file, contents, unwritten, seconds_since_write: f32::INFINITY }
    }

    /// Says whether that is news, so that there may be a game to go on with.
    pub fn keep_in(&mut self, data_folder: Option<&Path>) -> bool {
        let is_news = self.file.is_none() && data_folder.is_some();
        if is_news {
            self.file = data_folder.map(|folder| folder.join("unfinished").join(&self.file_name));
            self.read().ok();
        }
        is_news
    }

    pub fn latest(&self) -> Option<&str> {
        self.contents.latest.as_deref()
    }

    /// Lets a new session go on from where its level was left, in any window. Says whether it was.
    pub fn resume(&mut self, level: &str, session: &mut Session) -> bool {
        self.read().ok();
        let saved = self.contents.levels.get(level).and_then(|it| it.resume(session.game.puzzle()));
        saved.map(|(game, history)| session.resume(game, history)).is_some()
    }

    /// The same for a session under way, if another window has played on in its level.
    pub fn catch_up(&mut self, level: &str, session: &mut Session) -> bool {
        self.write();
        self.read().ok();
        let ours = SavedGame::of(&session.game, &session.history);
        let is_behind = self.contents.levels.get(level).is_some_and(|it| Some(it) != ours.as_ref());
        is_behind && !session.has_changed && session.win().is_none() && self.resume(level, session)
    }

    /// Takes in any change to a session. `seconds` have passed since the last frame.
    pub fn note(&mut self, level: &str, session: &mut Session, seconds: f32) {
        if std::mem::take(&mut session.has_changed) {
            self.set(
                level,
                SavedGame::of(&session.game, &session.history).filter(|_| session.win().is_none()),
            );
        }
        self.seconds_since_write += seconds;
        if self.seconds_since_write >= SECONDS_BETWEEN_WRITES || session.win().is_some() {
            self.write();
        }
    }

    /// Forgets the games of all other levels.
    pub fn keep_only(&mut self, level: &str) {
        let others: Vec<String> =
            self.contents.levels.keys().filter(|it| *it != level).cloned().collect();
        others.iter().for_each(|other| self.set(other, None));
    }

    fn set(&mut self, level: &str, game: Option<SavedGame>) {
        self.contents.latest = game.as_ref().map(|_| level.to_owned());
        self.contents.levels.remove(level);
        self.contents.levels.extend(game.map(|game| (level.to_owned(), game)));
        if !self.unwritten.iter().any(|it| it == level) {
            self.unwritten.push(level.to_owned());
        }
    }

    /// If this fails the games stay in memory. The save is kept in the same place, and the player is told
    /// about that.
    pub fn write(&mut self) {
        let Some(file) = self.file.clone().filter(|_| !self.unwritten.is_empty()) else { return };
        self.seconds_since_write = 0.0;
        let _lock = storage::lock(&file);
        let written = self.read().and_then(|()| {
            storage::create_parent(&file)?;
            self.contents.version = VERSION;
            storage::write(&file, &serde_json::to_vec(&self.contents)?)
        });
        if written.is_ok() {
            self.unwritten.clear();
        }
    }

    /// Takes in what other windows have stored. After an error, the file must be left alone.
    fn read(&mut self) -> io::Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        let json = match storage::read(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            bytes => lenient_json(&bytes?).unwrap_or_default(),
        };
        if json["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(io::Error::other("it is from a newer Gullet"));
        }
        let Ok(mut stored) = serde_json::from_value::<Contents>(json) else {
            return storage::rename(file, &file.with_extension("damaged"));
        };
        for level in &self.unwritten {
            stored.levels.remove(level);
            stored.levels.extend(self.contents.levels.remove_entry(level));
            stored.latest.clone_from(&self.contents.latest);
        }
        self.contents = stored;
        Ok(())
    }
}
