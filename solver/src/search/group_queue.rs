//! A queue that shares a search's work among groups of nodes.
//!
//! One ranking alone spends all its work on the first large plateau. Here a group is put off by the logarithm of
//! the work that it has had, so a new kind of position gets its turn even if it ranks badly.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Rank, quick_log2};

const RANKS_PER_UNIT: f32 = 4.0;
/// A new group counts as having had this much work.
const FIRST_WORK: usize = 1000;

/// Nodes are pushed in the order of their numbers, from 0. Of equal ranks, the oldest comes first.
pub(crate) struct GroupQueue {
    /// What it costs a group, in units of rank, that its work has doubled.
    cost_of_work: f32,
    numbers: FxHashMap<u64, u32>,
    /// The entry of that map that was last used. The next node is mostly of the same group.
    last: Option<(u64, u32)>,
    groups: Vec<Group>,
    /// Groups by their rank. An entry is out of date unless that is the group's `listed` rank.
    order: BinaryHeap<Reverse<(Rank, u32)>>,
    /// For each node, the one after it in its bucket.
    next: Vec<u32>,
    buckets: usize,
    /// Of all its groups.
    pub work: usize,
}

struct Group {
    /// The lowest rank is last. Heaps of nodes took a third of a search's time, in misses of the cache.
    buckets: Vec<Bucket>,
    work: usize,
    listed: Rank,
}

/// The nodes of one rank, as a linked list.
struct Bucket {
    rank: Rank,
    first: u32,
    last: u32,
}

impl GroupQueue {
    pub fn new(cost_of_work: f32) -> Self {
        let (numbers, last, groups, order, next) = Default::default();
        Self { cost_of_work, numbers, last, groups, order, next, buckets: 0, work: 0 }
    }

    /// About what it holds, with lists that may be half empty or being copied.
    pub fn bytes(&self) -> usize {
        6 * self.next.capacity()
            + 12 * self.order.capacity()
            + 24 * self.buckets
            + 200 * self.groups.len()
    }

    pub fn push(&mut self, group: u64, rank: f32) {
        let number = self.last.filter(|it| it.0 == group).map(|it| it.1).unwrap_or_else(|| {
            *self.numbers.entry(group).or_insert_with(|| {
                self.groups.push(Group {
                    buckets: Vec::new(),
                    work: FIRST_WORK,
                    listed: Rank::MAX,
                });
                self.groups.len() as u32 - 1
            })
        });
        self.last = Some((group, number));
        let (node, rank) = (self.next.len() as u32, (rank * RANKS_PER_UNIT) as Rank);
        self.next.push(node);
        let buckets = &mut self.groups[number as usize].buckets;
        let place = buckets.partition_point(|it| it.rank > rank);
        match buckets.get_mut(place).filter(|it| it.rank == rank) {
            Some(bucket) => self.next[std::mem::replace(&mut bucket.last, node) as usize] = node,
            None => {
                buckets.insert(place, Bucket { rank, first: node, last: node });
                self.buckets += 1;
                self.list(number);
            }
        }
    }

    /// The best node that `is_waiting`, and its group, which must then be given its work.
    pub fn pop(&mut self, is_waiting: impl Fn(u32) -> bool) -> Option<(u32, u32)> {
        loop {
            let Reverse((rank, number)) = self.order.pop()?;
            let group = &mut self.groups[number as usize];
            if rank != group.listed {
                continue;
            }
            group.listed = Rank::MAX;
            let count = group.buckets.len();
            while group.buckets.len() == count
                && let Some(bucket) = group.buckets.last_mut()
            {
                let node = bucket.first;
                bucket.first = self.next[node as usize];
                self.buckets -= group.buckets.pop_if(|it| it.last == node).iter().len();
                if is_waiting(node) {
                    return Some((node, number));
                }
            }
            self.list(number);
        }
    }

    pub fn add_work(&mut self, group: u32, work: usize) {
        self.work += work;
        let worked = &mut self.groups[group as usize];
        (worked.work, worked.listed) = (worked.work + work, Rank::MAX);
        self.list(group);
    }

    /// Enters a group in `order`, unless it is there with as good a rank.
    fn list(&mut self, number: u32) {
        let group = &mut self.groups[number as usize];
        let Some(best) = group.buckets.last() else { return };
        let cost = self.cost_of_work * quick_log2(group.work as f32);
        let rank = best.rank + (cost * RANKS_PER_UNIT) as Rank;
        if rank < group.listed {
            group.listed = rank;
            self.order.push(Reverse((rank, number)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_gives_its_best_and_oldest_first_and_makes_way_once_it_has_had_work() {
        let mut queue = GroupQueue::new(1.0);
        for (group, rank) in [(7, 2.0), (7, 1.0), (9, 4.0), (7, 1.0), (7, 1.0), (7, 2.0)] {
            queue.push(group, rank);
        }
        let mut order = Vec::new();
        while let Some((node, group)) = queue.pop(|node| node != 3) {
            queue.add_work(group, if node == 4 { 15 * FIRST_WORK } else { 0 });
            order.push(node);
        }
        assert_eq!(order, [1, 4, 2, 0, 5]);
    }
}
