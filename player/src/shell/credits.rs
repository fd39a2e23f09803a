//! Who made the game.

use eframe::egui::Ui;
use gullet_engine::pack::Pack;

use super::{PAPER, SUN, centred_label, muted, page};
use crate::language::{own_text, tr};
use crate::level_set::OWN_TITLE;

const WIDTH: f32 = 640.0;

/// `of_levels` are the lines of levels that have their own author or licence. Says whether to go back.
pub fn credits_page(ui: &mut Ui, pack: Option<&Pack>, of_levels: &[String]) -> bool {
    page(ui, tr("credits"), WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.add_space(ui.ctx().content_rect().height() * 0.12);
        centred_label(ui, &own_text(pack.map_or(OWN_TITLE, Pack::title)), 46.0, SUN);
        pack.into_iter().for_each(|pack| credit_lines(ui, pack));
        of_levels.iter().for_each(|line| centred_label(ui, line, 15.0, PAPER));
    })
}

pub fn credit_lines(ui: &mut Ui, pack: &Pack) {
    if let Some(author) = pack.author() {
        centred_label(ui, &tr!("by-author", author = author), 24.0, PAPER);
    }
    pack.credits.iter().for_each(|line| centred_label(ui, &own_text(line), 17.0, PAPER));
    if let Some(licence) = pack.licence() {
        centred_label(ui, &tr!("licence", licence = licence), 15.0, PAPER);
    }
    if pack.title() != OWN_TITLE {
        centred_label(ui, tr("made-with"), 15.0, muted());
    }
}
