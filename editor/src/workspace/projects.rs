//! What is done to a whole project: starting one, going back to one, and its way in and out as a zip.

use std::io::Read;
use std::path::{Path, PathBuf};

use gullet_engine::pack::PACK_FILE;
use gullet_engine::text::printable;
use gullet_project::archive::{MOST_ZIP_BYTES, unzip, zip_folder};
use gullet_project::storage;

use super::file_operations::{ensure_unused, failed};
use super::{Project, Question, Workspace};
use crate::document::slug;
use crate::platform::{self, project_root};

const FIRST_NAME: &str = "My game";
const FIRST_LEVEL: (&str, &str) = ("first-bite.json", include_str!("first_level.json"));

impl Workspace {
    pub(crate) fn ask_for_new_project(&mut self) {
        let path = unused_folder(&platform::projects_folder(), FIRST_NAME).display().to_string();
        self.question = Some(Question::NewProject { path });
    }

    /// Makes a pack with one level in a folder, and opens that level.
    pub(crate) fn new_project(&mut self, folder: &Path) {
        let (name, text) = FIRST_LEVEL;
        let level = ensure_unused(folder.join(PACK_FILE)).and(ensure_unused(folder.join(name)));
        if let Err(error) = level.and_then(|path| write(&path, text.as_bytes())) {
            return self.finish_question(Err(error));
        }
        self.open_path(folder);
        self.make_pack();
        self.open_all([folder.join(name)].into_iter());
    }

    /// Opens what was last open. A first visit gets a new project in `projects`, and the guide.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn resume(&mut self, projects: &Path) {
        let (restored, recent) = (self.active, self.preferences.recent.clone());
        let last =
            recent.into_iter().chain(storage::entries(projects)).find(|it| storage::exists(it));
        let Some(last) = last else {
            self.preferences.set_guide(self.preferences.recent.is_empty());
            return self.new_project(&projects.join(FIRST_NAME));
        };
        let root = project_root(&last);
        if storage::is_folder(&root) {
            self.open_project(&root);
        }
        self.open_path(&last);
        self.active = restored.or(self.active);
    }

    /// Opens the folder of the topmost pack in a folder, or with none the folder itself.
    pub(crate) fn open_project(&mut self, root: &Path) {
        let files = storage::all_files(root).unwrap_or_default();
        let packs = files.iter().filter(|file| file.ends_with(PACK_FILE));
        self.open_path(
            packs.min_by_key(|it| it.iter().count()).and_then(|it| it.parent()).unwrap_or(root),
        );
    }

    /// Unpacks a zip into a new folder in `parent`, which is named after it, and opens that.
    pub(super) fn open_zip(
        &mut self,
        path: &Path,
        file: std::io::Result<impl Read>,
        parent: &Path,
    ) -> Result<(), String> {
        let mut bytes = Vec::new();
        let read = file.and_then(|file| file.take(MOST_ZIP_BYTES + 1).read_to_end(&mut bytes));
        let files = read.map_err(|error| error.to_string()).and_then(|_| unzip(&bytes));
        let files =
            files.map_err(|why| format!("cannot open {}: {why}", printable(path.display())))?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let root = unused_folder(
            parent,
            Some(stem.trim_matches(['.', ' '])).filter(|it| !it.is_empty()).unwrap_or(FIRST_NAME),
        );
        files.iter().try_for_each(|(name, bytes)| write(&root.join(name), bytes))?;
        self.open_project(&root);
        self.notify(format!("Unpacked it into {}.", root.display()));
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
        let zipped = zip_folder(&root, &storage::absolute(&out)).map_err(failed("read", &root));
        self.finish_question(zipped.and_then(|bytes| write(&out, &bytes)));
        if self.error.is_none() {
            self.notify(format!("Saved {}.", out.display()));
        }
    }

    /// Saves the project's levels, and downloads its zip with no question.
    pub(crate) fn download_project(&mut self) {
        self.save_project();
        if let Some(folder) = platform::downloads_folder().filter(|_| !self.is_asking()) {
            self.zip_project(folder.join(self.zip_name()));
        }
    }

    /// Its open levels close, unless they have unsaved work.
    pub(crate) fn delete_project(&mut self) {
        let Some(root) = self.project.folder().map(project_root) else { return };
        let removed = storage::all_files(&root)
            .and_then(|files| files.iter().try_for_each(|file| storage::remove(file)));
        self.documents.retain(|document| {
            document.has_unsaved_work() || !document.file().is_some_and(|it| it.starts_with(&root))
        });
        (self.project, self.active) = (Project::new(None), None);
        self.finish_question(removed.map_err(failed("delete", &root)));
    }
}

/// It has a number after its name if that is taken.
fn unused_folder(parent: &Path, name: &str) -> PathBuf {
    let names = [name.to_owned()].into_iter().chain((2_u32..).map(|it| format!("{name} {it}")));
    let is_free = |path: &PathBuf| !storage::is_taken(path).unwrap_or(false);
    names.map(|name| parent.join(name)).find(is_free).unwrap_or_default()
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let made = storage::create_parent(path);
    made.and_then(|()| storage::write(path, bytes)).map_err(failed("write", path))
}
