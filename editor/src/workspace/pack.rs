//! Changes to a project's pack. Each is written at once, and changes that one file.

use std::path::Path;

use gullet_engine::level::{Kind, Reading, Schema, key_of};
use gullet_engine::pack::{BuiltInLook, PACK_FILE, path_in_pack};
use gullet_project::{Project, composed, entry_for, storage};
use serde_json::{Value, json};

use super::Workspace;
use super::files::{ensure_unused, failed};
use crate::document::{Document, slug};

/// Where in a pack a level goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// A chapter, and an index in its list. One past the end is the end.
    Chapter(usize, usize),
    Drafts,
}

pub enum PackEdit {
    /// By its JSON pointer. With null, the field is left out.
    Field(String, Value),
    AddChapter,
    RemoveChapter(usize),
    SwapChapters(usize, usize),
    /// Of a level, by its path as the pack writes it.
    Move(String, Place),
    Rename(String, String),
}

impl PackEdit {
    /// Whether it names a chapter by its number, and so means another once the pack has changed.
    fn counts_chapters(&self) -> bool {
        match self {
            Self::Field(pointer, _) => pointer.starts_with("/chapters/"),
            Self::AddChapter | Self::Rename(..) | Self::Move(_, Place::Drafts) => false,
            _ => true,
        }
    }

    /// Does nothing if another program has taken away what it is about.
    pub(super) fn apply(&self, pack: &mut Value) -> Option<()> {
        let chapters = pack.get_mut("chapters")?.as_array_mut()?;
        match self {
            Self::Field(pointer, value) => {
                set_field(pack, Schema::new(Kind::Pack.schema()), pointer, value)?;
            }
            Self::AddChapter => {
                let (number, look) =
                    (chapters.len() + 1, BuiltInLook::ALL[chapters.len() % BuiltInLook::ALL.len()]);
                chapters.push(
                    json!({ "title": format!("Chapter {number}"), "look": look, "levels": [] }),
                );
            }
            &Self::RemoveChapter(index) => {
                _ = (index < chapters.len()).then(|| chapters.remove(index));
            }
            &Self::SwapChapters(a, b) => {
                (a.max(b) < chapters.len()).then(|| chapters.swap(a, b))?;
            }
            Self::Move(level, place) => move_level(chapters, level, *place)?,
            Self::Rename(from, to) => {
                let rename = |entry: &mut Value| {
                    if names(entry, from) {
                        *entry = to.as_str().into();
                    }
                };
                lists(chapters).flatten().for_each(rename);
                pack.get_mut("titleLevel").into_iter().for_each(rename);
            }
        }
        Some(())
    }
}

/// Makes the groups on the way. A new field goes where its schema has it.
fn set_field(holder: &mut Value, schema: Schema, pointer: &str, value: &Value) -> Option<()> {
    let steps = pointer.strip_prefix('/')?;
    let (step, rest) = steps.split_at(steps.find('/').unwrap_or(steps.len()));
    let key = key_of(step);
    let field = match holder {
        Value::Array(entries) => entries.get_mut(key.parse::<usize>().ok()?)?,
        Value::Object(fields) if value.is_null() && rest.is_empty() => {
            return fields.shift_remove(&key).map(drop);
        }
        Value::Object(fields) => {
            if !fields.contains_key(&key) && !value.is_null() {
                let later = || schema.fields().map(|it| it.0).skip_while(|&it| it != key);
                let place =
                    fields.keys().take_while(|known| later().all(|it| it != *known)).count();
                fields.shift_insert(place, key.clone(), json!({}));
            }
            fields.get_mut(&key)?
        }
        _ => return None,
    };
    if rest.is_empty() {
        *field = value.clone();
        return Some(());
    }
    set_field(field, schema.inner(&key), rest, value)
}

fn lists(chapters: &mut [Value]) -> impl Iterator<Item = &mut Vec<Value>> {
    chapters.iter_mut().filter_map(|chapter| chapter.get_mut("levels")?.as_array_mut())
}

fn names(entry: &Value, level: &str) -> bool {
    let plain = |written| path_in_pack(written).map(|path| composed(&path));
    let is_same = |written| plain(written).is_some_and(|it| Some(it) == plain(level));
    entry.as_str().is_some_and(|written| written == level || is_same(written))
}

fn move_level(chapters: &mut [Value], level: &str, place: Place) -> Option<()> {
    if let Place::Chapter(chapter, _) = place {
        chapters.get_mut(chapter)?.as_object_mut()?.entry("levels").or_insert(json!([]));
    }
    lists(chapters).for_each(|list| list.retain(|entry| !names(entry, level)));
    if let Place::Chapter(chapter, index) = place {
        let list = chapters[chapter]["levels"].as_array_mut()?;
        list.insert(index.min(list.len()), level.into());
    }
    Some(())
}

/// One that no other game will have.
pub(super) fn new_pack_id(title: &str) -> String {
    let name: String = slug(title).chars().take(24).collect();
    format!("{name}-{:08x}", gullet_player::random() as u32)
}

impl Workspace {
    /// Its one chapter has all of the folder's levels, in the order that they had.
    pub(crate) fn make_pack(&mut self) {
        let Some(folder) = self.project.folder().map(Path::to_owned) else { return };
        let (title, project) = (self.project.name(), Project::open(&folder));
        // Players of an earlier export keep their progress.
        let id = project.known_id().unwrap_or_else(|| new_pack_id(&title));
        let levels: Vec<_> =
            project.levels.iter().map(|it| entry_for(it.path(), &folder)).collect();
        let chapter =
            json!({ "title": "Chapter 1", "look": BuiltInLook::default(), "levels": levels });
        let pack = json!({ "kind": "pack", "id": id, "title": title, "chapters": [chapter] });
        let written = ensure_unused(folder.join(PACK_FILE)).and_then(|path| {
            storage::write(&path, format!("{pack:#}\n").as_bytes()).map_err(failed("write", &path))
        });
        self.error = written.err();
        self.project.invalidate_listing();
    }

    pub(crate) fn edit_pack(&mut self, edit: &PackEdit) {
        self.error = self.try_edit_pack(edit).err();
        // The changes to undo name chapters by their numbers.
        if matches!(edit, PackEdit::RemoveChapter(_) | PackEdit::SwapChapters(..)) {
            self.project.history = Default::default();
        }
    }

    /// Does nothing in a folder with no pack.
    pub(super) fn try_edit_pack(&mut self, edit: &PackEdit) -> Result<(), String> {
        let Some(path) = self.project.pack_path() else { return Ok(()) };
        if self.project.notice_changes() && edit.counts_chapters() {
            return Err(
                "another program or tab has just changed the pack: try that again".to_owned()
            );
        }
        self.project.invalidate_listing();
        self.change_files(&[(&path, &|pack| _ = edit.apply(pack))], || Ok(()))
    }

    /// Opens the pack's file as text, to mend it.
    pub(crate) fn open_pack_text(&mut self, pack: &Reading) {
        match self.document_of(pack.path()) {
            Some(open) => self.active = Some(open.id()),
            None => self.add(Document::from_file(pack.clone())),
        }
    }
}
