//! The file of a playtest, and its limits.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::format::{MAX_FILE_BYTES, lenient_json, quote_char};
use crate::puzzle::{Direction, Game, Move, Puzzle, Rules};

/// It is not `json`, so that a record in a folder of levels is not taken for one.
pub const RECORD_EXTENSION: &str = "playtest";

const KIND: &str = "playtest";
const VERSION: u32 = 1;
const MOST_PLAY_SESSIONS: usize = 2_000;
/// Characters of `actions`, in one play session and in all.
const MOST_ACTIONS: usize = 10_000;
const MOST_ACTIONS_IN_ALL: usize = 200_000;
const MOST_ID_CHARACTERS: usize = 48;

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
         200,000 in all"
    )]
    TooLarge,
    /// It was made by a later release.
    #[error("the record is from a newer Gullet than this one")]
    Newer,
}

/// One thing that a player does in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A move that counted.
    Move(Move),
    /// Takes back a move or a restart.
    Undo,
    /// Does it again.
    Redo,
    /// Returns to the start.
    Restart,
    /// Asks for a hint, written or from the solver.
    Hint,
}

const LETTERS: [(char, Action); 4] =
    [('z', Action::Undo), ('y', Action::Redo), ('x', Action::Restart), ('h', Action::Hint)];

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
}

/// One game of a level, from its start, with all its undos and restarts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaySession {
    /// Random, so that two windows can add to one record.
    id: u32,
    level: String,
    fingerprint: u32,
    /// The time up to its first win, but for pauses.
    pub seconds: f32,
    /// Whether it has a win.
    pub won: bool,
    /// Moves as everywhere, in capitals, among the `LETTERS` of the other actions.
    actions: String,
}

/// Changes with anything that changes how a puzzle plays, and with nothing else.
pub fn fingerprint(puzzle: &Puzzle) -> u32 {
    let (board, start) = (puzzle.board(), puzzle.start());
    let tiles: String = board.tiles().map(|(_, tile)| tile.symbol()).collect();
    let is_classic = board.rules() == Rules::Classic;
    let mut all = vec![json!(is_classic), json!(board.width()), json!(tiles)];
    all.extend([json!(start.snakes()), json!(start.blocks())]);
    // Stored records have fingerprints without these parts, so each is added only where it matters.
    if board.rules() == Rules::Snakefall && !board.portals().is_empty() {
        all.push(json!(board.rules()));
    }
    all.extend(board.used_definitions().map(|row| json!([row.tile, row.definition.rules()])));
    crc32fast::hash(json!(all).to_string().as_bytes())
}

fn shortened(id: &str) -> String {
    id.chars().take(MOST_ID_CHARACTERS).collect()
}

impl PlaySession {
    /// One in which nothing has been done yet. `id` should be random.
    pub fn new(id: u32, level: &str, puzzle: &Puzzle) -> Self {
        let (level, fingerprint) = (shortened(level), fingerprint(puzzle));
        Self { id, level, fingerprint, seconds: 0.0, won: false, actions: String::new() }
    }

    /// Notes an action, unless the play session is full.
    pub fn push(&mut self, action: Action) {
        if self.actions.len() + 2 > MOST_ACTIONS {
            return;
        }
        if let Action::Move(Move { snake, direction }) = action {
            let selected = self.actions.chars().rev().find(char::is_ascii_digit).unwrap_or('1');
            let digit = char::from_digit(snake as u32 + 1, 10).filter(|&digit| digit != selected);
            self.actions.extend(digit.into_iter().chain([direction.letter()]));
        }
        self.actions.extend(LETTERS.iter().find(|it| it.1 == action).map(|it| it.0));
    }

    /// Whether the player has done nothing yet.
    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    pub(super) fn is_of_level(&self, id: &str) -> bool {
        self.level == shortened(id)
    }

    pub(super) fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    /// An error is a character that stands for nothing.
    pub(super) fn actions(&self) -> impl Iterator<Item = Result<Action, char>> {
        let mut snake = 0;
        self.actions.chars().filter_map(move |symbol| {
            if let Some(number @ 1..) = symbol.to_digit(10) {
                snake = number as usize - 1;
                return None;
            }
            let direction = Direction::ALL.into_iter().find(|way| way.letter() == symbol);
            let played = direction.map(|direction| Action::Move(Move { snake, direction }));
            let other = || LETTERS.iter().find(|it| it.0 == symbol).map(|it| it.1);
            Some(played.or_else(other).ok_or(symbol))
        })
    }
}

impl Record {
    /// One with no play sessions. `player` should be random.
    pub fn new(pack: &str, player: u32) -> Self {
        let (kind, pack) = (KIND.to_owned(), pack.to_owned());
        Self { kind, version: VERSION, pack, player, play_sessions: Vec::new() }
    }

    /// Reads a file that a stranger may have written.
    pub fn read(bytes: &[u8]) -> Result<Self, BadRecord> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(BadRecord::TooLarge);
        }
        let json = lenient_json(bytes).map_err(BadRecord::Damaged)?;
        if json["kind"] != KIND {
            return Err(BadRecord::OtherFile);
        } else if json["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(BadRecord::Newer);
        }
        let record: Self = serde_path_to_error::deserialize(json)
            .map_err(|error| BadRecord::Damaged(error.to_string()))?;
        if record.is_too_large() {
            return Err(BadRecord::TooLarge);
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

    /// The file's text.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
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
        (is_same && play_session.fingerprint == fingerprint(game.puzzle())).then_some(play_session)
    }

    /// Adds a play session, or brings it up to date. Past the limits, the oldest are dropped.
    pub fn update(&mut self, play_session: PlaySession) {
        match self.play_sessions.iter_mut().find(|known| known.id == play_session.id) {
            Some(known) if known.actions.len() > play_session.actions.len() => {}
            Some(known) => *known = play_session,
            None => self.play_sessions.push(play_session),
        }
        while self.is_too_large() {
            self.play_sessions.remove(0);
        }
    }

    fn is_too_large(&self) -> bool {
        let lengths = || self.play_sessions.iter().map(|play_session| play_session.actions.len());
        self.play_sessions.len() > MOST_PLAY_SESSIONS
            || lengths().any(|length| length > MOST_ACTIONS)
            || lengths().sum::<usize>() > MOST_ACTIONS_IN_ALL
    }
}
