//! What a player's game has beside its moves: which turns are one undo, whether the solver has helped,
//! and the checkpoints. Turns are counted as [`Game::turns`] counts them.

use std::collections::BTreeSet;

use gullet_engine::playtest::fingerprint;
use gullet_engine::puzzle::{Game, Move, Puzzle, format_moves, parse_moves};
use serde::{Deserialize, Serialize};

pub const MOST_CHECKPOINTS: usize = 5;
/// Of a longer history, the oldest attempts are not saved.
const MOST_SAVED_TURNS: usize = 50_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The turns that are undone together with the one before.
    joined: BTreeSet<usize>,
    /// A restart after a win begins a new round, in which earlier help no longer counts.
    rounds: BTreeSet<usize>,
    /// The first turn of each round in which the solver has given a hint.
    helped: BTreeSet<usize>,
    checkpoints: Vec<Checkpoint>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    /// From the start, so that no undo and no other move can lose it.
    moves: String,
    pub is_helped: bool,
}

impl Checkpoint {
    pub fn moves(&self, puzzle: &Puzzle) -> Vec<Move> {
        parse_moves(&self.moves, puzzle.start().snakes().len()).unwrap_or_default()
    }
}

impl History {
    /// Forgets what was undone, as the game does when `turn` is played.
    pub fn note_new_turn(&mut self, turn: usize) {
        for turns in [&mut self.joined, &mut self.rounds, &mut self.helped] {
            turns.split_off(&turn);
        }
    }

    /// Makes all turns after `first`, up to `last`, one undo with it.
    pub fn join(&mut self, first: usize, last: usize) {
        self.joined.extend(first + 1..=last);
    }

    pub fn is_joined(&self, turn: usize) -> bool {
        self.joined.contains(&turn)
    }

    pub fn begin_round(&mut self, turn: usize) {
        self.rounds.insert(turn);
    }

    fn round_of(&self, turn: usize) -> usize {
        self.rounds.range(..=turn).next_back().copied().unwrap_or(0)
    }

    /// It counts in this round, and in those that redo can lead to.
    pub fn note_help(&mut self, turn: usize) {
        self.helped.insert(self.round_of(turn));
        self.helped.extend(self.rounds.range(turn..));
    }

    pub fn is_helped(&self, turn: usize) -> bool {
        self.helped.contains(&self.round_of(turn))
    }

    /// The latest is last.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// Sets one at a game's position, or takes away the one that is there. Says false if there is no room.
    pub fn toggle_checkpoint(&mut self, game: &Game) -> bool {
        let moves = format_moves(&game.moves());
        if let Some(index) = self.checkpoints.iter().position(|it| it.moves == moves) {
            self.checkpoints.remove(index);
        } else if self.checkpoints.len() < MOST_CHECKPOINTS {
            self.checkpoints.push(Checkpoint { moves, is_helped: self.is_helped(game.turns()) });
        } else {
            return false;
        }
        true
    }

    /// The index of the one at a game's position.
    pub fn checkpoint_at(&self, game: &Game) -> Option<usize> {
        let moves = (!self.checkpoints.is_empty()).then(|| format_moves(&game.moves()))?;
        self.checkpoints.iter().position(|it| it.moves == moves)
    }

    /// The same for a game whose first turns are cut off.
    fn without_first(&self, turns: usize) -> Self {
        let shifted = |set: &BTreeSet<usize>| set.range(turns + 1..).map(|it| it - turns).collect();
        let mut helped: BTreeSet<usize> = shifted(&self.helped);
        helped.extend(self.is_helped(turns).then_some(0));
        let (joined, rounds) = (shifted(&self.joined), shifted(&self.rounds));
        Self { joined, rounds, helped, checkpoints: self.checkpoints.clone() }
    }
}

/// A half-played level, as it is stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The [`fingerprint`] of its puzzle.
    version: u32,
    /// The moves between restarts, with those that were undone.
    attempts: Vec<String>,
    turns: usize,
    #[serde(flatten)]
    history: History,
}

impl SavedGame {
    /// `None` if there is nothing to keep.
    pub fn of(game: &Game, history: &History) -> Option<Self> {
        let all: Vec<Option<Move>> = game.history().collect();
        if all.is_empty() && !history.is_helped(0) {
            return None;
        }
        let excess = all.len().saturating_sub(MOST_SAVED_TURNS);
        let restart = (excess..game.turns()).find(|&turn| excess > 0 && all[turn].is_none());
        let dropped = restart.map_or(0, |turn| turn + 1);
        let text = |attempt: &[Option<Move>]| {
            format_moves(&Vec::from_iter(attempt.iter().flatten().copied()))
        };
        Some(Self {
            version: fingerprint(game.puzzle()),
            attempts: all[dropped..].split(Option::is_none).map(text).collect(),
            turns: game.turns() - dropped,
            history: history.without_first(dropped),
        })
    }

    /// `None` if it is of another version of the level, or its moves cannot be played.
    pub fn resume(&self, puzzle: &Puzzle) -> Option<(Game, History)> {
        let mut game = (self.version == fingerprint(puzzle)).then(|| Game::new(puzzle.clone()))?;
        for (number, attempt) in self.attempts.iter().enumerate() {
            let moves = parse_moves(attempt, puzzle.start().snakes().len()).ok()?;
            let has_restarted = number == 0 || game.restart();
            (has_restarted && moves.into_iter().all(|played| game.play(played, &mut ())))
                .then_some(())?;
        }
        while game.turns() > self.turns && game.undo() {}
        Some((game, self.history.clone()))
    }
}
