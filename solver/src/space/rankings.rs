//! The ways in which the explorers rank positions.
//!
//! No one way suits every level, or every part of one. So they are chosen to differ: some roam, some
//! make for the goal, some keep the bodies together or high up.

use super::features::Feature::{self, *};
use super::features::Grouping;
use crate::search::best_first::QUEUES;
use Term::*;

pub(super) const MOST_QUEUES: usize = 5;

/// Each term that an explorer uses, with its weight in each queue.
pub(super) type Weights = Vec<(Term, [f32; MOST_QUEUES])>;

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
    /// As `Route`, but with no fruit left the mean of the heads' routes.
    MeanRoute,
    /// The sums of those two figures of the blocks' [places](super::guides::PlaceFigures).
    BlockProgress,
    LostPlaces,
    FruitLeft,
    /// The same, with each fruit weighted by how seldom the search has eaten it.
    RareFruitLeft,
    StrandedFruit,
    LostBlocks,
    /// The width and height of the box round the heads and blocks.
    Spread,
    /// Their mean row. What has fallen is hard to get back up.
    Depth,
    /// The [distance](super::target::Target) to the position that the search is to reach.
    ToTarget,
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

/// A queue of a search of floods: how it groups its nodes, what it costs a group that its work has doubled, and
/// how it ranks the nodes of a group.
type FloodQueue = (Grouping, f32, WeightedTerms);

/// The tables for a search of floods that is to win.
#[derive(Clone, Copy)]
pub(crate) enum FloodRankings {
    /// For long trips, of which few change anything.
    Trips,
    /// For snakes that work closely with each other. It goes for the fruit that is hard to get first.
    Teamwork,
    /// The same with more work on where the blocks can be taken, and no regard to which fruit is hard.
    Hauling,
    /// For taking every body along on the way to the exit.
    Convoy,
}

#[rustfmt::skip]
const BY_PARTY: FloodQueue =
    (Grouping::Party, 2.0, &[(Seen(Party), 1.0), (Seen(Outline), 0.3), (Route, 0.03), (LostPlaces, 2.0), (FruitLeft, 1.0), (RareFruitLeft, 1.0), (LostBlocks, 6.0), (StrandedFruit, 5.0)]);

#[rustfmt::skip]
const BY_BLOCK: FloodQueue =
    (Grouping::RarestBlock, 1.0, &[(Seen(BlocksAndHead), 1.0), (Seen(Outline), 1.0), (BlockProgress, 0.15), (FruitLeft, 2.0), (LostBlocks, 6.0), (StrandedFruit, 5.0)]);

#[rustfmt::skip]
const TRIPS: &[FloodQueue] = &[
    (Grouping::RarestPlace, 2.0, &[(Seen(WithRarestPlace), 1.0), (Seen(Blocks), 0.5), (Seen(Outline), 0.5), (LostPlaces, 0.5), (FruitLeft, 0.5), (StrandedFruit, 5.0)]),
    (Grouping::Stage, 2.0, &[(Seen(Heads), 1.0), (Seen(BlocksAndHead), 0.5), (Seen(Outline), 0.5), (Route, 0.05), (LostPlaces, 0.5), (FruitLeft, 1.0), (RareFruitLeft, 1.0), (StrandedFruit, 5.0)]),
    BY_PARTY,
    BY_BLOCK,
    (Grouping::All, 0.0, &[(Seen(Heads), 1.0), (Seen(Poses), 3.0), (Route, 0.4), (FruitLeft, 4.0), (LostBlocks, 6.0), (StrandedFruit, 8.0)]),
];

#[rustfmt::skip]
const TEAMWORK: &[FloodQueue] = &[
    (Grouping::SparedFruit, 2.0, &[(Seen(Heads), 1.0), (Seen(Pair), 1.0), (FruitLeft, 1.0), (RareFruitLeft, 1.0), (Route, 0.2), (Spread, 0.2), (LostBlocks, 6.0), (StrandedFruit, 5.0)]),
    (Grouping::SparedFruit, 2.0, &[(Seen(BlocksAndHead), 1.0), (Seen(Blocks), 0.5), (FruitLeft, 0.5), (RareFruitLeft, 1.5), (Route, 0.1), (LostBlocks, 6.0), (StrandedFruit, 5.0)]),
    BY_PARTY,
];

#[rustfmt::skip]
const HAULING: &[FloodQueue] = &[
    (Grouping::SparedFruit, 2.0, &[(Seen(Heads), 1.0), (Seen(Pair), 1.0), (FruitLeft, 2.0), (Route, 0.2), (Spread, 0.2), (LostBlocks, 6.0), (StrandedFruit, 5.0)]),
    (Grouping::SparedFruit, 2.0, &[(Seen(BlocksAndHead), 1.0), (Seen(Blocks), 0.5), (FruitLeft, 1.5), (Route, 0.1), (LostBlocks, 6.0), (StrandedFruit, 5.0)]),
    BY_PARTY,
    BY_BLOCK,
];

#[rustfmt::skip]
const CONVOY: &[FloodQueue] = &[
    (Grouping::Outline, 2.0, &[(Seen(Outline), 1.0), (Spread, 0.1), (MeanRoute, 0.3), (BlockRoutes, 0.1), (FruitLeft, 3.0), (LostBlocks, 12.0), (StrandedFruit, 5.0)]),
];

#[rustfmt::skip]
const TO_A_TARGET: &[FloodQueue] = &[
    (Grouping::RarestPlace, 2.0, &[(Seen(WithRarestPlace), 1.0), (Seen(Blocks), 0.5), (Seen(Outline), 0.5), (ToTarget, 0.15)]),
    (Grouping::Party, 2.0, &[(Seen(Party), 1.0), (Seen(Outline), 0.3), (ToTarget, 0.15)]),
    (Grouping::All, 0.0, &[(Seen(BlocksAndHead), 1.0), (Seen(Outline), 1.0), (ToTarget, 0.5)]),
    (Grouping::All, 0.0, &[(Seen(Heads), 0.5), (Seen(Outline), 1.0), (ToTarget, 1.0)]),
];

/// The first two explorers take the tables as they stand.
pub(super) fn for_moves(explorer: usize, is_full_of_fruit: bool) -> Weights {
    let rankings = match explorer % 2 {
        0 if is_full_of_fruit => GRAZING,
        0 => ROAMING,
        _ => GOAL_SEEKING,
    };
    weights(&rankings, explorer, explorer >= 2)
}

/// Each queue's grouping and cost of work, and the weights. The first explorer takes the table as it stands.
pub(super) fn for_floods(
    rankings: FloodRankings,
    explorer: usize,
    has_target: bool,
) -> (Vec<(Grouping, f32)>, Weights) {
    let queues = match rankings {
        _ if has_target => TO_A_TARGET,
        FloodRankings::Trips => TRIPS,
        FloodRankings::Teamwork => TEAMWORK,
        FloodRankings::Hauling => HAULING,
        FloodRankings::Convoy => CONVOY,
    };
    let rankings = Vec::from_iter(queues.iter().map(|it| it.2));
    (queues.iter().map(|it| (it.0, it.1)).collect(), weights(&rankings, explorer, explorer > 0))
}

/// If `is_varied`, each weight is scaled by chance.
fn weights(rankings: &[WeightedTerms], seed: usize, is_varied: bool) -> Weights {
    let (mut all, mut random) = (Vec::new(), fastrand::Rng::with_seed(seed as u64));
    for (queue, &terms) in rankings.iter().enumerate() {
        for &(term, weight) in terms {
            let place = all.iter().position(|&(known, _)| known == term).unwrap_or(all.len());
            all.resize(all.len().max(place + 1), (term, [0.0; MOST_QUEUES]));
            let factor = if is_varied { 1.0 + 2.0 * random.f32() } else { 1.0 };
            let scale = if random.bool() { factor } else { 1.0 / factor };
            all[place].1[queue] = weight * scale;
        }
    }
    all
}
