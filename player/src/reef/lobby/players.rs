//! The page on which players choose their number, their fish, its colours and their keys.

use eframe::egui::{Align2, Event, Key, Sense, Ui, vec2};
use gullet_engine::reef::Character;

use crate::gfx::hex;
use crate::input::KeyPress;
use crate::reef::player_setup::{ACTIONS, COLOURS, PlayerSetup, name};
use crate::reef::scene::Scene;
use crate::shell::{
    INK, Icon, MUTED, OFF_ON, PAPER, SLATE, SUN, button_height, choice, focus_by_default, label,
    note_click, page, pressable, row, text_in, wide_button,
};

const GAP: f32 = 6.0;

#[derive(Default)]
pub struct Players {
    seat: usize,
    /// The action whose new key is awaited.
    binding: Option<usize>,
    /// What came of the last key, if it was not simply taken.
    remark: Option<String>,
    is_remark_new: bool,
}

impl Players {
    /// Says whether to go back.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, player_setup: &mut PlayerSetup) -> bool {
        self.take_key(ui, player_setup);
        page(ui, "Players", 720.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, 10.0);
            choice(
                ui,
                "How many",
                &mut player_setup.players,
                &[(1, "One"), (2, "Two"), (3, "Three")],
            );
            let players = player_setup.characters().len();
            if players > 1 {
                choice(ui, "Eat each other", &mut player_setup.versus, &OFF_ON);
            }
            choice(
                ui,
                "Touch",
                &mut player_setup.follow_finger,
                &[(false, "Joystick"), (true, "Follow the finger")],
            );
            self.seat = self.seat.min(players - 1);
            if players > 1 {
                choice(
                    ui,
                    "Set up",
                    &mut self.seat,
                    &[(0, "Player 1"), (1, "Player 2"), (2, "Player 3")][..players],
                );
            }
            row(ui, "Fish", |ui| self.fish(ui, scene, player_setup));
            let colours = &mut player_setup.colours[player_setup.characters()[self.seat] as usize];
            for (title, colour) in ["Body", "Markings"].into_iter().zip(colours) {
                row(ui, title, |ui| swatches(ui, title, colour));
            }
            row(ui, "Keys", |ui| self.keys(ui, player_setup));
            if let Some(remark) = &self.remark {
                label(ui, remark, 15.0, SUN);
                if std::mem::take(&mut self.is_remark_new) {
                    ui.scroll_to_cursor(None);
                }
            }
            if wide_button(ui, "Reset everyone's keys", false).clicked() {
                player_setup.reset_keys();
                (self.binding, self.remark) = (None, None);
            }
            label(
                ui,
                "Gamepads go to the players in order. The mouse is player 3's. Alone, you have them all.",
                14.0,
                MUTED,
            );
        })
    }

    /// While a key is awaited, none reaches the page.
    fn take_key(&mut self, ui: &Ui, player_setup: &mut PlayerSetup) {
        let Some(action) = self.binding else { return };
        ui.input_mut(|input| {
            let pressed = input
                .events
                .iter()
                .filter_map(KeyPress::of)
                .find(|(key, pressed)| *pressed && !key.repeat);
            if let Some((key, _)) = pressed {
                (self.binding, self.is_remark_new) = (None, true);
                self.remark = bind(player_setup, self.seat, action, key.place);
            }
            input.events.retain(|event| !matches!(event, Event::Key { .. }));
        });
    }

    fn fish(&self, ui: &mut Ui, scene: &Scene, player_setup: &mut PlayerSetup) {
        let width = (ui.available_width() + GAP) / 3.0 - GAP;
        for (character, about) in Character::ALL.into_iter().zip(["Balanced", "Nimble", "Fast"]) {
            let (response, is_chosen) = (
                ui.allocate_response(vec2(width, 104.0), Sense::click()),
                player_setup.characters()[self.seat] == character,
            );
            let face = pressable(ui, &response, name(character), SLATE).shrink(8.0);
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
            let beside = face.with_min_x(face.left() + 34.0);
            text_in(ui.painter(), beside, Align2::RIGHT_BOTTOM, about, 13.0, MUTED);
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

    fn keys(&mut self, ui: &mut Ui, player_setup: &PlayerSetup) {
        let width = (ui.available_width() + GAP) / ACTIONS.len() as f32 - GAP;
        for (action, title) in ACTIONS.into_iter().enumerate() {
            let (response, is_awaited) = (
                ui.allocate_response(vec2(width, 58.0), Sense::click()),
                self.binding == Some(action),
            );
            let face = pressable(
                ui,
                &response,
                &format!("Key for {title}"),
                if is_awaited { SUN } else { SLATE },
            )
            .shrink(6.0);
            let (key, ink) = if is_awaited {
                ("Press…", INK)
            } else {
                (player_setup.key(self.seat, action).name(), PAPER)
            };
            text_in(
                ui.painter(),
                face,
                Align2::CENTER_TOP,
                title,
                12.0,
                if is_awaited { INK } else { MUTED },
            );
            text_in(ui.painter(), face, Align2::CENTER_BOTTOM, key, 18.0, ink);
            if response.clicked() {
                self.binding = (!is_awaited).then_some(action);
                note_click(ui.ctx());
            }
        }
    }
}

/// Returns what to tell the player, if the key was refused or had another job.
fn bind(player_setup: &mut PlayerSetup, seat: usize, action: usize, key: Key) -> Option<String> {
    let (old, new) = (player_setup.key(seat, action).name(), key.name());
    if matches!(key, Key::Escape | Key::M | Key::BrowserBack) {
        return Some(format!("{new} pauses the game, so {} is still {old}.", ACTIONS[action]));
    }
    let (other_seat, other) = player_setup.bind(seat, action, key)?;
    Some(format!("{new} was player {}'s {}, which is now {old}.", other_seat + 1, ACTIONS[other]))
}

fn swatches(ui: &mut Ui, title: &str, chosen: &mut u32) {
    let width = (ui.available_width() + GAP) / COLOURS.len() as f32 - GAP;
    for (name, colour) in COLOURS {
        let response = ui.allocate_response(vec2(width, button_height(ui)), Sense::click());
        let face = pressable(ui, &response, &format!("{title}: {name}"), hex(colour));
        if colour == *chosen {
            Icon::Tick.paint(ui.painter(), face.center(), 10.0, INK);
        }
        if response.clicked() {
            *chosen = colour;
            note_click(ui.ctx());
        }
    }
}
