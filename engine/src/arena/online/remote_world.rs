//! The guest's side: reads snapshots, and poses a world to be drawn.
//!
//! Other snakes are shown a little in the past, between two snapshots. The guest's own is shown in
//! the future, by `prediction`.

use std::collections::BTreeMap;

use super::overview::Overview;
use super::playback_clock::PlaybackClock;
use super::pose_history::PoseHistory;
use super::prediction::Prediction;
use super::protocol::{
    BadMessage, FeedItem, Introduction, MOST_SNAKES, Request, SkinBytes, Snapshot, Welcome, plain,
};
use super::spot::point;
use crate::arena::snake::Size;
use crate::arena::{ArenaFile, Event, Food, Input, SnakeId, TICK, World};

/// Older news is dropped if nobody takes it.
const MOST_FEED_ITEMS: usize = 16;

/// A guest's copy of what is near them.
pub struct RemoteWorld {
    me: SnakeId,
    histories: BTreeMap<SnakeId, PoseHistory>,
    food: BTreeMap<u64, Food>,
    skins: Vec<Option<SkinBytes>>,
    standings: Vec<(usize, SnakeId, u32)>,
    prediction: Prediction,
    clock: PlaybackClock,
    feed: Vec<FeedItem>,
    overview: Option<Overview>,
    events: Vec<Event>,
    killer: Option<String>,
}

impl RemoteWorld {
    /// Also returns the empty world that it is to fill.
    pub fn new(welcome: &Welcome) -> Result<(Self, World), BadMessage> {
        let arena = ArenaFile::read(&welcome.config)
            .filter(|_| welcome.you.index() < MOST_SNAKES)
            .ok_or(BadMessage::Nonsense)?;
        let mut world = World::empty(&arena);
        world.make_room_for(welcome.you);
        let remote_world = Self {
            me: welcome.you,
            histories: BTreeMap::new(),
            food: BTreeMap::new(),
            skins: Vec::new(),
            standings: Vec::new(),
            prediction: Prediction::default(),
            clock: PlaybackClock::default(),
            feed: Vec::new(),
            overview: None,
            events: Vec::new(),
            killer: None,
        };
        Ok((remote_world, world))
    }

    /// The guest's own snake.
    pub fn me(&self) -> SnakeId {
        self.me
    }

    /// A person's skin. A bot has none.
    pub fn skin(&self, snake: SnakeId) -> Option<SkinBytes> {
        *self.skins.get(snake.index())?
    }

    /// As [`World::standings`] gives them on the server, where all snakes are known.
    pub fn standings(&self) -> &[(usize, SnakeId, u32)] {
        &self.standings
    }

    /// The whole arena as it was up to half a second ago.
    pub fn overview(&self) -> Option<&Overview> {
        self.overview.as_ref()
    }

    /// The news since this was last called.
    pub fn take_feed(&mut self) -> Vec<FeedItem> {
        std::mem::take(&mut self.feed)
    }

    /// Who ended the guest's last life. That snake may since have gone to another person.
    pub fn killer(&self) -> Option<&str> {
        self.killer.as_deref()
    }

    /// The seconds from an input to the snapshot that shows it.
    pub fn ping(&self) -> f32 {
        self.prediction.round_trip * TICK
    }

    /// How far the last snapshot found the head from where it had been predicted for that tick.
    pub fn prediction_error(&self) -> f32 {
        self.prediction.error
    }

    /// Takes in a snapshot. After an error, it is of no more use.
    pub fn read(&mut self, snapshot: &Snapshot, world: &mut World) -> Result<(), BadMessage> {
        for Introduction { snake, name, skin, team } in &snapshot.names {
            world.make_room_for(
                Some(*snake)
                    .filter(|snake| snake.index() < MOST_SNAKES)
                    .ok_or(BadMessage::Nonsense)?,
            );
            world.snakes[snake.index()].name = plain(name);
            world.snakes[snake.index()].team = team.filter(|&it| it < world.team_scores().len());
            self.skins.resize(world.snakes.len(), None);
            self.skins[snake.index()] = *skin;
        }
        if snapshot.tick <= self.clock.latest
            || !mentioned(snapshot).all(|snake| snake.index() < world.snakes.len())
        {
            return Err(BadMessage::Nonsense);
        }
        self.clock.note_snapshot(snapshot.tick);
        if let Some(rows) = &snapshot.standings {
            self.standings =
                rows.iter().map(|&(rank, snake, score)| (rank as usize, snake, score)).collect();
        }
        self.read_food(snapshot);
        self.read_snakes(snapshot, world)?;
        snapshot.contests.show_in(world, self.me);
        self.feed.extend(snapshot.feed.iter().map(FeedItem::with_plain_names));
        self.feed.drain(..self.feed.len().saturating_sub(MOST_FEED_ITEMS));
        self.overview = snapshot.overview.clone().or(self.overview.take());

        let (arena, me) = (world.arena.clone(), &mut world.snakes[self.me.index()]);
        (me.run.ticks, me.run.kills) = snapshot.life;
        me.owed[0] = f32::from(snapshot.owed) / 256.0;
        let real = self.histories.get(&self.me).map(|history| {
            // The figures of a life stand even if it ends before it is next drawn.
            me.set_pose(history.latest(), [].into_iter(), arena.config());
            me.angle = if snapshot.angle.is_finite() { snapshot.angle } else { me.angle };
            me.clone()
        });
        self.prediction.correct(real, self.food.values().copied().collect(), snapshot.echo, &arena);
        Ok(())
    }

    fn read_food(&mut self, snapshot: &Snapshot) {
        let meals = snapshot.eaten.iter().filter_map(|serial| self.food.get(serial));
        self.events.extend(meals.map(|&food| Event::Ate(self.me, food)));
        snapshot.food_gone.iter().for_each(|serial| _ = self.food.remove(serial));
        for piece in &snapshot.food {
            let born = snapshot.tick.saturating_sub(piece.age.into());
            self.food.insert(
                piece.serial,
                Food::seen(piece.serial, point(piece.spot), piece.value, piece.origin, born),
            );
        }
    }

    fn read_snakes(&mut self, snapshot: &Snapshot, world: &mut World) -> Result<(), BadMessage> {
        for &(snake, cause) in &snapshot.deaths {
            match self.histories.get_mut(&snake).filter(|_| snake != self.me) {
                Some(history) => history.end = Some((snapshot.tick, cause)),
                None => self.events.push(Event::Died(snake, cause)),
            }
            if snake == self.me {
                self.histories.remove(&snake);
                self.prediction.forget();
                self.killer = cause.killer().map(|killer| world.snake(killer).name().to_owned());
            }
        }
        snapshot.gone.iter().for_each(|snake| _ = self.histories.remove(snake));
        for update in &snapshot.snakes {
            let snake = update.snake;
            let Some(body) = &update.body else {
                let history = self.histories.get_mut(&snake).ok_or(BadMessage::Nonsense)?;
                let size = Size::of(history.latest().score, world.arena.config());
                history.extend(snapshot.tick, update, size.length * size.spacing);
                continue;
            };
            let last_life =
                self.histories.insert(snake, PoseHistory::new(snapshot.tick, update, body));
            self.events.extend(
                last_life
                    .and_then(|history| history.end)
                    .map(|(_, cause)| Event::Died(snake, cause)),
            );
            if snake == self.me {
                world.snakes[snake.index()].run = Default::default();
                self.events.push(Event::Hatched(snake));
            }
        }
        Ok(())
    }

    /// Goes on by one tick of the guest's clock, and returns what to send.
    pub fn step(&mut self, input: Input, world: &World) -> Option<Request> {
        let request = self.prediction.steer(input);
        self.coast(world);
        request
    }

    /// The same with no new input, and nothing to send.
    pub fn coast(&mut self, world: &World) {
        self.clock.step();
        self.prediction.step(world.arena());
    }

    /// Makes the world look as it should, `ago` ticks before the last [`step`](Self::step). Returns
    /// what has happened since the last time.
    pub fn pose(&mut self, world: &mut World, ago: f32) -> Vec<Event> {
        let (arena, shown) = (world.arena.clone(), self.clock.shown - f64::from(ago));
        let has_ended = |_: &SnakeId, history: &mut PoseHistory| {
            history.end.is_some_and(|(tick, _)| tick as f64 - 1.0 <= shown)
        };
        let ended = self
            .histories
            .extract_if(.., has_ended)
            .filter_map(|(snake, history)| Some(Event::Died(snake, history.end?.1)));
        self.events.extend(ended);
        let own = self.prediction.pose(ago);
        for snake in &mut world.snakes {
            match (self.histories.get(&snake.id()), &own) {
                (Some(history), Some((pose, way))) if snake.id() == self.me => {
                    snake.set_pose(
                        *pose,
                        way.iter().copied().chain(history.trail()),
                        arena.config(),
                    );
                }
                (Some(history), _) => {
                    let (pose, trail) = history.at(shown);
                    snake.set_pose(pose, trail, arena.config());
                }
                (None, _) => snake.vanish(),
            }
        }
        world.food_store.show(&self.prediction.food);
        world.tick = self.clock.latest;
        std::mem::take(&mut self.events)
    }
}

/// Every snake that a snapshot names.
fn mentioned(snapshot: &Snapshot) -> impl Iterator<Item = SnakeId> {
    let deaths = snapshot
        .deaths
        .iter()
        .flat_map(|&(snake, cause)| cause.killer().into_iter().chain([snake]));
    let sources = snapshot.food.iter().filter_map(|piece| piece.origin.snake());
    let ranked = snapshot.standings.iter().flatten().map(|&(_, snake, _)| snake);
    let heads = snapshot.overview.iter().flat_map(|overview| &overview.heads).map(|head| head.0);
    deaths
        .chain(sources)
        .chain(ranked)
        .chain(heads)
        .chain(snapshot.contests.mentioned())
        .chain(snapshot.snakes.iter().map(|update| update.snake))
}
