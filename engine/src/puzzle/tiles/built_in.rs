//! The rows that every table has. This is the one place that says what each built-in tile is.

use super::{BodyKind, Test, Tile, TileDefinition, Way};

/// What is known of a built-in tile before any level is read.
#[derive(Clone, Copy)]
pub struct BuiltInTile {
    /// Its symbol.
    pub tile: Tile,
    /// Its name as a label.
    pub name: &'static str,
    /// The digit key that chooses it in an editor's palette.
    pub digit: usize,
    pub(super) noun: &'static str,
    pub(super) definition: fn() -> TileDefinition,
    pub(super) is_ground: bool,
    pub(super) is_exit: bool,
    pub(super) is_classic: bool,
}

const AIR: BuiltInTile = BuiltInTile {
    tile: Tile::AIR,
    name: "Air",
    digit: 6,
    noun: "air",
    definition: TileDefinition::default,
    is_ground: false,
    is_exit: false,
    is_classic: true,
};

/// In the order of a table's rows.
pub const BUILT_IN_TILES: [BuiltInTile; 7] = [
    BuiltInTile {
        tile: Tile::WALL,
        name: "Wall",
        digit: 1,
        noun: "a wall",
        definition: || solid(&[]),
        is_ground: true,
        ..AIR
    },
    AIR,
    BuiltInTile {
        tile: Tile::FRUIT,
        name: "Fruit",
        digit: 2,
        noun: "fruit",
        definition: || TileDefinition {
            stops: vec![Way::Push, Way::Fall, Way::Jump],
            when_entered: Some(Tile::AIR),
            grows: Some(1),
            exit_needs: Some(Test::Gone),
            ..TileDefinition::default()
        },
        ..AIR
    },
    BuiltInTile {
        tile: Tile::SPIKES,
        name: "Spikes",
        digit: 3,
        noun: "spikes",
        definition: || solid(&[BodyKind::Snake]),
        ..AIR
    },
    BuiltInTile {
        tile: Tile::PORTAL,
        name: "Portal",
        digit: 8,
        noun: "a portal",
        definition: || TileDefinition { portal: true, ..TileDefinition::default() },
        is_classic: false,
        ..AIR
    },
    BuiltInTile {
        tile: Tile::WATER,
        name: "Water",
        digit: 9,
        noun: "water",
        definition: || solid(&BodyKind::ALL),
        is_classic: false,
        ..AIR
    },
    BuiltInTile { tile: Tile::EXIT, name: "Exit", digit: 4, noun: "an exit", is_exit: true, ..AIR },
];

fn solid(kills: &[BodyKind]) -> TileDefinition {
    TileDefinition { stops: Way::ALL.to_vec(), kills: kills.to_vec(), ..TileDefinition::default() }
}
