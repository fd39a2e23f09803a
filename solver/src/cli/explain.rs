//! The `explain` command.

use std::time::Instant;

use gullet_engine::level::count;
use gullet_engine::puzzle::{Game, Move, Puzzle, format_moves};
use gullet_solver::{
    Algorithm, Budget, Moment, Monitor, OtherWays, Outcome, Way, other_ways, solve, storyboard,
};
use serde_json::{Value, json};

use crate::progress::watched;
use crate::replay::draw;
use crate::reply::{Exit, Reply, outcome_json};

pub fn run(puzzle: &Puzzle, moves: Option<Vec<Move>>, budget: Budget) -> Reply {
    let (budget, started) = (budget.with_usual_time(), Instant::now());
    let explained = watched(1, "level", |monitor, _| {
        let moves = moves.map_or_else(|| a_solution(puzzle, &budget, monitor), Ok)?;
        let game = Game::after(puzzle.clone(), &moves);
        let found = other_ways(puzzle, &moves, &budget.after(started.elapsed()), monitor, |_| {});
        found.map(|found| reply(puzzle, &game.moves(), &found)).ok_or_else(|| Reply::no_win(&game))
    });
    explained.unwrap_or_else(|failure| failure)
}

/// A shortest one, if a quarter of the time is enough to find that.
fn a_solution(puzzle: &Puzzle, budget: &Budget, monitor: &Monitor) -> Result<Vec<Move>, Reply> {
    let part = Budget { time: budget.time.map(|time| time / 4), ..*budget };
    let outcome: Outcome = Some(solve(puzzle, Algorithm::Bfs, &part, monitor))
        .filter(|outcome| outcome.limit().is_none())
        .unwrap_or_else(|| solve(puzzle, Algorithm::Any, &part, monitor));
    outcome.solution().map(<[_]>::to_vec).ok_or_else(|| {
        let why =
            outcome.limit().map_or("the level is unsolvable".to_owned(), |it| outcome.progress(it));
        let (text, mut json) =
            (format!("there is no line to explain: {why}"), outcome_json(Some(&outcome)));
        (json["error"], json["moments"], json["ways"]) =
            (text.as_str().into(), json!([]), json!([]));
        Reply::new(Exit::of(&outcome.verdict), format!("error: {text}"), json)
    })
}

fn reply(
    puzzle: &Puzzle,
    moves: &[Move],
    OtherWays { ways, undecided, limit }: &OtherWays,
) -> Reply {
    let (board, moments) = (puzzle.board(), storyboard(puzzle, moves));
    let mut text = format!("{}: {}\n", count(moves.len(), "move"), format_moves(moves));
    for Moment { after, text: sentence, state, .. } in &moments {
        text += &format!("\nMove {after}. {sentence}\n{}", draw(board, state));
    }
    text += match (ways.is_empty(), limit) {
        (true, None) => {
            "\nEvery solution eats in this order, and uses these mechanics and places of blocks.\n"
        }
        (true, Some(_)) => "",
        (false, _) => "\nOther ways to win:\n",
    };
    for Way { solution, skips, .. } in ways.iter().filter(|way| way.is_main) {
        text += &format!(
            "\nYours {}, and this one of {} never does.\n  {}\n  To forbid it, require {}\n",
            skips[0].as_deed(board.table()),
            count(solution.len(), "move"),
            format_moves(solution),
            json!(skips[0]),
        );
    }
    if let minor @ 1.. = ways.iter().filter(|way| !way.is_main).count() {
        text += &format!(
            "\n--format json also lists {}, with smaller differences.\n",
            count(minor, "other way")
        );
    }
    let moment = |it: &Moment| json!({ "move": it.after, "text": it.text, "cells": it.cells });
    let way = |Way { solution, skips, is_main }: &Way| json!({ "solution": format_moves(solution), "moves": solution.len(), "skips": skips, "main": is_main });
    let mut json = json!({
        "solution": format_moves(moves),
        "moves": moves.len(),
        "moments": Value::from_iter(moments.iter().map(moment)),
        "ways": Value::from_iter(ways.iter().map(way)),
    });
    if let Some(limit) = limit {
        text += &format!(
            "\nThe search {limit}, so there may be other ways: {} undecided.",
            count(*undecided, "detail")
        );
        json["limit"] = json!(limit);
    }
    Reply::new(limit.map_or(Exit::Fine, |_| Exit::Undecided), text.trim_end().to_owned(), json)
}
