//! The page on which a player saves their progress as a file, or restores it from one.

use eframe::egui::Ui;

use super::{MUTED, PAPER, SUN, button_row, label, page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ProgressChoice {
    Save,
    Restore,
    Back,
}

pub fn progress_page(ui: &mut Ui, may_be_lost: bool) -> Option<ProgressChoice> {
    let mut choice = None;
    let goes_back = page(ui, "Your progress", 600.0, |ui| {
        ui.spacing_mut().item_spacing.y = 14.0;
        if may_be_lost {
            label(ui, "Your progress may be gone the next time that you come here.", 18.0, SUN);
        }
        label(ui, "Keep a copy in a file, or take it to another device.", 18.0, PAPER);
        let offers =
            [("Save to a file", ProgressChoice::Save), ("Restore", ProgressChoice::Restore)];
        choice = button_row(ui, &offers, |it| it == ProgressChoice::Save);
        let remark =
            "Restoring adds to what you have won here. You can also drop the file on the game.";
        label(ui, remark, 15.0, MUTED);
    });
    choice.or(goes_back.then_some(ProgressChoice::Back))
}
