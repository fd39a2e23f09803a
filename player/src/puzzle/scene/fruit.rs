//! Fruit that bobs and sways.

use gullet_engine::puzzle::Cell;
use three_d::{Deg, Mat4};

use super::{centre, on};
use crate::gfx::{Model, at, noise};

/// `index` picks the kind of fruit, and `size` is 1 until it is eaten.
pub fn draw_fruit(model: &mut Model, cell: Cell, index: usize, size: f32, time: f32) {
    let phase = time * 2.2 + noise(cell.x, cell.y, 0) * 6.0;
    let sway = Mat4::from_angle_z(Deg((phase * 0.6).cos() * 7.0)) * Mat4::from_angle_x(Deg(12.0));
    let place =
        on(centre(cell)) * at(0.0, phase.sin() * 0.045, 0.0) * sway * Mat4::from_scale(size * 1.05);
    crate::fruit::draw(model, place, index);
}
