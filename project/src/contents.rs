//! Which files belong to a project, and so go into its zip.

use std::collections::{BTreeSet, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};

use gullet_engine::text::printable;

use crate::archive::{self, MOST_ZIP_BYTES, is_litter};
use crate::pack::{entry_for, is_inside};
use crate::project::Project;
use crate::published::{ID_FILE, INDEX, is_exported_page, is_generated};
use crate::storage;

/// A project as a zip that Gullet can open again.
pub struct ProjectZip {
    /// The zip's file.
    pub bytes: Vec<u8>,
    /// The names of what the folder holds and the project does not.
    pub left_out: BTreeSet<String>,
    /// The names of what a pack lists and the folder does not hold.
    pub lacking: Vec<String>,
}

impl Project {
    /// Zips `root`, which is the project's folder or one above it. Hidden files, earlier exports and
    /// links that lead out of it stay behind. The error says why there can be no zip.
    pub fn zip(&self, root: &Path) -> Result<ProjectZip, String> {
        let name = |path: &Path| entry_for(path, root);
        let (needed, lacking): (BTreeSet<_>, _) =
            self.needed_files().partition(|path| storage::is_file(path));
        let real_root = storage::canonical(root);
        if let Some(outside) = needed.iter().find(|file| !is_inside(file, &real_root)) {
            let outside = printable(name(outside));
            return Err(format!("{outside} is a link to a file outside the project: copy it in"));
        }
        let (mut files, mut left_out) = other_files(root)?;
        files.extend(needed);
        left_out.retain(|path| !files.iter().any(|file| file.starts_with(path)));

        let (mut entries, mut room) = (Vec::new(), MOST_ZIP_BYTES);
        for file in files {
            let mut bytes = Vec::new();
            let read =
                storage::open(&file).and_then(|it| it.take(room + 1).read_to_end(&mut bytes));
            let shown = printable(name(&file));
            let size = read.map_err(|why| format!("{shown} cannot be read: {why}"))?;
            room = room.checked_sub(size as u64).ok_or_else(|| {
                format!("with {shown} it holds over {} MiB", MOST_ZIP_BYTES >> 20)
            })?;
            entries.push((name(&file), bytes));
        }
        let bytes = archive::zip(entries).map_err(|why| why.to_string())?;
        archive::unzip(&bytes)?;
        Ok(ProjectZip {
            bytes,
            left_out: left_out.iter().map(|path| name(path)).collect(),
            lacking: lacking.iter().map(|path| name(path)).collect(),
        })
    }

    /// What it cannot be played without, wherever in its folder that is.
    fn needed_files(&self) -> impl Iterator<Item = PathBuf> {
        let packs = self.pack.iter().chain(self.inner.iter().filter_map(|it| it.pack.as_ref()));
        let of_packs = packs.flat_map(|pack| {
            pack.level_paths().chain(pack.named_paths()).chain([pack.reading.path().to_owned()])
        });
        let id = self.folder.as_ref().map(|it| it.join(ID_FILE)).filter(|it| storage::is_file(it));
        self.levels.iter().map(|level| level.path().to_owned()).chain(of_packs).chain(id)
    }
}

/// The files under a folder that may be the designer's own, and the files and folders that are not.
fn other_files(root: &Path) -> Result<(BTreeSet<PathBuf>, BTreeSet<PathBuf>), String> {
    let mut files = BTreeSet::new();
    for file in storage::files_in(root, usize::MAX) {
        match file {
            Ok(path) => _ = files.insert(path),
            Err((path, why)) if storage::exists(&path) => {
                return Err(format!("{} cannot be read: {why}", printable(path.display())));
            }
            // A link that leads nowhere holds nothing.
            Err(_) => {}
        }
    }
    let pages: HashSet<PathBuf> = files.iter().filter(|it| is_exported_page(it)).cloned().collect();
    let is_foreign = |path: &&Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_of_a_site = is_generated(&name) && pages.contains(&path.with_file_name(INDEX));
        is_of_a_site || pages.contains(*path) || name.ends_with(".zip") || name == "node_modules"
    };
    let is_hidden = |path: &PathBuf| entry_for(path, root).starts_with('.');
    let mut left_out: BTreeSet<_> = storage::entries(root).into_iter().filter(is_hidden).collect();
    let real_root = storage::canonical(root);
    files.retain(|file| {
        let foreign = file.ancestors().take_while(|it| *it != root).filter(is_foreign).last();
        let foreign = foreign.or((!is_inside(file, &real_root)).then_some(file));
        left_out.extend(foreign.map(Path::to_owned));
        foreign.is_none() && !is_litter(file.strip_prefix(root).unwrap_or(file))
    });
    Ok((files, left_out))
}
