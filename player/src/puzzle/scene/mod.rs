//! The puzzle in 3D. One unit is one cell; x grows to the right, y upward and z toward the viewer.

mod appearance;
mod blocks;
mod defined_tiles;
mod exits;
mod fruit;

mod decorations;
mod head;
mod portals;
mod snake;
mod spine;
mod terrain;
mod water;

use eframe::egui::Pos2;
use gullet_engine::puzzle::{Cell, Direction};
use three_d::{Mat4, Vec2, vec2};

use crate::gfx::Viewpoint;
pub use appearance::{Face, SnakeAppearance};
pub use blocks::draw_block;
pub use defined_tiles::DefinedTiles;
pub use exits::draw_exit;
pub use fruit::draw_fruit;
pub use portals::{draw_blocked_jump, draw_portal};
pub use snake::{draw_marker, draw_snake};
pub use terrain::{bounds, scenery};
pub use water::draw_water;

/// The middle of a cell.
pub fn centre(cell: Cell) -> Vec2 {
    vec2(cell.x.into(), -f32::from(cell.y))
}

/// Where a cell's middle is on the screen, and how high the cell is there.
pub fn on_screen(cell: Cell, viewpoint: &Viewpoint) -> (Pos2, f32) {
    let [middle, above] =
        [cell, cell.toward(Direction::Up)].map(|it| viewpoint.project(centre(it).extend(0.0)));
    (middle, middle.distance(above))
}

pub fn heading(direction: Direction) -> Vec2 {
    centre(Cell::new(0, 0).toward(direction))
}

fn on(point: Vec2) -> Mat4 {
    Mat4::from_translation(point.extend(0.0))
}
