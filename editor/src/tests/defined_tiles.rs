//! Making tiles, sharing them among levels, and carrying them along.

use eframe::egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Game, PuzzleFile, Rules, Status, TileTable};
use serde_json::{Value, json};

use super::TestEditor;
use crate::tiles::{adopt, ready_made, scenes_of};

const SOLID: [&str; 4] = ["step", "push", "fall", "jump"];

/// A snake at the left end of a floor, and this row before it.
fn level(tiles: &Value, row: &str) -> String {
    let grid = [".".repeat(row.len() + 2), format!("..{row}"), "#".repeat(row.len() + 2)];
    format!(
        "{:#}",
        json!({ "rules": "snakebird", "tiles": tiles, "grid": grid, "snake": [[1, 1], [0, 1]] })
    )
}

fn file(tiles: &Value, row: &str) -> PuzzleFile {
    Reading::new("", level(tiles, row).into()).puzzle_file().unwrap().clone()
}

fn door_and_plate(door: &str, plate: &str) -> Value {
    let condition = json!({ "tile": plate, "is": "body" });
    json!({ door: { "name": "Door", "stops": SOLID, "airWhile": condition }, plate: { "name": "Plate" } })
}

impl TestEditor {
    fn tiles(&self) -> Value {
        json!(self.file().tiles)
    }
}

#[test]
fn a_door_and_its_plate_are_made_from_sentences_and_drawn() {
    let mut editor = TestEditor::new();
    editor.click("New tile…");
    editor.fill("Called", "Door");
    ["a step", "a push", "a fall", "a jump"]
        .iter()
        .for_each(|way| editor.click(&format!("Stops {way}")));
    editor.pick("Gives way while", "a new key…");
    editor.pick("Gives way while", "a new plate…");
    assert!(editor.shows("It stops everything. It gives way while something is on every Plate."));
    assert_eq!(editor.text(), super::LEVEL, "nothing changes until it is applied");
    editor.click("Apply");
    assert_eq!(
        (editor.tiles(), editor.file().rules),
        (door_and_plate("D", "_"), Some(Rules::Snakebird))
    );

    editor.drag(PointerButton::Primary, &[[4, 0], [4, 2]]);
    editor.paint("Plate", &[[6, 0]]);
    editor.wait_for("Unsolvable");
    editor.control(Key::Z);
    editor.drag(PointerButton::Primary, &[[2, 2]]);
    editor.wait_for("Solvable in 4 moves");
    assert!(editor.text().contains("// keep me"));
    (0..3).for_each(|_| editor.control(Key::Z));
    assert_eq!(editor.text(), super::LEVEL);
}

#[test]
fn the_form_names_the_tiles_of_other_levels_and_copies_only_those_that_stay_named() {
    let other = level(&door_and_plate("D", "_"), "_D.E");
    let mut editor = TestEditor::on(
        "a.json",
        &[("a.json", super::LEVEL.as_bytes()), ("b.json", other.as_bytes())],
    );
    editor.wait_for("Plate");
    editor.click("New tile…");
    editor.fill("Called", "Trap");
    editor.pick("What it becomes", "Door");
    editor.pick("What it becomes", "nothing else");
    editor.pick("Is only there while", "every Plate");
    editor.click("Apply");
    let trap = json!({ "name": "Trap", "airUnless": { "tile": "_", "is": "body" } });
    assert_eq!(editor.tiles(), json!({ "T": trap, "_": { "name": "Plate" } }));
}

#[test]
fn the_form_refuses_a_taken_name_and_escape_leaves_the_level_as_it_was() {
    let text = level(&door_and_plate("D", "_"), "_D.E");
    let mut editor = TestEditor::with("level.json", text.as_bytes());
    editor.click("Door");
    editor.press(Modifiers::SHIFT, Key::K);
    editor.fill("Called", "Plate");
    editor.click("Apply");
    assert!(editor.shows("Another tile of the level has this name."));
    editor.keys(&[Key::Escape, Key::Escape]);
    assert_eq!((editor.text(), editor.workspace().is_asking()), (text.as_str(), false));

    editor.click("Change…");
    editor.click("Remove from this level");
    assert_eq!((&*editor.file().grid[1], editor.file().tiles.len()), (".._..E", 1));
}

#[test]
fn a_ready_made_tile_comes_with_the_tile_that_it_names() {
    let mut editor = TestEditor::new();
    editor.click("Ready-made…");
    assert!(editor.harness.query_all_by_label_contains("Use: ").count() >= 12);
    editor.click("Use: Door");
    editor.drag(PointerButton::Primary, &[[4, 2]]);
    assert_eq!((editor.tiles(), &*editor.file().grid[2]), (door_and_plate("D", "_"), "...FDE."));
}

#[test]
fn symbols_that_differ_only_in_case_stay_apart_in_the_text() {
    let tiles = json!({ "d": { "name": "Dust" } });
    let mut editor = TestEditor::with("level.json", level(&tiles, "d..E").as_bytes());
    editor.click("Ready-made…");
    editor.click("Use: Door");
    assert_eq!((&editor.tiles()["d"], &editor.tiles()["D"]["name"]), (&tiles["d"], &json!("Door")));
}

#[test]
fn each_ready_made_tile_has_scenes_and_a_plate_lets_the_snake_through_its_door() {
    for (table, tile) in ready_made() {
        let scenes = scenes_of(&table, tile);
        let has_block = |scene: &&crate::tiles::Scene| !scene.puzzle.start().blocks().is_empty();
        assert!(scenes.iter().filter(has_block).count() >= 1 && scenes.len() >= 2, "{tile}");
        if ["Door", "Lock"].contains(&table[tile].name()) {
            let game = Game::after(scenes[0].puzzle.clone(), &scenes[0].moves);
            assert_eq!(
                (game.moves(), game.state().status()),
                (scenes[0].moves.clone(), Status::Playing)
            );
        }
    }
}

#[test]
fn a_copied_tile_keeps_its_meaning_among_other_symbols_and_names() {
    let source = file(&door_and_plate("D", "_"), "_D.E").table();
    let adopted = |tiles: &Value, times| {
        let mut file = file(tiles, "...E");
        (0..times).for_each(|_| _ = adopt(&mut file, &source, ['D'.try_into().unwrap()]));
        let table = TileTable::new(&file.tiles);
        let mut all: Vec<_> = table
            .defined()
            .iter()
            .map(|it| format!("{}: {}", it.name(), gullet_player::describe_tile(&table, it.tile)))
            .collect();
        all.sort();
        all
    };
    assert_eq!(adopted(&door_and_plate("x", "D"), 1).len(), 2, "it has both already");

    let mut other_plate = door_and_plate("D", "_");
    other_plate["_"]["holds"] = true.into();
    let all = adopted(&other_plate, 2);
    assert_eq!(all.len(), 4, "{all:?}");
    assert_eq!(
        all[0],
        "Door 2: It stops everything. It gives way while something is on every Plate 2."
    );
}

#[test]
fn a_piece_is_pasted_into_another_level_with_its_definitions() {
    let mut from =
        TestEditor::with("level.json", level(&door_and_plate("D", "_"), "_D.E").as_bytes());
    from.paint("Select", &[[3, 1]]);
    from.harness.event(Event::Copy);
    let text = from.copied();

    let mut editor = TestEditor::with(
        "level.json",
        level(&json!({ "D": { "name": "Dust" } }), "D..E").as_bytes(),
    );
    editor.harness.event(Event::Paste(text));
    editor.harness.run_steps(2);
    editor.drag(PointerButton::Primary, &[[4, 1]]);
    assert_eq!((&*editor.file().grid[1], editor.file().tiles.len()), ("..D.dE", 3));
    assert_eq!(editor.tiles()["d"], door_and_plate("d", "_")["d"]);
}

#[test]
fn a_mirror_turns_tiles_round_and_a_second_turns_them_back() {
    let one_way =
        |name, going| json!({ "name": name, "stops": ["step", "push", "fall"], "going": [going] });
    let tiles = json!({ ">": one_way("One way right", "left"), "V": one_way("Valve", "left") });
    let mut editor = TestEditor::with("level.json", level(&tiles, ">V.E").as_bytes());
    editor.keys(&[Key::X]);
    let images =
        json!({ "<": one_way("One way left", "right"), "v": one_way("Valve (mirrored)", "right") });
    assert_eq!((editor.tiles(), &*editor.file().grid[1]), (images, "E.v<.."));
    editor.wait_for("Solvable in 4 moves");
    editor.keys(&[Key::X]);
    assert_eq!((editor.tiles(), &*editor.file().grid[1]), (tiles, "..>V.E"));
}

/// In `near`, a snake is on the plate as it enters the door. In `far` it can go over it.
fn project() -> TestEditor {
    let near = level(&door_and_plate("D", "_"), "_DE").replacen("\".....\"", "\"#####\"", 1);
    let far = level(&door_and_plate("x", "y"), "y.E").replace("\"Door\"", "\"Door\" /* mine */");
    let plain = level(&json!({}), "..E");
    let pack = json!({ "kind": "pack", "id": "doors", "chapters": [{ "levels": ["near.json", "far.json", "plain.json"] }] });
    let files = [
        ("near.json", near),
        ("far.json", far),
        ("plain.json", plain),
        ("pack.json", pack.to_string()),
    ];
    TestEditor::on("plain.json", &files.each_ref().map(|(name, text)| (*name, text.as_bytes())))
}

#[test]
fn a_tile_of_one_level_is_in_the_palette_of_all() {
    let mut editor = project();
    editor.wait_for("Door");
    editor.paint("Door", &[[3, 1]]);
    assert_eq!((editor.tiles(), &*editor.file().grid[1]), (door_and_plate("D", "_"), "...DE"));
}

#[test]
fn a_change_of_a_shared_tile_shows_whose_verdict_it_alters_and_then_changes_all_or_one() {
    for (answer, changes_all) in [("Change all 3 levels", true), ("Only this level", false)] {
        let mut editor = project();
        editor.wait_for("Door");
        editor.click("Door");
        editor.click("Change…");
        editor.pick("Gives way while it", "has a block on it");
        editor.click("Apply");
        editor.wait_for("2 verdicts would stay the same");
        assert!(editor.shows("near") && editor.shows("par 3, and would be unsolvable"));
        editor.click(answer);
        assert_eq!(editor.tiles()["D"]["airWhile"]["is"], "block");
        for name in ["near.json", "far.json"] {
            assert_eq!(editor.on_disk(name).contains("\"block\""), changes_all, "{name}");
        }
        assert!(
            editor.on_disk("far.json").contains("/* mine */")
                && editor.document().has_unsaved_work()
        );
    }
}

#[test]
fn a_new_puzzle_has_its_packs_usual_rules() {
    let mut editor = project();
    editor.control(Key::N);
    editor.click("OK");
    assert_eq!(
        (editor.document().file_name().as_str(), editor.file().rules),
        ("new-puzzle.json", Some(Rules::Snakebird))
    );
}

#[test]
fn a_requirement_can_name_a_tile() {
    let mut editor =
        TestEditor::with("level.json", level(&door_and_plate("D", "_"), "_D.E").as_bytes());
    editor.click("a mechanic");
    editor.click("Visit the Door");
    assert_eq!(json!(editor.file().design), json!({ "require": [{ "visit": "D" }] }));
    assert!(editor.shows("1. Must visit the Door"));
}

#[test]
fn a_snakefall_link_carries_the_moves_and_says_if_the_answer_differs_there() {
    let link = "#level=HyRr4JK1&7&6?001010020000000000020000100554010001010111/s0?33&27/";
    let mut file = Reading::import("fan.txt", link.into()).puzzle_file().unwrap().clone();
    file.rules = Some(Rules::Snakebird);
    let mut editor = TestEditor::with("level.json", file.to_json().as_bytes());
    editor.keys(&[Key::ArrowRight]);
    let (key, modifiers) = (Key::J, Modifiers::COMMAND);
    editor.harness.event(Event::Key {
        key,
        modifiers,
        physical_key: None,
        pressed: true,
        repeat: false,
    });
    assert!(editor.copied().ends_with("#replay=nmGTi8PB&r"));
    editor.wait_for("par is 5 there, and it cannot be won here");
}
