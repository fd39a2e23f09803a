//! A searcher that is reused carries nothing from one puzzle into the next.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use super::properties::searchable;
use super::random_levels::{CROWDED, HUGE, level, puzzle};
use crate::budget::Meter;
use crate::solve::Searcher;
use crate::{Algorithm, Budget, Limit, Monitor, Verdict, solve};

proptest! {
    #![proptest_config(super::seeded(40))]

    /// The levels differ in size and in width of key, and some searches are cut short.
    #[test]
    fn a_reused_searcher_finds_what_a_new_one_does(
        levels in vec(
            (
                prop_oneof![12 => searchable(), 3 => level(CROWDED), 1 => level(HUGE)],
                prop_oneof![Just(5), Just(3000)],
            ),
            16,
        ),
        is_side_by_side: bool,
    ) {
        let (mut searcher, monitor) = (Searcher::default(), Monitor::default());
        for (level, states) in levels {
            let (puzzle, budget) = (puzzle(&level), Budget { states: Some(states), ..Budget::default() });
            let meter = Meter::new(&budget, &monitor);
            let meter = if is_side_by_side { meter.side_by_side() } else { meter };
            let fresh = solve(&puzzle, Algorithm::Bfs, &budget, &monitor);
            prop_assert_eq!(searcher.solve(&puzzle, &meter), fresh, "{}", level);
        }
    }
}

#[test]
fn a_reused_searcher_keeps_to_each_budget_of_memory() {
    let grid = ["E.......", "........", ".F.FF.F.", "........", "########"];
    let (level, monitor) =
        (puzzle(&json!({ "grid": grid, "snake": [[0, 3]] })), Monitor::default());
    let mut searcher = Searcher::default();
    let mut within = |memory| {
        let budget = Budget { memory, ..Budget::default() };
        searcher.solve(&level, &Meter::new(&budget, &monitor).side_by_side())
    };
    let first = within(1 << 30);
    assert!(first.solution().is_some());
    assert_eq!(within(1 << 30), first);
    assert_eq!(within(4000).verdict, Verdict::Undecided(Limit::Memory));
    assert_eq!(within(1 << 30), first);
}
