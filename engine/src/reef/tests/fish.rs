//! How the other fish behave, and where they come from.

use super::*;

#[test]
fn red_and_blue_fish_chase_what_they_can_eat_and_nothing_else() {
    for colour in [Colour::Red, Colour::Blue] {
        let mut scene = Scene::new(json!({}));
        let small = scene.put(5, colour, [3.0, 2.0]);
        assert!(scene.play(0.5).is_empty() && scene.fish(small).unwrap().mood == Mood::Calm);
        scene.put(20, colour, [-4.0, -3.0]);
        assert_eq!(scene.play(2.5), [Event::Died(0, Cause::Fish(20))]);

        let mut scene = Scene::new(json!({}));
        scene.put(20, colour, [30.0, 0.0]);
        scene.put(5, Colour::Red, [33.0, 1.0]);
        assert!(matches!(scene.play(2.5)[..], [Event::Perished { cause: Cause::Fish(20), .. }]));
    }
}

#[test]
fn a_chase_can_be_outswum_and_is_given_up() {
    let mut scene = Scene::new(json!({}));
    let hunter = scene.put(20, Colour::Red, [-3.0, 0.0]);
    scene.steer(0, [1.0, 0.0], false);
    scene.play(0.3);
    assert_eq!(scene.fish(hunter).unwrap().mood, Mood::Chasing);
    assert!(scene.play(4.0).is_empty() && scene.fish(hunter).unwrap().mood == Mood::Calm);
}

#[test]
fn green_and_yellow_fish_flee_and_never_chase() {
    for colour in [Colour::Green, Colour::Yellow] {
        let mut scene = Scene::new(json!({}));
        let (small, large) =
            (scene.put(5, colour, [-2.0, 0.0]), scene.put(20, colour, [-3.0, 4.0]));
        scene.play(0.5);
        let (small, large) = (scene.fish(small).unwrap(), scene.fish(large).unwrap());
        assert!(small.mood == Mood::Fleeing && small.body.velocity.x < -2.0);
        assert!(large.mood == Mood::Calm && large.body.velocity.y.abs() < 0.1);
    }
}

#[test]
fn passive_fish_that_meet_swim_on_together() {
    let apart = |colour| {
        let mut scene = Scene::new(json!({}));
        let pair = [[20.0, 10.0], [21.0, 12.0]].map(|point| scene.put(5, colour, point));
        scene.world.fish[1].course = Vec2::new(-80.0, 20.0);
        scene.play(8.0);
        let [a, b] = pair.map(|serial| scene.fish(serial).unwrap().body.point);
        a.distance(b)
    };
    assert!((0.8..4.0).contains(&apart(Colour::Green)) && apart(Colour::Red) > 20.0);
}

#[test]
fn a_calm_fish_goes_round_a_mine() {
    let mut scene = Scene::new(json!({ "mines": [{ "centre": [30, 10] }] }));
    let fish = scene.put(20, Colour::Green, [20.0, 10.0]);
    assert!(scene.play(9.0).is_empty() && scene.fish(fish).unwrap().body.point.x > 33.0);
}

#[test]
fn fish_arrive_out_of_view_and_so_never_on_a_player() {
    let trio = Setup { players: Character::ALL.into(), ..Setup::bot(0.8) };
    for (reef, setup) in
        shipped().iter().flat_map(|reef| [(reef, Setup::bot(0.8)), (reef, trio.clone())])
    {
        let (mut world, mut known) = (World::new(reef, 3, &setup), 0);
        for _ in 0..ticks(90.0) {
            for fish in world.fish.iter().filter(|fish| fish.serial > known) {
                assert!(!world.view.shows(fish.body.point, fish.body.length / 2.0));
                assert!(
                    world.living().all(
                        |player| player.body.point.distance(fish.body.point) > fish.body.length
                    )
                );
            }
            known = world.serial;
            if world.is_over() { world.restart() } else { _ = world.step() }
        }
        assert!(known > 300);
    }
}

#[test]
fn a_zone_keeps_its_own_species_and_a_wave_comes_on_time() {
    let zone =
        json!({ "centre": [60, 0], "radius": 10, "count": 12, "table": [{ "species": "Sprat" }] });
    let wave = json!({ "atSeconds": 2, "everySeconds": 3, "count": 30, "table": [{ "species": "damsel" }] });
    let config = json!({ "fish": { "count": 0 }, "spawnZones": [zone], "waves": [wave] });
    let mut world = World::new(&reef(config), 1, &Setup::default());
    let mut arrivals = Vec::new();
    for _ in 0..ticks(6.0) {
        world.players[0].death = None;
        world.step();
        let new =
            world.fish.iter().filter(|fish| fish.born == world.tick && fish.size == 7).count();
        arrivals.extend((new >= 30).then_some(world.tick));
    }
    assert_eq!(arrivals, [120, 300]);
    let locals: Vec<_> = world.fish.iter().filter(|fish| fish.area == SpawnArea::Zone(0)).collect();
    assert!(
        locals.len() == 12 && locals.iter().all(|fish| fish.size == 5 && fish.body.point.x > 45.0)
    );
}
