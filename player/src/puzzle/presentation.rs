//! What a level is shown with, apart from its rules.

use gullet_engine::level::Reading;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Move, TileRow};

#[derive(Clone, Default)]
pub struct Presentation {
    pub look: Look,
    pub intro: Option<String>,
    /// A line for each defined tile that no earlier level has, which says what it does.
    pub new_tiles: Vec<String>,
    /// The written hints, in the order in which they are given.
    pub hints: Vec<String>,
    /// The locked solution, which the solver's hints start from.
    pub solution: Vec<Move>,
}

impl Presentation {
    /// `earlier` are the levels that are played before it. Blank lines are left out.
    pub fn of(level: &Reading, earlier: &[Reading], look: Look) -> Self {
        let filled = |line: &String| Some(line.trim().to_owned()).filter(|line| !line.is_empty());
        let file = level.puzzle_file();
        let hints = file.into_iter().flat_map(|file| &file.hints).filter_map(filled).collect();
        let intro = file.and_then(|file| filled(file.intro.as_ref()?));
        let solution = level.locked_solution().unwrap_or_default();
        Self { look, intro, new_tiles: new_tiles(level, earlier), hints, solution }
    }
}

fn new_tiles(level: &Reading, earlier: &[Reading]) -> Vec<String> {
    let mut lines = tile_lines(level);
    for other in earlier {
        let told = if lines.is_empty() { break } else { tile_lines(other) };
        lines.retain(|line| !told.contains(line));
    }
    lines
}

fn tile_lines(level: &Reading) -> Vec<String> {
    let Some(board) = level.puzzle().map(|puzzle| puzzle.board()) else { return Vec::new() };
    let line = |row: &TileRow| format!("{}: {}", row.name(), board.table().describe(row.tile));
    board.used_definitions().map(line).collect()
}
