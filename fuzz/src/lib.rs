//! What must hold of any reading, however it was come by.

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Game, parse_moves};
use gullet_engine::trial::Trial;

/// It has an error or a level and never both, its problems can be shown, and its level plays.
pub fn exercise(reading: &Reading) {
    let is_sound_pack = reading.pack().is_some() && !reading.has_errors();
    let has_level = reading.level().is_some() || is_sound_pack;
    assert_ne!(has_level, reading.has_errors());
    reading.render_all();
    reading.flaws().iter().for_each(|flaw| _ = reading.render(flaw, false));
    if let Some(puzzle) = reading.puzzle() {
        let mut game = Game::new(puzzle.clone());
        let moves = parse_moves("RURRDLULLDRR", 1).expect("the moves are valid");
        moves.into_iter().for_each(|step| _ = game.play(step, &mut ()));
    }
    if let Some(mut trial) = reading.level().and_then(|level| Trial::new(level, 1)) {
        (0..3).for_each(|_| trial.step());
    }
}
