//! A graph in which one step is a whole trip of one snake.
//!
//! Most moves change nothing but the snake that makes them. So a position is expanded by *flooding*: with the rest
//! frozen, each snake in turn visits all its poses breadth first. Only the positions where something else
//! happens, or where the snake may be of use to another, become nodes.

use gullet_engine::puzzle::Cell;

use super::bits::Bits;
use super::codec::{Codec, Slot};
use super::layout::{Layout, LayoutReader};
use super::pose_key::{PoseDetail, PoseKeys};
use super::{Distances, PuzzleSpace};
use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter};
use crate::search::bloom::BloomFilter;
use crate::search::{Choice, Heuristic, Key, Space};

/// What sets the kinds of hash in the filter apart.
const NODE: u64 = 1;
const PARKING_PLACE: u64 = 2;

/// What an explorer needs of such a graph. It is used through `dyn`, so each explorer is compiled only once.
/// Nodes are numbered as they are added, the start as 0.
pub(crate) trait NodeGraph: Send {
    fn nodes(&self) -> u32;
    /// The nodes, and the poses that floods have gone through.
    fn positions(&self) -> usize;
    /// How many moves it has made.
    fn moves(&self) -> usize;
    /// Adds the nodes that any one snake can get to. Gives the moves from the start, if it gets to the goal.
    fn flood(&mut self, node: u32, meter: &Meter) -> Result<Option<Vec<Choice>>, Limit>;
    /// The same for single moves, whether or not they lead to what has been seen.
    fn step(&mut self, node: u32, meter: &Meter) -> Result<Option<Vec<Choice>>, Limit>;
    fn read(&self, node: u32, layout: &mut Layout);
    /// Replaces `cells` by those of all the node's bodies.
    fn covered_cells(&self, node: u32, cells: &mut Vec<Cell>);
}

#[derive(Clone, Copy)]
pub(crate) struct FloodSettings {
    pub detail: PoseDetail,
    /// A flood that has found this many poses leaves the rest for later, as nodes.
    pub most_poses: usize,
    /// Whether a snake that starts as the target has it makes no move, for as long as it stays so.
    pub freezes_idle_snakes: bool,
}

pub(crate) struct Floods<'a, const N: usize> {
    space: PuzzleSpace<N>,
    codec: &'a Codec<N>,
    distances: &'a Distances<N>,
    /// The position to reach. With none, the goal is a win.
    target: Option<[u64; N]>,
    reader: LayoutReader<'a, N>,
    pose_keys: PoseKeys<'a, N>,
    seen: BloomFilter,
    nodes: Vec<Node<N>>,
    /// The moves to each node from its parent, node after node.
    paths: Vec<Choice>,
    moves: usize,
    visited_poses: usize,
    settings: FloodSettings,
    /// The bits of a key that are not the snakes'.
    rest_mask: [u64; N],
    /// The lists of the flood in hand.
    poses: Vec<Pose<N>>,
    stops: Vec<Pose<N>>,
    others: Vec<[u64; N]>,
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    key: [u64; N],
    parent: u32,
    path_end: u32,
    /// The slot of a snake that has only gone from one pose to another to get here. It need not be flooded again.
    parked: Option<u8>,
}

#[derive(Clone, Copy)]
struct Pose<const N: usize> {
    key: [u64; N],
    /// It is dropped if this has been seen.
    hash: u64,
    /// The pose before, and the move from there.
    from: u32,
    choice: Choice,
    /// Where the flooding snake is in the key, unless something else has changed too.
    slot: Option<u8>,
}

impl<'a, const N: usize> Floods<'a, N> {
    pub fn new(
        (space, distances): (&'a PuzzleSpace<N>, &'a Distances<N>),
        (start, target): ([u64; N], Option<[u64; N]>),
        settings: FloodSettings,
        seen: BloomFilter,
    ) -> Self {
        let codec = &*space.codec;
        let snakes = codec.snake_slots().iter().map(|slot| slot.mask.up(slot.shift));
        Self {
            space: space.clone(),
            codec,
            distances,
            target,
            reader: LayoutReader::new(codec),
            pose_keys: PoseKeys::new(codec, settings.detail, target),
            seen,
            nodes: vec![Node { key: start, parent: 0, path_end: 0, parked: None }],
            paths: Vec::new(),
            moves: 0,
            visited_poses: 0,
            settings,
            rest_mask: snakes.fold([u64::MAX; N], Bits::xor),
            poses: Vec::new(),
            stops: Vec::new(),
            others: Vec::new(),
        }
    }

    /// Fills `poses` and `stops`. Gives the last pose and move of a way to the goal.
    fn flood_one(
        &mut self,
        key: [u64; N],
        slot: usize,
        meter: &Meter,
    ) -> Result<Option<(u32, Choice)>, Limit> {
        let (codec, slots) = (self.codec, self.codec.snake_slots());
        self.others.clear();
        self.others.extend(slots.iter().map(|it| it.code(key)));
        let code = self.others.remove(slot);
        let rest = key.and(self.rest_mask);
        let frozen = self.others.iter().fold(rest.mix(), |hash, code| [hash, code.mix()].mix());
        let side = self.settings.detail.square;
        let square = |&code: &[u64; N]| {
            let head = codec.terrain.cell(codec.snake_spots(code).next()?);
            Some([(head.x / side * 64 + head.y / side) as u64 + 1].mix())
        };
        let squares = self.others.iter().filter_map(square).reduce(u64::wrapping_add);
        let surroundings = squares.map(|it| [rest.mix(), it].mix());

        let hash = [frozen, self.pose_keys.of(code)].mix();
        self.poses.push(Pose { key, hash, from: 0, choice: 0, slot: Some(slot as u8) });
        let mut done = 0;
        while let Some(&pose) = self.poses.get(done) {
            let from = done as u32;
            meter.may_take_step(done, EXPANSIONS_PER_CHECK)?;
            meter.allows_positions(self.positions())?;
            done += 1;
            if from as usize >= self.settings.most_poses {
                self.stop(Pose { slot: None, ..pose });
                continue;
            } else if self.settings.most_poses > 1 && !self.seen.insert(pose.hash) && from > 0 {
                continue;
            }
            let slot = usize::from(pose.slot.unwrap_or(0));
            if let Some(surroundings) = surroundings.filter(|_| from > 0) {
                self.offer_parking(pose, slots[slot].code(pose.key), surroundings);
            }
            let (wins, children) = self.space.children(pose.key, slot..slot + 1);
            self.moves += children.len();
            self.visited_poses += usize::from(from > 0);
            if wins != 0 && self.target.is_none() {
                return Ok(Some((from, wins.trailing_zeros() as Choice)));
            }
            for &(choice, key) in children {
                if Some(key) == self.target {
                    return Ok(Some((from, choice)));
                }
                let is_a_pose = self.settings.most_poses > 1 && key.and(self.rest_mask) == rest;
                let slot = is_a_pose.then(|| only_mover(codec, &self.others, key));
                let (slot, list, hash) = match slot.flatten() {
                    Some(slot) => {
                        let hash = [frozen, self.pose_keys.of(slots[slot].code(key))].mix();
                        (Some(slot as u8), &mut self.poses, hash)
                    }
                    None => (
                        None,
                        &mut self.stops,
                        node_hash(codec, &self.pose_keys, self.rest_mask, key),
                    ),
                };
                self.seen.prefetch(hash);
                list.push(Pose { key, hash, from, choice, slot });
            }
        }
        Ok(None)
    }

    /// A snake is of use to the others where it touches or carries something. Otherwise one pose of each kind
    /// will do, for as long as the others stay in the same part of the level.
    fn offer_parking(&mut self, pose: Pose<N>, code: [u64; N], surroundings: u64) {
        let contacts = self.pose_keys.contacts(code);
        if contacts.touches_a_snake || contacts.carries || self.pose_keys.is_a_target(code) {
            return self.stop(pose);
        }
        let hash = [surroundings ^ PARKING_PLACE, self.pose_keys.outline(code)].mix();
        self.seen.prefetch(hash);
        self.stops.push(Pose { hash, ..pose });
    }

    fn stop(&mut self, pose: Pose<N>) {
        let hash = node_hash(self.codec, &self.pose_keys, self.rest_mask, pose.key);
        self.seen.prefetch(hash);
        self.stops.push(Pose { hash, ..pose });
    }

    fn is_frozen(&self, code: [u64; N]) -> bool {
        let starts_so =
            || self.codec.snake_slots().iter().any(|it| it.code(self.nodes[0].key) == code);
        self.settings.freezes_idle_snakes && self.pose_keys.is_a_target(code) && starts_so()
    }

    /// Fruit that is eaten and bodies that are gone do not come back.
    fn may_lead_to_the_goal(&self, key: [u64; N]) -> bool {
        let codec = self.codec;
        let has_enough = |target: [u64; N]| {
            // Bodies that are gone are sorted first among their like.
            let has_body = |slot| codec.rank(slot, key) != 0 || codec.rank(slot, target) == 0;
            target.and(codec.fruit_mask).or(key) == key && codec.slots.iter().all(has_body)
        };
        let may_win = || self.distances.estimate(key).is_some() && !self.distances.rules_out(key);
        self.target.map_or_else(may_win, has_enough)
    }

    fn add_node(&mut self, parent: u32, stop: Pose<N>, meter: &Meter) -> Result<(), Limit> {
        meter.reserve(&mut self.paths, self.poses.len())?;
        meter.reserve(&mut self.nodes, 1)?;
        add_path(&self.poses, (stop.from, stop.choice), &mut self.paths);
        let path_end = u32::try_from(self.paths.len()).map_err(|_| Limit::Memory)?;
        self.nodes.push(Node { key: stop.key, parent, path_end, parked: stop.slot });
        Ok(())
    }

    /// The moves from the start to a node, and on to the end of a way through `poses`.
    fn choices(&self, node: u32, last: (u32, Choice)) -> Vec<Choice> {
        let parent = |&at: &usize| Some(self.nodes[at].parent as usize);
        let line = std::iter::successors(Some(node as usize), parent).take_while(|&at| at > 0);
        let path = |at: usize| {
            &self.paths[self.nodes[at - 1].path_end as usize..self.nodes[at].path_end as usize]
        };
        let mut choices: Vec<Choice> = line.flat_map(|at| path(at).iter().rev().copied()).collect();
        choices.reverse();
        add_path(&self.poses, last, &mut choices);
        choices
    }
}

/// Adds the moves from the first pose to another, and then one more.
fn add_path<const N: usize>(
    poses: &[Pose<N>],
    (mut from, last): (u32, Choice),
    path: &mut Vec<Choice>,
) {
    let start = path.len();
    path.push(last);
    while from > 0 {
        path.push(poses[from as usize].choice);
        from = poses[from as usize].from;
    }
    path[start..].reverse();
}

/// The slot of the one snake that is not among `others`, which are sorted. `None` if more have moved, or it has left.
#[inline]
fn only_mover<const N: usize>(
    codec: &Codec<N>,
    others: &[[u64; N]],
    key: [u64; N],
) -> Option<usize> {
    let slots = codec.snake_slots();
    let is_same = |(slot, code): &(&Slot<N>, &[u64; N])| slot.code(key) == **code;
    let mover = slots.iter().zip(others).take_while(is_same).count();
    let rest_is_same = slots[mover + 1..].iter().zip(&others[mover..]).all(|it| is_same(&it));
    (rest_is_same && codec.rank(&slots[mover], key) != 0).then_some(mover)
}

fn node_hash<const N: usize>(
    codec: &Codec<N>,
    pose_keys: &PoseKeys<N>,
    rest_mask: [u64; N],
    key: [u64; N],
) -> u64 {
    let poses = codec.snake_slots().iter().map(|slot| pose_keys.without_contacts(slot.code(key)));
    [key.and(rest_mask).mix() ^ NODE, poses.fold(0, u64::wrapping_add)].mix()
}

impl<const N: usize> NodeGraph for Floods<'_, N> {
    fn nodes(&self) -> u32 {
        self.nodes.len() as u32
    }

    fn positions(&self) -> usize {
        self.nodes.len() + self.visited_poses
    }

    fn moves(&self) -> usize {
        self.moves
    }

    fn flood(&mut self, node: u32, meter: &Meter) -> Result<Option<Vec<Choice>>, Limit> {
        if self.seen.is_full() {
            return Err(Limit::Memory);
        }
        let Node { key, parked, .. } = self.nodes[node as usize];
        self.pose_keys.toggle_position(key);
        for (slot, code) in self.codec.snake_slots().iter().map(|it| it.code(key)).enumerate() {
            if code == [0; N] || parked == Some(slot as u8) || self.is_frozen(code) {
                continue;
            }
            self.poses.clear();
            self.stops.clear();
            self.pose_keys.toggle_snake(code);
            if let Some(last) = self.flood_one(key, slot, meter)? {
                return Ok(Some(self.choices(node, last)));
            }
            self.pose_keys.toggle_snake(code);
            for index in 0..self.stops.len() {
                let stop = self.stops[index];
                if self.seen.insert(stop.hash) && self.may_lead_to_the_goal(stop.key) {
                    meter.allows_positions(self.positions())?;
                    self.add_node(node, stop, meter)?;
                }
            }
        }
        self.pose_keys.toggle_position(key);
        Ok(None)
    }

    fn step(&mut self, node: u32, meter: &Meter) -> Result<Option<Vec<Choice>>, Limit> {
        self.poses.clear();
        self.stops.clear();
        let add = |choice, key| self.stops.push(Pose { key, hash: 0, from: 0, choice, slot: None });
        let wins = self.space.expand(self.nodes[node as usize].key, add);
        if wins != 0 {
            return Ok(Some(self.choices(node, (0, wins.trailing_zeros() as Choice))));
        }
        self.moves += self.stops.len();
        for index in 0..self.stops.len() {
            self.add_node(node, self.stops[index], meter)?;
        }
        Ok(None)
    }

    fn read(&self, node: u32, layout: &mut Layout) {
        let Node { key, parent, .. } = self.nodes[node as usize];
        self.reader.read(self.nodes[parent as usize].key, key, layout);
        let tiles = self.codec.fruit_mask.or(self.codec.tile_mask);
        layout.tiles_to_change = self.target.map_or(0, |it| it.xor(key).and(tiles).count());
    }

    fn covered_cells(&self, node: u32, cells: &mut Vec<Cell>) {
        let key = self.nodes[node as usize].key;
        cells.clear();
        cells.extend(self.codec.snake_cells(key).chain(self.codec.blocks(key).flatten()));
    }
}
