//! Opening and saving, and never losing work.

use eframe::egui::{Event, Key, Modifiers, ViewportEvent, ViewportId};
use egui_kittest::kittest::Queryable;
use gullet_engine::level::Reading;

use super::{Desk, LEVEL};
use crate::workspace::Workspace;

fn close_window(desk: &mut Desk) {
    let window = desk.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    window.events.push(ViewportEvent::Close);
    desk.harness.run_steps(3);
}

#[test]
fn a_save_changes_only_the_painted_row_and_opens_again() {
    let mut desk = Desk::new();
    desk.paint("Fruit", &[[4, 2]]);
    assert_eq!(desk.on_disk("level.json"), LEVEL);
    desk.control(Key::S);
    assert_eq!(desk.on_disk("level.json"), LEVEL.replace("...F.E.", "...FFE."));
    assert_eq!(std::fs::read_dir(&desk.folder).unwrap().count(), 1);

    desk.reopen("level.json");
    assert_eq!(desk.file().grid[2], "...FFE.");
    assert!(!desk.document().has_unsaved_work());
}

#[test]
fn a_windows_file_keeps_its_encoding_and_line_ends() {
    let utf16 = |text: &str| -> Vec<u8> {
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let mut desk = Desk::with("level.json", &utf16(LEVEL));
    desk.paint("Fruit", &[[4, 2]]);
    desk.control(Key::S);
    let saved = std::fs::read(desk.path("level.json")).unwrap();
    assert_eq!(saved, utf16(&LEVEL.replace("...F.E.", "...FFE.")));
}

#[test]
fn save_as_adds_the_extension_and_asks_before_replacing() {
    let mut desk = Desk::new();
    std::fs::write(desk.path("other.json"), "precious").unwrap();
    desk.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    desk.type_text("other");
    desk.click("Save");
    assert_eq!(desk.on_disk("other.json"), "precious");
    desk.click("Replace");
    assert_eq!(desk.on_disk("other.json"), LEVEL);
}

#[test]
fn a_save_that_fails_says_why_and_keeps_the_work() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    std::fs::remove_dir_all(&desk.folder).unwrap();
    close_window(&mut desk);
    desk.click("Save");
    assert!(desk.shows("Cannot save"));
    assert!(desk.document().has_unsaved_work() && !desk.workspace().has_quit);
}

#[test]
fn closing_with_unsaved_work_asks_first() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    close_window(&mut desk);
    desk.click("Cancel");
    assert!(!desk.workspace().has_quit);

    close_window(&mut desk);
    desk.click("Save");
    assert!(desk.workspace().has_quit);
    assert!(desk.on_disk("level.json").contains("#......"));
}

#[test]
fn closing_with_nothing_to_save_does_not_ask() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    desk.control(Key::Z);
    close_window(&mut desk);
    assert!(desk.workspace().has_quit);
}

#[test]
fn documents_keep_their_own_edits_and_quitting_asks_about_each() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    desk.control(Key::N);
    desk.click("OK");
    desk.paint("Spikes", &[[1, 0]]);
    desk.control(Key::PageUp);
    assert_eq!(desk.file().grid[0], "#......");

    desk.control(Key::Q);
    desk.click("Save");
    assert!(desk.shows("Save the changes to new-puzzle.json") && !desk.workspace().has_quit);
    desk.click("Discard");
    assert!(desk.workspace().has_quit && desk.on_disk("level.json").contains("#......"));
}

#[test]
fn recent_files_and_the_theme_are_remembered() {
    let mut desk =
        Desk::on("a.json", &[("a.json", LEVEL.as_bytes()), ("b.json", LEVEL.as_bytes())]);
    desk.control(Key::T);
    desk.reopen("b.json");
    assert!(!desk.harness.ctx.global_style().visuals.dark_mode);
    desk.click("File");
    desk.harness.get_by_label_contains("Open recent").hover();
    desk.linger();
    desk.click(&desk.path("a.json").display().to_string());
    assert_eq!(desk.document().file_name(), "a.json");
}

#[test]
fn a_text_level_is_imported_and_saved_beside_its_original() {
    let text = "Level: Hop\n>R E\nwwww\n";
    let mut desk = Desk::with("hop.txt", text.as_bytes());
    desk.wait_for("Solvable in 2 moves");
    desk.control(Key::S);
    desk.click("Save");
    assert_eq!(desk.on_disk("hop.txt"), text);
    assert_eq!(desk.on_disk("hop.json"), desk.text());
}

#[test]
fn a_file_that_cannot_be_drawn_is_shown_as_text_with_its_problem() {
    let desk = Desk::with("level.json", LEVEL.replace(r#""calm","#, r#""calm""#).as_bytes());
    assert!(desk.shows("cannot be drawn") && desk.shows("comma"));
}

#[test]
fn a_missing_file_is_named() {
    let error = Workspace::open(Some("nowhere.json".as_ref()), None).err().unwrap();
    assert!(error.starts_with("cannot read nowhere.json"), "{error}");
}

#[test]
fn a_copied_link_leads_to_the_chosen_site_and_holds_the_unsaved_level() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    desk.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::K);
    desk.type_text("https://example.org/snakes/#level=old");
    desk.click("OK");
    let (key, modifiers) = (Key::K, Modifiers::COMMAND);
    desk.harness.event(Event::Key {
        key,
        modifiers,
        physical_key: None,
        pressed: true,
        repeat: false,
    });
    let link = desk.copied();
    let fragment = link.strip_prefix("https://example.org/snakes/#").unwrap();
    assert_eq!(Reading::from_link(fragment).unwrap().unwrap().source().text(), desk.text());
}
