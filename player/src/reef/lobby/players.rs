//! The page on which players choose their number, their fish and its colours.

use eframe::egui::{Align2, Sense, Ui, vec2};
use gullet_engine::reef::Character;

use crate::gfx::hex;
use crate::input::ControlSet;
use crate::language::tr;
use crate::reef::player_setup::{COLOURS, PlayerSetup, name};
use crate::reef::scene::Scene;
use crate::shell::{
    Icon, PAPER, SUN, Shell, button_height, button_in_row, choice, focus_by_default, ink, label,
    muted, note_click, off_on, page, pressable, row, slate, text_in, text_width,
};

const GAP: f32 = 6.0;

#[derive(Default)]
pub struct Players {
    seat: usize,
}

impl Players {
    /// Says whether to go back.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        scene: &Scene,
        player_setup: &mut PlayerSetup,
    ) -> bool {
        page(ui, tr("reef-players"), 720.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, 10.0);
            choice(
                ui,
                tr("reef-how-many"),
                &mut player_setup.players,
                &[(1, tr("reef-one")), (2, tr("reef-two")), (3, tr("reef-three"))],
            );
            let players = player_setup.characters().len();
            if players > 1 {
                choice(ui, tr("reef-versus"), &mut player_setup.versus, &off_on());
            }
            choice(
                ui,
                tr("reef-touch"),
                &mut player_setup.follow_finger,
                &[(false, tr("reef-joystick")), (true, tr("reef-follow"))],
            );
            self.seat = self.seat.min(players - 1);
            if players > 1 {
                let names = [1_u8, 2, 3].map(|number| tr!("reef-player", number = number));
                choice(
                    ui,
                    tr("reef-set-up"),
                    &mut self.seat,
                    &[0, 1, 2].map(|seat| (seat, &*names[seat]))[..players],
                );
            }
            row(ui, tr("reef-fish"), |ui| self.fish(ui, scene, player_setup));
            let colours = &mut player_setup.colours[player_setup.characters()[self.seat] as usize];
            for (title, colour) in [tr("reef-body"), tr("reef-markings")].into_iter().zip(colours) {
                row(ui, title, |ui| swatches(ui, title, colour));
            }
            if button_in_row(ui, tr("keys"), tr("change-keys-and-buttons")) {
                shell.change_keys(ControlSet::Reef(self.seat));
            }
            label(ui, tr("reef-devices"), 14.0, muted());
        })
    }

    fn fish(&self, ui: &mut Ui, scene: &Scene, player_setup: &mut PlayerSetup) {
        let width = (ui.available_width() + GAP) / 3.0 - GAP;
        for (character, about) in Character::ALL.into_iter().zip([
            tr("reef-balanced"),
            tr("reef-nimble"),
            tr("reef-fast"),
        ]) {
            let (response, is_chosen) = (
                ui.allocate_response(vec2(width, 104.0), Sense::click()),
                player_setup.characters()[self.seat] == character,
            );
            let face = pressable(ui, &response, name(character), slate()).shrink(8.0);
            scene
                .player_fish(character)
                .sketch(ui.painter(), face.with_max_y(face.bottom() - 22.0));
            text_in(
                ui.painter(),
                face,
                Align2::LEFT_BOTTOM,
                name(character),
                17.0,
                if is_chosen { SUN } else { PAPER },
            );
            let beside = face
                .with_min_x(face.left() + text_width(ui.painter(), name(character), 17.0) + 4.0);
            text_in(ui.painter(), beside, Align2::RIGHT_BOTTOM, about, 13.0, muted());
            if is_chosen {
                focus_by_default(&response);
                Icon::Tick.paint(ui.painter(), face.right_top() + vec2(-9.0, 9.0), 9.0, SUN);
            }
            if response.clicked() {
                player_setup.choose(self.seat, character);
                note_click(ui.ctx());
            }
        }
    }
}

fn swatches(ui: &mut Ui, title: &str, chosen: &mut u32) {
    let width = (ui.available_width() + GAP) / COLOURS.len() as f32 - GAP;
    for (name, colour) in COLOURS {
        let response = ui.allocate_response(vec2(width, button_height(ui)), Sense::click());
        let face = pressable(
            ui,
            &response,
            &tr!("colour-of", part = title, colour = tr(name)),
            hex(colour),
        );
        if colour == *chosen {
            Icon::Tick.paint(ui.painter(), face.center(), 10.0, ink());
        }
        if response.clicked() {
            *chosen = colour;
            note_click(ui.ctx());
        }
    }
}
