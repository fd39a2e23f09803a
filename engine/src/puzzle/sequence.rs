//! What it takes for a position, or a line of moves, to meet a requirement.

use super::rules::is_held_by_a_tile;
use super::{
    Board, BodyKind, Cell, Direction, Move, Place, Playfield, Position, Puzzle, Requirement, State,
    Status, Support, TileRow,
};

/// A requirement as plain steps that are met one after another. A line's *progress* is how many it has met.
#[derive(Clone, Debug)]
pub struct Sequence {
    steps: Vec<Requirement>,
    is_forbidden: bool,
}

impl Sequence {
    /// That of any requirement. A plain one is one step.
    pub fn new(requirement: &Requirement) -> Self {
        let steps = requirement.steps().into_iter().cloned().collect();
        Self { steps, is_forbidden: requirement.never.is_some() }
    }

    /// The progress before the first move.
    pub fn progress_at_start(&self, start: &impl Position) -> usize {
        self.progress_after(0, Some(start), |_| false)
    }

    /// The progress after one more move. A winning move leads to no position.
    pub fn progress_after(
        &self,
        progress: usize,
        position: Option<&impl Position>,
        has_jumped: impl Fn(BodyKind) -> bool,
    ) -> usize {
        let is_met = |step: &&Requirement| match step.jump {
            Some(kind) => has_jumped(kind),
            None => position.is_some_and(|position| is_met_in(step, position)),
        };
        progress + self.steps[progress..].iter().take_while(is_met).count()
    }

    /// Whether a solution that ends with this progress meets the requirement.
    pub fn is_met(&self, progress: usize) -> bool {
        (progress == self.steps.len()) != self.is_forbidden
    }

    /// The most progress that a line can have and still break the requirement.
    pub fn most_progress_of_a_bypass(&self) -> usize {
        self.steps.len().saturating_sub(usize::from(!self.is_forbidden))
    }
}

impl Requirement {
    /// Whether one position is enough to meet it. That is never so of a `jump` or a `never`.
    pub fn is_met(&self, board: &Board, state: &State) -> bool {
        let position = &(board, state);
        self.never.is_none()
            && match &self.in_order {
                Some(steps) => steps.iter().all(|step| step.is_met(board, state)),
                None => is_met_in(self, position),
            }
    }

    /// Whether these moves meet it, played from the start.
    pub fn is_met_by(&self, puzzle: &Puzzle, moves: &[Move]) -> bool {
        let (board, sequence) = (puzzle.board(), Sequence::new(self));
        let mut field = Playfield::new(board, puzzle.start().clone());
        let mut progress = sequence.progress_at_start(&(board, &field));
        for &played in moves {
            if progress == sequence.steps.len() {
                break;
            }
            _ = field.play(board, played, None);
            let position = (field.state().status() == Status::Playing).then_some((board, &field));
            progress =
                sequence.progress_after(progress, position.as_ref(), |it| field.has_jumped(it));
        }
        sequence.is_met(progress)
    }
}

fn is_met_in(step: &Requirement, position: &impl Position) -> bool {
    let board = position.board();
    let is_uneaten = |cell| position.tile(cell) == board.tile(cell);
    let rests_on = |place: Place| {
        let mut below = position.snakes().flatten().map(|cell| cell.toward(Direction::Down));
        below.any(|cell| place.includes(board, cell) && position.ground(cell).is_some())
    };
    step.before.is_some_and(|[first, second]| !is_uneaten(first) && is_uneaten(second))
        || step.visit.is_some_and(|it| position.snakes().flatten().any(|at| it.includes(board, at)))
        || step.rest_on.is_some_and(rests_on)
        || step.stand_on.is_some_and(|support| stands_on(position, support))
        || step
            .block_at
            .is_some_and(|it| position.blocks().flatten().any(|at| it.includes(board, at)))
        || step.carry.is_some_and(|kind| is_carried(position, kind))
}

fn stands_on(position: &impl Position, support: Support) -> bool {
    let is_fruit = |cell| position.ground(cell).map(TileRow::is_food);
    position.snakes().enumerate().any(|(snake, cells)| {
        let mut below = cells.map(|cell| cell.toward(Direction::Down));
        let others = || position.snakes().enumerate().filter(|other| other.0 != snake);
        let holds = |cell| match support {
            Support::Fruit => is_fruit(cell) == Some(true),
            Support::Block => position.blocks().flatten().any(|at| at == cell),
            Support::Snake => others().any(|(_, mut other)| other.any(|at| at == cell)),
        };
        below.clone().any(holds) && below.all(|cell| is_fruit(cell) != Some(false))
    })
}

fn is_carried(position: &impl Position, kind: BodyKind) -> bool {
    let snakes = position.snakes().count();
    match kind {
        BodyKind::Snake => position.snakes().enumerate().any(|it| rides(position, it)),
        BodyKind::Block => (snakes..).zip(position.blocks()).any(|it| rides(position, it)),
    }
}

/// `body` is its place among all bodies, snakes first.
fn rides(position: &impl Position, (body, mut cells): (usize, impl Iterator<Item = Cell>)) -> bool {
    let is_other_snake = |cell| {
        let mut others = position.snakes().enumerate().filter(|other| other.0 != body);
        others.any(|(_, mut other)| other.any(|at| at == cell))
    };
    cells.any(|cell| is_other_snake(cell.toward(Direction::Down)))
        && !is_held_by_a_tile(position.board(), state_of(position), body)
}

fn state_of(position: &impl Position) -> State {
    let (board, blocks) = (position.board(), Vec::from_iter(position.blocks().map(Vec::from_iter)));
    let tiles = board.changing_cells().iter().filter_map(|&cell| position.tile(cell)).collect();
    State { tiles, ..board.start(position.snakes().map(Vec::from_iter).collect(), &blocks) }
}
