//! Levels that are too large to prove: a solution comes first, and is then made shorter.

use std::time::Duration;

use gullet_engine::level::Code;
use gullet_engine::puzzle::{Game, Move, Puzzle, Status, format_moves, parse_moves};
use serde_json::{Value, json};

use super::random_levels::puzzle;
use crate::{Algorithm, Budget, Monitor, Outcome, PuzzleSearch, check, shorten, solve};

/// A snake in each of three long corridors. The lower bound counts the moves of only one, so a proof
/// is far beyond the exact search's first turns.
pub fn hall() -> Value {
    let corridor = [".".repeat(40), ".".repeat(40), format!("{:.>40}", "E"), "#".repeat(40)];
    let grid: Vec<_> = corridor.iter().cycle().take(12).collect();
    let snakes = [2, 6, 10].map(|row| [[3, row], [2, row], [1, row]]);
    json!({ "rules": "snakebird", "grid": grid, "snakes": snakes })
}

/// Each snake walks out in turn, with a hump at every other step.
fn detour() -> Vec<Move> {
    let walks = [1, 2, 3].map(|snake| format!("{snake}{}", "URR".repeat(18)));
    parse_moves(&walks.concat(), 3).unwrap()
}

fn wins(puzzle: &Puzzle, moves: &[Move]) -> bool {
    Game::after(puzzle.clone(), moves).state().status() == Status::Won
}

fn positions(most: u64) -> Budget {
    Budget { states: Some(most), ..Budget::default() }
}

#[test]
fn a_detour_is_shortened_and_each_report_improves_on_the_last() {
    let (puzzle, mut reports) = (puzzle(&hall()), Vec::new());
    let watch = |outcome: &Outcome| reports.push(outcome.clone());
    let end = shorten(&puzzle, &detour(), &positions(600_000), &Monitor::default(), watch).unwrap();
    assert_eq!(end.solution().unwrap().len(), 3 * 36);
    assert!(reports.len() > 2 && reports.iter().all(|it| wins(&puzzle, it.solution().unwrap())));
    let gap = |it: &Outcome| it.solution().unwrap().len() - it.depth;
    assert!(reports.array_windows().all(|[before, after]| gap(after) < gap(before)), "{reports:?}");
}

#[test]
fn a_small_level_is_shortened_to_its_par_and_moves_that_do_not_win_are_refused() {
    let puzzle = puzzle(&json!({ "grid": ["E....", "#####"], "snake": [[2, 0]] }));
    let shortened = |moves| {
        let moves = parse_moves(moves, 1).unwrap();
        shorten(&puzzle, &moves, &Budget::default(), &Monitor::default(), |_| {})
    };
    assert_eq!(shortened("RRLLLL").unwrap().par(), Some(2));
    assert_eq!(shortened("RRL"), None);
}

#[test]
fn with_no_budget_the_line_comes_back_whole() {
    let (puzzle, monitor) = (puzzle(&hall()), Monitor::default());
    monitor.cancel();
    let outcome = shorten(&puzzle, &detour(), &Budget::default(), &monitor, |_| {}).unwrap();
    assert!(wins(&puzzle, outcome.solution().unwrap()) && outcome.par().is_none());
}

#[test]
fn a_solution_is_reported_while_the_exact_search_is_far_from_one() {
    let (monitor, mut first) = (Monitor::default(), None);
    PuzzleSearch::new(&super::read(&hall()), &Budget::default(), &monitor, |outcome| {
        if outcome.solution().is_some() {
            first.get_or_insert(outcome.clone());
            monitor.cancel();
        }
    });
    let first = first.unwrap();
    assert!(first.states < 2_000_000 && (35..70).contains(&first.depth), "{first:?}");
}

#[test]
fn a_locked_solution_alone_costs_one_short_turn() {
    let mut level = hall();
    level["design"] = json!({ "solution": format_moves(&detour()) });
    let checked = check(&super::read(&level), &Budget::default(), &Monitor::default());
    assert!(checked.passed() && checked.outcome.unwrap().states < 1_000_000);
}

#[test]
fn a_par_that_is_too_large_to_prove_is_broken_by_a_shortcut() {
    let mut level = hall();
    level["design"] = json!({ "par": detour().len(), "solution": format_moves(&detour()) });
    let checked = check(&super::read(&level), &positions(600_000), &Monitor::default());
    let broken = checked.problems.iter().find(|problem| problem.code == Code::BrokenPar).unwrap();
    let shortcut = parse_moves(broken.solution.as_ref().unwrap(), 3).unwrap();
    assert!(shortcut.len() < detour().len() && wins(&puzzle(&level), &shortcut));
}

#[test]
fn a_room_full_of_fruit_is_eaten_without_stranding_any() {
    let row = "FFFFFFFF";
    let grid = ["EFFFFFFF", row, row, row, row, row, ".FFFFFFF", "########"];
    let puzzle = puzzle(&json!({ "rules": "snakebird", "grid": grid, "snakes": [[[0, 6]]] }));
    let outcome = solve(&puzzle, Algorithm::Any, &positions(300_000), &Monitor::default());
    assert!(outcome.solution().is_some_and(|moves| wins(&puzzle, moves)), "{outcome:?}");
}

#[test]
fn a_search_that_stopped_short_of_a_proof_is_run_again_for_a_new_par() {
    let with_par = |par: u32| {
        let grid = [".........E", "##########"];
        super::read(&json!({ "grid": grid, "snake": [[0, 0]], "design": { "par": par } }))
    };
    for (states, suffices) in [(Some(2), [true, false]), (None, [true, true])] {
        let budget = Budget { states, ..Budget::default() };
        let search =
            PuzzleSearch::new(&with_par(20), &budget, &Monitor::default(), |_| {}).unwrap();
        assert_eq!([20, 21].map(|par| search.suffices_for(&with_par(par))), suffices);
    }
}

#[test]
fn a_search_that_ran_out_of_time_goes_on_from_where_it_stopped() {
    // No snake can get to this fruit, which only a search of every position could show.
    let mut level = hall();
    let rows = [format!("{:.>40}", "F")].into_iter().chain([(); 6].map(|()| ".".repeat(40)));
    level["grid"].as_array_mut().unwrap().splice(..0, rows.map(Value::from));
    level["snakes"] = json!([9, 13, 17].map(|row| [[3, row], [2, row], [1, row]]));
    let (reading, monitor) = (super::read(&level), Monitor::default());
    let seconds = |time| Budget { time: Some(Duration::from_secs(time)), ..Budget::default() };
    let first = PuzzleSearch::new(&reading, &seconds(2), &monitor, |_| {}).unwrap();
    let resume = |search: &PuzzleSearch, budget| {
        search.resume(reading.puzzle().unwrap(), &budget, &monitor, |_| {})
    };

    let second = resume(&first, seconds(0)).unwrap();
    assert!(first.outcome().states > 0 && second.outcome() == first.outcome());
    assert!(resume(&first, seconds(0)).is_none());
    let more = first.outcome().states + 50_000;
    let third = resume(&second, positions(more)).unwrap();
    assert!(third.outcome().states > more && !third.can_resume());
}
