//! What is promised of the built-in puzzles. `check` proves their locks.

use std::collections::HashSet;

use gullet_engine::level::{Reading, bundled, bundled_pack};

use crate::{Budget, Monitor, effort, percentile};

fn puzzles() -> Vec<Reading> {
    bundled().into_iter().filter(|level| level.puzzle().is_some()).collect()
}

#[test]
fn each_has_a_par_a_requirement_two_hints_and_a_name_of_its_own() {
    let levels = puzzles();
    for level in &levels {
        let file = level.puzzle_file().unwrap();
        let design = file.design.as_ref().unwrap();
        let is_whole = design.par < Some(50) && !design.require.is_empty() && file.hints.len() == 2;
        assert!(is_whole && design.par.is_some(), "{}", level.id());
    }
    assert!(levels.iter().map(Reading::name).collect::<HashSet<_>>().len() == levels.len());
}

#[test]
fn the_ids_that_players_have_saved_are_all_there() {
    let ids: HashSet<String> = puzzles().iter().map(Reading::id).collect();
    assert!(ids.contains("level-guide") && (1..=26).all(|n| ids.contains(&format!("level-{n}"))));
}

#[test]
fn each_chapter_has_its_own_look_an_ending_and_a_star_level() {
    let pack = bundled_pack();
    let chapters = &pack.pack().unwrap().chapters[..6];
    assert_eq!(chapters.iter().map(|it| &it.look).collect::<HashSet<_>>().len(), 6);
    assert!(chapters.iter().all(|it| it.star_level && !it.ending.line().is_empty()));
    let goals = bundled().iter().filter(|level| level.has_goal()).count();
    assert_eq!(chapters.iter().map(|it| it.levels.len()).sum::<usize>(), puzzles().len() + goals);
}

#[test]
fn most_of_them_mislead() {
    let of = |level: &Reading| effort(level.puzzle()?, &Budget::default(), &Monitor::default());
    let efforts: Vec<f64> = puzzles().iter().map(|level| of(level).unwrap().value()).collect();
    assert!(efforts.len() >= 60 && efforts.iter().filter(|&&effort| effort >= 10.0).count() >= 15);
    assert!(percentile(efforts, 0.5) >= Some(8.0));
}
