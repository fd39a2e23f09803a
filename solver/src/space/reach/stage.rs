//! Works out, for one set of bodies, where a head may be if the level is still to be won.
//!
//! At rest, every body stands on a tile or on a chain of other bodies that does. So a body is never further
//! from the ground than the others can span. Each set of bodies is tried in every order, as if any body could
//! lie anywhere that it is supported and the bodies could overlap. That allows more than the rules do, so what it
//! rules out is impossible.

use gullet_engine::puzzle::{BodyKind, Direction};

use crate::space::block_moves::Shape;
use crate::space::cell_set::CellSet;
use crate::space::ground::Ground;

/// The bodies that are left. A set of them is a number with a bit for each, snakes first.
pub(super) struct Stage<'a> {
    pub ground: &'a Ground,
    pub has_fruit: bool,
    /// The most cells that each snake can come to have.
    pub snakes: Vec<usize>,
    /// Each block, with the anchors that it can still get to.
    pub blocks: Vec<(&'a Shape, &'a CellSet)>,
}

/// For each set of a stage's bodies, the cells that are directly above one of them in some stack.
pub(super) struct Stacks<'a> {
    stage: &'a Stage<'a>,
    tops: Vec<CellSet>,
}

impl<'a> Stacks<'a> {
    pub fn new(stage: &'a Stage<'a>) -> Self {
        let bodies = stage.snakes.len() + stage.blocks.len();
        let mut stacks = Self { stage, tops: Vec::new() };
        for set in 0..1 << bodies {
            let members = (0..bodies).filter(|body| set >> body & 1 == 1);
            let add =
                |tops, body| tops | &stacks.covered(body, set).shifted(Direction::Up.offset());
            let tops = members.fold(stage.ground.room.only([]), add);
            stacks.tops.push(tops);
        }
        stacks
    }

    fn all(&self) -> usize {
        self.tops.len() - 1
    }

    /// The cells in which a body is held up, by a tile or by the other bodies of a set.
    fn supported(&self, body: usize, set: usize, kind: BodyKind) -> CellSet {
        self.tops[set & !(1 << body)].clone()
            | self.stage.ground.supported(self.stage.has_fruit, kind)
    }

    fn resting_anchors(&self, block: usize, set: usize) -> CellSet {
        let (shape, anchors) = self.stage.blocks[block];
        shape.touching(&self.supported(self.stage.snakes.len() + block, set, BodyKind::Block))
            & anchors
    }

    /// The cells that a body can cover at rest, with the help of the others of a set.
    fn covered(&self, body: usize, set: usize) -> CellSet {
        let Stage { ground, snakes, blocks, .. } = self.stage;
        match body.checked_sub(snakes.len()) {
            None => {
                ground.within_a_snake_of(self.supported(body, set, BodyKind::Snake), snakes[body])
            }
            Some(block) => blocks[block].0.covered(&self.resting_anchors(block, set)),
        }
    }

    /// Where a block can lie, with the help of all the other bodies.
    pub fn places_of_block(&self, block: usize) -> CellSet {
        self.resting_anchors(block, self.all())
    }

    /// The cells that any of these bodies can cover at rest.
    pub fn covered_by(&self, bodies: std::ops::Range<usize>) -> CellSet {
        let add = |all, body| all | &self.covered(body, self.all());
        bodies.fold(self.stage.ground.room.only([]), add)
    }

    /// The cells from which one drop or one jump takes a snake's head to `cells`.
    fn one_drop_or_jump_from(&self, cells: &CellSet, snake: usize) -> CellSet {
        let Stage { ground, snakes, .. } = self.stage;
        let add = |all, &(portal, (dx, dy)): &(_, (i16, i16))| {
            let near = ground.within_a_snake_of(cells.only([portal]), snakes[snake]);
            all | &(cells.shifted((-dx, -dy)) & &near)
        };
        ground.portals.iter().fold(cells.shifted(Direction::Up.offset()) & &ground.room, add)
    }

    /// The cells from which a snake's head gets to `cells` with no further move.
    fn settling_to(&self, cells: CellSet, snake: usize) -> CellSet {
        cells.closure(|found| self.one_drop_or_jump_from(found, snake))
    }

    /// Where a snake's head can be at rest and still get to an exit, while no body is lost.
    pub fn leading_to_an_exit(&self, snake: usize) -> CellSet {
        let (resting, exits) = (self.covered(snake, self.all()), &self.stage.ground.exits);
        let one_move_from = |found: &CellSet| {
            self.settling_to(found.clone() | exits, snake).with_neighbours() & &resting
        };
        self.stage.ground.room.only([]).closure(one_move_from)
    }

    /// Whether the snakes can leave in some order, though each that leaves is missed by the rest.
    pub fn can_all_leave(&self) -> bool {
        let (snakes, exits) = (self.stage.snakes.len(), &self.stage.ground.exits);
        let blocks = self.all() >> snakes << snakes;
        let one_move_from = |cells, snake| self.settling_to(cells, snake).with_neighbours();
        // A second snake can take the only exit in the same move only by falling or jumping into it.
        let later_ways_in = |snake| match exits.cells().count() {
            1 => self.one_drop_or_jump_from(exits, snake),
            _ => exits.clone(),
        };
        let starts: Vec<[CellSet; 2]> = (0..snakes)
            .map(|snake| [exits.clone(), later_ways_in(snake)].map(|it| one_move_from(it, snake)))
            .collect();
        let mut can_leave = vec![true];
        for set in 1..1_usize << snakes {
            let members = || (0..snakes).filter(move |snake| set >> snake & 1 == 1);
            let [first, later] = [0, 1].map(|turn| {
                let can_start =
                    |&it: &usize| self.covered(it, set | blocks).meets(&starts[it][turn]);
                members().filter(can_start).map(|snake| 1 << snake).sum::<usize>()
            });
            let leave_at_once = |group: usize| {
                let is_leader = |snake: usize| {
                    (group & first) >> snake & 1 == 1 && group & !(1 << snake) & !later == 0
                };
                group & !set == 0 && members().any(is_leader)
            };
            can_leave.push((1..=set).any(|group| leave_at_once(group) && can_leave[set ^ group]));
        }
        can_leave[can_leave.len() - 1]
    }
}
