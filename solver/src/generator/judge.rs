//! Scores a layout. The cheap tests come first, and it stops as soon as the score cannot be enough.

use gullet_engine::puzzle::{BodyKind, Cell, Game, Move, Puzzle, Requirement, Tile, TileRow};

use super::GeneratorSettings;
use super::clutter::Clutter;
use super::frame::Frame;
use super::layout::Layout;
use super::obstacle::{Faults, Obstacle};
use crate::budget::Meter;
use crate::solve::{Effort, Searcher, Verdict};

/// More effort than this earns nothing: it would come of wandering, and not of an idea.
pub(super) const MOST_EFFORT: f64 = 11.5;
const COST_OF_A_MOVE: f64 = 0.05;
const COST_OF_A_MOVE_OUT_OF_RANGE: f64 = 0.3;
/// For a requirement that the shortest solution does not meet, and for a piece that it does not use.
const COST_OF_A_FAULT: f64 = 4.0;
/// For a defined tile that air could replace with no change of par, and again if a wall could.
const COST_OF_A_SPARE_TILE: f64 = 3.0;
/// For a requirement that only a longer solution bypasses.
const COST_OF_A_BYPASS: f64 = 2.5;
/// Any solvable layout scores more than these.
const UNSOLVABLE: f64 = -1e3;
const TOO_LARGE: f64 = -2e3;
/// How many cells a result differs in from a level that it stays close to.
const CLOSE: std::ops::RangeInclusive<usize> = 4..=12;

pub(super) struct Judge<'a> {
    pub frame: &'a Frame,
    pub frame_clutter: Clutter,
    pub settings: &'a GeneratorSettings,
    pub searcher: &'a mut Searcher,
    pub meter: &'a Meter<'a>,
    /// Of a single fruit. Where it is high, the ground has to make the puzzle.
    pub fruit_cost: f64,
    /// The effort that scores best, if a range is asked for.
    pub effort_aim: Option<f64>,
}

/// A layout that is all that was asked for, unless it has spare pieces.
#[derive(Clone)]
pub(super) struct ScoredLayout {
    pub layout: Layout,
    pub solution: Vec<Move>,
    pub effort: Effort,
    pub score: f64,
}

impl Judge<'_> {
    /// The score, and the result or what keeps it from being one. `None` if it is invalid or scores under
    /// `least`.
    pub fn rate(
        &mut self,
        layout: &Layout,
        least: f64,
    ) -> Option<(f64, Result<ScoredLayout, Obstacle>)> {
        let is_enough = |score: f64| (score >= least).then_some(score);
        let (frame, par) = (self.frame, &self.settings.par);
        let clutter = Clutter::of(layout, frame);
        // What keeps it from being a result is a fault. What only makes it a worse one is a cost.
        let (mut cost, mut faults) = (clutter.cost(self.fruit_cost), Faults::default());
        faults.add(Obstacle::Clutter, clutter.excess(self.frame_clutter) as f64);
        if self.settings.stays_close {
            let cells = layout.difference(&frame.layout, false);
            let outside = cells.abs_diff(cells.clamp(*CLOSE.start(), *CLOSE.end()));
            faults.add(Obstacle::Distance, outside as f64);
        }
        is_enough(MOST_EFFORT - cost - faults.total)?;

        let puzzle = layout.puzzle(frame.rules)?;
        // Most changes open a shortcut, which the naive player finds sooner than a proof would.
        let effort = self.searcher.effort(&puzzle, self.meter).ok().flatten();
        let reward = effort.map_or(UNSOLVABLE / 2.0, |effort| match self.effort_aim {
            Some(aim) => MOST_EFFORT - (effort.value() - aim).abs(),
            None => effort.value().min(MOST_EFFORT),
        });
        if let Some((effort, range)) = effort.map(Effort::value).zip(self.settings.effort.as_ref())
        {
            faults
                .add(Obstacle::Effort, (range.start() - effort).max(effort - range.end()).max(0.0));
        }
        is_enough(reward - cost - faults.total)?;

        let outcome = self.searcher.solve(&puzzle, self.meter);
        let (Some(solution), Some(effort)) = (outcome.solution(), effort) else {
            // More room and less fruit lead out of an unsolvable start, and the reverse out of a vast one.
            let fruit = puzzle.board().fruit().len() as f64;
            let (score, obstacle) = match outcome.verdict {
                Verdict::Unsolvable => {
                    let room = (outcome.states as f64 + 1.0).log2();
                    (UNSOLVABLE + room - 2.0 * fruit - cost / 2.0, Obstacle::Unsolvable)
                }
                _ => {
                    let air = layout.find(Tile::AIR).count() as f64;
                    (TOO_LARGE - 2.0 * fruit - air / 4.0, Obstacle::TooLarge)
                }
            };
            return Some((is_enough(score)?, Err(obstacle)));
        };
        let moves = solution.len();
        let outside = moves.abs_diff(moves.max(*par.start()).min(*par.end()));
        cost += COST_OF_A_MOVE * moves.saturating_sub(*par.start()) as f64;
        faults.add(Obstacle::Par, COST_OF_A_MOVE_OUT_OF_RANGE * outside as f64);
        let worth = reward - cost;
        is_enough(worth - faults.total)?;
        let unused = self.unused_pieces(&puzzle, solution);
        faults.add(Obstacle::UnusedPiece, COST_OF_A_FAULT * unused as f64);
        for &tile in &frame.own_tiles {
            for plain in [Tile::AIR, layout.table.ground()] {
                is_enough(worth - faults.total)?;
                let without = layout.with(layout.find(tile), plain);
                if self.has_par(&without, moves) {
                    faults.add(Obstacle::SpareTile(tile), COST_OF_A_SPARE_TILE);
                }
            }
        }
        for (index, requirement) in frame.require.iter().enumerate() {
            is_enough(worth - faults.total)?;
            // To start with it met would be no idea at all, unless the designer has pinned it so.
            let is_given = requirement.is_met(puzzle.board(), puzzle.start())
                && !frame.may_start_with(requirement);
            if is_given || !requirement.is_met_by(&puzzle, solution) {
                faults.add(Obstacle::Requirement(index), COST_OF_A_FAULT);
            } else if self.searcher.bypass(&puzzle, requirement, self.meter) != Ok(None) {
                faults.add(Obstacle::Requirement(index), COST_OF_A_BYPASS);
            }
        }
        let score = is_enough(worth - faults.total)?;
        if let Some(obstacle) =
            faults.worst.or((*layout == frame.layout).then_some(Obstacle::Alike))
        {
            return Some((score, Err(obstacle)));
        }
        let (layout, solution) = (layout.clone(), solution.to_vec());
        Some((score, Ok(ScoredLayout { layout, solution, effort, score })))
    }

    /// Portals that nothing goes through, and blocks of which none is pushed.
    fn unused_pieces(&self, puzzle: &Puzzle, solution: &[Move]) -> usize {
        let mut jumps = Requirement::mechanics().filter(|it| it.jump.is_some());
        let blocks_stay =
            || Game::after(puzzle.clone(), solution).state().blocks() == puzzle.start().blocks();
        usize::from(self.frame.has_portals && !jumps.any(|it| it.is_met_by(puzzle, solution)))
            + usize::from(self.frame.has_blocks && blocks_stay())
    }

    /// The layout without one spike, fruit, defined tile or block that par does not depend on, if it has such
    /// a piece. A defined tile is also spare if a wall would do in its place.
    pub fn without_a_spare_piece(
        &mut self,
        ScoredLayout { layout, solution, .. }: &ScoredLayout,
    ) -> Option<Layout> {
        let frame = self.frame;
        let without_block = |block| {
            let mut fewer = layout.clone();
            fewer.bodies.remove(block);
            fewer
        };
        let loose = |is_wanted: fn(&TileRow) -> bool| {
            let is_loose = move |&cell: &Cell| !frame.keeps_tile(cell);
            layout.cells().filter(move |&it| layout.row(it).is_some_and(is_wanted)).filter(is_loose)
        };
        let is_own = |row: &TileRow| !row.tile.is_built_in() && !row.definition.portal;
        let built_in = loose(|row| row.tile.is_built_in() && row.kills(BodyKind::Snake))
            .chain(loose(|row| row.tile.is_built_in() && row.is_food()));
        let blocks = (layout.snakes..layout.bodies.len())
            .filter(|&block| !frame.is_body_pinned(&layout.bodies[block]));
        let mut all = (built_in.chain(loose(is_own)).map(|cell| layout.with([cell], Tile::AIR)))
            .chain(loose(is_own).map(|cell| layout.with([cell], layout.table.ground())))
            .chain(blocks.map(without_block));
        all.find(|fewer| self.has_par(fewer, solution.len()))
    }

    /// Whether a layout is valid and has this par. One whose search is cut short is taken to.
    fn has_par(&mut self, layout: &Layout, par: usize) -> bool {
        layout.puzzle(self.frame.rules).is_some_and(|puzzle| {
            let outcome = self.searcher.solve(&puzzle, self.meter);
            outcome.limit().is_some() || outcome.par() == Some(par)
        })
    }
}
