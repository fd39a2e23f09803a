//! Runs the exact search, the explorers and the shortener in turns, so that whichever can answer does.
//!
//! The best solution comes down and the bound comes up until they meet. Turns are measured in positions
//! and not in seconds, so that equal runs give equal results unless the time decides.

use std::sync::Mutex;
use std::time::Duration;

use web_time::Instant;

use super::explorers::Explorers;
use super::shortener::Shortener;
use super::{Outcome, Verdict};
use crate::budget::{Limit, MemoryShare, Meter};
use crate::search::compact::CompactSearch;
use crate::search::layered::{FirstSearch, Unfinished};
use crate::search::{Found, Heuristic, Progress, Rank, Space, exact};
use crate::space::{Distances, PuzzleSpace, SearchSetup};

/// The exact search's first turn, which settles most levels before anything else is set up.
const FIRST_TURN: usize = 300_000;
/// A longer turn would keep someone who is watching waiting.
const LONGEST_TURN: usize = 1_500_000;
/// The explorers' work that takes about as long as one of the exact search's positions.
const WORK_PER_POSITION: usize = 4;
/// Once turns are at their longest, the explorers get this many times as much: while the exact search may be
/// running out of positions, and while its positions still multiply.
const EXPLORERS_SHARES: [usize; 2] = [3, 16];
/// The children that the shortener may make for each position of the exact search.
const CHILDREN_PER_POSITION: usize = 2;
/// The shortener has done what it can once this much work, and as much again as before, gains nothing.
const LEAST_FRUITLESS_WORK: usize = 6_000_000;

/// When to stop, short of a proof or the end of the budget.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// As soon as there is a solution.
    AnySolution,
    /// After one turn each, if there is a solution.
    OneTurn,
    /// Once the solution has stopped shrinking. There is no exact search.
    ShortSolution,
    /// The same, once the exact search also has no hope of ending in time. While the solution is no
    /// shorter than a locked `par`, it goes on regardless.
    ProofIsHopeless { par: Option<usize> },
    /// Not at all.
    BudgetEnds,
}

/// All the searches of one puzzle. If they run out of time, they can go on later.
pub(crate) struct Portfolio(Running);

type BoxedTurns<'a> = Box<dyn Turns + 'a>;

self_cell::self_cell!(
    struct Running {
        owner: Box<dyn Setup>,
        #[covariant]
        dependent: BoxedTurns,
    }
);

/// These two traits hide the width of the keys.
trait Setup: Send + Sync {
    fn turns(&self, until: Until, meter: &Meter) -> BoxedTurns<'_>;
}

trait Turns: Send {
    fn run(&mut self, meters: Meters, watch: &mut dyn FnMut(&Outcome)) -> Outcome;
}

/// A search that is stopped in the middle of a step is lost. One that is to go on later is stopped only between steps.
#[derive(Clone, Copy)]
struct Meters<'a> {
    between_steps: &'a Meter<'a>,
    within_a_step: &'a Meter<'a>,
}

/// How a puzzle's searches stand once they have been set up.
pub(crate) enum Started {
    /// The level is small, or there was no time for it.
    Settled(Outcome),
    Running(Portfolio),
}

impl Started {
    /// Ends as soon as the time does. `watch` is told of each improvement.
    pub fn finish(self, meter: &Meter, watch: &mut dyn FnMut(&Outcome)) -> Outcome {
        let meters = Meters { between_steps: meter, within_a_step: meter };
        match self {
            Self::Settled(outcome) => outcome,
            Self::Running(mut it) => it.0.with_dependent_mut(|_, turns| turns.run(meters, watch)),
        }
    }
}

impl Portfolio {
    /// `known` is a solution, as the position before each move.
    pub fn start<const N: usize>(
        space: PuzzleSpace<N>,
        known: Option<Vec<[u64; N]>>,
        until: Until,
        meter: &Meter,
    ) -> Started {
        let (mut distances, mut meter) = (Distances::new(&space.codec), meter.for_next_search());
        let mut unfinished = None;
        if until != Until::ShortSolution {
            unfinished = Some(match exact::start(&mut space.clone(), &mut distances, &mut meter) {
                Ok(FirstSearch::Ended(found)) => {
                    return Started::Settled(Outcome::new(Ok(found), true, &space, &meter));
                }
                Ok(FirstSearch::Stopped(unfinished)) => unfinished,
                // Each later search will meet that limit for itself.
                Err(_) => Unfinished::at_the_start(&space, &distances),
            });
        }
        distances.prepare_for_a_large_search(&meter);
        let (setup, unfinished) = (SearchSetup::new(space, distances), Mutex::new(unfinished));
        let setup = Box::new(Beginning { setup, known, unfinished });
        Started::Running(Self(Running::new(setup, |setup| setup.turns(until, &meter))))
    }

    /// With no solution, it ends up to a turn late, and can then be run again.
    pub fn run(&mut self, meter: &Meter, watch: &mut dyn FnMut(&Outcome)) -> Outcome {
        let within_a_step = &meter.for_next_search().without_a_deadline();
        let meters = Meters { between_steps: meter, within_a_step };
        self.0.with_dependent_mut(|_, turns| turns.run(meters, watch))
    }
}

struct Beginning<const N: usize> {
    setup: SearchSetup<N>,
    known: Option<Vec<[u64; N]>>,
    /// It is taken by the exact search, if there is to be one.
    unfinished: Mutex<Option<Unfinished<[u64; N]>>>,
}

impl<const N: usize> Setup for Beginning<N> {
    fn turns(&self, until: Until, meter: &Meter) -> BoxedTurns<'_> {
        let Self { setup: setup @ SearchSetup { space, distances, .. }, known, unfinished } = self;
        let is_exact = until != Until::ShortSolution;
        let memory = meter.memory_share(1, if is_exact { 2 } else { 1 });
        // A position takes longer the wider its key is.
        let [first, longest_turn] = [FIRST_TURN, LONGEST_TURN].map(|turn| turn / (N / 2).max(1));
        let exact_meter = meter.with_memory(memory);
        let unfinished = unfinished.lock().ok().and_then(|mut it| it.take());
        let exact =
            unfinished.and_then(|it| CompactSearch::new(space, distances, it, &exact_meter).ok());
        Box::new(Searches {
            space,
            distances,
            until,
            exact,
            explorers: known.is_none().then(|| Explorers::new(setup, &meter.with_memory(memory))),
            shortener: known.as_ref().map(|line| Shortener::new(space, distances, line)),
            can_shorten: true,
            turn: if is_exact { first } else { first / 16 },
            longest_turn,
            exact_allowance: 0,
            bounds: Vec::new(),
            earlier_time: Duration::ZERO,
            started: Instant::now(),
            exact_memory: exact_meter.memory(),
            other_memory: memory,
            outcome: Outcome {
                verdict: Verdict::Undecided(Limit::Time),
                states: meter.states(),
                depth: meter.depth,
            },
        })
    }
}

struct Searches<'a, const N: usize> {
    space: &'a PuzzleSpace<N>,
    distances: &'a Distances<N>,
    until: Until,
    /// Each of these is dropped once it has reached a limit. The shortener takes the explorers' place.
    exact: Option<CompactSearch<'a, PuzzleSpace<N>, Distances<N>>>,
    explorers: Option<Explorers<'a>>,
    shortener: Option<Shortener<'a, N>>,
    can_shorten: bool,
    /// In positions of the exact search.
    turn: usize,
    longest_turn: usize,
    /// How many positions the exact search may have by now. A step cannot be cut short, so a large one waits until
    /// enough turns have been saved up for it.
    exact_allowance: usize,
    /// The exact search's positions and depth after each of its turns.
    bounds: Vec<(usize, usize)>,
    /// What the runs before this one took.
    earlier_time: Duration,
    started: Instant,
    exact_memory: MemoryShare,
    other_memory: MemoryShare,
    outcome: Outcome,
}

impl<const N: usize> Turns for Searches<'_, N> {
    fn run(&mut self, meters: Meters, watch: &mut dyn FnMut(&Outcome)) -> Outcome {
        self.started = Instant::now();
        self.note_solution(watch);
        while !self.is_proven() {
            self.take_turns(meters, watch);
            if let Err(limit) = meters.between_steps.may_go_on() {
                self.note_limit(limit);
                break;
            } else if self.is_done(meters.between_steps) {
                break;
            }
            self.turn = (self.turn + self.turn / 2).min(self.longest_turn);
        }
        self.earlier_time += self.started.elapsed();
        self.outcome.clone()
    }
}

impl<const N: usize> Searches<'_, N> {
    fn take_turns(&mut self, meters: Meters, watch: &mut dyn FnMut(&Outcome)) {
        self.prove(self.turn, meters, watch);
        if self.is_proven() || meters.between_steps.may_go_on().is_err() {
            return;
        }
        for _ in
            (0..self.explorers_share()).take_while(|_| meters.between_steps.may_go_on().is_ok())
        {
            self.explore(self.turn * WORK_PER_POSITION, meters.within_a_step);
        }
        self.note_solution(watch);
        if self.until != Until::AnySolution {
            self.shorten(self.turn * CHILDREN_PER_POSITION, meters.between_steps, watch);
        }
    }

    /// The longer the exact search has found nothing, the less likely it is to, unless few positions are waiting.
    fn explorers_share(&self) -> usize {
        let is_spreading = |exact: &CompactSearch<_, _>| 2 * exact.waiting() > exact.positions();
        match self.turn < self.longest_turn {
            true => 1,
            false => EXPLORERS_SHARES[usize::from(self.exact.as_ref().is_none_or(is_spreading))],
        }
    }

    fn is_proven(&self) -> bool {
        self.outcome.par().is_some() || self.outcome.verdict == Verdict::Unsolvable
    }

    fn is_done(&self, meter: &Meter) -> bool {
        let Some(shortener) = &self.shortener else {
            return self.exact.is_none() && self.explorers.is_none();
        };
        let is_short = !self.can_shorten || self.is_shortening_fruitless();
        match self.until {
            _ if self.exact.is_none() && !self.can_shorten => true,
            Until::AnySolution | Until::OneTurn => true,
            Until::ShortSolution => is_short,
            Until::ProofIsHopeless { par } => {
                let par_is_open = par.is_some_and(|par| {
                    (self.outcome.depth + 1..=shortener.line.len()).contains(&par)
                });
                is_short && !par_is_open && !self.may_prove(shortener.line.len(), meter)
            }
            Until::BudgetEnds => false,
        }
    }

    fn is_shortening_fruitless(&self) -> bool {
        self.shortener
            .as_ref()
            .is_some_and(|it| it.work > 2 * it.work_at_last_gain + LEAST_FRUITLESS_WORK)
    }

    /// The bound rises by about as much each time that the positions double. It rises faster as a level
    /// runs out of positions, so this allows for three times as much.
    fn may_prove(&self, length: usize, meter: &Meter) -> bool {
        let (Some(&(positions, depth)), Some(_)) = (self.bounds.last(), &self.exact) else {
            return false;
        };
        let Some(left) = meter.time_left() else { return true };
        let Some(&(_, earlier)) = self.bounds.iter().rfind(|it| it.0 <= positions / 4) else {
            return true;
        };
        let spent = self.earlier_time + self.started.elapsed();
        let doublings = (1.0 + left.as_secs_f64() / spent.as_secs_f64()).log2() + 1.0;
        depth as f64 + 3.0 * doublings * (depth + 1 - earlier) as f64 / 2.0 >= length as f64
    }

    fn prove(&mut self, positions: usize, meters: Meters, watch: &mut dyn FnMut(&Outcome)) {
        let Some(exact) = &mut self.exact else { return };
        let length = self.outcome.solution().map(<[_]>::len);
        exact.known_length = length.map_or(Rank::MAX, |length| length as Rank);
        let limits = if length.is_some() { meters.between_steps } else { meters.within_a_step };
        self.exact_allowance += positions;
        let mut meter = limits.with_memory(self.exact_memory);
        let (mut found, depth) = (Ok(None), self.outcome.depth);
        while matches!(found, Ok(None))
            && exact.positions() + exact.next_step() / 2 < self.exact_allowance
            && meters.between_steps.may_go_on().is_ok()
        {
            found = meter.tick(exact.positions()).and_then(|()| exact.step(&meter));
        }
        self.exact_memory = meter.memory();
        self.bounds.push((exact.positions(), exact.depth()));
        self.outcome.states = self.outcome.states.max(exact.positions() as u64);
        self.outcome.depth = depth.max(exact.depth());
        match found {
            Ok(Some(Found::Solution(choices))) => {
                self.outcome.set_shortest(self.space.solution(&choices));
            }
            Ok(Some(Found::Nothing(()))) => match self.outcome.solution() {
                Some(known) => self.outcome.set_shortest(known.to_vec()),
                None => self.outcome.verdict = Verdict::Unsolvable,
            },
            Ok(None) => {}
            Err(limit) => {
                self.exact = None;
                self.note_limit(limit);
            }
        }
        if self.outcome.depth > depth && !self.is_proven() {
            watch(&self.outcome);
        }
    }

    fn explore(&mut self, work: usize, meter: &Meter) {
        let Some(explorers) = &mut self.explorers else { return };
        let found = explorers.advance(work, meter);
        self.outcome.states = self.outcome.states.max(explorers.positions() as u64);
        meter.for_next_search().count(self.outcome.states as usize);
        match found {
            Ok(Progress::GoesOn) => return,
            Ok(Progress::Solved(choices)) => {
                let line = self.space.clone().line(&choices);
                self.shortener = Some(Shortener::new(self.space, self.distances, &line));
            }
            Ok(Progress::Unsolvable) => self.outcome.verdict = Verdict::Unsolvable,
            Ok(Progress::RanOut) => {}
            Err(limit) => self.note_limit(limit),
        }
        self.explorers = None;
    }

    /// Once it has stopped gaining, it gets only a small share beside the exact search.
    fn shorten(&mut self, work: usize, meter: &Meter, watch: &mut dyn FnMut(&Outcome)) {
        let meter = &meter.with_memory(self.other_memory);
        let exact_work = self.exact.as_ref().map_or(usize::MAX, CompactSearch::positions);
        let is_fruitless = self.is_shortening_fruitless();
        let Some(end) = self.shortener.as_ref().map(|shortener| shortener.work + work) else {
            return;
        };
        let end = end.min(if is_fruitless { exact_work / 3 } else { exact_work.saturating_mul(3) });
        while let Some(shortener) =
            self.shortener.as_mut().filter(|it| it.work < end && !it.is_shortest)
            && self.can_shorten
        {
            self.can_shorten = shortener.work_after_round() <= meter.max_states()
                && shortener.round(meter).is_ok();
            self.note_solution(watch);
        }
    }

    fn note_solution(&mut self, watch: &mut dyn FnMut(&Outcome)) {
        let Some(Shortener { line, is_shortest, .. }) = &self.shortener else { return };
        let optimal = *is_shortest || line.len() == self.outcome.depth + 1;
        if optimal || self.outcome.solution().is_none_or(|known| line.len() < known.len()) {
            let solution = self.space.solution(&self.space.clone().choices(line));
            if optimal {
                return self.outcome.set_shortest(solution);
            }
            self.outcome.verdict = Verdict::Solvable { solution, optimal };
            watch(&self.outcome);
        }
    }

    fn note_limit(&mut self, limit: Limit) {
        if let Verdict::Undecided(latest) = &mut self.outcome.verdict {
            *latest = limit;
        }
    }
}
