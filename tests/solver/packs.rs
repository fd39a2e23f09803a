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
