//! Snake vs Worms, from the title screen to the wheel.

use eframe::egui::{Event, Key, Modifiers, Pos2, Rect, TouchPhase, pos2, vec2};
use gullet_engine::arena::{Floor, Input, Snake, Vec2};
use gullet_engine::level::{Kind, Reading};

use super::{Seat, click, key, touch};
use crate::arena::{Progress, Scene, Session, THEMES};
use crate::audio::Audio;
use crate::gfx::{InstanceBatch, Quality};
use crate::level_set::LevelSet;

/// Wide, empty, and with a score to boost on from the first meal.
pub(super) const MEADOW: &str = r#"{ "kind": "arena", "bots": { "count": 0 }, "food": { "count": 9000 },
    "world": { "width": 400, "height": 400 }, "spawnZones": [{}] }"#;
/// A snake that goes straight on is soon dead, and has eaten on the way.
pub(super) const TRAP: &str = r#"{ "kind": "arena", "bots": { "count": 0 }, "food": { "count": 900 },
    "world": { "width": 40, "height": 40, "edge": "lethal" }, "snake": { "safeSeconds": 0 },
    "spawnZones": [{ "radius": 2 }], "rewards": { "pointsPerCoin": 1 } }"#;

impl Seat {
    pub(super) fn playing(config: &str) -> Self {
        let mut seat = Self::with(config);
        seat.click("Play");
        seat.pass(1.0);
        seat
    }

    /// In the lobby, with savings.
    pub(super) fn with_coins(coins: u32) -> Self {
        let mut seat = Self::bundled();
        seat.progress().coins = coins;
        seat.click("Play");
        seat
    }

    pub(super) fn me(&mut self) -> &Snake {
        self.harness.state_mut().games.arena.game.play.as_ref().unwrap().session.my_snake().unwrap()
    }

    pub(super) fn progress(&mut self) -> &mut Progress {
        &mut self.harness.state_mut().store.save.arena
    }

    /// Lets a turn finish, and checks where it has led.
    fn assert_heads(&mut self, [x, y]: [f32; 2]) {
        self.pass(1.3);
        let direction = self.me().direction();
        assert!(direction.dot(Vec2::new(x, y).normalize()) > 0.98, "{direction}");
    }
}

#[test]
fn keys_a_mouse_and_a_stick_all_steer() {
    let mut seat = Seat::playing(MEADOW);
    seat.tap(Key::ArrowUp);
    seat.assert_heads([0.0, 1.0]);
    seat.frame([key(Key::A, true), key(Key::S, true)]);
    seat.assert_heads([-1.0, -1.0]);
    seat.frame([key(Key::A, false), key(Key::S, false), Event::PointerMoved(pos2(1250.0, 360.0))]);
    seat.assert_heads([1.0, 0.0]);
    seat.harness.state_mut().shell.stick = vec2(-0.3, 0.9);
    seat.assert_heads([-0.3, 0.9]);
}

#[test]
fn space_shift_and_a_click_boost_while_they_are_held() {
    let mut seat = Seat::playing(MEADOW);
    let shift = |held| Event::ModifiersChanged(Modifiers { shift: held, ..Modifiers::NONE });
    let ways: [&dyn Fn(bool) -> Event; 3] =
        [&|held| key(Key::Space, held), &shift, &|held| click(pos2(900.0, 400.0), held)];
    for way in ways {
        seat.pass(2.5);
        for held in [true, false] {
            seat.frame([way(held)]);
            seat.pass(0.06);
            assert_eq!(seat.me().is_boosting(), held);
        }
    }
}

#[test]
fn a_touch_on_the_boost_button_never_steers_and_works_with_the_joystick() {
    let mut seat = Seat::playing(MEADOW);
    seat.tap(Key::ArrowUp);
    seat.assert_heads([0.0, 1.0]);
    seat.frame(touch(1, TouchPhase::Start, pos2(1190.0, 630.0)));
    seat.frame(touch(1, TouchPhase::Move, pos2(300.0, 690.0)));
    assert!(seat.me().is_boosting());
    seat.assert_heads([0.0, 1.0]);

    seat.frame(touch(2, TouchPhase::Start, pos2(500.0, 300.0)));
    seat.frame(touch(2, TouchPhase::Move, pos2(540.0, 300.0)));
    seat.assert_heads([1.0, 0.0]);
    let boosts = (0..100).any(|_| {
        seat.pass(0.02);
        seat.me().is_boosting()
    });
    assert!(boosts);
    seat.frame(touch(1, TouchPhase::End, pos2(300.0, 690.0)));
    seat.assert_heads([1.0, 0.0]);
    assert!(!seat.me().is_boosting());
}

#[test]
fn a_death_shows_the_run_pays_for_it_once_and_restarts() {
    let mut seat = Seat::playing(TRAP);
    seat.wait_for("Game Over");
    let score = seat.me().score();
    assert!(
        score > 30
            && seat.shows("Red walls are deadly")
            && seat.shows(&format!("New best: {score}"))
    );
    seat.pass(1.0);
    assert_eq!(seat.progress().coins, score);

    seat.click("Start Bigger");
    assert!(seat.me().is_alive() && seat.me().length() >= 40);
    assert_eq!(seat.progress().coins, score - 30);
    seat.wait_for("Game Over");
    let grown = seat.me().score() - 300;
    let progress = seat.come_back().progress().clone();
    assert_eq!((progress.coins, progress.best_score), (score - 30 + grown, score.max(grown)));
}

#[test]
fn the_right_thumb_steers_too_and_the_left_then_boosts() {
    let mut seat = Seat::playing(MEADOW);
    seat.frame(touch(1, TouchPhase::Start, pos2(1000.0, 400.0)));
    seat.frame(touch(1, TouchPhase::Move, pos2(1000.0, 340.0)));
    seat.assert_heads([0.0, 1.0]);
    seat.frame(touch(2, TouchPhase::Start, pos2(200.0, 500.0)));
    seat.pass(0.06);
    assert!(seat.me().is_boosting());
}

#[test]
fn game_over_shows_while_a_boost_is_held_which_does_not_restart() {
    let mut seat = Seat::playing(TRAP);
    (0..400).for_each(|_| seat.frame([key(Key::Space, true)]));
    assert!(!seat.me().is_alive() && seat.shows("Game Over"));
    seat.frame([key(Key::Space, false)]);
    seat.pass(0.8);
    assert!(seat.shows("Game Over"));
    seat.tap(Key::Space);
    seat.pass(0.1);
    assert!(seat.me().is_alive());
}

/// Online, that is when a run can also end.
#[test]
fn game_over_comes_while_the_window_lacks_the_focus() {
    let mut seat = Seat::playing(TRAP);
    while seat.me().is_alive() {
        seat.frame([]);
    }
    seat.frame([Event::WindowFocused(true), Event::WindowFocused(false)]);
    seat.pass(1.5);
    assert!(seat.shows("Game Over"));
}

#[test]
fn the_pause_menu_stops_the_world_and_an_ended_run_keeps_its_coins() {
    let mut seat = Seat::playing(MEADOW);
    seat.pass(6.0);
    seat.tap(Key::Escape);
    let (head, score) = (seat.me().head(), seat.me().score());
    seat.pass(1.0);
    assert_eq!(seat.me().head(), head);
    seat.click("End the run");
    seat.click("Yes, end it");
    assert!(seat.shows("Run ended") && seat.shows("Best rank"));
    seat.click("Menu");
    assert!(seat.shows("Lucky Wheel") && score >= 20);
    assert_eq!((seat.progress().coins, seat.progress().best_score), (score / 20, score));
}

#[test]
fn skins_are_bought_or_earned_and_all_choices_are_saved() {
    let mut seat = Seat::with_coins(150);
    seat.click(">");
    seat.click("Skins");
    for (name, worn, coins) in [
        ("Neapolitan", "cyan", 150),
        ("Tiger", "cyan", 150),
        ("Bumblebee", "cyan", 150),
        ("Buy Bumblebee", "bumblebee", 90),
        ("Bumblebee", "bumblebee", 90),
    ] {
        seat.click(name);
        assert_eq!((seat.progress().skin.clone(), seat.progress().coins), (worn.to_owned(), coins));
    }
    seat.progress().kills = 5;
    seat.click("Tiger");
    assert_eq!(seat.progress().skin, "tiger");
    [
        "Back",
        "Themes",
        "Cellar",
        "Buy Cellar",
        "Back",
        "Skin Editor",
        "Tricolour",
        "Third colour: lime",
    ]
    .into_iter()
    .for_each(|name| seat.click(name));

    let mut seat = seat.come_back();
    assert_eq!(seat.progress().worn_skin().colours[2], 0x7dff3d);
    assert!(
        seat.progress().worn_theme(Floor::Cloth) == THEMES[2].look && seat.progress().coins == 10
    );
    seat.click("Play");
    assert!(seat.shows("Food Court"));
}

#[test]
fn a_spin_is_paid_for_and_its_prize_is_kept_even_if_nobody_waits_for_it() {
    let mut seat = Seat::with_coins(0);
    seat.click("Lucky Wheel");
    let mut before = seat.progress().clone();
    seat.click("Spin");
    assert!(!seat.shows("You won"));
    before.free_spins = 0;
    let after = seat.progress().clone();
    assert!(after.free_spins == 0 && after != before);
    seat.wait_for("You won");
    assert_eq!(*seat.come_back().progress(), after);
}

#[test]
fn a_broken_config_is_shown_and_loads_once_it_is_mended() {
    let mut seat = Seat::with(&MEADOW.replace("\"arena\",", "\"arena\" ["));
    assert!(seat.shows("level.json:1:"));
    std::fs::write(seat.level_file(), MEADOW).unwrap();
    seat.wait_for("Lucky Wheel");
    std::fs::write(seat.level_file(), MEADOW.replace("9000", "-1")).unwrap();
    seat.wait_for("`food.count` must be");
}

fn default_arena() -> Reading {
    LevelSet::bundled().only(Kind::Arena).levels.swap_remove(0)
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let games = [30_u16, 60, 144].map(|rate| {
        let mut session = Session::offline(default_arena().arena().unwrap(), 9, &[]);
        session.enter(Progress::default().worn_skin(), 20);
        for frame in 0..20 * rate {
            // The input changes six times a second, which every rate has a frame for.
            let sixth = frame / (rate / 6);
            let input = Input { steer: Some((sixth * 5) as u8), boost: sixth % 7 == 0 };
            session.advance(1.0 / f32::from(rate), input, true, &mut Audio::default());
        }
        (session.world.tick(), session.world.checksum())
    });
    assert_eq!(games, [(1200, games[0].1); 3]);
}

/// The most batches and triangles in any of a game's frames, a second apart.
fn busiest_frame(reading: &Reading, seed: u64, seconds: usize, quality: Quality) -> (usize, usize) {
    let (arena, screen) =
        (reading.arena().unwrap(), Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
    let (mut session, scene) = (Session::new(arena, seed), Scene::new(arena, THEMES[0].look));
    let frames = (0..seconds).map(|_| {
        session.advance(1.0, Input::default(), true, &mut Audio::default());
        let batches = session.picture(&scene, session.viewpoint(screen), quality).batches;
        (batches.len(), batches.iter().map(InstanceBatch::triangles).sum())
    });
    frames.max().unwrap()
}

#[test]
fn draw_calls_are_fixed_and_a_default_frame_stays_under_150_000_triangles() {
    let games = (1..=4).map(|seed| busiest_frame(&default_arena(), seed, 600, Quality::default()));
    let (batches, triangles) = games.max().unwrap();
    println!("{batches} batches, at most {triangles} triangles");
    assert!(triangles < 150_000, "{triangles}");
    let low =
        busiest_frame(&default_arena(), 1, 600, Quality { resolution: 50, ..Quality::default() });
    assert!(low.1 < triangles);

    let packed = r#"{ "kind": "arena", "bots": { "count": 60 }, "food": { "count": 20000 } }"#;
    assert_eq!(
        busiest_frame(&Reading::new("packed.json", packed.into()), 1, 5, Quality::default()).0,
        batches
    );
}
