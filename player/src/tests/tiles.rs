//! What a player is told of a level's own tiles.

use gullet_engine::level::Reading;
use serde_json::{Value, json};

use super::{Key, Seat};
use crate::puzzle::Presentation;

fn level(tile: &Value, grid: [&str; 2]) -> String {
    let tiles = json!({ "T": tile });
    json!({ "rules": "snakebird", "tiles": tiles, "grid": grid, "snake": [[0, 0]], "blocks": [[[1, 0]]] }).to_string()
}

#[test]
fn the_first_level_with_a_tile_says_what_it_does() {
    let vine = level(&json!({ "holds": true }), ["...TE", "#####"]);
    let mut seat = Seat::with(&vine);
    seat.wait_for("Vine: Whatever is in it cannot fall.");

    let own_words = level(
        &json!({ "name": "Ivy", "description": "Hang on!", "holds": true }),
        ["...TE", "#####"],
    );
    let levels = [vine, own_words].map(|text| Reading::new("level.json", text.into()));
    let lines = |level, earlier| Presentation::of(level, earlier, Default::default()).new_tiles;
    assert_eq!((lines(&levels[0], &levels).len(), lines(&levels[1], &levels[..1]).len()), (0, 1));
    Seat::with(levels[1].source().text()).wait_for("Ivy: Hang on!");
}

#[test]
fn the_heading_says_what_the_exit_waits_for_and_follows_an_undo() {
    let mut seat = Seat::with(&level(&json!({ "exitNeeds": "block" }), ["..T.E", "#####"]));
    seat.wait_for("Exit needs: Goal × 1");
    seat.walk("R");
    seat.wait_for("The exit is open");
    seat.tap(Key::U);
    seat.wait_for("Exit needs: Goal × 1");
}

#[test]
fn a_death_names_the_tile_that_did_it() {
    let acid = json!({ "name": "Acid", "stops": ["fall"], "kills": ["snake"] });
    let mut seat = Seat::with(&level(&acid, ["....E", "##T##"]));
    seat.walk("RR");
    seat.wait_for("To fall on the Acid is deadly");
}

#[test]
fn a_door_and_its_plate_are_described_from_their_rules() {
    use gullet_engine::puzzle::{Tile, TileTable};
    let door = json!({ "name": "Door", "stops": ["step", "push", "fall", "jump"], "airWhile": { "tile": "1", "is": "block" } });
    let table = TileTable::new(
        &serde_json::from_value(json!({ "1": { "name": "Plate" }, "a": door })).unwrap(),
    );
    let words =
        ['a', '1'].map(|symbol| crate::describe_tile(&table, Tile::try_from(symbol).unwrap()));
    assert_eq!(
        words,
        [
            "It stops everything. It gives way while a block is on every Plate.",
            "It works the Door."
        ]
    );
}
