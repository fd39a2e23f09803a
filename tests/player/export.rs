//! `gullet-player export`. These tests look at what it writes, and those in `tests/web` play it.

use std::fs::{self, File};
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{LEVEL, failure, home, player};

const MARKUP: &str = "</title></script><!-- /game --><b a=\"";

/// Holds the pack `game`, and `runtime`: the real page, round a program that is never run.
fn studio() -> TempDir {
    let home = home();
    let [game, app] = ["game", "runtime/app-0123abcd"].map(|name| home.path().join(name));
    [&game, &app].into_iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../web/page");
    for file in fs::read_dir(&page).unwrap().flatten().filter(|it| it.path().is_file()) {
        fs::copy(file.path(), app.join(file.file_name())).unwrap();
    }
    ["gullet.js", "gullet_bg.wasm"].iter().for_each(|name| fs::write(app.join(name), "").unwrap());
    let index = fs::read_to_string(page.join("index.html")).unwrap();
    fs::write(app.with_file_name("index.html"), index.replace("{app}", "app-0123abcd")).unwrap();

    let pack = json!({
        "kind": "pack", "id": "orchard", "title": format!("Orchard{MARKUP}"), "author": MARKUP,
        "icon": "icon.svg", "site": "https://example.org/orchard", "chapters": [{ "levels": ["a.json"] }],
    });
    let files = [
        ("pack.json", &*pack.to_string()),
        ("a.json", LEVEL),
        ("draft.json", "{"),
        ("icon.svg", "<svg/>"),
    ];
    files.iter().for_each(|(name, text)| fs::write(game.join(name), text).unwrap());
    home
}

fn export(home: &TempDir, out: &str) -> (i32, String) {
    failure(player(home).args(["export", "game", "--runtime", "runtime", "--out", out]))
}

fn between<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    page.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
fn the_zip_and_the_folder_hold_the_same_site_with_its_metadata_and_pars_and_no_drafts() {
    let home = studio();
    assert_eq!(["site", "game.zip"].map(|out| export(&home, out).0), [0, 0]);
    let site = home.path().join("site");
    let page = fs::read_to_string(site.join("index.html")).unwrap();
    let game: Value =
        serde_json::from_str(between(&page, "id=\"published\">", "</script>")).unwrap();
    assert_eq!(game["levels"], json!([{ "path": "a.json", "text": LEVEL, "par": 3 }]));
    assert!(page.contains("<title>Orchard&lt;") && !page.contains("<b a="));
    assert_eq!(fs::read(site.join(between(&page, "\"icon\" href=\"", "\""))).unwrap(), b"<svg/>");
    let preview = between(&page, "og:image\" content=\"https://example.org/orchard/", "\"");
    assert!(fs::read(site.join(preview)).unwrap().starts_with(b"\x89PNG"));

    let mut zip = zip::ZipArchive::new(File::open(home.path().join("game.zip")).unwrap()).unwrap();
    assert_eq!(std::io::read_to_string(zip.by_name("index.html").unwrap()).unwrap(), page);
    assert!(zip.by_name(preview).is_ok() && zip.by_name("app-0123abcd/gullet_bg.wasm").is_ok());
}

#[test]
fn the_single_page_names_no_other_file() {
    let home = studio();
    assert_eq!(export(&home, "game.html").0, 0);
    let page = fs::read_to_string(home.path().join("game.html")).unwrap();
    assert!(!page.contains("app-0123abcd") && !page.contains("<b a="));
}

#[test]
fn a_pack_that_fails_its_check_is_refused_and_earlier_exports_stay_whole() {
    let home = studio();
    let outs = [("site", "site/index.html"), ("game.zip", "game.zip"), ("game.html", "game.html")];
    outs.iter().for_each(|(out, _)| assert_eq!(export(&home, out).0, 0));
    let contents = || outs.map(|(_, file)| fs::read(home.path().join(file)).unwrap());
    let before = contents();
    let level = LEVEL.replacen('{', r#"{ "design": { "par": 4 },"#, 1);
    fs::write(home.path().join("game/a.json"), level).unwrap();
    for out in ["site", "game.zip", "game.html", "new"] {
        let (status, complaint) = export(&home, out);
        assert!(status == 1 && complaint.contains("par was 4, now 3"), "{complaint}");
    }
    assert!(contents() == before && !home.path().join("new").exists());
}

#[test]
fn a_new_export_replaces_only_what_an_export_wrote() {
    let (home, names) = (studio(), |site: &Path| fs::read_dir(site).unwrap().count());
    let site = home.path().join("site");
    export(&home, "site");
    fs::write(site.join("CNAME"), "example.org").unwrap();
    let before = names(&site);
    fs::write(home.path().join("game/icon.svg"), "<svg></svg>").unwrap();
    assert_eq!((export(&home, "site").0, names(&site)), (0, before));

    fs::write(site.join("index.html"), "My home page").unwrap();
    assert!(export(&home, "site").1.contains("an index.html that no export wrote"));
    assert_eq!(fs::read(site.join("index.html")).unwrap(), b"My home page");
}

#[test]
fn a_missing_runtime_and_an_unknown_format_are_explained() {
    let home = studio();
    let (status, complaint) = export(&home, "game.tar.gz");
    assert!(status == 2 && complaint.contains("cannot export as .gz"), "{complaint}");
    fs::remove_file(home.path().join("runtime/app-0123abcd/gullet_bg.wasm")).unwrap();
    let (status, complaint) = export(&home, "game.zip");
    assert!(status == 2 && complaint.contains("run scripts/web"), "{complaint}");
}
