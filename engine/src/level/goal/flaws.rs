//! What makes a goal certainly impossible.

use glam::Vec2;

use super::pilot::Routes;
use crate::arena::{ArenaGoal, Zone};
use crate::format::{Code, Flaw};
use crate::level::kinds::Level;
use crate::missions::Mission;
use crate::reef::ReefGoal;
use crate::sim::goal::{GoalSettings, Reach};
use crate::sim::run_log::RunLog;

pub(crate) fn flaws(level: &Level) -> Option<Flaw> {
    let (goal, reach) = level.goal().and_then(|goal| Some((goal, goal.reach?)))?;
    let why = lack(level, goal, reach).or_else(|| lack_of_time(level, goal, reach))?;
    Some(Flaw::new(Code::ImpossibleGoal, "/goal", format!("the goal cannot be met in full: {why}")))
}

/// What the config would need for it.
fn lack(level: &Level, goal: &GoalSettings, reach: Reach) -> Option<String> {
    match level {
        Level::Puzzle(_) => None,
        Level::Arena(arena) if reach == Reach::LastAlive => (arena.config().bots.count == 0)
            .then(|| "`bots.count` is 0, so there is nobody to outlive".to_owned()),
        Level::Arena(arena) if reach == Reach::TeamScore => {
            let none = (arena.config().teams.count == 0).then_some("`teams.count` is 0");
            none.or(arena.config().obstacle_to(ArenaGoal::Score)).map(str::to_owned)
        }
        Level::Arena(arena) => arena.config().obstacle_to(ArenaGoal::of(reach)?).map(str::to_owned),
        Level::Reef(reef) if reach.has_zones() => {
            let (routes, start) = (Routes::of(level), reef.config().start_points()[0]);
            let shut: Vec<usize> = (0..level.goal_zones().len())
                .filter(|&zone| !routes.lead_to(zone, start))
                .collect();
            let is_fatal = reach == Reach::Checkpoints || shut.len() == level.goal_zones().len();
            shut.first()
                .filter(|_| is_fatal)
                .map(|zone| format!("rocks or mines shut the player off from `goalZones[{zone}]`"))
        }
        Level::Reef(reef) => {
            let (config, target) = (reef.config(), goal.highest_target() as u32);
            let too_many =
                (reach == Reach::SharkBites && target > config.climax.bites).then(|| {
                    format!(
                        "the shark leaves after `climax.bites`, which is {}",
                        config.climax.bites
                    )
                });
            config
                .obstacle_to(&Mission { goal: ReefGoal::of(reach)?, target, reward: 0 })
                .or(too_many)
        }
    }
}

fn lack_of_time(level: &Level, goal: &GoalSettings, reach: Reach) -> Option<String> {
    if matches!(reach, Reach::Seconds | Reach::Zone | Reach::CrownSeconds) {
        let (most, limit) = (goal.highest_target(), goal.seconds.unwrap_or(RunLog::MOST_SECONDS));
        return (most > limit.into())
            .then(|| format!("it takes {most} s, and a run lasts at most {limit} s"));
    }
    let (starts, speed): (Vec<Zone>, f32) = match level {
        Level::Puzzle(_) => return None,
        Level::Arena(arena) => {
            let zones = arena.config().spawn_zones.iter();
            (
                zones.map(|it| Zone { centre: it.centre, radius: it.radius }).collect(),
                arena.config().speed_limit(),
            )
        }
        Level::Reef(reef) => {
            let start = Zone { centre: reef.config().start_points()[0].into(), radius: 0.0 };
            (vec![start], reef.config().speed_limit())
        }
    };
    let gap = |a: &Zone, b: &Zone| {
        (Vec2::from(a.centre).distance(b.centre.into()) - a.radius - b.radius).max(0.0)
    };
    let from_start =
        |zone: &Zone| starts.iter().map(|start| gap(start, zone)).reduce(f32::min).unwrap_or(0.0);
    let zones = level.goal_zones();
    let distance = match reach {
        Reach::Place => zones.iter().map(from_start).reduce(f32::min)?,
        Reach::Checkpoints => {
            from_start(zones.first()?) + zones.windows(2).map(|it| gap(&it[0], &it[1])).sum::<f32>()
        }
        _ => return None,
    };
    let (least, limit) = (distance / speed, goal.marks().last()?.1);
    (least > limit as f32).then(|| format!("its {distance:.0} units take at least {least:.1} s at full speed, and it allows {limit} s"))
}
