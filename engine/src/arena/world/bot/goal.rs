//! What a bot wants.

use glam::Vec2;

use crate::arena::{Food, Origin, Snake, World};

/// How far beyond its own width a bot notices food, and a snake to cut off, in units.
const FOOD_SIGHT: f32 = 18.0;
const PREY_SIGHT: f32 = 13.0;
/// How far a bot of full aggression goes for a feast or for the crown.
const LONGEST_TRIP: f32 = 120.0;
/// The least score at which a bot will spend any on a boost.
const SPARE_SCORE: u32 = 15;

pub(super) struct Goal {
    pub way: Vec2,
    pub hurry: bool,
}

impl Goal {
    /// The food that is worth most for the time that it takes to get to.
    pub fn meal(world: &World, me: &Snake) -> Option<Self> {
        let (config, forward) = (world.arena.config(), me.direction());
        let turning = me.speed(config) / me.turn_rate();
        let mouth = me.pull_reach(config);
        let sight = FOOD_SIGHT * me.sight(config) + me.radius();
        world.food_store.prefetch(me.head(), sight);
        let is_in_sight = |food: &&Food| food.point.distance_squared(me.head()) < sight * sight;

        let worth = |food: &Food| {
            let way = food.point - me.head();
            let is_inside = is_inside_turn(me, way, turning, mouth * 0.5);
            let detour = turning * 2.0 * (1.0 - forward.dot(way.normalize_or_zero()));
            (!is_inside)
                .then(|| (food.value as f32 / (1.0 + way.length() + detour), way, food.origin))
        };
        let mut seen: Vec<_> =
            world.food_around(me.head(), sight).filter(is_in_sight).filter_map(worth).collect();
        // Few are tried, since the best is nearly always in plain view.
        for _ in 0..4 {
            let best = (0..seen.len()).max_by(|&a, &b| seen[a].0.total_cmp(&seen[b].0))?;
            let (_, way, origin) = seen.swap_remove(best);
            if is_in_view(world, me.head(), way) {
                return Some(Self {
                    way,
                    hurry: matches!(origin, Origin::Loot(_)) && me.score() > SPARE_SCORE,
                });
            }
        }
        None
    }

    /// The nearest power-up in plain view.
    pub fn power_up(world: &World, me: &Snake) -> Option<Self> {
        let config = world.arena.config();
        let (sight, turning) = (FOOD_SIGHT * me.sight(config), me.speed(config) / me.turn_rate());
        let ways = world.pickups.iter().map(|pickup| pickup.point - me.head()).filter(|&way| {
            way.length() < sight
                && !is_inside_turn(me, way, turning, me.radius())
                && is_in_view(world, me.head(), way)
        });
        let way = ways.min_by(|a, b| a.length().total_cmp(&b.length()))?;
        Some(Self { way, hurry: false })
    }

    /// The way to the feast, until it is there.
    pub fn feast(world: &World, me: &Snake) -> Option<Self> {
        Self::trip(world, me, world.feast?.centre, world.feast?.radius)
    }

    /// The way to the snake with the crown, until that is near enough to cut off.
    pub fn crown(world: &World, me: &Snake) -> Option<Self> {
        let leader = world.crowned.filter(|&leader| world.are_opponents(me, leader))?;
        Self::trip(world, me, world.snake(leader).head(), PREY_SIGHT)
    }

    /// The way to a point, until that is well in sight.
    pub fn approach(me: &Snake, point: Vec2) -> Option<Self> {
        let way = point - me.head();
        (way.length() > 0.7 * PREY_SIGHT).then_some(Self { way, hurry: false })
    }

    /// After the snake whose head is at a point, once it has eaten enough to boost.
    pub fn hunt(world: &World, me: &Snake, head: Vec2) -> Option<Self> {
        Self::approach(me, head)
            .or_else(|| Self::cut_off(world, me))
            .filter(|_| me.score() > 2 * SPARE_SCORE)
    }

    /// Toward a circle that it is outside of, if that is worth the way and no wall is in between.
    fn trip(world: &World, me: &Snake, centre: Vec2, radius: f32) -> Option<Self> {
        let (way, longest) =
            (centre - me.head(), LONGEST_TRIP * world.arena.config.bots.aggression);
        let to_rim = way.clamp_length_max((way.length() - radius).max(0.0));
        ((radius..radius + longest).contains(&way.length()) && is_in_view(world, me.head(), to_rim))
            .then_some(Self { way, hurry: false })
    }

    /// A dash across the path of a snake that is alongside.
    pub fn cut_off(world: &World, me: &Snake) -> Option<Self> {
        let sight = PREY_SIGHT + me.radius();
        let near =
            world.bodies.around(me.head(), sight).map(|path_point| world.snake(path_point.owner));
        let distance = |other: &&Snake| other.head().distance(me.head());
        let rivals = near.filter(|other| {
            world.are_opponents(me, other.id()) && !other.is_safe() && distance(other) < sight
        });
        let rival = rivals.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let lead = distance(&rival) * 0.6 + 3.0 * (me.radius() + rival.radius());
        let way = rival.head() + rival.direction() * lead - me.head();
        (me.score() > SPARE_SCORE && way.dot(me.direction()) > 0.0)
            .then_some(Self { way, hurry: true })
    }
}

/// A snake would circle for ever round what is inside its tightest turn, by more than it can `reach`.
fn is_inside_turn(me: &Snake, way: Vec2, turning: f32, reach: f32) -> bool {
    let side = me.direction().perp() * turning;
    way.distance(side).min(way.distance(-side)) < turning - reach
}

/// Whether no wall lies along a way.
fn is_in_view(world: &World, from: Vec2, way: Vec2) -> bool {
    let steps = (way.length() / 2.0).ceil();
    (1..steps as u16).all(|step| {
        world.arena.terrain.nearest_wall(from + way * f32::from(step) / steps).distance > 1.0
    })
}
