//! Times the exact search on the large levels with their floors made of doors, beside the same levels with
//! walls. Run it with `cargo bench -p gullet-solver --bench tiles`.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use gullet_engine::puzzle::{Cell, PuzzleFile, Rules, Tile};
use gullet_project::Project;
use gullet_solver::{Algorithm, Budget, Monitor, solve};
use serde_json::json;

const REPEATS: usize = 12;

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
        // A plate never goes, which the search can see. That nothing gets onto it, it cannot.
        let versions = [with_doors(&plain, "gone")?, with_doors(&plain, "body")?];
        let [(expected, walls), doors @ ..] = best_times([&plain, &versions[0], &versions[1]])?;
        let mut row = format!("| {} | {:.0} ms |", level.id(), walls * 1e3);
        for (par, seconds) in doors {
            assert_eq!(par, expected, "{}", level.id());
            row += &format!(" {:.1}× |", seconds / walls);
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

/// A level's par, and the seconds that it took.
type Timing = (Option<usize>, f64);

/// They take turns, so that a slow spell of the machine hits all alike.
fn best_times<const N: usize>(files: [&PuzzleFile; N]) -> Result<[Timing; N], Box<dyn Error>> {
    let mut best = [(None, f64::MAX); N];
    for _ in 0..REPEATS {
        for (file, best) in files.iter().zip(&mut best) {
            let (puzzle, started) = (file.puzzle().ok_or("a level is invalid")?, Instant::now());
            let outcome = solve(&puzzle, Algorithm::Bfs, &Budget::default(), &Monitor::default());
            *best = (outcome.par(), started.elapsed().as_secs_f64().min(best.1));
        }
    }
    Ok(best)
}
