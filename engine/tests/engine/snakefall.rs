//! Snakefall links.

use gullet_engine::level::{Link, Reading, bundled, snakefall_link};
use gullet_engine::puzzle::{Cell, Game, PuzzleFile, Rules, Status, Tile, parse_moves};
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
        (&"RUR2RRRR".into(), &"snakefall".into())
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
        ("*904", "00p*604", "trellis (`p`), as is at [2, 0]"),
        ("*31", "1bb*01", "bubble (`b`), as is at [1, 2]"),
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
fn a_link_is_judged_by_snakefalls_rules() {
    let link = "#level=HyRr4JK1&7&6?001010020000000000020000100554010001010111/s0?33&27/";
    let level = import(link);
    let status = |file: PuzzleFile| {
        Game::after(file.puzzle().unwrap(), &parse_moves("RURUR", 1).unwrap()).state().status()
    };
    let file = level.puzzle_file().unwrap().clone();
    assert_eq!(status(file.clone()), Status::Won);
    assert_ne!(status(PuzzleFile { rules: Some(Rules::Snakebird), ..file }), Status::Won);
}

/// The names of the tiles in the top row of a link with these three letters there.
fn names(address: &str, letters: &str) -> Result<Vec<String>, String> {
    let level = import(&format!("{address}#level=HyRr4JK1&3&3?{letters}004111/s0?3/"));
    let board = level.puzzle().ok_or_else(|| level.render_all())?.board();
    Ok((0..3).map(|x| board.row(Cell::new(x, 0)).unwrap().name().to_owned()).collect())
}

#[test]
fn the_address_or_else_a_telling_letter_says_which_fork_a_link_is_from() {
    let (remix, redesign) =
        ("https://example.org/remix/", "https://example.org/Snakefall-Redesign/");
    assert_eq!(names(remix, "oc0").unwrap(), ["Gate", "Wall", "Air"]);
    assert_eq!(names(redesign, "oc0").unwrap(), ["Wall", "Gate", "Air"]);
    assert_eq!(names("", "oct").unwrap(), ["Gate", "Wall", "Dirt"]);
    assert_eq!(names("", "ocC").unwrap(), ["Wall", "Gate", "Cloud"]);
    assert_eq!(names("", "Pv0").unwrap(), ["Platform", "Water", "Air"]);
    assert!(names("", "oc0").unwrap_err().contains("whole link"));
}

#[test]
fn remixs_pieces_are_written_by_what_they_do_whatever_they_are_called() {
    let link = "https://example.org/remix/#level=HyRr4JK1&3&9?udlrwtfo*504*51/s0?9/p0?12/";
    let mut file = import(link).puzzle_file().unwrap().clone();
    assert_eq!(file.tiles.len(), 9);
    file.tiles.values_mut().for_each(|tile| tile.name = Some("Mine".to_owned()));
    let written = snakefall_link(&file.puzzle().unwrap(), &[]).unwrap();
    assert_eq!(written.split_once("/remix/").unwrap().1, link.split_once("/remix/").unwrap().1);

    file.tiles.values_mut().for_each(|tile| tile.holds = true);
    let why = snakefall_link(&file.puzzle().unwrap(), &[]).unwrap_err();
    assert_eq!(why.to_string(), "Snakefall Remix has nothing like the Mine at [0, 0]");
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
                let water = puzzle.board().find(Tile::WATER).next().unwrap();
                assert_eq!(
                    why.to_string(),
                    format!("Snakefall Remix has nothing like water at {water}")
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
