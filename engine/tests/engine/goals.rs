//! The goals of arenas and reefs: how they are won and lost, and what is wrong with them.

use gullet_engine::arena::{Input, Vec2};
use gullet_engine::goal::{Attempt, Medal, RunEnding};
use gullet_engine::level::{Code, Kind, Reading, bundled};
use serde_json::{Value, json};

use crate::configs::assert_errors;

/// Still water, with a player in the middle and fish that hardly move.
fn reef(mut fields: Value) -> Reading {
    (fields["kind"], fields["starts"]) = ("reef".into(), json!([{}]));
    fields["fish"] = json!({ "count": 0, "speed": 0.5, "chaseSpeed": 0.5, "fleeSpeed": 0.5 });
    fields["camera"] = json!({ "startHeight": 60, "largestHeight": 60 });
    Reading::new("a.json", fields.to_string().into())
}

fn zones(xs: &[i32]) -> Value {
    xs.iter().map(|x| json!({ "centre": [x, 0], "radius": 3 })).collect()
}

/// Swims each way for its seconds, and gives the ending, the medal and the amount.
fn swim(level: &Reading, legs: &[(f32, u32)]) -> (Option<RunEnding>, Option<Medal>, u64) {
    assert_eq!(level.problems(), []);
    let mut attempt = Attempt::new(level.level().unwrap()).unwrap();
    for &(way, seconds) in legs {
        (0..60 * seconds).for_each(|_| _ = attempt.step(Input::toward(Vec2::X * way, false)));
    }
    (attempt.referee.ending(), attempt.referee.medal(), attempt.referee.progress()[0])
}

#[test]
fn a_place_gives_a_better_medal_the_sooner_it_is_reached() {
    let level = reef(
        json!({ "goal": { "reach": "place", "seconds": 8, "silver": 5, "gold": 3 }, "goalZones": zones(&[15]) }),
    );
    for (wait, medal) in [(0, Medal::Gold), (2, Medal::Silver), (5, Medal::Bronze)] {
        assert_eq!(
            swim(&level, &[(0.0, wait), (1.0, 3)]),
            (Some(RunEnding::Finished), Some(medal), 1)
        );
    }
    assert_eq!(swim(&level, &[(0.0, 7), (1.0, 3)]), (Some(RunEnding::OutOfTime), None, 0));
}

#[test]
fn checkpoints_count_only_in_their_order() {
    let level = reef(json!({ "goal": { "reach": "checkpoints" }, "goalZones": zones(&[20, 8]) }));
    assert_eq!(swim(&level, &[(1.0, 2)]), (None, None, 0));
    assert_eq!(
        swim(&level, &[(1.0, 3), (-1.0, 2)]),
        (Some(RunEnding::Finished), Some(Medal::Gold), 2)
    );
}

#[test]
fn a_zone_counts_the_seconds_inside_it_and_a_medal_outlasts_a_death() {
    let goal = json!({ "reach": "zone", "target": 2, "silver": 4, "gold": 9 });
    let level =
        reef(json!({ "goal": goal, "goalZones": zones(&[0]), "mines": [{ "centre": [15, 0] }] }));
    assert_eq!(swim(&level, &[(1.0, 5)]), (Some(RunEnding::Died), None, 0));
    assert_eq!(
        swim(&level, &[(0.0, 4), (1.0, 5)]),
        (Some(RunEnding::Died), Some(Medal::Silver), 4)
    );
}

#[test]
fn a_goal_that_is_certainly_impossible_is_a_flaw_that_says_why() {
    let wall = json!([{ "centre": [10, -30], "to": [10, 30] }]);
    let arena =
        |fields: &str| Reading::new("a.json", format!(r#"{{ "kind": "arena", {fields} }}"#).into());
    let cases = [
        (
            reef(json!({ "goal": { "reach": "place" }, "goalZones": zones(&[30]), "rocks": wall })),
            "shut the player off",
        ),
        (
            reef(json!({ "goal": { "reach": "place", "seconds": 2 }, "goalZones": zones(&[85]) })),
            "at full speed",
        ),
        (
            reef(json!({ "goal": { "reach": "seconds", "target": 5, "gold": 11, "seconds": 10 } })),
            "takes 11 s",
        ),
        (reef(json!({ "goal": { "reach": "frenzy", "target": 2 } })), "`frenzy.meals` is 0"),
        (arena(r#""goal": { "reach": "kills" }, "bots": { "count": 0 }"#), "`bots.count` is 0"),
        (arena(r#""goal": { "reach": "seconds", "target": 4000 }"#), "at most 3600 s"),
        (arena(r#""goal": { "reach": "teamScore" }"#), "`teams.count` is 0"),
    ];
    for (level, why) in cases {
        assert!(
            level
                .flaws()
                .iter()
                .any(|it| it.code == Code::ImpossibleGoal && it.message.contains(why)),
            "{why}: {:?}",
            level.flaws()
        );
    }
}

#[test]
fn a_goal_or_a_team_that_makes_no_sense_is_an_error() {
    assert_errors(
        Kind::Arena,
        &[
            (r#""goal": { "reach": "size" }"#, "cannot be `size`"),
            (r#""goal": { "reach": "place" }"#, "needs at least one of `goalZones`"),
            (
                r#""goal": { "reach": "score", "target": 50, "silver": 50 }"#,
                "more than the mark before it",
            ),
            (r#""goal": { "reach": "rival", "silver": 20, "gold": 30 }"#, "fewer seconds than"),
            (
                r#""goal": { "reach": "score" }, "design": { "solution": "RRU" }"#,
                "begins with its seed",
            ),
            (r#""teams": { "count": 1 }"#, "at least 2"),
            (r#""teams": { "count": 2 }, "goal": { "reach": "lastAlive" }"#, "cannot have `teams`"),
            (r#""teams": { "count": 2 }, "spawnZones": [{ "team": 3 }]"#, "is for team 3"),
        ],
    );
}

#[test]
fn the_built_in_goals_all_differ_and_each_has_a_locked_run_that_wins_gold() {
    let mut kinds = Vec::new();
    for reading in bundled().iter().filter(|it| it.has_goal()) {
        let (level, run) = (reading.level().unwrap(), reading.locked_run().unwrap());
        assert_eq!(
            Attempt::replay(level, &run).unwrap().referee.medal(),
            Some(Medal::Gold),
            "{}",
            reading.id()
        );
        let kind = (reading.kind(), level.goal().unwrap().reach);
        assert!(!kinds.contains(&kind) && reading.json().unwrap()["intro"].is_string());
        kinds.push(kind);
    }
    assert_eq!(
        [Kind::Arena, Kind::Reef].map(|kind| kinds.iter().filter(|it| it.0 == kind).count()),
        [6, 6]
    );
}
