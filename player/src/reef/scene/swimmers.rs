//! Puts fish, players, the shark and gems into a frame. `ago` is the share of a tick to go back, and
//! `seconds` the game's time.

use eframe::egui::Color32;
use gullet_engine::arena::Vec2;
use gullet_engine::reef::{Body, Mood, Player, Shark, World};

use super::props::Prop;
use super::{FrameBuilder, GEM, lift};
use crate::gfx::{Instance, ease, hex};

/// A gem shrinks away in its last seconds.
const FADING: f32 = 1.5;

/// `beat` is the phase of the tail, and how hard it beats.
fn pose(body: &Body, ago: f32, z: f32, length: f32, beat: [f32; 2]) -> Instance {
    let yaw = (1.0 - body.side) * std::f32::consts::FRAC_PI_2;
    Instance {
        yaw,
        turn: body.climb.asin(),
        beat,
        ..Instance::new(lift(body.place(ago), z), length, Color32::WHITE)
    }
}

impl FrameBuilder<'_> {
    /// Lengths are multiplied by `scale`.
    pub fn fish(&mut self, world: &World, ago: f32, seconds: f32, scale: f32) {
        let living = world.players().iter().filter(|player| player.is_alive());
        let smallest = living.map(|player| player.size).min().unwrap_or(world.score());
        // Those above the view still throw shadows into it.
        let reach = Vec2::new(6.0, 10.0);
        for fish in world.fish() {
            if (fish.body.point - self.view.centre)
                .abs()
                .cmpgt(self.half + reach + fish.body.length)
                .any()
            {
                continue;
            }
            let (rate, strength) = if fish.mood == Mood::Calm { (8.0, 0.55) } else { (17.0, 0.8) };
            let beat = [seconds * rate + (fish.serial % 64) as f32, strength];
            let instance = pose(
                &fish.body,
                ago,
                (fish.serial % 4) as f32 * 0.4,
                fish.body.length * scale,
                beat,
            );
            let [model, fangs] = &self.scene.species[fish.species];
            self.batch(model).add(&instance);
            if fish.size > smallest {
                self.batch(fangs).add(&instance);
            }
        }
    }

    pub fn player(&mut self, player: &Player, ago: f32, seconds: f32, length: f32) {
        let effort = (player.body.velocity.length() / 7.0).min(1.0);
        let instance = pose(&player.body, ago, 2.0, length, [seconds * 15.0, 0.25 + 0.6 * effort]);
        self.batch(&self.scene.player_models[player.character as usize])
            .add(&Instance { glow: 0.2, ..instance });
        let halo = Instance::new(lift(player.body.place(ago), -1.5), length * 1.1, Color32::WHITE);
        self.props(Prop::Halo).add(&Instance { opacity: 0.4, ..halo });
    }

    /// During its warning it is a huge shadow, far back, that swims to where the attack will start.
    pub fn shark(&mut self, shark: &Shark, ago: f32, seconds: f32) {
        let (mut body, beat) = (shark.body, [seconds * 7.0, 0.4]);
        if shark.warning >= 1.0 {
            return self.props(Prop::Shark).add(&pose(&body, ago, 3.0, body.length, beat));
        }
        let (length, side) = (body.length.max(self.view.height) * 1.3, -body.side);
        let x =
            self.view.centre.x + side * (2.0 * shark.warning - 1.0) * (self.half.x + length * 0.5);
        body = Body::new(Vec2::new(x, body.point.y), side, length);
        let shadow = pose(&body, 0.0, -17.0, length, beat);
        self.props(Prop::Shark).add(&Instance { tint: hex(0x0a1c48), glow: 0.3, ..shadow });
    }

    pub fn gems(&mut self, world: &World) {
        let config = world.reef().config();
        let size = 0.45 * self.view.height / config.camera.start_height;
        for gem in world.gems() {
            let shown = ease(gem.age * 5.0).min(ease((config.gems.seconds - gem.age) / FADING));
            let size = size * shown * (gem.value as f32).powf(0.12);
            self.props(Prop::Gem).add(&Instance {
                yaw: gem.age * 3.0,
                glow: 0.35,
                ..Instance::new(lift(gem.point, 2.5), size, Color32::WHITE)
            });
            self.props(Prop::Halo).add(&Instance {
                opacity: 0.8,
                ..Instance::new(lift(gem.point, 1.0), size * 2.8, GEM)
            });
        }
    }
}
