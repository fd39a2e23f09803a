//! What only a page asks of the workspace: to go on where it was, and to open what it is given.

use std::path::{Path, PathBuf};

use gullet_engine::level::{Kind, Source};
use gullet_project::published::ExportedGame;
use gullet_project::storage;

use super::opening::{cannot_open, document_for, files_of_zip};
use super::pack_files::is_media;
use super::playtests::read_record;
use super::starting_points::{FIRST_NAME, StartingPoint};
use super::{Workspace, has_extension};

impl Workspace {
    /// Opens the project and the level that this tab had open, or else what any tab last opened. A first
    /// visit gets a new project in `projects`, and the guide.
    pub(crate) fn resume(&mut self, projects: &Path, own_place: Vec<PathBuf>) {
        let root_of = |path: &Path| {
            let root = path.ancestors().find(|folder| folder.parent() == Some(projects))?;
            storage::is_folder(root).then(|| root.to_owned())
        };
        let (restored, recent) = (self.active, self.preferences.recent.clone());
        let is_there = |path: &PathBuf| root_of(path).is_some() && storage::exists(path);
        let mut place: Vec<_> = own_place.into_iter().filter(is_there).collect();
        if place.is_empty() {
            place.extend(recent.into_iter().chain(storage::entries(projects)).find(is_there));
        }
        let Some(root) = place.first().and_then(|path| root_of(path)) else {
            self.preferences.set_guide(self.preferences.recent.is_empty());
            return self.new_project(&projects.join(FIRST_NAME), StartingPoint::Blank);
        };
        self.open_all([root].into_iter().chain(place));
        self.active = restored.or(self.active);
    }

    /// The project's folder, and the file in view.
    #[cfg_attr(test, expect(dead_code, reason = "it is tested in a browser"))]
    pub(crate) fn place(&self) -> Vec<PathBuf> {
        let file = self.document().and_then(|document| document.file());
        self.project.folder().into_iter().chain(file).map(Path::to_owned).collect()
    }

    /// Opens a file that a browser has been given, which has only a name and perhaps its bytes. A zip is
    /// unpacked in `projects`, and a level has no file until it is saved.
    pub(crate) fn open_upload(&mut self, name: &str, bytes: Option<&[u8]>, projects: &Path) {
        let path = Path::new(name);
        let refuse = |why| Err(cannot_open(path, why));
        let open = |workspace: &mut Self| {
            let Some(bytes) = bytes else { return refuse("if it is a folder, make a zip of it") };
            if has_extension(path, "zip") {
                return workspace.open_files(path, files_of_zip(bytes), projects);
            } else if let Some(export) =
                ExportedGame::in_page(bytes, |_| None).filter(|_| !has_extension(path, "json"))
            {
                return workspace.open_files(
                    path,
                    export.and_then(ExportedGame::into_files),
                    projects,
                );
            } else if is_media(path) {
                return workspace.use_media(path, bytes);
            } else if let Some(record) = read_record(path, Ok(bytes)) {
                return workspace.add_record(record?, path);
            }
            let mut level = document_for(path, path, Source::decode(bytes), false)?;
            if level.reading().kind() == Kind::Pack {
                return refuse("a pack needs its levels, so make a zip of its folder");
            }
            level.set_saved(None);
            workspace.add(level);
            Ok(())
        };
        self.keeping_errors(|workspace| {
            let result = open(workspace);
            workspace.finish_question(result);
        });
    }

    /// Stores the unsaved work at once, and returns whether that worked.
    #[cfg_attr(test, expect(dead_code, reason = "it is tested in a browser"))]
    pub(crate) fn write_drafts_now(&mut self) -> bool {
        let drafts = self.drafts();
        let has_none = drafts.is_empty();
        self.recovery.write(drafts).is_ok() || has_none
    }
}
