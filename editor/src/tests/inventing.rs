//! The generator, what-if's moves, the locks on mechanics, and comparing balance.

use eframe::egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use serde_json::json;

use super::configs::open_config;
use super::{LEVEL, TestEditor};
use crate::command::items;

const PORTALS: &str = r#"{ "rules": "snakebird", "grid": ["....#......", "...O#..O..E", "..#########"], "snake": [[2, 1], [1, 1]] }"#;

#[test]
fn a_variation_keeps_the_pins_is_played_and_is_taken_in_one_step() {
    let mut editor = TestEditor::new();
    editor.keys(&[Key::F8]);
    editor.paint("Pin cells", &[[1, 3], [3, 3]]);
    let pinned = editor.text().to_owned();
    assert_eq!(editor.at("/design/pinned"), json!([[1, 3], [2, 3], [3, 3]]));
    editor.enter("Par from", "6");
    editor.click("Generate");
    editor.wait_for("Take: variation 1");
    editor.click("Stop");

    editor.click("Play: variation 1");
    assert!(!editor.shows("Canvas"));
    editor.keys(&[Key::F5]);
    assert_eq!(editor.text(), pinned);
    editor.click("Take: variation 1");
    editor.wait_for("The fewest possible");
    assert!(editor.file().grid[3][1..4] == *"###" && editor.at("/design/par").is_number());
    assert!(editor.text().contains("\"Stroll\", // keep me"));
    editor.control(Key::Z);
    assert_eq!(editor.text(), pinned);
}

#[test]
fn more_like_this_starts_a_new_gallery_and_leaves_the_level_alone() {
    let mut editor = TestEditor::new();
    editor.keys(&[Key::F8]);
    editor.enter("Par from", "6");
    editor.click("Generate");
    let mut taken = Vec::new();
    for _ in 0..2 {
        editor.wait_for("Take: variation 1");
        assert_eq!(editor.text(), LEVEL);
        editor.click("Take: variation 1");
        taken.push(editor.file().clone());
        editor.control(Key::Z);
        editor.click("More like this: variation 1");
    }
    assert_ne!(taken[0], taken[1]);
}

#[test]
fn what_if_moves_the_exit_within_the_selection_and_marks_a_broken_lock() {
    let mut editor = TestEditor::new();
    editor.wait_for("Solvable in 4");
    editor.click("Lock par");
    editor.paint("Select", &[[4, 2], [6, 2]]);
    editor.keys(&[Key::W, Key::Num4]);
    editor.wait_for("Par with it moved here");
    assert_eq!(editor.harness.query_all_by_label_contains("]: par ").count(), 2);
    editor.harness.get_by_label_contains("[6, 2]: par 5, effort 2.3, breaks a lock").click();
    editor.harness.run_steps(3);
    assert_eq!(editor.file().grid[2], "...F..E");
}

#[test]
fn what_if_moves_a_portal_and_a_snake() {
    let mut editor = TestEditor::with("level.json", PORTALS.as_bytes());
    editor.keys(&[Key::W, Key::Num8]);
    editor.click("Another");
    editor.wait_for("Par with it moved here");
    editor.drag(PointerButton::Primary, &[[9, 1]]);
    editor.wait_for("Solvable in 2 moves");
    editor.keys(&[Key::Num5]);
    editor.drag(PointerButton::Primary, &[[7, 1]]);
    assert_eq!(editor.at("/snake"), json!([[7, 1], [6, 1]]));
}

#[test]
fn a_mechanic_is_locked_by_one_click_or_in_place_of_a_visit_to_a_portal() {
    let mut editor = TestEditor::with("level.json", PORTALS.as_bytes());
    editor.wait_for("Lock: take a snake through a portal");
    editor.click("Lock: take a snake through a portal");
    assert_eq!(editor.at("/design/require"), json!([{ "jump": "snake" }]));

    editor.control(Key::Z);
    editor.paint("a visit", &[[3, 1]]);
    editor.wait_for("does not come to rest on it, so require a jump instead");
    editor.click("Require a jump instead");
    assert_eq!(editor.at("/design/require"), json!([{ "jump": "snake" }]));
}

#[test]
fn the_timeline_says_why_a_portal_did_not_fire() {
    let blocked = PORTALS.replace("#..O", "#.#O");
    let mut editor = TestEditor::with("level.json", blocked.as_bytes());
    editor.keys(&[Key::ArrowRight]);
    editor.wait_for("The portal's other end is blocked by a wall.");
}

#[test]
fn pins_go_with_the_grid_and_leave_no_trace_once_removed() {
    let mut editor = TestEditor::new();
    editor.press(Modifiers::SHIFT, Key::P);
    editor.drag(PointerButton::Primary, &[[2, 0], [2, 1]]);
    editor.press(Modifiers::ALT | Modifiers::SHIFT, Key::ArrowUp);
    assert_eq!(editor.at("/design/pinned"), json!([[2, 0]]));
    editor.control(Key::Z);
    editor.drag(PointerButton::Primary, &[[2, 0], [2, 1]]);
    assert_eq!(editor.text(), LEVEL);
}

#[test]
fn an_edit_shows_the_figures_before_it_and_a_sweep_plots_them() {
    let mut editor = open_config("arena");
    editor.control(Key::Num3);
    editor.wait_for("Lock growth, median for skilled");
    assert!(!editor.shows("within chance"));
    editor.enter("/world/width", "200");
    editor.wait_for("within chance");

    editor.harness.get_by_role_and_label(eframe::egui::Role::ComboBox, "Number").scroll_to_me();
    editor.pass_time();
    editor.harness.get_by_role_and_label(eframe::egui::Role::ComboBox, "Number").click();
    editor.harness.run_steps(3);
    editor.click("World › Width");
    editor.click("Start the sweep");
    editor.wait_for("The dashed line is the value now");
}

/// A puzzle's commands and a config's may share a key, since only one of them applies.
#[test]
fn no_two_commands_that_apply_together_have_the_same_keys() {
    for editor in [TestEditor::new(), open_config("arena"), open_config("reef")] {
        let app = editor.harness.state().as_ref().unwrap();
        let all: Vec<_> =
            items().filter(|item| app.command_state(item.command).is_some()).collect();
        for (index, item) in all.iter().enumerate() {
            assert!(all[..index].iter().all(|other| other.keys != item.keys), "{}", item.name);
        }
    }
}

#[test]
fn an_easy_variation_is_kept_as_a_draft_and_one_that_is_taken_has_no_old_hints() {
    let level = LEVEL.replace("\"grid\"", "\"hints\": [\"Go right\"], \"grid\"");
    let mut editor = TestEditor::with("level.json", level.as_bytes());
    editor.keys(&[Key::F8]);
    editor.enter("Par from", "6");
    editor.click("Range of effort");
    editor.click("Generate");
    editor.wait_for("Take: variation 1");
    (0..2).for_each(|_| editor.click("Keep as a draft: variation 1"));
    let draft = gullet_project::read(&editor.path("stroll-variation-2.json")).unwrap();
    let effort =
        gullet_solver::effort(draft.puzzle().unwrap(), &Default::default(), &Default::default());
    assert!(draft.name() == "Stroll variation 2" && (4.0..=7.0).contains(&effort.unwrap().value()));
    assert_eq!(editor.text(), level);
    editor.click("Take: variation 1");
    assert!(editor.file().hints.is_empty());
}
