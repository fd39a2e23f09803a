//! The reef's rules, each in a small scene.

mod endless;
mod fish;
mod goals;
mod meals;
mod rocks;
mod shark;
mod together;

use glam::Vec2;
use serde_json::{Value, json};

use super::fish::SpawnArea;
use super::ladder::PlannedFish;
use super::*;
use crate::level::{Kind, Reading, bundled};
use crate::sim::{Input, ticks};

fn reef(mut config: Value) -> Reef {
    config["kind"] = "reef".into();
    let reading = Reading::new("reef.json", config.to_string().into());
    reading.reef().unwrap_or_else(|| panic!("{:?}", reading.problems())).clone()
}

fn shipped() -> Vec<Reef> {
    let all =
        bundled().into_iter().filter(|reading| reading.kind() == Kind::Reef && !reading.has_goal());
    all.map(|reading| reading.reef().unwrap().clone()).collect()
}

/// A world in which only the fish that a test puts there stay.
struct Scene {
    world: World,
    cast: Vec<u64>,
}

impl Scene {
    /// Ivi, alone in the middle.
    fn new(config: Value) -> Self {
        Self::with(config, &Setup { players: vec![Character::Ivi], ..Setup::default() })
    }

    fn with(mut config: Value, setup: &Setup) -> Self {
        config["fish"]["count"] = 0.into();
        if config["starts"].is_null() {
            config["starts"] = json!([{}]);
        }
        let mut world = World::new(&reef(config), 1, setup);
        world.fish.clear();
        Self { world, cast: Vec::new() }
    }

    fn me(&self) -> &Player {
        &self.world.players[0]
    }

    /// Returns its serial.
    fn put(&mut self, size: u64, colour: Colour, point: [f32; 2]) -> u64 {
        let config = self.world.reef.config();
        let species = config.species.iter().position(|species| species.colour == colour).unwrap();
        let (planned, point) =
            (PlannedFish { species, size, value: config.value_of(size) }, Vec2::from(point));
        let body = Body::new(point, 1.0, self.world.length_of(size));
        self.world.add_fish(planned, body, SpawnArea::Anywhere, Vec2::new(80.0, point.y));
        self.cast.push(self.world.serial);
        self.world.serial
    }

    fn fish(&self, serial: u64) -> Option<&Fish> {
        self.world.fish.iter().find(|fish| fish.serial == serial)
    }

    fn steer(&mut self, player: usize, way: [f32; 2], dash: bool) {
        self.world.steer(player, Input::toward(way.into(), dash));
    }

    fn tick(&mut self) -> Vec<Event> {
        let events = self.world.step().to_vec();
        self.world.fish.retain(|fish| self.cast.contains(&fish.serial));
        events
    }

    fn play(&mut self, seconds: f32) -> Vec<Event> {
        (0..ticks(seconds)).flat_map(|_| self.tick()).collect()
    }

    /// Puts a fish in the first player's mouth.
    fn serve(&mut self, size: u64) -> Vec<Event> {
        self.cast = vec![self.put(size, Colour::Green, self.me().body.point.into())];
        self.tick()
    }

    fn grow_to(&mut self, size: u64) {
        while self.me().size < size {
            self.serve(self.me().size * 6 / 10);
        }
        self.world.gems.0.clear();
    }
}

fn assert_near(value: f32, expected: f32, slack: f32) {
    assert!((value / expected - 1.0).abs() <= slack, "{value} is not within {slack} of {expected}");
}
