//! A pack's own story, names and spoilers.

use std::fs::write;

use eframe::egui::Key;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{STROLL, Seat};
use crate::level_set::LevelSet;

/// A pack of one puzzle with a story, and with these fields in place of its own.
pub(super) fn attic(changes: &Value) -> TempDir {
    let page = |text: &str| json!({ "speaker": "Madame", "text": text, "picture": "madame.png" });
    let mut pack = json!({
        "kind": "pack", "id": "attic", "title": "Attic", "prologue": [page("We are moving."), page("Today.")],
        "chapters": [{ "opening": [page("Mind the stairs.")], "ending": [page("All done.")], "levels": ["one.json"] }],
    });
    pack.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let level = STROLL.replacen('{', r#"{ "hints": ["Go right"], "outro": "Not a scratch.","#, 1);
    let folder = TempDir::new().unwrap();
    let files: [(&str, &[u8]); 5] = [
        ("pack.json", &pack.to_string().into_bytes()),
        ("one.json", level.as_bytes()),
        ("yard.json", br#"{ "kind": "arena", "bots": { "count": 3 } }"#),
        ("pond.json", br#"{ "kind": "reef" }"#),
        ("madame.png", include_bytes!("../../../tests/media/portrait.png")),
    ];
    files.iter().for_each(|(name, bytes)| write(folder.path().join(name), bytes).unwrap());
    folder
}

pub(super) fn seat_at(game: &TempDir) -> Seat {
    Seat::new(&LevelSet::open(game.path()).unwrap(), TempDir::new().unwrap())
}

/// In the level of a pack with no story.
fn playing(mut changes: Value) -> Seat {
    (changes["prologue"], changes["chapters"]) = (json!([]), json!([{ "levels": ["one.json"] }]));
    let mut seat = seat_at(&attic(&changes));
    seat.click("Start");
    seat
}

#[test]
fn the_story_is_told_in_its_order_once_and_can_be_skipped_and_read_again() {
    let game = attic(&json!({}));
    let mut seat = seat_at(&game);
    seat.click("Start");
    assert!(seat.shows("Madame") && seat.shows("We are moving."));
    seat.click("Skip");
    assert!(seat.shows("Mind the stairs."));
    seat.click("Continue");
    seat.walk("RRRRR");
    seat.wait_for("Not a scratch.");
    seat.click("Finish");
    assert!(seat.shows("All done."));
    seat.pass(1.0);

    let mut seat = Seat::new(&LevelSet::open(game.path()).unwrap(), seat.folder);
    seat.click("Map");
    seat.click("Story of chapter 1");
    assert!(seat.shows("Mind the stairs."));
    seat.click("Next");
    assert!(seat.shows("All done."));
    ["Continue", "Back", "Story", "Next"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows("Today."));
}

#[test]
fn par_is_shown_when_the_pack_says() {
    for (when, shown) in
        [("always", [true, true]), ("afterWin", [false, true]), ("never", [false, false])]
    {
        let mut seat = playing(json!({ "showPar": when }));

        seat.tap(Key::H);
        seat.tap(Key::H);
        seat.wait_for("Try going right");
        seat.pass(0.5);
        let before = seat.shows("par 5");
        seat.walk("RRRRR");
        seat.wait_for("Solved");
        assert_eq!([before, seat.shows("par 5") || seat.shows("is par")], shown, "{when}");
    }
}

#[test]
fn with_the_solvers_hints_off_only_the_written_ones_come() {
    let mut seat = playing(json!({ "solverHints": false }));
    for _ in 0..3 {
        seat.press(Key::H);
        assert!(!seat.shows("Thinking") && !seat.shows("Try going") && !seat.shows("solver"));
    }
    assert!(seat.shows("Go right"));
}

#[test]
fn a_pack_names_its_arenas_reefs_and_bots_and_can_have_no_wheel_and_no_shop() {
    let game = attic(&json!({
        "prologue": [], "chapters": [{ "levels": ["yard.json", "pond.json"] }],
        "arenas": { "title": "The Yard", "story": "Movers at war.", "bots": ["Marcel", "Odile"], "wheel": false },
        "reefs": { "title": "The Pond", "story": "A quiet pond.", "fish": ["Bubulle"], "shop": false },
    }));
    let mut seat = seat_at(&game);
    let has_ours = |seat: &Seat| {
        ["404", "Worms", "Fish Eat", "Lucky", "Ivi", "Golem"].iter().any(|it| seat.shows(it))
    };
    assert!(seat.shows("The Yard") && seat.shows("The Pond") && !has_ours(&seat));
    seat.click("Dive");
    assert!(seat.shows("A quiet pond.") && !seat.shows("Shop") && !has_ours(&seat));
    ["Back", "Play"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows("Movers at war.") && seat.shows("Skins") && !has_ours(&seat));
    seat.click("Play");
    let world = &seat.harness.state_mut().games.arena.game.run().unwrap().session.world;
    let names = Vec::from_iter(world.snakes().iter().map(|snake| snake.name()));
    assert!(
        names.contains(&"Marcel") && names.contains(&"Odile") && !names.contains(&"Noodle"),
        "{names:?}"
    );
}
