//! Arena configs: their errors, and that any config within the limits can be played.

use gullet_engine::arena::World;
use gullet_engine::level::{Kind, Reading};
use proptest::prelude::*;
use serde_json::json;

use crate::configs::{assert_errors, numbers, set_extremes};

#[test]
fn each_error_names_the_field_its_value_and_what_is_allowed() {
    let cases = [
        (
            r#""snake": { "speed": 99 }"#,
            "`snake.speed` must be a number within the bounds 2.0 to 24.0, not `99`",
        ),
        (r#""bots": { "count": 2.5 }"#, "`bots.count` must be a whole number, not `2.5`"),
        (r#""world": { "edge": "soft" }"#, "`world.edge` must be `solid` or `lethal`"),
        (r#""obstacles": [{ "to": [0, 1e9] }]"#, "`obstacles[0].to[1]` must be a number within"),
        (r#""snake": { "maxLength": 5 }"#, "at least `snake.startLength`, 10, not 5"),
        (r#""food": { "table": [{ "weight": 0 }] }"#, "weights of `food.table` add up to 0"),
        (r#""foodZones": [{ "table": [] }]"#, "weights of `foodZones[0].table` add up to 0"),
        (
            r#""spawnZones": [{ "centre": [300, 0] }]"#,
            "`spawnZones[0]` at [300.0, 0.0] must reach open",
        ),
        (r#""obstacles": [{ "radius": 200 }]"#, "no room for a snake"),
    ];
    assert_errors(Kind::Arena, &cases);
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn any_mix_of_extremes_plays_and_keeps_its_snakes_in_the_world(
        picks in prop::collection::vec(0..3_usize, numbers(Kind::Arena).len())
    ) {
        let mut config = json!({ "kind": "arena", "obstacles": [{ "centre": [-30, 5], "to": [10, 0] }] });
        set_extremes(&mut config, Kind::Arena, &picks);
        let least = config["snake"]["startLength"].as_u64().max(config["snake"]["maxLength"].as_u64());
        (config["snake"]["maxLength"], config["bots"]["count"]) = (least.into(), 12.into());
        config["food"]["count"] = 500.into();
        let reading = Reading::new("a.json", config.to_string().into());
        prop_assert_eq!(reading.problems(), []);
        let mut world = World::new(reading.arena().unwrap(), 1);
        for _ in 0..300 {
            world.step();
        }
        let half = world.arena().config().world.half_size();
        prop_assert!(world.ranking().iter().all(|snake| snake.head().abs().cmple(half).all()), "{config}");
    }
}
