//! The server's side: the one real world, and who is in it.

use serde_json::Value;

use super::input_queue::InputQueue;
use super::overview::Overview;
use super::protocol::{
    FeedItem, Hello, Introduction, MOST_NAME_CHARACTERS, Reply, Request, SkinBytes,
    TICKS_PER_SNAPSHOT, Welcome,
};
use super::snapshot_writer::{Extent, SnapshotWriter};
use crate::arena::{Arena, Event, Snake, SnakeId, World};
use crate::text::printable;

const LEADERS: usize = 3;
const TICKS_PER_STANDINGS: u64 = 30;
/// A snapshot has at most this much news, which is more than anyone can read.
const MOST_FEED_ITEMS: usize = 2;

/// An arena that people join and leave. It has places for its bots and one person, and each further
/// person takes a bot's.
pub struct Host {
    world: World,
    config: String,
    /// For each snake, its skin, and the count of arrivals when it got its name or its team.
    names: Vec<(Option<SkinBytes>, u64)>,
    arrivals: u64,
    /// Snakes that people have left, for the next to have.
    vacant: Vec<SnakeId>,
    people: usize,
    extents: Vec<Extent>,
    /// For each snake.
    inputs: Vec<InputQueue>,
    /// The news of the last tick, and what has come up since.
    feed: Vec<FeedItem>,
    next_feed: Vec<FeedItem>,
}

/// One person's place in a [`Host`].
pub struct Guest {
    /// Their snake.
    pub snake: SnakeId,
    snapshot_writer: SnapshotWriter,
    /// The count of arrivals up to which they know the names.
    names_sent_up_to: Option<u64>,
    /// The news for their next snapshot.
    feed: Vec<FeedItem>,
}

impl Host {
    /// `config` is the arena's JSON, for the guests.
    pub(crate) fn of_arena(arena: &Arena, config: &Value, seed: u64) -> Self {
        let world = World::with_head_start(arena, seed, 0);
        let names = vec![(None, 0); world.snakes().len()];
        Self {
            world,
            config: config.to_string(),
            names,
            arrivals: 0,
            vacant: Vec::new(),
            people: 0,
            extents: Vec::new(),
            inputs: Vec::new(),
            feed: Vec::new(),
            next_feed: Vec::new(),
        }
    }

    /// The game as it really is.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// How many bots are playing.
    pub fn bots(&self) -> usize {
        (self.world.arena().config().bots.count as usize)
            .saturating_sub(self.people.saturating_sub(1))
    }

    /// Starts a person's first life, and returns what to tell them.
    pub fn admit(&mut self, hello: &Hello) -> (Guest, Reply) {
        let name = self.unused_name(&hello.name);
        let snake = match self.vacant.pop() {
            Some(snake) => self.world.hand_over(snake, &name),
            None => self.world.join(&name, 0),
        };
        (self.arrivals, self.people) = (self.arrivals + 1, self.people + 1);
        self.world.join_smallest_team(snake, self.playing().into_iter());
        self.names.resize(self.world.snakes().len(), (None, 0));
        self.names[snake.index()] = (Some(hello.skin), self.arrivals);
        self.inputs.resize_with(self.names.len(), InputQueue::default);
        self.next_feed.push(FeedItem::Joined(name));
        let (snapshot_writer, names_sent_up_to, feed) = Default::default();
        let guest = Guest { snake, snapshot_writer, names_sent_up_to, feed };
        (guest, Reply::Welcome(Welcome { config: self.config.clone(), you: snake }))
    }

    /// The snakes of the bots that are playing, and then those of the people.
    fn playing(&self) -> Vec<SnakeId> {
        let (ids, bots) = (self.world.snakes().iter().map(Snake::id), self.world.bots.len());
        ids.filter(|id| id.index() < self.bots() || id.index() >= bots && !self.vacant.contains(id))
            .collect()
    }

    /// People come and go, so between two rounds one team may have to give snakes to another. Bots go first.
    fn even_out_teams(&mut self) {
        if self.world.round().is_some_and(|round| round.is_over)
            && let Some(moved) = self.world.even_out_teams(&self.playing())
        {
            self.arrivals += 1;
            self.names[moved.index()].1 = self.arrivals;
        }
    }

    /// Gives the bots a pack's names. It must come before the first guest.
    pub fn name_bots(&mut self, names: &[String]) {
        let names: Vec<String> =
            names.iter().filter(|it| !it.trim().is_empty()).map(printable).collect();
        self.world.name_bots(&names, 0);
    }

    /// A name that a person or a bot here already has gets a number.
    fn unused_name(&self, wanted: &str) -> String {
        let present = self.world.snakes().iter().filter(|it| !self.vacant.contains(&it.id()));
        let taken: Vec<String> = present.map(|snake| snake.name().to_lowercase()).collect();
        let numbered = (2..).map(|number: u32| {
            let suffix = format!(" {number}");
            let stem: String = wanted.chars().take(MOST_NAME_CHARACTERS - suffix.len()).collect();
            stem.trim_end().to_owned() + &suffix
        });
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default()
    }

    /// Their snake dies in the next tick. The guest must not be used again.
    pub fn dismiss(&mut self, guest: &Guest) {
        self.world.withdraw(guest.snake);
        self.inputs[guest.snake.index()] = InputQueue::default();
        self.next_feed.push(FeedItem::Left(self.world.snake(guest.snake).name().to_owned()));
        self.vacant.insert(0, guest.snake);
        self.people -= 1;
    }

    /// Does what a guest asks, from the next tick on. Steering that has come early waits for its tick.
    pub fn apply_request(&mut self, guest: &Guest, request: Request) {
        match request {
            Request::Steer(input, tick) => self.inputs[guest.snake.index()].push(input, tick),
            Request::Respawn => self.world.respawn(guest.snake, 0),
        }
    }

    /// Plays one tick. [`snapshot_for`](Self::snapshot_for) must then be called for every guest.
    pub fn step(&mut self) {
        self.world.bots_wanted = self.bots();
        for (snake, inputs) in self.world.snakes.iter_mut().zip(&mut self.inputs) {
            snake.input = inputs.step().unwrap_or(snake.input);
        }
        self.world.step();
        self.even_out_teams();
        let kills: Vec<_> = self.world.events.iter().filter_map(|it| self.kill_news(it)).collect();
        self.feed = [std::mem::take(&mut self.next_feed), kills].concat();
        self.extents.clear();
        self.extents.extend(self.world.snakes().iter().map(Snake::extent));
    }

    fn kill_news(&self, event: &Event) -> Option<FeedItem> {
        let &Event::Died(victim, cause) = event else { return None };
        let both = [cause.killer()?, victim];
        let [killer, victim] = both.map(|snake| self.world.snake(snake).name().to_owned());
        let is_person = |snake: &SnakeId| self.names[snake.index()].0.is_some();
        both.iter().any(is_person).then_some(FeedItem::Killed(killer, victim))
    }

    /// A guest's snapshot, every third tick. Guests take turns, so that all ticks cost the same.
    pub fn snapshot_for(&self, guest: &mut Guest) -> Option<Reply> {
        let (world, me) = (&self.world, guest.snake);
        guest.snapshot_writer.notice(me, &world.events);
        guest.feed.extend(self.feed.iter().take(MOST_FEED_ITEMS - guest.feed.len()).cloned());
        let turn = world.tick() + me.index() as u64;
        if !turn.is_multiple_of(TICKS_PER_SNAPSHOT) {
            return None;
        }
        let mut snapshot = guest.snapshot_writer.snapshot(world, me, &self.extents);
        let names_sent_up_to = guest.names_sent_up_to.replace(self.arrivals);
        let news = world
            .snakes()
            .iter()
            .zip(&self.names)
            .filter(|(_, (_, since))| Some(*since) > names_sent_up_to);
        snapshot.names = news
            .map(|(snake, &(skin, _))| Introduction {
                snake: snake.id(),
                name: snake.name().to_owned(),
                skin,
                team: snake.team(),
            })
            .collect();
        snapshot.standings =
            (names_sent_up_to.is_none() || turn.is_multiple_of(TICKS_PER_STANDINGS)).then(|| {
                let rows = world.standings(LEADERS, Some(me)).into_iter();
                rows.map(|(rank, snake, score)| (rank as u32, snake, score)).collect()
            });
        snapshot.echo = self.inputs[me.index()].clock;
        snapshot.feed = std::mem::take(&mut guest.feed);
        snapshot.overview = snapshot.standings.as_ref().map(|_| Overview::of(world, self.people));
        Some(Reply::Snapshot(Box::new(snapshot)))
    }
}
