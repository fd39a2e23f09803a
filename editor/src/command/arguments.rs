//! The choices that commands carry.

use gullet_engine::level::Kind;
use gullet_engine::puzzle::{Tile, TileTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Select,
    /// A brush that first shows what it would do to par.
    WhatIf,
    Require(RequirementKind),
    /// Marks the cells that the generator must leave as they are.
    Pin,
    /// Shows the waypoint with this index, and drags its bodies.
    Waypoint(usize),
}

/// What a tool draws with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Air takes off a body if there is one, and otherwise the tile.
    Tile(Tile),
    /// Redraws the snake with this index, or adds one, from head to tail.
    Snake(usize),
    /// Adds cells to the block with this index, or to a new one.
    Block(usize),
}

impl Paint {
    /// The tile that has materials.
    pub fn ground() -> Self {
        Self::Tile(TileTable::plain().ground())
    }

    pub fn needs_snakebird(self) -> bool {
        match self {
            Self::Tile(tile) => !tile.is_built_in() || !TileTable::plain()[tile].is_classic,
            Self::Snake(_) => false,
            Self::Block(_) => true,
        }
    }

    /// The menus have one item for all snakes and one for all blocks, with index 0.
    pub fn menu_entry(self) -> Self {
        match self {
            Self::Tile(_) => self,
            Self::Snake(_) => Self::Snake(0),
            Self::Block(_) => Self::Block(0),
        }
    }
}

/// A kind of requirement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequirementKind {
    Visit,
    RestOn,
    Before,
    BlockAt,
}

/// What the solver has found, drawn over the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Reach,
    DeadEnds,
    Deaths,
    Spare,
    /// From playtest records, not from the solver.
    Stuck,
}

/// The way in which a mirror swaps cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MirrorAxis {
    Across,
    Down,
}

/// What fills the middle of the config editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ConfigPage {
    #[default]
    Map,
    Tables,
    Balance,
}

/// Something that can be added to a config.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectKind {
    SpawnZone,
    FoodZone,
    PowerUpZone,
    FeastZone,
    GoalZone,
    Rock,
    Ridge,
    Current,
    Post,
    Wall,
    Start,
    Mine,
    SharkLane,
    /// It has a time, and no place.
    Wave,
}

impl ObjectKind {
    /// The JSON pointer of the list that holds objects of this kind.
    pub fn list(self) -> &'static str {
        match self {
            Self::SpawnZone => "/spawnZones",
            Self::FoodZone => "/foodZones",
            Self::PowerUpZone => "/powerUpZones",
            Self::FeastZone => "/feastZones",
            Self::Post | Self::Wall => "/obstacles",
            Self::GoalZone => "/goalZones",
            Self::Rock | Self::Ridge => "/rocks",
            Self::Current => "/currents",
            Self::Start => "/starts",
            Self::Mine => "/mines",
            Self::SharkLane => "/sharkLanes",
            Self::Wave => "/waves",
        }
    }

    pub fn all_of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Reef => &[
                Self::SpawnZone,
                Self::Start,
                Self::Mine,
                Self::SharkLane,
                Self::Wave,
                Self::GoalZone,
                Self::Rock,
                Self::Ridge,
                Self::Current,
            ],
            _ => &[
                Self::SpawnZone,
                Self::FoodZone,
                Self::Post,
                Self::Wall,
                Self::PowerUpZone,
                Self::FeastZone,
                Self::GoalZone,
            ],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    FirstSteps,
    Shortcuts,
}
