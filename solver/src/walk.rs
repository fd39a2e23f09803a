//! The shortest harmless way for one snake to a cell, which a player gets by tapping that cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gullet_engine::puzzle::{Board, Cell, Direction, Event, Move, Observer, State, step};
use rustc_hash::FxHashSet;

/// The search runs within a frame, so it gives up after this many positions.
const MOST_POSITIONS: usize = 30_000;

/// Notes whether a move did more than advance its snake.
#[derive(Default)]
struct SideEffects(bool);

impl Observer for SideEffects {
    fn notice(&mut self, event: Event, _: &State) {
        self.0 |= !matches!(event, Event::Moved { .. });
    }
}

/// The fewest moves that bring a snake's head to `goal` while nothing is eaten, is pushed, falls, jumps
/// or leaves. `None` if there are none, or too many positions would have to be tried.
pub fn walk_to(board: &Board, start: &State, snake: usize, goal: Cell) -> Option<Vec<Move>> {
    board.has_room(goal).then_some(())?;
    let distance = |state: &State| {
        let head = state.snakes()[snake][0];
        usize::from(head.x.abs_diff(goal.x) + head.y.abs_diff(goal.y))
    };
    start.snakes().get(snake)?.first()?;
    // Each position that has been reached, with the one before it and the move from there.
    let mut reached: Vec<(State, Option<(usize, Move)>)> = vec![(start.clone(), None)];
    let mut open = BinaryHeap::from([(Reverse(distance(start)), 0, 0)]);
    let mut expanded = FxHashSet::default();
    while let Some((_, length, index)) = open.pop().filter(|_| reached.len() < MOST_POSITIONS) {
        if distance(&reached[index].0) == 0 {
            let steps = std::iter::successors(reached[index].1, |&(earlier, _)| reached[earlier].1);
            let mut moves: Vec<Move> = steps.map(|(_, played)| played).collect();
            moves.reverse();
            return Some(moves);
        } else if !expanded.insert(reached[index].0.snakes()[snake].clone()) {
            continue;
        }
        for played in Direction::ALL.map(|direction| Move { snake, direction }) {
            let (mut next, mut effects) = (reached[index].0.clone(), SideEffects::default());
            if step(board, &mut next, played, &mut effects).is_ok() && !effects.0 {
                open.push((Reverse(length + 1 + distance(&next)), length + 1, reached.len()));
                reached.push((next, Some((index, played))));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use gullet_engine::level::Reading;
    use gullet_engine::puzzle::format_moves;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_walk_goes_round_fruit_and_neither_falls_nor_pushes() {
        let grid = ["..........", "..........", "....F....E", "#######.##"];
        let level = json!({ "rules": "snakebird", "grid": grid, "snake": [[3, 2], [2, 2], [1, 2]], "blocks": [[[6, 2]]] });
        let level = Reading::new("", level.to_string().into());
        let puzzle = level.puzzle().unwrap();
        let walk = |x, y| {
            walk_to(puzzle.board(), puzzle.start(), 0, Cell::new(x, y)).map(|it| format_moves(&it))
        };
        assert_eq!(walk(5, 2).as_deref(), Some("URRD"));
        assert_eq!(walk(3, 2).as_deref(), Some(""));
        assert_eq!([walk(4, 2), walk(6, 2), walk(3, 3), walk(-5, 0)], [const { None }; 4]);
    }
}
