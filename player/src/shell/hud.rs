//! Parts of what a real-time game shows over a run.

use eframe::egui::{
    Align2, Color32, Id, Painter, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::{
    PAPER, centred, ink, is_cramped, is_low, label_at, muted, paint_bold, shared_width, text_in,
};
use crate::input::Joystick;

/// Between the HUD and the window's edge.
pub const MARGIN: f32 = 12.0;

/// Returns the room inside it.
pub fn panel(painter: &Painter, rect: Rect) -> Rect {
    painter.rect(
        rect,
        14,
        ink().gamma_multiply(0.8),
        (1.0, muted().gamma_multiply(0.25)),
        StrokeKind::Inside,
    );
    rect.shrink2(panel_padding(painter.ctx().content_rect()))
}

pub fn panel_padding(screen: Rect) -> eframe::egui::Vec2 {
    if is_cramped(screen) { vec2(7.0, 5.0) } else { vec2(12.0, 10.0) }
}

/// News or help, wrapped, at the foot of `room`.
pub fn banner(ui: &Ui, room: Rect, text: &str, colour: Color32) {
    let (screen, padding) = (ui.max_rect(), vec2(10.0, 6.0));
    let size = match (is_cramped(screen), is_low(screen) || screen.width() < 500.0) {
        (true, _) => 13.0,
        (false, true) => 16.0,
        (false, false) => 21.0,
    };
    let galley = centred(ui.painter(), text, size, room.width() - 2.0 * padding.x);
    let place = Align2::CENTER_BOTTOM.align_size_within_rect(galley.size() + 2.0 * padding, room);
    ui.interact(place, Id::unique("banner"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    ui.painter().rect_filled(place, 12, ink().gamma_multiply(0.8));
    paint_bold(ui.painter(), place.shrink2(padding).center_top(), &galley, colour);
}

/// A bar of which this share is filled.
pub fn meter(painter: &Painter, bar: Rect, share: f32, colour: Color32) {
    let round = (bar.height() / 2.0).min(9.0);
    painter.rect_filled(bar, round, ink().lerp_to_gamma(Color32::BLACK, 0.35));
    let (filled, _) = bar.split_left_right_at_fraction(share.clamp(0.0, 1.0));
    painter.with_clip_rect(filled).rect_filled(bar, round, colour);
}

pub fn joystick(painter: &Painter, joystick: Joystick, colour: Color32) {
    let faint = Color32::WHITE.gamma_multiply(0.3);
    painter.circle(joystick.centre, Joystick::REACH, faint.gamma_multiply(0.3), (2.0, faint));
    painter.circle(joystick.knob, 24.0, colour.gamma_multiply(0.6), (2.0, faint));
}

/// Named figures, three to a row.
pub fn figures(ui: &mut Ui, figures: &[(&str, String)]) {
    let [size, small] =
        if is_cramped(ui.ctx().content_rect()) { [18.0, 11.0] } else { [24.0, 13.0] };
    for row in figures.chunks(3) {
        let (room, _) = ui
            .allocate_exact_size(vec2(ui.available_width(), (size + small) * 1.2), Sense::hover());
        for (column, (name, figure)) in (0_u8..).zip(row) {
            let left = room.left_top() + vec2(f32::from(column) * room.width() / 3.0, 0.0);
            let cell = Rect::from_min_size(left, vec2(shared_width(ui, 3), room.height()));
            label_at(ui, cell, Align2::LEFT_BOTTOM, name, small, muted());
            text_in(ui.painter(), cell, Align2::LEFT_TOP, figure, size, PAPER);
        }
    }
}
