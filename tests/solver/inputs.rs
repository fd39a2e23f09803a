//! Files that people really have, and names that must stay text.

use super::*;

const STEPS: &str = "Level: Steps\n>R E\nwwww\n";

#[test]
fn other_json_in_a_folder_is_skipped_with_a_note_and_is_an_error_if_named() {
    let large = format!(r#"{{ "packages": "{}" }}"#, "x".repeat(2 << 20));
    let folder = Folder::with(&[
        ("easy.json", EASY),
        ("list.json", "[1, 2]"),
        ("package-lock.json", &large),
        ("tsconfig.json", "{ // for the page\n \"strict\": true, }"),
    ]);
    let (status, report) = folder.json("check .");
    let skipped = json!(["./list.json", "./package-lock.json", "./tsconfig.json"]);
    assert_eq!((status, column(&report, "moves"), &report["skipped"]), (0, json!([2]), &skipped));
    let note = format!("note: skipped .{}tsconfig.json", std::path::MAIN_SEPARATOR);
    assert!(folder.run("check .").stderr.contains(&note));
    assert_eq!(folder.run("check tsconfig.json").status, 1);
}

#[test]
fn a_level_that_is_broken_or_half_written_is_never_skipped() {
    for text in [
        "",
        r#"{ "name": "Cut off"#,
        r#"{ "Grid": 7 }"#,
        r#"{ "SNAKES": [] }"#,
        r#"{ "kind": "maze" }"#,
    ] {
        let folder = Folder::with(&[("easy.json", EASY), ("other.json", text)]);
        assert_eq!(folder.run("check .").status, 1, "{text}");
    }
}

#[test]
fn every_command_takes_every_format_whatever_the_file_is_called() {
    let folder = Folder::with(&[("steps.txt", STEPS), ("steps", STEPS), ("easy.txt", EASY)]);
    for file in ["steps.txt", "steps", "easy.txt"] {
        for command in ["solve", "analyze", "suggest"] {
            let (status, answer) = folder.json(&format!("{command} {file}"));
            assert_eq!((status, &answer["moves"]), (0, &json!(2)), "{command} {file}");
        }
        assert_eq!(column(&folder.json(&format!("check {file}")).1, "moves"), json!([2]));
        assert_eq!(folder.json(&format!("replay {file} RR")).1["status"], "won");
        assert!(folder.json(&format!("import {file}")).1["grid"].is_array());
    }
}

#[test]
fn an_unknown_format_is_told_the_known_ones() {
    let folder = Folder::with(&[("map.tmx", "<?xml version=\"1.0\"?>\n<map/>")]);
    for command in ["solve", "check", "import"] {
        let run = folder.run(&format!("{command} map.tmx"));
        let said = run.stdout + &run.stderr;
        assert!(run.status == 1 && said.contains("JSON") && said.contains("Snakebird"), "{said}");
    }
}

/// Two levels with one id, an invalid one and an arena, all with names that would act if they could.
#[cfg(unix)]
fn hostile() -> Folder {
    let id = r#"{ "id": "a\n::error::\u001b[2J\u009b\uffff\u202e ##[error]","#;
    let (twin, invalid) =
        (EASY.replacen('{', id, 1), BROKEN.replace('}', "} // \u{1b}]0;x\u{7}\u{9b}\u{ffff}"));
    Folder::with(&[
        ("::error::.json", &twin),
        ("b\n::error::\u{1b}[2J\u{ffff}##[error].json", &twin),
        ("c\r\u{9b}.json", &invalid),
        ("d\u{1b}\n::error::.json", "{}"),
    ])
}

#[cfg(unix)]
#[test]
fn names_and_ids_stay_text_in_every_format() {
    let folder = hostile();
    let others = [
        "solve c\r\u{9b}.json",
        "solve \u{1b}[2J",
        "solve a \u{1b}]0;\u{7}\u{9b}",
        "import ::error::.json",
    ];
    let checks =
        ["text", "json", "github", "junit"].map(|format| format!("check . --format {format}"));
    for line in checks.iter().map(String::as_str).chain(others) {
        // Colours are forced, as on a terminal, or a pipe would strip what a terminal obeys.
        let output = folder.command(line).env("CLICOLOR_FORCE", "1").output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let is_colour = |code: &str| {
            code.strip_prefix('[').is_some_and(|code| {
                code.trim_start_matches(|c| matches!(c, '0'..='9' | ';')).starts_with('m')
            })
        };
        assert!(said.split('\u{1b}').skip(1).all(is_colour), "{line:?}: {said:?}");
        assert!(
            !said.contains(['\r', '\u{7}', '\u{9b}', '\u{ffff}', '\u{202e}']),
            "{line:?}: {said:?}"
        );
    }
    let paths = column(&folder.json("check .").1, "path");
    assert!(
        paths.as_array().unwrap().contains(&json!("./c\r\u{9b}.json")),
        "JSON holds the real names"
    );
}

#[cfg(unix)]
#[test]
fn only_problems_become_workflow_commands() {
    let run = hostile().run("check ::error::.json . --format github");
    let said = run.stdout + &run.stderr;
    let commands =
        said.lines().filter(|line| line.trim_start().starts_with("::") || line.contains("##["));
    let are_ours: Vec<bool> = commands.map(|line| line.starts_with("::error file=")).collect();
    assert_eq!(are_ours, [true; 3], "{said}");
}
