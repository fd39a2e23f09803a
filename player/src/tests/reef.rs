//! Fish Eat Fish, from the title screen to the Golem.

use eframe::egui::{Event, Key, Pos2, Rect, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;
use gullet_engine::arena::{Input, Vec2};
use gullet_engine::level::{Kind, Reading};
use gullet_engine::reef::{Character, World};
use serde_json::{Value, json};

use super::{Seat, key, touch};
use crate::audio::Sound;
use crate::gfx::{InstanceBatch, Quality};
use crate::input::{Pad, Rumble};
use crate::level_set::LevelSet;
use crate::reef::{PlayerSetup, Progress, Record, Scene, Session};

/// Roomy, and with fish too slow to arrive while a test lasts.
pub(super) fn calm() -> Value {
    json!({
        "kind": "reef", "starts": [{}], "abilities": { "dashSize": 1 },
        "world": { "width": 600, "height": 400 }, "camera": { "startHeight": 100, "largestHeight": 100, "sharedHeight": 200 },
        "fish": { "count": 0, "speed": 0.5, "fleeSpeed": 0.5, "chaseSpeed": 0.5 },
    })
}

/// A player who swims to the right eats its way through a shoal to a mine.
pub(super) fn feast() -> Value {
    json!({
        "kind": "reef", "starts": [{}], "gems": { "chance": 1 }, "abilities": { "magnetSize": 1 },
        "growth": { "startSize": 1000, "valueDivisor": 100 }, "species": [{ "size": 900, "school": 20 }, { "size": 4000, "speed": 0.3 }],
        "fish": { "count": 0, "danger": 0, "fleeSight": 0, "speed": 0.5, "fleeSpeed": 0.5 },
        "spawnZones": [{ "centre": [30, 0], "radius": 2, "count": 40 }],
        "mines": [{ "centre": [52, 0], "radius": 4 }],
    })
}

impl Seat {
    pub(super) fn diving(config: &Value, set_up: impl FnOnce(&mut PlayerSetup)) -> Self {
        let mut seat = Self::with(&config.to_string());
        set_up(&mut seat.reef_progress().player_setup);
        seat.click("Play");
        seat
    }

    pub(super) fn in_the_shop(gems: u64) -> Self {
        let mut seat = Self::bundled();
        seat.harness.set_size(vec2(1280.0, 840.0));
        seat.pass(0.06);
        seat.reef_progress().gems += gems;
        seat.reenter_shop();
        seat
    }

    fn reenter_shop(&mut self) {
        ["Dive", "Shop"].into_iter().for_each(|name| self.click(name));
    }

    pub(super) fn reef_progress(&mut self) -> &mut Progress {
        &mut self.harness.state_mut().store.save.reef
    }

    pub(super) fn reef(&mut self) -> &World {
        &self.harness.state_mut().games.reef.game.play.as_ref().unwrap().session.world
    }

    /// Lets the players get going, and checks which way each swims.
    fn assert_swim<const N: usize>(&mut self, ways: [[f32; 2]; N]) {
        self.pass(0.9);
        for (player, way) in self.reef().players().iter().zip(ways) {
            let heading = player.body.velocity.normalize_or_zero();
            assert!(
                heading.distance(Vec2::from(way).normalize_or_zero()) < 0.15,
                "{heading} for {way:?}"
            );
        }
    }

    fn dashes(&mut self) -> Vec<bool> {
        let world = self.reef();
        world.players().iter().map(|player| player.is_dashing(world.reef().config())).collect()
    }
}

#[test]
fn alone_neo_answers_to_every_set_of_keys_and_to_the_mouse() {
    let mut seat = Seat::diving(&calm(), |_| {});
    assert_eq!(seat.reef().players()[0].character, Character::Neo);
    for (pressed, way) in
        [(Key::W, [0.0, 1.0]), (Key::ArrowLeft, [-1.0, 0.0]), (Key::J, [0.0, -1.0])]
    {
        seat.frame([key(pressed, true)]);
        seat.assert_swim([way]);
        seat.frame([key(pressed, false)]);
        seat.assert_swim([[0.0, 0.0]]);
    }
    seat.frame([Event::PointerMoved(pos2(1250.0, 360.0))]);
    seat.assert_swim([[1.0, 0.0]]);
}

#[test]
fn three_players_each_have_their_own_keys_pad_and_dash() {
    let mut seat = Seat::diving(&calm(), |player_setup| player_setup.players = 3);
    let keys = [Key::W, Key::D, Key::ArrowDown, Key::H];
    seat.frame(keys.map(|pressed| key(pressed, true)));
    seat.assert_swim([[1.0, 1.0], [0.0, -1.0], [-1.0, 0.0]]);
    seat.tap(Key::Enter);
    assert_eq!(seat.dashes(), [false, true, false]);

    seat.frame(
        keys.map(|pressed| key(pressed, false))
            .into_iter()
            .chain([Event::PointerMoved(pos2(1270.0, 360.0))]),
    );
    seat.harness.state_mut().shell.pads =
        vec![Pad::default(), Pad { stick: vec2(0.0, 1.0), held: Vec::new() }];
    seat.assert_swim([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0]]);
    assert!(seat.harness.state_mut().shell.pads_steer);
}

#[test]
fn a_joystick_starts_on_the_left_and_a_fish_can_follow_a_finger_instead() {
    let mut seat = Seat::diving(&calm(), |_| {});
    seat.frame(touch(1, TouchPhase::Start, pos2(200.0, 500.0)));
    seat.frame(touch(1, TouchPhase::Move, pos2(240.0, 500.0)));
    seat.assert_swim([[1.0, 0.0]]);
    seat.frame(touch(2, TouchPhase::Start, pos2(1000.0, 500.0)));
    seat.pass(0.06);
    assert_eq!(seat.dashes(), [true]);
    seat.frame(touch(1, TouchPhase::End, pos2(240.0, 500.0)));
    seat.pass(0.5);
    seat.assert_swim([[0.0, 0.0]]);

    let mut seat = Seat::diving(&calm(), |player_setup| player_setup.follow_finger = true);
    seat.frame(touch(1, TouchPhase::Start, pos2(640.0, 700.0)));
    seat.assert_swim([[0.0, -1.0]]);
}

#[test]
fn each_player_has_a_touch_zone_and_keeps_a_finger_that_leaves_it() {
    let mut seat = Seat::diving(&calm(), |player_setup| player_setup.players = 3);
    for (finger, from, to) in
        [(1, [400.0, 500.0], [700.0, 500.0]), (2, [1100.0, 500.0], [1100.0, 400.0])]
    {
        seat.frame(touch(finger, TouchPhase::Start, from.into()));
        seat.frame(touch(finger, TouchPhase::Move, to.into()));
    }
    seat.assert_swim([[1.0, 0.0], [0.0, 0.0], [0.0, 1.0]]);
}

#[test]
fn fish_and_colours_are_chosen_and_saved() {
    let mut seat = Seat::bundled();
    ["Dive", "1 player", "Two", "Player 2", "Neo", "Markings: mint"]
        .into_iter()
        .for_each(|name| seat.click(name));

    let mut seat = seat.come_back();
    let player_setup = &seat.reef_progress().player_setup;
    assert_eq!(player_setup.characters(), [Character::Ivi, Character::Neo]);
    assert_eq!(player_setup.colours[Character::Neo as usize], [0xff7a1a, 0x35f0b8]);
}

#[test]
fn a_run_buzzes_pays_its_gems_once_and_records_its_size() {
    let mut seat = Seat::diving(&feast(), |_| {});
    for name in ["Pause", "Open the shop", "Restart"] {
        assert!(seat.harness.get_by_label_contains(name).rect().size().min_elem() >= 48.0);
    }
    seat.frame([key(Key::D, true)]);
    let mut rumbles = Vec::new();
    while !seat.reef().is_over() {
        seat.frame([]);
        rumbles.extend(
            seat.harness.state_mut().shell.rumbles.iter().map(|&(_, rumble)| rumble.milliseconds()),
        );
    }
    let (run, size) = (seat.reef().players()[0].run, seat.reef().score());
    assert!(run.meals > 0 && run.gems > 0);
    assert_eq!(
        rumbles,
        [vec![50; run.meals as usize], vec![Rumble::Heavy.milliseconds()]].concat()
    );
    seat.wait_for("Game Over");
    assert!(seat.shows(&format!("New best: {}", crate::language::number(size))));
    ["Shop", "Back", "Restart", "Pause", "End the run", "Yes, end it", "Menu"]
        .into_iter()
        .for_each(|name| seat.click(name));
    assert!(seat.shows(&format!("best size {}", crate::language::number(size))));
    assert_eq!(seat.come_back().reef_progress().gems, run.gems);
}

#[test]
fn a_portrait_window_and_the_shop_both_stop_the_world_until_it_is_resumed() {
    let mut seat = Seat::diving(&calm(), |_| {});
    let interruptions: [fn(&mut Seat); 2] = [
        |seat| {
            seat.harness.set_size(vec2(360.0, 640.0));
            seat.pass(1.0);
            assert!(seat.shows("Turn your screen"));
            seat.harness.set_size(vec2(640.0, 360.0));
        },
        |seat| ["Open the shop", "Back"].into_iter().for_each(|name| seat.click(name)),
    ];
    for interrupt in interruptions {
        let before = seat.reef().tick();
        interrupt(&mut seat);
        seat.pass(1.0);
        assert!(seat.reef().tick() < before + 5);
        seat.click("Resume");
        seat.pass(1.9);
        assert!(seat.reef().tick() > before + 10);
    }
}

#[test]
fn a_purchase_is_never_lost_or_charged_twice() {
    let mut seat = Seat::in_the_shop(57);
    for (name, is_offered, left) in
        [("Kelp", true, 7), ("Kelp", false, 7), ("Starfish", false, 7), ("Seagrass", true, 2)]
    {
        seat.click(name);
        assert_eq!(seat.shows("Buy"), is_offered);
        if is_offered {
            seat.click("Buy");
        }
        // The program is killed, with no chance to save on its way out.
        seat = seat.come_back();
        assert_eq!(seat.reef_progress().gems, left);
        seat.reenter_shop();
    }
    assert!(seat.shows("14% restored"));
    ["Back", ">"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows("Kelp Forest") && seat.shows("0% restored"));
}

#[test]
fn the_golem_comes_last_and_earns_the_ending_and_play_goes_on() {
    let mut seat = Seat::in_the_shop(3674);
    seat.click("Stone Golem");
    assert!(seat.shows("until all else is bought") && !seat.shows("Buy"));
    for entry in &default_reef().reef().unwrap().config().shop {
        seat.click(&format!("{:?}", entry.item));
        seat.click("Buy");
    }
    seat.click("Stone Golem");
    seat.click("Buy");
    seat.wait_for("The reef lives again");
    assert!(seat.shows("All alone, Neo brought back") && seat.shows("Gems spent"));
    seat.click("Swim on");
    assert!(seat.shows("100% restored") && seat.shows("324 gems"));
    seat.click("Play");
    // Unprotected, the shark comes within 91 seconds.
    let mut world = seat.reef().clone();
    assert!((0..120 * 60).all(|_| world.step().is_empty() || world.shark().is_none()));

    ["Open the shop", "Stone Golem"].into_iter().for_each(|name| seat.click(name));
    seat.wait_for("On to Kelp Forest");
    ["On to Kelp Forest", "Keep playing"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.harness.state().games.reef.game.play.is_some(), "a live run is not ended unasked");
    ["Resume", "Open the shop", "Stone Golem"].into_iter().for_each(|name| seat.click(name));
    seat.wait_for("On to Kelp Forest");
    ["On to Kelp Forest", "Yes, end it"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows("Kelp Forest") && seat.shows("big schools"));
}

fn default_reef() -> Reading {
    LevelSet::bundled().only(Kind::Reef).levels.swap_remove(0)
}

fn session(config: &Value) -> Session {
    Session::of_players(
        Reading::new("reef.json", config.to_string().into()).reef().unwrap(),
        9,
        &Default::default(),
    )
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let games = [30_u16, 60, 144].map(|rate| {
        let mut session =
            Session::of_players(default_reef().reef().unwrap(), 9, &Default::default());
        for frame in 0..20 * rate {
            // The input changes six times a second, which every rate has a frame for.
            let input = Input { steer: Some((frame / (rate / 6) * 11) as u8), boost: true };
            session.advance(1.0 / f32::from(rate), &[input], true);
        }
        (session.world.tick(), session.world.checksum())
    });
    assert_eq!(games, [(1200, games[0].1); 3]);
}

#[test]
fn a_large_meal_and_a_near_mine_shake_the_view_unless_motion_is_reduced() {
    // Whether it shook in open water, at a meal, and just before the mine.
    let shakes = |has_motion| {
        let (mut session, mut shook) = (session(&feast()), [false; 3]);
        while !session.world.is_over() {
            let sounds = session.advance(0.02, &[Input::toward(Vec2::X, false)], has_motion).sounds;
            let (x, shakes) = (
                session.world.players()[0].body.point.x,
                session.view().centre.distance(session.world.view(session.ago()).centre) > 0.02,
            );
            shook[0] |= shakes && x < 5.0;
            shook[1] |= shakes && sounds.contains(&Sound::Chomp);
            shook[2] |= shakes && x > 46.0 && !session.world.is_over();
        }
        shook
    };
    assert_eq!([shakes(true), shakes(false)], [[false, true, true], [false; 3]]);
}

#[test]
fn a_sharp_turn_whooshes_once_and_a_gentle_one_does_not() {
    let mut session = session(&calm());
    let mut swishes = |way: Vec2| {
        let frames =
            (0..40).flat_map(|_| session.advance(0.02, &[Input::toward(way, false)], true).sounds);
        frames.filter(|&sound| sound == Sound::Swish).count()
    };
    assert_eq!([Vec2::X, Vec2::ONE, Vec2::NEG_ONE].map(&mut swishes), [0, 0, 1]);
}

#[test]
fn draw_calls_do_not_grow_with_the_number_of_fish() {
    let frame = |count: u32| {
        let mut session = session(&json!({ "kind": "reef", "fish": { "count": count } }));
        session.advance(8.0, &[], true);
        let scene = Scene::new(session.world.reef(), &Record::default(), &PlayerSetup::default());
        let frame =
            scene.begin_frame(session.view(), Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let batches = session.picture(frame, Quality::default()).batches;
        (batches.len(), batches.iter().map(InstanceBatch::triangles).sum::<usize>())
    };
    let (few, many) = (frame(200), frame(2000));
    println!("batches and triangles: {few:?} and {many:?}");
    assert!(few.0 == many.0 && few.1 < many.1);
}

#[test]
fn the_lobby_of_a_restored_reef_does_not_call_it_bare() {
    for golem in [false, true] {
        let mut seat = Seat::bundled();
        let progress = json!({ "reefs": { "built-in": { "default": { "golem": golem } } } });
        *seat.reef_progress() = serde_json::from_value(progress).unwrap();
        seat.click("Dive");
        assert_eq!(seat.shows("left the reef bare"), !golem);
    }
}
