//! The levels that are built into every program.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{Reading, Source};
use crate::pack::{PACK_FILE, Pack};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../levels");

/// Reads the built-in levels, in the order in which they are played.
pub fn bundled() -> Vec<Reading> {
    let listed = bundled_pack().pack().map(Pack::listed).unwrap_or_default();
    listed.iter().map(|level| read(&level.path)).collect()
}

/// Reads the pack that lists them.
pub fn bundled_pack() -> Reading {
    read(Path::new(PACK_FILE))
}

fn read(path: &Path) -> Reading {
    Reading::new(path, Source::decode(LEVELS.get_file(path).map_or(&[], |file| file.contents())))
}
