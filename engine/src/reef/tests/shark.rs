//! The shark.

use super::*;

fn count(events: &[Event], wanted: Event) -> usize {
    events.iter().filter(|&&event| event == wanted).count()
}

#[test]
fn it_comes_after_its_warning_and_eats_anything_in_its_lane() {
    let mut scene =
        Scene::new(json!({ "sharkLanes": [{}], "shark": { "everySeconds": 5, "jitter": 0 } }));
    scene.grow_to(100_000);
    while !scene.tick().contains(&Event::SharkWarning) {}
    assert_eq!(scene.play(2.9), []);
    assert_eq!(scene.play(0.2), [Event::SharkAttack]);
    let shark = scene.world.shark.unwrap();
    assert!(!scene.world.view.shows(shark.body.point, 0.0));
    scene.put(5, Colour::Red, shark.body.point.into());
    let events = scene.play(4.0);
    assert!(matches!(
        events[..],
        [Event::Perished { cause: Cause::Shark, .. }, Event::Died(0, Cause::Shark)]
    ));
    assert!(scene.world.shark.is_none());
}

#[test]
fn it_can_be_escaped_from_anywhere_in_any_lane_by_anyone_of_any_size() {
    for reef in shipped() {
        for (lane, character) in
            reef.config().shark_lanes.iter().flat_map(|lane| Character::ALL.map(|who| (lane, who)))
        {
            for (size, offset) in [10, 5000]
                .into_iter()
                .flat_map(|size| [-0.5, -0.2, 0.0, 0.3].map(|offset| (size, offset)))
            {
                let escapes = |way: f32| {
                    let mut scene = Scene::with(
                        json!({}),
                        &Setup { players: vec![character], ..Setup::default() },
                    );
                    // The time that it takes is at stake here, and not the steering round mines.
                    let config = ReefFile { mines: Vec::new(), ..reef.config().clone() };
                    scene.world.reef = Reef { config: config.into() };
                    scene.grow_to(size);
                    scene.world.players[0].body.point.y = lane.y + offset * lane.height;
                    scene.play(2.0);
                    scene.world.shark_due = 0;
                    assert_eq!(scene.play(0.5), [Event::SharkWarning]);
                    scene.steer(0, [0.0, way], false);
                    scene.play(reef.config().shark.warning_seconds - 0.5);
                    scene.steer(0, [0.0, 0.0], false);
                    scene.play(4.0);
                    scene.me().is_alive()
                };
                assert!(escapes(1.0) || escapes(-1.0), "{lane:?} {character:?} {size} {offset}");
            }
        }
    }
}

#[test]
fn the_golem_makes_it_rare() {
    let visits = |protected| {
        let config = json!({ "sharkLanes": [{ "y": 7 }], "shark": { "everySeconds": 20 } });
        let mut scene = Scene::with(config, &Setup { protected, ..Setup::default() });
        count(&scene.play(600.0), Event::SharkWarning)
    };
    assert!(visits(false) > 20 && (4..8).contains(&visits(true)));
}
