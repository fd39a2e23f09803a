//! Defined tiles that the levels of one game share by name.

use std::collections::HashMap;

use gullet_engine::level::{Code, Problem, Reading};
use gullet_engine::puzzle::{Tile, TileDefinition, TileRow, TileTable};

/// What a tile is to a player. Two levels may give the same tile, and the tiles that it names, other symbols.
#[derive(PartialEq)]
struct Meaning<'a> {
    rules: TileDefinition,
    named: Vec<&'a str>,
}

impl<'a> Meaning<'a> {
    fn of(row: &TileRow, table: &'a TileTable) -> Self {
        let mut rules = row.definition.rules();
        let named = rules.named_tiles().map(|tile| table[tile].name()).collect();
        rules.named_tiles_mut().for_each(|tile| *tile = Tile::AIR);
        Self { rules, named }
    }
}

/// A warning for each tile that plays differently from an earlier level's tile of the same name, with the
/// index of its level. A player would learn one rule, and then meet another.
pub(crate) fn mismatched_tiles(levels: &[Reading]) -> Vec<(usize, Problem)> {
    let (mut first, mut problems) = (HashMap::new(), Vec::new());
    for (index, level) in levels.iter().enumerate() {
        let Some(table) = level.puzzle().map(|puzzle| puzzle.board().table()) else { continue };
        for row in table.defined().iter().filter(|row| row.definition.name.is_some()) {
            let (other, meaning) =
                first.entry(row.name()).or_insert_with(|| (index, Meaning::of(row, table)));
            if *other != index && *meaning != Meaning::of(row, table) {
                let [own, other] = [level, &levels[*other]]
                    .map(|it| it.path().file_name().unwrap_or_default().display());
                let message = format!(
                    "the tile named “{}” plays differently in {own} and in {other}: make them alike, or rename one",
                    row.name()
                );
                problems.push((index, Problem::of(Code::TileMismatch, message)));
            }
        }
    }
    problems
}
