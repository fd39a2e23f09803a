//! Progress on disk is never lost.

use std::fs::{read_to_string, write};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::Seat;
use crate::app::Save;
use crate::game::Game;
use crate::gfx::Shadows;
use crate::input::{ControlSet, Slot};
use crate::level_set::LevelSet;
use crate::puzzle::Win;
use crate::save::RecordKey;
use crate::save::Store;

/// A save of format version 1, which every later release must open whole.
const VERSION_1: &str = r#"{
  "version": 1,
  "settings": {
    "music": 15, "effects": 40, "quality": { "shadows": "simple", "resolution": 75 },
    "reduced_motion": true, "ui_scale": 130, "full_screen": true
  },
  "arena": {
    "coins": 75, "best_score": 900, "kills": 3, "longest_seconds": 120, "owned": ["Cellar", "Sunset"],
    "skin": "My design", "custom": { "colours": [1, 2, 3], "pattern": "fade" }, "theme": "Cellar",
    "arena": "hot-pot", "free_spins": 2, "free_bigger": 4
  },
  "puzzles": { "built-in": { "level-1": { "best_moves": 14 } } }
}"#;

fn reef_of_version_1() -> Value {
    json!({
        "gems": 41, "reef": "kelp-forest",
        "crew": {
            "players": 2, "versus": true, "follow_finger": true, "characters": ["tod", "neo", "ivi"],
            "keys": [["T", "F", "G", "H", "Q"], ["Up", "Left", "Down", "Right", "Enter"], ["1", "2", "3", "4", "5"]],
            "colours": [[1, 2], [3, 4], [5, 6]],
        },
        "reefs": { "built-in": { "default": { "best_size": 900, "owned": ["kelp", "crab"], "golem": true } } },
    })
}

fn open(folder: &TempDir) -> Store<Save> {
    Store::open(Some(folder.path().to_owned()))
}

fn win(store: &mut Store<Save>, moves: usize) {
    store.save.puzzles.record_bare_win(&level_1(), Win { helped: false, moves });
    store.sync();
}

fn best(store: &Store<Save>) -> Option<usize> {
    store.save.puzzles.best_of_any_version(&level_1()).map(|win| win.moves)
}

fn level_1() -> RecordKey {
    let level_set = LevelSet::bundled();
    level_set.record_key(level_set.levels.iter().position(|level| level.id() == "level-1").unwrap())
}

/// That save's skins and themes have English names, which become ids as it is read.
fn with_ids(mut save: Value) -> Value {
    let arena = &mut save["arena"];
    (arena["owned"], arena["skin"], arena["theme"]) =
        (json!(["cellar", "sunset"]), json!("my-design"), json!("cellar"));
    save
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    write(folder.path().join("save.json"), VERSION_1).unwrap();
    let store = open(&folder);
    let settings = store.save.settings;
    assert_eq!((best(&store), &store.notice), (Some(14), &None));
    assert_eq!((settings.music, settings.effects, settings.ui_scale), (15, 40, 130));
    assert_eq!((settings.quality.shadows, settings.quality.resolution), (Shadows::Simple, 75));
    assert!(settings.reduced_motion && settings.full_screen);
    let stored = with_ids(serde_json::from_str(VERSION_1).unwrap());
    let mut opened = serde_json::to_value(&store.save).unwrap();
    opened.as_object_mut().unwrap().remove("reef");
    let is_stored = |name: &String, _: &mut Value| stored["settings"].get(name).is_some();
    opened["settings"].as_object_mut().unwrap().retain(is_stored);
    assert_eq!(opened, stored);
    assert_eq!(
        store.save.arena.unlocked(),
        ["cyan", "sunset", "mint-chip", "midnight", "lawn", "cellar"]
    );
}

#[test]
fn a_save_of_version_1_with_a_reef_opens_whole() {
    let reef = reef_of_version_1();
    let folder = TempDir::new().unwrap();
    write(folder.path().join("save.json"), format!(r#"{{ "version": 1, "reef": {reef} }}"#))
        .unwrap();
    assert_eq!(serde_json::to_value(&open(&folder).save.reef).unwrap(), reef);
}

#[test]
fn a_save_with_missions_lessons_and_helped_wins_opens_whole() {
    let board = json!({ "open": [{ "index": 4, "progress": 7 }], "next": 5, "done": 2 });
    let mut stored: Value = serde_json::from_str(VERSION_1).unwrap();
    stored["reef"] = reef_of_version_1();
    for (pointer, name, value) in [
        ("/arena", "name", json!("Zoë")),
        ("/arena", "server", json!("localhost:8080")),
        ("/arena", "missions", json!({ "built-in": { "default": board } })),
        ("/arena", "lessons", json!(3)),
        ("/reef", "lessons", json!(2)),
        ("/reef", "shared_gems", json!({ "shared": { "mine": 12 } })),
        ("/reef/reefs/built-in/default", "missions", board),
        ("/puzzles/built-in/level-1", "helped", json!(true)),
        ("/puzzles", "built-in daily", json!({ "2026-12-28": { "best_moves": 31 } })),
    ] {
        stored.pointer_mut(pointer).unwrap()[name] = value;
    }
    let folder = TempDir::new().unwrap();
    write(folder.path().join("save.json"), stored.to_string()).unwrap();
    let opened = serde_json::to_value(&open(&folder).save).unwrap();
    let stored = with_ids(stored);
    for part in ["arena", "reef", "puzzles"] {
        assert_eq!(opened[part], stored[part]);
    }
}

#[test]
fn the_reefs_keys_of_an_older_save_move_to_the_page_of_keys() {
    let folder = TempDir::new().unwrap();
    let save = json!({ "version": 1, "reef": reef_of_version_1() });
    write(folder.path().join("save.json"), save.to_string()).unwrap();
    let seat = Seat::new(&LevelSet::bundled(), folder).come_back();
    let keys = [0, 1, 2].map(|player| {
        let (set, bindings) = (ControlSet::Reef(player), &seat.harness.state().shell.bindings);
        let names = set.defaults().into_iter().map(|row| bindings.name(set, row.0, Slot::Key(0)));
        names.flatten().collect::<Vec<_>>().join(", ")
    });
    let arrows = "Up arrow, Left arrow, Down arrow, Right arrow, Enter";
    assert_eq!(keys, ["T, F, G, H, Q", arrows, "1, 2, 3, 4, 5"]);
}

#[test]
fn a_save_that_another_program_has_rewritten_opens_the_same() {
    let opened = |bytes: &[u8]| {
        let folder = TempDir::new().unwrap();
        write(folder.path().join("save.json"), bytes).unwrap();
        let store = open(&folder);
        (store.save, store.notice)
    };
    let variants = [
        format!("\u{feff}{VERSION_1}").into_bytes(),
        format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        VERSION_1.replace('\n', "\r\n").into_bytes(),
        [b"// Caf\xe9\n", VERSION_1.as_bytes()].concat(),
        VERSION_1.replace("14 }", "14, }").into_bytes(),
        VERSION_1.replace("75", "75.0").into_bytes(),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(opened(variant), opened(VERSION_1.as_bytes()), "variant {index}");
    }
}

#[test]
fn the_arena_and_the_reef_play_with_every_number_of_a_save_at_an_extreme() {
    /// Each number takes the first of `extremes` that its type holds.
    fn stretch(save: &mut Value, pointer: &str, extremes: &[u64]) {
        let keys: Vec<String> = match &save.pointer(pointer).unwrap() {
            Value::Object(fields) => {
                fields.keys().filter(|key| *key != "version").cloned().collect()
            }
            Value::Array(list) => (0..list.len()).map(|index| index.to_string()).collect(),
            Value::Number(_) => {
                return assert!(extremes.iter().any(|&extreme| {
                    *save.pointer_mut(pointer).unwrap() = extreme.into();
                    serde_json::from_value::<Save>(save.clone()).is_ok()
                }));
            }
            _ => return,
        };
        keys.iter().for_each(|key| stretch(save, &format!("{pointer}/{key}"), extremes));
    }

    for extremes in [&[0][..], &[u64::MAX, u32::MAX.into(), u8::MAX.into()]] {
        let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
        save["reef"] = reef_of_version_1();
        stretch(&mut save, "", extremes);
        for kind in ["arena", "reef"] {
            let folder = TempDir::new().unwrap();
            write(folder.path().join("save.json"), save.to_string()).unwrap();
            write(folder.path().join("level.json"), json!({ "kind": kind }).to_string()).unwrap();
            let mut seat =
                Seat::new(&LevelSet::open(&folder.path().join("level.json")).unwrap(), folder);
            seat.click("Play");
            seat.pass(1.0);
            let player = seat.harness.state();
            assert!(player.store.notice.is_none());
            assert!(
                player.games.arena.game.is_in_play() || player.games.reef.game.is_in_play(),
                "{kind} {save}"
            );
        }
    }
}

#[test]
fn the_fewest_moves_are_kept() {
    let folder = TempDir::new().unwrap();
    [20, 13, 17].into_iter().for_each(|moves| win(&mut open(&folder), moves));
    assert_eq!(best(&open(&folder)), Some(13));
}

#[test]
fn each_damaged_save_is_set_aside_and_the_last_good_one_is_used() {
    let folder = TempDir::new().unwrap();
    win(&mut open(&folder), 20);
    let damage = ["", &VERSION_1[..90], "[]", r#"{ "version": 1, "puzzles": 7 }"#];
    let causes = [
        "it is empty",
        "cut short or garbled on line 4",
        "holds no progress",
        "\"puzzles\" makes no sense",
    ];
    for (text, cause) in damage.into_iter().zip(causes) {
        write(folder.path().join("save.json"), text).unwrap();
        let store = open(&folder);
        assert_eq!(best(&store), Some(20));
        let notice = store.notice.unwrap().to_string();
        assert!(notice.contains("set aside") && notice.contains(cause), "{notice}");
    }
    for (number, text) in (1..).zip(damage) {
        let aside = folder.path().join(format!("save.damaged-{number}.json"));
        assert_eq!(read_to_string(aside).unwrap(), text);
    }
}

#[test]
fn a_save_from_a_newer_release_is_left_alone() {
    let (folder, newer) = (TempDir::new().unwrap(), r#"{ "version": 2 }"#);
    write(folder.path().join("save.json"), newer).unwrap();
    let mut store = open(&folder);
    win(&mut store, 9);
    assert!(store.notice.unwrap().to_string().contains("newer"));
    assert_eq!(read_to_string(folder.path().join("save.json")).unwrap(), newer);
}

#[test]
fn a_save_that_fails_is_told_of_and_tried_until_it_works() {
    let folder = TempDir::new().unwrap();
    let mut store = Store::open(Some(folder.path().join("data")));
    write(folder.path().join("data"), "a file in the folder's place").unwrap();
    win(&mut store, 9);
    assert!(store.notice.as_ref().unwrap().to_string().contains("could not be saved in"));

    std::fs::remove_file(folder.path().join("data")).unwrap();
    store.sync_if_due(60.0);
    assert_eq!(
        (store.notice, best(&Store::open(Some(folder.path().join("data"))))),
        (None, Some(9))
    );
}

#[test]
fn a_good_save_is_used_and_kept_up_though_its_backup_cannot_be_read() {
    let folder = TempDir::new().unwrap();
    write(folder.path().join("save.json"), VERSION_1).unwrap();
    std::fs::create_dir(folder.path().join("save.backup.json")).unwrap();
    let mut store = open(&folder);
    assert_eq!((best(&store), &store.notice), (Some(14), &None));
    store.save.arena.coins += 5;
    win(&mut store, 9);
    store.sync();
    assert_eq!((best(&open(&folder)), open(&folder).save.arena.coins), (Some(9), 80));
}

#[test]
fn what_is_earned_while_the_save_cannot_be_read_joins_it_later() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("save.json");
    std::fs::create_dir(&path).unwrap();
    let mut store = open(&folder);
    store.save.arena.coins += 5;
    store.sync();
    assert!(store.notice.as_ref().unwrap().to_string().contains("cannot be read"));

    std::fs::remove_dir(&path).and_then(|()| write(&path, VERSION_1)).unwrap();
    store.sync();
    assert_eq!((best(&open(&folder)), open(&folder).save.arena.coins), (Some(14), 80));
}

/// A game with `1.json` in two subfolders, and `2.json` in one.
fn two_worlds() -> (TempDir, LevelSet) {
    let folder = TempDir::new().unwrap();
    for path in ["a/1.json", "b/1.json", "b/2.json"].map(|path| folder.path().join(path)) {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        write(path, super::STROLL).unwrap();
    }
    let level_set = LevelSet::open(folder.path()).unwrap();
    (folder, level_set)
}

fn bests(store: &Store<Save>, level_set: &LevelSet) -> [Option<usize>; 3] {
    [0, 1, 2].map(|level| {
        Some(store.save.puzzles.best_of_any_version(&level_set.record_key(level))?.moves)
    })
}

#[test]
fn levels_of_one_name_in_different_subfolders_have_records_of_their_own() {
    let (folder, level_set) = two_worlds();
    let mut seat = Seat::new(&level_set, folder);
    seat.click("Start");
    seat.walk("RRRRR");
    assert_eq!(bests(&open(&seat.folder), &level_set), [Some(5), None, None]);
}

#[test]
fn a_subfolders_record_that_was_kept_by_id_alone_carries_over() {
    let (folder, level_set) = two_worlds();
    let pack = folder.path().canonicalize().unwrap().display().to_string();
    let save = json!({ "version": 1, "puzzles": { pack: { "2": { "best_moves": 7 } } } });
    write(folder.path().join("save.json"), save.to_string()).unwrap();
    let mut store = open(&folder);
    for (moves, best) in [(9, 7), (5, 5)] {
        assert_eq!(bests(&store, &level_set), [None, None, Some(7)]);
        store.save.puzzles.record_bare_win(&level_set.record_key(2), Win { helped: false, moves });
        assert_eq!(bests(&store, &level_set)[2], Some(best));
    }
}
