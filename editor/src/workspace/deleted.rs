//! What is in a project's trash.

use std::path::{Path, PathBuf};

use gullet_project::storage;

/// Hidden, so that what is in it is neither checked nor played.
pub(super) const TRASH: &str = ".trash";

/// A file in the trash.
pub struct DeletedLevel {
    pub path: PathBuf,
    pub name: String,
}

/// A relative link leads nowhere while it is in the trash, and works again once it is restored.
pub(super) fn list(project: &Path) -> Vec<DeletedLevel> {
    let found = storage::files_in(&project.join(TRASH), usize::MAX).into_iter();
    let paths =
        found.filter_map(|it| it.map_or_else(|(it, _)| it.is_symlink().then_some(it), Some));
    let named = |path: PathBuf| {
        let stem = path.file_stem().unwrap_or_default().display().to_string();
        DeletedLevel { name: gullet_project::read(&path).map_or(stem, |it| it.name()), path }
    };
    paths.map(named).collect()
}
