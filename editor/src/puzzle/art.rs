//! A level's fields as a picture, in the game's own colours.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect};
use gullet_engine::level::Reading;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Cell, Material, Puzzle, PuzzleFile, State, Tile, TileTable};
use gullet_player::Sketch;

use super::grid::Grid;
use super::selection::Area;

pub fn draw_thumbnail(painter: &Painter, rect: Rect, level: &Reading, look: Look) {
    if let Some(file) = level.puzzle_file() {
        let sketch = Sketch::new(painter, rect, file.size()).with_look(look);
        sketch.sky(rect);
        draw_fields(painter, &sketch, file);
    }
}

/// The level as it is written, whatever its faults.
pub fn draw_fields(painter: &Painter, sketch: &Sketch, file: &PuzzleFile) {
    let (table, material) = (file.table(), file.materials());
    for cell in visible(painter, sketch, file) {
        sketch.tile(&table, cell, material(cell), |cell| file.tile_at(cell));
        if let (Some(symbol), None) = (file.symbol(cell), file.tile_at(cell)) {
            let rect = sketch.rect(cell);
            let font = FontId::monospace((rect.height() * 0.6).min(60.0));
            painter.text(rect.center(), Align2::CENTER_CENTER, symbol, font, Color32::BLACK);
        }
    }
    sketch.bodies(&file.all_snakes(), &file.blocks);
}

/// The level in the middle of a game.
pub fn draw_position(painter: &Painter, sketch: &Sketch, puzzle: &Puzzle, state: &State) {
    let (clip, board) = (painter.clip_rect(), puzzle.board());
    let [low, high] = [clip.min, clip.max].map(|corner| sketch.cell_at(corner));
    let columns = low.x.max(0)..=high.x.min(board.width() - 1);
    let rows = low.y.max(0)..=high.y.min(board.height() - 1);
    sketch.position(
        puzzle,
        state,
        rows.flat_map(|y| columns.clone().map(move |x| Cell::new(x, y))),
    );
}

/// A position under its sky, as large as fits in `room`.
pub fn draw_picture<'a>(
    painter: &'a Painter,
    room: Rect,
    look: Look,
    (puzzle, state): (&Puzzle, &State),
) -> Sketch<'a> {
    let size = [puzzle.board().width(), puzzle.board().height()].map(|side| side as usize);
    let sketch = Sketch::new(painter, room, size).with_look(look);
    sketch.sky(sketch.area());
    draw_position(painter, &sketch, puzzle, state);
    sketch
}

/// A lone tile, at a cell of a sketch.
pub fn draw_tile(sketch: &Sketch, table: &TileTable, cell: Cell, tile: Tile) {
    sketch.sky(sketch.rect(cell));
    sketch.tile(table, cell, Material::Wall, |at| Some(if at == cell { tile } else { Tile::AIR }));
}

pub fn draw_grid_lines(painter: &Painter, sketch: &Sketch, [columns, rows]: [usize; 2]) {
    let (line, area) = ((1.0, Color32::from_gray(110).gamma_multiply(0.25)), sketch.area());
    for x in 1..columns as i16 {
        painter.vline(sketch.rect(Cell::new(x, 0)).left(), area.y_range(), line);
    }
    for y in 1..rows as i16 {
        painter.hline(area.x_range(), sketch.rect(Cell::new(0, y)).top(), line);
    }
}

fn visible(painter: &Painter, sketch: &Sketch, file: &PuzzleFile) -> impl Iterator<Item = Cell> {
    let clip = painter.clip_rect();
    Area::between(sketch.cell_at(clip.min), sketch.cell_at(clip.max))
        .within(file)
        .into_iter()
        .flat_map(Area::cells)
}
