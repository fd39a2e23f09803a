//! A world being played and watched: its fixed clock, and what its events look, sound and feel like.

use eframe::egui::Color32;
use gullet_engine::arena::{Input, Vec2};
use gullet_engine::goal::{Action, Attempt, Referee};
use gullet_engine::level::Level;
use gullet_engine::reef::{Cause, Event, MAX_PLAYERS, Perk, Reef, Setup, View, World};
use gullet_engine::trial::Trial;

use super::player_setup::PlayerSetup;
use super::scene::{FrameBuilder, GEM, lift};
use crate::audio::Sound;
use crate::clock::Clock;
use crate::gfx::{Burst, Particles, Picture, Quality, approach, hex};
use crate::input::Rumble;
use crate::language::tr;
use crate::shell::SUN;

/// A meal shakes the view if the prey is this share of its eater's length.
const LARGE_MEAL: f32 = 0.78;
/// A mine shakes the view within this many of a player's lengths.
const MINE_DREAD: f32 = 1.6;
/// The hardest shake, in view heights.
const SHAKE: f32 = 0.012;
/// How long a meal's value floats.
pub const POPUP_SECONDS: f32 = 0.9;

const FIZZ: Burst = Burst {
    count: 10,
    colours: &[Color32::WHITE, hex(0xbff3ff)],
    size: 0.08,
    speed: 3.5,
    lift: 0.5,
    gravity: -5.0,
    life: 0.7,
    thickness: 1.0,
};
const GLITTER: Burst = Burst { colours: &[GEM, Color32::WHITE], gravity: 0.0, life: 0.5, ..FIZZ };
const BLAST: Burst = Burst {
    count: 44,
    colours: &[SUN, hex(0xff6a2b), Color32::WHITE],
    size: 0.24,
    speed: 10.0,
    ..FIZZ
};

/// A few words that float up from a point.
pub struct Popup {
    pub text: String,
    pub colour: Color32,
    pub point: Vec2,
    pub age: f32,
}

/// What a frame should sound and feel like.
#[derive(Default)]
pub struct Feedback {
    pub sounds: Vec<Sound>,
    pub rumbles: Vec<(usize, Rumble)>,
    /// For whoever announces them.
    pub events: Vec<Event>,
}

pub struct Session {
    pub world: World,
    /// Everything that the players of an endless game do goes through it.
    pub referee: Option<Referee>,
    pub popups: Vec<Popup>,
    clock: Clock,
    particles: Particles,
    /// From 0 to 1.
    jolt: f32,
    /// Sizes change in steps, and lengths are shown catching up: each player's, then the others' scale.
    lengths: [f32; MAX_PLAYERS],
    unit: f32,
    /// Whether each player was turning sharply a frame ago.
    turning: [bool; MAX_PLAYERS],
}

impl Session {
    pub fn new(reef: &Reef, seed: u64, setup: &Setup) -> Self {
        Self::of(World::new(reef, seed, setup))
    }

    /// An endless game that people play.
    pub fn of_players(reef: &Reef, seed: u32, setup: &PlayerSetup) -> Self {
        let Some(Attempt { game: Trial::Reef(mut world), mut referee }) =
            Attempt::with_seed(&Level::Reef(reef.clone()), seed)
        else {
            unreachable!("a reef gives a reef's world")
        };
        let fish = setup.characters().iter().map(|&it| it as u8).collect();
        referee.act(&mut *world, Action::Players { fish, versus: setup.versus });
        Self { referee: Some(referee), ..Self::of(*world) }
    }

    /// Plays on with these perks, and perhaps wakes the Golem.
    pub fn equip(&mut self, perks: &[Perk], wakes_golem: bool) {
        let Some(referee) = &mut self.referee else { return };
        referee.act(&mut self.world, Action::Perks(perks.iter().map(|&it| it as u8).collect()));
        if wakes_golem {
            referee.act(&mut self.world, Action::Protect);
        }
    }

    pub fn of(world: World) -> Self {
        Self {
            lengths: [world.players().first().map_or(0.0, |player| player.body.length);
                MAX_PLAYERS],
            unit: world.length_of(1),
            world,
            referee: None,
            popups: Vec::new(),
            clock: Clock::default(),
            particles: Particles::default(),
            jolt: 0.0,
            turning: [false; MAX_PLAYERS],
        }
    }

    /// Plays the ticks that fall due. Bots' players take no `inputs`.
    pub fn advance(&mut self, seconds: f32, inputs: &[Input], has_motion: bool) -> Feedback {
        let mut turns = Vec::new();
        for (player, &input) in inputs.iter().enumerate().filter(|_| seconds > 0.0) {
            turns.extend(self.starts_sharp_turn(player, input).then_some(Sound::Swish));
        }
        let mut referee = self.referee.take();
        let mut feedback = self.advance_with(seconds, has_motion, |world| {
            let goes_on = !(world.is_versus() && has_ended(world));
            match &mut referee {
                _ if !goes_on => {}
                Some(referee) => _ = referee.step(world, inputs),
                None => _ = world.step(),
            }
            goes_on
        });
        feedback.sounds.extend(turns);
        self.referee = referee;
        feedback
    }

    /// Has `play` play each tick that falls due. Once it returns false, the world stands still.
    pub fn advance_with(
        &mut self,
        seconds: f32,
        has_motion: bool,
        mut play: impl FnMut(&mut World) -> bool,
    ) -> Feedback {
        let mut feedback = Feedback::default();
        for _ in 0..self.clock.advance(seconds) {
            if !play(&mut self.world) {
                self.clock = Clock::CAUGHT_UP;
                break;
            }
            for event in self.world.events().to_vec() {
                self.react(event, &mut feedback);
                feedback.events.push(event);
            }
        }
        self.popups.retain_mut(|popup| {
            popup.age += seconds;
            popup.age < POPUP_SECONDS
        });
        self.particles.advance(seconds);
        self.jolt = (self.jolt * (1.0 - approach(7.0, seconds))).max(self.mine_shake());
        if !has_motion {
            (self.jolt, self.particles) = Default::default();
        }
        self.catch_up(approach(9.0, seconds));
        feedback
    }

    /// Whether all are dead, or a versus has its last fish left.
    pub fn has_ended(&self) -> bool {
        has_ended(&self.world)
    }

    /// Shows the latest tick as it is, with nothing left to ease in.
    pub fn settle(&mut self) {
        self.clock = Clock::CAUGHT_UP;
        self.catch_up(1.0);
    }

    fn catch_up(&mut self, share: f32) {
        self.unit += (self.world.length_of(1) - self.unit) * share;
        for (shown, player) in self.lengths.iter_mut().zip(self.world.players()) {
            *shown += (player.body.length - *shown) * share;
        }
    }

    fn starts_sharp_turn(&mut self, index: usize, input: Input) -> bool {
        let (player, cruising) =
            (&self.world.players()[index], self.world.reef().config().players.speed * 0.6);
        let way = input
            .steer
            .map(|steps| Vec2::from_angle(f32::from(steps) / 256.0 * std::f32::consts::TAU));
        let is_sharp = player.is_alive()
            && way.is_some_and(|way| way.dot(player.body.velocity) < -0.5 * cruising);
        !std::mem::replace(&mut self.turning[index], is_sharp) && is_sharp
    }

    /// How hard the nearest mine shakes the view.
    fn mine_shake(&self) -> f32 {
        let living = self.world.players().iter().filter(|player| player.is_alive());
        let nearness = living.flat_map(|player| {
            self.world.reef().config().mines.iter().map(|mine| {
                let gap = player.body.point.distance(mine.centre.into()) - mine.radius;
                1.0 - gap / (MINE_DREAD * player.body.length.clamp(1.5, 3.5))
            })
        });
        nearness.fold(0.0, f32::max) * 0.6
    }

    fn react(&mut self, event: Event, Feedback { sounds, rumbles, .. }: &mut Feedback) {
        let view = self.world.view(0.0);
        let body = |player: usize| self.world.players()[player].body;
        let mut burst = |burst, point, scale| {
            self.particles.emit_scaled(burst, lift(point, 3.0), scale * view.height / 17.0);
        };
        let mut popup =
            |text, colour, point| self.popups.push(Popup { text, colour, point, age: 0.0 });
        match event {
            Event::Ate { player, point, length, value } => {
                burst(&FIZZ, point, 1.0);
                popup(format!("+{value}"), SUN, point);
                self.jolt = self.jolt.max(if length > LARGE_MEAL * body(player).length {
                    0.8
                } else {
                    0.0
                });
                sounds.extend([Sound::Chomp, Sound::Chime]);
                rumbles.push((player, Rumble::Light));
            }
            Event::Collected(_, gem) => {
                burst(&GLITTER, gem.point, 1.0);
                popup(format!("+{}", gem.value), GEM, gem.point);
                sounds.push(Sound::Coins);
            }
            Event::Dashed(player) => {
                burst(&FIZZ, body(player).point, 1.3);
                sounds.push(Sound::Swish);
            }
            Event::Unlocked(..) | Event::Reached(_) => sounds.push(Sound::ExitOpens),
            Event::Frenzied(player, multiplier) => {
                popup(tr!("reef-frenzy", times = multiplier), GEM, body(player).point);
                sounds.push(Sound::Portal);
            }
            Event::Returned(player) => {
                burst(&GLITTER, body(player).point, 2.0);
                sounds.push(Sound::Restart);
            }
            Event::BitShark(player) => {
                let is_beaten = self.world.bites_left() == Some(0);
                burst(&BLAST, body(player).point, if is_beaten { 1.6 } else { 0.8 });
                self.jolt = 1.0;
                sounds.extend([Sound::Chomp, if is_beaten { Sound::Win } else { Sound::Thud }]);
                rumbles.push((player, Rumble::Heavy));
            }
            Event::Died(player, cause) => {
                burst(if cause == Cause::Mine { &BLAST } else { &FIZZ }, body(player).point, 1.6);
                self.jolt = 1.0;
                sounds.extend(
                    [Sound::Thud].into_iter().chain((cause == Cause::Mine).then_some(Sound::Blast)),
                );
                rumbles.push((player, Rumble::Heavy));
            }
            Event::Perished { point, cause, .. } if point.distance(view.centre) < view.height => {
                burst(if cause == Cause::Mine { &BLAST } else { &FIZZ }, point, 0.8);
                sounds.extend((cause == Cause::Mine).then_some(Sound::Blast));
            }
            Event::Bounced(_) => sounds.push(Sound::Bump),
            Event::SharkWarning => sounds.push(Sound::Horn),
            Event::SharkAttack => sounds.push(Sound::Swish),
            Event::Perished { .. } => {}
        }
    }

    pub fn ago(&self) -> f32 {
        self.clock.ago()
    }

    /// The world's view, shaken.
    pub fn view(&self) -> View {
        let (mut view, beat) = (self.world.view(self.ago()), self.world.tick() as f32 - self.ago());
        view.centre +=
            Vec2::new((beat * 1.13).sin(), (beat * 0.87).cos()) * self.jolt * SHAKE * view.height;
        view
    }

    pub fn picture(&self, mut frame: FrameBuilder, quality: Quality) -> Picture {
        let (world, ago) = (&self.world, self.ago());
        let (seconds, scale) = ((world.tick() as f32 - ago) / 60.0, self.unit / world.length_of(1));
        frame.fish(world, ago, seconds, scale);
        for (player, &length) in
            world.players().iter().zip(&self.lengths).filter(|(player, _)| player.is_alive())
        {
            frame.player(player, ago, seconds, length);
        }
        world.shark().into_iter().for_each(|shark| frame.shark(shark, ago, seconds));
        frame.gems(world);
        frame.finish(&self.particles, quality)
    }
}

fn has_ended(world: &World) -> bool {
    world.players().iter().filter(|player| player.is_alive()).count()
        <= usize::from(world.is_versus())
}
