//! A world being played and watched: its fixed clock, the camera, and what events look and sound like.

use eframe::egui::{Color32, Rect};
use gullet_engine::arena::online::FeedItem;
use gullet_engine::arena::{Arena, Cause, Event, Input, Snake, SnakeId, Vec2, World};
use gullet_engine::goal::{Action, Attempt, Referee};
use gullet_engine::level::Level;
use gullet_engine::trial::Trial;

use super::cosmetics::{SKINS, Skin};
use super::net::Remote;
use super::scene::{FrameBuilder, Scene, lift};
use super::teams::TEAM_SKINS;
use crate::audio::{Audio, Sound};
use crate::clock::Clock;
use crate::gfx::{Burst, Particles, Picture, Quality, Viewpoint, approach};
use crate::language::tr;
use crate::shell::News;

const LEADERS: usize = 3;
/// How many lines the feed has at most, and for how long each stays.
const FEED_LINES: usize = 3;
const FEED_SECONDS: f32 = 5.0;
/// How far ahead of the head the camera looks, as a share of its reach.
const LEAD: f32 = 0.26;
/// In degrees from straight down.
const TILT: f32 = 20.0;
const SHARDS: Burst = Burst {
    count: 36,
    colours: &[Color32::WHITE],
    size: 0.11,
    speed: 12.0,
    lift: 0.0,
    gravity: 0.0,
    life: 0.8,
    thickness: 1.0,
};

pub struct Session {
    pub world: World,
    /// The server that fills the world, if it is not played here.
    pub remote: Option<Remote>,
    /// Everything that the player of an endless game does here goes through it.
    pub referee: Option<Referee>,
    /// The player's snake. With none, the camera follows a bot.
    pub me: Option<SnakeId>,
    /// Why the player is dead.
    pub death: Option<Cause>,
    /// The name of whoever did it, as it was then. Online, their snake may pass to another person.
    pub killer: String,
    /// The best place that the player has had in this life.
    pub best_rank: usize,
    pub news: News,
    /// Whether the world has stopped, at the end of a goal.
    pub is_still: bool,
    /// What other people have lately done, each with its age in seconds.
    pub feed: Vec<(FeedItem, f32)>,
    skins: Vec<Skin>,
    particles: Particles,
    clock: Clock,
    time: f32,
    watched: Option<SnakeId>,
    centre: Vec2,
    span: f32,
}

impl Session {
    pub fn new(arena: &Arena, seed: u64) -> Self {
        Self::of(World::new(arena, seed), seed)
    }

    /// The seed chooses the bots' skins.
    pub fn of(world: World, seed: u64) -> Self {
        Self {
            skins: (0..world.snakes().len()).map(|bot| Skin::of_bot(bot, seed)).collect(),
            centre: world.ranking().first().map_or(Vec2::ZERO, |leader| leader.head()),
            span: world.arena().config().view_reach(world.arena().config().snake.radius),
            world,
            remote: None,
            referee: None,
            me: None,
            death: None,
            killer: String::new(),
            best_rank: usize::MAX,
            is_still: false,
            news: News::default(),
            feed: Vec::new(),
            particles: Particles::default(),
            clock: Clock::default(),
            time: 0.0,
            watched: None,
        }
    }

    /// A world that a person plays or has played. Its seed chooses the bots' names and skins.
    pub fn of_player(mut world: World, me: SnakeId, seed: u32, bot_names: &[String]) -> Self {
        world.name_bots(bot_names, usize::from(seed as u8));
        world.rename(me, tr!("arena-you"));
        let mut session = Self::of(world, seed.into());
        session.treat_as_player(me);
        session
    }

    /// An endless game in which the player has yet to [enter](Self::enter).
    pub fn offline(arena: &Arena, seed: u32, bot_names: &[String]) -> Self {
        let Some(Attempt { game: Trial::Arena(world, me), referee }) =
            Attempt::with_seed(&Level::Arena(arena.clone()), seed)
        else {
            unreachable!("an arena gives an arena's world")
        };
        Self { referee: Some(referee), ..Self::of_player(*world, me, seed, bot_names) }
    }

    pub fn online(remote: Remote, world: World) -> Self {
        Self { me: Some(remote.remote_world.me()), remote: Some(remote), ..Self::of(world, 0) }
    }

    /// The leaders and the player, each with its rank and score.
    pub fn standings(&self) -> Vec<(usize, SnakeId, u32)> {
        let own = || self.world.standings(LEADERS, self.me);
        self.remote.as_ref().map_or_else(own, |remote| remote.remote_world.standings().to_vec())
    }

    /// Starts the player's first life, or the next.
    pub fn enter(&mut self, skin: Skin, extra_length: u32) {
        (self.death, self.news, self.best_rank) = (None, News::default(), usize::MAX);
        if let Some(remote) = &mut self.remote {
            remote.respawn();
        } else if let Some((referee, me)) = self.referee.as_mut().zip(self.me) {
            referee.act(&mut self.world, Action::Respawn(extra_length));
            self.dress(me, skin);
        }
    }

    /// Treats a bot as the player, in all but steering it.
    pub fn treat_as_player(&mut self, bot: SnakeId) {
        (self.me, self.centre) = (Some(bot), self.world.snake(bot).head());
        self.skins[bot.index()] = SKINS[0].look;
    }

    pub fn dress(&mut self, snake: SnakeId, skin: Skin) {
        self.skins[snake.index()] = skin;
    }

    pub fn my_snake(&self) -> Option<&Snake> {
        self.me.map(|me| self.world.snake(me))
    }

    /// Whether it is another person's, online.
    pub fn is_other_person(&self, snake: SnakeId) -> bool {
        let look = self.remote.as_ref().and_then(|remote| remote.remote_world.skin(snake));
        look.is_some() && Some(snake) != self.me
    }

    /// A team's colours come before a snake's own.
    fn skin(&self, snake: SnakeId) -> Skin {
        self.world.snake(snake).team().map_or(self.skins[snake.index()], |team| TEAM_SKINS[team])
    }

    pub fn colour(&self, snake: SnakeId) -> Color32 {
        self.skin(snake).colour(0)
    }

    /// Plays the ticks that fall due.
    pub fn advance(
        &mut self,
        seconds: f32,
        input: impl Into<Option<Input>>,
        has_motion: bool,
        audio: &mut Audio,
    ) {
        let input = input.into().unwrap_or_default();
        let Some(remote) = &mut self.remote else {
            let mut referee = self.referee.take();
            self.advance_with(seconds, has_motion, audio, |world| {
                match &mut referee {
                    Some(referee) => _ = referee.step(world, &[input]),
                    None => _ = world.step(),
                }
                true
            });
            return self.referee = referee;
        };
        let ticks = self.clock.advance(seconds);
        let events = remote.advance(&mut self.world, ticks, self.clock.ago(), input);
        let bots = self.world.arena().config().bots.count as usize;
        let skin = |snake: &Snake| match (remote.remote_world.skin(snake.id()), snake.id().index())
        {
            (Some(look), index) => Skin::from_bytes(look).told_apart(index.saturating_sub(bots)),
            (None, index) => Skin::of_bot(index, 0),
        };
        self.skins = self.world.snakes().iter().map(skin).collect();
        self.feed.extend(remote.remote_world.take_feed().into_iter().map(|item| (item, 0.0)));
        self.feed.drain(..self.feed.len().saturating_sub(FEED_LINES));
        self.react_to(events, has_motion, audio);
        self.pass_time(seconds, has_motion);
    }

    /// Has `play` play each tick that falls due. Once it returns false, the world stands still.
    pub fn advance_with(
        &mut self,
        seconds: f32,
        has_motion: bool,
        audio: &mut Audio,
        mut play: impl FnMut(&mut World) -> bool,
    ) {
        for _ in 0..self.clock.advance(seconds) {
            self.is_still = !play(&mut self.world);
            if !self.is_still {
                self.react_to(self.world.events().to_vec(), has_motion, audio);
            }
        }
        if self.is_still {
            self.clock = Clock::CAUGHT_UP;
        }
        self.pass_time(seconds, has_motion);
    }

    fn pass_time(&mut self, seconds: f32, has_motion: bool) {
        let ranks = self.standings().into_iter().filter(|&(_, snake, _)| Some(snake) == self.me);
        self.best_rank = ranks.fold(self.best_rank, |best, (rank, ..)| best.min(rank));
        self.news.advance(seconds);
        self.feed.iter_mut().for_each(|(_, age)| *age += seconds);
        self.feed.retain(|&(_, age)| age < FEED_SECONDS);
        self.time += if has_motion { seconds } else { 0.0 };
        self.particles.advance(seconds);
        self.follow(seconds);
    }

    fn react_to(&mut self, events: Vec<Event>, has_motion: bool, audio: &mut Audio) {
        events
            .into_iter()
            .filter_map(|event| self.react(event, has_motion))
            .for_each(|sound| audio.play(sound));
    }

    fn react(&mut self, event: Event, has_motion: bool) -> Option<Sound> {
        match event {
            Event::Hatched(id) if Some(id) == self.me => {
                (self.centre, self.death) = (self.world.snake(id).head(), None);
                None
            }
            Event::Ate(id, _) => (Some(id) == self.me).then_some(Sound::Pop),
            Event::Died(id, cause) => {
                let (snake, is_mine) = (self.world.snake(id), Some(id) == self.me);
                if has_motion && snake.head().distance(self.centre) < 2.0 * self.span {
                    let (place, scale) = (lift(snake.head(), 1.0), 1.0 + snake.radius());
                    self.particles.emit_tinted(&SHARDS, place, scale, self.colour(id));
                }
                let by_me = self.me.is_some() && cause.killer() == self.me;
                self.death = self.death.or(is_mine.then_some(cause));
                if let Some(killer) = cause.killer().filter(|_| is_mine) {
                    let online =
                        self.remote.as_ref().and_then(|remote| remote.remote_world.killer());
                    self.killer = online.unwrap_or(self.world.snake(killer).name()).to_owned();
                }
                if by_me {
                    self.news.add(tr!("arena-you-got", name = snake.name()));
                }
                (is_mine || by_me).then_some(Sound::Crash)
            }
            Event::Hatched(_) => None,
        }
    }

    /// Where a living snake's head is drawn.
    pub fn head(&self, snake: &Snake) -> Option<Vec2> {
        snake.spine(self.clock.ago(), 0.0).next()
    }

    fn follow(&mut self, seconds: f32) {
        let still_alive = self.watched.filter(|&id| self.world.snake(id).is_alive());
        self.watched = self
            .me
            .or(still_alive)
            .or_else(|| self.world.ranking().first().map(|leader| leader.id()));
        let Some(snake) = self.watched.map(|id| self.world.snake(id)) else { return };
        let span = snake.view_reach(self.world.arena().config());
        let target = self
            .head(snake)
            .map_or(snake.head(), |head| head + snake.direction() * self.span * LEAD);
        self.centre = self.centre.lerp(target, approach(4.0, seconds));
        self.span += (span - self.span) * approach(1.5, seconds);
    }

    /// Shows the latest tick as it is, with the leader in the player's first skin and the camera at rest.
    pub fn settle(&mut self) {
        self.clock = Clock::CAUGHT_UP;
        // Twice, since the camera's centre depends on its span.
        self.follow(f32::MAX);
        self.follow(f32::MAX);
        self.watched.into_iter().for_each(|leader| self.skins[leader.index()] = SKINS[0].look);
    }

    pub fn viewpoint(&self, screen: Rect) -> Viewpoint {
        self.tilted_viewpoint(TILT, 1.0, screen)
    }

    /// The camera at another tilt, with this share of its reach.
    pub fn tilted_viewpoint(&self, tilt: f32, reach: f32, screen: Rect) -> Viewpoint {
        Viewpoint::overhead(lift(self.centre, 0.0), self.span * reach, tilt, screen)
    }

    /// The same, with the snake to the right of a card in the middle of a wide screen.
    pub fn viewpoint_beside_menu(&self, screen: Rect) -> Viewpoint {
        let aside = Vec2::X * self.span * (screen.aspect_ratio() - 1.0).clamp(0.0, 0.8);
        Viewpoint::overhead(lift(self.centre - aside, 0.0), self.span, TILT, screen)
    }

    pub fn picture(&self, scene: &Scene, viewpoint: Viewpoint, quality: Quality) -> Picture {
        let mut frame = FrameBuilder::new(scene, viewpoint, quality, self.time);
        frame.food(&self.world, |snake| self.colour(snake));
        frame.prizes(&self.world);
        // Detailed models are limited, so the player's snake, which is the last, is drawn first.
        for snake in self.world.snakes().iter().take(self.skins.len()).rev() {
            frame.snake(snake, self.skin(snake.id()), self.clock.ago());
            self.head(snake).into_iter().for_each(|head| frame.trappings(&self.world, snake, head));
        }
        frame.finish(&self.particles)
    }
}
