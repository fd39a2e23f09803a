//! All that is worked out about a puzzle in the background.

use eframe::egui::Context;
use gullet_engine::level::{Problem, Reading};
use gullet_engine::puzzle::{Puzzle, PuzzleFile, Tile};
use gullet_solver::{Analysis, Checked, Detail, Edit, Outcome, Verdict, analyze, check, suggest};

use crate::document::Revision;
use crate::task::{Task, Worker};

pub type Edits = Task<(PuzzleFile, Vec<Tile>), Edit>;

#[derive(Default)]
pub struct Insight {
    pub verdict: Task<Revision, Checked>,
    pub analysis: Task<Puzzle, Analysis>,
    /// One tile, tried on every cell.
    pub trials: Edits,
    /// Every edit of an unsolvable level.
    pub repairs: Edits,
    /// The puzzle that last had a verdict. A new name or lock leaves its analysis as it is.
    settled: Option<Puzzle>,
}

impl Insight {
    /// The verdict has the machine to itself, and the rest starts once that is in.
    pub fn follow(&mut self, reading: &Revision, tried: Option<Tile>, context: &Context) {
        self.verdict.ask(reading.puzzle().map(|_| reading.clone()), context, |reading, worker| {
            (worker.send)(check(&reading, &worker.budget, worker.monitor));
        });
        if self.checked().is_some() || self.settled.as_ref() != reading.puzzle() {
            self.settled = reading.puzzle().filter(|_| self.checked().is_some()).cloned();
        }
        self.analysis.ask(self.settled.clone(), context, |puzzle, worker| {
            (worker.send)(analyze(&puzzle, &worker.budget, worker.monitor));
        });
        let file = reading.puzzle_file().filter(|_| self.checked().is_some());
        self.trials.ask(file.cloned().zip(tried.map(|tile| vec![tile])), context, try_edits);
        let is_unsolvable = self.checked().and_then(Checked::verdict) == Some(&Verdict::Unsolvable);
        let broken =
            file.filter(|_| is_unsolvable).map(|file| (file.clone(), Edit::TILES.to_vec()));
        self.repairs.ask(broken, context, try_edits);
    }

    pub fn checked(&self) -> Option<&Checked> {
        self.verdict.result()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.checked()?.outcome.as_ref()
    }

    pub fn par(&self) -> Option<usize> {
        self.outcome()?.par()
    }

    pub fn detail(&self) -> Option<&Detail> {
        self.analysis.result()?.detail.as_ref().ok()
    }

    /// The file's problems are known at once. The search's join them later.
    pub fn problems<'a>(&'a self, reading: &'a Reading) -> &'a [Problem] {
        self.checked().map_or(reading.problems(), |checked| &checked.problems)
    }

    pub fn stop_or_resume(&mut self) {
        let Self { verdict, analysis, trials, repairs, .. } = self;
        let is_busy = verdict.is_running()
            || analysis.is_running()
            || trials.is_running()
            || repairs.is_running();
        verdict.set_stopped(is_busy);
        analysis.set_stopped(is_busy);
        trials.set_stopped(is_busy);
        repairs.set_stopped(is_busy);
    }
}

fn try_edits((file, tiles): (PuzzleFile, Vec<Tile>), worker: &Worker<Edit>) {
    suggest(&file, &tiles, &worker.budget, worker.monitor, worker.send);
}
