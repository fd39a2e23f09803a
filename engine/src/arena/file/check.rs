//! The checks that make a config an [`Arena`].

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::{ArenaFile, ArenaGoal, FoodEntry};
use crate::arena::Arena;
use crate::arena::terrain::{Circle, Terrain};
use crate::format::Code;
use crate::format::{MAX_FILE_BYTES, Report, Schema, conform, field_name, parse, schema_of, typed};
use crate::pack::check_colour;
use crate::sim::config::{MAX_LIST, check_length, check_weights};
use crate::sim::goal::Reach;

impl ArenaFile {
    pub(crate) fn schema() -> &'static Value {
        static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
            schema_of::<ArenaFile>(include_str!("../../../../schemas/arena.schema.json"))
        });
        &SCHEMA
    }

    /// The arena in a config that a server has sent, if it is valid.
    pub(in crate::arena) fn read(text: &str) -> Option<Arena> {
        let report = &mut Report::new(Some(text).filter(|text| text.len() <= MAX_FILE_BYTES)?);
        let json = conform(&parse(text, report)?, Schema::new(Self::schema()), "", report);
        typed::<Self>(json, report)?.check(report)
    }

    /// Reports every problem with what the fields mean, and builds the arena if none is an error.
    pub(crate) fn check(self, report: &mut Report) -> Option<Arena> {
        let (start, most) = (self.snake.start_length, self.snake.max_length);
        if start > most && report.is_sound("/snake/maxLength") {
            let message = format!(
                "`snake.maxLength` must be at least `snake.startLength`, {start}, not {most}"
            );
            report.problem(Code::BadValue, message).at("/snake");
        }
        self.balance.check(report);
        self.missions.check(report);
        self.check_teams(report);
        let is_possible = |it: Reach| {
            it.is_timed() || it.has_zones() || it == Reach::TeamScore || ArenaGoal::of(it).is_some()
        };
        self.goal.check(is_possible, self.goal_zones.len(), &self.design, report);
        for (pointer, colour) in
            [("/rival/colour", &self.rival.colour), ("/rival/bandColour", &self.rival.band_colour)]
        {
            colour.iter().for_each(|colour| check_colour(colour, pointer, report));
        }
        check_table(&self.food.table, "/food/table", report);
        check_table(&self.feast.table, "/feast/table", report);
        let power_ups = self.power_ups.table.iter().map(|entry| entry.weight);
        check_weights(power_ups, "/powerUps/table", report);
        for (index, zone) in self.food_zones.iter().enumerate() {
            let pointer = format!("/foodZones/{index}/table");
            zone.table.iter().for_each(|table| check_table(table, &pointer, report));
        }
        let lists = [
            ("spawnZones", self.spawn_zones.len()),
            ("foodZones", self.food_zones.len()),
            ("powerUpZones", self.power_up_zones.len()),
            ("feastZones", self.feast_zones.len()),
            ("obstacles", self.obstacles.len()),
            ("goalZones", self.goal_zones.len()),
        ];
        for (name, length) in lists {
            check_length(length, &format!("/{name}"), report);
        }
        let is_usable = |(name, length)| length <= MAX_LIST && report.is_sound(&format!("/{name}"));
        if ![("world", 0), ("snake/radius", 0)].into_iter().chain(lists).all(is_usable) {
            return None;
        }
        self.check_unused_zones(report);
        let terrain = Terrain::new(&self);
        self.check_room(&terrain, report);
        (!report.has_errors()).then(|| Arena { config: Arc::new(self), terrain: Arc::new(terrain) })
    }

    fn check_unused_zones(&self, report: &mut Report) {
        let lists = [
            ("/feastZones", &self.feast_zones, "/feast/everySeconds", ArenaGoal::FeastMeals),
            ("/powerUpZones", &self.power_up_zones, "/powerUps/count", ArenaGoal::PowerUps),
        ];
        for (list, zones, switch, goal) in lists {
            let Some(why) = self.obstacle_to(goal) else { continue };
            if !zones.is_empty() && report.is_sound(switch) {
                let message = format!("{} stay empty while {why}", field_name(list));
                report.problem(Code::UnusedSetting, message).at(list);
            }
        }
    }

    fn check_room(&self, terrain: &Terrain, report: &mut Report) {
        if !terrain.has_room(terrain.everywhere()) {
            return report
                .problem(Code::NoRoom, "`obstacles` leave no room for a snake")
                .at("/obstacles");
        }
        let spawn = self.spawn_zones.iter().map(|zone| ("spawnZones", zone.centre, zone.radius));
        let food = self.food_zones.iter().map(|zone| ("foodZones", zone.centre, zone.radius));
        let others = [
            ("powerUpZones", &self.power_up_zones),
            ("feastZones", &self.feast_zones),
            ("goalZones", &self.goal_zones),
        ];
        let others = others.into_iter().flat_map(|(list, zones)| {
            zones.iter().map(move |zone| (list, zone.centre, zone.radius)).enumerate()
        });
        let all = spawn.enumerate().chain(food.enumerate()).chain(others);
        for (index, (list, centre, radius)) in all {
            if !terrain.has_room(Circle { centre: centre.into(), radius }) {
                let message = format!(
                    "`{list}[{index}]` at {centre:?} must reach open ground: it is outside the world, \
                     inside an obstacle or walled off"
                );
                report.problem(Code::NoRoom, message).at(&format!("/{list}/{index}"));
            }
        }
    }
}

fn check_table(table: &[FoodEntry], pointer: &str, report: &mut Report) {
    check_weights(table.iter().map(|entry| entry.weight), pointer, report);
}
