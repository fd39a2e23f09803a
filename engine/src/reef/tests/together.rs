//! Two and three players.

use super::*;

fn trio(versus: bool) -> Scene {
    Scene::with(json!({}), &Setup { players: Character::ALL.into(), versus, ..Setup::default() })
}

#[test]
fn neo_is_the_most_nimble_and_tod_the_fastest() {
    let mut scene = trio(false);
    (0..3).for_each(|player| scene.steer(player, [1.0, 0.0], false));
    let mut speeds_after = |seconds| {
        scene.play(seconds);
        [0, 1, 2].map(|player| scene.world.players[player].body.velocity.x)
    };
    let ([ivi, neo, tod], top) = (speeds_after(0.1), speeds_after(1.0));
    assert!(neo > ivi && ivi > tod && top[2] > top[0] && top[0] > top[1]);
}

#[test]
fn the_view_holds_them_all_however_they_pull() {
    let mut scene = trio(false);
    for (player, way) in [[-1.0, 0.3], [0.0, -1.0], [1.0, 1.0]].into_iter().enumerate() {
        scene.steer(player, way, false);
    }
    for _ in 0..ticks(20.0) {
        scene.tick();
        let view = scene.world.view;
        let is_held = |player: &Player| {
            (player.body.point - view.centre).abs().cmplt(view.half_size(16.0 / 9.0)).all()
        };
        assert!(scene.world.players.iter().all(is_held) && view.height < 48.0, "{view:?}");
    }
    assert!(scene.world.view.height > 40.0);
}

#[test]
fn they_pass_each_other_unless_it_is_versus() {
    let meet = |versus, size| {
        let mut scene = trio(versus);
        scene.grow_to(size);
        scene.steer(0, [1.0, 0.0], false);
        scene.play(0.6)
    };
    assert_eq!(meet(false, 14), []);
    assert_eq!(meet(true, 10), [Event::Bounced(0)]);
    assert!(matches!(
        meet(true, 14)[..],
        [Event::Ate { player: 0, value: 2, .. }, Event::Died(1, Cause::Player(0))]
    ));
}

#[test]
fn the_run_ends_when_all_are_dead_and_the_survivors_grow_back_gently() {
    let mut scene = trio(false);
    scene.grow_to(3000);
    let small = scene.world.players[1].body.length;
    scene.world.players[0].death = Some(Cause::Mine);
    scene.tick();
    assert!(!scene.world.is_over() && scene.world.players[1].body.length < small * 1.01);
    scene.play(10.0);
    assert_near(scene.world.players[1].body.length, 1.4, 1e-4);
    scene.world.players[1..].iter_mut().for_each(|player| player.death = Some(Cause::Mine));
    assert!(scene.world.is_over() && scene.world.score() >= 3000);
}
