//! The editor says what is so, in its own words, and repeats no work.

use eframe::egui::{Context, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, Material};
use gullet_solver::{Budget, Monitor, check};
use serde_json::json;

use super::{Desk, LEVEL};
use crate::messages::message;
use crate::puzzle::Grid;
use crate::task::Task;

#[test]
fn a_lock_a_material_an_undo_or_a_look_at_another_tab_starts_no_search() {
    let mut desk = Desk::new();
    desk.wait_for("Solvable in 4 moves");
    desk.wait_for("In play");
    let changes: [fn(&mut Desk); 5] = [
        |desk| desk.harness.key_press_modifiers(Modifiers::COMMAND, Key::L),
        |desk| {
            desk.keys(&[Key::M]);
            desk.drag(PointerButton::Primary, &[[2, 3]]);
        },
        |desk| desk.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z),
        |desk| desk.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z),
        |desk| [Key::P, Key::PageDown].into_iter().for_each(|key| desk.control(key)),
    ];
    let search = |desk: &Desk| desk.harness.state().as_ref().unwrap().search().unwrap();
    let first = search(&desk);
    for change in changes {
        change(&mut desk);
        desk.harness.step();
        assert!(std::sync::Arc::ptr_eq(&search(&desk), &first) && desk.shows("In play"));
    }
    assert_eq!(desk.text(), LEVEL);
}

#[test]
fn work_that_panics_ends_with_its_cause() {
    let (mut task, context) = (Task::<(), ()>::default(), Context::default());
    while task.question().is_none() || task.is_running() {
        task.ask(Some(()), &context, |(), _| panic!("out of order"));
    }
    assert_eq!(task.fault(), Some("out of order"));
}

#[test]
fn play_starts_from_the_position_on_show() {
    let mut desk = Desk::new();
    desk.wait_for("Solvable in 4 moves");
    desk.keys(&[Key::Period, Key::Period, Key::F5]);
    assert!(desk.shows("2 moves"));
    desk.keys(&[Key::ArrowRight, Key::ArrowRight, Key::F5, Key::F5]);
    assert!(desk.shows("0 moves"), "a won game leaves nothing to play");
}

#[test]
fn the_menu_and_the_project_make_a_new_level_in_the_same_way() {
    let ways: [fn(&mut Desk); 2] = [|desk| desk.control(Key::N), |desk| desk.click("New puzzle")];
    for way in ways {
        let mut desk = Desk::on("", &[]);
        way(&mut desk);
        desk.type_text("High Loft");
        desk.click("OK");
        assert_eq!(desk.document().file(), Some(&*desk.path("high-loft.json")));
        assert!(desk.shows("Close High Loft"), "its tab has its name");
    }
}

#[test]
fn save_proposes_a_file_named_after_the_level() {
    let mut desk = Desk::on_built_in_levels();
    desk.control(Key::N);
    desk.enter("Name", "High Loft");
    desk.control(Key::S);
    let path = desk
        .harness
        .get_by_role_and_label(eframe::egui::accesskit::Role::TextInput, "Path")
        .value();
    assert!(path.as_ref().unwrap().ends_with("high-loft.json"), "{path:?}");
}

#[test]
fn a_repeated_id_shows_in_the_levels_own_tab_while_it_is_typed() {
    let mut desk =
        Desk::on("a.json", &[("a.json", LEVEL.as_bytes()), ("b.json", LEVEL.as_bytes())]);
    desk.harness.get_by_role_and_label(eframe::egui::accesskit::Role::TextInput, "Id").focus();
    desk.harness.run_steps(2);
    desk.type_text("b");
    desk.wait_for("The id “b” is also that of b.json");
    desk.type_text("ee");
    assert!(!desk.shows("is also that of") && desk.document().reading().id() == "bee");
}

#[test]
fn a_level_that_is_not_valid_shows_no_older_preview() {
    let mut desk = Desk::new();
    let has_preview = |desk: &Desk| {
        desk.harness
            .output()
            .shapes
            .iter()
            .any(|it| matches!(it.shape, eframe::egui::Shape::Callback(_)))
    };
    assert!(has_preview(&desk));
    desk.paint("Eraser", &[[5, 2]]);
    assert!(!has_preview(&desk));
}

#[test]
fn a_material_goes_with_its_wall_however_its_key_is_spelled() {
    let level = LEVEL.replace(r#""mood": "calm""#, r#""cellMaterials": { "2, 3": "stone" }"#);
    let mut desk = Desk::with("level.json", level.as_bytes());
    desk.keys(&[Key::X]);
    assert_eq!(desk.file().materials()(Cell::new(4, 3)), Material::Stone);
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
    let mut desk = Desk::with(
        "a.json",
        config(json!([{ "figure": "growthMedian", "min": estimate }])).as_bytes(),
    );
    desk.wait_for("In doubt");
    assert!(!desk.shows("Passes"));
}

#[test]
fn the_bots_do_not_play_an_overcrowded_reef() {
    let waves = vec![json!({ "atSeconds": 0, "everySeconds": 1, "count": 100 }); 16];
    let mut desk =
        Desk::with("a.json", json!({ "kind": "reef", "waves": waves }).to_string().as_bytes());
    desk.wait_for("The bots wait");
    desk.linger();
    assert!(desk.shows("Time 0:00") && !desk.shows("Playing…"));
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
    let mut desk = Desk::new();
    desk.keys(&[Key::F1]);
    assert!(
        crate::command::items().all(|item| desk.shows(item.name)) && desk.shows("Right button")
    );
    desk.click("OK");
    desk.click("Help");
    desk.harness.get_by_label_contains("First steps").click();
    desk.linger();
    assert!(desk.shows("1. Make a level"));
}
