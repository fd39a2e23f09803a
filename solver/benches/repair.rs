//! Spoils each puzzle of the campaign with edits that open a bypass, and times the first repair. Run it with
//! `cargo bench -p gullet-solver --bench repair`.

use std::time::Instant;

use gullet_engine::level::{Code, Reading, bundled};
use gullet_engine::puzzle::{Cell, Game, Puzzle, PuzzleFile, Tile, format_moves};
use gullet_solver::{Algorithm, Budget, Monitor, check, percentile, repair, solve};

/// Some levels have no bypass that a few random edits open.
const MOST_TRIES: usize = 300;

fn main() {
    println!("| Edits that spoil it | Levels | Repaired | Median | Slowest |");
    println!("| --- | --- | --- | --- | --- |");
    for edits in 1..=3 {
        let mut random = fastrand::Rng::with_seed(edits as u64);
        let levels: Vec<_> =
            bundled().iter().filter_map(|it| spoilt(it, edits, &mut random)).collect();
        let seconds: Vec<f64> = levels.iter().filter_map(first_repair).collect();
        let [median, slowest] =
            [0.5, 1.0].map(|it| percentile(seconds.clone(), it).unwrap_or(0.0) * 1e3);
        println!(
            "| {edits} | {} | {} | {median:.1} ms | {slowest:.0} ms |",
            levels.len(),
            seconds.len()
        );
    }
}

/// Its shortest solution is locked in place of its par, and still wins.
fn spoilt(level: &Reading, edits: usize, random: &mut fastrand::Rng) -> Option<PuzzleFile> {
    let puzzle = level.puzzle()?;
    let outcome = solve(puzzle, Algorithm::Bfs, &Budget::default(), &Monitor::default());
    let solution = outcome.solution()?;
    let cells = free_cells(puzzle);
    (0..MOST_TRIES).find_map(|_| {
        let mut file = level.puzzle_file()?.clone();
        let design = file.design.as_mut()?;
        (design.par, design.solution) = (None, Some(format_moves(solution)));
        for &(cell, held) in random.choose_multiple(&cells, edits) {
            file.set_tile(cell, if held == Tile::AIR { Tile::WALL } else { Tile::AIR });
        }
        Game::winning_moves(&file.puzzle()?, solution)?;
        let checked = check(
            &Reading::new("", file.to_json().into()),
            &Budget::default(),
            &Monitor::default(),
        );
        checked.problems.iter().any(|it| it.code == Code::Bypass).then_some(file)
    })
}

fn free_cells(puzzle: &Puzzle) -> Vec<(Cell, Tile)> {
    let is_free = |&(cell, tile): &(Cell, Tile)| {
        [Tile::AIR, Tile::WALL, Tile::SPIKES].contains(&tile)
            && puzzle.start().body_at(cell).is_none()
    };
    puzzle.board().tiles().filter(is_free).collect()
}

/// In seconds.
fn first_repair(file: &PuzzleFile) -> Option<f64> {
    let (started, monitor, mut seconds) = (Instant::now(), Monitor::default(), None);
    _ = repair(file, 3, &Budget::default().with_usual_time(), &monitor, |_| {
        seconds.get_or_insert(started.elapsed().as_secs_f64());
        monitor.cancel();
    });
    seconds
}
