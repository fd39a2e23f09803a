//! An X server of a test's own, for the tests that drive real windows.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// Ends its process, even if the test fails.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    pub name: String,
    _server: Running,
}

impl Display {
    pub fn start(options: &[&str]) -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]);
        let started = command.args(options).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(started.expect("Xvfb should be installed: run scripts/test"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    /// What a tool such as xdotool prints, if it succeeds.
    pub fn run(&self, line: &str) -> Option<String> {
        let mut words = line.split(' ');
        let output = Command::new(words.next()?).args(words).env("DISPLAY", &self.name).output();
        let output = output.expect("the X tools should be installed: run scripts/test");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn spawn(&self, command: &mut Command) -> Running {
        Running(command.env("DISPLAY", &self.name).spawn().unwrap())
    }

    /// Waits for a program's window, and gives it the keyboard.
    pub fn focus(&self, program: &Running) -> String {
        let search =
            format!("xdotool search --all --onlyvisible --pid {} --name Gullet", program.0.id());
        let window = wait_for("the window", || self.run(&search));
        self.run(&format!("xdotool windowraise {window} windowfocus --sync {window}")).unwrap();
        window
    }
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let found = (0..1200).find_map(|_| {
        std::thread::sleep(Duration::from_millis(100));
        look()
    });
    found.unwrap_or_else(|| panic!("gave up waiting for {what}"))
}
