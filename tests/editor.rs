//! `gullet-editor` in a real window, with the system's clipboard and fonts.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod desktop;

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::Command;

use desktop::{Display, Running, wait_for};
use gullet_engine::level::Link;
use tempfile::TempDir;

const LEVEL: &str =
    r#"{ "name": "Stroll", "grid": [".....", "..F.E", ".####"], "snake": [[1, 1], [0, 1]] }"#;

struct Desktop {
    display: Display,
    /// Holds `level.json`, and stands in for the user's data folder.
    home: TempDir,
}

impl Desktop {
    fn with(level: &str) -> Self {
        let home = TempDir::new().unwrap();
        std::fs::write(home.path().join("level.json"), level).unwrap();
        Self { display: Display::start(&["-noreset"]), home }
    }

    /// Returns once the editor has shown its first frame.
    fn open(&self, title: &str) -> Running {
        self.start(&mut Command::new(env!("CARGO_BIN_EXE_gullet-editor")), title)
    }

    fn start(&self, command: &mut Command, title: &str) -> Running {
        command.arg("level.json").current_dir(&self.home).env("XDG_DATA_HOME", self.home.path());
        let editor =
            self.display.spawn(command.env_remove("WAYLAND_DISPLAY").env("LANG", "C.UTF-8"));
        self.await_title(&editor, title);
        editor
    }

    fn await_title(&self, editor: &Running, title: &str) {
        let ask = format!("xdotool getwindowname {}", self.display.focus(editor));
        wait_for(title, || self.display.run(&ask).filter(|now| now.contains(title)));
    }

    fn xdotool(&self, line: &str) {
        self.display.run(&format!("xdotool {line}")).unwrap();
    }

    /// Presses keys until the clipboard holds text that begins so.
    fn copy(&self, keys: &str, start: &str) -> String {
        wait_for(start, || {
            self.xdotool(&format!("key {keys}"));
            self.display
                .run("xclip -out -selection clipboard")
                .filter(|text| text.starts_with(start))
        })
    }
}

#[test]
fn copy_and_copy_link_reach_other_programs() {
    let desktop = Desktop::with(LEVEL);
    let _editor = desktop.open("Stroll");
    // The first time it asks for the site, and an empty answer stands for none.
    let link = desktop.copy("ctrl+k sleep 0.5 key Return", "#level=");
    let linked = Link::parse(&link).unwrap().unwrap().level;
    assert_eq!(linked.json(), Some(&serde_json::from_str(LEVEL).unwrap()));
    assert!(desktop.copy("ctrl+a ctrl+c", "{").contains(r#""grid":[".....","..F.E",".####"]"#));
}

#[test]
fn paste_takes_what_another_program_has_copied() {
    let desktop = Desktop::with(LEVEL);
    let editor = desktop.open("Stroll");
    std::fs::write(desktop.home.path().join("rows"), "^^^").unwrap();
    let mut xclip = Command::new("xclip");
    xclip.args(["-quiet", "-selection", "clipboard", "rows"]).current_dir(&desktop.home);
    let _owner = desktop.display.spawn(xclip.stderr(std::process::Stdio::null()));
    desktop.copy("shift", "^^^");
    desktop.xdotool("mousemove 590 330 key ctrl+v click 1");
    desktop.await_title(&editor, "Stroll*");
    desktop.xdotool("key ctrl+s");
    let saved = || std::fs::read_to_string(desktop.home.path().join("level.json")).ok();
    wait_for("the save", || saved().filter(|text| text.contains("^^^")));
}

/// Boxes for missing letters would make two names of one length look the same.
#[test]
fn names_in_other_scripts_are_drawn_with_their_own_letters() {
    let desktop = Desktop::with(LEVEL);
    let editor = desktop.open("Stroll");
    let picture_of = |name: &str| {
        let level = LEVEL.replace("Stroll", name);
        std::fs::write(desktop.home.path().join("level.json"), level).unwrap();
        desktop.await_title(&editor, name);
        // The whole screen, since a window's own dump would hold its title.
        let look = || desktop.display.run("xwd -silent -root");
        let mut last = None;
        wait_for("a still picture", || {
            look().filter(|now| last.replace(now.clone()).as_ref() == Some(now))
        })
    };
    for [one, other] in [["へび", "のも"], ["ثع", "بن"], ["ắở", "ườ"]] {
        assert!(picture_of(one) != picture_of(other), "{one} and {other} look the same");
    }
}

/// The program is outside the checkout, as after `cargo install`. A script stands where the browser would.
#[test]
fn an_installed_editor_asks_once_for_a_site_and_takes_the_manual_and_the_runtime_from_it() {
    let desktop = Desktop::with(LEVEL);
    let [program, browser, visited] =
        ["gullet-editor", "browser", "visited"].map(|it| desktop.home.path().join(it));
    // Another process writes these, since a file that a thread here has open for writing cannot be run.
    let install = format!(
        "cp '{}' . && echo 'echo \"$1\" >>visited' | sed '1i#!/bin/sh' >browser && chmod +x browser",
        env!("CARGO_BIN_EXE_gullet-editor")
    );
    assert!(
        Command::new("sh")
            .args(["-c", &install])
            .current_dir(&desktop.home)
            .status()
            .unwrap()
            .success()
    );
    let editor = desktop.start(Command::new(program).env("BROWSER", browser), "Stroll");
    let site = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/gullet", site.local_addr().unwrap());

    desktop.xdotool(&format!("key ctrl+F1 sleep 2 type {address}"));
    desktop.xdotool("sleep 1 key Return");
    let page = wait_for("the browser", || {
        std::fs::read_to_string(&visited).ok().filter(|it| it.ends_with('\n'))
    });
    assert_eq!(page, format!("{address}/manual/editor.html#drawing\n"));

    desktop.display.focus(&editor);
    site.set_nonblocking(true).unwrap();
    desktop.xdotool("key ctrl+e sleep 2 key Return");
    let (request, _) = wait_for("the export's request", || site.accept().ok());
    let first_line = BufReader::new(request).lines().next().unwrap().unwrap();
    assert_eq!(first_line, "GET /gullet/index.html HTTP/1.1");
}

#[test]
fn a_files_name_does_not_act_on_the_terminal() {
    let output = Command::new(env!("CARGO_BIN_EXE_gullet-editor"))
        .arg("\u{1b}[2J\u{9b}\n::error::.json")
        .output();
    let complaint = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(
        complaint.starts_with("error: cannot read \\u001b[2J\\u009b\\n::error::.json"),
        "{complaint:?}"
    );
}
