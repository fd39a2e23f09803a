//! The shards that a crash throws out.

use eframe::egui::Color32;
use gullet_engine::arena::Vec2;

use super::lift;
use crate::gfx::{Crowd, Instance, noise};

const SECONDS: f32 = 0.8;
const SHARDS: u8 = 36;

struct Crash {
    point: Vec2,
    radius: f32,
    colour: Color32,
    /// From 0 to 1.
    age: f32,
}

#[derive(Default)]
pub struct Sparks(Vec<Crash>);

impl Sparks {
    pub fn shatter(&mut self, point: Vec2, radius: f32, colour: Color32) {
        self.0.push(Crash { point, radius, colour, age: 0.0 });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|crash| {
            crash.age += seconds / SECONDS;
            crash.age < 1.0
        });
    }

    pub(super) fn draw(&self, spheres: &mut Crowd) {
        for (crash, shard) in
            self.0.iter().flat_map(|crash| (0..SHARDS).map(move |shard| (crash, shard)))
        {
            let (random, left) = (|salt| noise(shard, 0, salt), 1.0 - crash.age);
            let flown = (1.0 - left.powi(3)) * (1.0 + 4.0 * random(0)) * (1.0 + crash.radius);
            let point = crash.point + Vec2::from_angle(random(1) * std::f32::consts::TAU) * flown;
            let (size, height) = (
                crash.radius.sqrt() * (0.12 + 0.25 * random(2)) * left,
                1.0 + 8.0 * crash.age * left,
            );
            let colour = crash.colour.lerp_to_gamma(Color32::WHITE, random(3));
            spheres
                .add(&Instance { glow: 1.0, ..Instance::new(lift(point, height), size, colour) });
        }
    }
}
