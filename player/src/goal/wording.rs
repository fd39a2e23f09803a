//! A goal and its figures, in the player's language.

use gullet_engine::arena::{ArenaGoal, TICKS_PER_SECOND};
use gullet_engine::goal::{GoalSettings, Medal, Reach, Referee};
use gullet_engine::level::Level;
use gullet_engine::reef::ReefGoal;

use crate::language::{number, own_text, tr};
use crate::shell::GoalWording;

/// Such as "Eat 12 fish".
pub fn task(level: &Level, referee: &Referee) -> String {
    let (reach, count, [_, needed]) =
        (referee.goal().reach.unwrap_or(Reach::Place), referee.goal().target, referee.progress());
    let counted = match level {
        Level::Reef(_) => ReefGoal::of(reach).map(GoalWording::message),
        _ => ArenaGoal::of(reach).map(GoalWording::message),
    };
    match (counted, reach, level) {
        (Some(id), ..) => tr!(id, count = count),
        (_, Reach::Checkpoints, _) => tr!("goal-checkpoints", count = needed),
        (_, Reach::TeamScore, _) => tr!("goal-team-score", count = count),
        (_, Reach::Zone, _) => tr!("goal-zone", count = count),
        (_, Reach::LastAlive, _) => tr!("goal-last-alive"),
        (_, Reach::Rival, Level::Arena(arena)) => match own_text(&arena.config().rival.name) {
            name if name.is_empty() => tr!("goal-rival"),
            name => tr!("goal-named-rival", name = name),
        },
        _ => tr!("goal-place"),
    }
}

/// A run's figure: an amount, or a time to a tenth of a second.
pub fn figure_text(goal: &GoalSettings, figure: u64) -> String {
    if goal.is_timed() { seconds(figure) } else { number(figure) }
}

pub fn mark_text(goal: &GoalSettings, mark: u32) -> String {
    if goal.is_timed() { tr!("whole-seconds", count = mark) } else { number(mark) }
}

/// It is rounded up, so that a time which is shown as a medal's mark has met it.
pub fn seconds(ticks: u64) -> String {
    let tenths = (10 * ticks).div_ceil(TICKS_PER_SECOND.into());
    tr!("seconds-and-tenths", seconds = tenths / 10, tenths = tenths % 10)
}

pub fn medal_name(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => tr("medal-bronze"),
        Medal::Silver => tr("medal-silver"),
        Medal::Gold => tr("medal-gold"),
    }
}
