//! The one `step` that decides every move, written to be read beside `docs/rules.md`.

mod classic;
mod settle;
mod snakebird;

use super::{Board, Body, Cell, Death, Event, Move, Observer, Refusal, Rules, State, Status, Tile};

pub(super) use settle::unsupported;

/// Plays one move to its end, telling `observer` of all that happens.
///
/// A refused move leaves `state` as it was.
pub fn step(
    board: &Board,
    state: &mut State,
    played: Move,
    observer: &mut impl Observer,
) -> Result<(), Refusal> {
    let mut turn = Turn { board, state, observer };
    let Move { snake, direction } = played;
    let head = turn.state.cells(Body::Snake(snake)).first().copied();
    let result = match head.filter(|_| turn.state.status == Status::Playing) {
        None => Err(Refusal::NotInPlay),
        Some(head) => match board.rules() {
            Rules::Classic => turn.play_classic(played, head.toward(direction)),
            Rules::Snakebird => turn.play_snakebird(played, head.toward(direction)),
        },
    };
    result.inspect_err(|&reason| turn.emit(Event::Refused { snake, direction, reason }))
}

/// A move in progress, with the steps that both rule sets share.
struct Turn<'a, O> {
    board: &'a Board,
    state: &'a mut State,
    observer: &'a mut O,
}

impl<O: Observer> Turn<'_, O> {
    fn emit(&mut self, event: Event) {
        self.observer.notice(event, self.state);
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        self.board.tile_in(self.state, cell)
    }

    /// Puts the head on `ahead`. The tail follows, unless there is fruit to eat.
    fn advance(&mut self, Move { snake, direction }: Move, ahead: Cell) {
        let eats = self.tile(ahead) == Some(Tile::Fruit);
        self.state.snakes[snake].insert(0, ahead);
        if !eats {
            self.state.snakes[snake].pop();
        }
        self.emit(Event::Moved { snake, direction });
        if eats {
            self.state.eat(self.board.fruit_index(ahead));
            self.emit(Event::Ate(ahead));
            if self.state.fruit_left() == 0 {
                self.emit(Event::ExitOpened);
            }
        }
    }

    fn is_on_open_exit(&self, snake: usize) -> bool {
        let head = self.state.snakes[snake].first();
        self.state.fruit_left() == 0
            && head.is_some_and(|&head| self.tile(head) == Some(Tile::Exit))
    }

    /// What a body has run into, if anything. Only snakes ever get into spikes.
    fn hazard(&self, body: Body) -> Option<Death> {
        self.state.cells(body).iter().find_map(|&cell| match self.tile(cell) {
            Some(Tile::Spikes) => Some(Death::Spikes),
            Some(Tile::Water) => Some(Death::Water),
            None => Some(Death::Void),
            Some(_) => None,
        })
    }

    fn die(&mut self, snake: usize, cause: Death) {
        self.state.status = Status::Dead;
        self.emit(Event::Died { snake, cause });
    }

    fn win(&mut self) {
        self.state.status = Status::Won;
        self.emit(Event::Won);
    }
}
