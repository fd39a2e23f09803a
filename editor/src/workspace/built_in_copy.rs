//! Makes a project of the built-in levels.

use std::path::{Path, PathBuf};

use gullet_engine::level::{Kind, bundled, bundled_pack};
use gullet_project::locales::built_in_pack_files;
use gullet_project::storage;
use serde_json::Value;

use super::pack::new_pack_id;
use super::{Question, Workspace, files};
use crate::document::Document;

impl Workspace {
    pub(crate) fn ask_where_to_copy(&mut self) {
        let folder = crate::platform::projects_folder().join("my-gullet-game");
        self.question = Some(Question::CopyWhere { path: folder.display().to_string() });
    }

    /// Makes `levels` and `schemas` in a folder, and opens the first. Files that are there stay.
    pub(crate) fn copy_built_in(&mut self, folder: &Path) {
        let (levels, built_in) = (folder.join("levels"), bundled());
        // The copy is another game, whose players must not get the built-in one's progress.
        let mut pack = Document::from_file(bundled_pack());
        pack.edit(|pack: &mut Value| {
            (pack["id"], pack["title"]) = (new_pack_id("my game").into(), "My game".into());
        });
        let schemas = Kind::ALL.into_iter().chain([Kind::Pack]).map(|kind| {
            let name = format!("{}.schema.json", kind.keyword());
            (folder.join("schemas").join(name), format!("{:#}\n", kind.schema()).into_bytes())
        });
        let copies = built_in
            .iter()
            .chain([&**pack.reading()])
            .map(|level| (levels.join(level.path()), level.source().encode()));
        let translations = built_in_pack_files()
            .into_iter()
            .filter_map(|(path, file)| Some((levels.join(path), file.read().ok()?)));
        let write = |(path, bytes): (PathBuf, Vec<u8>)| files::write(&path, &bytes);
        if let Err(error) = copies
            .chain(schemas)
            .chain(translations)
            .filter(|(path, _)| !storage::exists(path))
            .try_for_each(write)
        {
            return self.finish_question(Err(error));
        }
        let levels = storage::absolute(&levels);
        for document in self.documents.iter_mut().filter(|document| document.file().is_none()) {
            if built_in.iter().any(|level| level.path() == document.reading().path()) {
                document.move_to(levels.join(document.reading().path()));
            }
        }
        self.open_path(&levels);
    }
}
