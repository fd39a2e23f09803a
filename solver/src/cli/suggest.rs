//! The `suggest` command.

use std::cmp::Reverse;
use std::time::Instant;

use gullet_engine::level::count;
use gullet_engine::puzzle::{Cell, Puzzle, PuzzleFile, Tile, format_moves};
use gullet_solver::{Algorithm, Budget, Edit, Outcome, solve, suggest};
use serde_json::{Value, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply, table};

/// How many edits are listed without `--all`.
const BEST: usize = 10;

pub fn run(file: &PuzzleFile, puzzle: &Puzzle, all: bool, budget: &Budget) -> Reply {
    let (mut edits, started) = (Vec::new(), Instant::now());
    let now = watched(1, "level", |monitor, _| {
        let now = solve(puzzle, Algorithm::Bfs, budget, monitor);
        suggest(file, &Edit::tiles(file), &budget.after(started.elapsed()), monitor, |edit| {
            edits.push(edit);
        });
        now
    });
    edits.sort_by_key(|Edit { cell, tile, .. }| (cell.y, cell.x, tile.symbol()));
    let is_spare = |edit: &&Edit| {
        edit.tile == Tile::AIR && now.par().is_some() && edit.outcome.par() == now.par()
    };
    let spare: Vec<Cell> = edits.iter().filter(is_spare).map(|edit| edit.cell).collect();
    let limits = edits.iter().filter_map(|edit| edit.outcome.limit());
    let (tried, undecided, limit) = (edits.len(), limits.clone().count(), limits.clone().next());
    if !all {
        edits.retain(|edit| edit.outcome.par().is_some());
        edits.sort_by_key(|edit| Reverse(edit.outcome.par()));
        edits.truncate(BEST);
    }

    let mut text = format!("now {}; {} tried", result(&now), count(tried, "edit"));
    text += &match edits.as_slice() {
        [] => ", and none is known to be solvable".to_owned(),
        _ => format!("\n\n{}\n", table(["Cell", "Tile", "Result"], edits.iter().map(row), 3)),
    };
    if !spare.is_empty() {
        let cells: Vec<String> = spare.iter().map(Cell::to_string).collect();
        text += &format!("\neach of these can go without changing par: {}", cells.join(" "));
    }
    let listed: Vec<Value> = edits.iter().map(edit_json).collect();
    let mut json = json!({ "moves": now.par(), "edits": listed, "spare": spare });
    if let Some(limit) = limit {
        text += &format!("\n{undecided} of them undecided: the search {limit}");
        json["limit"] = json!(limit);
    }
    Reply::new(limit.map_or(Exit::Fine, |_| Exit::Undecided), text.trim_end().to_owned(), json)
}

fn result(outcome: &Outcome) -> String {
    let verdict = Exit::of(&outcome.verdict).verdict().unwrap_or_default();
    outcome.par().map_or(verdict.to_owned(), |par| count(par, "move"))
}

fn row(edit: &Edit) -> [String; 3] {
    [edit.cell.to_string(), edit.tile.symbol().to_string(), result(&edit.outcome)]
}

fn edit_json(Edit { cell, tile, outcome, .. }: &Edit) -> Value {
    json!({
        "cell": cell,
        "tile": tile.symbol(),
        "verdict": Exit::of(&outcome.verdict).verdict(),
        "moves": outcome.par(),
        "solution": outcome.solution().map(format_moves),
    })
}
