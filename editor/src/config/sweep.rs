//! The part of the balance page that plots every figure against one number.

use eframe::egui::{Button, ComboBox, DragValue, Ui};
use egui_plot::{Line, LineStyle, Points, VLine};
use gullet_engine::level::{Code, Problem};
use gullet_engine::text::capitalised;
use gullet_engine::trial::{Bots, Figure};
use gullet_solver::{Estimate, Sweep, describe};
use gullet_task::Task;
use serde_json::Value;

use super::form::Form;
use super::report::COLOURS;
use super::requests::{RunSweep, gameplay_fields};
use crate::messages::{field_label, message};
use crate::style;
use crate::widgets::progress;

const STEPS: usize = 6;
const LEAST_PLOT_WIDTH: f32 = 240.0;

#[derive(Default)]
pub struct SweepPanel {
    /// The JSON pointer of the chosen number.
    field: Option<String>,
    range: [f64; 2],
    request: Option<RunSweep>,
    task: Task<RunSweep>,
}

impl SweepPanel {
    pub fn show(&mut self, ui: &mut Ui, form: &Form) {
        style::title(ui, "Sweep");
        style::hint(
            ui,
            "The bots play with each of several values of one number. The file is not changed.",
        );
        self.field.take_if(|field| !form.value(field).is_number());
        self.request.take_if(|it| gameplay_fields(&it.revision) != gameplay_fields(&form.reading));
        ui.horizontal_wrapped(|ui| self.controls(ui, form));
        self.task.ask(self.request.clone(), ui.ctx());
        let (Some(field), Some(request)) = (&self.field, &self.request) else { return };
        let so_far = format!("{} of {}", self.task.replies().len(), request.sweep.values().len());
        progress(ui, &mut self.task, "Sweeping", &so_far);
        for (value, result) in self.task.replies() {
            if let Err(why) = result {
                let text = format!(
                    "No figures for {value}. {}",
                    message(&Problem::of(Code::BadValue, why))
                );
                ui.colored_label(ui.visuals().warn_fg_color, text);
            }
        }
        let figures: Vec<Figure> = Figure::ALL
            .into_iter()
            .filter(|&it| self.points(it, Bots::All).next().is_some())
            .collect();
        let columns = (ui.available_width() / LEAST_PLOT_WIDTH).max(1.0) as usize;
        for row in figures.chunks(columns) {
            ui.columns(columns, |columns| {
                for (ui, &figure) in columns.iter_mut().zip(row) {
                    self.plot(ui, figure, request.sweep.values(), form.number(field));
                }
            });
        }
        if !figures.is_empty() {
            style::hint(
                ui,
                "Novices are orange and skilled bots blue, with 95% intervals. The dashed line is the value now.",
            );
        }
    }

    pub fn suspend(&mut self) {
        self.task.set_stopped(true);
    }

    fn controls(&mut self, ui: &mut Ui, form: &Form) {
        let label = |pointer: &str| {
            let step = |step: &str| match step.parse::<usize>() {
                Ok(index) => format!("[{index}]"),
                Err(_) => format!(".{step}"),
            };
            field_label(&pointer.split('/').skip(1).map(step).collect::<String>()[1..])
        };
        let before = self.field.clone();
        let name = before.as_deref().map_or("Choose a number".to_owned(), label);
        let heading = ui.label("Number");
        let choices =
            ComboBox::from_id_salt("swept").selected_text(name).height(420.0).show_ui(ui, |ui| {
                for pointer in numbers(form.value(""), "") {
                    let text = label(&pointer);
                    ui.selectable_value(&mut self.field, Some(pointer), text);
                }
            });
        choices.response.labelled_by(heading.id);
        let Some(field) = &self.field else { return };
        let (schema, now) = (form.schema.at(field), form.number(field));
        if before != self.field {
            let ends = if now == 0.0 {
                [0.0, schema.range().end().min(10.0)]
            } else {
                [now / 2.0, now * 1.5]
            };
            self.range = ends.map(|end| schema.number(end).as_f64().unwrap_or(end));
            self.request = None;
        }
        for (name, end) in ["from", "to"].into_iter().zip(&mut self.range) {
            let (label, speed) = (ui.label(name), now.abs().max(1.0) / 100.0);
            ui.add(DragValue::new(end).range(schema.range()).speed(speed)).labelled_by(label.id);
        }
        if ui.add_enabled(!form.reading.has_errors(), Button::new("Start the sweep")).clicked() {
            let sweep = Sweep::new(&form.reading, field, self.range, STEPS).ok();
            self.request = sweep.map(|sweep| RunSweep { revision: form.reading.clone(), sweep });
            self.task.set_stopped(false);
        }
    }

    fn points(&self, figure: Figure, bots: Bots) -> impl Iterator<Item = (f64, &Estimate)> {
        let is_wanted =
            move |it: &&Estimate| (it.figure, it.bots) == (figure, bots) && it.value.is_finite();
        let mut replies = Vec::from_iter(self.task.replies());
        replies.sort_by(|a, b| a.0.total_cmp(&b.0));
        replies.into_iter().filter_map(move |(value, all)| {
            Some((*value, all.as_ref().ok()?.iter().find(is_wanted)?))
        })
    }

    fn plot(&self, ui: &mut Ui, figure: Figure, values: &[f64], now: f64) {
        let (name, unit) = describe(figure);
        ui.small(capitalised(name.trim_start_matches("the ")));
        let plot = style::plot(unit).id(ui.make_persistent_id(name)).height(110.0);
        values.iter().fold(plot, |plot, &value| plot.include_x(value)).show(ui, |plot| {
            plot.vline(
                VLine::new("now", now).style(LineStyle::dashed_dense()).color(style::VIOLET),
            );
            for (bots, colour) in COLOURS {
                let line: Vec<_> = self.points(figure, bots).map(|(x, it)| [x, it.value]).collect();
                plot.line(Line::new(bots.keyword(), line.clone()).color(colour).width(2.0));
                plot.points(Points::new(bots.keyword(), line).color(colour).radius(2.5));
                for (x, it) in self.points(figure, bots) {
                    let interval = Line::new(
                        bots.keyword(),
                        vec![
                            [x, it.low],
                            [x, if it.high.is_finite() { it.high } else { it.value }],
                        ],
                    );
                    plot.line(interval.color(colour.gamma_multiply(0.6)));
                }
            }
        });
    }
}

/// The pointer of every number that bears on play.
fn numbers(value: &Value, pointer: &str) -> Vec<String> {
    let inner = |(step, value): (String, &Value)| numbers(value, &format!("{pointer}/{step}"));
    match value {
        _ if ["/version", "/order", "/balance"].contains(&pointer) => Vec::new(),
        Value::Number(_) => vec![pointer.to_owned()],
        Value::Object(fields) => {
            fields.iter().map(|(key, it)| (key.clone(), it)).flat_map(inner).collect()
        }
        Value::Array(rows) => {
            (0..).map(|index: usize| index.to_string()).zip(rows).flat_map(inner).collect()
        }
        _ => Vec::new(),
    }
}
