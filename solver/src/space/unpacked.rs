//! One position, unpacked onto a grid so that its moves can be tried.
//!
//! Bodies are drawn on the grid once for all of a position's moves. A push, fall or jump changes
//! only a body's *offset*, and the body is redrawn only if another body must then be tested against
//! it. So most moves leave nothing to undo, and no cost grows with the board's size.

use super::bits::Bits;
use super::codec::Codec;
use super::flags::Flags;
use super::terrain::{COLUMN_READ, DOWN, Plane, Spot};
use crate::search::unrolled;

/// More than there can be bodies and snakes, and powers of two, so that `%` spares a bounds check.
pub(super) const SLOTS: usize = 128;
pub(super) const SNAKE_SLOTS: usize = 16;

#[derive(Clone, Default)]
pub(super) struct PlacedBody<F> {
    pub cells: Vec<Spot>,
    /// A snake's head, or a block's first cell.
    pub anchor: Spot,
    /// The tiles that hold it up.
    pub ground: F,
    /// How far it has shifted in the move being tried, and how far of that it is drawn.
    pub offset: Spot,
    drawn: Spot,
    /// What lies directly under it, as the position was loaded.
    pub under: F,
}

#[derive(Clone)]
pub(super) struct Unpacked<const N: usize, F: Flags> {
    pub grid: Plane<F>,
    pub placed: [PlacedBody<F>; SLOTS],
    pub key: [u64; N],
    /// The snakes' codes.
    pub codes: [[u64; N]; SNAKE_SLOTS],
    /// The fruit's part of the key.
    pub fruit: [u64; N],
    /// The bodies that are in the level.
    pub present: F,
    /// The bodies that rest only on other bodies, as the position was loaded.
    pub on_bodies: F,
    /// Scratch: what lies directly under each body that may fall.
    pub below: [F; SLOTS],
    /// Scratch: what each falling body meets first.
    pub met: [F; SLOTS],
    /// The move that is being settled, and by kind of body the moves so far in which one has jumped.
    pub choice: usize,
    pub jumps: [u64; 2],
}

impl<const N: usize, F: Flags> Unpacked<N, F> {
    pub fn new(codec: &Codec<N>) -> Self {
        let mut position = Self {
            grid: Plane::filled(F::WALL),
            placed: std::array::from_fn(|_| PlacedBody::default()),
            key: Bits::ZERO,
            codes: [Bits::ZERO; SNAKE_SLOTS],
            fruit: Bits::ZERO,
            present: F::NONE,
            on_bodies: F::NONE,
            below: [F::NONE; SLOTS],
            met: [F::NONE; SLOTS],
            choice: 0,
            jumps: [0; 2],
        };
        position.clear_for(codec, 0);
        position
    }

    /// Makes this a puzzle's empty board. The puzzle before had `old_spots`.
    pub fn clear_for(&mut self, codec: &Codec<N>, old_spots: usize) {
        let spots = old_spots.max(codec.terrain.spot_count());
        let tiles = codec.terrain.flags.first(spots).iter().map(|&tiles| F::of_tiles(tiles));
        self.grid.first_mut(spots).iter_mut().zip(tiles).for_each(|(cell, tiles)| *cell = tiles);
        for (body, placed) in self.placed[..codec.slots.len()].iter_mut().enumerate() {
            placed.cells.clear();
            placed.anchor = 0;
            placed.ground =
                F::WALL | F::FRUIT | if body < codec.snakes { F::NONE } else { F::SPIKES };
        }
        (self.key, self.codes) = (codec.fruit_mask, [Bits::ZERO; SNAKE_SLOTS]);
        self.present = F::NONE;
    }

    /// Replaces the position. Neighbours in a search mostly share bodies, which are left in place.
    #[inline(always)]
    pub fn load(&mut self, codec: &Codec<N>, key: [u64; N]) {
        let changed = std::mem::replace(&mut self.key, key).xor(key);
        for fruit in codec.fruit(changed).each_bit() {
            self.grid[codec.terrain.fruit[fruit]] ^= F::FRUIT;
        }
        self.fruit = key.and(codec.fruit_mask);
        for (snake, slot) in codec.snake_slots().iter().enumerate() {
            let code = slot.code(key);
            if code != std::mem::replace(&mut self.codes[snake % SNAKE_SLOTS], code) {
                self.replace(snake, codec.snake_spots(code));
            }
        }
        if changed.and(codec.block_mask) != [0; N] {
            for (block, slot) in codec.slots.iter().enumerate().skip(codec.snakes) {
                let anchor = codec.anchor(codec.rank(slot, key));
                if anchor != self.placed[block % SLOTS].anchor {
                    let shape = if anchor == 0 { &[] } else { &slot.shape[..] };
                    self.replace(block, shape.iter().map(|step| anchor + step));
                }
            }
        }
        self.on_bodies = F::NONE;
        for body in self.present.each_body() {
            let under = self.flags_after_shift(body, DOWN);
            let placed = &mut self.placed[body % SLOTS];
            placed.under = under;
            self.on_bodies |= F::body_if(under & placed.ground == F::NONE, body);
        }
    }

    #[inline(always)]
    fn replace(&mut self, body: usize, spots: impl ExactSizeIterator<Item = Spot>) {
        self.toggle(body);
        let (bit, placed) = (F::body(body), &mut self.placed[body % SLOTS]);
        placed.cells.resize(spots.len(), 0);
        for (cell, spot) in placed.cells.iter_mut().zip(spots) {
            *cell = spot;
            self.grid[spot] |= bit;
        }
        placed.anchor = placed.cells.first().copied().unwrap_or(0);
        self.present = self.present & !bit | F::body_if(placed.anchor != 0, body);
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
                    grid[spot + placed.drawn] ^= F::body(body);
                }
            },
        );
    }

    /// Draws these bodies at their offsets.
    #[inline(always)]
    pub fn redraw(&mut self, bodies: F) {
        for body in bodies.each_body() {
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
    pub fn flags_after_shift(&self, body: usize, shift: Spot) -> F {
        let placed = &self.placed[body % SLOTS];
        unrolled(
            &placed.cells,
            #[inline(always)]
            |cells| {
                cells
                    .iter()
                    .fold(F::NONE, |found, &spot| found | self.grid[spot + placed.offset + shift])
            },
        )
    }

    /// How far down a falling body first meets any of the `wanted` things, and which it meets.
    /// The void under the grid ends every search, so `wanted` must include `WATER_OR_VOID`.
    #[inline(always)]
    pub fn first_contact_below(&self, body: usize, wanted: F) -> (Spot, F) {
        let (placed, mut depth) = (&self.placed[body % SLOTS], DOWN);
        loop {
            let under = |&spot: &Spot| self.grid.column_from(spot + placed.offset + depth);
            if let Some((clear, met)) = F::first_row_with(placed.cells.iter().map(under), wanted) {
                return (depth + clear as Spot, met);
            }
            depth += COLUMN_READ as Spot;
        }
    }

    /// Those of `loose` that nothing holds up, going by `below`. All other bodies are supported.
    #[inline(always)]
    pub fn unsupported(&self, mut loose: F) -> F {
        loop {
            let before = loose;
            for body in loose.each_body() {
                let holders = self.placed[body % SLOTS].ground | F::BODIES & !loose;
                loose &= !(F::body_if(self.below[body % SLOTS] & holders != F::NONE, body));
            }
            if loose == before || loose == F::NONE {
                return loose;
            }
        }
    }
}
