//! What is certain to spoil an arena that can be played all the same.

use std::f32::consts::PI;

use glam::Vec2;

use super::snake::Size;
use super::{Arena, Obstacle, Surface};
use crate::format::Code;
use crate::format::{Flaw, count};
use crate::sim::math::nearest_on;
use crate::sim::regions::{Region, area, cell_size, landmark, regions, touches};

/// The least ground that a piece of food takes up, in square units.
const PIECE_AREA: f32 = 0.25;
/// A walled-off place counts if a square of this many of a snake's radii would have its area.
const LEAST_ROOM: f32 = 8.0;

impl Arena {
    pub(crate) fn flaws(&self) -> Vec<Flaw> {
        let (new, grown) = (Size::of(0, &self.config), Size::of(u32::MAX, &self.config));
        let (half, cell) =
            (self.config.world.half_size(), cell_size(self.config.world.half_size()));
        let clear_by = |margin: f32| {
            regions(half, |point| self.terrain.nearest_wall(point).distance >= margin)
        };
        // This is the margin with which food and snakes are placed.
        let ground = clear_by(self.config.snake.radius + cell);
        let mut flaws = self.out_of_reach(&ground, new.radius, "a new snake");
        if flaws.is_empty() {
            // A gap may lie between two cells' middles, and gets the benefit of the doubt.
            let name = format!("a snake that has grown {:.1} wide", 2.0 * grown.radius);
            flaws = self.out_of_reach(&clear_by(grown.radius - cell / 2.0), grown.radius, &name);
        }
        let open = ground.last().map_or(&[][..], Vec::as_slice);
        flaws.extend(self.crowding(open, &new));
        flaws.extend(self.bad_starts(open, &new));
        let missions = &self.config.missions;
        flaws.extend(missions.flaws(|it| self.config.obstacle_to(it.goal).map(str::to_owned)));
        flaws
    }

    fn out_of_reach(&self, regions: &[Region], radius: f32, snake: &str) -> Vec<Flaw> {
        let config = &self.config;
        let Some((main, others)) = regions.split_last() else {
            return vec![Flaw::new(
                Code::Unreachable,
                "/world",
                format!("the world has no room for {snake}"),
            )];
        };
        let reach = radius + config.snake.pull_range + cell_size(config.world.half_size());
        let zones = config.food_zones.iter().enumerate();
        let cut_off: Vec<_> =
            zones.filter(|(_, zone)| !touches(main, zone.centre, zone.radius + reach)).collect();
        let food = cut_off.iter().map(|(index, zone)| {
            let message =
                format!("`foodZones[{index}]` at {:?} cannot be reached by {snake}", zone.centre);
            Flaw::new(Code::Unreachable, format!("/foodZones/{index}"), message)
        });
        let is_news = |region: &&Region| {
            area(region, config.world.half_size()) >= (LEAST_ROOM * radius) * (LEAST_ROOM * radius)
                && cut_off.iter().all(|(_, zone)| !touches(region, zone.centre, zone.radius))
        };
        let space = others.iter().filter(is_news).map(|region| {
            let (place, size) = (landmark(region), area(region, config.world.half_size()));
            let gaps = config.obstacles.iter().map(|obstacle| gap(obstacle, place)).enumerate();
            let nearest = gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
            let message = format!(
                "{size:.0} square units round {place}, beside `obstacles[{nearest}]`, cannot be reached by {snake}"
            );
            Flaw::new(Code::Unreachable, format!("/obstacles/{nearest}"), message)
        });
        food.chain(space).collect()
    }

    fn crowding(&self, open: &[Vec2], new: &Size) -> Vec<Flaw> {
        let (config, mut flaws) = (&self.config, Vec::new());
        let ground = area(open, config.world.half_size());
        let clearance = config.snake.spawn_clearance / 2.0;
        let each = (PI * clearance * clearance).max(new.length * new.spacing * 2.0 * new.radius);
        let room = (ground / each) as u32;
        if config.bots.count >= room.max(1) {
            let message = format!(
                "{} and a player cannot fit: with their length and `snake.spawnClearance`, the open ground holds {}",
                count(config.bots.count, "bot"),
                count(room, "snake")
            );
            flaws.push(Flaw::new(Code::Overcrowded, "/bots/count", message));
        }
        let zones = config.food_zones.iter().enumerate();
        let zones = zones.map(|(index, zone)| {
            (format!("/foodZones/{index}"), zone.count, PI * zone.radius * zone.radius)
        });
        for (pointer, pieces, ground) in
            zones.chain([("/food".to_owned(), config.food.count, ground)])
        {
            flaws.extend(Flaw::overcrowded(
                &pointer,
                pieces,
                "pieces of food",
                ground / PIECE_AREA,
            ));
        }
        flaws
    }

    fn bad_starts(&self, open: &[Vec2], new: &Size) -> Vec<Flaw> {
        let config = &self.config;
        let (turn, cell) =
            (config.snake.speed / new.turn_rate, cell_size(config.world.half_size()));
        let flaw = |(index, zone): (usize, &super::SpawnZone)| {
            let (pointer, centre) = (format!("/spawnZones/{index}"), Vec2::from(zone.centre));
            let is_under = |obstacle: &Obstacle| {
                obstacle.surface == Surface::Lethal && gap(obstacle, centre) < 0.0
            };
            if let Some(hazard) = config.obstacles.iter().position(is_under) {
                let message = format!(
                    "`spawnZones[{index}]` has its middle on the lethal `obstacles[{hazard}]`"
                );
                return Some(Flaw::new(Code::StartOnHazard, pointer, message));
            }
            // A snake turns round a point that is one turning radius to its side.
            let mut pivots =
                open.iter().filter(|point| point.distance(centre) < zone.radius + turn);
            let has_room = pivots.any(|&point| {
                self.terrain.nearest_wall(point).distance + cell / 2.0 >= turn + new.radius
            });
            let lack = match (zone.radius >= turn, has_room) {
                (true, true) => return None,
                (false, _) => format!("its own radius is {}", zone.radius),
                (true, false) => "walls leave no such room".to_owned(),
            };
            let message = format!(
                "`spawnZones[{index}]` is too tight to turn in: a new snake needs a radius of {turn:.1}, and {lack}"
            );
            Some(Flaw::new(Code::TooTight, pointer, message))
        };
        config.spawn_zones.iter().enumerate().filter_map(flaw).collect()
    }
}

/// Negative from inside the obstacle.
fn gap(obstacle: &Obstacle, point: Vec2) -> f32 {
    nearest_on(obstacle.ends(), point).distance(point) - obstacle.radius
}
