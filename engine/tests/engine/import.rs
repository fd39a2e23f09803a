//! The Snakebird text format.

use gullet_engine::level::{Reading, Source};
use gullet_engine::puzzle::Cell;
use proptest::prelude::*;

const TEXT: &str = "\
alg: BFS
ExitOnFirst
Decoration 1: 2
 ?? not a map
Level: nor this
LEVEL: Two birds
T   F  T

>G 1 1V E
w%wwwwR~

";

fn import(text: &str) -> Reading {
    Reading::import("birds.txt", Source::from(text))
}

fn cells(cells: &[[i16; 2]]) -> Vec<Cell> {
    cells.iter().map(|&[x, y]| Cell::new(x, y)).collect()
}

#[test]
fn a_map_is_padded_with_air_and_its_snakes_are_numbered_by_colour() {
    let reading = import(&TEXT.replace("R~\n", "R~\n      w\n"));
    let file = reading.puzzle_file().unwrap();
    assert_eq!((reading.id().as_str(), reading.name().as_str()), ("birds", "Two birds"));
    let map = ["", "O...F..O", "", "........E", "#^####.~", "......#", ""];
    assert_eq!(file.grid, map.map(|row| format!("....{row:.<13}")));
    assert_eq!(file.snakes, [cells(&[[10, 4], [10, 3]]), cells(&[[5, 3], [4, 3]])]);
    assert_eq!(file.blocks, [cells(&[[7, 3], [9, 3]])]);
}

#[test]
fn windows_line_ends_change_nothing() {
    let text = "Level: Hop\n>R E\nwwww\n";
    assert_eq!(
        import(&text.replace('\n', "\r\n")).puzzle().unwrap(),
        import(text).puzzle().unwrap()
    );
}

#[test]
fn each_error_names_its_cause_and_its_line_in_the_text() {
    let cases = [
        ("Level: x\n>R E\nww?w\n", 3, "`?`"),
        ("Colour: red\nLevel: x\n>R E\nwwww\n", 1, "not a known header"),
        (">R E\nwwww\n", 1, "no `Level: name` line"),
        ("Decoration 1: many\nLevel: x\n", 1, "number of lines"),
        ("Level: x\n>R E <\nwwwwww\n", 2, "does not lead to a head"),
        ("Level: x\nR RE\nwwww\n", 2, "twice"),
        ("Level: x\n   E\nwwww\n", 1, "no snake"),
        ("Level: x\n>R\nwwww\n", 1, "no exit"),
        ("Level: x\n>R E\n\nwwww\n", 2, "fall"),
        ("Level: x\n\n", 1, "empty"),
    ];
    for (text, line, cause) in cases {
        let reading = import(text);
        let problem = &reading.problems()[0];
        assert!(reading.puzzle().is_none() && problem.message.contains(cause), "{problem:?}");
        assert!(
            reading.render(problem, false).contains(&format!("birds.txt:{line}:")),
            "{problem:?}"
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_map_is_a_puzzle_or_has_an_error(map in "[ wwww%~FETRGBY<>^V01é\t\r\n\n]{0,60}") {
        let reading = import(&format!("Level: any\n{map}"));
        prop_assert_eq!(reading.puzzle().is_some(), reading.problems().is_empty());
        for problem in reading.problems() {
            prop_assert!(reading.render(problem, false).contains("birds.txt"));
        }
    }
}
