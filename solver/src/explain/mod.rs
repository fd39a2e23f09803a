//! Tells what a winning line does, and finds the ways to win without doing that.
//!
//! A `line` is a list of moves that has been played through. Its `storyboard` is for people. Its `facts` are
//! the requirements that it meets, and the other `ways` are the solutions that skip some of those.

mod facts;
mod line;
mod storyboard;
mod ways;
mod wording;

pub(crate) use facts::{distance, general_requirements, shortcut};
pub use storyboard::{Moment, storyboard};
pub use ways::{OtherWays, Way, other_ways};
