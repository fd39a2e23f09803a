//! Comparing versions, playtests of earlier ones, and finding things as they were left.

use eframe::egui::{Key, Modifiers};
use gullet_engine::playtest::{Action, Note, PlaySession, Record};
use gullet_engine::puzzle::parse_moves;
use serde_json::json;

use super::packs::{chapters, with_pack};
use super::{LEVEL, TestEditor};

#[test]
fn a_level_is_compared_with_its_saved_version_and_with_another_file() {
    let other = LEVEL.replace("Stroll", "Other").replace("...F.E.", "..F..E.");
    let mut editor =
        TestEditor::on("a.json", &[("a.json", LEVEL.as_bytes()), ("b.json", other.as_bytes())]);
    editor.press(Modifiers::ALT, Key::S);
    editor.wait_for("It is still par 4.");
    editor.paint("Wall", &[[4, 2]]);
    editor.press(Modifiers::ALT, Key::ArrowLeft);
    editor.wait_for("It was par 4, and is par 6.");
    assert!(editor.shows("1 cell changed. It was 7 × 4, and is 8 × 4."));
    editor.control(Key::S);
    editor.wait_for("The grid is the same.");

    (0..2).for_each(|_| editor.control(Key::Z));
    editor.press(Modifiers::ALT | Modifiers::SHIFT, Key::S);
    editor.type_text("b.json");
    editor.keys(&[Key::Enter]);
    editor.wait_for("No longer: The snake eats the fruit at [2, 2].");
    assert!(
        editor.shows("COMPARED WITH OTHER")
            && editor.shows("Now: The snake eats the fruit at [3, 2].")
    );
}

#[test]
fn a_stored_playtest_with_no_puzzle_outlives_a_saved_edit() {
    let mut editor = TestEditor::new();
    let (mut record, level) = (Record::new("", 9), editor.document().reading().clone());
    let mut play_session = PlaySession::new(1, "level", level.puzzle().unwrap());
    parse_moves("RU", 1).unwrap().into_iter().for_each(|it| play_session.push(Action::Move(it)));
    record.update(play_session);
    record.feedback.name = "Ada".into();
    record
        .feedback
        .notes
        .insert("level".into(), Note { rating: Some(2), comment: "Lost me".into() });
    std::fs::create_dir(editor.path("playtests")).unwrap();
    std::fs::write(editor.path("playtests/00000009.playtest"), record.to_text()).unwrap();

    editor.reopen("level.json");
    editor.paint("Wall", &[[2, 1]]);
    editor.control(Key::S);
    editor.reopen("level.json");
    editor.wait_for("Solvable in");
    assert!(editor.shows("Ada: gave up") && editor.shows("Rated 2 of 5. “Lost me”"));
    editor.click("Left at 2");
    editor.wait_for("Move 2 of 2");
    assert_eq!(
        (editor.document().reading().name(), &*editor.file().grid[1]),
        ("Stroll (as played)".into(), ".......")
    );
    assert!(!editor.document().has_unsaved_work());
}

#[test]
fn the_move_of_a_card_is_undone_and_redone_with_a_pack_and_with_none() {
    let mut editor = with_pack();
    editor.drag_card("1. Ant", "2. Bee");
    editor.drag_card("1. Bee", "Drag a level to the drafts");
    editor.control(Key::Z);
    assert_eq!(chapters(&editor), json!([["b.json", "a.json"]]));
    editor.control(Key::Z);
    assert_eq!(chapters(&editor), json!([["a.json", "b.json"]]));
    editor.control(Key::Y);
    assert_eq!(chapters(&editor), json!([["b.json", "a.json"]]));

    let [a, b] = ["Ant", "Bee"].map(|name| LEVEL.replace("Stroll", name));
    let mut editor = TestEditor::on("", &[("a.json", a.as_bytes()), ("b.json", b.as_bytes())]);
    editor.drag_card("1. Ant", "2. Bee");
    assert!(editor.shows("1. Bee"));
    editor.control(Key::Z);
    assert!(editor.shows("1. Ant") && !editor.on_disk("a.json").contains("order"));
}

#[test]
fn a_project_opens_with_its_tabs_and_a_tab_of_another_says_where_it_is_from() {
    let files = [
        ("one/a.json", LEVEL.as_bytes()),
        ("one/b.json", LEVEL.as_bytes()),
        ("two/a.json", LEVEL.as_bytes()),
    ];
    let mut editor = TestEditor::on("one", &files);
    for name in ["one/b.json", "two/a.json"] {
        editor.drop_file(&editor.path(name));
    }
    assert!(editor.shows("Stroll (two)") && !editor.shows("Stroll (one)"));
    editor.reopen("one");
    let open = editor.workspace().documents.iter().map(|it| it.file().unwrap().to_owned());
    assert_eq!(Vec::from_iter(open), [editor.path("one/b.json")]);
}

#[test]
fn pins_alone_do_not_make_a_card_locked() {
    let pinned = LEVEL.replace("\"grid\"", "\"design\": { \"pinned\": [[1, 3]] }, \"grid\"");
    let mut editor = TestEditor::on("", &[("a.json", pinned.as_bytes())]);
    editor.wait_for("Par 4");
    assert!(!editor.shows("locked"));
}
