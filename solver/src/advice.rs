//! Hints for a game in progress.

use gullet_engine::puzzle::{Game, Move, Status};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::{Found, layered};
use crate::space::{Distances, with_space};

/// What a player should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// This is the next move of a shortest solution from here.
    Play(Move),
    /// The level can no longer be won. This many undos lead back to where it can.
    Undo(usize),
    /// The level cannot be won even from its start.
    Hopeless,
}

/// Advises on the present position. All the searches that this takes share the budget's time.
pub fn advise(game: &Game, budget: &Budget, monitor: &Monitor) -> Result<Advice, Limit> {
    let meter = Meter::new(budget, monitor);
    let next_move = |undos: usize| {
        let mut earlier = game.clone();
        for _ in 0..undos {
            earlier.undo();
        }
        first_move(&earlier, &mut meter.anew())
    };
    if let Some(played) = next_move(0)? {
        return Ok(Advice::Play(played));
    }
    // Every position before a winnable one is winnable too, so the boundary can be bisected.
    let played = game.moves().len();
    let (mut lost, mut winnable) = (0, played + 1);
    while winnable - lost > 1 {
        let middle = lost.midpoint(winnable);
        *if next_move(middle)?.is_some() { &mut winnable } else { &mut lost } = middle;
    }
    Ok(if winnable > played { Advice::Hopeless } else { Advice::Undo(winnable) })
}

fn first_move(game: &Game, meter: &mut Meter) -> Result<Option<Move>, Limit> {
    if game.state().status() != Status::Playing {
        return Ok(None);
    }
    with_space!(game.puzzle(), |space| {
        let space = space.starting_from(game.state());
        Ok(match layered::search(&space, &mut Distances::new(&space.codec), meter)? {
            Found::Solution(choices) => space.replay(&choices).0.first().copied(),
            Found::Nothing(_) => None,
        })
    })
}
