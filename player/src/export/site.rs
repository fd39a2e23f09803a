//! Puts a game into the runtime's page: with files beside it, or with all of them inside.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use gullet_engine::pack::Pack;
use gullet_project::published::{GAME_MARKS, INDEX, address_of};
use gullet_project::{Translation, language_of};
use html_escape::encode_safe;
use serde::Serialize;
use serde_json::{Map, json};

use super::game::CheckedGame;
use super::runtime::{PROGRAM, Runtime, SCRIPTS, TRANSLATIONS};

pub struct Site<'a> {
    pub runtime: &'a Runtime,
    pub game: &'a CheckedGame,
    /// A PNG.
    pub preview: Option<Vec<u8>>,
}

impl Site<'_> {
    /// Each file's path and bytes. The page is last, and all others are named after their contents.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let Runtime { page, folder, files } = self.runtime;
        let named = |kind: &str, extension: &str, bytes: &[u8]| {
            (format!("{kind}-{:08x}.{extension}", crc32fast::hash(bytes)), bytes.to_vec())
        };
        let (extension, bytes) = self.icon();
        let icon = named("icon", extension, bytes);
        let preview = self.preview.as_ref().map(|png| named("preview", "png", png));
        let address = preview.as_ref().map(|(name, _)| self.on_its_site(name));
        // A home screen takes only a PNG on an iPhone.
        let app_icon =
            if extension == "png" { icon.0.clone() } else { format!("{folder}/icon.png") };
        let own_icon = self.game.icon.as_ref().map_or(&app_icon, |_| &icon.0);
        let manifest = named("app", "webmanifest", self.manifest(own_icon).as_bytes());
        let offline = named("offline", "js", &files["offline.js"]);
        let program = files.iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes.clone()));
        let needed: Vec<_> = program
            .chain([icon.clone(), manifest.clone()])
            .chain(self.game.media.clone())
            .collect();
        let list = needed.iter().map(|file| &*file.0).collect::<Vec<_>>().join("&amp;");
        // The levels are in the page, and a browser fetches that again only for a new service worker.
        let version =
            crc32fast::hash(page.join(&self.head(&icon.0, address.as_deref(), "")).as_bytes());
        let links = [
            ("manifest", manifest.0),
            ("apple-touch-icon", app_icon),
            ("serviceworker", format!("{}?{list}&amp;page={version:08x}", offline.0)),
        ];
        let links =
            links.map(|(rel, href)| format!("\n    <link rel=\"{rel}\" href=\"{href}\" />"));
        let index = page.join(&self.head(&icon.0, address.as_deref(), &links.concat()));
        let rest = preview.into_iter().chain([offline, (INDEX.to_owned(), index.into())]);
        needed.into_iter().chain(rest).collect()
    }

    /// What a phone needs to put the game on its home screen.
    fn manifest(&self, icon: &str) -> String {
        const NAVY: &str = "#1d2445";
        let manifest = json!({
            "name": self.game.published.title,
            "start_url": "./",
            "display": "standalone",
            "background_color": NAVY,
            "theme_color": NAVY,
            "icons": [{ "src": icon, "sizes": if icon.ends_with("/icon.png") { "512x512" } else { "any" } }],
        });
        manifest.to_string()
    }

    /// A page from `file://` can load nothing by its address, so all goes into `data:` URLs.
    pub fn single_page(&self) -> io::Result<String> {
        let Runtime { page, folder, files } = self.runtime;
        let mut modules: BTreeMap<&str, String> = BTreeMap::new();
        for name in SCRIPTS {
            let link = |script: String, (other, url): (&&str, &String)| {
                ['"', '\''].iter().fold(script, |script, quote| {
                    script.replace(
                        &format!("from {quote}./{other}{quote}"),
                        &format!("from \"{url}\""),
                    )
                })
            };
            let script = modules.iter().fold(String::from_utf8_lossy(&files[name]).into(), link);
            modules.insert(name, data_url("js", script.as_bytes()));
        }
        let mut program = GzEncoder::new(Vec::new(), Compression::default());
        program.write_all(&files[PROGRAM])?;
        let of_runtime =
            SCRIPTS.into_iter().chain(TRANSLATIONS).map(|name| (name.to_owned(), &files[name]));
        let of_game = self.game.media.iter().map(|(name, bytes)| (address_of(name), bytes));
        let embed = |(name, bytes): (String, &Vec<u8>)| {
            let url = data_url(name.rsplit('.').next().unwrap_or_default(), bytes);
            (name, url)
        };
        let mut embedded: BTreeMap<_, _> = of_runtime.chain(of_game).map(embed).collect();
        embedded.insert(PROGRAM.to_owned(), data_url("gz", &program.finish()?));

        let page = page.clone().map(|part| {
            part.replace(&format!("{folder}/main.js"), &modules["main.js"])
                .replace(&format!("{folder}/style.css"), &data_url("css", &files["style.css"]))
        });
        let (extension, icon) = self.icon();
        let preview = self.preview.as_ref().map(|png| data_url("png", png));
        let files = json_element("files", &embedded);
        Ok(page.join(&self.head(&data_url(extension, icon), preview.as_deref(), &files)))
    }

    fn icon(&self) -> (&str, &[u8]) {
        let own = self.game.icon.as_ref().map(|(extension, bytes)| (&**extension, &**bytes));
        own.unwrap_or(("svg", &self.runtime.files["icon.svg"]))
    }

    /// Most programs that preview a link need the picture's whole address.
    fn on_its_site(&self, name: &str) -> String {
        let site = self.game.pack.as_ref().and_then(Pack::site).unwrap_or_default();
        let folder = site.split('?').next().unwrap_or_default().trim_end_matches(INDEX);
        let slash = if folder.is_empty() || folder.ends_with('/') { "" } else { "/" };
        format!("{folder}{slash}{name}")
    }

    /// What the page needs to speak the game's language while it loads: that language, if the pack names it, and its
    /// translations of the page's messages.
    fn page_words(&self) -> serde_json::Value {
        let of_language = |(path, name): (&String, &String)| {
            let language = language_of(Path::new(path))?.to_string();
            let translation =
                Translation::parse(str::from_utf8(&self.game.media[name]).ok()?).ok()?;
            Some((language, json!(translation.page_texts())))
        };
        let texts: Map<_, _> = self.game.published.files.iter().filter_map(of_language).collect();
        json!({ "language": self.game.pack.as_ref().and_then(Pack::language).map(|it| it.to_string()), "texts": texts })
    }

    /// The game's part of the page.
    fn head(&self, icon: &str, preview: Option<&str>, more: &str) -> String {
        let (game, pack) = (&self.game.published, self.game.pack.as_ref());
        let author = pack.and_then(Pack::author);
        let is_english = pack.and_then(Pack::language).is_none_or(|it| it.language == "en");
        let by = author.filter(|_| is_english).map(|author| format!("A game by {author}"));
        let description = pack.and_then(Pack::description).or(by.as_deref());
        let metadata = [
            ("name", "description", description),
            ("name", "author", author),
            ("property", "og:type", Some("website")),
            ("property", "og:title", Some(&game.title)),
            ("property", "og:description", description),
            ("property", "og:image", preview),
            ("name", "twitter:card", preview.map(|_| "summary_large_image")),
        ];
        let element = |(key, name, content): (&str, &str, Option<&str>)| {
            let content = html_escape::encode_quoted_attribute(content?);
            Some(format!("<meta {key}=\"{name}\" content=\"{content}\" />"))
        };
        let mut lines = vec![GAME_MARKS[0].to_owned()];
        lines.push(format!("<title>{}</title>", encode_safe(&game.title)));
        lines.push(format!("<link rel=\"icon\" href=\"{icon}\" />"));
        lines.extend(metadata.into_iter().filter_map(element));
        lines.push(json_element("own-words", &self.page_words()));
        lines.extend([json_element("published", game) + more, GAME_MARKS[1].to_owned()]);
        lines.join("\n    ")
    }
}

/// With no `<` in it, no text can end the element or open a comment.
fn json_element(id: &str, value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).unwrap_or_default().replace('<', "\\u003c");
    format!("<script type=\"application/json\" id=\"{id}\">{json}</script>")
}

fn data_url(extension: &str, bytes: &[u8]) -> String {
    let kind = match extension {
        "js" => "text/javascript",
        "css" => "text/css",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "ogg" => "audio/ogg",
        "ftl" => "text/plain",
        _ => "application/gzip",
    };
    format!("data:{kind};base64,{}", STANDARD.encode(bytes))
}
