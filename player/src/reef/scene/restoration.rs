//! What has been bought: how far it has grown in, where it stands, and the colour that it brings back.

use std::f32::consts::{PI, TAU};

use eframe::egui::Color32;
use gullet_engine::reef::Ornament;
use three_d::vec3;

use super::FrameBuilder;
use super::props::Prop;
use crate::gfx::{Instance, ease, hex, noise};
use crate::reef::progress::{Product, Record};

const GROWING_SECONDS: f32 = 1.6;
/// How far to each side a purchase brings the colour right back, in units.
const INFLUENCE: f32 = 10.0;
/// Each purchase also spreads over the reef, to about one place in this many units.
const SPREAD: f32 = 26.0;
/// The Golem's height, and how far back it lies.
const GOLEM_SIZE: f32 = 9.5;
const GOLEM_Z: f32 = -8.0;

/// For each product, where it stands and how far it has grown in, from 0 to 1.
pub struct Restoration(Vec<(f32, f32)>);

impl Restoration {
    pub fn new(stock: &[Product], record: &Record) -> Self {
        Self(
            stock
                .iter()
                .map(|product| (product.x, f32::from(u8::from(record.has(product)))))
                .collect(),
        )
    }

    pub fn advance(&mut self, seconds: f32, stock: &[Product], record: &Record) {
        for ((_, grown), product) in self.0.iter_mut().zip(stock) {
            *grown = if record.has(product) {
                (*grown + seconds / GROWING_SECONDS).min(1.0)
            } else {
                0.0
            };
        }
    }

    /// The share of the reef that is restored.
    pub fn overall(&self) -> f32 {
        self.0.iter().map(|(_, grown)| grown).sum::<f32>() / self.0.len() as f32
    }

    /// How much of its colour a place has.
    pub fn life_at(&self, x: f32) -> f32 {
        let near = self.0.iter().map(|&(at, grown)| grown * ease(1.6 - (x - at).abs() / INFLUENCE));
        near.fold(self.overall(), f32::max)
    }
}

impl FrameBuilder<'_> {
    pub(super) fn purchases(&mut self) {
        let scene = self.scene;
        for (index, (product, &(_, grown))) in
            scene.stock.iter().zip(&scene.restoration.0).enumerate()
        {
            let Some(item) = product.item else { return self.golem(index, product.x, ease(grown)) };
            let (is_plant, salt) = (item < Ornament::Clam, item as u32 * 16);
            let copies = if is_plant {
                4
            } else if item >= Ornament::Starfish && item != Ornament::Turtle {
                2
            } else {
                1
            };
            let home = (0..copies).map(|copy| {
                (product.x + [0.0, 2.0, -1.9, 3.6][copy], [1.25, 0.9, 1.0, 0.7][copy], copy as i32)
            });
            let pitch = SPREAD
                * if is_plant {
                    0.6
                } else if copies > 1 {
                    1.0
                } else {
                    2.5
                };
            let spread = self.cells(pitch, 0.0, pitch + 16.0).map(|cell| {
                (
                    (cell as f32 + noise(cell, 0, salt) - 0.5) * pitch,
                    0.6 + 0.4 * noise(cell, 1, salt),
                    cell * 8 + 4,
                )
            });
            let spread = spread.filter(|&(x, ..)| !is_plant || !self.is_before_golem(x));
            for (x, size, seed) in Vec::from_iter(home.chain(spread).filter(|_| grown > 0.0)) {
                let instance =
                    self.ornament(item, x, size * ease(grown), |draw| noise(seed, draw, salt + 1));
                self.batch(&scene.products[index]).add(&instance);
            }
        }
    }

    /// Whether a place is in front of the Golem's face, which scenery must not hide.
    pub(super) fn is_before_golem(&self, x: f32) -> bool {
        (x - self.scene.reef.config().golem.x).abs() < GOLEM_SIZE / 2.0
    }

    /// How one copy stands or moves. `random` gives its own steady numbers.
    fn ornament(&self, item: Ornament, x: f32, size: f32, random: impl Fn(i32) -> f32) -> Instance {
        let phase = self.scene.time + random(0) * TAU;
        let z = if matches!(item, Ornament::Starfish | Ornament::Crab) {
            1.5 + 4.0 * random(1)
        } else {
            -1.5 - 3.0 * random(1)
        };
        let mut instance = Instance::new(vec3(x, self.floor() - 0.05, z), size, Color32::WHITE);
        match item {
            Ornament::Crab => instance.point.x += (phase * 0.6).sin() * 2.5,
            Ornament::Jellyfish => {
                let height = 4.0 + random(2) * random(2) * -self.floor() * 1.2;
                instance.point +=
                    vec3((phase * 0.2).sin(), height + (phase * 0.9).sin() * 0.7, -3.0);
                (instance.lean, instance.glow) = ((phase * 1.3).sin() * 0.09, 0.35);
            }
            Ornament::Turtle => {
                let lap = self.scene.time * 0.16 + (x * 0.3).floor();
                instance.point +=
                    vec3(lap.sin() * 6.0, 5.0 + random(2) * 3.0 + (phase * 0.7).sin() * 0.4, -5.0);
                (instance.yaw, instance.turn) =
                    (ease(0.5 - lap.cos() * 2.5) * PI, (phase * 0.7).cos() * 0.1);
            }
            Ornament::Kelp => instance.lean = (phase * 0.8).sin() * 0.012,
            Ornament::Seagrass | Ornament::Anemone | Ornament::Fan => {
                instance.lean = (phase * 1.2).sin() * 0.05;
            }
            _ => {}
        }
        instance
    }

    /// A ruin that lies askew, far back in the haze, until it wakes and draws itself up.
    fn golem(&mut self, index: usize, x: f32, awake: f32) {
        let asleep = 1.0 - awake;
        let point =
            vec3(x, self.floor() - 0.3 - 0.9 * asleep, GOLEM_Z - 3.0 * asleep + 2.0 * awake);
        let head = Instance {
            turn: 0.2 * asleep,
            yaw: -0.22,
            ..Instance::new(point, GOLEM_SIZE, Color32::WHITE)
        };
        let tint = hex(0x8793a3).lerp_to_gamma(Color32::WHITE, awake);
        self.batch(&self.scene.products[index]).add(&Instance { pallor: asleep, tint, ..head });
        if awake > 0.0 {
            let opacity = awake * (0.9 + 0.1 * (self.scene.time * 2.0).sin());
            self.props(Prop::Gaze).add(&Instance { opacity, ..head });
        }
    }
}
