//! The puzzles and the levels with goals that the player was opened on: their chapters, their pars, and the way through them.

use std::cell::{Ref, RefCell};
use std::ops::Range;

use eframe::egui::Ui;
use gullet_engine::level::Reading;
use gullet_engine::pack::{Ending, Look, ShowPar, StoryPage};
use gullet_engine::puzzle::Move;
use gullet_task::Task;

use super::medal::Medal;
use super::progress::{Progress, Win};
use super::prospects::ParRequest;
use crate::goal::GoalWin;
use crate::language::tr;
use crate::level_set::LevelSet;

/// How many levels of a pack are open past the furthest that has been won or skipped.
const OPEN_AHEAD: usize = 3;

pub struct Campaign {
    pub level_set: LevelSet,
    /// With no pack there is one, with no title.
    pub chapters: Vec<Chapter>,
    /// The level after the furthest one that has been skipped since the game started.
    skipped_to: usize,
    pars: Vec<Option<usize>>,
    par_search: Task<ParRequest>,
    /// How many of its replies are in `pars`.
    collected: usize,
    totals: RefCell<Totals>,
}

/// What the title and the map count in each frame. It is counted again once the progress or a par changes.
#[derive(Default)]
struct Totals {
    /// What it was counted from.
    progress: Option<Progress>,
    /// The levels that have been won, and those that have a star, in order.
    solved: Vec<usize>,
    starred: Vec<usize>,
}

/// How many of some sorted levels are in a range.
fn count_in(sorted: &[usize], levels: &Range<usize>) -> usize {
    let before = |end: usize| sorted.partition_point(|&level| level < end);
    before(levels.end) - before(levels.start)
}

pub struct Chapter {
    pub title: String,
    pub opening: Vec<StoryPage>,
    pub ending: Ending,
    pub look: Look,
    pub levels: Range<usize>,
    /// The last of those, if it is optional.
    pub star_level: Option<usize>,
}

/// What follows a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextScreen {
    Level(usize),
    /// The ending of the chapter with this index.
    ChapterEnding(usize),
    Ending,
    Map,
}

impl Campaign {
    pub fn new(level_set: LevelSet) -> Self {
        let (pars, par_search) = if let Some(pars) = level_set.known_pars() {
            (pars, Task::default())
        } else {
            let pars = vec![None; level_set.levels.len()];
            let search = search_pars(&level_set.levels, &pars);
            (pars, search)
        };
        let (chapters, totals) = (chapters(&level_set), RefCell::default());
        Self { chapters, level_set, skipped_to: 0, pars, par_search, collected: 0, totals }
    }

    pub fn levels(&self) -> Range<usize> {
        0..self.level_set.levels.len()
    }

    /// A level's number and name.
    pub fn title(&self, level: usize) -> String {
        format!("{}. {}", level + 1, self.level_set.name(level))
    }

    /// The index of a level's chapter.
    pub fn chapter_of(&self, level: usize) -> usize {
        self.chapters.partition_point(|chapter| chapter.levels.end <= level)
    }

    /// Whether any of a chapter's levels has been won.
    pub fn is_begun(&self, chapter: &Chapter, progress: &Progress) -> bool {
        count_in(&self.totals(progress).solved, &chapter.levels) > 0
    }

    /// The pages of a chapter that a player has come to, and so may read again.
    pub fn story_so_far(&self, chapter: &Chapter, progress: &Progress) -> Vec<StoryPage> {
        let is_open = self.open_levels(progress).contains(&chapter.levels.start);
        let has_ended = self
            .required(chapter.levels.clone())
            .next_back()
            .is_some_and(|it| self.is_solved(it, progress));
        let opening = chapter.opening.iter().filter(|_| is_open);
        opening.chain(chapter.ending.pages().iter().filter(|_| has_ended)).cloned().collect()
    }

    pub fn is_star_level(&self, level: usize) -> bool {
        self.chapters
            .get(self.chapter_of(level))
            .is_some_and(|chapter| chapter.star_level == Some(level))
    }

    pub fn is_solved(&self, level: usize, progress: &Progress) -> bool {
        progress.is_solved(&self.level_set.record_key(level))
    }

    /// Of the level as it now is.
    pub fn best(&self, level: usize, progress: &Progress) -> Option<Win> {
        let puzzle = self.level_set.levels[level].puzzle()?;
        progress.best(&self.level_set.record_key(level), puzzle, self.par(level))
    }

    pub fn best_run(&self, level: usize, progress: &Progress) -> Option<GoalWin> {
        progress.best_run(&self.level_set.record_key(level), &self.level_set.levels[level])
    }

    pub fn best_moves(&self, level: usize, progress: &Progress) -> Option<Vec<Move>> {
        progress
            .best_moves(&self.level_set.record_key(level), self.level_set.levels[level].puzzle()?)
    }

    /// A level that has changed since it was won stays solved, but has no star.
    pub fn medal(&self, level: usize, progress: &Progress) -> Option<Medal> {
        let of_goal = || {
            self.level_set.levels[level]
                .level()?
                .goal()?
                .medal(self.best_run(level, progress)?.figure)
        };
        let of_puzzle = self.best(level, progress).map(|win| Medal::of(win, self.par(level)));
        let of_this_version = of_puzzle.or_else(|| of_goal().map(Medal::OfGoal));
        of_this_version.or(self.is_solved(level, progress).then_some(Medal::Solved))
    }

    fn totals(&self, progress: &Progress) -> Ref<'_, Totals> {
        if self.totals.borrow().progress.as_ref() != Some(progress) {
            let solved: Vec<_> = self.levels().filter(|&it| self.is_solved(it, progress)).collect();
            let has_star =
                |&level: &usize| self.medal(level, progress).is_some_and(Medal::is_a_star);
            let starred = solved.iter().copied().filter(has_star).collect();
            self.totals.replace(Totals { progress: Some(progress.clone()), solved, starred });
        }
        self.totals.borrow()
    }

    /// Such as "3 of 24 solved".
    pub fn tally(&self, levels: Range<usize>, progress: &Progress) -> String {
        tr!(
            "solved-of",
            solved = count_in(&self.totals(progress).solved, &levels),
            total = levels.len()
        )
    }

    pub fn stars(&self, levels: Range<usize>, progress: &Progress) -> usize {
        count_in(&self.totals(progress).starred, &levels)
    }

    /// Those that an ending waits for.
    fn required(&self, levels: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        levels.filter(|&level| !self.is_star_level(level))
    }

    fn first_unsolved(&self, levels: Range<usize>, progress: &Progress) -> Option<usize> {
        self.required(levels).find(|&level| !self.is_solved(level, progress))
    }

    /// The level after the furthest that has been won or skipped.
    fn reach(&self, progress: &Progress) -> usize {
        let furthest = self.totals(progress).solved.last().copied();
        furthest.map_or(0, |level| level + 1).max(self.skipped_to)
    }

    /// The levels that the map lets a player into. With no pack, that is all of them.
    pub fn open_levels(&self, progress: &Progress) -> Range<usize> {
        let all = self.levels();
        let first_shut = self.required(self.reach(progress)..all.end).nth(OPEN_AHEAD);
        0..first_shut.filter(|_| self.level_set.pack.is_some()).unwrap_or(all.end)
    }

    /// The next level to solve after the furthest, or else the first that was left, or a star level.
    pub fn next_to_solve(&self, progress: &Progress) -> Option<usize> {
        let from = if self.level_set.pack.is_some() { self.reach(progress) } else { 0 };
        self.unsolved_from(from, progress)
            .or_else(|| self.levels().find(|&level| !self.is_solved(level, progress)))
    }

    /// After the last level it goes round to the first.
    fn unsolved_from(&self, from: usize, progress: &Progress) -> Option<usize> {
        let ahead = self.first_unsolved(from..self.levels().end, progress);
        ahead.or_else(|| self.first_unsolved(0..from, progress))
    }

    /// The next level in order, with no stop at a star level.
    pub fn level_after(&self, level: usize) -> Option<usize> {
        self.required(level + 1..self.levels().end).next()
    }

    pub fn skip(&mut self, level: usize) -> NextScreen {
        self.skipped_to = self.skipped_to.max(level + 1);
        self.level_after(level).map_or(NextScreen::Map, NextScreen::Level)
    }

    /// What follows a win that is in `progress`. An ending follows the last level of a chapter or of
    /// the game, and the first win of the only one that was left.
    pub fn after_win(&self, level: usize, is_first: bool, progress: &Progress) -> NextScreen {
        let ends = |levels: &Range<usize>| {
            let is_complete =
                || is_first && self.first_unsolved(levels.clone(), progress).is_none();
            self.level_set.pack.is_some()
                && levels.contains(&level)
                && !self.is_star_level(level)
                && (self.required(levels.clone()).next_back() == Some(level) || is_complete())
        };
        if ends(&self.levels()) {
            return NextScreen::Ending;
        }
        let ended = self.chapters.iter().position(|chapter| ends(&chapter.levels));
        ended.map_or_else(|| self.next_level(level, is_first, progress), NextScreen::ChapterEnding)
    }

    /// A first win leads to a level that is still to solve. A replay leads to the next in order.
    pub fn next_level(&self, level: usize, is_first: bool, progress: &Progress) -> NextScreen {
        let unsolved = self.unsolved_from(level + 1, progress).filter(|_| is_first);
        unsolved.or(self.level_after(level)).map_or(NextScreen::Map, NextScreen::Level)
    }

    /// The length of a level's shortest solution, once that is known.
    pub fn par(&self, level: usize) -> Option<usize> {
        self.pars[level]
    }

    /// Whether the player may be told a level's par.
    pub fn shows_par(&self, level: usize, progress: &Progress) -> bool {
        match self.level_set.show_par(level) {
            ShowPar::Always => true,
            ShowPar::AfterWin => self.is_solved(level, progress),
            ShowPar::Never => false,
        }
    }

    pub fn collect_pars(&mut self) {
        self.par_search.poll();
        for &(level, par) in &self.par_search.replies()[self.collected..] {
            (self.pars[level], self.collected) = (par, self.collected + 1);
            // Only the par of a level that has been won can change a medal.
            let totals = self.totals.get_mut();
            totals.progress.take_if(|_| totals.solved.binary_search(&level).is_ok());
        }
    }

    /// Says whether a level's file has changed.
    pub fn watch(&mut self, ui: &Ui, level: usize) -> bool {
        let has_changed = self.level_set.watch(ui, level);
        if has_changed {
            (self.pars[level], self.collected, self.totals) = Default::default();
            self.par_search = search_pars(&self.level_set.levels, &self.pars);
        }
        has_changed
    }
}

fn chapters(level_set: &LevelSet) -> Vec<Chapter> {
    let index = |level: usize| level_set.chapter(level).map(|(index, _)| index);
    let chapter = |levels: &[usize]| {
        let fields = level_set.chapter(levels[0]).map(|(_, fields)| fields);
        Chapter {
            title: fields.map_or("", |it| it.title.trim()).to_owned(),
            opening: fields.map(|it| it.opening.clone()).unwrap_or_default(),
            ending: fields.map(|it| it.ending.clone()).unwrap_or_default(),
            look: level_set.look(levels[0]),
            levels: levels[0]..levels[0] + levels.len(),
            star_level: levels[1..]
                .last()
                .copied()
                .filter(|_| fields.is_some_and(|it| it.star_level)),
        }
    };
    let levels: Vec<usize> = (0..level_set.levels.len()).collect();
    levels.chunk_by(|&a, &b| index(a) == index(b)).map(chapter).collect()
}

fn search_pars(levels: &[Reading], known: &[Option<usize>]) -> Task<ParRequest> {
    let unknown = levels.iter().enumerate().filter(|&(level, _)| known[level].is_none());
    let puzzles = unknown.filter_map(|(level, reading)| Some((level, reading.puzzle()?.clone())));
    Task::start(ParRequest(puzzles.collect()))
}
