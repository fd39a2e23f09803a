//! One snake: its path, and how it moves.
//!
//! The body is the path that the head has taken, kept as evenly spaced points. A point never moves,
//! so a tick adds one at the head and takes one off the tail, however long the snake is.

mod pose;
mod powers;
mod run;
mod size;

use std::collections::VecDeque;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::terrain::Terrain;
use super::{Arena, ArenaFile, Input, Surface, TICK};
use crate::sim::grid::Grid;
use crate::sim::math::{angle_of, toward, wrap};

pub(super) use pose::Pose;
pub(super) use powers::Powers;
pub use run::{Feats, Run};
pub(super) use size::Size;

/// The longest step between two looks at the walls. It is less than the thinnest is thick.
const LONGEST_STEP: f32 = 0.25;

/// A place in a world, which its snake keeps from life to life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SnakeId(pub(super) u32);

impl SnakeId {
    /// Its index in [`World::snakes`](super::World::snakes).
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct PathPoint {
    pub owner: SnakeId,
    pub point: Vec2,
}

pub(super) type Bodies = Grid<Vec<PathPoint>>;

/// A snake, alive or waiting to be.
#[derive(Clone, Debug)]
pub struct Snake {
    id: SnakeId,
    pub(super) name: String,
    pub(super) team: Option<usize>,
    pub(super) input: Input,
    pub(super) run: Run,
    score: u32,
    size: Size,
    head: Vec2,
    /// Where the head was a tick ago.
    pub(super) last_head: Vec2,
    pub(super) angle: f32,
    /// The newest first, and whether each is in the world's `Bodies`. A dead snake has none.
    path: VecDeque<(Vec2, bool)>,
    path_gap: f32,
    /// Whether it has touched something lethal in this tick.
    pub(super) is_cut: bool,
    safe_ticks: u64,
    boosting: bool,
    /// The fractions of a point that boosting has cost, and has left to drop.
    pub(super) owed: [f32; 2],
    pub(super) powers: Powers,
    /// Whether its head start, if it had one, was bought.
    pub(super) has_paid_start: bool,
}

impl Snake {
    /// Its place in the world.
    pub fn id(&self) -> SnakeId {
        self.id
    }

    /// What the leaderboard calls it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its team, counted from 0, in an arena that has teams.
    pub fn team(&self) -> Option<usize> {
        self.team
    }

    /// Whether it is in the arena.
    pub fn is_alive(&self) -> bool {
        !self.path.is_empty()
    }

    /// Whether it is so new that it can neither die nor kill.
    pub fn is_safe(&self) -> bool {
        self.run.ticks <= self.safe_ticks
    }

    /// Whether it boosted in the last tick.
    pub fn is_boosting(&self) -> bool {
        self.boosting
    }

    /// What it has eaten, less what boosting has cost.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The score that ranks it. A head start that a person has bought is no part of that.
    pub fn ranked_score(&self) -> u32 {
        self.score.saturating_sub(if self.has_paid_start { self.run.head_start } else { 0 })
    }

    /// In segments.
    pub fn length(&self) -> u32 {
        self.size.length as u32
    }

    /// Half of its width.
    pub fn radius(&self) -> f32 {
        self.size.radius
    }

    /// The figures of this life.
    pub fn run(&self) -> Run {
        self.run
    }

    /// The middle of its head.
    pub fn head(&self) -> Vec2 {
        self.head
    }

    /// The way that it is going, of length 1.
    pub fn direction(&self) -> Vec2 {
        toward(self.angle)
    }

    /// Points from its head to its tail, as they were `ago` ticks ago, from 0 to 1. They are a
    /// segment apart, or `least_gap` if that is more.
    pub fn spine(&self, ago: f32, least_gap: f32) -> impl ExactSizeIterator<Item = Vec2> {
        let (lag, gap) =
            (self.head.distance(self.last_head) * ago, self.size.spacing.max(least_gap));
        // A new snake, or one that has just feasted, has not yet gone as far as it is long.
        let neck = self.path.front().map_or(0.0, |&(path_point, _)| self.head.distance(path_point));
        let path = neck + self.path.len().saturating_sub(1) as f32 * self.path_gap;
        let gaps = ((self.size.length - 1.0) * (self.size.spacing / gap)).min(path / gap);
        let count = if self.is_alive() { gaps.ceil() as usize + 1 } else { 0 };
        (0..count).map(move |index| self.behind(lag + (index as f32).min(gaps) * gap))
    }

    pub(super) fn segments(&self) -> impl ExactSizeIterator<Item = Vec2> {
        self.spine(0.0, 0.0)
    }

    pub(super) fn tail(&self) -> Option<Vec2> {
        self.path.back().map(|&(point, _)| point)
    }

    /// The point of the path this far behind the head.
    fn behind(&self, distance: f32) -> Vec2 {
        let neck = self.head.distance(self.path[0].0);
        if distance < neck {
            return self.head.lerp(self.path[0].0, distance / neck);
        }
        let along = (distance - neck) / self.path_gap;
        let path_point = |index: usize| self.path[index.min(self.path.len() - 1)].0;
        path_point(along as usize).lerp(path_point(along as usize + 1), along.fract())
    }

    /// In radians a second.
    pub(super) fn turn_rate(&self) -> f32 {
        self.size.turn_rate
    }

    pub(super) fn new(id: SnakeId, name: String, config: &ArenaFile) -> Self {
        Self {
            id,
            name,
            input: Input::default(),
            team: None,
            run: Run::default(),
            score: 0,
            size: Size::of(0, config),
            head: Vec2::ZERO,
            last_head: Vec2::ZERO,
            angle: 0.0,
            path: VecDeque::new(),
            // No head fits between two points that are this close.
            path_gap: config.snake.radius * config.snake.hitbox,
            is_cut: false,
            safe_ticks: super::ticks(config.snake.safe_seconds),
            boosting: false,
            owed: [0.0; 2],
            powers: Powers::default(),
            has_paid_start: false,
        }
    }

    /// Starts a life, coiled up on one point.
    pub(super) fn spawn(
        &mut self,
        (point, angle): (Vec2, f32),
        score: u32,
        config: &ArenaFile,
        bodies: &mut Bodies,
    ) {
        *self =
            Self { team: self.team, ..Self::new(self.id, std::mem::take(&mut self.name), config) };
        (self.head, self.last_head, self.angle, self.run.head_start) = (point, point, angle, score);
        self.set_score(score, config);
        self.extend_path(point, bodies);
    }

    pub(super) fn die(&mut self, bodies: &mut Bodies) {
        (self.boosting, self.powers) = Default::default();
        self.truncate_path(0, bodies);
    }

    pub(super) fn set_score(&mut self, score: u32, config: &ArenaFile) {
        (self.score, self.size) = (score, Size::of(score, config));
        // Boosting can spend a head start that was bought. What is eaten after that is the player's own.
        if self.has_paid_start {
            self.run.head_start = self.run.head_start.min(score);
        }
        self.run.growth = self.run.growth.max(score.saturating_sub(self.run.head_start));
    }

    /// Boosts if it is told to and can. Returns the points that it drops in this tick.
    pub(super) fn pay_for_boost(&mut self, config: &ArenaFile) -> u32 {
        self.boosting = self.input.boost && self.score > 0;
        let [cost, drop] = &mut self.owed;
        *cost += if self.boosting { config.boost.cost * TICK } else { 0.0 };
        let paid = (*cost as u32).min(self.score);
        *drop += paid as f32 * config.boost.drop_share;
        let dropped = *drop as u32;
        self.owed = self.owed.map(f32::fract);
        self.set_score(self.score - paid, config);
        dropped
    }

    /// Turns and moves for one tick.
    pub(super) fn advance(&mut self, arena: &Arena, bodies: &mut Bodies) {
        self.glide(arena, |snake| {
            while snake.head.distance(snake.path[0].0) >= snake.path_gap {
                snake.extend_path(snake.path[0].0.move_towards(snake.head, snake.path_gap), bodies);
            }
        });
        self.truncate_path(self.max_path_points(), bodies);
    }

    fn max_path_points(&self) -> usize {
        ((self.size.length - 1.0) * self.size.spacing / self.path_gap) as usize + 2
    }

    /// The same for the head alone, which goes in short steps.
    pub(super) fn glide(&mut self, arena: &Arena, mut after_step: impl FnMut(&mut Self)) {
        let most = self.size.turn_rate * TICK;
        let turn = self.input.angle().map_or(0.0, |wanted| wrap(wanted - self.angle));
        self.angle = wrap(self.angle + turn.clamp(-most, most));
        (self.last_head, self.run.ticks) = (self.head, self.run.ticks + 1);

        let distance = self.speed(&arena.config) * TICK;
        let steps = (distance / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            self.head += self.direction() * (distance / steps);
            self.meet_walls(&arena.terrain, arena.config.snake.hitbox);
            after_step(self);
        }
        self.powers = self.powers.map(|ticks| ticks.saturating_sub(1));
    }

    /// Slides along what is solid. To a new snake, everything is.
    fn meet_walls(&mut self, terrain: &Terrain, hitbox: f32) {
        let (radius, wall) = (self.size.radius, terrain.nearest_wall(self.head));
        if wall.distance >= radius {
            return;
        }
        self.is_cut |= !self.is_safe() && terrain.kills(self.head, radius * hitbox);
        if wall.surface == Surface::Lethal && !self.is_safe() {
            return;
        }
        self.head += wall.normal * (radius - wall.distance).min(2.0 * LONGEST_STEP);
        if self.direction().dot(wall.normal) < 0.0 {
            let along = wall.normal.perp() * wall.normal.perp().dot(self.direction()).signum();
            // Where two walls meet, the only way on is back.
            let room = |way: Vec2| terrain.nearest_wall(self.head + way * LONGEST_STEP).distance;
            let is_wedged = room(along) < radius - LONGEST_STEP / 4.0 && room(-along) > room(along);
            self.angle = angle_of(if is_wedged { -along } else { along });
        }
    }

    /// A wide snake needs fewer points to be solid. One in three still lets no head through, even if
    /// the snake then shrinks to nothing.
    fn extend_path(&mut self, point: Vec2, bodies: &mut Bodies) {
        let stride = ((self.size.radius / self.path_gap * 0.6) as usize).clamp(1, 3);
        let is_solid = !self.path.iter().take(stride - 1).any(|&(_, is_solid)| is_solid);
        self.path.push_front((point, is_solid));
        if is_solid {
            bodies.insert(point, PathPoint { owner: self.id, point });
        }
    }

    fn truncate_path(&mut self, count: usize, bodies: &mut Bodies) {
        for (point, _) in
            self.path.drain(count.min(self.path.len())..).filter(|&(_, is_solid)| is_solid)
        {
            bodies.remove(point, &PathPoint { owner: self.id, point });
        }
    }
}
