//! Guesses how a level was when some moves still won it. A file does not say what was last edited.

use gullet_engine::puzzle::{Design, Move, Playfield, Puzzle, PuzzleFile, Status};

use crate::budget::{Limit, Meter};
use crate::suspects::Suspects;

/// A stroke of the brush may put several walls in a line's way.
const MOST_EDITS: usize = 8;

/// Takes back one edit of air, walls and spikes after another, each time the one with which the moves get
/// furthest. They may still not win the result.
pub(super) fn guess(puzzle: &Puzzle, moves: &[Move], meter: &Meter) -> Result<Puzzle, Limit> {
    let mut best = puzzle.clone();
    for _ in 0..MOST_EDITS {
        let (file, mut most) = (PuzzleFile::from(best.clone()), reach(&best, moves));
        let (edits, before) =
            (Suspects::new(&best, &Design::default()).of_line(&best, moves), most);
        for (cell, tile) in edits {
            meter.may_go_on()?;
            let mut edited = file.clone();
            edited.set_tile(cell, tile);
            let Some(edited) = edited.puzzle() else { continue };
            match reach(&edited, moves) {
                (true, _) => return Ok(edited),
                further if further > most => (best, most) = (edited, further),
                _ => {}
            }
        }
        if most == before {
            break;
        }
    }
    Ok(best)
}

/// Whether the moves win, and how many are made before one is refused or fatal.
fn reach(puzzle: &Puzzle, moves: &[Move]) -> (bool, usize) {
    let (mut field, mut first_failure) =
        (Playfield::new(puzzle.board(), puzzle.start().clone()), moves.len());
    for (index, &played) in moves.iter().enumerate() {
        if field.play(puzzle.board(), played, None).is_err()
            || field.state().status() == Status::Dead
        {
            first_failure = first_failure.min(index);
        }
    }
    (field.state().status() == Status::Won, first_failure)
}
