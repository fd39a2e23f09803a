//! Moves that have been played through once, so that no frame has to play them again.

use gullet_engine::puzzle::{Game, Move, Puzzle, Status};

pub struct PlayedLine {
    asked: Vec<Move>,
    /// Those that count.
    pub moves: Vec<Move>,
    pub wins: bool,
    /// After the first `at` of them. The rest have been undone.
    game: Game,
    at: usize,
}

impl PlayedLine {
    pub fn new(puzzle: &Puzzle, asked: Vec<Move>) -> Self {
        let game = Game::after(puzzle.clone(), &asked);
        let (moves, wins) = (game.moves(), game.state().status() == Status::Won);
        Self { asked, at: moves.len(), moves, wins, game }
    }

    pub fn is_of(&self, puzzle: &Puzzle, asked: &[Move]) -> bool {
        self.asked == asked && self.game.puzzle() == puzzle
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
