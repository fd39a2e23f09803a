//! What a win is worth, and the badge that shows it.

use eframe::egui::{Color32, Painter, Pos2};
use gullet_engine::goal;

use super::palette::LEAF;
use super::progress::Win;
use crate::gfx::hex;
use crate::shell::{Icon, PAPER, SUN, ink, medal_colour, paint_medal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Helped,
    Solved,
    /// In par, and with no help.
    Star,
    /// Of a level with a goal. Gold counts as a star.
    OfGoal(goal::Medal),
}

impl Medal {
    pub fn of(win: Win, par: Option<usize>) -> Self {
        if win.helped {
            Self::Helped
        } else if par.is_some_and(|par| win.moves <= par) {
            Self::Star
        } else {
            Self::Solved
        }
    }

    pub fn is_a_star(self) -> bool {
        matches!(self, Self::Star | Self::OfGoal(goal::Medal::Gold))
    }

    pub fn colour(self) -> Color32 {
        match self {
            Self::Helped => hex(0x4d9be6),
            Self::Solved => LEAF,
            Self::Star => SUN,
            Self::OfGoal(medal) => medal_colour(medal),
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let (icon, colour) = match self {
            Self::Helped => (Icon::Hint, PAPER),
            Self::Solved => (Icon::Tick, PAPER),
            Self::Star => (Icon::Star, ink()),
            Self::OfGoal(medal) => return paint_medal(painter, medal, centre, radius),
        };
        painter.circle(centre, radius, self.colour(), (radius / 7.0, ink()));
        icon.paint(painter, centre, radius * 0.56, colour);
    }
}
