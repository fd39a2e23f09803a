//! The files that a pack names: adding pictures and sounds, and finding those that have strayed.

use std::path::{Path, PathBuf};

use gullet_engine::pack::{FileUse, Pack, path_in_pack};
use gullet_engine::text::printable;
use gullet_project::{LikelyFile, MissingFile, check_media, entry_for, storage};
use serde_json::Value;

use super::files::{ensure_unused, failed, move_file, unused_path, write};
use super::pack::PackEdit;
use super::{Workspace, has_extension};
use crate::document::slug;

/// A field of the pack that names a file: its JSON pointer, and what the file is for.
pub type FileField = (String, FileUse);

fn is_sound(path: &Path) -> bool {
    ["ogg", "oga", "opus", "mp3", "wav", "flac", "m4a"].iter().any(|it| has_extension(path, it))
}

/// Whether it is a picture or a sound, in a format that a pack can use or not.
pub(super) fn is_media(path: &Path) -> bool {
    is_sound(path)
        || ["png", "svg", "jpg", "jpeg", "gif", "webp", "ico"]
            .iter()
            .any(|it| has_extension(path, it))
}

impl Workspace {
    /// Opens the dialog for a file, which then goes into this field.
    pub(crate) fn ask_for_file(&mut self, field: FileField) {
        self.file_fields = vec![field];
        self.ask_what_to_open();
    }

    /// Puts a picture or a sound into the field that is waiting for one. With none waiting, a picture is the icon.
    pub(super) fn use_media(&mut self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        let name = printable(path.display());
        let suits =
            |it: &&FileField| matches!(it.1, FileUse::Music | FileUse::Effect) == is_sound(path);
        let waiting =
            self.file_fields.iter().filter(|_| self.active.is_none()).find(suits).cloned();
        let icon = (!is_sound(path)).then(|| ("/icon".to_owned(), FileUse::Icon));
        let (pointer, used_as) = waiting.or(icon).ok_or_else(|| {
            format!("cannot use {name} here: add it on the Sound page of the project's tab")
        })?;
        let role = match used_as {
            FileUse::Icon => "the icon",
            FileUse::Music => "music",
            FileUse::Effect => "an effect",
            FileUse::Picture | FileUse::TitleLevel => "a picture of the game",
        };
        let refuse = |why: &str| format!("{name} cannot be {role}: {why}");
        let folder = self.project.pack_path().and(self.project.folder().map(Path::to_owned));
        let folder = folder.ok_or_else(|| refuse("make a pack first, in the project's tab"))?;
        let extension = used_as.extensions().iter().find(|it| has_extension(path, it));
        let extension =
            extension.ok_or_else(|| refuse(&format!("it must be {}", used_as.format())))?;
        check_media(used_as, path, bytes).map_err(|why| refuse(&format!("it {why}")))?;
        let stem = match used_as {
            FileUse::Icon => "icon".to_owned(),
            _ => slug(&path.file_stem().unwrap_or_default().to_string_lossy()),
        };
        let entry = entry_in(&folder, path, (&stem, extension), bytes)?;
        self.set_pack_field(&pointer, entry.as_str());
        self.error.take().map_or(Ok(()), Err)?;
        self.notify(format!("{entry} is now {role}."));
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
        let listing = self.project.listing();
        let named = listing.fields().map(Pack::named_files).unwrap_or_default();
        let in_pack = |pack: &mut Value| {
            for [old, new] in edits.iter().cloned() {
                for file in named.iter().filter(|it| path_in_pack(it.written) == path_in_pack(&old))
                {
                    PackEdit::Field(file.pointer.clone(), new.as_str().into()).apply(pack);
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

/// A file's path from the pack's folder. One from elsewhere is copied in under this name, and replaces no file.
fn entry_in(
    folder: &Path,
    file: &Path,
    (stem, extension): (&str, &str),
    bytes: &[u8],
) -> Result<String, String> {
    if let Ok(within) = storage::canonical(file).strip_prefix(storage::canonical(folder))
        && file.has_root()
    {
        return Ok(entry_for(within, Path::new("")));
    }
    let mut copy = folder.join(format!("{stem}.{extension}"));
    if !storage::read(&copy).is_ok_and(|held| held == bytes) {
        copy = unused_path(folder, stem, &format!(".{extension}"));
        write(&copy, bytes)?;
    }
    Ok(entry_for(&copy, folder))
}
