//! Ways in which work could be lost.

use std::fs;

use eframe::egui::Key;

use super::{LEVEL, TestEditor, launch};

fn theirs() -> String {
    LEVEL.replace("Stroll", "Theirs")
}

#[test]
fn saving_an_untouched_file_changes_no_byte() {
    let odd =
        [b"\xef\xbb\xbf\xef\xbb\xbf", LEVEL.replace("\n  ", "\r\n\t").as_bytes(), b" // caf\xe9"]
            .concat();
    let mut editor = TestEditor::with("level.json", &odd);
    editor.control(Key::S);
    assert_eq!(fs::read(editor.path("level.json")).unwrap(), odd);
}

#[test]
fn a_read_only_file_stays_whole_and_the_save_says_why() {
    let mut editor = TestEditor::new();
    let mut permissions = fs::metadata(editor.path("level.json")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(editor.path("level.json"), permissions).unwrap();
    editor.paint("Wall", &[[0, 0]]);
    editor.control(Key::S);
    assert!(editor.shows("read-only") && editor.document().has_unsaved_work());
    assert_eq!(editor.on_disk("level.json"), LEVEL);
}

/// Runs one test again, as `"$@"` of a shell command. Says whether that has been done, and is not
/// what is being done now.
#[cfg(target_os = "linux")]
fn is_run_again(test: &str, script: &str) -> bool {
    const INSIDE: &str = "GULLET_TEST_IS_RUN_AGAIN";
    let is_outside = std::env::var_os(INSIDE).is_none();
    if is_outside {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, "sh"]).arg(std::env::current_exe().unwrap()).arg(test);
        let output = shell.env(INSIDE, "").output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"), "{output:?}");
    }
    is_outside
}

/// Root may write anywhere, unless it gives that right up.
#[cfg(target_os = "linux")]
#[test]
fn a_save_into_a_read_only_folder_says_why() {
    use std::os::unix::fs::PermissionsExt;
    let script = r#"[ "$(id -u)" = 0 ] && exec setpriv --bounding-set -dac_override --inh-caps -dac_override "$@"; exec "$@""#;
    if is_run_again("a_save_into_a_read_only_folder", script) {
        return;
    }
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    fs::set_permissions(&editor.folder, fs::Permissions::from_mode(0o555)).unwrap();
    editor.control(Key::S);
    fs::set_permissions(&editor.folder, fs::Permissions::from_mode(0o755)).unwrap();
    assert!(editor.shows("Permission denied") && editor.document().has_unsaved_work());
    assert_eq!(editor.on_disk("level.json"), LEVEL);
}

/// To a program, a limit on the size of its files is like a disk that fills up part way through a write.
#[cfg(target_os = "linux")]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_whole() {
    if is_run_again("a_write_that_runs_out_of_room", r#"trap '' XFSZ; ulimit -f 2; exec "$@""#) {
        return;
    }
    let mut editor = TestEditor::new();
    let workspace = &mut editor.harness.state_mut().as_mut().unwrap().workspace;
    let document = workspace.document_mut().unwrap();
    document.type_text(document.id(), LEVEL.replace("calm", &"calm".repeat(2000)));
    workspace.save(None);
    assert!(workspace.error.as_ref().is_some_and(|error| error.contains("too large")));
    assert_eq!(editor.on_disk("level.json"), LEVEL);
    assert_eq!(fs::read_dir(&editor.folder).unwrap().count(), 1);
}

#[test]
fn a_level_with_problems_is_saved_and_opens_again() {
    let mut editor = TestEditor::new();
    editor.paint("Eraser", &[[5, 2], [0, 2]]);
    editor.control(Key::S);
    editor.reopen("level.json");
    assert!(editor.shows("Canvas") && editor.shows("no exit") && editor.shows("no snake"));
}

#[test]
fn after_a_crash_unsaved_work_is_offered_back_until_it_is_answered() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    editor.control(Key::N);
    editor.click("OK");
    editor.paint("Spikes", &[[1, 0]]);
    editor.pass_time();
    let beside = launch(None, editor.data_folder.path());
    assert!(
        beside.state().as_ref().unwrap().workspace.question.is_none(),
        "its owner is still running"
    );

    editor.reopen("level.json");
    editor.click("Later");
    editor.reopen("level.json");
    editor.click("Restore");
    assert_eq!(editor.file().grid[0], ".^..........");
    editor.control(Key::W);
    editor.click("Discard");
    assert_eq!(
        (editor.file().grid[0].as_str(), editor.workspace().documents.len()),
        ("#......", 1)
    );
    editor.control(Key::S);
    editor.pass_time();
    editor.reopen("level.json");
    assert!(!editor.shows("Unsaved work"));
}

#[test]
fn unsaved_work_is_offered_though_the_killed_editor_was_not_yet_gone_at_the_start() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    editor.pass_time();
    let next = launch(Some(&editor.path("level.json")), editor.data_folder.path());
    drop(std::mem::replace(&mut editor.harness, next));
    editor.pass_time();
    editor.click("Restore");
    assert_eq!(editor.file().grid[0], "#......");
}

#[test]
fn an_edit_keeps_the_bytes_of_a_file_with_a_mark_and_a_stray_byte() {
    let file = |level: &str| {
        ["\u{feff}".as_bytes(), level.replace("Stroll", "Café").as_bytes(), b" // na\xefve"]
            .concat()
    };
    let mut editor = TestEditor::with("level.json", &file(LEVEL));
    editor.paint("Fruit", &[[4, 2]]);
    editor.control(Key::S);
    assert!(editor.shows("Close Café"));
    assert_eq!(
        fs::read(editor.path("level.json")).unwrap(),
        file(&LEVEL.replace("...F.E.", "...FFE."))
    );
}

#[test]
fn two_editors_keep_and_pick_up_each_others_preferences() {
    let mut first =
        TestEditor::on("a.json", &[("a.json", LEVEL.as_bytes()), ("b.json", LEVEL.as_bytes())]);
    let mut second = launch(Some(&first.path("b.json")), first.data_folder.path());
    first.control(Key::T);
    second.key_press(Key::F3);
    second.run_steps(12);
    assert!(!second.ctx.global_style().visuals.dark_mode);

    first.reopen("");
    let preferences = &first.workspace().preferences;
    assert!(preferences.light && !preferences.preview);
    assert!(["a.json", "b.json"].iter().all(|name| preferences.recent.contains(&first.path(name))));
}

#[test]
fn damaged_preferences_are_set_aside_and_not_written_over() {
    let (mut editor, damaged) =
        (TestEditor::new(), r#"{ "site": "https://example.org/", "scale": "large" }"#);
    fs::write(editor.data_folder.path().join("editor.json"), damaged).unwrap();
    editor.reopen("level.json");
    assert_eq!(
        fs::read_to_string(editor.data_folder.path().join("editor.damaged.json")).unwrap(),
        damaged
    );
}

#[test]
fn recovered_work_does_not_silently_replace_a_file_that_changed_meanwhile() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    editor.pass_time();
    fs::write(editor.path("level.json"), theirs()).unwrap();
    editor.reopen("level.json");
    editor.click("Restore");
    editor.wait_for("Another program or tab has changed");
}

#[test]
fn a_file_that_changes_on_disk_reloads() {
    let mut editor = TestEditor::new();
    fs::write(editor.path("level.json"), theirs()).unwrap();
    editor.pass_time();
    assert_eq!(editor.text(), theirs());
    assert!(!editor.document().has_unsaved_work());
}

#[test]
fn with_unsaved_edits_it_asks_and_asks_again_before_overwriting() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    fs::write(editor.path("level.json"), theirs()).unwrap();
    editor.pass_time();
    editor.click("Keep mine");
    editor.pass_time();
    editor.control(Key::S);
    assert_eq!(editor.on_disk("level.json"), theirs());
    editor.click("Load the file");
    assert_eq!(editor.text(), theirs());

    editor.control(Key::Z);
    assert_eq!(editor.file().grid[0], "#......");
    fs::write(editor.path("level.json"), LEVEL).unwrap();
    editor.pass_time();
    editor.click("Keep mine");
    editor.control(Key::S);
    editor.click("Overwrite it");
    assert_eq!(editor.on_disk("level.json"), editor.text());
}

#[test]
fn a_file_that_is_replaced_from_another_tab_is_asked_about_once() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    let [own, other] = ["level.json", "other.json"].map(|name| editor.path(name));
    fs::write(&other, theirs()).unwrap();
    let workspace = &mut editor.harness.state_mut().as_mut().unwrap().workspace;
    workspace.open_path(&other);
    workspace.write(&own, None);
    editor.pass_time();
    editor.click("Keep mine");
    editor.pass_time();
    assert!(editor.workspace().question.is_none() && editor.document().has_unsaved_work());
}

#[test]
fn a_document_whose_file_is_removed_counts_as_unsaved() {
    let mut editor = TestEditor::new();
    fs::remove_file(editor.path("level.json")).unwrap();
    editor.pass_time();
    editor.control(Key::W);
    editor.click("Save");
    assert_eq!(editor.on_disk("level.json"), LEVEL);
}
