//! The compiled web player. Any site that `scripts/web` or an export has written holds one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gullet_project::local_site::site_folders;
use gullet_project::published::{GAME_MARKS, INDEX, is_generated};

use crate::platform::read_runtime_file;

pub const PROGRAM: &str = "gullet_bg.wasm";
/// None imports one that comes after it.
pub const SCRIPTS: [&str; 8] =
    ["files.js", "tasks.js", "host.js", "sound.js", "gullet.js", "load.js", "worker.js", "main.js"];
const OTHER_FILES: [&str; 5] = ["offline.js", "style.css", "icon.svg", "icon.png", PROGRAM];
/// The player's words in each language but English, which is in the program.
pub const TRANSLATIONS: [&str; 5] = ["de.ftl", "es.ftl", "fr.ftl", "ja.ftl", "pt-BR.ftl"];
const REMEDY: &str = "Give the address of any Gullet site, with --runtime or under File > Gullet site, \
    or run scripts/web in a checkout of Gullet";

pub struct Runtime {
    /// The page before its game's part, and after it.
    pub page: [String; 2],
    /// The name of the folder that the files are in, which changes with what they hold.
    pub folder: String,
    pub files: BTreeMap<&'static str, Vec<u8>>,
}

impl Runtime {
    /// `given` is a folder or a site's address. With none, the runtime is this computer's own.
    pub fn find(given: Option<&Path>) -> Result<Self, String> {
        if let Some(place) = given {
            return Self::read(place)
                .map_err(|why| format!("{} is no web runtime: {why}. {REMEDY}", place.display()));
        }
        Self::local().map(|(_, runtime)| runtime).ok_or_else(|| {
            format!("there is no web runtime beside the program or in dist/web. {REMEDY}")
        })
    }

    /// The first whole runtime on this computer, and its folder.
    fn local() -> Option<(PathBuf, Self)> {
        site_folders().into_iter().find_map(|place| Self::read(&place).ok().map(|it| (place, it)))
    }

    fn read(place: &Path) -> Result<Self, String> {
        let unreadable = |name: &str, error| format!("its {name} cannot be read: {error}");
        let index = read_runtime_file(place, INDEX).map_err(|why| unreadable(INDEX, why))?;
        let index = String::from_utf8_lossy(&index);
        if index.contains("<html data-editor") {
            return Err("it holds the editor, and not the player".to_owned());
        }
        let parts = || {
            let (before, rest) = index.split_once(GAME_MARKS[0])?;
            let (_, after) = rest.split_once(GAME_MARKS[1])?;
            let folder = after.split_once("/main.js\"")?.0.rsplit('"').next()?;
            is_generated(folder).then(|| ([before, after].map(str::to_owned), folder.to_owned()))
        };
        let (page, folder) =
            parts().ok_or("its page is not that of a Gullet site or game of this release")?;
        let file = |name| match read_runtime_file(place, &format!("{folder}/{name}")) {
            Ok(bytes) => Ok((name, bytes)),
            Err(why) => Err(unreadable(name, why)),
        };
        let files = SCRIPTS
            .into_iter()
            .chain(OTHER_FILES)
            .chain(TRANSLATIONS)
            .map(file)
            .collect::<Result<_, _>>()?;
        Ok(Self { page, folder, files })
    }
}

/// The folder of the web runtime that this computer has, if it has a whole one.
pub fn local_runtime() -> Option<PathBuf> {
    Runtime::local().map(|(folder, _)| folder)
}

/// Whether a runtime's folder has a file of this name.
pub fn is_runtime_file(name: &str) -> bool {
    SCRIPTS.contains(&name) || OTHER_FILES.contains(&name) || TRANSLATIONS.contains(&name)
}
