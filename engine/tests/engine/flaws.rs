//! Each certain check of a config, tripped by a config that trips no other.

use gullet_engine::level::{Reading, bundled};
use serde_json::{Value, json};

/// The code and the field of each problem, and whether the config can be played.
fn findings(kind: &str, mut config: Value) -> (Vec<String>, bool) {
    config["kind"] = kind.into();
    let reading = Reading::new("a.json", format!("{config:#}").into());
    let problems = reading.problems().iter().cloned().chain(reading.flaws());
    let named = problems
        .inspect(|problem| assert!(problem.line.is_some() && problem.is_error(), "{problem:?}"));
    (
        named
            .map(|problem| format!("{} {}", problem.code.name(), problem.field.unwrap()))
            .collect(),
        !reading.has_errors(),
    )
}

fn assert_each(kind: &str, is_playable: bool, cases: &[(&str, Value)]) {
    for (expected, config) in cases {
        assert_eq!(
            findings(kind, config.clone()),
            (vec![(*expected).to_owned()], is_playable),
            "{config}"
        );
    }
}

/// Two walls across the right of the default arena, with a gap this wide between them.
fn gate(gap: f32) -> Value {
    let end = gap / 2.0 + 1.0;
    json!([{ "centre": [40, 90], "to": [40, end], "radius": 1 }, { "centre": [40, -90], "to": [40, -end], "radius": 1 }])
}

/// Mines from the floor to the surface, with gaps this wide.
fn curtain(gap: f32) -> Value {
    (0..8_u8)
        .map(|index| json!({ "centre": [50, -21.0 + f32::from(index) * (6.0 + gap)], "radius": 3 }))
        .take_while(|mine| mine["centre"][1].as_f64() < Some(25.0))
        .collect()
}

#[test]
fn an_arena_with_a_flaw_fails_for_that_alone_and_still_plays() {
    let (lethal, wide) = (json!([{ "surface": "lethal" }]), json!({ "largeWidth": 6 }));
    let corridor =
        json!([-2.6, 2.6].map(|y| json!({ "centre": [-20, y], "to": [20, y], "radius": 0.5 })));
    let cases = [
        (
            "unreachable /obstacles/0",
            json!({ "obstacles": [{ "centre": [40, 90], "to": [40, -90] }] }),
        ),
        (
            "unreachable /foodZones/0",
            json!({ "snake": wide, "obstacles": gate(4.5), "foodZones": [{ "centre": [62, 0], "radius": 8 }] }),
        ),
        (
            "overcrowded /bots/count",
            json!({ "world": { "width": 40, "height": 40 }, "bots": { "count": 60 } }),
        ),
        ("overcrowded /food/count", json!({ "food": { "count": 100_000 } })),
        ("overcrowded /foodZones/0/count", json!({ "foodZones": [{ "radius": 2, "count": 100 }] })),
        ("start-on-hazard /spawnZones/0", json!({ "spawnZones": [{}], "obstacles": lethal })),
        (
            "too-tight /spawnZones/0",
            json!({ "snake": { "speed": 12 }, "spawnZones": [{ "radius": 2 }] }),
        ),
        (
            "too-tight /spawnZones/0",
            json!({ "snake": { "turnRate": 2 }, "spawnZones": [{ "radius": 5 }], "obstacles": [
            { "centre": [-30, 14], "to": [30, 14], "radius": 11 }, { "centre": [-30, -14], "to": [30, -14], "radius": 11 }] }),
        ),
    ];
    assert_each("arena", true, &cases);
    assert_eq!(
        findings("arena", json!({ "obstacles": gate(6.0), "foodZones": [{ "centre": [62, 0] }] }))
            .0,
        [""; 0]
    );
    assert_eq!(findings("arena", json!({ "obstacles": corridor })).0, [""; 0]);
}

#[test]
fn an_arena_that_cannot_be_played_says_so_once() {
    let cases = [
        ("no-room /foodZones/0", json!({ "foodZones": [{ "centre": [200, 0] }] })),
        (
            "no-room /spawnZones/0",
            json!({ "spawnZones": [{ "radius": 5 }], "obstacles": [{ "radius": 9 }] }),
        ),
        ("no-weight /food/table", json!({ "food": { "table": [{ "weight": 0 }] } })),
        ("bad-value /balance/locks/0", json!({ "balance": { "locks": [{ "min": 2, "max": 1 }] } })),
    ];
    assert_each("arena", false, &cases);
}

#[test]
fn a_reef_with_a_flaw_fails_for_that_alone_and_still_plays() {
    let cases = [
        (
            "unreachable /mines/3",
            json!({ "mines": curtain(0.0), "starts": [{ "centre": [0, 0] }], "growth": { "startLength": 4 } }),
        ),
        (
            "overcrowded /spawnZones/0/count",
            json!({ "spawnZones": [{ "radius": 2, "count": 100 }] }),
        ),
        (
            "overcrowded /fish/count",
            json!({ "world": { "width": 60, "height": 30 }, "fish": { "count": 5000 } }),
        ),
    ];
    assert_each("reef", true, &cases);
    assert_eq!(findings("reef", json!({ "mines": curtain(3.0) })).0, [""; 0]);
}

#[test]
fn a_reef_that_cannot_be_played_says_so_once() {
    let cases = [
        ("no-room /spawnZones/0", json!({ "spawnZones": [{ "centre": [200, 0] }] })),
        (
            "start-on-hazard /starts/0",
            json!({ "starts": [{ "centre": [5, 5] }], "mines": [{ "centre": [4, 5] }] }),
        ),
        ("size-gap /species", json!({ "species": [{ "size": 3 }, { "size": 20 }] })),
        (
            "no-escape /sharkLanes/0",
            json!({ "sharkLanes": [{}], "shark": { "warningSeconds": 0.5 } }),
        ),
        ("unaffordable /gems/chance", json!({ "gems": { "chance": 0 } })),
    ];
    assert_each("reef", false, &cases);
}

#[test]
fn no_bundled_level_has_a_flaw() {
    bundled().iter().for_each(|level| assert_eq!(level.flaws(), [], "{}", level.path().display()));
}

#[test]
fn waves_count_toward_a_crowd_while_their_fish_stay() {
    let waves = |waves: Vec<Value>| findings("reef", json!({ "waves": waves })).0;
    let steady = json!({ "atSeconds": 0, "everySeconds": 1, "count": 100 });
    let once = |at: u32| json!({ "atSeconds": at, "count": 100 });
    assert_eq!(waves(vec![steady.clone(); 2]), ["overcrowded /waves"]);
    assert_eq!(waves(vec![once(5); 30]), ["overcrowded /waves"]);
    assert!(waves(vec![steady]).is_empty());
    assert!(waves((0..30).map(|index| once(20 * index)).collect()).is_empty());
}

#[test]
fn past_a_hundred_flaws_of_a_kind_the_rest_are_counted() {
    let zones = vec![json!({ "radius": 2, "count": 500 }); 128];
    let config = json!({ "kind": "reef", "spawnZones": zones }).to_string();
    let flaws = Reading::new("a.json", config.into()).flaws();
    assert_eq!(
        (flaws.len(), flaws[100].message.as_str()),
        (101, "28 more like this are not listed")
    );
}
