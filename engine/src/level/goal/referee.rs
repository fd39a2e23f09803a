//! Logs a run's inputs, and judges it against its goal.

use glam::Vec2;

use super::world::RunWorld;
use crate::arena::Zone;
use crate::sim::goal::{GoalSettings, Medal, Reach};
use crate::sim::run_log::{Action, Inputs, RunLog};
use crate::sim::{Input, TICKS_PER_SECOND};

/// Why a run is over. A run that has passed its target is won, however it then ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnding {
    /// There is nothing more to do.
    Finished,
    /// The player has died.
    Died,
    /// The time limit has come.
    OutOfTime,
}

/// How long the log of an endless run goes on after a death, so that the end is seen.
const TICKS_AFTER_DEATH: u64 = TICKS_PER_SECOND as u64;

/// How one run stands. With no goal it only logs, and the run never ends.
#[derive(Clone, Debug)]
pub struct Referee {
    goal: GoalSettings,
    zones: Vec<Zone>,
    needed: u64,
    log: RunLog,
    /// The inputs that are being held.
    held: Inputs,
    /// Who has begun a boost since those were logged, so that a quick tap is not lost.
    has_boosted: [bool; 3],
    ticks: u64,
    /// The last tick that the player lived through.
    last_alive: u64,
    ticks_in_zone: u64,
    amount: u64,
    ending: Option<RunEnding>,
}

impl Referee {
    /// `bots` is how many the world starts with.
    pub(super) fn new(goal: Option<&GoalSettings>, zones: &[Zone], bots: u32, seed: u32) -> Self {
        let goal = goal.cloned().unwrap_or_default();
        let needed = match goal.reach {
            Some(Reach::Place | Reach::Rival) => 1,
            Some(Reach::Checkpoints) => zones.len() as u64,
            Some(Reach::LastAlive) => bots.into(),
            _ => goal.highest_target(),
        };
        let zones =
            if goal.reach.is_some_and(Reach::has_zones) { zones.to_vec() } else { Vec::new() };
        let (held, has_boosted, ticks, last_alive, ticks_in_zone, amount, ending) =
            Default::default();
        Self {
            goal,
            zones,
            needed,
            log: RunLog::new(seed),
            held,
            has_boosted,
            ticks,
            last_alive,
            ticks_in_zone,
            amount,
            ending,
        }
    }

    /// Logs an action and does it. A run at a goal takes none, so that no purchase helps in it.
    pub fn act(&mut self, world: &mut dyn RunWorld, action: Action) {
        if self.goal.reach.is_none() {
            world.act(&action);
            self.log.push_action(self.ticks, action);
        }
    }

    /// Plays one tick with the logged inputs that are nearest to those that the players want. Returns false, and does nothing,
    /// once the run is over.
    pub fn step(&mut self, world: &mut dyn RunWorld, wanted: &[Input]) -> bool {
        if self.ending.is_some() {
            return false;
        }
        let wanted: Inputs =
            std::array::from_fn(|player| wanted.get(player).copied().unwrap_or_default());
        for (player, input) in wanted.iter().enumerate() {
            self.has_boosted[player] |= input.boost && !self.held[player].boost;
        }
        if self.ticks.is_multiple_of(RunLog::TICKS_PER_INPUT) {
            let boosts = std::mem::take(&mut self.has_boosted);
            self.held = self.log.push(std::array::from_fn(|it| Input {
                boost: wanted[it].boost || boosts[it],
                ..wanted[it]
            }));
        }
        self.play(world);
        true
    }

    /// Plays the next tick of a logged run. Returns false once that has no more, or the run is over.
    pub fn replay_step(&mut self, world: &mut dyn RunWorld, run: &RunLog) -> bool {
        let Some(inputs) = run.inputs_at(self.ticks).filter(|_| self.ending.is_none()) else {
            return false;
        };
        run.actions_at(self.ticks).for_each(|action| self.act(world, action.clone()));
        if self.ticks.is_multiple_of(RunLog::TICKS_PER_INPUT) {
            self.held = self.log.push(inputs);
        }
        self.play(world);
        true
    }

    fn play(&mut self, world: &mut dyn RunWorld) {
        world.play(self.held);
        self.ticks += 1;
        if !world.has_died() {
            self.last_alive = self.ticks;
        }
        if let Some(reach) = self.goal.reach {
            self.judge(world, reach);
        }
    }

    fn judge(&mut self, world: &dyn RunWorld, reach: Reach) {
        if world.has_died() {
            self.ending = Some(RunEnding::Died);
            return;
        }
        let rate = u64::from(TICKS_PER_SECOND);
        let is_in_zone = self
            .next_zones()
            .any(|(_, zone)| world.head().distance(zone.centre.into()) < zone.radius);
        self.ticks_in_zone += u64::from(is_in_zone);
        let amount = match reach {
            Reach::Place | Reach::Checkpoints => self.amount + u64::from(is_in_zone),
            Reach::Zone => self.ticks_in_zone / rate,
            Reach::Seconds => self.ticks / rate,
            counted => world.count(counted),
        };
        self.amount = amount.min(self.needed);
        if self.amount == self.needed {
            self.ending = Some(RunEnding::Finished);
        } else if self.ticks_left() == Some(0)
            || self.log.is_full() && self.ticks == self.log.ticks()
        {
            self.ending = Some(RunEnding::OutOfTime);
        }
    }

    /// What the run is for.
    pub fn goal(&self) -> &GoalSettings {
        &self.goal
    }

    /// The goal's zones, if it has any.
    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    /// Those that the player should now be in, each with its index.
    pub fn next_zones(&self) -> impl Iterator<Item = (usize, &Zone)> {
        let is_next = |&(index, _): &(usize, &Zone)| {
            self.goal.reach != Some(Reach::Checkpoints) || index as u64 == self.amount
        };
        self.zones.iter().enumerate().filter(is_next)
    }

    /// The nearest of those to a point.
    pub fn nearest_zone(&self, point: Vec2) -> Option<(usize, &Zone)> {
        let gap = |zone: &Zone| point.distance(zone.centre.into()) - zone.radius;
        self.next_zones().min_by(|a, b| gap(a.1).total_cmp(&gap(b.1)))
    }

    /// How much has been done, and the amount at which the run is finished.
    pub fn progress(&self) -> [u64; 2] {
        [self.amount, self.needed]
    }

    /// The same amount, with the part of a second that has been spent in a zone.
    pub(super) fn exact_amount(&self) -> f32 {
        if self.goal.reach == Some(Reach::Zone) {
            self.ticks_in_zone as f32 / TICKS_PER_SECOND as f32
        } else {
            self.amount as f32
        }
    }

    /// How many have been played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// `None` with no time limit.
    pub fn ticks_left(&self) -> Option<u64> {
        Some(
            (u64::from(self.goal.seconds?) * u64::from(TICKS_PER_SECOND))
                .saturating_sub(self.ticks),
        )
    }

    /// What medals go by: the ticks so far of a timed goal, and otherwise the amount.
    pub fn figure(&self) -> u64 {
        if self.goal.is_timed() { self.ticks } else { self.amount }
    }

    /// What the run has won so far. It cannot lose that again.
    pub fn medal(&self) -> Option<Medal> {
        self.goal
            .medal(self.figure())
            .filter(|_| !self.goal.is_timed() || self.ending == Some(RunEnding::Finished))
    }

    /// `None` while it goes on.
    pub fn ending(&self) -> Option<RunEnding> {
        self.ending
    }

    /// The run so far.
    pub fn log(&self) -> &RunLog {
        &self.log
    }

    /// The same, without what the world has gone on to do while the player was dead.
    pub fn log_to_last_death(&self) -> RunLog {
        self.log.until(self.last_alive + TICKS_AFTER_DEATH)
    }
}
