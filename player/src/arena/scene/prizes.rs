//! Power-ups on the floor and on a snake, the ring of a feast, and the crown.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use gullet_engine::arena::{PowerUp, Snake, Vec2, World};
use three_d::{Deg, Mat4, Rad};

use super::{FrameBuilder, lift};
use crate::arena::power_ups::{active, style};
use crate::gfx::{Instance, Model, Paint, at, hex};
use crate::shell::SUN;

pub const PICKUP_RADIUS: f32 = 1.0;
/// A power-up flickers on its snake for its last seconds.
const FLICKER_SECONDS: f32 = 2.0;

/// It fits a circle of radius 1.
pub(super) fn crown() -> Model {
    let (mut model, upright) = (Model::coarse(0.15), Mat4::from_angle_x(Deg(90.0)));
    let gold = Paint::glossy(SUN).glowing(0.45);
    model.lathe(upright, &[[0.62, 0.0], [0.74, 0.45], [0.56, 0.45], [0.5, 0.1]], |_| gold);
    model.ball(at(0.0, 0.0, 0.15) * Mat4::from_scale(0.5), Paint::matte(hex(0xc4163c)));
    for point in 0..5_u8 {
        let place = Mat4::from_angle_z(Rad(f32::from(point) / 5.0 * TAU)) * at(0.62, 0.0, 0.35);
        let place = place * Mat4::from_angle_y(Deg(38.0)) * upright;
        model.lathe(place, &[[0.26, 0.0], [0.0, 0.75]], |_| gold);
    }
    model
}

impl FrameBuilder<'_> {
    pub fn prizes(&mut self, world: &World) {
        for pickup in world.pickups() {
            if self.detail(pickup.point, PICKUP_RADIUS).is_some() {
                let colour = style(pickup.effect).colour;
                self.spark(pickup.point, PICKUP_RADIUS, colour);
                self.glow(pickup.point, 3.6 + 0.5 * (self.time * 4.0).sin(), colour, 0.9);
            }
        }
        if let Some(feast) = world.feast() {
            self.ring(feast.centre, feast.radius + 1.0, SUN);
            self.glow(feast.centre, feast.radius * 1.6, SUN, 0.35);
        }
    }

    /// What a snake whose head is drawn at `head` wears: its power-ups, and perhaps the crown.
    pub fn trappings(&mut self, world: &World, snake: &Snake, head: Vec2) {
        let (radius, config) = (snake.radius(), world.arena().config());
        if self.detail(head, radius + 3.0).is_none() {
            return;
        }
        for (effect, seconds) in active(snake) {
            if seconds < FLICKER_SECONDS && (self.time * 16.0).sin() < 0.0 {
                continue;
            }
            let (colour, phase) =
                (style(effect).colour, self.time * 4.0 + f32::from(effect as u8) * 0.8);
            self.glow(head, radius * 2.0 + 2.5, colour, 0.7);
            for side in [-1.0, 1.0] {
                self.spark(
                    head + Vec2::from_angle(phase) * side * (radius * 1.5 + 0.5),
                    0.28,
                    colour,
                );
            }
            if effect == PowerUp::Magnet {
                self.ring(
                    head,
                    radius + config.snake.pull_range + config.power_ups.magnet_range,
                    colour,
                );
            }
        }
        if world.crowned() == Some(snake.id()) {
            let place = lift(head - snake.direction() * radius * 0.75, radius * 2.3);
            let crown = Instance::new(place, radius * 0.85 + 0.25, Color32::WHITE);
            self.crowns.add(&Instance { turn: snake.direction().to_angle(), ..crown });
        }
    }

    fn spark(&mut self, point: Vec2, radius: f32, colour: Color32) {
        self.orbs.add(&Instance {
            glow: 0.7,
            ..Instance::new(lift(point, radius.max(0.4)), radius, colour)
        });
    }

    /// Dots that go slowly round a circle.
    fn ring(&mut self, centre: Vec2, radius: f32, colour: Color32) {
        let dots = (radius * 3.0).clamp(12.0, 90.0) as u8;
        for dot in 0..dots {
            let angle = f32::from(dot) / f32::from(dots) * TAU + self.time * 2.0 / radius;
            self.spark(
                centre + Vec2::from_angle(angle) * radius,
                0.06 + 0.012 * radius.min(20.0),
                colour,
            );
        }
    }
}
