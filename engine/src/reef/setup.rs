//! The choices that are made before a game.

use super::Character;

/// Who plays, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// One to three. Any more are left out.
    pub players: Vec<Character>,
    /// Whether players can eat each other.
    pub versus: bool,
    /// Whether the Golem is awake.
    pub protected: bool,
    /// If bots play the players' fish, how well: from 0 to 1.
    pub bot_skill: Option<f32>,
    /// For a trial, whose start its one player has. It then starts again by itself.
    pub(super) trial_seat: Option<usize>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            players: vec![Character::Neo],
            versus: false,
            protected: false,
            bot_skill: None,
            trial_seat: None,
        }
    }
}

impl Setup {
    /// One player, played by a bot of this skill.
    pub fn bot(skill: f32) -> Self {
        Self { bot_skill: Some(skill), ..Self::default() }
    }

    pub(crate) fn trial(skill: f32, seat: usize) -> Self {
        Self { players: vec![Character::SEATED[seat]], trial_seat: Some(seat), ..Self::bot(skill) }
    }
}
