//! What is certain to spoil a reef that can be played all the same.

use std::f32::consts::PI;

use glam::Vec2;

use super::body::GIRTH;
use super::{Mine, ReefFile, View, Wave};
use crate::format::Code;
use crate::format::Flaw;
use crate::sim::regions::{area, cell_size, landmark, regions, touches};

/// Water behind mines counts if a square of this many of a fish's lengths would have its area.
const LEAST_ROOM: f32 = 2.0;

impl ReefFile {
    pub(crate) fn flaws(&self) -> Vec<Flaw> {
        let lengths = [self.growth.start_length, self.growth.largest_length];
        let mut flaws = lengths
            .into_iter()
            .map(|length| self.out_of_reach(length))
            .find(|flaws| !flaws.is_empty())
            .unwrap_or_default();
        let each = 2.0 * GIRTH * self.growth.start_length * self.growth.start_length;
        let zones = self.spawn_zones.iter().enumerate();
        let zones = zones.map(|(index, zone)| {
            (format!("/spawnZones/{index}"), zone.count, PI * zone.radius * zone.radius)
        });
        let everywhere =
            ("/fish".to_owned(), self.fish.count, self.world.width * self.world.height);
        for (pointer, fish, water) in zones.chain([everywhere]) {
            flaws.extend(Flaw::overcrowded(
                &pointer,
                fish,
                "fish of a new player's length",
                water / each,
            ));
        }
        flaws.extend(self.wave_crowding(each));
        flaws.extend(self.missions.flaws(|mission| self.obstacle_to(mission)));
        flaws
    }

    /// A wave's fish keep to the water round the view, and stay for a while after they have crossed
    /// it. `each` is the area of one.
    fn wave_crowding(&self, each: f32) -> Option<Flaw> {
        /// They start beside the view, and swim to beyond its other side.
        const VIEWS: f32 = 2.0;
        let (height, stay) = (self.camera.start_height, self.fish.stay_seconds);
        let width = (VIEWS * View::ASPECTS[1] * height).min(self.world.width);
        let room = width * height.min(self.world.height) / each;
        let present = |wave: &Wave, now: f32| {
            let age = now - wave.at_seconds;
            let arrivals = match wave.every_seconds {
                _ if age < 0.0 => 0.0,
                0.0 => f32::from(u8::from(age < stay)),
                every => (stay / every.max(1.0)).ceil(),
            };
            wave.count as f32 * arrivals
        };
        let crowd = |first: &Wave| -> f32 {
            self.waves.iter().map(|wave| present(wave, first.at_seconds)).sum()
        };
        let most = self.waves.iter().map(crowd).fold(0.0, f32::max);
        let message = format!(
            "`waves` bring {most:.0} fish within `fish.staySeconds`, but the water round the view \
             has room for {room:.0} of a new player's length"
        );
        (most > room.round()).then(|| Flaw::new(Code::Overcrowded, "/waves", message))
    }

    /// What mines keep from a player of this length.
    fn out_of_reach(&self, length: f32) -> Vec<Flaw> {
        let (half, girth) = (self.world.half_size(), length * GIRTH);
        // A gap may lie between two cells' middles, and gets the benefit of the doubt.
        let slack = cell_size(half) / 2.0;
        let gap = |mine: &Mine, point: Vec2| point.distance(mine.centre.into()) - mine.radius;
        let is_free = |point: Vec2| {
            point.abs().cmple(half - girth + slack).all()
                && self
                    .mines
                    .iter()
                    .all(|mine| gap(mine, point) + slack >= girth * self.players.hitbox)
        };
        let mut others = regions(half, is_free);
        let main = others.pop().unwrap_or_default();
        let is_shut_in = |start: &Vec2| {
            length == self.growth.start_length && !touches(&main, start.to_array(), 3.0 * slack)
        };
        let shut_in: Vec<Vec2> = self.start_points().into_iter().filter(is_shut_in).collect();
        others.retain(|region| {
            area(region, half) >= (LEAST_ROOM * length) * (LEAST_ROOM * length)
                || shut_in.iter().any(|start| touches(region, start.to_array(), 3.0 * slack))
        });
        let flaw = |region: &Vec<Vec2>| {
            let place = landmark(region);
            let gaps = self.mines.iter().map(|mine| gap(mine, place)).enumerate();
            let nearest = gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
            let message = format!(
                "{:.0} square units of water round {place}, beside `mines[{nearest}]`, are cut off for a fish {length} long",
                area(region, half)
            );
            Flaw::new(Code::Unreachable, format!("/mines/{nearest}"), message)
        };
        others.iter().map(flaw).collect()
    }
}
