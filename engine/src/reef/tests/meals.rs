//! Eating, growing, and what comes of it.

use super::*;

#[test]
fn a_smaller_fish_is_a_meal_an_equal_bounces_and_a_larger_one_is_the_end() {
    let mut scene = Scene::new(json!({}));
    assert!(matches!(scene.serve(9)[..], [Event::Ate { value: 2, .. }]));
    assert_eq!((scene.me().size, scene.world.fish.len()), (12, 0));

    let equal = scene.put(12, Colour::Green, [1.0, 0.0]);
    assert_eq!(scene.tick(), [Event::Bounced(0)]);
    assert_eq!(scene.play(0.5), []);
    assert!(scene.me().body.point.x < -0.5 && scene.fish(equal).unwrap().body.point.x > 1.5);

    assert_eq!(scene.serve(13), [Event::Died(0, Cause::Fish(13))]);
    assert!(scene.world.is_over() && scene.world.score() == 12);
}

#[test]
fn a_mine_kills_players_and_fish_and_stays() {
    let mut scene = Scene::new(json!({ "mines": [{ "centre": [11, 0] }] }));
    scene.put(500, Colour::Red, [11.0, 2.0]);
    assert!(matches!(scene.tick()[..], [Event::Perished { cause: Cause::Mine, .. }]));
    scene.steer(0, [1.0, 0.0], false);
    assert_eq!(scene.play(2.0), [Event::Died(0, Cause::Mine)]);
    assert_near(scene.me().body.point.x, 9.5, 0.05);
}

#[test]
fn a_value_is_a_sixth_of_the_size_and_at_least_one_unless_it_is_given() {
    let species =
        json!([{ "size": 2 }, { "size": 6, "value": 40 }, { "size": 24 }, { "size": 60 }]);
    let world = World::new(
        &reef(json!({ "species": species, "fish": { "largest": 6 } })),
        1,
        &Setup::default(),
    );
    let values: std::collections::BTreeSet<_> =
        world.fish.iter().map(|fish| (fish.size, fish.value)).collect();
    assert_eq!(Vec::from_iter(values), [(2, 1), (6, 40), (24, 4), (60, 10)]);
}

#[test]
fn an_ordinary_meal_grows_the_fish_by_five_percent_and_keeps_it_on_the_curve() {
    let mut scene = Scene::new(json!({ "growth": { "startSize": 100 } }));
    for _ in 0..20 {
        let (size, length) = (scene.me().size, scene.me().body.length);
        scene.serve(size * 6 / 10);
        assert_near(scene.me().size as f32, size as f32 * 1.1, 0.006);
        assert_near(scene.me().body.length, length * 1.05, 1e-4);
        assert_near(scene.me().body.length, scene.world.length_of(scene.me().size), 0.04);
    }
}

#[test]
fn no_diet_takes_a_player_more_than_a_tenth_from_the_curve() {
    for (percent, stretch) in [(1, 1.1), (99, 0.9)] {
        let mut scene = Scene::new(json!({ "growth": { "startSize": 100 } }));
        for _ in 0..12 {
            scene.serve(scene.me().size * percent / 100);
            assert_near(scene.me().body.length, scene.world.length_of(scene.me().size), 0.1001);
        }
        assert_near(scene.me().body.length, stretch * scene.world.length_of(scene.me().size), 1e-4);
    }
}

#[test]
fn the_view_pulls_back_to_the_largest_length_and_then_the_other_fish_shrink() {
    let mut scene = Scene::new(json!({}));
    assert_near(scene.world.length_of(40), 2.0 * scene.world.length_of(10), 1e-5);
    let mut heights = Vec::new();
    for size in [10, 60, 400, 2000] {
        scene.grow_to(size);
        scene.play(5.0);
        heights.push(scene.world.view.height.round());
    }
    assert!(
        heights[0] < heights[1] && heights[1] < heights[2] && heights[2..] == [36.0; 2],
        "{heights:?}"
    );
    assert_near(scene.me().body.length, 6.5, 1e-5);
    assert_near(scene.world.length_of(scene.me().size / 4), 6.5 / 2.0, 0.11);
}

#[test]
fn some_meals_drop_a_gem_and_larger_fish_yield_more() {
    let drops = |size: u64| {
        let mut scene = Scene::new(json!({ "growth": { "startSize": 10 } }));
        scene.grow_to(2000);
        let gems = (0..200).filter_map(|_| {
            scene.serve(size);
            scene.world.gems.0.pop().map(|gem| gem.value)
        });
        Vec::from_iter(gems)
    };
    let (small, large) = (drops(5), drops(1000));
    assert!((50..90).contains(&small.len()) && (small[0], large[0]) == (1, 8));
}

#[test]
fn a_gem_is_fetched_at_first_and_comes_by_itself_with_the_magnet() {
    let collected =
        |events: Vec<Event>| events.iter().any(|event| matches!(event, Event::Collected(0, _)));
    let mut scene = Scene::new(json!({ "gems": { "chance": 1 } }));
    let drop_at = |scene: &mut Scene| {
        scene.serve(1);
        scene.world.gems.0[0].point = scene.me().body.point + Vec2::new(5.0, 0.0);
    };
    drop_at(&mut scene);
    assert!(!collected(scene.play(3.0)));
    scene.steer(0, (scene.world.gems()[0].point - scene.me().body.point).into(), false);
    assert!(collected(scene.play(1.5)) && scene.me().run.gems == 1);

    scene.steer(0, [0.0, 0.0], false);
    scene.grow_to(100);
    drop_at(&mut scene);
    assert!(collected(scene.play(1.5)));
}

#[test]
fn growth_unlocks_a_dash_and_then_the_magnet() {
    let mut scene = Scene::new(json!({}));
    scene.steer(0, [1.0, 0.0], true);
    assert_eq!(scene.play(1.0), []);
    let mut events = Vec::new();
    while scene.me().size < 100 {
        events.extend(scene.serve(scene.me().size / 2));
    }
    events.retain(|event| matches!(event, Event::Unlocked(..) | Event::Dashed(_)));
    assert_eq!(
        events,
        [Event::Unlocked(0, Ability::Dash), Event::Dashed(0), Event::Unlocked(0, Ability::Magnet)]
    );

    while !scene.tick().contains(&Event::Dashed(0)) {}
    scene.play(0.2);
    let speed = scene.me().speed(&scene.world.scale, scene.world.reef.config());
    assert_near(scene.me().body.velocity.x, speed * 2.4, 0.01);
    assert!(!scene.play(1.7).contains(&Event::Dashed(0)));
}
