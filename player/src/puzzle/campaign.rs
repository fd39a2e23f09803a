//! The puzzles that the player was opened on, and their pars.

use std::time::Duration;

use eframe::egui::Ui;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::Game;
use gullet_solver::Prospect;

use crate::level_set::LevelSet;
use crate::platform::Oracle;

/// How long one level's par is searched for, in the background.
const PAR_TIME: Duration = Duration::from_secs(10);

pub struct Campaign {
    pub level_set: LevelSet,
    pars: Vec<Option<usize>>,
    par_search: Oracle,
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
        while let Some((level, prospect)) = self.par_search.poll() {
            self.pars[level] =
                if let Ok(Prospect::Onward(moves)) = prospect { Some(moves.len()) } else { None };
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

fn search_pars(levels: &[Reading], known: &[Option<usize>]) -> Oracle {
    let unknown = levels.iter().enumerate().filter(|&(level, _)| known[level].is_none());
    let games =
        unknown.filter_map(|(level, reading)| Some((level, Game::new(reading.puzzle()?.clone()))));
    Oracle::ask(games.collect(), PAR_TIME)
}
