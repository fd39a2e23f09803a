//! Keeps a search away from the positions that meet a requirement, so that any win is a bypass.

use gullet_engine::puzzle::Requirement;

use super::{Codec, Distances, PackedPosition};
use crate::search::{Heuristic, Rank};

/// Guides a search as usual, but counts every position that meets a requirement as lost. A `jump` is
/// met by no position, and is left to `PuzzleSpace::without_jumps`.
pub(crate) struct AvoidRequirement<'a, const N: usize> {
    codec: &'a Codec<N>,
    distances: Distances<'a, N>,
    requirement: &'a Requirement,
}

impl<'a, const N: usize> AvoidRequirement<'a, N> {
    pub fn new(codec: &'a Codec<N>, requirement: &'a Requirement) -> Self {
        Self { codec, distances: Distances::new(codec), requirement }
    }
}

impl<const N: usize> Heuristic<[u64; N]> for AvoidRequirement<'_, N> {
    fn estimate(&self, key: [u64; N]) -> Option<Rank> {
        let is_met = self.requirement.is_met_in(&PackedPosition { codec: self.codec, key });
        if is_met { None } else { self.distances.estimate(key) }
    }
}
