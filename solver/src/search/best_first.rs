//! Best-first search for any solution, on one thread and in slices.
//!
//! A position is ranked as it is found, so that each sibling already counts against the next. There
//! are several queues, each with its own ranking, which take turns. What one finds the others can go on
//! from. No position is dropped but those that cannot be won, so an empty queue is a proof.

use std::collections::VecDeque;

use super::index::PositionIndex;
use super::{Attempt, Found, Progress, Rank, Space};
use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter};

pub(crate) const QUEUES: usize = 4;
/// To find, rank and queue a position takes about as long as this many moves.
const WORK_OF_A_POSITION: usize = 12;
const HIGHEST_RANK: Rank = 4095;

/// `None` while the search goes on. A solution is given as the position before each move.
pub(crate) type Explored<K> = Result<Option<Found<(), Vec<K>>>, Limit>;

/// Ranks positions for a best-first search. It may learn from each.
pub(crate) trait Ranking<K> {
    /// The rank in each queue of a position that is new, or `None` if it cannot be won.
    fn ranks(&mut self, parent: K, key: K) -> Option<[Rank; QUEUES]>;

    /// As [`Attempt::take_discoveries`].
    fn take_discoveries(&mut self) -> Vec<u64> {
        Vec::new()
    }
}

pub(crate) struct BestFirst<S: Space, R> {
    space: S,
    ranking: R,
    index: PositionIndex<S::Key>,
    /// By each position's number.
    parents: Vec<u32>,
    is_expanded: Vec<bool>,
    queues: [Queue; QUEUES],
    turn: usize,
    children: Vec<S::Key>,
}

/// Positions' numbers, by rank.
#[derive(Default)]
struct Queue {
    ranks: Vec<VecDeque<u32>>,
    lowest: usize,
}

impl Queue {
    fn push(&mut self, rank: Rank, number: u32) {
        let rank = rank.min(HIGHEST_RANK) as usize;
        self.ranks.resize_with(self.ranks.len().max(rank + 1), VecDeque::new);
        self.ranks[rank].push_back(number);
        self.lowest = self.lowest.min(rank);
    }

    fn pop(&mut self) -> Option<u32> {
        loop {
            if let Some(number) = self.ranks.get_mut(self.lowest)?.pop_front() {
                return Some(number);
            }
            self.lowest += 1;
        }
    }
}

impl<S: Space, R: Ranking<S::Key>> BestFirst<S, R> {
    pub fn new(space: &S, ranking: R, meter: &Meter) -> Result<Self, Limit> {
        Self::from_key(space, space.start(), ranking, meter)
    }

    /// The same from another position than the space's start.
    pub fn from_key(space: &S, start: S::Key, ranking: R, meter: &Meter) -> Result<Self, Limit> {
        let mut search = Self {
            space: space.clone(),
            ranking,
            index: PositionIndex::new(),
            parents: vec![0],
            is_expanded: vec![false],
            queues: Default::default(),
            turn: 0,
            children: Vec::new(),
        };
        search.index.reserve(1, meter)?;
        search.index.number(start);
        search.queues.iter_mut().for_each(|queue| queue.push(0, 0));
        Ok(search)
    }

    pub fn positions(&self) -> usize {
        self.parents.len()
    }

    pub fn ranking(&self) -> &R {
        &self.ranking
    }

    /// The positions from the start to one that has been found.
    pub fn line_to(&self, key: S::Key) -> Option<Vec<S::Key>> {
        Some(self.index.line_to(self.index.find(key)?, &self.parents))
    }

    /// Goes on until it has found this many positions in all.
    pub fn search_until(&mut self, positions: usize, meter: &Meter) -> Explored<S::Key> {
        while self.positions() < positions {
            meter.may_take_step(self.turn, EXPANSIONS_PER_CHECK)?;
            self.turn += 1;
            let queue = &mut self.queues[self.turn % QUEUES];
            let mut waiting = std::iter::from_fn(|| queue.pop());
            let Some(number) = waiting.find(|&number| !self.is_expanded[number as usize]) else {
                return Ok(Some(Found::Nothing(())));
            };
            if self.expand(number, meter)? {
                return Ok(Some(Found::Solution(self.index.line_to(number, &self.parents))));
            }
        }
        Ok(None)
    }

    /// Says whether the position has a winning move.
    fn expand(&mut self, parent: u32, meter: &Meter) -> Result<bool, Limit> {
        self.is_expanded[parent as usize] = true;
        let key = self.index.keys()[parent as usize];
        self.children.clear();
        let wins = self.space.expand(key, |_, child| self.children.push(child));
        let (count, known) = (self.children.len(), self.positions());
        self.index.reserve(count, meter)?;
        meter.reserve(&mut self.parents, count)?;
        meter.reserve(&mut self.is_expanded, count)?;
        for &child in &self.children {
            if let (number, true) = self.index.number(child) {
                self.parents.push(parent);
                self.is_expanded.push(false);
                let ranks = self.ranking.ranks(key, child).into_iter().flatten();
                self.queues
                    .iter_mut()
                    .zip(ranks)
                    .for_each(|(queue, rank)| queue.push(rank, number));
            }
        }
        // A queue's lists may be half empty.
        meter.take((self.positions() - known) * QUEUES * 2 * size_of::<u32>())?;
        Ok(wins != 0)
    }
}

impl<S: Space, R: Ranking<S::Key> + Send> Attempt for BestFirst<S, R> {
    fn work(&self) -> usize {
        WORK_OF_A_POSITION * self.positions()
    }

    fn positions(&self) -> usize {
        self.parents.len()
    }

    fn take_discoveries(&mut self) -> Vec<u64> {
        self.ranking.take_discoveries()
    }

    fn advance(&mut self, work: usize, meter: &Meter) -> Result<Progress, Limit> {
        meter.allows_positions(self.positions())?;
        let end = self.positions() + work / WORK_OF_A_POSITION;
        Ok(match self.search_until(end.min(meter.max_states().saturating_add(1)), meter)? {
            Some(Found::Solution(line)) => Progress::Solved(self.space.choices(&line)),
            Some(Found::Nothing(())) => Progress::Unsolvable,
            None => Progress::GoesOn,
        })
    }
}
