//! The one `step` that decides every move, written to be read beside `docs/rules.md`.
//!
//! No rule names a tile. Each asks the level's table what the tile in a cell does.

mod changes;
mod classic;
mod portals;
mod settle;
mod snakebird;
mod stopping;
mod turn;

use super::{Board, Body, Event, Move, Observer, Playfield, Refusal, Rules, State, Status};
use turn::Turn;

/// Plays one move to its end, telling `observer` of all that happens.
///
/// A refused move leaves `state` as it was.
pub fn step(
    board: &Board,
    state: &mut State,
    played: Move,
    observer: &mut impl Observer,
) -> Result<(), Refusal> {
    let mut field = Playfield::new(board, state.clone());
    field.play(board, played, Some(observer))?;
    *state = field.state;
    Ok(())
}

impl Playfield {
    /// What [`step`] does. With no observer, no event is made.
    pub fn play(
        &mut self,
        board: &Board,
        played: Move,
        observer: Option<&mut dyn Observer>,
    ) -> Result<(), Refusal> {
        self.begin_move();
        let Move { snake, direction } = played;
        let head = self.state.cells(Body::Snake(snake)).first().copied();
        let head = head.filter(|_| self.state.status == Status::Playing);
        let mut turn = Turn::new(board, self, observer);
        let result = match (head.map(|head| head.toward(direction)), board.rules()) {
            (None, _) => Err(Refusal::NotInPlay),
            (Some(ahead), Rules::Classic) => turn.play_classic(played, ahead),
            (Some(ahead), Rules::Snakebird | Rules::Snakefall) => {
                turn.play_snakebird(played, ahead)
            }
        };
        result.inspect_err(|&reason| turn.emit(|_| Event::Refused { snake, direction, reason }))
    }
}

/// The bodies of a position that nothing holds up. Those that hold only each other are among them.
pub fn unsupported(board: &Board, state: &State) -> Vec<Body> {
    let mut field = Playfield::new(board, state.clone());
    let falling = Turn::new(board, &mut field, None).unsupported();
    field.named(falling)
}

/// Whether a tile holds a body up. Bodies are counted with the snakes first.
pub(super) fn is_held_by_a_tile(board: &Board, state: State, body: usize) -> bool {
    Turn::new(board, &mut Playfield::new(board, state), None).is_held_by_a_tile(body)
}
