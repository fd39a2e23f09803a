//! The part of a snapshot that has the power-ups, the feast, the crown, the teams' scores, and what missions count.

use serde::{Deserialize, Serialize};

use super::spot::{Spot, point, spot};
use crate::arena::snake::Powers;
use crate::arena::{Feast, Feats, Pickup, PowerUp, SnakeId, World};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Contests {
    feats: Feats,
    /// Of the snakes in view that have any.
    powers: Vec<(SnakeId, Powers)>,
    /// Those in view.
    pickups: Vec<(Spot, PowerUp)>,
    /// Its middle, its radius in whole units, and the tick at which it is served.
    feast: Option<(Spot, u16, u64)>,
    crowned: Option<SnakeId>,
    team_scores: Vec<u32>,
}

impl Contests {
    /// For a guest who sees the snakes `in_view`, and all else within `reach` of their head.
    pub fn of(
        world: &World,
        me: SnakeId,
        in_view: impl Iterator<Item = SnakeId>,
        reach: f32,
    ) -> Self {
        let (me, powers) = (world.snake(me), in_view.map(|id| (id, world.snake(id).powers)));
        let near = world.pickups().iter().filter(|it| it.point.distance(me.head()) <= reach);
        Self {
            feats: me.run().feats,
            powers: powers.filter(|(_, powers)| *powers != Powers::default()).collect(),
            pickups: near.map(|pickup| (spot(pickup.point), pickup.effect)).collect(),
            feast: world.feast().map(|it| (spot(it.centre), it.radius.round() as u16, it.served)),
            crowned: world.crowned(),
            team_scores: world.team_scores().to_vec(),
        }
    }

    /// Every snake that it names.
    pub fn mentioned(&self) -> impl Iterator<Item = SnakeId> {
        self.powers.iter().map(|&(snake, _)| snake).chain(self.crowned)
    }

    pub fn show_in(&self, world: &mut World, me: SnakeId) {
        world.snakes[me.index()].run.feats = self.feats;
        world.snakes.iter_mut().for_each(|snake| snake.powers = Powers::default());
        self.powers.iter().for_each(|&(snake, powers)| world.snakes[snake.index()].powers = powers);
        let pickup = |&(spot, effect)| Pickup { point: point(spot), effect, ticks: 0 };
        world.pickups = self.pickups.iter().map(pickup).collect();
        world.feast = self.feast.map(|(centre, radius, served)| Feast {
            centre: point(centre),
            radius: radius.into(),
            served,
        });
        world.crowned = self.crowned;
        world.team_scores.iter_mut().zip(&self.team_scores).for_each(|(own, sent)| *own = *sent);
    }
}
