//! Finds the solutions that skip something that one line does.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use gullet_engine::puzzle::{Game, Move, Puzzle, Requirement};
use serde::{Deserialize, Serialize};

use super::facts::{Fact, Topic, facts, skipped};
use super::line::Line;
use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::solve::{Searcher, Until, any_bypass, best_solution};

/// More than this many would no longer be read.
const MOST_MAIN_WAYS: usize = 5;
/// A search that needs more than a quick look gets at most one of this many parts of the time that is left.
const PARTS_OF_THE_TIME: usize = 4;

/// Another solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// Its moves.
    pub solution: Vec<Move>,
    /// What the explained line meets and this one does not. There is at least one, and the first tells most.
    pub skips: Vec<Requirement>,
    /// Whether it is one of the few that differ in kind from the line and from each other.
    pub is_main: bool,
}

/// What [`other_ways`] has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherWays {
    /// The main ones come first, and among those the most telling.
    pub ways: Vec<Way>,
    /// How many of the things that the line does are neither skipped by a way nor proven to be needed.
    pub undecided: usize,
    /// What cut the search for one of those short.
    pub limit: Option<Limit>,
}

/// Looks for solutions that skip what these moves do, until each order of eating, place of a block and
/// mechanic is either skipped by one or proven to be needed. `watch` is told the main ways so far. `None` if the
/// moves do not win.
pub fn other_ways(
    puzzle: &Puzzle,
    moves: &[Move],
    budget: &Budget,
    monitor: &Monitor,
    mut watch: impl FnMut(OtherWays),
) -> Option<OtherWays> {
    let (moves, meter) = (Game::winning_moves(puzzle, moves)?, Meter::new(budget, monitor));
    let facts = facts(&Line::new(puzzle, &moves));
    let open = (0..facts.len()).collect();
    let mut finder = WayFinder { puzzle, length: moves.len(), facts, open, found: Vec::new() };
    let part = |parts: usize| meter.for_next_search().with_part_of_the_time(parts as u32);

    // The shortest solution is the likeliest to miss the idea.
    let from = (puzzle, puzzle.start());
    let first = best_solution(
        from,
        &moves,
        Until::ProofIsHopeless { par: None },
        &part(PARTS_OF_THE_TIME),
        &mut |_| {},
    );
    finder.add(first.solution().unwrap_or(&moves), &mut watch);

    let mut searcher = Searcher::default();
    let quick = meter.side_by_side().with_part_of_the_time(2);
    finder.try_each(&mut watch, |skipped, _| searcher.bypass(puzzle, skipped, &quick));
    let mut limit = finder.try_each(&mut watch, |skipped, left| {
        any_bypass(puzzle, skipped, &part(left.min(PARTS_OF_THE_TIME)))
    });
    // Searches that ended early may have left time for those that ran out of it.
    if limit == Some(Limit::Time) {
        limit = finder.try_each(&mut watch, |skipped, _| any_bypass(puzzle, skipped, &meter));
    }
    Some(OtherWays { limit: limit.filter(|_| !finder.open.is_empty()), ..finder.ranked(false) })
}

struct WayFinder<'a> {
    puzzle: &'a Puzzle,
    /// That of the explained line.
    length: usize,
    facts: Vec<Fact>,
    /// The indexes of those that are undecided.
    open: BTreeSet<usize>,
    /// Each solution, with the indexes of the facts that it skips.
    found: Vec<(Vec<Move>, Vec<usize>)>,
}

impl WayFinder<'_> {
    /// `search` is given each open fact, and how many are left. Returns the last limit that it met.
    fn try_each(
        &mut self,
        watch: &mut impl FnMut(OtherWays),
        mut search: impl FnMut(&Requirement, usize) -> Result<Option<Vec<Move>>, Limit>,
    ) -> Option<Limit> {
        let (mut next, mut limit) = (0, None);
        while let Some(&index) = self.open.range(next..).next() {
            let left = self.open.range(index..).take(PARTS_OF_THE_TIME).count();
            match search(&self.facts[index].requirement, left) {
                Ok(Some(solution)) => self.add(&solution, watch),
                Ok(None) => _ = self.open.remove(&index),
                Err(met) => limit = Some(met),
            }
            next = index + 1;
        }
        limit
    }

    fn add(&mut self, solution: &[Move], watch: &mut impl FnMut(OtherWays)) {
        let skips = skipped(&self.facts, &Line::new(self.puzzle, solution));
        if !skips.is_empty() {
            skips.iter().for_each(|index| _ = self.open.remove(index));
            self.found.push((solution.to_vec(), skips));
            watch(self.ranked(true));
        }
    }

    /// A way is a main one if no earlier one skips the same main moments, and it has one of its own to name.
    fn ranked(&self, only_main: bool) -> OtherWays {
        let score = |(solution, skips): &&(Vec<Move>, Vec<usize>)| {
            let percent_saved = 100 - (100 * solution.len() / self.length) as i64;
            Reverse(i64::from(self.facts[skips[0]].weight) + percent_saved.max(-40) / 2)
        };
        let mut found: Vec<_> = self.found.iter().collect();
        found.sort_by_key(score);
        let (mut kinds, mut named, mut ways) = (Vec::new(), Vec::<Topic>::new(), Vec::new());
        for (solution, skips) in found {
            let mut facts: Vec<&Fact> = skips.iter().map(|&index| &self.facts[index]).collect();
            let kind: BTreeSet<Topic> =
                facts.iter().filter(|it| it.is_main()).map(|it| it.topic).collect();
            let is_news =
                |it: &&Fact| (it.is_main() || named.is_empty()) && !named.contains(&it.topic);
            let has_room = kinds.len() < MOST_MAIN_WAYS && !kinds.contains(&kind);
            let headline = facts.iter().position(is_news).filter(|_| has_room);
            if let Some(index) = headline {
                facts[..=index].rotate_right(1);
                named.push(facts[0].topic);
                kinds.push(kind);
            } else if only_main {
                continue;
            }
            let skips = facts.into_iter().map(|fact| fact.requirement.clone()).collect();
            ways.push(Way { solution: solution.clone(), skips, is_main: headline.is_some() });
        }
        ways.sort_by_key(|way| !way.is_main);
        OtherWays { ways, undecided: self.open.len(), limit: None }
    }
}
