//! Painting each tile, and requiring things of it.

use eframe::egui::PointerButton;
use gullet_engine::puzzle::{Cell, Tile};
use serde_json::json;

use super::TestEditor;
use crate::command::{Command, MenuItem, Paint, items};

/// The palette, the help page and the names of repairs are all made from these items.
fn menu_item(tile: Tile) -> &'static MenuItem {
    let item = items().find(|item| item.command == Command::Paint(Paint::Tile(tile)));
    item.unwrap_or_else(|| panic!("{tile:?} needs an item in the Draw menu, in command/menus.rs"))
}

/// A level with this tile at [2, 0].
fn level_with(tile: Tile, rules: &str) -> String {
    let grid = [format!("..{}.E", tile.symbol()), "#####".to_owned()];
    json!({ "rules": rules, "grid": grid, "snake": [[0, 0]] }).to_string()
}

fn editor_with(tile: Tile, rules: &str) -> TestEditor {
    TestEditor::with("level.json", level_with(tile, rules).as_bytes())
}

#[test]
fn every_tile_is_painted_by_its_button_and_by_its_key() {
    for tile in Tile::built_in() {
        let other = if tile == Tile::WALL { Tile::FRUIT } else { Tile::WALL };
        let (mut editor, item) = (editor_with(other, "snakebird"), menu_item(tile));
        editor.paint(item.name, &[[2, 0]]);
        assert_eq!(editor.file().tile_at(Cell::new(2, 0)), Some(tile), "by the button");

        editor.paint(menu_item(other).name, &[[3, 1]]);
        editor.press(item.keys.modifiers, item.keys.logical_key);
        editor.drag(PointerButton::Primary, &[[3, 1]]);
        assert_eq!(editor.file().tile_at(Cell::new(3, 1)), Some(tile), "by the key");
    }
}

#[test]
fn the_classic_rules_offer_exactly_the_tiles_that_they_have() {
    for tile in Tile::built_in() {
        let (mut editor, keys) = (editor_with(Tile::SPIKES, "classic"), menu_item(tile).keys);
        editor.press(keys.modifiers, keys.logical_key);
        editor.drag(PointerButton::Primary, &[[2, 0]]);
        let expected = if [Tile::PORTAL, Tile::WATER].contains(&tile) { Tile::WALL } else { tile };
        assert_eq!(editor.file().tile_at(Cell::new(2, 0)), Some(expected), "{tile:?}");
    }
}

#[test]
fn each_tile_takes_the_requirements_that_a_snake_can_meet_there() {
    for tile in Tile::built_in() {
        let expected = match tile {
            Tile::AIR | Tile::EXIT | Tile::PORTAL => json!([{ "visit": [2, 0] }]),
            Tile::FRUIT => json!([{ "visit": [2, 0] }, { "rest_on": [2, 0] }]),
            Tile::WALL => json!([{ "rest_on": [2, 0] }]),
            _ => json!([]),
        };
        let mut editor = editor_with(tile, "snakebird");
        editor.paint("a visit", &[[2, 0]]);
        editor.paint("a rest", &[[2, 0]]);
        let required = editor.file().design.clone().unwrap_or_default().require;
        assert_eq!(json!(required), expected, "{tile:?}");
    }
}
