//! Writes one guest's snapshots. Messages arrive whole and in order, so each builds on the last.

use std::collections::BTreeMap;

use glam::Vec2;

use super::contests::Contests;
use super::protocol::{Piece, SnakeUpdate, Snapshot};
use super::spot::{Spot, spot};
use crate::arena::{Cause, Event, Input, Snake, SnakeId, World};

/// How far from a head its guest is told of things: in the reaches of the camera, and then in units.
/// That covers a window of 21 by 9, and the way that a head goes while a snapshot travels.
const SIGHT: [f32; 2] = [2.0, 6.0];

/// The corners of a box round a living snake.
pub(super) type Extent = Option<[Vec2; 2]>;

#[derive(Default)]
pub(super) struct SnapshotWriter {
    /// What the guest knows: each snake's head and score, and by serial where each piece of food is.
    snakes: BTreeMap<SnakeId, (Spot, u32)>,
    food: Vec<(u64, Spot)>,
    deaths: Vec<(SnakeId, Cause)>,
    eaten: Vec<u64>,
}

impl SnapshotWriter {
    /// Notes what the next snapshot must tell of a tick.
    pub fn notice(&mut self, me: SnakeId, events: &[Event]) {
        for event in events {
            match *event {
                Event::Ate(snake, food) if snake == me => self.eaten.push(food.serial),
                // The last person to have this snake may leave in the tick in which this one comes.
                Event::Died(snake, Cause::Left) if snake == me => {}
                Event::Died(snake, cause)
                    if self.snakes.remove(&snake).is_some()
                        || snake == me
                        || cause.killer() == Some(me) =>
                {
                    self.deaths.push((snake, cause));
                }
                _ => {}
            }
        }
    }

    pub fn snapshot(&mut self, world: &World, me: SnakeId, extents: &[Extent]) -> Snapshot {
        let (snake, run) = (world.snake(me), world.snake(me).run());
        let (centre, reach) =
            (snake.head(), SIGHT[0] * snake.view_reach(world.arena().config()) + SIGHT[1]);
        let mut snapshot = Snapshot {
            tick: world.tick(),
            life: (run.ticks, run.kills),
            angle: snake.angle,
            owed: (snake.owed[0] * 256.0) as u8,
            deaths: std::mem::take(&mut self.deaths),
            eaten: std::mem::take(&mut self.eaten),
            ..Snapshot::default()
        };
        for (snake, extent) in world.snakes().iter().zip(extents) {
            if extent.is_some_and(|[low, high]| centre.clamp(low, high).distance(centre) <= reach) {
                snapshot.snakes.push(self.sight(snake));
            } else if self.snakes.remove(&snake.id()).is_some() {
                snapshot.gone.push(snake.id());
            }
        }
        self.write_food(world, centre, reach, &mut snapshot);
        let in_view = self.snakes.keys().copied();
        snapshot.contests = Contests::of(world, me, in_view, reach);
        snapshot
    }

    fn sight(&mut self, snake: &Snake) -> SnakeUpdate {
        let step = |from: Spot, to: Spot| [to[0] - from[0], to[1] - from[1]];
        let (head, score) = (spot(snake.head()), snake.score());
        let known = self.snakes.insert(snake.id(), (head, score));
        let body = || {
            let spots: Vec<Spot> = snake.segments().map(spot).collect();
            spots.array_windows().map(|&[nearer, further]| step(nearer, further)).collect()
        };
        let (last_head, last_score) = known.unwrap_or_default();
        SnakeUpdate {
            snake: snake.id(),
            head: step(last_head, head),
            score: i64::from(score) - i64::from(last_score),
            angle: Input::toward(snake.direction(), false).steer.unwrap_or(0),
            is_boosting: snake.is_boosting(),
            is_safe: snake.is_safe(),
            body: known.is_none().then(body),
        }
    }

    fn write_food(&mut self, world: &World, centre: Vec2, reach: f32, snapshot: &mut Snapshot) {
        let before = std::mem::take(&mut self.food);
        for food in world
            .food_around(centre, reach)
            .filter(|food| food.point.distance_squared(centre) <= reach * reach)
        {
            let (serial, spot) = (food.serial, spot(food.point));
            self.food.push((serial, spot));
            if before.binary_search(&(serial, spot)).is_err() {
                let age = (world.tick() - food.born).try_into().unwrap_or(u8::MAX);
                snapshot.food.push(Piece {
                    serial,
                    spot,
                    value: food.value,
                    origin: food.origin,
                    age,
                });
            }
        }
        self.food.sort_unstable();
        let is_gone =
            |serial: &u64| self.food.binary_search_by_key(serial, |&(serial, _)| serial).is_err();
        snapshot.food_gone = before.into_iter().map(|(serial, _)| serial).filter(is_gone).collect();
    }
}
