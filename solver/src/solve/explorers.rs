//! Several searches for any solution, each with its own method and weights.
//!
//! Some levels need one long search. On others, luck in the first few moves decides between a second and
//! an hour. So some explorers keep going, and others start afresh with other weights, ever less often.
//! The more that an explorer has lately discovered before the others did, the more work it is given.

use rustc_hash::FxHashSet;

use crate::budget::{Limit, MemoryShare, Meter};
use crate::search::{Attempt, Progress, parallel};
use crate::space::{Attempts, Method, Variant};

/// The work after which an explorer that restarts first does so.
const FIRST_RESTART: usize = 4_800_000;
/// Any that runs out of memory also starts afresh, at most this often.
const MOST_TIMES_OUT_OF_MEMORY: usize = 16;
/// A restart adds this to the seed. It is even, since the seed's lowest bit picks the rankings.
const SEED_STEP: usize = 4;

/// The explorer that makes the most progress gets its work again this many times over.
const MOST_BONUS: f32 = 2.0;
/// How much of an explorer's progress still counts one turn later.
const KEPT_PROGRESS: f32 = 0.7;

/// One explorer of the list.
#[derive(Clone, Copy)]
struct Plan {
    method: Method,
    variant: Variant,
    restarts: bool,
    /// Its parts of the work and of the memory.
    parts: usize,
}

/// Seeds from 2 vary the weights by chance, and those explorers restart.
const fn plan(method: Method, variant: Variant, seed: usize, parts: usize) -> Plan {
    Plan { method, variant: Variant { seed, ..variant }, restarts: seed >= 2, parts }
}

/// The list does not depend on the number of cores, so that the result does not.
const PLANS: [Plan; 9] = [
    plan(Method::Maze, Variant::WHOLE_TRIPS, 0, 20),
    plan(Method::Floods, Variant::WHOLE_TRIPS, 0, 14),
    plan(Method::Floods, Variant::SINGLE_MOVES, 0, 11),
    plan(Method::Floods, Variant::HAULING, 0, 8),
    plan(Method::Floods, Variant::CONVOY, 0, 4),
    plan(Method::Moves, Variant::SINGLE_MOVES, 0, 3),
    plan(Method::Moves, Variant::SINGLE_MOVES, 1, 4),
    plan(Method::Moves, Variant::SINGLE_MOVES, 2, 1),
    plan(Method::Moves, Variant::SINGLE_MOVES, 3, 1),
];

pub(super) struct Explorers<'a> {
    all: Vec<Explorer<'a>>,
    discovered: FxHashSet<u64>,
}

struct Explorer<'a> {
    attempts: &'a dyn Attempts,
    plan: Plan,
    variant: Variant,
    search: Option<Box<dyn Attempt + 'a>>,
    memory: MemoryShare,
    /// What it found before its last restart, and has found since.
    earlier_positions: usize,
    present_positions: usize,
    /// What it has lately discovered before any other, for each unit of its work.
    progress: f32,
    restarts_after: usize,
    times_out_of_memory: usize,
    /// The limit that has stopped it for good, perhaps in the middle of a step.
    stopped_by: Option<Limit>,
}

impl<'a> Explorers<'a> {
    pub fn new(attempts: &'a dyn Attempts, meter: &Meter) -> Self {
        let plans = Vec::from_iter(PLANS.into_iter().filter(|it| attempts.suits(it.method)));
        let parts = plans.iter().map(|it| it.parts).sum();
        let explorer = |plan: Plan| Explorer {
            attempts,
            plan,
            variant: plan.variant,
            progress: 0.0,
            search: None,
            memory: meter.memory_share(plan.parts, parts),
            earlier_positions: 0,
            present_positions: 0,
            restarts_after: if plan.restarts { FIRST_RESTART } else { usize::MAX },
            times_out_of_memory: 0,
            stopped_by: None,
        };
        Self { all: plans.into_iter().map(explorer).collect(), discovered: FxHashSet::default() }
    }

    /// The most that one of them has found.
    pub fn positions(&self) -> usize {
        self.all.iter().map(Explorer::positions).max().unwrap_or(0)
    }

    /// Shares this much work among them. It fails once all have failed.
    pub fn advance(&mut self, work: usize, meter: &Meter) -> Result<Progress, Limit> {
        let best = self.all.iter().map(|it| it.progress).fold(f32::MIN_POSITIVE, f32::max);
        let weight = |it: &Explorer| it.plan.parts as f32 * (1.0 + MOST_BONUS * it.progress / best);
        // The longest jobs begin first, so that the threads end together.
        self.all.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        let total: f32 = self.all.iter().map(weight).sum();
        let share = |it: &Explorer| (work as f32 * weight(it) / total) as usize;
        let shares: Vec<usize> = self.all.iter().map(share).collect();
        let results = parallel::map_in_order(self.all.iter_mut().zip(&shares), |(it, &work)| {
            it.advance(work, meter)
        });
        for (explorer, work) in self.all.iter_mut().zip(shares) {
            let found = explorer.search.iter_mut().flat_map(|it| it.take_discoveries());
            let new = found.filter(|&it| self.discovered.insert(it)).count();
            explorer.progress = KEPT_PROGRESS * explorer.progress + new as f32 / (work + 1) as f32;
        }
        let mut has_ended = results.iter().map(|it| matches!(it, Ok(Progress::RanOut)));
        self.all.retain(|_| has_ended.next() == Some(false));
        let preference = |result: &Result<Progress, Limit>| match result {
            Ok(Progress::Solved(choices)) => (0, choices.len()),
            Ok(Progress::Unsolvable) => (1, 0),
            Ok(Progress::GoesOn) => (2, 0),
            Err(_) => (3, 0),
            Ok(Progress::RanOut) => (4, 0),
        };
        results.into_iter().min_by_key(preference).unwrap_or(Ok(Progress::RanOut))
    }
}

impl Explorer<'_> {
    /// It has run out only once it tells all poses apart.
    fn advance(&mut self, work: usize, meter: &Meter) -> Result<Progress, Limit> {
        if let Some(limit) = self.stopped_by {
            return Err(limit);
        }
        let room = meter.max_states().saturating_sub(self.earlier_positions);
        let own = meter.with_memory(self.memory).with_states(room as u64);
        let result = self.go_on(work, &own);
        self.memory = own.memory();
        let done = self.search.as_ref().map_or(0, |it| it.work());
        match result {
            Err(Limit::Memory) if self.times_out_of_memory < MOST_TIMES_OUT_OF_MEMORY => {
                self.times_out_of_memory += 1;
            }
            Err(limit) => return Err(*self.stopped_by.insert(limit)),
            Ok(Progress::GoesOn) if done >= self.restarts_after => self.restarts_after += done / 8,
            Ok(Progress::RanOut) => match self.variant.refined() {
                Some(refined) => self.variant = refined,
                None => return result,
            },
            _ => return result,
        }
        (self.search, self.memory) = (None, own.for_next_search().memory());
        self.earlier_positions += std::mem::take(&mut self.present_positions);
        self.variant.seed += SEED_STEP;
        Ok(Progress::GoesOn)
    }

    fn go_on(&mut self, work: usize, meter: &Meter) -> Result<Progress, Limit> {
        meter.may_go_on()?;
        let search = match &mut self.search {
            Some(search) => search,
            empty => empty.insert(self.attempts.start(self.plan.method, self.variant, meter)?),
        };
        let result = search.advance(work, meter);
        self.present_positions = search.positions();
        result
    }

    fn positions(&self) -> usize {
        self.earlier_positions + self.present_positions
    }
}
