//! The Lucky Wheel.

use std::f32::consts::{FRAC_PI_2, TAU};

use eframe::egui::{Align2, Color32, Id, Painter, Pos2, Rect, Sense, Shape, Ui, Vec2, vec2};

use super::heading;
use crate::arena::progress::{PRIZES, Prize, Progress, SECONDS_FOR_A_SPIN, SPIN_PRICE};
use crate::audio::Sound;
use crate::gfx::hex;
use crate::input::note_screen;
use crate::language::tr;
use crate::shell::{
    PAPER, SUN, Shell, button_height, focus_by_default, ink, is_low, label_at, muted, page,
    text_in, wide_button,
};

const SECONDS: f32 = 3.2;
/// The height of the line that says what was won.
const LINE: f32 = 46.0;
const LAPS: f32 = 4.0;
const COLOURS: [u32; 4] = [0x2f6bff, 0xe8447a, 0x12a58b, 0x8a45e6];

#[derive(Default)]
pub struct Wheel {
    /// The prize under the pointer, as an index that need not be whole.
    position: f32,
    spin: Option<Spin>,
    spins: u32,
}

struct Spin {
    span: [f32; 2],
    /// From 0 to 1.
    progress: f32,
    won: String,
    /// The coins to show until it stops, since the prize has already been credited.
    coins: u32,
}

impl Wheel {
    /// Says whether to go back.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> bool {
        self.turn(shell);
        let turning = self.spin.as_ref().filter(|spin| spin.progress < 1.0).map(|spin| spin.coins);
        let title = heading(tr("lucky-wheel"), turning.unwrap_or(progress.coins));
        let is_low = is_low(ui.max_rect());
        let back = page(ui, &title, 620.0, |ui| {
            let (height, position) = (ui.available_height() - 8.0, self.position);
            let controls_height = LINE + button_height(ui) + 2.0 * ui.spacing().item_spacing.y;
            let wheel = |ui: &mut Ui, height: f32| {
                let size =
                    vec2(ui.available_width(), height.min(ui.available_width()).clamp(0.0, 460.0));
                let (room, _) = ui.allocate_exact_size(size, Sense::hover());
                paint(ui.painter(), room.center(), room.height() / 2.0 - 12.0, position);
            };
            if is_low {
                ui.columns_const(|[left, right]| {
                    wheel(left, height);
                    right.add_space((height - controls_height) / 2.0);
                    self.controls(right, progress, turning.is_some());
                });
            } else {
                wheel(ui, height - controls_height);
                self.controls(ui, progress, turning.is_some());
            }
        });
        self.spin.take_if(|_| back);
        back
    }

    fn controls(&mut self, ui: &mut Ui, progress: &mut Progress, is_turning: bool) {
        let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), LINE), Sense::hover());
        let (text, size, colour) = match self.spin.as_ref().filter(|_| !is_turning) {
            Some(spin) => (tr!("wheel-won", prize = &*spin.won), 22.0, SUN),
            None => (tr!("wheel-free-spin", count = SECONDS_FOR_A_SPIN), 15.0, muted()),
        };
        label_at(ui, line, Align2::CENTER_CENTER, &text, size, colour);
        let price = match progress.free_spins {
            0 => tr!("coins", count = SPIN_PRICE),
            free => tr!("arena-free", count = free),
        };
        // With reduced motion a spin is over at once, and a second tap would pay for the next.
        note_screen(ui.ctx(), Id::unique(self.spins));
        let spin =
            |ui: &mut Ui| wide_button(ui, &format!("{}  ·  {price}", tr("wheel-spin")), true);
        let response = ui.add_enabled_ui(!is_turning && progress.can_spin(), spin).inner;
        if response.enabled() {
            focus_by_default(&response);
        }
        if response.clicked() {
            self.spins += 1;
            self.start(progress);
        }
    }

    fn start(&mut self, progress: &mut Progress) {
        let mut random = fastrand::Rng::with_seed(crate::clock::fresh_seed());
        let (index, slices) = (random.usize(..PRIZES.len()), PRIZES.len() as f32);
        let span = [
            self.position.rem_euclid(slices),
            (LAPS + 1.0) * slices + index as f32 + (random.f32() - 0.5) * 0.6,
        ];
        self.spin = progress.spin(PRIZES[index]).map(|(coins, won)| Spin {
            span,
            progress: 0.0,
            won,
            coins,
        });
    }

    fn turn(&mut self, shell: &mut Shell) {
        let Some(spin) = self.spin.as_mut().filter(|spin| spin.progress < 1.0) else { return };
        spin.progress = if shell.settings.reduced_motion {
            1.0
        } else {
            (spin.progress + shell.seconds / SECONDS).min(1.0)
        };
        let position = spin.span[1] - (spin.span[1] - spin.span[0]) * (1.0 - spin.progress).powi(3);
        let has_ticked =
            std::mem::replace(&mut self.position, position).round() != position.round();
        let sound =
            (spin.progress == 1.0).then_some(Sound::Coins).or(has_ticked.then_some(Sound::Click));
        sound.into_iter().for_each(|sound| shell.audio.play(sound));
    }
}

fn paint(painter: &Painter, centre: Pos2, radius: f32, position: f32) {
    let at = |slice: f32, share: f32| {
        centre
            + Vec2::angled((slice - position) / PRIZES.len() as f32 * TAU - FRAC_PI_2)
                * radius
                * share
    };
    painter.circle_filled(centre, radius + 2.0, SUN);
    for (index, prize) in PRIZES.into_iter().enumerate() {
        let arc = (0..=8_u8).map(|step| at(index as f32 - 0.5 + f32::from(step) / 8.0, 0.94));
        painter.add(Shape::convex_polygon(
            arc.chain([centre]).collect(),
            hex(COLOURS[index % 4]),
            eframe::egui::Stroke::NONE,
        ));
        painter.circle(at(index as f32 + 0.5, 0.97), radius * 0.025, Color32::WHITE, (1.0, ink()));
        let (big, small) = match prize {
            Prize::Coins(coins) => (coins.to_string(), tr("wheel-coins")),
            Prize::Bigger(times) => (format!("{times}×"), tr("wheel-bigger")),
            Prize::Skin => (tr!("wheel-new"), tr("wheel-skin")),
        };
        let room = Rect::from_center_size(at(index as f32, 0.66), vec2(0.6, 0.27) * radius);
        text_in(painter, room, Align2::CENTER_TOP, &big, radius * 0.15, PAPER);
        text_in(painter, room, Align2::CENTER_BOTTOM, small, radius * 0.085, PAPER);
    }
    painter.circle(centre, radius * 0.14, ink(), (4.0, SUN));
    let tip = centre - vec2(0.0, radius * 0.86);
    painter.add(Shape::convex_polygon(
        vec![tip, tip + vec2(-14.0, -34.0), tip + vec2(14.0, -34.0)],
        Color32::WHITE,
        (2.5, ink()),
    ));
}
