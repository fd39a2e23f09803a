//! What follows a Snakebird move: exits, portals and gravity, until all is at rest.

use std::collections::HashSet;

use super::Turn;
use crate::puzzle::{
    BlockedJump, Board, Body, Cell, Death, Direction, Event, Observer, State, Status, Tile,
};

/// The body on each of the two portals.
type Covered = [Option<Body>; 2];

impl<O: Observer> Turn<'_, O> {
    /// `covered` is what lay on the portals before the move.
    pub(super) fn settle(&mut self, mut covered: Covered) {
        let mut falling: Vec<Body> = Vec::new();
        // Only a jump lifts anything, so every endless fall repeats a state that follows a jump.
        let mut after_jumps = HashSet::new();
        loop {
            self.take_exits();
            let jumped = self.state.status != Status::Won && self.take_portals(covered);
            self.take_exits();
            if self.state.status == Status::Won {
                return;
            }
            if jumped && !after_jumps.insert(self.state.clone()) {
                return self.die(self.snake_to_blame(&falling), Death::EndlessFall);
            }

            let mut landed = std::mem::replace(&mut falling, unsupported(self.board, self.state));
            landed.retain(|body| !falling.contains(body) && !self.state.cells(*body).is_empty());
            if !landed.is_empty() {
                self.emit(Event::Landed(landed));
            }
            if falling.is_empty() {
                return;
            }
            covered = self.covered_portals();
            self.drop_one_cell(&falling);
            if self.state.status == Status::Dead {
                return;
            }
        }
    }

    pub(super) fn covered_portals(&self) -> Covered {
        self.board.portals().map_or([None; 2], |pair| pair.map(|cell| self.state.body_at(cell)))
    }

    fn take_exits(&mut self) {
        for snake in 0..self.state.snakes.len() {
            if self.is_on_open_exit(snake) {
                self.state.snakes[snake].clear();
                self.emit(Event::Left(snake));
                if self.state.snakes.iter().all(Vec::is_empty) {
                    self.win();
                }
            }
        }
    }

    /// Says whether a body jumped. At most one can, since it needs the other portal to be free.
    fn take_portals(&mut self, before: Covered) -> bool {
        let Some(portals) = self.board.portals() else { return false };
        let now = self.covered_portals();
        for (entry, exit) in [(0, 1), (1, 0)] {
            let Some(body) = now[entry].filter(|_| now[entry] != before[entry]) else { continue };
            let (dx, dy) = (portals[exit].x - portals[entry].x, portals[exit].y - portals[entry].y);
            let landing: Vec<Cell> =
                self.state.cells(body).iter().map(|cell| cell.shifted(dx, dy)).collect();
            let Some(obstacle) = landing.iter().find_map(|&cell| self.obstacle(cell)) else {
                self.state.shift(body, (dx, dy));
                self.emit(Event::Jumped(body));
                return true;
            };
            let obstacles =
                landing.iter().copied().filter(|&cell| self.obstacle(cell).is_some()).collect();
            self.observer.notice_blocked_jump(BlockedJump { landing, obstacles, obstacle });
        }
        false
    }

    /// The name of what keeps a body from coming out of a portal onto this cell.
    fn obstacle(&self, cell: Cell) -> Option<&'static str> {
        match (self.tile(cell), self.state.body_at(cell)) {
            (None, _) => Some("the edge of the level"),
            (_, Some(Body::Snake(_))) => Some("a snake"),
            (_, Some(Body::Block(_))) => Some("a block"),
            (Some(tile), None) => (!tile.is_open()).then(|| tile.noun()),
        }
    }

    fn drop_one_cell(&mut self, falling: &[Body]) {
        for &body in falling {
            self.state.shift(body, Direction::Down.offset());
        }
        self.emit(Event::Fell(falling.to_vec()));
        for &body in falling {
            match (body, self.hazard(body)) {
                (Body::Snake(snake), Some(cause)) => return self.die(snake, cause),
                (Body::Block(block), Some(_)) => {
                    self.state.blocks[block].clear();
                    self.emit(Event::BlockLost(block));
                }
                (_, None) => {}
            }
        }
    }

    /// A snake that is caught in the endless fall, or else one that is left watching it.
    fn snake_to_blame(&self, falling: &[Body]) -> usize {
        let mut bodies = falling.iter().copied().chain(self.state.bodies());
        bodies
            .find_map(|body| if let Body::Snake(snake) = body { Some(snake) } else { None })
            .unwrap_or(0)
    }
}

/// The bodies that nothing holds up. Those that hold only each other are among them.
pub(in crate::puzzle) fn unsupported(board: &Board, state: &State) -> Vec<Body> {
    let below = |body| state.cells(body).iter().map(|cell| cell.toward(Direction::Down));
    let is_on_ground = |body: Body| {
        below(body).any(|cell| match board.tile_in(state, cell) {
            Some(Tile::Wall | Tile::Fruit) => true,
            Some(Tile::Spikes) => matches!(body, Body::Block(_)),
            _ => false,
        })
    };
    let (mut held, mut falling): (Vec<Body>, _) = state.bodies().partition(|&it| is_on_ground(it));
    while let Some(holder) = held.pop().filter(|_| !falling.is_empty()) {
        let mut cells = state.cells(holder).to_vec();
        cells.sort_unstable();
        let is_on_it =
            |body: &mut Body| below(*body).any(|cell| cells.binary_search(&cell).is_ok());
        held.extend(falling.extract_if(.., is_on_it));
    }
    falling
}
