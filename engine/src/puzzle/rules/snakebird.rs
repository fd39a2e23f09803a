//! A Snakebird or Snakefall move, up to the moment when gravity takes over.

use super::turn::Turn;
use crate::puzzle::playfield::beside;
use crate::puzzle::{BodyKind, BodySet, Cell, Event, Move, Refusal, Way};

impl Turn<'_, '_> {
    pub(super) fn play_snakebird(&mut self, played: Move, ahead: Cell) -> Result<(), Refusal> {
        let (square, offset) = (self.field.square(ahead), played.direction.offset());
        if self.stops(self.stopping(BodyKind::Snake, Way::Step, Some(played.direction)), square) {
            return Err(Refusal::Blocked);
        }
        let pushed = match square.body() {
            Some(body) if body == played.snake => return Err(Refusal::OwnBody),
            Some(body) => self.pushed_along(body, played, ahead).ok_or(Refusal::Immovable)?,
            None if self.field.cells(played.snake).len() == 1 && self.growth(ahead) < 0 => {
                return Err(Refusal::TooShort);
            }
            None => BodySet::NONE,
        };
        self.field.scratch.covered.clear();
        self.note_covered_cells();
        self.note_covered_portals();
        self.note_entry(ahead);
        pushed.iter().for_each(|body| self.note_entries(body, offset));
        pushed.iter().for_each(|body| self.field.shift_body(body, offset));
        self.advance(played, ahead);
        if !pushed.is_empty() {
            self.emit(|field| Event::Pushed(field.named(pushed)));
        }
        self.change_noted_tiles();
        self.note_covered_cells();
        self.settle();
        Ok(())
    }

    /// Every body that shifts if `first` is pushed, or `None` if one of them cannot.
    fn pushed_along(&self, first: usize, played: Move, ahead: Cell) -> Option<BodySet> {
        let Move { snake: pusher, direction } = played;
        let tail_tip = *self.field.cells(pusher).last()?;
        let (mut pushed, mut checked) = (BodySet::NONE, BodySet::NONE);
        pushed.insert(first);
        while let Some(body) = pushed.without(checked).iter().next() {
            checked.insert(body);
            let stopping = self.stopping(self.field.kind(body), Way::Push, Some(direction));
            if self.first_stop(body, direction, stopping).is_some() {
                return None;
            }
            for target in self.field.cells(body).iter().map(|&it| beside(it, direction.offset())) {
                match self.field.square(target).body() {
                    _ if target == ahead => return None,
                    Some(other) if other != pusher => pushed.insert(other),
                    Some(_) if target != tail_tip => return None,
                    _ => {}
                }
            }
        }
        Some(pushed)
    }
}
