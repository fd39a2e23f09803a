//! The files that a pack names: giving it an icon, and finding those that have strayed.

use std::path::{Path, PathBuf};

use gullet_engine::pack::path_in_pack;
use gullet_engine::text::printable;
use gullet_project::{LikelyFile, MissingFile, check_icon, entry_for, storage};
use serde_json::Value;

use super::files::{ensure_unused, failed, move_file, unused_path, write};
use super::pack::PackEdit;
use super::{Workspace, has_extension};

pub(super) fn is_picture(path: &Path) -> bool {
    ["png", "svg", "jpg", "jpeg", "gif", "webp", "ico"].iter().any(|it| has_extension(path, it))
}

impl Workspace {
    /// Makes a picture the pack's icon. One from elsewhere is copied in, and replaces no file.
    pub(super) fn use_as_icon(&mut self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        let refuse = |why: &str| format!("{} cannot be the icon: {why}", printable(path.display()));
        let folder = self.project.pack_path().and(self.project.folder().map(Path::to_owned));
        let folder = folder.ok_or_else(|| refuse("make a pack first, in the project's tab"))?;
        let extension = ["png", "svg"].into_iter().find(|it| has_extension(path, it));
        let extension = extension.ok_or_else(|| refuse("an icon is a PNG or SVG file"))?;
        check_icon(path, bytes).map_err(|why| refuse(&format!("it {why}")))?;
        let real = storage::canonical(path);
        let entry = match real.strip_prefix(storage::canonical(&folder)) {
            Ok(within) if path.has_root() => entry_for(within, Path::new("")),
            _ => {
                let copy = unused_path(&folder, "icon", &format!(".{extension}"));
                write(&copy, bytes)?;
                entry_for(&copy, &folder)
            }
        };
        self.try_edit_pack(&PackEdit::Field("icon", entry.as_str().into()))?;
        self.notify(format!("The pack's icon is now {entry}."));
        Ok(())
    }

    /// Joins each missing entry to the file that it probably means. A garbled name is mended in the
    /// folder, and any other in the pack.
    pub(crate) fn relink(&mut self, missing: &[MissingFile]) {
        let Some(pack) = self.project.pack_path() else { return };
        let folder = pack.parent().unwrap_or(&pack);
        let (mut edits, mut garbled) = (Vec::new(), Vec::new());
        for MissingFile { path, likely, .. } in missing {
            match likely {
                Some(LikelyFile::Garbled(file)) => {
                    garbled.push([file, path].map(|it| folder.join(it)));
                }
                Some(file) => {
                    edits.push([&**path, file.path()].map(|it| entry_for(it, Path::new(""))));
                }
                None => {}
            }
        }
        let in_pack = |pack: &mut Value| {
            for [old, new] in edits.iter().cloned() {
                if pack["icon"].as_str().and_then(path_in_pack) == path_in_pack(&old) {
                    pack["icon"] = new.as_str().into();
                }
                PackEdit::Rename(old, new).apply(pack);
            }
        };
        let mend = |[from, to]: &[PathBuf; 2]| {
            move_file(from, &ensure_unused(to.clone())?).map_err(failed("rename", from))
        };
        let result = self.change_files(&[(&pack, &in_pack)], || garbled.iter().try_for_each(mend));
        self.project.invalidate_listing();
        self.error = result.err();
    }
}
