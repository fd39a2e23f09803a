//! Reasons about a maze of fruit as a graph, in which the rest of a solution is one path that never meets itself.
//!
//! A snake that eats at nearly every move leaves its body behind it like a wall. So the path must lead from the
//! head through every fruit to an exit, over cells that are free now. The tail does move, so this may rule out a
//! position that can be won.

use gullet_engine::puzzle::{Board, Cell};

use super::terrain::{EXIT, Spot, Terrain};
use crate::search::each_bit;

/// A cell's edges are a bit for each direction, and one more for the way out through an exit.
const WAY_OUT: usize = 4;
/// The way out leads here. It is a spot of the border.
const OUTSIDE: usize = 0;

pub(super) struct MazeGraph<'a> {
    terrain: &'a Terrain,
    /// The edges with no body on the board. This list and the next ones are by spot.
    bare: Vec<u8>,
    edges: Vec<u8>,
    /// The edges that the path must take.
    forced: Vec<u8>,
    is_fruit: Vec<bool>,
    /// In which order a depth-first search came to a spot, from 1, and the lowest such number that leads back from it.
    order: Vec<u32>,
    lowest: Vec<u32>,
    exits: Vec<usize>,
    head: usize,
    waiting: Vec<usize>,
}

impl<'a> MazeGraph<'a> {
    pub fn new(board: &Board, terrain: &'a Terrain) -> Self {
        let count = terrain.spot_count();
        let mut bare = vec![0; count];
        for spot in terrain.room() {
            let ways = terrain.steps.map(|step| terrain.has_room(spot + step));
            let ways = ways.into_iter().chain([terrain.flags[spot] & EXIT != 0]);
            bare[spot as usize] = ways.enumerate().map(|(way, it)| u8::from(it) << way).sum();
        }
        Self {
            terrain,
            edges: bare.clone(),
            bare,
            forced: vec![0; count],
            is_fruit: vec![false; count],
            order: vec![0; count],
            lowest: vec![0; count],
            exits: board.exits().map(|cell| terrain.spot(cell) as usize).collect(),
            head: 0,
            waiting: Vec::new(),
        }
    }

    /// Whether such a path may exist. `covered` is the cells of all the bodies, and `fruit` that which is left.
    pub fn has_a_path(
        &mut self,
        head: Cell,
        covered: &[Cell],
        fruit: impl Iterator<Item = usize>,
    ) -> bool {
        self.head = self.terrain.spot(head) as usize;
        self.edges.copy_from_slice(&self.bare);
        self.forced.fill(0);
        self.is_fruit.fill(false);
        fruit.for_each(|index| self.is_fruit[self.terrain.fruit[index] as usize] = true);
        for &cell in covered.iter().filter(|&&cell| cell != head) {
            let spot = self.terrain.spot(cell) as usize;
            self.delete(spot, self.edges[spot]);
        }
        self.delete(self.head, self.edges[self.head] & 1 << WAY_OUT);
        self.waiting.clear();
        self.waiting.extend(self.terrain.room().map(|spot| spot as usize));
        while self.follow_forced_edges() && self.keep_what_is_on_the_way() {
            if self.waiting.is_empty() {
                return true;
            }
        }
        false
    }

    /// After `has_a_path`, how many ways lead on from a cell beside the head. `None` if the path cannot go there.
    pub fn ways_on(&self, cell: Cell) -> Option<u32> {
        let spot = self.terrain.spot(cell) as usize;
        let leads_there =
            each_bit(self.edges[self.head]).any(|way| self.beyond(self.head, way) == spot);
        leads_there.then(|| self.edges[spot].count_ones() - 1)
    }

    fn beyond(&self, spot: usize, way: usize) -> usize {
        self.terrain.steps.get(way).map_or(OUTSIDE, |step| (spot as Spot + step) as usize)
    }

    /// Opposite directions differ in their lowest bit.
    fn delete(&mut self, spot: usize, ways: u8) {
        self.edges[spot] &= !ways;
        for way in each_bit(ways).filter(|&way| way != WAY_OUT) {
            let other = self.beyond(spot, way);
            self.edges[other] &= !(1 << (way ^ 1));
            self.waiting.push(other);
        }
    }

    fn force(&mut self, spot: usize, ways: u8) {
        self.forced[spot] |= ways;
        for way in each_bit(ways).filter(|&way| way != WAY_OUT) {
            let other = self.beyond(spot, way);
            self.forced[other] |= 1 << (way ^ 1);
            self.waiting.push(other);
        }
    }

    fn is_needed(&self, spot: usize) -> bool {
        self.is_fruit[spot] || spot == self.head || self.forced[spot] != 0
    }

    /// A cell of the path has two of its edges, and the head one. False if some cell cannot.
    fn follow_forced_edges(&mut self) -> bool {
        while let Some(spot) = self.waiting.pop() {
            let (edges, forced) = (self.edges[spot], self.forced[spot]);
            let wanted = if spot == self.head { 1 } else { 2 };
            if !self.is_needed(spot) {
                self.delete(spot, if edges.count_ones() < wanted { edges } else { 0 });
            } else if edges.count_ones() < wanted
                || forced.count_ones() > wanted
                || forced & !edges != 0
            {
                return false;
            } else if edges.count_ones() == wanted {
                self.force(spot, edges & !forced);
            } else if forced.count_ones() == wanted {
                self.delete(spot, edges & !forced);
            }
        }
        true
    }

    /// With an edge from the outside back to the head, the path is a cycle. So it lies in the biconnected
    /// component of that edge, and all other cells are deleted. False if one of those is needed.
    fn keep_what_is_on_the_way(&mut self) -> bool {
        let visited = self.search_from_the_exits();
        let mut is_on_the_way = vec![false; self.edges.len()];
        is_on_the_way[OUTSIDE] = true;
        for (spot, parent) in visited {
            is_on_the_way[spot] = is_on_the_way[parent] && self.lowest[spot] < self.order[parent];
        }
        for spot in self.terrain.room().map(|it| it as usize).filter(|&it| !is_on_the_way[it]) {
            if spot != self.head && self.is_needed(spot) {
                return false;
            } else if spot != self.head {
                self.delete(spot, self.edges[spot]);
            }
        }
        true
    }

    /// Fills `order` and `lowest`, as if the search had come from the head to the outside. Gives each spot that it
    /// came to with its parent, in order.
    fn search_from_the_exits(&mut self) -> Vec<(usize, usize)> {
        self.order.fill(0);
        (self.order[self.head], self.order[OUTSIDE]) = (1, 2);
        let (mut visited, mut stack) = (Vec::new(), Vec::new());
        for index in 0..self.exits.len() {
            let exit = self.exits[index];
            let mut next =
                (self.edges[exit] >> WAY_OUT == 1 && self.order[exit] == 0).then_some(exit);
            while next.is_some() || !stack.is_empty() {
                if let Some(spot) = next.take() {
                    visited.push((spot, stack.last().map_or(OUTSIDE, |&(parent, _)| parent)));
                    self.order[spot] = visited.len() as u32 + 2;
                    self.lowest[spot] = self.order[spot];
                    stack.push((spot, self.edges[spot]));
                }
                let Some((spot, ways)) = stack.pop() else { break };
                if ways == 0 {
                    let parent = stack.last().map_or(OUTSIDE, |&(parent, _)| parent);
                    self.lowest[parent] = self.lowest[parent].min(self.lowest[spot]);
                    continue;
                }
                stack.push((spot, ways & (ways - 1)));
                let other = self.beyond(spot, ways.trailing_zeros() as usize);
                match self.order[other] {
                    0 => next = Some(other),
                    order => self.lowest[spot] = self.lowest[spot].min(order),
                }
            }
        }
        visited
    }
}
