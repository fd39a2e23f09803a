//! Jumps through portals.

use super::turn::Turn;
use crate::puzzle::JumpObstacle;
use crate::puzzle::playfield::beside;
use crate::puzzle::{BlockedJump, BodyKind, BodySet, Cell, Event, Rules, Way};

/// What keeps a body from coming out of a portal onto a cell.
#[derive(Clone, Copy)]
enum Obstacle {
    Edge,
    Body(BodyKind),
    Tile(Cell),
}

impl Turn<'_, '_> {
    /// Only a body that is on a portal after this, and was not now, can jump.
    pub(super) fn note_covered_portals(&mut self) {
        self.field.scratch.on_portals.clear();
        for pair in self.board.portals() {
            let bodies = pair.map(|cell| self.field.square(cell).body());
            self.field.scratch.on_portals.push(bodies);
        }
    }

    /// Gives each pair its turn. Says whether a body jumped.
    pub(super) fn take_portals(&mut self) -> bool {
        let mut jumped = BodySet::NONE;
        for (number, pair) in self.board.portals().iter().enumerate() {
            let entering = [0, 1].map(|end| {
                let before = self.field.scratch.on_portals[number][end];
                let now = self.field.square(pair[end]).body();
                now.filter(|&body| now != before && !jumped.contains(body))
            });
            if self.board.rules() == Rules::Snakefall && entering.iter().all(Option::is_some) {
                continue;
            }
            for (entry, exit) in [(0, 1), (1, 0)] {
                let offset = (pair[exit].x - pair[entry].x, pair[exit].y - pair[entry].y);
                if let Some(body) = entering[entry].filter(|&body| self.jump(body, offset)) {
                    jumped.insert(body);
                    break;
                }
            }
        }
        !jumped.is_empty()
    }

    /// Says whether there was room.
    fn jump(&mut self, body: usize, offset: (i16, i16)) -> bool {
        let obstacle = |&cell: &Cell| self.obstacle(body, beside(cell, offset));
        if let Some(obstacle) = self.field.cells(body).iter().find_map(obstacle) {
            self.report_blocked_jump(body, offset, obstacle);
            return false;
        }
        self.note_entries(body, offset);
        self.field.shift_body(body, offset);
        self.field.jumped.insert(body);
        self.emit(|field| Event::Jumped(field.state.body(body)));
        self.change_noted_tiles();
        true
    }

    fn obstacle(&self, body: usize, cell: Cell) -> Option<Obstacle> {
        if self.board.tile(cell).is_none() {
            return Some(Obstacle::Edge);
        }
        let square = self.field.square(cell);
        let may_land_on_itself = self.board.rules() == Rules::Snakefall;
        match square.body().filter(|&other| other != body || !may_land_on_itself) {
            Some(other) => Some(Obstacle::Body(self.field.kind(other))),
            None => {
                let stopping = self.stopping(self.field.kind(body), Way::Jump, None);
                self.stops(stopping, square).then_some(Obstacle::Tile(cell))
            }
        }
    }

    fn report_blocked_jump(&mut self, body: usize, offset: (i16, i16), first: Obstacle) {
        let Some(observer) = self.observer.take() else { return };
        let landing: Vec<Cell> =
            self.field.cells(body).iter().map(|&cell| beside(cell, offset)).collect();
        let is_taken = |cell: &Cell| self.obstacle(body, *cell).is_some();
        let obstacles = landing.iter().copied().filter(is_taken).collect();
        let obstacle = match first {
            Obstacle::Edge => JumpObstacle::Edge,
            Obstacle::Body(kind) => JumpObstacle::Body(kind),
            Obstacle::Tile(cell) => JumpObstacle::Tile(self.row(cell).tile),
        };
        observer.notice_blocked_jump(BlockedJump { landing, obstacles, obstacle });
        self.observer = Some(observer);
    }
}
