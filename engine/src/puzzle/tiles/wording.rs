//! Puts a condition into words, for the messages of `check`.

use super::{Condition, Test, TileTable};

impl TileTable {
    /// Such as "a block is on every Plate".
    pub fn describe_condition(&self, Condition { tile, is }: Condition) -> String {
        let name = self[tile].name();
        let name = if tile.is_built_in() { name.to_lowercase() } else { name.to_owned() };
        match is {
            Test::Gone => format!("every {name} is gone"),
            Test::Snake => format!("a snake is on every {name}"),
            Test::Block => format!("a block is on every {name}"),
            Test::Body => format!("something is on every {name}"),
        }
    }
}
