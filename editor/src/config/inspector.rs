//! The selected object's fields, over those of the whole config.

use eframe::egui::{CollapsingHeader, Grid, Ui};
use gullet_engine::level::{HEADER, Shape};

use super::form::Form;
use super::objects::label;
use super::schema::FormSchema;
use super::{ConfigEditor, wide_tables};
use crate::command::{Command, ConfigPage};

use crate::messages::words;
use crate::style;
use crate::widgets::{command_button, header_rows, story_rows};

impl ConfigEditor {
    pub(super) fn inspector(&mut self, ui: &mut Ui, form: &mut Form) -> Option<Command> {
        let tables = wide_tables(&form.reading);
        let has_page = |pointer: &str| {
            pointer == "/balance/locks" || tables.iter().any(|&(table, _)| table == pointer)
        };
        let mut clicked = None;
        if let Some(pointer) = self.selected.clone() {
            ui.horizontal(|ui| {
                style::title(ui, &label(&pointer));
                for command in [Command::DuplicateObject, Command::Delete] {
                    clicked = clicked.or(command_button(
                        ui,
                        command,
                        command.name(),
                        self.command_state(command, form.document),
                    ));
                }
            });
            style::hint(ui, form.schema.at(&pointer).meaning());
            form.fields(ui, &pointer, has_page);
            ui.separator();
        }
        style::title(ui, "Settings");
        Grid::new("identity").num_columns(2).show(ui, |ui| {
            header_rows(ui, form.document);
            if form.reading.has_goal() {
                story_rows(ui, form.document);
            }
        });
        let mut groups = Vec::from_iter(
            form.schema
                .fields()
                .filter(|(key, schema)| schema.shape() == Shape::Group && !HEADER.contains(key)),
        );
        groups.sort_by_key(|&(key, _)| key != "goal");
        for (key, schema) in groups {
            let pointer = format!("/{key}");
            if self.selected.as_ref() == Some(&pointer) {
                continue;
            }
            let header = CollapsingHeader::new(form.marked(ui, &pointer, words(key)))
                .id_salt(key)
                .default_open(key == if form.reading.has_goal() { "goal" } else { "world" });
            let shown = header.show_unindented(ui, |ui| {
                form.fields(ui, &pointer, has_page);
                let has_table =
                    schema.fields().any(|(field, _)| has_page(&format!("{pointer}/{field}")));
                if has_table
                    && ui.link(if key == "balance" { "Its locks" } else { "Its table" }).clicked()
                {
                    self.page =
                        if key == "balance" { ConfigPage::Balance } else { ConfigPage::Tables };
                }
            });
            shown.header_response.on_hover_text(schema.meaning());
        }
        clicked
    }
}
