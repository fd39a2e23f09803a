//! Where on the board snakes get to, get stuck and die.

use std::sync::{Mutex, PoisonError};

use gullet_engine::puzzle::{Board, Cell};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter};
use crate::search::graph::NEVER;
use crate::search::{Choice, Space};
use crate::space::{Codec, PuzzleSpace};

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

/// A space that counts the fatal moves of the positions that it expands, so that none is expanded twice. Each
/// clone adds its counts to the total when it is dropped.
pub(super) struct DeathCounter<'a, const N: usize> {
    space: PuzzleSpace<N>,
    own: Vec<u64>,
    /// By cell, row by row.
    total: &'a Mutex<Vec<u64>>,
}

impl<'a, const N: usize> DeathCounter<'a, N> {
    pub fn new(space: &PuzzleSpace<N>, total: &'a Mutex<Vec<u64>>) -> Self {
        let board = space.codec.puzzle().board();
        Self {
            space: space.clone(),
            own: vec![0; (board.width() * board.height()) as usize],
            total,
        }
    }
}

impl<const N: usize> Clone for DeathCounter<'_, N> {
    fn clone(&self) -> Self {
        Self::new(&self.space, self.total)
    }
}

impl<const N: usize> Drop for DeathCounter<'_, N> {
    fn drop(&mut self) {
        let mut total = self.total.lock().unwrap_or_else(PoisonError::into_inner);
        total.resize(self.own.len(), 0);
        total.iter_mut().zip(&self.own).for_each(|(total, own)| *total += own);
    }
}

impl<const N: usize> Space for DeathCounter<'_, N> {
    type Key = [u64; N];

    fn start(&self) -> Self::Key {
        self.space.start()
    }

    fn branching(&self) -> usize {
        self.space.branching()
    }

    fn expand(&mut self, key: Self::Key, mut visit: impl FnMut(Choice, Self::Key)) -> u64 {
        let width = self.space.codec.puzzle().board().width();
        let count = |cell: Cell| self.own[(cell.y * width + cell.x) as usize] += 1;
        let (wins, children) = self.space.children_and_fatal_steps(key, count);
        children.iter().for_each(|&(choice, child)| visit(choice, child));
        wins
    }

    fn may_lead_to(&self, from: Self::Key, to: Self::Key) -> bool {
        self.space.may_lead_to(from, to)
    }
}

/// `deaths` is by cell, row by row.
pub(super) fn heat<const N: usize>(
    codec: &Codec<N>,
    keys: &[[u64; N]],
    to_win: &[u32],
    deaths: &[u64],
    meter: &Meter,
) -> Result<Vec<Heat>, Limit> {
    let board = codec.puzzle().board();
    let index = |cell: Cell| (cell.y * board.width() + cell.x) as usize;
    let tally = |first: usize| {
        meter.may_go_on()?;
        let mut cells = zero_counts(board);
        for (step, (&key, &moves)) in
            keys[first..].iter().zip(&to_win[first..]).take(CHUNK).enumerate()
        {
            meter.may_take_step(step, EXPANSIONS_PER_CHECK)?;
            codec.snake_cells(key).for_each(|cell| cells[index(cell)].covered += 1);
            for head in codec.heads(key) {
                cells[index(head)].heads += 1;
                cells[index(head)].dead_ends += u64::from(moves == NEVER);
            }
        }
        Ok(cells)
    };
    sum_over_chunks(board, keys.len(), deaths, &tally)
}

/// `tally` counts the chunk that starts at a position. It is `dyn` so that this is compiled once.
fn sum_over_chunks(
    board: &Board,
    positions: usize,
    deaths: &[u64],
    tally: &(dyn Fn(usize) -> Result<Vec<Heat>, Limit> + Sync),
) -> Result<Vec<Heat>, Limit> {
    let chunks = (0..positions).into_par_iter().step_by(CHUNK).map(tally);
    let mut cells = chunks.try_reduce(|| zero_counts(board), |a, b| Ok(sum(a, &b)))?;
    cells.iter_mut().zip(deaths).for_each(|(heat, &deaths)| heat.deaths = deaths);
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
    }
    totals
}
