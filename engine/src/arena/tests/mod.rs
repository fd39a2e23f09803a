//! Scenes that are set up by hand, and so need the world's private parts.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod contests;
mod teams;

use std::f32::consts::{FRAC_PI_2, PI};

use serde_json::{Value, json};

use super::*;
use crate::level::{Reading, bundled};
use crate::sim::math::{nearest_on, toward};

fn arena(mut config: Value) -> Arena {
    config["kind"] = "arena".into();
    let reading = Reading::new("test.json", config.to_string().into());
    assert_eq!(reading.problems(), []);
    reading.arena().unwrap().clone()
}

/// A world with no bots, no food and no safe time, unless the config asks for them.
/// The rates that the tests' figures depend on are fixed.
fn empty(mut config: Value) -> World {
    for (group, field) in [("bots", "count"), ("food", "count"), ("snake", "safeSeconds")] {
        config[group][field] = config[group][field].as_f64().unwrap_or(0.0).into();
    }
    (config["snake"]["segmentValue"], config["boost"]["cost"]) = (5.into(), 6.into());
    World::new(&arena(config), 1)
}

impl World {
    fn place(&mut self, [x, y]: [f32; 2], angle: f32, score: u32) -> SnakeId {
        let id = self.join("test", 0);
        self.put(id, [x, y], angle, score);
        id
    }

    fn put(&mut self, id: SnakeId, point: [f32; 2], angle: f32, score: u32) {
        self.pending_spawns.clear();
        self.snakes[id.index()].die(&mut self.bodies);
        self.snakes[id.index()].spawn(
            (point.into(), angle),
            score,
            &self.arena.config,
            &mut self.bodies,
        );
    }

    /// Plays on, and returns the deaths.
    fn play(&mut self, seconds: f32) -> Vec<(SnakeId, Cause)> {
        let events: Vec<Event> = (0..ticks(seconds)).flat_map(|_| self.step().to_vec()).collect();
        let death =
            |event| if let Event::Died(id, cause) = event { Some((id, cause)) } else { None };
        events.into_iter().filter_map(death).collect()
    }

    /// How many pieces have grown, been dropped and been left by the dead.
    fn stocks(&self) -> [usize; 3] {
        let count = |wanted: fn(Origin) -> bool| {
            self.food_store.all().filter(|food| wanted(food.origin)).count()
        };
        [
            count(|o| matches!(o, Origin::Grown(_))),
            count(|o| matches!(o, Origin::Dropped(_))),
            count(|o| matches!(o, Origin::Loot(_))),
        ]
    }

    fn food_value(&self) -> u32 {
        self.food_store.all().map(|food| food.value).sum()
    }
}

fn bundled_arenas() -> Vec<Arena> {
    bundled().iter().filter(|it| !it.has_goal()).filter_map(Reading::arena).cloned().collect()
}

#[test]
fn a_large_snake_is_four_times_as_wide_and_turns_more_slowly() {
    for (score, radius, rate) in [(0, 0.55, 4.017), (1450, 2.0, 1.6), (9000, 2.0, 1.6)] {
        let mut world = empty(json!({}));
        let id = world.place([0.0, 0.0], 0.0, score);
        world.steer(id, Input::toward(Vec2::new(-1.0, 0.1), false));
        world.play(0.5);
        assert!((world.snake(id).radius() - radius).abs() < 0.01);
        assert!((world.snake(id).angle - rate / 2.0).abs() < 0.01);
    }
}

#[test]
fn a_boost_is_half_as_fast_again_leaves_no_gaps_and_ends_with_the_score() {
    let mut world = empty(json!({}));
    let id = world.place([-70.0, 0.0], 0.0, 30);
    world.steer(id, Input { steer: None, boost: true });
    world.play(3.0);
    let snake = world.snake(id);
    assert!((snake.head().x + 70.0 - 3.0 * 12.0).abs() < 0.01);
    assert!((12..=13).contains(&snake.score()) && snake.length() == 12);
    let segments: Vec<Vec2> = snake.spine(0.5, 0.0).collect();
    assert!(segments.array_windows().all(|[a, b]| a.distance(*b) < snake.radius()));

    world.play(4.0);
    assert!(!world.snake(id).is_boosting());
    assert_eq!((world.snake(id).length(), world.food_value()), (10, 15));
}

#[test]
fn nearby_food_is_drawn_in_and_other_food_is_not() {
    let mut world = empty(json!({}));
    let id = world.place([0.0, 0.0], 0.0, 0);
    world.food_store.leave(Vec2::new(5.0, 1.8), 10, Origin::Loot(id));
    world.food_store.leave(Vec2::new(5.0, -2.6), 1, Origin::Loot(id));
    world.play(1.5);
    assert_eq!(
        (world.snake(id).score(), world.snake(id).length(), world.food_value()),
        (10, 12, 1)
    );
}

#[test]
fn a_snake_may_cross_itself() {
    let mut world = empty(json!({}));
    let id = world.place([0.0, 0.0], 0.0, 400);
    for _ in 0..100 {
        world.steer(id, Input::toward(world.snake(id).direction().perp(), false));
        assert_eq!(world.play(0.1), []);
    }
}

#[test]
fn nothing_tunnels_through_the_thinnest_body_or_wall_at_the_highest_speed() {
    let snake =
        json!({ "speed": 24, "radius": 0.3, "hitbox": 0.5, "largeWidth": 1, "startLength": 600 });
    let fastest = json!({ "snake": snake, "boost": { "speed": 2.5 }, "world": { "width": 300, "height": 300 } });
    let mut walled = fastest.clone();
    walled["obstacles"] = json!([{ "centre": [-140, 0], "to": [140, 0], "radius": 0.5 }]);
    let (open, walled) = (empty(fastest), empty(walled));
    for offset in (0..60_u8).map(|step| f32::from(step) * 0.037) {
        let launch = |world: &mut World| {
            let runner =
                world.place([-20.0 + offset, -10.0 - offset * 0.7], FRAC_PI_2 + offset * 0.2, 500);
            world.steer(runner, Input { steer: None, boost: true });
            runner
        };
        let mut world = open.clone();
        let barrier = world.place([-40.0, 0.0], 0.0, 0);
        world.play(2.0);
        let runner = launch(&mut world);
        assert_eq!(world.play(0.5), [(runner, Cause::Body(barrier))]);
        assert_eq!(world.snake(barrier).run().kills, 1);

        let mut world = walled.clone();
        let runner = launch(&mut world);
        world.play(0.5);
        assert!(world.snake(runner).head().y < 0.0);
    }
}

#[test]
fn the_order_of_snakes_never_decides_a_head_on_crash() {
    for (rule, scores, expected) in [
        ("both", [0, 90], [false; 2]),
        ("smaller", [0, 90], [false, true]),
        ("smaller", [40, 40], [false; 2]),
    ] {
        let start = empty(json!({ "snake": { "headOn": rule } }));
        for (gap, order) in (0..20_u8)
            .flat_map(|step| [[0, 1], [1, 0]].map(|order| (f32::from(step) * 0.03, order)))
        {
            let mut world = start.clone();
            let starts = [([-5.0, 0.0], 0.0), ([5.0 + gap, gap], PI)];
            let ids = order.map(|n: usize| world.place(starts[n].0, starts[n].1, scores[n]));
            world.play(1.0);
            assert_eq!(
                order.map(|n| world.snake(ids[n]).is_alive()),
                expected,
                "{rule}, {gap}, {order:?}"
            );
        }
    }
}

#[test]
fn a_graze_is_forgiven() {
    let mut world = empty(json!({}));
    world.place([-5.0, 0.0], 0.0, 0);
    world.place([5.0, 1.0], PI, 0);
    assert_eq!(world.play(2.0), []);
}

#[test]
fn a_solid_edge_is_slid_along_and_a_lethal_one_kills() {
    let mut world = empty(json!({ "world": { "roundness": 0.2 } }));
    let id = world.place([75.0, -20.0], 0.0, 0);
    world.steer(id, Input::toward(Vec2::new(1.0, 0.1), false));
    assert_eq!(world.play(4.0), []);
    assert!(world.snake(id).head().x < 79.5 && world.snake(id).head().y > 5.0);

    let mut world = empty(json!({ "world": { "edge": "lethal" } }));
    let id = world.place([75.0, 0.0], 0.0, 0);
    assert_eq!(world.play(1.0), [(id, Cause::Hazard)]);
}

#[test]
fn a_snake_gets_out_of_the_wedge_between_two_walls() {
    let walls = [6, -6].map(|y| json!({ "centre": [0, y], "to": [30, 0], "radius": 0.5 }));
    let mut world = empty(json!({ "obstacles": walls }));
    let id = world.place([0.0, 1.0], 0.0, 0);
    world.play(8.0);
    assert!(world.snake(id).head().x < 0.0, "{}", world.snake(id).head());
}

#[test]
fn a_new_snake_is_harmless_and_safe_for_two_seconds() {
    for (distance, deaths) in [(10.0, 0), (18.0, 2)] {
        let mut world = empty(json!({ "snake": { "safeSeconds": 2 } }));
        world.place([-distance, 0.0], 0.0, 0);
        world.place([distance, 0.0], PI, 0);
        assert_eq!(world.play(4.0).len(), deaths);
    }
}

#[test]
fn nobody_spawns_inside_or_just_in_front_of_another_snake() {
    let zone = json!({ "centre": [10, 0], "radius": 30 });
    let config = json!({ "world": { "width": 90, "height": 90 }, "bots": { "count": 14, "skill": 0 }, "spawnZones": [zone] });
    let (mut world, mut spawns) = (World::new(&arena(config), 7), 0);
    for _ in 0..ticks(300.0) {
        let before = world.snakes.clone();
        for event in world.step().to_vec() {
            let Event::Hatched(id) = event else { continue };
            let start = world.snake(id).last_head;
            spawns += 1;
            assert!(start.distance(Vec2::new(10.0, 0.0)) < 30.0);
            for other in before.iter().filter(|other| other.is_alive()) {
                let ahead = [other.head(), other.head() + other.direction() * 20.0];
                assert!(
                    other
                        .segments()
                        .chain([nearest_on(ahead, start)])
                        .all(|point| point.distance(start) > 8.0)
                );
            }
        }
    }
    assert!(spawns > 50, "{spawns}");
}

#[test]
fn a_death_leaves_a_chain_of_rich_food_and_creates_no_mass() {
    for score in [0, 7, 333, 1450, 20_000] {
        let mut world =
            empty(json!({ "world": { "width": 600, "edge": "lethal" }, "loot": { "share": 1 } }));
        let id = world.place([-250.0, 0.0], 0.0, score);
        while world.play(0.1).is_empty() {}
        assert_eq!(world.food_value(), score + 50);
        assert!(world.food_store.all().all(|food| food.value > 10 && food.point.y.abs() < 2.0));
        assert!(world.stocks()[2] as u32 >= world.snake(id).length() / 3);
    }
}

#[test]
fn drops_and_loot_have_their_own_caps_and_never_starve_the_food() {
    let config = json!({ "food": { "count": 50 }, "boost": { "maxDrops": 5 }, "loot": { "maxPieces": 7, "seconds": 3 } });
    let mut world = empty(config);
    for step in 0..100_u8 {
        world.food_store.leave(toward(step.into()), 1, Origin::Dropped(SnakeId(0)));
        world.food_store.leave(toward(step.into()), 9, Origin::Loot(SnakeId(0)));
    }
    world.play(1.0);
    assert_eq!(world.stocks(), [50, 5, 7]);
    world.play(3.0);
    assert_eq!(world.stocks(), [50, 5, 0]);
}

#[test]
fn an_hour_of_play_leaves_the_counts_flat() {
    let mut world = World::new(&arena(json!({})), 3);
    let mut deaths = 0;
    let totals = [(); 60].map(|()| {
        deaths += world.play(60.0).len();
        let ([grown, drops, loot], path) =
            (world.stocks(), world.bodies.around(Vec2::ZERO, 999.0).count());
        assert!((600..=800).contains(&grown) && drops <= 300 && loot <= 600);
        assert!(world.snakes.len() == 9 && world.ranking().len() >= 5);
        grown + drops + loot + path
    });
    let (early, late): (usize, usize) = (totals[10..35].iter().sum(), totals[35..].iter().sum());
    assert!(late < early * 4 / 3 && deaths > 30, "{totals:?}, {deaths}");
}

#[test]
fn a_bot_gives_up_food_inside_its_turning_circle() {
    let mut world =
        empty(json!({ "bots": { "count": 1, "skill": 1 }, "snake": { "pullRange": 0 } }));
    let bot = SnakeId(0);
    world.put(bot, [0.0, 0.0], 0.0, 1450);
    // It turns in a circle of radius 5. The richer food is at the middle of that.
    world.food_store.leave(Vec2::new(0.0, 5.0), 50, Origin::Dropped(bot));
    world.food_store.leave(Vec2::new(10.0, -3.0), 1, Origin::Dropped(bot));
    world.play(0.25);
    assert!(world.snake(bot).angle < 0.0);
    world.play(15.0);
    assert_eq!(world.snake(bot).score(), 1501);
}

#[test]
fn no_food_grows_in_a_wall_or_behind_one() {
    let corners = [[-20, -20], [20, -20], [20, 20], [-20, 20], [-20, -20]];
    let walls: Vec<_> = corners
        .array_windows()
        .map(|[from, to]| json!({ "centre": from, "to": to, "radius": 0.5 }))
        .collect();
    let world = empty(json!({ "obstacles": walls, "food": { "count": 5000 } }));
    assert_eq!(world.stocks()[0], 5000);
    assert!(
        world
            .food_store
            .all()
            .all(|food| food.point.abs().max_element() > 20.5 && food.point.length() < 79.5)
    );
}

#[test]
fn bots_thrive_in_every_bundled_arena_and_its_food_stays_within_reach() {
    assert_eq!(bundled_arenas().len(), 3);
    for arena in bundled_arenas() {
        let (mut world, mut boosts, mut deaths) = (World::new(&arena, 5), 0, 0);
        for _ in 0..180 {
            deaths += world.play(1.0).len();
            boosts += world.snakes.iter().filter(|snake| snake.is_boosting()).count();
            assert!(
                world
                    .food_store
                    .all()
                    .all(|food| arena.terrain.nearest_wall(food.point).distance > 0.0)
            );
        }
        assert!(
            world.ranking()[0].score() > 400 && boosts > 10 && (1..90).contains(&deaths),
            "{boosts}, {deaths}"
        );
    }
}

#[test]
fn skilled_bots_die_less() {
    let deaths = [0.0, 1.0].map(|skill| {
        World::new(&arena(json!({ "bots": { "skill": skill } })), 1).play(600.0).len()
    });
    assert!(deaths[0] > 2 * deaths[1], "{deaths:?}");
}
