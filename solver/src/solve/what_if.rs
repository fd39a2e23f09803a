//! What one change would do to a puzzle and its locks, at each of many cells.

use gullet_engine::puzzle::{
    Body, Cell, Design, Game, Move, Puzzle, PuzzleFile, Tile, parse_moves,
};
use serde::{Deserialize, Serialize};

use super::{Effort, Outcome, Searcher, small_then_large};
use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::mend::mend_within;
use crate::suspects::intact_solution;

/// Something that can be done at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Put this tile there.
    Paint(Tile),
    /// Move the tile at this cell there, with the requirements that name it.
    MoveTile(Cell),
    /// Move a body, so that its first cell is there.
    MoveBody(Body),
}

impl Change {
    /// The changed fields, which may have errors. `None` if it changes nothing, or covers a tile that
    /// it must not.
    pub fn applied(self, file: &PuzzleFile, to: Cell) -> Option<PuzzleFile> {
        let mut changed = file.clone();
        match self {
            Self::Paint(tile) => changed.set_tile(to, tile),
            Self::MoveTile(from) => {
                file.tile_at(to).filter(|&tile| tile == Tile::AIR)?;
                changed.set_tile(to, file.tile_at(from)?);
                changed.set_tile(from, Tile::AIR);
                let requirements = changed.design.iter_mut().flat_map(|it| &mut it.require);
                let named = requirements.flat_map(|it| it.cells_mut());
                named.filter(|cell| **cell == from).for_each(|cell| *cell = to);
            }
            Self::MoveBody(body) => {
                let cells = changed.body_mut(body)?;
                let from = *cells.first()?;
                let (dx, dy) = (to.x.checked_sub(from.x)?, to.y.checked_sub(from.y)?);
                cells.iter_mut().for_each(|cell| *cell = cell.shifted(dx, dy));
            }
        }
        (changed != *file).then_some(changed)
    }
}

/// What is tried, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WhatIfQuery {
    /// What is done at each cell.
    pub change: Change,
    /// The cells.
    pub cells: Vec<Cell>,
    /// A change after which these moves do not win is left out.
    pub must_win: Option<Vec<Move>>,
    /// A win that the designer wants to stop.
    pub bypass: Option<Vec<Move>>,
    /// A win of the level as it is, if that is too large for an exact search. It is then mended after each change, in
    /// place of such a search.
    pub to_mend: Option<Vec<Move>>,
}

/// One of a level's locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lock {
    /// `design.par`.
    Par,
    /// `design.solution`.
    Solution,
    /// The entry of `design.require` with this index.
    Requirement(usize),
}

impl Lock {
    /// The JSON pointer of its field, at which its problems are.
    pub fn pointer(self) -> String {
        match self {
            Self::Par => "/design/par".to_owned(),
            Self::Solution => "/design/solution".to_owned(),
            Self::Requirement(index) => format!("/design/require/{index}"),
        }
    }
}

/// What a change at one cell leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WhatIf {
    /// Where the change is.
    pub cell: Cell,
    /// The result of an exact search of the changed level, or the mended win.
    pub outcome: Outcome,
    /// That level's, if it can be won.
    pub effort: Option<Effort>,
    /// For a level that can be won, each lock that is broken. After mending, those that the mended win shows to be.
    pub broken_locks: Vec<Lock>,
    /// Whether the query's bypass no longer wins.
    pub stops_bypass: bool,
    /// What cut any of its searches short.
    pub limit: Option<Limit>,
}

/// Tries a change at each cell where that gives a valid level. The level itself need not be one.
/// `found` is given each result as it is settled, the quick ones first. All share the budget's time.
pub fn what_if(
    file: &PuzzleFile,
    WhatIfQuery { change, cells, must_win, bypass, to_mend }: &WhatIfQuery,
    budget: &Budget,
    monitor: &Monitor,
    found: impl FnMut(WhatIf),
) {
    let earlier = file.puzzle().zip(to_mend.as_ref());
    let attempt = |&cell: &Cell, searcher: &mut Searcher, meter: &Meter| {
        let mut changed = change.applied(file, cell)?;
        let fits_its_locks = changed.puzzle().is_some();
        let design = changed.design.take().unwrap_or_default();
        let puzzle = changed.puzzle()?;
        let fails = |moves: &Vec<Move>| Game::winning_moves(&puzzle, moves).is_none();
        if must_win.as_ref().is_some_and(fails) {
            return None;
        }
        let stops_bypass = bypass.as_ref().is_some_and(fails);
        let outcome = match &earlier {
            Some((earlier, moves)) => mend_or_refute(&puzzle, moves, earlier, searcher, meter),
            None => searcher.solve(&puzzle, meter),
        };
        let (limit, broken_locks) = (outcome.limit(), Vec::new());
        let mut result = WhatIf { cell, limit, outcome, effort: None, broken_locks, stops_bypass };
        if result.outcome.solution().is_some() && fits_its_locks {
            result.limit = result.check_locks(&puzzle, &design, searcher, meter).err();
        } else if result.outcome.solution().is_some() {
            let misfit = design.require.iter().position(|it| it.cells().any(|at| at == cell));
            result.broken_locks.push(Lock::Requirement(misfit.unwrap_or(0)));
        }
        if result.outcome.par().is_some() {
            match searcher.effort(&puzzle, meter) {
                Ok(effort) => result.effort = effort,
                Err(limit) => result.limit = Some(limit),
            }
        }
        Some(result)
    };
    small_then_large(cells, &Meter::new(budget, monitor), attempt, |it| it.limit, found);
}

/// A change that leaves no way round often leaves so few positions that a small search can say so.
fn mend_or_refute(
    puzzle: &Puzzle,
    moves: &[Move],
    earlier: &Puzzle,
    searcher: &mut Searcher,
    meter: &Meter,
) -> Outcome {
    match mend_within(puzzle, moves, Some(earlier), meter) {
        Ok(Some(mended)) => Outcome::of_some_win(mended.solution),
        _ => searcher.solve(puzzle, &meter.side_by_side()),
    }
}

impl WhatIf {
    /// Of a win that may not be the shortest, only what it shows itself is known.
    fn check_locks(
        &mut self,
        puzzle: &Puzzle,
        design: &Design,
        searcher: &mut Searcher,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let shortest = self.outcome.solution().unwrap_or_default();
        let is_proven = self.outcome.par().is_some();
        let breaks = |par: usize| shortest.len() < par || is_proven && shortest.len() > par;
        if design.par.is_some_and(|par| breaks(par as usize)) {
            self.broken_locks.push(Lock::Par);
        }
        let snakes = puzzle.start().snakes().len();
        if let Some(Ok(moves)) = design.solution.as_ref().map(|text| parse_moves(text, snakes))
            && intact_solution(puzzle, &moves).is_none()
        {
            self.broken_locks.push(Lock::Solution);
        }
        for (index, requirement) in design.require.iter().enumerate() {
            if !requirement.is_met_by(puzzle, shortest)
                || is_proven && searcher.bypass(puzzle, requirement, meter)?.is_some()
            {
                self.broken_locks.push(Lock::Requirement(index));
            }
        }
        Ok(())
    }
}
