//! A game in progress. The files beside this one are the parts of its tick.

mod bot;
mod crash;
mod feast;
mod goal;
mod pickups;
mod spawn;
mod teams;

use std::cmp::Reverse;

use glam::Vec2;

use super::food_store::FoodStore;
use super::snake::Bodies;
use super::{Arena, Cause, Event, Food, Input, MAX_TEAMS, Origin, Snake, SnakeId};
use crate::sim::goal::Reach;
use crate::sim::grid::Grid;
use crate::sim::math::{Rng, bits, checksum};
pub(crate) use bot::{Bot, Errand};
pub use feast::Feast;
pub use pickups::Pickup;
use spawn::PendingSpawn;
pub use teams::Round;

const BODY_CELL: f32 = 14.0;

/// An arena with its snakes and food.
#[derive(Clone)]
pub struct World {
    pub(super) arena: Arena,
    /// The bots come first.
    pub(super) snakes: Vec<Snake>,
    pub(super) bodies: Bodies,
    pub(super) food_store: FoodStore,
    pub(super) pickups: Vec<Pickup>,
    pub(super) feast: Option<Feast>,
    /// The tick at which the last feast was over.
    pub(super) feast_ended: u64,
    pub(super) crowned: Option<SnakeId>,
    pub(super) team_scores: [u32; MAX_TEAMS],
    pub(super) rng: Rng,
    /// The radius of the widest snake, which is how far to look for one.
    pub(super) widest: f32,
    pub(super) bots: Vec<Bot>,
    pub(super) pending_spawns: Vec<PendingSpawn>,
    /// The bots past this many stay away.
    pub(super) bots_wanted: usize,
    /// Snakes that die at the start of the next tick.
    leaving: Vec<SnakeId>,
    /// The goal that is being played for, and how many bots it has put out for good.
    reach: Option<Reach>,
    bots_out: u32,
    pub(super) tick: u64,
    pub(super) events: Vec<Event>,
}

impl World {
    /// Starts a game with the arena's bots.
    pub fn new(arena: &Arena, seed: u64) -> Self {
        Self::with_head_start(arena, seed, arena.config().bots.head_start)
    }

    /// One with nothing in it.
    pub(super) fn empty(arena: &Arena) -> Self {
        Self {
            arena: arena.clone(),
            snakes: Vec::new(),
            bodies: Grid::new(arena.config().world.half_size(), BODY_CELL),
            food_store: FoodStore::empty(arena),
            pickups: Vec::new(),
            feast: None,
            feast_ended: 0,
            crowned: None,
            team_scores: [0; MAX_TEAMS],
            rng: Rng::new(0, 0),
            widest: 0.0,
            bots: Vec::new(),
            pending_spawns: Vec::new(),
            bots_wanted: usize::MAX,
            leaving: Vec::new(),
            reach: None,
            bots_out: 0,
            tick: 0,
            events: Vec::new(),
        }
    }

    pub(super) fn with_head_start(arena: &Arena, seed: u64, most: u32) -> Self {
        let (config, mut rng) = (arena.config(), Rng::new(seed, 0));
        let mut world =
            Self { food_store: FoodStore::new(arena, &mut rng), rng, ..Self::empty(arena) };
        let first = world.rng.below(bot::NAMES.len());
        for name in bot::names(&bot::NAMES, first).take(config.bots.count as usize) {
            let head_start = world.rng.below(most as usize + 1) as u32;
            world.add_bot(&name, head_start, seed, config.bots.skill);
        }
        (0..config.power_ups.count).for_each(|_| world.add_pickup());
        world.spawn_pending();
        world
    }

    /// Bots must be added before any person joins.
    pub(crate) fn add_bot(
        &mut self,
        name: &str,
        extra_length: u32,
        seed: u64,
        skill: f32,
    ) -> SnakeId {
        let id = self.join(name, extra_length);
        self.snakes[id.index()].team = self.team_in_turn(id);
        self.bots.push(Bot::new(seed, id, skill));
        id
    }

    /// Adds a snake for a person. It starts in the next tick in which a place is clear.
    pub fn join(&mut self, name: &str, extra_length: u32) -> SnakeId {
        let id = self.add_snake(name);
        self.respawn(id, extra_length);
        id
    }

    /// The same, but it has no life until it is given one.
    pub(crate) fn add_snake(&mut self, name: &str) -> SnakeId {
        let id = SnakeId(self.snakes.len() as u32);
        self.snakes.push(Snake::new(id, name.to_owned(), self.arena.config()));
        self.join_smallest_team(id, (0..id.0).map(SnakeId));
        id
    }

    /// Ends a person's life and any wish for another.
    pub(super) fn withdraw(&mut self, snake: SnakeId) {
        self.pending_spawns.retain(|pending| pending.snake != snake);
        self.leaving.push(snake);
    }

    /// Gives a snake that was withdrawn to another person.
    pub(super) fn hand_over(&mut self, snake: SnakeId, name: &str) -> SnakeId {
        name.clone_into(&mut self.snakes[snake.index()].name);
        self.pending_spawns.push(PendingSpawn { snake, due: self.tick, extra_length: 0 });
        snake
    }

    /// Gives the bots these names in place of the usual ones, beginning with any of them. With none, nothing changes.
    pub fn name_bots(&mut self, names: &[impl AsRef<str>], first: usize) {
        let count = if names.is_empty() { 0 } else { self.arena.config().bots.count as usize };
        for (snake, name) in self.snakes.iter_mut().take(count).zip(bot::names(names, first)) {
            snake.name = name;
        }
    }

    /// Adds snakes with no name and no life, until there is one with this id.
    pub(super) fn make_room_for(&mut self, snake: SnakeId) {
        for index in self.snakes.len() as u32..=snake.0 {
            self.snakes.push(Snake::new(SnakeId(index), String::new(), self.arena.config()));
        }
    }

    /// Gives a dead snake another life, this many segments longer than usual.
    pub fn respawn(&mut self, snake: SnakeId, extra_length: u32) {
        if !self.snake(snake).is_alive()
            && self.pending_spawns.iter().all(|pending| pending.snake != snake)
        {
            self.pending_spawns.push(PendingSpawn { snake, due: self.tick, extra_length });
        }
    }

    /// Tells a snake what to do from the next tick on.
    pub fn steer(&mut self, snake: SnakeId, input: Input) {
        self.snakes[snake.index()].input = input;
    }

    /// Plays one tick, and says what happened.
    pub fn step(&mut self) -> &[Event] {
        self.tick += 1;
        self.events.clear();
        self.remove_leavers();
        self.step_round();
        self.spawn_pending();
        let mut bots = std::mem::take(&mut self.bots);
        for bot in &mut bots {
            bot.think(self, None).into_iter().for_each(|input| self.steer(bot.snake, input));
        }
        self.bots = bots;
        self.move_snakes();
        self.find_crashes().into_iter().for_each(|(snake, cause)| self.kill(snake, cause));
        self.feed_snakes();
        self.food_store.age(self.tick, &self.arena, &mut self.rng);
        self.step_pickups();
        self.step_feast();
        self.pass_crown();
        &self.events
    }

    /// Of equals, the first has it, as it has the first place in the ranking.
    fn pass_crown(&mut self) {
        let rules = &self.arena.config().crown;
        if rules.bounty == 0 {
            return;
        }
        let is_fit = |it: &&mut Snake| it.is_alive() && it.ranked_score() >= rules.least_score;
        let fit = self.snakes.iter_mut().filter(is_fit);
        self.crowned = fit.min_by_key(|snake| Reverse(snake.ranked_score())).map(|leader| {
            leader.run.feats.crown_ticks += 1;
            leader.id()
        });
    }

    fn remove_leavers(&mut self) {
        let unwanted = self.bots.iter().skip(self.bots_wanted).map(|bot| bot.snake);
        for snake in
            std::mem::take(&mut self.leaving).into_iter().chain(unwanted).collect::<Vec<_>>()
        {
            if self.snake(snake).is_alive() {
                self.kill(snake, Cause::Left);
            }
        }
    }

    /// The living snake whose memory a loop should ask for while it is at the one with this index.
    fn upcoming(&self, index: usize) -> Option<&Snake> {
        const LOOKAHEAD: usize = 3;
        self.snakes.get(index + LOOKAHEAD).filter(|snake| snake.is_alive())
    }

    fn find_crashes(&self) -> Vec<(SnakeId, Cause)> {
        let crash = |(index, snake): (usize, &Snake)| {
            if let Some(next) = self.upcoming(index) {
                self.bodies.prefetch(next.head(), self.crash_reach(next));
            }
            self.crash_of(snake).map(|cause| (snake.id(), cause))
        };
        self.snakes.iter().enumerate().filter_map(crash).collect()
    }

    fn move_snakes(&mut self) {
        self.widest = 0.0;
        for (head, tail) in
            self.snakes.iter().filter_map(|snake| Some((snake.head(), snake.tail()?)))
        {
            [head, tail].into_iter().for_each(|end| self.bodies.prefetch(end, 0.0));
        }
        for snake in self.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            let dropped = snake.pay_for_boost(self.arena.config());
            snake.advance(&self.arena, &mut self.bodies);
            self.widest = self.widest.max(snake.radius());
            let tail = snake.tail().filter(|_| dropped > 0);
            if let Some(tail) = tail.filter(|&tail| self.arena.terrain.is_open(tail)) {
                self.food_store.leave(tail, dropped, Origin::Dropped(snake.id()));
            }
        }
    }

    fn feed_snakes(&mut self) {
        for index in 0..self.snakes.len() {
            if let Some(next) = self.upcoming(index) {
                self.food_store.prefetch(next.head(), next.pull_reach(self.arena.config()));
            }
            let Some(snake) = self.snakes.get_mut(index).filter(|snake| snake.is_alive()) else {
                continue;
            };
            let earlier_events = self.events.len();
            let (mut score, mut feats) = (snake.score(), snake.run.feats);
            self.food_store.feed(snake, &self.arena, |food| {
                score = score.saturating_add(snake.worth(&food));
                feats.meals += 1;
                feats.feast_meals += u32::from(food.is_of_feast());
                self.events.push(Event::Ate(snake.id(), food));
            });
            snake.run.feats = feats;
            snake.set_score(score, self.arena.config());
            self.score_for_team(index, earlier_events);
        }
    }

    fn kill(&mut self, id: SnakeId, cause: Cause) {
        self.leave_loot(id);
        self.snakes[id.index()].die(&mut self.bodies);
        if let Some(killer) = cause.killer() {
            let run = &mut self.snakes[killer.index()].run;
            run.kills += 1;
            run.feats.bounties += u32::from(self.crowned == Some(id));
        }
        if id.index() < self.bots.len() {
            self.bring_back_bot(id, cause);
        }
        self.events.push(Event::Died(id, cause));
    }

    /// The pieces are never worth more than the food that the body was made of.
    fn leave_loot(&mut self, id: SnakeId) {
        let (config, snake) = (self.arena.config(), &self.snakes[id.index()]);
        let mass =
            snake.score().saturating_add(config.snake.start_length * config.snake.segment_value);
        let total = (f64::from(mass) * f64::from(config.loot.share)) as u32;
        let points = snake.segments().step_by(config.loot.segments_per_piece as usize);
        let (pieces, terrain) = (points.len() as u32, &self.arena.terrain);
        for (piece, point) in (0..).zip(points) {
            let value = total / pieces + u32::from(piece < total % pieces);
            let scattered = point + self.rng.in_circle() * snake.radius() * 0.6;
            // What lay against a wall rolls out to where any snake can get at it.
            let out = terrain.nearest_wall(point).normal;
            let mut places = (0..8_u8).map(|step| scattered + out * f32::from(step));
            if let Some(place) = places.find(|&place| value > 0 && terrain.is_open(place)) {
                self.food_store.leave(place, value, Origin::Loot(id));
            }
        }
    }

    /// The arena that is being played.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Every snake, the dead ones too.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// One snake of this world.
    pub fn snake(&self, id: SnakeId) -> &Snake {
        &self.snakes[id.index()]
    }

    /// The power-ups that lie about.
    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups
    }

    /// The feast, from its announcement until it is over.
    pub fn feast(&self) -> Option<Feast> {
        self.feast
    }

    /// Who wears the crown.
    pub fn crowned(&self) -> Option<SnakeId> {
        self.crowned
    }

    /// The living snakes, from the highest [ranked score](Snake::ranked_score) down.
    pub fn ranking(&self) -> Vec<&Snake> {
        let mut living: Vec<&Snake> = self.snakes.iter().filter(|snake| snake.is_alive()).collect();
        living.sort_by_key(|snake| Reverse(snake.ranked_score()));
        living
    }

    /// The rank from 1, the id and the score of this many leaders, and of one more snake if it lives.
    pub fn standings(&self, leaders: usize, also: Option<SnakeId>) -> Vec<(usize, SnakeId, u32)> {
        let rows =
            (1..).zip(self.ranking()).map(|(rank, snake)| (rank, snake.id(), snake.ranked_score()));
        rows.filter(|&(rank, snake, _)| rank <= leaders || Some(snake) == also).collect()
    }

    /// The food in the square that reaches this far from `centre`, and a little more.
    pub fn food_around(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = &Food> {
        self.food_store.around(centre, reach)
    }

    /// A hash of every snake, piece of food and power-up, to tell whether two games have diverged.
    pub fn checksum(&self) -> u64 {
        let snakes = self.snakes.iter().flat_map(|snake| {
            snake.segments().map(bits).chain([snake.score().into(), snake.angle.to_bits().into()])
        });
        let food = self.food_store.all().flat_map(|food| [bits(food.point), food.value.into()]);
        checksum(self.tick, snakes.chain(food).chain(self.pickups.iter().map(|it| bits(it.point))))
    }
}
