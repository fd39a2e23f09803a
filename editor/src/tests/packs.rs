//! Making and arranging a pack in the project view.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use gullet_engine::level::{Kind, Reading};
use serde_json::{Value, json};

use super::{LEVEL, TestEditor};

pub(super) fn with_pack() -> TestEditor {
    let [a, b] = ["Ant", "Bee"].map(|name| LEVEL.replace("Stroll", name));
    let mut editor = TestEditor::on("", &[("a.json", a.as_bytes()), ("b.json", b.as_bytes())]);
    editor.click("Make a pack");
    editor
}

pub(super) fn chapters(editor: &TestEditor) -> Value {
    let pack = gullet_engine::level::lenient_json(editor.on_disk("pack.json").as_bytes()).unwrap();
    pack["chapters"].as_array().unwrap().iter().map(|it| it["levels"].clone()).collect()
}

#[test]
fn levels_are_dragged_among_chapters_and_drafts_and_only_the_pack_is_written() {
    let mut editor = with_pack();
    let before = [editor.on_disk("a.json"), editor.on_disk("b.json")];
    editor.drag_card("1. Ant", "2. Bee");
    assert_eq!(chapters(&editor), json!([["b.json", "a.json"]]));
    editor.click("New chapter");
    editor.drag_card("1. Bee", "Drag a level to Chapter 2");
    assert_eq!(chapters(&editor), json!([["a.json"], ["b.json"]]));
    editor.drag_card("1. Ant", "Drag a level to the drafts");
    assert_eq!(chapters(&editor), json!([[], ["b.json"]]));
    editor.drag_card("Ant: ", "1. Bee");
    assert_eq!(chapters(&editor), json!([[], ["a.json", "b.json"]]));
    assert_eq!([editor.on_disk("a.json"), editor.on_disk("b.json")], before);
}

#[test]
fn a_title_is_typed_into_a_pack_that_keeps_its_comments() {
    let pack = "{ // mine\r\n\"kind\": \"pack\", \"id\": \"x\", \"chapters\": [{ \"levels\": [\"a.json\"] }] }";
    let mut editor =
        TestEditor::on("", &[("a.json", LEVEL.as_bytes()), ("pack.json", pack.as_bytes())]);
    editor.fill("Title", "Old ");
    editor.type_text("Orchard");
    let text = editor.on_disk("pack.json");
    assert!(text.contains("// mine\r\n") && text.contains("\"title\": \"Old Orchard\""), "{text}");
}

#[test]
fn the_pack_follows_a_rename_a_copy_and_a_deletion() {
    let mut editor = with_pack();
    editor.choose("1. Ant", "Rename…");
    editor.type_text("Wasp");
    editor.click("OK");
    editor.choose("2. Bee", "Delete");
    assert_eq!(chapters(&editor), json!([["wasp.json"]]));
    editor.choose("1. Wasp", "Duplicate…");
    editor.click("OK");
    assert!(!gullet_project::Project::open(editor.folder.path()).pack.unwrap().has_errors());
}

#[test]
fn play_runs_the_whole_pack_from_its_title() {
    let mut editor = with_pack();
    editor.fill("Author", "A. Designer");
    editor.press(Modifiers::NONE, Key::F5);
    assert!(editor.shows("by A. Designer") && editor.shows("0 of 2 solved"));
    editor.click("Quit");
    assert!(editor.shows("New chapter"));
}

#[test]
fn an_arrow_key_keeps_the_focus_in_the_game() {
    let mut editor = with_pack();
    editor.press(Modifiers::NONE, Key::F5);
    let tabs = editor.harness.get_by_label_contains("Project: ").rect();
    for _ in 0..4 {
        editor.keys(&[Key::ArrowUp]);
        let context = &editor.harness.ctx;
        let focused = context.read_response(context.memory(|it| it.focused()).unwrap()).unwrap();
        assert!(focused.rect.top() > tabs.bottom());
    }
}

#[test]
fn a_chapter_takes_a_new_level_of_each_kind() {
    let mut editor = with_pack();
    for button in ["Add an arena", "Add a reef"] {
        editor.click(button);
        editor.click("OK");
        editor.control(Key::P);
    }
    let levels = gullet_project::Project::open(editor.folder.path()).levels;
    let kinds: Vec<_> =
        levels.iter().filter(|it| it.level().is_some()).map(Reading::kind).collect();
    assert_eq!(kinds, [Kind::Puzzle, Kind::Puzzle, Kind::Arena, Kind::Reef]);
}

#[test]
fn an_intro_and_hints_are_typed_beside_the_level() {
    let mut editor = TestEditor::new();
    editor.fill("Intro", "Mind the gap");
    editor.fill("Hints", "Eat first");
    editor.keys(&[Key::Enter]);
    editor.type_text("Then leave");
    assert_eq!(editor.file().intro.as_deref(), Some("Mind the gap"));
    assert_eq!(editor.file().hints, ["Eat first", "Then leave"]);
}
