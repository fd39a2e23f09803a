//! The lines of news of a run, which are shown one after another.

use std::collections::VecDeque;

use gullet_engine::missions::Mission;

use super::Currency;
use super::mission_wording::{GoalWording, describe};
use crate::audio::{Audio, Sound};
use crate::language::tr;

/// How long a line stays if another is waiting, and if none is.
const SECONDS: [f32; 2] = [1.5, 3.0];
const MOST_WAITING: usize = 3;

#[derive(Default)]
pub struct News {
    lines: VecDeque<String>,
    /// Of the first line.
    age: f32,
}

impl News {
    pub fn add(&mut self, line: impl Into<String>) {
        self.lines.push_back(line.into());
        if self.lines.len() > MOST_WAITING {
            self.drop_first();
        }
    }

    /// For missions that have just been done.
    pub fn add_missions<G: GoalWording>(
        &mut self,
        done: &[&Mission<G>],
        currency: Option<Currency>,
        audio: &mut Audio,
    ) {
        for &mission in done {
            let reward = currency.map(|it| format!(" +{}", tr!(it.amount, count = mission.reward)));
            self.add(
                tr!("mission-done", mission = describe(mission)) + &reward.unwrap_or_default(),
            );
            audio.play(Sound::Coins);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        if self.lines.is_empty() || self.age > SECONDS[usize::from(self.lines.len() == 1)] {
            self.drop_first();
        }
    }

    fn drop_first(&mut self) {
        self.lines.pop_front();
        self.age = 0.0;
    }

    pub fn line(&self) -> Option<&str> {
        self.lines.front().map(String::as_str)
    }
}
