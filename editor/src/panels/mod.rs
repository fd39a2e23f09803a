//! The panels and dialogs round the canvas, one to a file.

mod dialogs;
mod level_list;
mod menus;
mod palette;
mod path_picker;
mod properties;
mod repair;
mod verdict;

use eframe::egui::{RichText, Ui};

pub use dialogs::dialogs;
pub use level_list::level_list;
pub use menus::menus;
pub use palette::palette;
pub use properties::properties;
pub use repair::Repair;
pub use verdict::verdict;

fn section(ui: &mut Ui, name: &str) {
    ui.label(RichText::new(name.to_uppercase()).size(11.5).extra_letter_spacing(1.0).weak());
}
