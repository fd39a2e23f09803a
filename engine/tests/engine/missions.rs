//! How missions are dealt, counted and paid.

use gullet_engine::arena::{ArenaGoal, Run};
use gullet_engine::level::Reading;
use gullet_engine::missions::{MissionBoard, MissionSettings, MissionTracker};
use serde_json::json;

fn missions(rows: &[(&str, u32)]) -> MissionSettings<ArenaGoal> {
    let list =
        rows.iter().map(|(goal, target)| json!({ "goal": goal, "target": target, "reward": 7 }));
    serde_json::from_value(json!({ "list": Vec::from_iter(list) })).unwrap()
}

fn run(kills: u32, score: u32) -> Run {
    let mut run = Run::default();
    (run.kills, run.growth) = (kills, score);
    run
}

fn open(board: &MissionBoard, missions: &MissionSettings<ArenaGoal>) -> Vec<(u32, u32)> {
    board.open(missions).map(|(mission, progress)| (progress, mission.target)).collect()
}

#[test]
fn three_are_open_and_each_pays_once_and_is_replaced_by_the_next() {
    let list = missions(&[("kills", 3), ("score", 100), ("meals", 50), ("kills", 9)]);
    let mut first = MissionTracker::new(MissionBoard::default(), &list);
    assert!(first.update(&list, run(2, 60)).is_empty());
    // Kills add up from run to run, and scores do not.
    let mut second = MissionTracker::new(first.board, &list);
    assert_eq!(second.update(&list, run(1, 70)), [&list.list[0]]);
    assert_eq!(open(&second.board, &list), [(70, 100), (0, 50), (0, 9)]);
    (0..3).for_each(|_| _ = second.update(&list, run(10, 100)));
    // The score's mission has come round again, but this run has met it already.
    assert_eq!(open(&second.board, &list), [(0, 50), (0, 3), (0, 9)]);
    assert_eq!((second.reward, second.board.done()), (21, 3));
}

#[test]
fn a_goal_is_open_twice_only_if_the_list_has_no_other() {
    let dealt = |rows| {
        let list = missions(rows);
        open(&MissionTracker::new(MissionBoard::default(), &list).board, &list)
    };
    let ladder = [("score", 1), ("score", 2), ("kills", 3), ("score", 4), ("meals", 5)];
    assert_eq!(dealt(&ladder), [(0, 1), (0, 3), (0, 5)]);
    assert_eq!(dealt(&ladder[..4]), [(0, 1), (0, 3), (0, 2)]);
}

#[test]
fn a_board_outlives_a_list_that_has_been_cut_short() {
    let mut board: MissionBoard =
        serde_json::from_value(json!({ "open": [{ "index": 40 }], "next": u64::MAX })).unwrap();
    for (rows, dealt) in [(&[("kills", 1), ("meals", 2)][..], 2), (&[], 0)] {
        board.deal(&missions(rows));
        assert_eq!(open(&board, &missions(rows)).len(), dealt);
    }
}

#[test]
fn a_mission_that_the_config_makes_impossible_is_a_flaw() {
    let cases = [
        (json!({ "kind": "arena", "bots": { "count": 0 } }), "kills", "`bots.count` is 0"),
        (json!({ "kind": "arena" }), "powerUps", "`powerUps.count` is 0"),
        (json!({ "kind": "arena" }), "feastMeals", "`feast.everySeconds` is 0"),
        (json!({ "kind": "arena" }), "bounties", "`crown.bounty` is 0"),
        (
            json!({ "kind": "arena", "food": { "count": 0 }, "loot": { "share": 0 } }),
            "score",
            "nothing to eat",
        ),
        (json!({ "kind": "reef", "frenzy": { "meals": 3 } }), "frenzy", "`frenzy.most` is 3"),
        (json!({ "kind": "reef", "climax": { "size": 99 } }), "sharkBites", "no `sharkLanes`"),
    ];
    for (mut config, goal, why) in cases {
        config["missions"] = json!({ "list": [{ "goal": "seconds" }, { "goal": goal }] });
        let flaws = Reading::new("a.json", config.to_string().into()).flaws();
        let [flaw] = &flaws[..] else { panic!("{config}: {flaws:?}") };
        assert!(flaw.message.contains(why), "{flaw:?}");
        assert_eq!(
            (flaw.code.name(), flaw.field.as_deref()),
            ("impossible-mission", Some("/missions/list/1"))
        );
    }
}

#[test]
fn a_setting_for_something_that_is_turned_off_is_a_warning() {
    let zones = json!([{ "centre": [0, 0], "radius": 5 }]);
    let shop = json!([{ "item": "kelp", "price": 5, "perk": "longFrenzy" }]);
    let cases = [
        ("arena", "feastZones", &zones, "feast", json!({ "everySeconds": 30 })),
        ("arena", "powerUpZones", &zones, "powerUps", json!({ "count": 2 })),
        ("reef", "shop", &shop, "frenzy", json!({ "meals": 3 })),
        ("reef", "climax", &json!({ "size": 99 }), "sharkLanes", json!([{ "y": 0 }])),
    ];
    for (kind, field, value, needed, turned_on) in cases {
        let mut config = json!({ "kind": kind, field: value });
        let reading = Reading::new("a.json", config.to_string().into());
        let [warning] = reading.problems() else { panic!("{config}: {:?}", reading.problems()) };
        assert!(warning.code.name() == "unused-setting" && !reading.has_errors(), "{warning:?}");
        assert!(warning.message.contains(field) && warning.message.contains(needed), "{warning:?}");

        config[needed] = turned_on;
        assert!(Reading::new("a.json", config.to_string().into()).problems().is_empty());
    }
}
