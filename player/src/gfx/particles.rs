//! Sparks, crumbs, dust and confetti.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use three_d::{InnerSpace, Mat4, Rad, Vec3, vec3};

use super::{Instance, InstanceBatch, Model, Paint, stretch};

/// How a handful of particles look and fly. Distances are in cells and times in seconds.
pub struct Burst {
    pub count: usize,
    pub colours: &'static [Color32],
    pub size: f32,
    pub speed: f32,
    /// Added upward to every particle's speed.
    pub lift: f32,
    pub gravity: f32,
    pub life: f32,
    /// 1 for a ball, less for a flake.
    pub thickness: f32,
}

struct Particle {
    burst: &'static Burst,
    colour: Color32,
    position: Vec3,
    velocity: Vec3,
    /// From 1 down to 0.
    life: f32,
    scale: f32,
}

impl Particle {
    fn size(&self) -> f32 {
        self.burst.size * self.scale * (self.life * 3.0).min(1.0)
    }
}

pub struct Particles {
    live: Vec<Particle>,
    random: fastrand::Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::new(), random: fastrand::Rng::with_seed(404) }
    }
}

impl Particles {
    pub fn emit(&mut self, burst: &'static Burst, position: Vec3) {
        self.emit_scaled(burst, position, 1.0);
    }

    /// The same, with every distance multiplied.
    pub fn emit_scaled(&mut self, burst: &'static Burst, position: Vec3, scale: f32) {
        self.scatter(burst, burst.colours, position, scale);
    }

    /// The same again, in shades between a tint and the burst's first colour.
    pub fn emit_tinted(
        &mut self,
        burst: &'static Burst,
        position: Vec3,
        scale: f32,
        tint: Color32,
    ) {
        let shades =
            [0.0, 0.25, 0.5, 0.85].map(|share| tint.lerp_to_gamma(burst.colours[0], share));
        self.scatter(burst, &shades, position, scale);
    }

    fn scatter(&mut self, burst: &'static Burst, colours: &[Color32], position: Vec3, scale: f32) {
        for &colour in colours.iter().cycle().take(burst.count) {
            let (y, x) = (self.random.f32() * TAU).sin_cos();
            let direction = vec3(x, y, self.random.f32() * 0.9 - 0.2).normalize();
            let speed = burst.speed * (0.35 + 0.65 * self.random.f32());
            let velocity = (direction * speed + Vec3::unit_y() * burst.lift) * scale;
            self.live.push(Particle {
                burst,
                colour,
                position,
                velocity,
                scale,
                life: 1.0 - 0.3 * self.random.f32(),
            });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        const DRAG: f32 = 2.2;
        self.live.retain_mut(|particle| {
            particle.velocity *= (-DRAG * seconds).exp();
            particle.velocity.y -= particle.burst.gravity * particle.scale * seconds;
            particle.position += particle.velocity * seconds;
            particle.life -= seconds / particle.burst.life;
            particle.life > 0.0
        });
    }

    /// Adds a copy of the batch's model for each.
    pub fn fill(&self, batch: &mut InstanceBatch) {
        for particle in &self.live {
            let instance = Instance::new(particle.position, particle.size(), particle.colour);
            batch.add(&Instance { turn: particle.life * 9.0, glow: 0.6, ..instance });
        }
    }

    pub fn draw(&self, model: &mut Model) {
        for (index, particle) in self.live.iter().enumerate() {
            let size = particle.size();
            let axis = vec3(particle.velocity.x, 1.0, index as f32 % 3.0 - 1.0).normalize();
            let tumble = Mat4::from_axis_angle(axis, Rad(particle.life * 14.0));
            let place = Mat4::from_translation(particle.position) * tumble;
            let paint = Paint::matte(particle.colour).glowing(0.6);
            model.ball(place * stretch(size, size, size * particle.burst.thickness), paint);
        }
    }
}
