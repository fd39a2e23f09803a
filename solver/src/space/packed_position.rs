//! Answers the engine's questions about a position straight from its key.

use gullet_engine::puzzle::{Board, Cell, Position, Tile};

use super::Codec;

pub(crate) struct PackedPosition<'a, const N: usize> {
    pub codec: &'a Codec<N>,
    pub key: [u64; N],
}

impl<const N: usize> Position for PackedPosition<'_, N> {
    fn board(&self) -> &Board {
        self.codec.puzzle().board()
    }

    fn snakes(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
        let Self { codec, key } = *self;
        let spots = codec.snake_slots().iter().map(move |slot| codec.snake_spots(slot.code(key)));
        spots.map(move |spots| spots.map(move |spot| codec.terrain.cell(spot)))
    }

    fn blocks(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        self.codec.blocks(self.key)
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        let changed = |index| self.codec.tile_fields.tile(&self.key, index);
        self.board().changing_index(cell).map(changed).or_else(|| self.board().tile(cell))
    }
}
