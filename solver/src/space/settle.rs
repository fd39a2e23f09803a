//! The tuned move generator's exits, portals and gravity.

use gullet_engine::puzzle::{BodyKind, Rules};

use super::bits::Bits;
use super::codec::Codec;
use super::flags::Flags;
use super::terrain::{DOWN, Spot};
use super::unpacked::{SLOTS, SNAKE_SLOTS, Unpacked};

/// Where a move leads.
pub(super) enum MoveResult<const N: usize> {
    At(Key<N>),
    Won,
    Died,
    Refused,
}

type Key<const N: usize> = [u64; N];

/// What follows one move. The bodies' offsets are zero before and after.
pub(super) struct Settling<'a, const N: usize, F: Flags> {
    codec: &'a Codec<N>,
    position: &'a mut Unpacked<N, F>,
    /// Bodies that have an offset.
    shifted: F,
    gone: F,
    /// `EXIT` if a head may have reached one, and each portal that has just been entered.
    triggers: F,
    /// The body that has just entered each portal.
    entering: [usize; 2],
}

impl<'a, const N: usize, F: Flags> Settling<'a, N, F> {
    #[inline(always)]
    pub fn new(codec: &'a Codec<N>, position: &'a mut Unpacked<N, F>, triggers: F) -> Self {
        Self { codec, position, shifted: F::NONE, gone: F::NONE, triggers, entering: [0; 2] }
    }

    #[inline(always)]
    pub fn note_portals(&mut self, body: usize, entered: F) {
        self.triggers |= entered;
        for portal in (0..2).filter(|&portal| entered & F::PORTAL[portal] != F::NONE) {
            self.entering[portal] = body;
        }
    }

    /// Shifts a body. It can only trigger a portal if `entered` has one, and the step is one cell.
    #[inline(always)]
    pub fn shift(&mut self, body: usize, step: Spot, entered: F) {
        if entered & F::PORTALS != F::NONE {
            let fresh = self.position.flags_after_shift(body, step)
                & !self.position.flags_after_shift(body, 0);
            self.note_portals(body, fresh & F::PORTALS);
        }
        self.position.placed[body % SLOTS].offset += step;
        self.shifted |= F::body(body);
    }

    /// Settles. Bodies outside `loose` are known to be supported.
    #[inline(always)]
    pub fn run(mut self, loose: F) -> MoveResult<N> {
        let result = self.settle(loose);
        for body in self.shifted.each_body() {
            self.position.placed[body % SLOTS].offset = 0;
        }
        self.position.redraw(self.shifted);
        result
    }

    #[inline(always)]
    fn settle(&mut self, mut loose: F) -> MoveResult<N> {
        let classic = self.codec.puzzle().board().rules() == Rules::Classic;
        let shut_exit = if classic || self.position.fruit != [0; N] { F::EXIT } else { F::NONE };
        let mut cycle = CycleDetector::default();
        while loose != F::NONE || self.triggers != F::NONE {
            if self.triggers != F::NONE {
                match self.fire_triggers(&mut cycle) {
                    Ok(true) => loose = self.position.present & !self.gone,
                    Ok(false) => {}
                    Err(result) => return result,
                }
            }
            // When only one body may fall, no other is tested against it, so it need not be
            // redrawn.
            self.position.redraw(
                self.shifted & !if loose.without_lowest() == F::NONE { loose } else { F::NONE },
            );
            for body in loose.each_body() {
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
    fn fall(&mut self, mut falling: F, ignored: F) -> Option<F> {
        while falling != F::NONE {
            // Entering something at a depth comes before landing at that depth.
            let (mut soonest, mut first) = (Spot::MAX, F::NONE);
            for body in falling.each_body() {
                let (depth, met) =
                    self.position.first_contact_below(body, !(falling | self.gone | ignored));
                let lands =
                    met & (F::BODIES | self.position.placed[body % SLOTS].ground) != F::NONE;
                let when = if lands { 2 * (depth - DOWN) + 1 } else { 2 * depth };
                self.position.met[body % SLOTS] = met;
                first = if when < soonest { F::NONE } else { first }
                    | F::body_if(when <= soonest, body);
                soonest = soonest.min(when);
            }
            if soonest % 2 == 0 {
                return self.enter(falling, first, soonest / 2);
            }
            for body in falling.each_body() {
                self.shift(body, soonest / 2, F::NONE);
                self.position.below[body % SLOTS] &= falling;
            }
            falling = self.position.unsupported(falling & !first);
            self.position.redraw(if falling == F::NONE {
                F::NONE
            } else {
                self.shifted & !falling
            });
        }
        Some(F::NONE)
    }

    /// Drops the `falling` to the depth at which the `first` of them enter what they have met.
    #[inline(always)]
    fn enter(&mut self, falling: F, first: F, depth: Spot) -> Option<F> {
        for body in falling.each_body() {
            let entered = if first & F::body(body) == F::NONE {
                F::NONE
            } else {
                self.position.met[body % SLOTS]
            };
            if entered & (F::WATER_OR_VOID | F::SPIKES) == F::NONE {
                self.triggers |= entered & F::EXIT;
                self.shift(body, depth - DOWN, F::NONE);
                self.shift(body, DOWN, entered);
            } else if body < self.codec.snakes {
                return None;
            } else {
                self.gone |= F::body(body);
            }
        }
        Some(falling & !self.gone)
    }

    /// Takes exits and portals. Says whether anything changed, unless that ends the move.
    #[cold]
    fn fire_triggers(&mut self, cycle: &mut CycleDetector<N>) -> Result<bool, MoveResult<N>> {
        let triggers = std::mem::take(&mut self.triggers);
        let gone_before = self.gone;
        let is_snakefall = self.codec.puzzle().board().rules() == Rules::Snakefall;
        if !is_snakefall && self.take_exits() {
            return Err(MoveResult::Won);
        }
        let cancel_out = is_snakefall && triggers & F::PORTALS == F::PORTALS;
        let entry = (0..2).filter(|_| !cancel_out).find(|&portal| {
            triggers & F::PORTAL[portal] != F::NONE && self.jump(portal, is_snakefall)
        });
        if let Some(portal) = entry {
            let is_snake = self.entering[portal] < self.codec.snakes;
            let kind = if is_snake { BodyKind::Snake } else { BodyKind::Block };
            self.position.jumps[kind as usize] |= 1 << self.position.choice;
        }
        let jumped = entry.is_some();
        if (jumped || is_snakefall) && self.take_exits() {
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
        let snakes = self.position.present & F::first_bodies(self.codec.snakes);
        if self.position.fruit == [0; N] {
            for snake in (snakes & !self.gone).each_body() {
                let placed = &self.position.placed[snake % SLOTS];
                self.gone |= F::body_if(
                    self.position.grid[placed.anchor + placed.offset] & F::EXIT != F::NONE,
                    snake,
                );
            }
        }
        snakes & !self.gone == F::NONE
    }

    fn jump(&mut self, portal: usize, may_land_on_itself: bool) -> bool {
        self.position.redraw(self.shifted);
        let (body, position, terrain) =
            (self.entering[portal], &*self.position, &self.codec.terrain);
        let in_the_way = F::BODIES & !self.gone & !F::body_if(may_land_on_itself, body);
        let is_free = |spot: Spot| position.grid[spot] & (F::BLOCKED | in_the_way) == F::NONE;
        let placed = &position.placed[body];
        let lands = |&spot: &Spot| {
            terrain.through_portal(spot + placed.offset, 0, portal).is_some_and(is_free)
        };
        let jumps = self.gone & F::body(body) == F::NONE && placed.cells.iter().all(lands);
        if jumps {
            let [from, to] = [portal, 1 - portal].map(|end| terrain.spot(terrain.portals[0][end]));
            self.shift(body, to - from, F::NONE);
        }
        jumps
    }

    #[inline(always)]
    fn key(&self) -> Key<N> {
        let (codec, position) = (self.codec, &*self.position);
        let changed = self.shifted | self.gone;
        let anchor = |body: usize| {
            let placed = &position.placed[body % SLOTS];
            if self.gone & F::body(body) == F::NONE { placed.anchor + placed.offset } else { 0 }
        };
        let code = |snake: usize| {
            let code = position.codes[snake % SNAKE_SLOTS];
            let moved = codec.encode(code.down(codec.rank_bits), anchor(snake));
            if self.gone & F::body(snake) == F::NONE { moved } else { Bits::ZERO }
        };
        let blocks = if changed & !F::first_bodies(codec.snakes) == F::NONE {
            position.key.and(codec.block_mask)
        } else {
            codec.pack_blocks(anchor)
        };
        codec.pack_snakes(code).or(blocks).or(position.fruit)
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
