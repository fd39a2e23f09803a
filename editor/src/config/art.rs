//! A config's world, and a game in it, drawn flat.

use std::f32::consts::{FRAC_PI_2, PI};

use eframe::egui::epaint::TextShape;
use eframe::egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};
use gullet_engine::arena::{self, Origin, SnakeId};
use gullet_engine::level::Reading;
use gullet_engine::reef::{self, Water};
use gullet_engine::trial::Trial;

use super::objects::{Ground, Layout, Object, Outline, Role};
use crate::look::{AMBER, INK, RED, hex};

/// More food or fish than this would only slow the editor down.
const MOST_DRAWN: usize = 6000;
const SUBJECT: Color32 = Color32::WHITE;

/// Draws in the world's units.
pub struct Chart<'a> {
    pub painter: &'a Painter,
    /// Where the whole world is.
    pub rect: Rect,
    /// Points for a unit.
    pub scale: f32,
}

pub fn fitted(room: Rect, half: Vec2) -> Rect {
    Rect::from_center_size(room.center(), half * (room.size() / half).min_elem().max(0.01))
}

pub fn draw_thumbnail(painter: &Painter, rect: Rect, level: &Reading) {
    if let Some(layout) = Layout::of(level) {
        let chart = Chart::new(painter, fitted(rect.shrink(2.0), layout.half), layout.half);
        chart.ground(layout.ground);
        layout
            .objects
            .iter()
            .filter(|object| !matches!(object.role, Role::Ware | Role::Start))
            .for_each(|object| chart.object(object));
    }
}

impl<'a> Chart<'a> {
    pub fn new(painter: &'a Painter, rect: Rect, half: Vec2) -> Self {
        Self { painter, rect, scale: rect.width() / (2.0 * half.x) }
    }

    pub fn screen(&self, point: impl Into<[f32; 2]>) -> Pos2 {
        let [x, y] = point.into();
        self.rect.center() + vec2(x, -y) * self.scale
    }

    pub fn world(&self, point: Pos2) -> Pos2 {
        let offset = (point - self.rect.center()) / self.scale;
        pos2(offset.x, -offset.y)
    }

    pub fn ground(&self, ground: Ground) {
        match ground {
            Ground::Arena { corner, is_lethal } => {
                // A rectangle's own corners cannot be rounded this far.
                let (radius, core) = (corner * self.scale, self.rect.shrink(corner * self.scale));
                let corners =
                    [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()];
                let arc = |(quarter, centre): (u8, Pos2)| {
                    let angle =
                        move |step: u8| (f32::from(quarter) + f32::from(step) / 24.0) * FRAC_PI_2;
                    (0..24)
                        .map(move |step| centre + Vec2::angled(angle(step)) * radius)
                        .chain([centre + Vec2::angled(angle(24) - 0.002) * radius])
                };
                let edge = Stroke::new(2.5, if is_lethal { RED } else { hex(0x8fa3b8) });
                self.painter.add(Shape::convex_polygon(
                    (0..).zip(corners).flat_map(arc).collect(),
                    hex(0x24423a),
                    edge,
                ));
            }
            Ground::Reef(water) => {
                let colours = match water {
                    Water::Lagoon => [0x1f8fc4, 0x0b3486],
                    Water::Forest => [0x2f9478, 0x06405a],
                    Water::Trench => [0x3348b0, 0x140c46],
                };
                let (mut mesh, rect) = (Mesh::default(), self.rect);
                for (index, corner) in
                    [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
                        .into_iter()
                        .enumerate()
                {
                    mesh.colored_vertex(corner, hex(colours[index / 2]));
                }
                mesh.indices = vec![0, 1, 2, 1, 2, 3];
                self.painter.add(mesh);
                self.painter.hline(rect.x_range(), rect.bottom(), (3.0, hex(0xe8b968)));
            }
        }
    }

    pub fn grid(&self, step: f32) {
        let (half, line) =
            (self.rect.size() / 2.0 / self.scale, (1.0, Color32::from_white_alpha(16)));
        let steps = |half: f32| {
            (-(half / step) as i16..=(half / step) as i16).map(move |index| f32::from(index) * step)
        };
        steps(half.x).for_each(|x| {
            _ = self.painter.vline(self.screen([x, 0.0]).x, self.rect.y_range(), line);
        });
        steps(half.y).for_each(|y| {
            _ = self.painter.hline(self.rect.x_range(), self.screen([0.0, y]).y, line);
        });
    }

    /// Fills an outline, and draws a line round it.
    pub fn outline(&self, outline: Outline, fill: Color32, stroke: Stroke) {
        match outline {
            Outline::Circle { centre, radius } => {
                _ = self.painter.circle(
                    self.screen(centre),
                    (radius * self.scale).max(2.0),
                    fill,
                    stroke,
                );
            }
            Outline::Wall { ends, radius } => {
                let ([from, to], radius) =
                    (ends.map(|end| self.screen(end)), (radius * self.scale).max(1.0));
                let cap = |centre: Pos2, start: f32| {
                    (0..=10_u8).map(move |step| {
                        centre + Vec2::angled(start + f32::from(step) * PI / 10.0) * radius
                    })
                };
                let side = (to - from).angle() - FRAC_PI_2;
                self.painter.add(Shape::convex_polygon(
                    cap(to, side).chain(cap(from, side + PI)).collect(),
                    fill,
                    stroke,
                ));
            }
            Outline::Band { y, height } => {
                let edges = [0.5, -0.5].map(|side| self.screen([0.0, y + side * height]).y);
                self.painter.rect(
                    Rect::from_x_y_ranges(self.rect.x_range(), edges[0]..=edges[1]),
                    0,
                    fill,
                    stroke,
                    StrokeKind::Middle,
                );
            }
            Outline::Point(point) => _ = self.painter.circle(self.screen(point), 8.0, fill, stroke),
            Outline::OnFloor(point) => {
                _ = self.painter.circle(self.screen(point), 5.0, fill, stroke);
            }
        }
    }

    pub fn object(&self, object: &Object) {
        let (colour, strength) = match object.role {
            Role::Spawn => (hex(0x6fd8ff), 0.16_f32),
            Role::Food => (AMBER, 0.16),
            Role::Lane => (hex(0xff9aa6), 0.1),
            Role::Solid => (hex(0xaab6c8), 1.0),
            Role::Lethal => (hex(0xff5a4a), 1.0),
            Role::Mine => (hex(0x14161f), 1.0),
            Role::Start => (hex(0xff8a2a), 1.0),
            Role::Ware => (hex(0xff8fd8), 1.0),
        };
        let line = if object.role == Role::Mine {
            hex(0xff5a4a)
        } else {
            colour.gamma_multiply(0.4 + 2.0 * strength.min(0.3))
        };
        self.outline(object.outline, colour.gamma_multiply(strength), Stroke::new(1.5, line));
    }

    /// A ware's name is written under the floor, in the colour of `text`.
    pub fn caption(&self, object: &Object, text: Color32) {
        let (font, pale) = (FontId::proportional(11.5), Color32::from_white_alpha(215));
        let (point, align, colour) = match object.outline {
            Outline::Circle { centre, radius } if radius * self.scale > 22.0 => (
                self.screen(centre) - vec2(0.0, radius * self.scale - 5.0),
                Align2::CENTER_TOP,
                pale,
            ),
            Outline::Band { y, .. } => {
                (pos2(self.rect.left() + 5.0, self.screen([0.0, y]).y), Align2::LEFT_CENTER, pale)
            }
            Outline::Point(point) => (self.screen(point), Align2::CENTER_CENTER, INK),
            Outline::OnFloor(point) => {
                let words = self.painter.layout_no_wrap(object.text.clone(), font, text);
                let slanted = TextShape::new(self.screen(point) + vec2(5.0, 5.0), words, text);
                self.painter.add(slanted.with_angle(1.0));
                return;
            }
            _ => return,
        };
        self.painter.text(point, align, &object.text, font, colour);
    }

    pub fn trial(&self, trial: &Trial) {
        match trial {
            Trial::Arena(world, subject) => self.arena(world, *subject),
            Trial::Reef(world) => self.reef(world),
        }
    }

    fn arena(&self, world: &arena::World, subject: SnakeId) {
        const SKINS: [u32; 6] = [0xff7aa8, 0x62b0ff, 0xffd24a, 0x4fe0b8, 0xbd8cff, 0xff9a52];
        let (view, mut food) = (self.painter.clip_rect(), Mesh::default());
        let middle = self.world(view.center());
        for piece in world
            .food_around([middle.x, middle.y].into(), view.size().max_elem() / self.scale / 2.0)
            .take(MOST_DRAWN)
        {
            let colour =
                if matches!(piece.origin, Origin::Grown(_)) { hex(0x9fd06a) } else { AMBER };
            let side =
                ((0.3 + 0.1 * (piece.value.min(40) as f32).sqrt()) * self.scale).clamp(1.3, 9.0);
            food.add_colored_rect(
                Rect::from_center_size(self.screen(piece.point), Vec2::splat(side)),
                colour,
            );
        }
        self.painter.add(food);
        for snake in world.snakes().iter().filter(|snake| snake.is_alive()) {
            let colour = if snake.id() == subject {
                SUBJECT
            } else {
                hex(SKINS[snake.id().index() % SKINS.len()])
            };
            let radius = (snake.radius() * self.scale).max(1.0);
            self.painter.line(
                snake.spine(0.0, 2.0 / self.scale).map(|point| self.screen(point)).collect(),
                (2.0 * radius, colour),
            );
            self.painter.circle_filled(self.screen(snake.head()), radius * 1.3, colour);
        }
        if world.snake(subject).is_alive() {
            self.painter.circle_stroke(
                self.screen(world.snake(subject).head()),
                11.0,
                (1.0, SUBJECT),
            );
        }
    }

    fn reef(&self, world: &reef::World) {
        let (mut mesh, size) = (Mesh::default(), world.score());
        let mut fish = |body: &reef::Body, colour| {
            let (middle, length) = (self.screen(body.point), (body.length * self.scale).max(4.0));
            let ahead = vec2(body.side.signum(), -body.climb) * length / 2.0;
            let (side, first) = (ahead.rot90() * 0.45, mesh.vertices.len() as u32);
            for offset in [
                ahead,
                side + ahead * 0.15,
                -side + ahead * 0.15,
                -ahead * 0.6,
                side * 0.8 - ahead,
                -side * 0.8 - ahead,
            ] {
                mesh.colored_vertex(middle + offset, colour);
            }
            mesh.indices.extend([0, 1, 2, 1, 2, 3, 3, 4, 5].map(|corner| first + corner));
        };
        for other in world.fish().iter().take(MOST_DRAWN) {
            fish(&other.body, if other.size < size { hex(0x8fe88a) } else { hex(0xff7a6a) });
        }
        world
            .shark()
            .filter(|shark| shark.warning >= 1.0)
            .into_iter()
            .for_each(|shark| fish(&shark.body, hex(0xb8c2d0)));
        world.players().iter().for_each(|player| fish(&player.body, SUBJECT));
        self.painter.add(mesh);
        for gem in world.gems() {
            self.painter.circle_filled(self.screen(gem.point), 2.0, hex(0xff5fd2));
        }
        let view = world.view(0.0);
        let seen = Rect::from_center_size(
            self.screen(view.centre),
            vec2(16.0 / 9.0, 1.0) * view.height * self.scale,
        );
        self.painter.rect_stroke(seen, 2, (1.0, SUBJECT.gamma_multiply(0.6)), StrokeKind::Middle);
    }

    /// Each point warms the ground round it, so that those that lie together show most.
    pub fn heat(&self, points: &[Pos2]) {
        const CELLS: usize = 64;
        let side = self.rect.size().max_elem() / CELLS as f32;
        let [columns, rows] = [self.rect.width(), self.rect.height()]
            .map(|length| (length / side).round().max(1.0) as u32 + 1);
        let place = |index: u32| {
            self.rect.lerp_inside(vec2(
                (index % columns) as f32 / (columns - 1) as f32,
                (index / columns) as f32 / (rows - 1) as f32,
            ))
        };
        let points: Vec<Pos2> =
            points.iter().take(MOST_DRAWN / 6).map(|&point| self.screen(point)).collect();
        let warmth = |at: Pos2| {
            points
                .iter()
                .map(|point| (1.0 - point.distance_sq(at) / (9.0 * side * side)).max(0.0).powi(2))
                .sum::<f32>()
        };
        let warmths: Vec<f32> = (0..columns * rows).map(|index| warmth(place(index))).collect();
        let (most, mut mesh) = (warmths.iter().copied().fold(2.0, f32::max), Mesh::default());
        for (index, share) in (0..).zip(warmths.iter().map(|warmth| warmth / most)) {
            mesh.colored_vertex(
                place(index),
                RED.lerp_to_gamma(hex(0xffe45c), share * share)
                    .gamma_multiply((share * 1.8).min(0.85)),
            );
            if index % columns > 0 && index >= columns {
                mesh.indices.extend([
                    index,
                    index - 1,
                    index - columns,
                    index - 1,
                    index - columns,
                    index - columns - 1,
                ]);
            }
        }
        self.painter.add(mesh);
        points
            .into_iter()
            .for_each(|point| _ = self.painter.circle_filled(point, 1.3, Color32::WHITE));
    }
}
