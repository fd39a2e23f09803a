//! The engine's tests, in one executable so that they link once.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod arena_files;
mod building;
mod checksums;
mod classic;
mod configs;
mod flaws;
mod goals;
mod history;
mod import;
mod latency;
mod links;
mod missions;
mod never_panics;
mod online;
mod packs;
mod playtests;
mod problems;
mod reef_files;
mod requirements;
mod runs;
mod scenario;
mod schema;
mod snakebird;
mod snakefall;
mod tile_files;
mod tiles;
mod tolerance;
mod waypoints;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, so that only a change of the code changes the verdict.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(404), failure_persistence: None, ..Config::default() }
}
