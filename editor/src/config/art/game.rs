//! The bots' game, on the map.

use eframe::egui::{Color32, Mesh, Rect, StrokeKind, Vec2, vec2};
use gullet_engine::arena::{self, Origin, SnakeId};
use gullet_engine::reef;
use gullet_engine::trial::Trial;

use super::{FEAST, MOST_DRAWN, MapPainter, POWER_UP};
use crate::style::{AMBER, hex};

const TEST_BOT_COLOUR: Color32 = Color32::WHITE;

impl MapPainter<'_> {
    pub fn trial(&self, trial: &Trial) {
        match trial {
            Trial::Arena(world, subject) => self.arena(world, *subject),
            Trial::Reef(world) => self.reef(world),
        }
    }

    fn arena(&self, world: &arena::World, subject: SnakeId) {
        // The first four are those of the teams.
        const SKINS: [u32; 6] = [0x62b0ff, 0xff9a52, 0xff7aa8, 0x4fe0b8, 0xbd8cff, 0xffd24a];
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
                TEST_BOT_COLOUR
            } else {
                hex(SKINS[snake.team().unwrap_or(snake.id().index()) % SKINS.len()])
            };
            let radius = (snake.radius() * self.scale).max(1.0);
            self.painter.line(
                snake.spine(0.0, 2.0 / self.scale).map(|point| self.screen(point)).collect(),
                (2.0 * radius, colour),
            );
            self.painter.circle_filled(self.screen(snake.head()), radius * 1.3, colour);
        }
        for pickup in world.pickups() {
            self.painter.circle(self.screen(pickup.point), 3.5, POWER_UP, (1.0, Color32::WHITE));
        }
        if let Some(feast) = world.feast() {
            self.painter.circle_stroke(
                self.screen(feast.centre),
                feast.radius * self.scale,
                (2.5, FEAST),
            );
        }
        if let Some(leader) = world.crowned() {
            self.painter.circle_stroke(self.screen(world.snake(leader).head()), 7.5, (2.5, AMBER));
        }
        if world.snake(subject).is_alive() {
            self.painter.circle_stroke(
                self.screen(world.snake(subject).head()),
                11.0,
                (1.0, TEST_BOT_COLOUR),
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
        world.players().iter().for_each(|player| fish(&player.body, TEST_BOT_COLOUR));
        self.painter.add(mesh);
        for gem in world.gems() {
            self.painter.circle_filled(self.screen(gem.point), 2.0, hex(0xff5fd2));
        }
        let view = world.view(0.0);
        let seen = Rect::from_center_size(
            self.screen(view.centre),
            vec2(16.0 / 9.0, 1.0) * view.height * self.scale,
        );
        self.painter.rect_stroke(
            seen,
            2,
            (1.0, TEST_BOT_COLOUR.gamma_multiply(0.6)),
            StrokeKind::Middle,
        );
    }
}
