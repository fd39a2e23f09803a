//! Serialises floats by their bits. JSON has no infinity, and `serde_json` may read a decimal's
//! last digit wrong, which could move a figure across the end of a locked range.

use gullet_engine::arena::Vec2;
use gullet_engine::trial::{Bots, Figure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Estimate;

/// A value with its floats turned into integers.
pub(super) trait AsBits {
    type Bits: Serialize + DeserializeOwned;
    fn as_bits(&self) -> Self::Bits;
    fn of_bits(bits: Self::Bits) -> Self;
}

pub(super) fn serialize<S: Serializer>(value: &impl AsBits, to: S) -> Result<S::Ok, S::Error> {
    value.as_bits().serialize(to)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>, T: AsBits>(from: D) -> Result<T, D::Error> {
    T::Bits::deserialize(from).map(T::of_bits)
}

impl AsBits for f64 {
    type Bits = u64;
    fn as_bits(&self) -> u64 {
        self.to_bits()
    }
    fn of_bits(bits: u64) -> Self {
        Self::from_bits(bits)
    }
}

impl AsBits for Option<f64> {
    type Bits = Option<u64>;
    fn as_bits(&self) -> Self::Bits {
        self.map(f64::to_bits)
    }
    fn of_bits(bits: Self::Bits) -> Self {
        bits.map(f64::from_bits)
    }
}

impl AsBits for Vec2 {
    type Bits = [u32; 2];
    fn as_bits(&self) -> Self::Bits {
        self.to_array().map(f32::to_bits)
    }
    fn of_bits(bits: Self::Bits) -> Self {
        Self::from_array(bits.map(f32::from_bits))
    }
}

impl AsBits for Vec<Estimate> {
    type Bits = Vec<(Figure, Bots, [u64; 3], [u64; 2])>;
    fn as_bits(&self) -> Self::Bits {
        let of_one = |&Estimate { figure, bots, value, low, high, lowest_seed, highest_seed }| {
            (figure, bots, [value, low, high].map(f64::to_bits), [lowest_seed, highest_seed])
        };
        self.iter().map(of_one).collect()
    }
    fn of_bits(bits: Self::Bits) -> Self {
        let of_one =
            |(figure, bots, numbers, [lowest_seed, highest_seed]): (_, _, [u64; 3], [_; 2])| {
                let [value, low, high] = numbers.map(f64::from_bits);
                Estimate { figure, bots, value, low, high, lowest_seed, highest_seed }
            };
        bits.into_iter().map(of_one).collect()
    }
}
