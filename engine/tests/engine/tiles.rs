//! Each field of a defined tile, and each difference of the `snakefall` rules, as a small scenario.

use gullet_engine::puzzle::{Death, Event, Refusal, Status};
use serde_json::{Value, json};

use crate::scenario::{Played, game_with_tiles, outcome, scenario};

const SOLID: [&str; 4] = ["step", "push", "fall", "jump"];

/// The tile's symbol is `T`, and `_` is a plate.
fn with(tile: &Value, picture: &str, moves: &str) -> Played {
    outcome(game_with_tiles("snakebird", &json!({ "T": tile, "_": {} }), picture), moves)
}

fn head(played: &Played) -> [i16; 2] {
    played.snakes[0][0]
}

#[test]
fn each_way_is_stopped_by_itself_and_by_no_other() {
    for way in SOLID {
        let tile = json!({ "stops": [way] });
        let stopped = [
            head(&with(&tile, "AT.E ####", "R")) == [0, 0],
            head(&with(&tile, "A1TE ####", "R")) == [0, 0],
            head(&with(&tile, "A..E #T## ####", "R")) == [1, 0],
            head(&with(&tile, "rAO.TOE #######", "R")) == [2, 0],
        ];
        assert_eq!(stopped, SOLID.map(|it| it == way), "{way}");
    }
}

#[test]
fn a_platform_stops_only_what_goes_down() {
    let platform = json!({ "stops": ["step", "push", "fall"], "going": ["down"] });
    let climbed = with(&platform, "...E ..T. rrA. ####", "UUR");
    assert_eq!(climbed.status, Status::Won);
    assert_eq!(with(&platform, "A..E T... ####", "D").accepted, 0);
}

#[test]
fn a_net_lets_one_kind_through() {
    let net = json!({ "stops": SOLID, "lets": "snake" });
    assert_eq!(with(&net, "AT.E ####", "R").accepted, 1);
    assert_eq!(with(&net, "A1TE ####", "R").accepted, 0);
}

#[test]
fn a_deadly_tile_kills_only_its_kind_and_only_if_nothing_else_holds() {
    let (acid, cause) =
        (json!({ "stops": SOLID, "kills": ["block"] }), Death::Tile('T'.try_into().unwrap()));
    let pushed = with(&acid, "A1..E ##T##", "R");
    assert_eq!(pushed.events.last(), Some(&Event::BlockLost { block: 0, cause }));
    assert_eq!(with(&acid, "A11.E ##T##", "R").blocks, [[[2, 0], [3, 0]]]);
    assert_eq!(with(&acid, "A..E #T##", "R").status, Status::Playing);
}

#[test]
fn a_vine_holds_what_covers_it() {
    assert_eq!(head(&with(&json!({ "holds": true }), "AT.E #... #... ####", "R")), [1, 0]);
}

#[test]
fn poison_shortens_a_snake_but_never_to_nothing() {
    let poison = json!({ "grows": -1, "whenEntered": "." });
    assert_eq!(with(&poison, "rrATE #####", "R").snakes[0], [[3, 0], [2, 0]]);
    let refused = with(&poison, "ATE ###", "R");
    assert!(matches!(refused.events[..], [Event::Refused { reason: Refusal::TooShort, .. }]));
}

#[test]
fn a_tile_changes_when_it_is_entered_left_or_stepped_off() {
    let grids =
        |tile: Value, picture| ["R", "RR", "RRR"].map(|moves| with(&tile, picture, moves).grid);
    assert_eq!(grids(json!({ "whenEntered": "_" }), "rAT...E #######"), [".._...E #######"; 3]);
    assert_eq!(
        grids(json!({ "whenLeft": "#" }), "rAT...E #######"),
        ["..T...E #######", "..T...E #######", "..#...E #######"]
    );
    assert_eq!(
        grids(json!({ "stops": SOLID, "whenSteppedOff": "." }), "rA....E ##T####"),
        ["......E ##T####", "......E ##T####", "......E ##.####"]
    );
}

#[test]
fn changes_may_form_a_ring() {
    let tiles = json!({ "x": { "whenLeft": "y" }, "y": { "whenLeft": "x" } });
    let grid = |moves| outcome(game_with_tiles("snakebird", &tiles, "Ax.E ####"), moves).grid;
    assert_eq!(["RR", "RRLL"].map(grid), [".y.E ####", ".x.E ####"]);
}

#[test]
fn a_door_is_judged_before_the_step_and_never_shuts_on_a_body() {
    let door = json!({ "stops": SOLID, "airWhile": { "tile": "_", "is": "snake" } });
    assert_eq!(with(&door, "A.T_E #####", "RR").accepted, 1);
    assert_eq!(with(&door, "A_T.E #####", "RRRR").status, Status::Won);
    assert_eq!(with(&door, "A_T.E #####", "RRRL").accepted, 3);
    let two_plates = with(&door, "A_T_E #####", "RR");
    assert_eq!(two_plates.accepted, 1, "every plate must be covered");
}

#[test]
fn a_condition_with_no_such_tile_is_true_and_may_name_fruit() {
    let bridge = |tile| json!({ "stops": SOLID, "airUnless": { "tile": tile, "is": "gone" } });
    assert_eq!(head(&with(&bridge("_"), "A..E #T## ####", "R")), [1, 0]);
    assert_eq!(head(&with(&bridge("F"), "A.FE #T## ####", "R")), [1, 1]);
}

#[test]
fn an_exit_waits_for_a_block_on_each_goal_and_shuts_when_one_leaves() {
    let goal = json!({ "exitNeeds": "block" });
    assert_eq!(with(&goal, "EA1T. #####", "L").status, Status::Playing);
    assert!(with(&goal, "EA1T. #####", "R").events.contains(&Event::ExitOpened));
    assert!(with(&goal, "EA1T. #####", "RR").events.contains(&Event::ExitShut));
    assert_eq!(with(&goal, "EA1T. #####", "RLL").status, Status::Won);
}

#[test]
fn further_portals_pair_by_symbol() {
    let played = with(&json!({ "portal": true }), "AT.O.T.O.E ##########", "R");
    assert_eq!(head(&played), [5, 0]);
}

#[test]
fn a_snake_slips_through_a_tile_that_its_next_segment_covers() {
    let wood = json!({ "stops": ["fall"] });
    let played = with(&wood, "rA.E .#.. ..T. .... ####", "RD");
    assert_eq!(played.snakes[0], [[2, 1], [2, 0]], "it rests on the wood");
    assert_eq!(with(&wood, "rA.E .#.. ..T. .... ####", "RDD").snakes[0], [[2, 3], [2, 2]]);
}

#[test]
fn snakefall_lets_a_body_land_on_its_own_cells() {
    let heads =
        ["snakebird", "snakefall"].map(|rules| head(&scenario(rules, "rAOO.E ######", "R")));
    assert_eq!(heads, [[2, 0], [3, 0]]);
}

#[test]
fn snakefall_settles_nothing_before_the_first_move() {
    let played = |moves| scenario("snakefall", "A..E .... ####", moves);
    assert_eq!([head(&played("")), head(&played("R"))], [[0, 0], [1, 1]]);
}
