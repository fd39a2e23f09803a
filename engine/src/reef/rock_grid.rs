//! The rocks that are near each place, so that a fish need not look at all of them.

use glam::Vec2;

use super::{ReefFile, Rock};
use crate::sim::grid::Grid;

const CELL: f32 = 12.0;

pub(super) struct RockGrid(Grid<Vec<Rock>>);

impl RockGrid {
    pub fn new(config: &ReefFile) -> Self {
        let growth = &config.growth;
        // The longest fish begins to shun a rock from about this far.
        let reach = 2.0 * (growth.largest_length + growth.largest_pace) + CELL;
        let mut grid: Grid<Vec<Rock>> = Grid::new(config.world.half_size(), CELL);
        for rock in &config.rocks {
            let ([from, to], margin) = (rock.ends(), rock.radius + reach);
            let cells = grid.centres(from.min(to) - margin, from.max(to) + margin);
            cells
                .filter(|&cell| rock.gap(cell).0 < reach)
                .for_each(|cell| grid.at_mut(cell).push(rock.clone()));
        }
        Self(grid)
    }

    pub fn near(&self, point: Vec2) -> &[Rock] {
        self.0.at(point)
    }
}
