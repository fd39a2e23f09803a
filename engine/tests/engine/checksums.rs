//! A config and a seed give the same game in every release, and on every system.

use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::level::Reading;
use gullet_engine::trial::Trial;

/// After a minute with the seeds 1 and 2, as `gullet-solver balance` gives them. A change here changes the
/// figures that designers have locked.
const PINNED: [(&str, [u64; 2]); 4] = [
    (r#"{ "kind": "arena" }"#, [0xe54d74a0476f5514, 0xb402abffd1c99a8f]),
    (
        r#"{ "kind": "arena", "world": { "width": 90, "height": 90, "edge": "lethal" }, "bots": { "count": 9 }, "powerUps": { "count": 4 }, "feast": { "everySeconds": 15 }, "crown": { "bounty": 20 } }"#,
        [0xf914d252805178e9, 0x1fb0ac36905146c1],
    ),
    (r#"{ "kind": "reef" }"#, [0x754c0f964d3d059b, 0x34175656bf6717b4]),
    (
        r#"{ "kind": "reef", "frenzy": { "meals": 3 }, "shark": { "everySeconds": 20 }, "mines": [{ "centre": [30, 0] }] }"#,
        [0x11c786a2d0e8c98c, 0xa0e761fbfc147cc5],
    ),
];

#[test]
fn fixed_configs_and_seeds_give_their_pinned_checksums() {
    for (config, pinned) in PINNED {
        let checksums = [1, 2].map(|seed| {
            let mut trial =
                Trial::new(Reading::new("a.json", config.into()).level().unwrap(), seed).unwrap();
            (0..60 * TICKS_PER_SECOND).for_each(|_| trial.step());
            trial.checksum()
        });
        assert_eq!(checksums, pinned, "{config}");
    }
}
