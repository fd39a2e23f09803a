//! Arenas and reefs: the map, the forms and the bots.

use eframe::egui::{Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};

use super::Desk;

const ARENA: &str =
    "{\n  \"kind\": \"arena\", // keep me\n  \"balance\": { \"runs\": 8, \"seconds\": 30 }\n}\n";

pub(super) fn desk(kind: &str) -> Desk {
    let mut desk = Desk::with("level.json", ARENA.replace("arena", kind).as_bytes());
    desk.keys(&[Key::P]);
    desk
}

impl Desk {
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
        let mut desk = desk(kind);
        let (blank, held) = (desk.text().to_owned(), if list == "/starts" { 10.0 } else { 8.0 });
        desk.click(tool);
        desk.drag_on_map(&[[20.0, 6.0], [20.0, 10.0]]);
        assert_eq!(desk.at(list), json!([placed]), "{tool}");
        desk.drag_on_map(&[[20.0, held], [50.0, 0.0], [30.0, held - 10.0]]);
        assert_eq!(desk.at(list), json!([moved]), "{tool}");

        desk.control(Key::D);
        assert!(desk.at(list)[1].is_object() && desk.at(list)[1] != moved);
        desk.keys(&[Key::Delete]);
        desk.control(Key::S);
        (0..3).for_each(|_| desk.control(Key::Z));
        assert_eq!(desk.at(list), json!([placed]));
        desk.control(Key::Z);
        assert_eq!(desk.text(), blank);
        desk.reopen("level.json");
        assert!(desk.text().contains("[\n    { "), "{}", desk.text());
        assert!(
            desk.at(list) == json!([moved]) && desk.text().contains("// keep me"),
            "{}",
            desk.text()
        );
    }
}

#[test]
fn handles_resize_and_snapping_is_optional() {
    let mut desk = desk("arena");
    desk.click("Food zone");
    desk.drag_on_map(&[[1.2, 0.0]]);
    desk.drag_on_map(&[[16.2, 0.0], [23.5, 0.0]]);
    assert_eq!(desk.at("/foodZones/0"), json!({ "centre": [1.2, 0.0], "radius": 22.3 }));
    desk.click("Snap");
    desk.drag_on_map(&[[5.0, 5.0], [23.0, 6.0]]);
    assert_eq!(desk.at("/foodZones/0/centre"), json!([20.0, 0.0]));
}

#[test]
fn a_wave_is_dragged_along_the_timeline_and_a_ware_along_the_floor() {
    let mut desk = desk("reef");
    desk.click("Wave");
    let marker = desk.harness.get_by_label("Wave 1 on the timeline").rect().center();
    let end = desk.harness.get_by_label_contains("Time 0:").rect().lerp_inside([0.8, 0.5]);
    desk.drag_over(PointerButton::Primary, &[marker, marker.lerp(end, 0.5), end]);
    desk.drag_on_map(&[[9.0, -23.0], [12.0, 0.0]]);
    desk.control(Key::S);
    (0..2).for_each(|_| desk.control(Key::Z));
    assert_eq!(desk.at("/waves"), json!([{ "atSeconds": 10.0 }]));
    desk.reopen("level.json");
    assert_eq!([desk.at("/waves/0/atSeconds"), desk.at("/golem/x")], [24.0, 12.0]);
}

#[test]
fn a_number_field_tells_its_meaning_takes_a_comma_and_keeps_to_its_range() {
    let mut desk = desk("arena");
    assert!(desk.shows("From the left edge to the right. From 40 to 2500."));
    desk.enter("/world/roundness", "0,5");
    desk.enter("/world/width", "9999");
    assert_eq!(desk.at("/world"), json!({ "roundness": 0.5, "width": 2500.0 }));
    desk.click("Reset /world/width");
    assert_eq!(desk.at("/world"), json!({ "roundness": 0.5 }));
}

#[test]
fn a_default_table_is_written_out_when_it_is_first_edited() {
    let mut desk = desk("reef");
    desk.click("Tables");
    let species = |desk: &Desk| desk.document().reading().reef().unwrap().config().species.clone();
    let mut expected = species(&desk);
    desk.enter("/species/0/weight", "17");
    expected[0].weight = 17.0;
    assert!(species(&desk) == expected && desk.shows("50%"));
    desk.harness.get_by_label("Remove /species/17").click_accesskit();
    desk.linger();
    desk.click("Add to /species");
    assert_eq!(desk.at("/species/17"), json!({ "name": "fish 1" }));
}

#[test]
fn a_flaw_is_told_as_it_is_made_and_leads_to_its_object() {
    let mut desk = desk("arena");
    desk.click("Wall");
    desk.drag_on_map(&[[40.0, 78.0], [40.0, -78.0]]);
    desk.keys(&[Key::Escape]);
    desk.wait_for("cannot be reached by a new snake");
    desk.harness.remove_cursor();
    desk.linger();
    desk.harness.get_all_by_label_contains("cannot be reached").next().unwrap().click();
    desk.linger();
    desk.enter("/obstacles/0/to/1", "0");
    desk.wait_for("No flaws");
}

#[test]
fn the_live_game_is_scrubbed_and_starts_again_on_an_edit() {
    let mut desk = desk("arena");
    desk.keys(&[Key::Home, Key::Period, Key::Period, Key::Comma]);
    assert!(desk.shows("Time 0:05"));
    desk.enter("/world/width", "100");
    assert!(desk.shows("Time 0:00"));
}

#[test]
fn a_figure_is_locked_by_a_click_and_a_failure_is_replayed() {
    let mut desk = desk("reef");
    desk.control(Key::Num3);
    desk.wait_for("Lock growth, median for skilled");
    desk.click("Lock growth, median for skilled");
    desk.wait_for("1 range held");
    desk.enter("/balance/locks/0/max", "9000");
    desk.enter("/balance/locks/0/min", "8000");
    desk.wait_for("must be at least 8000");
    desk.harness.get_by_label_contains("Replay seed").click();
    desk.linger();
    assert!(desk.shows("World map") && desk.shows("skilled bot"));
}

#[test]
fn one_key_plays_either_game_and_returns() {
    for kind in ["arena", "reef"] {
        let mut desk = desk(kind);
        desk.press(Modifiers::NONE, Key::F5);
        assert!(desk.shows("Pause") && !desk.shows("Settings"));
        desk.press(Modifiers::NONE, Key::F5);
        assert!(desk.shows("Settings") && !desk.document().has_unsaved_work());
    }
}
