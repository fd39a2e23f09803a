//! Times the reef's simulation on one core. Run it with `cargo bench -p gullet-engine`.

mod timing;

use std::error::Error;

use gullet_engine::level::Reading;
use gullet_engine::reef::{Setup, World};

/// The view does not grow, so the fish never thin out.
const CROWDED: &str = r#"{
    "kind": "reef", "fish": { "count": 2150 }, "world": { "width": 400, "height": 80 },
    "growth": { "largestLength": 1.4 }, "camera": { "largestHeight": 17 },
    "mines": [{ "centre": [-60, 0] }, { "centre": [60, 0] }], "sharkLanes": [{}]
}"#;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Reef | Fish, on average | A tick | Against real time |");
    println!("| --- | --- | --- | --- |");
    measure("Default", include_str!("../../levels/reef/default.json"))?;
    measure("Crowded", CROWDED)
}

fn measure(name: &str, config: &str) -> Result<(), Box<dyn Error>> {
    let reading = Reading::new(name, config.into());
    let mut world = World::new(reading.reef().ok_or("the config is invalid")?, 1, &Setup::bot(1.0));
    let mut fish = 0;
    let tick = timing::time_a_tick(|| {
        world.step();
        fish += world.fish().len() as u64;
        if world.is_over() {
            world.restart();
        }
    });
    println!("| {name} | {} | {} |", fish / world.tick(), timing::cells(tick));
    Ok(())
}
