//! How fish arrive and leave, always out of view.

use glam::Vec2;

use crate::reef::fish::SpawnArea;
use crate::reef::ladder::PlannedFish;
use crate::reef::{Body, Fish, Mood, Role, Wave, World};
use crate::sim::ticks;

/// Ticks between two counts of the fish.
const REFILL_TICKS: u64 = 12;
/// No more arrive while there are this many, whatever the config asks for.
const MOST_FISH: usize = 10_000;
/// A new fish is at least this many of its lengths beyond the view, and as many view heights more.
const OFFSCREEN_MARGIN: [f32; 2] = [0.7, 0.03];

impl World {
    pub(crate) fn spawn_fish(&mut self) {
        let reef = self.reef.clone();
        let age = self.tick - self.started;
        for wave in reef.config.waves.iter().filter(|wave| is_due(wave, age)) {
            let side = self.rng.spread().signum();
            self.send_wave(wave, side);
        }
        if age.is_multiple_of(REFILL_TICKS) {
            self.dismiss();
            self.fill_areas();
        }
        for player in 0..self.players.len() {
            self.spawn_near_player(player, Role::Prey, reef.config.fish.least_prey);
            self.spawn_near_player(player, Role::Predators, 1);
        }
    }

    /// A run begins with an empty view, so prey sets off toward it from both sides.
    pub(crate) fn send_first_meals(&mut self) {
        let prey = Wave { count: self.reef.config.fish.least_prey, ..Wave::default() };
        [1.0, -1.0].into_iter().for_each(|side| self.send_wave(&prey, side));
    }

    fn dismiss(&mut self) {
        let (stay, now, view) = (ticks(self.reef.config.fish.stay_seconds), self.tick, self.view);
        self.fish
            .retain(|fish| now - fish.born < stay || view.shows(fish.body.point, fish.body.length));
    }

    fn fill_areas(&mut self) {
        let reef = self.reef.clone();
        let zones = reef.config.spawn_zones.iter().enumerate();
        let areas =
            zones.map(|(index, zone)| (SpawnArea::Zone(index), zone.count, zone.table.as_deref()));
        for (area, count, table) in
            areas.chain([(SpawnArea::Anywhere, reef.config.fish.count, None)])
        {
            let wanted = (count as f32 / (self.scale.zoom * self.scale.zoom)).ceil() as usize;
            let mut missing =
                wanted.saturating_sub(self.fish.iter().filter(|fish| fish.area == area).count());
            while missing > 0 {
                let Some(size) = self.some_player().map(|player| self.players[player].size) else {
                    break;
                };
                let role = if self.rng.chance(reef.config.fish.danger) {
                    Role::Predators
                } else {
                    Role::Prey
                };
                let Some(planned) = reef.config.plan_fish(table, role, size, &mut self.rng) else {
                    break;
                };
                let point = self.place_in(area);
                let course = self.course_from(point, area);
                let count = self.school_size(planned, role).min(missing);
                missing -= count;
                // Moving those that fall in view to its edge would pile them up there.
                if area != SpawnArea::Anywhere || !self.view.shows(point, 0.0) {
                    self.spawn_school(planned, count, area, [point, course]);
                }
            }
        }
    }

    /// Sends fish toward a player who has too few within reach.
    fn spawn_near_player(&mut self, index: usize, role: Role, least: u32) {
        let (reef, player) = (self.reef.clone(), self.players[index].clone());
        let rules = &reef.config.fish;
        let reach = player.speed(&self.scale, &reef.config) * rules.reach_seconds;
        let sizes = match role {
            Role::Prey => reef.config.smallest_prey(player.size)..player.size,
            Role::Predators => player.size.saturating_add(1)..u64::MAX,
        };
        let is_coming = |fish: &Fish| {
            fish.area == SpawnArea::NearPlayer(index) && self.tick - fish.born < ticks(1.0)
        };
        let counts = |fish: &&Fish| {
            sizes.contains(&fish.size)
                && (fish.body.point.distance_squared(player.body.point) < reach * reach
                    || is_coming(fish))
        };
        if !player.is_alive() || self.fish.iter().filter(counts).nth(least as usize - 1).is_some() {
            return;
        }
        if let Some(planned) = reef.config.plan_fish(None, role, player.size, &mut self.rng) {
            // From ahead, unless that is too far.
            let offset = (player.body.point.x - self.view.centre.x) * player.body.side.signum();
            let ahead = if self.view.reach().x - offset < reach * 0.85 { 1.0 } else { -1.0 };
            self.send(
                planned,
                self.school_size(planned, role),
                index,
                ahead * player.body.side.signum(),
            );
        }
    }

    fn send_wave(&mut self, wave: &Wave, side: f32) {
        let Some(player) = self.some_player() else { return };
        let size = self.players[player].size;
        if let Some(planned) =
            self.reef.config.plan_fish(wave.table.as_deref(), wave.brings, size, &mut self.rng)
        {
            self.send(planned, wave.count as usize, player, side);
        }
    }

    /// Sends fish across the view from one side, at about a player's depth.
    fn send(&mut self, planned: PlannedFish, count: usize, player: usize, side: f32) {
        let across = Vec2::X * self.view.reach().x * side;
        let [from, to] = [across, -across * 2.0].map(|offset| {
            let y = self.players[player].body.point.y + self.rng.spread() * self.view.height * 0.35;
            Vec2::new(self.view.centre.x, y.clamp(-self.depth(), self.depth())) + offset
        });
        self.spawn_school(planned, count, SpawnArea::NearPlayer(player), [from, to]);
    }

    fn some_player(&mut self) -> Option<usize> {
        let chances = self.players.iter().map(|player| f32::from(u8::from(player.is_alive())));
        self.rng.pick(chances.enumerate())
    }

    /// Prey comes in schools, and predators alone.
    fn school_size(&self, planned: PlannedFish, role: Role) -> usize {
        if role == Role::Prey {
            self.reef.config.species[planned.species].school as usize
        } else {
            1
        }
    }

    /// How far above or below the middle fish like to swim.
    fn depth(&self) -> f32 {
        self.reef.config.world.height * 0.46
    }

    /// Fish keep to about their own depth, or they would all gather half way down.
    pub(in crate::reef) fn course_from(&mut self, point: Vec2, area: SpawnArea) -> Vec2 {
        let place = self.place_in(area);
        let level = (point.y + self.rng.spread() * self.view.height * 0.4)
            .clamp(-self.depth(), self.depth());
        if matches!(area, SpawnArea::Zone(_)) { place } else { place.with_y(level) }
    }

    fn place_in(&mut self, area: SpawnArea) -> Vec2 {
        let half = Vec2::new(self.reef.config.world.width / 2.0, self.depth());
        let SpawnArea::Zone(index) = area else {
            return Vec2::new(self.rng.spread(), self.rng.spread()) * half;
        };
        let zone = &self.reef.config.spawn_zones[index];
        (Vec2::from(zone.centre) + self.rng.in_circle() * zone.radius).clamp(-half, half)
    }

    /// Adds a group round a point. Any that would be in view are moved out to the nearer side.
    pub(in crate::reef) fn spawn_school(
        &mut self,
        planned: PlannedFish,
        count: usize,
        area: SpawnArea,
        [point, course]: [Vec2; 2],
    ) {
        let length = self.scale.length(planned.size);
        let (spread, margin) = (
            length * (count as f32 - 1.0).sqrt(),
            length * OFFSCREEN_MARGIN[0] + self.view.height * OFFSCREEN_MARGIN[1],
        );
        let side = (point.x - self.view.centre.x).signum();
        for _ in 0..count.min(MOST_FISH.saturating_sub(self.fish.len())) {
            let scatter = self.rng.in_circle() * spread;
            let mut point = point + scatter;
            point.y = point.y.clamp(-self.depth(), self.depth());
            if self.view.shows(point, margin + length) {
                point.x = self.view.centre.x
                    + side * (self.view.reach().x + margin + scatter.x.abs() * 1.5);
            }
            let mut body = Body::new(point, (course.x - point.x).signum(), length);
            body.velocity.x = body.side * self.reef.config.fish.speed * self.scale.pace;
            while self.is_on_mine(&body, 2.0) {
                body.point.x += (body.point.x - self.view.centre.x).signum();
            }
            if self.rock_clearance(body.point) > 0.0 {
                self.add_fish(planned, body, area, course);
            }
        }
    }

    pub(in crate::reef) fn add_fish(
        &mut self,
        PlannedFish { species, size, value }: PlannedFish,
        body: Body,
        area: SpawnArea,
        course: Vec2,
    ) {
        self.serial += 1;
        self.fish.push(Fish {
            serial: self.serial,
            species,
            size,
            value,
            body,
            area,
            course,
            mood: Mood::Calm,
            wanted: body.velocity,
            is_gone: false,
            born: self.tick,
            tires_at: 0,
            rests_until: 0,
        });
    }
}

fn is_due(wave: &Wave, age: u64) -> bool {
    // A wave comes at most once a second.
    let every = if wave.every_seconds > 0.0 { ticks(wave.every_seconds.max(1.0)) } else { 0 };
    age.checked_sub(ticks(wave.at_seconds)).is_some_and(|since| since.is_multiple_of(every))
}
