//! Snakefall links.

use gullet_engine::level::{Link, Reading, bundled, snakefall_link};
use gullet_engine::puzzle::{Cell, Game, Status, Tile, parse_moves};
use proptest::prelude::*;

const LINK: &str = "https://example.org/#level=HyRr4JK1&3&7?*904*31/b5?10/s12?1&0/s3?8&7/f0?9/\
                    #replay=nmGTi8PB&3rur12*0r";

fn import(text: &str) -> Reading {
    Reading::import("fan.txt", text.into())
}

#[test]
fn snakes_are_numbered_by_id_and_the_replay_becomes_the_solution() {
    let level = import(LINK);
    let (file, start) = (level.json().unwrap(), level.puzzle().unwrap().start());
    assert_eq!(file["grid"], serde_json::json!([".......", "..F...E", "#######"]));
    assert_eq!([start.snakes()[0][0], start.snakes()[1][0]], [Cell::new(1, 1), Cell::new(1, 0)]);
    assert_eq!(start.blocks(), [[Cell::new(3, 1)]]);
    assert_eq!(
        (&file["design"]["solution"], &file["rules"]),
        (&"RUR2RRRR".into(), &"snakebird".into())
    );
}

#[test]
fn a_link_is_read_however_it_was_passed_on() {
    let encoded =
        LINK.replace('#', "%23").replace('&', "%26").replace('*', "%2a").replace('?', "%3F");
    let spaced: String = LINK.chars().flat_map(|symbol| [symbol, ' ', '\n']).collect();
    let old = LINK
        .replace("level=HyRr4JK1", "sv=3tFRIoTU")
        .replace("*904", "*5030004")
        .replace("f0?9/", "");
    let others = [
        format!("Try this one (<{LINK}>)."),
        format!("[Mine]({LINK}) is `hard`"),
        format!("{LINK} have fun, can you beat it?"),
        format!("https://scanner.example/?url={encoded}&data=05%7C01"),
        format!("{LINK}&fbclid=IwAR0abc"),
        LINK.replace('&', "&amp;").replace('*', "\\*"),
        LINK.replace("b5?10", "b5?10?"),
    ];
    for text in [encoded, spaced, old].into_iter().chain(others) {
        assert_eq!(import(&text).source(), import(LINK).source(), "{text}");
        assert_eq!(Link::parse(&text).unwrap().unwrap().level.puzzle(), import(LINK).puzzle());
    }
}

#[test]
fn each_pasted_level_has_an_id_and_a_file_name_of_its_own() {
    let pasted = |text: &str| Link::parse(text).unwrap().unwrap().level;
    let (level, bare) = (pasted(LINK), LINK.split("#replay").next().unwrap());
    assert_eq!(level.path().to_str().unwrap(), level.id() + ".json");
    assert_eq!(pasted(&format!("See {bare} and tell me")).id(), level.id());
    assert_ne!(pasted(&LINK.replace("f0?9", "f0?11")).id(), level.id());
}

#[test]
fn a_piece_that_gullet_lacks_is_refused_by_name_and_cell() {
    let cases = [
        ("*904", "00P*604", "platform (`P`), as is at [2, 0]"),
        ("*31", "1vv*01", "lava (`v`), as is at [1, 2]"),
        ("f0?9", "p0?9", "poison fruit, as is at [2, 1]"),
        ("b5?10", "b5?10?3", "block with spikes, as is at [3, 0]"),
        ("f0?9", "f0?13", "fruit on an exit, as is at [6, 1]"),
    ];
    for (from, to, piece) in cases {
        let level = import(&LINK.replace(from, to));
        let [problem] = level.problems() else { panic!("{:?}", level.problems()) };
        assert_eq!(problem.message, format!("Gullet has no {piece}"));
        assert!(problem.cell.is_some() && problem.column.is_some());
    }
}

#[test]
fn damage_is_named() {
    let cases = [
        ("&3&7", "&3&8", "21 tiles for a level of 8 × 3"),
        ("&3&7", "&3&99", "the limit is 64 × 64"),
        ("s3?8&7", "s3?8&21", "`21` is no cell"),
        ("s3?", "s12?", "two snakes have the id 12"),
        ("&3rur", "&rur", "a snake that the level lacks"),
        ("rur", "rxr", "`x` is no move"),
        ("s3?8&7", "s3?8&6", "next to"),
    ];
    for (from, to, cause) in cases {
        let shown = import(&LINK.replace(from, to)).render_all();
        assert!(shown.contains(cause), "{shown}");
    }
    assert!(import(&LINK[..LINK.find("/s12").unwrap() - 1]).render_all().contains("cut off"));
}

#[test]
fn a_written_link_is_read_as_the_same_level_and_solution() {
    let mut written = 0;
    for level in bundled() {
        let Some(puzzle) = level.puzzle() else { continue };
        let solution = level.json().unwrap()["design"]["solution"].as_str().unwrap_or_default();
        let moves = parse_moves(solution, 9).unwrap();
        let link = match snakefall_link(puzzle, &moves) {
            Ok(link) => import(&link),
            Err(why) => {
                let water = puzzle.board().find(Tile::Water).next().unwrap();
                assert_eq!(
                    why.to_string(),
                    format!("Snakefall has nothing like the water at {water}")
                );
                continue;
            }
        };
        let back = link.puzzle().unwrap();
        assert!(back.board().tiles().eq(puzzle.board().tiles()) && back.start() == puzzle.start());
        assert_eq!(
            link.json().unwrap()["design"]["solution"].as_str().unwrap_or_default(),
            solution
        );
        written += usize::from(
            moves.is_empty() || Game::after(back.clone(), &moves).state().status() == Status::Won,
        );
    }
    assert!(written > 20);
    let level = import(LINK);
    let link =
        snakefall_link(level.puzzle().unwrap(), &parse_moves("RUR2RRRR", 2).unwrap()).unwrap();
    assert!(link.ends_with(
        "#level=HyRr4JK1&3&7?*904*31/s0?8&7/s1?1&0/b0?10/f0?9/#replay=nmGTi8PB&rur1*0r"
    ));
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn a_changed_link_is_a_level_or_has_a_problem_with_a_place(
        at in 0..LINK.len(), cut in 0..4_usize, typed in "[*&?/#%0-9a-fsé ]{0,3}"
    ) {
        let level = import(&format!("{}{typed}{}", &LINK[..at], &LINK[(at + cut).min(LINK.len())..]));
        prop_assert!(level.puzzle().is_some() || level.render_all().contains("fan.txt:1:"));
    }
}
