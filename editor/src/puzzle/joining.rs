//! Keeps the solver joining a level's waypoints, and keeps what it has joined from one edit to the next.

use eframe::egui::Context;
use gullet_engine::puzzle::{Game, Move};
use gullet_solver::{Outcome, Stretch, line_through};
use gullet_task::Task;

use super::requests::JoinWaypoints;
use crate::document::Revision;

/// Enough for several versions of each stretch.
const MOST_KNOWN_STRETCHES: usize = 200;

#[derive(Default)]
pub struct Joining {
    pub task: Task<JoinWaypoints>,
    /// The text that the task was last asked about.
    revision: Option<Revision>,
    /// The moves of the stretches that have been joined, the latest first.
    known: Vec<Vec<Move>>,
    /// How many of the task's replies those and the next two fields are made from.
    used_replies: usize,
    /// From the start, as far as the stretches are joined.
    line: Vec<Move>,
    /// That line as a verdict, if it wins.
    outcome: Option<Outcome>,
}

impl Joining {
    pub fn update(&mut self, reading: &Revision, context: &Context) {
        let is_new_text = self.revision.replace(reading.clone()).as_ref() != Some(reading);
        if is_new_text || self.task.request().is_none() {
            let request = JoinWaypoints::of(reading, &self.known);
            if request.as_ref() != self.task.request() {
                (self.used_replies, self.line, self.outcome) = Default::default();
            }
            self.task.ask(request, context);
        }
        self.task.follow(context);
        let replies = self.task.replies();
        let Some(request) = self.task.request().filter(|_| replies.len() != self.used_replies)
        else {
            return;
        };
        for moves in replies.iter().filter_map(|it| it.moves.as_ref().ok()) {
            self.known.retain(|known| known != moves);
            self.known.insert(0, moves.clone());
        }
        self.known.truncate(MOST_KNOWN_STRETCHES.max(replies.len()));
        self.line = line_through(&request.puzzle, &request.waypoints, replies);
        self.outcome = Game::winning_moves(&request.puzzle, &self.line).map(Outcome::of_some_win);
        self.used_replies = replies.len();
    }

    /// The stretch that ends at a waypoint, or with none in a win, once it is settled.
    pub fn stretch_to(&self, waypoint: Option<usize>) -> Option<&Stretch> {
        self.task.replies().iter().find(|it| it.to == waypoint)
    }

    pub fn line(&self) -> &[Move] {
        &self.line
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}
