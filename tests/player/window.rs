//! The real window, on an X server of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::{failure, home, player};

/// Ends its process, even if the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn start(options: &[&str]) -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24"]);
        let started = command.args(options).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(started.expect("Xvfb should be installed: run scripts/test"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    /// What xdotool prints, if it succeeds.
    fn xdotool(&self, line: &str) -> Option<String> {
        let output =
            Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.name).output();
        let output = output.expect("xdotool should be installed: run scripts/test");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let found = (0..1200).find_map(|_| {
        std::thread::sleep(Duration::from_millis(100));
        look()
    });
    found.unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

#[test]
fn keys_win_a_level_in_the_real_window_with_no_sound_device() {
    let (display, home) = (Display::start(&["-noreset"]), home());
    let log = home.path().join("stderr");
    let mut command = player(&home);
    command.arg("level.json").env("DISPLAY", &display.name);
    let _player = Running(command.stderr(std::fs::File::create(&log).unwrap()).spawn().unwrap());

    let window = wait_for("the window", || display.xdotool("search --onlyvisible --name ^Gullet$"));
    display.xdotool(&format!("windowfocus --sync {window}")).unwrap();
    // A wrong move and its undo, a refused move, and then the solution.
    display.xdotool("key --delay 20 Up u Down d Right d").unwrap();

    let save = wait_for("the win", || std::fs::read(home.path().join("gullet/save.json")).ok());
    let save: Value = serde_json::from_slice(&save).unwrap();
    let pack = home.path().canonicalize().unwrap().display().to_string();
    assert_eq!(save["puzzles"][pack]["level"]["best_moves"], 3);
    assert!(!std::fs::read_to_string(log).unwrap().contains("ALSA"));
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
