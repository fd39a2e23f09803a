//! The `analyze` command.

use std::cmp::Reverse;
use std::time::Instant;

use gullet_engine::level::count;
use gullet_engine::puzzle::{Cell, Game, Move, Puzzle, format_moves};
use gullet_solver::{Budget, Detail, Effort, Heat, Prospect, analyze, prospect};
use serde_json::{Number, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply};

/// How many orders of eating, and how many cells of each kind, the text names.
const ORDERS: usize = 10;
const CELLS: usize = 5;

pub fn run(puzzle: &Puzzle, moves: Option<Vec<Move>>, budget: &Budget) -> Reply {
    let started = Instant::now();
    let game = moves.map(|moves| Game::after(puzzle.clone(), &moves));
    let (analysis, prospect) = watched(1, "level", |monitor, _| {
        let prospect = game.as_ref().map(|game| prospect(game, budget, monitor));
        (analyze(puzzle, &budget.after(started.elapsed()), monitor), prospect.transpose())
    });
    let (verdict, mut text) = match (analysis.moves, analysis.census) {
        (Some(moves), _) => (Exit::Fine, format!("solvable in {}", count(moves, "move"))),
        (None, Ok(_)) => (Exit::BadLevel, "unsolvable".to_owned()),
        (None, Err(_)) => (Exit::Undecided, "undecided".to_owned()),
    };
    let (census, detail) = (analysis.census.ok(), analysis.detail.as_ref().ok());
    // JSON readers hold a larger count as a float at best, so it is written as one.
    let solutions = |n: u128| Number::from_u128(n).or_else(|| Number::from_f64(n as f64));
    let mut json = json!({
        "verdict": verdict.verdict(),
        "moves": analysis.moves,
        "effort": analysis.effort.map(Effort::value),
        "reachable": census.map(|census| census.reachable),
        "dead_ends": census.map(|census| census.dead_ends),
        "optimal_solutions": census.and_then(|census| solutions(census.optimal_solutions)),
        "states": analysis.states,
        "orders": detail.map(|detail| &detail.orders),
        "more_orders": detail.map(|detail| detail.more_orders),
        "cells": detail.map(|detail| &detail.cells),
    });
    if let Some(effort) = analysis.effort {
        text += &format!("\nestimated effort {effort}");
    }
    if let Some(census) = census {
        text += &format!(
            "\n{} in play\n{} ({:.0}% of them)\n{}",
            count(census.reachable, "position"),
            count(census.dead_ends, "dead end"),
            100.0 * census.dead_ends as f64 / census.reachable as f64,
            count(census.optimal_solutions, "shortest solution"),
        );
    }
    text += &detail.map(describe).unwrap_or_default();
    if let (Some(game), Ok(Some(prospect))) = (&game, &prospect) {
        text += &describe_prospect(&game.moves(), prospect);
        (json["lost_after"], json["onward"]) = match prospect {
            Prospect::Onward(moves) => (json!(null), format_moves(moves).into()),
            Prospect::LostAfter(moves) => (json!(moves), json!(null)),
        };
    }
    if let Some(limit) = analysis.detail.err().or(prospect.err()) {
        let lacking = if census.is_some() { "cut short" } else { "no counts" };
        text += &format!(
            "\n{lacking}: the search {limit} after {}",
            count(analysis.states, "position")
        );
        json["limit"] = json!(limit);
    }
    Reply::new(if census.is_some() { verdict } else { Exit::Undecided }, text, json)
}

fn describe(detail: &Detail) -> String {
    let covered = detail.cells.iter().filter(|heat| heat.covered > 0).count();
    let mut text = format!("\nsnakes get to {}", count(covered, "cell"));
    text += &worst("dead ends", &detail.cells, |heat| heat.dead_ends);
    text += &worst("deaths", &detail.cells, |heat| heat.deaths);
    if detail.orders.first().is_some_and(|order| order.fruit.len() > 1) {
        let over = if detail.more_orders { "over " } else { "" };
        text += &format!("\n{over}{} of eating", count(detail.orders.len(), "order"));
        for order in detail.orders.iter().take(ORDERS) {
            let fruit: Vec<String> = order.fruit.iter().map(Cell::to_string).collect();
            text += &format!("\n  {}: {}", count(order.moves, "move"), fruit.join(" "));
        }
    }
    text
}

fn worst(what: &str, cells: &[Heat], figure: fn(&Heat) -> u64) -> String {
    let mut cells: Vec<&Heat> = cells.iter().filter(|heat| figure(heat) > 0).collect();
    cells.sort_by_key(|heat| Reverse(figure(heat)));
    let names: Vec<String> = cells.iter().take(CELLS).map(|heat| heat.cell.to_string()).collect();
    if names.is_empty() { String::new() } else { format!("\nmost {what} at {}", names.join(" ")) }
}

fn describe_prospect(played: &[Move], prospect: &Prospect) -> String {
    match prospect {
        Prospect::Onward(moves) if moves.is_empty() => "\nthose moves win".to_owned(),
        Prospect::Onward(moves) => {
            format!(
                "\nfrom those moves, {} win: {}",
                count(moves.len(), "move"),
                format_moves(moves)
            )
        }
        Prospect::LostAfter(0) => "\nlost from the start".to_owned(),
        Prospect::LostAfter(moves) => {
            format!("\nlost after move {moves}: {}", format_moves(&played[..*moves]))
        }
    }
}
