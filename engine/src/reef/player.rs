//! The fish that people play.

use glam::Vec2;

use super::scale::Scale;
use super::{Ability, Body, Cause, Character, Event, Frenzy, ReefFile, Run};
use crate::sim::math::toward;
use crate::sim::{Input, ticks};

/// How much harder than usual a fish pushes off in a dash.
const DASH_THRUST: f32 = 5.0;
/// How long nothing can kill a player who has come back.
const SAFE_SECONDS: f32 = 3.0;

/// A fish that a person or a bot plays.
#[derive(Clone, Debug)]
pub struct Player {
    /// Who it is.
    pub character: Character,
    /// Where it is.
    pub body: Body,
    /// Its size number.
    pub size: u64,
    /// What ended its run.
    pub death: Option<Cause>,
    /// What it has done.
    pub run: Run,
    /// What its quick meals have built.
    pub frenzy: Frenzy,
    /// How long it has been dead, and the tick of its life until which it is safe.
    pub(super) ticks_out: u64,
    safe_until: u64,
    pub(super) input: Input,
    /// Its length, against that of other fish of its size.
    stretch: f32,
    /// The tick of its life in which it last began a dash.
    dashed: Option<u64>,
}

impl Player {
    pub(super) fn new(character: Character, point: Vec2, config: &ReefFile) -> Self {
        Self {
            character,
            body: Body::new(point, 1.0, config.growth.start_length),
            size: config.growth.start_size.into(),
            death: None,
            run: Run::default(),
            frenzy: Frenzy::default(),
            ticks_out: 0,
            safe_until: 0,
            input: Input::default(),
            stretch: 1.0,
            dashed: None,
        }
    }

    /// Whether its run goes on.
    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    /// Whether it has only just come back, so that nothing can kill it.
    pub fn is_safe(&self) -> bool {
        self.run.ticks < self.safe_until
    }

    pub(super) fn come_back(&mut self, point: Vec2) {
        self.body = Body::new(point, 1.0, self.body.length);
        (self.death, self.frenzy, self.ticks_out) = Default::default();
        self.safe_until = self.run.ticks + ticks(SAFE_SECONDS);
    }

    /// Whether it has grown into an ability.
    pub fn has(&self, ability: Ability, config: &ReefFile) -> bool {
        let least = match ability {
            Ability::Dash => config.abilities.dash_size,
            Ability::Magnet => config.abilities.magnet_size,
        };
        self.size >= least.into()
    }

    /// From 0 as a dash begins to 1 when it can dash again.
    pub fn dash_charge(&self, config: &ReefFile) -> f32 {
        let rest = ticks(config.abilities.dash_rest_seconds);
        self.dashed.map_or(1.0, |then| (self.run.ticks - then).min(rest) as f32 / rest as f32)
    }

    /// Whether it is in a dash.
    pub fn is_dashing(&self, config: &ReefFile) -> bool {
        self.dashed.is_some_and(|then| self.run.ticks - then < ticks(config.abilities.dash_seconds))
    }

    /// Its length, in those of a fish of size 1.
    pub(super) fn root(&self) -> f32 {
        self.stretch * (self.size as f32).sqrt()
    }

    pub(super) fn speed(&self, scale: &Scale, config: &ReefFile) -> f32 {
        self.character.handling(&config.players).0 * scale.pace
    }

    /// Says whether it began a dash.
    pub(super) fn swim(&mut self, scale: &Scale, config: &ReefFile) -> bool {
        self.run.ticks += 1;
        self.frenzy.step(&config.frenzy);
        let dashes =
            self.input.boost && self.has(Ability::Dash, config) && self.dash_charge(config) == 1.0;
        self.dashed = if dashes { Some(self.run.ticks) } else { self.dashed };
        let (speed, way) = (self.speed(scale, config), self.input.angle().map(toward));
        let acceleration = speed / self.character.handling(&config.players).1;
        if self.is_dashing(config) {
            let way = way.unwrap_or(Vec2::X * self.body.side.signum());
            self.body.swim(way * speed * config.abilities.dash_speed, acceleration * DASH_THRUST);
        } else {
            self.body.swim(way.unwrap_or_default() * speed, acceleration);
        }
        dashes
    }

    /// Grows by a meal. `index` is its place among the players.
    pub(super) fn eat(
        &mut self,
        index: usize,
        prey: Body,
        value: u64,
        config: &ReefFile,
        events: &mut Vec<Event>,
    ) {
        let (before, growth) = (self.clone(), &config.growth);
        self.size = self.size.saturating_add(value);
        let stretch = before.root() * (1.0 + growth.per_meal) / (self.size as f32).sqrt();
        self.stretch = stretch.clamp(1.0 - growth.slack, 1.0 + growth.slack);
        (self.run.meals, self.run.size) = (self.run.meals + 1, self.size);
        events.push(Event::Ate { player: index, point: prey.point, length: prey.length, value });
        if self.frenzy.feed(&config.frenzy) {
            self.run.best_frenzy = self.run.best_frenzy.max(self.frenzy.multiplier());
            events.push(Event::Frenzied(index, self.frenzy.multiplier()));
        }
        let is_new = |&ability: &Ability| self.has(ability, config) && !before.has(ability, config);
        let abilities = [Ability::Dash, Ability::Magnet].into_iter().filter(is_new);
        events.extend(abilities.map(|ability| Event::Unlocked(index, ability)));
    }
}
