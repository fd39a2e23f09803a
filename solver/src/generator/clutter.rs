//! How tidy a layout looks: whether its walls form a few plain masses, with the pieces placed on them.

use gullet_engine::puzzle::{BodyKind, Cell, Direction};

use super::frame::Frame;
use super::layout::Layout;

/// A result may have this many masses of wall, or as many as its frame.
const MOST_MASSES: usize = 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Clutter {
    masses: usize,
    /// Walls that touch no other.
    specks: usize,
    /// Of the walls' outlines.
    corners: usize,
    /// Walls that meet only at a corner, holes in walls, spikes that are fixed to nothing, snakes that
    /// start on no ground, and goals at the grid's edge, where a wall that nobody sees makes the puzzle.
    blemishes: usize,
    /// Spikes, defined tiles, and the cells of blocks.
    pieces: usize,
    fruit: usize,
}

impl Clutter {
    /// What the frame keeps is the designer's choice, and is no fault.
    pub fn of(layout: &Layout, frame: &Frame) -> Self {
        let [width, height] = layout.size();
        let is_wall = |cell| layout.is_ground(cell);
        let is_aloft = |snake: &&Vec<Cell>| {
            !frame.is_body_pinned(snake)
                && !snake.iter().any(|it| is_wall(it.toward(Direction::Down)))
        };
        let mut clutter = Self {
            pieces: layout.blocks().iter().map(Vec::len).sum(),
            blemishes: layout.bodies[..layout.snakes].iter().filter(is_aloft).count(),
            ..Self::default()
        };
        let index = |cell: Cell| (cell.y * width + cell.x) as usize;
        let (mut is_seen, mut region) = (vec![false; (width * height) as usize], Vec::new());
        for (cell, &tile) in layout.cells().zip(layout.rows.iter().flatten()) {
            let row = &layout.table[tile];
            clutter.fruit += usize::from(row.is_food() && !frame.keeps_tile(cell));
            let is_goal =
                row.is_exit || row.definition.portal || row.definition.exit_needs.is_some();
            let is_at_edge = cell.x == 0 || cell.x == width - 1 || cell.y == 0;
            clutter.blemishes += 2 * usize::from(is_goal && is_at_edge && !frame.keeps_tile(cell));
            let is_deadly = row.kills(BodyKind::Snake);
            if (is_deadly || !tile.is_built_in()) && !frame.keeps_tile(cell) {
                let is_fixed = Direction::ALL.iter().any(|&way| is_wall(cell.toward(way)));
                clutter.pieces += 1;
                clutter.blemishes += usize::from(is_deadly && !is_fixed);
            }
            if std::mem::replace(&mut is_seen[index(cell)], true) {
                continue;
            }
            region.clear();
            region.push(cell);
            let mut done = 0;
            while let Some(&at) = region.get(done) {
                done += 1;
                for next in Direction::ALL.map(|way| at.toward(way)) {
                    let joins = layout.tile(next).is_some() && is_wall(next) == is_wall(cell);
                    if joins && !std::mem::replace(&mut is_seen[index(next)], true) {
                        region.push(next);
                    }
                }
            }
            if region.iter().all(|&cell| frame.keeps_tile(cell)) {
                continue;
            } else if is_wall(cell) {
                clutter.masses += 1;
                clutter.specks += usize::from(region.len() == 1);
            } else if region.iter().all(|&cell| layout.body_at(cell).is_none()) {
                clutter.blemishes += 1;
            }
        }
        // The ground goes on below the grid, but a wall at a side or at the top ends there.
        let is_solid = |x, y: i16| is_wall(Cell::new(x, y.min(height - 1)));
        for (x, y) in (0..height).flat_map(|y| (0..=width).map(move |x| (x, y))) {
            let [a, b, c, d] =
                [(1, 1), (0, 1), (1, 0), (0, 0)].map(|(i, j)| is_solid(x - i, y - j));
            clutter.corners += usize::from(a ^ b ^ c ^ d);
            clutter.blemishes += usize::from(a == d && b == c && a != b);
        }
        clutter
    }

    /// In the units of effort. Each fruit costs more than the last, or a cloud of them, which multiplies
    /// the positions with no idea in it, would be the easiest way to a high score.
    pub fn cost(self, fruit_cost: f64) -> f64 {
        0.15 * self.masses as f64
            + 0.4 * self.specks as f64
            + 0.07 * self.corners as f64
            + 0.8 * self.blemishes as f64
            + 0.15 * self.pieces as f64
            + fruit_cost * self.fruit.pow(2) as f64
    }

    /// By how much it is noisier than a result may be.
    pub fn excess(self, frame: Self) -> usize {
        self.masses.saturating_sub(frame.masses.max(MOST_MASSES))
            + self.specks.saturating_sub(frame.specks.max(1))
    }
}
