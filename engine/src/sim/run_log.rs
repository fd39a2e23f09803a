//! All that the players did in one run, and the text that holds it.
//!
//! The text is the seed, a colon, and a character for each player and each four ticks. So one player's minute has 900
//! characters, which pack into under 1,000 of a link whatever they are. Each [`Action`] follows after a comma, as its
//! tick, a letter and digits: `7:AABB,0r30`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Input, TICKS_PER_SECOND};

/// The 32 directions anticlockwise from the right, the same with a boost, and then no direction without and with one.
const SYMBOLS: &[u8; 66] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ012345abcdefghijklmnopqrstuvwxyz6789-_.~";
const DIRECTIONS: u8 = 32;
const MOST_TICKS: u64 = (RunLog::MOST_SECONDS * TICKS_PER_SECOND) as u64;
/// The most that `rewards.biggerLength` can be.
const LONGEST_HEAD_START: u32 = 1000;
/// More than a shop has wares.
const MOST_PERKS: usize = 16;

/// An input for each player that a run can have.
pub type Inputs = [Input; 3];

/// What a player does to an endless game, apart from steering.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Starts a life in an arena, this many segments longer than usual.
    Respawn(u32),
    /// Says who swims in a reef. It can only be a run's first action, at its start.
    Players {
        /// For each of one to three players, their fish: a number from 0 to 2.
        fish: Vec<u8>,
        /// Whether they can eat each other.
        versus: bool,
    },
    /// Gives a reef's players these perks from now on, each as its number.
    Perks(Vec<u8>),
    /// Wakes a reef's Golem.
    Protect,
}

/// A seed and every input. With its level, that gives the same game on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RunLog {
    /// That of its world.
    pub seed: u32,
    /// Indexes into `SYMBOLS`.
    inputs: Vec<u8>,
    /// In order, each with the number of ticks before it.
    actions: Vec<(u64, Action)>,
}

/// Why a text is no run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRun {
    /// It does not begin as one.
    #[error("a run begins with its seed and a colon, such as `1:`")]
    NoSeed,
    /// This character, counted from 1 after the colon, is no input.
    #[error("character {0} after the colon is no input")]
    BadInput(usize),
    /// This action, counted from 1, is not one that a game writes.
    #[error("what follows comma {0} is no action, or is out of order")]
    BadAction(usize),
    /// It has too many inputs.
    #[error("a run lasts at most an hour")]
    TooLong,
}

fn code_of(Input { steer, boost }: Input) -> u8 {
    match steer {
        Some(steps) => steps.wrapping_add(4) / 8 + DIRECTIONS * u8::from(boost),
        None => 2 * DIRECTIONS + u8::from(boost),
    }
}

fn input_of(code: u8) -> Input {
    match code {
        ..64 => Input { steer: Some(code % DIRECTIONS * 8), boost: code >= DIRECTIONS },
        _ => Input { steer: None, boost: code % 2 == 1 },
    }
}

impl RunLog {
    /// How long each input is held.
    pub const TICKS_PER_INPUT: u64 = 4;
    /// An hour, which is the longest time limit.
    pub const MOST_SECONDS: u32 = 3600;

    /// One with no inputs yet.
    pub fn new(seed: u32) -> Self {
        Self { seed, inputs: Vec::new(), actions: Vec::new() }
    }

    fn players(&self) -> usize {
        match self.actions.first() {
            Some((_, Action::Players { fish, .. })) => fish.len(),
            _ => 1,
        }
    }

    /// How many ticks it has inputs for.
    pub fn ticks(&self) -> u64 {
        (self.inputs.len() / self.players()) as u64 * Self::TICKS_PER_INPUT
    }

    /// Whether it can take no more.
    pub(crate) fn is_full(&self) -> bool {
        self.ticks() >= MOST_TICKS
    }

    /// Adds the nearest inputs that it can hold, unless it is full, and returns those.
    pub(crate) fn push(&mut self, inputs: Inputs) -> Inputs {
        let codes = inputs.map(code_of);
        if !self.is_full() {
            self.inputs.extend(&codes[..self.players()]);
        }
        codes.map(input_of)
    }

    pub(crate) fn push_action(&mut self, tick: u64, action: Action) {
        self.actions.extend((!self.is_full()).then_some((tick, action)));
    }

    /// Those of the tick which follows this many.
    pub fn inputs_at(&self, tick: u64) -> Option<Inputs> {
        let index = (tick / Self::TICKS_PER_INPUT) as usize;
        let codes = self.inputs.chunks_exact(self.players()).nth(index)?;
        Some(std::array::from_fn(|player| {
            codes.get(player).copied().map(input_of).unwrap_or_default()
        }))
    }

    /// Those that come after exactly this many ticks.
    pub(crate) fn actions_at(&self, tick: u64) -> impl Iterator<Item = &Action> {
        let later = &self.actions[self.actions.partition_point(|it| it.0 < tick)..];
        later.iter().take_while(move |it| it.0 == tick).map(|it| &it.1)
    }

    /// Its beginning, up to the input that this tick has.
    pub(crate) fn until(&self, tick: u64) -> Self {
        let mut part = self.clone();
        part.inputs.truncate(tick.div_ceil(Self::TICKS_PER_INPUT) as usize * self.players());
        part.actions.retain(|it| it.0 <= tick);
        part
    }

    /// Reads one, which must be able to follow those before it.
    fn read_action(&self, text: &str) -> Option<(u64, Action)> {
        let (tick, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit())?);
        let ((letter, number), tick) = (rest.split_at_checked(1)?, tick.parse().ok()?);
        let digits = |base| {
            number.chars().map(|it| Some(it.to_digit(base)? as u8)).collect::<Option<Vec<_>>>()
        };
        let action = match letter {
            "r" => Action::Respawn(number.parse().ok().filter(|&it| it <= LONGEST_HEAD_START)?),
            "f" | "v" if tick == 0 && self.actions.is_empty() => {
                let fish = digits(3).filter(|it| (1..=3).contains(&it.len()))?;
                Action::Players { fish, versus: letter == "v" }
            }
            "p" if number.len() <= MOST_PERKS => Action::Perks(digits(10)?),
            "g" if number.is_empty() => Action::Protect,
            _ => return None,
        };
        self.actions.last().is_none_or(|last| last.0 <= tick).then_some((tick, action))
    }
}

impl fmt::Display for RunLog {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let inputs = self.inputs.iter().map(|&code| char::from(SYMBOLS[usize::from(code)]));
        write!(f, "{}:{}", self.seed, String::from_iter(inputs))?;
        let digits = |all: &[u8]| String::from_iter(all.iter().map(u8::to_string));
        self.actions.iter().try_for_each(|(tick, action)| match action {
            Action::Respawn(length) => write!(f, ",{tick}r{length}"),
            Action::Players { fish, versus: false } => write!(f, ",{tick}f{}", digits(fish)),
            Action::Players { fish, versus: true } => write!(f, ",{tick}v{}", digits(fish)),
            Action::Perks(perks) => write!(f, ",{tick}p{}", digits(perks)),
            Action::Protect => write!(f, ",{tick}g"),
        })
    }
}

/// Spaces and line breaks are passed over, since a long run may have been wrapped.
impl FromStr for RunLog {
    type Err = BadRun;

    fn from_str(text: &str) -> Result<Self, BadRun> {
        let text = text.replace(char::is_whitespace, "");
        let (seed, rest) = text.split_once(':').ok_or(BadRun::NoSeed)?;
        let (mut run, mut parts) =
            (Self::new(seed.parse().map_err(|_| BadRun::NoSeed)?), rest.split(','));
        for (symbol, number) in parts.next().unwrap_or_default().chars().zip(1..) {
            let code = SYMBOLS.iter().position(|&it| char::from(it) == symbol);
            run.inputs.push(code.ok_or(BadRun::BadInput(number))? as u8);
        }
        for (part, number) in parts.zip(1..) {
            run.actions.push(run.read_action(part).ok_or(BadRun::BadAction(number))?);
        }
        if run.ticks() > MOST_TICKS { Err(BadRun::TooLong) } else { Ok(run) }
    }
}

impl From<RunLog> for String {
    fn from(run: RunLog) -> Self {
        run.to_string()
    }
}

impl TryFrom<String> for RunLog {
    type Error = BadRun;

    fn try_from(text: String) -> Result<Self, BadRun> {
        text.parse()
    }
}
