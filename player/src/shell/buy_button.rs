//! The one button of a shop that spends. A tap on a product only shows it.

use eframe::egui::{Align2, Id, Key, Rect, Ui, UiBuilder};

use super::{button, label_at, muted};
use crate::input::note_screen;

/// What can be done about the product on show.
pub enum PurchaseState {
    /// It can be bought with a button of this name.
    Offered(String),
    /// It cannot, for this reason.
    Refused(String),
}

/// Fills `room`, and says whether the product is bought. One that has just been chosen by a key gives
/// the button the focus.
pub fn buy_button(ui: &mut Ui, room: Rect, sale: &PurchaseState, is_just_chosen: bool) -> bool {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).id_salt("buy"));
    match sale {
        PurchaseState::Offered(name) => {
            note_screen(ui.ctx(), Id::unique(name));
            let buy = button(ui, name, room.size(), true);
            if is_just_chosen
                && ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space))
            {
                buy.request_focus();
            }
            // The key that chose the product is still in this frame's input.
            buy.clicked() && !is_just_chosen
        }
        PurchaseState::Refused(why) => {
            label_at(ui, room, Align2::CENTER_CENTER, why, 15.0, muted());
            false
        }
    }
}
