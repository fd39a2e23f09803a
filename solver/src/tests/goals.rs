//! Proofs that goals can be won.

use gullet_engine::goal::{Attempt, Medal, Pilot, RunLog};
use gullet_engine::level::{Code, Reading};
use serde_json::{Value, json};

use super::read;
use crate::{Budget, GoalProof, Monitor, prove_goal};

fn arena(goal: Value) -> Value {
    let mut level = json!({ "kind": "arena", "world": { "width": 80, "height": 80 }, "bots": { "count": 2 }, "food": { "count": 200 } });
    level["goal"] = goal;
    level
}

fn prove(level: &Reading) -> (GoalProof, Vec<Code>) {
    let budget = Budget { states: Some(3000), ..Budget::default() };
    let proof = prove_goal(level, &budget, &Monitor::default()).unwrap();
    let codes = proof.problems(level).iter().map(|it| it.code).collect();
    (proof, codes)
}

#[test]
fn the_beam_wins_what_no_bot_does_at_a_persons_pace() {
    let level = read(&arena(json!({ "reach": "score", "target": 130, "seconds": 15 })));
    let (proof, codes) = prove(&level);
    assert_eq!((proof.bot_wins, codes), (Some([0, 0]), vec![]));
    let run = proof.best.unwrap().run;
    assert_eq!(
        Attempt::replay(level.level().unwrap(), &run).unwrap().referee.medal(),
        Some(Medal::Gold)
    );
    let mut changes =
        (1..run.ticks()).filter(|&tick| run.inputs_at(tick) != run.inputs_at(tick - 1));
    assert!(changes.all(|tick| tick.is_multiple_of(Pilot::TICKS_TO_REACT)));
}

#[test]
fn a_mark_that_no_run_meets_is_undecided_and_never_unsolvable() {
    let (proof, codes) = prove(&read(&arena(
        json!({ "reach": "score", "target": 5, "gold": 90_000, "seconds": 5 }),
    )));
    assert_eq!((proof.medal(), codes), (Some(Medal::Bronze), vec![Code::Undecided]));
}

#[test]
fn a_locked_run_is_the_proof_while_it_wins_and_a_warning_once_it_does_not() {
    let mut level = arena(json!({ "reach": "meals", "target": 12, "seconds": 20 }));
    let run = prove(&read(&level)).0.best.unwrap().run;
    let other_seed: RunLog = run.to_string().replacen("1:", "2:", 1).parse().unwrap();
    for (locked, is_locked) in
        [(run.to_string(), true), ("1:AAA".to_owned(), false), (other_seed.to_string(), false)]
    {
        level["design"] = json!({ "solution": locked });
        let (proof, codes) = prove(&read(&level));
        assert_eq!(
            (proof.best.unwrap().is_locked, codes),
            (is_locked, Vec::from_iter((!is_locked).then_some(Code::StaleRun)))
        );
    }
}
