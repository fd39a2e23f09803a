//! Takes a file through every stage of reading.

use std::ops::Range;
use std::path::{Path, PathBuf};

use jsonc_parser::ast::{Object, Value as Node};

use super::conform::conform;
use super::header::VERSION;
use super::report::character_span;
use super::syntax::{self, span};
use super::wording::quote;
use super::{Header, Kind, MAX_FILE_BYTES, Problem, Report, Source, import, same_keyword};
use crate::puzzle::{Cell, Puzzle, PuzzleFile};

/// All that was learned from one level file.
#[derive(Clone, Debug)]
pub struct Reading {
    path: PathBuf,
    source: Source,
    problems: Vec<Problem>,
    grid_rows: Vec<Range<usize>>,
    content: Content,
}

#[derive(Clone, Debug, Default)]
struct Content {
    header: Header,
    file: Option<PuzzleFile>,
    puzzle: Option<Puzzle>,
}

impl Reading {
    /// Reads a level. The path is never opened: it names the file and supplies the default name.
    pub fn new(path: impl Into<PathBuf>, source: Source) -> Self {
        let mut report = Report::new(source.text());
        let content = read(&source, &mut report).unwrap_or_default();
        let (problems, grid_rows) = report.finish();
        Self { path: path.into(), source, problems, grid_rows, content }
    }

    /// Reads a level in the Snakebird text format.
    ///
    /// If it is valid, the reading's [`source`](Self::source) is the level as JSON. If not, the
    /// problems point into the text.
    pub fn import(path: impl Into<PathBuf>, source: Source) -> Self {
        let (path, mut report) = (path.into(), Report::new(source.text()));
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        match check_size(&source, &mut report).and_then(|()| import::convert(&id, &mut report)) {
            Some(json) => Self::new(path, json.into()),
            None => {
                let (problems, grid_rows) = report.finish();
                Self { path, source, problems, grid_rows, content: Content::default() }
            }
        }
    }

    /// The file that was read.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file's text.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The game that the level is for.
    pub fn kind(&self) -> Kind {
        Kind::Puzzle
    }

    /// The level's `id`, or else the file's name.
    pub fn id(&self) -> String {
        self.or_file_name(self.content.header.id.as_deref())
    }

    /// The level's `name`, or else the file's.
    pub fn name(&self) -> String {
        self.or_file_name(self.content.header.name.as_deref())
    }

    fn or_file_name(&self, given: Option<&str>) -> String {
        let stem = || self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        given.filter(|given| !given.trim().is_empty()).map_or_else(stem, str::to_owned)
    }

    /// Every error and warning, in the order of the text.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The puzzle, if the file has no errors.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.content.puzzle.as_ref()
    }

    /// The file's fields, if all could be read. They need not make a valid puzzle.
    pub fn puzzle_file(&self) -> Option<&PuzzleFile> {
        self.content.file.as_ref()
    }

    /// Points a problem that was found later, such as by a search, at a tile in the file.
    pub fn at_tile(&self, mut problem: Problem, cell: Cell) -> Problem {
        problem.cell = Some(cell);
        if let Some(row) = self.grid_rows.get(cell.y as usize) {
            let text = self.source.text();
            problem.place(text, character_span(text, row, cell.x.max(0) as usize));
        }
        problem
    }

    /// Shows a problem of this file as a compiler would, in ANSI colours if asked.
    pub fn render(&self, problem: &Problem, colour: bool) -> String {
        problem.render(&self.path.to_string_lossy(), self.source.text(), colour)
    }
}

/// Sorts levels by `order`, then by file name with digits compared as numbers.
pub fn sort_for_play(readings: &mut [Reading]) {
    let order = |reading: &Reading| reading.content.header.order.unwrap_or(f64::INFINITY);
    let name = |reading: &Reading| reading.or_file_name(None).to_lowercase();
    readings.sort_by(|a, b| {
        let by_name = || natord::compare(&name(a), &name(b));
        order(a).total_cmp(&order(b)).then_with(by_name).then_with(|| a.path.cmp(&b.path))
    });
}

fn check_size(source: &Source, report: &mut Report) -> Option<()> {
    if source.is_oversized() || source.text().chars().count() > MAX_FILE_BYTES {
        report.error("limit", "the file is too large: the limit is 1 MiB").at_file();
        return None;
    }
    Some(())
}

fn read(source: &Source, report: &mut Report) -> Option<Content> {
    check_size(source, report)?;
    let root = syntax::parse(source.text(), report)?;
    let well_formed = !report.has_errors();
    let Node::Object(object) = &root else {
        let written = quote(source.text().get(span(&root)).unwrap_or_default());
        let message = format!("a level is one JSON object in {{ }}, not {written}");
        report.error("bad-value", message).at_bytes(span(&root));
        return None;
    };
    check_readable(object, report)?;
    let clean = conform(&root, Kind::Puzzle.schema(), "", report);
    let file: PuzzleFile = serde_json::from_value(clean)
        .inspect_err(|error| report.error("bad-value", error.to_string()).at(""))
        .ok()?;
    Some(Content {
        header: file.header.clone(),
        puzzle: file.check(report),
        file: (well_formed && report.is_sound("")).then_some(file),
    })
}

/// Refuses a newer version or another kind, of which any further complaint would be a guess.
fn check_readable(object: &Object, report: &mut Report) -> Option<()> {
    let field = |key| object.properties.iter().find(|p| same_keyword(p.name.as_str(), key));
    if let Some(Node::NumberLit(version)) = field("version").map(|property| &property.value)
        && version.value.parse().is_ok_and(|version: f64| version > f64::from(VERSION))
    {
        let message = format!(
            "format version {} is newer than this Gullet, which reads version {VERSION}: update it",
            version.value
        );
        report.error("newer-version", message).at_bytes(span(version));
        return None;
    }
    if let Some(Node::StringLit(kind)) = field("kind").map(|property| &property.value)
        && !same_keyword(&kind.value, "puzzle")
    {
        let message =
            format!("the kind {} cannot be read: it must be `puzzle`", quote(&kind.value));
        report.error("unknown-kind", message).at_bytes(span(kind));
        return None;
    }
    Some(())
}
