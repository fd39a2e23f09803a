//! The balance page: what the bots' runs showed, and the ranges that are locked.

use eframe::egui::{Button, Color32, Grid, Label, RichText, TextWrapMode, Ui};
use egui_plot::{Corner, Legend, Line, LineStyle, PlotUi};
use gullet_engine::level::count;
use gullet_engine::text::capitalised;
use gullet_engine::trial::{Bots, Figure};
use gullet_solver::{Balance, Estimate, Run, describe, percentile};
use serde_json::{Value, json};

use super::ConfigEditor;
use super::form::{Form, set_accessible_name};
use super::schema::FormSchema;
use crate::style::{self, hex};

const LOCKS: &str = "/balance/locks";
pub const COLOURS: [(Bots, Color32); 2] =
    [(Bots::Novice, hex(0xe8912a)), (Bots::Skilled, hex(0x3f94f0))];
/// A new lock leaves this much room beyond the interval, so that a small edit does not break it.
const LOCK_MARGIN: f64 = 0.25;

impl ConfigEditor {
    pub(super) fn report(&mut self, ui: &mut Ui, form: &mut Form) {
        let width = ui.clip_rect().width() - 16.0;
        ui.set_max_width(width);
        let mut replayed = None;
        let (now, before) = (self.tasks.balance(), self.tasks.before.as_ref());
        match now.or(before.filter(|_| !form.reading.has_errors() && !self.tasks.is_overcrowded()))
        {
            Some(balance) => {
                ui.horizontal(|ui| {
                    style::plot("Growth")
                        .legend(Legend::default().position(Corner::LeftTop))
                        .width(width / 2.0 - 4.0)
                        .height(170.0)
                        .show(ui, |plot| growth(plot, balance));
                    style::plot("Still on the first life, %")
                        .width(width / 2.0 - 4.0)
                        .height(170.0)
                        .show(ui, |plot| survival(plot, balance));
                });
                let runs = count(balance.runs.len(), "run");
                style::hint(
                    ui,
                    format!(
                        "Over the seconds of {runs}. Growth is the highest score or size so far: the median, between the 10th and 90th percentiles."
                    ),
                );
                style::title(ui, "Figures");
                style::hint(
                    ui,
                    "These are estimates, each with its 95% interval. Click one to lock a range round it, or a seed to replay it.",
                );
                if now.is_none() {
                    ui.colored_label(
                        ui.visuals().warn_fg_color,
                        "These are from before the last edit. The bots are playing again.",
                    );
                } else if before.is_some() {
                    style::hint(
                        ui,
                        "Under each is its value before the last edit. Of those that did not really change, one in twenty is still marked as beyond chance.",
                    );
                }
                let earlier = before.filter(|_| now.is_some()).map_or(&[][..], |it| &it.estimates);
                replayed = ui
                    .add_enabled_ui(now.is_some(), |ui| figures(ui, form, balance, earlier))
                    .inner;
                let fairness = balance.estimate(Figure::Fairness, Bots::All);
                if let Some(start) = fairness.and_then(|it| it.worst_start) {
                    let place = if form.reading.reef().is_some() { "player" } else { "spawn" };
                    ui.label(format!("The worst start is that of {place} {}.", start + 1));
                }
            }
            None if form.reading.has_errors() => {
                _ = ui.weak("The bots will play once the errors are mended.");
            }
            None if self.tasks.is_overcrowded() => {
                _ = ui.weak("The bots will play once it is no longer overcrowded.");
            }
            None => _ = ui.weak("The figures come when the bots have played."),
        }
        ui.add_space(6.0);
        style::title(ui, "Locked ranges");
        style::hint(ui, "A lock fails only when its figure's whole interval is outside the range.");
        form.table(ui, LOCKS);
        ui.add_space(6.0);
        self.sweep.show(ui, form);
        replayed.into_iter().for_each(|seed| self.replay(seed));
    }
}

/// A figure of some bots' runs, at each of about ninety moments.
fn curve(
    balance: &Balance,
    bots: Bots,
    figure: impl Fn(&[&Run], usize) -> Option<f64>,
) -> Vec<[f64; 2]> {
    let runs: Vec<&Run> = balance.runs.iter().filter(|run| run.is_by(bots)).collect();
    let seconds = runs.first().map_or(0, |run| run.seconds() as usize);
    (0..=seconds)
        .step_by(seconds.div_ceil(90).max(1))
        .filter_map(|second| Some([second as f64, figure(&runs, second)?]))
        .collect()
}

fn growth(plot: &mut PlotUi, balance: &Balance) {
    for (bots, colour) in COLOURS {
        for share in [0.5, 0.1, 0.9] {
            let points = curve(balance, bots, |runs, second| {
                percentile(runs.iter().map(|run| run.growth[second] as f64).collect(), share)
            });
            let line = Line::new(bots.keyword(), points).color(colour);
            plot.line(if share == 0.5 {
                line.width(2.5)
            } else {
                line.width(1.0).style(LineStyle::dashed_dense())
            });
        }
    }
}

fn survival(plot: &mut PlotUi, balance: &Balance) {
    for (bots, colour) in COLOURS {
        let alive = |runs: &[&Run], second| {
            runs.iter().filter(|run| run.survival() >= second as f64).count()
        };
        let points = curve(balance, bots, |runs, second| {
            Some(100.0 * alive(runs, second) as f64 / runs.len() as f64)
        });
        plot.line(Line::new(bots.keyword(), points).color(colour).width(2.5));
    }
}

/// Returns the seed that is to be replayed.
fn figures(ui: &mut Ui, form: &mut Form, balance: &Balance, before: &[Estimate]) -> Option<u64> {
    let mut replayed = None;
    Grid::new("figures").striped(true).spacing([8.0, 5.0]).min_col_width(20.0).show(ui, |ui| {
        ["", "Novice", "Skilled", "All", "Least", "Most"]
            .into_iter()
            .for_each(|heading| _ = ui.strong(heading));
        ui.end_row();
        for all in Figure::ALL.into_iter().filter_map(|figure| balance.estimate(figure, Bots::All))
        {
            let (words, unit) = describe(all.figure);
            let unit =
                if ["", "share"].contains(&unit) { String::new() } else { format!(" ({unit})") };
            ui.vertical(|ui| {
                ui.set_width(130.0);
                ui.add(Label::new(capitalised(words.trim_start_matches("the ")) + &unit).wrap());
            });
            for bots in [Bots::Novice, Bots::Skilled, Bots::All] {
                match balance.estimate(all.figure, bots) {
                    Some(estimate) => {
                        ui.vertical(|ui| {
                            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                            ui.spacing_mut().item_spacing.y = 0.0;
                            lock_button(ui, form, estimate);
                            earlier_value(ui, estimate, before);
                        });
                    }
                    None => _ = ui.label(""),
                }
            }
            for seed in [all.lowest_seed, all.highest_seed] {
                let button = ui
                    .add(Button::new(format!("#{seed}")).small())
                    .on_hover_text(format!("Replay the run with seed {seed}"));
                replayed = replayed.or(button.clicked().then_some(seed));
            }
            ui.end_row();
        }
    });
    replayed
}

fn earlier_value(ui: &mut Ui, now: &Estimate, before: &[Estimate]) {
    let Some(then) = before.iter().find(|it| (it.figure, it.bots) == (now.figure, now.bots)) else {
        return;
    };
    let [value, _] = then.texts();
    let text = match now.differs_from(then) {
        true => {
            RichText::new(format!("was {value}, beyond chance")).color(ui.visuals().warn_fg_color)
        }
        false => RichText::new(format!("was {value}, within chance")).weak(),
    };
    ui.label(text.size(11.0));
}

fn lock_button(ui: &mut Ui, form: &mut Form, estimate: &Estimate) {
    let mut lock = json!({ "figure": estimate.figure, "bots": estimate.bots });
    let is_its =
        |entry: &String| ["figure", "bots"].iter().all(|key| form.value(entry)[key] == lock[key]);
    let entry = (0..form.length(LOCKS)).map(|index| format!("{LOCKS}/{index}")).find(is_its);
    let [value, interval] = estimate.texts();
    let value = form.marked(ui, entry.as_deref().unwrap_or("/none"), value);
    let button = ui.add(Button::selectable(
        entry.is_some(),
        (value, RichText::new(interval.replace(" to ", "–")).size(11.5).weak()),
    ));
    set_accessible_name(
        &button,
        &format!("Lock {} for {}", describe(estimate.figure).0, estimate.bots.keyword()),
    );
    match entry {
        _ if !button.clicked() => {}
        Some(entry) => form.change(|schema, config| schema.remove(config, &entry)),
        None if form.has_room(LOCKS) => {
            let (low, high) = (
                estimate.low * (1.0 - LOCK_MARGIN),
                (estimate.high * (1.0 + LOCK_MARGIN)).max(0.05),
            );
            let ends = [("min", low), ("max", high)]
                .into_iter()
                .filter(|(_, end)| *end > 0.0 && *end < 1e9);
            ends.for_each(|(key, end)| lock[key] = two_digits(end));
            form.change(|schema, config| schema.push(config, LOCKS, lock));
        }
        None => {}
    }
}

fn two_digits(number: f64) -> Value {
    json!(format!("{number:.1e}").parse().unwrap_or(number))
}
