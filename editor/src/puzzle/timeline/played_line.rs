//! Moves that have been played through once, so that no frame has to play them again.

use gullet_engine::puzzle::{Game, Move, Puzzle, Status};
use gullet_solver::{Moment, storyboard};

pub struct PlayedLine {
    asked: Vec<Move>,
    /// Those that count.
    pub moves: Vec<Move>,
    pub wins: bool,
    pub moments: Vec<Moment>,
    /// After the first `at` of them. The rest have been undone.
    game: Game,
    at: usize,
}

impl PlayedLine {
    /// `known` is used again if it is of the same puzzle and moves.
    pub fn new(puzzle: &Puzzle, asked: Vec<Move>, known: Option<Self>) -> Self {
        if let Some(known) = known.filter(|it| it.asked == asked && it.game.puzzle() == puzzle) {
            return known;
        }
        let game = Game::after(puzzle.clone(), &asked);
        let (moves, wins) = (game.moves(), game.state().status() == Status::Won);
        Self { asked, at: moves.len(), moments: storyboard(puzzle, &moves), moves, wins, game }
    }

    /// At the position that it was last sent to.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves are made in that.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn go_to(&mut self, at: usize) {
        while self.at > at && self.game.undo() {
            self.at -= 1;
        }
        while self.at < at && self.game.redo() {
            self.at += 1;
        }
    }

    /// The game, if it is in this puzzle and has had just these moves.
    pub fn game_after(&self, puzzle: &Puzzle, moves: &[Move]) -> Option<&Game> {
        (self.moves[..self.at] == *moves && self.game.puzzle() == puzzle).then_some(&self.game)
    }
}
