//! The advice that a hint gives.

use gullet_engine::puzzle::{Direction, Game, Move, parse_moves};
use serde_json::json;

use super::random_levels::puzzle;
use crate::{Advice, Budget, Monitor, prospect};

fn after(grid: &[&str], moves: &str) -> Advice {
    let mut game = Game::new(puzzle(&json!({ "grid": grid, "snake": [[2, 0]] })));
    for played in parse_moves(moves, 1).unwrap() {
        assert!(game.play(played, &mut ()));
    }
    prospect(&game, &Budget::default(), &Monitor::default()).unwrap().advice(game.moves().len())
}

const LEDGE: &[&str] = &["E......", "####...", "######^"];

#[test]
fn a_winnable_position_gets_the_next_move_of_a_shortest_solution() {
    assert_eq!(after(LEDGE, "R"), Advice::Play(Move { snake: 0, direction: Direction::Left }));
}

#[test]
fn a_lost_position_gets_the_number_of_undos() {
    assert_eq!(after(LEDGE, "RR"), Advice::Undo(1));
    assert_eq!(after(LEDGE, "RLRRRLR"), Advice::Undo(4));
    assert_eq!(after(LEDGE, "RRRR"), Advice::Undo(3), "from a death");
}

#[test]
fn an_unsolvable_level_is_called_so() {
    assert_eq!(after(&["E#..", "####"], "R"), Advice::Hopeless);
}

#[test]
fn a_won_game_needs_no_advice() {
    assert_eq!(after(LEDGE, "LL"), Advice::Won);
}
