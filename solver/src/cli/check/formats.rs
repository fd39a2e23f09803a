//! The report for people, for GitHub's annotations, and as JUnit XML.

use anstyle::AnsiColor;
use gullet_engine::level::{Problem, count};
use gullet_project::local_site::{MANUAL, manual_address, problem_page};
use html_escape::encode_text;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::Entry;
use crate::reply::{Exit, snippets, table};

pub fn text(entries: &[Entry], exit: Exit) -> String {
    let details = entries.iter().map(|entry| snippets(&entry.reading, &entry.problems));
    details.chain(manual_note(entries)).chain([overview(entries, exit)]).collect()
}

/// Says where the first problem is explained.
fn manual_note(entries: &[Entry]) -> Option<String> {
    let page = problem_page(entries.iter().find_map(|entry| entry.problems.first())?.code);
    let place = manual_address().unwrap_or_else(|| format!("any Gullet site's {MANUAL}"));
    Some(format!("The manual explains each code: see {place}{page}\n\n"))
}

/// A workflow command for each problem. GitHub shows the rest in the log.
pub fn github(entries: &[Entry], exit: Exit) -> String {
    let annotations = entries
        .iter()
        .flat_map(|entry| entry.problems.iter().map(|problem| annotation(&entry.row[0], problem)));
    // The runner obeys these in any line, and a file may be named with them.
    let table = overview(entries, exit).replace("::", ":%3A").replace("##[", "##%5B");
    annotations.chain([table]).collect()
}

fn annotation(path: &str, problem: &Problem) -> String {
    // GitHub finds a file by its path in git.
    let path = path.replace(std::path::MAIN_SEPARATOR, "/");
    let path = path.trim_start_matches("./");
    // GitHub shows only ten annotations of a step, and leaves the rest in the log with their messages alone.
    let line = problem.line.map(|line| format!(":{line}")).unwrap_or_default();
    let message = format!("{path}{line}: {}", problem.message);
    // Neither a row nor a message holds a line end.
    let escape = |text: &str| text.replace('%', "%25");
    let file = escape(path).replace(':', "%3A").replace(',', "%2C");
    let place = problem.line.zip(problem.column);
    let place =
        place.map(|(line, column)| format!(",line={line},col={column}")).unwrap_or_default();
    let command = if problem.is_error() { "error" } else { "warning" };
    format!("::{command} file={file}{place},title={}::{}\n", problem.code.name(), escape(&message))
}

/// For the summary of a GitHub job. It is one block of HTML, in which Markdown means nothing.
pub fn job_summary(entries: &[Entry]) -> String {
    let row = |Entry { row: [path, verdict, moves, _], problems, .. }: &Entry| {
        let problem = |problem: &Problem| {
            let line = problem.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
            line + &encode_text(&problem.message)
        };
        let problems = problems.iter().map(problem).collect::<Vec<_>>().join("<br>");
        let cells = [&*encode_text(path), verdict, moves, &problems];
        format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"))
    };
    let mut entries = Vec::from_iter(entries);
    let heading = tally(&entries);
    entries.sort_by_key(|entry| (entry.exit == Exit::Fine, entry.problems.is_empty()));
    let rows: String = entries.into_iter().map(row).collect();
    let header = "<tr><th>Level</th><th>Verdict</th><th>Moves</th><th>Problems</th></tr>";
    format!("### {heading}\n\n<table>\n{header}\n{rows}</table>\n\n")
}

/// A level that fails is a failure. One that is undecided or unreadable is an error. A draft is skipped.
pub fn junit(entries: &[Entry]) -> String {
    let mut suite = TestSuite::new("levels");
    for Entry { reading, problems, exit, is_draft, row: [path, ..], .. } in entries {
        let shown: Vec<String> = problems.iter().map(|p| reading.render(p, false)).collect();
        let mut status = match exit {
            Exit::Fine if *is_draft => TestCaseStatus::skipped(),
            Exit::Fine => TestCaseStatus::success(),
            Exit::BadLevel => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Exit::Undecided | Exit::UsageOrIo => TestCaseStatus::non_success(NonSuccessKind::Error),
        };
        if let Some(first) = problems.iter().find(|problem| problem.is_error()) {
            status
                .set_type(first.code.name())
                .set_message(&first.message)
                .set_description(shown.join("\n\n"));
        }
        let mut case = TestCase::new(path, status);
        case.set_classname(reading.kind().keyword());
        if *exit == Exit::Fine && !shown.is_empty() {
            case.set_system_out(shown.join("\n\n"));
        }
        suite.add_test_case(case);
    }
    let mut report = Report::new("gullet-solver check");
    report.add_test_suite(suite);
    report.to_string().expect("writing to memory cannot fail").trim_end().to_owned()
}

fn tally(entries: &[&Entry]) -> String {
    let with = |exit| entries.iter().filter(|entry| entry.exit == exit).count();
    let drafts = entries.iter().filter(|entry| entry.is_draft).count();
    let (passed, undecided) = (with(Exit::Fine) - drafts, with(Exit::Undecided));
    let failed = with(Exit::BadLevel) + with(Exit::UsageOrIo);
    let draft = if drafts == 1 { "draft" } else { "drafts" };
    let tallies =
        [(passed, "passed"), (failed, "failed"), (undecided, "undecided"), (drafts, draft)];
    let tallies: Vec<String> =
        tallies.iter().filter(|(n, _)| *n > 0).map(|(n, word)| format!("{n} {word}")).collect();
    let tallies =
        if tallies.is_empty() { "this shard is empty".to_owned() } else { tallies.join(", ") };
    format!("{}: {tallies}", count(entries.len(), "level"))
}

fn overview(entries: &[Entry], exit: Exit) -> String {
    let tally = tally(&Vec::from_iter(entries));
    if entries.is_empty() {
        return tally;
    }
    let colour = match exit {
        Exit::Fine => AnsiColor::Green,
        Exit::Undecided => AnsiColor::Yellow,
        Exit::BadLevel | Exit::UsageOrIo => AnsiColor::Red,
    };
    let (style, rows) = (colour.on_default().bold(), entries.iter().map(|entry| entry.row.clone()));
    let table = table(["Level", "Verdict", "Moves", "Positions"], rows, 2);
    format!("{table}\n\n{style}{tally}{style:#}")
}
