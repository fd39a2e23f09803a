//! Finds what `check` is to look at.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Reading, bundled};
use gullet_project::{FoundPack, Project, Unreadable};

const DEFAULT_FOLDER: &str = "levels";

/// Something to report. A draft cannot fail the check.
pub struct Found<T> {
    pub item: T,
    pub is_draft: bool,
}

#[derive(Default)]
pub struct Gathered {
    pub levels: Vec<Reading>,
    pub drafts: Vec<Reading>,
    pub packs: Vec<FoundPack>,
    pub unreadable: Vec<Found<Unreadable>>,
    pub skipped: Vec<PathBuf>,
}

pub fn found<T>(items: Vec<T>, is_draft: bool) -> impl Iterator<Item = Found<T>> {
    items.into_iter().map(move |item| Found { item, is_draft })
}

pub fn gather(paths: &[PathBuf]) -> Gathered {
    let mut all = Gathered::default();
    if paths.is_empty() && Path::new(DEFAULT_FOLDER).is_dir() {
        return gather(&[DEFAULT_FOLDER.into()]);
    } else if paths.is_empty() {
        return Gathered { levels: bundled(), ..all };
    }
    paths.iter().for_each(|path| all.add(Project::open(path)));
    let mut listed = HashSet::new();
    let mut is_new = |reading: &Reading| {
        // A link has no file, and two may give their levels one name.
        let file = reading.path().canonicalize().unwrap_or(reading.path().to_owned());
        listed.insert((file, reading.source().text().to_owned()))
    };
    // Drafts come last, so one that is also named by itself counts.
    all.levels.retain(&mut is_new);
    all.drafts.retain(&mut is_new);
    all.packs.retain(|pack| is_new(&pack.reading));
    all
}

impl Gathered {
    fn add(&mut self, project: Project) {
        self.levels.extend(project.levels);
        self.drafts.extend(project.drafts);
        self.unreadable.extend(found(project.unreadable, project.pack.is_some()));
        self.packs.extend(project.pack);
        self.skipped.extend(project.skipped);
        project.inner.into_iter().for_each(|inner| self.add(inner));
    }
}
