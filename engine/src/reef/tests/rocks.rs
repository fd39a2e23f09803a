//! Rocks and currents.

use super::*;

#[test]
fn no_fish_is_ever_inside_a_rock_and_bots_still_grow_among_them() {
    let rocks = json!([{ "centre": [-12, -23], "to": [-12, 5], "radius": 1 }, { "centre": [14, -8], "radius": 7 }]);
    let reef = reef(json!({ "rocks": rocks, "abilities": { "dashSize": 1 }, "mines": [] }));
    let mut world = World::new(&reef, 3, &Setup::bot(0.9));
    for _ in 0..ticks(40.0) {
        world.step();
        let points =
            world.fish().iter().map(|it| it.body.point).chain([world.players()[0].body.point]);
        assert!(
            points.into_iter().all(|point| Rock::clearance(&reef.config().rocks, point) > -0.01)
        );
    }
    assert!(world.score() > 40, "{}", world.score());
}

#[test]
fn a_dash_does_not_pass_through_a_thin_ridge_and_a_current_carries_a_fish_at_its_speed() {
    let ridge = json!([{ "centre": [6, -23], "to": [6, 23], "radius": 1 }]);
    let mut scene = Scene::new(
        json!({ "rocks": ridge, "players": { "speed": 20 }, "abilities": { "dashSize": 1, "dashSpeed": 5 } }),
    );
    scene.steer(0, [1.0, 0.0], true);
    (0..30).for_each(|_| _ = scene.world.step());
    assert!(scene.me().is_alive() && (3.0..5.0).contains(&scene.me().body.point.x));

    let mut scene = Scene::new(json!({ "currents": [{ "direction": 90, "speed": 6 }] }));
    (0..30).for_each(|_| _ = scene.world.step());
    assert!(scene.me().body.point.distance(Vec2::new(0.0, 3.0)) < 0.1);
}
