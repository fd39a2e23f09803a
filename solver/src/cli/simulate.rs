//! The `simulate` command.

use gullet_engine::arena::{Arena, Event, TICKS_PER_SECOND, World};
use gullet_engine::level::count;
use serde_json::{Value, json};

use crate::reply::{Exit, Reply};

/// How many snakes the text names.
const LEADERS: usize = 10;

pub fn run(arena: &Arena, seed: u64, seconds: f64) -> Reply {
    let (mut world, mut deaths) = (World::new(arena, seed), 0);
    for _ in 0..(seconds * f64::from(TICKS_PER_SECOND)).round() as u64 {
        deaths += world.step().iter().filter(|event| matches!(event, Event::Died(..))).count();
    }
    let (checksum, ranking) = (format!("{:016x}", world.checksum()), world.ranking());
    let mut text =
        format!("{}, {}, checksum {checksum}", count(world.tick(), "tick"), count(deaths, "death"));
    for (rank, snake) in (1..).zip(&ranking).take(LEADERS) {
        text += &format!("\n{rank:>2}. {:<18} {:>6}", snake.name(), snake.score());
    }
    let snakes = ranking.iter().map(
        |snake| json!({ "name": snake.name(), "score": snake.score(), "length": snake.length() }),
    );
    let json = json!({ "ticks": world.tick(), "checksum": checksum, "deaths": deaths, "snakes": Value::from_iter(snakes) });
    Reply::new(Exit::Fine, text, json)
}
