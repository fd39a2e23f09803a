//! All that is worked out about a puzzle in the background.

use std::sync::Arc;

use eframe::egui::Context;
use gullet_engine::level::{Problem, Reading};
use gullet_engine::puzzle::{Puzzle, PuzzleFile, Tile};
use gullet_solver::{
    Analysis, Checked, Detail, Edit, Outcome, PuzzleSearch, Verdict, analyze, suggest,
};

use super::grid::edit_design;
use crate::document::Revision;
use crate::search_cache;
use crate::task::{Task, Worker};

pub type Edits = Task<(PuzzleFile, Vec<Tile>), Edit>;

/// A level as far as a search can tell. Two are equal if they differ only in name, look and locks.
#[derive(Clone)]
pub struct Gameplay {
    puzzle: Puzzle,
    /// The text that the search was started for, which is checked in the same go.
    first: Revision,
}

impl PartialEq for Gameplay {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

/// A later text of a puzzle that has been searched.
#[derive(Clone)]
pub struct Recheck(Revision, Arc<PuzzleSearch>);

impl PartialEq for Recheck {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && Arc::ptr_eq(&self.1, &other.1)
    }
}

#[derive(Default)]
pub struct PuzzleTasks {
    /// It sends the search as soon as that has ended, and again with the check of the first text.
    pub search: Task<Gameplay, (Arc<PuzzleSearch>, Option<Checked>)>,
    pub recheck: Task<Recheck, Checked>,
    pub analysis: Task<Puzzle, Analysis>,
    /// One tile, tried on every cell.
    pub trials: Edits,
    /// Every edit of an unsolvable level.
    pub repairs: Edits,
}

impl PuzzleTasks {
    /// The search has the machine to itself, and the rest starts once that is in.
    pub fn update(&mut self, reading: &Revision, tried: Option<Tile>, context: &Context) {
        let gameplay = reading
            .puzzle()
            .map(|puzzle| Gameplay { puzzle: puzzle.without_look(), first: reading.clone() });
        self.search.ask(gameplay, context, |Gameplay { puzzle, first }, worker| {
            let search = search_cache::search(&puzzle, &worker.budget, worker.monitor);
            (worker.send)((Arc::clone(&search), None));
            let checked = search.check(&first, &worker.budget, worker.monitor);
            (worker.send)((search, Some(checked)));
        });
        let searched = self.search.question().zip(self.search.result());
        let later = searched.filter(|(gameplay, _)| gameplay.first != *reading);
        let recheck = later.map(|(_, (search, _))| Recheck(reading.clone(), Arc::clone(search)));
        self.recheck.ask(recheck, context, |Recheck(reading, search), worker| {
            (worker.send)(search.check(&reading, &worker.budget, worker.monitor));
        });
        let puzzle = searched.map(|(gameplay, _)| gameplay.puzzle.clone());
        self.analysis.ask(puzzle, context, |puzzle, worker| {
            (worker.send)(analyze(&puzzle, &worker.budget, worker.monitor));
        });
        let file = reading.puzzle_file().filter(|_| searched.is_some());
        let trial = tried.and_then(|tile| Some((editable_part(file?), vec![tile])));
        self.trials.ask(trial, context, try_edits);
        let is_unsolvable =
            self.outcome().is_some_and(|outcome| outcome.verdict == Verdict::Unsolvable);
        let broken =
            file.filter(|_| is_unsolvable).map(|file| (editable_part(file), Edit::TILES.to_vec()));
        self.repairs.ask(broken, context, try_edits);
    }

    pub fn checked(&self) -> Option<&Checked> {
        match self.recheck.question() {
            Some(_) => self.recheck.result(),
            None => self.search.result()?.1.as_ref(),
        }
    }

    /// This is known before the locks are checked.
    pub fn outcome(&self) -> Option<&Outcome> {
        let searched = || Some(self.search.result()?.0.outcome());
        self.checked().and_then(|checked| checked.outcome.as_ref()).or_else(searched)
    }

    pub fn suspend(&mut self) {
        self.search.suspend();
        self.recheck.suspend();
        self.analysis.suspend();
        self.trials.suspend();
        self.repairs.suspend();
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
        let Self { search, recheck, analysis, trials, repairs } = self;
        let is_busy = search.is_running()
            || recheck.is_running()
            || analysis.is_running()
            || trials.is_running()
            || repairs.is_running();
        search.set_stopped(is_busy);
        recheck.set_stopped(is_busy);
        analysis.set_stopped(is_busy);
        trials.set_stopped(is_busy);
        repairs.set_stopped(is_busy);
    }
}

/// The fields that decide what an edit does, and whether it is allowed.
fn editable_part(file: &PuzzleFile) -> PuzzleFile {
    let mut part = file.clone();
    (part.header, part.facing, part.cell_materials) = Default::default();
    edit_design(&mut part, |design| (design.par, design.solution) = (None, None));
    part
}

fn try_edits((file, tiles): (PuzzleFile, Vec<Tile>), worker: &Worker<Edit>) {
    suggest(&file, &tiles, &worker.budget, worker.monitor, worker.send);
}
