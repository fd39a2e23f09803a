//! The tuned move generator's exits, portals and gravity.

use gullet_engine::puzzle::Rules;

use super::bits::Bits;
use super::codec::Codec;
use super::scene::{SLOTS, Scene};
use super::terrain::{
    BLOCKED, BODIES, EXIT, Flags, MAX_BODIES, PORTAL, PORTALS, SINK, SPIKES, Spot, each_bit,
};

/// Where a move leads.
pub(super) enum Ending<const N: usize> {
    At(Key<N>),
    Won,
    /// The move is refused or fatal.
    Nowhere,
}

type Key<const N: usize> = [u64; N];

/// The aftermath of one move. The scene's offsets are zero before and after.
pub(super) struct Settling<'a, const N: usize> {
    codec: &'a Codec<N>,
    scene: &'a mut Scene<N>,
    /// Bodies that are not where the scene has drawn them.
    shifted: Flags,
    gone: Flags,
    /// `EXIT` if a head may have reached one, and each portal that has just been entered.
    triggers: Flags,
    /// The body that has just entered each portal.
    entering: [usize; 2],
}

impl<'a, const N: usize> Settling<'a, N> {
    #[inline(always)]
    pub fn new(codec: &'a Codec<N>, scene: &'a mut Scene<N>, triggers: Flags) -> Self {
        Self { codec, scene, shifted: 0, gone: 0, triggers, entering: [0; 2] }
    }

    #[inline(always)]
    pub fn note_portals(&mut self, body: usize, entered: Flags) {
        self.triggers |= entered;
        for portal in (0..2).filter(|&portal| entered & PORTAL[portal] != 0) {
            self.entering[portal] = body;
        }
    }

    /// Shifts a body by one cell. It can only trigger a portal if `entered` has one.
    #[inline(always)]
    pub fn shift(&mut self, body: usize, step: Spot, entered: Flags) {
        let offset = self.scene.pieces[body % SLOTS].offset;
        if entered & PORTALS != 0 {
            let fresh = self.scene.probe(body, offset + step) & !self.scene.probe(body, offset);
            self.note_portals(body, fresh & PORTALS);
        }
        self.scene.pieces[body % SLOTS].offset = offset + step;
        self.shifted |= 1 << body;
    }

    /// Settles. Bodies outside `loose` are known to be supported.
    #[inline(always)]
    pub fn run(mut self, loose: Flags) -> Ending<N> {
        let ending = self.settle(loose);
        for body in each_bit(self.shifted) {
            self.scene.pieces[body % SLOTS].offset = 0;
        }
        ending
    }

    #[inline(always)]
    fn settle(&mut self, mut loose: Flags) -> Ending<N> {
        let snakes = (1 << self.codec.snakes) - 1;
        let classic = self.codec.puzzle().board().rules() == Rules::Classic;
        let mut cycle = CycleWatch::default();
        let mut under = [0; SLOTS];
        loop {
            if self.triggers != 0 {
                match self.fire_triggers(&mut cycle) {
                    Ok(true) => loose = self.scene.present & !self.gone,
                    Ok(false) => {}
                    Err(ending) => return ending,
                }
            }
            loose = self.unsupported(loose, &mut under);
            if loose == 0 {
                let won = classic && self.take_exits();
                return if won { Ending::Won } else { Ending::At(self.key()) };
            }
            for body in each_bit(loose) {
                let entered = under[body % SLOTS];
                if entered & (SINK | SPIKES) == 0 {
                    self.triggers |= if classic { 0 } else { entered & EXIT };
                    self.shift(body, self.codec.terrain.down, entered);
                } else if snakes & 1 << body != 0 {
                    return Ending::Nowhere;
                } else {
                    self.gone |= 1 << body;
                }
            }
            loose &= !self.gone;
        }
    }

    /// Those of `loose` that fall. `under` receives what each of them would enter.
    #[inline(always)]
    fn unsupported(&self, mut loose: Flags, under: &mut [Flags; SLOTS]) -> Flags {
        let mut before = loose;
        for body in each_bit(loose) {
            let below =
                self.scene.touching(body, self.codec.terrain.down, self.shifted) & !self.gone;
            under[body % SLOTS] = below;
            let holders = self.scene.pieces[body % SLOTS].ground | BODIES & !loose;
            loose &= !(Flags::from(below & holders != 0) << body);
        }
        while loose != before && loose != 0 {
            before = loose;
            for body in each_bit(loose) {
                loose &= !(Flags::from(under[body % SLOTS] & BODIES & !loose != 0) << body);
            }
        }
        loose
    }

    /// Takes exits and portals. Says whether anything changed, unless that ends the move.
    #[cold]
    fn fire_triggers(&mut self, cycle: &mut CycleWatch<N>) -> Result<bool, Ending<N>> {
        let triggers = std::mem::take(&mut self.triggers);
        let gone_before = self.gone;
        if self.take_exits() {
            return Err(Ending::Won);
        }
        let jumped = (0..2).any(|portal| triggers & PORTAL[portal] != 0 && self.jump(portal));
        if jumped && self.take_exits() {
            return Err(Ending::Won);
        }
        if jumped && cycle.repeats(self.key()) {
            return Err(Ending::Nowhere);
        }
        Ok(jumped || self.gone != gone_before)
    }

    /// Says whether the last snake has now left.
    #[inline(always)]
    fn take_exits(&mut self) -> bool {
        let snakes = self.scene.present & ((1 << self.codec.snakes) - 1);
        if self.scene.fruit == 0 {
            for snake in each_bit(snakes & !self.gone) {
                let head = self.scene.cells(snake)[0] + self.scene.pieces[snake % SLOTS].offset;
                self.gone |= Flags::from(self.scene.grid[head] & EXIT != 0) << snake;
            }
        }
        snakes & !self.gone == 0
    }

    fn jump(&mut self, portal: usize) -> bool {
        let (body, scene, terrain) = (self.entering[portal], &*self.scene, &self.codec.terrain);
        let is_free = |spot: Spot| {
            let covers =
                |other: usize| scene.grid[spot - scene.pieces[other].offset] & 1 << other != 0;
            scene.grid[spot] & BLOCKED == 0 && !each_bit(scene.present & !self.gone).any(covers)
        };
        let offset = scene.pieces[body].offset;
        let lands =
            |&spot: &Spot| terrain.through_portal(spot + offset, portal).is_some_and(is_free);
        let jumps = self.gone & 1 << body == 0 && scene.cells(body).iter().all(lands);
        if jumps {
            let [from, to] = [portal, 1 - portal].map(|end| terrain.spot(terrain.portals[end]));
            self.shift(body, to - from, 0);
        }
        jumps
    }

    #[inline(always)]
    pub fn key(&self) -> Key<N> {
        let mut codes: [Key<N>; MAX_BODIES] = std::array::from_fn(|body| self.scene.codes[body]);
        for body in each_bit(self.shifted & !self.gone) {
            let anchor = self.scene.cells(body)[0] + self.scene.pieces[body % SLOTS].offset;
            codes[body] = self.codec.encode(codes[body].down(self.codec.rank_bits), anchor);
        }
        for body in each_bit(self.gone) {
            codes[body] = Bits::ZERO;
        }
        self.codec.pack(&mut codes, self.scene.fruit)
    }
}

/// Brent's cycle detection: compares each key with the one seen at the last power of two.
#[derive(Default)]
struct CycleWatch<const N: usize> {
    saved: Option<Key<N>>,
    seen: u64,
}

impl<const N: usize> CycleWatch<N> {
    fn repeats(&mut self, key: Key<N>) -> bool {
        let repeats = self.saved == Some(key);
        self.seen += 1;
        if self.seen.is_power_of_two() {
            self.saved = Some(key);
        }
        repeats
    }
}
