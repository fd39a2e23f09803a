//! What `solve`, `replay` and `check` say of an arena or a reef with a goal.

use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::goal::{Attempt, RunLog};
use gullet_engine::level::{Code, Reading};
use gullet_engine::pack::keyword;
use gullet_solver::{BOTS_OF_EACH_SKILL, Budget, Checked, check};
use serde_json::{Value, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply, log, snippets};

/// `None` unless the level has a goal that was looked into.
pub fn verdict(checked: &Checked) -> Option<Exit> {
    let is_impossible = checked.problems.iter().any(|it| it.code == Code::ImpossibleGoal);
    let proof = checked
        .proof
        .as_ref()
        .map(|it| if it.best.is_some() { Exit::Fine } else { Exit::Undecided });
    proof.or(is_impossible.then_some(Exit::BadLevel))
}

/// The keys that take the place of a puzzle's, and those that only a goal has.
pub fn proof_json(checked: &Checked) -> Option<Value> {
    let (exit, proof) = (verdict(checked)?, checked.proof.clone().unwrap_or_default());
    let wins = proof.bot_wins.map(|[novice, skilled]| json!({ "novice": novice, "skilled": skilled, "of": BOTS_OF_EACH_SKILL }));
    let mut json = json!({
        "verdict": exit.verdict(),
        "solution": proof.best.as_ref().map(|best| &best.run),
        "medal": proof.medal(),
        "locked": proof.best.as_ref().is_some_and(|best| best.is_locked),
        "bot_wins": wins,
    });
    proof.limit.into_iter().for_each(|limit| json["limit"] = json!(limit));
    Some(json)
}

pub fn solve(reading: &Reading, budget: &Budget) -> Option<Reply> {
    let goal = reading.level()?.goal()?;
    let checked = watched(1, "level", |monitor, _| check(reading, budget, monitor));
    // Its own warnings have been logged already.
    log(&snippets(reading, &checked.problems[reading.problems().len()..]));
    let (exit, proof) =
        (verdict(&checked).unwrap_or(Exit::BadLevel), checked.proof.clone().unwrap_or_default());
    let bots = proof.bots_in_words().map(|it| format!("; {it}")).unwrap_or_default();
    let text = match &proof.best {
        Some(best) => format!("solvable: a run wins {}{bots}\n{}", best.in_words(goal), best.run),
        None if exit == Exit::Undecided => format!("undecided: no winning run was found{bots}"),
        None => "not searched, because of the flaws above".to_owned(),
    };
    Some(Reply::new(
        exit,
        text,
        proof_json(&checked).unwrap_or(json!({ "verdict": null, "solution": null })),
    ))
}

pub fn replay(reading: &Reading, run: &RunLog) -> Option<Reply> {
    let Attempt { game, referee } = Attempt::replay(reading.level()?, run)?;
    let status = match (referee.medal(), referee.ending()) {
        (Some(_), _) => "won",
        _ if game.world().has_died() => "dead",
        (None, Some(_)) => "lost",
        (None, None) => "playing",
    };
    let (seconds, [amount, needed]) =
        (referee.ticks() as f64 / f64::from(TICKS_PER_SECOND), referee.progress());
    let medal = referee.medal().map(|it| format!(", for {}", keyword(it))).unwrap_or_default();
    let (amount, out_of) = if reading.has_goal() {
        (amount, format!(" of {needed}"))
    } else {
        (game.score(), String::new())
    };
    let json = json!({
        "status": status,
        "medal": referee.medal(),
        "seconds": seconds,
        "amount": amount,
        "checksum": format!("{:016x}", game.checksum()),
    });
    Some(Reply::new(
        Exit::Fine,
        format!("{status} after {seconds:.1} s, with {amount}{out_of}{medal}"),
        json,
    ))
}
