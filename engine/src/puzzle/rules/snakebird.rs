//! A Snakebird move, up to the moment when gravity takes over.

use super::Turn;
use crate::puzzle::{Body, Cell, Event, Move, Observer, Refusal, Tile};

impl<O: Observer> Turn<'_, O> {
    pub(super) fn play_snakebird(&mut self, played: Move, ahead: Cell) -> Result<(), Refusal> {
        if !self.is_clear(ahead) && self.tile(ahead) != Some(Tile::Fruit) {
            return Err(Refusal::Blocked);
        }
        let pushed = match self.state.body_at(ahead) {
            Some(body) if body == Body::Snake(played.snake) => return Err(Refusal::OwnBody),
            Some(body) => self.pushed_along(body, played, ahead).ok_or(Refusal::Immovable)?,
            None => Vec::new(),
        };
        let covered = self.covered_portals();
        for &body in &pushed {
            self.state.shift(body, played.direction.offset());
        }
        self.advance(played, ahead);
        if !pushed.is_empty() {
            self.emit(Event::Pushed(pushed));
        }
        self.settle(covered);
        Ok(())
    }

    pub(super) fn is_clear(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_open)
    }

    /// Every body that shifts if `first` is pushed, or `None` if one of them cannot.
    fn pushed_along(&self, first: Body, played: Move, ahead: Cell) -> Option<Vec<Body>> {
        let pusher = Body::Snake(played.snake);
        let tail_tip = *self.state.cells(pusher).last()?;
        let mut pushed = vec![first];
        let mut next = 0;
        while let Some(&body) = pushed.get(next) {
            for cell in self.state.cells(body) {
                let target = cell.toward(played.direction);
                match self.state.body_at(target) {
                    _ if target == ahead || !self.is_clear(target) => return None,
                    Some(other) if other == pusher && target != tail_tip => return None,
                    Some(other) if other != pusher && !pushed.contains(&other) => {
                        pushed.push(other);
                    }
                    _ => {}
                }
            }
            next += 1;
        }
        Some(pushed)
    }
}
