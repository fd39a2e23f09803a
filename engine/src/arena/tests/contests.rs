//! Power-ups, the feast, the crown, and a head start that was bought.

use super::*;

fn with_power_up(effect: &str) -> (World, SnakeId) {
    let table = json!([{ "effect": effect, "seconds": 2 }]);
    let mut world =
        empty(json!({ "powerUps": { "count": 1, "regrowSeconds": 600, "table": table } }));
    let snake = world.place([0.0, 0.0], 0.0, 0);
    world.pickups[0].point = Vec2::X;
    world.step();
    assert!(world.pickups().is_empty() && world.snake(snake).run().feats.power_ups == 1);
    (world, snake)
}

#[test]
fn speed_lasts_for_its_seconds() {
    let (mut world, snake) = with_power_up("speed");
    let start = world.snake(snake).head().x;
    world.play(1.0);
    assert_eq!(world.snake(snake).power_up(PowerUp::Speed).map(f32::round), Some(1.0));
    world.play(2.0);
    let gone = world.snake(snake).head().x - start;
    assert!((gone - (2.0 * 1.3 + 1.0) * 8.0).abs() < 0.01, "{gone}");
    assert_eq!(world.snake(snake).power_up(PowerUp::Speed), None);
}

#[test]
fn the_magnet_reaches_further_and_double_score_spares_drops() {
    let score = |effect, aside, origin: fn(SnakeId) -> Origin| {
        let (mut world, snake) = with_power_up(effect);
        world.food_store.leave(Vec2::new(4.0, aside), 7, origin(snake));
        world.play(1.5);
        world.snake(snake).score()
    };
    assert_eq!([score("magnet", 5.0, Origin::Loot), score("speed", 5.0, Origin::Loot)], [7, 0]);
    assert_eq!([Origin::Loot, Origin::Dropped].map(|it| score("doubleScore", 0.0, it)), [14, 7]);
}

#[test]
fn the_wide_view_pulls_the_camera_back() {
    let (world, snake) = with_power_up("wideView");
    let (config, snake) = (world.arena.config(), world.snake(snake));
    assert_eq!(snake.view_reach(config), 1.45 * config.view_reach(snake.radius()));
}

#[test]
fn a_feast_is_announced_served_in_its_zone_and_cleared_away() {
    let feast = json!({ "everySeconds": 2, "warningSeconds": 1, "seconds": 3, "count": 20 });
    let mut world =
        empty(json!({ "feast": feast, "feastZones": [{ "centre": [30, 0], "radius": 5 }] }));
    let mut after = |seconds| {
        world.play(seconds);
        let food = world.food_store.all();
        (world.feast().is_some(), food.filter(|it| it.point.distance(Vec2::X * 30.0) < 5.0).count())
    };
    let phases = [1.9, 0.5, 1.0, 3.0, 2.0].map(&mut after);
    assert_eq!(phases, [(false, 0), (true, 0), (true, 20), (false, 0), (true, 0)]);
}

#[test]
fn the_leader_is_crowned_and_its_killer_earns_the_bounty() {
    let mut world = empty(json!({ "crown": { "bounty": 40 }, "rewards": { "coinsPerKill": 5 } }));
    let wall = world.place([10.0, -8.0], FRAC_PI_2, 90);
    world.step();
    assert_eq!(world.crowned(), None);
    let leader = world.place([0.0, 0.0], 0.0, 200);
    world.step();
    assert_eq!(world.crowned(), Some(leader));
    assert_eq!(world.play(1.3), [(leader, Cause::Body(wall))]);
    let run = world.snake(wall).run();
    assert_eq!(world.arena.config().earnings(run) - run.growth / 20, 45);
}

#[test]
fn a_head_start_that_was_bought_gives_neither_first_place_nor_the_crown() {
    let mut world = empty(json!({ "crown": { "bounty": 40 } }));
    let (honest, rich) = (world.place([0.0, 0.0], 0.0, 5), world.join("rich", 100));
    world.play(0.1);
    assert_eq!(world.standings(2, None), [(1, honest, 5), (2, rich, 0)]);
    assert!(world.snake(rich).length() == 110 && world.crowned().is_none());
}

#[test]
fn food_scores_at_once_after_boosting_has_spent_some_of_a_bought_head_start() {
    let mut world = empty(json!({}));
    let rich = world.join("rich", 100);
    world.play(0.1);
    world.steer(rich, Input { boost: true, ..Input::default() });
    world.play(1.0);
    world.steer(rich, Input::default());
    assert!(world.snake(rich).score() < 500);
    world.food_store.leave(world.snake(rich).head(), 2, Origin::Dropped(rich));
    world.play(0.1);
    assert_eq!((world.snake(rich).ranked_score(), world.snake(rich).run().growth), (2, 2));
}

#[test]
fn bots_go_for_power_ups_and_feasts() {
    let config = json!({
        "bots": { "count": 2, "aggression": 1 }, "food": { "count": 800 }, "powerUps": { "count": 4, "regrowSeconds": 2 },
        "feast": { "everySeconds": 5, "radius": 5 },
    });
    let mut world = empty(config);
    world.play(60.0);
    let feats = || world.snakes().iter().map(|snake| snake.run().feats);
    assert!(feats().map(|it| it.power_ups).sum::<u32>() >= 2, "{:?}", Vec::from_iter(feats()));
    assert!(feats().map(|it| it.feast_meals).sum::<u32>() >= 30, "{:?}", Vec::from_iter(feats()));
}
