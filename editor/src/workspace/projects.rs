//! What is done to a whole project: its way in and out as a zip, and deleting it.

use std::path::{Path, PathBuf};

use gullet_engine::text::printable;
use gullet_player::deliver;
use gullet_project::archive::Files;
use gullet_project::{Project, storage};

use super::files::{failed, unused_path, write};
use super::starting_points::FIRST_NAME;
use super::{OpenProject, Question, Workspace};
use crate::document::slug;
use crate::platform::{self, project_root};

impl Workspace {
    /// Writes the files of a zip or an export into a new folder in `parent`, which is named after
    /// `source`, and opens that. If one cannot be written, none stays.
    pub(super) fn unpack(
        &mut self,
        source: &Path,
        files: &Files,
        parent: &Path,
    ) -> Result<(), String> {
        let stem = source.file_stem().unwrap_or_default().to_string_lossy();
        let name = Some(stem.trim_matches(['.', ' '])).filter(|it| !it.is_empty());
        let root = unused_path(parent, name.unwrap_or(FIRST_NAME), "");
        if let Err(why) = files.iter().try_for_each(|(name, bytes)| write(&root.join(name), bytes))
        {
            storage::remove_folder(&root).ok();
            return Err(format!("nothing of {} was unpacked: {why}", printable(source.display())));
        }
        self.open_path(&root);
        self.notify(format!("Unpacked it into {}.", platform::shown(&root)));
        Ok(())
    }

    fn zip_name(&self) -> String {
        let root = self.project.folder().map(project_root).unwrap_or_default();
        slug(&root.file_name().unwrap_or_default().to_string_lossy()) + "-project.zip"
    }

    pub(crate) fn ask_where_to_zip(&mut self) {
        let Some(folder) = self.project.folder() else { return };
        let path = folder.with_file_name(self.zip_name()).display().to_string();
        self.question = Some(Question::ZipWhere { path });
    }

    /// Adds `.zip` if it is missing, so that no level can be written over.
    pub(crate) fn zip_project(&mut self, mut out: PathBuf) {
        let Some(root) = self.project.folder().map(project_root) else { return };
        if !super::has_extension(&out, "zip") {
            out.add_extension("zip");
        }
        let zipped = Project::open(&root).zip(&root);
        let zipped = zipped.map_err(|why| format!("the project cannot be zipped: {why}"));
        let saved = zipped.and_then(|zip| {
            deliver(&out, &zip.bytes).map_err(failed("write", &out))?;
            Ok(zip)
        });
        let zip = match saved {
            Ok(zip) => zip,
            Err(why) => return self.finish_question(Err(why)),
        };
        self.finish_question(Ok(()));
        let saved = format!("Saved {}", platform::shown(&out));
        match zip.left_out.is_empty() {
            true => self.notify(format!("{saved}.")),
            false => {
                self.notify(format!(
                    "{saved}, without {}.",
                    some_of(&Vec::from_iter(zip.left_out))
                ));
            }
        }
        if !zip.lacking.is_empty() {
            let lacking = some_of(&zip.lacking);
            self.error = Some(format!(
                "{saved}, but it lacks what the pack lists and the project does not hold: {lacking}"
            ));
        }
    }

    /// Saves the project's levels, and downloads its zip with no question.
    pub(crate) fn download_project(&mut self) {
        self.save_project();
        if !self.is_asking() {
            self.zip_project(self.zip_name().into());
        }
    }

    /// Its open levels close, unless they have unsaved work.
    pub(crate) fn delete_project(&mut self) {
        let Some(root) = self.project.folder().map(project_root) else { return };
        let removed = storage::remove_folder(&root);
        if removed.is_ok() {
            self.documents.retain(|document| {
                document.has_unsaved_work()
                    || !document.file().is_some_and(|it| it.starts_with(&root))
            });
            (self.project, self.active) = (OpenProject::new(None), None);
        }
        self.finish_question(removed.map_err(failed("delete", &root)));
    }
}

/// The first few names, and how many more there are.
fn some_of(names: &[String]) -> String {
    const NAMED: usize = 4;
    let more = (names.len() > NAMED).then(|| format!(" and {} more", names.len() - NAMED));
    printable(names[..names.len().min(NAMED)].join(", ")) + &more.unwrap_or_default()
}
