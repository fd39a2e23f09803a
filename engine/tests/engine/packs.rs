//! A pack's file, and the words that a level has for its player.

use std::path::PathBuf;

use gullet_engine::level::{Link, Reading, bundled, bundled_pack};
use gullet_engine::pack::{BuiltInLook, Look, Music, ShowPar, Tune, keyword, path_in_pack};
use serde_json::{Value, json};

fn codes(file: &Value) -> Vec<String> {
    let reading = Reading::new("pack.json", file.to_string().into());
    reading.problems().iter().map(|problem| problem.code.name().to_string()).collect()
}

fn pack(levels: &[&str]) -> Value {
    json!({ "kind": "pack", "id": "orchard", "chapters": [{ "levels": levels }] })
}

#[test]
fn a_path_may_have_either_slash_but_stays_in_the_folder() {
    for written in
        ["hard/loft.json", r"hard\loft.json", " ./hard//loft.json", "a/../hard/loft.json"]
    {
        assert_eq!(path_in_pack(written), Some(PathBuf::from("hard/loft.json")), "{written}");
    }
    for written in
        ["../a.json", "a/../../b.json", "/etc/a.json", r"C:\a.json", r"\\host\a.json", "."]
    {
        assert_eq!(path_in_pack(written), None, "{written}");
    }
}

#[test]
fn each_fault_of_a_pack_has_its_code() {
    let with = |key: &str, value: Value| {
        let mut pack = pack(&["a.json"]);
        pack[key] = value;
        pack
    };
    let cases = [
        (pack(&["a.json", "./a.json"]), "repeated-level"),
        (pack(&["../a.json"]), "outside-pack"),
        (pack(&[]), "empty-pack"),
        (with("id", json!(" ")), "bad-value"),
        (with("site", json!("example.org")), "bad-value"),
        (with("icon", json!("icon.bmp")), "bad-value"),
        (with("icon", json!("/etc/icon.png")), "outside-pack"),
        (with("chapters", json!([{ "look": "moon", "levels": ["a.json"] }])), "bad-value"),
        (with("chapters", json!([{ "starLevel": "yes", "levels": ["a.json"] }])), "bad-value"),
        (with("looks", json!({ "attic": { "ground": "brown" } })), "bad-value"),
        (with("looks", json!({ "attic": { "sky": ["#123456"] } })), "bad-value"),
        (with("looks", json!({ "attic": { "music": "attic.mp3" } })), "bad-value"),
        (with("looks", json!({ "attic": { "music": "../attic.ogg" } })), "outside-pack"),
        (with("snakeColours", json!(["#4caf50", "green"])), "bad-value"),
        (with("showPar", json!("sometimes")), "bad-value"),
        (with("language", json!("French")), "bad-value"),
        (with("sounds", json!({ "eet": "crunch.ogg" })), "bad-value"),
        (with("prologue", json!([{ "text": "Hello", "picture": "madame.jpg" }])), "bad-value"),
        (with("titel", json!("Orchard")), "unknown-field"),
    ];
    for (file, code) in cases {
        assert_eq!(codes(&file), [code], "{file}");
    }
    assert!(codes(&pack(&["a.json"])).is_empty());
}

#[test]
fn the_built_in_pack_lists_every_built_in_level_and_has_every_look() {
    let reading = bundled_pack();
    let pack = reading.pack().unwrap();
    let listed: Vec<PathBuf> = pack.listed().into_iter().map(|listed| listed.path).collect();
    assert_eq!(listed, bundled().iter().map(|level| level.path().to_owned()).collect::<Vec<_>>());
    assert!(
        BuiltInLook::ALL.iter().all(|look| pack.chapters.iter().any(|it| it.look == keyword(look)))
    );
}

/// Format version 1 kept any unknown field, so a designer may have used these names for other things.
#[test]
fn a_level_with_its_own_meaning_for_intro_or_hints_can_still_be_edited() {
    let read = |snake| {
        let level =
            json!({ "grid": [".E", "##"], "snake": snake, "intro": { "song": 2 }, "hints": 3 });
        Reading::new("a.json", level.to_string().into())
    };
    let reading = read(json!([[0, 0]]));
    let file = reading.puzzle_file().unwrap();
    assert!(file.intro.is_none() && file.puzzle().is_some() && reading.problems().len() == 2);
    // An edit of a list with one bad entry would lose the others.
    assert!(read(json!([[0, 0], "here"])).puzzle_file().is_none());
}

fn attic() -> Reading {
    let mut file = pack(&["a.json"]);
    let own = json!({
        "title": "Attic", "author": "A. Designer", "licence": "CC BY 4.0", "showPar": "afterWin", "editButton": false,
        "snakeColours": ["#4caf50"],
        "looks": { "attic": { "like": "night", "sky": ["#000000", "#202020"], "ground": "#8a5a3c", "music": "attic.ogg" } },
    });
    file.as_object_mut().unwrap().extend(own.as_object().unwrap().clone());
    Reading::new("pack.json", file.to_string().into())
}

#[test]
fn a_look_takes_what_it_leaves_out_from_the_one_that_it_is_like() {
    let (reading, night) = (attic(), Look::from(BuiltInLook::Night));
    let pack = reading.pack().unwrap();
    let (sky, ground) = ([[0; 3], [0x10; 3], [0x20; 3]], [0x8a, 0x5a, 0x3c]);
    let look = pack.look("Attic");
    assert_eq!(Look { snake_colours: None, ..look }, Look { sky, ground, ..night });
    assert_eq!(pack.music("attic"), Music::File("attic.ogg".into()));
    let [first, second, third, ..] = look.snake_colours.unwrap();
    assert!(first == [0x4c, 0xaf, 0x50] && second != first && third != first && third != second);
}

#[test]
fn a_link_carries_the_credit_the_title_and_the_look_and_a_levels_own_author_stays() {
    let (reading, text) = (
        attic(),
        json!({ "author": "Guest", "grid": [".E", "##"], "snake": [[0, 0]] }).to_string(),
    );
    let pack = reading.pack().unwrap();
    let level = Reading::new("a.json", text.into()).credited(pack, "attic");
    let url = Link::new(level, Vec::new()).to_url(None).unwrap();
    let level = Link::parse(&url).unwrap().unwrap().level;
    assert!(level.problems().is_empty());
    assert_eq!(
        (level.header().author(), level.header().licence()),
        (Some("Guest"), Some("CC BY 4.0"))
    );
    let game = level.game().unwrap();
    assert_eq!(
        (&*game.title, game.show_par, game.edit_button),
        ("Attic", ShowPar::AfterWin, false)
    );
    assert_eq!((game.look(), game.music()), (pack.look("attic"), Music::Tune(Tune::Night)));
}

#[test]
fn a_level_with_its_own_meaning_for_author_or_game_still_plays() {
    for mut level in
        [json!({ "grid": [".E", "##"], "snake": [[0, 0]] }), json!({ "kind": "arena" })]
    {
        (level["author"], level["licence"], level["game"]) =
            (json!(["A", "B"]), json!({}), json!("Snakes"));
        assert_eq!(codes(&level), ["unknown-field"; 3]);
    }
}
