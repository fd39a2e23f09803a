//! The positions of a line in one version of a level, in a form that those of another can be compared with.

use std::hash::{BuildHasher, Hash};

use gullet_engine::puzzle::{Cell, Move, Playfield, Position, Puzzle, Status, Tile};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::search::Key;

/// What each cell of distance costs, and each tile that differs.
const HEAD_COST: u32 = 2;
const BLOCK_COST: u32 = 3;
const TILE_COST: u32 = 8;
/// That of a snake that has left in one position and not in the other.
const ABSENCE_COST: u32 = 12;
/// This many of a snake's cells count for its distance, each but the head for at most `MOST_FOR_A_SEGMENT`.
const SEGMENTS: usize = 4;
const MOST_FOR_A_SEGMENT: u32 = 3;

/// What is compared of a position.
#[derive(Clone, Default)]
pub(super) struct Outline {
    /// The first cells of each snake that has not left. A short one's last cell is repeated.
    snakes: Vec<[Cell; SEGMENTS]>,
    /// Each block's lowest cell in order, and its size.
    blocks: Vec<(Cell, usize)>,
    tiles: Vec<Tile>,
    /// Positions match if these are equal. It does not depend on the order of the bodies.
    signature: u64,
}

impl Outline {
    /// Stands for where the heads are.
    pub fn heads(&self) -> u64 {
        self.snakes.iter().fold(0, |sum, cells| sum.wrapping_add(mixed(cells[0])))
    }

    /// Stands for where the blocks are.
    pub fn blocks(&self) -> u64 {
        self.blocks.iter().fold(0, |sum, block| sum.wrapping_add(mixed(block)))
    }

    /// Very roughly, the moves from it to another.
    pub fn distance(&self, to: &Self) -> u32 {
        let steps = |a: Cell, b: Cell| u32::from(a.x.abs_diff(b.x) + a.y.abs_diff(b.y));
        let snake = |wanted: &[Cell; SEGMENTS]| {
            let cost = |cells: &[Cell; SEGMENTS]| {
                let rest =
                    (1..SEGMENTS).map(|it| steps(cells[it], wanted[it]).min(MOST_FOR_A_SEGMENT));
                HEAD_COST * steps(cells[0], wanted[0]) + rest.sum::<u32>()
            };
            self.snakes.iter().map(cost).min().unwrap_or(0)
        };
        let block = |&(wanted, size): &(Cell, usize)| {
            let alike = self.blocks.iter().filter(|it| it.1 == size);
            alike.map(|it| BLOCK_COST * steps(it.0, wanted)).min().unwrap_or(ABSENCE_COST)
        };
        to.snakes.iter().map(snake).sum::<u32>()
            + to.blocks.iter().map(block).sum::<u32>()
            + TILE_COST * self.tiles.iter().zip(&to.tiles).filter(|(a, b)| a != b).count() as u32
            + ABSENCE_COST * self.snakes.len().abs_diff(to.snakes.len()) as u32
    }
}

/// The library's hash is nearly linear, so sums of it would often collide.
fn mixed(value: impl Hash) -> u64 {
    [FxBuildHasher.hash_one(value)].mix()
}

pub(super) struct Waypoints {
    /// By the moves that have been made. `None` if a body would be where the level now has no room.
    all: Vec<Option<Outline>>,
    /// The last waypoint with each signature.
    by_signature: FxHashMap<u64, usize>,
    /// The cells that can change, and that start alike in both versions.
    cells: Vec<Cell>,
    /// How many of a snake's cells must match. If the edit has changed how long snakes get, only head and neck.
    matched_segments: usize,
    /// Blocks are not compared if the edit has added, moved or changed one.
    has_same_blocks: bool,
}

impl Waypoints {
    /// Those of `moves` in `earlier`, for a search in `now`.
    pub fn new(earlier: &Puzzle, moves: &[Move], now: &Puzzle) -> Self {
        let (old, new) = (earlier.board(), now.board());
        let is_shared =
            |cell: &Cell| old.tile(*cell) == new.tile(*cell) && new.changing_index(*cell).is_some();
        let cells: Vec<Cell> = old.changing_cells().iter().copied().filter(is_shared).collect();
        let lengths =
            |puzzle: &Puzzle| Vec::from_iter(puzzle.start().snakes().iter().map(Vec::len));
        let grows_alike = lengths(earlier) == lengths(now) && old.fruit() == new.fruit();
        let matched_segments = if grows_alike { usize::MAX } else { 2 };
        let has_same_blocks = earlier.start().blocks() == now.start().blocks();
        let mut waypoints = Self {
            all: Vec::new(),
            by_signature: FxHashMap::default(),
            cells,
            matched_segments,
            has_same_blocks,
        };

        let mut field = Playfield::new(old, earlier.start().clone());
        waypoints.add(&(old, &field), now);
        for &played in moves {
            if field.play(old, played, None).is_ok() && field.state().status() == Status::Playing {
                waypoints.add(&(old, &field), now);
            }
        }
        waypoints
    }

    fn add(&mut self, position: &impl Position, now: &Puzzle) {
        let mut outline = Outline::default();
        self.read(position, &mut outline);
        self.by_signature.insert(outline.signature, self.all.len());
        let mut cells = position.snakes().flatten().chain(position.blocks().flatten());
        self.all.push(cells.all(|cell| now.board().has_room(cell)).then_some(outline));
    }

    /// Fills `outline`, whose lists are used again.
    pub fn read(&self, position: &impl Position, outline: &mut Outline) {
        outline.tiles.clear();
        outline.tiles.extend(self.cells.iter().filter_map(|&cell| position.tile(cell)));
        outline.blocks.clear();
        for cells in position.blocks().filter(|_| self.has_same_blocks) {
            let (first, size) = cells.fold((None, 0), |(first, size): (Option<Cell>, _), cell| {
                (Some(first.map_or(cell, |it| it.min(cell))), size + 1)
            });
            outline.blocks.extend(first.map(|cell| (cell, size)));
        }
        outline.signature = mixed(&outline.tiles).wrapping_add(outline.blocks());
        outline.snakes.clear();
        for mut cells in position.snakes() {
            let shape =
                cells.clone().take(self.matched_segments).fold(0, |hash, cell| mixed((hash, cell)));
            let Some(mut cell) = cells.clone().next() else { continue };
            outline.signature = outline.signature.wrapping_add(shape);
            outline.snakes.push(std::array::from_fn(|_| {
                cell = cells.next().unwrap_or(cell);
                cell
            }));
        }
    }

    pub fn is_at(&self, waypoint: usize, outline: &Outline) -> bool {
        self.all
            .get(waypoint)
            .and_then(Option::as_ref)
            .is_some_and(|it| it.signature == outline.signature)
    }

    pub fn is_last(&self, waypoint: usize) -> bool {
        waypoint + 1 == self.all.len()
    }

    /// The last waypoint that a position matches.
    pub fn find(&self, outline: &Outline) -> Option<usize> {
        self.by_signature.get(&outline.signature).copied()
    }

    /// Those after `reached` that the level still has room for.
    pub fn after(&self, reached: usize) -> impl Iterator<Item = &Outline> {
        self.all.iter().skip(reached + 1).flatten()
    }
}
