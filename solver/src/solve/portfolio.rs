//! Runs the exact search, the explorers and the shortener in turns, so that whichever can answer does.
//!
//! The best solution comes down and the bound comes up until they meet. Turns are measured in positions
//! and not in seconds, so that equal runs give equal results unless the time decides.

use web_time::Instant;

use super::explorers::Explorers;
use super::shortener::Shortener;
use super::{Outcome, Verdict};
use crate::budget::{Limit, Meter};
use crate::search::compact::CompactSearch;
use crate::search::{Found, Rank, Space, exact};
use crate::space::{Distances, PuzzleSpace};

/// The exact search's first turn, which settles most levels before anything else is set up.
const FIRST_TURN: usize = 300_000;
/// A longer turn would keep someone who is watching waiting.
const LONGEST_TURN: usize = 1_500_000;
/// About how many of the exact search's positions take as long as one of each explorer's.
const PER_EXPLORED: usize = 5;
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

/// `known` is a solution, as the position before each move. `watch` is told of each improvement.
pub(crate) fn search<const N: usize>(
    space: &PuzzleSpace<N>,
    known: Option<&[[u64; N]]>,
    until: Until,
    meter: &Meter,
    watch: &mut dyn FnMut(&Outcome),
) -> Outcome {
    let (mut distances, mut meter) = (Distances::new(&space.codec), meter.for_next_search());
    let is_exact = until != Until::ShortSolution;
    // If this meets a limit, each later search will meet it for itself.
    if is_exact
        && let Ok(Some(found)) =
            exact::search_if_small(&mut space.clone(), &mut distances, &mut meter)
    {
        return Outcome::new(Ok(found), true, space, &meter);
    }
    let half = || meter.with_part_of_the_memory(if is_exact { 2 } else { 1 });
    let mut portfolio = Portfolio {
        space,
        distances: &distances,
        exact: is_exact.then(|| CompactSearch::new(space, &distances)),
        explorers: known.is_none().then(|| Explorers::new(space, &distances, &half())),
        shortener: known.map(|line| Shortener::new(space, &distances, line)),
        can_shorten: true,
        bounds: Vec::new(),
        started: Instant::now(),
        exact_meter: half(),
        other_meter: half(),
        outcome: Outcome {
            verdict: Verdict::Undecided(Limit::Time),
            states: meter.states(),
            depth: meter.depth,
        },
    };
    portfolio.run(until, watch);
    portfolio.outcome
}

struct Portfolio<'a, const N: usize> {
    space: &'a PuzzleSpace<N>,
    distances: &'a Distances<'a, N>,
    /// Each of these is dropped once it has reached a limit. The shortener takes the explorers' place.
    exact: Option<CompactSearch<'a, PuzzleSpace<N>, Distances<'a, N>>>,
    explorers: Option<Explorers<'a, N>>,
    shortener: Option<Shortener<'a, N>>,
    can_shorten: bool,
    /// The exact search's positions and depth after each of its turns.
    bounds: Vec<(usize, usize)>,
    started: Instant,
    exact_meter: Meter<'a>,
    other_meter: Meter<'a>,
    outcome: Outcome,
}

impl<const N: usize> Portfolio<'_, N> {
    fn run(&mut self, until: Until, watch: &mut dyn FnMut(&Outcome)) {
        // A position takes longer the wider its key is.
        let [first, longest] = [FIRST_TURN, LONGEST_TURN].map(|turn| turn / (N / 2).max(1));
        let mut turn = if self.exact.is_some() { first } else { first / 16 };
        self.note_solution(watch);
        while !self.is_proven() {
            self.prove(turn, watch);
            if self.is_proven() {
                return;
            }
            // The longer the exact search has found nothing, the less likely it is to.
            self.explore(turn * if turn == longest { 4 } else { 1 } / PER_EXPLORED);
            if until == Until::AnySolution {
                self.note_solution(watch);
            } else {
                self.shorten(turn * CHILDREN_PER_POSITION, watch);
            }
            if self.is_done(until) {
                return;
            }
            turn = (turn + turn / 2).min(longest);
        }
    }

    fn is_proven(&self) -> bool {
        self.outcome.par().is_some() || self.outcome.verdict == Verdict::Unsolvable
    }

    fn is_done(&self, until: Until) -> bool {
        let Some(shortener) = &self.shortener else {
            return self.exact.is_none() && self.explorers.is_none();
        };
        let is_short = !self.can_shorten || self.is_shortening_fruitless();
        match until {
            _ if self.exact.is_none() && !self.can_shorten => true,
            Until::AnySolution | Until::OneTurn => true,
            Until::ShortSolution => is_short,
            Until::ProofIsHopeless { par } => {
                let par_is_open = par.is_some_and(|par| {
                    (self.outcome.depth + 1..=shortener.line.len()).contains(&par)
                });
                is_short && !par_is_open && !self.may_prove(shortener.line.len())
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
    fn may_prove(&self, length: usize) -> bool {
        let (Some(&(positions, depth)), Some(_)) = (self.bounds.last(), &self.exact) else {
            return false;
        };
        let Some(left) = self.exact_meter.time_left() else { return true };
        let Some(&(_, earlier)) = self.bounds.iter().rfind(|it| it.0 <= positions / 4) else {
            return true;
        };
        let doublings =
            (1.0 + left.as_secs_f64() / self.started.elapsed().as_secs_f64()).log2() + 1.0;
        depth as f64 + 3.0 * doublings * (depth + 1 - earlier) as f64 / 2.0 >= length as f64
    }

    fn prove(&mut self, positions: usize, watch: &mut dyn FnMut(&Outcome)) {
        let Some(exact) = &mut self.exact else { return };
        let length = self.outcome.solution().map(<[_]>::len);
        exact.known_length = length.map_or(Rank::MAX, |length| length as Rank);
        let (end, meter, depth) =
            (exact.positions() + positions, &mut self.exact_meter, self.outcome.depth);
        let mut found = Ok(None);
        while matches!(found, Ok(None)) && exact.positions() < end {
            found = meter.tick(exact.positions()).and_then(|()| exact.step(meter));
        }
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
            Ok(None) if self.outcome.depth > depth => watch(&self.outcome),
            Ok(None) => {}
            Err(limit) => {
                self.exact = None;
                self.note_limit(limit);
            }
        }
    }

    fn explore(&mut self, positions: usize) {
        let Some(explorers) = &mut self.explorers else { return };
        let found = explorers.advance(positions);
        self.outcome.states = self.outcome.states.max(explorers.positions() as u64);
        self.other_meter.count(self.outcome.states as usize);
        self.other_meter = self.other_meter.for_next_search();
        match found {
            Ok(None) => return,
            Ok(Some(Found::Solution(line))) => {
                self.shortener = Some(Shortener::new(self.space, self.distances, &line));
            }
            Ok(Some(Found::Nothing(()))) => self.outcome.verdict = Verdict::Unsolvable,
            Err(limit) => self.note_limit(limit),
        }
        self.explorers = None;
    }

    /// Once it has stopped gaining, it gets only a small share beside the exact search.
    fn shorten(&mut self, work: usize, watch: &mut dyn FnMut(&Outcome)) {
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
            self.can_shorten = shortener.work_after_round() <= self.other_meter.max_states()
                && shortener.round(&self.other_meter).is_ok();
            self.note_solution(watch);
        }
        self.note_solution(watch);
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
