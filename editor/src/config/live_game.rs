//! The bots' game that runs under the map, and can be wound to any moment.

use std::time::Duration;

use gullet_engine::goal::{Attempt, RunLog};
use web_time::Instant;

use eframe::egui::Context;
use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::trial::Trial;
use serde_json::Value;

use super::requests::gameplay_fields;
use crate::document::Revision;

pub const SPEEDS: [f32; 5] = [0.25, 1.0, 2.0, 4.0, 16.0];
/// A world cannot be stepped back, so this many are kept from along the run.
const SNAPSHOTS: u64 = 18;
/// The most of a frame that is spent on it. A far moment is reached over several frames.
const MOST_TIME_PER_FRAME: Duration = Duration::from_millis(8);
const RATE: f64 = TICKS_PER_SECOND as f64;

pub struct LiveGame {
    pub seed: u64,
    /// A run at the goal, which is shown in place of a bot's game.
    pub run: Option<RunLog>,
    /// An index into `SPEEDS`.
    pub speed: usize,
    pub is_paused: bool,
    /// The moment to show, and the length of the run, in seconds.
    pub seconds: f64,
    pub length: f64,
    /// The gameplay fields, the seed and the run that the trial was started with.
    made_for: Option<(Value, u64, Option<RunLog>)>,
    trial: Option<Trial>,
    snapshots: Vec<Trial>,
}

impl Default for LiveGame {
    fn default() -> Self {
        Self {
            seed: 2,
            run: None,
            speed: 1,
            is_paused: false,
            seconds: 0.0,
            length: 180.0,
            made_for: None,
            trial: None,
            snapshots: Vec::new(),
        }
    }
}

impl LiveGame {
    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }

    pub fn seek(&mut self, seconds: f64) {
        self.seconds = seconds.clamp(0.0, self.length);
    }

    /// Starts again whenever the config or the seed changes.
    pub fn update(&mut self, reading: &Revision, context: &Context, is_seen: bool) {
        let fields = gameplay_fields(reading);
        if self
            .made_for
            .as_ref()
            .is_some_and(|(known, seed, _)| (known, *seed) != (&fields, self.seed))
        {
            self.run = None;
        }
        let wanted = Some((fields, self.seed, self.run.clone()));
        if wanted != self.made_for {
            self.trial = reading.level().and_then(|level| match &self.run {
                Some(run) => Some(Attempt::with_seed(level, run.seed)?.game),
                None => Trial::new(level, self.seed),
            });
            (self.seconds, self.made_for) = (0.0, wanted);
            self.snapshots = Vec::from_iter(self.trial.clone());
            let of_run = self.run.as_ref().map(|run| run.ticks().max(SNAPSHOTS) as f64 / RATE);
            self.length = of_run
                .or(reading.balance().map(|settings| settings.seconds.into()))
                .unwrap_or(self.length);
        }
        let Some(trial) = self.trial.as_mut().filter(|_| is_seen) else { return };
        if !self.is_paused && trial.tick() == (self.seconds * RATE) as u64 {
            let frame = context.input(|input| input.stable_dt).min(0.1) * SPEEDS[self.speed];
            self.seconds = (self.seconds + f64::from(frame)).min(self.length);
        }
        let (target, stride) =
            ((self.seconds * RATE) as u64, (self.length * RATE) as u64 / SNAPSHOTS);
        let nearest = self.snapshots.iter().rfind(|snapshot| snapshot.tick() <= target);
        if let Some(snapshot) =
            nearest.filter(|snapshot| trial.tick() > target || snapshot.tick() > trial.tick())
        {
            trial.clone_from(snapshot);
        }
        let started = Instant::now();
        while trial.tick() < target && started.elapsed() < MOST_TIME_PER_FRAME {
            let trial_tick = trial.tick();
            match &self.run {
                Some(run) => trial.world_mut().play(run.inputs_at(trial_tick).unwrap_or_default()),
                None => trial.step(),
            }
            if trial.tick() == self.snapshots.len() as u64 * stride {
                self.snapshots.push(trial.clone());
            }
        }
        if trial.tick() < target || !self.is_paused && self.seconds < self.length {
            context.request_repaint();
        }
    }
}
