//! Repairs, against trying every edit.

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, PuzzleFile, Tile, format_moves};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use super::locks::plain_requirement;
use super::random_levels::{CLASSIC, SNAKEBIRD, TILED, level, puzzle};
use crate::{Budget, Limit, Monitor, Repair, check, repair};

const SWAPPED: [Tile; 3] = [Tile::AIR, Tile::WALL, Tile::SPIKES];

fn file(level: &Value) -> PuzzleFile {
    super::read(level).puzzle_file().unwrap().clone()
}

fn repairs(
    file: &PuzzleFile,
    most_edits: usize,
    states: Option<u64>,
) -> (Vec<Repair>, Option<Limit>) {
    let (mut all, budget) = (Vec::new(), Budget { states, ..Budget::default() });
    let limit = repair(file, most_edits, &budget, &Monitor::default(), |it| all.push(it)).err();
    (all, limit)
}

fn edited(file: &PuzzleFile, edits: &[(Cell, Tile)]) -> PuzzleFile {
    let mut file = file.clone();
    edits.iter().for_each(|&(cell, tile)| file.set_tile(cell, tile));
    file
}

fn passes(file: &PuzzleFile) -> bool {
    let reading = Reading::new("", file.to_json().into());
    check(&reading, &Budget::default(), &Monitor::default()).passed()
}

fn every_edit(file: &PuzzleFile) -> Vec<(Cell, Tile)> {
    let puzzle = file.puzzle().unwrap();
    let is_free = |(cell, held): &(Cell, Tile)| {
        SWAPPED.contains(held) && puzzle.start().body_at(*cell).is_none()
    };
    let cells = puzzle.board().tiles().filter(is_free);
    cells
        .flat_map(|(cell, held)| {
            SWAPPED.into_iter().filter(move |&it| it != held).map(move |it| (cell, it))
        })
        .collect()
}

#[test]
fn a_thick_wall_takes_as_many_edits_as_it_is_thick_and_pins_are_left_alone() {
    let mut level = json!({ "grid": [".##E", "####"], "snake": [[0, 0]] });
    assert_eq!(repairs(&file(&level), 1, None), (vec![], None));
    let (found, limit) = repairs(&file(&level), 3, None);
    assert_eq!(
        (found[0].describe(), found[0].moves(), limit),
        ("air at [1, 0], air at [2, 0]".to_owned(), 3, None)
    );
    level["design"] = json!({ "pinned": [[2, 0]] });
    assert_eq!(repairs(&file(&level), 3, None), (vec![], None));
}

#[test]
fn a_win_that_rests_on_two_walls_is_stopped_though_neither_edit_alone_changes_it() {
    let grid = [".....E", "######", "######"];
    let pinned: Vec<_> =
        (0..6).flat_map(|x| [[x, 0], [x, 2]]).chain([[0, 1], [4, 1], [5, 1]]).collect();
    let design = json!({ "par": 5, "pinned": pinned });
    let level = file(&json!({ "grid": grid, "snake": [[1, 0], [0, 0]], "design": design }));
    let (found, _) = repairs(&level, 3, None);
    let mut single =
        every_edit(&level).into_iter().filter(|it| it.0.y == 1 && (1..4).contains(&it.0.x));
    assert!(single.all(|edit| !passes(&edited(&level, &[edit]))));
    assert!(
        found.iter().all(|it| it.edits.len() == 2 && passes(&edited(&level, &it.edits)))
            && !found.is_empty()
    );
}

#[test]
fn a_level_that_passes_needs_no_edit_and_a_search_that_is_cut_short_says_so() {
    let level =
        file(&json!({ "grid": ["......E", "#######"], "snake": [[0, 0]], "design": { "par": 6 } }));
    assert_eq!(repairs(&level, 3, None).0[0].edits, []);
    assert_eq!(repairs(&level, 3, Some(2)), (vec![], Some(Limit::States)));
}

proptest! {
    #![proptest_config(super::seeded(120))]

    /// A level is locked, and then spoilt by up to two edits, so that a repair of that many exists.
    #[test]
    fn a_repair_passes_and_none_has_fewer_edits(
        mut level in prop_oneof![level(CLASSIC), level(SNAKEBIRD), level(TILED)],
        (kind, picks) in (0..11_usize, any::<[Index; 2]>()),
        locks: [bool; 2],
        spoilers: [[Index; 2]; 12],
    ) {
        let checked = check(&super::read(&level), &Budget::default(), &Monitor::default());
        let Some(solution) = checked.outcome.as_ref().filter(|it| it.states < 300).and_then(|it| it.solution()) else {
            return Ok(());
        };
        let (par, moves) = (locks[0].then_some(solution.len()), locks[1].then(|| format_moves(solution)));
        let requirement = plain_requirement(&puzzle(&level), kind, &picks);
        let whole = [json!([requirement]), json!([{ "never": requirement }]), json!([])].into_iter().find_map(|require| {
            level["design"] = json!({ "par": par, "solution": moves, "require": require });
            Some(file(&level)).filter(passes)
        });
        let (whole, mut spoilt) = (whole.unwrap(), None);
        let edits = every_edit(&whole);
        for pair in spoilers.iter().filter(|_| !edits.is_empty()) {
            let file = edited(&whole, &pair.map(|it| *it.get(&edits)));
            spoilt = spoilt.or_else(|| Some(file).filter(|it| it.puzzle().is_some() && !passes(it)));
        }
        let Some(spoilt) = spoilt else { return Ok(()) };

        let (found, limit) = repairs(&spoilt, 2, None);
        prop_assert!(limit.is_none() && !found.is_empty(), "{}", spoilt.to_json());
        prop_assert!(found.iter().all(|it| passes(&edited(&spoilt, &it.edits))));
        let one_is_enough = every_edit(&spoilt).into_iter().any(|edit| passes(&edited(&spoilt, &[edit])));
        prop_assert_eq!(found[0].edits.len(), if one_is_enough { 1 } else { 2 });
    }
}
