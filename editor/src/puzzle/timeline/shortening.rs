//! The search for a shortcut past the moves on the timeline.

use eframe::egui::Context;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::Move;
use gullet_task::Task;

use crate::puzzle::requests::ShortenMoves;

#[derive(Default)]
pub struct Shortening {
    /// It is dropped once the level is another.
    asked: Option<ShortenMoves>,
    pub task: Task<ShortenMoves>,
}

impl Shortening {
    pub fn start(&mut self, reading: &Reading, moves: &[Move]) {
        let request = |puzzle| ShortenMoves { puzzle, moves: moves.to_vec() };
        let asked = reading.puzzle().map(|puzzle| request(puzzle.without_look()));
        *self = Self { asked, task: Task::default() };
    }

    pub fn update(&mut self, reading: &Reading, context: &Context) {
        self.asked
            .take_if(|asked| reading.puzzle().is_none_or(|it| it.without_look() != asked.puzzle));
        self.task.ask(self.asked.clone(), context);
    }

    /// The moves that were given.
    pub fn longer(&self) -> Option<&[Move]> {
        Some(&self.asked.as_ref()?.moves)
    }

    /// The best so far, which at first is what was given.
    pub fn shorter(&self) -> Option<&[Move]> {
        let found = self.task.reply().and_then(|outcome| outcome.solution());
        let longer = self.longer()?;
        Some(found.filter(|found| found.len() < longer.len()).unwrap_or(longer))
    }

    /// How many moves the two have in common from the start, if there is a shorter way.
    pub fn parting(&self) -> Option<usize> {
        self.longer()?.iter().zip(self.shorter()?).position(|(longer, shorter)| longer != shorter)
    }

    pub fn summary(&self) -> Option<String> {
        let (outcome, from, to) = (self.task.reply()?, self.longer()?.len(), self.shorter()?.len());
        let bound = match outcome.par() {
            Some(_) => "the fewest possible".to_owned(),
            None => format!("and no way has fewer than {}", outcome.depth + 1),
        };
        Some(match self.parting() {
            Some(parting) => {
                format!("From {from} to {to}, {bound}. They part at move {}.", parting + 1)
            }
            None => format!("Still {from}, {bound}."),
        })
    }
}
