//! Plays one trial, and notes what happens in it.

use gullet_engine::arena::{self, SnakeId, TICKS_PER_SECOND, Vec2};
use gullet_engine::goal::{Attempt, Routes};
use gullet_engine::level::Reading;
use gullet_engine::reef;
use gullet_engine::trial::{Bots, Figure, Trial};
use serde::{Deserialize, Serialize};

use super::goals::GoalCounter;
use crate::budget::{Limit, Meter};
use crate::goal::play_bot;

/// How far into a life its growth is compared with that from other starts.
const OPENING_TICKS: u64 = 20 * TICKS_PER_SECOND as u64;

/// A tick of the most crowded reef takes some milliseconds.
const TICKS_PER_CHECK: usize = 6;

/// What happened to the bot that stood in for the player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// It names the run, and decides who plays it.
    pub seed: u64,
    /// The highest score or size so far, at the start and after each second.
    pub growth: Vec<u64>,
    /// Each of its deaths.
    pub deaths: Vec<Death>,
    /// The world's checksum at the end.
    pub checksum: u64,
    pub(super) first_meal: Option<f64>,
    pub(super) peak_entities: usize,
    pub(super) gems: u64,
    /// The figures that are counts.
    pub(super) counts: Vec<(Figure, u64)>,
    /// For each life, of any snake, the zone or seat that it began in and what it gained at first.
    pub(super) openings: Vec<(usize, u64)>,
}

/// The end of one life.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Death {
    /// From the start of the run.
    pub seconds: f64,
    /// Where it was.
    pub point: Vec2,
    /// The share of deaths that it counts toward.
    pub figure: Figure,
}

impl Run {
    /// How long it lasted.
    pub fn seconds(&self) -> f64 {
        self.growth.len().saturating_sub(1) as f64
    }

    /// How long its first life lasted.
    pub fn survival(&self) -> f64 {
        self.deaths.first().map_or(self.seconds(), |death| death.seconds)
    }

    /// Whether it was played by these bots.
    pub fn is_by(&self, bots: Bots) -> bool {
        bots == Bots::All || bots == Bots::of_seed(self.seed)
    }

    fn step_arena(
        &mut self,
        world: &mut arena::World,
        subject: SnakeId,
        starts: &mut Vec<Option<usize>>,
    ) {
        // Spawns are found by age, since the first snakes spawn before any event is reported.
        starts.resize(world.snakes().len(), None);
        for snake in
            world.snakes().iter().filter(|snake| snake.is_alive() && snake.run().ticks <= 1)
        {
            let zones = world.arena().config().spawn_zones.iter();
            let depths = zones.map(|zone| snake.head().distance(zone.centre.into()) / zone.radius);
            starts[snake.id().index()] =
                depths.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(zone, _)| zone);
        }
        let (now, mut death) = (seconds(world.tick() + 1), None);
        for event in world.step() {
            match *event {
                arena::Event::Ate(snake, _) if snake == subject => {
                    self.first_meal = self.first_meal.or(Some(now));
                }
                arena::Event::Died(snake, cause)
                    if snake == subject && cause != arena::Cause::RoundOver =>
                {
                    death = Some(cause);
                }
                _ => {}
            }
        }
        self.deaths.extend(death.map(|cause| Death {
            seconds: now,
            point: world.snake(subject).head(),
            figure: if cause == arena::Cause::Hazard {
                Figure::HazardDeaths
            } else {
                Figure::RivalDeaths
            },
        }));
        let is_between_rounds = world.round().is_some_and(|round| round.is_over);
        for (snake, start) in world.snakes().iter().zip(starts) {
            let gain = if snake.is_alive() { snake.run().growth } else { 0 };
            // The end of a round is no fault of a start.
            start.take_if(|_| is_between_rounds);
            let ended = start.take_if(|_| !snake.is_alive() || snake.run().ticks >= OPENING_TICKS);
            self.openings.extend(ended.map(|zone| (zone, gain.into())));
        }
    }

    fn step_reef(&mut self, world: &mut reef::World) {
        let (now, mut death) = (seconds(world.tick() + 1), None);
        for event in world.step() {
            match *event {
                reef::Event::Ate { .. } => self.first_meal = self.first_meal.or(Some(now)),
                reef::Event::Died(_, cause) => death = Some(cause),
                _ => {}
            }
        }
        let (player, first_size) = (&world.players()[0], world.reef().config().growth.start_size);
        let figure = death.map(|cause| match cause {
            reef::Cause::Mine => Figure::HazardDeaths,
            reef::Cause::Shark => Figure::SharkDeaths,
            reef::Cause::Fish(_) | reef::Cause::Player(_) => Figure::RivalDeaths,
        });
        self.deaths.extend(figure.map(|figure| Death {
            seconds: now,
            point: player.body.point,
            figure,
        }));
        if player.run.ticks == OPENING_TICKS || death.is_some() && player.run.ticks < OPENING_TICKS
        {
            let gain = if player.is_alive() { player.size - u64::from(first_size) } else { 0 };
            self.openings.push((Trial::seat(self.seed), gain));
        }
    }
}

fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICKS_PER_SECOND)
}

/// Entities are counted once a second.
pub(super) fn play(reading: &Reading, seed: u64, length: u32, meter: &Meter) -> Result<Run, Limit> {
    meter.may_go_on()?;
    let mut trial = reading
        .level()
        .and_then(|level| Trial::new(level, seed))
        .expect("only a valid config has balance settings");
    let (mut best, mut starts) = (trial.score(), Vec::new());
    let mut run = Run { seed, growth: vec![best], ..Run::default() };
    let mut counter = GoalCounter::default();
    for _ in 0..length {
        for tick in 0..TICKS_PER_SECOND {
            meter.may_take_step(tick as usize, TICKS_PER_CHECK)?;
            let (deaths, was_alive) = (run.deaths.len(), is_alive(&trial));
            match &mut trial {
                Trial::Arena(world, subject) => run.step_arena(world, *subject, &mut starts),
                Trial::Reef(world) => run.step_reef(world),
            }
            best = best.max(trial.score());
            let is_last = trial.tick() == u64::from(length * TICKS_PER_SECOND);
            let ends_life =
                run.deaths.len() > deaths || if is_alive(&trial) { is_last } else { was_alive };
            counter.count(&trial, ends_life);
        }
        run.growth.push(best);
        run.peak_entities = run.peak_entities.max(match &trial {
            Trial::Arena(world, _) => {
                world.ranking().len() + world.food_around(Vec2::ZERO, f32::MAX).count()
            }
            Trial::Reef(world) => 1 + world.fish().len() + world.gems().len(),
        });
    }
    (run.checksum, run.gems, run.counts) = (trial.checksum(), counter.gems, counter.figures());
    if let Some((level, start)) =
        reading.level().and_then(|level| Some((level, Attempt::new(level)?)))
    {
        let has_won = play_bot(&start, seed, &Routes::of(level), meter)?.referee.medal().is_some();
        run.counts.push((Figure::Wins, has_won.into()));
    }
    Ok(run)
}

fn is_alive(trial: &Trial) -> bool {
    match trial {
        Trial::Arena(world, subject) => world.snake(*subject).is_alive(),
        Trial::Reef(world) => !world.is_over(),
    }
}
