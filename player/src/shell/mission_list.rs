//! The open missions, each as a bar that fills.

use eframe::egui::{Align2, Color32, Rect, Sense, Ui, vec2};
use gullet_engine::missions::{MissionBoard, MissionSettings};

use super::mission_wording::{GoalWording, describe};
use super::{Icon, PAPER, SUN, is_cramped, label_at, meter, muted, slate, text_in};
use crate::language::number;

const GAP: f32 = 3.0;

/// What a game's missions pay.
#[derive(Clone, Copy)]
pub struct Currency {
    /// The id of the message that says how many.
    pub amount: &'static str,
    pub icon: Icon,
    pub colour: Color32,
}

pub struct MissionList {
    rows: Vec<Row>,
    /// `None` in a game with no shop.
    currency: Option<Currency>,
}

struct Row {
    text: String,
    progress: u32,
    target: u32,
    reward: u32,
}

impl MissionList {
    pub fn new<G: GoalWording>(
        board: &MissionBoard,
        missions: &MissionSettings<G>,
        currency: Option<Currency>,
    ) -> Self {
        let rows = board.open(missions).map(|(mission, progress)| Row {
            text: describe(mission),
            progress,
            target: mission.target,
            reward: mission.reward,
        });
        Self { rows: rows.collect(), currency }
    }

    /// In a dialog's column.
    pub fn show(&self, ui: &mut Ui) {
        if !self.rows.is_empty() {
            let height = self.rows.len() as f32 * (row_height(ui) + GAP) - GAP;
            let (room, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            self.show_in(ui, room);
        }
    }

    /// From the top of `room` down.
    pub fn show_in(&self, ui: &Ui, room: Rect) {
        let height = row_height(ui);
        for (place, row) in (0_u8..).zip(&self.rows) {
            let corner = room.min + vec2(0.0, f32::from(place) * (height + GAP));
            row.show(ui, Rect::from_min_size(corner, vec2(room.width(), height)), self.currency);
        }
    }
}

fn row_height(ui: &Ui) -> f32 {
    if is_cramped(ui.ctx().content_rect()) { 21.0 } else { 26.0 }
}

impl Row {
    fn show(&self, ui: &Ui, bar: Rect, currency: Option<Currency>) {
        let (painter, size) = (ui.painter(), (bar.height() * 0.55).round());
        let share = self.progress as f32 / self.target as f32;
        meter(painter, bar, share, slate());
        let inside = bar.shrink2(vec2(8.0, 0.0));
        let mut words = inside;
        if let Some(currency) = currency {
            let pay;
            (words, pay) = inside.split_left_right_at_x(inside.right() - 3.2 * size);
            currency.icon.paint(
                painter,
                pay.right_center() - vec2(size * 0.4, 0.0),
                size * 0.42,
                currency.colour,
            );
            let amount = pay.with_max_x(pay.right() - size * 1.1);
            text_in(painter, amount, Align2::RIGHT_CENTER, &number(self.reward), size, SUN);
        }
        if self.progress > 0 {
            let so_far;
            (words, so_far) = words.split_left_right_at_x(words.right() - 2.2 * size);
            text_in(
                painter,
                so_far,
                Align2::RIGHT_CENTER,
                &number(self.progress),
                size - 2.0,
                muted(),
            );
        }
        label_at(ui, words, Align2::LEFT_CENTER, &self.text, size, PAPER);
    }
}
