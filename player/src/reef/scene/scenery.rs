//! What is always there: the floor, rocks and wild coral, the far layers, mines, bubbles and plankton.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use gullet_engine::arena::Vec2;
use three_d::{Vec3, vec3};

use super::props::{FLOOR_BACK, FLOOR_TILE, Prop};
use super::{FrameBuilder, lift};
use crate::gfx::{Instance, SLANT, noise};

/// Each far layer's depth, its speed against the play's as the camera moves, and the size of its rocks.
const LAYERS: [(f32, f32, f32); 3] = [(-20.0, 0.62, 3.0), (-36.0, 0.38, 4.4), (-58.0, 0.18, 6.4)];
const CORALS: [Prop; 3] = [Prop::Branches, Prop::Dome, Prop::Plates];

impl FrameBuilder<'_> {
    pub(super) fn scenery(&mut self) {
        for cell in self.cells(FLOOR_TILE, 0.0, 1.0) {
            let tile = Instance::new(
                vec3(cell as f32 * FLOOR_TILE, self.floor(), 0.0),
                1.0,
                Color32::WHITE,
            );
            let pallor = 0.4 * (1.0 - self.scene.restoration.overall());
            self.props(Prop::Floor).add(&Instance { pallor, ..tile });
        }
        if self.shows(Vec2::new(self.view.centre.x, self.floor()), 8.0) {
            self.near_rocks();
        }
        (0..).zip(LAYERS).for_each(|(salt, layer)| self.far_layer(salt, layer));
        self.cliffs();
        self.mines();
        self.plankton();
    }

    /// Bleached and shrunken where the reef is barren.
    fn coral(&mut self, point: Vec3, size: f32, life: f32, random: impl Fn(i32) -> f32) {
        let colour = self.scene.palette.corals[(random(10) * 4.0) as usize];
        let instance = Instance::new(
            point,
            size * (0.7 + 0.3 * life),
            colour.lerp_to_gamma(Color32::LIGHT_GRAY, 0.6 * (1.0 - life)),
        );
        self.props(CORALS[(random(11) * 3.0) as usize]).add(&Instance {
            pallor: 1.0 - life,
            yaw: random(12) - 0.5,
            ..instance
        });
    }

    fn near_rocks(&mut self) {
        const PITCH: f32 = 3.4;
        for cell in self.cells(PITCH, 0.0, 5.0) {
            let random = |draw| noise(cell, draw, 900);
            let x = (cell as f32 + random(0) - 0.5) * PITCH;
            let (life, size) =
                (self.scene.restoration.life_at(x), 0.7 + 1.5 * random(1) * random(1));
            let point = vec3(x, self.floor(), FLOOR_BACK + 1.0 + 3.0 * random(2));
            let rock = Instance {
                yaw: random(3) * TAU,
                pallor: 0.85 * (1.0 - life),
                ..Instance::new(point, size, Color32::WHITE)
            };
            self.props(Prop::Rock).add(&rock);
            if !self.is_before_golem(x) {
                self.coral(point + vec3(0.0, size * 0.6, 0.3), 1.1 + 1.2 * random(4), life, random);
            }
            // Small things in front, which hide no fish.
            let front = vec3(x + 1.5, self.floor() - 0.05, 4.5 + 9.0 * random(5));
            if random(6) < 0.3 {
                self.coral(front, 0.6 + 0.5 * random(7), life, |draw| random(draw + 8));
            } else if random(6) < 0.7 {
                self.props(Prop::Rock).add(&Instance {
                    point: front,
                    scale: 0.15 + 0.3 * random(7),
                    ..rock
                });
            }
        }
    }

    fn far_layer(&mut self, salt: u32, (z, speed, size): (f32, f32, f32)) {
        let (pitch, life) = (size * 1.7, self.scene.restoration.overall());
        // Once the floor has left the view, the layer sinks more slowly than the camera climbs.
        let climbed = (self.view.centre.y - self.half.y - self.floor()).max(-4.0) + 4.0;
        // However deep the water is, the layers stay in view nearly to its top.
        let sunk = speed * (-20.0 / self.floor()).min(1.0) * 0.8;
        let shift = Vec2::new(self.view.centre.x * (1.0 - speed), climbed * (1.0 - sunk));
        for cell in self.cells(pitch, shift.x, size * 2.5) {
            let random = |draw| noise(cell, draw, 910 + salt);
            let base = Vec2::new(
                (cell as f32 + random(0) - 0.5) * pitch,
                self.floor() - FLOOR_BACK * SLANT * 0.5,
            ) + shift;
            let (point, scale) = (lift(base, z - 3.0 * random(1)), size * (0.75 + 0.6 * random(2)));
            let mound = Instance {
                yaw: random(3) * TAU,
                pallor: 0.8 * (1.0 - life),
                ..Instance::new(point, scale, Color32::WHITE)
            };
            let is_tall = random(4) < 0.34;
            self.props(if is_tall { Prop::Spire } else { Prop::Mound }).add(&mound);
            if random(5) < self.scene.palette.weed {
                let lean = (self.scene.time * 0.6 + random(6) * TAU).sin() * 0.025;
                let point = point + vec3(size * 0.8, 0.0, 1.0);
                self.props(Prop::Weed).add(&Instance {
                    point,
                    lean,
                    yaw: 0.0,
                    scale: scale * (0.85 + 0.15 * life),
                    pallor: 0.3 * (1.0 - life),
                    ..mound
                });
            }
            if salt < 2 {
                self.coral(
                    point + vec3(0.0, scale * if is_tall { 2.45 } else { 0.62 }, 0.0),
                    scale * 0.7,
                    life,
                    random,
                );
            }
        }
    }

    /// They mark the ends of the reef.
    fn cliffs(&mut self) {
        const SIZE: f32 = 5.0;
        let half = self.scene.reef.config().world.half_size();
        for (side, step) in [-1.0, 1.0]
            .into_iter()
            .flat_map(|side| (0..=(2.0 * half.y / SIZE) as i32).map(move |step| (side, step)))
        {
            let random = |draw| noise(step, draw, 920);
            let point = Vec2::new(
                side * (half.x + SIZE * (0.9 + 0.3 * random(0))),
                step as f32 * SIZE - half.y,
            );
            if self.shows(point, 2.0 * SIZE) {
                let pallor = 0.85 * (1.0 - self.scene.restoration.overall());
                self.props(Prop::Mound).add(&Instance {
                    yaw: random(1) * TAU,
                    pallor,
                    ..Instance::new(lift(point, -8.0), SIZE * 1.1, Color32::WHITE)
                });
            }
        }
    }

    fn mines(&mut self) {
        const LINK: f32 = 0.75;
        for mine in &self.scene.reef.config().mines {
            let (centre, blink) = (
                Vec2::from(mine.centre),
                0.5 + 0.5 * (self.scene.time * 4.0 + mine.centre[0]).sin(),
            );
            if self.shows(centre, 3.0 * mine.radius) {
                self.props(Prop::Mine).add(&Instance {
                    yaw: 0.2,
                    ..Instance::new(lift(centre, 0.0), mine.radius, Color32::WHITE)
                });
                let glow = Instance::new(
                    lift(centre, -1.5 * mine.radius),
                    mine.radius * 2.6,
                    Color32::RED,
                );
                self.props(Prop::Halo).add(&Instance { opacity: 0.45 + 0.3 * blink, ..glow });
            }
            // Its chain hangs far back, so as not to be taken for a danger.
            for link in 0..((centre.y - self.floor()) / LINK) as u32 {
                let point = centre - Vec2::Y * link as f32 * LINK;
                if self.shows(point, 1.0) {
                    let yaw = (link % 2) as f32 * 1.2;
                    self.props(Prop::Link).add(&Instance {
                        yaw,
                        ..Instance::new(lift(point, -14.0), LINK, Color32::WHITE)
                    });
                }
            }
        }
    }

    /// Each rises or drifts through a patch of water that repeats, and that is larger than any view.
    fn plankton(&mut self) {
        let config = self.scene.reef.config();
        let patch =
            Vec2::new(2.5, 1.4) * config.camera.largest_height.max(config.camera.shared_height);
        let zoom = (self.view.height / config.camera.start_height).sqrt();
        for index in 0..900 {
            let (random, is_bubble, time) =
                (|draw| noise(index, draw, 930), index % 5 == 0, self.scene.time);
            let wobble = (time * (0.5 + random(2)) + random(3) * TAU).sin() * 0.35;
            let drift = if is_bubble {
                Vec2::new(wobble, time * (1.2 + 1.6 * random(4)))
            } else {
                Vec2::new(time * 0.3, wobble)
            };
            let offset = Vec2::new(random(0), random(1)) * patch + drift
                - self.view.centre * (0.7 + 0.5 * random(5));
            let point = self.view.centre + offset.rem_euclid(patch) - patch / 2.0;
            if self.shows(point, 0.5) && point.y.abs() < -self.floor() {
                let (prop, size) = if is_bubble {
                    (Prop::Bubble, 0.1 + 0.2 * random(6))
                } else {
                    (Prop::Speck, 0.03 + 0.04 * random(6))
                };
                self.props(prop).add(&Instance::new(
                    lift(point, -2.0),
                    size * zoom,
                    Color32::WHITE,
                ));
            }
        }
    }
}
