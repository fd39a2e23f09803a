//! The `simulate` command.

use std::time::Instant;

use gullet_engine::arena::{self, Arena, TICKS_PER_SECOND};
use gullet_engine::level::{Level, Reading, count};
use gullet_engine::reef::{self, Reef, Setup};
use gullet_solver::{Budget, Limit};
use serde_json::{Value, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply};

/// How many snakes the text names.
const LEADERS: usize = 10;

/// `None` for a level that is not a game for bots.
pub fn run(reading: &Reading, seed: u64, seconds: f64, budget: &Budget) -> Option<Reply> {
    let (ticks, started) = ((seconds * f64::from(TICKS_PER_SECOND)).round() as u64, Instant::now());
    let mut limit = None;
    let (mut text, mut json) = watched(1, "level", |monitor, _| {
        let ticks = (0..ticks).take_while(|_| {
            let is_late = budget.time.is_some_and(|time| started.elapsed() >= time);
            limit = monitor
                .is_cancelled()
                .then_some(Limit::Cancelled)
                .or(is_late.then_some(Limit::Time));
            limit.is_none()
        });
        match reading.level()? {
            Level::Puzzle(_) => None,
            Level::Arena(arena) => Some(in_arena(arena, seed, ticks)),
            Level::Reef(reef) => Some(in_reef(reef, seed, ticks)),
        }
    })?;
    if let Some(limit) = limit {
        text = format!("undecided: the bots' play {limit} after {text}");
        json["limit"] = json!(limit);
    }
    Some(Reply::new(limit.map_or(Exit::Fine, |_| Exit::Undecided), text, json))
}

fn in_arena(arena: &Arena, seed: u64, ticks: impl Iterator) -> (String, Value) {
    let (mut world, mut deaths, mut played) = (arena::World::new(arena, seed), 0, 0);
    for _ in ticks {
        played += 1;
        deaths +=
            world.step().iter().filter(|event| matches!(event, arena::Event::Died(..))).count();
    }
    let ((mut text, mut json), ranking) =
        (summary(played, deaths, world.checksum()), world.ranking());
    for (rank, snake) in (1..).zip(&ranking).take(LEADERS) {
        text += &format!("\n{rank:>2}. {:<18} {:>6}", snake.name(), snake.score());
    }
    let snakes = ranking.iter().map(
        |snake| json!({ "name": snake.name(), "score": snake.score(), "length": snake.length() }),
    );
    json["snakes"] = snakes.collect();
    (text, json)
}

fn in_reef(reef: &Reef, seed: u64, ticks: impl Iterator) -> (String, Value) {
    let (mut world, mut runs) = (reef::World::new(reef, seed, &Setup::bot(1.0)), Vec::new());
    let mut played = 0;
    for _ in ticks {
        played += 1;
        world.step();
        if world.is_over() {
            runs.push(world.players()[0].clone());
            world.restart();
        }
    }
    let (mut text, mut json) = summary(played, runs.len(), world.checksum());
    runs.push(world.players()[0].clone());
    let best = runs.iter().map(|player| player.size).max().unwrap_or(0);
    let [meals, gems] = [|run: reef::Run| run.meals, |run: reef::Run| run.gems]
        .map(|figure| runs.iter().map(|player| figure(player.run)).sum::<u64>());
    text += &format!("\n{}, {}, highest size {best}", count(meals, "meal"), count(gems, "gem"));
    (json["meals"], json["gems"], json["best_size"]) = (meals.into(), gems.into(), best.into());
    (text, json)
}

fn summary(ticks: u64, deaths: usize, checksum: u64) -> (String, Value) {
    let checksum = format!("{checksum:016x}");
    let text = format!("{}, {}, checksum {checksum}", count(ticks, "tick"), count(deaths, "death"));
    (text, json!({ "ticks": ticks, "checksum": checksum, "deaths": deaths }))
}
