//! What a level is shown with, apart from its rules.

use gullet_engine::level::Reading;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Move, Tile, TileRow};

use super::tile_wording;

/// Its lines are as the designer wrote them, and are translated as they are shown.
#[derive(Clone)]
pub struct Presentation {
    pub look: Look,
    pub intro: Option<String>,
    pub outro: Option<String>,
    /// The defined tiles that no earlier level has. The player is told what each does.
    pub new_tiles: Vec<Tile>,
    /// The written hints, in the order in which they are given.
    pub hints: Vec<String>,
    pub has_solver_hints: bool,
    /// The locked solution, which the solver's hints start from.
    pub solution: Vec<Move>,
}

impl Default for Presentation {
    fn default() -> Self {
        let (look, intro, outro, new_tiles, hints, solution) = Default::default();
        Self { look, intro, outro, new_tiles, hints, has_solver_hints: true, solution }
    }
}

impl Presentation {
    /// Whether there are hints of either kind.
    pub fn has_hints(&self) -> bool {
        self.has_solver_hints || !self.hints.is_empty()
    }

    /// `earlier` are the levels that are played before it. Blank lines are left out.
    pub fn of(level: &Reading, earlier: &[Reading], look: Look) -> Self {
        let filled = |line: &String| Some(line.trim().to_owned()).filter(|line| !line.is_empty());
        let file = level.puzzle_file();
        let hints = file.into_iter().flat_map(|file| &file.hints).filter_map(filled).collect();
        let intro = file.and_then(|file| filled(file.intro.as_ref()?));
        let solution = level.locked_solution().unwrap_or_default();
        let outro = file.and_then(|file| filled(file.outro.as_ref()?));
        Self {
            look,
            intro,
            outro,
            new_tiles: new_tiles(level, earlier),
            hints,
            has_solver_hints: true,
            solution,
        }
    }
}

/// A tile is known if an earlier one would be described in the same words.
fn new_tiles(level: &Reading, earlier: &[Reading]) -> Vec<Tile> {
    let mut new = described_tiles(level);
    for other in earlier {
        let told = if new.is_empty() { break } else { described_tiles(other) };
        new.retain(|(_, words)| told.iter().all(|it| it.1 != *words));
    }
    new.into_iter().map(|(tile, _)| tile).collect()
}

fn described_tiles(level: &Reading) -> Vec<(Tile, [String; 2])> {
    let Some(board) = level.puzzle().map(|puzzle| puzzle.board()) else { return Vec::new() };
    let described = |row: &TileRow| {
        (row.tile, [tile_wording::name(row), tile_wording::rules(board.table(), row.tile)])
    };
    board.used_definitions().map(described).collect()
}
