//! One position, unpacked onto a grid so that its moves can be tried.
//!
//! Bodies are drawn on the grid once for all of a position's moves. A push, fall or jump changes
//! only a body's *offset*, and the body is redrawn only if another body must then be tested against
//! it. So most moves leave nothing to undo, and no cost grows with the board's size.

use std::ops::BitOr;

use wide::u32x8;

use super::bits::Bits;
use super::codec::Codec;
use super::terrain::{BODIES, DOWN, FRUIT, Flags, Plane, SPIKES, Spot, WALL};
use crate::search::{each_bit, unrolled};

/// More than there can be bodies, and a power of two, so that `% SLOTS` spares a bounds check.
pub(super) const SLOTS: usize = 32;

#[derive(Clone, Default)]
pub(super) struct PlacedBody {
    pub cells: Vec<Spot>,
    /// A snake's head, or a block's first cell.
    pub anchor: Spot,
    /// The tiles that hold it up.
    pub ground: Flags,
    /// How far it has shifted in the move being tried, and how far of that it is drawn.
    pub offset: Spot,
    drawn: Spot,
    /// What lies directly under it, as the position was loaded.
    pub under: Flags,
}

#[derive(Clone)]
pub(super) struct Unpacked<const N: usize> {
    pub grid: Plane<Flags>,
    pub placed: [PlacedBody; SLOTS],
    pub key: [u64; N],
    pub codes: [[u64; N]; SLOTS],
    pub fruit: u64,
    /// The bodies that are in the level.
    pub present: Flags,
    /// The bodies that rest only on other bodies, as the position was loaded.
    pub on_bodies: Flags,
    /// Scratch: what lies directly under each body that may fall.
    pub below: [Flags; SLOTS],
    /// Scratch: what each falling body meets first.
    pub met: [Flags; SLOTS],
}

impl<const N: usize> Unpacked<N> {
    /// `grid` must be a copy of the terrain's flags.
    pub fn new(codec: &Codec<N>, grid: Plane<Flags>) -> Self {
        let ground = |body| WALL | FRUIT | if body < codec.snakes { 0 } else { SPIKES };
        Self {
            grid,
            placed: std::array::from_fn(|body| PlacedBody {
                ground: ground(body),
                ..PlacedBody::default()
            }),
            key: Bits::ZERO,
            codes: [Bits::ZERO; SLOTS],
            fruit: codec.fruit([u64::MAX; N]),
            present: 0,
            on_bodies: 0,
            below: [0; SLOTS],
            met: [0; SLOTS],
        }
    }

    /// Replaces the position. Neighbours in a search mostly share bodies, which are left in place.
    #[inline(always)]
    pub fn load(&mut self, codec: &Codec<N>, key: [u64; N]) {
        for fruit in each_bit(self.fruit ^ codec.fruit(key)) {
            self.grid[codec.terrain.fruit[fruit]] ^= FRUIT;
        }
        (self.key, self.fruit) = (key, codec.fruit(key));
        for (body, slot) in codec.slots.iter().enumerate() {
            let code = slot.code(key);
            if code != self.codes[body % SLOTS] {
                self.replace(codec, body, code);
            }
        }
        self.on_bodies = 0;
        for body in each_bit(self.present) {
            let under = self.flags_after_shift(body, DOWN);
            let placed = &mut self.placed[body % SLOTS];
            placed.under = under;
            self.on_bodies |= Flags::from(under & placed.ground == 0) << body;
        }
    }

    #[inline(always)]
    fn replace(&mut self, codec: &Codec<N>, body: usize, code: [u64; N]) {
        self.toggle(body);
        self.codes[body % SLOTS] = code;
        let (bit, placed) = (1 << body, &mut self.placed[body % SLOTS]);
        placed.anchor = codec.anchor(code);
        self.present = self.present & !bit | Flags::from(placed.anchor != 0) << body;
        let mut spot = placed.anchor;
        if spot == 0 {
            placed.cells.clear();
        } else if body < codec.snakes {
            let mut path = code.down(codec.rank_bits);
            placed.cells.resize(path.top() as usize / 2 + 1, 0);
            for cell in &mut placed.cells {
                *cell = spot;
                self.grid[spot] |= bit;
                spot += codec.terrain.steps[path.low() as usize % 4];
                path = path.down(2);
            }
        } else {
            let shape = &codec.slots[body].shape;
            placed.cells.resize(shape.len(), 0);
            for (cell, step) in placed.cells.iter_mut().zip(shape) {
                *cell = spot + step;
                self.grid[*cell] |= bit;
            }
        }
    }

    /// Takes a body off the grid, or puts it on.
    #[inline(always)]
    fn toggle(&mut self, body: usize) {
        let (placed, grid) = (&self.placed[body % SLOTS], &mut self.grid);
        unrolled(
            &placed.cells,
            #[inline(always)]
            |cells| {
                for &spot in cells {
                    grid[spot + placed.drawn] ^= 1 << body;
                }
            },
        );
    }

    /// Draws these bodies at their offsets.
    #[inline(always)]
    pub fn redraw(&mut self, bodies: Flags) {
        for body in each_bit(bodies) {
            let placed = &self.placed[body % SLOTS];
            if placed.drawn != placed.offset {
                self.toggle(body);
                self.placed[body % SLOTS].drawn = self.placed[body % SLOTS].offset;
                self.toggle(body);
            }
        }
    }

    /// Everything on the grid that the body would cover after one more shift.
    #[inline(always)]
    pub fn flags_after_shift(&self, body: usize, shift: Spot) -> Flags {
        let placed = &self.placed[body % SLOTS];
        unrolled(
            &placed.cells,
            #[inline(always)]
            |cells| {
                cells.iter().fold(0, |found, &spot| found | self.grid[spot + placed.offset + shift])
            },
        )
    }

    /// How far down a falling body first meets any of the `wanted` things, and which it meets.
    /// The void under the grid ends every search, so `wanted` must include `WATER_OR_VOID`.
    #[inline(always)]
    pub fn first_contact_below(&self, body: usize, wanted: Flags) -> (Spot, Flags) {
        let (placed, mut depth) = (&self.placed[body % SLOTS], DOWN);
        loop {
            let under =
                |&spot: &Spot| u32x8::from(self.grid.column_from(spot + placed.offset + depth));
            let met = placed.cells.iter().map(under).fold(u32x8::ZERO, BitOr::bitor)
                & u32x8::splat(wanted);
            let clear = met.simd_eq(u32x8::ZERO).to_bitmask().trailing_ones();
            depth += clear as Spot;
            if let Some(&met) = met.as_array().get(clear as usize) {
                return (depth, met);
            }
        }
    }

    /// Those of `loose` that nothing holds up, going by `below`. All other bodies are supported.
    #[inline(always)]
    pub fn unsupported(&self, mut loose: Flags) -> Flags {
        loop {
            let before = loose;
            for body in each_bit(loose) {
                let holders = self.placed[body % SLOTS].ground | BODIES & !loose;
                loose &= !(Flags::from(self.below[body % SLOTS] & holders != 0) << body);
            }
            if loose == before || loose == 0 {
                return loose;
            }
        }
    }
}
