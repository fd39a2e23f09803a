//! Checks the `tiles` field.

use crate::format::{Code, Report, count, pointer_to};
use crate::puzzle::{
    Board, BodyKind, Direction, MAX_DEFINED_TILES, MAX_POSITION_BITS, Rules, State, Tile,
    TileDefinition, TileDefinitions, TileTable, Trigger, Way, parse_colour,
};

pub(super) fn check(tiles: &TileDefinitions, table: &TileTable, rules: Rules, report: &mut Report) {
    if tiles.is_empty() {
        return;
    }
    if rules == Rules::Classic {
        let message = "`tiles` needs \"rules\": \"snakebird\"";
        report.problem(Code::NeedsSnakebird, message).at("/tiles");
    }
    if tiles.len() > MAX_DEFINED_TILES {
        let defined = count(tiles.len(), "tile");
        let message = format!("the level defines {defined}: the limit is {MAX_DEFINED_TILES}");
        return report.problem(Code::Limit, message).at("/tiles");
    }
    for (&tile, definition) in tiles {
        let pointer = pointer_to("/tiles", &tile.symbol().to_string());
        let mut checker = Checker { tiles, table, tile, definition, pointer, report };
        if tile.is_built_in() {
            let noun = table[tile].noun();
            checker.error("", &format!("cannot be defined, since that symbol is {noun}"));
        } else if checker.report.is_sound(&checker.pointer) {
            checker.check_changes();
            checker.check_conditions();
            checker.check_other_fields();
        }
    }
}

struct Checker<'a, 'text> {
    tiles: &'a TileDefinitions,
    table: &'a TileTable,
    tile: Tile,
    definition: &'a TileDefinition,
    pointer: String,
    report: &'a mut Report<'text>,
}

impl Checker<'_, '_> {
    /// `predicate` ends the sentence "the tile", and `field` is the rest of the pointer to the cause.
    fn problem(&mut self, code: Code, field: &str, predicate: &str) {
        let message = format!("the tile {} {predicate}", self.tile);
        self.report.problem(code, message).at(&format!("{}{field}", self.pointer));
    }

    fn error(&mut self, field: &str, predicate: &str) {
        self.problem(Code::BadTile, field, predicate);
    }

    fn check_changes(&mut self) {
        for (number, (trigger, written)) in self.definition.changes().enumerate() {
            let result = Tile::from_symbol(written.symbol(), self.tiles).map(|it| &self.table[it]);
            let why = match result.map(|row| (row, &row.definition)) {
                _ if number > 0 => {
                    "has more than one of `whenEntered`, `whenLeft` and `whenSteppedOff`: keep one"
                        .to_owned()
                }
                None => format!("becomes {written}, which is no tile of this level"),
                Some((row, _)) if row.is_exit => "cannot become an exit".to_owned(),
                Some((_, it)) if it.grows.is_some() || it.exit_needs.is_some() || it.portal => {
                    format!("cannot become {written}, which has `grows`, `exitNeeds` or `portal`")
                }
                Some((_, it)) if trigger == Trigger::Entered && !it.stops.is_empty() => format!(
                    "cannot become {written} when it is entered, since that has `stops` and a body \
                     would be in it: use `whenLeft`"
                ),
                Some(_) => continue,
            };
            self.error(&format!("/{}", trigger.field()), &why);
        }
    }

    fn check_conditions(&mut self) {
        let TileDefinition { air_while, air_unless, .. } = *self.definition;
        for (field, condition) in [("airWhile", air_while), ("airUnless", air_unless)] {
            let Some(written) = condition.map(|it| it.tile) else { continue };
            let named = Tile::from_symbol(written.symbol(), self.tiles);
            if !named.is_some_and(|tile| !tile.is_built_in() || self.table[tile].is_food()) {
                let why =
                    format!("waits for {written}, but a condition names a defined tile or `F`");
                self.error(&format!("/{field}/tile"), &why);
            }
        }
    }

    fn check_other_fields(&mut self) {
        let (own, row) = (self.definition, &self.table[self.tile]);
        if own.grows == Some(0) {
            self.error("/grows", "has a `grows` of 0: use 1 or -1, or leave it out");
        } else if own.grows.is_some() && row.definition.when_entered != Some(Tile::AIR) {
            self.error("/grows", "has `grows`, which needs \"whenEntered\": \".\"");
        }
        if own.portal && own.rules() != (TileDefinition { portal: true, ..Default::default() }) {
            self.error("/portal", "is a portal, and so can have no other rule field");
        }
        if own.colour.as_deref().is_some_and(|text| parse_colour(text).is_none()) {
            self.error("/colour", "needs a colour in hexadecimal digits, such as \"#e0a030\"");
        }
        let stops_fall = |&kind: &BodyKind| own.would_stop(kind, Way::Fall, Some(Direction::Down));
        let unused = [
            ("kills", !own.kills.is_empty() && !own.kills.iter().any(stops_fall), "stop that fall"),
            ("going", !own.going.is_empty() && own.stops.is_empty(), "stop anything"),
            ("lets", own.lets.is_some() && own.stops.is_empty(), "stop anything"),
        ];
        for (field, _, missing) in unused.into_iter().filter(|it| it.1) {
            let why = format!("has `{field}`, which has no effect since it does not {missing}");
            self.problem(Code::UnusedSetting, &format!("/{field}"), &why);
        }
    }
}

/// A search packs a position into a key of limited width. Only defined tiles can take a level past it.
pub(super) fn check_position_size(board: &Board, start: &State, report: &mut Report) {
    if board.is_plain() {
        return;
    }
    let table = board.table();
    let snakes: usize = start.snakes().iter().map(|it| 2 * (it.len() + board.most_growth())).sum();
    let bits =
        snakes + start.tiles().iter().map(|&it| table.stage_bits(it) as usize).sum::<usize>();
    if bits > MAX_POSITION_BITS {
        let message = format!(
            "too much of the level can change: its snakes and its {} take {}, and the limit is {}",
            count(start.tiles().len(), "changing cell"),
            count(bits, "bit"),
            count(MAX_POSITION_BITS, "bit")
        );
        report.problem(Code::Limit, message).at("/grid");
    }
}
