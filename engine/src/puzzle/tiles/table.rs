//! The built-in tiles and a level's own, in one table.

use std::ops::{BitAnd, BitOr, Index, Not};
use std::sync::{Arc, LazyLock};

use super::{
    BUILT_IN_TILES, BodyKind, Condition, MAX_DEFINED_TILES, Tile, TileDefinition, TileDefinitions,
    TileRow, Way,
};
use crate::puzzle::Direction;

/// Some of a table's rows, as one bit each. The rules test whole sets of rows at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::puzzle) struct RowSet(u32);

impl RowSet {
    pub const NONE: Self = Self(0);

    pub fn of(row: u8) -> Self {
        Self(1_u32.wrapping_shl(row.into()))
    }

    pub fn contains(self, row: u8) -> bool {
        self & Self::of(row) != Self::NONE
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn rows(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl BitAnd for RowSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for RowSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for RowSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The rows that have each property. They are worked out once, since a search asks millions of times.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::puzzle) struct RowSets {
    /// By kind of body, way and direction. The last direction is a jump's, which has none.
    stopping: [[[RowSet; 5]; 4]; 2],
    /// By kind of body.
    pub killing: [RowSet; 2],
    pub holding: RowSet,
    pub conditional: RowSet,
    pub changing_when_entered: RowSet,
    pub changing_when_left: RowSet,
    pub changing_when_stepped_off: RowSet,
    pub exits: RowSet,
}

impl RowSets {
    fn new(rows: &[TileRow]) -> Self {
        let having = |property: &dyn Fn(&TileRow) -> bool| {
            let numbers = (0..).zip(rows).filter(|(_, row)| property(row));
            numbers.map(|(number, _)| RowSet::of(number)).fold(RowSet::NONE, BitOr::bitor)
        };
        let stopping = |kind, way| {
            std::array::from_fn(|direction| {
                let direction = Direction::ALL.get(direction).copied();
                having(&|row| row.definition.would_stop(kind, way, direction))
            })
        };
        Self {
            stopping: BodyKind::ALL.map(|kind| Way::ALL.map(|way| stopping(kind, way))),
            killing: BodyKind::ALL.map(|kind| having(&|row| row.kills(kind))),
            holding: having(&|row| row.definition.holds),
            conditional: having(&TileRow::is_conditional),
            changing_when_entered: having(&|row| row.definition.when_entered.is_some()),
            changing_when_left: having(&|row| row.definition.when_left.is_some()),
            changing_when_stepped_off: having(&|row| row.definition.when_stepped_off.is_some()),
            exits: having(&|row| row.is_exit),
        }
    }

    /// The rows of which [`TileDefinition::would_stop`] is true.
    pub fn stopping(&self, kind: BodyKind, way: Way, direction: Option<Direction>) -> RowSet {
        self.stopping[kind as usize][way as usize][direction.map_or(4, |it| it as usize)]
    }
}

/// Says what each tile of a level does. Index it with a [`Tile`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileTable {
    /// The built-in tiles, and then the defined ones.
    rows: Vec<TileRow>,
    /// The number of each symbol's row. A symbol with no row has that of air.
    numbers: [u8; 128],
    pub(in crate::puzzle) sets: RowSets,
}

impl TileTable {
    /// The table of a level that defines no tile.
    pub fn plain() -> &'static Arc<Self> {
        static PLAIN: LazyLock<Arc<TileTable>> =
            LazyLock::new(|| Arc::new(TileTable::of(&TileDefinitions::new())));
        &PLAIN
    }

    /// The table of a level with these definitions. They need not be valid, so an editor can show them.
    pub fn new(defined: &TileDefinitions) -> Arc<Self> {
        if defined.is_empty() { Arc::clone(Self::plain()) } else { Arc::new(Self::of(defined)) }
    }

    fn of(written: &TileDefinitions) -> Self {
        let usable = written.iter().filter(|(tile, _)| !tile.is_built_in());
        let mut defined: TileDefinitions =
            usable.take(MAX_DEFINED_TILES).map(|(&tile, it)| (tile, it.clone())).collect();
        for named in defined.values_mut().flat_map(TileDefinition::named_tiles_mut) {
            *named = Tile::from_symbol(named.symbol(), written).unwrap_or(*named);
        }
        let built_in = BUILT_IN_TILES.into_iter().map(TileRow::built_in);
        let own = defined.keys().map(|&tile| TileRow::defined(tile, &defined));
        let rows: Vec<TileRow> = built_in.chain(own).collect();
        let air = rows.iter().position(|row| row.tile == Tile::AIR).unwrap_or_default();
        let mut numbers = [air as u8; 128];
        (0..).zip(&rows).for_each(|(number, row)| numbers[usize::from(row.tile.0)] = number);
        Self { sets: RowSets::new(&rows), rows, numbers }
    }

    /// The built-in tiles, and then the defined ones.
    pub fn rows(&self) -> &[TileRow] {
        &self.rows
    }

    /// The rows that every table has.
    pub fn built_in(&self) -> &[TileRow] {
        &self.rows[..BUILT_IN_TILES.len()]
    }

    /// The tile that the landscape is made of.
    pub fn ground(&self) -> Tile {
        self.rows.iter().find(|row| row.is_ground).map_or(Tile::AIR, |row| row.tile)
    }

    /// The level's own tiles.
    pub fn defined(&self) -> &[TileRow] {
        &self.rows[BUILT_IN_TILES.len()..]
    }

    /// Those as a file has them.
    pub fn definitions(&self) -> TileDefinitions {
        self.defined().iter().map(|row| (row.tile, row.definition.clone())).collect()
    }

    /// The tile that a written symbol stands for, by the rule of [`Tile::from_symbol`].
    pub(in crate::puzzle) fn tile_for(&self, written: Tile) -> Option<Tile> {
        let exact = Some(written).filter(|&tile| self[tile].tile == tile);
        exact.or_else(|| Tile::from_symbol(written.symbol(), &TileDefinitions::new()))
    }

    /// The place of a tile's row in [`rows`](Self::rows).
    pub(in crate::puzzle) fn number(&self, tile: Tile) -> u8 {
        self.numbers[usize::from(tile.0) % 128]
    }

    /// What lies outside the grid acts like the built-in row that kills blocks.
    pub(in crate::puzzle) fn number_of_outside(&self) -> u8 {
        self.sets.killing[BodyKind::Block as usize].rows().next().unwrap_or_default()
    }

    /// What a cell that starts with a tile can hold: that tile, and then each that it becomes in turn.
    pub fn stages(&self, tile: Tile) -> Vec<Tile> {
        let mut stages = vec![tile];
        while let Some(next) =
            self[stages[stages.len() - 1]].becomes().filter(|next| !stages.contains(next))
        {
            stages.push(next);
        }
        stages
    }

    /// How many bits it takes to number those stages.
    pub fn stage_bits(&self, tile: Tile) -> u32 {
        self.stages(tile).len().next_power_of_two().ilog2()
    }

    /// Whether a body could ever cover a cell that starts with this tile.
    pub fn has_room(&self, tile: Tile) -> bool {
        let stages = std::iter::successors(Some(&self[tile]), |row| Some(&self[row.becomes()?]));
        stages.take(self.rows.len()).any(|row| !row.is_solid())
    }

    /// Whether a snake could ever rest on top of such a cell.
    pub fn can_hold_up(&self, tile: Tile) -> bool {
        self.stages(tile).iter().any(|&stage| self[stage].holds_up(BodyKind::Snake))
    }

    /// What must all be true for the exits to open.
    pub fn exit_conditions(&self) -> impl Iterator<Item = Condition> {
        let condition =
            |row: &TileRow| Some(Condition { tile: row.tile, is: row.definition.exit_needs? });
        self.rows.iter().filter_map(condition)
    }
}

impl Index<Tile> for TileTable {
    type Output = TileRow;

    fn index(&self, tile: Tile) -> &TileRow {
        &self.rows[usize::from(self.number(tile))]
    }
}
