//! Holds a puzzle to the locks of its `design`.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use gullet_engine::level::{Code, Problem, Reading, count};
use gullet_engine::puzzle::{
    BodyKind, Design, Move, Place, Position, Puzzle, Requirement, Status, format_moves,
    parse_moves, step,
};

use crate::budget::{Limit, Meter};
use crate::explain::shortcut;
use crate::mend::mend_within;
use crate::solve::{Lock, Outcome, Searcher, Verdict};
use crate::suspects::new_obstacle;

/// The shortest solution that does not meet a requirement, if there is one.
type Bypass = Result<Option<Vec<Move>>, Limit>;

/// What the searches for one puzzle's bypasses and mended solutions have found.
#[derive(Default)]
pub(super) struct LockSearches {
    bypasses: Mutex<HashMap<Requirement, Bypass>>,
    mended: Mutex<HashMap<Vec<Move>, Option<Vec<Move>>>>,
}

impl LockSearches {
    /// The locked solution if it wins, and else what it can be mended to in half of the time that is left.
    pub fn solution(&self, reading: &Reading, meter: &Meter) -> Option<Vec<Move>> {
        let (puzzle, moves) = (reading.puzzle()?, reading.locked_solution()?);
        let known = || self.mended.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(mended) = known().get(&moves) {
            return mended.clone();
        }
        let found =
            mend_within(puzzle, &moves, None, &meter.for_next_search().with_part_of_the_time(2));
        let mended = found.clone().ok().flatten().map(|it| it.solution);
        if found != Err(Limit::Cancelled) {
            known().insert(moves, mended.clone());
        }
        mended
    }

    fn bypass(&self, puzzle: &Puzzle, requirement: &Requirement, meter: &Meter) -> Bypass {
        let known = || self.bypasses.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(bypass) = known().get(requirement) {
            return bypass.clone();
        }
        meter.may_go_on()?;
        let bypass = Searcher::default().bypass(puzzle, requirement, meter);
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
    searches: &LockSearches,
    meter: &Meter,
) -> Vec<Problem> {
    let (Some(puzzle), Some(design)) = (reading.puzzle(), design(reading)) else { return vec![] };
    let par = design.par.and_then(|par| check_par(par as usize, outcome));
    let solution = intended(puzzle, design).and_then(|moves| match moves {
        Ok(moves) => check_new_obstacle(puzzle, &reading.locked_solution()?, &moves)
            .or_else(|| check_shortcut(puzzle, design, &moves, outcome.solution()?)),
        Err(why) => {
            let mut message = format!("the intended solution no longer wins: {why}");
            let mended =
                searches.solution(reading, meter).or_else(|| Some(outcome.solution()?.to_vec()));
            if let Some(moves) = &mended {
                message += &format!(
                    "; mended, it has {}: {}",
                    count(moves.len(), "move"),
                    format_moves(moves)
                );
            }
            Some(error(Code::BrokenSolution, message, mended.as_deref()))
        }
    });
    let check_requirement = |requirement: &Requirement| {
        // A level with no known solution has an error already.
        let moves = outcome.solution()?;
        let own = (!requirement.is_met_by(puzzle, moves)).then(|| moves.to_vec());
        let bypass = match own {
            Some(moves) if outcome.par().is_some() => Ok(moves),
            _ => searches
                .bypass(puzzle, requirement, meter)
                .or_else(|limit| own.map(Some).ok_or(limit))
                .transpose()?,
        };
        Some(unmet(puzzle, requirement, bypass))
    };
    let requirements = design.require.iter().enumerate();
    let requirements =
        requirements.map(|(index, it)| (Lock::Requirement(index), check_requirement(it)));
    let all = [(Lock::Par, par), (Lock::Solution, solution)].into_iter().chain(requirements);
    reading.at_fields(all.filter_map(|(lock, problem)| Some((problem?, lock.pointer()))))
}

fn check_new_obstacle(puzzle: &Puzzle, written: &[Move], counted: &[Move]) -> Option<Problem> {
    let (blocked, cell) = new_obstacle(puzzle, written, counted)?;
    let message = format!(
        "the intended solution is blocked by {} at {cell}, at move {}; mended, it has {}: {}",
        puzzle.board().row(cell)?.noun(),
        blocked + 1,
        count(counted.len(), "move"),
        format_moves(counted)
    );
    let mut problem = error(Code::BrokenSolution, message, Some(counted));
    problem.cell = Some(cell);
    Some(problem)
}

/// A shortcut that breaks another lock is reported there.
fn check_shortcut(
    puzzle: &Puzzle,
    design: &Design,
    intended: &[Move],
    shortest: &[Move],
) -> Option<Problem> {
    let breaks_par = design.par.is_some_and(|par| par as usize > shortest.len());
    if breaks_par || !design.require.iter().all(|it| it.is_met_by(puzzle, shortest)) {
        return None;
    }
    let skipped = shortcut(puzzle, intended, shortest)?;
    let message = format!(
        "the locked solution of {} {}, and a win of {} never does: {}",
        count(intended.len(), "move"),
        skipped.as_deed(puzzle.board().table()),
        shortest.len(),
        format_moves(shortest),
    );
    let mut problem = error(Code::Shortcut, message, Some(shortest));
    problem.cell = skipped.cells().next();
    Some(problem)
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
        (_, _, 0) => Err(match (puzzle.board(), &state).exit_waits_for().next() {
            Some(condition) => {
                let wanted = puzzle.board().table().describe_condition(condition);
                format!("it ends with the exit shut, which it is until {wanted}")
            }
            None => "it ends short of an exit".to_owned(),
        }),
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

fn unmet(puzzle: &Puzzle, requirement: &Requirement, bypass: Result<Vec<Move>, Limit>) -> Problem {
    let mut problem = match bypass {
        Ok(moves) => {
            let (length, letters) = (count(moves.len(), "move"), format_moves(&moves));
            let note = if jumps_past(puzzle, requirement, &moves) { JUMP_IS_NO_VISIT } else { "" };
            let does = if requirement.never.is_some() { "does" } else { "does not" };
            let message = format!(
                "every solution must {requirement}, but one of {length} {does}{note}: {letters}"
            );
            error(Code::Bypass, message, Some(&moves))
        }
        Err(limit) => {
            let message = format!(
                "the search for a solution that {} {limit}",
                requirement.as_breach(puzzle.board().table())
            );
            error(Code::UndecidedLock, message, None)
        }
    };
    problem.cell = requirement.cells().next();
    problem
}

const JUMP_IS_NO_VISIT: &str = " (a snake that goes through a portal does not come to rest on it, \
                                so require {\"jump\": \"snake\"} instead)";

/// Whether the requirement is a visit to a portal, and these moves take a snake through one.
fn jumps_past(puzzle: &Puzzle, requirement: &Requirement, moves: &[Move]) -> bool {
    let jump = Requirement { jump: Some(BodyKind::Snake), ..Requirement::default() };
    let board = puzzle.board();
    let is_portal = |place| match place {
        Place::Cell(cell) => board.row(cell).is_some_and(|row| row.definition.portal),
        Place::Tile(tile) => board.table()[tile].definition.portal,
    };
    requirement.visit.is_some_and(is_portal) && jump.is_met_by(puzzle, moves)
}
