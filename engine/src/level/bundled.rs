//! The levels that are built into every program.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{Reading, Source};
use crate::pack::{PACK_FILE, Pack};

/// The pack's translations are not among these, since a browser fetches only the one that it uses.
static FOLDERS: [(&str, Dir); 3] = [
    ("puzzle", include_dir!("$CARGO_MANIFEST_DIR/../levels/puzzle")),
    ("arena", include_dir!("$CARGO_MANIFEST_DIR/../levels/arena")),
    ("reef", include_dir!("$CARGO_MANIFEST_DIR/../levels/reef")),
];

/// Reads the built-in levels, in the order in which they are played.
pub fn bundled() -> Vec<Reading> {
    let listed = bundled_pack().pack().map(Pack::listed).unwrap_or_default();
    listed.iter().map(|level| read(&level.path)).collect()
}

/// Reads the pack that lists them.
pub fn bundled_pack() -> Reading {
    Reading::new(PACK_FILE, include_str!("../../../levels/pack.json").into())
}

fn read(path: &Path) -> Reading {
    let file =
        FOLDERS.iter().find_map(|(name, folder)| folder.get_file(path.strip_prefix(name).ok()?));
    Reading::new(path, Source::decode(file.map_or(&[], |file| file.contents())))
}
