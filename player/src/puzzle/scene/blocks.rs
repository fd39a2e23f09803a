//! Pushable blocks, with rods between the parts of one that do not touch.

use eframe::egui::Color32;
use gullet_engine::pack::BlockShape;
use gullet_engine::puzzle::{Cell, Direction};
use three_d::{Mat4, vec3};

use super::{centre, on};
use crate::gfx::{Model, Paint, at, stretch};
use crate::puzzle::palette::{self, hex};
use crate::puzzle::sketch::links;

pub fn draw_block(model: &mut Model, place: Mat4, cells: &[Cell], index: usize, shape: BlockShape) {
    // Not a patterned texture: those are fixed to the world, and would slide over a moving block.
    let own = Paint::matte(palette::block(index));
    let (paint, bevel) = match shape {
        BlockShape::Crate | BlockShape::Parcel => (own, 0.06),
        BlockShape::Drawers => (own.toward(palette::STEM, 0.25), 0.04),
        BlockShape::Machine => (Paint::glossy(own.colour).toward(palette::STEEL, 0.45), 0.1),
        BlockShape::Boulder => (own.toward(hex(0x9a9daa), 0.6), 0.26),
    };
    for &cell in cells {
        let reach =
            |direction| if cells.contains(&cell.toward(direction)) { 0.5 + bevel } else { 0.475 };
        let [up, down, left, right] = Direction::ALL.map(reach);
        let place = place * on(centre(cell));
        model.slab(place, [vec3(-left, -down, -0.45), vec3(right, up, 0.45)], bevel, paint);
        for side in [1.0, -1.0] {
            face(model, place * stretch(side, 1.0, side) * at(0.0, 0.0, 0.45), shape, own);
        }
    }
    for ends in links(cells) {
        model.rod(
            place,
            ends.map(|cell| centre(cell).extend(-0.42)),
            0.055,
            own.toward(palette::STEM, 0.38),
        );
    }
}

/// What is on the front of one cell, and on its back.
fn face(model: &mut Model, place: Mat4, shape: BlockShape, own: Paint) {
    let mut plate = |[left, bottom, right, top]: [f32; 4], depth: f32, paint| {
        model.slab(place, [vec3(left, bottom, -0.04), vec3(right, top, depth)], 0.01, paint);
    };
    match shape {
        BlockShape::Crate => {
            plate([-0.33, -0.33, 0.33, 0.33], 0.01, own.toward(palette::STEM, 0.38));
            for lean in [-0.29, 0.29] {
                let ends = [vec3(-lean, -0.29, 0.0), vec3(lean, 0.29, 0.0)];
                model.rod(place, ends, 0.05, own.toward(palette::STEEL, 0.2));
            }
        }
        BlockShape::Drawers => {
            let middles = [-0.28, 0.0, 0.28];
            middles
                .into_iter()
                .for_each(|y| plate([-0.39, y - 0.115, 0.39, y + 0.115], 0.035, own));
            for y in middles {
                model.ball(
                    place * at(0.0, y, 0.05) * Mat4::from_scale(0.05),
                    Paint::glossy(palette::INK),
                );
            }
        }
        BlockShape::Parcel => {
            let ribbon = Paint::glossy(palette::DANGER);
            plate([-0.07, -0.48, 0.07, 0.48], 0.012, ribbon);
            plate([-0.48, -0.07, 0.48, 0.07], 0.014, ribbon);
            for x in [-0.13, 0.13] {
                model.ring(place * at(x, 0.09, 0.04), 0.09, 0.035, ribbon);
            }
        }
        BlockShape::Machine => {
            let dark = Paint::glossy(palette::IRON);
            [-0.28, -0.16, -0.04]
                .into_iter()
                .for_each(|y| plate([-0.3, y - 0.03, 0.3, y + 0.03], 0.01, dark));
            plate([-0.3, 0.1, 0.08, 0.32], 0.015, Paint::glossy(own.colour).glowing(0.9));
            model.ball(
                place * at(0.23, 0.21, 0.0) * Mat4::from_scale(0.07),
                Paint::light(palette::DANGER),
            );
        }
        BlockShape::Boulder => {
            for [x, y, size] in [[-0.14, 0.12, 0.1], [0.15, -0.05, 0.07], [-0.05, -0.17, 0.05]] {
                let spot = own.toward(Color32::BLACK, 0.4);
                model.ball(place * at(x, y, -0.01) * stretch(size, size, 0.03), spot);
            }
        }
    }
}
