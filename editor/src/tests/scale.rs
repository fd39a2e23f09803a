//! What a frame draws follows the screen, and not the size of the project or of a replay.

use eframe::egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;
use serde_json::json;

use super::{LEVEL, TestEditor};

/// Its snake can go round and round, by [`laps`].
pub const RING: &str =
    r#"{ "grid": ["....E", ".....", ".....", ".####"], "snake": [[2, 2], [1, 2], [0, 2]] }"#;

pub fn laps(moves: usize) -> String {
    "ULDR".chars().cycle().take(moves).collect()
}

fn with_levels(count: usize) -> TestEditor {
    let names: Vec<_> = (0..count).map(|number| format!("{number}.json")).collect();
    let pack =
        json!({ "kind": "pack", "id": "big", "chapters": [{ "levels": names }] }).to_string();
    let levels = names.iter().map(|name| (&**name, LEVEL.as_bytes()));
    let mut editor =
        TestEditor::on("", &Vec::from_iter(levels.chain([("pack.json", pack.as_bytes())])));
    editor.wait_for("1. Stroll: Par 4");
    editor
}

fn shapes(editor: &TestEditor) -> usize {
    editor.harness.output().shapes.len()
}

fn scroll_to_the_end(editor: &mut TestEditor) {
    editor.harness.hover_at([640.0, 600.0].into());
    let (unit, delta, modifiers) = (MouseWheelUnit::Point, vec2(0.0, -1e6), Modifiers::NONE);
    let (phase, source) = (TouchPhase::Move, MouseWheelSource::Unknown);
    editor.harness.event(Event::MouseWheel { unit, delta, modifiers, phase, source });
    editor.pass_time();
}

#[test]
fn the_project_view_and_the_map_make_only_what_is_near_the_screen_and_reach_the_last_level() {
    let [small, large] = [400, 1600].map(|count| {
        let mut editor = with_levels(count);
        let made = |it: &TestEditor| it.harness.query_all_by_label_contains(". Stroll").count();
        let cards = made(&editor);
        scroll_to_the_end(&mut editor);
        assert!(editor.shows(&format!("{count}. Stroll")));
        editor.press(Modifiers::NONE, Key::F5);
        editor.click("Map");
        let map = (made(&editor), shapes(&editor));
        scroll_to_the_end(&mut editor);
        assert!(editor.shows(&format!("{count}. Stroll")));
        (cards, map.0, map.1)
    });
    assert_eq!((small.0, small.1), (large.0, large.1));
    assert!(large.2 < small.2 + small.2 / 10, "{small:?} {large:?}");
}

#[test]
fn a_replay_ten_times_as_long_draws_no_more() {
    let [short, long] = [1000, 10_000].map(|moves| {
        let mut editor = TestEditor::with("ring.json", RING.as_bytes());
        editor.paste(&laps(moves));
        assert!(editor.shows(&format!("Timeline {}", laps(moves))));
        shapes(&editor)
    });
    assert!(long < short + short / 5, "{short} {long}");
}
