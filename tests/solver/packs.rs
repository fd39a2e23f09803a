//! `check` on a folder with a pack.

use serde_json::json;

use super::{BROKEN, EASY, Folder, SEALED, column};

fn pack(levels: &[&str]) -> String {
    json!({ "kind": "pack", "id": "orchard", "chapters": [{ "levels": levels }] }).to_string()
}

#[test]
fn the_chapters_give_the_order_and_a_draft_is_reported_but_cannot_fail() {
    let pack = pack(&["z.json", r"hard\b.json"]);
    let files = [("z.json", EASY), ("hard/b.json", EASY), ("c.json", SEALED), ("d.json", BROKEN)];
    let folder = Folder::with(&[&files[..], &[("pack.json", &pack)]].concat());
    for path in [".", "./pack.json"] {
        let (status, report) = folder.json(&format!("check {path}"));
        assert_eq!((status, &report["passed"]), (0, &json!(true)));
        assert_eq!(
            column(&report, "path"),
            json!(["./z.json", "./hard/b.json", "./c.json", "./d.json"])
        );
        assert_eq!(column(&report, "draft"), json!([null, null, true, true]));
        assert_eq!(report["levels"][2]["verdict"], "unsolvable");
    }
    assert!(folder.run("check .").stdout.contains("2 passed, 2 drafts"));
    assert!(!folder.run("check . --format github").stdout.contains("::error"));
    assert_eq!(folder.run("check c.json").status, 1, "a draft that is named counts");
}

#[test]
fn a_file_that_is_missing_repeated_or_outside_is_an_error_at_its_entry() {
    let cases = [
        ("gone.json", "missing-file"),
        ("./a.json", "repeated-level"),
        ("../b.json", "outside-pack"),
    ];
    for (entry, code) in cases {
        let pack = pack(&["a.json", entry]);
        let folder =
            Folder::with(&[("game/a.json", EASY), ("b.json", EASY), ("game/pack.json", &pack)]);
        let (status, report) = folder.json("check game");
        let problem = &report["levels"][0]["problems"][0];
        assert_eq!((status, &problem["code"]), (1, &json!(code)));
        assert_eq!(problem["column"], pack.find(entry).unwrap());
    }
}

#[test]
fn a_listed_level_that_fails_fails_the_pack_and_so_does_a_second_pack() {
    let pack = pack(&["a.json"]);
    assert_eq!(Folder::with(&[("a.json", SEALED), ("pack.json", &pack)]).run("check .").status, 1);
    let two = Folder::with(&[("a.json", EASY), ("pack.json", &pack), ("copy.json", &pack)])
        .run("check .");
    assert!(two.status == 1 && two.stdout.contains("copy.json is a pack too"));
}

#[test]
fn a_pack_may_list_a_snakebird_text() {
    let (pack, text) = (pack(&["steps.txt"]), "Level: Steps\n>R E\nwwww\n");
    let (status, report) =
        Folder::with(&[("steps.txt", text), ("pack.json", &pack)]).json("check .");
    assert_eq!((status, column(&report, "moves")), (0, json!([2])));
}

#[test]
fn a_pack_gives_the_same_answer_from_wherever_the_check_starts() {
    const NO_WAY: &str = "Level: No way\n   E\n\n\n\n>R\nww\n";
    let (pack, outer) = (pack(&["a.json", "hard/b.txt"]), pack(&["top.json"]));
    for (text, status) in [(NO_WAY, 1), ("Level: Steps\n>R E\nwwww\n", 0)] {
        let game = [
            ("levels/game/pack.json", &*pack),
            ("levels/game/a.json", EASY),
            ("levels/game/hard/b.txt", text),
            ("levels/game/draft.json", SEALED),
        ];
        let neighbours: [&[_]; 3] = [
            &[],
            &[("levels/top.json", EASY)],
            &[("levels/top.json", EASY), ("levels/pack.json", &outer)],
        ];
        for others in neighbours {
            let folder = Folder::with(&[&game, others].concat());
            let starts = ["levels/game/hard", "levels/game", "levels", "."];
            assert_eq!(
                starts.map(|it| folder.run(&format!("check {it}")).status),
                [status; 4],
                "{others:?}"
            );
        }
    }
}

#[test]
fn a_missing_files_error_names_the_likely_one() {
    let cases = [
        ("hard/loft.json", "Hard/Loft.json", "`Hard/Loft.json` differs only in letter case"),
        ("loft.json", "hard/loft.json", "moved to `hard/loft.json`"),
        ("höhle.json", "h├╢hle.json", "`h├╢hle.json`, garbled"),
        ("洞窟.json", "ô┤îA.json", "is missing from the folder"),
    ];
    for (entry, file, hint) in cases {
        let run = Folder::with(&[("pack.json", &pack(&[entry])), (file, EASY)]).run("check .");
        assert!(run.status == 1 && run.stdout.contains(hint), "{}", run.stdout);
    }
    let decomposed =
        Folder::with(&[("pack.json", &pack(&["höhle.json"])), ("ho\u{308}hle.json", EASY)]);
    assert_eq!(column(&decomposed.json("check .").1, "draft"), json!([null]));
}

#[test]
fn an_icon_must_be_a_whole_picture() {
    let cases = [
        ("icon.png", "", 1),
        ("icon.png", "GIF89a", 1),
        ("icon.svg", "<svg", 1),
        ("icon.svg", "<svg/>", 0),
    ];
    for (name, text, status) in cases {
        let pack = pack(&["a.json"]).replacen('{', &format!(r#"{{"icon":"{name}","#), 1);
        let folder = Folder::with(&[("pack.json", &pack), ("a.json", EASY), (name, text)]);
        assert_eq!(folder.run("check .").status, status, "{text}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_outside_is_outside_the_pack_and_is_not_read() {
    let pack = pack(&["a.json"]).replacen('{', r#"{"icon":"icon.svg","#, 1);
    let folder = Folder::with(&[("game/pack.json", &pack), ("secret", "SECRET")]);
    for name in ["game/a.json", "game/icon.svg"] {
        std::os::unix::fs::symlink("../secret", folder.0.path().join(name)).unwrap();
    }
    let run = folder.run("check game");
    assert_eq!((run.status, run.stdout.matches("error[outside-pack]").count()), (1, 2));
    assert!(!run.stdout.contains("SECRET"));
}

#[test]
fn conflict_markers_are_an_unfinished_merge() {
    let text = "{\n<<<<<<< HEAD\n\"name\": \"A\",\n=======\n\"name\": \"B\",\n>>>>>>> other\n}";
    for name in ["pack.json", "a.json"] {
        let (status, report) = Folder::with(&[(name, text)]).json("check .");
        let problem = &report["levels"][0]["problems"][0];
        assert_eq!((status, &problem["line"]), (1, &json!(2)));
        assert!(problem["message"].as_str().unwrap().contains("unfinished merge"));
    }
}

#[test]
fn two_levels_that_define_one_name_differently_get_a_warning() {
    let level = |symbol: &str, going: &str| {
        let tiles = json!({ symbol: { "name": "Shelf", "stops": ["fall"], "going": [going] } });
        let grid = [format!(".{symbol}E"), "###".to_owned()];
        json!({ "rules": "snakebird", "tiles": tiles, "grid": grid, "snake": [[0, 0]] }).to_string()
    };
    let (a, b, c) = (level("=", "down"), level("S", "down"), level("=", "up"));
    let pack = pack(&["a.json", "b.json", "c.json"]);
    let folder =
        Folder::with(&[("a.json", &a), ("b.json", &b), ("c.json", &c), ("pack.json", &pack)]);
    let (status, report) = folder.json("check .");
    let problems = report["levels"][0]["problems"].as_array().unwrap();
    assert_eq!((status, problems.len(), &problems[0]["code"]), (0, 1, &json!("tile-mismatch")));
    let message = problems[0]["message"].as_str().unwrap();
    assert!(message.contains("“Shelf” plays differently in c.json and in a.json"), "{message}");
    assert_eq!(problems[0]["column"], pack.find("c.json").unwrap());
}
