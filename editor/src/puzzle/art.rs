//! A level's fields as a picture, in the game's own colours.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect};
use gullet_engine::level::Reading;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Cell, Game, PuzzleFile};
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
pub fn draw_position(painter: &Painter, sketch: &Sketch, file: &PuzzleFile, game: &Game) {
    sketch.position(game.puzzle(), game.state(), visible(painter, sketch, file));
}

pub fn draw_grid_lines(painter: &Painter, sketch: &Sketch, [columns, rows]: [usize; 2]) {
    let (line, area) = ((1.0, Color32::from_black_alpha(22)), sketch.area());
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
