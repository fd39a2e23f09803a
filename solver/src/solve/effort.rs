//! How many positions a naive player tries before winning.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use gullet_engine::puzzle::Cell;
use serde::{Deserialize, Serialize};

use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter};
use crate::search::{PositionIndex, Space};
use crate::space::{Bits, Codec, PuzzleSpace};

/// An estimate of how much a level misleads. Only playtests measure how hard it is.
///
/// It follows a player who can undo freely, and always goes on from the untried position with the least
/// fruit left, then the fewest snakes, then the heads nearest their goal, and then the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Effort {
    tried: u64,
}

impl Effort {
    /// The binary logarithm of the positions that were tried.
    pub fn value(self) -> f64 {
        (self.tried as f64).log2()
    }
}

/// To one decimal.
impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

pub(super) fn search<const N: usize>(
    space: &mut PuzzleSpace<N>,
    meter: &Meter,
) -> Result<Option<Effort>, Limit> {
    let exits: Vec<Cell> = space.codec.puzzle().board().exits().collect();
    let (mut index, mut children) = (PositionIndex::new(), Vec::new());
    index.reserve(1, meter)?;
    let mut untried = BinaryHeap::from([(Reverse(0), index.number(space.start()).0)]);
    let mut tried = 0;
    while let Some((_, number)) = untried.pop() {
        meter.may_take_step(tried, EXPANSIONS_PER_CHECK)?;
        tried += 1;
        if space.expand(index.keys()[number as usize], |_, child| children.push(child)) != 0 {
            return Ok(Some(Effort { tried: tried as u64 }));
        }
        if index.keys().len() > meter.max_states() {
            return Err(Limit::States);
        }
        index.reserve(children.len(), meter)?;
        for child in children.drain(..) {
            if let (number, true) = index.number(child) {
                // The heap's list may be half empty.
                meter.take(2 * size_of::<(u32, u32)>())?;
                untried.push((Reverse(rank(&space.codec, &exits, child)), number));
            }
        }
    }
    Ok(None)
}

/// Fruit, snakes and distance, in that order of weight.
fn rank<const N: usize>(codec: &Codec<N>, exits: &[Cell], key: [u64; N]) -> u32 {
    let steps = |a: Cell, b: Cell| u32::from(a.x.abs_diff(b.x) + a.y.abs_diff(b.y));
    let (fruit, cells) = (codec.fruit(key), codec.puzzle().board().fruit());
    let (mut snakes, mut to_fruit, mut to_exits) = (0, u32::MAX, 0);
    for head in codec.heads(key) {
        snakes += 1;
        match fruit.each_bit().map(|index| steps(head, cells[index])).min() {
            Some(nearest) => to_fruit = to_fruit.min(nearest),
            None => to_exits += exits.iter().map(|&exit| steps(head, exit)).min().unwrap_or(0),
        }
    }
    fruit.count() << 20 | snakes << 16 | if fruit == [0; N] { to_exits } else { to_fruit }
}
