//! Says what a tile is called and what it does, in the player's language.

use gullet_engine::puzzle::{
    BlockedJump, BodyKind, Condition, Direction, JumpObstacle, Test, Tile, TileDefinition, TileRow,
    TileTable, Trigger, Way,
};
use gullet_engine::text::printable;

use crate::language::{and_list, or_list, own_text, sentences, tr};

fn written(text: &Option<String>) -> Option<String> {
    Some(printable(own_text(text.as_deref()?))).filter(|it| !it.is_empty())
}

/// As a label. A tile that its designer has not named is called after its look.
pub fn name(row: &TileRow) -> String {
    written(&row.definition.name)
        .unwrap_or_else(|| tr(&format!("tile-{}", row.name().to_lowercase())).to_owned())
}

/// In a sentence.
fn noun(row: &TileRow) -> String {
    match row.tile.is_built_in() {
        true => tr(&format!("noun-{}", row.name().to_lowercase())).to_owned(),
        false => tr!("noun-defined", name = name(row)),
    }
}

/// Such as "left".
pub fn way(direction: Direction) -> &'static str {
    tr(&format!("way-{}", direction.name()))
}

/// The heading and the line that tell a player that a snake has died on a tile.
pub fn death(row: &TileRow) -> (&'static str, String) {
    match row.tile {
        Tile::SPIKES => (tr("death-ouch"), tr!("death-spikes")),
        Tile::WATER => (tr("death-glub"), tr!("death-water")),
        _ => (tr("death-ouch"), tr!("death-tile", tile = noun(row))),
    }
}

/// Why a portal did not fire.
pub fn blocked_jump(table: &TileTable, jump: &BlockedJump) -> String {
    let obstacle = match jump.obstacle {
        JumpObstacle::Edge => tr!("noun-edge"),
        JumpObstacle::Body(BodyKind::Snake) => tr!("noun-snake"),
        JumpObstacle::Body(BodyKind::Block) => tr!("noun-block"),
        JumpObstacle::Tile(tile) => noun(&table[tile]),
    };
    tr!("jump-blocked", obstacle = obstacle)
}

/// What a defined tile does: its `description`, or else its rules.
pub fn rules(table: &TileTable, tile: Tile) -> String {
    let (row, rules) = (&table[tile], &table[tile].definition);
    if let Some(given) = written(&rules.description) {
        return given;
    }
    let with = |id, it: Condition| tr!(id, condition = condition(table, it));
    let all = [
        rules.portal.then(|| tr!("rule-portal")),
        stopping(rules),
        match BodyKind::ALL.map(|kind| row.kills(kind)) {
            [true, true] => Some(tr!("rule-kills-all")),
            [true, false] => Some(tr!("rule-kills-snakes")),
            [false, true] => Some(tr!("rule-kills-blocks")),
            [false, false] => None,
        },
        rules.holds.then(|| tr!("rule-holds")),
        changing(table, rules),
        rules.air_while.map(|it| with("rule-air-while", it)),
        rules.air_unless.map(|it| with("rule-air-unless", it)),
        rules.exit_needs.map(|is| with("rule-exit-needs", Condition { tile, is })),
        switching(table, tile),
    ];
    all.into_iter().flatten().reduce(sentences).unwrap_or_else(|| tr!("rule-nothing"))
}

fn condition(table: &TileTable, Condition { tile, is }: Condition) -> String {
    let id = match is {
        Test::Gone => "rule-if-gone",
        Test::Snake => "rule-if-snake",
        Test::Block => "rule-if-block",
        Test::Body => "rule-if-body",
    };
    tr!(id, name = name(&table[tile]))
}

fn changing(table: &TileTable, rules: &TileDefinition) -> Option<String> {
    if let Some(growth) = rules.grows {
        return Some(if growth > 0 { tr!("rule-grows") } else { tr!("rule-shrinks") });
    }
    let (trigger, result) = rules.changes().next()?;
    let when = match trigger {
        Trigger::Entered => tr("rule-when-entered"),
        Trigger::Left => tr("rule-when-left"),
        Trigger::SteppedOff => tr("rule-when-stepped-off"),
    };
    Some(match result {
        Tile::AIR => tr!("rule-vanishes", when = when),
        _ => tr!("rule-becomes", tile = noun(&table[result]), when = when),
    })
}

/// What other tiles a plate or a key works.
fn switching(table: &TileTable, tile: Tile) -> Option<String> {
    let names_it =
        |row: &&TileRow| row.tile != tile && row.definition.conditions().any(|it| it.tile == tile);
    let nouns: Vec<String> = table.defined().iter().filter(names_it).map(noun).collect();
    (!nouns.is_empty()).then(|| tr!("rule-works", tiles = and_list(nouns)))
}

fn stopping(rules: &TileDefinition) -> Option<String> {
    let stops = |way| rules.stops.contains(&way);
    let whom = match rules.lets {
        Some(BodyKind::Snake) => "rule-blocks",
        Some(BodyKind::Block) => "rule-snakes",
        None => "rule-things",
    };
    let id = match (stops(Way::Step), stops(Way::Push), stops(Way::Fall)) {
        (true, true, true) if rules.lets.is_none() => "rule-everything",
        (true, true, true) => whom,
        (true, true, false) => "rule-not-falling",
        (true, false, true) => "rule-steps-and-falling",
        (true, false, false) => "rule-steps",
        (false, true, true) => "rule-falling-or-pushed",
        (false, true, false) => "rule-pushed",
        (false, false, true) => "rule-falling",
        (false, false, false) if stops(Way::Jump) => "rule-jumping",
        (false, false, false) => return None,
    };
    let what = tr!(id, things = tr(whom));
    Some(match (or_list(rules.going.iter().map(|&it| way(it).to_owned())), rules.lets) {
        (Some(ways), _) => tr!("rule-stops-going", what = what, ways = ways),
        (_, Some(BodyKind::Snake)) => tr!("rule-stops-not-snakes", what = what),
        (_, Some(BodyKind::Block)) => tr!("rule-stops-not-blocks", what = what),
        _ if !stops(Way::Step) && rules.grows.is_none() => tr!("rule-stops-not-steps", what = what),
        _ => tr!("rule-stops", what = what),
    })
}
