//! What a level is shown with, apart from its rules.

use gullet_engine::level::Reading;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::Move;

#[derive(Clone, Default)]
pub struct Presentation {
    pub look: Look,
    pub intro: Option<String>,
    /// The written hints, in the order in which they are given.
    pub hints: Vec<String>,
    /// The locked solution, which the solver's hints start from.
    pub solution: Vec<Move>,
}

impl Presentation {
    /// Blank lines are left out.
    pub fn of(level: &Reading, look: Look) -> Self {
        let filled = |line: &String| Some(line.trim().to_owned()).filter(|line| !line.is_empty());
        let file = level.puzzle_file();
        let hints = file.into_iter().flat_map(|file| &file.hints).filter_map(filled).collect();
        let intro = file.and_then(|file| filled(file.intro.as_ref()?));
        Self { look, intro, hints, solution: level.locked_solution().unwrap_or_default() }
    }
}
