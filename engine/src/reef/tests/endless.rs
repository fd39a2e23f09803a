//! The game at every size.

use super::*;

#[test]
fn there_is_prey_within_five_seconds_and_a_predator_at_every_size() {
    for reef in shipped() {
        let mut world = World::new(&reef, 7, &Setup::bot(1.0));
        while world.score() < 20_000 {
            world.players[0].death = None;
            world.step();
            let me = world.players[0].clone();
            let reach = 5.0 * me.speed(&world.scale, reef.config());
            let mut near =
                world.fish.iter().filter(|fish| fish.body.point.distance(me.body.point) < reach);
            assert!(
                !me.is_alive() || near.any(|fish| fish.size < me.size),
                "no prey at size {}",
                me.size
            );
            assert!(
                !me.is_alive() || world.fish.iter().any(|fish| fish.size > me.size),
                "no predator at size {}",
                me.size
            );
            assert!(world.tick < ticks(900.0), "stuck at size {}", me.size);
        }
    }
}

#[test]
fn past_the_largest_species_sizes_follow_the_player_and_values_do_not() {
    let mut scene = Scene::new(json!({}));
    scene.grow_to(50_000);
    (0..30).for_each(|_| _ = scene.world.step());
    let (size, fish) = (scene.me().size, &scene.world.fish);
    assert!(fish.iter().any(|fish| fish.size < size) && fish.iter().any(|fish| fish.size > size));
    assert!(
        fish.iter().all(|fish| fish.value == 2700 / 6 && (size / 5..size * 3).contains(&fish.size))
    );
}

#[test]
fn after_ten_thousand_meals_the_number_has_risen_steadily_and_the_fish_fits_the_view() {
    let mut scene = Scene::new(json!({}));
    for _ in 0..10_000 {
        let size = scene.me().size;
        scene.serve(size * 9 / 10);
        assert!((size + 1..=size + 450).contains(&scene.me().size));
        assert!(scene.me().body.length <= scene.world.view.height / 4.0 + 1e-4);
    }
    assert!(scene.me().run.meals == 10_000 && scene.me().size > 4_000_000);
    assert_near(scene.me().body.length, 6.5, 1e-4);
    assert!(scene.world.view.height <= 36.0);
}
