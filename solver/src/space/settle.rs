//! The tuned move generator's exits, portals and gravity.

use std::array::from_fn;

use gullet_engine::puzzle::{MAX_BLOCKS, MAX_SNAKES, Rules};

use super::bits::Bits;
use super::codec::Codec;
use super::terrain::{
    BLOCKED, BODIES, DOWN, EXIT, Flags, PORTAL, PORTALS, SPIKES, Spot, WATER_OR_VOID,
};
use super::unpacked::{SLOTS, Unpacked};
use crate::search::each_bit;

/// Where a move leads.
pub(super) enum MoveResult<const N: usize> {
    At(Key<N>),
    Won,
    Died,
    Refused,
}

type Key<const N: usize> = [u64; N];

/// What follows one move. The bodies' offsets are zero before and after.
pub(super) struct Settling<'a, const N: usize> {
    codec: &'a Codec<N>,
    position: &'a mut Unpacked<N>,
    /// Bodies that have an offset.
    shifted: Flags,
    gone: Flags,
    /// `EXIT` if a head may have reached one, and each portal that has just been entered.
    triggers: Flags,
    /// The body that has just entered each portal.
    entering: [usize; 2],
}

impl<'a, const N: usize> Settling<'a, N> {
    #[inline(always)]
    pub fn new(codec: &'a Codec<N>, position: &'a mut Unpacked<N>, triggers: Flags) -> Self {
        Self { codec, position, shifted: 0, gone: 0, triggers, entering: [0; 2] }
    }

    #[inline(always)]
    pub fn note_portals(&mut self, body: usize, entered: Flags) {
        self.triggers |= entered;
        for portal in (0..2).filter(|&portal| entered & PORTAL[portal] != 0) {
            self.entering[portal] = body;
        }
    }

    /// Shifts a body. It can only trigger a portal if `entered` has one, and the step is one cell.
    #[inline(always)]
    pub fn shift(&mut self, body: usize, step: Spot, entered: Flags) {
        if entered & PORTALS != 0 {
            let fresh = self.position.flags_after_shift(body, step)
                & !self.position.flags_after_shift(body, 0);
            self.note_portals(body, fresh & PORTALS);
        }
        self.position.placed[body % SLOTS].offset += step;
        self.shifted |= 1 << body;
    }

    /// Settles. Bodies outside `loose` are known to be supported.
    #[inline(always)]
    pub fn run(mut self, loose: Flags) -> MoveResult<N> {
        let result = self.settle(loose);
        for body in each_bit(self.shifted) {
            self.position.placed[body % SLOTS].offset = 0;
        }
        self.position.redraw(self.shifted);
        result
    }

    #[inline(always)]
    fn settle(&mut self, mut loose: Flags) -> MoveResult<N> {
        let classic = self.codec.puzzle().board().rules() == Rules::Classic;
        let shut_exit = if classic || self.position.fruit != 0 { EXIT } else { 0 };
        let mut cycle = CycleDetector::default();
        while loose != 0 || self.triggers != 0 {
            if self.triggers != 0 {
                match self.fire_triggers(&mut cycle) {
                    Ok(true) => loose = self.position.present & !self.gone,
                    Ok(false) => {}
                    Err(result) => return result,
                }
            }
            // When only one body may fall, no other is tested against it, so it need not be
            // redrawn.
            self.position.redraw(self.shifted & !if loose.is_power_of_two() { loose } else { 0 });
            for body in each_bit(loose) {
                self.position.below[body % SLOTS] =
                    self.position.flags_after_shift(body, DOWN) & !self.gone;
            }
            let Some(still_loose) = self.fall(self.position.unsupported(loose), shut_exit) else {
                return MoveResult::Died;
            };
            loose = still_loose;
        }
        if classic && self.take_exits() { MoveResult::Won } else { MoveResult::At(self.key()) }
    }

    /// Drops bodies that have no support, until all have landed or one has entered something that
    /// is not `ignored`. Returns those that may fall further, or `None` if a snake has died.
    ///
    /// They fall as one, so they go straight to the first thing that any of them meets.
    #[inline(always)]
    fn fall(&mut self, mut falling: Flags, ignored: Flags) -> Option<Flags> {
        while falling != 0 {
            // Entering something at a depth comes before landing at that depth.
            let (mut soonest, mut first) = (Spot::MAX, 0);
            for body in each_bit(falling) {
                let (depth, met) =
                    self.position.first_contact_below(body, !(falling | self.gone | ignored));
                let lands = met & (BODIES | self.position.placed[body % SLOTS].ground) != 0;
                let when = if lands { 2 * (depth - DOWN) + 1 } else { 2 * depth };
                self.position.met[body % SLOTS] = met;
                first =
                    if when < soonest { 0 } else { first } | Flags::from(when <= soonest) << body;
                soonest = soonest.min(when);
            }
            if soonest % 2 == 0 {
                return self.enter(falling, first, soonest / 2);
            }
            for body in each_bit(falling) {
                self.shift(body, soonest / 2, 0);
                self.position.below[body % SLOTS] &= falling;
            }
            falling = self.position.unsupported(falling & !first);
            self.position.redraw(if falling == 0 { 0 } else { self.shifted & !falling });
        }
        Some(0)
    }

    /// Drops the `falling` to the depth at which the `first` of them enter what they have met.
    #[inline(always)]
    fn enter(&mut self, falling: Flags, first: Flags, depth: Spot) -> Option<Flags> {
        for body in each_bit(falling) {
            let entered = if first & 1 << body == 0 { 0 } else { self.position.met[body % SLOTS] };
            if entered & (WATER_OR_VOID | SPIKES) == 0 {
                self.triggers |= entered & EXIT;
                self.shift(body, depth - DOWN, 0);
                self.shift(body, DOWN, entered);
            } else if body < self.codec.snakes {
                return None;
            } else {
                self.gone |= 1 << body;
            }
        }
        Some(falling & !self.gone)
    }

    /// Takes exits and portals. Says whether anything changed, unless that ends the move.
    #[cold]
    fn fire_triggers(&mut self, cycle: &mut CycleDetector<N>) -> Result<bool, MoveResult<N>> {
        let triggers = std::mem::take(&mut self.triggers);
        let gone_before = self.gone;
        if self.take_exits() {
            return Err(MoveResult::Won);
        }
        let jumped = (0..2).any(|portal| triggers & PORTAL[portal] != 0 && self.jump(portal));
        if jumped && self.take_exits() {
            return Err(MoveResult::Won);
        }
        if jumped && cycle.repeats(self.key()) {
            return Err(MoveResult::Died);
        }
        Ok(jumped || self.gone != gone_before)
    }

    /// Says whether the last snake has now left.
    #[inline(always)]
    fn take_exits(&mut self) -> bool {
        let snakes = self.position.present & ((1 << self.codec.snakes) - 1);
        if self.position.fruit == 0 {
            for snake in each_bit(snakes & !self.gone) {
                let placed = &self.position.placed[snake % SLOTS];
                self.gone |=
                    Flags::from(self.position.grid[placed.anchor + placed.offset] & EXIT != 0)
                        << snake;
            }
        }
        snakes & !self.gone == 0
    }

    fn jump(&mut self, portal: usize) -> bool {
        self.position.redraw(self.shifted);
        let (body, position, terrain) =
            (self.entering[portal], &*self.position, &self.codec.terrain);
        let is_free = |spot: Spot| position.grid[spot] & (BLOCKED | BODIES & !self.gone) == 0;
        let placed = &position.placed[body];
        let lands = |&spot: &Spot| {
            terrain.through_portal(spot + placed.offset, portal).is_some_and(is_free)
        };
        let jumps = self.gone & 1 << body == 0 && placed.cells.iter().all(lands);
        if jumps {
            let [from, to] = [portal, 1 - portal].map(|end| terrain.spot(terrain.portals[end]));
            self.shift(body, to - from, 0);
        }
        jumps
    }

    #[inline(always)]
    fn key(&self) -> Key<N> {
        let (codec, position, snakes) = (self.codec, &*self.position, self.codec.snakes);
        let changed = self.shifted | self.gone;
        let code = |body: usize| {
            let (placed, path) = (
                &position.placed[body % SLOTS],
                position.codes[body % SLOTS].down(codec.rank_bits),
            );
            if self.gone & 1 << body == 0 {
                codec.encode(path, placed.anchor + placed.offset)
            } else {
                Bits::ZERO
            }
        };
        let mut codes: [_; MAX_SNAKES] = from_fn(|snake| position.codes[snake]);
        each_bit(changed & ((1 << snakes) - 1)).for_each(|snake| codes[snake] = code(snake));
        let blocks = if changed >> snakes == 0 {
            position.key.and(codec.block_mask)
        } else {
            let mut codes: [_; MAX_BLOCKS] =
                from_fn(|block| position.codes[snakes.min(MAX_SNAKES) + block]);
            each_bit(changed >> snakes)
                .for_each(|block| codes[block % MAX_BLOCKS] = code(snakes + block));
            codec.pack_blocks(codes)
        };
        codec.pack_snakes(codes).or(blocks).or(Bits::of(position.fruit))
    }
}

/// Brent's cycle detection: compares each key with the one seen at the last power of two.
#[derive(Default)]
struct CycleDetector<const N: usize> {
    saved: Option<Key<N>>,
    seen: u64,
}

impl<const N: usize> CycleDetector<N> {
    fn repeats(&mut self, key: Key<N>) -> bool {
        let repeats = self.saved == Some(key);
        self.seen += 1;
        if self.seen.is_power_of_two() {
            self.saved = Some(key);
        }
        repeats
    }
}
