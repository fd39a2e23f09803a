//! Times the arena's simulation on one core. Run it with `cargo bench -p gullet-engine`.

mod timing;

use std::error::Error;

use gullet_engine::arena::{Vec2, World};
use gullet_engine::level::Reading;
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let crowd = |times: f64| {
        let (side, bots, food) = (700.0 * times.sqrt(), 64.0 * times, 10_000.0 * times);
        json!({
            "kind": "arena",
            "world": { "width": side, "height": side },
            "snake": { "startLength": 300, "maxLength": 300 },
            "bots": { "count": bots, "respawnSeconds": 0 },
            "food": { "count": food },
        })
    };
    println!("| Arena | Snakes | Segments | Food | A tick | Against real time |");
    println!("| --- | --- | --- | --- | --- | --- |");
    measure("Default", include_str!("../../levels/arena/default.json"))?;
    let one = measure("Crowded", &crowd(1.0).to_string())?;
    let ten = measure("Ten times that", &crowd(10.0).to_string())?;
    println!("Ten times the entities cost {:.1} times as much.", ten / one);
    Ok(())
}

/// Prints a row, and returns how long a tick takes, in the median second of play.
fn measure(name: &str, config: &str) -> Result<f64, Box<dyn Error>> {
    let reading = Reading::new(name, config.into());
    let mut world = World::new(reading.arena().ok_or("the config is invalid")?, 1);
    let tick = timing::time_a_tick(|| _ = world.step());
    let (snakes, food) = (world.ranking(), world.food_around(Vec2::ZERO, f32::MAX).count());
    let segments: u32 = snakes.iter().map(|snake| snake.length()).sum();
    println!("| {name} | {} | {segments} | {food} | {} |", snakes.len(), timing::cells(tick));
    Ok(tick)
}
