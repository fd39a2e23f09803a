//! The puzzle drawn flat with egui: thumbnails here, and the editor's canvas.

mod parts;
mod pieces;

use std::f32::consts::TAU;

use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use gullet_engine::pack::{Look, ToppingShape};
use gullet_engine::puzzle::{
    BlockedJump, Cell, Direction, Material, Position, Puzzle, State, Tile, TileRow, TileTable,
};

use super::palette;
use super::tile_art::{TilePose, parts};

/// Draws on a grid of square cells.
pub struct Sketch<'a> {
    painter: &'a Painter,
    area: Rect,
    side: f32,
    look: Look,
}

impl<'a> Sketch<'a> {
    /// Centres a grid of this many columns and rows in `room`, as large as fits.
    pub fn new(painter: &'a Painter, room: Rect, [columns, rows]: [usize; 2]) -> Self {
        let cells = vec2(columns.max(1) as f32, rows.max(1) as f32);
        // Whole pixels leave no seams between tiles.
        let pixels = painter.pixels_per_point();
        let side = ((room.size() / cells).min_elem() * pixels).floor().max(1.0) / pixels;
        let corner = ((room.center() - cells * side / 2.0) * pixels).round() / pixels;

        Self {
            painter,
            area: Rect::from_min_size(corner, cells * side),
            side,
            look: Look::default(),
        }
    }

    /// The same, with the sky, the ground and the pieces of a look.
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// The look that it is drawn in.
    pub fn look(&self) -> &Look {
        &self.look
    }

    /// Where the whole grid is.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Where a cell is.
    pub fn rect(&self, cell: Cell) -> Rect {
        let corner = self.area.min + vec2(cell.x.into(), cell.y.into()) * self.side;
        Rect::from_min_size(corner, Vec2::splat(self.side))
    }

    /// The cell under a point, which may lie outside the grid.
    pub fn cell_at(&self, point: Pos2) -> Cell {
        let offset = ((point - self.area.min) / self.side).floor();
        Cell::new(offset.x as i16, offset.y as i16)
    }

    /// Fills `rect` with sky.
    pub fn sky(&self, rect: Rect) {
        let mut mesh = Mesh::default();
        let corners = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
        for (index, corner) in corners.into_iter().enumerate() {
            mesh.colored_vertex(corner, palette::flat_sky(&self.look)[index / 2]);
        }
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(1, 2, 3);
        self.painter.add(mesh);
    }

    pub(crate) fn puzzle(&self, puzzle: &Puzzle) {
        self.position(puzzle, puzzle.start(), puzzle.board().tiles().map(|(cell, _)| cell));
    }

    /// Draws a position's bodies, and its tiles at these cells with their doors open or shut.
    pub fn position(&self, puzzle: &Puzzle, state: &State, cells: impl Iterator<Item = Cell>) {
        let (table, position) = (puzzle.board().table(), (puzzle.board(), state));
        let air: Vec<Tile> =
            table.defined().iter().filter(|row| position.is_air(row)).map(|row| row.tile).collect();
        let mut covered = Vec::new();
        for (cell, tile) in cells.filter_map(|cell| Some((cell, position.tile(cell)?))) {
            if tile.is_built_in() {
                self.tile(table, cell, puzzle.material(cell), |cell| position.tile(cell));
                continue;
            }
            let parts = parts(
                &table[tile],
                TilePose::of(&position, cell, &table[tile], air.contains(&tile)),
            );
            self.parts(cell, parts.iter());
            covered.extend(state.body_at(cell).map(|_| (cell, parts)));
        }
        self.bodies(state.snakes(), state.blocks());
        for (cell, parts) in covered {
            self.parts(cell, parts.iter().filter(|part| part.is_in_front_of_bodies()));
        }
    }

    /// Draws the tile at `cell`, shut if it is a door. `tiles` is also asked about its neighbours.
    pub fn tile(
        &self,
        table: &TileTable,
        cell: Cell,
        material: Material,
        tiles: impl Fn(Cell) -> Option<Tile>,
    ) {
        let (rect, above) = (self.rect(cell), tiles(cell.toward(Direction::Up)));
        let dot = |x: f32, y: f32, radius: f32, colour| {
            self.painter.circle_filled(
                rect.center() + vec2(x, y) * self.side,
                radius * self.side,
                colour,
            );
        };
        match tiles(cell) {
            Some(Tile::WALL) => {
                let shade = f32::from((cell.x + cell.y) % 2) * 0.08;
                self.painter.rect_filled(
                    rect,
                    0,
                    palette::wall(&self.look, material).lerp_to_gamma(palette::INK, shade),
                );
                let topping = self.look.topping_shape;
                if topping != ToppingShape::None
                    && material != Material::Metal
                    && lets_grass_grow(above.map(|it| &table[it]))
                {
                    self.painter.rect_filled(
                        rect.with_max_y(rect.top() + self.side * 0.2),
                        0,
                        palette::rgb(self.look.topping),
                    );
                    [-0.375, -0.125, 0.125, 0.375]
                        .into_iter()
                        .filter(|_| topping == ToppingShape::Drooping)
                        .for_each(|x| dot(x, -0.3, 0.12, palette::rgb(self.look.topping)));
                }
            }
            Some(Tile::FRUIT) => self.fruit(cell),
            Some(Tile::EXIT) => self.exit(cell),
            Some(Tile::PORTAL) => {
                for (radius, colour) in [
                    (0.45, palette::PORTAL),
                    (0.33, palette::PORTAL_GLOW),
                    (0.26, palette::PORTAL),
                    (0.14, palette::INK),
                ] {
                    dot(0.0, 0.0, radius, colour);
                }
            }
            Some(Tile::WATER) if above == Some(Tile::WATER) => {
                self.painter.rect_filled(rect, 0, palette::WATER);
            }
            Some(Tile::WATER) => {
                self.painter.rect_filled(
                    rect.with_min_y(rect.top() + self.side * 0.25),
                    0,
                    palette::WATER,
                );
                [-0.333, 0.0, 0.333].into_iter().for_each(|x| dot(x, -0.2, 0.165, palette::WATER));
            }
            Some(Tile::SPIKES) => self.spikes(rect.center(), spike_base(cell, tiles)),
            Some(Tile::AIR) | None => {}
            Some(defined) => self.parts(cell, parts(&table[defined], TilePose::default()).iter()),
        }
    }

    fn spikes(&self, centre: Pos2, base: Option<Direction>) {
        let spike = |foot: Pos2, toward: Vec2, length: f32| {
            for (from, colour) in [(0.0, palette::IRON), (0.55, palette::DANGER)] {
                let (middle, half) = (
                    foot + toward * length * from,
                    toward.rot90() * self.side * 0.16 * (1.0 - from),
                );
                let corners = vec![middle + half, foot + toward * length, middle - half];
                self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
            }
        };
        if let Some((dx, dy)) = base.map(Direction::offset) {
            let down = vec2(dx.into(), dy.into());
            for along in [-0.33, 0.0, 0.33] {
                spike(
                    centre + (down * 0.5 + down.rot90() * along) * self.side,
                    -down,
                    self.side * 0.8,
                );
            }
        } else {
            (0..8_u8).for_each(|turn| {
                spike(centre, Vec2::angled(f32::from(turn) * TAU / 8.0), self.side * 0.5);
            });
            self.painter.circle_filled(centre, self.side * 0.22, palette::IRON);
        }
    }

    /// The colour of the snake with this index.
    pub fn snake_colour(look: &Look, index: usize) -> Color32 {
        palette::snake(look, index)[0]
    }

    /// Outlines where a body would have come out of a portal, and crosses what was in its way.
    pub fn blocked_jump(&self, jump: &BlockedJump) {
        for &cell in &jump.landing {
            let rect = self.rect(cell).shrink(self.side * 0.14);
            let (fill, line) = (palette::PORTAL.gamma_multiply(0.4), (2.0, palette::PORTAL_GLOW));
            self.painter.rect(rect, self.side * 0.2, fill, line, StrokeKind::Middle);
        }
        for rect in jump.obstacles.iter().map(|&cell| self.rect(cell).shrink(self.side * 0.27)) {
            for (width, colour) in [(0.16, Color32::WHITE), (0.1, palette::DANGER)] {
                let stroke = (self.side * width, colour);
                self.painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
                self.painter.line_segment([rect.left_bottom(), rect.right_top()], stroke);
            }
        }
    }

    /// Draws snakes and blocks, each in the colours of its place in the list.
    pub fn bodies(&self, snakes: &[Vec<Cell>], blocks: &[Vec<Cell>]) {
        for (index, cells) in blocks.iter().enumerate() {
            self.block(cells, palette::block(index));
        }
        for (index, cells) in snakes.iter().enumerate() {
            self.snake(cells, palette::snake(&self.look, index));
        }
    }
}

/// Whether the wall under a tile, or under the grid's top, has grass.
pub(super) fn lets_grass_grow(above: Option<&TileRow>) -> bool {
    above.is_none_or(|row| !row.is_solid())
}

/// The way to the wall that spikes are fixed to, the floor by preference.
pub(super) fn spike_base(cell: Cell, tiles: impl Fn(Cell) -> Option<Tile>) -> Option<Direction> {
    let ways = [Direction::Down, Direction::Up, Direction::Left, Direction::Right];
    ways.into_iter().find(|&way| tiles(cell.toward(way)) == Some(Tile::WALL))
}

/// The shortest rods that join the separate parts of a block: a spanning tree, less its touching pairs.
pub(super) fn links(cells: &[Cell]) -> Vec<[Cell; 2]> {
    let gap = |[a, b]: [Cell; 2]| i32::from(a.x.abs_diff(b.x)) + i32::from(a.y.abs_diff(b.y));
    let mut nearest: Vec<[Cell; 2]> = cells.iter().skip(1).map(|&cell| [cell, cells[0]]).collect();
    let mut links = Vec::new();
    while let Some(index) = (0..nearest.len()).min_by_key(|&index| gap(nearest[index])) {
        let joined = nearest.swap_remove(index);
        links.extend((gap(joined) > 1).then_some(joined));
        for pair in nearest.iter_mut().filter(|pair| gap([pair[0], joined[0]]) < gap(**pair)) {
            pair[1] = joined[0];
        }
    }
    links
}
