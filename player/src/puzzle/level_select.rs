//! A card for each level: its thumbnail, and the player's best against par.

use eframe::egui::{Align2, Color32, Rect, Response, Sense, Ui, vec2};

use super::campaign::Campaign;
use super::palette;
use super::progress::Progress;
use super::sketch::Sketch;

use crate::shell::{
    ALARM, INK, Icon, MUTED, PAPER, SLATE, SUN, card_width, focus_by_default, note_click, page,
    pressable, text_in,
};

const NARROWEST_CARD: f32 = 156.0;
/// The height of the words under a thumbnail.
const FOOT: f32 = 48.0;

pub enum Choice {
    Level(usize),
    Back,
}

/// Such as "3 of 24 solved".
pub fn tally(campaign: &Campaign, progress: &Progress) -> String {
    let levels = 0..campaign.level_set.levels.len();
    let solved =
        levels.filter_map(|level| progress.best_moves(&campaign.level_set.record_key(level)));
    format!("{} of {} solved", solved.count(), campaign.level_set.levels.len())
}

pub fn show(
    ui: &mut Ui,
    campaign: &Campaign,
    progress: &Progress,
    current: usize,
) -> Option<Choice> {
    let mut chosen = None;
    let back = page(ui, &tally(campaign, progress), 1180.0, |ui| {
        let width = card_width(ui, NARROWEST_CARD);
        ui.horizontal_wrapped(|ui| {
            for level in 0..campaign.level_set.levels.len() {
                let response =
                    ui.allocate_response(vec2(width, width * 0.62 + FOOT), Sense::click());
                card(ui, &response, campaign, progress, level);
                if level == current {
                    focus_by_default(&response);
                }
                if response.clicked() {
                    note_click(ui.ctx());
                    chosen = Some(Choice::Level(level));
                }
            }
        });
    });
    chosen.or(back.then_some(Choice::Back))
}

fn card(ui: &Ui, response: &Response, campaign: &Campaign, progress: &Progress, level: usize) {
    let (reading, painter) = (&campaign.level_set.levels[level], ui.painter());
    let name = format!("{}. {}", level + 1, reading.name());
    let face = pressable(ui, response, &name, SLATE).shrink(6.0);
    if !ui.is_rect_visible(face) {
        return;
    }
    let (picture, foot) = face.split_top_bottom_at_y(face.bottom() - FOOT + 8.0);
    painter.rect_filled(picture, 8, palette::SKY[0].lerp_to_gamma(palette::SKY[1], 0.6));
    if let Some(puzzle) = reading.puzzle() {
        let size = [puzzle.board().width(), puzzle.board().height()].map(|side| side as usize);
        Sketch::new(painter, picture.shrink(5.0), size).puzzle(puzzle);
    }

    let (best, par) =
        (progress.best_moves(&campaign.level_set.record_key(level)), campaign.par(level));
    let figures = [best.map(|best| format!("Best {best}")), par.map(|par| format!("Par {par}"))];
    let (figures, colour) = match reading.puzzle() {
        Some(_) => (figures.into_iter().flatten().collect::<Vec<_>>().join("  ·  "), MUTED),
        None => ("Has problems".to_owned(), ALARM),
    };
    let foot = foot.shrink2(vec2(4.0, 2.0)).translate(vec2(0.0, 2.0));
    text_in(painter, foot, Align2::LEFT_TOP, &name, 15.0, PAPER);
    text_in(painter, foot, Align2::LEFT_BOTTOM, &figures, 13.0, colour);
    if let Some(best) = best {
        badge(ui, picture, par.is_some_and(|par| best <= par));
    }
}

/// A tick for a level that has been won, and a star for one won in par.
fn badge(ui: &Ui, picture: Rect, in_par: bool) {
    let centre = picture.right_top() + vec2(-16.0, 16.0);
    let (icon, fill, colour) =
        if in_par { (Icon::Star, INK, SUN) } else { (Icon::Tick, palette::LEAF, Color32::WHITE) };
    ui.painter().circle_filled(centre, 13.0, fill);
    icon.paint(ui.painter(), centre, 8.5, colour);
}
