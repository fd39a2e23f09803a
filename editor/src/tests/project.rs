//! The project view, and what it does to files.

use eframe::egui::Key;
use gullet_project::Project;

use super::{LEVEL, TestEditor};

fn project() -> TestEditor {
    let [a, b, c] = ["Ant", "Bee", "Cat"].map(|name| LEVEL.replace("Stroll", name));
    let sealed = c.replace("...F.E.", "...F#E#").replace(".......", "....###");
    let mut editor = TestEditor::on(
        "",
        &[("a.json", a.as_bytes()), ("b.json", b.as_bytes()), ("c.json", sealed.as_bytes())],
    );
    editor.wait_for("3. Cat: Unsolvable");
    editor
}

fn names(editor: &TestEditor) -> Vec<String> {
    Project::open(editor.folder.path()).levels.iter().map(|level| level.name()).collect()
}

#[test]
fn a_drag_changes_the_order_of_play_and_leaves_unsaved_edits_unsaved() {
    let mut editor = project();
    editor.click("1. Ant: Par 4");
    editor.paint("Wall", &[[0, 0]]);
    editor.control(Key::P);
    editor.wait_for("1. Ant: Par 4 (as last saved)");
    editor.drag_card("1. Ant", "3. Cat");
    assert_eq!(names(&editor), ["Bee", "Cat", "Ant"]);
    assert!(!editor.on_disk("a.json").contains("#......"));

    editor.control(Key::PageDown);
    editor.control(Key::S);
    assert!(
        ["#......", "\"order\": 3", "// keep me"]
            .iter()
            .all(|text| editor.on_disk("a.json").contains(text))
    );
}

#[test]
fn levels_are_made_duplicated_and_renamed_without_replacing_another() {
    let mut editor = project();
    editor.choose("2. Bee", "Rename…");
    editor.type_text("A");
    editor.click("OK");
    assert!(editor.shows("a.json already exists"));
    editor.click("OK");
    editor.type_text("Busy Bee");
    editor.click("OK");
    assert_eq!(gullet_project::read(&editor.path("busy-bee.json")).unwrap().id(), "b");

    editor.choose("1. Ant", "Duplicate…");
    editor.click("OK");
    assert_eq!(editor.document().file_name(), "ant-copy.json");
    editor.control(Key::P);
    editor.click("New puzzle");
    editor.click("OK");
    assert_eq!(names(&editor), ["Ant", "Ant copy", "Busy Bee", "Cat", "New puzzle"]);
}

#[test]
fn a_deleted_level_can_be_restored_in_a_later_run() {
    let mut editor = project();
    let before = editor.on_disk("b.json");
    editor.choose("2. Bee", "Delete");
    assert_eq!(names(&editor), ["Ant", "Cat"]);
    editor.reopen("");
    editor.click("Restore Bee");
    assert_eq!(editor.on_disk("b.json"), before);
    assert!(!editor.path(".trash").exists());
}

#[test]
fn the_built_in_levels_are_copied_with_the_schemas_that_they_name() {
    let mut editor = TestEditor::on_built_in_levels();
    editor.click("Copy them…");
    editor.control(Key::A);
    editor.type_text(&editor.path("game").display().to_string());
    editor.click("Copy");
    let levels = Project::open(editor.workspace().project.folder().unwrap()).levels;
    assert_eq!(levels.len(), gullet_engine::level::bundled().len());
    for level in levels {
        assert!(
            level
                .path()
                .with_file_name(level.json().unwrap()["$schema"].as_str().unwrap())
                .is_file()
        );
    }
}

#[test]
fn reordering_past_a_read_only_file_changes_nothing() {
    let mut editor = project();
    let before = ["a.json", "b.json", "c.json"].map(|name| editor.on_disk(name));
    let mut permissions = std::fs::metadata(editor.path("c.json")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(editor.path("c.json"), permissions).unwrap();
    editor.drag_card("1. Ant", "3. Cat");
    assert!(
        editor.shows("The order is as it was") && editor.shows("c.json: the file is read-only")
    );
    assert_eq!(["a.json", "b.json", "c.json"].map(|name| editor.on_disk(name)), before);
}

#[test]
fn reordering_leaves_a_file_on_one_line() {
    let spaced = |order: &str| {
        format!("{{\"name\": \"A\", \"grid\": [\".E\", \"##\"], \"snake\": [[0, 0]]{order}}}\n")
    };
    let tight = |order: &str| spaced(order).replace('A', "B").replace(' ', "");
    let [a, b] = [spaced(", \"order\": 1"), tight(", \"order\": 2")];
    let mut editor = TestEditor::on("", &[("a.json", a.as_bytes()), ("b.json", b.as_bytes())]);
    editor.drag_card("1. A", "2. B");
    assert_eq!(
        [editor.on_disk("a.json"), editor.on_disk("b.json")],
        [spaced(", \"order\": 2"), tight(", \"order\": 1")]
    );

    let mut editor =
        TestEditor::on("", &[("a.json", spaced("").as_bytes()), ("b.json", tight("").as_bytes())]);
    editor.drag_card("1. A", "2. B");
    assert_eq!(editor.on_disk("a.json"), spaced("").replace("\"A\", ", "\"A\", \"order\": 2, "));
}

#[cfg(unix)]
#[test]
fn a_deleted_link_can_be_restored() {
    let mut editor = project();
    std::fs::rename(editor.path("b.json"), editor.path(".bee")).unwrap();
    std::os::unix::fs::symlink(".bee", editor.path("b.json")).unwrap();
    editor.reopen("");
    editor.choose("2. Bee", "Delete");
    editor.click("Restore b");
    assert!(editor.path("b.json").is_symlink());
    assert_eq!(names(&editor), ["Ant", "Bee", "Cat"]);
}

#[test]
fn a_rename_may_change_only_the_letter_case_but_never_replaces_another_file() {
    let mut editor = TestEditor::on("", &[("CAVE.json", LEVEL.as_bytes())]);
    let rename = |editor: &mut TestEditor, card| {
        editor.choose(card, "Rename…");
        editor.type_text("Cave");
        editor.click("OK");
    };
    rename(&mut editor, "1. Stroll");
    let listed = || {
        Vec::from_iter(
            std::fs::read_dir(&editor.folder).unwrap().map(|entry| entry.unwrap().file_name()),
        )
    };
    assert_eq!(listed(), ["cave.json"]);

    // Where letter case matters, the other spelling is another file.
    if !editor.path("CAVE.json").exists() {
        std::fs::write(editor.path("CAVE.json"), LEVEL).unwrap();
        editor.reopen("");
        rename(&mut editor, "Stroll");
        assert!(editor.shows("cave.json already exists"));
    }
}

#[test]
fn other_json_is_mentioned_and_has_no_card() {
    let editor = TestEditor::on("", &[("a.json", LEVEL.as_bytes()), ("package.json", b"{}")]);
    assert!(editor.shows("Skipped, with no level in them: package.json") && !editor.shows("2. "));
}
