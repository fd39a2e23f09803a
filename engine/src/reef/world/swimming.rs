//! What the fish that nobody plays want, and how they swim for it.

use glam::Vec2;

use crate::reef::fish::SpawnArea;
use crate::reef::{Body, Cause, Fish, Mood, World};
use crate::sim::ticks;

/// Each fish thinks once in this many ticks, which spreads the cost.
const TICKS_TO_THINK: u64 = 6;
/// In lengths: how far a fish looks for its school, and the room that it wants in it.
const SCHOOL_SIGHT: f32 = 4.0;
const ELBOW_ROOM: f32 = 1.25;

/// The nearest of something that a fish has seen.
#[derive(Clone, Copy)]
struct NearbyFish {
    /// From body to body, roughly.
    gap: f32,
    way: Vec2,
    /// Its index, unless it is a player.
    fish: Option<usize>,
}

impl World {
    pub(crate) fn move_fish(&mut self) {
        self.neighbours.clear();
        for (index, fish) in (0..).zip(&self.fish) {
            self.neighbours.insert(fish.body.point, index);
        }
        for index in 0..self.fish.len() {
            let fish = &self.fish[index];
            if (fish.serial + self.tick).is_multiple_of(TICKS_TO_THINK) && !fish.is_gone {
                self.think(index);
            }
        }
        let config = self.reef.config();
        let (rules, depth) = (&config.fish, config.world.height / 2.0);
        for fish in &mut self.fish {
            let speed = fish.wanted.length().max(fish.body.velocity.length());
            fish.body.swim(fish.wanted, speed / rules.pickup_seconds);
            fish.body.drift(config, self.rocks.near(fish.body.point), self.scale.pace);
            // They may come from beyond the ends, but not from the sand or the air.
            let room = Vec2::new(f32::INFINITY, (depth - fish.body.radius()).max(0.0));
            fish.body.confine(-room, room);
        }
    }

    fn think(&mut self, index: usize) {
        let (reef, now) = (self.reef.clone(), self.tick);
        let (rules, me) = (&reef.config.fish, &self.fish[index]);
        let species = &reef.config.species[me.species];
        // One that was sent for hurries until it is well in view.
        let offset = me.body.point.x - self.view.centre.x;
        let is_late = matches!(me.area, SpawnArea::NearPlayer(_))
            && -offset * me.body.side > self.view.height * 0.6;
        let (mood, way, speed) = if species.colour.is_aggressive() {
            let prey = (now >= me.rests_until)
                .then(|| self.sight(me, rules.chase_sight, |size, _| size < me.size));
            (
                Mood::Chasing,
                prey.flatten().and_then(|prey| self.chase(index, prey)),
                rules.chase_speed,
            )
        } else {
            let danger = self.sight(me, rules.flee_sight, |size, bites| bites && size > me.size);
            (Mood::Fleeing, danger.map(|danger| -danger.way), rules.flee_speed)
        };
        let (mood, way, speed) = match way {
            Some(way) => (mood, self.kept_inside(index, way.normalize_or(Vec2::X)), speed),
            None if is_late => (Mood::Calm, self.roam(index), rules.flee_speed.max(rules.speed)),
            None => (Mood::Calm, self.roam(index), rules.speed),
        };
        let me = &mut self.fish[index];
        (me.mood, me.wanted) = (mood, way * speed * species.speed * self.scale.pace);
    }

    /// The nearest that matters, by its size and by whether it bites. Players come before fish.
    fn sight(
        &self,
        me: &Fish,
        range: f32,
        matters: impl Fn(u64, bool) -> bool,
    ) -> Option<NearbyFish> {
        let (range, species) = (range * self.scale.zoom, &self.reef.config.species);
        let seen = |body: &Body, fish| {
            let way = body.point - me.body.point;
            let gap = way.length() - (body.length + me.body.length) / 2.0;
            (gap < range).then_some(NearbyFish { gap, way, fish })
        };
        let nearer = |a: &NearbyFish, b: &NearbyFish| a.gap.total_cmp(&b.gap);
        let players = self.living().filter(|player| matters(player.size, true));
        players.filter_map(|player| seen(&player.body, None)).min_by(nearer).or_else(|| {
            let near = self.neighbours.around(me.body.point, range + me.body.length);
            let others = near.map(|&index| (index as usize, &self.fish[index as usize]));
            others
                .filter(|(_, other)| {
                    !other.is_gone
                        && matters(other.size, species[other.species].colour.is_aggressive())
                })
                .filter_map(|(index, other)| seen(&other.body, Some(index)))
                .min_by(nearer)
        })
    }

    /// The way to go, unless the chase has just ended in a meal or in giving up.
    fn chase(&mut self, index: usize, prey: NearbyFish) -> Option<Vec2> {
        let (rules, now, hunter) = (&self.reef.config.fish, self.tick, self.fish[index].clone());
        let caught = prey.fish.filter(|&prey| hunter.body.touches(&self.fish[prey].body, 1.0));
        if let Some(prey) = caught.map(|prey| &mut self.fish[prey]) {
            self.events.push(prey.die(Cause::Fish(hunter.size)));
        }
        let me = &mut self.fish[index];
        if me.mood != Mood::Chasing {
            me.tires_at = now + ticks(rules.chase_seconds);
        }
        if caught.is_some() || now >= me.tires_at {
            me.rests_until = now + ticks(rules.rest_seconds);
            return None;
        }
        Some(prey.way)
    }

    /// A fish that is pressed against the floor or the surface slips along it.
    fn kept_inside(&self, index: usize, way: Vec2) -> Vec2 {
        let (body, depth) = (&self.fish[index].body, self.reef.config.world.height / 2.0);
        let is_blocked = (body.point.y + way.y * body.length).abs() > depth;
        if is_blocked { Vec2::X * way.x.signum() } else { way }
    }

    /// A calm fish keeps to its course and its school, and clear of mines and rocks. One that chases or flees
    /// forgets the mines, and can be led into them.
    fn roam(&mut self, index: usize) -> Vec2 {
        let Fish { body, course, area, .. } = self.fish[index];
        if body.point.distance(course) < 2.0 * body.length + 1.0 {
            self.fish[index].course = self.course_from(body.point, area);
        }
        let (pull, course) = self.school(&self.fish[index]);
        self.fish[index].course = course;
        let onward = (course - body.point).normalize_or_zero() * Vec2::new(1.0, 0.6);
        let mut way = (onward + pull).normalize_or(Vec2::X);
        for mine in
            self.mines.at(body.point).iter().map(|&mine| &self.reef.config.mines[usize::from(mine)])
        {
            let away = body.point - Vec2::from(mine.centre);
            let berth = mine.radius + body.length * 0.8 + 2.2 * self.scale.pace;
            let push = (1.0 - away.length() / berth).max(0.0) * 5.0;
            way += (away.normalize_or_zero() + Vec2::Y * away.y.signum()) * push;
        }
        for (gap, out) in self.rocks.near(body.point).iter().map(|rock| rock.gap(body.point)) {
            let push = (1.0 - gap / (body.length + 2.0 * self.scale.pace)).max(0.0);
            way += (out + out.perp() * out.perp().dot(way).signum()) * push * 2.0;
        }
        way.normalize_or(Vec2::X)
    }

    /// How its own kind draw it in and keep it off, and the course of the eldest of them.
    fn school(&self, me: &Fish) -> (Vec2, Vec2) {
        let is_passive = !self.reef.config.species[me.species].colour.is_aggressive();
        let (length, mut pull, mut eldest) = (me.body.length, Vec2::ZERO, me);
        let near = self.neighbours.around(me.body.point, SCHOOL_SIGHT * length);
        for other in
            near.map(|&index| &self.fish[index as usize]).filter(|other| other.size == me.size)
        {
            let way = (other.body.point - me.body.point) / length;
            let distance = way.length();
            if distance < ELBOW_ROOM {
                pull -= way.normalize_or_zero() * (ELBOW_ROOM - distance) * 1.5;
            } else if distance < SCHOOL_SIGHT && is_passive {
                pull += way * 0.03;
            }
            if distance < SCHOOL_SIGHT
                && is_passive
                && other.serial < eldest.serial
                && other.area == me.area
            {
                eldest = other;
            }
        }
        (pull.clamp_length_max(1.0), eldest.course)
    }
}
