//! Something wrong with a level, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::{Deserialize, Serialize, Serializer};

use super::{Code, Severity};
use crate::geometry::Cell;
use crate::text::{is_unprintable, printable};

/// One thing that is wrong with a level.
///
/// It is serialised as reports show it. To read it back unchanged, write it with
/// [`serialize_whole`](Self::serialize_whole).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// Whether the level can still pass.
    pub severity: Severity,
    /// The kind of problem.
    pub code: Code,
    /// The cause, for people.
    pub message: String,
    /// The line of the file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The character of that line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    /// The cell of the puzzle that it concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Cell>,
    /// Moves that show it, such as a bypass of a lock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The seed of the bots' run that shows it best.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The value that it concerns, as a JSON pointer such as `/mines/2`.
    #[serde(skip_serializing)]
    pub field: Option<String>,
    #[serde(skip_serializing)]
    span: Option<Range<usize>>,
}

impl Problem {
    /// For `#[serde(serialize_with)]`: writes problems with the places that reports leave out.
    pub fn serialize_whole<S: Serializer>(all: &[Self], serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            reported: &'a Problem,
            field: &'a Option<String>,
            span: &'a Option<Range<usize>>,
        }
        let whole = all.iter().map(|it| Whole { reported: it, field: &it.field, span: &it.span });
        serializer.collect_seq(whole)
    }

    /// A problem of the whole file.
    pub fn of(code: Code, message: impl Into<String>) -> Self {
        let message = printable(message.into());
        Self {
            severity: code.severity(),
            code,
            message,
            line: None,
            column: None,
            cell: None,
            solution: None,
            seed: None,
            field: None,
            span: None,
        }
    }

    /// Whether this stops the level from passing.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Points the problem at these bytes of `text`.
    pub(crate) fn place(&mut self, text: &str, span: Range<usize>) {
        let start = text.floor_char_boundary(span.start);
        let before = &text[..start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        self.line = Some(before.matches('\n').count() + 1);
        self.column = Some(before[line_start..].chars().count() + 1);
        // One line is enough to point at, however many the value covers.
        let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |end| start + end);
        self.span = Some(start..text.ceil_char_boundary(span.end.clamp(start, line_end)));
    }

    pub(crate) fn render(&self, path: &str, text: &str, colour: bool) -> String {
        let path = &printable(path);
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let group = Group::with_title(level.primary_title(&self.message).id(self.code.name()));
        let group = match self.span.clone().filter(|span| text.get(span.clone()).is_some()) {
            Some(span) => {
                let label = self.cell.map(|cell| format!("cell {cell}"));
                let mark = AnnotationKind::Primary.span(span).label(label);
                group.element(Snippet::source(text).path(path).annotation(mark))
            }
            None => group.element(Origin::path(path)),
        };
        let shown = if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group]);
        // The renderer replaces the text's ASCII controls, so those that are left are its own.
        shown.replace(|c: char| !c.is_ascii() && is_unprintable(c), "\u{fffd}")
    }
}
