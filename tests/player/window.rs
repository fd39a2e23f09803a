//! The real window, on an X server of the test's own.

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::desktop::{Display, wait_for};
use crate::{failure, home, player};

/// The records of the levels in `home`, once this one has been won.
fn await_win(home: &TempDir, level: &str) -> Value {
    let pack = home.path().canonicalize().unwrap().display().to_string();
    wait_for("the win", || {
        let save: Value =
            serde_json::from_slice(&std::fs::read(home.path().join("gullet/save.json")).ok()?)
                .unwrap();
        Some(save["puzzles"][&pack].clone()).filter(|records| records[level].is_object())
    })
}

#[test]
fn two_windows_keep_each_others_wins() {
    let (display, home) = (Display::start(&["-noreset"]), home());
    std::fs::write(home.path().join("steps.txt"), "Level: Steps\n>R E\nwwww\n").unwrap();
    let windows = ["level.json", "steps.txt"].map(|file| {
        let window = display.spawn(player(&home).arg(file));
        display.focus(&window);
        window
    });
    display.run("xdotool key --delay 20 d d").unwrap();
    await_win(&home, "steps");
    display.focus(&windows[0]);
    display.run("xdotool key --delay 20 d d d").unwrap();
    let records = await_win(&home, "level");
    assert_eq!(["level", "steps"].map(|id| records[id]["best_moves"].as_u64()), [Some(3), Some(2)]);
}

#[test]
fn keys_win_a_level_in_the_real_window_with_no_sound_device() {
    let (display, home) = (Display::start(&["-noreset"]), home());
    let log = home.path().join("stderr");
    let stderr = std::fs::File::create(&log).unwrap();
    let window = display.spawn(player(&home).arg("level.json").stderr(stderr));
    display.focus(&window);
    // A wrong move and its undo, a refused move, and then the solution.
    display.run("xdotool key --delay 20 Up u Down d Right d").unwrap();
    assert_eq!(await_win(&home, "level")["level"]["best_moves"], 3);
    assert!(!std::fs::read_to_string(log).unwrap().contains("ALSA"));
}

#[test]
fn sound_starts_once_a_device_is_plugged_in() {
    let (display, home) = (Display::start(&["-noreset"]), home());
    let [config, heard] = ["alsa.conf", "heard.raw"].map(|name| home.path().join(name));
    std::fs::write(&config, "").unwrap();
    let window = display.spawn(player(&home).arg("level.json").env("ALSA_CONFIG_PATH", &config));
    display.focus(&window);
    let device = format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file {heard:?} }}");
    gullet_project::storage::write(&config, device.as_bytes()).unwrap();
    // The recording is not paced, and grows fast. So each look takes what has come, and empties it.
    wait_for("the music", || {
        let samples = std::fs::read(&heard).ok()?;
        std::fs::write(&heard, "").unwrap();
        samples.iter().any(|&byte| byte != 0).then_some(())
    });
}

fn assert_lacks(command: &mut Command, what: &str) {
    let (status, complaint) = failure(command);
    assert_eq!((status, complaint.lines().count()), (2, 1), "{complaint}");
    assert!(complaint.starts_with(&format!("error: Gullet needs {what}")), "{complaint}");
}

#[test]
fn no_display_is_one_clear_line() {
    assert_lacks(&mut player(&home()), "a display");
}

#[test]
fn no_opengl_is_one_clear_line() {
    let (display, home) = (Display::start(&["-extension", "GLX"]), home());
    let mut command = player(&home);
    command.env("DISPLAY", &display.name).env("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null");
    assert_lacks(&mut command, "OpenGL");
}
