//! Arenas and reefs that can be won.

use eframe::egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use gullet_engine::goal::{Medal, Referee, RunLog};
use gullet_engine::level::{Link, bundled};
use gullet_engine::playtest::Record;
use serde_json::json;

use super::{FRAME, Seat, key};
use crate::goal::GoalScreen;
use crate::input::Pad;

/// The flag is to the right, and a mine to the left.
pub(super) fn errand() -> String {
    let mut config = super::reef::calm();
    config["goal"] = json!({ "reach": "place", "seconds": 6, "silver": 4, "gold": 2 });
    (config["goalZones"], config["mines"]) =
        (json!([{ "centre": [12, 0], "radius": 3 }]), json!([{ "centre": [-8, 0] }]));
    (config["intro"], config["outro"]) = ("Fetch the post.".into(), "It is all bills.".into());
    config.to_string()
}

impl Seat {
    fn goal_screen(&mut self) -> &mut GoalScreen {
        self.harness.state_mut().games.puzzle.game.play.goal_screen.as_mut().unwrap()
    }

    fn referee(&mut self) -> &Referee {
        &self.goal_screen().referee
    }

    /// Holds a key until the result is on show.
    pub(super) fn swim_to(&mut self, held: Key, result: &str) {
        self.frame([key(held, true)]);
        self.wait_for(result);
        self.frame([key(held, false)]);
        self.pass(1.0);
    }

    /// Takes a built-in goal from its card to its result, without the frames in between.
    pub(super) fn win_at_once(&mut self, run: &RunLog) {
        self.click("Start");
        self.goal_screen().skip_through(run);
        self.wait_for("Gold medal!");
        self.pass(0.6);
    }

    /// With a gamepad's stick and the space bar, tick for tick.
    fn follow(&mut self, run: &RunLog) {
        let mut was_boosting = false;
        while self.referee().ending().is_none() {
            let [input, ..] = run
                .inputs_at(self.referee().ticks().next_multiple_of(RunLog::TICKS_PER_INPUT))
                .unwrap_or_default();
            let angle = input.steer.map(|steps| f32::from(steps) / 256.0 * std::f32::consts::TAU);
            let (stick, shell) = (
                angle.map_or(vec2(0.0, 0.0), eframe::egui::Vec2::angled),
                &mut self.harness.state_mut().shell,
            );
            (shell.stick, shell.pads) = (stick, vec![Pad { stick, held: Vec::new() }]);
            self.frame(
                (std::mem::replace(&mut was_boosting, input.boost) != input.boost)
                    .then(|| key(Key::Space, input.boost)),
            );
        }
    }
}

#[test]
fn a_built_in_arena_and_reef_are_won_by_steering_as_their_locked_runs_do_whatever_has_been_bought()
{
    for id in ["skewers", "gulf-stream"] {
        let index = bundled().iter().position(|it| it.id() == id).unwrap();
        let (mut seat, run) = (Seat::having_won(0..index), bundled()[index].locked_run().unwrap());
        (seat.progress().free_bigger, seat.reef_progress().player_setup.players) = (3, 2);
        seat.click("Start");
        seat.click("Start");
        seat.follow(&run);
        assert_eq!(seat.referee().medal(), Some(Medal::Gold), "{id}");
        assert_eq!(seat.referee().log(), &run, "{id}");
    }
}

#[test]
fn a_goal_is_stated_lost_in_two_ways_retried_won_and_kept() {
    let mut seat = Seat::with(&errand());
    assert!(["Fetch the post.", "Reach the flag", "You have 6 s"].iter().all(|it| seat.shows(it)));
    seat.click("Start");
    seat.swim_to(Key::A, "Game Over");
    seat.click("Retry");
    seat.swim_to(Key::W, "Out of time");
    assert!(!seat.shows("It is all bills."));
    seat.click("Retry");
    seat.swim_to(Key::D, "Gold medal!");
    assert!(seat.shows("It is all bills.") && seat.shows("Best 1."));

    let file = std::fs::read_dir(seat.folder.path().join("playtests"))
        .unwrap()
        .flatten()
        .map(|it| it.path());
    let file =
        file.into_iter().find(|it| it.extension().is_some_and(|it| it == "playtest")).unwrap();
    let record = Record::read(&std::fs::read(file).unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(record.runs().iter().map(|it| it.death.map(|at| at.x < -4.0))),
        [Some(true), None, None]
    );
    assert!(seat.reopen().shows("Best 1."));
}

#[test]
fn a_run_is_watched_wound_and_shared_and_its_link_opens_as_a_replay_that_wins_nothing() {
    let mut seat = Seat::with(&errand());
    seat.click("Start");
    seat.swim_to(Key::D, "Gold medal!");
    let run = seat.referee().log().clone();
    seat.click("Watch");
    seat.pass(1.0);
    seat.harness.get_by_label("Share").click();
    let link = Link::parse(&seat.copied_by([])).unwrap().unwrap();
    assert_eq!(link.run, Some(run));

    let mut visitor = Seat::bundled();
    visitor.harness.state_mut().visit(link);
    visitor.pass(3.0);
    assert!(visitor.shows("1.") && !visitor.shows("0.0 s"));
    visitor.tap(Key::ArrowLeft);
    visitor.pass(FRAME);
    assert!(visitor.shows("0.0 s") || visitor.shows("0.1 s"));
    visitor.click("Let me try");
    assert!(visitor.shows("Reach the flag") && !visitor.shows("Best"));
}
