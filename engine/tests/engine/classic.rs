//! Each classic rule, as a small scenario.

use gullet_engine::puzzle::Direction::{Left, Right};
use gullet_engine::puzzle::Event::{Ate, Died, ExitOpened, Fell, Landed, Moved, Refused, Won};
use gullet_engine::puzzle::{Body, Cell, Death, Event, Refusal, Status, Tile};

use crate::scenario::{Played, scenario};

const STEP_RIGHT: Event = Moved { snake: 0, direction: Right };

fn classic(picture: &str, moves: &str) -> Played {
    scenario("classic", picture, moves)
}

fn fell() -> Event {
    Fell(vec![Body::Snake(0)])
}

#[test]
fn the_body_follows_the_head() {
    let played = classic("....E rrA.. #####", "RU");
    assert_eq!(played.snakes, [[[3, 0], [3, 1], [2, 1]]]);
}

#[test]
fn walls_and_edges_refuse_a_move_which_then_does_not_count() {
    for moves in ["R", "U", "D"] {
        let played = classic("rA#E ####", moves);
        assert!(matches!(played.events[..], [Refused { reason: Refusal::Blocked, .. }]));
        assert_eq!((played.accepted, played.snakes), (0, vec![vec![[1, 0], [0, 0]]]));
    }
}

#[test]
fn the_tail_tip_refuses_a_move_although_it_would_leave() {
    let played = classic("rd.. uA.E ####", "L");
    assert_eq!(played.events, [Refused { snake: 0, direction: Left, reason: Refusal::OwnBody }]);
}

#[test]
fn fruit_grows_the_snake_and_the_last_opens_the_exit() {
    let first = classic("AFFE ####", "R");
    assert_eq!(first.events, [STEP_RIGHT, Ate(Cell::new(1, 0))]);
    assert_eq!(first.snakes, [[[1, 0], [0, 0]]]);
    assert_eq!(classic("AFFE ####", "RR").events, [STEP_RIGHT, Ate(Cell::new(2, 0)), ExitOpened]);
}

#[test]
fn stepping_on_spikes_kills() {
    let played = classic("rA^E ####", "R");
    assert_eq!(played.events, [STEP_RIGHT, Died { snake: 0, cause: Death::Tile(Tile::SPIKES) }]);
    assert_eq!((played.status, played.accepted), (Status::Dead, 1));
}

#[test]
fn an_exit_is_shut_while_fruit_remains() {
    assert_eq!(classic("AEF ###", "R").status, Status::Playing);
}

#[test]
fn stepping_on_an_open_exit_wins_before_any_fall() {
    assert_eq!(classic("AE #^", "R").events, [STEP_RIGHT, Won]);
}

#[test]
fn any_one_segment_holds_the_snake_up() {
    assert_eq!(classic("rrA...E ..#....", "RR").events, [STEP_RIGHT]);
}

#[test]
fn fruit_holds_the_snake_up_until_it_is_eaten() {
    assert_eq!(classic("A.E #F. ... ###", "R").events, [STEP_RIGHT]);
    assert_eq!(classic("A.E #F. ... ###", "RD").snakes, [[[1, 2], [1, 1]]]);
}

#[test]
fn an_unsupported_snake_drops_a_cell_at_a_time() {
    let played = classic("A.E #.. #.. ###", "R");
    assert_eq!(played.events, [STEP_RIGHT, fell(), fell(), Landed(vec![Body::Snake(0)])]);
}

#[test]
fn spikes_hold_nothing_up_and_kill_any_segment() {
    let played = classic("rA..E ##^.. #####", "RR");
    assert_eq!(
        played.events,
        [STEP_RIGHT, fell(), Died { snake: 0, cause: Death::Tile(Tile::SPIKES) }]
    );
}

#[test]
fn passing_the_bottom_row_kills() {
    let played = classic("A.E #.#", "R");
    assert_eq!(played.events, [STEP_RIGHT, fell(), fell(), Died { snake: 0, cause: Death::Void }]);
}

#[test]
fn coming_to_rest_on_an_exit_wins_but_falling_through_does_not() {
    assert_eq!(classic("A. #E ##", "R").status, Status::Won);
    assert_eq!(classic("A. #E #. ##", "R").status, Status::Playing);
}

#[test]
fn only_the_head_takes_an_exit() {
    assert_eq!(classic("rA.. ##E. ####", "RR").status, Status::Playing);
}

#[test]
fn nothing_falls_before_the_first_move() {
    assert_eq!(classic("AE ^^", "").snakes, [[[0, 0]]]);
    assert_eq!(classic("AE ^^", "R").status, Status::Won);
}

#[test]
fn no_move_counts_once_the_level_is_over() {
    for picture in ["AE. ###", "A^E ###"] {
        let played = classic(picture, "RR");
        assert!(matches!(played.events[..], [Refused { reason: Refusal::NotInPlay, .. }]));
        assert_eq!(played.accepted, 1);
    }
}
