//! The puzzle drawn flat with egui: thumbnails here, and the editor's canvas.

mod parts;

use std::f32::consts::TAU;

use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{
    BlockedJump, Cell, Direction, Material, Position, Puzzle, State, Tile, TileRow, TileTable,
};

use super::landscape::Landscape;
use super::palette;
use super::tile_art::{TilePose, parts};

/// Draws on a grid of square cells.
pub struct Sketch<'a> {
    painter: &'a Painter,
    area: Rect,
    side: f32,
    landscape: &'static Landscape,
}

impl<'a> Sketch<'a> {
    /// Centres a grid of this many columns and rows in `room`, as large as fits.
    pub fn new(painter: &'a Painter, room: Rect, [columns, rows]: [usize; 2]) -> Self {
        let cells = vec2(columns.max(1) as f32, rows.max(1) as f32);
        // Whole pixels leave no seams between tiles.
        let pixels = painter.pixels_per_point();
        let side = ((room.size() / cells).min_elem() * pixels).floor().max(1.0) / pixels;
        let corner = ((room.center() - cells * side / 2.0) * pixels).round() / pixels;
        let landscape = Landscape::of(Look::default());
        Self { painter, area: Rect::from_min_size(corner, cells * side), side, landscape }
    }

    /// The same, with the sky and the ground of a look.
    pub fn with_look(self, look: Look) -> Self {
        Self { landscape: Landscape::of(look), ..self }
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
            mesh.colored_vertex(corner, self.landscape.flat_sky[index / 2]);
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
                    self.landscape.wall(material).lerp_to_gamma(palette::INK, shade),
                );
                if material != Material::Metal && lets_grass_grow(above.map(|it| &table[it])) {
                    self.painter.rect_filled(
                        rect.with_max_y(rect.top() + self.side * 0.2),
                        0,
                        self.landscape.cover[0],
                    );
                    [-0.375, -0.125, 0.125, 0.375]
                        .into_iter()
                        .for_each(|x| dot(x, -0.3, 0.12, self.landscape.cover[0]));
                }
            }
            Some(Tile::FRUIT) => {
                dot(0.12, -0.3, 0.11, palette::LEAF);
                dot(-0.07, 0.06, 0.28, palette::APPLE);
                dot(0.07, 0.06, 0.28, palette::APPLE);
                dot(-0.14, -0.04, 0.06, Color32::from_white_alpha(170));
            }
            Some(Tile::EXIT) => {
                for (radius, colour) in [
                    (0.45, palette::GOLD),
                    (0.35, palette::EXIT_DOOR),
                    (0.22, palette::EXIT_GLOW),
                    (0.1, Color32::WHITE),
                ] {
                    dot(0.0, 0.0, radius, colour);
                }
            }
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
    pub fn snake_colour(index: usize) -> Color32 {
        palette::snake(index)[0]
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
            self.snake(cells, palette::snake(index));
        }
    }

    fn block(&self, cells: &[Cell], colour: Color32) {
        let dark = colour.lerp_to_gamma(palette::STEM, 0.5);
        for ends in links(cells) {
            self.painter
                .line_segment(ends.map(|cell| self.rect(cell).center()), (self.side * 0.12, dark));
        }
        for &cell in cells {
            let neighbours = Direction::ALL
                .map(|way| cell.toward(way))
                .into_iter()
                .filter(|near| cells.contains(near));
            for other in neighbours.chain([cell]) {
                let both = self.rect(cell).union(self.rect(other)).shrink(self.side * 0.05);
                self.painter.rect_filled(both, self.side * 0.1, colour);
            }
        }
        for inner in cells.iter().map(|&cell| self.rect(cell).shrink(self.side * 0.2)) {
            self.painter.rect_filled(inner, 0, dark);
            self.painter
                .line_segment([inner.left_top(), inner.right_bottom()], (self.side * 0.1, colour));
            self.painter
                .line_segment([inner.left_bottom(), inner.right_top()], (self.side * 0.1, colour));
        }
    }

    fn snake(&self, cells: &[Cell], [skin, marking]: [Color32; 2]) {
        let centre = |cell: &Cell| self.rect(*cell).center();
        let Some(head) = cells.first().map(centre) else { return };
        for pair in cells.array_windows().filter(|[a, b]| a.direction_to(*b).is_some()) {
            self.painter.line_segment(pair.each_ref().map(centre), (self.side * 0.68, skin));
        }
        for point in cells[1..].iter().map(centre) {
            self.painter.circle_filled(point, self.side * 0.34, skin);
            self.painter.circle_filled(point, self.side * 0.12, marking);
        }
        self.painter.circle_filled(head, self.side * 0.44, skin);
        let forward = cells.get(1).map_or(Vec2::ZERO, |neck| (head - centre(neck)).normalized());
        for side in [-0.17, 0.17] {
            let eye = head + (vec2(side, -0.08) + forward * 0.09) * self.side;
            self.painter.circle_filled(eye, self.side * 0.15, Color32::WHITE);
            self.painter.circle_filled(
                eye + forward * self.side * 0.05,
                self.side * 0.075,
                palette::INK,
            );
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
