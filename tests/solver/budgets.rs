//! Work that would take hours ends as undecided when it is told to. How soon is in `docs/performance.md`.

use super::*;

/// It cannot be won, and has too many bodies for the bound on reach to prove that.
const VAST: &str = include_str!("../../editor/benches/vast.json");
const ENDLESS: &str = r#"{ "kind": "reef", "balance": { "runs": 1000, "seconds": 3600 } }"#;

const COMMANDS: [&str; 6] = [
    "solve vast.json",
    "analyze vast.json --moves U",
    "suggest vast.json",
    "check vast.json",
    "balance endless.json",
    "simulate endless.json --seconds 1e9",
];

fn folder() -> Folder {
    Folder::with(&[("vast.json", VAST), ("endless.json", ENDLESS)])
}

fn limit(answer: &Value) -> &Value {
    answer.get("limit").unwrap_or(&answer["levels"][0]["limit"])
}

/// The other tests of this level would otherwise pass only while the solver is slow.
#[test]
fn the_vast_level_is_still_undecided_once_every_bound_is_in_use() {
    let (status, answer) = folder().json("solve vast.json --max-states 1000000");
    assert_eq!((status, limit(&answer)), (3, &json!("states")));
}

#[test]
fn every_command_that_can_run_long_has_a_timeout() {
    for line in COMMANDS {
        let (status, answer) = folder().json(&format!("{line} --timeout 0.2"));
        assert_eq!((status, limit(&answer)), (3, &json!("time")), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_every_command_as_undecided() {
    const SIGINT_BIT: u64 = 1 << 1;
    let folder = folder();
    for line in COMMANDS {
        let mut command = folder.command(&format!("{line} --format json"));
        let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        let is_listening = || {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
            u64::from_str_radix(caught.trim(), 16).unwrap() & SIGINT_BIT != 0
        };
        while !is_listening() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        let answer = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (output.status.code(), limit(&answer)),
            (Some(3), &json!("cancelled")),
            "{line}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_address_space_makes_a_search_undecided_and_not_a_crash() {
    let folder = folder();
    for line in
        ["solve --threads 1", "solve --algorithm astar --max-memory 9000", "analyze --threads 2"]
    {
        let script = format!(r#"ulimit -v 150000; exec "$0" {line} vast.json --format json"#);
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_gullet-solver")]).current_dir(&folder.0);
        let output = shell.output().unwrap();
        assert_eq!(output.status.code(), Some(3), "{line}: {output:?}");
        assert_eq!(limit(&serde_json::from_slice(&output.stdout).unwrap()), "memory");
    }
}

#[test]
fn thousands_of_broken_requirements_are_counted_and_not_listed() {
    let mut level: Value = serde_json::from_str(LONG).unwrap();
    level["design"] = json!({ "require": vec![json!({ "visit": [0, 0] }); 16_000] });
    let (status, report) = Folder::with(&[("a.json", &level.to_string())]).json("check a.json");
    let problems = report["levels"][0]["problems"].as_array().unwrap();
    assert_eq!((status, problems.len()), (1, 101));
    assert_eq!(problems[100]["message"], "15900 more like this are not listed");
}
