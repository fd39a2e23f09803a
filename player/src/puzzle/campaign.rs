//! The puzzles that the player was opened on, and their pars.

use std::time::Duration;

use eframe::egui::Ui;
use gullet_engine::level::Reading;

use gullet_solver::Prospect;
use gullet_task::Task;

use super::prospects::ProspectRequest;
use crate::level_set::LevelSet;

/// How long one level's par is searched for, in the background.
const PAR_TIME: Duration = Duration::from_secs(10);

pub struct Campaign {
    pub level_set: LevelSet,
    pars: Vec<Option<usize>>,
    par_search: Task<ProspectRequest>,
}

impl Campaign {
    pub fn new(level_set: LevelSet) -> Self {
        let pars = vec![None; level_set.levels.len()];
        Self { par_search: search_pars(&level_set.levels, &pars), level_set, pars }
    }

    /// The length of a level's shortest solution, once that is known.
    pub fn par(&self, level: usize) -> Option<usize> {
        self.pars[level]
    }

    pub fn collect_pars(&mut self) {
        self.par_search.poll();
        for (level, prospect) in self.par_search.replies() {
            if let Some(Prospect::Onward(moves)) = prospect {
                self.pars[*level] = Some(moves.len());
            }
        }
    }

    /// Says whether a level's file has changed.
    pub fn watch(&mut self, ui: &Ui, level: usize) -> bool {
        let has_changed = self.level_set.watch(ui, level);
        if has_changed {
            self.pars[level] = None;
            self.par_search = search_pars(&self.level_set.levels, &self.pars);
        }
        has_changed
    }
}

fn search_pars(levels: &[Reading], known: &[Option<usize>]) -> Task<ProspectRequest> {
    let unknown = levels.iter().enumerate().filter(|&(level, _)| known[level].is_none());
    let games =
        unknown.filter_map(|(level, reading)| Some((level, reading.puzzle()?.clone(), Vec::new())));
    Task::start(ProspectRequest { games: games.collect(), time_for_each: PAR_TIME })
}
