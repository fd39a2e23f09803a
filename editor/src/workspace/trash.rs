//! Deleting levels, and restoring them to where they were.
//!
//! Each deleted level has a numbered folder in the trash. That holds it under its path from the
//! project's folder, and a note of its place in the pack.

use std::path::Path;

use gullet_engine::pack::{Pack, path_in_pack};
use gullet_project::{composed, storage};
use serde::{Deserialize, Serialize};

use super::Workspace;
use super::deleted::TRASH;
use super::files::{ensure_unused, failed, move_file};
use super::pack::{PackEdit, Place};

const NOTE: &str = ".place.json";

/// Where a pack listed a level. The pack may change meanwhile, so there are several ways to find it.
#[derive(Serialize, Deserialize)]
struct FormerPlace {
    chapter: usize,
    title: String,
    /// The chapter's entries before it and after it.
    before: Vec<String>,
    after: Vec<String>,
}

impl FormerPlace {
    fn of(entry: &str, pack: &Pack) -> Option<Self> {
        let (chapter, index) = position(entry, pack)?;
        let fields = &pack.chapters[chapter];
        let (before, after) =
            (fields.levels[..index].to_vec(), fields.levels[index + 1..].to_vec());
        Some(Self { chapter, title: fields.title.clone(), before, after })
    }

    /// In the chapter with the same title, or else where that was, and beside its nearest neighbour there.
    fn in_pack(&self, pack: &Pack) -> Option<Place> {
        let indexes = 0..pack.chapters.len();
        let difference = |&index: &usize| {
            let fields = &pack.chapters[index];
            let mut neighbours = self.before.last().into_iter().chain(self.after.first());
            let has_neighbour = neighbours.any(|entry| fields.levels.contains(entry));
            (fields.title != self.title, !has_neighbour, index.abs_diff(self.chapter))
        };
        let chapter = indexes.min_by_key(difference)?;
        let find = |entry: &String| pack.chapters[chapter].levels.iter().position(|it| it == entry);
        let follows = self.before.iter().rev().find_map(find).map(|index| index + 1);
        Some(Place::Chapter(
            chapter,
            follows.or_else(|| self.after.iter().find_map(find)).unwrap_or(0),
        ))
    }
}

fn position(entry: &str, pack: &Pack) -> Option<(usize, usize)> {
    let wanted = composed(&path_in_pack(entry)?);
    let listed = pack.listed().into_iter().find(|listed| composed(&listed.path) == wanted)?;
    Some((listed.chapter, listed.index))
}

impl Workspace {
    /// Moves a level into the trash, and off the pack's list. Its document stays if it has unsaved work.
    pub(crate) fn trash(&mut self, path: &Path) {
        self.project.notice_changes();
        let inside = self.project.folder().filter(|folder| path.starts_with(folder));
        let root = inside.or(path.parent()).unwrap_or(path).to_owned();
        let mut slots = (1_u32..).map(|number| root.join(TRASH).join(number.to_string()));
        let slot = slots.find(|slot| !storage::exists(slot)).unwrap_or_default();
        let closed =
            self.document_of(path).filter(|open| !open.has_unsaved_work()).map(|open| open.id());
        let entry = self.entry_for(path);
        let place = self.project.listing().fields().and_then(|pack| FormerPlace::of(&entry, pack));
        let result = self.change_list(path, &PackEdit::Move(entry, Place::Drafts), || {
            let target = slot.join(path.strip_prefix(&root).unwrap_or(path));
            move_file(path, &target).map_err(failed("delete", path))
        });
        if result.is_ok() {
            // Without its note it comes back as a draft, which loses nothing.
            let note = place.and_then(|place| serde_json::to_vec(&place).ok());
            note.iter().for_each(|note| drop(storage::write(&slot.join(NOTE), note)));
            self.documents.retain(|document| Some(document.id()) != closed);
            self.active = self.active.filter(|&active| Some(active) != closed);
        }
        self.project.invalidate_listing();
        self.finish_question(result);
    }

    pub(crate) fn restore(&mut self, deleted: &Path) {
        let Some(root) = self.project.folder().map(Path::to_owned) else { return };
        let within = deleted.strip_prefix(root.join(TRASH)).unwrap_or(deleted);
        let mut names = within.iter();
        let note = root.join(TRASH).join(names.next().unwrap_or_default()).join(NOTE);
        let result = ensure_unused(root.join(names.as_path())).and_then(|home| {
            move_file(deleted, &home).map_err(failed("restore", deleted))?;
            let bytes = storage::read(&note).unwrap_or_default();
            storage::remove(&note).ok();
            self.project.invalidate_listing();
            let (former, listing) = (serde_json::from_slice(&bytes).ok(), self.project.listing());
            let place =
                former.zip(listing.fields()).and_then(|(it, pack)| FormerPlace::in_pack(&it, pack));
            place
                .map_or(Ok(()), |it| self.try_edit_pack(&PackEdit::Move(self.entry_for(&home), it)))
        });
        let folders = deleted.ancestors().skip(1).take(within.components().count());
        folders.for_each(storage::remove_folder_if_empty);
        self.project.invalidate_listing();
        self.finish_question(result);
    }
}
