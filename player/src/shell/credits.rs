//! Who made the game.

use eframe::egui::Ui;
use gullet_engine::pack::Pack;

use super::{MUTED, PAPER, SUN, centred_label, page};
use crate::level_set::OWN_TITLE;

const WIDTH: f32 = 640.0;

/// Says whether to go back.
pub fn credits_page(ui: &mut Ui, pack: Option<&Pack>) -> bool {
    page(ui, "Credits", WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.add_space(ui.ctx().content_rect().height() * 0.12);
        centred_label(ui, pack.map_or(OWN_TITLE, Pack::title), 46.0, SUN);
        pack.into_iter().for_each(|pack| credit_lines(ui, pack));
    })
}

pub fn credit_lines(ui: &mut Ui, pack: &Pack) {
    if let Some(author) = pack.author() {
        centred_label(ui, &format!("by {author}"), 24.0, PAPER);
    }
    pack.credits.iter().for_each(|line| centred_label(ui, line, 17.0, PAPER));
    if pack.title() != OWN_TITLE {
        centred_label(ui, "Made with Gullet", 15.0, MUTED);
    }
}
