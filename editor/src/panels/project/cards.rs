//! The cards of a project's levels. They are made when its folder is read, and get their verdicts as
//! those come, so that a frame has nothing to do for a level that is off the screen.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use eframe::egui::Context;
use gullet_engine::level::Kind;
use gullet_project::composed;
use gullet_task::Task;

use super::card::LevelCard;
use super::check_levels::{CheckLevels, LevelVerdict};
use crate::document::Revision;
use crate::workspace::Listing;

#[derive(Default)]
pub struct Cards {
    pub task: Task<CheckLevels>,
    /// How many of its replies are in `verdicts`.
    collected: usize,
    /// By each level's text, so that only a changed level is checked again.
    verdicts: HashMap<String, Arc<LevelVerdict>>,
    /// What the cards were made from.
    listing: Option<Arc<Listing>>,
    /// The levels, and then the drafts.
    all: Vec<LevelCard>,
    by_path: HashMap<String, usize>,
    /// The indexes of the levels of each kind, in the order of `Kind::ALL`.
    by_kind: [Vec<usize>; Kind::ALL.len()],
    /// The indexes of the cards that have no verdict yet, by their levels' text.
    waiting: HashMap<String, Vec<usize>>,
    checked: usize,
}

impl Cards {
    /// Stops checking, and keeps the verdicts.
    pub fn suspend(&mut self) {
        (self.task, self.listing) = Default::default();
    }

    /// Says whether any card has changed.
    pub fn update(&mut self, listing: &Arc<Listing>, context: &Context) -> bool {
        let is_new = !self.listing.as_ref().is_some_and(|known| Arc::ptr_eq(known, listing));
        if is_new {
            self.make(listing);
        }
        // A task that is started again after a stop has forgotten what it was asked.
        if self.task.request().is_none() || is_new && !self.is_checking_all_that_wait() {
            let first_of_each = self.waiting.values().map(|cards| cards[0]);
            let mut wanted: Vec<usize> = first_of_each.collect();
            wanted.sort_unstable();
            let levels = wanted.into_iter().map(|index| self.all[index].level.clone());
            (self.task, self.collected) = (Task::start(CheckLevels(levels.collect())), 0);
        }
        self.task.poll();
        if self.task.is_running() {
            context.request_repaint_after_secs(0.1);
        }
        let replies = &self.task.replies()[self.collected..];
        for (level, verdict) in replies {
            let (text, verdict) = (level.source().text(), Arc::new(verdict.clone()));
            for index in self.waiting.remove(text).unwrap_or_default() {
                self.all[index].verdict = Some(Arc::clone(&verdict));
                self.checked += 1;
            }
            self.verdicts.insert(text.to_owned(), verdict);
        }
        self.collected += replies.len();
        is_new || !replies.is_empty()
    }

    fn is_checking_all_that_wait(&self) -> bool {
        let asked = self.task.request().into_iter().flat_map(|request| &request.0);
        let asked: HashSet<&str> = asked.map(|level| level.source().text()).collect();
        self.waiting.keys().all(|text| asked.contains(text.as_str()))
    }

    fn make(&mut self, listing: &Arc<Listing>) {
        (self.all, self.by_path, self.by_kind, self.waiting, self.checked) = Default::default();
        for (index, level) in listing.all().enumerate() {
            let mut title = level.name();
            let kind = Kind::ALL.iter().position(|&kind| kind == level.kind());
            if let Some(kind) = kind.filter(|_| index < listing.levels.len()) {
                self.by_kind[kind].push(index);
                title = format!("{}. {title}", self.by_kind[kind].len());
            }
            let verdict = self.verdicts.get(level.source().text()).cloned();
            match verdict {
                Some(_) => self.checked += 1,
                None => {
                    self.waiting.entry(level.source().text().to_owned()).or_default().push(index);
                }
            }
            self.by_path.insert(composed(level.path()), index);
            let repeat = listing.repeats.get(level.path()).cloned();
            self.all.push(LevelCard { level: Revision::clone(level), title, verdict, repeat });
        }
        self.listing = Some(Arc::clone(listing));
    }

    /// Such as "3 of 24".
    pub fn progress(&self) -> String {
        format!("{} of {}", self.checked, self.all.len())
    }

    /// Those that are played.
    pub fn of_kind(&self, kind: Kind) -> Selection<'_> {
        let index = Kind::ALL.iter().position(|&it| it == kind).unwrap_or(0);
        Selection { all: &self.all, indexes: &self.by_kind[index] }
    }

    pub fn drafts(&self) -> &[LevelCard] {
        &self.all[self.listing.as_ref().map_or(0, |listing| listing.levels.len())..]
    }

    pub fn at(&self, path: &Path) -> Option<&LevelCard> {
        self.by_path.get(&composed(path)).map(|&index| &self.all[index])
    }
}

/// Some of the cards, in order.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    all: &'a [LevelCard],
    indexes: &'a [usize],
}

impl<'a> Selection<'a> {
    pub fn len(self) -> usize {
        self.indexes.len()
    }

    pub fn get(self, index: usize) -> &'a LevelCard {
        &self.all[self.indexes[index]]
    }

    pub fn iter(self) -> impl Iterator<Item = &'a LevelCard> {
        self.indexes.iter().map(move |&index| &self.all[index])
    }
}
