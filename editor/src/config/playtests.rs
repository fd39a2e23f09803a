//! How people fared at a config's goal, and each of their runs.

use eframe::egui::{Button, Label, RichText, Ui};
use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::level::count;
use gullet_engine::pack::keyword;
use gullet_engine::text::capitalised;

use super::ConfigEditor;
use super::requests::JudgeRuns;
use crate::document::Revision;
use crate::style;
use crate::widgets::{playtest_note, playtest_summary};

/// Of each player, only the latest are listed and played again.
const MOST_RUNS: usize = 30;

impl ConfigEditor {
    pub(super) fn playtests(&mut self, ui: &mut Ui, level: &Revision) {
        let report = std::sync::Arc::clone(&self.playtests);
        let listed = Vec::from_iter(
            report.runs.iter().map(|it| &it.runs[it.runs.len().saturating_sub(MOST_RUNS)..]),
        );
        let runs = Vec::from_iter(listed.iter().copied().flatten().map(|it| it.run.clone()));
        let request = (!runs.is_empty()).then(|| JudgeRuns { level: level.clone(), runs });
        self.tasks.playtests.ask(request, ui.ctx());
        if report.is_empty() {
            return;
        }
        style::section(ui, "Playtests");
        ui.add(Label::new(playtest_summary(&report)).wrap());
        let (mut medals, mut clicked) = (self.tasks.playtests.replies().iter(), None);
        for (player, runs) in report.runs.iter().zip(listed) {
            let older = (!player.older.is_empty())
                .then(|| format!(", and {} in older versions", player.older.len()));
            let line = format!(
                "{}: {}{}",
                player.name,
                count(player.runs.len(), "run"),
                older.unwrap_or_default()
            );
            ui.add(Label::new(RichText::new(line).small()).wrap());
            playtest_note(ui, &player.note);
            ui.horizontal_wrapped(|ui| {
                for played in runs {
                    let seconds = played.run.ticks() / u64::from(TICKS_PER_SECOND);
                    let text = match (medals.next(), played.death) {
                        (None, _) => format!("{seconds} s"),
                        (Some(Some(medal)), _) => {
                            format!("{} in {seconds} s", capitalised(&keyword(medal)))
                        }
                        (Some(None), Some(_)) => format!("Died at {seconds} s"),
                        (Some(None), None) => format!("Lost at {seconds} s"),
                    };
                    let button =
                        Button::new(text).selected(self.live.run.as_ref() == Some(&played.run));
                    if ui.add(button).on_hover_text("Watch this run").clicked() {
                        clicked = Some(played.run.clone());
                    }
                }
            });
        }
        clicked.into_iter().for_each(|run| self.show_run(run));
    }
}
