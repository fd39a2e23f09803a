//! What never moves: walls, their grass or snow, the rock under an island, and spikes.

use gullet_engine::pack::{GroundTexture, Look, ToppingShape};
use gullet_engine::puzzle::{Board, Cell, Direction, Material, Puzzle, Tile};
use three_d::{Deg, Mat4, Rad, vec3};

use super::decorations::decorate;
use super::{centre, heading, on};
use crate::gfx::{Bounds, Model, Paint, SurfaceTexture, at, noise, stretch};
use crate::puzzle::palette::{self, hex, rgb};
use crate::puzzle::sketch::{lets_grass_grow, spike_base};

/// Half of a wall's thickness.
pub(super) const DEPTH: f32 = 0.68;
const BEVEL: f32 = 0.12;

/// What a camera must show: the grid, and a row below it for the rock and for a fallen snake.
pub fn bounds(board: &Board) -> Bounds {
    let (width, height) = (f32::from(board.width()), f32::from(board.height()));
    Bounds { low: vec3(-0.5, -height - 0.5, -DEPTH), high: vec3(width - 0.5, 0.5, DEPTH) }
}

pub fn scenery(puzzle: &Puzzle, look: &Look) -> Model {
    let (board, mut model) = (puzzle.board(), Model::default());
    for cell in board.find(Tile::WALL) {
        let material = puzzle.material(cell);
        let paint = wall_paint(cell, material, look);
        wall(&mut model, board, cell, paint);
        let above = board.row(cell.toward(Direction::Up));
        if lets_grass_grow(above) && material != Material::Metal {
            if look.topping_shape != ToppingShape::None {
                cover(&mut model, board, cell, look);
            }
            // A decoration would be taken for a part of a defined tile.
            if above.is_none_or(|row| row.tile.is_built_in()) {
                decorate(&mut model, cell, look);
            }
        }
        let is_rock =
            matches!(look.ground_texture, GroundTexture::Earth | GroundTexture::Sandstone);
        if is_rock && cell.y == board.height() - 1 && material != Material::Metal {
            hanging_rock(&mut model, board, cell, paint);
        }
    }
    for cell in board.find(Tile::SPIKES) {
        spikes(&mut model, cell, spike_base(cell, |cell| board.tile(cell)));
    }
    model
}

/// A wall, spikes or water that a defined tile has become, round the origin. Any other tile adds nothing.
pub(super) fn draw_lone_tile(model: &mut Model, tile: Tile, look: &Look) {
    let origin = Cell::new(0, 0);
    let mut block = |top, paint| {
        model.slab(
            on(centre(origin)),
            [vec3(-0.5, -0.5, -DEPTH), vec3(0.5, top, DEPTH)],
            BEVEL,
            paint,
        );
    };
    match tile {
        Tile::WALL => block(0.5, wall_paint(origin, Material::Stone, look)),
        Tile::WATER => block(0.35, Paint::glossy(palette::WATER).glowing(0.3)),
        Tile::SPIKES => spikes(model, origin, None),
        _ => {}
    }
}

fn is_wall(board: &Board, cell: Cell, direction: Direction) -> bool {
    board.tile(cell.toward(direction)) == Some(Tile::WALL)
}

fn wall_paint(cell: Cell, material: Material, look: &Look) -> Paint {
    let texture = match material {
        Material::Wall => match look.ground_texture {
            GroundTexture::Earth => SurfaceTexture::Earth,
            GroundTexture::Sandstone => SurfaceTexture::Sandstone,
            GroundTexture::Brick => SurfaceTexture::Brick,
            GroundTexture::Metal => SurfaceTexture::Metal,
            GroundTexture::Plain => SurfaceTexture::Matte,
        },
        Material::WallAlt => SurfaceTexture::Sandstone,
        Material::Stone => SurfaceTexture::Brick,
        Material::Metal => SurfaceTexture::Metal,
    };
    // A faint chequer lets a player count cells.
    let shade = f32::from((cell.x + cell.y) % 2) * 0.06 + noise(cell.x, cell.y, 0) * 0.05;
    Paint::new(palette::wall(look, material), texture).toward(hex(0x3a2430), shade)
}

fn wall(model: &mut Model, board: &Board, cell: Cell, paint: Paint) {
    // Neighbours overlap, so that the groove between them is shallow and lets no sky through.
    let reach = |direction| if is_wall(board, cell, direction) { 0.55 } else { 0.5 };
    let [up, down, left, right] = Direction::ALL.map(reach);
    let depth = DEPTH + noise(cell.x, cell.y, 1) * 0.025;
    model.slab(
        on(centre(cell)),
        [vec3(-left, -down, -depth), vec3(right, up - 0.01, depth)],
        BEVEL,
        paint,
    );
}

fn cover(model: &mut Model, board: &Board, cell: Cell, look: &Look) {
    let (place, random) = (on(centre(cell)), |salt| noise(cell.x, cell.y, salt));
    let droops = look.topping_shape == ToppingShape::Drooping;
    let paint = Paint::new(
        rgb(look.topping),
        if droops { SurfaceTexture::Grass } else { SurfaceTexture::Matte },
    )
    .toward(palette::INK, f32::from(cell.x % 2) * 0.04);
    let reach = |direction| if is_wall(board, cell, direction) { 0.57 } else { 0.54 };
    let (left, right, depth) = (reach(Direction::Left), reach(Direction::Right), DEPTH + 0.06);
    let top = 0.53 + f32::from(cell.x % 2) * 0.002;
    model.slab(
        place,
        [
            vec3(-left, if droops { 0.3 } else { 0.34 }, -depth),
            vec3(right, top, depth + top - 0.53),
        ],
        if droops { 0.08 } else { 0.03 },
        paint,
    );
    for (index, x) in (0..).zip([-0.375, -0.125, 0.125, 0.375]).filter(|_| droops) {
        let drip = stretch(0.15, 0.1 + 0.09 * random(10 + index), 0.06);
        for z in [-1.0, 1.0] {
            model.ball(place * at(x, 0.34, z * (DEPTH + 0.005)) * drip, paint);
        }
    }
}

/// Boulders taper away under the bottom row, deepest where the island is widest. They are round,
/// so that nobody takes them for spikes.
fn hanging_rock(model: &mut Model, board: &Board, cell: Cell, paint: Paint) {
    let run = |dx: i16| {
        (1..4).take_while(|&n| board.tile(cell.shifted(dx * n, 0)) == Some(Tile::WALL)).count()
    };
    let (left, right) = (run(-1), run(1));
    let inward = (f32::from(right > 0) - f32::from(left > 0)) * 0.1;
    for tier in 0..=left.min(right).min(2) as u32 {
        let (depth, random) =
            (tier as f32, |salt| noise(cell.x, cell.y, 20 + 4 * tier + salt) - 0.5);
        let width = if left.min(right) == 0 { 0.38 } else { 0.58 };
        let half = vec3(width, 0.36 + 0.1 * random(0), 0.58 - 0.13 * depth + 0.08 * random(1));
        let place = on(centre(cell))
            * at(inward + 0.25 * depth * random(2), -0.52 - 0.4 * depth, 0.0)
            * Mat4::from_angle_z(Deg(random(3) * 22.0));
        model.slab(place, [-half, half], 0.22, paint.toward(hex(0x4a3550), 0.32 + 0.13 * depth));
    }
}

/// `base` is the way to what the spikes are fixed to. With none, they form a ball.
fn spikes(model: &mut Model, cell: Cell, base: Option<Direction>) {
    const SPIKE: [[f32; 2]; 4] = [[0.16, 0.0], [0.085, 0.42], [0.06, 0.55], [0.0, 0.8]];
    let steel =
        |height: f32| Paint::glossy(if height > 0.5 { palette::DANGER } else { palette::STEEL });
    let (place, iron) = (on(centre(cell)), Paint::glossy(palette::IRON));
    let Some(base) = base.map(heading) else {
        model.ball(place * Mat4::from_scale(0.25), iron);
        let round = (0..8_u8).map(|spike| Mat4::from_angle_z(Deg(f32::from(spike) * 45.0)));
        for turn in round.chain([90.0, -90.0].map(|angle| Mat4::from_angle_x(Deg(angle)))) {
            model.lathe(
                place * turn * at(0.0, 0.17, 0.0) * stretch(0.65, 0.44, 0.65),
                &SPIKE,
                steel,
            );
        }
        return;
    };
    let place = place * Mat4::from_angle_z(Rad(base.x.atan2(-base.y)));
    model.slab(place, [vec3(-0.48, -0.55, -0.6), vec3(0.48, -0.38, 0.6)], 0.04, iron);
    for [x, z, height] in [
        [-0.3, 0.36, 0.85],
        [0.3, 0.36, 0.85],
        [0.0, 0.3, 1.0],
        [-0.17, -0.05, 1.05],
        [0.17, -0.05, 1.05],
        [-0.3, -0.38, 0.85],
        [0.3, -0.38, 0.85],
    ] {
        model.lathe(place * at(x, -0.4, z) * stretch(1.0, height, 1.0), &SPIKE, steel);
    }
}
