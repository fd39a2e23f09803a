//! Undo, redo and restart, and how moves are written.

use gullet_engine::puzzle::{Game, Status, format_moves, parse_moves};

use crate::scenario::{game, play};

fn level() -> Game {
    game("classic", "..... AF.^E #####")
}

#[test]
fn undo_takes_back_a_death_and_a_meal() {
    let mut game = level();
    play(&mut game, "RRR");
    assert_eq!(game.state().status(), Status::Dead);
    assert!(game.undo());
    assert_eq!(game.state().status(), Status::Playing);
    assert!(game.undo() && game.undo() && !game.undo());
    assert_eq!(game.state(), game.puzzle().start());
}

#[test]
fn redo_survives_a_refused_move_but_not_an_accepted_one() {
    let mut game = level();
    play(&mut game, "RR");
    game.undo();
    play(&mut game, "D");
    assert!(game.redo());
    assert_eq!(format_moves(&game.moves()), "RR");
    game.undo();
    play(&mut game, "U");
    assert!(!game.redo());
}

#[test]
fn a_restart_can_be_undone() {
    let mut game = level();
    assert!(!game.restart());
    play(&mut game, "RR");
    let before = game.state().clone();
    assert!(game.restart());
    assert_eq!((game.state(), game.moves().len()), (game.puzzle().start(), 0));
    game.undo();
    assert_eq!((game.state(), game.moves().len()), (&before, 2));
}

#[test]
fn a_digit_selects_a_snake_and_is_not_a_move() {
    let moves = parse_moves("1rr, 2UL 1D", 2).unwrap();
    assert_eq!((moves.len(), format_moves(&moves).as_str()), (5, "RR2UL1D"));
}

#[test]
fn bad_moves_are_named_with_their_place() {
    let error = |text| parse_moves(text, 2).unwrap_err().to_string();
    assert!(error("RRx").starts_with("`x` at character 3"));
    assert!(error("R3").contains("has 2 snakes"));
    assert!(error("0R").starts_with("`0` at character 1"));
}
