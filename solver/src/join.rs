//! Joins a designer's waypoints into a solution.
//!
//! A waypoint is a whole position and is matched exactly, so each stretch between two of them is a search of its
//! own. They are searched in rounds, each with more work and other weights, so one that cannot be joined does not
//! hold up the rest.

use gullet_engine::puzzle::{Board, Game, Move, Puzzle, State, Status, Waypoint, step};
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::Progress;
use crate::solve::side_by_side;
use crate::space::{Attempts, Distances, SearchSetup, Variant, with_space};

const FIRST_WORK: usize = 500_000;
/// The work doubles after each of these has had a round. A snake that ends a stretch as it began mostly has no part
/// in it, so the first try leaves such snakes be.
const VARIANTS: [Variant; 4] = [
    Variant { freezes_idle_snakes: true, ..Variant::SINGLE_MOVES },
    Variant { freezes_idle_snakes: true, ..Variant::WHOLE_TRIPS },
    Variant::SINGLE_MOVES,
    Variant::WHOLE_TRIPS,
];
/// A search is given this much memory for each unit of its work, so a short one sets up small tables.
const BYTES_PER_WORK: u64 = 250;

/// The way from one waypoint to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// The index of the waypoint that it begins at. With none, it begins at the start.
    pub from: Option<usize>,
    /// That of the waypoint that it ends at. With none, it ends in a win.
    pub to: Option<usize>,
    /// Its moves, with the snakes numbered as at its beginning. An error is the limit that was reached, if the
    /// search did not run out of positions.
    pub moves: Result<Vec<Move>, Option<Limit>>,
}

impl Stretch {
    /// Such as "from waypoint 2 to a win".
    fn ends(&self) -> String {
        let name = |end: Option<usize>, none: &str| {
            end.map_or(none.to_owned(), |index| format!("waypoint {}", index + 1))
        };
        format!("from {} to {}", name(self.from, "the start"), name(self.to, "a win"))
    }

    /// A sentence with no capital or full stop, if it was not joined.
    pub fn failure(&self) -> Option<String> {
        let why = match self.moves.as_ref().err()? {
            Some(limit) => format!("the search {limit}, so add a waypoint between them"),
            None => "the search tried all that it could think of, so there may be none".to_owned(),
        };
        Some(format!("no way was found {}: {why}", self.ends()))
    }
}

/// A solution that goes through the waypoints in order, if every stretch is joined. Waypoints that do not fit the
/// level are skipped. `found` is given each stretch as it is settled.
///
/// Each of `known` is tried on each stretch before any search, so a caller can keep those that it has had.
pub fn join(
    puzzle: &Puzzle,
    waypoints: &[Waypoint],
    known: &[Vec<Move>],
    budget: &Budget,
    monitor: &Monitor,
    mut found: impl FnMut(Stretch),
) -> Option<Vec<Move>> {
    join_within(puzzle, waypoints, known, &Meter::new(budget, monitor), &mut found)
}

/// A stretch that is still to be joined.
#[derive(Clone, Copy)]
struct Open<'a> {
    number: usize,
    from: &'a State,
    to: Option<&'a State>,
    /// A waypoint is matched exactly, so poses are told apart more finely than in a search for a win.
    refinements: usize,
}

pub(crate) fn join_within(
    puzzle: &Puzzle,
    waypoints: &[Waypoint],
    known: &[Vec<Move>],
    meter: &Meter,
    found: &mut dyn FnMut(Stretch),
) -> Option<Vec<Move>> {
    let (board, start) = (puzzle.board(), puzzle.start());
    let usable =
        |(index, it): (usize, &Waypoint)| Some((Some(index), it.state(board, start).ok()?));
    let usable = waypoints.iter().enumerate().filter_map(usable);
    let stops: Vec<(Option<usize>, State)> =
        [(None, start.clone())].into_iter().chain(usable).collect();

    let (mut settled, mut open) = (Vec::new(), Vec::new());
    let mut settle = |number: usize, moves: Result<Vec<Move>, Option<Limit>>| {
        let to = stops.get(number + 1).and_then(|it| it.0);
        let stretch = Stretch { from: stops[number].0, to, moves };
        settled.push(stretch.clone());
        found(stretch);
    };
    for (number, (_, from)) in stops.iter().enumerate() {
        let to = stops.get(number + 1).map(|it| &it.1);
        match [Vec::new()].iter().chain(known).find(|moves| leads_to(board, from, moves, to)) {
            Some(moves) => settle(number, Ok(moves.clone())),
            None => open.push(Open { number, from, to, refinements: 1 }),
        }
    }
    if !open.is_empty() {
        let attempts: Box<dyn Attempts> = with_space!(puzzle, |space| {
            let distances = Distances::new(&space.codec);
            Box::new(SearchSetup::new(space, distances))
        });
        search_in_rounds(&*attempts, open, meter, &mut settle);
    }
    Game::winning_moves(puzzle, &line_through(puzzle, waypoints, &settled))
}

fn search_in_rounds(
    attempts: &dyn Attempts,
    mut open: Vec<Open>,
    meter: &Meter,
    settle: &mut dyn FnMut(usize, Result<Vec<Move>, Option<Limit>>),
) {
    for (round, variant) in VARIANTS.into_iter().cycle().enumerate() {
        let (seed, doublings) = (round / 2, (round / VARIANTS.len()) as u32);
        let work = FIRST_WORK.saturating_mul(2_usize.saturating_pow(doublings));
        let variant_for = |stretch: &Open| Variant {
            seed,
            refinements: variant.refinements.max(stretch.refinements),
            ..variant
        };
        let search = |index: usize, _: &mut _| {
            let stretch @ Open { from, to, .. } = open[index];
            let own = meter.with_part_of_the_memory(rayon::current_num_threads().min(open.len()));
            let bytes = BYTES_PER_WORK.saturating_mul(work as u64);
            let (has_more, own) = (own.bytes_left() > bytes, own.with_at_most_bytes(bytes));
            let progress = own.may_go_on().and_then(|()| {
                let mut search = attempts.stretch(from, to, variant_for(&stretch), &own)?;
                search.advance(work, &own)
            });
            match progress {
                Err(Limit::Memory) if has_more => (stretch, Ok(Progress::GoesOn)),
                _ => (stretch, progress),
            }
        };
        let mut later = Vec::new();
        side_by_side(open.len(), search, |(stretch, progress)| {
            let failure = match (progress, variant_for(&stretch).refined()) {
                (Ok(Progress::Solved(choices)), _) => {
                    return settle(stretch.number, Ok(attempts.moves(stretch.from, &choices)));
                }
                (Ok(Progress::GoesOn), _) if work >= meter.max_states() => Some(Limit::States),
                (Ok(Progress::GoesOn), _) => return later.push(stretch),
                (Ok(_), _) if variant.freezes_idle_snakes => return later.push(stretch),
                (Ok(_), Some(Variant { refinements, .. })) => {
                    return later.push(Open { refinements, ..stretch });
                }
                (Ok(_), None) => None,
                (Err(limit), _) => Some(limit),
            };
            settle(stretch.number, Err(failure));
        });
        if later.is_empty() {
            return;
        }
        open = later;
    }
}

/// Whether the moves lead from one position to another, or with none to a win. Like bodies may have swapped places.
fn leads_to(board: &Board, from: &State, moves: &[Move], to: Option<&State>) -> bool {
    let mut state = from.clone();
    moves.iter().all(|&played| step(board, &mut state, played, &mut ()).is_ok())
        && match (state.status(), to) {
            (Status::Playing, Some(to)) => {
                Waypoint::of(board, &state).is_same_position(&Waypoint::of(board, to))
            }
            (status, to) => status == Status::Won && to.is_none(),
        }
}

/// The moves from the start, for as far as [`join`]'s stretches are joined.
pub fn line_through(puzzle: &Puzzle, waypoints: &[Waypoint], stretches: &[Stretch]) -> Vec<Move> {
    let after = |from: Option<usize>| stretches.iter().find(|it| it.from == from);
    let mut game = Game::new(puzzle.clone());
    for stretch in std::iter::successors(after(None), |it| after(Some(it.to?))) {
        let Ok(moves) = &stretch.moves else { break };
        // The stretch before may have ended with two snakes in each other's places.
        let snakes = stretch.from.map_or(puzzle.start().snakes(), |it| &waypoints[it].snakes);
        let number = |cells| game.state().snakes().iter().position(|it| it == cells).unwrap_or(0);
        let numbers: Vec<usize> = snakes.iter().map(number).collect();
        for &Move { snake, direction } in moves {
            game.play(Move { snake: numbers[snake], direction }, &mut ());
        }
    }
    game.moves()
}
