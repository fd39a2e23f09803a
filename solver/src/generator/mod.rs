//! Grows new puzzles from a level, by simulated annealing.
//!
//! The `frame` says what must stay. A `chain` makes one `mutation` of a `layout` after another, and
//! keeps those that the `judge` scores well. Each chain gives one level, and has a thread to itself.

mod chain;
mod changes;
mod clutter;
mod frame;
mod judge;
mod layout;
mod mutation;
mod obstacle;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{PuzzleFile, Requirement};
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Meter, Monitor};
use crate::solve::{Effort, Searcher, side_by_side};
use chain::{Chain, Length};
use clutter::Clutter;
pub use frame::BadFrame;
use frame::Frame;
use judge::{Judge, MOST_EFFORT};
use layout::Layout;
use obstacle::Obstacle;

/// More time for one chain gains little.
const LONGEST_CHAIN: Duration = Duration::from_secs(4);
/// With no other budget, it gives up after this long for each level, or for ten if that is more.
const TIME_FOR_A_LEVEL: Duration = Duration::from_secs(6);
/// The budget is shared among this many chains for each level, since some fail or repeat another.
const CHAINS_FOR_A_LEVEL: f64 = 1.5;
/// A level with more positions takes too long to judge, and is too large to see through.
const MOST_POSITIONS: u64 = 20_000;
/// Chains take these in turn, so that the levels differ in kind.
const FRUIT_COSTS: [f64; 4] = [0.25, 0.2, 0.45, 0.2];
/// They also aim at these parts of a range of effort in turn.
const EFFORT_AIMS: [f64; 3] = [0.5, 0.8, 0.2];
/// Two solutions are alike if a smaller share of their moves differs.
const LEAST_OTHER_MOVES: f64 = 0.25;

/// What is asked of the generator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GeneratorSettings {
    /// How many levels.
    pub count: usize,
    /// Another seed gives other levels.
    pub seed: u64,
    /// The layouts that it may try in all. With this, equal runs give equal levels, on any number of
    /// threads, unless the budget's time runs out.
    pub candidates: Option<u64>,
    /// The lengths that a shortest solution may have.
    pub par: RangeInclusive<usize>,
    /// The estimated efforts that a result may have. With none, each is as hard as it can be made.
    pub effort: Option<RangeInclusive<f64>>,
    /// A requirement beside the level's own.
    pub idea: Option<Requirement>,
    /// Whether results differ from the level in only a few cells.
    pub stays_close: bool,
    /// Whether the walls stay as they are drawn, so that only the pieces change.
    pub keeps_walls: bool,
}

impl Default for GeneratorSettings {
    fn default() -> Self {
        Self {
            count: 10,
            seed: 1,
            candidates: None,
            par: 15..=40,
            effort: None,
            idea: None,
            stays_close: false,
            keeps_walls: false,
        }
    }
}

/// A new puzzle, with its par, a solution and its requirements locked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generated {
    /// It has no id or name.
    pub file: PuzzleFile,
    /// The length of its shortest solution.
    pub par: usize,
    /// What a naive player needs to win it.
    pub effort: Effort,
}

/// How a run of the generator went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeneratorReport {
    /// How many layouts were tried.
    pub candidates: u64,
    /// If it made too few levels, sentences that say what was most often in the way and what may help.
    pub advice: Option<String>,
}

/// Gives `found` each new puzzle, until there are enough or the budget ends.
///
/// Each is proven to have its par in the range and to meet every requirement, and has no spike, fruit
/// or block that could go without changing its par. It has each of the frame's defined tiles, and its par
/// would differ with air or a wall in their place. None is like another, or like its mirror image.
pub fn generate(
    level: &Reading,
    settings: &GeneratorSettings,
    budget: &Budget,
    monitor: &Monitor,
    mut found: impl FnMut(Generated),
) -> Result<GeneratorReport, BadFrame> {
    let (frame, mut budget) = (Frame::new(level, settings)?, *budget);
    let (threads, planned) = (rayon::current_num_threads(), settings.count as f64);
    let (length, most_chains) = if let Some(all) = settings.candidates {
        let each = ((all as f64 / (planned * CHAINS_FOR_A_LEVEL).ceil()) as u64).max(1);
        (Length::Candidates(each), (all / each) as usize)
    } else {
        let time = *budget.time.get_or_insert(TIME_FOR_A_LEVEL.mul_f64(planned.max(10.0)));
        let rounds = (planned / threads as f64).ceil().max(1.0) * CHAINS_FOR_A_LEVEL;
        (Length::Time(time.div_f64(rounds).min(LONGEST_CHAIN)), usize::MAX)
    };
    let meter = Meter::new(&budget, monitor).side_by_side().with_states(MOST_POSITIONS);
    let (mut kept, mut chains, mut candidates) = (Vec::<Generated>::new(), 0, 0);
    let mut obstacles = BTreeMap::<Obstacle, usize>::new();
    while kept.len() < settings.count && chains < most_chains && meter.may_go_on().is_ok() {
        let wanted = (settings.count - kept.len()).next_multiple_of(threads);
        let round = wanted.min(most_chains - chains);
        let frame_clutter = Clutter::of(&frame.layout, &frame);
        let run = |index: usize, searcher: &mut Searcher| {
            let fruit_cost = FRUIT_COSTS[(chains + index) % FRUIT_COSTS.len()];
            let aim = EFFORT_AIMS[(chains + index) % EFFORT_AIMS.len()];
            let aim = settings
                .effort
                .clone()
                .map(RangeInclusive::into_inner)
                .map(|(least, most)| least + aim * (most.min(MOST_EFFORT) - least).max(0.1));
            let judge = Judge {
                effort_aim: aim,
                frame: &frame,
                frame_clutter,
                settings,
                searcher,
                meter: &meter,
                fruit_cost,
            };
            Chain::new(judge, chains + index).run(length)
        };
        side_by_side(round, run, |(best, tried)| {
            if kept.len() < settings.count {
                candidates += tried;
                let level = best.map(|it| frame.level(&it.layout, &it.solution, it.effort));
                match level {
                    Ok(new) if kept.iter().any(|it| new.is_like(it, settings)) => {
                        *obstacles.entry(Obstacle::Alike).or_default() += 1;
                    }
                    Ok(new) => {
                        found(new.clone());
                        kept.push(new);
                    }
                    // A chain that the budget's end left with no candidate says nothing about the frame.
                    Err(_) if tried == 0 => {}
                    Err(obstacle) => *obstacles.entry(obstacle).or_default() += 1,
                }
            }
        });
        chains += round;
    }
    let commonest = obstacles.into_iter().max_by_key(|it| it.1);
    let advice = commonest.filter(|_| kept.len() < settings.count).map(|it| it.0.describe(&frame));
    Ok(GeneratorReport { candidates, advice })
}

impl Generated {
    /// Whether two results of one request are too alike for both to be offered: in look or in solution, as
    /// they stand or with one of them mirrored.
    pub fn is_like(&self, other: &Self, settings: &GeneratorSettings) -> bool {
        let (least_cells, least_moves) = if settings.stays_close {
            (3, LEAST_OTHER_MOVES / 2.0)
        } else {
            (6, LEAST_OTHER_MOVES)
        };
        let letters = |level: &Self, is_mirrored: bool| -> String {
            let letter = |letter| match letter {
                'L' if is_mirrored => 'R',
                'R' if is_mirrored => 'L',
                _ => letter,
            };
            let moves =
                level.file.design.iter().flat_map(|it| &it.solution).flat_map(|it| it.chars());
            moves.filter(char::is_ascii_alphabetic).map(letter).collect()
        };
        let [own, others] = [self, other].map(|level| Layout::of(&level.file));
        [false, true].into_iter().any(|is_mirrored| {
            let same =
                strsim::normalized_levenshtein(&letters(self, is_mirrored), &letters(other, false));
            own.difference(&others, is_mirrored) < least_cells || 1.0 - same < least_moves
        })
    }
}
