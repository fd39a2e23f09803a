//! The catalogues, and how a game's language is chosen.

use std::collections::{BTreeSet, HashSet};
use std::fs::{create_dir, read_to_string, write};
use std::path::Path;

use egui_kittest::kittest::Queryable;
use gullet_engine::level::bundled;
use gullet_engine::pack::parse_language;
use gullet_project::locales::{player_translation, translated_languages};
use gullet_project::{
    FoundPack, PackFile, Translation, pack_texts, storage, text_id, translation_path,
};
use serde_json::json;

use super::Seat;
use super::own_games::{attic, seat_at};
use crate::language::{number, tr};

/// The one whose words are longest on the whole.
pub(super) const LONGEST_LANGUAGE: &str = "fr";

fn text_of(file: &PackFile) -> String {
    String::from_utf8(file.read().unwrap()).unwrap()
}

fn ids(translation: &Translation) -> BTreeSet<String> {
    translation.values().map(|(id, _)| id.to_owned()).collect()
}

#[test]
fn each_language_has_every_message_and_every_word_of_the_built_in_pack() {
    let pack = FoundPack::built_in();
    let own_ids: HashSet<_> =
        pack_texts(pack.reading.pack().unwrap(), &bundled()).iter().map(|it| text_id(it)).collect();
    for language in translated_languages() {
        let files = [
            (player_translation(&language).unwrap(), ids(Translation::english())),
            (pack.files[&translation_path(&language)].clone(), own_ids.iter().cloned().collect()),
        ];
        for (file, wanted) in files {
            let text = text_of(&file);
            let translation = Translation::parse(&text).unwrap();
            assert_eq!(translation.faults(&text, &own_ids), [], "{language}");
            assert_eq!(
                Vec::from_iter(wanted.difference(&ids(&translation))),
                [""; 0],
                "{language} lacks these"
            );
        }
    }
}

#[test]
fn the_longest_language_is_the_one_that_phones_are_tested_in() {
    let length = |language: &_| {
        let translation =
            Translation::parse(&text_of(&player_translation(language).unwrap())).unwrap();
        translation.plain_texts().values().map(|text| text.chars().count()).sum::<usize>()
    };
    assert_eq!(translated_languages().max_by_key(length).unwrap().to_string(), LONGEST_LANGUAGE);
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages() {
    /// The ids that begin so are put together from a name.
    const COMPOSED: [&str; 9] =
        ["page-", "tile-", "noun-", "way-", "item-", "ware-", "key-", "colour-", "daily-"];
    let files = storage::files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), usize::MAX);
    let files = files
        .into_iter()
        .flatten()
        .filter(|it| !it.to_string_lossy().contains("test") || it.ends_with("playtest_page.rs"));
    let lines = files.flat_map(|file| {
        Vec::from_iter(read_to_string(file).unwrap().lines().map(|it| it.trim().to_owned()))
    });
    let (code, known) =
        (String::from_iter(lines.filter(|it| !it.starts_with("//"))), ids(Translation::english()));
    let calls =
        ["tr(\"", "tr!(\"", "message!(\""].into_iter().flat_map(|start| code.match_indices(start));
    let calls = calls
        .filter(|&(at, _)| !code[..at].ends_with(|it: char| it.is_alphanumeric() || it == '_'));
    let named = calls.filter_map(|(at, start)| code[at + start.len()..].split('"').next());
    assert_eq!(
        Vec::from_iter(named.filter(|id| !known.contains(*id))),
        [""; 0],
        "these are not in en.ftl"
    );
    let is_used = |id: &&String| {
        code.contains(&format!("\"{id}\"")) || COMPOSED.iter().any(|it| id.starts_with(it))
    };
    assert_eq!(
        Vec::from_iter(known.iter().filter(|id| !is_used(id))),
        [""; 0],
        "nothing uses these"
    );
}

impl Seat {
    /// As if the device preferred these languages.
    fn on_a_device_in(mut self, codes: &[&str]) -> Self {
        let player = self.harness.state_mut();
        player.shell.language.preferred =
            codes.iter().filter_map(|code| parse_language(code)).collect();
        // It chooses again when the player's own choice changes.
        for chosen in [Some("en".to_owned()), None] {
            self.harness.state_mut().shell.language.chosen = chosen;
            self.pass(0.1);
        }
        self
    }

    fn language(&self) -> String {
        self.harness.state().shell.language.in_use().unwrap()
    }
}

#[test]
fn the_language_follows_the_device_unless_the_pack_has_no_words_in_that() {
    let bundled = |codes| Seat::bundled().on_a_device_in(codes).language();
    assert_eq!(
        [&["fr-CA", "de"][..], &["sv", "pt-PT"], &["sv"]].map(bundled),
        ["fr", "pt-BR", "en"]
    );

    let game = attic(&json!({ "language": "fr" }));
    assert_eq!(seat_at(&game).on_a_device_in(&["de"]).language(), "fr");
    create_dir(game.path().join("locales")).unwrap();
    write(
        game.path().join("locales/de.ftl"),
        format!("{} = Dachboden\nstart = Anpacken", text_id("Attic")),
    )
    .unwrap();
    let seat = seat_at(&game).on_a_device_in(&["de-AT"]);
    assert!(seat.shows("Dachboden") && seat.shows("Anpacken") && seat.shows("Optionen"));
}

#[test]
fn a_chosen_language_is_kept_and_has_its_own_plurals_and_numbers() {
    let mut seat = Seat::bundled();
    seat.click("Settings");
    seat.harness.get_by_label("Deutsch").click_accesskit();
    seat.pass(0.1);
    assert_eq!(
        (number(12_345), tr!("moves", count = 1_u32), tr!("moves", count = 2_u32)),
        ("12.345".into(), "1 Zug".into(), "2 Züge".into())
    );
    seat.tap(eframe::egui::Key::Escape);
    seat.pass(1.0);
    let seat = seat.come_back();
    assert!(seat.shows("Optionen") && !seat.shows("Settings"));
}

#[test]
fn a_save_that_names_its_skins_and_theme_in_english_opens_whole() {
    let folder = tempfile::TempDir::new().unwrap();
    let arena = json!({ "skin": "Candy Cane", "theme": "Engine Room", "owned": ["Candy Cane", "Engine Room", "Deep Sea"] });
    write(folder.path().join("save.json"), json!({ "version": 1, "arena": arena }).to_string())
        .unwrap();
    let mut seat = Seat::new(&crate::level_set::LevelSet::bundled(), folder);
    let saved = serde_json::to_value(seat.progress()).unwrap();
    assert_eq!([&saved["skin"], &saved["theme"]], ["candy-cane", "engine-room"]);
    assert_eq!(saved["owned"], json!(["candy-cane", "deep-sea", "engine-room"]));
}
