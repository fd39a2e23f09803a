//! The page on which a player saves their progress as a file, or restores it from one.

use eframe::egui::Ui;

use super::{PAPER, SUN, button_row, label, muted, page};
use crate::language::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ProgressChoice {
    Save,
    Restore,
    Back,
}

pub fn progress_page(ui: &mut Ui, may_be_lost: bool) -> Option<ProgressChoice> {
    let mut choice = None;
    let goes_back = page(ui, tr("your-progress"), 600.0, |ui| {
        ui.spacing_mut().item_spacing.y = 14.0;
        if may_be_lost {
            label(ui, tr("progress-may-be-lost"), 18.0, SUN);
        }
        label(ui, tr("progress-keep-a-copy"), 18.0, PAPER);
        let offers = [
            (tr("progress-save"), ProgressChoice::Save),
            (tr("progress-restore"), ProgressChoice::Restore),
        ];
        choice = button_row(ui, &offers, |it| it == ProgressChoice::Save);
        let remark = tr("progress-remark");
        label(ui, remark, 15.0, muted());
    });
    choice.or(goes_back.then_some(ProgressChoice::Back))
}
