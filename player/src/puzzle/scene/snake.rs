//! A snake: one tube from neck to tail, its markings, and the head that rides on it.

use eframe::egui::Color32;
use gullet_engine::pack::{Look, SnakePattern};
use gullet_engine::puzzle::Direction;
use three_d::{InnerSpace, Mat4, Vec2, Vec3};

use super::appearance::SnakeAppearance;
use super::head::draw_head;
use super::{on, spine};
use crate::gfx::{Model, Paint, Viewpoint, at, ease, stretch};
use crate::puzzle::palette;

const RADIUS: f32 = 0.385;
const TIP_RADIUS: f32 = 0.13;
/// The length of the taper, in cells.
const TAPER: f32 = 1.25;

pub fn draw_snake(model: &mut Model, snake: &SnakeAppearance, look: &Look) {
    let [skin, marking] = palette::snake(look, snake.index)
        .map(|colour| Paint::glossy(colour).toward(snake.tint.0, snake.tint.1));
    let pattern = match look.snake_pattern {
        SnakePattern::Mixed => {
            [SnakePattern::Bands, SnakePattern::Spots, SnakePattern::Stripe][snake.index % 3]
        }
        pattern => pattern,
    };
    let seam =
        |along: f32, width: f32| 1.0 - ease(((along + snake.entered).fract() - 0.5).abs() / width);
    let path = spine::smooth(&snake.joints);
    let length = path[path.len() - 1].1;
    let radius = |along: f32| {
        let taper = (((length - along) / TAPER).min(1.0) * std::f32::consts::FRAC_PI_2).sin();
        let bulge = 1.0 - ease((along - snake.swallow).abs() / 0.65);
        let in_exit = (1.0 - ease(along / 0.6)) * ease(snake.entered / 0.5);
        let waist =
            if pattern == SnakePattern::Beads { 1.1 - 0.45 * seam(along, 0.42) } else { 1.0 };
        (TIP_RADIUS + (RADIUS - TIP_RADIUS) * taper)
            * waist
            * (1.0 + 0.3 * bulge)
            * (1.0 - 0.9 * in_exit)
    };
    let paint = |along: f32, normal: Vec3| {
        let marked = match pattern {
            SnakePattern::Bands | SnakePattern::Beads => seam(along, 0.2),
            SnakePattern::Stripe => ease((normal.z - 0.8) / 0.15),
            SnakePattern::Checks => {
                ease(0.5 - 3.0 * ((along + snake.entered) * std::f32::consts::PI).cos())
            }
            SnakePattern::Spots | SnakePattern::Mixed => 0.0,
        };
        skin.toward(marking.colour, marked).toward(palette::INK, -normal.y * 0.12)
    };
    let tube: Vec<(Vec2, f32)> =
        path.iter().map(|&(point, along)| (point, radius(along))).collect();
    model.tube(snake.place, &tube, |row, normal| paint(path[row].1, normal));
    let (tip, tip_radius) = tube[tube.len() - 1];
    model.ball(snake.place * on(tip) * Mat4::from_scale(tip_radius * 1.04), skin);

    // The snakes without bands have a spot on each cell instead, so that every length can be counted.
    let spot = match pattern {
        SnakePattern::Spots => Some(marking),
        SnakePattern::Stripe => Some(skin.toward(Color32::WHITE, 0.5)),
        _ => None,
    };
    if let Some(spot) = spot {
        let shift = snake.entered.fract();
        for cell in (1..=(length + shift) as usize).map(|cell| cell as f32 - shift) {
            let next = path.partition_point(|&(_, along)| along < cell).clamp(1, path.len() - 1);
            let [(from, start), (to, end)] = [path[next - 1], path[next]];
            let (point, size) = (from + (to - from) * (cell - start) / (end - start), radius(cell));
            let viewpoint =
                at(0.0, 0.0, size * 0.8) * stretch(size * 0.45, size * 0.45, size * 0.27);
            model.ball(snake.place * on(point) * viewpoint, spot);
        }
    }
    let head = 1.0 - ease(snake.entered / 0.7);
    if head > 0.01 {
        let place = snake.place * on(snake.joints[0]) * Mat4::from_scale(head);
        draw_head(model, place, (snake, look.snake_face), [skin, marking]);
    }
}

/// An arrowhead that points at the selected snake's head from one side, in front of whatever is there.
pub fn draw_marker(
    model: &mut Model,
    viewpoint: &Viewpoint,
    head: Vec3,
    side: Direction,
    time: f32,
) {
    let turn = Mat4::from_angle_z(three_d::Vec2::unit_y().angle(super::heading(side)));
    let place = viewpoint.facing(head) * turn * at(0.0, 0.62 + (time * 4.0).sin() * 0.05, 1.5);
    let outline = [[0.0, 0.0], [0.16, 0.24], [0.15, 0.28], [0.0, 0.29]];
    model.lathe(place * stretch(1.0, 1.0, 0.4), &outline, |_| Paint::light(Color32::WHITE));
    let border = at(0.0, -0.07, -0.08) * stretch(1.4, 1.38, 0.4);
    model.lathe(place * border, &outline, |_| Paint::light(palette::INK));
}
