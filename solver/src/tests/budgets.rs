//! Budgets, cancellation and threads, on a level that is large enough to need them.

use std::time::Duration;

use gullet_engine::puzzle::Puzzle;
use serde_json::json;

use super::random_levels::puzzle;
use crate::check::check_all;
use crate::{Algorithm, Budget, Limit, Monitor, Verdict, analyze, check, solve};

fn orchard(exit_row: &str) -> serde_json::Value {
    let grid = [
        exit_row,
        "..........",
        "..F....F..",
        "..........",
        ".F..FF..F.",
        "..........",
        "##########",
    ];
    json!({ "grid": grid, "snake": [[2, 5], [1, 5], [0, 5]] })
}

fn stack() -> serde_json::Value {
    serde_json::from_str(include_str!("../../benches/levels/stack.json")).unwrap()
}

fn large() -> Puzzle {
    puzzle(&stack())
}

#[test]
fn each_limit_gives_undecided_with_how_far_the_search_got() {
    let budgets = [
        (Limit::States, Budget { states: Some(50), ..Budget::default() }),
        (Limit::Memory, Budget { memory: 100_000, ..Budget::default() }),
        (Limit::Memory, Budget { memory: 0, ..Budget::default() }),
        (Limit::Time, Budget { time: Some(Duration::ZERO), ..Budget::default() }),
    ];
    for (limit, budget) in budgets {
        for algorithm in [Algorithm::Bfs, Algorithm::Astar, Algorithm::Any] {
            let outcome = solve(&large(), algorithm, &budget, &Monitor::default());
            assert_eq!(outcome.verdict, Verdict::Undecided(limit));
            if limit == Limit::States {
                assert!((51..60).contains(&outcome.states), "{outcome:?}");
            }
        }
        assert_eq!(analyze(&large(), &budget, &Monitor::default()).census, Err(limit));
    }
}

#[test]
fn check_falls_back_on_any_solution_and_says_that_it_may_not_be_shortest() {
    let (budget, monitor) =
        (Budget { states: Some(100_000), ..Budget::default() }, Monitor::default());
    assert_eq!(solve(&large(), Algorithm::Bfs, &budget, &monitor).solution(), None);
    let checked = check(&super::read(&stack()), &budget, &monitor);
    assert!(checked.passed(), "{checked:?}");
    assert!(matches!(checked.verdict(), Some(Verdict::Solvable { optimal: false, .. })));
    assert!(checked.problems[0].message.contains("not proven shortest"));
}

#[test]
fn a_walled_off_goal_is_named_even_if_the_level_is_too_large_to_explore() {
    let budget = Budget { states: Some(1000), ..Budget::default() };
    for (rows, cause) in [
        (["E#........", "#........."], "the exit is never"),
        (["F#.......E", "#........."], "fruit at [0, 0]"),
    ] {
        let mut level = orchard(rows[0]);
        level["grid"][1] = rows[1].into();
        let checked = check(&super::read(&level), &budget, &Monitor::default());
        assert_eq!(checked.verdict(), Some(&Verdict::Unsolvable));
        assert!(checked.problems[0].message.contains(cause), "{checked:?}");
    }
}

#[test]
fn another_thread_can_cancel_a_search() {
    let mut endless = vec![".F".repeat(20); 3];
    endless.extend([format!("{:.>40}", "E"), "#".repeat(40)]);
    let (level, monitor) =
        (json!({ "grid": endless, "snake": [[1, 3], [0, 3]] }), Monitor::default());
    std::thread::scope(|scope| {
        let search =
            scope.spawn(|| solve(&puzzle(&level), Algorithm::Bfs, &Budget::default(), &monitor));
        while monitor.states() < 1000 {
            std::thread::yield_now();
        }
        monitor.cancel();
        assert_eq!(search.join().unwrap().verdict, Verdict::Undecided(Limit::Cancelled));
    });
}

#[test]
fn the_outcome_is_the_same_for_any_number_of_threads() {
    for algorithm in [Algorithm::Bfs, Algorithm::Any] {
        let with = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            // This ends the shortening early.
            let budget = Budget { states: Some(1_000_000), ..Budget::default() };
            pool.install(|| solve(&large(), algorithm, &budget, &Monitor::default()))
        };
        let alone = with(1);
        assert!(alone.solution().is_some());
        assert!(algorithm == Algorithm::Any || alone.states > 100_000, "{alone:?}");
        for threads in [2, 3, 17] {
            assert_eq!(with(threads), alone);
        }
    }
}

#[test]
fn large_levels_among_small_ones_are_finished_and_keep_their_place() {
    let small = json!({ "grid": [".E", "##"], "snake": [[0, 0]] });
    let mut sealed = orchard("E#........");
    sealed["grid"][1] = "#.........".into();
    let readings = [&small, &sealed, &json!({}), &small].map(super::read);
    let results = check_all(&readings, &Budget::default(), &Monitor::default(), || ());
    assert_eq!(
        results.iter().map(|checked| checked.passed()).collect::<Vec<_>>(),
        [true, false, false, true]
    );
    let large = results[1].outcome.as_ref().unwrap();
    assert!(large.verdict == Verdict::Unsolvable && large.states > 100_000, "{large:?}");
}

#[test]
fn a_level_at_every_limit_fits_the_widest_key() {
    let level = puzzle(&super::random_levels::pile(&[256; 9], 64, 256, 1));
    assert!(crate::space::key_words(&level, None) <= 163);
    let budget = Budget { states: Some(2000), ..Budget::default() };
    let outcome = solve(&level, Algorithm::Bfs, &budget, &Monitor::default());
    assert_eq!(outcome.verdict, Verdict::Undecided(Limit::States));
}
