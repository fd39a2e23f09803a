//! The checks that make a config a [`Reef`].

use std::sync::{Arc, LazyLock};

use glam::Vec2;

use super::{MAX_PLAYERS, Perk, ReefFile, ReefGoal, SpeciesEntry};
use crate::format::Code;
use crate::format::{Report, field_name, nearest, quote, same_keyword, schema_of};
use crate::reef::Reef;
use crate::reef::camera::LENGTHS_IN_VIEW;
use crate::sim::config::{check_length, check_weights};
use crate::sim::goal::Reach;

impl ReefFile {
    pub(crate) fn schema() -> &'static serde_json::Value {
        static SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(|| {
            schema_of::<ReefFile>(include_str!("../../../../schemas/reef.schema.json"))
        });
        &SCHEMA
    }

    /// Reports every problem with what the fields mean, and builds the reef if none is an error.
    pub(crate) fn check(self, report: &mut Report) -> Option<Reef> {
        let lists = [
            ("/spawnZones", self.spawn_zones.len()),
            ("/waves", self.waves.len()),
            ("/stages", self.stages.len()),
            ("/mines", self.mines.len()),
            ("/sharkLanes", self.shark_lanes.len()),
            ("/rocks", self.rocks.len()),
            ("/currents", self.currents.len()),
            ("/goalZones", self.goal_zones.len()),
        ];
        lists.into_iter().for_each(|(pointer, length)| check_length(length, pointer, report));
        self.balance.check(report);
        self.missions.check(report);
        let is_possible = |it: Reach| it.has_zones() || ReefGoal::of(it).is_some();
        self.goal.check(is_possible, self.goal_zones.len(), &self.design, report);
        self.check_goal_zones(report);
        type Check = fn(&ReefFile, &mut Report);
        // Each check is skipped if a part that it reads already has an error.
        let checks: [(&[&str], Check); 9] = [
            (&["/stages", "/growth"], Self::check_stages),
            (&["/growth", "/camera"], Self::check_lengths),
            (&["/species", "/spawnZones", "/waves"], Self::check_tables),
            (&["/species", "/growth", "/fish"], Self::check_ladder),
            (
                &["/world", "/spawnZones", "/mines", "/sharkLanes", "/shop", "/golem"],
                Self::check_places,
            ),
            (&["/world", "/starts", "/mines", "/growth", "/camera"], Self::check_starts),
            (&["/world", "/sharkLanes", "/shark", "/players", "/growth"], Self::check_lanes),
            (&["/shop", "/golem", "/gems"], Self::check_shop),
            (&["/shop", "/frenzy", "/climax", "/sharkLanes"], Self::check_unused_settings),
        ];
        for (parts, check) in checks {
            if parts.iter().all(|part| report.is_sound(part)) {
                check(&self, report);
            }
        }
        (!report.has_errors()).then(|| Reef { config: Arc::new(self) })
    }

    fn check_goal_zones(&self, report: &mut Report) {
        let half = self.world.half_size();
        for (index, zone) in self.goal_zones.iter().enumerate() {
            let (centre, pointer) = (Vec2::from(zone.centre), format!("/goalZones/{index}"));
            if centre.clamp(-half, half).distance(centre) >= zone.radius
                && report.is_sound("/world")
                && report.is_sound(&pointer)
            {
                let message =
                    format!("`goalZones[{index}]` at {:?} must reach into the water", zone.centre);
                report.problem(Code::NoRoom, message).at(&pointer);
            }
        }
    }

    fn check_lengths(&self, report: &mut Report) {
        let (growth, camera) = (&self.growth, &self.camera);
        let bounds = [
            (
                "/growth/largestLength",
                growth.largest_length,
                "`growth.startLength`",
                growth.start_length,
            ),
            (
                "/camera/startHeight",
                camera.start_height,
                "four times `growth.startLength`",
                LENGTHS_IN_VIEW * growth.start_length,
            ),
            (
                "/camera/largestHeight",
                camera.largest_height,
                "four times `growth.largestLength`",
                LENGTHS_IN_VIEW * growth.largest_length,
            ),
            (
                "/camera/largestHeight",
                camera.largest_height,
                "`camera.startHeight`",
                camera.start_height,
            ),
        ];
        for (pointer, value, reason, least) in bounds {
            if value < least {
                let message = format!(
                    "{} must be at least {reason}, {least}, not {value}",
                    field_name(pointer)
                );
                report.problem(Code::BadValue, message).at(pointer);
            }
        }
    }

    fn check_stages(&self, report: &mut Report) {
        let mut before = ("`growth.startSize`".to_owned(), self.growth.start_size);
        for (index, stage) in self.stages.iter().enumerate() {
            let (name, pointer) = (format!("`stages[{index}].size`"), format!("/stages/{index}"));
            if stage.size <= before.1 {
                let message =
                    format!("{name} must be above {}, {}, not {}", before.0, before.1, stage.size);
                report.problem(Code::BadValue, message).at(&pointer);
            }
            before = (name, stage.size);
        }
    }

    fn check_tables(&self, report: &mut Report) {
        check_weights(self.species.iter().map(|species| species.weight), "/species", report);
        let zones = self.spawn_zones.iter().map(|zone| ("spawnZones", &zone.table));
        let waves = self.waves.iter().map(|wave| ("waves", &wave.table));
        for (index, (list, table)) in zones.enumerate().chain(waves.enumerate()) {
            let Some(table) = table else { continue };
            let pointer = format!("/{list}/{index}/table");
            check_weights(table.iter().map(|entry| entry.weight), &pointer, report);
            for (row, entry) in table.iter().enumerate() {
                self.check_entry(entry, &format!("{pointer}/{row}/species"), report);
            }
        }
    }

    fn check_entry(&self, entry: &SpeciesEntry, pointer: &str, report: &mut Report) {
        let names = || self.species.iter().map(|species| species.name.as_str());
        let named = names().filter(|name| same_keyword(name, &entry.species)).count();
        let (field, typed) = (field_name(pointer), quote(&entry.species));
        let message = match (named, nearest(&entry.species, names())) {
            (0, Some(near)) => {
                format!("{field} must name a species, not {typed}; the nearest is {}", quote(near))
            }
            (0, None) if !self.species.is_empty() => {
                format!("{field} must name a species, not {typed}")
            }
            (2.., _) => format!("{field} must name one species, but {named} are called {typed}"),
            _ => return,
        };
        report.problem(Code::UnknownSpecies, message).at(pointer);
    }

    fn check_ladder(&self, report: &mut Report) {
        let Some((size, next)) = self.gap_in_ladder() else { return };
        let least = self.smallest_prey(size);
        let message = format!(
            "stuck at size {size}: the smallest prey is {next}; `species` needs one of a size from \
             {least} to {}",
            size - 1
        );
        report.problem(Code::SizeGap, message).at("/species");
    }

    fn check_places(&self, report: &mut Report) {
        let half = self.world.half_size();
        let mut inside = |pointer: String, point: Vec2, reach: f32, shown: String| {
            if point.distance(point.clamp(-half, half)) > reach {
                let message = format!(
                    "{} at {shown} must reach the water, which spans x from {} to {} and y from {} to {}",
                    field_name(&pointer),
                    -half.x,
                    half.x,
                    -half.y,
                    half.y
                );
                report.problem(Code::NoRoom, message).at(&pointer);
            }
        };
        let zones = self.spawn_zones.iter().map(|zone| ("spawnZones", zone.centre, zone.radius));
        let mines = self.mines.iter().map(|mine| ("mines", mine.centre, mine.radius));
        let starts = self.starts.iter().map(|start| ("starts", start.centre, 0.0));
        let circles = zones.enumerate().chain(mines.enumerate()).chain(starts.enumerate());
        for (index, (list, centre, radius)) in circles {
            inside(format!("/{list}/{index}"), centre.into(), radius, format!("{centre:?}"));
        }
        for (index, lane) in self.shark_lanes.iter().enumerate() {
            inside(
                format!("/sharkLanes/{index}"),
                Vec2::Y * lane.y,
                0.0,
                format!("y = {}", lane.y),
            );
        }
        let stock = self.shop.iter().enumerate();
        let stock = stock.filter_map(|(index, entry)| Some((format!("/shop/{index}"), entry.x?)));
        for (pointer, x) in stock.chain([("/golem".to_owned(), self.golem.x)]) {
            inside(pointer, Vec2::X * x, 0.0, format!("x = {x}"));
        }
    }

    fn check_starts(&self, report: &mut Report) {
        if self.starts.len() > MAX_PLAYERS {
            let message =
                format!("`starts` has {} entries: the limit is {MAX_PLAYERS}", self.starts.len());
            report.problem(Code::Limit, message).at("/starts");
        }
        for (index, mine) in self.mines.iter().enumerate() {
            let least = mine.radius + self.growth.start_length;
            let is_on = |start: &Vec2| start.distance(mine.centre.into()) < least;
            if let Some(player) = self.start_points().iter().position(is_on) {
                let message = format!(
                    "player {} would start on `mines[{index}]` at {:?}: they must be at least {least} apart",
                    player + 1,
                    mine.centre
                );
                let is_given = player < self.starts.len();
                let pointer =
                    if is_given { format!("/starts/{player}") } else { format!("/mines/{index}") };
                report.problem(Code::StartOnHazard, message).at(&pointer);
            }
        }
    }

    fn check_lanes(&self, report: &mut Report) {
        for (index, lane) in self.shark_lanes.iter().enumerate() {
            let (needed, warning) = (self.seconds_to_leave(lane), self.shark.warning_seconds);
            let message = match needed {
                None => format!(
                    "`sharkLanes[{index}]`, {} high, must leave room for a fish above or below",
                    lane.height
                ),
                Some(needed) if needed > warning => format!(
                    "`sharkLanes[{index}]` takes {needed:.1} s to leave: `shark.warningSeconds` must \
                     be at least that, not {warning}"
                ),
                Some(_) => continue,
            };
            report.problem(Code::NoEscape, message).at(&format!("/sharkLanes/{index}"));
        }
    }

    fn check_unused_settings(&self, report: &mut Report) {
        for (index, entry) in self.shop.iter().enumerate() {
            if entry.perk == Some(Perk::LongFrenzy) && self.frenzy.meals == 0 {
                let message =
                    format!("`shop[{index}].perk` does nothing while `frenzy.meals` is 0");
                report.problem(Code::UnusedSetting, message).at(&format!("/shop/{index}/perk"));
            }
        }
        if self.climax.size > 0 && self.shark_lanes.is_empty() {
            let message = "`climax` is never reached: with no `sharkLanes`, the shark never comes";
            report.problem(Code::UnusedSetting, message).at("/climax/size");
        }
    }

    fn check_shop(&self, report: &mut Report) {
        for (index, entry) in self.shop.iter().enumerate() {
            let pointer = format!("/shop/{index}");
            if let Some(first) =
                self.shop[..index].iter().position(|other| other.item == entry.item)
            {
                let item = format!("{:?}", entry.item).to_lowercase();
                let message = format!(
                    "`shop[{index}]` repeats `{item}` of `shop[{first}]`: each is sold once"
                );
                report.problem(Code::BadValue, message).at(&pointer);
            }
        }
        let dearest = self.shop.iter().map(|entry| entry.price).max().unwrap_or(0);
        if self.golem.price <= dearest {
            let message = format!(
                "`golem.price` must be above the shop's dearest price, {dearest}, not {}",
                self.golem.price
            );
            report.problem(Code::BadValue, message).at("/golem/price");
        }
        if self.gems.chance == 0.0 {
            let message = "the shop can never be paid for: `gems.chance` must be above 0, not 0";
            report.problem(Code::Unaffordable, message).at("/gems/chance");
        }
    }
}
