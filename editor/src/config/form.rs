//! A widget for any field of a config, made from its schema.

use eframe::egui::{
    Align, Button, ComboBox, Context, DragValue, Id, Layout, Response, RichText, TextEdit, Ui, vec2,
};
use gullet_engine::level::{Problem, Schema, Shape};
use serde_json::{Value, json};

use super::numbers::{UnclearNumber, possible_values};
use super::schema::{FormSchema, is_within};
use crate::document::{Document, Revision};
use crate::messages::words;
use crate::style;

/// A config as this frame found it, and the way to change it.
pub struct Form<'a> {
    pub document: &'a mut Document,
    pub reading: Revision,
    pub schema: Schema,
    pub problems: &'a [Problem],
    filled: Value,
}

impl<'a> Form<'a> {
    pub fn new(document: &'a mut Document, problems: &'a [Problem]) -> Option<Self> {
        let (reading, schema) = (document.reading().clone(), Schema::of(document.reading().kind()));
        Some(Self { filled: schema.fill(reading.json()?), document, reading, schema, problems })
    }

    pub fn ask_about_unclear_number(&mut self, context: &Context) {
        if let Some((pointer, number)) = UnclearNumber::ask(context) {
            self.change(|schema, config| {
                schema.set(config, &pointer, schema.at(&pointer).number(number));
            });
        }
    }

    /// Null for an optional field that is left out.
    pub fn value(&self, pointer: &str) -> &Value {
        self.filled.pointer(pointer).unwrap_or(&Value::Null)
    }

    pub fn number(&self, pointer: &str) -> f64 {
        self.value(pointer).as_f64().unwrap_or(0.0)
    }

    pub fn length(&self, list: &str) -> usize {
        self.value(list).as_array().map_or(0, Vec::len)
    }

    pub fn has_room(&self, list: &str) -> bool {
        self.length(list) < self.schema.at(list).most_entries()
    }

    /// The first problem with the value at `pointer`, or with anything in it.
    pub fn problem(&self, pointer: &str) -> Option<&'a Problem> {
        self.problems
            .iter()
            .find(|problem| problem.field.as_ref().is_some_and(|field| is_within(field, pointer)))
    }

    /// In the colour of its problem, if it has one.
    pub fn marked(&self, ui: &Ui, pointer: &str, text: impl Into<String>) -> RichText {
        match self.problem(pointer) {
            Some(problem) => RichText::new(text).color(style::severity(ui.visuals(), problem)),
            None => RichText::new(text),
        }
    }

    /// One step to undo.
    pub fn change(&mut self, change: impl FnOnce(Schema, &mut Value)) {
        self.document.edit(|config| change(self.schema, config));
    }

    /// Part of a widget's gesture.
    pub fn set(&mut self, widget: Id, pointer: &str, value: Value) {
        self.document.gesture(widget, |config| self.schema.set(config, pointer, value));
    }

    /// Each field of the object at `pointer`, over its meaning. Those that `is_elsewhere` are left out.
    pub fn fields(&mut self, ui: &mut Ui, pointer: &str, is_elsewhere: impl Fn(&str) -> bool) {
        for (key, schema) in self.schema.at(pointer).fields() {
            let pointer = format!("{pointer}/{key}");
            if is_elsewhere(&pointer) {
                continue;
            }
            ui.horizontal(|ui| {
                ui.label(self.marked(ui, &pointer, words(key)));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.reset_button(ui, &pointer);
                    self.widget(ui, &pointer, true);
                });
            });
            ui.add_space(-4.0);
            style::hint(ui, schema.help());
            if self.value(&pointer).is_array() && schema.shape() == Shape::List {
                self.table(ui, &pointer);
            }
            ui.add_space(2.0);
        }
    }

    pub fn reset_button(&mut self, ui: &mut Ui, pointer: &str) {
        ui.spacing_mut().button_padding.x = 3.0;
        let is_written = self.reading.json().and_then(|config| config.pointer(pointer)).is_some();
        let button = ui.add_visible(
            is_written,
            Button::new(RichText::new("reset").size(10.0).weak())
                .small()
                .frame_when_inactive(false),
        );
        set_accessible_name(&button, &format!("Reset {pointer}"));
        if button.on_hover_text("Back to the default").clicked() {
            self.change(|schema, config| schema.remove(config, pointer));
        }
    }

    /// In a form's row, widgets are laid out from the right and show their unit.
    pub fn widget(&mut self, ui: &mut Ui, pointer: &str, in_row: bool) {
        let (schema, value) = (self.schema.at(pointer), self.value(pointer).clone());
        match schema.shape() {
            _ if value.is_null() => {
                let button = ui.button(RichText::new("not set").weak());
                set_accessible_name(&button, &format!("Set {pointer}"));
                if button.on_hover_text("Click to give it a value").clicked() {
                    let value = self.first_value(pointer);
                    self.change(|schema, config| schema.set(config, pointer, value));
                }
            }
            Shape::Whole | Shape::Number => {
                let suffix = schema.suffix(self.number(pointer));
                self.number_field(ui, pointer, if in_row { &suffix } else { "" });
            }
            Shape::Pair => {
                for (axis, name) in [(1, " y"), (0, " x")] {
                    self.number_field(ui, &format!("{pointer}/{axis}"), name);
                }
            }
            Shape::Choice => self.choice(
                ui,
                pointer,
                schema
                    .choices()
                    .map(|(word, choice)| (word.to_owned(), choice.meaning()))
                    .collect(),
            ),
            Shape::Text if pointer.ends_with("/species") => {
                self.choice(
                    ui,
                    pointer,
                    self.species_names().map(|name| (name, String::new())).collect(),
                );
            }
            Shape::Text => {
                let mut text = value.as_str().unwrap_or_default().to_owned();
                let field = ui.add(
                    TextEdit::singleline(&mut text)
                        .id_salt(pointer)
                        .min_size(vec2(84.0, 0.0))
                        .desired_width(if in_row { 200.0 } else { 84.0 }),
                );
                self.commit_field(&field, pointer, text.into());
            }
            // Only a pack has booleans, and it has a form of its own.
            Shape::Group | Shape::List | Shape::Boolean => {}
        }
    }

    pub fn species_names(&self) -> impl Iterator<Item = String> {
        let species = self.value("/species").as_array().into_iter().flatten();
        species.filter_map(|species| Some(species["name"].as_str()?.to_owned()))
    }

    /// What an optional field starts as.
    fn first_value(&self, pointer: &str) -> Value {
        let (schema, holder) =
            (self.schema.at(pointer), pointer.rsplit_once('/').map_or("", |(holder, _)| holder));
        let centre = |axis| self.number(&format!("{holder}/centre/{axis}"));
        match schema.shape() {
            Shape::List => json!([self.new_row(pointer)]),
            Shape::Pair => json!([schema.number(centre(0) + 10.0), centre(1)]),
            Shape::Choice => schema.choices().next().map(|(word, _)| word).into(),
            _ => schema.number(0.0),
        }
    }

    fn number_field(&mut self, ui: &mut Ui, pointer: &str, suffix: &str) {
        let (schema, mut number) = (self.schema.at(pointer), self.number(pointer));
        let span = schema.range().end() - schema.range().start();
        let context = ui.ctx().clone();
        let read = |typed: &str| match &possible_values(typed, schema.shape() == Shape::Whole)[..] {
            &[number] => Some(number),
            _ if typed.trim().is_empty() => None,
            possible_values => {
                let (pointer, typed) = (pointer.to_owned(), typed.to_owned());
                UnclearNumber { pointer, typed, possible_values: possible_values.to_vec() }
                    .raise(&context);
                None
            }
        };
        let field = DragValue::new(&mut number)
            .range(schema.range())
            .clamp_existing_to_range(false)
            .speed((self.number(pointer).abs().max(span.min(40.0) / 2.0) / 100.0).min(span / 100.0))
            .update_while_editing(false)
            .custom_parser(read)
            .suffix(suffix)
            .custom_formatter(|number, _| format!("{}", (number * 1e4).round() / 1e4));
        let field = ui.push_id(pointer, |ui| ui.add(field.min_size(vec2(48.0, 0.0)))).inner;
        self.commit_field(&field, pointer, schema.number((number * 1e4).round() / 1e4));
    }

    /// One drag of a field, or one visit to it, is one step to undo.
    fn commit_field(&mut self, field: &Response, pointer: &str, value: Value) {
        set_accessible_name(field, pointer);
        if field.drag_started() || field.gained_focus() {
            self.document.end_gesture();
        }
        if field.changed() {
            self.set(field.id, pointer, value);
        }
    }

    fn choice(&mut self, ui: &mut Ui, pointer: &str, choices: Vec<(String, String)>) {
        let now = self.value(pointer).as_str().unwrap_or_default().to_owned();
        let list = |ui: &mut Ui| {
            for (word, meaning) in choices {
                let row = ui.selectable_label(word == now, words(&word));
                if if meaning.is_empty() { row } else { row.on_hover_text(meaning) }.clicked() {
                    self.change(|schema, config| schema.set(config, pointer, word.into()));
                }
            }
        };
        set_accessible_name(
            &ComboBox::from_id_salt(pointer)
                .width(76.0)
                .height(400.0)
                .selected_text(words(&now))
                .show_ui(ui, list)
                .response,
            pointer,
        );
    }
}

/// What a screen reader calls a widget that has no text of its own.
pub fn set_accessible_name(widget: &Response, name: &str) {
    widget.ctx.accesskit_node_builder(widget.id, |node| node.set_label(name));
}
