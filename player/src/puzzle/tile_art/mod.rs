//! What a defined tile looks like, as a list of simple parts. The 3D scene and the flat sketch draw the
//! same list.
//!
//! A cell runs from -0.5 to 0.5, with y upward. Bodies fill z from -0.45 to 0.45, so a tile that they can
//! cover keeps to the back or to the edges.

mod looks;

use eframe::egui::Color32;
use gullet_engine::puzzle::{Cell, Direction, Position, TileLook, TileRow};
use three_d::{Vec3, vec3};

use super::palette::{INK, hex};

/// In front of any body.
const FRONT: f32 = 0.62;

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// A box between two corners, and how round its edges are.
    Slab([Vec3; 2], f32),
    /// A centre and three radii.
    Ball(Vec3, Vec3),
    /// Two ends and a radius.
    Rod([Vec3; 2], f32),
    /// A centre, a radius and a thickness. It faces the viewer.
    Ring(Vec3, f32, f32),
    /// The middle of its round foot, that foot's radius, and the height of its tip.
    Drop(Vec3, f32, f32),
}

#[derive(Clone, Copy)]
pub struct Part {
    pub form: Form,
    pub colour: Color32,
    /// From 0 to 1.
    pub glow: f32,
}

impl Part {
    /// Whether it still shows when a body covers its cell.
    pub fn is_in_front_of_bodies(&self) -> bool {
        let front = match self.form {
            Form::Slab([_, point], _) | Form::Rod([point, _], _) => point,
            Form::Ball(point, _) | Form::Ring(point, ..) | Form::Drop(point, ..) => point,
        };
        front.z > 0.45
    }
}

/// The state that a tile shows. Shares run from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct TilePose {
    /// A condition makes it air, or a body keeps it from shutting.
    pub open: f32,
    /// What covers it is what a door or the exit waits for.
    pub pressed: f32,
}

impl TilePose {
    pub fn of(position: &impl Position, cell: Cell, row: &TileRow, is_air: bool) -> Self {
        let table = position.board().table();
        let conditions = table.defined().iter().flat_map(|it| it.definition.conditions());
        let mut tests = conditions.chain(table.exit_conditions()).filter(|it| it.tile == row.tile);
        let can_shut = row.is_conditional() && !row.definition.stops.is_empty();
        Self {
            open: f32::from(is_air || can_shut && position.cover(cell).is_some()),
            pressed: f32::from(tests.any(|it| it.is.is_passed_under(position.cover(cell)))),
        }
    }
}

/// Its parts, from the back to the front. A built-in tile has none.
pub fn parts(row: &TileRow, pose: TilePose) -> Vec<Part> {
    let Some(style) = row.style else { return Vec::new() };
    let [red, green, blue] = style.colour;
    let mut art =
        Parts { list: Vec::new(), colour: Color32::from_rgb(red, green, blue), scale: 1.0 };
    // A door shows for itself that it is open. Any other look shrinks away inside an outline.
    if style.look != TileLook::Door {
        art.outline(pose.open);
        art.scale = 1.0 - pose.open;
    }
    if art.scale > 0.0 {
        looks::draw(&mut art, style.look, row, pose);
        row.definition.going.iter().for_each(|&way| art.arrow(way, row.definition.going.len()));
    }
    art.scale = 1.0;
    let height = match style.look {
        TileLook::Plate | TileLook::Key | TileLook::Ring | TileLook::Goal => -0.44,
        _ => 0.41,
    };
    style.group.into_iter().for_each(|group| art.dots(group, height));
    art.list
}

struct Parts {
    list: Vec<Part>,
    /// The tile's own.
    colour: Color32,
    /// What is added is scaled by this, round the middle of the cell.
    scale: f32,
}

impl Parts {
    /// The tile's colour, darker or with a negative share lighter.
    fn shade(&self, share: f32) -> Color32 {
        let toward = if share < 0.0 { Color32::WHITE } else { hex(0x2a1c2e) };
        self.colour.lerp_to_gamma(toward, share.abs())
    }

    fn add(&mut self, form: Form, colour: Color32) -> &mut Part {
        self.list.push_mut(Part { form, colour, glow: 0.0 })
    }

    /// Each of `x`, `y` and `z` is from and to.
    fn slab(&mut self, x: [f32; 2], y: [f32; 2], z: [f32; 2], colour: Color32) -> &mut Part {
        let corners = [0, 1].map(|end| vec3(x[end], y[end], z[end]) * self.scale);
        let size = corners[1] - corners[0];
        self.add(Form::Slab(corners, (size.x.min(size.y).min(size.z) * 0.3).min(0.07)), colour)
    }

    fn ball(&mut self, centre: [f32; 3], radii: [f32; 3], colour: Color32) -> &mut Part {
        let [centre, radii] = [centre, radii].map(|it| Vec3::from(it) * self.scale);
        self.add(Form::Ball(centre, radii), colour)
    }

    fn rod(&mut self, ends: [[f32; 2]; 2], z: f32, radius: f32, colour: Color32) -> &mut Part {
        let ends = ends.map(|[x, y]| vec3(x, y, z) * self.scale);
        self.add(Form::Rod(ends, radius * self.scale), colour)
    }

    fn ring(&mut self, centre: [f32; 3], radius: f32, width: f32, colour: Color32) -> &mut Part {
        let scale = self.scale;
        self.add(Form::Ring(Vec3::from(centre) * scale, radius * scale, width * scale), colour)
    }

    fn drop(&mut self, foot: [f32; 3], radius: f32, height: f32, colour: Color32) -> &mut Part {
        let scale = self.scale;
        self.add(Form::Drop(Vec3::from(foot) * scale, radius * scale, height * scale), colour)
    }

    /// Dashes round the cell, which grow with `share`.
    fn outline(&mut self, share: f32) {
        let edges = Direction::ALL.into_iter().filter(|_| share > 0.0);
        for (way, along) in edges.flat_map(|way| [(way, -0.22), (way, 0.22)]) {
            let ends = [-0.1, 0.1].map(|end| toward(way, 0.43, along + end * share));
            self.rod(ends, 0.0, 0.028 * share, self.colour).glow = 0.5;
        }
    }

    /// An arrowhead beside the edge that stops what is going this way. It points the way that is free.
    fn arrow(&mut self, going: Direction, arrows: usize) {
        let (tip, size) = if arrows == 1 { (-0.17, 0.2) } else { (-0.27, 0.1) };
        for side in [-size, size] {
            let ends = [toward(going, tip, 0.0), toward(going, tip + size, side)];
            self.rod(ends, 0.0, 0.05, self.shade(-0.55)).glow = 0.5;
        }
    }

    /// A badge with this many dots.
    fn dots(&mut self, count: usize, y: f32) {
        let gap = (0.8 / count as f32).min(0.17);
        let half = gap * count as f32 / 2.0 + 0.025;
        self.slab([-half, half], [y - 0.095, y + 0.095], [FRONT, FRONT + 0.14], INK);
        for dot in 0..count {
            let x = (dot as f32 - (count - 1) as f32 / 2.0) * gap;
            self.ball([x, y, FRONT + 0.14], [gap * 0.36, gap * 0.36, 0.02], Color32::WHITE).glow =
                1.0;
        }
    }
}

/// The point that lies so far from the middle in a direction, and so far to one side of that.
fn toward(way: Direction, ahead: f32, aside: f32) -> [f32; 2] {
    let (dx, dy) = way.offset();
    let [x, y] = [f32::from(dx), -f32::from(dy)];
    [x * ahead + y * aside, y * ahead + x * aside]
}

#[cfg(test)]
mod tests {
    use gullet_engine::level::Reading;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_body_keeps_a_door_open_but_does_not_hide_the_tile_that_holds_it() {
        let condition = json!({ "tile": "F", "is": "gone" });
        let tiles = json!({ "H": { "holds": true, "airUnless": condition }, "D": { "stops": ["fall"], "airUnless": condition } });
        let level = json!({ "rules": "snakebird", "tiles": tiles, "grid": ["HDE", "###"], "snake": [[1, 0], [0, 0]] });
        let reading = Reading::new("level.json", level.to_string().into());
        let puzzle = reading.puzzle().unwrap();
        let open = [Cell::new(0, 0), Cell::new(1, 0)].map(|cell| {
            TilePose::of(
                &(puzzle.board(), puzzle.start()),
                cell,
                puzzle.board().row(cell).unwrap(),
                false,
            )
            .open
        });
        assert_eq!(open, [0.0, 1.0]);
    }
}
