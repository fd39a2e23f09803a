//! Makes a line of moves win again after its level has been edited, with no search of the whole level.
//!
//! The positions that the line went through in the `earlier` level are `waypoints`. They are followed for as long as
//! a move leads from one to the next. At each break, a `detour` is searched for that rejoins a later one.

mod detour;
mod earlier;
mod waypoints;

use std::ops::Range;

use gullet_engine::puzzle::{Game, Move, Puzzle};
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::Space;
use crate::space::{Distances, PackedPosition, PuzzleSpace, with_space};
use waypoints::{Outline, Waypoints};

/// A detour may leave the line so many moves before its break, and gets so many positions. Each is tried in turn.
const ATTEMPTS: [(usize, usize); 4] =
    [(8, 40_000), (24, 250_000), (80, 1_200_000), (usize::MAX, 4_000_000)];

/// A line that wins, and is as like the old one as was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mended {
    /// Its moves.
    pub solution: Vec<Move>,
    /// The indexes of those that are new.
    pub detours: Vec<Range<usize>>,
}

/// `earlier` is a version of the level that the moves win. With none, it is guessed. `None` if no way round some
/// break was found, which does not prove that there is none.
pub fn mend(
    puzzle: &Puzzle,
    moves: &[Move],
    earlier: Option<&Puzzle>,
    budget: &Budget,
    monitor: &Monitor,
) -> Result<Option<Mended>, Limit> {
    mend_within(puzzle, moves, earlier, &Meter::new(budget, monitor))
}

pub(crate) fn mend_within(
    puzzle: &Puzzle,
    moves: &[Move],
    earlier: Option<&Puzzle>,
    meter: &Meter,
) -> Result<Option<Mended>, Limit> {
    if let Some(solution) = Game::winning_moves(puzzle, moves) {
        return Ok(Some(Mended { solution, detours: Vec::new() }));
    }
    meter.may_go_on()?;
    let waypoints = match earlier.filter(|earlier| Game::winning_moves(earlier, moves).is_some()) {
        Some(earlier) => Waypoints::new(earlier, moves, puzzle),
        None => Waypoints::new(&earlier::guess(puzzle, moves, meter)?, moves, puzzle),
    };
    with_space!(puzzle, |space| follow(space, &waypoints, meter))
}

fn follow<const N: usize>(
    mut space: PuzzleSpace<N>,
    waypoints: &Waypoints,
    meter: &Meter,
) -> Result<Option<Mended>, Limit> {
    let codec = std::sync::Arc::clone(&space.codec);
    let (distances, mut outline) = (Distances::new(&codec), Outline::default());
    // The position before each move, and whether the move to it is one of the old line's.
    let (mut line, mut is_old) = (vec![space.start()], vec![true]);
    let mut reached = 0;
    let is_last_move_old = loop {
        let (mut children, last) = (Vec::new(), line[line.len() - 1]);
        let wins = space.expand(last, |_, child| children.push(child)) != 0;
        let next = children.into_iter().find(|&key| {
            waypoints.read(&PackedPosition { codec: &codec, key }, &mut outline);
            waypoints.is_at(reached + 1, &outline)
        });
        if let Some(next) = next {
            line.push(next);
            is_old.push(true);
            reached += 1;
            continue;
        } else if wins {
            break waypoints.is_last(reached);
        }
        let mut attempts = ATTEMPTS.into_iter().map(|(moves, positions)| {
            let first = line.len().saturating_sub(moves);
            let found = detour::search(
                &space,
                &distances,
                &line[first..],
                (waypoints, reached),
                positions,
                meter,
            );
            Ok(found?.map(|detour| (first, detour)))
        });
        let Some((first, detour)) = attempts.find_map(Result::transpose).transpose()? else {
            return Ok(None);
        };
        let kept =
            first + line[first..].iter().zip(&detour.line).take_while(|(a, b)| a == b).count();
        line.splice(first.., detour.line);
        is_old.truncate(kept);
        is_old.resize(line.len(), false);
        match detour.rejoins {
            Some(waypoint) => reached = waypoint,
            None => break false,
        }
    };
    let is_old: Vec<bool> = is_old.into_iter().skip(1).chain([is_last_move_old]).collect();
    let (mut detours, mut start) = (Vec::new(), 0);
    for run in is_old.chunk_by(|a, b| a == b) {
        detours.extend((!run[0]).then_some(start..start + run.len()));
        start += run.len();
    }
    let choices = space.choices(&line);
    Ok(Some(Mended { solution: space.solution(&choices), detours }))
}
