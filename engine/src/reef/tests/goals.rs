//! The frenzy, stages, the climax, perks, and coming back.

use super::*;

#[test]
fn quick_meals_multiply_gems_and_a_pause_takes_one_step_off() {
    let mut scene =
        Scene::new(json!({ "frenzy": { "meals": 2, "seconds": 1 }, "gems": { "chance": 1 } }));
    (0..7).for_each(|_| _ = scene.serve(3));
    assert_eq!(
        Vec::from_iter(scene.world.gems().iter().map(|gem| gem.value)),
        [1, 2, 2, 3, 3, 3, 3]
    );
    let later = [1.1, 1.0].map(|seconds| {
        scene.play(seconds);
        scene.me().frenzy.multiplier()
    });
    assert_eq!((later, scene.me().run.best_frenzy), ([2, 1], 3));
}

#[test]
fn each_stage_pays_once_in_each_run() {
    let stages = json!([{ "size": 12, "gems": 2 }, { "size": 20, "gems": 5 }, { "size": 900 }]);
    let mut scene = Scene::new(json!({ "stages": stages, "gems": { "chance": 0.000_001 } }));
    scene.grow_to(30);
    assert_eq!((scene.world.run().gems, scene.world.next_stage().unwrap().size), (7, 900));
    scene.world.restart();
    assert_eq!(scene.world.stages_reached(), 0);
}

/// The shark is in mid-water, and the player is put this share of its length ahead of its middle.
fn meet_the_shark(scene: &mut Scene, ahead: f32) -> Vec<Event> {
    scene.world.players[0].body = Body::new(Vec2::Y * 12.0, 1.0, scene.me().body.length);
    let is_near = |it: &Shark| it.warning >= 1.0 && !it.is_bitten && it.body.point.x.abs() < 1.0;
    let comes = (0..2000).any(|_| {
        scene.tick();
        scene.world.shark().is_some_and(is_near)
    });
    assert!(comes);
    let shark = scene.world.shark().unwrap().body;
    scene.world.players[0].body.point = shark.point + Vec2::X * shark.side * shark.length * ahead;
    scene.tick()
}

#[test]
fn only_a_grown_fish_bites_the_shark_and_only_behind_its_jaws() {
    let scene = |size| {
        let climax = json!({ "size": 50, "bites": 2, "gems": 60, "everySeconds": 1 });
        let shark = json!({ "everySeconds": 5 });
        let mut scene = Scene::new(
            json!({ "climax": climax, "shark": shark, "sharkLanes": [{ "y": 5 }], "gems": { "chance": 0.000_001 } }),
        );
        scene.grow_to(size);
        scene
    };
    for (size, ahead) in [(10, 0.0), (50, 0.4)] {
        assert!(meet_the_shark(&mut scene(size), ahead).contains(&Event::Died(0, Cause::Shark)));
    }
    let mut grown = scene(50);
    for left in [1, 0] {
        assert!(meet_the_shark(&mut grown, 0.0).contains(&Event::BitShark(0)));
        assert_eq!(grown.world.bites_left(), Some(left));
    }
    assert!(!grown.play(30.0).contains(&Event::SharkWarning));
    assert!(grown.me().is_alive() && grown.me().run.gems == 60);
}

#[test]
fn perks_do_not_pile_up_when_they_are_set_again() {
    let mut scene = Scene::new(json!({}));
    (0..2).for_each(|_| scene.world.set_perks([Perk::Speed, Perk::EarlyDash]));
    assert_eq!(scene.world.reef().config().players.speed, 7.5 * 1.08);
    scene.steer(0, [1.0, 0.0], true);
    assert!(scene.tick().contains(&Event::Dashed(0)));
}

#[test]
fn an_eaten_player_comes_back_safe_beside_a_partner_but_not_beside_a_rival() {
    for versus in [false, true] {
        let setup = Setup { players: Character::ALL.into(), versus, ..Setup::default() };
        let mut scene = Scene::with(json!({ "players": { "returnSeconds": 2 } }), &setup);
        scene.world.players[0].body.point = Vec2::X * -15.0;
        scene.serve(40);
        scene.cast.clear();
        scene.play(1.0);
        assert_eq!(scene.world.seconds_to_return(0).map(f32::round), (!versus).then_some(1.0));
        assert_eq!(scene.play(1.1).contains(&Event::Returned(0)), !versus);
        if !versus {
            assert_eq!(scene.me().body.point, scene.world.players[1].body.point);
            assert!(!scene.serve(40).contains(&Event::Died(0, Cause::Fish(40))));
        }
    }
}
