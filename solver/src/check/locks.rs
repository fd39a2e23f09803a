//! Holds a puzzle to the locks of its `design`.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use gullet_engine::level::{Code, Problem, Reading, count};
use gullet_engine::puzzle::{
    Cell, Design, Direction, Move, Puzzle, Requirement, State, Status, format_moves, parse_moves,
    step,
};

use crate::budget::{Limit, Meter};
use crate::search::{Found, Heuristic, Rank, exact};
use crate::solve::{Outcome, Verdict};
use crate::space::{Bits, Codec, Distances, with_space};

/// The shortest solution that does not meet a requirement, if there is one.
type Bypass = Result<Option<Vec<Move>>, Limit>;

/// What the searches for one puzzle's bypasses have found.
#[derive(Default)]
pub(super) struct Bypasses(Mutex<HashMap<Requirement, Bypass>>);

impl Bypasses {
    fn find(&self, puzzle: &Puzzle, requirement: &Requirement, meter: &Meter) -> Bypass {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(bypass) = known().get(requirement) {
            return bypass.clone();
        }
        meter.may_go_on()?;
        let bypass = shortest_bypass(puzzle, requirement, &mut meter.for_next_search());
        if let Ok(Some(moves)) = &bypass {
            let evades = |way: Vec<State>| !meets(puzzle, requirement, &way);
            assert!(
                way_to_win(puzzle, moves).is_some_and(evades),
                "the search and the engine disagree"
            );
        }
        if bypass != Err(Limit::Cancelled) {
            known().insert(requirement.clone(), bypass.clone());
        }
        bypass
    }
}

/// One problem for each lock that is broken or undecided, given what a search for a solution found.
pub(super) fn check(
    reading: &Reading,
    outcome: &Outcome,
    bypasses: &Bypasses,
    meter: &Meter,
) -> Vec<Problem> {
    let (Some(puzzle), Some(design)) = (reading.puzzle(), design(reading)) else { return vec![] };
    let par = design.par.and_then(|par| check_par(par as usize, outcome));
    let solution = intended(puzzle, design).and_then(Result::err).map(|why| {
        error(Code::BrokenSolution, format!("the intended solution no longer wins: {why}"), None)
    });
    // A level with no known solution has an error already.
    let known = outcome.solution().filter(|_| !design.require.is_empty());
    let known = known.and_then(|moves| Some((moves, way_to_win(puzzle, moves)?)));
    let check_requirement = |requirement: &Requirement| {
        let (moves, way) = known.as_ref()?;
        let own = (!meets(puzzle, requirement, way)).then(|| moves.to_vec());
        let bypass = match own {
            Some(moves) if outcome.par().is_some() => Ok(moves),
            _ => bypasses
                .find(puzzle, requirement, meter)
                .or_else(|limit| own.map(Some).ok_or(limit))
                .transpose()?,
        };
        Some(unmet(requirement, bypass))
    };
    let requirements = design.require.iter().enumerate().map(|(index, requirement)| {
        (format!("/design/require/{index}"), check_requirement(requirement))
    });
    let locks = [("/design/par".to_owned(), par), ("/design/solution".to_owned(), solution)];
    let all = locks.into_iter().chain(requirements);
    reading.at_fields(all.filter_map(|(pointer, problem)| Some((problem?, pointer))))
}

pub(super) fn design(reading: &Reading) -> Option<&Design> {
    reading.puzzle_file()?.design.as_ref()
}

/// The moves of the locked solution that count, or why they do not win.
pub(super) fn intended(puzzle: &Puzzle, design: &Design) -> Option<Result<Vec<Move>, String>> {
    let moves = parse_moves(design.solution.as_ref()?, puzzle.start().snakes().len()).ok()?;
    let (mut state, mut counted, mut refused) = (puzzle.start().clone(), Vec::new(), None);
    for (number, &played) in (1..).zip(&moves) {
        let name = format!("move {number} ({})", played.direction.letter());
        match (step(puzzle.board(), &mut state, played, &mut ()), state.status()) {
            (Err(_), _) => refused = refused.or(Some(name)),
            (Ok(()), Status::Dead) => return Some(Err(format!("{name} is fatal"))),
            (Ok(()), _) => counted.push(played),
        }
    }
    Some(match (state.status(), refused, state.fruit_left()) {
        (Status::Won, ..) => Ok(counted),
        (_, Some(name), _) => Err(format!("{name} is blocked")),
        (_, _, 0) => Err("it ends short of an exit".to_owned()),
        (_, _, fruit) => Err(format!("it ends with {fruit} fruit left")),
    })
}

fn error(code: Code, message: String, solution: Option<&[Move]>) -> Problem {
    let mut problem = Problem::of(code, message);
    problem.solution = solution.map(format_moves);
    problem
}

fn check_par(par: usize, outcome: &Outcome) -> Option<Problem> {
    let broken = |now: String, shown| {
        Some(error(Code::BrokenPar, format!("par was {par}, now {now}"), shown))
    };
    match (&outcome.verdict, outcome.par(), outcome.solution()) {
        (_, Some(now), _) if now == par => None,
        (_, Some(now), Some(moves)) => {
            broken(format!("{now}: {}", format_moves(moves)), Some(moves))
        }
        (Verdict::Unsolvable, ..) => broken("there is no solution".to_owned(), None),
        (_, _, Some(moves)) if moves.len() < par => {
            broken(format!("at most {}: {}", moves.len(), format_moves(moves)), Some(moves))
        }
        _ if outcome.depth >= par => broken(format!("at least {}", outcome.depth + 1), None),
        (Verdict::Undecided(_), ..) => None,
        _ => {
            let least = count(outcome.depth + 1, "move");
            let message = format!(
                "the par of {par} is neither proven nor refuted: a solution needs at least {least}"
            );
            Some(error(Code::UndecidedLock, message, None))
        }
    }
}

fn unmet(requirement: &Requirement, bypass: Result<Vec<Move>, Limit>) -> Problem {
    let mut problem = match bypass {
        Ok(moves) => {
            let (length, letters) = (count(moves.len(), "move"), format_moves(&moves));
            let message = format!(
                "every solution must {requirement}, but one of {length} does not: {letters}"
            );
            error(Code::Bypass, message, Some(&moves))
        }
        Err(limit) => {
            let message = format!("the search for a solution that does not {requirement} {limit}");
            error(Code::UndecidedLock, message, None)
        }
    };
    problem.cell = requirement.cells().next();
    problem
}

/// The position before each of the moves, if they win.
fn way_to_win(puzzle: &Puzzle, moves: &[Move]) -> Option<Vec<State>> {
    let (mut state, mut way) = (puzzle.start().clone(), Vec::new());
    for &played in moves {
        way.push(state.clone());
        step(puzzle.board(), &mut state, played, &mut ()).ok()?;
    }
    (state.status() == Status::Won).then_some(way)
}

fn meets(puzzle: &Puzzle, requirement: &Requirement, way: &[State]) -> bool {
    way.iter().any(|state| requirement.is_met(puzzle.board(), state))
}

fn shortest_bypass(puzzle: &Puzzle, requirement: &Requirement, meter: &mut Meter) -> Bypass {
    if requirement.is_met(puzzle.board(), puzzle.start()) {
        return Ok(None);
    }
    with_space!(puzzle, |space| {
        Ok(
            match exact::search(
                &mut space.clone(),
                &mut AvoidRequirement::new(&space.codec, requirement),
                meter,
            )? {
                Found::Solution(choices) => Some(space.replay(&choices).0),
                Found::Nothing(_) => None,
            },
        )
    })
}

/// Guides a search as usual, but counts every position that meets a requirement as lost.
struct AvoidRequirement<'a, const N: usize> {
    codec: &'a Codec<N>,
    distances: Distances<'a, N>,
    /// The requirement is met where this fruit is gone, this is there, and a snake covers the cell.
    gone: [u64; N],
    there: [u64; N],
    covered: Option<Cell>,
}

impl<'a, const N: usize> AvoidRequirement<'a, N> {
    fn new(codec: &'a Codec<N>, requirement: &Requirement) -> Self {
        let fruit = codec.puzzle().board().fruit();
        let bit = |cell| {
            fruit.iter().position(|&at| Some(at) == cell).map_or([0; N], |n| codec.fruit_bit(n))
        };
        let [first, second] = [0, 1].map(|index| requirement.before.map(|cells| cells[index]));
        Self {
            codec,
            distances: Distances::new(codec),
            gone: bit(first),
            there: bit(second.or(requirement.rest_on)),
            covered: requirement.visit.or(requirement.rest_on.map(|at| at.toward(Direction::Up))),
        }
    }
}

impl<const N: usize> Heuristic<[u64; N]> for AvoidRequirement<'_, N> {
    fn estimate(&self, key: [u64; N]) -> Option<Rank> {
        let is_met = key.and(self.gone.or(self.there)) == self.there
            && self.covered.is_none_or(|cell| self.codec.snake_cells(key).any(|at| at == cell));
        if is_met { None } else { self.distances.estimate(key) }
    }
}
