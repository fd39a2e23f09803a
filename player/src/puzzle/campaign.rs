//! The puzzles that the player was opened on, and their pars.

use std::ops::Range;

use eframe::egui::Ui;
use gullet_engine::level::Reading;
use gullet_task::Task;

use super::progress::Progress;
use super::prospects::ParRequest;
use crate::level_set::LevelSet;

pub struct Campaign {
    pub level_set: LevelSet,
    pars: Vec<Option<usize>>,
    par_search: Task<ParRequest>,
}

impl Campaign {
    pub fn new(level_set: LevelSet) -> Self {
        if let Some(pars) = level_set.known_pars() {
            return Self { level_set, pars, par_search: Task::default() };
        }
        let pars = vec![None; level_set.levels.len()];
        Self { par_search: search_pars(&level_set.levels, &pars), level_set, pars }
    }

    pub fn levels(&self) -> Range<usize> {
        0..self.level_set.levels.len()
    }

    pub fn best_moves(&self, level: usize, progress: &Progress) -> Option<usize> {
        progress.best_moves(&self.level_set.record_key(level))
    }

    /// A level's star is for a win in par.
    pub fn has_star(&self, level: usize, progress: &Progress) -> bool {
        self.best_moves(level, progress).zip(self.par(level)).is_some_and(|(best, par)| best <= par)
    }

    pub fn first_unsolved(&self, progress: &Progress) -> Option<usize> {
        self.levels().find(|&level| self.best_moves(level, progress).is_none())
    }

    /// Such as "3 of 24 solved".
    pub fn tally(&self, progress: &Progress) -> String {
        let solved = self.levels().filter_map(|level| self.best_moves(level, progress));
        format!("{} of {} solved", solved.count(), self.levels().len())
    }

    pub fn stars(&self, levels: Range<usize>, progress: &Progress) -> usize {
        levels.filter(|&level| self.has_star(level, progress)).count()
    }

    /// Each chapter's title and levels. With no pack there is one, with no title.
    pub fn chapters(&self) -> Vec<(&str, Range<usize>)> {
        let chapter = |level: usize| self.level_set.chapter(level);
        let levels: Vec<usize> = self.levels().collect();
        let groups =
            levels.chunk_by(|&a, &b| chapter(a).map(|it| it.0) == chapter(b).map(|it| it.0));
        let titled = |group: &[usize]| {
            (chapter(group[0]).map_or("", |it| it.1.title.trim()), group[0]..group[0] + group.len())
        };
        groups.map(titled).collect()
    }

    /// The length of a level's shortest solution, once that is known.
    pub fn par(&self, level: usize) -> Option<usize> {
        self.pars[level]
    }

    pub fn collect_pars(&mut self) {
        self.par_search.poll();
        for &(level, par) in self.par_search.replies() {
            self.pars[level] = par;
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

fn search_pars(levels: &[Reading], known: &[Option<usize>]) -> Task<ParRequest> {
    let unknown = levels.iter().enumerate().filter(|&(level, _)| known[level].is_none());
    let puzzles = unknown.filter_map(|(level, reading)| Some((level, reading.puzzle()?.clone())));
    Task::start(ParRequest(puzzles.collect()))
}
