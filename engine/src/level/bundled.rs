//! The levels that are built into every program.

use include_dir::{Dir, include_dir};

use super::{Reading, Source, sort_for_play};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../levels");

/// Reads the built-in levels, in the order in which they are played.
pub fn bundled() -> Vec<Reading> {
    let mut readings: Vec<Reading> = LEVELS
        .dirs()
        .flat_map(Dir::files)
        .filter(|file| file.path().extension().is_some_and(|extension| extension == "json"))
        .map(|file| Reading::new(file.path(), Source::decode(file.contents())))
        .collect();
    sort_for_play(&mut readings);
    readings
}
