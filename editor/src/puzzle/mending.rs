//! Keeps a level's last win alive from one edit to the next.

use eframe::egui::Context;
use gullet_engine::puzzle::{Game, Move, Puzzle};
use gullet_solver::{Mended, Outcome};
use gullet_task::Task;

use super::requests::MendLine;
use crate::document::Revision;

#[derive(Default)]
pub struct Mending {
    pub task: Task<MendLine>,
    request: Option<MendLine>,
    /// The text that the request was chosen for.
    revision: Option<Revision>,
    /// The locked solution, or with none the last that was found, and the latest version that it won.
    last_win: Option<(Puzzle, Vec<Move>)>,
    /// The puzzle of that text, if it is valid and has no locked solution.
    unlocked: Option<Puzzle>,
    /// The mended line as a verdict.
    outcome: Option<Outcome>,
}

impl Mending {
    /// `found` is what the level's own search has so far.
    pub fn update(&mut self, reading: &Revision, found: Option<&[Move]>, context: &Context) {
        if self.revision.replace(reading.clone()).as_ref() != Some(reading) {
            self.unlocked = None;
            self.request = self.request_for(reading);
        }
        self.task.ask(self.request.clone(), context);
        let mended = self.task.reply().map(|it| it.solution.clone());
        if let (Some(puzzle), Some(moves)) = (&self.unlocked, found.or(mended.as_deref())) {
            self.last_win = Some((puzzle.clone(), moves.to_vec()));
        }
        self.outcome = mended.map(Outcome::of_some_win);
    }

    /// A change of only the name, the look or another lock leaves the request as it is.
    fn request_for(&mut self, reading: &Revision) -> Option<MendLine> {
        let (puzzle, locked) = (reading.puzzle()?.without_look(), reading.locked_solution());
        match &locked {
            Some(moves) if Game::winning_moves(&puzzle, moves).is_some() => {
                self.last_win = Some((puzzle, moves.clone()));
                return None;
            }
            Some(_) => {}
            None => self.unlocked = Some(puzzle.clone()),
        }
        let is_same = |it: &MendLine| {
            it.puzzle == puzzle && locked.as_ref().is_none_or(|moves| *moves == it.moves)
        };
        self.request.take().filter(is_same).or_else(|| {
            let (earlier, last_moves) = self.last_win.clone().filter(|it| it.0 != puzzle).unzip();
            Some(MendLine { moves: locked.or(last_moves)?, puzzle, earlier })
        })
    }

    /// `None` unless the edit broke the line, and it has been mended.
    pub fn mended(&self) -> Option<&Mended> {
        self.task.reply().filter(|mended| !mended.detours.is_empty())
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}
