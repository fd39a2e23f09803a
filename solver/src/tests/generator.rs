//! What is promised of every generated level.

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, PuzzleFile, Tile};
use serde_json::{Value, json};

use crate::{BadFrame, Budget, Generated, GeneratorSettings, Monitor, check, generate, suggest};

fn frame() -> Value {
    let air = "........";
    json!({ "grid": [air, air, air, air, "......E.", "########"], "snake": [[2, 4], [1, 4], [0, 4]] })
}

fn settings(count: usize, candidates: u64) -> GeneratorSettings {
    GeneratorSettings {
        count,
        candidates: Some(candidates),
        par: 8..=20,
        ..GeneratorSettings::default()
    }
}

fn grow(frame: &Value, settings: &GeneratorSettings) -> Result<Vec<Generated>, BadFrame> {
    let (mut all, monitor) = (Vec::new(), Monitor::default());
    generate(&super::read(frame), settings, &Budget::default(), &monitor, |it| all.push(it))?;
    Ok(all)
}

/// It passes `check` with its locks, and `suggest` finds no spare spike or fruit that may be removed.
fn verified(level: &Generated) -> Reading {
    let (reading, budget) =
        (Reading::new("new.json", level.file.to_json().into()), Budget::default());
    assert_eq!(check(&reading, &budget, &Monitor::default()).problems, []);
    let design = level.file.design.clone().unwrap();
    assert!(design.par == Some(level.par as u32) && design.solution.is_some());
    suggest(&level.file, &[Tile::AIR], &budget, &Monitor::default(), |edit| {
        let is_kept =
            design.pinned.contains(&edit.cell) || level.file.tile_at(edit.cell) == Some(Tile::WALL);
        assert!(is_kept || edit.outcome.par() != Some(level.par), "{}", level.file.to_json());
    });
    reading
}

#[test]
fn levels_are_proven_in_range_unlike_each_other_and_the_same_on_any_threads() {
    let with = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| grow(&frame(), &settings(3, 2500)).unwrap())
    };
    let levels = with(1);
    assert_eq!((levels.len(), &with(3)), (3, &levels));
    for (index, level) in levels.iter().enumerate() {
        let board = verified(level).puzzle().unwrap().board().clone();
        assert!((8..=20).contains(&level.par) && (board.width(), board.height()) == (8, 6));
        assert!(levels[..index].iter().all(|other| other.file.grid != level.file.grid));
    }
}

#[test]
fn pinned_tiles_and_bodies_stay_and_requirements_hold() {
    let mut frame = frame();
    frame["grid"][1] = "....^#..".into();
    let pinned = [[1, 4], [4, 1], [5, 1], [3, 3], [7, 0]];
    frame["design"] = json!({ "pinned": pinned, "require": [{ "stand_on": "fruit" }] });
    let (before, levels) = (super::read(&frame), grow(&frame, &settings(2, 2400)).unwrap());
    assert_eq!(levels.len(), 2);
    for after in levels.iter().map(verified) {
        let [before, after] = [&before, &after].map(|it| it.puzzle_file().unwrap());
        assert_eq!(after.snake, before.snake);
        assert_eq!(after.design.as_ref().unwrap().require, before.design.as_ref().unwrap().require);
        for cell in pinned.map(|[x, y]| Cell::new(x, y)) {
            assert_eq!(after.tile_at(cell), before.tile_at(cell));
        }
    }
}

#[test]
fn an_empty_frame_gets_a_snake_an_exit_and_the_pieces_that_its_idea_needs() {
    let air = ".......";
    let require = json!([{ "stand_on": "block" }, { "jump": "snake" }]);
    let frame = json!({ "rules": "snakebird", "grid": [air, air, air, air, air, "#######"], "design": { "require": require } });
    let levels = grow(&frame, &settings(1, 4000)).unwrap();
    let reading = verified(&levels[0]);
    let puzzle = reading.puzzle().unwrap();
    assert!(puzzle.board().portals().len() == 1 && puzzle.start().blocks().len() == 1);
}

#[test]
fn kept_walls_are_neither_added_to_nor_taken_from_and_goals_keep_off_the_edge() {
    let mut frame = frame();
    frame["grid"][3] = "...##...".into();
    let walls = |it: &Reading| it.puzzle().unwrap().board().find(Tile::WALL).collect::<Vec<_>>();
    let levels = grow(&frame, &GeneratorSettings { keeps_walls: true, ..settings(2, 3000) });
    let levels: Vec<_> = levels.unwrap().iter().map(verified).collect();
    assert!(!levels.is_empty());
    for level in &levels {
        assert_eq!(walls(level), walls(&super::read(&frame)));
        let board = level.puzzle().unwrap().board();
        let mut goals = board.find(Tile::EXIT).chain(board.find(Tile::FRUIT));
        assert!(goals.all(|cell| (1..7).contains(&cell.x) && cell.y > 0));
    }
}

#[test]
fn more_like_this_changes_a_few_cells() {
    let first = grow(&frame(), &settings(1, 1000)).unwrap().remove(0);
    let close = GeneratorSettings { stays_close: true, ..settings(1, 600) };
    let next = grow(&json!(first.file), &close).unwrap().remove(0);
    let [before, after] = [&first, &next].map(|it| it.file.grid.concat());
    assert!(before.chars().zip(after.chars()).filter(|(a, b)| a != b).count() <= 12);
    assert_ne!(first.file, next.file);
}

#[test]
fn a_frame_that_allows_nothing_gives_nothing_or_says_why() {
    let mut frame = frame();
    let all: Vec<_> = (0..48).map(|index| [index % 8, index / 8]).collect();
    frame["design"] = json!({ "pinned": all });
    assert_eq!(grow(&frame, &settings(2, 30)), Ok(Vec::new()));
    frame["design"] = json!({ "require": [{ "jump": "snake" }] });
    assert!(matches!(grow(&frame, &settings(2, 30)), Err(BadFrame::NeedsSnakebird(_))));
    frame["grid"][0] = "?".into();
    assert_eq!(grow(&frame, &settings(2, 30)), Err(BadFrame::Invalid));
}

#[test]
fn each_defined_tile_of_the_frame_is_placed_and_needed() {
    let door = json!({ "stops": ["step", "push", "fall", "jump"], "airWhile": { "tile": "_", "is": "body" } });
    let platform = json!({ "stops": ["step", "push", "fall"], "going": ["down"] });
    for tiles in [json!({ "_": {}, "D": door }), json!({ "=": platform })] {
        let mut frame = frame();
        (frame["rules"], frame["tiles"]) = ("snakebird".into(), tiles);
        let levels = grow(&frame, &settings(1, 4000)).unwrap();
        let (_, Generated { file, par, .. }) = (verified(&levels[0]), &levels[0]);
        assert_eq!(json!(file.tiles), frame["tiles"]);
        for (tile, other) in file.tiles.keys().flat_map(|tile| [(tile, "."), (tile, "#")]) {
            let grid: Vec<_> =
                file.grid.iter().map(|row| row.replace(tile.symbol(), other)).collect();
            assert_ne!(grid, file.grid, "{tile} is not placed");
            let changed = PuzzleFile { grid, design: None, ..file.clone() }.puzzle();
            let changed_par = changed.and_then(|it| super::properties::reference(&it, it.start()));
            assert_ne!(changed_par, Some(*par), "{tile} is not needed in {}", file.to_json());
        }
    }
}

#[test]
fn a_range_of_effort_gives_easy_levels() {
    let settings = GeneratorSettings { par: 8..=12, effort: Some(3.5..=5.0), ..settings(3, 2500) };
    let levels = grow(&frame(), &settings).unwrap();
    assert_eq!(levels.len(), 3);
    for level in &levels {
        verified(level);
        assert!((3.5..=5.0).contains(&level.effort.value()), "{}", level.effort);
        assert_eq!(levels.iter().filter(|other| level.is_like(other, &settings)).count(), 1);
    }
}

#[test]
fn too_few_levels_come_with_what_was_in_the_way() {
    let advice = |frame: &Value, settings: GeneratorSettings| {
        let (frame, monitor) = (super::read(frame), Monitor::default());
        generate(&frame, &settings, &Budget::default(), &monitor, drop).unwrap().advice
    };
    let mut idle_tile = frame();
    (idle_tile["rules"], idle_tile["tiles"]) =
        ("snakebird".into(), json!({ "d": { "name": "Dust" } }));
    let mut walled_in = frame();
    (walled_in["grid"][3], walled_in["grid"][4]) = ("###.....".into(), "...#..E.".into());
    walled_in["design"] =
        json!({ "pinned": [[0, 3], [1, 3], [2, 3], [2, 4], [3, 4], [2, 5], [6, 4]] });
    let cases = [
        (
            frame(),
            GeneratorSettings { par: 400..=500, ..settings(1, 400) },
            "missed the range of par",
        ),
        (
            frame(),
            GeneratorSettings { effort: Some(30.0..=31.0), ..settings(1, 400) },
            "missed the range of effort",
        ),
        (idle_tile, settings(1, 400), "did not need the tile “Dust”"),
        (walled_in, settings(1, 400), "could not be won"),
    ];
    for (frame, settings, cause) in cases {
        let advice = advice(&frame, settings).unwrap();
        assert!(advice.contains(cause), "{advice}");
    }
    assert_eq!(advice(&frame(), settings(1, 900)), None);
}
