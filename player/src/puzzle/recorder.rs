//! Keeps what a player does in a game's levels, on the device only.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gullet_engine::arena::Vec2;
use gullet_engine::goal::RunLog;
use gullet_engine::level::Reading;
use gullet_engine::playtest::{
    Action, BadRecord, Feedback, GoalRun, PlaySession, RECORD_EXTENSION, Record,
};
use gullet_engine::puzzle::{Game, Status};
use gullet_project::storage;

use super::session::Session;
use crate::language::{Message, message};
use crate::level_set::LevelSet;
use crate::platform;
use crate::shell::Shell;

/// A win is written at once, and so is everything when the window closes.
const SECONDS_BETWEEN_WRITES: f32 = 5.0;
/// A longer wait between two frames is a machine that was asleep, and not a slow one.
const LONGEST_FRAME: f32 = 5.0;

pub struct Recorder {
    /// What this window has recorded, and what was stored when it last looked.
    record: Record,
    file_name: String,
    /// Serves until the game has a record under its id.
    earlier_file_name: Option<String>,
    /// `None` while nothing is being saved.
    file: Option<PathBuf>,
    /// For each level, that of its game in progress.
    play_sessions: HashMap<usize, PlaySession>,
    /// What leads to the position in which the next new play session begins.
    lead_in: Vec<Action>,
    /// For how many seconds there has been something to write.
    unwritten: Option<f32>,
    /// Whether the player has changed the feedback here since it was last stored.
    has_new_feedback: bool,
}

impl Recorder {
    pub fn new(level_set: &LevelSet) -> Self {
        // A folder's path would tell of the player, so only a pack's id goes into the record.
        let pack = level_set.pack.as_ref().map_or("", |pack| &pack.id);
        let file_name =
            |name: &str| format!("{:08x}.{RECORD_EXTENSION}", crc32fast::hash(name.as_bytes()));
        Self {
            record: Record::new(pack, platform::random() as u32),
            file_name: file_name(level_set.save_name()),
            earlier_file_name: level_set.earlier_save_name().map(file_name),
            file: None,
            play_sessions: HashMap::new(),
            lead_in: Vec::new(),
            unwritten: None,
            has_new_feedback: false,
        }
    }

    pub fn keep_in(&mut self, data_folder: Option<&Path>) {
        self.file = data_folder.map(|folder| folder.join("playtests").join(&self.file_name));
    }

    /// The level is about to be played from its start.
    pub fn end_play_session(&mut self, level: usize) {
        self.write();
        self.play_sessions.remove(&level);
        self.lead_in.clear();
    }

    /// A game that was resumed goes on in the play session that left it. If that is not stored, a new one
    /// begins with the game's history, because a play session is replayed from the level's start.
    pub fn resume_play_session(&mut self, level: usize, reading: &Reading, game: &Game) {
        self.lead_in.clear();
        if self.play_sessions.contains_key(&level) {
            return;
        }
        self.sync().ok();
        if let Some(play_session) = self.record.play_session_that_led_to(&reading.id(), game) {
            self.play_sessions.insert(level, play_session.clone());
        } else {
            let turns = game.history().map(|turn| turn.map_or(Action::Restart, Action::Move));
            let undos = (game.turns()..game.history().count()).map(|_| Action::Undo);
            self.lead_in.extend(turns.chain(undos));
        }
    }

    /// Takes what has been done in this frame.
    pub fn note(&mut self, level: usize, reading: &Reading, session: &mut Session, shell: &Shell) {
        let fresh =
            || PlaySession::new(platform::random() as u32, &reading.id(), session.game.puzzle());
        let play_session = self.play_sessions.entry(level).or_insert_with(fresh);
        let has_won = !play_session.won && session.status() == Status::Won;
        play_session.seconds += if play_session.won || shell.is_paused {
            0.0
        } else {
            shell.real_seconds.min(LONGEST_FRAME)
        };
        play_session.won |= has_won;
        if !session.done.is_empty() {
            let was_empty = play_session.is_empty();
            self.lead_in
                .drain(..)
                .chain(session.done.drain(..))
                .for_each(|action| play_session.push(action));
            if was_empty {
                self.record.update(play_session.clone());
                self.record.keep_puzzle(session.game.puzzle());
            }
            self.unwritten.get_or_insert(0.0);
        }
        self.unwritten = self.unwritten.map(|seconds| seconds + shell.seconds);
        if has_won || self.unwritten > Some(SECONDS_BETWEEN_WRITES) {
            self.write();
        }
    }

    /// Takes a run at a goal, and where the player died in it.
    pub fn note_run(&mut self, level: &Reading, run: RunLog, death: Option<Vec2>) {
        self.record.add_run(GoalRun::new(platform::random() as u32, level, run, death));
        self.unwritten = Some(0.0);
        self.write();
    }

    /// If this fails the record stays in memory. The save is kept in the same place, and the player
    /// is told about that.
    pub fn write(&mut self) {
        if self.unwritten.take().is_some() {
            self.sync().ok();
        }
    }

    /// Joins this window's play sessions to those that are stored, which other windows add to.
    fn sync(&mut self) -> io::Result<()> {
        let mut own: Vec<_> = self.play_sessions.iter().filter(|(_, it)| !it.is_empty()).collect();
        own.sort_by_key(|&(level, _)| level);
        own.into_iter().for_each(|(_, play_session)| self.record.update(play_session.clone()));
        let Some(file) = &self.file else { return Ok(()) };
        let _lock = storage::lock(file);
        let earlier = self.earlier_file_name.as_ref().map(|name| file.with_file_name(name));
        if let Some(earlier) = earlier.filter(|it| storage::exists(it) && !storage::exists(file)) {
            storage::rename(&earlier, file)?;
        }
        match storage::read(file).map(|bytes| Record::read(&bytes)) {
            Ok(Ok(stored)) => {
                let ours = std::mem::replace(&mut self.record, stored);
                self.record.join(&ours);
                if self.has_new_feedback {
                    self.record.feedback = ours.feedback;
                }
            }
            Ok(Err(BadRecord::Newer)) => return Ok(()),
            Ok(Err(_)) => storage::rename(file, &file.with_extension("damaged"))?,
            Err(error) if error.kind() == ErrorKind::NotFound => storage::create_parent(file)?,
            Err(error) => return Err(error),
        }
        storage::write(file, self.record.to_text().as_bytes())?;
        self.has_new_feedback = false;
        Ok(())
    }

    /// The indexes of the levels that the record has, once it has taken in what other windows have stored.
    pub fn played_levels(&mut self, levels: &[Reading]) -> Vec<usize> {
        self.sync().ok();
        let is_played = |&index: &usize| {
            let id = levels[index].id();
            self.record.play_sessions().iter().any(|it| it.is_of_level(&id))
                || self.record.runs().iter().any(|it| it.is_of_level(&id))
        };
        (0..levels.len()).filter(is_played).collect()
    }

    pub fn feedback(&self) -> &Feedback {
        &self.record.feedback
    }

    pub fn set_feedback(&mut self, feedback: Feedback) {
        (self.record.feedback, self.has_new_feedback) = (feedback, true);
        self.unwritten.get_or_insert(0.0);
    }

    /// Gives the player the record as a file. Returns what to tell them.
    pub fn download(&mut self, title: &str, recipient: &str) -> Message {
        self.sync().ok();
        let ending = format!("{:08x}.{RECORD_EXTENSION}", self.record.player);
        match platform::download(&platform::file_name(title, &ending), &self.record.to_text()) {
            Ok(place) => message!("playtest-saved", place = place, recipient = recipient),
            Err(error) => message!("playtest-not-saved", why = error.to_string()),
        }
    }
}
