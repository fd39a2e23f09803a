//! The Lucky Wheel.

use std::f32::consts::{FRAC_PI_2, TAU};

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Shape, Ui, Vec2, vec2};
use gullet_engine::level::count;

use super::heading;
use crate::arena::progress::{PRIZES, Prize, Progress, SECONDS_FOR_A_SPIN, SPIN_PRICE};
use crate::audio::Sound;
use crate::gfx::hex;
use crate::shell::{
    INK, MUTED, PAPER, SUN, Shell, button, focus_by_default, label_at, page, text_in,
};

const SECONDS: f32 = 3.2;
const LAPS: f32 = 4.0;
const COLOURS: [u32; 4] = [0x2f6bff, 0xe8447a, 0x12a58b, 0x8a45e6];

#[derive(Default)]
pub struct Wheel {
    /// The prize under the pointer, as an index that need not be whole.
    position: f32,
    spin: Option<Spin>,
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
        let side = (ui.max_rect().height() - 230.0).clamp(200.0, 460.0);
        let back =
            page(ui, &heading("Lucky Wheel", turning.unwrap_or(progress.coins)), 520.0, |ui| {
                let (room, _) = ui.allocate_exact_size(
                    vec2(ui.available_width(), side.min(ui.available_width())),
                    Sense::hover(),
                );
                paint(ui.painter(), room.center(), room.height() / 2.0 - 12.0, self.position);
                let (line, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::hover());
                match self.spin.as_ref().filter(|_| turning.is_none()) {
                    Some(spin) => label_at(
                        ui,
                        line,
                        Align2::CENTER_CENTER,
                        &format!("You won {}!", spin.won),
                        22.0,
                        SUN,
                    ),
                    None => label_at(
                        ui,
                        line,
                        Align2::CENTER_CENTER,
                        &format!("Last {SECONDS_FOR_A_SPIN} seconds to earn a free spin"),
                        15.0,
                        MUTED,
                    ),
                }
                let price = if progress.free_spins > 0 {
                    format!("{} free", progress.free_spins)
                } else {
                    count(SPIN_PRICE, "coin")
                };
                let (name, size) = (format!("Spin  ·  {price}"), vec2(ui.available_width(), 58.0));
                let response = ui
                    .add_enabled_ui(turning.is_none() && progress.can_spin(), |ui| {
                        button(ui, &name, size, true)
                    })
                    .inner;
                if response.enabled() {
                    focus_by_default(&response);
                }
                if response.clicked() {
                    self.start(progress);
                }
            });
        self.spin.take_if(|_| back);
        back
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
        painter.circle(at(index as f32 + 0.5, 0.97), radius * 0.025, Color32::WHITE, (1.0, INK));
        let (big, small) = match prize {
            Prize::Coins(coins) => (coins.to_string(), "coins"),
            Prize::Bigger(times) => (format!("{times}×"), "Bigger"),
            Prize::Skin => ("New".to_owned(), "skin"),
        };
        let room = Rect::from_center_size(at(index as f32, 0.66), vec2(0.6, 0.27) * radius);
        text_in(painter, room, Align2::CENTER_TOP, &big, radius * 0.15, PAPER);
        text_in(painter, room, Align2::CENTER_BOTTOM, small, radius * 0.085, PAPER);
    }
    painter.circle(centre, radius * 0.14, INK, (4.0, SUN));
    let tip = centre - vec2(0.0, radius * 0.86);
    painter.add(Shape::convex_polygon(
        vec![tip, tip + vec2(-14.0, -34.0), tip + vec2(14.0, -34.0)],
        Color32::WHITE,
        (2.5, INK),
    ));
}
