//! What a player chooses to tell the designer, beside their moves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A player's name, and their notes on levels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feedback {
    /// It may be empty.
    pub name: String,
    /// By each level's id.
    pub notes: BTreeMap<String, Note>,
}

/// What a player thought of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// From 1 to [`BEST_RATING`](Self::BEST_RATING).
    pub rating: Option<u8>,
    /// It may be empty.
    pub comment: String,
}

impl Note {
    /// The highest rating.
    pub const BEST_RATING: u8 = 5;
    /// The most characters in a comment.
    pub const LONGEST_COMMENT: usize = 400;
}

impl Feedback {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 40;

    /// Whether the player has said nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The first field that is over its limit, and why.
    pub(super) fn fault(&self) -> Option<String> {
        let is_over = |text: &str, most: usize| text.chars().count() > most;
        if is_over(&self.name, Self::LONGEST_NAME) {
            return Some(format!("feedback.name: it is over {} characters", Self::LONGEST_NAME));
        }
        self.notes.iter().find_map(|(level, Note { rating, comment })| {
            let why = match rating.filter(|it| !(1..=Note::BEST_RATING).contains(it)) {
                Some(rating) => format!("{rating} is no rating from 1 to {}", Note::BEST_RATING),
                None if is_over(comment, Note::LONGEST_COMMENT) => {
                    format!("the comment is over {} characters", Note::LONGEST_COMMENT)
                }
                None => return None,
            };
            Some(format!("feedback.notes[{level:?}]: {why}"))
        })
    }
}
