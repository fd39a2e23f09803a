//! All that is worked out about a config in the background.

use std::sync::Arc;

use eframe::egui::Context;
use gullet_engine::level::{Code, Problem, Reading};
use gullet_solver::Balance;
use gullet_task::Task;

use super::requests::{EstimateFigures, FindFlaws, JudgeRuns, PlayRuns, ProveGoal};
use crate::document::Revision;

#[derive(Default)]
pub struct ConfigTasks {
    flaws: Task<FindFlaws>,
    pub proof: Task<ProveGoal>,
    pub playtests: Task<JudgeRuns>,
    pub runs: Task<PlayRuns>,
    pub figures: Task<EstimateFigures>,
    /// The figures of the config as it was before the latest edits that changed its play.
    pub before: Option<Balance>,
}

impl ConfigTasks {
    /// The bots wait for a drag to end, and do not play where it is overcrowded.
    pub fn update(&mut self, reading: &Revision, context: &Context) {
        let valid = Some(reading).filter(|reading| !reading.has_errors());
        self.flaws.ask(valid.cloned().map(FindFlaws), context);
        let is_dragging = context.input(|input| input.pointer.any_down());
        let may_start = !is_dragging && self.are_flaws_known() && !self.is_overcrowded();
        let is_impossible = self.flaws().iter().any(|flaw| flaw.code == Code::ImpossibleGoal);
        let goal = valid.filter(|it| it.has_goal() && !is_impossible).cloned().map(ProveGoal);
        self.proof.ask(
            goal.filter(|request| may_start || self.proof.request() == Some(request)),
            context,
        );
        // The verdict on a goal comes first.
        let may_start = may_start && !self.proof.is_running();
        let request = valid
            .map(PlayRuns::of)
            .filter(|request| may_start || self.runs.request() == Some(request));
        if request.as_ref() != self.runs.request()
            && let Some(Ok(balance)) = std::mem::take(&mut self.figures).reply()
        {
            self.before = Some(balance.clone());
        }
        self.runs.ask(request, context);
        let played = self.runs.request().filter(|it| it.runs() == self.runs.replies().len());
        let request = played.map(|PlayRuns { revision, .. }| {
            self.figures.request().cloned().unwrap_or_else(|| {
                let runs = Arc::new(self.runs.replies().iter().cloned().collect());
                EstimateFigures { revision: revision.clone(), runs }
            })
        });
        self.figures.ask(request, context);
    }

    pub fn balance(&self) -> Option<&Balance> {
        self.figures.reply()?.as_ref().ok()
    }

    pub fn are_flaws_known(&self) -> bool {
        self.flaws.reply().is_some()
    }

    fn flaws(&self) -> &[Problem] {
        self.flaws.reply().map_or(&[], |flaws| &flaws.0)
    }

    pub fn is_overcrowded(&self) -> bool {
        self.flaws().iter().any(|flaw| flaw.code == Code::Overcrowded)
    }

    pub fn fault(&self) -> Option<&str> {
        self.flaws.fault().or(self.proof.fault()).or(self.runs.fault()).or(self.figures.fault())
    }

    /// The problems of the file, then its flaws, its goal and its ranges, as each becomes known.
    pub fn problems(&self, reading: &Reading) -> Vec<Problem> {
        let ranges = self.balance().map(|balance| balance.problems(reading)).unwrap_or_default();
        let goal = self.proof.reply().map(|proof| proof.problems(reading)).unwrap_or_default();
        [reading.problems(), self.flaws(), &goal, &ranges].concat()
    }

    /// Stops the bots. Runs that have all been played are kept.
    pub fn suspend(&mut self) {
        self.runs.reset_if_running();
        self.proof.reset_if_running();
        self.playtests.reset_if_running();
    }
}
