//! The move generator for levels with defined tiles. It has no rule of its own: it unpacks a key onto
//! the engine's [`Playfield`], lets the engine play each move there, and packs what has changed.

use std::ops::Range;

use gullet_engine::puzzle::{BodyKind, Cell, Direction, MAX_SNAKES, Move, Playfield, Status};

use super::bits::Bits;
use super::codec::Codec;
use super::move_generator::{Children, MoveGenerator, MoveSets};
use crate::search::Choice;

pub(super) struct EngineMoves<const N: usize> {
    /// Its snakes are in the order of the key's slots.
    field: Playfield,
    /// The position that is on the playfield, and its snakes' codes.
    key: [u64; N],
    codes: [[u64; N]; MAX_SNAKES],
}

impl<const N: usize> EngineMoves<N> {
    pub fn new(codec: &Codec<N>) -> Self {
        let mut field = Playfield::new(codec.puzzle().board(), codec.puzzle().start().clone());
        (0..codec.slots.len()).for_each(|body| field.set_body(body, []));
        Self { field, key: codec.fruit_mask, codes: [Bits::ZERO; MAX_SNAKES] }
    }

    /// Neighbours in a search mostly share bodies and tiles, which are left in place.
    fn load(&mut self, codec: &Codec<N>, key: [u64; N]) {
        let (board, changed) =
            (codec.puzzle().board(), std::mem::replace(&mut self.key, key).xor(key));
        for bit in changed.and(codec.fruit_mask.or(codec.tile_mask)).each_bit() {
            let index = codec.tile_fields.owner(bit as u32, board.fruit().len());
            self.field.set_tile(board, index, codec.tile_fields.tile(&key, index));
        }
        let cell = |spot| codec.terrain.cell(spot);
        for (snake, slot) in codec.snake_slots().iter().enumerate() {
            let code = slot.code(key);
            if code != std::mem::replace(&mut self.codes[snake], code) {
                self.field.set_body(snake, codec.snake_spots(code).map(cell));
            }
        }
        for (slot, block) in codec.slots[codec.snakes..].iter().zip(&codec.block_order) {
            if codec.rank(slot, changed) != 0 {
                let anchor = codec.anchor(codec.rank(slot, key));
                let shape = if anchor == 0 { &[] } else { &slot.shape[..] };
                self.field.set_body(codec.snakes + block, shape.iter().map(|it| cell(anchor + it)));
            }
        }
    }

    /// The key of the position that the last move has led to.
    fn child(&self, codec: &Codec<N>) -> [u64; N] {
        let (state, moved) = (self.field.state(), self.field.moved_bodies());
        let code = |snake| match moved.contains(snake) {
            true => codec.snake_code(&state.snakes()[snake]),
            false => self.codes[snake],
        };
        let anchor = |slot: usize| {
            let first = state.blocks()[codec.block_order[slot - codec.snakes]].first();
            first.map_or(0, |&cell| codec.terrain.spot(cell))
        };
        let blocks = match moved.iter().any(|body| body >= codec.snakes) {
            true => codec.pack_blocks(anchor),
            false => self.key.and(codec.block_mask),
        };
        let tiles = self.key.and(codec.fruit_mask.or(codec.tile_mask));
        let mut key = codec.pack_snakes(code).or(blocks).or(tiles);
        for index in self.field.changed_tiles() {
            codec.tile_fields.set_tile(&mut key, index, state.tiles()[index]);
        }
        key
    }
}

impl<const N: usize> MoveGenerator<N> for EngineMoves<N> {
    fn expand(
        &mut self,
        codec: &Codec<N>,
        key: [u64; N],
        snakes: Range<usize>,
        children: &mut Children<N>,
    ) -> MoveSets {
        self.load(codec, key);
        let (board, mut sets) = (codec.puzzle().board(), MoveSets::default());
        for choice in 4 * snakes.start..4 * snakes.end {
            let played = Move { snake: choice / 4, direction: Direction::ALL[choice % 4] };
            if self.field.play(board, played, None).is_err() {
                continue;
            }
            for kind in BodyKind::ALL.into_iter().filter(|&kind| self.field.has_jumped(kind)) {
                sets.jumps[kind as usize] |= 1 << choice;
            }
            match self.field.state().status() {
                Status::Playing => children.push((choice as Choice, self.child(codec))),
                Status::Won => sets.wins |= 1 << choice,
                Status::Dead => sets.deaths |= 1 << choice,
            }
            self.field.undo(board);
        }
        sets
    }

    fn fatal_steps(
        &mut self,
        codec: &Codec<N>,
        key: [u64; N],
        children: &mut Children<N>,
        visit: &mut dyn FnMut(Cell),
    ) -> MoveSets {
        let sets = self.expand(codec, key, 0..codec.snakes, children);
        for choice in [sets.deaths].each_bit() {
            visit(self.field.state().snakes()[choice / 4][0].toward(Direction::ALL[choice % 4]));
        }
        sets
    }

    fn reuse_for(&mut self, codec: &Codec<N>, _: usize) {
        *self = Self::new(codec);
    }
}
