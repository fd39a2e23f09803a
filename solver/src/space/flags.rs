//! What a cell holds, as bits: one for each body, and above those one for each kind of tile.
//!
//! Or-ing the cells beside a body answers every question about that side of it at once. Nearly every
//! level has few enough bodies for a `u32`. The others get the same code with a `u128`.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXorAssign, Not};

use wide::u32x8;

use super::terrain::{self, COLUMN_READ, TILE_BITS, Tiles};

pub(super) trait Flags:
    Copy
    + Eq
    + Default
    + Send
    + Sync
    + 'static
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    const MOST_BODIES: usize;
    const NONE: Self;
    const BODIES: Self;
    const WALL: Self;
    const FRUIT: Self;
    const SPIKES: Self;
    const WATER_OR_VOID: Self;
    const EXIT: Self;
    const PORTAL: [Self; 2];
    const PORTALS: Self;
    /// Tiles that nothing can be pushed into.
    const BLOCKED: Self;

    fn of_tiles(tiles: Tiles) -> Self;
    /// A body's bit, or with no branch nothing.
    fn body_if(is_set: bool, body: usize) -> Self;
    /// The bits of the bodies numbered below `count`.
    fn first_bodies(count: usize) -> Self;
    fn lowest_body(self) -> usize;
    fn without_lowest(self) -> Self;

    #[inline(always)]
    fn body(body: usize) -> Self {
        Self::body_if(true, body)
    }

    #[inline(always)]
    fn each_body(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (self != Self::NONE).then(|| self.lowest_body())?;
            self = self.without_lowest();
            Some(lowest)
        })
    }

    /// The first row of these columns that has any of `wanted`, and what it has of that.
    #[inline(always)]
    fn first_row_with(
        columns: impl Iterator<Item = [Self; COLUMN_READ]>,
        wanted: Self,
    ) -> Option<(usize, Self)> {
        let rows = columns.fold([Self::NONE; COLUMN_READ], |rows, column| {
            std::array::from_fn(|row| rows[row] | column[row] & wanted)
        });
        rows.into_iter().enumerate().find(|&(_, met)| met != Self::NONE)
    }
}

macro_rules! impl_flags {
    ($type:ty { $($more:item)* }) => {
        impl Flags for $type {
            const MOST_BODIES: usize = (Self::BITS - TILE_BITS) as usize;
            const NONE: Self = 0;
            const BODIES: Self = (1 << Self::MOST_BODIES) - 1;
            const WALL: Self = (terrain::WALL as Self) << Self::MOST_BODIES;
            const FRUIT: Self = (terrain::FRUIT as Self) << Self::MOST_BODIES;
            const SPIKES: Self = (terrain::SPIKES as Self) << Self::MOST_BODIES;
            const WATER_OR_VOID: Self = (terrain::WATER_OR_VOID as Self) << Self::MOST_BODIES;
            const EXIT: Self = (terrain::EXIT as Self) << Self::MOST_BODIES;
            const PORTAL: [Self; 2] = [
                (terrain::PORTAL[0] as Self) << Self::MOST_BODIES,
                (terrain::PORTAL[1] as Self) << Self::MOST_BODIES,
            ];
            const PORTALS: Self = Self::PORTAL[0] | Self::PORTAL[1];
            const BLOCKED: Self = Self::WALL | Self::FRUIT | Self::SPIKES | Self::WATER_OR_VOID;

            fn of_tiles(tiles: Tiles) -> Self {
                Self::from(tiles) << Self::MOST_BODIES
            }

            #[inline(always)]
            fn body_if(is_set: bool, body: usize) -> Self {
                Self::from(is_set) << body
            }

            #[inline(always)]
            fn first_bodies(count: usize) -> Self {
                (1 << count) - 1
            }

            #[inline(always)]
            fn lowest_body(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            $($more)*
        }
    };
}

impl_flags!(u128 {});
impl_flags!(u32 {
    #[inline(always)]
    fn first_row_with(
        columns: impl Iterator<Item = [Self; COLUMN_READ]>,
        wanted: Self,
    ) -> Option<(usize, Self)> {
        let met = columns.map(u32x8::from).fold(u32x8::ZERO, BitOr::bitor) & u32x8::splat(wanted);
        let clear = met.simd_eq(u32x8::ZERO).to_bitmask().trailing_ones() as usize;
        Some((clear, *met.as_array().get(clear)?))
    }
});
