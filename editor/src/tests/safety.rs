//! Ways in which work could be lost.

use std::fs;

use eframe::egui::Key;

use super::{Desk, LEVEL, launch};

fn theirs() -> String {
    LEVEL.replace("Stroll", "Theirs")
}

#[test]
fn saving_an_untouched_file_changes_no_byte() {
    let odd =
        [b"\xef\xbb\xbf\xef\xbb\xbf", LEVEL.replace("\n  ", "\r\n\t").as_bytes(), b" // caf\xe9"]
            .concat();
    let mut desk = Desk::with("level.json", &odd);
    desk.control(Key::S);
    assert_eq!(fs::read(desk.path("level.json")).unwrap(), odd);
}

#[test]
fn a_read_only_file_stays_whole_and_the_save_says_why() {
    let mut desk = Desk::new();
    let mut permissions = fs::metadata(desk.path("level.json")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("level.json"), permissions).unwrap();
    desk.paint("Wall", &[[0, 0]]);
    desk.control(Key::S);
    assert!(desk.shows("read-only") && desk.document().has_unsaved_work());
    assert_eq!(desk.on_disk("level.json"), LEVEL);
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
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    fs::set_permissions(&desk.folder, fs::Permissions::from_mode(0o555)).unwrap();
    desk.control(Key::S);
    fs::set_permissions(&desk.folder, fs::Permissions::from_mode(0o755)).unwrap();
    assert!(desk.shows("Permission denied") && desk.document().has_unsaved_work());
    assert_eq!(desk.on_disk("level.json"), LEVEL);
}

/// To a program, a limit on the size of its files is like a disk that fills up part way through a write.
#[cfg(target_os = "linux")]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_whole() {
    if is_run_again("a_write_that_runs_out_of_room", r#"trap '' XFSZ; ulimit -f 2; exec "$@""#) {
        return;
    }
    let mut desk = Desk::new();
    let workspace = &mut desk.harness.state_mut().as_mut().unwrap().workspace;
    let document = workspace.document_mut().unwrap();
    document.type_text(document.id(), LEVEL.replace("calm", &"calm".repeat(2000)));
    workspace.save(None);
    assert!(workspace.error.as_ref().is_some_and(|error| error.contains("too large")));
    assert_eq!(desk.on_disk("level.json"), LEVEL);
    assert_eq!(fs::read_dir(&desk.folder).unwrap().count(), 1);
}

#[test]
fn a_level_with_problems_is_saved_and_opens_again() {
    let mut desk = Desk::new();
    desk.paint("Eraser", &[[5, 2], [0, 2]]);
    desk.control(Key::S);
    desk.reopen("level.json");
    assert!(desk.shows("Canvas") && desk.shows("no exit") && desk.shows("no snake"));
}

#[test]
fn after_a_crash_unsaved_work_is_offered_back_until_it_is_answered() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    desk.control(Key::N);
    desk.click("OK");
    desk.paint("Spikes", &[[1, 0]]);
    desk.linger();
    let beside = launch(None, desk.own.path());
    assert!(
        beside.state().as_ref().unwrap().workspace.question.is_none(),
        "its owner is still running"
    );

    desk.reopen("level.json");
    desk.click("Later");
    desk.reopen("level.json");
    desk.click("Restore");
    assert_eq!(desk.file().grid[0], ".^..........");
    desk.control(Key::W);
    desk.click("Discard");
    assert_eq!((desk.file().grid[0].as_str(), desk.workspace().documents.len()), ("#......", 1));
    desk.control(Key::S);
    desk.linger();
    desk.reopen("level.json");
    assert!(!desk.shows("Unsaved work"));
}

#[test]
fn unsaved_work_is_offered_though_the_killed_editor_was_not_yet_gone_at_the_start() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    desk.linger();
    let next = launch(Some(&desk.path("level.json")), desk.own.path());
    drop(std::mem::replace(&mut desk.harness, next));
    desk.linger();
    desk.click("Restore");
    assert_eq!(desk.file().grid[0], "#......");
}

#[test]
fn an_edit_keeps_the_bytes_of_a_file_with_a_mark_and_a_stray_byte() {
    let file = |level: &str| {
        ["\u{feff}".as_bytes(), level.replace("Stroll", "Café").as_bytes(), b" // na\xefve"]
            .concat()
    };
    let mut desk = Desk::with("level.json", &file(LEVEL));
    desk.paint("Fruit", &[[4, 2]]);
    desk.control(Key::S);
    assert!(desk.shows("Close Café"));
    assert_eq!(
        fs::read(desk.path("level.json")).unwrap(),
        file(&LEVEL.replace("...F.E.", "...FFE."))
    );
}

#[test]
fn two_editors_keep_and_pick_up_each_others_preferences() {
    let mut first =
        Desk::on("a.json", &[("a.json", LEVEL.as_bytes()), ("b.json", LEVEL.as_bytes())]);
    let mut second = launch(Some(&first.path("b.json")), first.own.path());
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
    let (mut desk, damaged) =
        (Desk::new(), r#"{ "site": "https://example.org/", "scale": "large" }"#);
    fs::write(desk.own.path().join("editor.json"), damaged).unwrap();
    desk.reopen("level.json");
    assert_eq!(fs::read_to_string(desk.own.path().join("editor.damaged.json")).unwrap(), damaged);
}

#[test]
fn recovered_work_does_not_silently_replace_a_file_that_changed_meanwhile() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    desk.linger();
    fs::write(desk.path("level.json"), theirs()).unwrap();
    desk.reopen("level.json");
    desk.click("Restore");
    desk.wait_for("Another program has changed");
}

#[test]
fn a_file_that_changes_on_disk_reloads() {
    let mut desk = Desk::new();
    fs::write(desk.path("level.json"), theirs()).unwrap();
    desk.linger();
    assert_eq!(desk.text(), theirs());
    assert!(!desk.document().has_unsaved_work());
}

#[test]
fn with_unsaved_edits_it_asks_and_asks_again_before_overwriting() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[0, 0]]);
    fs::write(desk.path("level.json"), theirs()).unwrap();
    desk.linger();
    desk.click("Keep mine");
    desk.linger();
    desk.control(Key::S);
    assert_eq!(desk.on_disk("level.json"), theirs());
    desk.click("Load the file");
    assert_eq!(desk.text(), theirs());

    desk.control(Key::Z);
    assert_eq!(desk.file().grid[0], "#......");
    fs::write(desk.path("level.json"), LEVEL).unwrap();
    desk.linger();
    desk.click("Keep mine");
    desk.control(Key::S);
    desk.click("Overwrite it");
    assert_eq!(desk.on_disk("level.json"), desk.text());
}

#[test]
fn a_document_whose_file_is_removed_counts_as_unsaved() {
    let mut desk = Desk::new();
    fs::remove_file(desk.path("level.json")).unwrap();
    desk.linger();
    desk.control(Key::W);
    desk.click("Save");
    assert_eq!(desk.on_disk("level.json"), LEVEL);
}
