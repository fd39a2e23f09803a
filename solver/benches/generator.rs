//! Counts the generator's candidates a second, and what they give, on one thread and on all. Run it
//! with `cargo bench -p gullet-solver --bench generator`.

use std::error::Error;
use std::time::Instant;

use gullet_engine::level::Reading;
use gullet_solver::{Budget, GeneratorSettings, Monitor, generate, percentile};
use rayon::ThreadPoolBuilder;
use serde_json::json;

const CANDIDATES: u64 = 60_000;

fn main() -> Result<(), Box<dyn Error>> {
    let (air, ground) = ("...........", "###########");
    let one = json!({
        "grid": [air, air, air, air, air, ".........E.", ground, ground],
        "snake": [[3, 5], [2, 5], [1, 5]],
    });
    let two = json!({
        "rules": "snakebird",
        "grid": [air, air, air, "..O.....O..", air, "..........E", ground, ground],
        "snakes": [[[2, 5], [1, 5], [0, 5]], [[5, 5], [4, 5]]],
        "blocks": [[[7, 5]]],
    });
    let mut door = one.clone();
    (door["rules"], door["tiles"]) = (
        "snakebird".into(),
        json!({
            "_": {},
            "D": { "stops": ["step", "push", "fall", "jump"], "airWhile": { "tile": "_", "is": "body" } },
        }),
    );
    let frames = [
        ("One snake", one, 1),
        ("Two snakes, a block, portals", two, 4),
        ("A door and a plate", door, 1),
    ];
    println!("| Frame | Threads | Candidates a second | Levels | Median effort |");
    println!("| --- | --- | --- | --- | --- |");
    for (name, frame, share) in frames {
        let frame = Reading::new("frame.json", frame.to_string().into());
        let settings = GeneratorSettings {
            candidates: Some(CANDIDATES / share),
            ..GeneratorSettings::default()
        };
        for threads in [1, 0] {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
            let (started, mut efforts) = (Instant::now(), Vec::new());
            let report = pool.install(|| {
                let found = |level: gullet_solver::Generated| efforts.push(level.effort.value());
                generate(&frame, &settings, &Budget::default(), &Monitor::default(), found)
            })?;
            let rate = report.candidates as f64 / started.elapsed().as_secs_f64();
            let (threads, levels) = (pool.current_num_threads(), efforts.len());
            let median = percentile(efforts, 0.5).unwrap_or(0.0);
            println!("| {name} | {threads} | {rate:.0} | {levels} | {median:.1} |");
        }
    }
    Ok(())
}
