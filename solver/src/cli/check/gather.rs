//! Finds what `check` is to look at.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Problem, Reading, bundled};
use gullet_project::{FoundPack, Unreadable, repeated_ids, scan};

const DEFAULT_FOLDER: &str = "levels";

/// Something to report. A draft cannot fail the check.
pub struct Found<T> {
    pub item: T,
    pub is_draft: bool,
}

#[derive(Default)]
pub struct Gathered {
    pub levels: Vec<Found<Reading>>,
    pub packs: Vec<Found<FoundPack>>,
    pub unreadable: Vec<Found<Unreadable>>,
    pub skipped: Vec<PathBuf>,
}

fn found<T>(items: impl IntoIterator<Item = T>, is_draft: bool) -> impl Iterator<Item = Found<T>> {
    items.into_iter().map(move |item| Found { item, is_draft })
}

pub fn gather(paths: &[PathBuf]) -> Gathered {
    let mut all = Gathered::default();
    if paths.is_empty() && Path::new(DEFAULT_FOLDER).is_dir() {
        return gather(&[DEFAULT_FOLDER.into()]);
    } else if paths.is_empty() {
        all.levels.extend(found(bundled(), false));
        return all;
    }
    let mut drafts = Vec::new();
    for scan in paths.iter().map(|path| scan(path)) {
        let is_pack = scan.pack.is_some();
        all.levels.extend(found(scan.levels, false));
        drafts.extend(found(scan.drafts, true));
        all.packs.extend(found(scan.pack, false).chain(found(scan.inner_packs, is_pack)));
        all.unreadable.extend(found(scan.unreadable, is_pack));
        all.skipped.extend(scan.skipped);
    }
    // Drafts come last, so one that is also named by itself counts.
    all.levels.extend(drafts);
    let mut listed = HashSet::new();
    let mut is_new = |reading: &Reading| {
        // A link has no file, and two may give their levels one name.
        let file = reading.path().canonicalize().unwrap_or(reading.path().to_owned());
        listed.insert((file, reading.source().text().to_owned()))
    };
    all.levels.retain(|level| is_new(&level.item));
    all.packs.retain(|pack| is_new(&pack.item.reading));
    all
}

impl Gathered {
    /// For each level, an error if its id is repeated. Only a draft is blamed for a draft's id.
    pub fn repeated_ids(&self) -> Vec<Option<Problem>> {
        let all: Vec<Reading> = self.levels.iter().map(|level| level.item.clone()).collect();
        let played = self.levels.iter().take_while(|level| !level.is_draft).count();
        let of_drafts = repeated_ids(&all).into_iter().skip(played);
        repeated_ids(&all[..played]).into_iter().chain(of_drafts).collect()
    }
}
