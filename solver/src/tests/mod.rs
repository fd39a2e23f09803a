//! Tests of the library. They live inside it because keys and spaces are private.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod advice;
mod analysis;
mod balance;
mod budgets;
mod campaign;
mod diagnoses;
mod effort;
mod explaining;
mod exploring;
mod generator;
mod goals;
mod intervals;
mod joining;
mod locks;
mod mending;
mod properties;
mod random_levels;
mod random_tiles;
mod reach;
mod repairing;
mod reuse;
mod serialising;
mod shortening;
mod tiles;
mod what_if;

use gullet_engine::level::Reading;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

fn read(level: &Value) -> Reading {
    Reading::new("test.json", format!("{level:#}").into())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(404), failure_persistence: None, ..Config::default() }
}
