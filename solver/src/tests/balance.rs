//! Checks by simulation.

use gullet_engine::trial::{Bots, Figure, Trial};
use serde_json::{Value, json};

use crate::{Balance, Budget, Monitor, balance, check_ranges, percentile};

fn config(mut fields: Value, locks: &Value) -> gullet_engine::level::Reading {
    fields["balance"] = json!({ "runs": 12, "seconds": 30, "locks": locks });
    super::read(&fields)
}

fn played(fields: Value) -> Balance {
    balance(&config(fields, &json!([])), &Budget::default(), &Monitor::default(), || ())
        .unwrap()
        .unwrap()
}

/// The indices of the locks that fail.
fn failures(fields: Value, locks: &Value) -> Vec<usize> {
    let problems = check_ranges(&config(fields, locks), &Budget::default(), &Monitor::default());
    problems
        .iter()
        .filter(|problem| problem.is_error())
        .map(|problem| problem.field.as_ref().unwrap().rsplit('/').next().unwrap().parse().unwrap())
        .collect()
}

#[test]
fn a_figure_fails_only_when_its_whole_interval_is_outside_the_range() {
    let (arena, bots) = (json!({ "kind": "arena" }), Bots::Skilled);
    let balance = played(arena.clone());
    let estimate = balance.estimate(Figure::GrowthMedian, bots).unwrap();
    assert!(estimate.low < estimate.value && estimate.value < estimate.high);
    let ranges = [
        ("min", estimate.high),
        ("min", estimate.high + 1.0),
        ("max", estimate.low),
        ("max", estimate.low - 1.0),
    ];
    let locks =
        ranges.map(|(end, value)| json!({ "figure": "growthMedian", "bots": bots, end: value }));
    let all = balance.problems(&config(arena, &json!(locks)));
    let codes = Vec::from_iter(all.iter().map(|problem| problem.code.name()));
    assert_eq!(codes, ["maybe-out-of-range", "out-of-range"].repeat(2));
    let problems = Vec::from_iter(all.into_iter().filter(|problem| problem.is_error()));

    let growth = |seed: u64| balance.runs[seed as usize - 1].growth[30];
    let skilled = || (2..=12).step_by(2).map(growth);
    assert_eq!(
        Vec::from_iter(problems.iter().map(|problem| problem.seed.map(growth))),
        [skilled().min(), skilled().max()]
    );
    assert!(
        problems[0].message.contains("is estimated at")
            && problems[0].message.contains("95% interval")
    );
}

#[test]
fn a_seed_names_a_run_exactly() {
    for kind in ["arena", "reef"] {
        let run = played(json!({ "kind": kind })).runs.remove(4);
        let mut trial =
            Trial::new(config(json!({ "kind": kind }), &json!([])).level().unwrap(), run.seed)
                .unwrap();
        (0..30 * 60).for_each(|_| trial.step());
        assert_eq!(trial.checksum(), run.checksum);
    }
}

#[test]
fn a_spoiled_arena_trips_the_lock_for_its_fault_and_no_other() {
    let locks = json!([
        { "figure": "firstMeal", "max": 6 },
        { "figure": "fairness", "min": 0.55 },
        { "figure": "peakEntities", "max": 2000 },
        { "figure": "hazardDeaths", "max": 0.4 },
    ]);
    let arena = |more: Value| {
        let zones = json!([{ "centre": [-150, 0] }, { "centre": [150, 0] }]);
        let mut fields = json!({ "kind": "arena", "world": { "width": 400 }, "food": { "count": 1200 }, "spawnZones": zones, "bots": { "count": 3 } });
        more.as_object().unwrap().iter().for_each(|(key, value)| fields[key] = value.clone());
        failures(fields, &locks)
    };
    assert_eq!(arena(json!({})), [0; 0]);
    assert_eq!(arena(json!({ "food": { "count": 0 } })), [0]);
    assert_eq!(
        arena(
            json!({ "foodZones": [{ "centre": [150, 0], "radius": 25, "count": 200, "table": [{ "value": 100 }] }] })
        ),
        [1]
    );
    assert_eq!(arena(json!({ "food": { "count": 4000 } })), [2]);
    assert_eq!(
        arena(
            json!({ "world": { "width": 400, "height": 40, "edge": "lethal" }, "snake": { "speed": 20, "turnRate": 0.6 }, "bots": { "count": 0 }, "spawnZones": [{ "centre": [-20, 0] }, { "centre": [20, 0] }] })
        ),
        [3]
    );
}

#[test]
fn a_spoiled_reef_trips_the_lock_for_its_fault_and_no_other() {
    let locks = json!([
        { "figure": "survival", "min": 15 },
        { "figure": "golemMinutes", "max": 300 },
        { "figure": "growthHigh", "max": 500 },
    ]);
    assert_eq!(failures(json!({ "kind": "reef" }), &locks), [0; 0]);
    let hunters = json!({ "chaseSpeed": 20, "chaseSight": 12, "restSeconds": 0.2, "danger": 0.6 });
    assert_eq!(
        failures(json!({ "kind": "reef", "fish": hunters, "gems": { "value": 20 } }), &locks),
        [0]
    );
    assert_eq!(failures(json!({ "kind": "reef", "golem": { "price": 1_000_000 } }), &locks), [1]);
    assert_eq!(failures(json!({ "kind": "reef", "growth": { "valueDivisor": 1 } }), &locks), [2]);
}

#[test]
fn a_figure_that_does_not_apply_cannot_be_locked() {
    let locks =
        json!([{ "figure": "golemMinutes" }, { "figure": "fairness" }, { "figure": "survival" }]);
    assert_eq!(failures(json!({ "kind": "arena", "bots": { "count": 0 } }), &locks), [0, 1]);
}

#[test]
fn percentiles_lie_between_neighbouring_values() {
    assert_eq!(
        [0.0, 0.5, 0.875].map(|share| percentile(vec![4.0, 1.0, 2.0], share)),
        [1.0, 2.0, 3.5].map(Some)
    );
    assert_eq!(percentile(Vec::new(), 0.5), None);
}

#[test]
fn only_a_large_change_is_beyond_chance() {
    let growth = |food: u32| {
        let config = json!({ "kind": "arena", "food": { "count": food }, "balance": { "runs": 12, "seconds": 30 } });
        let played = balance(&super::read(&config), &Budget::default(), &Monitor::default(), || ());
        *played.unwrap().unwrap().estimate(Figure::GrowthMedian, Bots::All).unwrap()
    };
    let (usual, nearly, scarce) = (growth(700), growth(701), growth(20));
    assert!(usual.differs_from(&scarce) && scarce.differs_from(&usual));
    assert!(!usual.differs_from(&nearly) && !usual.differs_from(&usual));
}
