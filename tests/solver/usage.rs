//! Mistakes on the command line, and the commands that need no level.

use super::*;

#[test]
fn failures_name_their_cause_in_both_formats() {
    let folder = Folder::with(&[("easy.json", EASY), ("broken.json", BROKEN), ("empty/.keep", "")]);
    let failures = [
        ("solve missing.json", 2, "missing.json"),
        ("solve empty", 2, "empty"),
        ("solve broken.json", 1, "1 error"),
        ("solve easy.json --timeout soon", 2, "soon"),
        ("solve easy.json --threads 0", 2, "--threads"),
        ("replay easy.json RX", 2, "`X` at character 2"),
        ("schema maze", 2, "maze"),
    ];
    for (line, status, cause) in failures {
        let run = folder.run(line);
        assert!(
            run.status == status && run.stdout.is_empty() && run.stderr.contains(cause),
            "{line}"
        );
        let (json_status, answer) = folder.json(line);
        assert!(
            json_status == status && answer["error"].as_str().unwrap().contains(cause),
            "{line}"
        );
    }
    assert_eq!(folder.run("check empty").status, 2);
}

#[test]
fn a_mistake_is_reported_as_json_wherever_the_format_is_given() {
    let folder = Folder::with(&[]);
    for (line, is_json) in [
        ("--format json sovle", true),
        ("--format json", true),
        ("solve --format=json --bogus", true),
        ("solve --bogus --format=JSON a.json", true),
        ("solve --bogus --format Json --threads 0", true),
        ("solve --bogus --format text", false),
        ("solve --bogus json", false),
        ("solve --format", false),
    ] {
        let run = folder.run(line);
        assert_eq!((run.status, run.stdout.contains("\"error\"")), (2, is_json), "{line}");
    }
}

#[test]
fn schema_prints_the_committed_file() {
    let printed = Folder::with(&[]).run("schema puzzle").stdout;
    assert!(printed.lines().eq(include_str!("../../schemas/puzzle.schema.json").lines()));
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let run = Folder::with(&[]).run(&format!("completions {shell}"));
        let has = |word| run.stdout.contains(word);
        assert!(
            run.status == 0 && ["gullet-solver", "suggest", "max-memory"].into_iter().all(has),
            "{shell}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag_of_a_command() {
    let script = Folder::with(&[]).run("completions bash").stdout;
    let press_tab = r#"COMP_WORDS=(gullet-solver check --sh) COMP_CWORD=2
        $(complete -p gullet-solver | grep -o '_gullet[^ ]*') gullet-solver --sh check
        echo "${COMPREPLY[@]}""#;
    let output =
        Command::new("bash").args(["-c", &format!("{script}\n{press_tab}")]).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "--shard\n");
}
