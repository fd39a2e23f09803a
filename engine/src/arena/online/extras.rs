//! What a guest may be told beyond the first release's snapshot: power-ups, the feast, the crown,
//! a feed and an overview.
//!
//! The protocol's version stays, so that old and new programs play together. A server offers the
//! extras by a key in the config that it sends, which an old guest ignores. A guest that knows the
//! key asks for them, and they then follow the last byte of each of its snapshots.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::protocol::{Spot, plain, point, spot};
use crate::arena::snake::Powers;
use crate::arena::{Feast, Feats, Pickup, PowerUp, SnakeId, World};

const OFFER_KEY: &str = "serverSendsExtras";
/// The overview gives places in this many steps from the middle of the world to its edge.
const OVERVIEW_STEPS: f32 = 127.0;

pub(super) fn with_offer(mut config: Value) -> String {
    config[OFFER_KEY] = true.into();
    config.to_string()
}

pub(super) fn has_offer(config: &str) -> bool {
    serde_json::from_str(config).is_ok_and(|config: Value| config[OFFER_KEY] == true)
}

/// A piece of news about people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FeedItem {
    /// A person of this name came.
    Joined(String),
    /// A person of this name went.
    Left(String),
    /// The first of these names killed the second. At least one is a person's.
    Killed(String, String),
}

impl FeedItem {
    pub(super) fn with_plain_names(&self) -> Self {
        match self {
            Self::Joined(name) => Self::Joined(plain(name)),
            Self::Left(name) => Self::Left(plain(name)),
            Self::Killed(killer, victim) => Self::Killed(plain(killer), plain(victim)),
        }
    }
}

/// The whole arena, roughly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    people: usize,
    pub(super) heads: Vec<(SnakeId, [i8; 2])>,
}

impl Overview {
    pub(super) fn of(world: &World, people: usize) -> Self {
        let scale = OVERVIEW_STEPS / world.arena().config().world.half_size();
        let living = world.snakes().iter().filter(|snake| snake.is_alive());
        let place = |head: Vec2| (head * scale).round().to_array().map(|steps| steps as i8);
        Self { people, heads: living.map(|snake| (snake.id(), place(snake.head()))).collect() }
    }

    /// How many people are on the server.
    pub fn people(&self) -> usize {
        self.people
    }

    /// Where the head of each living snake is, in a world of this half size.
    pub fn heads(&self, half_size: Vec2) -> impl Iterator<Item = (SnakeId, Vec2)> {
        let point =
            move |steps: [i8; 2]| Vec2::from(steps.map(f32::from)) / OVERVIEW_STEPS * half_size;
        self.heads.iter().map(move |&(snake, steps)| (snake, point(steps)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Extras {
    feats: Feats,
    /// Of the snakes in view that have any.
    powers: Vec<(SnakeId, Powers)>,
    /// Those in view.
    pickups: Vec<(Spot, PowerUp)>,
    /// Its middle, its radius in whole units, and the tick at which it is served.
    feast: Option<(Spot, u16, u64)>,
    crowned: Option<SnakeId>,
    pub feed: Vec<FeedItem>,
    /// Twice a second.
    pub overview: Option<Overview>,
}

impl Extras {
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
            ..Self::default()
        }
    }

    /// Every snake that it names.
    pub fn mentioned(&self) -> impl Iterator<Item = SnakeId> {
        let heads = self.overview.iter().flat_map(|overview| &overview.heads).map(|head| head.0);
        self.powers.iter().map(|&(snake, _)| snake).chain(self.crowned).chain(heads)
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
    }
}
