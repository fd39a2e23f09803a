//! The ways in which the explorers rank positions.
//!
//! No one way suits every level, or every part of one. So they are chosen to differ: some roam, some
//! make for the goal, some keep the bodies together or high up.

use crate::search::best_first::QUEUES;
use Feature::*;
use Term::*;

/// Something that positions can have in common. Each is counted apart for every *stage*, which is the
/// fruit, the changed tiles, the snakes and the number of blocks that are left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    /// Nothing but the stage.
    Stage,
    /// Where the blocks lie.
    Blocks,
    /// That, and where a head has just moved to.
    BlocksAndHead,
    /// Where the heads are.
    Heads,
    /// Where the heads and the blocks are.
    Outline,
    /// The same, to within three cells.
    CoarseOutline,
    /// Where they are from one another.
    Formation,
    /// Where one body is. The rarest counts.
    Body,
    /// Where a body that has just moved is, and one other. The rarest pair counts.
    Pair,
}

/// A figure of a position. The lower, the sooner it is expanded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Term {
    /// The binary logarithm of how many positions have had the same feature.
    Seen(Feature),
    /// The lower bound on the moves that are left.
    Bound,
    /// The shortest route from a head to a fruit, or with none left the longest to an exit.
    Route,
    /// The mean of the blocks' routes to an exit.
    BlockRoutes,
    FruitLeft,
    StrandedFruit,
    LostBlocks,
    /// The width and height of the box round the heads and blocks.
    Spread,
    /// Their mean row. What has fallen is hard to get back up.
    Depth,
}

/// A sum of terms, each with its weight.
pub(super) type WeightedTerms = &'static [(Term, f32)];

#[rustfmt::skip]
const ROAMING: [WeightedTerms; QUEUES] = [
    &[(Seen(Pair), 1.0), (Spread, 0.1), (Bound, 0.1), (FruitLeft, 1.0), (LostBlocks, 6.0)],
    &[(Seen(BlocksAndHead), 1.0), (Seen(Blocks), 1.0), (Bound, 0.2), (FruitLeft, 1.0), (LostBlocks, 6.0)],
    &[(Seen(CoarseOutline), 1.0), (Seen(Body), 1.0), (FruitLeft, 1.0), (LostBlocks, 6.0)],
    &[(Seen(Blocks), 1.0), (Seen(BlocksAndHead), 1.0), (Seen(Heads), 1.0), (Seen(Pair), 1.0), (Bound, 0.75), (FruitLeft, 2.0), (LostBlocks, 4.0)],
];

#[rustfmt::skip]
const GOAL_SEEKING: [WeightedTerms; QUEUES] = [
    &[(Seen(Pair), 1.0), (Seen(Outline), 1.0), (Spread, 0.3), (Route, 0.2), (FruitLeft, 3.0), (LostBlocks, 12.0), (StrandedFruit, 5.0)],
    &[(Seen(BlocksAndHead), 1.0), (Seen(Blocks), 1.0), (Depth, 1.0), (FruitLeft, 2.0), (LostBlocks, 9.0), (StrandedFruit, 5.0)],
    &[(Seen(Body), 1.0), (Seen(Outline), 1.0), (Spread, 0.2), (Route, 0.4), (FruitLeft, 4.0), (LostBlocks, 6.0), (StrandedFruit, 8.0)],
    &[(Seen(Formation), 1.0), (Seen(CoarseOutline), 1.0), (Seen(Body), 1.0), (BlockRoutes, 0.15), (Route, 0.15), (FruitLeft, 2.0), (LostBlocks, 12.0), (StrandedFruit, 5.0)],
];

/// For a maze of fruit, where nearly every move is a meal.
#[rustfmt::skip]
const GRAZING: [WeightedTerms; QUEUES] = [
    &[(StrandedFruit, 20.0), (FruitLeft, 1.0), (Seen(Outline), 0.5)],
    &[(StrandedFruit, 20.0), (FruitLeft, 0.5), (Seen(Stage), 4.0)],
    &[(StrandedFruit, 20.0), (FruitLeft, 0.5), (Seen(Stage), 1.0), (Seen(Body), 1.0)],
    &[(StrandedFruit, 10.0), (FruitLeft, 0.2), (Seen(Pair), 1.0), (LostBlocks, 4.0)],
];

/// Each term that an explorer uses, with its weight in each queue. The first two explorers take the
/// tables as they stand, and later ones scale each weight by chance.
pub(super) fn weights(explorer: usize, is_full_of_fruit: bool) -> Vec<(Term, [f32; QUEUES])> {
    let rankings = match explorer % 2 {
        0 if is_full_of_fruit => GRAZING,
        0 => ROAMING,
        _ => GOAL_SEEKING,
    };
    let (mut all, mut random) = (Vec::new(), fastrand::Rng::with_seed(explorer as u64));
    for (queue, terms) in rankings.into_iter().enumerate() {
        for &(term, weight) in terms {
            let place = all.iter().position(|&(known, _)| known == term).unwrap_or(all.len());
            all.resize(all.len().max(place + 1), (term, [0.0; QUEUES]));
            let factor = if explorer < 2 { 1.0 } else { 1.0 + 2.0 * random.f32() };
            let scale = if random.bool() { factor } else { 1.0 / factor };
            all[place].1[queue] = weight * scale;
        }
    }
    all
}
