//! The `goal` field of an arena or a reef, and what a run's figure is worth against it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TICKS_PER_SECOND;
use super::config::settings;
use super::run_log::RunLog;
use crate::format::{Code, Report};
use crate::pack::keyword;

/// What a goal asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Reach {
    /// Eat this many pieces of food, or fish.
    Meals,
    /// Stay alive for this many seconds.
    Seconds,
    /// Get to any one of the `goalZones`.
    Place,
    /// Pass through all of the `goalZones`, in their order.
    Checkpoints,
    /// Spend this many seconds inside the `goalZones`.
    Zone,
    /// In an arena, get to this score.
    Score,
    /// In an arena with `teams`, get your team to this score.
    TeamScore,
    /// In an arena, make this many snakes crash.
    Kills,
    /// In an arena, pick up this many power-ups.
    PowerUps,
    /// In an arena, eat this many pieces of feasts.
    FeastMeals,
    /// In an arena, wear the crown for this many seconds.
    CrownSeconds,
    /// In an arena, make the snake with the crown crash this many times.
    Bounties,
    /// In an arena, outlive all the bots. They do not come back.
    LastAlive,
    /// In an arena, make the `rival` crash into you.
    Rival,
    /// In a reef, grow to this size.
    Size,
    /// In a reef, earn this many gems.
    Gems,
    /// In a reef, build a frenzy with this multiplier.
    Frenzy,
    /// In a reef, bite the shark this many times.
    SharkBites,
}

impl Reach {
    /// Whether it is simply done or not, so that medals are for doing it soon. Other goals count up to a target.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Place | Self::Checkpoints | Self::LastAlive | Self::Rival)
    }

    /// Whether it needs `goalZones`.
    pub fn has_zones(self) -> bool {
        matches!(self, Self::Place | Self::Checkpoints | Self::Zone)
    }
}

/// What a win is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    /// The goal is met.
    Bronze,
    /// So is its first mark.
    Silver,
    /// So are all of its marks.
    Gold,
}

settings! {
    /// What wins a run. With no `reach`, the game is endless.
    GoalSettings {
        /// What must be done.
        reach: Option<Reach> = None;
        /// How much of it. `place`, `checkpoints`, `lastAlive` and `rival` have no target.
        target: u32 = 10, 1 to 1_000_000 "";
        /// The time limit. With none, a run lasts until it is won or lost.
        #[schemars(range(min = 1, max = 3600))]
        seconds: Option<u32> = None;
        /// The mark for a silver medal: a higher target, or for a goal with no target, the most seconds.
        #[schemars(range(min = 1, max = 1_000_000))]
        silver: Option<u32> = None;
        /// The same for a gold medal.
        #[schemars(range(min = 1, max = 1_000_000))]
        gold: Option<u32> = None;
        /// Every run starts in the world that this number makes.
        seed: u32 = 1, 0 to 1_000_000_000 "";
    }
}

settings! {
    /// What the designer wants to stay true of the level.
    RunDesign {
        /// A run that wins the goal, as the editor or `gullet-solver solve` gives it.
        solution: Option<String> = None;
    }
}

impl GoalSettings {
    /// Whether a run's figure is the ticks that it took. Otherwise it is how much it has done.
    pub fn is_timed(&self) -> bool {
        self.reach.is_some_and(Reach::is_timed)
    }

    /// The mark of each medal that has one, in rising order. Those of a timed goal are seconds.
    pub fn marks(&self) -> Vec<(Medal, u32)> {
        let first = if self.is_timed() { self.seconds } else { Some(self.target) };
        let lowest = if self.silver.or(self.gold).is_some() { Medal::Bronze } else { Medal::Gold };
        let middle = if self.gold.is_some() { Medal::Silver } else { Medal::Gold };
        let marks = [(lowest, first), (middle, self.silver), (Medal::Gold, self.gold)];
        marks.into_iter().filter_map(|(medal, mark)| Some((medal, mark?))).collect()
    }

    /// That of a run with this figure. For a timed goal, the run must have done it.
    pub fn medal(&self, figure: u64) -> Option<Medal> {
        let meets = |&(_, mark): &(Medal, u32)| match self.is_timed() {
            true => figure <= u64::from(mark) * u64::from(TICKS_PER_SECOND),
            false => figure >= mark.into(),
        };
        let unmarked =
            if self.silver.or(self.gold).is_some() { Medal::Bronze } else { Medal::Gold };
        let best = self.marks().into_iter().rfind(meets).map(|(medal, _)| medal);
        best.or((self.is_timed() && self.seconds.is_none()).then_some(unmarked))
            .filter(|_| self.reach.is_some())
    }

    /// The amount at which a run that counts has nothing more to win.
    pub fn highest_target(&self) -> u64 {
        self.gold.or(self.silver).unwrap_or(self.target).into()
    }

    /// Turns a figure into a number that is lower for a better run, or such a number back into its figure.
    pub fn shortfall(&self, figure: u64) -> u64 {
        if self.is_timed() { figure } else { self.highest_target().saturating_sub(figure) }
    }

    /// `is_possible` says whether this kind of config has such a goal, and `zones` is the number of its `goalZones`.
    pub(crate) fn check(
        &self,
        is_possible: fn(Reach) -> bool,
        zones: usize,
        design: &RunDesign,
        report: &mut Report,
    ) {
        if let Some(Err(why)) = design.solution.as_deref().map(str::parse::<RunLog>)
            && report.is_sound("/design")
        {
            report
                .problem(Code::BadValue, format!("`design.solution` is no run: {why}"))
                .at("/design/solution");
        }
        if !report.is_sound("/goal") || !report.is_sound("/goalZones") {
            return;
        }
        if zones > 0 && !self.reach.is_some_and(Reach::has_zones) {
            let message =
                "`goalZones` are used only if `goal.reach` is `place`, `checkpoints` or `zone`";
            report.problem(Code::UnusedSetting, message).at("/goalZones");
        }
        let Some(reach) = self.reach else {
            if *self != Self::default() {
                report
                    .problem(
                        Code::UnusedSetting,
                        "with no `goal.reach` there is no goal, and the game is endless",
                    )
                    .at("/goal");
            }
            return;
        };
        let word = keyword(reach);
        if !is_possible(reach) {
            report
                .problem(
                    Code::BadValue,
                    format!("`goal.reach` cannot be `{word}` in this kind of game"),
                )
                .at("/goal/reach");
        } else if reach.has_zones() && zones == 0 {
            report
                .problem(
                    Code::MissingField,
                    format!("the goal `{word}` needs at least one of `goalZones`"),
                )
                .at("/goal/reach");
        }
        for pair in self.marks().windows(2) {
            let [(_, before), (medal, mark)] = *pair else { continue };
            if if self.is_timed() { mark >= before } else { mark <= before } {
                let field =
                    if medal == Medal::Gold && self.gold.is_some() { "gold" } else { "silver" };
                let order = if self.is_timed() { "fewer seconds than" } else { "more than" };
                let message = format!(
                    "`goal.{field}` must be {order} the mark before it, {before}, not {mark}"
                );
                report.problem(Code::BadValue, message).at(&format!("/goal/{field}"));
            }
        }
    }
}
