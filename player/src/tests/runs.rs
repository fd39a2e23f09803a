//! Runs of the endless games: their replays, and the rounds of teams.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use gullet_engine::goal::Attempt;
use gullet_engine::level::Link;

use super::arena::TRAP;
use super::reef::feast;
use super::{Seat, key};

pub(super) const TEAMS: &str = r#"{ "kind": "arena", "teams": { "count": 4, "roundSeconds": 10, "breakSeconds": 5 },
    "bots": { "count": 3 }, "snake": { "safeSeconds": 10 } }"#;

impl Seat {
    /// From Game Over, and back to it.
    fn link_to_run(&mut self) -> Link {
        self.wait_for("Game Over");
        self.pass(3.0);
        self.click("Watch");
        self.pass(1.0);
        self.harness.get_by_label("Share").click();
        let link = Link::parse(&self.copied_by([])).unwrap().unwrap();
        self.click("Let me try");
        assert!(self.shows("Game Over"));
        link
    }
}

fn replayed(link: &Link) -> Attempt {
    Attempt::replay(link.level.level().unwrap(), link.run.as_ref().unwrap()).unwrap()
}

#[test]
fn an_arenas_run_is_shared_as_it_was_played_and_a_restart_is_in_a_new_world() {
    let mut seat = Seat::playing(TRAP);
    let link = seat.link_to_run();
    let (score, ticks) = (u64::from(seat.me().score()), seat.me().run().ticks);
    let Attempt { game, referee } = replayed(&link);
    assert!(
        game.score() == score
            && score > 0
            && game.world().has_died()
            && referee.ticks() < ticks + 70
    );
    seat.click("Restart");
    assert!(seat.harness.state_mut().games.arena.game.run().unwrap().session.world.tick() < 20);

    seat.harness.state_mut().visit(link);
    seat.wait_for(&format!("Score {score}"));
    seat.click("Let me try");
    assert!(seat.shows("Play Online"));
}

#[test]
fn a_reefs_run_is_shared_with_all_its_players() {
    let mut seat = Seat::diving(&feast(), |it| it.players = 2);
    seat.frame([key(Key::D, true), key(Key::ArrowRight, true)]);
    let link = seat.link_to_run();
    let gullet_engine::trial::Trial::Reef(world) = replayed(&link).game else { panic!() };
    assert_eq!((world.players().len(), world.run(), world.is_over()), (2, seat.reef().run(), true));
}

#[test]
fn a_round_shows_its_result_and_the_next_begins_by_itself() {
    let mut seat = Seat::playing(TEAMS);
    assert!(["Blue", "Orange", "Pink", "Green"].iter().all(|it| seat.shows(it)));
    seat.wait_for("Next round in");
    assert!((seat.shows("wins!") || seat.shows("draw")) && seat.progress().best_score > 0);
    seat.pass(5.2);
    assert!(seat.me().is_alive() && !seat.shows("Next round in") && !seat.shows("Game Over"));
}
