//! How near a position is to each position of a known solution.
//!
//! A position is reduced to some *coordinates*: the columns and rows of the heads, the tails and the
//! blocks, and what fruit is left. Bodies that can swap places have theirs sorted. Two positions are as
//! far apart as the sum of the differences, which is worked out for many of the line's at once.

use super::bits::Bits;
use super::codec::Codec;
use super::terrain::Spot;
use crate::search::Key;
use crate::search::beam::{Guide, Similarity};

/// How many of the line's positions one is compared with, and how many of those are behind its parent's.
const WINDOW: usize = 64;
const BEHIND: usize = 12;
/// Where a body is once it has gone.
const GONE: u8 = 100;
/// Fruit shares this many coordinates, and each adds this much to its own.
const FRUIT_COORDINATES: usize = 4;
const PER_FRUIT: u8 = 6;

pub(crate) struct LineSimilarity<'a, const N: usize> {
    codec: &'a Codec<N>,
    /// By spot.
    cells: Vec<[u8; 2]>,
    /// For each coordinate, its value at every `stride`th position of the line, and then padding.
    line: Vec<Vec<u8>>,
    samples: usize,
    stride: usize,
    /// How many half moves one cell of difference is taken to cost.
    half_moves: i16,
    /// No difference counts for more, so one block that is out of place does not hide all the rest.
    most_apart: u8,
    coordinates: Vec<u8>,
}

impl<'a, const N: usize> LineSimilarity<'a, N> {
    pub fn new(
        codec: &'a Codec<N>,
        line: &[[u64; N]],
        stride: usize,
        half_moves: i16,
        most_apart: u8,
    ) -> Self {
        let cell = |spot| match codec.terrain.cell(spot) {
            _ if spot == 0 => [GONE; 2],
            cell => [cell.x as u8, cell.y as u8],
        };
        let mut similarity = Self {
            codec,
            cells: (0..codec.terrain.spot_count() as Spot).map(cell).collect(),
            line: Vec::new(),
            samples: line.len().div_ceil(stride),
            stride,
            half_moves,
            most_apart,
            coordinates: Vec::new(),
        };
        for &key in line.iter().step_by(stride) {
            similarity.measure(key);
            similarity.line.resize(similarity.coordinates.len(), Vec::new());
            similarity
                .line
                .iter_mut()
                .zip(&similarity.coordinates)
                .for_each(|(all, &it)| all.push(it));
        }
        similarity.line.iter_mut().for_each(|all| all.extend([0; WINDOW]));
        similarity
    }

    /// Sets `coordinates`, and returns a hash of all but the snakes' shapes.
    fn measure(&mut self, key: [u64; N]) -> u64 {
        let (codec, bodies) = (self.codec, self.codec.slots.len());
        let (points, fruit) =
            (bodies + codec.snakes, codec.terrain.fruit.len().min(FRUIT_COORDINATES));
        self.coordinates.clear();
        self.coordinates.resize(2 * points + fruit, 0);
        let (places, fruit) = self.coordinates.split_at_mut(2 * points);
        let (columns, rows) = places.split_at_mut(points);
        let mut insert = |first: usize, point: usize, spot: Spot| {
            for (axis, value) in
                [&mut *columns, &mut *rows].into_iter().zip(self.cells[spot as usize])
            {
                axis[point] = value;
                for at in (first..point).rev() {
                    (axis[at], axis[at + 1]) =
                        (axis[at].min(axis[at + 1]), axis[at].max(axis[at + 1]));
                }
            }
        };
        let mut outline = codec.fruit(key).mix() ^ key.and(codec.tile_mask).mix();
        for (body, slot) in codec.slots.iter().enumerate() {
            let anchor = codec.anchor(codec.rank(slot, key));
            outline = outline.wrapping_add([(slot.first_alike as u64) << 32 | anchor as u64].mix());
            insert(slot.first_alike, body, anchor);
            if body < codec.snakes {
                insert(
                    bodies,
                    bodies + body,
                    codec.snake_spots(slot.code(key)).last().unwrap_or(0),
                );
            }
        }
        for index in codec.fruit(key).each_bit().map(|index| index % FRUIT_COORDINATES) {
            fruit[index] = fruit[index].wrapping_add(PER_FRUIT);
        }
        outline
    }
}

impl<const N: usize> Guide<[u64; N]> for LineSimilarity<'_, N> {
    fn compare(&mut self, key: [u64; N], near: u32) -> Similarity {
        let outline = (self.measure(key) >> 32) as u32;
        let first = (near as usize / self.stride).saturating_sub(BEHIND);
        let mut apart = [0_u8; WINDOW];
        for (all, &own) in self.line.iter().zip(&self.coordinates) {
            for (sum, other) in apart.iter_mut().zip(&all[first..first + WINDOW]) {
                *sum = sum.saturating_add(own.abs_diff(*other).min(self.most_apart));
            }
        }
        let (real, step) = ((self.samples - first).min(WINDOW) as i16, 2 * self.stride as i16);
        let costs: [i16; WINDOW] = std::array::from_fn(|index| {
            let cost = i16::from(apart[index]) * self.half_moves - index as i16 * step;
            if (index as i16) < real { cost } else { i16::MAX }
        });
        let least = costs.into_iter().fold(i16::MAX, i16::min);
        let best = costs.iter().position(|&cost| cost == least).unwrap_or(0);
        let distance = u32::from(apart[best]) * self.half_moves as u32 / 2;
        Similarity { place: ((first + best) * self.stride) as u32, distance, outline }
    }
}
