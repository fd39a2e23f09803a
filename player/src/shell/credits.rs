//! Who made the game.

use eframe::egui::Ui;
use gullet_engine::pack::Pack;

use super::{MUTED, PAPER, SUN, centred_label, page};
use crate::level_set::OWN_TITLE;

const WIDTH: f32 = 640.0;

/// `foot` adds to the page's end. Says whether to go back.
pub fn credits_page(ui: &mut Ui, pack: Option<&Pack>, foot: impl FnOnce(&mut Ui)) -> bool {
    page(ui, "Credits", WIDTH, |ui| {
        let title = pack.map_or(OWN_TITLE, Pack::title);
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.add_space(ui.ctx().content_rect().height() * 0.12);
        centred_label(ui, title, 46.0, SUN);
        if let Some(author) = pack.and_then(Pack::author) {
            centred_label(ui, &format!("by {author}"), 24.0, PAPER);
        }
        ui.add_space(14.0);
        for line in pack.iter().flat_map(|pack| &pack.credits) {
            centred_label(ui, line, 17.0, PAPER);
        }
        if title != OWN_TITLE {
            centred_label(ui, "Made with Gullet", 15.0, MUTED);
        }
        ui.add_space(14.0);
        foot(ui);
    })
}
