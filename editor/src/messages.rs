//! A problem's message in the editor's own terms.
//!
//! The engine and the solver write for someone with the file in front of them. Here a field has a
//! label, a tile has a button, and moves are shown on the timeline.

use gullet_engine::level::{Code, Kind, Problem};
use gullet_engine::puzzle::Direction;

use gullet_engine::text::capitalised;

const PHRASES: [(&str, &str); 6] = [
    ("{\"jump\": \"snake\"}", "a jump"),
    ("needs \"rules\": \"snakebird\"", "needs the Snakebird rules"),
    ("add an `E` to the grid", "draw one with Exit"),
    (
        "`snake`: list its cells, head first",
        "snake: choose Snake, and drag from its head to its tail",
    ),
    ("in `solution`,", "in the locked solution,"),
    ("`before` names", "an order names"),
];

pub fn message(problem: &Problem) -> String {
    let mut text = without_moves(problem);
    if problem.code == Code::UnknownTile {
        text = text
            .rsplit_once(": use")
            .map_or(text.clone(), |(what, _)| format!("{what}: paint over it"));
    }
    text = PHRASES.iter().fold(text, |text, (from, to)| text.replace(from, to));
    // These quote the file itself, or what the designer has named.
    let is_literal = matches!(
        problem.code,
        Code::UnknownField
            | Code::RepeatedId
            | Code::MissingFile
            | Code::OutsidePack
            | Code::RepeatedLevel
    );
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ if !is_literal && is_field(part) => field_label(part),
        _ => format!("“{part}”"),
    };
    capitalised(&text.split('`').enumerate().map(part).collect::<String>())
}

fn without_moves(problem: &Problem) -> String {
    const ATTEMPT: &str = "; the best attempt";
    let listed = problem
        .solution
        .as_ref()
        .and_then(|moves| problem.message.strip_suffix(&format!(": {moves}")));
    let text = listed.unwrap_or(&problem.message);
    let attempt = text
        .split_once(&format!("{ATTEMPT}, "))
        .and_then(|(before, rest)| Some((before, rest.split_once(", ")?.1)));
    let text =
        attempt.map_or(text.to_owned(), |(before, result)| format!("{before}{ATTEMPT} {result}"));
    let spell_out = |text: String, way: Direction| {
        text.replace(&format!(" ({})", way.letter()), &format!(" ({way:?})").to_lowercase())
    };
    Direction::ALL.into_iter().fold(text, spell_out)
}

fn is_field(path: &str) -> bool {
    let first = path.split(['.', '[']).next().unwrap_or_default();
    ["min", "max"].contains(&path)
        || Kind::ALL
            .iter()
            .chain(&[Kind::Pack])
            .any(|kind| kind.schema()["properties"].get(first).is_some())
}

/// `foodZones[0].table` as "Food zone 1 › Table".
pub fn field_label(path: &str) -> String {
    let step = |step: &str| {
        let entry = step
            .split_once('[')
            .and_then(|(key, rest)| Some((key, rest.split(']').next()?.parse().ok()?)));
        entry.map_or_else(|| words(step), |(key, index)| entry_label(key, index))
    };
    path.split('.').map(step).collect::<Vec<_>>().join(" › ")
}

/// The first of `foodZones` as "Food zone 1".
pub fn entry_label(list: &str, index: usize) -> String {
    let one = if list == "species" { list } else { list.trim_end_matches('s') };
    format!("{} {}", words(one), index + 1)
}

/// `startLength` as "Start length".
pub fn words(key: &str) -> String {
    let spaced = key.chars().flat_map(|letter| {
        letter.is_uppercase().then_some(' ').into_iter().chain(letter.to_lowercase())
    });
    capitalised(&spaced.collect::<String>())
}
