//! The project view, and what it does to files.

use eframe::egui::{Key, PointerButton};
use egui_kittest::kittest::Queryable;
use gullet_solver::files;

use super::{Desk, LEVEL};

fn project() -> Desk {
    let [a, b, c] = ["Ant", "Bee", "Cat"].map(|name| LEVEL.replace("Stroll", name));
    let sealed = c.replace("...F.E.", "...F#E#").replace(".......", "....###");
    let mut desk = Desk::on(
        "",
        &[("a.json", a.as_bytes()), ("b.json", b.as_bytes()), ("c.json", sealed.as_bytes())],
    );
    desk.wait_for("3. Cat: Unsolvable");
    desk
}

fn names(desk: &Desk) -> Vec<String> {
    files::read_all(desk.folder.path()).0.iter().map(|level| level.name()).collect()
}

fn drag_card(desk: &mut Desk, from: &str, to: &str) {
    let [from, to] =
        [from, to].map(|card| desk.harness.get_by_label_contains(card).rect().center());
    desk.drag_over(PointerButton::Primary, &[from, from.lerp(to, 0.5), to]);
    desk.linger();
}

fn choose(desk: &mut Desk, card: &str, action: &str) {
    desk.harness.get_by_label_contains(card).click_secondary();
    desk.harness.run_steps(3);
    desk.click(action);
}

#[test]
fn a_drag_changes_the_order_of_play_and_leaves_unsaved_edits_unsaved() {
    let mut desk = project();
    desk.click("1. Ant: Par 4");
    desk.paint("Wall", &[[0, 0]]);
    desk.control(Key::P);
    desk.wait_for("1. Ant: Par 4 (as last saved)");
    drag_card(&mut desk, "1. Ant", "3. Cat");
    assert_eq!(names(&desk), ["Bee", "Cat", "Ant"]);
    assert!(!desk.on_disk("a.json").contains("#......"));

    desk.control(Key::PageDown);
    desk.control(Key::S);
    assert!(
        ["#......", "\"order\": 3", "// keep me"]
            .iter()
            .all(|text| desk.on_disk("a.json").contains(text))
    );
}

#[test]
fn levels_are_made_duplicated_and_renamed_without_replacing_another() {
    let mut desk = project();
    choose(&mut desk, "2. Bee", "Rename…");
    desk.type_text("A");
    desk.click("OK");
    assert!(desk.shows("a.json already exists"));
    desk.click("OK");
    desk.type_text("Busy Bee");
    desk.click("OK");
    assert_eq!(files::read(&desk.path("busy-bee.json")).unwrap().id(), "b");

    choose(&mut desk, "1. Ant", "Duplicate…");
    desk.click("OK");
    assert_eq!(desk.document().file_name(), "ant-copy.json");
    desk.control(Key::P);
    desk.click("New puzzle");
    desk.click("OK");
    assert_eq!(names(&desk), ["Ant", "Ant copy", "Busy Bee", "Cat", "New puzzle"]);
}

#[test]
fn a_deleted_level_can_be_restored_in_a_later_run() {
    let mut desk = project();
    let before = desk.on_disk("b.json");
    choose(&mut desk, "2. Bee", "Delete");
    assert_eq!(names(&desk), ["Ant", "Cat"]);
    desk.reopen("");
    desk.click("Restore Bee");
    assert_eq!(desk.on_disk("b.json"), before);
    assert!(!desk.path(".trash").exists());
}

#[test]
fn the_built_in_levels_are_copied_with_the_schemas_that_they_name() {
    let mut desk = Desk::on_built_in_levels();
    desk.click("Copy them…");
    desk.control(Key::A);
    desk.type_text(&desk.path("game").display().to_string());
    desk.click("Copy");
    let (levels, _) = files::read_all(desk.workspace().project.folder().unwrap());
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
    let mut desk = project();
    let before = ["a.json", "b.json", "c.json"].map(|name| desk.on_disk(name));
    let mut permissions = std::fs::metadata(desk.path("c.json")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("c.json"), permissions).unwrap();
    drag_card(&mut desk, "1. Ant", "3. Cat");
    assert!(desk.shows("The order is as it was") && desk.shows("c.json: the file is read-only"));
    assert_eq!(["a.json", "b.json", "c.json"].map(|name| desk.on_disk(name)), before);
}

#[test]
fn reordering_leaves_a_file_on_one_line() {
    let spaced = |order: &str| {
        format!("{{\"name\": \"A\", \"grid\": [\".E\", \"##\"], \"snake\": [[0, 0]]{order}}}\n")
    };
    let tight = |order: &str| spaced(order).replace('A', "B").replace(' ', "");
    let [a, b] = [spaced(", \"order\": 1"), tight(", \"order\": 2")];
    let mut desk = Desk::on("", &[("a.json", a.as_bytes()), ("b.json", b.as_bytes())]);
    drag_card(&mut desk, "1. A", "2. B");
    assert_eq!(
        [desk.on_disk("a.json"), desk.on_disk("b.json")],
        [spaced(", \"order\": 2"), tight(", \"order\": 1")]
    );

    let mut desk =
        Desk::on("", &[("a.json", spaced("").as_bytes()), ("b.json", tight("").as_bytes())]);
    drag_card(&mut desk, "1. A", "2. B");
    assert_eq!(desk.on_disk("a.json"), spaced("").replace("\"A\", ", "\"A\", \"order\": 2, "));
}

#[cfg(unix)]
#[test]
fn a_deleted_link_can_be_restored() {
    let mut desk = project();
    std::fs::rename(desk.path("b.json"), desk.path(".bee")).unwrap();
    std::os::unix::fs::symlink(".bee", desk.path("b.json")).unwrap();
    desk.reopen("");
    choose(&mut desk, "2. Bee", "Delete");
    desk.click("Restore b");
    assert!(desk.path("b.json").is_symlink());
    assert_eq!(names(&desk), ["Ant", "Bee", "Cat"]);
}

#[test]
fn a_rename_may_change_only_the_letter_case_but_never_replaces_another_file() {
    let mut desk = Desk::on("", &[("CAVE.json", LEVEL.as_bytes())]);
    let rename = |desk: &mut Desk, card| {
        choose(desk, card, "Rename…");
        desk.type_text("Cave");
        desk.click("OK");
    };
    rename(&mut desk, "1. Stroll");
    let listed = || {
        Vec::from_iter(
            std::fs::read_dir(&desk.folder).unwrap().map(|entry| entry.unwrap().file_name()),
        )
    };
    assert_eq!(listed(), ["cave.json"]);

    // Where letter case matters, the other spelling is another file.
    if !desk.path("CAVE.json").exists() {
        std::fs::write(desk.path("CAVE.json"), LEVEL).unwrap();
        desk.reopen("");
        rename(&mut desk, "Stroll");
        assert!(desk.shows("cave.json already exists"));
    }
}

#[test]
fn other_json_is_mentioned_and_has_no_card() {
    let desk = Desk::on("", &[("a.json", LEVEL.as_bytes()), ("package.json", b"{}")]);
    assert!(desk.shows("Skipped, with no level in them: package.json") && !desk.shows("2. "));
}
