//! One game of a level, as the list of what its player did.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::puzzle::{Direction, Move, Puzzle, Rules};

/// Characters of `actions`.
pub(super) const MOST_ACTIONS: usize = 10_000;
const MOST_ID_CHARACTERS: usize = 48;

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

/// One game of a level, from its start, with all its undos and restarts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaySession {
    /// Random, so that two windows can add to one record.
    pub(super) id: u32,
    level: String,
    fingerprint: u32,
    /// The time up to its first win, but for pauses.
    pub seconds: f32,
    /// Whether it has a win.
    pub won: bool,
    /// Moves as everywhere, in capitals, among the `LETTERS` of the other actions.
    pub(super) actions: String,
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

pub(super) fn shortened(id: &str) -> String {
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

    /// Whether it was of the level with this id, in any version.
    pub fn is_of_level(&self, id: &str) -> bool {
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
