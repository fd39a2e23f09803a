//! Any list of a config, as a table.

use eframe::egui::{Button, Grid, ProgressBar, Ui};
use serde_json::{Value, json};

use super::form::{Form, set_accessible_name};
use super::schema::FormSchema;
use crate::messages::{message, words};
use crate::style;

impl Form<'_> {
    pub fn table(&mut self, ui: &mut Ui, list: &str) {
        let (columns, rows) = (self.schema.at(&format!("{list}/0")), self.length(list));
        let weights: Vec<f64> =
            (0..rows).map(|row| self.number(&format!("{list}/{row}/weight"))).collect();
        let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        Grid::new(list).spacing([6.0, 4.0]).min_col_width(8.0).show(ui, |ui| {
            for (key, schema) in columns.fields() {
                let unit = Some(schema.unit()).filter(|unit| !["", key, "parts"].contains(unit));
                ui.small(words(key) + &unit.map(|unit| format!(" ({unit})")).unwrap_or_default())
                    .on_hover_text(schema.help());
                if key == "weight" {
                    ui.small("Share");
                }
            }
            ui.end_row();
            for (row, weight) in weights.iter().enumerate() {
                let entry = format!("{list}/{row}");
                for (key, schema) in columns.fields() {
                    ui.horizontal(|ui| {
                        self.cell(ui, &format!("{entry}/{key}"), schema.is_optional());
                    });
                    if key == "weight" {
                        let bar = ProgressBar::new((weight / total) as f32)
                            .desired_width(52.0)
                            .corner_radius(3);
                        ui.add(bar.text(format!("{:.0}%", 100.0 * weight / total)));
                    }
                }
                self.row_end(ui, &entry);
                ui.end_row();
            }
        });
        if let Some(problem) = self.problem(list) {
            ui.set_max_width(ui.min_rect().width().max(300.0));
            ui.colored_label(style::severity(ui.visuals(), problem), message(problem));
        }
        let add = ui.add_enabled(self.has_room(list), Button::new("Add a row"));
        set_accessible_name(&add, &format!("Add to {list}"));
        if add.clicked() {
            let row = self.new_row(list);
            self.change(|schema, config| schema.push(config, list, row));
        }
    }

    fn cell(&mut self, ui: &mut Ui, pointer: &str, is_optional: bool) {
        ui.spacing_mut().item_spacing.x = 0.0;
        self.widget(ui, pointer, false);
        if is_optional && !self.value(pointer).is_null() {
            self.reset_button(ui, pointer);
        }
    }

    fn row_end(&mut self, ui: &mut Ui, entry: &str) {
        let cross = ui.add(Button::new("×").small().frame_when_inactive(false));
        set_accessible_name(&cross, &format!("Remove {entry}"));
        if cross.on_hover_text("Remove this row").clicked() {
            self.change(|schema, config| schema.remove(config, entry));
        }
        if let Some(problem) = self.problem(entry) {
            ui.label(self.marked(ui, entry, "!")).on_hover_text(message(problem));
        }
    }

    /// Its first column is one that no other row has, if there is any.
    pub fn new_row(&self, list: &str) -> Value {
        let Some((key, schema)) = self.schema.at(&format!("{list}/0")).fields().next() else {
            return json!({});
        };
        if list == "/stages" {
            let sizes =
                (0..self.length(list)).map(|row| self.number(&format!("{list}/{row}/size")));
            let size = 3.0 * sizes.fold(self.number("/growth/startSize"), f64::max);
            let name = format!("Stage {}", self.length(list) + 1);
            return json!({ "name": name, "size": self.schema.at("/stages/0/size").number(size) });
        }
        let offered: Vec<String> = match key {
            "species" => self.species_names().collect(),
            "name" => (1..=self.length(list) + 1).map(|number| format!("fish {number}")).collect(),
            _ => schema.choices().map(|(word, _)| word.to_owned()).collect(),
        };
        let is_new = |word: &&String| {
            (0..self.length(list)).all(|row| self.value(&format!("{list}/{row}/{key}")) != *word)
        };
        offered
            .iter()
            .find(is_new)
            .or(offered.first())
            .map_or(json!({}), |word| json!({ key: word }))
    }
}
