//! Small levels in which a snake and a block meet a tile. They are played by the real rules, over and over.

use eframe::egui::{Ui, vec2};
use gullet_engine::puzzle::{
    Cell, Condition, Direction, Game, Move, Puzzle, PuzzleFile, Rules, Status, Test, Tile,
    TileDefinitions, TileTable, parse_moves,
};
use gullet_player::Preview;

use super::TileDraft;

const SECONDS_A_MOVE: f64 = 0.55;
const SECONDS_AT_THE_END: f64 = 1.4;

/// In its rows `T` is the tile, `U` is its other end if it is a portal, and `P` is the tile that it waits
/// for. The snake's cells are numbered from its head, and `b` is a block.
struct Script {
    name: &'static str,
    rows: [&'static str; 5],
    moves: &'static str,
}

#[rustfmt::skip]
const SCRIPTS: [Script; 9] = {
    const fn script(name: &'static str, rows: [&'static str; 5], moves: &'static str) -> Script {
        Script { name, rows, moves }
    }
    [
        script("Snake in", [".......E", "......U.", "321.T...", "########", "########"], "RRRRR"),
        script("Block in", [".......E", "......U.", "21b.T...", "########", "########"], "RRRR"),
        script("Snake on", [".......E", "21......", "###TT###", "###..###", "########"], "RRRRRR"),
        script("Block on", [".......E", "21b.....", "####T###", "####.###", "########"], "RRRR"),
        script("From the right", [".......E", "........", "...T.123", "########", "########"], "LLLL"),
        script("From below", [".......E", "####T...", "#321....", "########", "########"], "RUU"),
        script("Switch", ["......#E", "......T.", "321bP.T.", "########", "########"], "RURRRR"),
        script("Switch", [".....#.E", ".....#..", "321.PT..", "########", "########"], "RRRRR"),
        script("Exit", ["........", "........", "21b.T..E", "########", "########"], "RR"),
    ]
};

pub struct Scene {
    pub name: &'static str,
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
}

impl Script {
    /// `None` if the definitions have an error.
    fn scene(&self, table: &TileTable, tile: Tile, waited_for: Tile) -> Option<Scene> {
        let other_end = if table[tile].definition.portal { tile } else { Tile::AIR };
        let tile_for = |mark| match mark {
            'T' => tile.symbol(),
            'U' => other_end.symbol(),
            'P' => waited_for.symbol(),
            '#' | 'E' => mark,
            _ => Tile::AIR.symbol(),
        };
        let find = |mark| {
            let mut rows = (0..).zip(self.rows);
            rows.find_map(|(y, row)| Some(Cell::new(row.find(mark)? as i16, y)))
        };
        let file = PuzzleFile {
            rules: Some(Rules::Snakebird),
            tiles: table.definitions(),
            grid: self.rows.iter().map(|row| row.chars().map(tile_for).collect()).collect(),
            snake: Some(('1'..='3').filter_map(find).collect()),
            blocks: Vec::from_iter(find('b').map(|cell| vec![cell])),
            ..PuzzleFile::default()
        };
        Some(Scene {
            name: self.name,
            puzzle: file.puzzle()?,
            moves: parse_moves(self.moves, 1).ok()?,
        })
    }
}

/// Those that show something of a tile. That of its switch, or of the exit that waits for it, comes first.
pub fn scenes_of(table: &TileTable, tile: Tile) -> Vec<Scene> {
    let [snake_in, block_in, snake_on, block_on, right, below, by_block, by_snake, exit] = &SCRIPTS;
    let rules = &table[tile].definition;
    // A plate is shown with the door that it works.
    let conditions =
        table.defined().iter().flat_map(|row| row.definition.conditions().map(|it| (row.tile, it)));
    let own = conditions.filter(|&(door, it)| door == tile || it.tile == tile);
    let switch =
        own.min_by_key(|&(door, _)| door != tile).and_then(|(door, Condition { tile, is })| {
            let script = if matches!(is, Test::Block | Test::Body) { by_block } else { by_snake };
            script.scene(table, door, tile)
        });
    let scripts = [
        (exit, matches!(rules.exit_needs, Some(Test::Block | Test::Body))),
        (snake_in, true),
        (block_in, true),
        (snake_on, !rules.portal),
        (block_on, !rules.portal),
        (right, rules.going.contains(&Direction::Left) || rules.going.contains(&Direction::Right)),
        (below, !rules.going.is_empty()),
    ];
    let shown = scripts.into_iter().filter(|it| it.1).map(|it| it.0);
    switch.into_iter().chain(shown.filter_map(|it| it.scene(table, tile, Tile::AIR))).collect()
}

/// Plays a draft's scenes one after another.
#[derive(Default)]
pub struct TileScenes {
    /// What the scenes were made from.
    tiles: TileDefinitions,
    scenes: Vec<Scene>,
    current: usize,
    /// The moves of the current scene that have been made, and whether it is over.
    played: (usize, bool),
    /// When the next move is due, on the window's clock.
    due: f64,
    preview: Option<Preview>,
}

impl TileScenes {
    pub fn show(&mut self, ui: &mut Ui, draft: &TileDraft) {
        let now = ui.input(|input| input.time);
        if self.tiles != draft.tiles {
            let name = self.scenes.get(self.current).map(|scene| scene.name);
            (self.tiles, self.scenes) =
                (draft.tiles.clone(), scenes_of(&draft.table(), draft.tile));
            self.start(self.scenes.iter().position(|it| Some(it.name) == name).unwrap_or(0), now);
        } else if now >= self.due {
            self.advance(now);
        }
        ui.ctx().request_repaint_after_secs((self.due - now) as f32);
        let size = vec2(ui.available_width(), ui.available_width() * 0.68);
        match self.preview.as_mut().filter(|_| !self.scenes.is_empty()) {
            Some(preview) => preview.show(ui, size),
            None => _ = ui.allocate_space(size),
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            for index in 0..self.scenes.len() {
                if ui.selectable_label(index == self.current, self.scenes[index].name).clicked() {
                    self.start(index, now);
                }
            }
        });
    }

    fn start(&mut self, index: usize, now: f64) {
        (self.current, self.played, self.due) = (index, (0, false), now + 1.5 * SECONDS_A_MOVE);
        if let Some(Scene { puzzle, .. }) = self.scenes.get(index) {
            self.preview.get_or_insert_with(|| Preview::new(puzzle)).go_to(puzzle, &[]);
        }
    }

    /// A scene is over after its last move, or after one that is refused or loses.
    fn advance(&mut self, now: f64) {
        let (Some((scene, preview)), (made, false)) =
            (self.scenes.get(self.current).zip(self.preview.as_mut()), self.played)
        else {
            return self.start((self.current + 1) % self.scenes.len().max(1), now);
        };
        let moves = &scene.moves[..=made];
        preview.go_to(&scene.puzzle, moves);
        let game = Game::after(scene.puzzle.clone(), moves);
        let is_over = moves == scene.moves
            || game.moves() != moves
            || game.state().status() != Status::Playing;
        self.played = (made + 1, is_over);
        self.due = now + if is_over { SECONDS_AT_THE_END } else { SECONDS_A_MOVE };
    }
}
