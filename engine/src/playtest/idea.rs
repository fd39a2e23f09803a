//! Compares a player's win with what the designer meant.

use crate::format::count;
use crate::puzzle::{Cell, Design, Event, Move, Puzzle, Status, parse_moves, step};

/// What happens along a line of moves.
struct LineEvents {
    /// How many moves counted.
    moves: usize,
    fruit: Vec<Cell>,
    pushes: bool,
    jumps: bool,
}

impl LineEvents {
    /// `None` unless the moves win.
    fn of_win(puzzle: &Puzzle, moves: &[Move]) -> Option<Self> {
        let mut course = Self { moves: 0, fruit: vec![], pushes: false, jumps: false };
        let mut state = puzzle.start().clone();
        for &played in moves {
            let mut events = Vec::<Event>::new();
            course.moves +=
                usize::from(step(puzzle.board(), &mut state, played, &mut events).is_ok());
            for event in events {
                match event {
                    Event::Ate(cell) => course.fruit.push(cell),
                    Event::Pushed(_) => course.pushes = true,
                    Event::Jumped(_) => course.jumps = true,
                    _ => {}
                }
            }
        }
        (state.status() == Status::Won).then_some(course)
    }
}

/// What a level's locks say of how it is meant to be won.
pub(super) struct Idea<'a> {
    puzzle: &'a Puzzle,
    design: &'a Design,
    intended: Option<LineEvents>,
}

impl<'a> Idea<'a> {
    pub fn new(puzzle: &'a Puzzle, design: &'a Design) -> Self {
        let snakes = puzzle.start().snakes().len();
        let moves = design.solution.as_ref().and_then(|text| parse_moves(text, snakes).ok());
        Self {
            puzzle,
            design,
            intended: moves.and_then(|moves| LineEvents::of_win(puzzle, &moves)),
        }
    }

    /// Each way in which a win departs from it, as the end of the sentence "This win".
    pub fn departures(&self, moves: &[Move]) -> Vec<String> {
        let Some(win) = LineEvents::of_win(self.puzzle, moves) else { return Vec::new() };
        let unmet = self.design.require.iter().filter(|it| !it.is_met_by(self.puzzle, moves));
        let mut found: Vec<String> =
            unmet.map(|it| it.as_breach(self.puzzle.board().table())).collect();
        if let Some(intended) = &self.intended {
            let differences = [
                (intended.fruit != win.fruit, "eats the fruit in another order than intended"),
                (intended.pushes && !win.pushes, "pushes nothing"),
                (intended.jumps && !win.jumps, "uses no portal"),
            ];
            found.extend(differences.iter().filter(|it| it.0).map(|it| it.1.to_owned()));
        }
        let meant = self.intended.as_ref().map(|intended| intended.moves);
        let meant = meant.or(self.design.par.map(|par| par as usize));
        if let Some(meant) = meant.filter(|&meant| moves.len() < meant) {
            found.push(format!("beats the intended {}", count(meant, "move")));
        }
        found
    }
}
