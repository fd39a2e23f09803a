//! Fruit, exits, blocks and snakes, drawn flat in the shapes of a look.

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use gullet_engine::pack::{BlockShape, ExitShape, FruitShape, SnakeFace};
use gullet_engine::puzzle::{Cell, Direction};

use super::{Sketch, links};
use crate::puzzle::palette::{self, hex};
use crate::shell::Icon;

impl Sketch<'_> {
    /// Places and sizes here are in cells, from the middle of one.
    fn point(&self, cell: Cell, [x, y]: [f32; 2]) -> Pos2 {
        self.rect(cell).center() + vec2(x, y) * self.side
    }

    fn dot(&self, cell: Cell, place: [f32; 2], radius: f32, colour: Color32) {
        self.painter.circle_filled(self.point(cell, place), radius * self.side, colour);
    }

    fn bar(&self, cell: Cell, [left, top, right, bottom]: [f32; 4], colour: Color32) {
        let rect =
            Rect::from_min_max(self.point(cell, [left, top]), self.point(cell, [right, bottom]));
        self.painter.rect_filled(rect, self.side * 0.04, colour);
    }

    fn triangle(&self, cell: Cell, corners: [[f32; 2]; 3], colour: Color32) {
        self.painter.add(Shape::convex_polygon(
            corners.map(|it| self.point(cell, it)).into(),
            colour,
            Stroke::NONE,
        ));
    }

    pub(super) fn fruit(&self, cell: Cell) {
        let colour = palette::fruit(self.look.fruit_shape);
        match self.look.fruit_shape {
            FruitShape::Fruit => {
                self.dot(cell, [0.12, -0.3], 0.11, palette::LEAF);
                self.dot(cell, [-0.07, 0.06], 0.28, colour);
                self.dot(cell, [0.07, 0.06], 0.28, colour);
                self.dot(cell, [-0.14, -0.04], 0.06, Color32::from_white_alpha(170));
            }
            FruitShape::Cheese => {
                self.bar(cell, [-0.37, -0.2, 0.37, 0.22], colour);
                [[-0.18, 0.06], [0.04, -0.06], [0.21, 0.08]]
                    .into_iter()
                    .for_each(|it| self.dot(cell, it, 0.07, hex(0xb9791a)));
            }
            FruitShape::Cake => {
                self.dot(cell, [0.0, -0.02], 0.29, colour);
                self.bar(cell, [-0.26, 0.06, 0.26, 0.36], hex(0xa8642e));
                self.dot(cell, [0.0, -0.33], 0.08, palette::APPLE);
            }
            FruitShape::Battery => {
                self.bar(cell, [-0.09, -0.4, 0.09, 0.0], palette::STEEL);
                self.bar(cell, [-0.23, -0.3, 0.23, 0.37], palette::STEEL);
                self.bar(cell, [-0.23, -0.18, 0.23, 0.25], colour);
            }
            FruitShape::Star => Icon::Star.paint(
                self.painter,
                self.point(cell, [0.0, 0.0]),
                self.side * 0.36,
                colour,
            ),
        }
    }

    pub(super) fn exit(&self, cell: Cell) {
        let glow = palette::exit_glow(self.look.exit_shape);
        match self.look.exit_shape {
            ExitShape::Tunnel => {
                let rings = [
                    (0.45, palette::GOLD),
                    (0.35, palette::EXIT_DOOR),
                    (0.22, glow),
                    (0.1, Color32::WHITE),
                ];
                rings
                    .into_iter()
                    .for_each(|(radius, colour)| self.dot(cell, [0.0, 0.0], radius, colour));
            }
            ExitShape::Door => {
                self.bar(cell, [-0.44, -0.5, 0.44, 0.5], hex(0xf4ead8));
                self.bar(cell, [-0.33, -0.39, 0.33, 0.5], palette::DOOR);
                self.dot(cell, [0.2, 0.08], 0.06, palette::GOLD);
            }
            ExitShape::Beam => {
                self.bar(cell, [-0.32, -0.4, 0.32, 0.4], glow);
                [-0.5, 0.36]
                    .into_iter()
                    .for_each(|top| self.bar(cell, [-0.45, top, 0.45, top + 0.14], palette::STEEL));
            }
            ExitShape::Tent => {
                self.bar(cell, [-0.42, -0.12, 0.42, 0.5], Color32::WHITE);
                self.triangle(cell, [[0.0, -0.5], [0.5, -0.08], [-0.5, -0.08]], palette::DANGER);
                self.bar(cell, [-0.2, 0.02, 0.2, 0.5], palette::EXIT_DOOR);
            }
        }
    }

    fn block_face(&self, cell: Cell, [colour, dark]: [Color32; 2]) {
        match self.look.block_shape {
            BlockShape::Crate => {
                self.bar(cell, [-0.3, -0.3, 0.3, 0.3], dark);
                for lean in [-0.3, 0.3] {
                    let ends = [[-0.3, -lean], [0.3, lean]].map(|it| self.point(cell, it));
                    self.painter.line_segment(ends, (self.side * 0.1, colour));
                }
            }
            BlockShape::Drawers => {
                for y in [-0.26, 0.0, 0.26] {
                    self.bar(cell, [-0.36, y - 0.1, 0.36, y + 0.1], dark);
                    self.dot(cell, [0.0, y], 0.05, colour);
                }
            }
            BlockShape::Parcel => {
                self.bar(cell, [-0.07, -0.45, 0.07, 0.45], palette::DANGER);
                self.bar(cell, [-0.45, -0.07, 0.45, 0.07], palette::DANGER);
            }
            BlockShape::Machine => {
                self.bar(cell, [-0.32, -0.32, 0.32, 0.32], palette::IRON);
                self.dot(cell, [0.15, -0.15], 0.08, palette::DANGER);
            }
            BlockShape::Boulder => [[-0.14, -0.12], [0.15, 0.1]]
                .into_iter()
                .for_each(|it| self.dot(cell, it, 0.11, dark)),
        }
    }

    pub(super) fn block(&self, cells: &[Cell], colour: Color32) {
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
        cells.iter().for_each(|&cell| self.block_face(cell, [colour, dark]));
    }

    pub(super) fn snake(&self, cells: &[Cell], [skin, marking]: [Color32; 2]) {
        let centre = |cell: &Cell| self.rect(*cell).center();
        let Some(head) = cells.first().map(centre) else { return };
        for pair in cells.array_windows().filter(|[a, b]| a.direction_to(*b).is_some()) {
            self.painter.line_segment(pair.each_ref().map(centre), (self.side * 0.68, skin));
        }
        for point in cells[1..].iter().map(centre) {
            self.painter.circle_filled(point, self.side * 0.34, skin);
            self.painter.circle_filled(point, self.side * 0.12, marking);
        }
        self.head(
            cells[0],
            cells.get(1).map_or(Vec2::ZERO, |neck| (head - centre(neck)).normalized()),
            skin,
        );
    }

    fn head(&self, cell: Cell, forward: Vec2, skin: Color32) {
        let (face, Vec2 { x, y }) = (self.look.snake_face, forward * 0.09);
        match face {
            SnakeFace::Robot => self.bar(cell, [-0.42, -0.42, 0.42, 0.42], skin),
            _ => self.dot(cell, [0.0, 0.0], 0.44, skin),
        }
        for side in [-1.0, 1.0].into_iter().filter(|_| face == SnakeFace::Cat) {
            self.triangle(
                cell,
                [[0.05 * side, -0.38], [0.42 * side, -0.6], [0.42 * side, -0.1]],
                skin,
            );
        }
        if face == SnakeFace::Bird {
            self.triangle(
                cell,
                [[x - 0.15, y + 0.08], [x + 0.15, y + 0.08], [3.0 * x, y + 0.36]],
                palette::ORANGE,
            );
        }
        let (eyes, radius): (&[f32], _) =
            if face == SnakeFace::Cyclops { (&[0.0], 0.24) } else { (&[-0.17, 0.17], 0.15) };
        for side in eyes {
            self.dot(cell, [side + x, y - 0.08], radius, Color32::WHITE);
            self.dot(cell, [side + 1.55 * x, 1.55 * y - 0.08], radius / 2.0, palette::INK);
        }
    }
}
