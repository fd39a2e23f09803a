//! One level's part of the report, whatever its format.

use gullet_engine::level::{Code, Problem, Reading, Severity};
use gullet_engine::pack::keyword;
use gullet_engine::puzzle::format_moves;
use gullet_engine::text::printable;
use gullet_project::{FoundPack, Unreadable};
use gullet_solver::{BOTS_OF_EACH_SKILL, GoalProof};
use gullet_solver::{Checked, Verdict};
use serde_json::{Value, json};

use crate::goal;
use crate::reply::{Exit, outcome_json};

pub struct Entry {
    pub reading: Reading,
    pub problems: Vec<Problem>,
    pub exit: Exit,
    pub is_draft: bool,
    /// The path, the verdict, the moves and the positions.
    pub row: [String; 4],
    pub json: Value,
}

impl Entry {
    pub fn checked((reading, checked): (Reading, Checked)) -> Self {
        let path = reading.path().display().to_string();
        let exit = match (checked.passed(), checked.is_undecided()) {
            (true, _) => Exit::Fine,
            (false, true) => Exit::Undecided,
            (false, false) => Exit::BadLevel,
        };
        let sound = if reading.has_errors() { "invalid" } else { "valid" };
        let verdict = checked.verdict().map(Exit::of).or(goal::verdict(&checked));
        let verdict = verdict.and_then(Exit::verdict).unwrap_or(sound);
        let remark = match (verdict, exit) {
            ("solvable" | "valid", Exit::BadLevel) => ", but fails",
            ("solvable" | "valid", Exit::Undecided) => ", but undecided",
            _ => "",
        };
        let moves = match checked.verdict() {
            Some(Verdict::Solvable { solution, optimal: true }) => solution.len().to_string(),
            Some(Verdict::Solvable { solution, .. }) => format!("at most {}", solution.len()),
            _ => checked.proof.as_ref().and_then(GoalProof::medal).map(keyword).unwrap_or_default(),
        };
        let states = checked.outcome.as_ref().map(|outcome| outcome.states.to_string());
        let bots = checked.proof.as_ref().and_then(|proof| proof.bot_wins);
        let states = states.or(bots.map(|[novice, skilled]| {
            format!("bots win {novice} and {skilled} of {BOTS_OF_EACH_SKILL}")
        }));
        let head = json!({ "path": path, "kind": reading.kind(), "passed": checked.passed() });
        let mut json = merge(&[
            head,
            outcome_json(checked.outcome.as_ref()),
            goal::proof_json(&checked).unwrap_or_default(),
        ]);
        if let Some(attempt) = &checked.best_attempt {
            json["best_attempt"] = format_moves(attempt).into();
        }
        json["problems"] = json!(checked.problems);
        let row =
            [printable(path), format!("{verdict}{remark}"), moves, states.unwrap_or_default()];
        Self { reading, problems: checked.problems, exit, is_draft: false, row, json }
    }

    pub fn unreadable(error: &Unreadable) -> Self {
        let problems = vec![Problem::of(Code::Unreadable, error.to_string())];
        let reading = Reading::new(&error.path, "".into());
        Self::not_searched(reading, Value::Null, problems, (Exit::UsageOrIo, "unreadable"))
    }

    pub fn pack(pack: FoundPack) -> Self {
        let verdict =
            if pack.has_errors() { (Exit::BadLevel, "invalid") } else { (Exit::Fine, "valid") };
        Self::not_searched(pack.reading, "pack".into(), pack.problems, verdict)
    }

    fn not_searched(
        reading: Reading,
        kind: Value,
        problems: Vec<Problem>,
        (exit, verdict): (Exit, &str),
    ) -> Self {
        let path = reading.path().display().to_string();
        let mut json = json!({ "path": path, "passed": exit == Exit::Fine, "problems": problems });
        json["kind"] = kind;
        let json = merge(&[json, outcome_json(None)]);
        let row = [printable(path), verdict.to_owned(), String::new(), String::new()];
        Self { reading, problems, exit, is_draft: false, row, json }
    }

    /// A draft keeps its verdict, but its errors are only warnings.
    pub fn into_draft(mut self) -> Self {
        self.problems.iter_mut().for_each(|problem| problem.severity = Severity::Warning);
        (self.json["problems"], self.json["draft"]) = (json!(self.problems), true.into());
        self.row[1] += " (draft)";
        Self { exit: Exit::Fine, is_draft: true, ..self }
    }
}

fn merge(objects: &[Value]) -> Value {
    objects.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect()
}
