//! Opening and saving, and never losing work.

use eframe::egui::{Key, Modifiers, ViewportEvent, ViewportId};
use egui_kittest::kittest::Queryable;

use super::{LEVEL, TestEditor};
use crate::workspace::Workspace;

fn close_window(editor: &mut TestEditor) {
    let window = editor.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    window.events.push(ViewportEvent::Close);
    editor.harness.run_steps(3);
}

#[test]
fn a_save_changes_only_the_painted_row_and_opens_again() {
    let mut editor = TestEditor::new();
    editor.paint("Fruit", &[[4, 2]]);
    assert_eq!(editor.on_disk("level.json"), LEVEL);
    editor.control(Key::S);
    assert_eq!(editor.on_disk("level.json"), LEVEL.replace("...F.E.", "...FFE."));
    assert_eq!(std::fs::read_dir(&editor.folder).unwrap().count(), 1);

    editor.reopen("level.json");
    assert_eq!(editor.file().grid[2], "...FFE.");
    assert!(!editor.document().has_unsaved_work());
}

#[test]
fn a_windows_file_keeps_its_encoding_and_line_ends() {
    let utf16 = |text: &str| -> Vec<u8> {
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let mut editor = TestEditor::with("level.json", &utf16(LEVEL));
    editor.paint("Fruit", &[[4, 2]]);
    editor.control(Key::S);
    let saved = std::fs::read(editor.path("level.json")).unwrap();
    assert_eq!(saved, utf16(&LEVEL.replace("...F.E.", "...FFE.")));
}

#[test]
fn save_as_adds_the_extension_and_asks_before_replacing() {
    let mut editor = TestEditor::new();
    std::fs::write(editor.path("other.json"), "precious").unwrap();
    editor.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    editor.type_text("other");
    editor.click("Save");
    assert_eq!(editor.on_disk("other.json"), "precious");
    editor.click("Replace");
    assert_eq!(editor.on_disk("other.json"), LEVEL);
}

#[test]
fn a_save_that_fails_says_why_and_keeps_the_work() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    std::fs::remove_dir_all(&editor.folder).unwrap();
    close_window(&mut editor);
    editor.click("Save");
    assert!(editor.shows("Cannot save"));
    assert!(editor.document().has_unsaved_work() && !editor.workspace().has_quit);
}

#[test]
fn closing_with_unsaved_work_asks_first() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    close_window(&mut editor);
    editor.click("Cancel");
    assert!(!editor.workspace().has_quit);

    close_window(&mut editor);
    editor.click("Save");
    assert!(editor.workspace().has_quit);
    assert!(editor.on_disk("level.json").contains("#......"));
}

#[test]
fn closing_with_nothing_to_save_does_not_ask() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    editor.control(Key::Z);
    close_window(&mut editor);
    assert!(editor.workspace().has_quit);
}

#[test]
fn documents_keep_their_own_edits_and_quitting_asks_about_each() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    editor.control(Key::N);
    editor.click("OK");
    editor.paint("Spikes", &[[1, 0]]);
    editor.control(Key::PageUp);
    assert_eq!(editor.file().grid[0], "#......");

    editor.control(Key::Q);
    editor.click("Save");
    assert!(editor.shows("Save the changes to new-puzzle.json") && !editor.workspace().has_quit);
    editor.click("Discard");
    assert!(editor.workspace().has_quit && editor.on_disk("level.json").contains("#......"));
}

#[test]
fn recent_files_and_the_theme_are_remembered() {
    let mut editor =
        TestEditor::on("a.json", &[("a.json", LEVEL.as_bytes()), ("b.json", LEVEL.as_bytes())]);
    editor.control(Key::T);
    editor.reopen("b.json");
    assert!(!editor.harness.ctx.global_style().visuals.dark_mode);
    editor.click("File");
    editor.harness.get_by_label_contains("Open recent").hover();
    editor.pass_time();
    editor.click(&editor.path("a.json").display().to_string());
    assert_eq!(editor.document().file_name(), "a.json");
}

#[test]
fn a_text_level_is_imported_and_saved_beside_its_original() {
    let text = "Level: Hop\n>R E\nwwww\n";
    let mut editor = TestEditor::with("hop.txt", text.as_bytes());
    editor.wait_for("Solvable in 2 moves");
    editor.control(Key::S);
    editor.click("Save");
    assert_eq!(editor.on_disk("hop.txt"), text);
    assert_eq!(editor.on_disk("hop.json"), editor.text());
}

#[test]
fn a_file_that_cannot_be_drawn_is_shown_as_text_with_its_problem() {
    let editor =
        TestEditor::with("level.json", LEVEL.replace(r#""calm","#, r#""calm""#).as_bytes());
    assert!(editor.shows("cannot be drawn") && editor.shows("comma"));
}

#[test]
fn a_missing_file_is_named() {
    let error = Workspace::open(Some("nowhere.json".as_ref()), None).err().unwrap();
    assert!(error.starts_with("cannot read nowhere.json"), "{error}");
}
