//! Times the exact search on large levels, beside `pathfinding`'s breadth-first search over the
//! engine's own states. Run it with `cargo bench -p gullet-solver`.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use gullet_engine::puzzle::{Direction, Move, Puzzle, State, Status, step};
use gullet_project::Project;
use gullet_solver::{Algorithm, Budget, Monitor, solve};
use rayon::ThreadPoolBuilder;

const REPEATS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let levels =
        Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/levels")).levels;
    let pools =
        [ThreadPoolBuilder::new().num_threads(1).build()?, ThreadPoolBuilder::new().build()?];
    let threads = pools[1].current_num_threads();
    println!(
        "| Level | Moves | Positions | Baseline | 1 thread | {threads} threads | Gain from threads |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for level in &levels {
        let puzzle = level.puzzle().ok_or_else(|| format!("{} is invalid", level.id()))?;
        let search = || solve(puzzle, Algorithm::Bfs, &Budget::default(), &Monitor::default());
        let (expected, baseline) = timed(|| baseline(puzzle));
        let (outcome, moves) =
            (search(), expected.map_or("unsolvable".to_owned(), |n| n.to_string()));
        assert_eq!(outcome.par(), expected, "{}", level.id());
        let [one, all] = pools.each_ref().map(|pool| {
            (0..REPEATS).map(|_| pool.install(|| timed(search).1)).fold(f64::MAX, f64::min)
        });
        let ratios = format!("{:.0}× | {:.0}× | {:.2}×", baseline / one, baseline / all, one / all);
        println!("| {} | {moves} | {} | {baseline:.1} s | {ratios} |", level.id(), outcome.states);
    }
    Ok(())
}

/// The result, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

fn baseline(puzzle: &Puzzle) -> Option<usize> {
    let successors = |state: &State| {
        let snakes = 0..state.snakes().len();
        let moves =
            snakes.flat_map(|snake| Direction::ALL.map(|direction| Move { snake, direction }));
        let play = |played| {
            let mut next = state.clone();
            let accepted = step(puzzle.board(), &mut next, played, &mut ()).is_ok();
            (accepted && next.status() != Status::Dead).then_some(next)
        };
        moves.filter_map(play).collect::<Vec<_>>()
    };
    let is_won = |state: &State| state.status() == Status::Won;
    pathfinding::prelude::bfs(puzzle.start(), successors, is_won).map(|path| path.len() - 1)
}
