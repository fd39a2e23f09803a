//! `gullet-player`, run as a program: in a real window under Xvfb, and with no display.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[cfg(target_os = "linux")]
#[path = "../desktop.rs"]
mod desktop;
mod export;
mod render;
#[path = "../web_server.rs"]
mod web_server;
#[cfg(target_os = "linux")]
mod window;

use std::process::Command;

use tempfile::TempDir;

const LEVEL: &str = r#"{ "grid": [".....", "..F.E", ".####"], "snake": [[1, 1], [0, 1]] }"#;

/// A folder that holds `level.json`, and stands in for the user's data folder.
fn home() -> TempDir {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("level.json"), LEVEL).unwrap();
    home
}

/// The player on a machine with no display and no sound device.
fn player(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gullet-player"));
    command
        .current_dir(home)
        .env("XDG_DATA_HOME", home.path())
        .env("ALSA_CONFIG_PATH", "/dev/null");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

/// The exit status and the complaint of a run that fails.
fn failure(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_gives_its_version_and_examples_with_no_display() {
    let said =
        |flag| String::from_utf8(player(&home()).arg(flag).output().unwrap().stdout).unwrap();
    assert_eq!(said("--version"), format!("gullet-player {}\n", env!("CARGO_PKG_VERSION")));
    assert!(said("--help").contains("Examples:\n  gullet-player"));
}

#[test]
fn a_files_name_does_not_act_on_the_terminal() {
    for arguments in [&["\u{1b}[2J\u{9b}.json"][..], &["a.json", "\u{1b}]0;x\u{7}\u{9b}"]] {
        let (_, complaint) = failure(player(&home()).args(arguments));
        assert!(
            complaint.starts_with("error") && !complaint.contains(['\u{1b}', '\u{7}', '\u{9b}']),
            "{complaint:?}"
        );
    }
}
