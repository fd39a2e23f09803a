//! The fields that every level file has, whatever its kind.

use jsonc_parser::ast::Value as Node;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::syntax::span;
use super::wording::{one_of, quote, same_keyword};
use super::{Code, Report};

/// The newest format version that this release reads.
pub(crate) const VERSION: u32 = 1;

/// The game that a level is for.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A gravity puzzle.
    #[default]
    Puzzle,
    /// A Snake vs Worms arena.
    Arena,
    /// A Fish Eat Fish reef.
    Reef,
    /// No level, but the file that makes a game of a folder.
    #[schemars(skip)]
    Pack,
}

impl Kind {
    /// Every kind of level.
    pub const ALL: [Self; 3] = [Self::Puzzle, Self::Arena, Self::Reef];

    /// The word for it in a file.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Arena => "arena",
            Self::Reef => "reef",
            Self::Pack => "pack",
        }
    }
}

/// Refuses what is not an object, a newer version and an unknown kind, of which any further
/// complaint would be a guess.
pub(crate) fn declared_kind(root: &Node, report: &mut Report) -> Option<Kind> {
    let Node::Object(object) = root else {
        let written = quote(report.text().get(span(root)).unwrap_or_default());
        let message = format!("a level is one JSON object in {{ }}, not {written}");
        report.problem(Code::BadValue, message).at_bytes(span(root));
        return None;
    };
    let field = |key| object.properties.iter().find(|p| same_keyword(p.name.as_str(), key));
    if let Some(Node::NumberLit(version)) = field("version").map(|property| &property.value)
        && version.value.parse().is_ok_and(|version: f64| version > f64::from(VERSION))
    {
        let message = format!(
            "format version {} is newer than this Gullet, which reads version {VERSION}: update it",
            version.value
        );
        report.problem(Code::NewerVersion, message).at_bytes(span(version));
        return None;
    }
    let Some(Node::StringLit(kind)) = field("kind").map(|property| &property.value) else {
        return Some(Kind::default());
    };
    let kinds = || Kind::ALL.into_iter().chain([Kind::Pack]);
    let known = kinds().find(|known| same_keyword(&kind.value, known.keyword()));
    if known.is_none() {
        let choices = one_of(&kinds().map(Kind::keyword).collect::<Vec<_>>());
        let message =
            format!("the kind {} cannot be read: it must be {choices}", quote(&kind.value));
        report.problem(Code::UnknownKind, message).at_bytes(span(kind));
    }
    known
}

/// What a level is called and where it is played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Header {
    /// Where a text editor finds this schema.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    schema: Option<String>,
    /// The game that the level is for. The default is `puzzle`.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
    /// The version of the file format. The default is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = VERSION))]
    version: Option<u32>,
    /// Identifies the level to programs. The default is the file's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The name that players see. The default is the file's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Lower numbers are played first. Levels without one follow, by file name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<f64>,
    /// Who made it. The default is its pack's author.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("ignoredIfMistyped" = true))]
    author: Option<String>,
    /// The terms on which others may use it. The default is its pack's licence.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("ignoredIfMistyped" = true))]
    licence: Option<String>,
}

impl Header {
    /// Who made the level, if it says.
    pub fn author(&self) -> Option<&str> {
        filled(&self.author)
    }

    /// The terms on which it may be used, if it says.
    pub fn licence(&self) -> Option<&str> {
        filled(&self.licence)
    }
}

/// A field's text, unless that is blank.
pub(crate) fn filled(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}
