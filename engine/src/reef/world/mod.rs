//! A game in progress. The files beside this one are the parts of its tick.

mod bot;
mod climax;
mod contact;
mod shark_visits;
mod spawn;
mod swimming;

use std::sync::Arc;

use glam::Vec2;

use super::camera::max_separation;
use super::gems::Gems;
use super::rock_grid::RockGrid;
use super::scale::Scale;
use super::{
    Character, Event, Fish, Gem, MAX_PLAYERS, Perk, Player, Reef, Rock, Run, Setup, Shark, View,
};
use crate::sim::grid::Grid;
use crate::sim::math::{Rng, bits, checksum};
use crate::sim::{Input, TICK, ticks};
pub(crate) use bot::Bot;

const FISH_CELL: f32 = 8.0;
const MINE_CELL: f32 = 8.0;

/// A reef with its fish.
#[derive(Clone)]
pub struct World {
    /// With the perks, and as its file has it.
    pub(super) reef: Reef,
    plain_reef: Reef,
    /// The gems of a trial's earlier runs, with which its bot buys the shop's wares in order.
    trial_gems: u64,
    pub(super) stages_reached: usize,
    pub(super) setup: Setup,
    pub(super) players: Vec<Player>,
    pub(super) fish: Vec<Fish>,
    pub(super) gems: Gems,
    pub(super) shark: Option<Shark>,
    pub(super) scale: Scale,
    pub(super) view: View,
    view_before: View,
    /// The indices of the fish, as they were at the start of the tick.
    pub(super) neighbours: Grid<Vec<u32>>,
    /// The mines that a fish in each cell could touch or would shun.
    pub(super) mines: Grid<Vec<u8>>,
    rocks: Arc<RockGrid>,
    pub(super) rng: Rng,
    bots: Vec<Bot>,
    /// That of the newest fish.
    pub(super) serial: u64,
    pub(super) tick: u64,
    /// The ticks at which the run began, and at which the shark next comes.
    pub(super) started: u64,
    pub(super) shark_due: u64,
    pub(super) events: Vec<Event>,
}

impl World {
    /// Starts a run.
    pub fn new(reef: &Reef, seed: u64, setup: &Setup) -> Self {
        let (config, half) = (reef.config(), reef.config.world.half_size());
        let mut mines: Grid<Vec<u8>> = Grid::new(half, MINE_CELL);
        for (index, mine) in (0..).zip(&config.mines) {
            let (centre, reach) =
                (Vec2::from(mine.centre), mine.radius + 2.0 * config.growth.largest_length + 4.0);
            mines
                .centres(centre - reach, centre + reach)
                .for_each(|cell| mines.insert(cell, index));
        }
        let bots = |skill| {
            (0..setup.players.len().min(MAX_PLAYERS))
                .map(move |player| Bot::new(seed, player, skill))
        };
        let view = View { centre: Vec2::ZERO, height: config.camera.start_height };
        let mut world = Self {
            reef: reef.clone(),
            plain_reef: reef.clone(),
            trial_gems: 0,
            stages_reached: 0,
            setup: setup.clone(),
            players: Vec::new(),
            fish: Vec::new(),
            gems: Gems::default(),
            shark: None,
            scale: Scale::new(config),
            view,
            view_before: view,
            neighbours: Grid::new(half, FISH_CELL),
            mines,
            rocks: Arc::new(RockGrid::new(config)),
            rng: Rng::new(seed, 0),
            bots: setup.bot_skill.into_iter().flat_map(bots).collect(),
            serial: 0,
            tick: 0,
            started: 0,
            shark_due: 0,
            events: Vec::new(),
        };
        world.restart();
        world
    }

    /// Starts another run. The count of ticks goes on.
    pub fn restart(&mut self) {
        let config = self.reef.config();
        let points = config.start_points().into_iter().skip(self.setup.trial_seat.unwrap_or(0));
        let starts = self.setup.players.iter().zip(points);
        self.players =
            starts.map(|(&character, point)| Player::new(character, point, config)).collect();
        (self.fish, self.gems, self.shark, self.stages_reached) = Default::default();
        (self.scale, self.started) = (Scale::new(config), self.tick);
        self.view = View::wanted(&self.players, &self.scale, config).unwrap_or(self.view);
        self.view_before = self.view;
        self.plan_shark();
        self.send_first_meals();
        self.spawn_fish();
    }

    /// Starts again with other players.
    pub(crate) fn seat(&mut self, players: Vec<Character>, versus: bool) {
        (self.setup.players, self.setup.versus) = (players, versus);
        self.restart();
    }

    /// Wakes the Golem.
    pub(crate) fn protect(&mut self) {
        self.setup.protected = true;
        self.plan_shark();
    }

    /// Plays on with the perks of all that has been bought.
    pub(crate) fn set_perks(&mut self, perks: impl IntoIterator<Item = Perk>) {
        let mut config = self.plain_reef.config().clone();
        perks.into_iter().for_each(|perk| perk.apply(&mut config));
        self.reef = Reef { config: Arc::new(config) };
    }

    fn restart_trial(&mut self) {
        self.trial_gems += self.run().gems;
        let reef = self.plain_reef.clone();
        let bought = reef.config.shop.iter().scan(self.trial_gems, |purse, entry| {
            *purse = purse.checked_sub(entry.price.into())?;
            Some(entry.perk)
        });
        self.set_perks(bought.flatten());
        self.restart();
    }

    /// Tells a player's fish what to do from the next tick on.
    pub fn steer(&mut self, player: usize, input: Input) {
        self.players[player].input = input;
    }

    /// Plays one tick, and says what happened.
    pub fn step(&mut self) -> &[Event] {
        if self.setup.trial_seat.is_some() && self.is_over() {
            self.restart_trial();
        }
        self.tick += 1;
        self.events.clear();
        let mut bots = std::mem::take(&mut self.bots);
        for (player, bot) in bots.iter_mut().enumerate() {
            bot.think(self, None).into_iter().for_each(|input| self.steer(player, input));
        }
        self.bots = bots;
        (0..self.players.len()).for_each(|player| self.move_player(player));
        self.move_fish();
        self.move_shark();
        self.resolve_contacts();
        self.gems.step(&mut self.players, &self.scale, self.reef.config(), &mut self.events);
        self.advance_stages();
        (0..self.players.len()).for_each(|player| self.bring_back(player));
        self.rescale();
        self.spawn_fish();
        &self.events
    }

    fn move_player(&mut self, index: usize) {
        let (config, before) = (self.reef.config(), self.players[index].body.point);
        let room = config.world.half_size() - self.players[index].body.radius();
        // This limit only ever stops a player, and never while there is a shark to escape.
        let apart = if self.shark.is_some() { Vec2::INFINITY } else { max_separation(config) };
        let [low, high] =
            self.living().fold([Vec2::NEG_INFINITY, Vec2::INFINITY], |[low, high], other| {
                [low.max(other.body.point - apart), high.min(other.body.point + apart)]
            });
        let player = &mut self.players[index];
        if player.is_alive() {
            self.events.extend(player.swim(&self.scale, config).then_some(Event::Dashed(index)));
            player.body.drift(config, self.rocks.near(before), self.scale.pace);
            player.body.confine(low.min(before), high.max(before));
            player.body.confine(-room, room);
        }
    }

    /// The seconds until a dead player comes back, if they will.
    pub fn seconds_to_return(&self, player: usize) -> Option<f32> {
        let (player, wait) = (&self.players[player], self.reef.config.players.return_seconds);
        (wait > 0.0 && !self.setup.versus && !player.is_alive() && !self.is_over())
            .then(|| ticks(wait).saturating_sub(player.ticks_out) as f32 * TICK)
    }

    /// A player comes back where another swims, as large as they were.
    fn bring_back(&mut self, index: usize) {
        let (Some(seconds), Some(partner)) = (self.seconds_to_return(index), self.living().next())
        else {
            return;
        };
        let point = partner.body.point;
        self.players[index].ticks_out += 1;
        if seconds == 0.0 {
            self.players[index].come_back(point);
            self.events.push(Event::Returned(index));
        }
    }

    pub(super) fn rescale(&mut self) {
        let config = self.reef.config();
        let living = self.players.iter().filter(|player| player.is_alive());
        if let Some(root) = living.map(Player::root).reduce(f32::max) {
            self.scale.follow(root, config);
        }
        for player in self.players.iter_mut().filter(|player| player.is_alive()) {
            player.body.length = self.scale.unit * player.root();
        }
        self.fish.iter_mut().for_each(|fish| fish.body.length = self.scale.length(fish.size));
        self.view_before = self.view;
        self.view.follow(&self.players, &self.scale, config);
    }

    /// How far a point is from any rock that is near it, negative from inside one.
    pub(super) fn rock_clearance(&self, point: Vec2) -> f32 {
        Rock::clearance(self.rocks.near(point), point)
    }

    pub(super) fn living(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.is_alive())
    }

    /// The reef that is being played, with any perks worked into its settings.
    pub fn reef(&self) -> &Reef {
        &self.reef
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The players, the dead ones too.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The other fish.
    pub fn fish(&self) -> &[Fish] {
        &self.fish
    }

    /// The gems that are waiting to be collected.
    pub fn gems(&self) -> &[Gem] {
        &self.gems.0
    }

    /// The shark, from its warning until it has gone.
    pub fn shark(&self) -> Option<&Shark> {
        self.shark.as_ref()
    }

    /// What was in view this share of a tick ago.
    pub fn view(&self, ago: f32) -> View {
        self.view.toward(self.view_before, ago)
    }

    /// The length that a fish of this size has now.
    pub fn length_of(&self, size: u64) -> f32 {
        self.scale.length(size)
    }

    /// The highest size of this run.
    pub fn score(&self) -> u64 {
        self.players.iter().map(|player| player.size).max().unwrap_or(0)
    }

    /// What the players have done together in this run.
    pub fn run(&self) -> Run {
        self.players.iter().fold(Run::default(), |all, Player { run, .. }| Run {
            meals: all.meals + run.meals,
            gems: all.gems + run.gems,
            ticks: all.ticks.max(run.ticks),
            size: all.size.max(run.size),
            best_frenzy: all.best_frenzy.max(run.best_frenzy),
            shark_bites: all.shark_bites + run.shark_bites,
        })
    }

    /// Whether there are several players, who can eat each other.
    pub fn is_versus(&self) -> bool {
        self.setup.versus && self.players.len() > 1
    }

    /// Whether every player is dead.
    pub fn is_over(&self) -> bool {
        self.living().next().is_none()
    }

    /// A hash of every fish and gem, to tell whether two games have diverged.
    pub fn checksum(&self) -> u64 {
        let players = self.players.iter().map(|player| (player.body.point, player.size));
        let fish = self.fish.iter().map(|fish| (fish.body.point, fish.size));
        let gems = self.gems().iter().map(|gem| (gem.point, gem.value.into()));
        let all =
            players.chain(fish).chain(gems).chain(self.shark.map(|shark| (shark.body.point, 0)));
        checksum(self.tick, all.flat_map(|(point, number)| [bits(point), number]))
    }
}
