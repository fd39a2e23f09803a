//! Depth-first search of a maze of fruit, for one snake.
//!
//! Floods find the ways to a first fruit. From each of those, a search goes on move by move, wherever the
//! [`MazeGraph`] still sees a path. Those searches take turns, since one that has begun badly can take very long to fail.

use gullet_engine::puzzle::{Board, Cell};
use rustc_hash::FxHashSet;

use super::Guides;
use super::bits::Bits;
use super::floods::NodeGraph;
use super::layout::Layout;
use super::maze_graph::MazeGraph;
use super::terrain::Terrain;
use crate::budget::{Limit, Meter};
use crate::search::{Attempt, Choice, Key, Progress};

/// In each round, each search tries this many positions, and the floods make this many moves.
const STEPS_IN_A_ROUND: usize = 400;
const MOVES_IN_A_ROUND: usize = 20_000;

pub(crate) struct MazeSearch<'a> {
    graph: Box<dyn NodeGraph + 'a>,
    guides: &'a Guides,
    maze: MazeGraph<'a>,
    all_fruit: u32,
    /// The nodes that have eaten nothing, and are yet to be flooded.
    approaches: std::collections::VecDeque<u32>,
    /// For each search, the nodes that it has yet to try. The next is last.
    stacks: std::collections::VecDeque<Vec<u32>>,
    turns_left_in_the_round: usize,
    /// A hash of the fruit and the head of each position that has been tried.
    tried: FxHashSet<u64>,
    /// In moves. To reason takes longer the larger the board is, and a move takes longer the larger the bodies are.
    work_of_a_position: usize,
    layout: Layout,
    covered: Vec<Cell>,
}

impl<'a> MazeSearch<'a> {
    pub(super) fn new(
        graph: Box<dyn NodeGraph + 'a>,
        guides: &'a Guides,
        board: &Board,
        terrain: &'a Terrain,
    ) -> Self {
        let mut layout = Layout::default();
        graph.read(0, &mut layout);
        let mut covered = Vec::new();
        graph.covered_cells(0, &mut covered);
        Self {
            graph,
            guides,
            maze: MazeGraph::new(board, terrain),
            all_fruit: layout.fruit.count(),
            approaches: [0].into(),
            stacks: [vec![0]].into(),
            turns_left_in_the_round: 0,
            tried: FxHashSet::default(),
            work_of_a_position: terrain.room().count() / (covered.len() + 4) + 1,
            layout,
            covered,
        }
    }

    fn find_first_fruit(&mut self, meter: &Meter) -> Result<Option<Vec<Choice>>, Limit> {
        let end = self.graph.moves() + MOVES_IN_A_ROUND;
        while self.graph.moves() < end
            && let Some(node) = self.approaches.pop_front()
        {
            let first = self.graph.nodes();
            if let Some(choices) = self.graph.flood(node, meter)? {
                return Ok(Some(choices));
            }
            meter.take((self.graph.nodes() - first) as usize * 2 * size_of::<Vec<u32>>())?;
            for new in first..self.graph.nodes() {
                self.graph.read(new, &mut self.layout);
                match self.layout.fruit.count() < self.all_fruit {
                    true => self.stacks.push_back(vec![new]),
                    false => self.approaches.push_back(new),
                }
            }
        }
        Ok(None)
    }

    /// Puts the node's children on the stack, unless it has been tried or the graph rules it out.
    fn try_node(
        &mut self,
        node: u32,
        stack: &mut Vec<u32>,
        meter: &Meter,
    ) -> Result<Option<Vec<Choice>>, Limit> {
        self.graph.read(node, &mut self.layout);
        let (head, fruit) = (self.layout.bodies[0].cell, self.layout.fruit);
        if !self.tried.insert([fruit.mix(), self.layout.bodies[0].hash].mix()) {
            return Ok(None);
        }
        // The set may be half empty, and is copied as it grows.
        meter.take(4 * size_of::<u64>())?;
        self.graph.covered_cells(node, &mut self.covered);
        let has_fruit = fruit != [0; 4];
        if has_fruit && !self.maze.has_a_path(head, &self.covered, fruit.each_bit()) {
            return Ok(None);
        }
        let first = self.graph.nodes();
        if let Some(choices) = self.graph.step(node, meter)? {
            return Ok(Some(choices));
        }
        let mut children = Vec::new();
        for child in first..self.graph.nodes() {
            self.graph.read(child, &mut self.layout);
            let (snake, routes) = (&self.layout.bodies[0], &self.guides.routes);
            let nearest = fruit.each_bit().map(|index| routes.to_fruit(index, snake.rank)).min();
            let rank = match nearest {
                Some(route) => self.maze.ways_on(snake.cell).map(|ways| (ways, route)),
                None => Some((0, routes.to_exit(snake.rank))),
            };
            children.extend(rank.map(|rank| (rank, child)));
        }
        children.sort_unstable();
        stack.extend(children.into_iter().rev().map(|it| it.1));
        Ok(None)
    }
}

impl Attempt for MazeSearch<'_> {
    fn work(&self) -> usize {
        self.graph.moves() + self.work_of_a_position * self.tried.len()
    }

    fn positions(&self) -> usize {
        self.graph.positions()
    }

    fn advance(&mut self, work: usize, meter: &Meter) -> Result<Progress, Limit> {
        let end = self.work() + work;
        while self.work() < end {
            meter.allows_positions(self.positions())?;
            meter.may_go_on()?;
            if self.turns_left_in_the_round == 0 {
                if let Some(choices) = self.find_first_fruit(meter)? {
                    return Ok(Progress::Solved(choices));
                } else if self.stacks.is_empty() && self.approaches.is_empty() {
                    return Ok(Progress::RanOut);
                }
                self.turns_left_in_the_round = self.stacks.len();
            }
            let Some(mut stack) = self.stacks.pop_front() else { continue };
            self.turns_left_in_the_round -= 1;
            for _ in 0..STEPS_IN_A_ROUND {
                let Some(node) = stack.pop() else { break };
                if let Some(choices) = self.try_node(node, &mut stack, meter)? {
                    return Ok(Progress::Solved(choices));
                }
            }
            self.stacks.extend(Some(stack).filter(|it| !it.is_empty()));
        }
        Ok(Progress::GoesOn)
    }
}
