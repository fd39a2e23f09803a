//! Best-first search of a graph of floods. Several queues share the nodes, and get equal work.
//!
//! It takes many poses to be the same, so to run out of nodes proves nothing.

use super::Guides;
use super::features::Grouping;
use super::floods::NodeGraph;
use super::layout::Layout;
use super::novelty::Novelty;
use super::rankings::{self, FloodRankings};
use super::target::Target;
use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter};
use crate::search::group_queue::GroupQueue;
use crate::search::{Attempt, Progress};

/// To rank and queue a node takes about as long as this many moves.
const WORK_OF_A_NODE: usize = 10;

pub(crate) struct FloodSearch<'a> {
    graph: Box<dyn NodeGraph + 'a>,
    novelty: Novelty<'a>,
    queues: Vec<(Grouping, GroupQueue)>,
    is_expanded: Vec<bool>,
    layout: Layout,
    expansions: usize,
    /// What the budget has been charged for the queues.
    charged: usize,
}

impl<'a> FloodSearch<'a> {
    /// With a seed above 0, the rankings' weights are scaled by chance.
    pub fn new(
        graph: Box<dyn NodeGraph + 'a>,
        guides: &'a Guides,
        target: Option<Target>,
        (rankings, seed): (FloodRankings, usize),
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let (groupings, weights) = rankings::for_floods(rankings, seed, target.is_some());
        let queue = |(grouping, cost_of_work)| {
            let mut queue = GroupQueue::new(cost_of_work);
            queue.push(0, 0.0);
            (grouping, queue)
        };
        Ok(Self {
            graph,
            novelty: Novelty::new(guides, target, weights, meter)?,
            queues: groupings.into_iter().map(queue).collect(),
            is_expanded: vec![false],
            layout: Layout::default(),
            expansions: 0,
            charged: 0,
        })
    }

    fn queue_new_nodes(&mut self, meter: &Meter) -> Result<(), Limit> {
        let new = self.is_expanded.len() as u32..self.graph.nodes();
        meter.reserve(&mut self.is_expanded, new.len())?;
        for node in new {
            self.is_expanded.push(false);
            self.graph.read(node, &mut self.layout);
            let ranks = self.novelty.ranks(&self.layout);
            for ((grouping, queue), rank) in self.queues.iter_mut().zip(ranks) {
                queue.push(self.novelty.group(*grouping, &self.layout), rank);
            }
        }
        let bytes = self.queues.iter().map(|it| it.1.bytes()).sum::<usize>().max(self.charged);
        meter.take(bytes - std::mem::replace(&mut self.charged, bytes))
    }
}

impl Attempt for FloodSearch<'_> {
    fn work(&self) -> usize {
        self.graph.moves() + WORK_OF_A_NODE * self.graph.nodes() as usize
    }

    fn positions(&self) -> usize {
        self.graph.positions()
    }

    fn take_discoveries(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.novelty.discoveries)
    }

    fn advance(&mut self, work: usize, meter: &Meter) -> Result<Progress, Limit> {
        let end = self.work() + work;
        while self.work() < end {
            meter.allows_positions(self.positions())?;
            meter.may_take_step(self.expansions, EXPANSIONS_PER_CHECK / 8)?;
            self.expansions += 1;
            let (before, queues) = (self.work(), self.queues.iter().enumerate());
            let turn = queues.min_by_key(|(_, it)| it.1.work).map_or(0, |it| it.0);
            let is_waiting = |node| !self.is_expanded[node as usize];
            let Some((node, group)) = self.queues[turn].1.pop(is_waiting) else {
                return Ok(Progress::RanOut);
            };
            self.is_expanded[node as usize] = true;
            if let Some(choices) = self.graph.flood(node, meter)? {
                return Ok(Progress::Solved(choices));
            }
            self.queue_new_nodes(meter)?;
            let spent = self.work() - before + 1;
            self.queues[turn].1.add_work(group, spent);
        }
        Ok(Progress::GoesOn)
    }
}
