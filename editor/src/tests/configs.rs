//! Arenas and reefs: the map, the forms and the bots.

use eframe::egui::{Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use gullet_engine::level::HEADER;
use gullet_engine::level::{Kind, Reading, Schema, Shape};
use serde_json::{Value, json};

use super::{LEVEL, TestEditor};
use crate::command::ObjectKind;
use crate::config::wide_tables;

const ARENA: &str =
    "{\n  \"kind\": \"arena\", // keep me\n  \"balance\": { \"runs\": 8, \"seconds\": 30 }\n}\n";

pub(super) fn open_config(kind: &str) -> TestEditor {
    let mut editor = TestEditor::with("level.json", ARENA.replace("arena", kind).as_bytes());
    editor.keys(&[Key::P]);
    editor
}

impl TestEditor {
    pub(super) fn at(&self, pointer: &str) -> Value {
        self.document().reading().json().unwrap().pointer(pointer).cloned().unwrap_or_default()
    }

    /// Through points of the world, which is as wide as its default.
    fn drag_on_map(&mut self, points: &[[f32; 2]]) {
        let world = self.harness.get_by_label("World map").rect();
        let scale = world.width() / if self.at("/kind") == "reef" { 180.0 } else { 160.0 };
        let points: Vec<Pos2> =
            points.iter().map(|&[x, y]| world.center() + vec2(x, -y) * scale).collect();
        self.drag_over(PointerButton::Primary, &points);
        self.harness.run_steps(2);
    }

    pub(super) fn enter(&mut self, field: &str, text: &str) {
        self.harness.get_by_label(field).focus();
        self.harness.run_steps(2);
        self.control(Key::A);
        self.type_text(text);
        self.keys(&[Key::Enter]);
    }
}

#[test]
fn each_kind_of_object_is_placed_dragged_duplicated_deleted_undone_saved_and_reopened() {
    let circle = |x: f64, y: f64| json!({ "centre": [x, y], "radius": 4.0 });
    let wall = |x: f64, y: f64| json!({ "centre": [x, y], "to": [x, y + 4.0], "radius": 1.0 });
    let cases = [
        ("arena", "Spawn zone", "/spawnZones", circle(20.0, 6.0), circle(30.0, -4.0)),
        ("arena", "Food zone", "/foodZones", circle(20.0, 6.0), circle(30.0, -4.0)),
        ("arena", "Post", "/obstacles", circle(20.0, 6.0), circle(30.0, -4.0)),
        ("arena", "Wall", "/obstacles", wall(20.0, 6.0), wall(30.0, -4.0)),
        ("reef", "Spawn zone", "/spawnZones", circle(20.0, 6.0), circle(30.0, -4.0)),
        ("arena", "Goal zone", "/goalZones", circle(20.0, 6.0), circle(30.0, -4.0)),
        ("reef", "Rock", "/rocks", circle(20.0, 6.0), circle(30.0, -4.0)),
        ("reef", "Current", "/currents", circle(20.0, 6.0), circle(30.0, -4.0)),
        ("reef", "Mine", "/mines", circle(20.0, 6.0), circle(30.0, -4.0)),
        (
            "reef",
            "Player start",
            "/starts",
            json!({ "centre": [20.0, 10.0] }),
            json!({ "centre": [30.0, 0.0] }),
        ),
        (
            "reef",
            "Shark lane",
            "/sharkLanes",
            json!({ "y": 6.0, "height": 8.0 }),
            json!({ "y": -4.0, "height": 8.0 }),
        ),
    ];
    for (kind, tool, list, placed, moved) in cases {
        let mut editor = open_config(kind);
        let (blank, held) = (editor.text().to_owned(), if list == "/starts" { 10.0 } else { 8.0 });
        editor.click(tool);
        editor.drag_on_map(&[[20.0, 6.0], [20.0, 10.0]]);
        assert_eq!(editor.at(list), json!([placed]), "{tool}");
        editor.drag_on_map(&[[20.0, held], [50.0, 0.0], [30.0, held - 10.0]]);
        assert_eq!(editor.at(list), json!([moved]), "{tool}");

        editor.control(Key::D);
        assert!(editor.at(list)[1].is_object() && editor.at(list)[1] != moved);
        editor.keys(&[Key::Delete]);
        editor.control(Key::S);
        (0..3).for_each(|_| editor.control(Key::Z));
        assert_eq!(editor.at(list), json!([placed]));
        editor.control(Key::Z);
        assert_eq!(editor.text(), blank);
        editor.reopen("level.json");
        assert!(editor.text().contains("[\n    { "), "{}", editor.text());
        assert!(
            editor.at(list) == json!([moved]) && editor.text().contains("// keep me"),
            "{}",
            editor.text()
        );
    }
}

#[test]
fn handles_resize_and_snapping_is_optional() {
    let mut editor = open_config("arena");
    editor.click("Food zone");
    editor.drag_on_map(&[[1.2, 0.0]]);
    editor.drag_on_map(&[[16.2, 0.0], [23.5, 0.0]]);
    assert_eq!(editor.at("/foodZones/0"), json!({ "centre": [1.2, 0.0], "radius": 22.3 }));
    editor.click("Snap");
    editor.drag_on_map(&[[5.0, 5.0], [23.0, 6.0]]);
    assert_eq!(editor.at("/foodZones/0/centre"), json!([20.0, 0.0]));
}

#[test]
fn a_wave_is_dragged_along_the_timeline_and_a_ware_along_the_floor() {
    let mut editor = open_config("reef");
    editor.click("Wave");
    let marker = editor.harness.get_by_label("Wave 1 on the timeline").rect().center();
    let end = editor.harness.get_by_label_contains("Time 0:").rect().lerp_inside([0.8, 0.5]);
    editor.drag_over(PointerButton::Primary, &[marker, marker.lerp(end, 0.5), end]);
    editor.drag_on_map(&[[9.0, -23.0], [12.0, 0.0]]);
    editor.control(Key::S);
    (0..2).for_each(|_| editor.control(Key::Z));
    assert_eq!(editor.at("/waves"), json!([{ "atSeconds": 10.0 }]));
    editor.reopen("level.json");
    assert_eq!([editor.at("/waves/0/atSeconds"), editor.at("/golem/x")], [24.0, 12.0]);
}

#[test]
fn a_number_field_tells_its_meaning_takes_a_comma_and_keeps_to_its_range() {
    let mut editor = open_config("arena");
    assert!(editor.shows("From the left edge to the right. From 40 to 2500."));
    editor.enter("/world/roundness", "0,5");
    editor.enter("/world/width", "9999");
    assert_eq!(editor.at("/world"), json!({ "roundness": 0.5, "width": 2500.0 }));
    editor.click("Reset /world/width");
    assert_eq!(editor.at("/world"), json!({ "roundness": 0.5 }));
}

#[test]
fn a_default_table_is_written_out_when_it_is_first_edited() {
    let mut editor = open_config("reef");
    editor.click("Tables");
    let species =
        |editor: &TestEditor| editor.document().reading().reef().unwrap().config().species.clone();
    let mut expected = species(&editor);
    editor.enter("/species/0/weight", "17");
    expected[0].weight = 17.0;
    assert!(species(&editor) == expected && editor.shows("50%"));
    editor.harness.get_by_label("Remove /species/17").click_accesskit();
    editor.pass_time();
    editor.click("Add to /species");
    assert_eq!(editor.at("/species/17"), json!({ "name": "fish 1" }));
}

#[test]
fn a_flaw_is_told_as_it_is_made_and_leads_to_its_object() {
    let mut editor = open_config("arena");
    editor.click("Wall");
    editor.drag_on_map(&[[40.0, 78.0], [40.0, -78.0]]);
    editor.keys(&[Key::Escape]);
    editor.wait_for("cannot be reached by a new snake");
    editor.harness.remove_cursor();
    editor.pass_time();
    editor.harness.get_all_by_label_contains("cannot be reached").next().unwrap().click();
    editor.pass_time();
    editor.enter("/obstacles/0/to/1", "0");
    editor.wait_for("No flaws");
}

#[test]
fn the_live_game_is_scrubbed_and_starts_again_on_an_edit() {
    let mut editor = open_config("arena");
    editor.keys(&[Key::Home, Key::Period, Key::Period, Key::Comma]);
    assert!(editor.shows("Time 0:05"));
    editor.enter("/world/width", "100");
    assert!(editor.shows("Time 0:00"));
}

#[test]
fn a_figure_is_locked_by_a_click_and_a_failure_is_replayed() {
    let mut editor = open_config("reef");
    editor.control(Key::Num3);
    editor.wait_for("Lock peak entities for skilled");
    editor.click("Lock peak entities for skilled");
    editor.wait_for("1 range held");
    editor.enter("/balance/locks/0/max", "9000");
    editor.enter("/balance/locks/0/min", "8000");
    editor.wait_for("must be at least 8000");
    editor.enter("/world/width", "150");
    assert!(editor.shows("Lock survival for all"));
    editor.wait_for("within chance");
    editor.harness.get_by_label_contains("Replay seed").click();
    editor.pass_time();
    assert!(editor.shows("World map") && editor.shows("skilled bot"));
}

#[test]
fn one_key_plays_either_game_and_returns() {
    for kind in ["arena", "reef"] {
        let mut editor = open_config(kind);
        editor.press(Modifiers::NONE, Key::F5);
        assert!(editor.shows("Pause") && !editor.shows("Settings"));
        editor.press(Modifiers::NONE, Key::F5);
        assert!(editor.shows("Settings") && !editor.document().has_unsaved_work());
    }
}

/// The fields of a group or of a list's entries, and of the lists in those.
fn assert_each_field_has_a_widget(kind: Kind, pointer: &str, json: &'static Value) {
    let fields = json.get("items").unwrap_or(json)["properties"].as_object();
    for (key, json) in fields.unwrap_or_else(|| panic!("{kind:?}{pointer} has no columns")) {
        let pointer = format!("{pointer}/{key}");
        let is_string = json["type"] == "string" || json["type"][0] == "string";
        match Schema::new(json).shape() {
            Shape::List => assert_each_field_has_a_widget(kind, &pointer, json),
            Shape::Whole | Shape::Number | Shape::Pair | Shape::Choice => {}
            Shape::Text if is_string => {}
            Shape::Text | Shape::Group | Shape::Boolean => {
                panic!("`Form::widget` cannot show {kind:?}{pointer}")
            }
        }
    }
}

#[test]
fn every_field_of_a_config_has_a_place_and_a_widget() {
    for &kind in Kind::ALL.iter().filter(|&&kind| kind != Kind::Puzzle) {
        let reading = Reading::new("level.json", ARENA.replace("arena", kind.keyword()).into());
        let tables = wide_tables(&reading).iter().map(|&(pointer, _)| pointer);
        let lists: Vec<_> =
            ObjectKind::all_of(kind).iter().map(|it| it.list()).chain(tables).collect();
        let fields = kind.schema()["properties"].as_object().unwrap();
        for (key, json) in fields.iter().filter(|(key, _)| !HEADER.contains(&key.as_str())) {
            let pointer = format!("/{key}");
            assert!(
                Schema::new(json).shape() == Shape::Group || lists.contains(&pointer.as_str()),
                "{kind:?}{pointer} must be in a group, an `ObjectKind`'s list or one of `wide_tables`"
            );
            assert_each_field_has_a_widget(kind, &pointer, json);
        }
    }
}

#[test]
fn a_document_that_changes_its_kind_gets_the_other_editor() {
    let mut editor = open_config("arena");
    std::fs::write(editor.path("level.json"), LEVEL).unwrap();
    editor.wait_for("Solvable in 4 moves");
    editor.control(Key::Z);
    assert!(editor.shows("World map") && !editor.shows("Canvas"));
}
