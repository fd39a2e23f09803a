//! The `check` command.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anstyle::AnsiColor;
use comfy_table::{CellAlignment, Table, presets};
use gullet_engine::level::{Problem, Reading, Severity, bundled, count};
use gullet_engine::puzzle::format_moves;
use gullet_solver::files::{self, Unreadable};
use gullet_solver::{Budget, Checked, Verdict, check_all};
use serde_json::{Value, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply, outcome_json, snippets};

const DEFAULT_TIME: Duration = Duration::from_secs(60);
const DEFAULT_FOLDER: &str = "levels";

pub fn run(paths: &[PathBuf], mut budget: Budget) -> Reply {
    budget.time.get_or_insert(DEFAULT_TIME);
    let (readings, unreadable) = gather(paths);
    let results = watched(readings.len(), |monitor, bar| {
        check_all(&readings, &budget, monitor, || bar.inc(1))
    });
    let checked =
        readings.iter().zip(&results).map(|(reading, checked)| Entry::checked(reading, checked));
    let entries: Vec<Entry> = checked.chain(unreadable.iter().map(Entry::unreadable)).collect();

    let exit = entries.iter().map(|entry| entry.exit).max().unwrap_or(Exit::Fine);
    let details: String = entries.iter().map(|entry| entry.details.as_str()).collect();
    let text = format!("{details}{}\n\n{}", table(&entries), summary(&entries, exit));
    let levels: Vec<Value> = entries.into_iter().map(|entry| entry.json).collect();
    Reply::new(exit, text, json!({ "passed": exit == Exit::Fine, "levels": levels }))
}

fn gather(paths: &[PathBuf]) -> (Vec<Reading>, Vec<Unreadable>) {
    match paths {
        [] if Path::new(DEFAULT_FOLDER).is_dir() => files::read_all(Path::new(DEFAULT_FOLDER)),
        [] => (bundled(), Vec::new()),
        _ => {
            let (readings, unreadable): (Vec<_>, Vec<_>) =
                paths.iter().map(|path| files::read_all(path)).unzip();
            let mut listed = HashSet::new();
            let once =
                readings.into_iter().flatten().filter(|r| listed.insert(r.path().to_owned()));
            (once.collect(), unreadable.into_iter().flatten().collect())
        }
    }
}

/// One level's part of the report.
struct Entry {
    exit: Exit,
    row: [String; 4],
    details: String,
    json: Value,
}

impl Entry {
    fn checked(reading: &Reading, checked: &Checked) -> Self {
        let path = reading.path().display().to_string();
        let unsearched =
            if checked.passed() { (Exit::Fine, "valid") } else { (Exit::BadLevel, "invalid") };
        let exit = checked.verdict().map_or(unsearched.0, Exit::of);
        let verdict = checked.verdict().and(exit.verdict()).unwrap_or(unsearched.1);
        let moves = match checked.verdict() {
            Some(Verdict::Solvable { solution, optimal: true }) => solution.len().to_string(),
            Some(Verdict::Solvable { solution, .. }) => format!("at most {}", solution.len()),
            _ => String::new(),
        };
        let states = checked.outcome.as_ref().map(|outcome| outcome.states.to_string());
        let head = json!({ "path": path, "kind": reading.kind(), "passed": checked.passed() });
        let mut json = merge(&[head, outcome_json(checked.outcome.as_ref())]);
        if let Some(attempt) = &checked.best_attempt {
            json["best_attempt"] = format_moves(attempt).into();
        }
        json["problems"] = json!(checked.problems);
        let row = [path, verdict.to_owned(), moves, states.unwrap_or_default()];
        Self { exit, row, details: snippets(reading, &checked.problems), json }
    }

    fn unreadable(error: &Unreadable) -> Self {
        let path = error.path.display().to_string();
        let problems = [Problem::new(Severity::Error, "unreadable", error.to_string())];
        let head = json!({ "path": path, "kind": null, "passed": false });
        Self {
            exit: Exit::UsageOrIo,
            details: snippets(&Reading::new(&error.path, "".into()), &problems),
            json: merge(&[head, outcome_json(None), json!({ "problems": problems })]),
            row: [path, "unreadable".to_owned(), String::new(), String::new()],
        }
    }
}

fn merge(objects: &[Value]) -> Value {
    objects.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect()
}

fn table(entries: &[Entry]) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(["Level", "Verdict", "Moves", "Positions"]);
    table.add_rows(entries.iter().map(|entry| &entry.row));
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        column.set_cell_alignment(if index < 2 {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    table.trim_fmt()
}

fn summary(entries: &[Entry], exit: Exit) -> String {
    let with = |exit| entries.iter().filter(|entry| entry.exit == exit).count();
    let (passed, undecided) = (with(Exit::Fine), with(Exit::Undecided));
    let tallies = [
        (passed, "passed"),
        (entries.len() - passed - undecided, "failed"),
        (undecided, "undecided"),
    ];
    let tallies: Vec<String> =
        tallies.iter().filter(|(n, _)| *n > 0).map(|(n, word)| format!("{n} {word}")).collect();
    let colour = match exit {
        Exit::Fine => AnsiColor::Green,
        Exit::Undecided => AnsiColor::Yellow,
        Exit::BadLevel | Exit::UsageOrIo => AnsiColor::Red,
    };
    let style = colour.on_default().bold();
    format!("{style}{}: {}{style:#}", count(entries.len(), "level"), tallies.join(", "))
}
