//! Teams and their rounds.

use super::*;

fn two_teams() -> World {
    empty(json!({ "teams": { "count": 2, "roundSeconds": 10, "breakSeconds": 2 } }))
}

#[test]
fn a_snake_passes_through_its_own_team_and_dies_on_another() {
    for (team, deaths) in [(0, 0), (1, 1)] {
        let mut world = two_teams();
        let (wall, runner) =
            (world.place([-10.0, 0.0], 0.0, 200), world.place([-4.0, -14.0], FRAC_PI_2, 0));
        world.snakes[runner.index()].team = Some(team);
        assert_eq!(world.play(3.0), vec![(runner, Cause::Body(wall)); deaths]);
    }
}

#[test]
fn a_team_scores_what_it_eats_but_not_what_its_own_snakes_have_left() {
    let mut world = two_teams();
    let [eater, opponent, mate] = [0.0, 20.0, -20.0].map(|y| world.place([0.0, y], 0.0, 0));
    for (x, value, from) in [(4.0, 7, opponent), (8.0, 30, mate)] {
        world.food_store.leave(Vec2::new(x, 0.0), value, Origin::Loot(from));
    }
    world.play(2.0);
    assert_eq!((world.snake(eater).score(), world.team_scores()), (37, &[7, 0][..]));
    assert_eq!(world.leading_team(), Some(0));
}

#[test]
fn a_round_ends_every_life_keeps_its_result_and_gives_way_to_the_next() {
    let config = json!({ "teams": { "count": 2, "roundSeconds": 10, "breakSeconds": 2 }, "bots": { "count": 4, "respawnSeconds": 0 } });
    let mut world = World::new(&arena(config), 1);
    let deaths = world.play(10.5);
    assert_eq!(deaths.iter().filter(|it| it.1 == Cause::RoundOver).count(), 4);
    let result = world.team_scores().to_vec();
    world.play(1.0);
    assert_eq!(world.round(), Some(Round { is_over: true, ticks_left: 30 }));
    assert!(world.ranking().is_empty() && world.team_scores() == result && result[0] > 20);
    world.play(0.6);
    assert!(world.ranking().len() == 4 && world.team_scores().iter().all(|&score| score < 20));
}

#[test]
fn each_team_starts_in_its_own_zones_and_a_person_is_in_the_first() {
    let zones = [(-50, 1), (50, 2)].map(|(x, team)| json!({ "centre": [x, 0], "team": team }));
    for bots in 0..6 {
        let mut world = World::new(
            &arena(
                json!({ "teams": { "count": 2 }, "bots": { "count": bots }, "spawnZones": zones }),
            ),
            1,
        );
        let person = world.join("Ada", 0);
        world.step();
        assert_eq!(world.snake(person).team(), Some(0));
        assert!(
            world
                .snakes()
                .iter()
                .all(|it| it.is_alive() && it.team() == Some(usize::from(it.head().x > 0.0)))
        );
    }
}
