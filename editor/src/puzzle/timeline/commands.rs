//! What each command does on the timeline, and when it can.

use std::borrow::Cow;

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Direction, Move};

use super::{MoveSource, Timeline};
use crate::command::{Command, CommandState};

impl Timeline {
    pub fn command_state(&self, command: Command, reading: &Reading) -> Option<CommandState> {
        let snakes = reading.puzzle().map_or(0, |puzzle| puzzle.start().snakes().len());
        let is_decided = self.wins && self.at == self.moves.len()
            || self.lost_after().is_some_and(|lost| self.at >= lost);
        Some(CommandState::enabled_if(match command {
            Command::Move(_) => snakes > 0,
            Command::NextSnake => snakes > 1,
            Command::Run | Command::CopyMoves | Command::CopyReplayLink | Command::SaveGif => {
                !self.moves.is_empty()
            }
            Command::PasteMoves => snakes > 0,
            Command::Shorten => self.wins,
            Command::Back | Command::Rewind | Command::Moment(false) => self.at > 0,
            Command::Forward | Command::Moment(true) => self.at < self.moves.len(),
            Command::SolveOn => snakes > 0 && !is_decided,
            _ => return None,
        }))
    }

    pub fn execute(&mut self, command: Command, reading: &Reading) {
        match command {
            Command::Move(direction) => self.play(direction, reading),
            Command::NextSnake => {
                self.snake =
                    self.steered_snake(reading, self.steered_snake(reading, self.snake) + 1);
            }
            Command::Run if self.running.is_some() => self.running = None,
            Command::Run => {
                self.go_to(if self.at < self.moves.len() { self.at } else { 0 });
                self.running = Some(0.0);
            }
            Command::Back => self.go_to(self.at.saturating_sub(1)),
            Command::Forward => self.go_to(self.at + 1),
            Command::Rewind => self.go_to(0),
            Command::Moment(is_next) => {
                let mut moments = self.moments().iter().map(|moment| moment.after);
                self.go_to(match is_next {
                    true => moments.find(|&it| it > self.at).unwrap_or(self.moves.len()),
                    false => moments.rfind(|&it| it < self.at).unwrap_or(0),
                });
            }
            Command::SolveOn => (self.is_solving_on, self.running) = (true, None),
            Command::Shorten => {
                self.shortening.start(reading, &self.moves);
                self.show(MoveSource::Shortened);
            }
            _ => {}
        }
    }

    /// The first snake from `snake` on that has not left.
    pub(super) fn steered_snake(&self, reading: &Reading, snake: usize) -> usize {
        let snakes =
            self.game(reading).map(|game| game.state().snakes().to_vec()).unwrap_or_default();
        let mut in_turn = (snake..snake + snakes.len()).map(|index| index % snakes.len());
        in_turn.find(|&index| !snakes[index].is_empty()).unwrap_or(0)
    }

    /// A move from the position on show begins a playtest there.
    fn play(&mut self, direction: Direction, reading: &Reading) {
        let played = Move { snake: self.steered_snake(reading, self.snake), direction };
        if let Some(mut game) = self.game(reading).map(Cow::into_owned)
            && game.play(played, &mut ())
        {
            self.record(game.moves());
        }
    }
}
