//! What the map and the endings answer with.

use super::campaign::Onward;

/// What a player picks on the map, or on an ending's page.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Go(Onward),
    /// The best win of a level.
    Watch(usize),
    SavePlaytest,
    Back,
}
