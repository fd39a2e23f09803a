//! The menu inside a level, and its pages.

use eframe::egui::{Align2, Sense, Ui, vec2};

use super::{Caption, GAP, Hud, Offer, help};
use crate::input::Device;
use crate::puzzle::command::{Command, Leave, MenuPage};
use crate::shell::{
    BOX_WIDTH, INK, OFF_ON, PAPER, SUN, Shell, button_row, choice, dialog, is_low, label, label_at,
    run_dialog, settings_screen, volume_sliders,
};

/// A longer name needs a row to itself.
const SHORT_NAME: usize = 10;

impl Hud {
    pub fn close_menu_page(&mut self) {
        self.menu = self.menu.filter(|&page| page != MenuPage::Main).and(Some(MenuPage::Main));
    }

    pub(super) fn show_menu(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        page: MenuPage,
        caption: &Caption,
    ) -> Option<Command> {
        ui.painter().rect_filled(ui.max_rect(), 0, INK.gamma_multiply(0.35));
        let closes = match page {
            MenuPage::Main => return self.main_page(ui, shell, caption),
            MenuPage::Controls => controls_page(ui, shell.device),
            MenuPage::Settings => settings_screen(ui, &mut shell.settings),
        };
        if closes {
            self.close_menu_page();
        }
        None
    }

    fn main_page(&mut self, ui: &Ui, shell: &mut Shell, caption: &Caption) -> Option<Command> {
        let mut offers = vec![("Resume", Command::ToggleMenu)];
        offers.extend(&caption.menu);
        offers.push(("Controls", Command::Menu(MenuPage::Controls)));
        offers.push((caption.out, Command::Leave(Leave::Menu)));
        let (short, long): (Vec<Offer>, Vec<Offer>) =
            offers.into_iter().partition(|(name, _)| name.len() <= SHORT_NAME);
        let switches = |ui: &mut Ui| {
            label(ui, &caption.title, 22.0, PAPER);
            volume_sliders(ui, &mut shell.settings);
            choice(ui, "Key light", &mut self.light_on, &OFF_ON);
        };
        run_dialog(ui, "level menu", switches, |ui| {
            let rows = short.chunks(2).chain(long.chunks(1));
            rows.fold(None, |chosen, row| {
                chosen.or(button_row(ui, row, |it| it == Command::ToggleMenu))
            })
        })
    }
}

/// Says whether to go back.
fn controls_page(ui: &Ui, device: Device) -> bool {
    let row_height = if is_low(ui.max_rect()) { 18.0 } else { 26.0 };
    dialog(ui, "controls", BOX_WIDTH, |ui| {
        label(ui, "Controls", 22.0, PAPER);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (what, how) in help::controls(device) {
            let (row, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), row_height), Sense::hover());
            label_at(ui, row, Align2::LEFT_CENTER, what, 14.0, PAPER);
            label_at(ui, row, Align2::RIGHT_CENTER, how, 14.0, SUN);
        }
        ui.add_space(GAP);
        button_row(ui, &[("Back", ())], |()| true).is_some()
    })
}
