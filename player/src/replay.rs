//! One of the bots' runs that `balance` measures, watched in 3D.

use eframe::egui::{Align2, Key, Rect, Ui, vec2};
use gullet_engine::trial::{Bots, Trial};

use crate::clock::duration;
use crate::shell::{MARGIN, PAPER, Shell, back_pressed, label_at, muted, panel};
use crate::{arena, reef};

/// How much faster it goes while the right arrow is held.
const HURRY: f32 = 6.0;

pub struct Replay {
    show: Spectator,
    seed: u64,
    is_paused: bool,
}

enum Spectator {
    Arena(Box<arena::Spectator>),
    Reef(Box<reef::Spectator>),
}

impl Replay {
    /// Goes on from wherever the trial of this seed has got to.
    pub fn new(trial: Trial, seed: u64) -> Self {
        let show = match trial {
            Trial::Arena(world, subject) => {
                Spectator::Arena(Box::new(arena::Spectator::new(*world, subject, seed)))
            }
            Trial::Reef(world) => Spectator::Reef(Box::new(reef::Spectator::new(*world))),
        };
        Self { show, seed, is_paused: false }
    }

    /// Returns false once the watcher has asked to leave.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        let (pauses, hurries) =
            ui.input(|input| (input.key_pressed(Key::Space), input.key_down(Key::ArrowRight)));
        self.is_paused ^= pauses;
        shell.seconds *= if hurries { HURRY } else { f32::from(!self.is_paused) };
        let (tick, standing) = match &mut self.show {
            Spectator::Arena(spectator) => spectator.show(ui, shell),
            Spectator::Reef(spectator) => spectator.show(ui, shell),
        };
        let corner =
            Rect::from_min_size(ui.max_rect().left_top() + vec2(MARGIN, MARGIN), vec2(320.0, 88.0));
        let (text, who) = (panel(ui.painter(), corner), Bots::of_seed(self.seed).keyword());
        let time = duration(tick);
        label_at(
            ui,
            text,
            Align2::LEFT_TOP,
            &format!("Seed {}, a {who} bot", self.seed),
            18.0,
            PAPER,
        );
        label_at(ui, text, Align2::LEFT_CENTER, &format!("{time}  ·  {standing}"), 15.0, PAPER);
        label_at(
            ui,
            text,
            Align2::LEFT_BOTTOM,
            "Space pauses, Right hurries, Escape leaves",
            13.0,
            muted(),
        );
        !back_pressed(ui)
    }

    #[cfg(test)]
    pub fn tick_and_checksum(&self) -> (u64, u64) {
        match &self.show {
            Spectator::Arena(it) => (it.session.world.tick(), it.session.world.checksum()),
            Spectator::Reef(it) => (it.session.world.tick(), it.session.world.checksum()),
        }
    }
}
