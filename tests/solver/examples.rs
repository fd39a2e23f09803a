//! What the second game promises its players. `.ci/run` checks its locks.

use std::collections::HashSet;
use std::path::Path;

use serde_json::Value;

use super::Folder;

fn read(name: &str) -> Value {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/bath-night").join(name);
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

#[test]
fn bath_night_teaches_each_tile_gently_and_gets_hard_by_small_steps() {
    let (mut known_tiles, mut efforts) = (HashSet::new(), Vec::<f64>::new());
    let pack = read("pack.json");
    let chapters =
        pack["chapters"].as_array().unwrap().iter().map(|it| it["levels"].as_array().unwrap());
    for name in chapters.clone().flatten() {
        let level = read(name.as_str().unwrap());
        assert!(
            level["hints"].as_array().unwrap().len() == 2
                && level["design"]["require"][0].is_object(),
            "{name}"
        );
        let (_, analysis) =
            Folder::with(&[("level.json", &level.to_string())]).json("analyze level.json");
        let effort = analysis["effort"].as_f64().unwrap();
        for tile in level["tiles"].as_object().unwrap().values() {
            assert!(
                !known_tiles.insert(tile["name"].to_string()) || effort < 5.0,
                "{name}: {effort}"
            );
        }
        assert!(efforts.last().is_none_or(|before| effort - before <= 3.0), "{name}: {effort}");
        efforts.push(effort);
    }
    assert_eq!((known_tiles.len(), efforts.len()), (4, 32));
    let mut last_chapter =
        efforts.split_off(efforts.len() - chapters.clone().next_back().unwrap().len());
    last_chapter.sort_by(f64::total_cmp);
    assert!(last_chapter[(last_chapter.len() - 1) / 2] >= 11.0, "{last_chapter:?}");
}
