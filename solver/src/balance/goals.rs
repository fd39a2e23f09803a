//! Counts what the bot earns and achieves: missions, power-ups, the frenzy and the like.

use gullet_engine::arena::{ArenaFile, ArenaGoal, FIRST_SKIN_PRICE, TICKS_PER_SECOND};
use gullet_engine::level::Reading;
use gullet_engine::missions::{Goal, MissionBoard, MissionSettings, MissionTracker};
use gullet_engine::trial::{Figure, Trial};
use gullet_engine::{arena, reef};

/// A new player dies sooner than any bot. Their runs are taken to be like this much of its first.
const SHORT_RUN_TICKS: usize = 15 * TICKS_PER_SECOND as usize;
/// A purchase that takes more runs counts as taking this many.
pub(super) const MOST_RUNS: u64 = 100;

/// What a config needs for a figure of this file, if it lacks that.
pub(super) fn lack(figure: Figure, reading: &Reading) -> Option<&'static str> {
    let arena = |has: fn(&ArenaFile) -> bool| reading.arena().is_some_and(|it| has(it.config()));
    let reef = |has: fn(&reef::ReefFile) -> bool| reading.reef().is_some_and(|it| has(it.config()));
    let (has_it, need) = match figure {
        Figure::Missions => (
            arena(|it| !it.missions.list.is_empty()) || reef(|it| !it.missions.list.is_empty()),
            "`missions`",
        ),
        Figure::Wins => (reading.has_goal(), "a `goal`"),
        Figure::PowerUps => (arena(|it| it.power_ups.count > 0), "an arena with `powerUps`"),
        Figure::FeastMeals => (arena(|it| it.feast.every_seconds > 0.0), "an arena with a `feast`"),
        Figure::CrownSeconds => (arena(|it| it.crown.bounty > 0), "an arena with a `crown`"),
        Figure::FrenzySeconds => (reef(|it| it.frenzy.meals > 0), "a reef with a `frenzy`"),
        Figure::Stages => (reef(|it| !it.stages.is_empty()), "a reef with `stages`"),
        Figure::SharkBites => (reef(|it| it.climax.size > 0), "a reef with a `climax`"),
        _ => return None,
    };
    (!has_it).then_some(need)
}

/// The counts of one trial.
#[derive(Default)]
pub(super) struct GoalCounter {
    /// All that a reef has paid.
    pub gems: u64,
    arena_missions: MissionCounter<ArenaGoal>,
    reef_missions: MissionCounter<reef::ReefGoal>,
    power_ups: u64,
    feast_meals: u64,
    crown_seconds: u64,
    frenzy_ticks: u64,
    stages: usize,
    shark_bites: u64,
}

impl GoalCounter {
    /// Follows each tick. `ends_life` if the bot has died in it, or it is the last and the bot lives.
    pub fn count(&mut self, trial: &Trial, ends_life: bool) {
        match trial {
            Trial::Arena(world, subject) => {
                // Between two lives the snake still has the figures of the last.
                let snake = world.snake(*subject);
                if snake.is_alive() || ends_life {
                    self.count_arena(world.arena().config(), snake.run(), ends_life);
                }
            }
            Trial::Reef(world) => self.count_reef(world, ends_life),
        }
    }

    fn count_arena(&mut self, config: &ArenaFile, run: arena::Run, ends_life: bool) {
        let pay = config.earnings(run).into();
        self.arena_missions.count(&config.missions, run, ends_life, [FIRST_SKIN_PRICE.into(), pay]);
        if ends_life {
            self.power_ups += ArenaGoal::PowerUps.measure(&run);
            self.feast_meals += ArenaGoal::FeastMeals.measure(&run);
            self.crown_seconds += ArenaGoal::CrownSeconds.measure(&run);
        }
    }

    fn count_reef(&mut self, world: &reef::World, ends_life: bool) {
        let (config, run) = (world.reef().config(), world.run());
        let price = config.shop.iter().map(|entry| entry.price).fold(config.golem.price, u32::min);
        let reward =
            self.reef_missions.count(&config.missions, run, ends_life, [price.into(), run.gems]);
        self.frenzy_ticks += u64::from(world.players()[0].frenzy.multiplier() > 1);
        self.stages = self.stages.max(world.stages_reached());
        if ends_life {
            self.gems += run.gems + reward;
            self.shark_bites += u64::from(run.shark_bites);
        }
    }

    pub fn figures(&self) -> Vec<(Figure, u64)> {
        let (arena, reef) = (&self.arena_missions, &self.reef_missions);
        vec![
            (
                Figure::FirstPurchase,
                arena.first_purchase.or(reef.first_purchase).unwrap_or(MOST_RUNS),
            ),
            (Figure::Missions, (arena.board.done() + reef.board.done()).into()),
            (Figure::PowerUps, self.power_ups),
            (Figure::FeastMeals, self.feast_meals),
            (Figure::CrownSeconds, self.crown_seconds),
            (Figure::FrenzySeconds, self.frenzy_ticks / u64::from(TICKS_PER_SECOND)),
            (Figure::Stages, self.stages as u64),
            (Figure::SharkBites, self.shark_bites),
        ]
    }
}

/// The missions of one game.
#[derive(Default)]
struct MissionCounter<G: Goal> {
    board: MissionBoard,
    /// The present life as it was in each tick.
    life: Vec<G::Run>,
    first_purchase: Option<u64>,
}

impl<G: Goal> MissionCounter<G> {
    /// `pay` is what the run has earned beside missions, toward the first `price`. Returns what
    /// the missions have paid in a life that has ended.
    fn count(
        &mut self,
        missions: &MissionSettings<G>,
        run: G::Run,
        ends_life: bool,
        [price, pay]: [u64; 2],
    ) -> u64 {
        self.life.push(run);
        if self.first_purchase.is_none() && (ends_life || self.life.len() >= SHORT_RUN_TICKS) {
            let (mut board, mut purse) = (MissionBoard::default(), 0);
            let has_enough = |_: &u64| {
                purse += pay + replay(&mut board, missions, &self.life);
                purse >= price
            };
            self.first_purchase = Some((1..MOST_RUNS).find(has_enough).unwrap_or(MOST_RUNS));
        }
        if ends_life {
            replay(&mut self.board, missions, &std::mem::take(&mut self.life))
        } else {
            0
        }
    }
}

/// Counts a life toward a board's missions, and returns what they pay.
fn replay<G: Goal>(
    board: &mut MissionBoard,
    missions: &MissionSettings<G>,
    life: &[G::Run],
) -> u64 {
    let mut tracker = MissionTracker::new(std::mem::take(board), missions);
    life.iter().for_each(|&run| _ = tracker.update(missions, run));
    *board = tracker.board;
    tracker.reward
}
