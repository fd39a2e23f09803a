//! The puzzles that the player was opened on, and their pars.

use std::time::Duration;

use eframe::egui::Ui;
use gullet_engine::level::Reading;
use gullet_solver::{Algorithm, Budget, Job, solve};

use crate::shelf::Shelf;

/// How long one level's par is searched for, in the background.
const PAR_TIME: Duration = Duration::from_secs(10);

pub struct Campaign {
    pub shelf: Shelf,
    pars: Vec<Option<usize>>,
    par_search: Job<(usize, Option<usize>)>,
}

impl Campaign {
    pub fn new(shelf: Shelf) -> Self {
        let pars = vec![None; shelf.levels.len()];
        Self { par_search: search_pars(&shelf.levels, &pars), shelf, pars }
    }

    /// The length of a level's shortest solution, once that is known.
    pub fn par(&self, level: usize) -> Option<usize> {
        self.pars[level]
    }

    pub fn collect_pars(&mut self) {
        while let Some((level, par)) = self.par_search.poll() {
            self.pars[level] = par;
        }
    }

    /// Says whether a level's file has changed.
    pub fn watch(&mut self, ui: &Ui, level: usize) -> bool {
        let has_changed = self.shelf.watch(ui, level);
        if has_changed {
            self.pars[level] = None;
            self.par_search = search_pars(&self.shelf.levels, &self.pars);
        }
        has_changed
    }
}

fn search_pars(levels: &[Reading], known: &[Option<usize>]) -> Job<(usize, Option<usize>)> {
    let unknown = levels.iter().enumerate().filter(|&(level, _)| known[level].is_none());
    let puzzles: Vec<_> =
        unknown.filter_map(|(level, reading)| Some((level, reading.puzzle()?.clone()))).collect();
    Job::start(move |monitor, send| {
        let mut budget = Budget::default();
        budget.time = Some(PAR_TIME);
        for (level, puzzle) in puzzles {
            send((level, solve(&puzzle, Algorithm::Bfs, &budget, monitor).par()));
        }
    })
}
