//! The rules of 404 Snake.

use super::turn::Turn;
use crate::puzzle::{Body, BodyKind, Cell, Direction, Event, Move, Refusal, Way};

const SNAKE: usize = 0;

impl Turn<'_, '_> {
    pub(super) fn play_classic(&mut self, played: Move, ahead: Cell) -> Result<(), Refusal> {
        let square = self.field.square(ahead);
        let is_deadly = self.board.row(ahead).is_some_and(|row| row.kills(BodyKind::Snake));
        let stopping = self.stopping(BodyKind::Snake, Way::Step, Some(played.direction));
        if self.stops(stopping, square) && !is_deadly {
            return Err(Refusal::Blocked);
        }
        if square.body().is_some() {
            return Err(Refusal::OwnBody);
        }
        self.note_entry(ahead);
        self.advance(played, ahead);
        self.change_noted_tiles();
        if is_deadly {
            self.die(SNAKE, self.death_at(ahead));
        } else if self.is_on_open_exit(SNAKE) {
            self.win();
        } else {
            self.fall();
        }
        Ok(())
    }

    fn fall(&mut self) {
        let mut fell = false;
        while !self.unsupported().is_empty() {
            let deadly = self.deadly_cell_below(SNAKE);
            self.field.shift_body(SNAKE, Direction::Down.offset());
            self.emit(|_| Event::Fell(vec![Body::Snake(SNAKE)]));
            if let Some(cell) = deadly {
                return self.die(SNAKE, self.death_at(cell));
            }
            fell = true;
        }
        if fell {
            self.emit(|_| Event::Landed(vec![Body::Snake(SNAKE)]));
        }
        // Falling through an exit does not win: only coming to rest on one does.
        if self.is_on_open_exit(SNAKE) {
            self.win();
        }
    }
}
