//! How `tiles` is read, and what is said of a tile.

use gullet_engine::level::{Code, Reading};
use gullet_engine::puzzle::{Cell, Tile, TileLook, TileTable, ready_made_tiles};
use serde_json::{Value, json};

use crate::scenario::read;

fn level(tiles: &Value, row: &str) -> Reading {
    let grid = [format!(".{row}E"), "#".repeat(row.len() + 2)];
    read(&format!(
        "{:#}",
        json!({ "rules": "snakebird", "tiles": tiles, "grid": grid, "snake": [[0, 0]] })
    ))
}

#[test]
fn a_bad_definition_is_an_error_at_its_field() {
    let cases = [
        (json!({ "#": {} }), "/tiles/#", "that symbol is a wall"),
        (json!({ "T": { "stops": ["walk"] } }), "/tiles/T/stops/0", "`step`"),
        (json!({ "T": { "whenLeft": "?" } }), "/tiles/T/whenLeft", "no tile of this level"),
        (json!({ "T": { "whenLeft": "E" } }), "/tiles/T/whenLeft", "cannot become an exit"),
        (json!({ "T": { "whenLeft": "F" } }), "/tiles/T/whenLeft", "has `grows`"),
        (json!({ "T": { "whenEntered": "#" } }), "/tiles/T/whenEntered", "use `whenLeft`"),
        (json!({ "T": { "whenEntered": ".", "whenLeft": "." } }), "/tiles/T/whenLeft", "keep one"),
        (json!({ "T": { "grows": 1 } }), "/tiles/T/grows", "needs \"whenEntered\""),
        (json!({ "T": { "portal": true, "holds": true } }), "/tiles/T/portal", "no other rule"),
        (json!({ "T": { "colour": "red" } }), "/tiles/T/colour", "hexadecimal"),
        (
            json!({ "T": { "airWhile": { "tile": "#", "is": "gone" } } }),
            "/tiles/T/airWhile/tile",
            "a defined tile or `F`",
        ),
    ];
    for (tiles, field, cause) in cases {
        let reading = level(&tiles, ".");
        let [problem] = reading.problems() else { panic!("{tiles}: {}", reading.render_all()) };
        assert_eq!(problem.field.as_deref(), Some(field), "{tiles}");
        assert!(problem.is_error() && problem.line.is_some(), "{tiles}");
        assert!(problem.message.contains(cause), "{tiles}: {}", problem.message);
    }
    let long_key = level(&json!({ "TT": {} }), ".").render_all();
    assert!(long_key.contains("one printable ASCII character") && long_key.contains("\"TT\": {}"));
}

#[test]
fn tiles_need_other_rules_than_the_classic_and_are_at_most_sixteen() {
    let codes = |reading: Reading| reading.problems().iter().map(|it| it.code).collect::<Vec<_>>();
    let classic =
        r#"{ "tiles": { "T": {} }, "grid": [".TE", "+++"], "snake": [[0, 0]] }"#.replace('+', "#");
    assert!(codes(read(&classic)).contains(&Code::NeedsSnakebird));
    let many =
        |count| Value::from_iter(('g'..='z').take(count).map(|it| (it.to_string(), json!({}))));
    assert_eq!([16, 17].map(|count| codes(level(&many(count), "."))), [vec![], vec![Code::Limit]]);
}

#[test]
fn a_symbol_is_matched_exactly_and_a_built_in_one_in_either_case() {
    let reading =
        level(&json!({ "f": { "name": "Fence" }, "t": {}, "T": { "holds": true } }), "fFtTe");
    let board = reading.puzzle().unwrap().board();
    let names = [1, 2, 3, 4, 5].map(|x| board.row(Cell::new(x, 0)).unwrap().name());
    assert_eq!(names, ["Fence", "Fruit", "Plate", "Vine", "Exit"]);
}

#[test]
fn no_body_starts_on_a_tile_that_it_would_change_or_could_not_step_into() {
    let is_valid = |tile: Value| {
        let level = json!({ "rules": "snakebird", "tiles": { "T": tile }, "grid": ["TE", "##"], "snake": [[0, 0]] });
        read(&level.to_string()).puzzle().is_some()
    };
    assert!(is_valid(json!({ "stops": ["step"], "going": ["down"] })));
    assert!(!is_valid(json!({ "stops": ["step"] })) && !is_valid(json!({ "whenEntered": "." })));
}

#[test]
fn each_ready_made_tile_is_valid_and_has_a_look_that_follows_from_its_rules() {
    let mut looks = Vec::new();
    for (&tile, definition) in ready_made_tiles() {
        let needed = definition.named_tiles().chain([tile]).filter(|it| !it.is_built_in());
        let tiles = Value::from_iter(
            needed.map(|it| (it.symbol().to_string(), json!(ready_made_tiles()[&it]))),
        );
        let reading = level(&tiles, &tile.symbol().to_string().repeat(2));
        assert_eq!(reading.problems(), [], "{tile}");
        looks.push(reading.puzzle().unwrap().board().table()[tile].style.unwrap().look);
    }
    assert!(TileLook::ALL.iter().filter(|look| looks.contains(look)).count() >= 12);
}

#[test]
fn a_door_shares_its_plates_colour_and_dots() {
    let door = |plate| json!({ "name": "Door", "stops": ["step", "push", "fall", "jump"], "airWhile": { "tile": plate, "is": "block" } });
    let tiles = json!({ "1": { "name": "Plate" }, "2": { "colour": "#123456" }, "a": door("1"), "b": door("2") });
    let table = TileTable::new(&serde_json::from_value(tiles).unwrap());
    let [one, two, a, b] = ['1', '2', 'a', 'b'].map(|it| Tile::try_from(it).unwrap());
    let mark = |tile: Tile| table[tile].style.map(|it| (it.colour, it.group)).unwrap();
    assert_eq!((mark(a), mark(b)), (mark(one), ([0x12, 0x34, 0x56], Some(2))));
    assert_ne!(mark(one).1, mark(two).1);
}
