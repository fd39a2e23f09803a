//! Questions about a game in progress.

use gullet_engine::puzzle::{Game, Move, Status};
use serde::{Deserialize, Serialize};

use super::{Outcome, Until, Verdict, best_solution};
use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::{Found, exact};
use crate::space::{Distances, with_space};

/// What a player should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// This is the next move of a shortest solution from here.
    Play(Move),
    /// The level can no longer be won. This many undos lead back to where it can.
    Undo(usize),
    /// The level cannot be won even from its start.
    Hopeless,
    /// The level is won already.
    Won,
}

/// Whether a game can still be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    /// It can, by these further moves: from [`prospect`], the fewest. A game that is won needs none.
    Onward(Vec<Move>),
    /// It cannot, and could not since this many of its moves were made. That is 0 for a level
    /// that is unsolvable.
    LostAfter(usize),
}

impl Prospect {
    /// What to do next, in a game of this many moves.
    pub fn advice(&self, played: usize) -> Advice {
        match *self {
            Self::Onward(ref moves) => {
                moves.first().map_or(Advice::Won, |&next| Advice::Play(next))
            }
            Self::LostAfter(0) => Advice::Hopeless,
            Self::LostAfter(moves) => Advice::Undo(played + 1 - moves),
        }
    }
}

/// Solves on from the present position, or else finds the move that lost the game. All the searches
/// that this takes share the budget's time.
pub fn prospect(game: &Game, budget: &Budget, monitor: &Monitor) -> Result<Prospect, Limit> {
    let meter = Meter::new(budget, monitor);
    match shortest_onward(game, &mut meter.for_next_search())? {
        Some(moves) => Ok(Prospect::Onward(moves)),
        None => losing_move(game, &meter),
    }
}

/// As [`prospect`], but where the fewest moves cannot be proven, it gives the fewest that it has found.
/// It starts from the moves `known`, if they win from here. `watch` is told whenever the way on or the
/// bound improves.
pub fn best_prospect(
    game: &Game,
    known: &[Move],
    budget: &Budget,
    monitor: &Monitor,
    mut watch: impl FnMut(&Outcome),
) -> Result<Prospect, Limit> {
    let meter = Meter::new(budget, monitor);
    match onward(game, known, Until::ProofIsHopeless { par: None }, &meter, &mut watch)? {
        Some(moves) => Ok(Prospect::Onward(moves)),
        None => losing_move(game, &meter),
    }
}

/// Every position before a winnable one is winnable too, so the boundary can be bisected.
fn losing_move(game: &Game, meter: &Meter) -> Result<Prospect, Limit> {
    let played = game.moves().len();
    let (mut soonest, mut lost) = (0, played);
    while soonest < lost {
        let (middle, mut earlier) = (soonest.midpoint(lost), game.clone());
        (middle..played).for_each(|_| _ = earlier.undo());
        match onward(&earlier, &[], Until::AnySolution, meter, &mut |_| {})? {
            Some(_) => soonest = middle + 1,
            None => lost = middle,
        }
    }
    Ok(Prospect::LostAfter(lost))
}

fn onward(
    game: &Game,
    known: &[Move],
    until: Until,
    meter: &Meter,
    watch: &mut dyn FnMut(&Outcome),
) -> Result<Option<Vec<Move>>, Limit> {
    if game.state().status() != Status::Playing {
        return Ok((game.state().status() == Status::Won).then(Vec::new));
    }
    match best_solution((game.puzzle(), game.state()), known, until, meter, watch).verdict {
        Verdict::Solvable { solution, .. } => Ok(Some(solution)),
        Verdict::Unsolvable => Ok(None),
        Verdict::Undecided(limit) => Err(limit),
    }
}

fn shortest_onward(game: &Game, meter: &mut Meter) -> Result<Option<Vec<Move>>, Limit> {
    if game.state().status() != Status::Playing {
        return Ok((game.state().status() == Status::Won).then(Vec::new));
    }
    with_space!(game.puzzle(), |space| {
        let space = space.starting_from(game.state());
        Ok(match exact::search(&mut space.clone(), &mut Distances::new(&space.codec), meter)? {
            Found::Solution(choices) => Some(space.replay(&choices).0),
            Found::Nothing(_) => None,
        })
    })
}
