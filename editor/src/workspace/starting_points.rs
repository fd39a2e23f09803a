//! Makes a new project from one of the starting points.

use std::path::{Path, PathBuf};

use gullet_engine::level::{Reading, Source};
use gullet_engine::pack::PACK_FILE;
use include_dir::{Dir, include_dir};
use serde_json::Value;

use super::files::{unused_path, write_new_files};
use super::pack::new_pack_id;
use super::{Question, Workspace};
use crate::document::Document;
use crate::platform;

pub(super) const FIRST_NAME: &str = "My game";
static BLANK: Dir = include_dir!("$CARGO_MANIFEST_DIR/../examples/blank");
static ARCADE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../examples/arcade");
static BATH_NIGHT: Dir = include_dir!("$CARGO_MANIFEST_DIR/../examples/bath-night");

/// One of the packs in `examples/`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StartingPoint {
    Blank,
    Arcade,
    BathNight,
}

impl StartingPoint {
    /// Each file's path in a copy at `folder`, and its bytes.
    fn files(self, folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
        let pack = match self {
            Self::Blank => &BLANK,
            Self::Arcade => &ARCADE,
            Self::BathNight => &BATH_NIGHT,
        };
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        // The editor's own hidden folders appear there if an example is edited in a checkout.
        let subfolders = pack.dirs().filter(|it| !it.path().to_string_lossy().starts_with('.'));
        let copy = |file: &include_dir::File| match file.path() == Path::new(PACK_FILE) {
            true => (folder.join(PACK_FILE), self.renamed_pack(file.contents(), &name)),
            false => (folder.join(file.path()), file.contents().to_vec()),
        };
        pack.files().chain(subfolders.flat_map(Dir::files)).map(copy).collect()
    }

    /// A copy is another game, whose players must not get the original's progress. Bath Night keeps its
    /// title, which is translated and which its story is about.
    fn renamed_pack(self, pack: &[u8], name: &str) -> Vec<u8> {
        let mut pack = Document::from_file(Reading::new(PACK_FILE, Source::decode(pack)));
        pack.edit(|pack: &mut Value| {
            pack["id"] = new_pack_id(name).into();
            if self != Self::BathNight {
                pack["title"] = name.into();
            }
        });
        pack.reading().source().encode()
    }
}

impl Workspace {
    pub(crate) fn ask_for_new_project(&mut self) {
        let path = unused_path(&platform::projects_folder(), FIRST_NAME, "").display().to_string();
        self.question = Some(Question::NewProject { path, start: StartingPoint::Blank });
    }

    /// A blank project opens at its level.
    pub(crate) fn new_project(&mut self, folder: &Path, start: StartingPoint) {
        let mut files = start.files(folder);
        files.sort_by_key(|(path, _)| !path.ends_with(PACK_FILE));
        let written = write_new_files(folder, &files);
        if written.is_err() {
            return self.finish_question(written);
        }
        self.open_path(folder);
        if start == StartingPoint::Blank {
            self.open_all(files.into_iter().skip(1).map(|(path, _)| path));
        }
    }
}
