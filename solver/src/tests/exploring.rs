//! The explorers that leave positions out: what they find wins, and they never call a level unsolvable.

use gullet_engine::puzzle::{Game, Puzzle};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::properties::{reference, searchable};
use super::random_levels::puzzle;
use crate::budget::Meter;
use crate::search::Progress;
use crate::space::{Attempts, Distances, Method, SearchSetup, Variant, with_space};
use crate::{Budget, Monitor};

/// Whether it wins within this much work, and how many positions it has then found.
fn explore(puzzle: &Puzzle, method: Method, variant: Variant, work: usize) -> (bool, usize) {
    let monitor = Monitor::default();
    let meter = Meter::new(&Budget { memory: 48 << 20, ..Budget::default() }, &monitor);
    let attempts: Box<dyn Attempts> = with_space!(puzzle, |space| {
        let distances = Distances::new(&space.codec);
        Box::new(SearchSetup::new(space, distances))
    });
    let mut search = attempts.start(method, variant, &meter).unwrap();
    let wins = match search.advance(work, &meter).unwrap() {
        Progress::Solved(choices) => {
            Game::winning_moves(puzzle, &attempts.moves(puzzle.start(), &choices)).unwrap();
            true
        }
        Progress::Unsolvable => panic!("it has left positions out, and cannot know"),
        Progress::GoesOn | Progress::RanOut => false,
    };
    (wins, search.positions())
}

/// A field of food with posts in it, which a snake that starts in a corner must clear.
fn maze(food: char) -> Value {
    let rows = [
        "..FFFFFFFFFFF#",
        "##FFFFFFFFFFF#",
        "#FF##FFF##FFF#",
        "#FF##FFF##FFF#",
        "#FFFFFFFFFFFF#",
        "#FFFFFFFFFFFF#",
        "#FFFF##FFFFFF#",
        "#FFFFFFFFFFF##",
        "#FFFFFFFFFFFE#",
        "##############",
    ];
    let grid = rows.map(|row| row.replace('F', &food.to_string()));
    let berry = json!({ "stops": ["push", "fall", "jump"], "whenEntered": ".", "grows": 1, "exitNeeds": "gone" });
    json!({ "rules": "snakebird", "tiles": { "B": berry }, "grid": grid, "snake": [[1, 0], [0, 0]] })
}

#[test]
fn a_maze_of_fruit_or_of_a_defined_food_is_cleared_with_little_search() {
    for food in ['F', 'B'] {
        let (wins, positions) =
            explore(&puzzle(&maze(food)), Method::Maze, Variant::WHOLE_TRIPS, 2_000_000);
        assert!(wins && positions < 20_000, "{food}: {wins} with {positions}");
    }
}

#[test]
fn a_long_walk_is_one_flood_that_tells_few_poses_apart() {
    let grid = [".".repeat(40), ".".repeat(40), ".".repeat(39) + "E", "#".repeat(40)];
    let level = json!({ "grid": grid, "snake": [[5, 2], [4, 2], [3, 2], [2, 2], [1, 2], [0, 2]] });
    let exact = Variant { refinements: Variant::SINGLE_MOVES.refinements, ..Variant::WHOLE_TRIPS };
    let [merged, exact] =
        [Variant::WHOLE_TRIPS, exact].map(|it| explore(&puzzle(&level), Method::Floods, it, 1));
    assert!(merged.0 && exact.0 && merged.1 < exact.1, "{merged:?} against {exact:?}");
}

proptest! {
    #![proptest_config(super::seeded(300))]

    #[test]
    fn floods_win_every_level_that_can_be_won_once_they_tell_enough_poses_apart(level in searchable()) {
        let puzzle = puzzle(&level);
        let can_be_won = reference(&puzzle, puzzle.start()).is_some();
        for first in [Variant::WHOLE_TRIPS, Variant::SINGLE_MOVES, Variant::CONVOY] {
            let mut variants = std::iter::successors(Some(first), |it| it.refined());
            let wins = variants.any(|it| explore(&puzzle, Method::Floods, it, usize::MAX / 2).0);
            prop_assert_eq!(wins, can_be_won);
        }
        if puzzle.start().snakes().len() == 1 {
            prop_assert!(can_be_won >= explore(&puzzle, Method::Maze, Variant::WHOLE_TRIPS, 100_000).0);
        }
    }
}
