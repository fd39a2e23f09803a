//! The rules of 404 Snake.

use super::{Turn, unsupported};
use crate::puzzle::{Body, Cell, Direction, Event, Move, Observer, Refusal, Tile};

const SNAKE: Body = Body::Snake(0);

impl<O: Observer> Turn<'_, O> {
    pub(super) fn play_classic(&mut self, played: Move, ahead: Cell) -> Result<(), Refusal> {
        if matches!(self.tile(ahead), None | Some(Tile::Wall)) {
            return Err(Refusal::Blocked);
        }
        if self.state.cells(SNAKE).contains(&ahead) {
            return Err(Refusal::OwnBody);
        }
        self.advance(played, ahead);
        match self.hazard(SNAKE) {
            Some(cause) => self.die(0, cause),
            None if self.is_on_open_exit(0) => self.win(),
            None => self.fall(),
        }
        Ok(())
    }

    fn fall(&mut self) {
        let mut fell = false;
        while !unsupported(self.board, self.state).is_empty() {
            self.state.shift(SNAKE, Direction::Down.offset());
            self.emit(Event::Fell(vec![SNAKE]));
            if let Some(cause) = self.hazard(SNAKE) {
                return self.die(0, cause);
            }
            fell = true;
        }
        if fell {
            self.emit(Event::Landed(vec![SNAKE]));
        }
        // Falling through an exit does not win: only coming to rest on one does.
        if self.is_on_open_exit(0) {
            self.win();
        }
    }
}
