//! Where on the board snakes get to, get stuck and die.

use gullet_engine::puzzle::{Board, Cell};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter};
use crate::search::graph::NEVER;
use crate::space::PuzzleSpace;

/// Positions that a thread looks at in one go.
const CHUNK: usize = 1 << 14;

/// What happens at one cell, over all of a puzzle's positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heat {
    /// The cell.
    pub cell: Cell,
    /// Positions in which any part of a snake is here.
    pub covered: u64,
    /// Positions in which a head is here.
    pub heads: u64,
    /// Those of them that cannot be won.
    pub dead_ends: u64,
    /// Fatal moves that take a head here, whatever it then falls into.
    pub deaths: u64,
}

pub(super) fn heat<const N: usize>(
    space: &PuzzleSpace<N>,
    keys: &[[u64; N]],
    to_win: &[u32],
    meter: &Meter,
) -> Result<Vec<Heat>, Limit> {
    let board = space.codec.puzzle().board();
    let index = |cell: Cell| (cell.y * board.width() + cell.x) as usize;
    let tally = |first: usize| {
        meter.may_go_on()?;
        let (mut space, mut cells) = (space.clone(), zero_counts(board));
        for (step, (&key, &moves)) in
            keys[first..].iter().zip(&to_win[first..]).take(CHUNK).enumerate()
        {
            meter.may_take_step(step, EXPANSIONS_PER_CHECK)?;
            space.codec.snake_cells(key).for_each(|cell| cells[index(cell)].covered += 1);
            for head in space.codec.heads(key) {
                cells[index(head)].heads += 1;
                cells[index(head)].dead_ends += u64::from(moves == NEVER);
            }
            space.fatal_steps(key, |cell| cells[index(cell)].deaths += 1);
        }
        Ok(cells)
    };
    sum_over_chunks(board, keys.len(), &tally)
}

/// `tally` counts the chunk that starts at a position. It is `dyn` so that this is compiled once.
fn sum_over_chunks(
    board: &Board,
    positions: usize,
    tally: &(dyn Fn(usize) -> Result<Vec<Heat>, Limit> + Sync),
) -> Result<Vec<Heat>, Limit> {
    let chunks = (0..positions).into_par_iter().step_by(CHUNK).map(tally);
    let mut cells = chunks.try_reduce(|| zero_counts(board), |a, b| Ok(sum(a, &b)))?;
    cells.retain(|heat| heat.covered + heat.deaths > 0);
    Ok(cells)
}

fn zero_counts(board: &Board) -> Vec<Heat> {
    let blank = |(cell, _)| Heat { cell, covered: 0, heads: 0, dead_ends: 0, deaths: 0 };
    board.tiles().map(blank).collect()
}

fn sum(mut totals: Vec<Heat>, more: &[Heat]) -> Vec<Heat> {
    for (total, more) in totals.iter_mut().zip(more) {
        total.covered += more.covered;
        total.heads += more.heads;
        total.dead_ends += more.dead_ends;
        total.deaths += more.deaths;
    }
    totals
}
