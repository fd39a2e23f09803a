//! Reef configs: their errors, and that any config within the limits can be played.

use gullet_engine::level::{Kind, Reading};
use gullet_engine::reef::{Character, Setup, World};
use proptest::prelude::*;
use serde_json::json;

use crate::configs::{assert_errors, numbers, set_extremes};

#[test]
fn each_error_names_the_field_its_value_and_what_is_allowed() {
    let cases = [
        (
            r#""players": { "speed": 99 }"#,
            "`players.speed` must be a number within the bounds 3.0 to 20.0, not `99`",
        ),
        (
            r#""species": [{ "colour": "pink" }]"#,
            "`species[0].colour` must be `green`, `yellow`, `red` or `blue`, not",
        ),
        (r#""species": []"#, "the weights of `species` add up to 0"),
        (
            r#""species": [{ "size": 2 }, { "size": 20 }], "fish": { "smallest": 0.15 }"#,
            "stuck at size 14: the smallest prey is 20",
        ),
        (
            r#""species": [{ "size": 10 }, { "size": 20 }]"#,
            "stuck at size 10: the smallest prey is 10",
        ),
        (
            r#""waves": [{ "table": [{ "species": "spratt" }] }]"#,
            "not `spratt`; the nearest is `sprat`",
        ),
        (r#""species": [{}, {}], "waves": [{ "table": [{}] }]"#, "2 are called `fish`"),
        (r#""spawnZones": [{ "table": [] }]"#, "the weights of `spawnZones[0].table` add up to 0"),
        (
            r#""camera": { "largestHeight": 20 }"#,
            "at least four times `growth.largestLength`, 26, not 20",
        ),
        (
            r#""spawnZones": [{ "centre": [300, 0] }]"#,
            "`spawnZones[0]` at [300.0, 0.0] must reach the water",
        ),
        (
            r#""starts": [{}], "mines": [{ "centre": [0, 1] }]"#,
            "player 1 would start on `mines[0]`",
        ),
        (r#""starts": [{}, {}, {}, {}]"#, "`starts` has 4 entries: the limit is 3"),
        (
            r#""sharkLanes": [{}], "shark": { "warningSeconds": 1 }"#,
            "`shark.warningSeconds` must be at least that, not 1",
        ),
        (
            r#""sharkLanes": [{ "height": 30 }], "world": { "height": 30 }"#,
            "must leave room for a fish",
        ),
        (
            r#""shop": [{ "item": "kelp" }, { "item": "Kelp" }]"#,
            "`shop[1]` repeats `kelp` of `shop[0]`",
        ),
        (r#""golem": { "price": 50 }"#, "above the shop's dearest price, 260, not 50"),
        (r#""gems": { "chance": 0 }"#, "the shop can never be paid for"),
    ];
    assert_errors(Kind::Reef, &cases);
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn any_mix_of_extremes_plays_and_keeps_its_players_in_view(
        picks in prop::collection::vec(0..3_usize, numbers(Kind::Reef).len())
    ) {
        let ladder: Vec<_> = (0..70).map(|rung| json!({ "size": libm::pow(1.2, rung.into()).round() })).collect();
        let mut config = json!({ "kind": "reef", "shop": [], "waves": [{ "atSeconds": 0 }], "species": ladder });
        set_extremes(&mut config, Kind::Reef, &picks);
        // These depend on each other.
        let at_least = |config: &mut serde_json::Value, [group, field]: [&str; 2], least: f64| {
            config[group][field] = config[group][field].as_f64().unwrap().max(least).into();
            config[group][field].as_f64().unwrap()
        };
        let start = at_least(&mut config, ["growth", "startLength"], 0.0);
        let largest = at_least(&mut config, ["growth", "largestLength"], start);
        let height = at_least(&mut config, ["camera", "startHeight"], 4.0 * start);
        at_least(&mut config, ["camera", "largestHeight"], height.max(4.0 * largest));
        at_least(&mut config, ["gems", "chance"], 0.5);
        (config["fish"]["count"], config["golem"]["x"]) = (100.into(), 0.into());
        config["fish"]["smallest"] = config["fish"]["smallest"].as_f64().unwrap().min(0.6).into();

        let reading = Reading::new("a.json", config.to_string().into());
        // There is no shark lane, which a climax needs.
        let warning = (config["climax"]["size"] != 0).then_some("unused-setting");
        let codes: Vec<_> = reading.problems().iter().map(|problem| problem.code.name()).collect();
        prop_assert_eq!(codes, warning.as_slice());
        let mut setup = Setup::bot(0.5);
        setup.players = Character::ALL.into();
        let mut world = World::new(reading.reef().unwrap(), 1, &setup);
        for _ in 0..300 {
            world.step();
        }
        let view = world.view(0.0);
        for player in world.players().iter().filter(|player| player.is_alive()) {
            prop_assert!((player.body.point - view.centre).abs().cmple(view.half_size(1.5)).all(), "{config}");
        }
        prop_assert!(world.fish().iter().all(|fish| fish.body.point.is_finite()));
    }
}
