//! What a command has to say, in both formats, and its exit status.

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use comfy_table::{CellAlignment, Table, presets};
use gullet_engine::level::{Problem, Reading, count};
use gullet_engine::puzzle::{Game, Status, format_moves};
use gullet_engine::text::{printable, printable_lines};
use gullet_solver::{Outcome, Verdict};
use serde_json::{Value, json};

use crate::args::Format;

/// Exit statuses, from the least to the most serious.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Fine,
    Undecided,
    BadLevel,
    UsageOrIo,
}

impl Exit {
    pub fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Solvable { .. } => Self::Fine,
            Verdict::Unsolvable => Self::BadLevel,
            Verdict::Undecided(_) => Self::Undecided,
        }
    }

    /// The verdict that leads to this status.
    pub fn verdict(self) -> Option<&'static str> {
        match self {
            Self::Fine => Some("solvable"),
            Self::BadLevel => Some("unsolvable"),
            Self::Undecided => Some("undecided"),
            Self::UsageOrIo => None,
        }
    }

    fn code(self) -> ExitCode {
        ExitCode::from(match self {
            Self::Fine => 0,
            Self::BadLevel => 1,
            Self::UsageOrIo => 2,
            Self::Undecided => 3,
        })
    }
}

pub struct Reply {
    exit: Exit,
    /// May hold colours, which are dropped unless it goes to a terminal.
    text: String,
    json: Value,
    /// The text is not a result, and goes to stderr.
    is_complaint: bool,
}

impl Reply {
    pub fn new(exit: Exit, text: String, json: Value) -> Self {
        Self { exit, text, json, is_complaint: false }
    }

    /// The command was misused, or a file could not be read.
    pub fn failure(message: &str) -> Self {
        let (text, json) = (format!("error: {}", printable(message)), json!({ "error": message }));
        Self { exit: Exit::UsageOrIo, text, json, is_complaint: true }
    }

    /// The command needs winning moves, and these have not won this game.
    pub fn no_win(game: &Game) -> Self {
        let why = match (game.state().status(), game.state().fruit_left()) {
            (Status::Dead, _) => format!("move {} is fatal", game.moves().len()),
            (_, 0) => "they end short of an exit".to_owned(),
            (_, fruit) => format!("they end with {fruit} fruit left"),
        };
        let text = format!("the moves do not win: {why}");
        Self::new(Exit::BadLevel, format!("error: {text}"), json!({ "error": text }))
    }

    /// The command line could not be parsed. The error may quote a file's name from it.
    pub fn misuse(error: &clap::Error) -> Self {
        let text = printable_lines(error.to_string().trim_end());
        Self { exit: Exit::UsageOrIo, text, json: Value::Null, is_complaint: true }
    }

    /// The command's level has errors.
    pub fn invalid(reading: &Reading) -> Self {
        let errors = reading.problems().iter().filter(|problem| problem.is_error()).count();
        let summary = format!("{} has {}", reading.path().display(), count(errors, "error"));
        let text = snippets(reading, reading.problems()) + &printable(&summary);
        let mut json = outcome_json(None);
        json["error"] = summary.into();
        json["problems"] = json!(reading.problems());
        Self { exit: Exit::BadLevel, text, json, is_complaint: true }
    }

    pub fn print(self, format: Format) -> ExitCode {
        let written = match format {
            Format::Json => {
                writeln!(std::io::stdout(), "{}", printable_lines(format!("{:#}", self.json)))
            }
            _ if self.is_complaint => writeln!(anstream::stderr(), "{}", self.text),
            _ => writeln!(anstream::stdout(), "{}", self.text),
        };
        match written {
            // A reader such as `head` may leave once it has seen enough.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                log(&format!("error: cannot write the result: {error}\n"));
                Exit::UsageOrIo.code()
            }
            _ => self.exit.code(),
        }
    }
}

pub fn log(text: &str) {
    // With stderr gone there is nowhere left to complain.
    let _ = write!(anstream::stderr(), "{text}");
}

pub fn snippets(reading: &Reading, problems: &[Problem]) -> String {
    problems.iter().map(|problem| reading.render(problem, true) + "\n\n").collect()
}

/// Plain columns. All but the first `left` of them are aligned on the right.
pub fn table<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    left: usize,
) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(header).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        column.set_cell_alignment(if index < left {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    table.trim_fmt()
}

/// The keys that `solve` and `check` share. They are null for a level that was not searched.
pub fn outcome_json(outcome: Option<&Outcome>) -> Value {
    let verdict = outcome.map(|outcome| &outcome.verdict);
    let solution = outcome.and_then(Outcome::solution);
    let mut json = json!({
        "verdict": verdict.and_then(|verdict| Exit::of(verdict).verdict()),
        "moves": solution.map(<[_]>::len),
        "solution": solution.map(format_moves),
        "optimal": matches!(verdict, Some(Verdict::Solvable { optimal: true, .. })),
        "states": outcome.map(|outcome| outcome.states),
    });
    if let Some(Outcome { verdict: Verdict::Undecided(limit), depth, .. }) = outcome {
        json["limit"] = json!(limit);
        json["depth"] = json!(depth);
    }
    json
}
