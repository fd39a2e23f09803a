//! Parts of what a real-time game shows over a run.

use eframe::egui::{Align2, Color32, Painter, Rect, Sense, StrokeKind, Ui, vec2};

use super::{INK, MUTED, PAPER, label_at, text_in};

/// Between the HUD and the window's edge.
pub const MARGIN: f32 = 12.0;
/// The width of a box that asks something.
pub const BOX_WIDTH: f32 = 320.0;

/// Returns the room inside it.
pub fn panel(painter: &Painter, rect: Rect) -> Rect {
    painter.rect(
        rect,
        14,
        INK.gamma_multiply(0.8),
        (1.0, MUTED.gamma_multiply(0.25)),
        StrokeKind::Inside,
    );
    rect.shrink2(vec2(12.0, 10.0))
}

/// A line of news or help, this share of the window's height below its middle.
pub fn banner(ui: &Ui, below: f32, text: &str, size: f32, colour: Color32) {
    let screen = ui.max_rect();
    let middle = screen.center() + vec2(0.0, screen.height() * below);
    let width = text.chars().count() as f32 * size * 0.53 + 24.0;
    ui.painter().rect_filled(
        Rect::from_center_size(middle, vec2(width, size + 16.0)),
        14,
        INK.gamma_multiply(0.75),
    );
    let line = Rect::from_center_size(middle, vec2(screen.width() - 8.0, 30.0));
    label_at(ui, line, Align2::CENTER_CENTER, text, size, colour);
}

/// Named figures, three to a row.
pub fn figures(ui: &mut Ui, figures: &[(&str, String)]) {
    for row in figures.chunks(3) {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::hover());
        for (column, (name, figure)) in (0_u8..).zip(row) {
            let cell = room.translate(vec2(f32::from(column) * room.width() / 3.0, 0.0));
            text_in(ui.painter(), cell, Align2::LEFT_TOP, figure, 24.0, PAPER);
            text_in(ui.painter(), cell, Align2::LEFT_BOTTOM, name, 13.0, MUTED);
        }
    }
}
