//! A game as an export writes it into a page, and the way back from there to its files.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gullet_engine::level::Reading;
use gullet_engine::pack::{PACK_FILE, Pack, path_in_pack};
use gullet_engine::text::printable;
use serde::{Deserialize, Serialize};

use crate::archive::{Files, MOST_ZIP_BYTES, checked_path, unzip};
use crate::pack::FoundPack;
use crate::pack_files::PackFile;
use crate::storage;

/// The page of an exported site.
pub const INDEX: &str = "index.html";
/// The part of a page between these belongs to its game, and the rest to the runtime.
pub const GAME_MARKS: [&str; 2] = ["<!-- game -->", "<!-- /game -->"];
/// Beside the levels of a game with no pack, this holds its id.
pub const ID_FILE: &str = ".gullet-id";

/// Only what play needs of a game.
#[derive(Serialize, Deserialize)]
pub struct PublishedGame {
    /// Names its players' progress. A page from before there were ids has none.
    pub id: Option<String>,
    /// Its pack's, or else its folder's name.
    pub title: String,
    /// The text of its pack's file.
    pub pack: Option<String>,
    /// In the order of play, and never empty.
    pub levels: Vec<PublishedLevel>,
    /// The puzzle behind its title.
    #[serde(default, rename = "titleLevel", skip_serializing_if = "Option::is_none")]
    pub title_level: Option<PublishedLevel>,
    /// By their paths in the pack, the names that its pictures, sounds and translations have beside the page.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
}

/// One level of a published game.
#[derive(Serialize, Deserialize)]
pub struct PublishedLevel {
    /// From the game's folder, with forward slashes.
    pub path: String,
    /// JSON, whatever format its file has.
    pub text: String,
    /// The length of its shortest solution, if that is proven.
    pub par: Option<usize>,
}

impl PublishedGame {
    /// Its pack and its levels, as if their files were in `folder`.
    pub fn read(&self, folder: &Path) -> (Option<FoundPack>, Vec<Reading>) {
        let read = |path: &str, text: &String| Reading::new(folder.join(path), text.into());
        let levels = self.levels.iter().map(|level| read(&level.path, &level.text));
        let mut pack = self.pack.as_ref().map(|text| FoundPack::unchecked(read(PACK_FILE, text)));
        if let Some(pack) = &mut pack {
            let on_site = |(path, name): (&String, &String)| {
                (path.into(), PackFile::OnSite(address_of(name)))
            };
            pack.files = self.files.iter().map(on_site).collect();
            pack.title_level =
                self.title_level.as_ref().map(|level| read(&level.path, &level.text));
        }
        (pack, levels.collect())
    }
}

/// The address of a file beside the page, from the program's folder.
pub fn address_of(name: &str) -> String {
    format!("../{name}")
}

/// What a page, a zip or a folder holds, if an export wrote it.
pub struct ExportedGame {
    /// Its pack and its levels.
    pub game: PublishedGame,
    icon: Option<Vec<u8>>,
    /// Its pictures, sounds and translations, by their paths in the pack.
    pub(crate) files: Files,
}

impl ExportedGame {
    /// `None` if it is something else. The error says what is wrong with it.
    pub fn open(path: &Path) -> Option<Result<Self, String>> {
        let has = |extension| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
        if storage::is_folder(path) {
            return Self::open(&path.join(INDEX));
        } else if has("zip") {
            return Self::in_files(&unzip(&read_start(path)?).ok()?);
        }
        let page = (has("html") || has("htm")).then(|| read_start(path))??;
        Self::in_page(&page, |name| read_start(&path.parent()?.join(name)))
    }

    /// The same for the files of a zip.
    pub fn in_files(files: &Files) -> Option<Result<Self, String>> {
        let (path, page) = files.iter().find(|(path, _)| path.ends_with(INDEX))?;
        Self::in_page(page, |name| files.get(&path.parent()?.join(name)).cloned())
    }

    /// The same for a page's bytes. `beside` reads a file that the page names.
    pub fn in_page(
        page: &[u8],
        beside: impl Fn(&Path) -> Option<Vec<u8>>,
    ) -> Option<Result<Self, String>> {
        let page = String::from_utf8_lossy(page);
        let head = page.split_once(GAME_MARKS[0])?.1;
        let after = |start: &str, end| head.split_once(start)?.1.split(end).next();
        let json = after("id=\"published\">", '<')?;
        let read = |address: &str| match address.split_once(";base64,") {
            Some((_, data)) => STANDARD.decode(data).ok(),
            None => beside(&path_in_pack(address)?),
        };
        let icon = after("<link rel=\"icon\" href=\"", '"').and_then(read);
        let embedded: BTreeMap<String, String> = after("id=\"files\">", '<')
            .and_then(|json| serde_json::from_str(json).ok())
            .unwrap_or_default();
        let files_of = |game: &PublishedGame| {
            let file = |(path, name): (&String, &String)| {
                let bytes = read(embedded.get(&address_of(name)).unwrap_or(name));
                Ok((
                    checked_path(path)?,
                    bytes.ok_or_else(|| format!("its file {} is missing", printable(name)))?,
                ))
            };
            game.files.iter().map(file).collect::<Result<Files, String>>()
        };
        Some(match serde_json::from_str::<PublishedGame>(json) {
            Ok(game) if game.levels.is_empty() => Err("its game has no levels".to_owned()),
            Ok(game) => files_of(&game).map(|files| Self { game, icon, files }),
            Err(why) => Err(format!("its game is damaged ({why})")),
        })
    }

    /// The files of a project that exports as this game does.
    pub fn into_files(self) -> Result<Files, String> {
        let PublishedGame { id, pack, levels, title_level, .. } = self.game;
        let fields = pack.as_ref().map(|text| Reading::new(PACK_FILE, text.into()));
        let icon = fields.as_ref().and_then(Reading::pack).and_then(Pack::icon).zip(self.icon);
        let has_pack = pack.is_some();
        let own = pack.map(|text| (PACK_FILE, text)).or(id.map(|id| (ID_FILE, id + "\n")));
        let mut files = BTreeMap::from_iter(own.map(|(name, text)| (name.into(), text.into())));
        files.extend(self.files);
        for level in levels.into_iter().chain(title_level) {
            let mut path: PathBuf = checked_path(&level.path)?;
            // With no pack to list it, only a JSON file is a level.
            if !has_pack && path.extension().is_none_or(|it| !it.eq_ignore_ascii_case("json")) {
                path.set_extension("json");
            }
            files.insert(path, level.text.into());
        }
        if let Some((path, bytes)) = icon {
            files.insert(checked_path(&path.to_string_lossy())?, bytes);
        }
        Ok(files)
    }
}

/// As much of a file as an export can fill, and one byte more.
fn read_start(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    storage::open(path).ok()?.take(MOST_ZIP_BYTES + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// Whether a file is a page that an export or the web build wrote.
pub(crate) fn is_exported_page(path: &Path) -> bool {
    let is_page = path.extension().is_some_and(|it| {
        ["html", "htm"].iter().any(|extension| it.eq_ignore_ascii_case(extension))
    });
    let has_mark = |page: Vec<u8>| String::from_utf8_lossy(&page).contains(GAME_MARKS[0]);
    is_page && read_start(path).is_some_and(has_mark)
}

/// Whether a name is one that a site gives to something after its contents, such as `app-0123abcd`.
pub fn is_generated(name: &str) -> bool {
    let endings = [".png", ".svg", ".js", ".webmanifest", ".ogg", ".ftl"];
    let stem = endings.iter().find_map(|it| name.strip_suffix(it)).unwrap_or(name);
    stem.split_once('-').is_some_and(|(kind, hash)| {
        ["app", "icon", "media", "offline", "preview"].contains(&kind)
            && hash.len() == 8
            && hash.chars().all(|digit| digit.is_ascii_hexdigit())
    })
}
