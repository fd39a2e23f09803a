//! Changes to several of a project's files, of which all are made or none.

use std::path::{Path, PathBuf};

use gullet_engine::level::Reading;
use gullet_project::entry_for;
use serde_json::Value;

use super::Workspace;
use super::files::{failed, is_imported};
use super::pack::PackEdit;
use crate::document::{Document, Fields};

/// A change to one file, made by a function of its fields.
pub(super) type FileChange<'a, F = Value> = (&'a Path, &'a dyn Fn(&mut F));

impl Workspace {
    pub(super) fn entry_for(&self, level: &Path) -> String {
        entry_for(level, self.project.folder().unwrap_or(level))
    }

    /// The pack's file, if it lists this level or has it behind its title.
    pub(super) fn pack_that_lists(&mut self, level: &Path) -> Option<PathBuf> {
        let listing = self.project.listing();
        let of_title = listing.pack.iter().filter_map(|pack| pack.title_level.as_ref());
        let is_listed =
            listing.levels.iter().map(|it| &**it).chain(of_title).any(|it| it.path() == level);
        self.project.pack_path().filter(|_| is_listed)
    }

    /// Edits the pack if it lists this level, and then does `finish`, or if either fails, neither.
    pub(super) fn change_list(
        &mut self,
        level: &Path,
        edit: &PackEdit,
        finish: impl FnOnce() -> Result<(), String>,
    ) -> Result<(), String> {
        let (pack, in_pack) = (self.pack_that_lists(level), |pack: &mut _| _ = edit.apply(pack));
        self.change_files::<Value>(
            &Vec::from_iter(pack.as_deref().map(|it| (it, &in_pack as _))),
            finish,
        )
    }

    /// Changes files and then does `finish`, or if any of that fails, leaves all as it was. Their open
    /// documents change in the same way, and their other edits stay unsaved.
    pub(super) fn change_files<F: Fields>(
        &mut self,
        changes: &[FileChange<F>],
        finish: impl FnOnce() -> Result<(), String>,
    ) -> Result<(), String> {
        let mut written = Vec::new();
        let write = |&(path, change): &FileChange<F>| {
            let before = gullet_project::read(path).map_err(|error| error.to_string())?;
            if is_imported(path) {
                return Err(format!(
                    "cannot change {}: open it and save it as JSON first",
                    path.display()
                ));
            } else if before.json().is_none() {
                return Err(format!("cannot change {}: mend its text first", path.display()));
            }
            let mut file = Document::from_file(before.clone());
            file.edit(change);
            file.save_as(path.to_owned()).map_err(failed("save", path))?;
            written.push((before, file));
            Ok(())
        };
        if let Err(error) = changes.iter().try_for_each(write).and_then(|()| finish()) {
            let put_back = |(before, _): (Reading, _)| {
                let path = before.path().to_owned();
                Document::from_file(before)
                    .save_as(path.clone())
                    .map_err(failed("put back", &path))
                    .err()
            };
            let errors: Vec<String> =
                [error].into_iter().chain(written.into_iter().filter_map(put_back)).collect();
            return Err(errors.join("; "));
        }
        for ((path, change), (before, file)) in changes.iter().zip(written) {
            if let Some(open) =
                self.document_of(path).filter(|open| open.saved() == Some(before.source()))
            {
                open.edit(change);
                open.set_saved(file.saved().cloned());
            }
        }
        Ok(())
    }
}
