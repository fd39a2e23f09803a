//! Collects a file's problems, and knows where each of its values stands in the text.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use serde_json::Value;

use super::tally::Tally;
use super::wording::key_of;
use super::{Code, Problem};
use crate::geometry::Cell;

/// Where each of a file's values stands in its text, by JSON pointer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spans(HashMap<String, Range<usize>>);

impl Spans {
    /// The value that `pointer` names or, if the file leaves that out, the nearest that holds it.
    pub fn nearest(&self, pointer: &str) -> Option<Range<usize>> {
        let holders = pointer.rmatch_indices('/').map(|(end, _)| &pointer[..end]);
        [pointer].into_iter().chain(holders).find_map(|at| self.0.get(at)).cloned()
    }

    /// One character of the string that `pointer` names.
    pub fn character(&self, text: &str, pointer: &str, index: usize) -> Option<Range<usize>> {
        Some(character_span(text, self.0.get(pointer)?, index))
    }
}

/// The problems found so far. Values are named by JSON pointers, such as `/snakes/0/2`.
#[derive(Default)]
pub(crate) struct Report<'a> {
    text: &'a str,
    spans: Spans,
    /// Values that could not be read, and everything that holds one.
    damaged: HashSet<String>,
    /// The values that could not be read, and whether each is that of an optional field.
    blanks: HashMap<String, bool>,
    problems: Vec<Problem>,
    tally: Tally,
}

/// A problem on its way into a [`Report`], which it joins when told where it is.
#[must_use = "a problem is only reported once it has a place"]
pub(crate) struct Unplaced<'r, 'a> {
    report: &'r mut Report<'a>,
    problem: Problem,
}

impl<'a> Report<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    pub(crate) fn text(&self) -> &'a str {
        self.text
    }

    pub fn problem(&mut self, code: Code, message: impl Into<String>) -> Unplaced<'_, 'a> {
        Unplaced { report: self, problem: Problem::of(code, message) }
    }

    pub fn has_errors(&self) -> bool {
        self.tally.has_errors()
    }

    pub(crate) fn locate(&mut self, pointer: &str, span: Range<usize>) {
        self.spans.0.insert(pointer.to_owned(), span);
    }

    pub(crate) fn damage(&mut self, pointer: &str) {
        let holders = pointer.match_indices('/').map(|(end, _)| &pointer[..end]);
        self.damaged.extend(holders.chain([pointer]).map(str::to_owned));
        self.blanks.insert(pointer.to_owned(), false);
    }

    pub(crate) fn mark_optional(&mut self, pointer: &str) {
        self.blanks.get_mut(pointer).into_iter().for_each(|is_optional| *is_optional = true);
    }

    /// The file's JSON without the optional fields whose values could not be read, so that an editor can
    /// work on the rest. `None` if anything else could not be read.
    pub(crate) fn readable_part(&self, mut json: Value) -> Option<Value> {
        for (pointer, &is_optional) in &self.blanks {
            let (holder, key) = pointer.rsplit_once('/').filter(|_| is_optional)?;
            json.pointer_mut(holder)?.as_object_mut()?.shift_remove(&key_of(key));
        }
        Some(json)
    }

    /// Whether the value was read in full. Checks skip the others, whose errors are already known.
    pub fn is_sound(&self, pointer: &str) -> bool {
        !self.damaged.contains(pointer)
    }

    /// The problems in the order of the text, and where each value stands.
    pub(crate) fn finish(mut self) -> (Vec<Problem>, Spans) {
        self.problems.sort_by_key(|problem| (problem.line, problem.column));
        self.problems.extend(self.tally.overflow());
        (self.problems, self.spans)
    }
}

impl Unplaced<'_, '_> {
    pub fn cell(mut self, cell: Cell) -> Self {
        self.problem.cell = Some(cell);
        self
    }

    /// Reports the problem at the value that `pointer` names, or if the file leaves that out, at
    /// the nearest that holds it.
    pub fn at(mut self, pointer: &str) {
        self.problem.field = Some(pointer.to_owned());
        let span = self.report.spans.nearest(pointer);
        self.add(span);
    }

    /// Reports the problem at one character of the string that `pointer` names.
    pub fn at_character(self, pointer: &str, index: usize) {
        let span = self.report.spans.character(self.report.text, pointer, index);
        self.add(span);
    }

    pub fn at_bytes(self, span: Range<usize>) {
        self.add(Some(span));
    }

    pub fn at_file(self) {
        self.add(None);
    }

    fn add(self, span: Option<Range<usize>>) {
        let Self { report, mut problem } = self;
        if report.tally.admits(&problem) {
            if let Some(span) = span {
                problem.place(report.text, span);
            }
            report.problems.push(problem);
        }
    }
}

/// The bytes that spell character `index` of the string literal at `literal`.
fn character_span(text: &str, literal: &Range<usize>, index: usize) -> Range<usize> {
    let mut span = literal.start..literal.start + 1;
    for _ in 0..=index {
        let rest = text.get(span.end..literal.end).unwrap_or_default();
        let length = match rest.as_bytes() {
            [b'\\', b'u', b'd' | b'D', b'8' | b'9' | b'a' | b'b' | b'A' | b'B', ..] => 12,
            [b'\\', b'u', ..] => 6,
            [b'\\', ..] => 2,
            _ => rest.chars().next().map_or(0, char::len_utf8),
        };
        span = span.end..span.end + length;
    }
    span
}
