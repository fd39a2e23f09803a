//! What gives a run an aim: missions, lessons, perks and the versus, and how a run goes on after a pause.

use eframe::egui::{Event, Key, TouchPhase, pos2};
use gullet_engine::reef::Ability;
use serde_json::json;

use super::arena::{MEADOW, TRAP};
use super::reef::{calm, feast};
use super::{Seat, key, touch};

#[test]
fn an_arenas_mission_pays_once_and_is_replaced() {
    let list = r#"{ "target": 2, "reward": 500 }, { "goal": "score", "target": 9000 }, { "goal": "seconds", "target": 77 }, { "target": 8000 }"#;
    let config = TRAP.replacen('{', &format!(r#"{{ "missions": {{ "list": [{list}] }},"#), 1);
    let mut seat = Seat::playing(&config);
    assert!(seat.shows("Eat 2 snacks: done! +500 coins") && seat.shows("Eat 8,000 snacks"));
    seat.wait_for("Game Over");
    seat.pass(1.0);
    let score = seat.me().score();
    assert_eq!(seat.progress().coins, score + 500);
    seat.click("Restart");
    assert!(seat.shows("Eat 8,000 snacks") && !seat.shows("Eat 2 snacks"));
}

#[test]
fn a_reefs_mission_pays_gems() {
    let mut config = feast();
    let far = |target: u32| json!({ "target": target });
    let list = json!([{ "target": 1, "reward": 9000 }, far(1000), far(2000), far(3000)]);
    config["missions"] = json!({ "list": list });
    let mut seat = Seat::diving(&config, |_| {});
    seat.frame([key(Key::D, true)]);
    seat.wait_for("Game Over");
    let gems = seat.reef().run().gems;
    assert_eq!(seat.reef_progress().gems, gems + 9000);
}

#[test]
fn a_first_run_teaches_the_device_in_use_and_a_later_one_does_not() {
    let mut seat = Seat::playing(MEADOW);
    assert!(seat.shows("Steer with the mouse"));
    seat.frame(touch(2, TouchPhase::Start, pos2(900.0, 300.0)));
    seat.frame(touch(2, TouchPhase::Move, pos2(900.0, 200.0)));
    assert!(seat.shows("with either thumb"));
    seat.wait_for("a second finger to boost. It costs 10 points a second");
    seat.wait_for("earns coins");
    seat.press(Key::Escape);
    seat.pass(20.0);
    assert!(seat.shows("earns coins"), "the pause menu holds the lesson");
    seat.press(Key::Escape);
    seat.pass(2.0);
    seat.pass(5.0);
    ["Pause", "End the run", "Yes, end it", "Restart"]
        .into_iter()
        .for_each(|name| seat.click(name));
    assert!(seat.progress().lessons == 5 && !seat.shows("thumb") && seat.me().is_alive());

    Seat::diving(&calm(), |_| {}).wait_for("In the shop they bring the reef back to life");
}

#[test]
fn a_run_goes_on_after_a_countdown() {
    let resumes: [fn(&mut Seat); 2] = [
        |seat| (0..2).for_each(|_| seat.press(Key::Escape)),
        |seat| {
            [true, false, true].into_iter().for_each(|it| seat.frame([Event::WindowFocused(it)]));
        },
    ];
    for resume in resumes {
        let mut seat = Seat::playing(MEADOW);
        resume(&mut seat);
        let head = seat.me().head();
        for number in ["3", "2", "1"] {
            seat.pass(0.02);
            assert!(
                egui_kittest::kittest::Queryable::query_by_label(&seat.harness, number).is_some()
            );
            assert_eq!(seat.me().head(), head);
            seat.pass(0.56);
        }
        assert_ne!(seat.me().head(), head);
    }
}

#[test]
fn a_ware_says_what_it_does_and_does_it_in_the_run_that_is_under_way() {
    let mut config = calm();
    config["shop"] = json!([{ "item": "chest", "price": 10, "perk": "earlyMagnet" }, { "item": "crab", "price": 40 }]);
    let mut seat = Seat::diving(&config, |_| {});
    seat.reef_progress().gems = 15;
    let has_magnet = |seat: &mut Seat| {
        let world = seat.reef();
        world.players()[0].has(Ability::Magnet, world.reef().config())
    };
    seat.click("Open the shop");
    assert!(seat.shows("Gems come to you from the start") && !has_magnet(&mut seat));
    ["Buy Chest", "Crab"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows("35 more gems for Crab") && has_magnet(&mut seat));
}

#[test]
fn a_versus_ends_with_its_last_fish_who_wins() {
    let mut config = calm();
    config["mines"] = json!([{ "centre": [-8, 0] }]);
    let mut seat = Seat::diving(&config, |setup| (setup.players, setup.versus) = (2, true));
    seat.frame([key(Key::A, true)]);
    seat.wait_for("Ivi wins!");
    assert!(
        seat.shows("1. Ivi, size 10, 0 meals, swims on")
            && seat.shows("2. Neo, size 10, 0 meals, touched a mine")
    );
}

#[test]
fn gems_that_a_mission_pays_count_toward_a_mission_to_earn_gems() {
    let mut config = feast();
    let far = |target: u32| json!({ "target": target });
    let earn = json!({ "goal": "gems", "target": 9000, "reward": 500 });
    config["missions"] =
        json!({ "list": [{ "target": 1, "reward": 9000 }, earn, far(1000), far(2000), far(3000)] });
    let mut seat = Seat::diving(&config, |_| {});
    seat.frame([key(Key::D, true)]);
    seat.wait_for("Game Over");
    let caught = seat.reef().run().gems;
    assert!(caught < 9000 && seat.reef_progress().gems == caught + 9500);
}

#[test]
fn a_fish_that_can_dash_from_the_start_is_told_its_key() {
    Seat::diving(&calm(), |setup| setup.players = 2).wait_for("can dash: press Enter");
}

#[test]
fn a_nudge_of_the_mouse_does_not_take_the_third_fish_over() {
    let mut seat = Seat::diving(&calm(), |setup| setup.players = 3);
    for (aside, swims) in [(30.0, false), (200.0, true)] {
        seat.frame([Event::PointerMoved(seat.last_click + [aside, 0.0].into())]);
        seat.pass(0.2);
        assert_eq!(seat.reef().players()[2].body.velocity.length() > 0.0, swims);
    }
}

#[test]
fn news_waits_while_the_sharks_warning_has_its_place() {
    let mut config = calm();
    config["shark"] = json!({ "everySeconds": 5, "jitter": 0, "warningSeconds": 6 });
    config["sharkLanes"] = json!([{ "y": 40 }]);
    let far = |target: u32| json!({ "target": target });
    config["missions"] =
        json!({ "list": [{ "goal": "seconds", "target": 6 }, far(1000), far(2000), far(3000)] });
    let mut seat = Seat::diving(&config, |_| {});
    seat.pass(10.5);
    assert!(seat.shows("Shark!") && !seat.shows("done!"));
    seat.pass(1.0);
    assert!(seat.shows("done!"));
}
