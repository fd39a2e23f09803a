//! All the food in a world: what grows, what boosting drops, what the dead leave, and the feast.
//!
//! Each of those has a cap of its own, so that no amount of one can crowd out another.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::terrain::Circle;
use super::{Arena, FoodEntry, Snack, Snake, SnakeId, TICK, ticks};
use crate::sim::grid::Grid;
use crate::sim::math::Rng;

/// Large cells mean few cache misses, which in a large world cost more than looking at food.
const CELL: f32 = 14.0;

/// Where a piece of food came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// It grew.
    Grown(Snack),
    /// This snake dropped it in a boost.
    Dropped(SnakeId),
    /// It is part of this snake's remains.
    Loot(SnakeId),
}

/// A piece of food.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Food {
    /// Tells it from every other piece that has been in the world.
    pub serial: u64,
    /// Where it is.
    pub point: Vec2,
    /// What eating it scores.
    pub value: u32,
    /// Where it came from.
    pub origin: Origin,
    /// The tick at which it appeared.
    pub born: u64,
    /// The index of its `FoodSource`.
    source: u8,
}

impl Food {
    /// A piece that a server has told of.
    pub(super) fn seen(serial: u64, point: Vec2, value: u32, origin: Origin, born: u64) -> Self {
        Self { serial, point, value, origin, born, source: 0 }
    }

    pub(super) fn is_of_feast(&self) -> bool {
        usize::from(self.source) == FEAST
    }
}

/// The food of one source.
#[derive(Clone)]
struct FoodSource {
    count: u32,
    cap: u32,
    supply: FoodSupply,
}

#[derive(Clone)]
enum FoodSupply {
    /// `due` is the fraction of a piece that has grown so far.
    Grows { zone: Circle, table: Vec<FoodEntry>, due: f32 },
    /// The serial of each piece and the tick at which it goes, oldest first. Some have since been eaten.
    Perishes { lifetime: u64, queue: VecDeque<(u64, u64)> },
}

const DROPS: usize = 0;
const LOOT: usize = 1;
const FEAST: usize = 2;

#[derive(Clone)]
pub(super) struct FoodStore {
    grid: Grid<Vec<Food>>,
    /// Where each drop and piece of loot is, by its serial.
    places: BTreeMap<u64, Vec2>,
    sources: Vec<FoodSource>,
    serial: u64,
    tick: u64,
    /// Scratch: the food near a mouth.
    near: Vec<Food>,
}

impl FoodStore {
    /// With all the food grown.
    pub fn new(arena: &Arena, rng: &mut Rng) -> Self {
        let config = arena.config();
        let perishes =
            |seconds| FoodSupply::Perishes { lifetime: ticks(seconds), queue: VecDeque::new() };
        let grows = |zone, table: &Vec<FoodEntry>, count| {
            (count, FoodSupply::Grows { zone, table: table.clone(), due: count as f32 })
        };
        let zones = config.food_zones.iter().map(|zone| {
            let table = zone.table.as_ref().unwrap_or(&config.food.table);
            grows(Circle { centre: zone.centre.into(), radius: zone.radius }, table, zone.count)
        });
        let everywhere = [
            (config.boost.max_drops, perishes(config.boost.drop_seconds)),
            (config.loot.max_pieces, perishes(config.loot.seconds)),
            (config.feast.count, perishes(config.feast.seconds)),
            grows(arena.terrain.everywhere(), &config.food.table, config.food.count),
        ];
        let sources = everywhere.into_iter().chain(zones).map(|(cap, supply)| FoodSource {
            count: 0,
            cap,
            supply,
        });
        let mut food_store = Self { sources: sources.collect(), ..Self::empty(arena) };
        food_store.age(0, arena, rng);
        food_store
    }

    /// One in which nothing grows.
    pub fn empty(arena: &Arena) -> Self {
        let grid = Grid::new(arena.config().world.half_size(), CELL);
        Self {
            grid,
            places: BTreeMap::new(),
            sources: Vec::new(),
            serial: 0,
            tick: 0,
            near: Vec::new(),
        }
    }

    /// Replaces all that an empty one holds.
    pub fn show(&mut self, food: &[Food]) {
        self.grid.clear();
        food.iter().for_each(|&food| self.grid.insert(food.point, food));
    }

    pub fn all(&self) -> impl Iterator<Item = &Food> {
        self.around(Vec2::ZERO, f32::MAX)
    }

    /// The food in the square that reaches this far from `centre`, and a little more.
    pub fn around(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = &Food> {
        self.grid.around(centre, reach)
    }

    /// Grows what is due, and takes away what is too old.
    pub fn age(&mut self, tick: u64, arena: &Arena, rng: &mut Rng) {
        self.tick = tick;
        for index in 0..self.sources.len() {
            let source = &mut self.sources[index];
            let missing = source.cap - source.count;
            let ripe = match &mut source.supply {
                FoodSupply::Grows { due, .. } => {
                    *due += missing as f32 * TICK / arena.config.food.regrow_seconds;
                    (std::mem::replace(due, due.fract()) as u32).min(missing)
                }
                FoodSupply::Perishes { .. } => 0,
            };
            (0..ripe).for_each(|_| self.grow(index, arena, rng));
            self.expire(index);
        }
    }

    fn grow(&mut self, source: usize, arena: &Arena, rng: &mut Rng) {
        let FoodSupply::Grows { zone, table, .. } = &self.sources[source].supply else { return };
        if let Some((entry, point)) = draw(table, *zone, arena, rng) {
            self.add(source, point, entry.value, Origin::Grown(entry.snack));
        }
    }

    pub fn serve_feast(&mut self, zone: Circle, arena: &Arena, rng: &mut Rng) {
        let rules = &arena.config.feast;
        for _ in 0..rules.count {
            if let Some((entry, point)) = draw(&rules.table, zone, arena, rng) {
                self.add(FEAST, point, entry.value, Origin::Grown(entry.snack));
            }
        }
    }

    pub fn has_feast(&self) -> bool {
        self.sources[FEAST].count > 0
    }

    /// Removes the oldest pieces while they are past their time or over the cap.
    fn expire(&mut self, source: usize) {
        loop {
            let FoodSource { count, cap, supply: FoodSupply::Perishes { queue, .. } } =
                &mut self.sources[source]
            else {
                return;
            };
            let is_over = count > cap;
            let Some((serial, _)) = queue.pop_front_if(|(serial, end)| {
                is_over || *end <= self.tick || !self.places.contains_key(serial)
            }) else {
                return;
            };
            let cell = self.places.get(&serial).map(|&point| self.grid.at(point));
            let food =
                cell.and_then(|cell| cell.iter().find(|food| food.serial == serial).copied());
            food.iter().for_each(|food| self.remove(food));
        }
    }

    /// Leaves a drop or a piece of loot.
    pub fn leave(&mut self, point: Vec2, value: u32, origin: Origin) {
        let source = if matches!(origin, Origin::Dropped(_)) { DROPS } else { LOOT };
        self.add(source, point, value, origin);
        self.expire(source);
    }

    fn add(&mut self, source: usize, point: Vec2, value: u32, origin: Origin) {
        self.serial += 1;
        self.grid.insert(
            point,
            Food {
                serial: self.serial,
                point,
                value,
                origin,
                born: self.tick,
                source: source as u8,
            },
        );
        self.sources[source].count += 1;
        if let FoodSupply::Perishes { lifetime, queue } = &mut self.sources[source].supply {
            queue.push_back((self.serial, self.tick + *lifetime));
            self.places.insert(self.serial, point);
        }
    }

    fn remove(&mut self, food: &Food) {
        self.grid.remove(food.point, food);
        self.places.remove(&food.serial);
        self.sources[usize::from(food.source)].count -= 1;
    }

    /// Draws nearby food toward a snake's mouth, and gives `eat` what gets there.
    pub fn feed(&mut self, snake: &Snake, arena: &Arena, mut eat: impl FnMut(Food)) {
        let (config, mouth) = (arena.config(), snake.head());
        let reach = snake.pull_reach(config);
        let pull = snake.pull_speed(config) * TICK;
        let mut near = std::mem::take(&mut self.near);
        near.extend(
            self.around(mouth, reach)
                .filter(|food| food.point.distance_squared(mouth) <= reach * reach),
        );
        for food in near.drain(..) {
            let point = food.point.move_towards(mouth, pull);
            if point.distance(mouth) < snake.radius() {
                eat(food);
                self.remove(&food);
            } else if arena.terrain.nearest_wall(point).distance > 0.0 {
                self.grid.remove(food.point, &food);
                self.grid.insert(point, Food { point, ..food });
                self.places.entry(food.serial).and_modify(|place| *place = point);
            }
        }
        self.near = near;
    }

    pub fn prefetch(&self, centre: Vec2, reach: f32) {
        self.grid.prefetch(centre, reach);
    }
}

/// A row of a table, and a place for it.
fn draw<'a>(
    table: &'a [FoodEntry],
    zone: Circle,
    arena: &Arena,
    rng: &mut Rng,
) -> Option<(&'a FoodEntry, Vec2)> {
    let entry = rng.pick(table.iter().map(|entry| (entry, entry.weight)));
    entry.zip(arena.terrain.open_point(zone, rng))
}

impl Origin {
    /// The snake that left it, unless it has grown.
    pub(super) fn snake(self) -> Option<SnakeId> {
        match self {
            Self::Grown(_) => None,
            Self::Dropped(snake) | Self::Loot(snake) => Some(snake),
        }
    }
}
