//! The edits that could change what is wrong with a level. Each list may hold too many, and never too few.

use gullet_engine::puzzle::{
    BlockedJump, Cell, Design, Direction, Event, Game, Move, Observer, Playfield, Puzzle,
    PuzzleFile, State, Status, Tile,
};
use rustc_hash::FxHashSet;

use crate::budget::{Limit, Meter};
use crate::search::{PositionIndex, Space};
use crate::space::{PuzzleSpace, with_space};

/// A cell, and its new tile.
pub(crate) type TileEdit = (Cell, Tile);

/// The tiles that are swapped. A repair with an earlier one is less of a surprise.
const SWAPPED: [Tile; 3] = [Tile::WALL, Tile::AIR, Tile::SPIKES];

pub(crate) struct Suspects {
    /// Every edit that is allowed.
    all: Vec<TileEdit>,
    under_the_start: FxHashSet<Cell>,
    /// Whether a requirement asks what is under a body. Then a wall there matters even if it changes no move.
    supports_matter: bool,
}

impl Suspects {
    pub fn new(puzzle: &Puzzle, design: &Design) -> Self {
        let (start, pinned) = (puzzle.start(), FxHashSet::from_iter(&design.pinned));
        let is_free = |&(cell, held): &TileEdit| {
            SWAPPED.contains(&held) && !pinned.contains(&cell) && start.body_at(cell).is_none()
        };
        let edits_to = |tile| {
            let cells = puzzle.board().tiles().filter(is_free).filter(move |it| it.1 != tile);
            cells.map(move |(cell, _)| (cell, tile))
        };
        let mut steps = design.require.iter().flat_map(|it| it.steps());
        Self {
            all: SWAPPED.into_iter().flat_map(edits_to).collect(),
            under_the_start: body_cells(start).map(|cell| cell.toward(Direction::Down)).collect(),
            supports_matter: steps
                .any(|it| it.rest_on.is_some() || it.stand_on.is_some() || it.carry.is_some()),
        }
    }

    /// How many cells may be edited.
    pub fn cell_count(&self) -> usize {
        self.all.len() / (SWAPPED.len() - 1)
    }

    fn at(&self, is_suspect: impl Fn(Cell) -> bool) -> Vec<TileEdit> {
        self.all.iter().copied().filter(|edit| is_suspect(edit.0)).collect()
    }

    /// For a level in which a body no longer starts at rest.
    pub fn of_the_start(&self) -> Vec<TileEdit> {
        self.at(|cell| self.under_the_start.contains(&cell))
    }

    /// Without one of these, the moves play just as they do now.
    pub fn of_line(&self, puzzle: &Puzzle, moves: &[Move]) -> Vec<TileEdit> {
        let board = puzzle.board();
        let mut field = Playfield::new(board, puzzle.start().clone());
        let mut touched = Touched {
            covered: body_cells(puzzle.start()).collect(),
            in_the_way: FxHashSet::default(),
        };
        for &played in moves {
            if field.state().status() == Status::Playing {
                _ = field.play(board, played, Some(&mut touched));
            }
        }
        let is_support = |cell: Cell| {
            touched.covered.contains(&cell.toward(Direction::Up))
                && (self.supports_matter || board.tile(cell) != Some(Tile::AIR))
        };
        self.at(|it| {
            touched.covered.contains(&it) || touched.in_the_way.contains(&it) || is_support(it)
        })
    }

    /// Without one of these, every move from every position plays just as it does now.
    pub fn in_reach(&self, puzzle: &Puzzle, meter: &Meter) -> Vec<TileEdit> {
        let board = puzzle.board();
        // A jump may be tried into any cell.
        let at_rest = board.portals().is_empty().then(|| {
            with_space!(puzzle, |space| cells_at_rest(space, &mut meter.side_by_side())).ok()
        });
        let Some(at_rest) = at_rest.flatten() else { return self.all.clone() };
        // A move takes a body one cell any way, and then straight down.
        let mut reached = FxHashSet::default();
        for mut cell in at_rest.into_iter().flat_map(|it| Direction::ALL.map(|way| it.toward(way)))
        {
            while reached.insert(cell) && board.has_room(cell) {
                cell = cell.toward(Direction::Down);
            }
        }
        self.at(|cell| reached.contains(&cell))
    }
}

/// A blocked move is not counted, so a locked line can still win with a new wall in its way. That is told from a
/// bump which the line has always had: without that one tile, every move counts and the line wins. Gives the index
/// of the blocked move, and the tile's cell. `counted` is those of the `written` moves that count.
pub(crate) fn new_obstacle(
    puzzle: &Puzzle,
    written: &[Move],
    counted: &[Move],
) -> Option<(usize, Cell)> {
    let blocked = written.iter().zip(counted).position(|(a, b)| a != b)?;
    let file = PuzzleFile::from(puzzle.clone());
    let suspects = Suspects::new(puzzle, &Design::default()).of_line(puzzle, written);
    let all_count_after = |&(cell, tile): &TileEdit| {
        let mut earlier = file.clone();
        earlier.set_tile(cell, tile);
        let moves = earlier.puzzle().and_then(|it| Game::winning_moves(&it, written));
        moves.is_some_and(|moves| moves.len() == written.len())
    };
    let (cell, _) = suspects.into_iter().filter(|it| it.1 == Tile::AIR).find(all_count_after)?;
    Some((blocked, cell))
}

/// The moves of a locked solution that count, if the lock holds.
pub(crate) fn intact_solution(puzzle: &Puzzle, written: &[Move]) -> Option<Vec<Move>> {
    Game::winning_moves(puzzle, written).filter(|it| new_obstacle(puzzle, written, it).is_none())
}

fn body_cells(state: &State) -> impl Iterator<Item = Cell> {
    state.snakes().iter().chain(state.blocks()).flatten().copied()
}

/// The cells that a body covers in any position.
fn cells_at_rest<const N: usize>(
    mut space: PuzzleSpace<N>,
    meter: &mut Meter,
) -> Result<FxHashSet<Cell>, Limit> {
    let (mut index, mut cells, mut next) = (PositionIndex::new(), FxHashSet::default(), 0);
    index.reserve(1, meter)?;
    index.number(space.start());
    while let Some(&key) = index.keys().get(next) {
        meter.tick(index.keys().len())?;
        cells.extend(space.codec.snake_cells(key).chain(space.codec.blocks(key).flatten()));
        index.reserve(space.branching(), meter)?;
        space.expand(key, |_, child| _ = index.number(child));
        next += 1;
    }
    Ok(cells)
}

/// The cells that a line's bodies have covered, in falls too, and those that may have kept one out.
struct Touched {
    covered: FxHashSet<Cell>,
    in_the_way: FxHashSet<Cell>,
}

impl Observer for Touched {
    fn notice(&mut self, event: Event, state: &State) {
        match event {
            Event::Refused { direction, .. } => {
                self.in_the_way.extend(body_cells(state).map(|cell| cell.toward(direction)));
            }
            _ => self.covered.extend(body_cells(state)),
        }
    }

    fn notice_blocked_jump(&mut self, jump: BlockedJump) {
        self.in_the_way.extend(jump.obstacles);
    }
}
