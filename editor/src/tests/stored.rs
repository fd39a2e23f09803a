//! The editor acts on what is stored, whoever has changed that, and loses none of it.

use std::fs;

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use gullet_engine::playtest::{Action, PlaySession, Record};
use gullet_project::Project;
use gullet_project::archive::unzip;
use serde_json::json;

use super::packs::{chapters, with_pack};
use super::{LEVEL, TestEditor, launch};

const BIRDS: &str =
    "Decoration d: 1\nMY ARTWORK\nLevel: Birds\n      F    E\n >>R        \nwwwwwwwwwwww\n";

fn pack(chapters: &[(&str, &[&str])]) -> String {
    let chapter = |(title, levels): &(&str, &[&str])| json!({ "title": title, "levels": levels });
    json!({ "kind": "pack", "id": "o", "chapters": Vec::from_iter(chapters.iter().map(chapter)) })
        .to_string()
}

fn with_text_level() -> TestEditor {
    let pack = pack(&[("", &["birds.txt"])]);
    TestEditor::on("", &[("birds.txt", BIRDS.as_bytes()), ("pack.json", pack.as_bytes())])
}

impl TestEditor {
    /// Goes on in a second window on the same folder, and then comes back to this one.
    fn in_another_window(&mut self, steps: impl FnOnce(&mut Self)) {
        let other = launch(Some(self.folder.path()), self.data_folder.path());
        let own = std::mem::replace(&mut self.harness, other);
        steps(self);
        self.harness = own;
    }

    fn open_card(&mut self, name: &str) {
        self.wait_for(&format!("{name}: Par"));
        self.harness.get_by_label_contains(&format!("{name}: Par")).click();
        self.harness.run_steps(3);
    }
}

#[test]
fn a_pack_that_changes_under_the_window_is_shown_and_no_other_chapter_is_retitled() {
    let [before, after] =
        [["One", "Two"], ["Two", "One"]].map(|it| pack(&it.map(|title| (title, &[][..]))));
    let mut editor = TestEditor::on("", &[("pack.json", before.as_bytes())]);
    editor.fill("Chapter 1", "Uno");
    fs::write(editor.path("pack.json"), &after).unwrap();
    editor.type_text("s");
    assert_eq!(editor.on_disk("pack.json"), after);

    let mut editor = TestEditor::on("", &[("pack.json", before.as_bytes())]);
    fs::write(editor.path("pack.json"), pack(&[("Fresh", &[])])).unwrap();
    editor.pass_time();
    assert!(editor.shows("Drag a level to Fresh"));
}

#[test]
fn an_edit_of_a_listed_text_reaches_the_game_and_the_text_stays() {
    let mut editor = with_text_level();
    editor.open_card("Birds");
    editor.paint("Wall", &[[0, 0]]);
    editor.control(Key::S);
    let project = Project::open(editor.folder.path());
    assert_eq!(project.levels[0].source().text(), editor.text());
    assert_eq!((project.levels[0].id().as_str(), project.drafts.len()), ("birds", 0));
    assert_eq!(editor.on_disk("birds.txt"), BIRDS);
}

#[test]
fn renaming_a_listed_text_keeps_it_and_the_levels_id() {
    let mut editor = with_text_level();
    editor.choose("1. Birds", "Rename…");
    editor.type_text("Flock");
    editor.click("OK");
    let level = &Project::open(editor.folder.path()).levels[0];
    assert_eq!([level.id(), level.name(), editor.on_disk("birds.txt")], ["birds", "Flock", BIRDS]);
}

#[test]
fn a_deleted_level_is_restored_to_its_place_though_the_pack_has_changed() {
    let [a, b] = ["Ant", "Bee"].map(|name| LEVEL.replace("Stroll", name));
    let pack = pack(&[("One", &[]), ("Two", &["a.json", "birds.txt", "b.json"])]);
    let files = [("a.json", &*a), ("b.json", &b), ("birds.txt", BIRDS), ("pack.json", &pack)];
    let mut editor = TestEditor::on("", &files.map(|(name, text)| (name, text.as_bytes())));
    editor.choose("2. Birds", "Delete");
    editor.click("Move up");
    scroll_and_click(&mut editor, "Restore Birds");
    assert_eq!(chapters(&editor), json!([["a.json", "birds.txt", "b.json"], []]));
    assert!(!editor.path(".trash").exists());
}

fn scroll_and_click(editor: &mut TestEditor, label: &str) {
    editor.harness.get_by_label(label).scroll_to_me();
    editor.pass_time();
    editor.click(label);
}

#[test]
fn a_window_follows_another_windows_rename_and_does_not_write_the_old_file_back() {
    let mut editor = with_pack();
    editor.open_card("Ant");
    editor.paint("Wall", &[[0, 0]]);
    editor.in_another_window(|other| {
        other.choose("1. Ant", "Rename…");
        other.type_text("Wasp");
        other.click("OK");
    });
    editor.control(Key::S);
    editor.click(if editor.shows("Overwrite it") { "Overwrite it" } else { "Keep mine" });
    editor.control(Key::S);
    assert_eq!(editor.document().file(), Some(&*editor.path("wasp.json")));
    assert!(!editor.path("a.json").exists());
}

#[test]
fn a_level_that_another_window_deletes_closes() {
    let mut editor = with_pack();
    editor.open_card("Ant");
    editor.in_another_window(|other| other.choose("1. Ant", "Delete"));
    editor.pass_time();
    assert!(editor.workspace().documents.is_empty() && !editor.path("a.json").exists());
}

#[test]
fn an_older_playtest_does_not_replace_what_another_window_has_added() {
    let mut editor = TestEditor::on("", &[("a.json", LEVEL.as_bytes())]);
    let level = &Project::open(editor.folder.path()).levels[0];
    let (mut record, mut files) = (Record::new("", 7), Vec::new());
    for number in 0..2 {
        let mut play_session = PlaySession::new(number, "a", level.puzzle().unwrap());
        play_session.push(Action::Hint);
        record.update(play_session);
        files.push(editor.data_folder.path().join(format!("{number}.playtest")));
        fs::write(&files[number as usize], record.to_text()).unwrap();
    }
    editor.open_card("Stroll");
    editor.in_another_window(|other| other.drop_file(&files[1]));
    editor.drop_file(&files[0]);
    let stored = Record::read(editor.on_disk("playtests/00000007.playtest").as_bytes()).unwrap();
    assert_eq!(stored.play_sessions().len(), 2);
}

#[test]
fn strayed_files_are_relinked_and_a_changed_chapter_gets_a_line_for_each_level() {
    let pack = pack(&[("", &["a.json", "hard/loft.json", "пещера.json"])]);
    let names = ["moved/a.json", "Hard/loft.json", "»ÑΘÑαá.json"];
    let files = names
        .map(|name| (name, LEVEL.as_bytes()))
        .into_iter()
        .chain([("pack.json", pack.as_bytes())]);
    let mut editor = TestEditor::on("", &Vec::from_iter(files));
    editor.click("Relink 3 files");
    assert_eq!(chapters(&editor), json!([["moved/a.json", "Hard/loft.json", "пещера.json"]]));
    assert!(!Project::open(editor.folder.path()).pack.unwrap().has_errors());
    let text = editor.on_disk("pack.json");
    assert_eq!(text.lines().filter(|line| line.contains(".json")).count(), 3, "{text}");
}

#[test]
fn a_dropped_picture_becomes_the_icon_and_replaces_no_file() {
    let mut editor = with_pack();
    fs::write(editor.path("icon.svg"), "earlier").unwrap();
    let picture = editor.data_folder.path().join("My Logo.SVG");
    for (text, icon) in [("<p>", None), ("<svg/>", Some(editor.path("icon-2.svg")))] {
        fs::write(&picture, text).unwrap();
        editor.drop_file(&picture);
        assert_eq!(Project::open(editor.folder.path()).pack.unwrap().icon, icon);
        if icon.is_none() {
            assert!(editor.shows("is no SVG picture"));
            editor.click("OK");
        }
    }
    assert_eq!(editor.on_disk("icon.svg"), "earlier");
}

#[test]
fn a_zip_takes_a_pasted_level_and_an_export_is_proposed_beside_the_project() {
    let mut editor = TestEditor::on("game", &[("game/a.json", LEVEL.as_bytes())]);
    editor.paste("https://example.org/#level=HyRr4JK1&3&7?*904*31/s0?8&7/f0?9/");
    editor.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    editor.click("Save them");
    editor.click("Save");
    assert_eq!(unzip(&fs::read(editor.path("game-project.zip")).unwrap()).unwrap().len(), 2);
    editor.control(Key::E);
    let Some(crate::workspace::Question::ExportWhere { path }) = &editor.workspace().question
    else {
        panic!()
    };
    assert_eq!(path, editor.path("game.zip").to_str().unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn a_zip_that_cannot_be_unpacked_whole_leaves_nothing() {
    // The second file fails as it would on a full disk, since its whole path is longer than Linux takes.
    let deep = vec!["d".repeat(200); 19].join("/");
    let files = ["a.json".to_owned(), "z".repeat(230) + "/b.json"].map(|name| (name, LEVEL.into()));
    let mut editor = TestEditor::on("", &[]);
    let mut parent = editor.path(&deep);
    parent.push("e".repeat(3950 - parent.as_os_str().len()));
    fs::create_dir_all(&parent).unwrap();
    fs::write(parent.join("s.zip"), gullet_project::archive::zip(files).unwrap()).unwrap();
    editor.drop_file(&parent.join("s.zip"));
    assert!(editor.shows("was unpacked"), "{:?}", editor.workspace().error);
    assert!(!parent.join("s").exists());
}

#[test]
fn an_exported_page_opens_as_its_levels() {
    let game = json!({ "id": "o", "title": "O", "pack": pack(&[("", &["in/a.json"])]),
        "levels": [{ "path": "in/a.json", "text": LEVEL, "par": 4 }] });
    let page =
        format!("<!-- game --><script type=\"application/json\" id=\"published\">{game}</script>");
    let mut editor = TestEditor::on("orchard.html", &[("orchard.html", page.as_bytes())]);
    editor.wait_for("1. Stroll: Par 4");
    assert_eq!(editor.on_disk("orchard/in/a.json"), LEVEL);
}

#[test]
fn a_bad_value_of_an_optional_field_opens_whole_and_is_shown_as_an_error() {
    let text = LEVEL.replace("\"mood\"", "\"hints\"");
    let mut editor = TestEditor::with("a.json", text.as_bytes());
    editor.wait_for("must be a list");
    editor.paint("Wall", &[[0, 0]]);
    assert!(editor.text().contains("\"hints\": \"calm\"") && editor.file().grid[0] == "#......");
}
