//! The verdict on a config's goal, and the runs that can be shown and locked.

use eframe::egui::{Color32, Ui};
use gullet_engine::goal::RunLog;
use gullet_engine::level::Level;
use gullet_engine::text::capitalised;
use serde_json::Value;

use super::ConfigEditor;
use super::form::Form;
use super::schema::FormSchema;
use crate::command::ConfigPage;
use crate::style;
use crate::widgets::{labelled_button, progress};

impl ConfigEditor {
    /// Keeps the run with which the designer has won a playtest, to be shown or locked.
    pub fn record(&mut self, run: Option<RunLog>) {
        self.own_run = run.or(self.own_run.take());
    }

    /// Its colour, its headline and its detail. `None` unless the config's goal is being proven, or has been.
    pub(super) fn goal_verdict(&self, ui: &Ui, form: &Form) -> Option<(Color32, String, String)> {
        let (goal, visuals) = (form.reading.level().and_then(Level::goal)?, ui.visuals());
        self.tasks.proof.request()?;
        let Some(proof) = self.tasks.proof.reply() else {
            return Some((
                visuals.weak_text_color(),
                "Searching…".to_owned(),
                "For a run that wins the goal".to_owned(),
            ));
        };
        let bots = proof.bots_in_words().map(|it| capitalised(&it) + ".").unwrap_or_default();
        let is_sound = !form.problems.iter().any(|problem| problem.is_error());
        Some(match &proof.best {
            Some(best) => {
                let (colour, whose) = (
                    if is_sound { style::success(visuals) } else { visuals.warn_fg_color },
                    if best.is_locked { "The locked run" } else { "A run" },
                );
                (
                    colour,
                    "Solvable".to_owned(),
                    format!("{whose} wins {}. {bots}", best.in_words(goal)),
                )
            }
            None => (
                visuals.warn_fg_color,
                "Undecided".to_owned(),
                format!("No winning run was found. {bots}"),
            ),
        })
    }

    /// The timeline goes over to the solver's run when one is found, unless it has another.
    pub(super) fn show_new_proof(&mut self) {
        let found = self.tasks.proof.reply().and_then(|proof| Some(&proof.best.as_ref()?.run));
        if found != self.shown_proof.as_ref() {
            self.shown_proof = found.cloned();
            self.live.run = self.live.run.take().or(found.cloned());
        }
    }

    /// Plays it on the map, from its start.
    pub fn show_run(&mut self, run: RunLog) {
        (self.live.run, self.live.seconds, self.live.is_paused) = (Some(run), 0.0, false);
        (self.page, self.shows_deaths) = (ConfigPage::Map, false);
    }

    pub(super) fn winning_runs(&mut self, ui: &mut Ui, form: &mut Form) {
        progress(ui, &mut self.tasks.proof, "Searching", "");
        let found =
            self.tasks.proof.reply().and_then(|proof| Some(proof.best.as_ref()?.run.clone()));
        let locked = form.reading.locked_run();
        for (name, run) in [("The solver's run", found), ("Your run", self.own_run.clone())] {
            let Some(run) = run.filter(|_| form.reading.has_goal()) else { continue };
            ui.horizontal(|ui| {
                let is_locked =
                    locked.as_ref().is_some_and(|it| it.to_string().starts_with(&run.to_string()));
                ui.label(if is_locked { "The locked run" } else { name });
                if labelled_button(ui, "Show", &format!("Show: {name}")).clicked() {
                    self.show_run(run.clone());
                }
                if !is_locked && labelled_button(ui, "Lock", &format!("Lock: {name}")).clicked() {
                    let schema = form.schema;
                    form.document.edit(|config: &mut Value| {
                        schema.set(config, "/design/solution", run.to_string().into());
                    });
                }
            });
        }
    }
}
