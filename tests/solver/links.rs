//! `link`, and links in place of files.

use super::{BROKEN, EASY, Folder};

#[test]
fn every_command_takes_the_link_that_link_prints() {
    let folder = Folder::with(&[("easy.json", EASY)]);
    let (status, made) = folder.json("link easy.json --moves RR --site https://example.org/game/");
    let link = made["link"].as_str().unwrap();
    assert!(status == 0 && link.starts_with("https://example.org/game/#level=1."));
    assert_eq!(folder.json(&format!("solve {link}")).1["solution"], "RR");
    assert_eq!(folder.json(&format!("replay {link}")).1["status"], "won");
    assert_eq!(folder.json(&format!("import {link}")).1, folder.json("import easy.json").1);
    std::fs::write(folder.0.path().join("sent.txt"), format!("Look: {link}\n")).unwrap();
    assert_eq!(folder.json("replay sent.txt").1["status"], "won");
    for command in ["check", "analyze", "suggest"] {
        assert_eq!(folder.run(&format!("{command} {link}")).status, 0, "{command}");
    }
    let cut = folder.run(&format!("solve {}", &link[..link.len() - 30]));
    assert!(cut.status == 2 && cut.stderr.contains("the link is damaged"), "{}", cut.stderr);
}

#[test]
fn a_link_has_the_comments_and_the_design_only_if_asked() {
    let level = EASY.replacen('{', "{ // mine\n \"design\": { \"solution\": \"RR\" },", 1);
    let folder = Folder::with(&[("a.json", &level)]);
    let [plain, whole] = ["link a.json", "link a.json --with-design"]
        .map(|line| folder.run(&format!("import {}", folder.run(line).stdout.trim())).stdout);
    assert!(!plain.contains("mine") && !plain.contains("design") && plain.contains("grid"));
    assert_eq!(whole.trim(), level);
}

#[test]
fn a_link_leads_to_its_packs_site_or_says_that_it_has_none() {
    let pack = r#"{ "kind": "pack", "id": "a", "site": "https://example.org/", "chapters": [] }"#;
    let folder = Folder::with(&[("a.json", EASY), ("game/b.json", EASY), ("game/pack.json", pack)]);
    assert!(folder.run("link game/b.json").stdout.starts_with("https://example.org/#level="));
    let bare = folder.run("link a.json");
    assert!(bare.stdout.starts_with("#level=") && bare.stderr.contains("--site"));
}

#[test]
fn there_is_no_link_to_a_broken_level_with_bad_moves_or_a_bad_site() {
    let folder = Folder::with(&[("easy.json", EASY), ("broken.json", BROKEN)]);
    let lines = ["broken.json", "easy.json --moves RX", "easy.json --site example.org"];
    assert_eq!(lines.map(|line| folder.run(&format!("link {line}")).status), [1, 2, 2]);
}

#[test]
fn a_snakefall_link_is_taken_as_an_argument_or_in_a_file_and_its_replay_is_shortened() {
    let link =
        "https://example.org/#level=HyRr4JK1&3&7?*904*31/s0?8&7/f0?9/#replay=nmGTi8PB&rurrrr";
    let folder = Folder::with(&[("fan.txt", link)]);
    for file in [link, "fan.txt"] {
        assert_eq!(folder.json(&format!("solve {file}")).1["solution"], "RRRRR");
        let (status, short) = folder.json(&format!("shorten {file}"));
        let expected =
            serde_json::json!({ "from": 6, "moves": 5, "solution": "RRRRR", "optimal": true });
        assert_eq!((status, short), (0, expected));
        for command in ["check", "analyze", "suggest", "import", "link"] {
            assert_eq!(folder.run(&format!("{command} {file}")).status, 0, "{command}");
        }
    }
    let lost = folder.run("shorten fan.txt RR");
    assert!(lost.status == 1 && (lost.stdout + &lost.stderr).contains("short of an exit"));
}
