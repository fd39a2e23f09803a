//! `gullet-solver`, run as a person or CI would.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod budgets;
mod check;
mod configs;
mod docs;
mod examples;
mod explaining;
mod generating;
mod imports;
mod inputs;
mod links;
mod packs;
mod puzzles;
mod usage;

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const EASY: &str = r#"{ "grid": ["..FE", ".###"], "snake": [[1, 0], [0, 0]] }"#;
const SEALED: &str = r#"{ "grid": ["..#E", ".###"], "snake": [[1, 0], [0, 0]] }"#;
const BROKEN: &str = r#"{ "grid": ["..?E", ".###"], "snake": [[1, 0], [0, 0]] }"#;
const LONG: &str = r#"{ "grid": ["..........E", ".##########"], "snake": [[1, 0]] }"#;

struct Folder(TempDir);

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gullet-solver"));
        command.args(line.split(' ')).current_dir(&self.0);
        command
    }

    fn run(&self, line: &str) -> Run {
        let output = self.command(line).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|out| String::from_utf8(out).unwrap());
        Run { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// Its paths have forward slashes on any system.
    fn json(&self, line: &str) -> (i32, Value) {
        let run = self.run(&format!("{line} --format json"));
        let text = if cfg!(windows) { run.stdout.replace(r"\\", "/") } else { run.stdout };
        (run.status, serde_json::from_str(&text).unwrap())
    }
}

fn column(report: &Value, key: &str) -> Value {
    report["levels"].as_array().unwrap().iter().map(|level| level[key].clone()).collect()
}
