//! What never moves: the edge, the obstacles, and the open ground between them.

use glam::Vec2;

use super::{ArenaFile, Obstacle, Surface, WorldSettings, Zone};
use crate::sim::grid::Grid;
use crate::sim::math::{Rng, nearest_on};
use crate::sim::regions::{cell_size, regions};

/// Obstacles further than this from a point are not looked at. The widest snake is narrower.
const REACH: f32 = 12.0;
const OBSTACLE_CELL: f32 = 32.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl From<&Zone> for Circle {
    fn from(zone: &Zone) -> Self {
        Self { centre: zone.centre.into(), radius: zone.radius }
    }
}

/// The nearest point of the edge or of an obstacle.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    /// Negative from inside it.
    pub distance: f32,
    /// The way out from it.
    pub normal: Vec2,
    pub surface: Surface,
}

#[derive(Debug)]
pub(super) struct Terrain {
    world: WorldSettings,
    obstacles: Vec<Obstacle>,
    /// The obstacles within reach of each cell.
    nearby: Grid<Vec<u8>>,
    /// The largest region that a new snake can go all round. All food and all snakes start in it.
    open: Grid<bool>,
}

impl Terrain {
    pub fn new(config: &ArenaFile) -> Self {
        let half = config.world.half_size();
        let mut nearby: Grid<Vec<u8>> = Grid::new(half, OBSTACLE_CELL);
        for (index, obstacle) in (0..).zip(&config.obstacles) {
            let ([a, b], reach) = (obstacle.ends(), obstacle.radius + REACH + OBSTACLE_CELL);
            let cells = nearby.centres(a.min(b) - reach, a.max(b) + reach);
            for cell in cells.filter(|&cell| nearest_on([a, b], cell).distance(cell) < reach) {
                nearby.insert(cell, index);
            }
        }
        let cell = cell_size(half);
        let (world, obstacles) = (config.world.clone(), config.obstacles.clone());
        let mut terrain = Self { world, obstacles, nearby, open: Grid::new(half, cell) };
        let is_free = |point| terrain.nearest_wall(point).distance >= config.snake.radius + cell;
        for point in regions(half, is_free).pop().unwrap_or_default() {
            *terrain.open.at_mut(point) = true;
        }
        terrain
    }

    pub fn nearest_wall(&self, point: Vec2) -> Wall {
        self.walls_near(point)
            .fold(self.edge(point), |a, b| if b.distance < a.distance { b } else { a })
    }

    /// Whether a circle overlaps anything lethal.
    pub fn kills(&self, point: Vec2, radius: f32) -> bool {
        let mut walls = self.walls_near(point).chain([self.edge(point)]);
        walls.any(|wall| wall.surface == Surface::Lethal && wall.distance < radius)
    }

    fn edge(&self, point: Vec2) -> Wall {
        let (corner, surface) = (self.world.corner_radius(), self.world.edge);
        let core = self.world.half_size() - corner;
        let beyond = point.abs() - core;
        let out = if beyond.max_element() > 0.0 {
            beyond.max(Vec2::ZERO).normalize_or(Vec2::X)
        } else {
            Vec2::AXES[beyond.max_position()]
        };
        Wall { distance: corner - beyond.dot(out), normal: -out.copysign(point), surface }
    }

    fn walls_near(&self, point: Vec2) -> impl Iterator<Item = Wall> {
        self.nearby.at(point).iter().map(move |&index| {
            let obstacle = &self.obstacles[usize::from(index)];
            let out = point - nearest_on(obstacle.ends(), point);
            let (distance, normal) = (out.length() - obstacle.radius, out.normalize_or(Vec2::X));
            Wall { distance, normal, surface: obstacle.surface }
        })
    }

    pub fn is_open(&self, point: Vec2) -> bool {
        point.abs().cmplt(self.world.half_size()).all() && *self.open.at(point)
    }

    pub fn everywhere(&self) -> Circle {
        Circle { centre: Vec2::ZERO, radius: self.world.half_size().length() }
    }

    pub fn has_room(&self, zone: Circle) -> bool {
        let mut cells = self.open.centres(zone.centre - zone.radius, zone.centre + zone.radius);
        let is_inside = |cell: Vec2| cell.distance(zone.centre) < zone.radius;
        self.is_open(zone.centre) || cells.any(|cell| is_inside(cell) && self.is_open(cell))
    }

    /// A random point of open ground in a zone, unless a fair number of tries finds none.
    pub fn open_point(&self, zone: Circle, rng: &mut Rng) -> Option<Vec2> {
        const TRIES: usize = 24;
        let half = self.world.half_size();
        let (low, high) =
            ((zone.centre - zone.radius).max(-half), (zone.centre + zone.radius).min(half));
        let points =
            std::iter::repeat_with(|| low + (high - low) * Vec2::new(rng.share(), rng.share()));
        points
            .take(TRIES)
            .find(|&point| point.distance(zone.centre) < zone.radius && self.is_open(point))
    }
}
