//! Times the exact search on the large levels with their floors made of doors, beside the same levels with
//! walls. Run it with `cargo bench -p gullet-solver --bench tiles`.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use gullet_engine::puzzle::{Cell, PuzzleFile, Rules, Tile};
use gullet_project::Project;
use gullet_solver::{Algorithm, Budget, Monitor, Outcome, solve};
use serde_json::json;

const REPEATS: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    println!(
        "| Level | Walls | Doors that are seen to stay shut | Doors whose plate is out of reach |"
    );
    println!("| --- | --- | --- | --- |");
    for level in Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/levels")).levels
    {
        let file = level.puzzle_file().ok_or("a level cannot be read")?;
        let plain = PuzzleFile { rules: Some(Rules::Snakebird), ..file.clone() };
        let (expected, walls) = best_time(&plain)?;
        let mut row =
            format!("| {} | {:.0} ms, {} positions |", level.id(), walls * 1e3, expected.states);
        // A plate never goes, which the search can see. That nothing gets onto it, it cannot.
        for test in ["gone", "body"] {
            let (outcome, seconds) = best_time(&with_doors(&plain, test)?)?;
            assert_eq!(outcome.par(), expected.par(), "{}", level.id());
            row += &format!(" {:.1}×, {} positions |", seconds / walls, outcome.states);
        }
        println!("{row}");
    }
    Ok(())
}

/// Its walls become doors, which wait for a plate in the top right corner to pass a test.
fn with_doors(file: &PuzzleFile, test: &str) -> Result<PuzzleFile, Box<dyn Error>> {
    let stops = ["step", "push", "fall", "jump"];
    let tiles =
        json!({ "_": {}, "D": { "stops": stops, "airWhile": { "tile": "_", "is": test } } });
    let grid = file.grid.iter().map(|row| row.replace('#', "D")).collect();
    let mut file = PuzzleFile { tiles: serde_json::from_value(tiles)?, grid, ..file.clone() };
    file.set_tile(Cell::new(file.grid[0].len() as i16 - 1, 0), Tile::try_from('_')?);
    Ok(file)
}

/// In seconds.
fn best_time(file: &PuzzleFile) -> Result<(Outcome, f64), Box<dyn Error>> {
    let puzzle = file.puzzle().ok_or("a level is invalid")?;
    let run = |_| {
        let started = Instant::now();
        let outcome = solve(&puzzle, Algorithm::Bfs, &Budget::default(), &Monitor::default());
        (outcome, started.elapsed().as_secs_f64())
    };
    Ok((0..REPEATS).map(run).min_by(|a, b| a.1.total_cmp(&b.1)).ok_or("nothing was run")?)
}
