//! The missions of an arena or a reef: what a config lists, and which of them a player has open.

use serde::{Deserialize, Serialize};

use crate::format::{Code, Flaw, Report};
use crate::pack::keyword;
use crate::sim::config::{MAX_LIST, check_length, settings};

/// How many missions a player has at a time.
const OPEN_AT_ONCE: usize = 3;

/// What a game's missions can ask for.
pub trait Goal: Copy + Default + PartialEq + Serialize {
    /// The figures of one of the game's runs.
    type Run: Copy + Default;

    /// How much of it a run has done.
    fn measure(self, run: &Self::Run) -> u64;

    /// Whether runs add up toward a target. If not, one run must reach it.
    fn adds_up(self) -> bool;

    /// The run with what its missions have paid, where a goal counts that.
    fn with_reward(run: Self::Run, _reward: u64) -> Self::Run {
        run
    }
}

settings! {
    /// Something to do, for a reward.
    Mission<G: Goal> {
        /// What is counted. The default is `meals`.
        goal: G = G::default();
        /// How much of it must be done.
        target: u32 = 10, 1 to 1_000_000 "";
        /// What it pays: coins in an arena, and gems in a reef.
        reward: u32 = 10, 0 to 100_000 "";
    }
}

settings! {
    /// What a player has to aim for.
    MissionSettings<G: Goal> {
        /// They are dealt in this order, three at a time, and begin again after the last. One that the
        /// run has met already is passed over, and so is one whose goal is open, if another can be dealt.
        #[schemars(length(max = MAX_LIST))]
        list: Vec<Mission<G>> = Vec::new();
    }
}

impl<G: Goal> MissionSettings<G> {
    pub(crate) fn check(&self, report: &mut Report) {
        check_length(self.list.len(), "/missions/list", report);
    }

    /// `obstacle` says why a mission cannot be done, if it cannot.
    pub(crate) fn flaws(&self, obstacle: impl Fn(&Mission<G>) -> Option<String>) -> Vec<Flaw> {
        let flaw = |(index, mission): (usize, &Mission<G>)| {
            let (task, why) = (keyword(mission.goal), obstacle(mission)?);
            let message = format!(
                "`missions.list[{index}]`, which counts `{task}` up to {}, cannot be done: {why}",
                mission.target
            );
            Some(Flaw::new(Code::ImpossibleMission, format!("/missions/list/{index}"), message))
        };
        self.list.iter().enumerate().filter_map(flaw).collect()
    }
}

/// One player's open missions in one config. It is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MissionBoard {
    open: Vec<OpenMission>,
    /// The index in the config's list of the next to be dealt.
    next: usize,
    done: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct OpenMission {
    index: usize,
    progress: u32,
}

impl MissionBoard {
    /// Fills the board as a run starts.
    pub fn deal<G: Goal>(&mut self, missions: &MissionSettings<G>) {
        self.refill(&missions.list, &G::Run::default());
    }

    /// One that the run has met already would pay for nothing, again and again, so it is passed over.
    fn refill<G: Goal>(&mut self, list: &[Mission<G>], run: &G::Run) {
        self.open.retain(|open| list.get(open.index).is_some_and(|it| open.progress < it.target));
        self.open.truncate(OPEN_AT_ONCE);
        // The second time round the list is only for one with too few different goals.
        for step in 0..2 * list.len() {
            if self.open.len() == OPEN_AT_ONCE {
                break;
            }
            let index = self.next % list.len();
            let Mission { goal, target, .. } = list[index];
            let is_met = !goal.adds_up() && goal.measure(run) >= target.into();
            let repeats = |open: &OpenMission| match step < list.len() {
                true => list[open.index].goal == goal,
                false => open.index == index,
            };
            if !is_met && !self.open.iter().any(repeats) {
                self.open.push(OpenMission { index, progress: 0 });
            }
            self.next = index + 1;
        }
    }

    /// Counts what a run has done since it was as `before`. Returns the missions that this completes,
    /// which are replaced.
    fn record<'a, G: Goal>(
        &mut self,
        missions: &'a MissionSettings<G>,
        before: &G::Run,
        run: &G::Run,
    ) -> Vec<&'a Mission<G>> {
        let mut done = Vec::new();
        for open in &mut self.open {
            let Some(mission) = missions.list.get(open.index) else { continue };
            let (so_far, now) = (u64::from(open.progress), mission.goal.measure(run));
            let total = match mission.goal.adds_up() {
                true => so_far.saturating_add(now.saturating_sub(mission.goal.measure(before))),
                false => so_far.max(now),
            };
            open.progress = total.min(mission.target.into()) as u32;
            done.extend((open.progress == mission.target).then_some(mission));
        }
        if !done.is_empty() {
            self.done = self.done.saturating_add(done.len() as u32);
            self.refill(&missions.list, run);
        }
        done
    }

    /// Each open mission, with how much of its target is done.
    pub fn open<'a, G: Goal>(
        &'a self,
        missions: &'a MissionSettings<G>,
    ) -> impl Iterator<Item = (&'a Mission<G>, u32)> {
        self.open.iter().filter_map(|open| Some((missions.list.get(open.index)?, open.progress)))
    }

    /// How many have been done so far.
    pub fn done(&self) -> u32 {
        self.done
    }
}

/// Follows one run, and counts it toward a board's missions.
#[derive(Clone, Default)]
pub struct MissionTracker<G: Goal> {
    /// With all of the run so far counted.
    pub board: MissionBoard,
    /// What the missions have paid in this run.
    pub reward: u64,
    counted: G::Run,
    /// The board in the save, as it was when this run last looked at that.
    saved: MissionBoard,
}

impl<G: Goal> MissionTracker<G> {
    /// For a run that is about to start.
    pub fn new(mut board: MissionBoard, missions: &MissionSettings<G>) -> Self {
        let saved = board.clone();
        board.deal(missions);
        Self { board, reward: 0, counted: G::Run::default(), saved }
    }

    /// Goes on from the board in the save, if another window has changed that.
    pub fn follow(&mut self, saved: &MissionBoard, missions: &MissionSettings<G>) {
        if *saved != self.saved {
            (self.saved, self.board) = (saved.clone(), saved.clone());
            self.board.refill(&missions.list, &self.counted);
        }
    }

    /// The board, for the caller to put into the save.
    pub fn save(&mut self) -> &MissionBoard {
        self.saved.clone_from(&self.board);
        &self.saved
    }

    /// Returns the missions that have been done since the last time.
    pub fn update<'a>(
        &mut self,
        missions: &'a MissionSettings<G>,
        run: G::Run,
    ) -> Vec<&'a Mission<G>> {
        let (before, paid) = (std::mem::replace(&mut self.counted, run), self.reward);
        let mut done = self.board.record(missions, &before, &run);
        let pay = |done: &[&Mission<G>]| done.iter().map(|it| u64::from(it.reward)).sum::<u64>();
        // What that pays counts in turn, but only once, or missions could pay for each other for ever.
        if !done.is_empty() {
            done.extend(self.board.record(missions, &run, &G::with_reward(run, pay(&done))));
        }
        self.reward = paid + pay(&done);
        done
    }
}
