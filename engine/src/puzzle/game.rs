//! A puzzle being played, with undo, redo and restart.

use super::{BlockedJump, Move, Observer, Playfield, Puzzle, State, Status, step};

/// A puzzle and the history of its play.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    past: Vec<Turn>,
    /// What was undone, the most recent last.
    future: Vec<Turn>,
}

#[derive(Clone, Debug)]
struct Turn {
    /// `None` for a restart.
    played: Option<Move>,
    after: State,
}

impl Game {
    /// Starts a puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, past: Vec::new(), future: Vec::new() }
    }

    /// Starts a puzzle and plays moves. Those that are refused do not count.
    pub fn after(puzzle: Puzzle, moves: &[Move]) -> Self {
        let mut game = Self::new(puzzle);
        for &played in moves {
            game.play(played, &mut ());
        }
        game
    }

    /// Those of these moves that count, if they win the puzzle.
    pub fn winning_moves(puzzle: &Puzzle, moves: &[Move]) -> Option<Vec<Move>> {
        let mut field = Playfield::new(puzzle.board(), puzzle.start().clone());
        let counts = |played: &Move| field.play(puzzle.board(), *played, None).is_ok();
        let counted = moves.iter().copied().filter(counts).collect();
        (field.state().status() == Status::Won).then_some(counted)
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The present position.
    pub fn state(&self) -> &State {
        self.past.last().map_or(self.puzzle.start(), |turn| &turn.after)
    }

    /// The position before the last move or restart.
    pub fn state_before(&self) -> &State {
        self.past.iter().rev().nth(1).map_or(self.puzzle.start(), |turn| &turn.after)
    }

    /// The moves that lead from the start to the present position.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.past.iter().rev().map_while(|turn| turn.played).collect();
        moves.reverse();
        moves
    }

    /// The moves that redo would make, up to any restart.
    pub fn moves_ahead(&self) -> Vec<Move> {
        self.future.iter().rev().map_while(|turn| turn.played).collect()
    }

    /// How many moves and restarts have led here.
    pub fn turns(&self) -> usize {
        self.past.len()
    }

    /// All of those, and then those that were undone. `None` is a restart.
    pub fn history(&self) -> impl Iterator<Item = Option<Move>> {
        self.past.iter().chain(self.future.iter().rev()).map(|turn| turn.played)
    }

    /// Tells an observer again of the move that led to the present position.
    pub fn observe_last_move(&self, observer: &mut impl Observer) {
        if let Some(played) = self.past.last().and_then(|turn| turn.played) {
            _ = step(self.puzzle.board(), &mut self.state_before().clone(), played, observer);
        }
    }

    /// Why a portal did not fire in that move, if one did not.
    pub fn blocked_jump(&self) -> Option<BlockedJump> {
        let mut jump = None;
        self.observe_last_move(&mut jump);
        jump
    }

    /// Plays a move, and says whether it counted. One that counts forgets what was undone.
    pub fn play(&mut self, played: Move, observer: &mut impl Observer) -> bool {
        let mut after = self.state().clone();
        let accepted = step(self.puzzle.board(), &mut after, played, observer).is_ok();
        if accepted {
            self.record(Turn { played: Some(played), after });
        }
        accepted
    }

    /// Returns to the start, as a turn that can be undone. Says whether anything changed.
    pub fn restart(&mut self) -> bool {
        let has_moved = self.past.last().is_some_and(|turn| turn.played.is_some());
        if has_moved {
            self.record(Turn { played: None, after: self.puzzle.start().clone() });
        }
        has_moved
    }

    /// Takes back the last move or restart, if there is one.
    pub fn undo(&mut self) -> bool {
        self.past.pop().map(|turn| self.future.push(turn)).is_some()
    }

    /// Does again what was last undone, if anything was.
    pub fn redo(&mut self) -> bool {
        self.future.pop().map(|turn| self.past.push(turn)).is_some()
    }

    fn record(&mut self, turn: Turn) {
        self.past.push(turn);
        self.future.clear();
    }
}
