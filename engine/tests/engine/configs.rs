//! What the tests of arena and reef configs share.

use gullet_engine::level::{Kind, Reading};
use serde_json::Value;

/// Each case is a config's fields, and a part of the one error that they cause.
pub fn assert_errors(kind: Kind, cases: &[(&str, &str)]) {
    for (fields, cause) in cases {
        let text = format!("{{\n  \"kind\": \"{kind:?}\",\n  {fields}\n}}");
        let reading = Reading::new("a.json", text.into());
        let [problem] = reading.problems() else { panic!("{fields}: {:?}", reading.problems()) };
        assert!(problem.message.contains(cause) && problem.line == Some(3), "{problem:?}");
        assert!(reading.kind() == kind && reading.arena().is_none() && reading.reef().is_none());
    }
}

/// The path and the schema of each number outside a list.
pub fn numbers(kind: Kind) -> Vec<([&'static str; 2], &'static Value)> {
    let fields = |schema: &'static Value| schema["properties"].as_object().into_iter().flatten();
    let within = |(group, schema): (&'static String, _)| {
        fields(schema).map(move |(field, schema)| ([group.as_str(), field.as_str()], schema))
    };
    let all = fields(kind.schema()).flat_map(within);
    all.filter(|(_, schema)| schema["type"] == "number" || schema["type"] == "integer").collect()
}

/// Sets each number to its least, its default or its most, as `picks` of 0, 1 or 2 say.
pub fn set_extremes(config: &mut Value, kind: Kind, picks: &[usize]) {
    // The numbers of a goal are not used with no `reach`.
    for (([group, field], schema), &pick) in
        numbers(kind).into_iter().zip(picks).filter(|it| it.0.0[0] != "goal")
    {
        config[group][field] = schema[["minimum", "default", "maximum"][pick]].clone();
    }
}

#[test]
fn every_number_has_a_unit_limits_and_a_default_within_them() {
    for numbers in [Kind::Arena, Kind::Reef].map(numbers) {
        assert!(numbers.len() > 30);
        for (path, schema) in numbers {
            let [low, default, high] =
                ["minimum", "default", "maximum"].map(|key| schema[key].as_f64().unwrap());
            assert!(schema["unit"].is_string() && (low..=high).contains(&default), "{path:?}");
        }
    }
}
