//! What the map and the endings answer with.

use super::campaign::NextScreen;

/// What a player picks on the map, or on an ending's page.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Go(NextScreen),
    /// The best win of a level.
    Watch(usize),
    /// The pages of the chapter with this index.
    Story(usize),
    SavePlaytest,
    Back,
}
