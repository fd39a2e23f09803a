//! From an empty folder to a game that is won in a browser, and back with its playtest.

use std::process::Command;

use eframe::egui::Key;

use super::TestEditor;

#[test]
#[ignore = "needs the web build and Chromium, so scripts/test-web runs it"]
fn a_pack_is_made_exported_won_in_a_browser_and_its_playtest_comes_back() {
    let mut editor = TestEditor::on("game", &[("game/notes.txt", b"")]);
    editor.click("Make a pack");
    editor.fill("Title", "Orchard");
    editor.fill("Author", "A. Designer");
    editor.click("Publishing");
    editor.fill("Site", "https://example.org/orchard/");
    editor.click("Levels");
    editor.click("Add a puzzle");
    editor.type_text("Ledge");
    editor.click("OK");
    editor.fill("Hints", "The exit is to the right");
    editor.control(Key::S);
    editor.control(Key::P);
    editor.wait_for("1. Ledge: Par 6");

    for format in ["Zip for itch.io", "One HTML file"] {
        editor.click("Export…");
        editor.click(format);
        editor.click("Export");
        editor.wait_for("Exported 1 level");
        editor.click("OK");
    }
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/web/play-export.js");
    let record = editor.data_folder.path().join("sent.playtest");
    let files = [editor.path("orchard.html"), editor.path("orchard.zip"), record.clone()];
    assert!(Command::new("node").arg(script).args(files).status().unwrap().success());

    editor.drop_file(&record);
    editor.wait_for("1 of 1 won");
    assert!(editor.shows("1 undo"));
}
