//! What follows a Snakebird or Snakefall move: exits, portals, changes and gravity, until all is at rest.

use std::collections::HashSet;

use super::turn::Turn;
use crate::puzzle::{Body, BodySet, Death, Direction, Event, Rules};

impl Turn<'_, '_> {
    pub(super) fn settle(&mut self) {
        let mut falling = BodySet::NONE;
        // Only a jump lifts anything, so every endless fall repeats a state that follows a jump. Most
        // moves have at most one, and are spared the set.
        let (mut jumps, mut after_jumps) = (0, None);
        loop {
            let mut has_changed = self.board.rules() == Rules::Snakebird && self.take_exits();
            let jumped = !self.is_over() && self.take_portals();
            has_changed |= jumped | self.take_exits();
            if self.is_over() {
                return;
            }
            has_changed |= self.change_tiles_left_behind();
            jumps += usize::from(jumped);
            if jumped
                && jumps > 1
                && !after_jumps.get_or_insert_with(HashSet::new).insert(self.field.state.clone())
            {
                return self.die(self.snake_to_blame(falling), Death::EndlessFall);
            }

            let were_falling = std::mem::replace(&mut falling, self.unsupported());
            self.report_landing(were_falling.without(falling));
            if falling.is_empty() && !has_changed {
                return;
            }
            self.note_covered_portals();
            if !falling.is_empty() {
                self.drop_one_cell(falling);
            }
            if self.is_over() {
                return;
            }
        }
    }

    /// Snakes on open exits leave together. Says whether any did.
    fn take_exits(&mut self) -> bool {
        let mut leaving = BodySet::NONE;
        let snakes = 0..self.field.state.snakes;
        for snake in snakes.filter(|&snake| self.is_on_open_exit(snake)) {
            leaving.insert(snake);
        }
        if leaving.is_empty() {
            return false;
        }
        for snake in leaving.iter() {
            self.field.move_body(snake, Vec::clear);
            self.emit(|_| Event::Left(snake));
        }
        if self.field.state.snakes().iter().all(Vec::is_empty) {
            self.win();
        } else {
            self.judge_conditions();
        }
        true
    }

    fn report_landing(&mut self, mut landed: BodySet) {
        landed
            .iter()
            .filter(|&it| self.field.cells(it).is_empty())
            .for_each(|it| landed.remove(it));
        if !landed.is_empty() {
            self.emit(|field| Event::Landed(field.named(landed)));
        }
    }

    /// A body that is lost drops too, so that it can be seen to go, but it enters nothing.
    fn drop_one_cell(&mut self, falling: BodySet) {
        let (down, mut lost) = (Direction::Down.offset(), Vec::new());
        for body in falling.iter() {
            match self.deadly_cell_below(body) {
                Some(cell) => lost.push((body, self.death_at(cell))),
                None => self.note_entries(body, down),
            }
        }
        falling.iter().for_each(|body| self.field.shift_body(body, down));
        self.emit(|field| Event::Fell(field.named(falling)));
        for (body, cause) in lost {
            match self.field.state.body(body) {
                Body::Snake(snake) => {
                    self.field.scratch.changing.clear();
                    return self.die(snake, cause);
                }
                Body::Block(block) => {
                    self.field.move_body(body, Vec::clear);
                    self.emit(|_| Event::BlockLost { block, cause });
                }
            }
        }
        self.change_noted_tiles();
    }

    /// A snake that is caught in the endless fall, or else one that is left watching it.
    fn snake_to_blame(&self, falling: BodySet) -> usize {
        let snakes = 0..self.field.state.snakes;
        let present = snakes.filter(|&snake| !self.field.cells(snake).is_empty());
        present.min_by_key(|&snake| !falling.contains(snake)).unwrap_or(0)
    }
}
