//! Why the program gives up.

use gullet_engine::level::{Problem, Reading};
use serde::{Deserialize, Serialize};

/// Why something could not be opened or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// A level or a pack has errors, shown as snippets.
    BadLevel(String),
    /// One line about anything else.
    UsageOrIo(String),
}

impl Failure {
    pub(crate) fn io(cause: impl std::fmt::Display) -> Self {
        Self::UsageOrIo(cause.to_string())
    }

    /// The text, whichever it is.
    pub fn into_text(self) -> String {
        let (Self::BadLevel(text) | Self::UsageOrIo(text)) = self;
        text
    }
}

/// The errors among a file's problems, as a compiler would show them.
pub fn error_snippets(reading: &Reading, problems: &[Problem]) -> Vec<String> {
    let errors = problems.iter().filter(|problem| problem.is_error());
    errors.map(|problem| reading.render(problem, false)).collect()
}
