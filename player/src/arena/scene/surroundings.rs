//! The squares of the floor, and the ground and the props beyond the edge. Only those in view are drawn,
//! so the size of the world costs nothing.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use gullet_engine::arena::{Vec2, WorldSettings};
use three_d::{Deg, Mat4, One, Rad, Vec3, vec3};

use super::{FrameBuilder, lift, rim};
use crate::arena::themes::{Prop, Theme};
use crate::gfx::{Instance, InstanceBatch, Layer, Model, Paint, at, hex, noise, stretch};

/// The side of a square, and the ground that each prop has, in units.
const SQUARE: f32 = 4.0;
const PROP_PITCH: f32 = 7.0;
/// A view from far away gets larger cells, so that it is never more than this many across.
const MOST_CELLS: f32 = 64.0;

pub(super) fn square(theme: Theme) -> Model {
    let mut model = Model::default();
    model.sheet(Mat4::one(), [2, 2], |row, column| {
        let corner = vec3(column as f32 - 0.5, row as f32 - 0.5, 0.0);
        (corner, Vec3::unit_z(), Paint::new(Color32::WHITE, theme.texture))
    });
    model
}

/// It lies a little higher than the squares, and covers those that cross the edge.
pub(super) fn outside(world: &WorldSettings, theme: Theme) -> Model {
    let (rim, mut model) = (rim(world), Model::default());
    let paint = Paint::new(theme.outside, theme.outside_texture);
    model.sheet(Mat4::one(), [2, rim.len()], |ring, station| {
        let (point, out) = rim[station];
        (lift(point + out * [0.7, 600.0][ring], 0.3), Vec3::unit_z(), paint)
    });
    model
}

/// It fits a circle of radius 1.
pub(super) fn prop(prop: Prop) -> Model {
    let (mut model, upright) = (Model::coarse(0.08), Mat4::from_angle_x(Deg(90.0)));
    let round = |count: u8| {
        (0..count).map(move |it| Mat4::from_angle_z(Rad(f32::from(it) / f32::from(count) * TAU)))
    };
    let matte = |colour| Paint::matte(hex(colour));
    match prop {
        Prop::Crystal => {
            for (turn, colour) in round(3).zip([0x8f7bff, 0x5fd0ff, 0xe07bff]) {
                let place = turn * at(0.2, 0.0, 0.0) * Mat4::from_angle_y(Deg(32.0)) * upright;
                let paint = Paint::glossy(hex(colour)).glowing(0.35);
                model.lathe(place, &[[0.16, 0.0], [0.3, 0.9], [0.0, 1.5]], |_| paint);
            }
        }
        Prop::Bush => {
            for (turn, colour) in round(3).zip([0x2f7d34, 0x3f9440, 0x276b30]) {
                model.ball(turn * at(0.38, 0.0, 0.35) * Mat4::from_scale(0.62), matte(colour));
                model.ball(turn * at(0.5, 0.15, 0.93) * Mat4::from_scale(0.11), matte(0xffe9f0));
            }
        }
        Prop::Parasol => {
            for (turn, colour) in round(8).zip([0xfff4e0, 0xe8604a].repeat(4)) {
                let corners =
                    [vec3(0.0, 0.0, 1.3), vec3(0.92, -0.38, 0.95), vec3(0.92, 0.38, 0.95)];
                model.fan(turn, &corners, matte(colour));
            }
            round(3).for_each(|turn| {
                model.ball(turn * at(1.0, 0.0, 0.2) * stretch(0.22, 0.22, 0.1), matte(0x2f8f88));
            });
        }
        Prop::Coal => {
            model.ball(stretch(0.95, 0.95, 0.25), Paint::light(hex(0xff8a1e)));
            round(4).for_each(|turn| {
                model.ball(turn * at(0.52, 0.0, 0.22) * stretch(0.48, 0.38, 0.34), matte(0x2a2428));
            });
        }
        Prop::Barrel => {
            let outline = [
                [0.6, 0.0],
                [0.74, 0.5],
                [0.72, 0.7],
                [0.62, 1.1],
                [0.52, 1.1],
                [0.5, 1.04],
                [0.0, 1.04],
            ];
            model.lathe(upright, &outline, |height| {
                matte(if height == 1.1 { 0x50535c } else { 0xa06c38 })
            });
        }
        Prop::Gear => {
            let steel = Paint::glossy(hex(0xa9b2bd));
            model.lathe(upright, &[[0.75, 0.0], [0.72, 0.3], [0.3, 0.3], [0.26, 0.0]], |_| steel);
            for turn in round(8) {
                let tooth = [[0.6, -0.17], [1.0, -0.11], [1.0, 0.11], [0.6, 0.17]];
                model.blade(turn * at(0.0, 0.0, 0.28), &tooth, steel);
            }
        }
        Prop::Cactus => {
            for (turn, height) in round(3).zip([1.3, 0.8, 0.5]) {
                model.rod(
                    turn,
                    [vec3(0.3, 0.0, 0.0), vec3(0.5, 0.0, height)],
                    0.27,
                    matte(0x3f9a58),
                );
                model.ball(
                    turn * at(0.54, 0.0, height + 0.27) * Mat4::from_scale(0.1),
                    matte(0xff7ab8),
                );
            }
        }
    }
    model
}

/// Negative inside the world.
fn beyond_edge(world: &WorldSettings, point: Vec2) -> f32 {
    let radius = world.corner_radius();
    (point.abs() - (world.half_size() - radius)).max(Vec2::ZERO).length() - radius
}

impl FrameBuilder<'_> {
    /// The column, row and middle of each cell in view, of a grid with at least this pitch, and its pitch.
    fn cells(&self, least_pitch: f32) -> (impl Iterator<Item = (i32, i32, Vec2)> + use<>, f32) {
        let pitch = least_pitch * (2.0 * self.half.max_element() / least_pitch / MOST_CELLS).ceil();
        let [low, high] =
            [-1.0, 1.0].map(|side| ((self.middle + self.half * side) / pitch + side * 0.5).round());
        let rows = low.y as i32..=high.y as i32;
        let cell = move |x, y| (x, y, Vec2::new(x as f32, y as f32) * pitch);
        (rows.flat_map(move |y| (low.x as i32..=high.x as i32).map(move |x| cell(x, y))), pitch)
    }

    pub(super) fn squares(&self) -> InstanceBatch {
        let (scene, (cells, pitch)) = (self.scene, self.cells(SQUARE));
        let mut batch = InstanceBatch::new(&scene.square, Layer::Ground);
        for (x, y, middle) in cells.filter(|cell| beyond_edge(&scene.world, cell.2) < pitch + 1.0) {
            batch.add(&Instance::new(lift(middle, 0.0), pitch, scene.theme.square(x, y)));
        }
        batch
    }

    pub(super) fn props(&self) -> InstanceBatch {
        let mut batch = InstanceBatch::new(&self.scene.prop, Layer::Solid);
        for (x, y, middle) in self.cells(PROP_PITCH).0 {
            let random = |salt| noise(x, y, salt);
            let point = middle + (Vec2::new(random(1), random(2)) - 0.5) * PROP_PITCH * 0.4;
            let size = 1.3 + 1.1 * random(3);
            if random(4) < 0.65 && beyond_edge(&self.scene.world, point) > size + 2.0 {
                let instance = Instance::new(lift(point, 0.3), size, Color32::WHITE);
                batch.add(&Instance { turn: random(5) * TAU, ..instance });
            }
        }
        batch
    }
}
