//! Keeps a search to the lines that break a requirement, so that any win is a bypass.
//!
//! A line's progress through the requirement's steps goes into its key, above the position. A plain
//! requirement needs no bits for that, since a line that meets it is dropped at once.

use std::ops::Range;

use gullet_engine::puzzle::{Puzzle, Requirement, Sequence};

use super::bits::Bits;
use super::codec::Codec;
use super::move_generator::{Children, MoveGenerator};
use super::packed_position::PackedPosition;

#[derive(Clone)]
pub(crate) struct BypassFilter(Sequence);

impl BypassFilter {
    /// `None` if the start meets the requirement, so that no line can break it.
    pub fn new(puzzle: &Puzzle, requirement: &Requirement) -> Option<Self> {
        let is_met = requirement.is_met(puzzle.board(), puzzle.start());
        (!is_met).then(|| Self(Sequence::new(requirement)))
    }

    /// How much wider it makes a key.
    pub fn bits(&self) -> u32 {
        usize::BITS - self.0.most_progress_of_a_bypass().leading_zeros()
    }

    pub(super) fn start<const N: usize>(&self, codec: &Codec<N>, mut key: [u64; N]) -> [u64; N] {
        let progress = self.0.progress_at_start(&PackedPosition { codec, key });
        key.set_word_at(codec.bits, progress as u64);
        key
    }

    /// Adds the children that may yet lead to a bypass, and returns the moves that win as one.
    #[inline(never)]
    pub(super) fn expand<const N: usize>(
        &self,
        generator: &mut dyn MoveGenerator<N>,
        codec: &Codec<N>,
        key: [u64; N],
        snakes: Range<usize>,
        children: &mut Children<N>,
    ) -> u64 {
        let progress = key.word_at(codec.bits) as usize & ((1 << self.bits()) - 1);
        let sets = generator.expand(codec, key.and(Bits::ones(codec.bits)), snakes, children);
        let progress_after = |choice: usize, position: Option<&PackedPosition<N>>| {
            let has_jumped = |kind| sets.jumps[kind as usize] >> choice & 1 == 1;
            self.0.progress_after(progress, position, has_jumped)
        };
        children.retain_mut(|(choice, key)| {
            let after =
                progress_after((*choice).into(), Some(&PackedPosition { codec, key: *key }));
            key.set_word_at(codec.bits, after as u64);
            after <= self.0.most_progress_of_a_bypass()
        });
        let wins = [sets.wins].each_bit();
        wins.filter(|&it| !self.0.is_met(progress_after(it, None))).map(|it| 1 << it).sum()
    }
}
