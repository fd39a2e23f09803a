//! A pack's pictures, sounds and translations.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{Project, Translation, archive, storage, text_id};

const TONE: &[u8] = include_bytes!("../../../tests/media/tone.ogg");
const PORTRAIT: &[u8] = include_bytes!("../../../tests/media/portrait.png");

/// A pack with a logo, music and a French translation, with one of its files replaced.
fn pack_with(name: &str, bytes: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let pack = json!({
        "kind": "pack", "id": "attic", "title": "Attic", "logo": "logo.png", "titleLevel": "title.json",
        "looks": { "attic": { "music": "attic.ogg" } }, "chapters": [{ "look": "attic", "levels": ["a.json"] }],
    });
    for name in ["a.json", "title.json"] {
        fs::write(
            folder.path().join(name),
            json!({ "grid": ["..E", "###"], "snake": [[0, 0]] }).to_string(),
        )
        .unwrap();
    }
    let (pack, french) = (pack.to_string(), format!("{} = Grenier\n", text_id("Attic")));
    let files = [
        ("pack.json", pack.as_bytes()),
        ("logo.png", PORTRAIT),
        ("attic.ogg", TONE),
        ("locales/fr.ftl", french.as_bytes()),
    ];
    for (name, bytes) in files.into_iter().chain([(name, bytes)]) {
        storage::create_parent(&folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn problems(name: &str, bytes: &[u8]) -> Vec<String> {
    let pack = Project::open(pack_with(name, bytes).path()).pack.unwrap();
    pack.problems.iter().map(|it| format!("{}: {}", it.code.name(), it.message)).collect()
}

#[test]
fn each_bad_file_is_one_problem_that_names_it_and_the_cause() {
    let cases: [(&str, &[u8], &str); 11] = [
        ("logo.png", &PORTRAIT[..900], "is no whole PNG picture"),
        ("logo.png", &vec![0; 3 << 20], "is over 2 MiB"),
        ("attic.ogg", &TONE[..TONE.len() - 100], "is no whole Ogg Vorbis sound"),
        ("attic.ogg", PORTRAIT, "is no whole Ogg Vorbis sound"),
        ("attic.ogg", b"", "is empty"),
        ("title.json", br#"{ "kind": "arena" }"#, "must be a puzzle"),
        ("locales/fr.ftl", b"play = Jouer\nback Retour", "line 2"),
        ("locales/fr.ftl", b"moves = { $nombre } coups", "this text is given `$count`"),
        ("locales/fr.ftl", b"play = Jouer\nplay = Jouez", "given twice"),
        ("locales/fr.ftl", b"plya = Jouer", "unused-translation"),
        ("locales/french.ftl", b"play = Jouer", "named after a language's code"),
    ];
    for (name, bytes, cause) in cases {
        let found = problems(name, bytes);
        assert!(
            matches!(&found[..], [it] if it.contains(name) && it.contains(cause)),
            "{cause}: {found:?}"
        );
    }
}

#[test]
fn a_translation_is_read_however_it_was_saved() {
    let text = "# Boutons\r\nplay = Démarrer\r\n";
    let wide = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in [format!("\u{feff}{text}").into_bytes(), wide.collect()] {
        assert_eq!(problems("locales/fr.ftl", &bytes), [""; 0]);
        let files =
            Project::open(pack_with("locales/fr.ftl", &bytes).path()).published_files().unwrap();
        let published = files.into_iter().find(|file| file.0 == "locales/fr.ftl").unwrap().1;
        assert_eq!(String::from_utf8(published).unwrap(), "play = Démarrer\n");
    }
}

#[test]
fn any_words_survive_being_set_as_a_translation() {
    for words in ["{ $count } } {", "[a]\n*b\n.c = d", "# e \"f\" \\", "one\n\nthree"] {
        let mut translation = Translation::parse("").unwrap();
        translation.set("text-a", &Translation::escaped(words), "two\nlines").unwrap();
        assert_eq!(
            Translation::parse(&translation.to_text()).unwrap().plain_texts()["text-a"],
            words
        );
    }
}

#[test]
fn a_zip_carries_them_and_the_titles_level_is_no_draft() {
    let folder = pack_with("logo.png", PORTRAIT);
    let project = Project::open(folder.path());
    assert!(project.drafts.is_empty());
    let files = archive::unzip(&project.zip(folder.path()).unwrap().bytes).unwrap();
    let names = Vec::from_iter(files.keys().map(|path| crate::entry_for(path, "".as_ref())));
    assert_eq!(
        names,
        ["a.json", "attic.ogg", "locales/fr.ftl", "logo.png", "pack.json", "title.json"]
    );
}
