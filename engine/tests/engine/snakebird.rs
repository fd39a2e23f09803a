//! Each Snakebird rule, as a small scenario.

use gullet_engine::puzzle::Body::{Block, Snake};
use gullet_engine::puzzle::Direction::Right;
use gullet_engine::puzzle::Event::{
    BlockLost, Died, Fell, Jumped, Landed, Left, Moved, Pushed, Refused, Won,
};
use gullet_engine::puzzle::{Death, Event, Refusal, Status, Tile};

use crate::scenario::{Played, scenario};

const STEP_RIGHT: Event = Moved { snake: 0, direction: Right };

fn snakebird(picture: &str, moves: &str) -> Played {
    scenario("snakebird", picture, moves)
}

fn refusal(picture: &str, moves: &str) -> Option<Refusal> {
    match snakebird(picture, moves).events[..] {
        [Refused { reason, .. }] => Some(reason),
        _ => None,
    }
}

#[test]
fn spikes_and_water_refuse_a_step() {
    assert_eq!(refusal("A^E ###", "R"), Some(Refusal::Blocked));
    assert_eq!(refusal("A~E ###", "R"), Some(Refusal::Blocked));
}

#[test]
fn a_push_shifts_every_body_in_the_way() {
    let played = snakebird("A1B.E #####", "R");
    assert_eq!(played.events, [STEP_RIGHT, Pushed(vec![Snake(1), Block(0)])]);
    assert_eq!((played.blocks, &played.snakes[1]), (vec![vec![[2, 0]]], &vec![[3, 0]]));
}

#[test]
fn nothing_is_pushed_into_a_tile_and_pushed_snakes_never_eat() {
    for tile in ["#", "^", "~", "F"] {
        assert_eq!(refusal(&format!("AB{tile}E ####"), "R"), Some(Refusal::Immovable));
    }
}

#[test]
fn a_push_may_use_the_cell_that_the_tail_tip_leaves_but_no_other() {
    assert_eq!(refusal("1d..E .A1.. #####", "R"), None);
    assert_eq!(refusal("1d..E 1A1.. #####", "R"), Some(Refusal::Immovable));
}

#[test]
fn a_push_can_go_upward() {
    assert_eq!(snakebird("..E .1. rA. ###", "U").blocks, [[[1, 0]]]);
}

#[test]
fn what_rests_on_a_moving_body_is_not_carried() {
    let played = snakebird(".2...E A11... ######", "R");
    assert_eq!(played.blocks[1], [[1, 0]]);
}

#[test]
fn spikes_hold_up_blocks_but_not_snakes() {
    assert_eq!(snakebird("A1.E ##^#", "R").blocks, [[[2, 0]]]);
    assert_eq!(
        snakebird("AB.E ##^#", "R").events.last(),
        Some(&Died { snake: 1, cause: Death::Tile(Tile::SPIKES) })
    );
}

#[test]
fn bodies_that_hold_only_each_other_fall_together() {
    let played = snakebird("E.11. .rA.. .#11. .#... #####", "R");
    let both = vec![Snake(0), Block(0)];
    assert_eq!(played.events, [STEP_RIGHT, Fell(both.clone()), Landed(both)]);
}

#[test]
fn water_takes_a_block_and_play_goes_on_but_it_drowns_a_snake() {
    let played = snakebird("A1.E ##~#", "R");
    let lost = BlockLost { block: 0, cause: Death::Tile(Tile::WATER) };
    assert_eq!((played.events.last(), played.status), (Some(&lost), Status::Playing));
    assert!(played.blocks[0].is_empty());
    let drowned = Died { snake: 0, cause: Death::Tile(Tile::WATER) };
    assert_eq!(snakebird("A1.E ##~#", "RR").events.last(), Some(&drowned));
}

#[test]
fn the_level_is_won_when_the_last_snake_leaves() {
    let first = snakebird("AEB ###", "R");
    assert_eq!((first.events, first.status), (vec![STEP_RIGHT, Left(0)], Status::Playing));
    assert_eq!(refusal("AEB ###", "RR"), Some(Refusal::NotInPlay));
    assert_eq!(snakebird("AEB ###", "R2L").events[1..], [Left(1), Won]);
}

#[test]
fn a_snake_leaves_however_it_reaches_the_exit() {
    let pushed = ("ABE ###", "R", 1);
    let in_mid_fall = ("A. #E #. #^", "R", 0);
    let waiting = ("AEBF ####", "R2R", 0);
    for (picture, moves, snake) in [pushed, in_mid_fall, waiting] {
        assert!(snakebird(picture, moves).events.contains(&Left(snake)), "{picture}");
    }
}

#[test]
fn a_portal_shifts_the_whole_body() {
    let played = snakebird("rAO...O.E #########", "R");
    assert_eq!(played.events, [STEP_RIGHT, Jumped(Snake(0))]);
    assert_eq!(played.snakes, [[[6, 0], [5, 0]]]);
}

#[test]
fn a_portal_does_nothing_if_the_landing_is_not_free() {
    for picture in ["rAO..#O.E #########", "rAO..1O.E #########", "rAOO....E #########"] {
        assert_eq!(snakebird(picture, "R").events, [STEP_RIGHT], "{picture}");
    }
}

#[test]
fn a_body_that_keeps_covering_a_portal_does_not_try_again() {
    assert_eq!(snakebird("rAO..#O.E #########", "RR").snakes, [[[3, 0], [2, 0]]]);
}

#[test]
fn pushes_and_falls_trigger_portals_too() {
    assert_eq!(snakebird("A1O.O.E #######", "R").blocks, [[[4, 0]]]);
    assert_eq!(snakebird("A...E #O.O. #####", "R").snakes, [[[3, 1]]]);
}

#[test]
fn an_endless_fall_loses_the_level() {
    let played = snakebird(".OE A.. #O.", "R");
    assert_eq!(played.events.last(), Some(&Died { snake: 0, cause: Death::EndlessFall }));
}
