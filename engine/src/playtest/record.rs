//! The file of a playtest, and its limits.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::feedback::Feedback;
use super::goal_runs::GoalRun;
use super::play_session::{Action, MOST_ACTIONS, PlaySession, fingerprint};
use crate::format::{MAX_FILE_BYTES, lenient_json, quote_char};
use crate::level::Reading;
use crate::puzzle::{Game, Puzzle};
use crate::sim::TICKS_PER_SECOND;

/// It is not `json`, so that a record in a folder of levels is not taken for one.
pub const RECORD_EXTENSION: &str = "playtest";

const KIND: &str = "playtest";
const VERSION: u32 = 1;
const MOST_PLAY_SESSIONS: usize = 2_000;
/// Characters of `actions`.
const MOST_ACTIONS_IN_ALL: usize = 200_000;
const MOST_RUNS: usize = 1_000;
/// Five hours.
const MOST_TICKS_IN_ALL: u64 = 5 * 3600 * TICKS_PER_SECOND as u64;

/// Why a file is not taken as a playtest.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRecord {
    /// It is some other file.
    #[error("it is not a playtest record")]
    OtherFile,
    /// It is cut short, or a value is wrong.
    #[error("the record is damaged: {0}")]
    Damaged(String),
    /// It is over a limit.
    #[error(
        "the record is too large: the limits are 1 MiB, 2,000 play sessions, 10,000 actions in one and \
         200,000 in all, and 1,000 runs that last five hours together"
    )]
    TooLarge,
    /// It was made by a later release.
    #[error("the record is from a newer Gullet than this one")]
    Newer,
}

/// All that one player did in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    kind: String,
    version: u32,
    /// The pack's id, or nothing for levels that are in none.
    pub pack: String,
    /// A random number that tells a later record of the same player from another player's.
    pub player: u32,
    #[serde(rename = "sittings")]
    play_sessions: Vec<PlaySession>,
    /// What the player has typed and rated.
    #[serde(default, skip_serializing_if = "Feedback::is_empty")]
    pub feedback: Feedback,
    /// The puzzles that were played, from the oldest, so that the record outlives an edit of its level.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    puzzles: Vec<KeptPuzzle>,
    /// In arenas and reefs with goals, from the oldest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    runs: Vec<GoalRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct KeptPuzzle {
    fingerprint: u32,
    /// It is read as a level's file is, and only when it is needed.
    level: Value,
}

impl Record {
    /// One with no play sessions. `player` should be random.
    pub fn new(pack: &str, player: u32) -> Self {
        let (kind, pack) = (KIND.to_owned(), pack.to_owned());
        let (play_sessions, feedback, puzzles, runs) = Default::default();
        Self { kind, version: VERSION, pack, player, play_sessions, feedback, puzzles, runs }
    }

    /// Reads a file that a stranger may have written.
    pub fn read(bytes: &[u8]) -> Result<Self, BadRecord> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(BadRecord::TooLarge);
        }
        let json = lenient_json(bytes).map_err(|why| BadRecord::Damaged(why.to_string()))?;
        if json["kind"] != KIND {
            return Err(BadRecord::OtherFile);
        } else if json["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(BadRecord::Newer);
        }
        let record: Self = serde_path_to_error::deserialize(json)
            .map_err(|error| BadRecord::Damaged(error.to_string()))?;
        if record.is_too_large() || record.has_too_many_runs() {
            return Err(BadRecord::TooLarge);
        } else if let Some(fault) = record.feedback.fault() {
            return Err(BadRecord::Damaged(fault));
        }
        for (index, play_session) in record.play_sessions.iter().enumerate() {
            let fault = match play_session.actions().find_map(Result::err) {
                Some(symbol) => format!("actions: {} is no action", quote_char(symbol)),
                None if (0.0..1e7).contains(&play_session.seconds) => continue,
                None => format!("seconds: {} is no time that a level takes", play_session.seconds),
            };
            return Err(BadRecord::Damaged(format!("sittings[{index}].{fault}")));
        }
        Ok(record)
    }

    /// The file's text. The oldest puzzles are left out if it would be too large with them.
    pub fn to_text(&self) -> String {
        let text = serde_json::to_string(self).unwrap_or_default() + "\n";
        let mut excess = text.len().saturating_sub(MAX_FILE_BYTES);
        if excess == 0 || self.puzzles.is_empty() {
            return text;
        }
        let mut shorter = self.clone();
        shorter.puzzles.retain(|it| {
            let is_kept = excess == 0;
            excess = excess.saturating_sub(it.level.to_string().len());
            is_kept
        });
        shorter.to_text()
    }

    /// Keeps a puzzle, if a play session was of it. Says whether that is new.
    pub fn keep_puzzle(&mut self, puzzle: &Puzzle) -> bool {
        let fingerprint = fingerprint(puzzle);
        let is_new = self.lacks_puzzle(fingerprint);
        if is_new {
            let level = serde_json::to_value(puzzle).unwrap_or_default();
            self.puzzles.push(KeptPuzzle { fingerprint, level });
        }
        is_new
    }

    fn lacks_puzzle(&self, fingerprint: u32) -> bool {
        self.play_sessions.iter().any(|it| it.fingerprint() == fingerprint)
            && self.puzzles.iter().all(|it| it.fingerprint != fingerprint)
    }

    /// The kept puzzle with this fingerprint, unless it is not what it claims to be.
    pub(super) fn puzzle(&self, wanted: u32) -> Option<Puzzle> {
        let kept = self.puzzles.iter().find(|it| it.fingerprint == wanted)?;
        let reading = Reading::new("", kept.level.to_string().into());
        reading.puzzle().filter(|puzzle| fingerprint(puzzle) == wanted).cloned()
    }

    /// Takes in the play sessions, the puzzles and the runs of another record of the same player.
    pub fn join(&mut self, other: &Self) {
        other.play_sessions.iter().for_each(|it| self.update(it.clone()));
        other.runs.iter().for_each(|run| self.add_run(run.clone()));
        for kept in &other.puzzles {
            self.puzzles.extend(self.lacks_puzzle(kept.fingerprint).then(|| kept.clone()));
        }
    }

    /// How much it holds. Of two records of one player, the later has at least as much.
    pub fn action_count(&self) -> usize {
        self.play_sessions.iter().map(|play_session| play_session.actions.len()).sum::<usize>()
            + self.runs.len()
    }

    /// From the oldest.
    pub fn play_sessions(&self) -> &[PlaySession] {
        &self.play_sessions
    }

    /// The latest play session of a level, if it has left a game just as this one is, with all its history.
    pub fn play_session_that_led_to(&self, level: &str, game: &Game) -> Option<&PlaySession> {
        let play_session = self.play_sessions.iter().rev().find(|it| it.is_of_level(level))?;
        let mut replayed = Game::new(game.puzzle().clone());
        for action in play_session.actions().flatten() {
            _ = match action {
                Action::Move(played) => replayed.play(played, &mut ()),
                Action::Undo => replayed.undo(),
                Action::Redo => replayed.redo(),
                Action::Restart => replayed.restart(),
                Action::Hint => false,
            };
        }
        let is_same = replayed.turns() == game.turns() && replayed.history().eq(game.history());
        (is_same && play_session.fingerprint() == fingerprint(game.puzzle()))
            .then_some(play_session)
    }

    /// Adds a play session, or brings it up to date. Past the limits, the oldest are dropped.
    pub fn update(&mut self, play_session: PlaySession) {
        match self.play_sessions.iter_mut().find(|known| known.id == play_session.id) {
            Some(known) if known.actions.len() > play_session.actions.len() => {}
            Some(known) => *known = play_session,
            None => self.play_sessions.push(play_session),
        }
        while self.is_too_large() {
            let dropped = self.play_sessions.remove(0).fingerprint();
            if self.play_sessions.iter().all(|it| it.fingerprint() != dropped) {
                self.puzzles.retain(|it| it.fingerprint != dropped);
            }
        }
    }

    /// From the oldest.
    pub fn runs(&self) -> &[GoalRun] {
        &self.runs
    }

    /// Adds a run, unless it has it. Past the limits, the oldest are dropped.
    pub fn add_run(&mut self, run: GoalRun) {
        if self.runs.iter().all(|known| known.id != run.id) {
            self.runs.push(run);
        }
        while self.has_too_many_runs() {
            self.runs.remove(0);
        }
    }

    fn has_too_many_runs(&self) -> bool {
        self.runs.len() > MOST_RUNS
            || self.runs.iter().map(|it| it.run.ticks()).sum::<u64>() > MOST_TICKS_IN_ALL
    }

    fn is_too_large(&self) -> bool {
        self.play_sessions.len() > MOST_PLAY_SESSIONS
            || self.play_sessions.iter().any(|it| it.actions.len() > MOST_ACTIONS)
            || self.action_count() > MOST_ACTIONS_IN_ALL
    }
}
