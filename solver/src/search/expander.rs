//! Makes the children of a chunk's positions. Each thread has one, so that it stays in the cache.

use bytemuck::Zeroable;

use super::chunk::{Children, Chunk};
use super::frontier::Tagged;
use super::tree::Link;
use super::{Choice, Heuristic, Key, Rank, Space};
use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter};

/// Slots for recent children: about as many as a chunk has.
const RECENT: usize = 4096;

pub(super) struct Expander<K: Key> {
    /// By their *rise*: how far their rank is above the lowest that it could be.
    children: Vec<Children<K>>,
    /// The latest child with each hash, and its rise. Two snakes' moves often lead to one position
    /// in either order, and a repeat that is caught here never has to be stored or looked up.
    recent: Vec<Tagged<K, u16>>,
}

impl<K: Key> Expander<K> {
    pub fn new() -> Self {
        Self { children: Vec::new(), recent: Vec::new() }
    }

    /// Lists the children of a chunk's positions, which all have this `rank`. If one of the positions
    /// has a winning move, notes the first such and that move instead.
    pub fn expand<G: Heuristic<K>>(
        &mut self,
        space: &mut impl Space<Key = K>,
        chunk: &mut Chunk<K>,
        rank: Rank,
        heuristic: &G,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let Chunk { positions, children_by_rank, win, .. } = chunk;
        let positions = positions.as_slice();
        *win = None;
        self.children.iter_mut().for_each(Vec::clear);
        self.recent.clear();
        let slots = (positions.len() * 4).next_power_of_two().min(RECENT);
        self.recent.resize(slots, Tagged { key: Zeroable::zeroed(), tag: 0 });
        let recent = &mut self.recent[..slots];
        let slot = |key: K| (key.mix() >> 32) as usize & (slots - 1);
        positions.iter().for_each(|&key| recent[slot(key)] = Tagged { key, tag: 0 });

        for (parent, &key) in positions.iter().enumerate() {
            meter.may_take_step(parent, EXPANSIONS_PER_CHECK)?;
            let before = heuristic.estimate(key).unwrap_or(0);
            let wins = space.expand(
                key,
                #[inline(always)]
                |choice, key| {
                    let Some(after) = heuristic.estimate_inline(key) else { return };
                    let rise = (1 + after - before) as usize;
                    if rise >= self.children.len() {
                        self.children.resize_with(rise + 1, Vec::new);
                    }
                    let child = Tagged { key, tag: rise as u16 };
                    let Tagged { key: earlier, tag } =
                        std::mem::replace(&mut recent[slot(key)], child);
                    let is_repeat = (earlier == key) & (usize::from(tag) <= rise);
                    // Repeats cannot be predicted, so this does not branch on them.
                    let list = &mut self.children[rise];
                    list.push(Tagged { key, tag: Link::new(parent, choice) });
                    list.truncate(list.len() - usize::from(is_repeat));
                },
            );
            if wins != 0 {
                *win = Some((parent, wins.trailing_zeros() as Choice));
                return Ok(());
            }
        }
        let lists = (rank..).zip(&self.children).filter(|(_, list)| !list.is_empty());
        children_by_rank.extend(lists.map(|(rank, list)| (rank, list.clone())));
        Ok(())
    }
}
