//! The tuned search is held to the engine's `step` and to `pathfinding`'s breadth-first search.

use std::collections::{BTreeSet, HashMap};

use gullet_engine::puzzle::{Cell, Direction, Game, Move, Puzzle, State, Status, step};
use pathfinding::prelude::{bfs, bfs_reach};
use proptest::prelude::*;
use serde_json::Value;

use super::random_levels::{
    CLASSIC, CROWDED, CROWDED_TILED, HUGE, ORCHARD, SNAKEBIRD, SNAKEFALL, TILED, TILED_SNAKEFALL,
    level, pile, puzzle,
};
use crate::budget::Meter;
use crate::search::compact::CompactSearch;
use crate::search::{Found, Heuristic, Space, layered};
use crate::space::{Distances, PuzzleSpace, with_space};
use crate::{Algorithm, Budget, Monitor, Verdict, analyze, check, solve};

pub fn successors(puzzle: &Puzzle, state: &State) -> Vec<State> {
    let moves = (0..state.snakes().len())
        .flat_map(|snake| Direction::ALL.map(|direction| Move { snake, direction }));
    let play = |played| {
        let mut next = state.clone();
        step(puzzle.board(), &mut next, played, &mut ()).ok().map(|()| next)
    };
    moves.filter_map(play).filter(|next| next.status() != Status::Dead).collect()
}

/// The length of a shortest solution, from nothing but the engine and another crate's search.
pub fn reference(puzzle: &Puzzle, from: &State) -> Option<usize> {
    let path = bfs(from, |state| successors(puzzle, state), |state| state.status() == Status::Won);
    path.map(|states| states.len() - 1)
}

/// What makes two positions the same, worked out without any packing.
fn identity(puzzle: &Puzzle, state: &State) -> impl Eq + std::fmt::Debug + use<> {
    let sorted = |mut bodies: Vec<Vec<Cell>>| {
        bodies.sort();
        bodies
    };
    let block = |cells: &Vec<Cell>| sorted(cells.iter().map(|&cell| vec![cell]).collect()).concat();
    let board = puzzle.board();
    let tiles: Vec<_> = board.tiles().map(|(cell, _)| board.tile_in(state, cell)).collect();
    (sorted(state.snakes().to_vec()), sorted(state.blocks().iter().map(block).collect()), tiles)
}

pub fn nearest(puzzle: &Puzzle, positions: usize) -> Vec<State> {
    let all = bfs_reach(puzzle.start().clone(), |state| successors(puzzle, state));
    all.filter(|state| state.status() == Status::Playing).take(positions).collect()
}

/// The positions of a walk at random, which starts again when it is stuck.
fn walk(puzzle: &Puzzle, positions: usize) -> Vec<State> {
    let mut random = fastrand::Rng::with_seed(1);
    let next = |state: &State| {
        let onward = random.choice(successors(puzzle, state));
        onward.filter(|it| it.status() == Status::Playing).or(Some(puzzle.start().clone()))
    };
    std::iter::successors(Some(puzzle.start().clone()), next).take(positions).collect()
}

/// Compares every move of each position.
fn generator_matches_step<const N: usize>(mut space: PuzzleSpace<N>, positions: Vec<State>) {
    let codec = space.codec.clone();
    let puzzle = codec.puzzle();
    let mut identities = HashMap::new();
    for state in positions {
        let key = codec.key(&state);
        let first = identities.entry(key).or_insert_with(|| identity(puzzle, &state));
        assert_eq!(*first, identity(puzzle, &state), "two positions share a key");

        assert_eq!(
            BTreeSet::from_iter(codec.snake_cells(key)),
            BTreeSet::from_iter(state.snakes().concat())
        );

        let (mut expected, mut expected_wins, mut expected_deaths) = (Vec::new(), 0, Vec::new());
        for choice in 0..space.branching() as u8 {
            let (mut next, played) = (state.clone(), codec.meaning(&state, choice));
            let accepted = step(puzzle.board(), &mut next, played, &mut ()).is_ok();
            match next.status() {
                Status::Playing if accepted => expected.push((choice, codec.key(&next))),
                Status::Won => expected_wins |= 1 << choice,
                Status::Dead => {
                    expected_deaths.push(state.snakes()[played.snake][0].toward(played.direction));
                }
                Status::Playing => {}
            }
        }
        let mut children = Vec::new();
        let wins = space.expand(key, |choice, child| children.push((choice, child)));
        assert!(children.iter().all(|&(_, child)| space.may_lead_to(key, child)), "from {state:?}");
        assert_eq!((children, wins), (expected, expected_wins), "from {state:?}");
        let mut deaths = Vec::new();
        space.children_and_fatal_steps(key, |cell| deaths.push(cell));
        assert_eq!(deaths, expected_deaths, "from {state:?}");
    }
}

pub fn searchable() -> impl Strategy<Value = Value> {
    prop_oneof![
        4 => level(CLASSIC),
        4 => level(SNAKEBIRD),
        2 => level(ORCHARD),
        1 => level(SNAKEFALL),
        3 => level(TILED),
        1 => level(TILED_SNAKEFALL),
    ]
}

#[test]
fn the_generator_matches_step_with_long_snakes_and_much_fruit_in_keys_of_every_width() {
    let cases: [(usize, &[usize], usize, usize); 8] = [
        (1, &[6], 1, 12),
        (2, &[4, 9], 2, 12),
        (4, &[10], 0, 70),
        (8, &[30, 30, 3], 5, 45),
        (24, &[2; 9], 64, 3),
        (24, &[250], 2, 256),
        (163, &[480, 480], 0, 30),
        (163, &[256; 9], 64, 256),
    ];
    for ((words, lengths, blocks, fruit), seed) in
        cases.into_iter().flat_map(|it| [(it, 1), (it, 2)])
    {
        let level = pile(lengths, blocks, fruit, seed);
        let reading = super::read(&level);
        let puzzle = reading.puzzle().unwrap_or_else(|| panic!("{:?}", reading.problems()));
        let positions = walk(puzzle, 100);
        assert!(positions.iter().any(|state| state.fruit_left() < fruit), "{level}");
        with_space!(puzzle, |space| {
            assert_eq!(space.start().len(), words, "{level}");
            generator_matches_step(space, positions);
        });
    }
}

proptest! {
    #![proptest_config(super::seeded(600))]

    #[test]
    fn the_generator_matches_step_on_small_levels(level in searchable()) {
        let puzzle = puzzle(&level);
        with_space!(&puzzle, |space| generator_matches_step(space, nearest(&puzzle, 1500)));
    }

    #[test]
    fn the_generator_matches_step_with_many_bodies_and_wide_keys(level in prop_oneof![3 => level(CROWDED), 2 => level(CROWDED_TILED), 1 => level(HUGE)]) {
        let puzzle = puzzle(&level);
        let positions = [nearest(&puzzle, 60), walk(&puzzle, 40)].concat();
        with_space!(&puzzle, |space| generator_matches_step(space, positions));
    }

    #[test]
    fn all_searches_agree_with_the_reference(level in searchable()) {
        let (puzzle, budget, monitor) = (puzzle(&level), Budget::default(), Monitor::default());
        let expected = reference(&puzzle, puzzle.start());
        let checked = check(&super::read(&level), &budget, &monitor).outcome.unwrap();
        let solved = [Algorithm::Bfs, Algorithm::Astar].map(|by| solve(&puzzle, by, &budget, &monitor));
        for outcome in solved.iter().chain([&checked]) {
            prop_assert_eq!(outcome.solution().map(<[_]>::len), expected);
            prop_assert_eq!(outcome.verdict == Verdict::Unsolvable, expected.is_none());
        }
        let any = solve(&puzzle, Algorithm::Any, &budget, &monitor);
        prop_assert_eq!(any.verdict == Verdict::Unsolvable, expected.is_none());
        prop_assert!(any.solution().map(<[_]>::len) >= expected && any.par().is_none());
        prop_assert_eq!(analyze(&puzzle, &budget, &monitor).moves, expected);
    }

    /// Levels this small never get as far as the search in sorted lists, so it takes over after a few positions.
    #[test]
    fn the_search_in_sorted_lists_agrees_with_the_reference(level in searchable(), first in 0..40_u64) {
        let (puzzle, monitor) = (puzzle(&level), Monitor::default());
        let meter = Meter::new(&Budget::default(), &monitor);
        let found = with_space!(&puzzle, |space| {
            let mut distances = Distances::new(&space.codec);
            let start = layered::start(&mut space.clone(), &mut distances, &mut meter.for_next_search().with_states(first));
            distances.prepare_for_a_large_search(&meter);
            let found = match start.unwrap() {
                layered::FirstSearch::Ended(found) => found,
                layered::FirstSearch::Stopped(unfinished) => {
                    let mut search = CompactSearch::new(&space, &distances, unfinished, &meter).unwrap();
                    std::iter::repeat_with(|| search.step(&meter).unwrap()).flatten().next().unwrap()
                }
            };
            match found {
                Found::Solution(choices) => Some(space.solution(&choices).len()),
                Found::Nothing(()) => None,
            }
        });
        prop_assert_eq!(found, reference(&puzzle, puzzle.start()));
    }

    #[test]
    fn the_lower_bound_falls_by_at_most_one_a_move_and_so_never_overestimates(
        level in prop_oneof![2 => searchable(), 1 => level(CROWDED), 1 => level(CROWDED_TILED)]
    ) {
        let puzzle = puzzle(&level);
        with_space!(&puzzle, |space| {
            let distances = Distances::new(&space.codec);
            let bound = |state: &State| match state.status() {
                Status::Won => 0,
                _ => distances.estimate(space.codec.key(state)).unwrap_or(u32::MAX),
            };
            for state in bfs_reach(puzzle.start().clone(), |state| successors(&puzzle, state)).take(300) {
                for next in successors(&puzzle, &state) {
                    prop_assert!(bound(&state) <= bound(&next).saturating_add(1), "{state:?} to {next:?}");
                }
            }
        });
    }

    #[test]
    fn undo_restores_the_exact_key(level in searchable(), moves: Vec<(bool, u8)>) {
        let mut game = Game::new(puzzle(&level));
        with_space!(game.puzzle(), |space| {
            let mut keys = Vec::new();
            for &(second, way) in &moves {
                let before = space.codec.key(game.state());
                let played = Move { snake: second.into(), direction: Direction::ALL[usize::from(way % 4)] };
                keys.extend(game.play(played, &mut ()).then_some(before));
                if game.state().status() != Status::Playing {
                    game.undo();
                    prop_assert_eq!(keys.pop(), Some(space.codec.key(game.state())));
                }
            }
            while game.undo() {
                prop_assert_eq!(keys.pop(), Some(space.codec.key(game.state())));
            }
            prop_assert!(keys.is_empty());
        });
    }
}
