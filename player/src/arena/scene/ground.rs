//! The edge and the obstacles.

use std::f32::consts::{FRAC_PI_2, PI};

use eframe::egui::Color32;
use gullet_engine::arena::{ArenaFile, Surface, Vec2, WorldSettings};
use three_d::{InnerSpace, Mat4, One, Rad};

use super::{lift, on};
use crate::arena::themes::Theme;
use crate::gfx::{Model, Paint, at, hex};

pub const LETHAL: Color32 = hex(0xff3333);
const EDGE_WIDTH: f32 = 1.4;
/// The most spikes round one outline.
const MOST_SPIKES: f32 = 240.0;

/// A point of an outline, and the way out from it.
type OutlinePoint = (Vec2, Vec2);

/// The outline at `radius` round some corners, anticlockwise. It turns by the same angle at each,
/// starting from the way out at `first_angle`.
fn outline(corners: &[Vec2], first_angle: f32, radius: f32) -> Vec<OutlinePoint> {
    let sweep = 2.0 * PI / corners.len() as f32;
    let steps = (sweep * (3.0 + 2.0 * radius.sqrt())).ceil() as usize;
    let round = |(index, &corner): (usize, &Vec2)| {
        let out = move |step| {
            Vec2::from_angle(first_angle + (index as f32 + step as f32 / steps as f32) * sweep)
        };
        (0..=steps).map(move |step| (corner + out(step) * radius, out(step)))
    };
    let mut stations: Vec<OutlinePoint> = corners.iter().enumerate().flat_map(round).collect();
    stations.push(stations[0]);
    stations
}

pub fn rim(world: &WorldSettings) -> Vec<OutlinePoint> {
    let core = world.half_size() - world.corner_radius();
    let corners =
        [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].map(|sign| core * Vec2::from(sign));
    outline(&corners, 0.0, world.corner_radius())
}

pub(super) fn walls(config: &ArenaFile, theme: Theme) -> Model {
    let mut model = Model::coarse(0.0);
    let inward: Vec<OutlinePoint> =
        rim(&config.world).into_iter().map(|(point, out)| (point, -out)).collect();
    wall(&mut model, &inward, EDGE_WIDTH, config.world.edge, theme);
    for obstacle in &config.obstacles {
        let [from, to] = obstacle.ends();
        let across = (to - from).normalize_or(Vec2::X).to_angle() - FRAC_PI_2;
        wall(
            &mut model,
            &outline(&[to, from], across, obstacle.radius),
            obstacle.radius,
            obstacle.surface,
            theme,
        );
    }
    model
}

/// Raises a wall `depth` thick behind an outline. A lethal one is red, and has spikes too, so that
/// colour is not all that marks it.
fn wall(model: &mut Model, stations: &[OutlinePoint], depth: f32, surface: Surface, theme: Theme) {
    let colour = if surface == Surface::Lethal { LETHAL } else { theme.wall };
    let (body, neon) = (
        Paint::glossy(colour).toward(theme.floor[0], 0.6).glowing(0.15),
        Paint::glossy(colour).glowing(0.75),
    );
    let (lip, foot) =
        (depth.min(1.0), if surface == Surface::Lethal { 0.45_f32.min(depth * 0.4) } else { 0.0 });
    // How far in and how high each ring is, and how much it faces up.
    let rings = [
        (0.0, 0.0, 0.0, body),
        (0.0, 0.8, 0.2, body),
        (0.12 * lip, 1.1, 1.5, neon),
        (0.35 * lip, 1.15, 9.0, neon),
        (0.5 * lip, 1.1, 9.0, body),
        (depth - foot, 1.1, 9.0, body),
    ];
    model.sheet(Mat4::one(), [rings.len(), stations.len()], |ring, outline_point| {
        let ((inset, height, up, paint), (point, out)) = (rings[ring], stations[outline_point]);
        (lift(point - out * (inset + foot), height), lift(out, up).normalize(), paint)
    });
    if surface == Surface::Lethal {
        let length: f32 = stations.array_windows().map(|[a, b]| a.0.distance(b.0)).sum();
        let (gap, mut due) = (length / (length / 1.4).round().clamp(6.0, MOST_SPIKES), 0.0);
        for &[(from, out), (to, _)] in stations.array_windows() {
            while due < from.distance(to) {
                let place = on(from.move_towards(to, due) - out * foot)
                    * at(0.0, 0.0, 0.6)
                    * Mat4::from_angle_z(Rad(out.to_angle() - FRAC_PI_2));
                model.lathe(place, &[[0.36, -0.08], [0.0, 0.75]], |_| {
                    Paint::light(hex(0xffd9c4)).glowing(0.5)
                });
                due += gap;
            }
            due -= from.distance(to);
        }
    }
}
