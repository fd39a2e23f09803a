//! A list of moves, with all that happened as they were played.

use gullet_engine::puzzle::{Board, Body, Event, Move, Playfield, Puzzle, State};

/// Movements of one body with at most this many moves between them are one stretch.
const LONGEST_PAUSE: usize = 5;

pub(super) struct Line<'a> {
    pub puzzle: &'a Puzzle,
    /// The moves that counted.
    pub moves: Vec<Move>,
    /// By how many moves have been made: the position, and the events of the move that led there.
    pub states: Vec<State>,
    pub events: Vec<Vec<Event>>,
}

/// A time in which a body is moved by others, from the position `from` to the position `to`.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub body: Body,
    pub from: usize,
    pub to: usize,
}

impl<'a> Line<'a> {
    pub fn new(puzzle: &'a Puzzle, moves: &[Move]) -> Self {
        let (board, start) = (puzzle.board(), puzzle.start());
        let mut field = Playfield::new(board, start.clone());
        let mut line = Self {
            puzzle,
            moves: Vec::new(),
            states: vec![start.clone()],
            events: vec![Vec::new()],
        };
        for &played in moves {
            let mut events = Vec::<Event>::new();
            if field.play(board, played, Some(&mut events)).is_ok() {
                line.moves.push(played);
                line.states.push(field.state().clone());
                line.events.push(events);
            }
        }
        line
    }

    pub fn board(&self) -> &'a Board {
        self.puzzle.board()
    }

    /// The snake whose move led to a position.
    pub fn mover(&self, after: usize) -> Body {
        Body::Snake(self.moves[after - 1].snake)
    }

    /// Those of one body after another. A snake's own move ends its stretch.
    pub fn stretches(&self) -> Vec<Stretch> {
        let mut all: Vec<Stretch> = Vec::new();
        for body in self.puzzle.start().bodies() {
            let mut is_open = false;
            for after in 1..self.states.len() {
                is_open &= self.mover(after) != body;
                let [old, new] = [after - 1, after].map(|it| self.states[it].cells(body));
                if self.mover(after) == body || old == new {
                    continue;
                }
                match all.last_mut().filter(|last| is_open && after - last.to <= LONGEST_PAUSE + 1)
                {
                    Some(last) => last.to = after,
                    None => all.push(Stretch { body, from: after - 1, to: after }),
                }
                is_open = true;
            }
        }
        all
    }
}
