//! Water: a see-through body with a rippling top.

use eframe::egui::Color32;
use gullet_engine::puzzle::{Board, Direction, Tile};
use three_d::{Mat4, SquareMatrix, Vec3, vec3};

use super::centre;
use super::terrain::DEPTH;
use crate::gfx::{Model, Paint};
use crate::puzzle::palette;

/// Columns of vertices across a cell.
const STEPS: usize = 5;

pub fn draw_water(glass: &mut Model, board: &Board, time: f32) {
    let (whole, depth) = (Mat4::identity(), DEPTH - 0.06);
    let deep = Paint::glossy(palette::WATER).glowing(0.5).faded(0.82);
    for cell in board.find(Tile::WATER) {
        let middle = centre(cell);
        let is_water = |direction| board.tile(cell.toward(direction)) == Some(Tile::WATER);
        let has_surface = !is_water(Direction::Up);
        let x = |step: usize| middle.x - 0.5 + step as f32 / (STEPS - 1) as f32;
        let top = |x: f32| {
            middle.y + if has_surface { 0.28 + (x * 3.1 + time * 2.0).sin() * 0.04 } else { 0.5 }
        };
        // Under the bottom row the water thins away into the sky.
        let thins = cell.y == board.height() - 1;
        let foam = if has_surface { deep.toward(Color32::WHITE, 0.75) } else { deep };
        let side = |row: usize, x: f32, z: f32, normal: Vec3| {
            let (y, paint) = [
                (top(x), foam),
                (top(x) - 0.09, deep),
                (middle.y - 0.5, deep),
                (middle.y - if thins { 1.3 } else { 0.5 }, deep.faded(0.0)),
            ][row];
            (vec3(x, y, z), normal, paint)
        };
        for z in [-1.0, 1.0] {
            glass.sheet(whole, [4, STEPS], |row, step| {
                side(row, x(step), z * depth, vec3(0.0, 0.0, z))
            });
        }
        for (direction, step, normal) in
            [(Direction::Left, 0, -1.0), (Direction::Right, STEPS - 1, 1.0)]
        {
            if !is_water(direction) {
                glass.sheet(whole, [4, 2], |row, end| {
                    side(row, x(step), [-depth, depth][end], vec3(normal, 0.0, 0.0))
                });
            }
        }
        if has_surface {
            glass.sheet(whole, [2, STEPS], |end, step| {
                let crest = (top(x(step)) - middle.y - 0.2) * 3.0;
                (
                    vec3(x(step), top(x(step)), [-depth, depth][end]),
                    Vec3::unit_y(),
                    deep.toward(Color32::WHITE, crest),
                )
            });
        }
    }
}
