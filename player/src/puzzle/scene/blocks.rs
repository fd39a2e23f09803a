//! Pushable blocks: painted crates, with rods between the parts of one that do not touch.

use gullet_engine::puzzle::{Cell, Direction};
use three_d::{Mat4, vec3};

use super::{centre, on};
use crate::gfx::{Model, Paint, SurfaceTexture};
use crate::puzzle::palette;
use crate::puzzle::sketch::links;

pub fn draw_block(model: &mut Model, place: Mat4, cells: &[Cell], index: usize) {
    // Not a patterned texture: those are fixed to the world, and would slide over a moving block.
    let wood = Paint::new(palette::block(index), SurfaceTexture::Matte);
    let (panel, brace) = (wood.toward(palette::STEM, 0.38), wood.toward(palette::STEEL, 0.2));
    for &cell in cells {
        let reach = |direction| if cells.contains(&cell.toward(direction)) { 0.56 } else { 0.475 };
        let [up, down, left, right] = Direction::ALL.map(reach);
        let place = place * on(centre(cell));
        model.slab(place, [vec3(-left, -down, -0.45), vec3(right, up, 0.45)], 0.06, wood);
        model.slab(place, [vec3(-0.33, -0.33, -0.46), vec3(0.33, 0.33, 0.46)], 0.01, panel);
        for (lean, z) in [(-0.29, 0.45), (0.29, 0.45), (-0.29, -0.45), (0.29, -0.45)] {
            model.rod(place, [vec3(-lean, -0.29, z), vec3(lean, 0.29, z)], 0.05, brace);
        }
    }
    for ends in links(cells) {
        model.rod(place, ends.map(|cell| centre(cell).extend(-0.42)), 0.055, panel);
    }
}
