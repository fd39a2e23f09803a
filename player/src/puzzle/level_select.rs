//! Each chapter's stars, and a card for each level: its thumbnail, and the player's best against par.

use std::ops::Range;

use eframe::egui::{Align2, Color32, Rect, Response, Sense, Ui, vec2};

use super::campaign::Campaign;
use super::landscape::Landscape;
use super::palette;
use super::progress::Progress;
use super::sketch::Sketch;

use crate::shell::{
    ALARM, BUTTON, INK, Icon, MUTED, PAPER, SLATE, SUN, button, card_width, focus_by_default,
    label_at, note_click, page, pressable, text_in,
};

const NARROWEST_CARD: f32 = 156.0;
/// The height of the words under a thumbnail.
const FOOT: f32 = 48.0;

pub enum Choice {
    Level(usize),
    SavePlaytest,
    Back,
}

pub fn show(
    ui: &mut Ui,
    campaign: &Campaign,
    progress: &Progress,
    current: usize,
) -> Option<Choice> {
    let mut chosen = None;
    let back = page(ui, &campaign.tally(progress), 1180.0, |ui| {
        let width = card_width(ui, NARROWEST_CARD);
        for (title, levels) in campaign.chapters() {
            chapter_heading(ui, title, campaign.stars(levels.clone(), progress), &levels);
            ui.horizontal_wrapped(|ui| {
                for level in levels {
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
        }
        if button(ui, "Save my playtest", vec2(200.0, BUTTON), false).clicked() {
            chosen = Some(Choice::SavePlaytest);
        }
    });
    chosen.or(back.then_some(Choice::Back))
}

fn chapter_heading(ui: &mut Ui, title: &str, stars: usize, levels: &Range<usize>) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    let (name, score) = row.split_left_right_at_x(row.right() - 96.0);
    label_at(ui, name, Align2::LEFT_BOTTOM, title, 22.0, PAPER);
    Icon::Star.paint(ui.painter(), score.right_bottom() - vec2(12.0, 12.0), 9.0, SUN);
    let (score, text) =
        (score.with_max_x(score.right() - 28.0), format!("{stars} / {}", levels.len()));
    label_at(ui, score, Align2::RIGHT_BOTTOM, &text, 17.0, SUN);
}

fn card(ui: &Ui, response: &Response, campaign: &Campaign, progress: &Progress, level: usize) {
    let (reading, painter) = (&campaign.level_set.levels[level], ui.painter());
    let name = format!("{}. {}", level + 1, reading.name());
    let face = pressable(ui, response, &name, SLATE).shrink(6.0);
    if !ui.is_rect_visible(face) {
        return;
    }
    let (picture, foot) = face.split_top_bottom_at_y(face.bottom() - FOOT + 8.0);
    let look = campaign.level_set.look(level);
    let [high, low] = Landscape::of(look).flat_sky;
    painter.rect_filled(picture, 8, high.lerp_to_gamma(low, 0.85));
    if let Some(puzzle) = reading.puzzle() {
        let size = [puzzle.board().width(), puzzle.board().height()].map(|side| side as usize);
        Sketch::new(painter, picture.shrink(5.0), size).with_look(look).puzzle(puzzle);
    }

    let (best, par) = (campaign.best_moves(level, progress), campaign.par(level));
    let figures = [best.map(|best| format!("Best {best}")), par.map(|par| format!("Par {par}"))];
    let (figures, colour) = match reading.puzzle() {
        Some(_) => (figures.into_iter().flatten().collect::<Vec<_>>().join("  ·  "), MUTED),
        None => ("Has problems".to_owned(), ALARM),
    };
    let foot = foot.shrink2(vec2(4.0, 2.0)).translate(vec2(0.0, 2.0));
    text_in(painter, foot, Align2::LEFT_TOP, &name, 15.0, PAPER);
    text_in(painter, foot, Align2::LEFT_BOTTOM, &figures, 13.0, colour);
    if best.is_some() {
        badge(ui, picture, campaign.has_star(level, progress));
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
