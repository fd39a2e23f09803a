//! `gullet-player export`. These tests look at what it writes, and those in `tests/web` play it.

use std::fs::{self, File};
use std::path::Path;

use gullet_project::Project;
use gullet_project::locales::translated_languages;
use gullet_project::published::ExportedGame;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::web_server::serve;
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
    let translations = translated_languages().map(|language| format!("{language}.ftl"));
    for name in translations.chain(["gullet.js", "gullet_bg.wasm"].map(str::to_owned)) {
        fs::write(app.join(name), "").unwrap();
    }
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

fn page(home: &TempDir, site: &str) -> String {
    fs::read_to_string(home.path().join(site).join("index.html")).unwrap()
}

fn published(home: &TempDir, site: &str) -> Value {
    between(&page(home, site), "id=\"published\">", "</script>").parse().unwrap()
}

#[test]
fn the_zip_and_the_folder_hold_the_same_site_with_its_metadata_and_pars_and_no_drafts() {
    let home = studio();
    assert_eq!(["site", "game.zip"].map(|out| export(&home, out).0), [0, 0]);
    let site = home.path().join("site");
    let page = fs::read_to_string(site.join("index.html")).unwrap();
    let levels = &published(&home, "site")["levels"];
    let [text, level] =
        [levels[0]["text"].as_str().unwrap(), LEVEL].map(|it| it.parse::<Value>().unwrap());
    assert_eq!(
        (&levels[0]["path"], &levels[0]["par"], &levels[1]),
        (&json!("a.json"), &json!(3), &Value::Null)
    );
    assert_eq!(text, level);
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

#[test]
fn nothing_private_is_published_from_the_pack_or_from_a_folder_above_it() {
    let home = studio();
    let game = home.path().join("game");
    let secrets = "{ /* SECRET */ \"todo\": \"SECRET\", ";
    let pack = fs::read_to_string(game.join("pack.json")).unwrap();
    fs::write(game.join("pack.json"), pack.replacen('{', secrets, 1)).unwrap();
    let design = format!("{secrets} \"design\": {{ \"solution\": \"RRR\" }},");
    fs::write(game.join("a.json"), LEVEL.replacen('{', &design, 1)).unwrap();
    fs::write(game.join("draft.json"), LEVEL.replacen('{', "{ \"intro\": \"SECRET\",", 1)).unwrap();
    export(&home, "site");
    fs::rename(&game, home.path().join("inner")).unwrap();
    fs::create_dir(&game).unwrap();
    fs::rename(home.path().join("inner"), game.join("inner")).unwrap();
    export(&home, "from-above");
    assert_eq!(page(&home, "from-above"), page(&home, "site"));
    assert!(!["SECRET", "RRR", "design"].iter().any(|it| page(&home, "site").contains(it)));
}

#[test]
fn a_game_with_no_pack_keeps_its_id_and_a_changed_level_makes_a_new_service_worker() {
    let home = studio();
    ["pack.json", "draft.json"]
        .iter()
        .for_each(|it| fs::remove_file(home.path().join("game").join(it)).unwrap());
    export(&home, "first");
    fs::write(home.path().join("game/a.json"), LEVEL.replacen('{', "{ \"intro\": \"New\",", 1))
        .unwrap();
    export(&home, "second");
    let [first, second] = ["first", "second"].map(|site| published(&home, site)["id"].clone());
    assert!(first.is_string() && first == second);
    let worker = |site| between(&page(&home, site), "serviceworker\" href=\"", "\"").to_owned();
    assert_ne!(worker("first"), worker("second"));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_level_outside_is_not_published_with_a_pack_or_without() {
    let home = studio();
    let game = home.path().join("game");
    fs::rename(game.join("a.json"), home.path().join("private.json")).unwrap();
    std::os::unix::fs::symlink("../private.json", game.join("a.json")).unwrap();
    for removed in ["draft.json", "pack.json"] {
        fs::remove_file(game.join(removed)).unwrap();
        let (status, complaint) = export(&home, "site");
        assert!(status == 1 && complaint.contains("outside-pack"), "{complaint}");
    }
}

#[test]
fn an_export_clears_away_what_a_killed_one_left() {
    let home = studio();
    let site = home.path().join("site");
    export(&home, "site");
    let preview = format!("preview-{:08x}.png", crc32fast::hash(b"x"));
    let litter = [
        "app-89abcdef/main.js",
        "app-89abcdef/.gullet_bg.wasm.Ab3xYz",
        "app-0123abcd/.main.js.Ab3xYz",
        ".index.html.Ab3xYz",
        ".icon-89abcdef.svg.Ab3xYz",
        &preview,
    ];
    let own = ["icon-20261230.png", "app-20261230/notes.txt", ".env.backup"];
    for name in litter.iter().chain(&own) {
        fs::create_dir_all(site.join(name).parent().unwrap()).unwrap();
        fs::write(site.join(name), "x").unwrap();
    }
    assert_eq!(export(&home, "site").0, 0);
    assert_eq!(litter.map(|name| site.join(name).exists()), [false; 6]);
    assert_eq!(own.map(|name| site.join(name).exists()), [true; 3]);
}

#[test]
fn each_kind_of_export_opens_as_its_levels_with_its_icon() {
    let home = studio();
    for out in ["site", "game.zip", "game.html"] {
        export(&home, out);
        let path = home.path().join(out);
        assert_eq!(
            Project::open(&path).levels[0].puzzle(),
            Project::open(&home.path().join("game")).levels[0].puzzle()
        );
        let files = ExportedGame::open(&path).unwrap().unwrap().into_files().unwrap();
        assert!(files.keys().eq(["a.json", "icon.svg", "pack.json"].map(Path::new)), "{out}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_picture_that_cannot_be_written_whole_leaves_the_earlier_one() {
    let home = studio();
    fs::write(home.path().join("a.png"), "earlier").unwrap();
    let limited = "trap '' XFSZ; ulimit -f 1; exec \"$0\" render game/a.json --out a.png";
    let mut command = std::process::Command::new("sh");
    command.args(["-c", limited, env!("CARGO_BIN_EXE_gullet-player")]).current_dir(&home);
    let (status, complaint) = failure(command.env("MESA_SHADER_CACHE_DISABLE", "true"));
    assert!(status == 2 && complaint.contains("cannot write a.png"), "{complaint}");
    assert_eq!(fs::read(home.path().join("a.png")).unwrap(), b"earlier");
}

#[test]
fn the_runtime_is_fetched_from_a_site_by_any_of_its_addresses() {
    let home = studio();
    assert_eq!(export(&home, "local.html").0, 0);
    let (site, page) = (serve(home.path()), |name| fs::read(home.path().join(name)).unwrap());
    let export_from = |path: &str| {
        failure(
            player(&home)
                .args(["export", "game", "--out", "fetched.html", "--runtime"])
                .arg(format!("{site}{path}")),
        )
    };
    for path in ["runtime", "runtime/index.html?from=mail#level=1.x", "runtime/editor/"] {
        assert_eq!(export_from(path).0, 0, "{path}");
        assert!(page("fetched.html") == page("local.html"), "{path}");
    }
    let (status, complaint) = export_from("game/");
    assert!(
        status == 2
            && complaint.contains("its index.html cannot be read")
            && complaint.contains("404"),
        "{complaint}"
    );
}
