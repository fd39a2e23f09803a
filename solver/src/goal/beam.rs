//! A beam search over short stretches of steering.
//!
//! Each of the best runs so far is copied and played on in several ways: as its bot would steer, and with a swerve or a
//! boost first. The most promising of those that are still alive go on. No input is held for less than a bot's time to react.

use gullet_engine::arena::Input;
use gullet_engine::goal::{Attempt, Medal, Pilot};
use gullet_engine::level::Level;
use rayon::prelude::*;

use super::{GoalProof, Search, last_tick};
use crate::budget::Limit;

const STRETCH_TICKS: u64 = 4 * Pilot::TICKS_TO_REACT;
/// Each is a turn from the bot's own way in 256ths of a circle, and whether to boost. It lasts for half of a stretch.
const SWERVES: [(u8, bool); 7] =
    [(0, true), (32, false), (224, false), (64, true), (192, true), (96, false), (160, false)];
/// More would soon fill the beam with the descendants of one run, which then all die together.
const CHILDREN_KEPT: usize = 2;
/// A world holds about a hundred bytes for each of these, so this keeps a beam under 100 MB.
const MOST_PIECES: usize = 300_000;

/// Those of the searches to try, the quickest first.
pub(super) fn widths(level: &Level) -> impl Iterator<Item = usize> {
    let pieces = match level {
        Level::Arena(arena) => arena.config().food.count + 200 * arena.config().bots.count,
        Level::Reef(reef) => reef.config().fish.count,
        Level::Puzzle(_) => 0,
    };
    [3, 6, 12, 24, 48, 96]
        .into_iter()
        .filter(move |&width| width == 3 || width * pieces as usize <= MOST_PIECES)
}

#[derive(Clone)]
struct Node {
    attempt: Attempt,
    pilot: Pilot,
    promise: f32,
}

impl Node {
    fn played_on(&self, swerve: Option<(u8, bool)>, search: &Search) -> Self {
        let Self { mut attempt, mut pilot, .. } = self.clone();
        let mut held = None;
        for tick in 0..STRETCH_TICKS {
            let own = pilot.steer(&attempt, &search.routes);
            held = held.or(swerve.map(|(turn, boost)| Input {
                steer: Some(own.steer.unwrap_or(0).wrapping_add(turn)),
                boost,
            }));
            attempt.step(held.filter(|_| tick < STRETCH_TICKS / 2).unwrap_or(own));
        }
        Self { promise: search.routes.promise(&attempt), attempt, pilot }
    }

    /// The best few that go on, and the best of any that has won more than `medal`.
    fn children(&self, search: &Search, medal: Option<Medal>) -> Result<Vec<Self>, Limit> {
        let mut all = Vec::new();
        for swerve in [None].into_iter().chain(SWERVES.map(Some)) {
            search.meter.may_go_on()?;
            all.push(self.played_on(swerve, search));
        }
        all.retain(|it| {
            it.attempt.referee.ending().is_none() || it.attempt.referee.medal() > medal
        });
        all.sort_by(Self::best_first);
        all.truncate(CHILDREN_KEPT);
        Ok(all)
    }

    fn best_first(a: &Self, b: &Self) -> std::cmp::Ordering {
        b.attempt
            .referee
            .medal()
            .cmp(&a.attempt.referee.medal())
            .then(b.promise.total_cmp(&a.promise))
    }
}

/// Puts each better medal that it finds into `proof`. `stretches` counts those that have been played, as a budget's positions.
pub(super) fn search(
    search: &Search,
    width: usize,
    stretches: &mut usize,
    proof: &mut GoalProof,
) -> Result<(), Limit> {
    // Even seeds are those of skilled bots.
    let root = |index: usize| Node {
        attempt: search.start.clone(),
        pilot: Pilot::new(&search.start, 2 * (width + index) as u64),
        promise: 0.0,
    };
    let (mut beam, goal): (Vec<Node>, _) =
        ((0..width).map(root).collect(), search.start.referee.goal());
    for _ in 0..last_tick(goal).div_ceil(STRETCH_TICKS) {
        *stretches += beam.len() * (1 + SWERVES.len());
        search.meter.allows_positions(*stretches)?;
        let medal = proof.medal();
        let families = beam.par_iter().map(|node| node.children(search, medal));
        beam = families.collect::<Result<Vec<_>, Limit>>()?.into_iter().flatten().collect();
        beam.sort_by(Node::best_first);
        beam.dedup_by_key(|node| node.attempt.game.checksum());
        if let Some(best) = beam.first().filter(|it| it.attempt.referee.medal() > medal) {
            search.offer(best.attempt.referee.log(), proof)?;
        }
        // A run that is too late for a better medal is of no use.
        let may_do_better = |node: &Node| {
            !goal.is_timed() || goal.medal(node.attempt.referee.ticks()) > proof.medal()
        };
        beam.retain(|node| node.attempt.referee.ending().is_none() && may_do_better(node));
        beam.truncate(width);
        if beam.is_empty() || proof.medal() == Some(Medal::Gold) {
            break;
        }
    }
    Ok(())
}
