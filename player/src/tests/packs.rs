//! A designer's pack, as its player gets it.

use std::fs::{read, read_dir, write};

use eframe::egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;
use gullet_engine::level::Reading;
use gullet_engine::pack::{BuiltInLook, Music, Tune};
use gullet_engine::playtest::{LevelReport, Record};
use gullet_project::published::{PublishedGame, PublishedLevel};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{STROLL, Seat};

use crate::game::Game;
use crate::level_set::LevelSet;

const PACK: &str = r#"{
  "kind": "pack", "id": "orchard-7f3a", "title": "Orchard", "author": "A. Designer",
  "credits": ["For the wasps"], "sendPlaytestsTo": "orchard@example.org",
  "chapters": [
    { "title": "Windfalls", "ending": "Ripe for picking", "levels": ["ledge.json"] },
    { "title": "Frost", "look": "snow", "levels": ["hard/loft.json"] }
  ]
}"#;

fn orchard() -> TempDir {
    let folder = TempDir::new().unwrap();
    let words = r#"{ "intro": "Mind the edge", "hints": ["Look right", " ", "Go right"],"#;
    std::fs::create_dir(folder.path().join("hard")).unwrap();
    let files = [
        ("pack.json", PACK),
        ("ledge.json", &STROLL.replacen('{', words, 1)),
        ("hard/loft.json", &STROLL.replace("F..E", ".F.E")),
        ("draft.json", "{ \"kind\": \"arena\" }"),
    ];
    files.iter().for_each(|(name, text)| write(folder.path().join(name), text).unwrap());
    folder
}

fn seat_at(game: &TempDir) -> Seat {
    Seat::new(&LevelSet::open(game.path()).unwrap(), TempDir::new().unwrap())
}

fn published(page: &str) -> LevelSet {
    let level =
        |path: &str| PublishedLevel { path: path.into(), text: STROLL.into(), par: Some(5) };
    let levels = vec![level("ledge.json"), level("hard/loft.json")];
    let game = PublishedGame {
        id: None,
        title: "Orchard".into(),
        pack: Some(PACK.into()),
        levels,
        title_level: None,
        files: [].into(),
    };
    LevelSet::published(page.into(), game)
}

#[test]
fn it_has_its_own_title_chapters_looks_and_stars_and_ends_with_credits() {
    let game = orchard();
    let mut seat = seat_at(&game);
    assert!(seat.shows("Orchard") && seat.shows("by A. Designer"));
    assert!(!seat.shows("404 Snake") && !seat.shows("Arena") && !seat.shows("Worms"));
    assert!(!seat.shows("Daily"));
    seat.click("Start");
    seat.walk("RRRRR");
    seat.wait_for("Perfect!");
    seat.click("Continue");
    assert!(seat.shows("The end of chapter 1") && seat.shows("Ripe for picking"));
    seat.click("Go on");
    assert_eq!(seat.session().presentation.look, BuiltInLook::Snow.into());
    assert!(seat.harness.state().games.puzzle.game.tune() == Music::Tune(Tune::Snow));
    seat.walk("URRRRR");
    seat.wait_for("Finish");
    seat.click("Finish");
    assert!(seat.shows("For the wasps") && seat.shows("2 of 2 solved, with 1 star"));
    seat.click("Map");
    assert!(["Windfalls", "1 / 1", "Frost", "0 / 1"].iter().all(|text| seat.shows(text)));
}

#[test]
fn the_intro_shows_at_the_start_and_written_hints_come_before_the_solvers() {
    let game = orchard();
    let mut seat = seat_at(&game);
    seat.click("Start");
    assert!(seat.shows("Mind the edge"));
    for hint in ["Hint 1 of 2: Look right", "Hint 2 of 2: Go right", "Try going right"] {
        seat.tap(Key::H);
        seat.wait_for(hint);
    }
}

#[test]
fn progress_follows_the_id_to_another_folder_and_to_any_page() {
    let (game, moved) = (orchard(), orchard());
    let mut seat = seat_at(&game);
    seat.click("Start");
    seat.walk("RRRRR");
    seat.pass(1.0);
    for level_set in [LevelSet::open(moved.path()).unwrap(), published("/html/2/")] {
        assert!(Seat::new(&level_set, seat.folder.clone()).shows("1 of 2 solved"));
    }
}

/// Such a save names a folder's levels by its path, and a site's by the page's.
#[test]
fn progress_from_before_there_were_packs_carries_over() {
    let game = orchard();
    let folder = game.path().canonicalize().unwrap().display().to_string();
    let opened = LevelSet::open(game.path()).unwrap();
    for (place, level_set) in [(&*folder, opened), ("/html/1/", published("/html/1/"))] {
        let records = json!({ "ledge": { "best_moves": 5 }, "loft": { "best_moves": 9 } });
        let data = TempDir::new().unwrap();
        let save = data.path().join("save.json");
        write(&save, json!({ "version": 1, "puzzles": { place: records } }).to_string()).unwrap();
        let mut seat = Seat::new(&level_set, data);
        seat.pass(1.0);
        let stored: Value = serde_json::from_slice(&read(save).unwrap()).unwrap();
        assert_eq!(stored["puzzles"], json!({ place: records, "orchard-7f3a": records }));
        assert!(Seat::new(&published("/html/2/"), seat.folder).shows("2 of 2 solved"));
    }
}

#[test]
fn a_game_with_no_pack_takes_over_its_pages_progress_and_keeps_it_at_the_next_upload() {
    let upload = |page: &str, id: Option<&str>| {
        let levels = vec![PublishedLevel { path: "a.json".into(), text: STROLL.into(), par: None }];
        let game = PublishedGame {
            id: id.map(Into::into),
            title: "A".into(),
            pack: None,
            levels,
            title_level: None,
            files: [].into(),
        };
        LevelSet::published(page.into(), game)
    };
    let mut seat = Seat::new(&upload("/1/", None), TempDir::new().unwrap());
    seat.click("Start");
    seat.walk("RRRRR");
    seat.pass(1.0);
    let solved = [("/1/", "mine"), ("/2/", "mine"), ("/3/", "another")].map(|(page, id)| {
        Seat::new(&upload(page, Some(id)), seat.folder.clone()).shows("1 of 1 solved")
    });
    assert_eq!(solved, [true, true, false]);
}

#[test]
fn restoring_a_file_adds_its_progress_once_and_takes_none_away() {
    let game = orchard();
    let mut seat = seat_at(&game);
    seat.click("Start");
    seat.walk("RRRRR");
    seat.pass(1.0);
    let player = seat.harness.state_mut();
    (player.store.save.arena.coins, player.store.save.reef.gems) = (10, 50);
    let mut copy = serde_json::to_value(&player.store.save).unwrap();
    copy["puzzles"] = json!({ "orchard-7f3a": { "loft": { "best_moves": 9 } } });
    (copy["arena"]["coins"], copy["reef"]["gems"]) = (30.into(), 20.into());
    (0..2).for_each(|_| player.open_file("mine.json", copy.to_string().as_bytes()));
    assert_eq!((player.store.save.arena.coins, player.store.save.reef.gems), (30, 50));
    assert!(player.games.puzzle.game.summary(&player.store.save.puzzles).contains("2 of 2 solved"));

    copy["arena"]["coins"] = "many".into();
    player.open_file("mine.json", copy.to_string().as_bytes());
    assert!(
        player
            .shell
            .notice
            .as_ref()
            .unwrap()
            .to_string()
            .contains("\"arena.coins\" makes no sense")
    );
}

#[test]
fn what_a_player_does_is_recorded_on_the_device_across_runs() {
    let game = orchard();
    let mut seat = seat_at(&game);
    seat.click("Start");
    seat.walk("RU");
    [Key::U, Key::H, Key::R, Key::M].into_iter().for_each(|key| seat.tap(key));
    seat.pass(0.1);
    let mut seat = Seat::new(&LevelSet::open(game.path()).unwrap(), seat.folder);
    seat.click("Start");
    seat.pass(2.0);
    seat.walk("RRRRR");
    seat.pass(3.0);

    let file =
        read_dir(seat.folder.path().join("playtests")).unwrap().flatten().map(|it| it.path());
    let records: Vec<_> = file.flat_map(|path| Record::read(&read(path).unwrap())).collect();
    let report =
        LevelReport::new(&Reading::new("ledge.json", STROLL.into()), "orchard-7f3a", &records);
    let [player] = &report.players[..] else { panic!("{report:?}") };
    assert_eq!((player.won, player.undos, player.restarts, player.hints), (true, 1, 1, 1));
    assert!((2.0..3.0).contains(&player.seconds), "{}", player.seconds);
}

#[test]
fn a_playtest_has_the_real_time_however_slow_the_frames() {
    let game = orchard();
    let mut seat = seat_at(&game);
    seat.click("Start");
    for _ in 0..7 {
        seat.harness.input_mut().time = Some(seat.harness.ctx.time() + 1.0);
        seat.harness.step();
    }
    seat.walk("RRRRR");
    let files = read_dir(seat.folder.path().join("playtests")).unwrap().flatten();
    let record = files.filter_map(|file| Record::read(&read(file.path()).unwrap()).ok()).next();
    let seconds = record.unwrap().play_sessions()[0].seconds;
    assert!((7.0..7.5).contains(&seconds), "{seconds}");
}

#[test]
fn a_player_adds_a_name_a_rating_and_a_comment_and_is_told_where_to_send_them() {
    let game = orchard();
    let mut seat = seat_at(&game);
    seat.click("Start");
    seat.walk("RU");
    seat.tap(Key::Escape);
    seat.pass(1.0);
    seat.click("Save my playtest");
    seat.pass(1.0);
    assert!(seat.shows("send that to orchard@example.org"));
    seat.click("4");
    for (label, text) in [("Name", "Ada"), ("Note", "Fun!?")] {
        seat.harness.get_by_role_and_label(Role::TextInput, label).focus();
        seat.pass(0.1);
        seat.frame([Event::Text(text.to_owned())]);
    }
    seat.tap(Key::Backspace);
    seat.click("Back");

    let files = read_dir(seat.folder.path().join("playtests")).unwrap().flatten();
    let records: Vec<_> =
        files.flat_map(|file| Record::read(&read(file.path()).unwrap())).collect();
    let edited = Reading::new("ledge.json", STROLL.replace("F..E", ".F.E").into());
    let report = LevelReport::new(&edited, "orchard-7f3a", &records);
    let player = &report.versions[0].report.players[0];
    assert_eq!(
        (&*player.name, player.note.rating, &*player.note.comment),
        ("Ada", Some(4), "Fun!")
    );
}
