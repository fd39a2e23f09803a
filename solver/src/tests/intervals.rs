//! Whether the figures' intervals hold their 95%, against true figures that are measured with many runs.

use gullet_engine::level::Reading;
use gullet_engine::trial::{Bots, Figure};
use serde_json::{Value, json};

use crate::{Balance, Budget, Estimate, Monitor, balance};

const MANY: usize = 640;

/// The figures of [`MANY`] runs, and those of each `few` of them in turn.
fn measured(mut config: Value, few: &[usize]) -> (Balance, Vec<Vec<Balance>>, Reading) {
    config["balance"] = json!({ "runs": MANY, "seconds": 30 });
    let (level, budget, monitor) = (super::read(&config), Budget::default(), Monitor::default());
    let truth = balance(&level, &budget, &monitor, || ()).unwrap().unwrap();
    let of = |runs: &[_]| Balance::of_runs(runs.to_vec(), &level, &budget, &monitor).unwrap();
    let samples = few.iter().map(|&few| truth.runs.chunks(few).map(of).collect()).collect();
    (truth, samples, level)
}

/// Each figure must be held at least 95 times in 100.
fn assert_coverage(truth: &Balance, samples: &[Vec<Balance>]) {
    for figure in Figure::ALL {
        let mut holds = Vec::new();
        for true_one in truth.estimates.iter().filter(|it| it.figure == figure) {
            let estimates =
                samples.iter().flatten().filter_map(|it| it.estimate(figure, true_one.bots));
            holds.extend(estimates.map(|it| (it.low..=it.high).contains(&true_one.value)));
        }
        let misses = holds.iter().filter(|&&it| !it).count();
        println!("{figure:?} misses {misses} of {}", holds.len());
        assert!(misses * 20 <= holds.len(), "{figure:?}: {misses} of {}", holds.len());
    }
}

#[test]
fn an_arena_with_equal_starts_is_found_fair_and_its_intervals_hold() {
    let zones = [[20, 0], [0, 20], [-20, 0], [0, -20]]
        .map(|centre| json!({ "centre": centre, "radius": 8 }));
    let config = json!({
        "kind": "arena", "world": { "width": 80, "height": 80, "edge": "lethal" }, "spawnZones": zones, "food": { "count": 150 },
        "bots": { "count": 2 }, "powerUps": { "count": 2 }, "feast": { "everySeconds": 15 }, "crown": { "bounty": 5 },
    });
    let (truth, samples, _) = measured(config, &[8, 32]);
    assert_coverage(&truth, &samples);
    for few in &samples {
        let fairness = few.iter().map(|it| it.estimate(Figure::Fairness, Bots::All).unwrap().value);
        let mean = fairness.sum::<f64>() / few.len() as f64;
        println!("equal starts have a fairness of {mean:.2}");
        assert!(mean > 0.9);
    }
}

#[test]
fn a_reef_with_a_bad_start_has_it_named_and_its_intervals_hold() {
    let starts = [[-20, 0], [20, 0], [0, 0]].map(|centre| json!({ "centre": centre }));
    let mines = [[24, 0], [16, 0], [20, 4], [20, -4], [23, 3], [17, 3], [23, -3], [17, -3]]
        .map(|centre| json!({ "centre": centre }));
    let config = json!({ "kind": "reef", "world": { "width": 90 }, "fish": { "count": 50 }, "starts": starts, "mines": mines, "frenzy": { "meals": 3 } });
    let (truth, samples, level) = measured(config, &[8, 32]);
    assert_coverage(&truth, &samples);
    let fairness: &Estimate = truth.estimate(Figure::Fairness, Bots::All).unwrap();
    assert!(fairness.high < 0.9, "{fairness}");
    assert_eq!(fairness.worst_start_in_words(&level).unwrap(), "the worst start is player 2's");
}
