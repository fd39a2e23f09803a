//! The editor says what is so, in its own words, and repeats no work.

use std::sync::Arc;

use eframe::egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, Material};
use gullet_solver::{Budget, Monitor, check};
use serde_json::json;

use super::{LEVEL, TestEditor};
use crate::messages::message;
use crate::puzzle::Grid;
use crate::search_cache;

#[test]
fn a_lock_a_material_an_undo_or_a_look_at_another_tab_starts_no_search() {
    let mut editor = TestEditor::new();
    editor.wait_for("Solvable in 4 moves");
    editor.wait_for("In play");
    let changes: [fn(&mut TestEditor); 5] = [
        |editor| editor.harness.key_press_modifiers(Modifiers::COMMAND, Key::L),
        |editor| {
            editor.keys(&[Key::M]);
            editor.drag(PointerButton::Primary, &[[2, 3]]);
        },
        |editor| editor.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z),
        |editor| editor.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z),
        |editor| [Key::P, Key::PageDown].into_iter().for_each(|key| editor.control(key)),
    ];
    let search = |editor: &mut TestEditor| {
        editor.harness.state_mut().as_mut().unwrap().searched_revision().unwrap()
    };
    let first = search(&mut editor);
    for change in changes {
        change(&mut editor);
        editor.harness.step();
        assert!(std::ptr::eq::<Reading>(&*search(&mut editor), &*first) && editor.shows("In play"));
    }
    assert_eq!(editor.text(), LEVEL);
}

#[test]
fn a_later_text_of_the_same_puzzle_is_checked_with_the_kept_search() {
    let search = |text: &str| {
        let reading = Reading::new("level.json", text.into());
        search_cache::search(&reading, &Budget::default(), &Monitor::default(), |_| {}).unwrap()
    };
    // No other test has this level, so none can put its own search of it into the cache.
    let level = LEVEL.replace("...F.E.", "..FFFFE");
    let later = r#""design": { "par": 9 }, "cellMaterials": { "1,3": "stone" }, "name":"Walk""#;
    let first = search(&level);
    assert!(Arc::ptr_eq(&first, &search(&level.replace(r#""name":"Stroll""#, later))));
    assert!(!Arc::ptr_eq(&first, &search(LEVEL)));
}

#[test]
fn play_starts_from_the_position_on_show() {
    let mut editor = TestEditor::new();
    editor.wait_for("Solvable in 4 moves");
    editor.keys(&[Key::Period, Key::Period, Key::F5]);
    assert!(editor.shows("2 moves"));
    editor.keys(&[Key::ArrowRight, Key::ArrowRight, Key::F5, Key::F5]);
    assert!(editor.shows("0 moves"), "a won game leaves nothing to play");
}

#[test]
fn the_menu_and_the_project_make_a_new_level_in_the_same_way() {
    let ways: [fn(&mut TestEditor); 2] =
        [|editor| editor.control(Key::N), |editor| editor.click("New puzzle")];
    for way in ways {
        let mut editor = TestEditor::on("", &[]);
        way(&mut editor);
        editor.type_text("High Loft");
        editor.click("OK");
        assert_eq!(editor.document().file(), Some(&*editor.path("high-loft.json")));
        assert!(editor.shows("Close High Loft"), "its tab has its name");
    }
}

#[test]
fn save_proposes_a_file_named_after_the_level() {
    let mut editor = TestEditor::on_built_in_levels();
    editor.control(Key::N);
    editor.enter("Name", "High Loft");
    editor.control(Key::S);
    let path = editor
        .harness
        .get_by_role_and_label(eframe::egui::accesskit::Role::TextInput, "Path")
        .value();
    assert!(path.as_ref().unwrap().ends_with("high-loft.json"), "{path:?}");
}

#[test]
fn a_repeated_id_shows_in_the_levels_own_tab_while_it_is_typed() {
    let mut editor =
        TestEditor::on("a.json", &[("a.json", LEVEL.as_bytes()), ("b.json", LEVEL.as_bytes())]);
    editor.harness.get_by_role_and_label(eframe::egui::accesskit::Role::TextInput, "Id").focus();
    editor.harness.run_steps(2);
    editor.type_text("b");
    editor.wait_for("The id “b” is also that of b.json");
    editor.type_text("ee");
    assert!(!editor.shows("is also that of") && editor.document().reading().id() == "bee");
}

#[test]
fn a_level_that_is_not_valid_shows_no_older_preview() {
    let mut editor = TestEditor::new();
    let has_preview = |editor: &TestEditor| {
        editor
            .harness
            .output()
            .shapes
            .iter()
            .any(|it| matches!(it.shape, eframe::egui::Shape::Callback(_)))
    };
    assert!(has_preview(&editor));
    editor.paint("Eraser", &[[5, 2]]);
    assert!(!has_preview(&editor));
}

#[test]
fn a_material_goes_with_its_wall_however_its_key_is_spelled() {
    let level = LEVEL.replace(r#""mood": "calm""#, r#""cellMaterials": { "2, 3": "stone" }"#);
    let mut editor = TestEditor::with("level.json", level.as_bytes());
    editor.keys(&[Key::X]);
    assert_eq!(editor.file().materials()(Cell::new(4, 3)), Material::Stone);
}

#[test]
fn an_estimate_outside_its_range_is_in_doubt_and_not_passed() {
    let config = |locks| {
        json!({ "kind": "arena", "balance": { "runs": 8, "seconds": 30, "locks": locks } })
            .to_string()
    };
    let reading = Reading::new("a.json", config(json!([])).into());
    let balance = gullet_solver::balance(&reading, &Budget::default(), &Monitor::default(), || ());
    let estimate = balance
        .unwrap()
        .unwrap()
        .estimate(gullet_engine::trial::Figure::GrowthMedian, gullet_engine::trial::Bots::All)
        .unwrap()
        .high;
    let mut editor = TestEditor::with(
        "a.json",
        config(json!([{ "figure": "growthMedian", "min": estimate }])).as_bytes(),
    );
    editor.wait_for("In doubt");
    assert!(!editor.shows("Passes"));
}

#[test]
fn the_bots_do_not_play_an_overcrowded_reef() {
    let waves = vec![json!({ "atSeconds": 0, "everySeconds": 1, "count": 100 }); 16];
    let mut editor = TestEditor::with(
        "a.json",
        json!({ "kind": "reef", "waves": waves }).to_string().as_bytes(),
    );
    editor.wait_for("The bots wait");
    editor.pass_time();
    assert!(editor.shows("Time 0:00") && !editor.shows("Playing…"));
}

#[test]
fn messages_name_labels_and_buttons_and_spell_out_no_moves() {
    let puzzle = |fields: &str| {
        format!(r###"{{ "grid": ["..FE", ".###"], "snake": [[1, 0], [0, 0]], {fields} }}"###)
    };
    let cases = [
        (
            puzzle(r#""design": { "solution": "RD" }"#),
            "The intended solution no longer wins: move 2 (down) is blocked",
        ),
        (puzzle(r#""blocks": [[[2, 0]]]"#), "Blocks needs the Snakebird rules"),
        (puzzle(r#""gird": 1"#), "Unknown field “gird” is ignored; the nearest known is “grid”"),
        (
            r#####"{ "grid": ["...#E", ".####"], "snake": [[1, 0]] }"#####.to_owned(),
            "The exit is never reached; the best attempt gets within 2 cells of an exit",
        ),
        (
            r#"{ "kind": "arena", "snake": { "startLength": 50, "maxLength": 40 } }"#.to_owned(),
            "Snake › Max length must be at least Snake › Start length, 50, not 40",
        ),
        (
            r#"{ "kind": "arena", "foodZones": [{ "centre": [900, 0] }] }"#.to_owned(),
            "Food zone 1 at [900.0, 0.0] must reach open ground",
        ),
    ];
    for (text, expected) in cases {
        let checked =
            check(&Reading::new("a.json", text.into()), &Budget::default(), &Monitor::default());
        let said: Vec<String> = checked.problems.iter().map(message).collect();
        assert!(said.iter().any(|said| said.starts_with(expected)), "{said:?}");
    }
}

#[test]
fn help_lists_every_shortcut() {
    let mut editor = TestEditor::new();
    editor.keys(&[Key::F1]);
    assert!(
        crate::command::items().all(|item| editor.shows(item.name)) && editor.shows("Right button")
    );
    editor.click("OK");
    editor.click("Help");
    editor.harness.get_by_label_contains("First steps").click();
    editor.pass_time();
    assert!(editor.shows("1. Make a level"));
}
