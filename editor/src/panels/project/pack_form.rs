//! Widgets that each show one field of a pack, by its JSON pointer, and write it when it is changed.

use std::path::{Path, PathBuf};

use eframe::egui::{Grid, Response, TextEdit, Ui};
use gullet_engine::pack::{Colour, FileUse, Pack, Tune, keyword};
use gullet_project::entry_for;
use serde::Serialize;
use serde_json::{Value, json};

use crate::messages::words;
use crate::style::colour_text;
use crate::widgets::choice;
use crate::workspace::{Listing, Workspace, has_extension};

/// A field's label, its pointer, and what it shows while it is empty.
pub type TextField<'a> = [&'a str; 3];

/// How wide text is in a table of fields.
pub const TEXT_WIDTH: f32 = 300.0;

pub struct PackForm<'a> {
    pub workspace: &'a mut Workspace,
    pub listing: &'a Listing,
    pub pack: &'a Pack,
    json: &'a Value,
}

/// Labels beside their fields. Each widget whose name ends in `_row` fills a row of it.
pub fn table(ui: &mut Ui, name: &str, rows: impl FnOnce(&mut Ui)) {
    Grid::new(name).num_columns(2).min_col_width(110.0).show(ui, rows);
}

impl<'a> PackForm<'a> {
    /// `None` unless the project is a folder with a pack whose fields can be read.
    pub fn new(workspace: &'a mut Workspace, listing: &'a Listing) -> Option<Self> {
        workspace.project.folder()?;
        let file = &listing.pack.as_ref()?.reading;
        Some(Self { workspace, listing, pack: file.pack()?, json: file.json()? })
    }

    /// Null if it is left out.
    pub fn value(&self, pointer: &str) -> &'a Value {
        self.json.pointer(pointer).unwrap_or(&Value::Null)
    }

    fn text_box(
        &mut self,
        ui: &mut Ui,
        [name, pointer, hint]: TextField,
        width: f32,
        rows: usize,
    ) -> (Response, String) {
        let value = self.value(pointer);
        let lines = value.as_array().into_iter().flatten().chain([value]);
        let mut text = lines.filter_map(Value::as_str).collect::<Vec<_>>().join("\n");
        let label = ui.label(name);
        let edit = match rows {
            1 => TextEdit::singleline(&mut text),
            _ => TextEdit::multiline(&mut text).desired_rows(rows),
        };
        let edit = edit
            .id_salt(pointer)
            .hint_text(hint)
            .desired_width(width)
            .min_size([width, 0.0].into());
        (ui.add(edit).labelled_by(label.id), text)
    }

    fn text(&mut self, ui: &mut Ui, field: TextField, width: f32, rows: usize) -> Response {
        let (response, text) = self.text_box(ui, field, width, rows);
        if response.changed() {
            self.workspace.adjust_pack_field(field[1], Some(text).filter(|it| !it.is_empty()));
        }
        response
    }

    pub fn line(&mut self, ui: &mut Ui, field: TextField, width: f32) {
        self.text(ui, field, width, 1);
    }

    pub fn text_row(&mut self, ui: &mut Ui, field: TextField, rows: usize) -> Response {
        let response = self.text(ui, field, TEXT_WIDTH, rows);
        ui.end_row();
        response
    }

    /// A list of texts, one to a line.
    pub fn list_row(&mut self, ui: &mut Ui, field: TextField) {
        let (response, text) = self.text_box(ui, field, TEXT_WIDTH, 2);
        if response.changed() {
            let list = (!text.is_empty()).then(|| Vec::from_iter(text.split('\n')));
            self.workspace.adjust_pack_field(field[1], list);
        }
        ui.end_row();
    }

    pub fn switch_row(&mut self, ui: &mut Ui, [name, pointer]: [&str; 2], mut is_on: bool) {
        ui.label("");
        if ui.checkbox(&mut is_on, name).changed() {
            self.workspace.set_pack_field(pointer, is_on);
        }
        ui.end_row();
    }

    /// One of some keywords. It has no label of its own.
    pub fn keyword<T: Copy + PartialEq + Serialize>(
        &mut self,
        ui: &mut Ui,
        [name, pointer]: [&str; 2],
        now: T,
        all: &[T],
    ) {
        let mut chosen = now;
        choice(ui, name, &mut chosen, all.iter().map(|&it| (it, words(&keyword(it)))));
        if chosen != now {
            self.workspace.set_pack_field(pointer, json!(chosen));
        }
    }

    pub fn keyword_row<T: Copy + PartialEq + Serialize>(
        &mut self,
        ui: &mut Ui,
        field: [&str; 2],
        now: T,
        all: &[T],
    ) {
        ui.label(field[0]);
        self.keyword(ui, field, now, all);
        ui.end_row();
    }

    /// It has no label of its own.
    pub fn colour(&mut self, ui: &mut Ui, [name, pointer]: [&str; 2], mut colour: Colour) {
        if super::look_colours::colour_button(ui, name, &mut colour) {
            self.workspace.adjust_pack_field(pointer, colour_text(colour));
        }
    }

    /// One of the folder's files, a built-in tune if it is music, or a file to copy in. `unset` is what is used
    /// with none. It has no label of its own.
    pub fn file(&mut self, ui: &mut Ui, [name, pointer, unset]: TextField, used_as: FileUse) {
        let now = self.value(pointer).as_str().unwrap_or_default().trim();
        let mut chosen = Some(now.to_owned());
        let tunes = Tune::ALL.iter().filter(|_| used_as == FileUse::Music).map(keyword);
        let mut known: Vec<String> = tunes.chain(self.files_for(used_as)).collect();
        if !now.is_empty() && !known.iter().any(|it| it == now) {
            known.push(now.to_owned());
        }
        let choices = [(Some(String::new()), unset.to_owned())].into_iter();
        let choices = choices.chain(known.into_iter().map(|it| (Some(it.clone()), it)));
        let addition = (used_as != FileUse::TitleLevel).then(|| (None, "Add a file…".to_owned()));
        ui.push_id(pointer, |ui| choice(ui, name, &mut chosen, choices.chain(addition)));
        match chosen {
            None => self.workspace.ask_for_file((pointer.to_owned(), used_as)),
            Some(file) if file != now => {
                self.workspace.set_pack_field(pointer, Some(file).filter(|it| !it.is_empty()));
            }
            Some(_) => {}
        }
    }

    pub fn file_row(&mut self, ui: &mut Ui, field: TextField, used_as: FileUse) {
        ui.label(field[0]);
        self.file(ui, field, used_as);
        ui.end_row();
    }

    /// As the pack would write them.
    fn files_for(&self, used_as: FileUse) -> Vec<String> {
        let folder = self.workspace.project.folder().unwrap_or(Path::new(""));
        if used_as == FileUse::TitleLevel {
            let puzzles = self.listing.all().filter(|level| level.puzzle().is_some());
            return puzzles.map(|level| entry_for(level.path(), folder)).collect();
        }
        let suits = |path: &&PathBuf| used_as.extensions().iter().any(|it| has_extension(path, it));
        self.listing
            .media(folder)
            .iter()
            .filter(suits)
            .map(|path| entry_for(path, folder))
            .collect()
    }
}
