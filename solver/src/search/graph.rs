//! Every position and every move between them.

use super::index::PositionIndex;
use super::{Space, parallel};
use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter, QUICK_STEPS_PER_CHECK};

/// Positions expanded by one thread at a time, and by all between two looks at the budget.
const CHUNK: usize = 512;
const BATCH: usize = 16 * CHUNK;

/// The moves to a win from a position that has none.
pub(crate) const NEVER: u32 = u32::MAX;

/// Positions are numbered breadth first, the start as 0.
#[derive(Default)]
pub(crate) struct Graph {
    /// Where each position's moves lead, position after position.
    targets: Vec<u32>,
    /// For each position, how many moves lead on, and how many win.
    moves: Vec<(u8, u8)>,
    /// One more than the number of each layer's last position.
    layer_ends: Vec<usize>,
}

impl Graph {
    /// Explores a space, and returns each position's key. If the budget runs out, `self` keeps the
    /// part nearest the start.
    pub fn explore<S: Space>(
        &mut self,
        space: &S,
        meter: &mut Meter,
    ) -> Result<Vec<S::Key>, Limit> {
        let child_bytes = size_of::<S::Key>() * space.branching();
        let batch_size =
            (meter.bytes_left() / 8 / child_bytes as u64).clamp(1, BATCH as u64) as usize;
        meter.take(batch_size * child_bytes)?;
        let mut index = PositionIndex::new();
        index.reserve(1, meter)?;
        index.number(space.start());
        while self.moves.len() < index.keys().len() {
            let layer_end = index.keys().len();
            self.layer_ends.push(layer_end);
            while self.moves.len() < layer_end {
                let batch =
                    &index.keys()[self.moves.len()..layer_end.min(self.moves.len() + batch_size)];
                let work = |chunk| expand(space, chunk, meter);
                for (moves, children) in parallel::try_map(batch.chunks(CHUNK), work)? {
                    index.reserve(children.len(), meter)?;
                    meter.reserve(&mut self.targets, children.len())?;
                    meter.reserve(&mut self.moves, moves.len())?;
                    self.targets.extend(children.into_iter().map(|child| index.number(child).0));
                    self.moves.extend(moves);
                    meter.tick(index.keys().len())?;
                }
            }
            meter.depth += usize::from(self.shortest().is_none());
        }
        Ok(index.into_keys(meter))
    }

    pub fn positions(&self) -> usize {
        self.moves.len()
    }

    /// The length of a shortest solution.
    pub fn shortest(&self) -> Option<usize> {
        let first = self.moves.iter().position(|&(_, wins)| wins > 0)?;
        Some(self.layer_ends.partition_point(|&end| end <= first) + 1)
    }

    /// Each position with the positions that its moves lead to.
    fn edges(&self) -> impl Iterator<Item = (usize, &[u32])> {
        let mut rest = self.targets.as_slice();
        self.moves.iter().enumerate().map(move |(position, &(onward, _))| {
            (position, rest.split_off(..usize::from(onward)).unwrap_or_default())
        })
    }

    /// How many different lists of moves are shortest solutions, up to `u128::MAX`.
    pub fn count_shortest(&self, meter: &Meter) -> Result<u128, Limit> {
        let Some(length) = self.shortest() else { return Ok(0) };
        let end = self.layer_ends[length - 1];
        let mut ways = meter.filled(0_u128, end)?;
        ways[0] = 1;
        let (mut layer, mut total) = (0, 0_u128);
        for (position, targets) in self.edges().take(end) {
            meter.may_take_step(position, QUICK_STEPS_PER_CHECK)?;
            layer += usize::from(position == self.layer_ends[layer]);
            let here = ways[position];
            total = total.saturating_add(here.saturating_mul(self.moves[position].1.into()));
            let deeper = self.layer_ends[layer]..end;
            for target in
                targets.iter().map(|&target| target as usize).filter(|t| deeper.contains(t))
            {
                ways[target] = ways[target].saturating_add(here);
            }
        }
        meter.give_back(size_of_val(ways.as_slice()));
        Ok(total)
    }

    /// Where the moves lead. Those of position `n` are from `starts[n]` to `starts[n + 1]`.
    pub fn targets(&self) -> &[u32] {
        &self.targets
    }

    pub fn starts(&self, meter: &Meter) -> Result<Vec<usize>, Limit> {
        let mut starts = meter.filled(0, self.positions() + 1)?;
        for (position, targets) in self.edges() {
            starts[position + 1] = starts[position] + targets.len();
        }
        Ok(starts)
    }

    /// The fewest moves from each position to a win, found by following moves backward.
    pub fn moves_to_win(&self, meter: &Meter) -> Result<Vec<u32>, Limit> {
        // The moves into position `n` come from `sources[starts[n]..starts[n + 1]]`.
        let mut starts = meter.filled(0_usize, self.positions() + 1)?;
        for (step, &target) in self.targets.iter().enumerate() {
            meter.may_take_step(step, QUICK_STEPS_PER_CHECK)?;
            starts[target as usize] += 1;
        }
        for position in 1..starts.len() {
            starts[position] += starts[position - 1];
        }
        let mut sources = meter.filled(0_u32, self.targets.len())?;
        for (position, targets) in self.edges() {
            meter.may_take_step(position, QUICK_STEPS_PER_CHECK)?;
            for &target in targets {
                starts[target as usize] -= 1;
                sources[starts[target as usize]] = position as u32;
            }
        }

        let mut to_win = meter.filled(NEVER, self.positions())?;
        let mut queue: Vec<u32> = Vec::new();
        meter.reserve(&mut queue, self.positions())?;
        queue.extend((0..).zip(&self.moves).filter(|(_, (_, wins))| *wins > 0).map(|(at, _)| at));
        queue.iter().for_each(|&position| to_win[position as usize] = 1);
        let mut done = 0;
        while let Some(position) = queue.get(done).map(|&position| position as usize) {
            meter.may_take_step(done, QUICK_STEPS_PER_CHECK)?;
            done += 1;
            for &source in &sources[starts[position]..starts[position + 1]] {
                if to_win[source as usize] == NEVER {
                    to_win[source as usize] = to_win[position] + 1;
                    queue.push(source);
                }
            }
        }
        meter.give_back(
            size_of_val(&starts[..]) + (sources.len() + self.positions()) * size_of::<u32>(),
        );
        Ok(to_win)
    }
}

/// Each position's count of moves that lead on and that win, and the children of them all.
type Expansion<K> = (Vec<(u8, u8)>, Vec<K>);

fn expand<S: Space>(
    space: &S,
    positions: &[S::Key],
    meter: &Meter,
) -> Result<Expansion<S::Key>, Limit> {
    let (mut space, mut moves) = (space.clone(), Vec::with_capacity(positions.len()));
    let mut children = Vec::with_capacity(positions.len() * space.branching());
    for (step, &key) in positions.iter().enumerate() {
        meter.may_take_step(step, EXPANSIONS_PER_CHECK)?;
        let before = children.len();
        let wins = space.expand(key, |_, child| children.push(child));
        moves.push(((children.len() - before) as u8, wins.count_ones() as u8));
    }
    Ok((moves, children))
}
