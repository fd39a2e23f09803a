//! The menu inside a level, and its pages.

use eframe::egui::{Align2, Sense, Ui, vec2};

use super::{Caption, GAP, Hud, MenuButton, help};
use crate::input::{ControlSet, Device};
use crate::language::tr;
use crate::puzzle::command::{Command, Leave, MenuPage};
use crate::shell::{
    BOX_WIDTH, PAPER, SUN, Shell, button, button_height, button_row, choice, dialog,
    game_button_width, ink, label, label_at, muted, note, off_on, settings_screen, shared_width,
    two_part_dialog, volume_sliders,
};

/// A button that would be wider than this many of its heights needs a row to itself.
const SHORT_BUTTON: f32 = 3.0;

impl Hud {
    pub fn close_menu_page(&mut self) {
        self.menu = self.menu.filter(|&page| page != MenuPage::Main).and(Some(MenuPage::Main));
    }

    pub(super) fn show_menu(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        page: MenuPage,
        (caption, has_hints): (&Caption, bool),
    ) -> Option<Command> {
        ui.painter().rect_filled(ui.max_rect(), 0, ink().gamma_multiply(0.35));
        let closes = match page {
            MenuPage::Main => return self.main_page(ui, shell, caption),
            MenuPage::Controls => controls_page(ui, shell, has_hints),
            MenuPage::Settings => settings_screen(ui, shell, |_| {}),
        };
        if closes {
            self.close_menu_page();
        }
        None
    }

    fn main_page(&mut self, ui: &Ui, shell: &mut Shell, caption: &Caption) -> Option<Command> {
        let mut buttons = vec![(tr("resume"), Command::ToggleMenu)];
        buttons.extend(&caption.menu);
        buttons.push((tr("controls"), Command::Menu(MenuPage::Controls)));
        buttons.push((caption.out, Command::Leave(Leave::Menu)));
        let (short, long): (Vec<MenuButton>, Vec<MenuButton>) = buttons
            .into_iter()
            .partition(|(name, _)| game_button_width(ui, name) <= SHORT_BUTTON * button_height(ui));
        let switches = |ui: &mut Ui| {
            label(ui, &caption.title, 22.0, PAPER);
            caption.credit.iter().for_each(|credit| note(ui, credit, muted()));
            volume_sliders(ui, &mut shell.settings);
            choice(ui, tr("key-light"), &mut shell.settings.key_light, &off_on());
            let steps = [(tr("zoom-out"), Command::Zoom(-1)), (tr("zoom-in"), Command::Zoom(1))];
            // A gamepad has no button to spare for these. They take no focus by default, which is Resume's.
            let size = vec2(shared_width(ui, steps.len()), button_height(ui).min(44.0));
            let press = |ui: &mut Ui, (name, command)| {
                button(ui, name, size, false).clicked().then_some(command)
            };
            let row =
                |ui: &mut Ui| steps.into_iter().fold(None, |chosen, it| chosen.or(press(ui, it)));
            (shell.device == Device::Gamepad).then(|| ui.horizontal(row).inner).flatten()
        };
        let (zoomed, chosen) = two_part_dialog(ui, "level menu", switches, |ui| {
            let rows = short.chunks(2).chain(long.chunks(1));
            rows.fold(None, |chosen, row| {
                chosen.or(button_row(ui, row, |it| it == Command::ToggleMenu))
            })
        });
        chosen.or(zoomed)
    }
}

/// Says whether to go back.
fn controls_page(ui: &Ui, shell: &mut Shell, has_hints: bool) -> bool {
    let rows = help::controls(shell.device, &shell.bindings, has_hints);
    let row_height = ((ui.max_rect().height() - 145.0) / rows.len() as f32).min(26.0).floor();
    let size = (row_height * 0.8).min(14.0).floor();
    dialog(ui, "controls", BOX_WIDTH, |ui| {
        label(ui, tr("controls"), 22.0, PAPER);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (what, how) in rows {
            let (row, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), row_height), Sense::hover());
            let (left, right) = row.split_left_right_at_fraction(0.46);
            label_at(ui, left, Align2::LEFT_CENTER, what, size, PAPER);
            label_at(ui, right, Align2::RIGHT_CENTER, &how, size, SUN);
        }
        ui.add_space(GAP);
        let goes_back =
            button_row(ui, &[(tr("back"), true), (tr("change-keys"), false)], |is_back| is_back);
        if goes_back == Some(false) {
            shell.change_keys(ControlSet::Puzzle);
        }
        goes_back == Some(true)
    })
}
