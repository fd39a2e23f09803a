//! Proves that the goal of an arena or a reef can be won, by finding a run that wins it.
//!
//! The locked run is tried first, then bots, and then a `beam` search. Whatever is found is replayed from its text
//! before it counts. No search can show that a goal cannot be won: only a flaw does that.

mod beam;

use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::goal::{Attempt, GoalSettings, Medal, Pilot, Reach, Routes, RunLog};
use gullet_engine::level::{Code, Level, Problem, Reading};
use gullet_engine::pack::keyword;
use gullet_engine::trial::Bots;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};

/// How many novice bots try a goal, and as many skilled ones.
pub const BOTS_OF_EACH_SKILL: usize = 8;
/// A goal with no time limit is tried for this long, or for as long as it must take.
const USUAL_SECONDS: u64 = 180;
/// A tick of the most crowded world takes some milliseconds.
const TICKS_PER_CHECK: usize = 12;

/// A run that has been replayed, and has won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinningRun {
    /// The run.
    pub run: RunLog,
    /// What it wins. It meets the marks of the lower medals too.
    pub medal: Medal,
    /// What its medal goes by: ticks for a timed goal, and otherwise an amount.
    pub figure: u64,
    /// Whether it is the level's `design.solution`.
    pub is_locked: bool,
}

/// What is known of a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoalProof {
    /// The best that was found.
    pub best: Option<WinningRun>,
    /// How many of the novice bots won, and of the skilled ones, if all of them played.
    pub bot_wins: Option<[usize; 2]>,
    /// What cut the search short, if anything did.
    pub limit: Option<Limit>,
}

/// Looks for a run that wins a gold medal. `None` unless the level is a valid arena or reef with a goal.
pub fn prove_goal(reading: &Reading, budget: &Budget, monitor: &Monitor) -> Option<GoalProof> {
    prove(reading, &Meter::new(budget, monitor))
}

pub(crate) fn prove(reading: &Reading, meter: &Meter) -> Option<GoalProof> {
    let level = reading.level()?;
    let search = Search { level, start: Attempt::new(level)?, routes: Routes::of(level), meter };
    let mut proof = GoalProof::default();
    proof.limit = search.run(reading.locked_run(), &mut proof).err();
    Some(proof)
}

struct Search<'a> {
    level: &'a Level,
    start: Attempt,
    routes: Routes,
    meter: &'a Meter<'a>,
}

impl Search<'_> {
    fn run(&self, locked: Option<RunLog>, proof: &mut GoalProof) -> Result<(), Limit> {
        if let Some(run) = locked {
            proof.best = self.verify(&run)?.map(|win| WinningRun { is_locked: true, ..win });
        }
        let seeds = 1..=2 * BOTS_OF_EACH_SKILL as u64;
        let play =
            |seed| Ok((seed, play_bot(&self.start, seed, &self.routes, self.meter)?.referee));
        let runs: Vec<_> = seeds.into_par_iter().map(play).collect::<Result<_, Limit>>()?;
        let wins = |bots| {
            runs.iter()
                .filter(|(seed, it)| Bots::of_seed(*seed) == bots && it.medal().is_some())
                .count()
        };
        proof.bot_wins = Some([Bots::Novice, Bots::Skilled].map(wins));
        let best = runs
            .iter()
            .map(|run| &run.1)
            .min_by_key(|it| (it.medal().is_none(), it.goal().shortfall(it.figure())));
        best.into_iter().try_for_each(|referee| self.offer(referee.log(), proof))?;
        let mut stretches = 0;
        for width in beam::widths(self.level) {
            if proof.medal() == Some(Medal::Gold) {
                break;
            }
            beam::search(self, width, &mut stretches, proof)?;
        }
        Ok(())
    }

    /// Keeps a run if it wins a better medal than the best so far.
    fn offer(&self, run: &RunLog, proof: &mut GoalProof) -> Result<(), Limit> {
        if let Some(win) = self.verify(run)?.filter(|win| Some(win.medal) > proof.medal()) {
            proof.best = Some(win);
        }
        Ok(())
    }

    /// Replays a run from the level's start.
    fn verify(&self, run: &RunLog) -> Result<Option<WinningRun>, Limit> {
        let mut attempt = self.start.clone();
        while run.seed == attempt.referee.log().seed && attempt.replay_step(run) {
            self.meter.may_take_step(attempt.referee.ticks() as usize, TICKS_PER_CHECK)?;
        }
        let (run, figure) = (attempt.referee.log().clone(), attempt.referee.figure());
        Ok(attempt.referee.medal().map(|medal| WinningRun { run, medal, figure, is_locked: false }))
    }
}

/// The tick at which a bot or a search gives up.
fn last_tick(goal: &GoalSettings) -> u64 {
    let marks = goal.marks().into_iter().map(|(_, mark)| u64::from(mark));
    let counts_seconds = goal.is_timed()
        || matches!(goal.reach, Some(Reach::Seconds | Reach::Zone | Reach::CrownSeconds));
    let needed = marks.filter(|_| counts_seconds).max().unwrap_or(0);
    goal.seconds.map_or(USUAL_SECONDS + needed, u64::from) * u64::from(TICKS_PER_SECOND)
}

/// Plays on until the run is over. `seed` is the bot's own.
pub(crate) fn play_bot(
    start: &Attempt,
    seed: u64,
    routes: &Routes,
    meter: &Meter,
) -> Result<Attempt, Limit> {
    let (mut attempt, mut pilot, end) =
        (start.clone(), Pilot::new(start, seed), last_tick(start.referee.goal()));
    while attempt.referee.ticks() < end && attempt.step(pilot.steer(&attempt, routes)) {
        meter.may_take_step(attempt.referee.ticks() as usize, TICKS_PER_CHECK)?;
    }
    Ok(attempt)
}

impl GoalProof {
    /// The best that is proven.
    pub fn medal(&self) -> Option<Medal> {
        self.best.as_ref().map(|best| best.medal)
    }

    /// Such as "2 of 8 novice bots win, and 7 of 8 skilled ones".
    pub fn bots_in_words(&self) -> Option<String> {
        let ([novice, skilled], each) = (self.bot_wins?, BOTS_OF_EACH_SKILL);
        Some(format!("{novice} of {each} novice bots win, and {skilled} of {each} skilled ones"))
    }

    /// What is not proven, and whether the locked run has gone stale.
    pub fn problems(&self, reading: &Reading) -> Vec<Problem> {
        let how =
            self.limit.map_or("the bots and the search have found none".to_owned(), |limit| {
                format!("the search {limit}")
            });
        let unproven = match self.medal() {
            Some(Medal::Gold) => None,
            Some(medal) => Some(format!(
                "a run wins {}, but none is known that wins gold: {how}. Lock one of your own, or ease the mark",
                keyword(medal)
            )),
            None => Some(format!(
                "no run is known that wins the goal: {how}. Play it in the editor, and lock your run"
            )),
        };
        let stale = self
            .best
            .as_ref()
            .filter(|best| !best.is_locked && reading.locked_run().is_some())
            .map(|best| {
                let mut problem = Problem::of(
                    Code::StaleRun,
                    format!(
                        "the locked run no longer wins {}, but another does: lock that one",
                        keyword(best.medal)
                    ),
                );
                problem.solution = Some(best.run.to_string());
                (problem, "/design/solution".to_owned())
            });
        reading.at_fields(
            unproven
                .map(|message| (Problem::of(Code::Undecided, message), "/goal".to_owned()))
                .into_iter()
                .chain(stale),
        )
    }
}

impl WinningRun {
    /// Such as "gold, with 150 in 42.5 s".
    pub fn in_words(&self, goal: &GoalSettings) -> String {
        let (medal, rate) = (keyword(self.medal), f64::from(TICKS_PER_SECOND));
        match goal.is_timed() {
            true => format!("{medal}, in {:.1} s", self.figure as f64 / rate),
            false => {
                format!("{medal}, with {} in {:.1} s", self.figure, self.run.ticks() as f64 / rate)
            }
        }
    }
}
