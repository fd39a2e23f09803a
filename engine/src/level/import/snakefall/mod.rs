//! The links of Snakefall, the browser editor in which Snakebird's fans make levels.
//!
//! `docs/levels.md` gives the format.

mod find;
mod pieces;
mod read;
mod write;

pub(in crate::level) use find::{find, id};
pub(in crate::level) use read::convert;
pub use write::{NotInSnakefall, snakefall_link};

/// What a level begins with: now, and before fruit became an object.
const MAGIC: [&str; 2] = ["HyRr4JK1&", "3tFRIoTU&"];
const REPLAY: &str = "replay=nmGTi8PB&";
/// After a `*`, these stand for the lengths of a run, from the shortest.
const RUN_LENGTHS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SHORTEST_RUN: usize = 4;
