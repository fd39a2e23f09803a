//! Things that positions can have in common, and how many positions have had each.

use gullet_engine::puzzle::Cell;

use super::bits::Bits;
use super::guides::Guides;
use super::layout::{Layout, PlacedBody};
use crate::budget::{Limit, Meter};
use crate::search::{Counters, Key, each_bit};

/// For the features of which there are few kinds, and for those of which nearly every position has its own.
const MOST_COUNTERS: [u64; 2] = [1 << 22, 1 << 25];
const COARSE_CELLS: i16 = 3;
/// A head that is this near to a head of the party is of it too, and so is a block that is this near.
const PARTY_HEAD_DISTANCE: u16 = 4;
const PARTY_BLOCK_DISTANCE: u16 = 3;

/// Each is counted apart for every *stage*, which is the fruit, the changed tiles, the snakes and the number of
/// blocks that are left. The *party* is the snakes that have just moved, and the bodies near them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    /// Nothing but the stage.
    Stage,
    /// Where the blocks lie.
    Blocks,
    /// That, and where a head has just moved to.
    BlocksAndHead,
    /// Where the heads are.
    Heads,
    /// Where the heads and the blocks are.
    Outline,
    /// The same, to within three cells.
    CoarseOutline,
    /// Where they are from one another.
    Formation,
    /// Where one body is. The rarest counts.
    Body,
    /// Where a body that has just moved is, and one other. The rarest pair counts.
    Pair,
    /// Where the party's heads and blocks are.
    Party,
    /// Every cell of the snakes, and where the party's blocks lie.
    Poses,
    /// Where a body that has just moved is, and the body of [`Grouping::RarestPlace`].
    WithRarestPlace,
}

impl Feature {
    /// Whether nearly every position has its own.
    fn is_of_many_kinds(self) -> bool {
        matches!(self, Self::Outline | Self::Formation | Self::Party | Self::Poses)
    }
}

/// What the positions of one group have in common. Groups that have had less work go first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grouping {
    /// Nothing: there is one group.
    All,
    /// The stage, and where every body is to within three cells.
    Outline,
    /// The stage, and how long the snakes are.
    Stage,
    /// The body whose place is rarest over all stages, with heads to within two cells.
    RarestPlace,
    /// The stage, who is of the party, and where it is to within three cells.
    Party,
    /// The stage, the block that is rarest where it has been moved to, and the body that is rarest with that.
    RarestBlock,
    /// How much fruit is left, and the fruit that is most seldom left with that much. Some must be kept as a step.
    SparedFruit,
}

/// Features whose hashes collide only seem less novel than they are.
pub(super) struct FeatureCounts {
    /// The common features are kept apart from the others, which would soon make them all seem seen.
    few: Counters,
    many: Counters,
    /// Of the position in hand, worked out when first needed: a bit for each body of the party.
    party: Option<u128>,
    rarest_place: Option<u64>,
    /// The hashes of its features, 0 and then where those of each feature end, and how many features are counted.
    noted: Vec<u64>,
    ends: Vec<usize>,
    counted: usize,
}

/// A sum, since it does not matter which of two like bodies is where.
fn joint_hash<'a>(
    bodies: impl IntoIterator<Item = &'a PlacedBody>,
    hash: impl Fn(&PlacedBody) -> u64,
) -> u64 {
    bodies.into_iter().map(hash).fold(0, u64::wrapping_add)
}

fn places<'a>(bodies: impl IntoIterator<Item = &'a PlacedBody>) -> u64 {
    joint_hash(bodies, |it| it.hash)
}

fn coarse(body: &PlacedBody, cells: i16) -> u64 {
    body.hash_at(body.cell.x / cells, body.cell.y / cells)
}

fn members(layout: &Layout, party: u128) -> impl Iterator<Item = &PlacedBody> {
    [(party >> 64) as u64, party as u64].each_bit().map(|index| &layout.bodies[index])
}

impl FeatureCounts {
    pub fn new(meter: &Meter) -> Result<Self, Limit> {
        let [few, many] = MOST_COUNTERS.map(|most| Counters::new(most, meter));
        let (party, rarest_place, noted, ends) = Default::default();
        Ok(Self { few: few?, many: many?, party, rarest_place, noted, ends, counted: 0 })
    }

    pub fn begin_a_position(&mut self) {
        (self.party, self.rarest_place, self.counted) = (None, None, 0);
        self.noted.clear();
        self.ends.clear();
        self.ends.push(0);
    }

    /// Counts each, and gives the one that has been counted least.
    fn rarest(&mut self, list: u64, all: impl Iterator<Item = u64>) -> Option<(u8, u64)> {
        all.map(|what| (self.few.add([list, what].mix()), what)).min()
    }

    /// Notes what the position has of a feature, and starts to fetch its counters. A search is mostly waiting for
    /// memory, so it notes all of a position's features before it counts any.
    pub fn note(&mut self, feature: Feature, layout: &Layout, guides: &Guides) {
        let (bodies, snakes, blocks) = (&layout.bodies, layout.snakes(), layout.blocks());
        let party = match feature {
            Feature::Party | Feature::Poses => self.party(layout, guides),
            _ => 0,
        };
        let place = if feature == Feature::WithRarestPlace { self.rarest_place(layout) } else { 0 };
        let counters = if feature.is_of_many_kinds() { &mut self.many } else { &mut self.few };
        let mut note = |what: u64| {
            let hash = [layout.stage ^ feature as u64, what].mix();
            counters.prefetch(hash);
            self.noted.push(hash);
        };
        let moved = || bodies.iter().enumerate().filter(|(_, it)| it.has_moved);
        match feature {
            Feature::Stage => note(0),
            Feature::Blocks => note(places(blocks)),
            Feature::Heads => note(places(snakes)),
            Feature::Outline => note(places(bodies)),
            Feature::CoarseOutline => note(joint_hash(bodies, |it| coarse(it, COARSE_CELLS))),
            Feature::Formation => note(joint_hash(bodies, |it| {
                it.hash_at(it.cell.x - bodies[0].cell.x, it.cell.y - bodies[0].cell.y)
            })),
            Feature::Party => note(places(members(layout, party))),
            Feature::Poses => {
                note(joint_hash(members(layout, party | ((1 << snakes.len()) - 1)), |it| it.pose));
            }
            Feature::Body => bodies.iter().for_each(|it| note(it.hash)),
            Feature::BlocksAndHead => {
                let (heads, blocks) = (snakes.iter().filter(|it| it.has_moved), places(blocks));
                heads.for_each(|it| note(blocks.wrapping_add(it.hash)));
            }
            Feature::WithRarestPlace => {
                moved().for_each(|(_, it)| note(place.wrapping_add(it.hash)));
            }
            Feature::Pair if bodies.len() == 1 => note(bodies[0].hash),
            Feature::Pair => moved().for_each(|(first, body)| {
                let earlier = bodies[..first].iter().filter(|it| !it.has_moved);
                let others = earlier.chain(&bodies[first + 1..]);
                others.for_each(|other| note(body.hash.wrapping_add(other.hash)));
            }),
        }
        self.ends.push(self.noted.len());
    }

    /// Counts the next feature that was noted, and gives the binary logarithm of how many positions have had it.
    pub fn count_next(&mut self, feature: Feature) -> f32 {
        let counters = if feature.is_of_many_kinds() { &mut self.many } else { &mut self.few };
        let noted = &self.noted[self.ends[self.counted]..self.ends[self.counted + 1]];
        self.counted += 1;
        Counters::log2(noted.iter().map(|&hash| counters.add(hash)).min().unwrap_or(u8::MAX))
    }

    /// Adds to `found` each place that a body has just come to for the first time in this stage.
    pub fn note_discoveries(&mut self, layout: &Layout, found: &mut Vec<u64>) {
        for body in layout.bodies.iter().filter(|it| it.has_moved) {
            let hash = [!layout.stage ^ 2, body.hash].mix();
            found.extend((self.few.add(hash) == 1).then_some(hash));
        }
    }

    /// A hash that is equal for the positions of one group.
    pub fn group(&mut self, grouping: Grouping, layout: &Layout, guides: &Guides) -> u64 {
        let what = match grouping {
            Grouping::All => return 0,
            Grouping::RarestPlace => return self.rarest_place(layout),
            Grouping::SparedFruit => {
                let count = u64::from(layout.fruit.count());
                let left = layout.fruit.each_bit().map(|index| count << 32 | index as u64);
                return self.rarest(1, left).map_or(0, |it| it.1);
            }
            Grouping::Outline => joint_hash(&layout.bodies, |it| coarse(it, COARSE_CELLS)),
            Grouping::Stage => joint_hash(layout.snakes(), |it| it.hash_at(0, 0)),
            Grouping::Party => {
                let party = self.party(layout, guides);
                let mover = layout.snakes().iter().find(|it| it.has_moved);
                joint_hash(members(layout, party), |it| it.hash_at(0, 0))
                    ^ mover.map_or(0, |it| coarse(it, COARSE_CELLS).rotate_left(1))
            }
            Grouping::RarestBlock => {
                let list = !layout.stage;
                let displaced = layout.blocks().iter().filter(|it| guides.is_displaced(it));
                let block = self.rarest(list, displaced.map(|it| it.hash)).map_or(0, |it| it.1);
                let partners = layout.bodies.iter().filter(|it| it.hash != block);
                let pairs = partners.map(|it| match it.length {
                    0 => block.wrapping_add(it.hash),
                    _ => block.wrapping_add(coarse(it, COARSE_CELLS)),
                });
                self.rarest(list ^ 1, pairs).map_or(block, |it| it.1)
            }
        };
        [layout.stage, what].mix()
    }

    fn rarest_place(&mut self, layout: &Layout) -> u64 {
        if self.rarest_place.is_none() {
            let place = |it: &PlacedBody| if it.length == 0 { it.hash } else { coarse(it, 2) };
            self.rarest_place = self.rarest(0, layout.bodies.iter().map(place)).map(|it| it.1);
        }
        self.rarest_place.unwrap_or(0)
    }

    fn party(&mut self, layout: &Layout, guides: &Guides) -> u128 {
        *self.party.get_or_insert_with(|| party(layout, guides))
    }
}

fn party(layout: &Layout, guides: &Guides) -> u128 {
    let steps = |a: Cell, b: Cell| a.x.abs_diff(b.x) + a.y.abs_diff(b.y);
    let snakes = layout.snakes();
    let is_near = |heads: u64, cell: Cell, most: u16| {
        each_bit(heads).any(|head| steps(snakes[head].cell, cell) <= most)
    };
    let mut heads: u64 =
        snakes.iter().enumerate().map(|(index, it)| u64::from(it.has_moved) << index).sum();
    for _ in 1..snakes.len() {
        for (index, snake) in snakes.iter().enumerate() {
            heads |= u64::from(is_near(heads, snake.cell, PARTY_HEAD_DISTANCE)) << index;
        }
    }
    let is_in_reach =
        |block: &PlacedBody| guides.cells(block).any(|it| is_near(heads, it, PARTY_BLOCK_DISTANCE));
    let blocks = (snakes.len()..).zip(layout.blocks()).filter(|it| is_in_reach(it.1));
    blocks.fold(heads.into(), |party, (index, _)| party | 1 << index)
}
