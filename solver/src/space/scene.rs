//! One position, unpacked onto a grid so that its moves can be tried.
//!
//! Bodies are drawn on the grid once for all of a position's moves, and are never moved on it. A
//! push, fall or jump only changes a body's *offset*, and bodies are probed with the difference of
//! their offsets. So there is nothing to undo after a move, and no cost grows with the board's size.

use super::bits::Bits;
use super::codec::Codec;
use super::terrain::{BODIES, FRUIT, Flags, Plane, SPIKES, Spot, WALL, each_bit};

/// More than there can be bodies, and a power of two, so that `% SLOTS` spares a bounds check.
pub(super) const SLOTS: usize = 32;

#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    /// Its cells are `Scene::spots[first..end]`, the anchor first.
    pub first: usize,
    pub end: usize,
    /// The tiles that hold it up.
    pub ground: Flags,
    /// How far it has shifted in the move being tried.
    pub offset: Spot,
    /// What lies directly under it, as the position was loaded.
    pub under: Flags,
}

#[derive(Clone)]
pub(super) struct Scene<const N: usize> {
    pub grid: Plane<Flags>,
    /// The cells of all bodies, with a spare place before each for a snake's next head.
    pub spots: Vec<Spot>,
    pub pieces: [Piece; SLOTS],
    pub codes: [[u64; N]; SLOTS],
    pub fruit: u64,
    /// The bodies that are in the level.
    pub present: Flags,
    /// The bodies that rest on a tile, as the position was loaded.
    pub grounded: Flags,
}

impl<const N: usize> Scene<N> {
    pub fn new(codec: &Codec<N>) -> Self {
        let mut pieces = [Piece::default(); SLOTS];
        let mut used = 0;
        for (index, (piece, slot)) in pieces.iter_mut().zip(&codec.slots).enumerate() {
            let ground = WALL | FRUIT | if index < codec.snakes { 0 } else { SPIKES };
            *piece = Piece { first: used + 1, end: used + 1, ground, ..Piece::default() };
            used += 1 + slot.longest;
        }
        Self {
            grid: codec.terrain.flags.clone(),
            spots: vec![0; used],
            pieces,
            codes: [Bits::ZERO; SLOTS],
            fruit: codec.fruit([u64::MAX; N]),
            present: 0,
            grounded: 0,
        }
    }

    /// Replaces the position. Neighbours in a search mostly share bodies, which are left in place.
    #[inline(always)]
    pub fn load(&mut self, codec: &Codec<N>, key: [u64; N]) {
        for fruit in each_bit(self.fruit ^ codec.fruit(key)) {
            self.grid[codec.terrain.fruit[fruit]] ^= FRUIT;
        }
        self.fruit = codec.fruit(key);
        for body in 0..codec.slots.len() {
            let code = codec.code(key, body);
            if code != self.codes[body % SLOTS] {
                self.redraw(codec, body, code);
            }
        }
        self.grounded = 0;
        for body in 0..codec.slots.len() {
            let under = self.probe(body, codec.terrain.down);
            let piece = &mut self.pieces[body % SLOTS];
            piece.under = under;
            self.grounded |= Flags::from(under & piece.ground != 0) << body;
        }
    }

    #[inline(always)]
    fn redraw(&mut self, codec: &Codec<N>, body: usize, code: [u64; N]) {
        let (bit, piece) = (1 << body, &mut self.pieces[body % SLOTS]);
        for &spot in &self.spots[piece.first..piece.end] {
            self.grid[spot] &= !bit;
        }
        self.codes[body % SLOTS] = code;
        let mut spot = codec.anchor(code);
        if spot == 0 {
            piece.end = piece.first;
            self.present &= !bit;
            return;
        }
        self.present |= bit;
        if body < codec.snakes {
            let mut path = code.down(codec.rank_bits);
            piece.end = piece.first + path.top() as usize / 2 + 1;
            for cell in &mut self.spots[piece.first..piece.end] {
                *cell = spot;
                self.grid[spot] |= bit;
                spot += codec.terrain.steps[path.low() as usize % 4];
                path = path.down(2);
            }
        } else {
            let shape = &codec.slots[body].shape;
            piece.end = piece.first + shape.len();
            for (cell, step) in self.spots[piece.first..piece.end].iter_mut().zip(shape) {
                *cell = spot + step;
                self.grid[*cell] |= bit;
            }
        }
    }

    #[inline(always)]
    pub fn cells(&self, body: usize) -> &[Spot] {
        let piece = &self.pieces[body % SLOTS];
        &self.spots[piece.first..piece.end]
    }

    /// Everything on the grid that the body would cover if it were shifted from where it is drawn.
    #[inline(always)]
    pub fn probe(&self, body: usize, shift: Spot) -> Flags {
        self.cells(body).iter().fold(0, |found, &spot| found | self.grid[spot + shift])
    }

    /// The tiles and other bodies that `body` would cover after one more `step`, given that the
    /// bodies in `shifted` are not where they are drawn.
    #[inline(always)]
    pub fn touching(&self, body: usize, step: Spot, shifted: Flags) -> Flags {
        let shift = self.pieces[body % SLOTS].offset + step;
        let mut found = self.probe(body, shift) & !shifted;
        for other in each_bit(shifted & BODIES & !(1 << body)) {
            found |= self.probe(body, shift - self.pieces[other % SLOTS].offset) & 1 << other;
        }
        found
    }
}
