//! The shapes of window that the layouts tell apart, and the sizes that follow from them.

use eframe::egui::{Rect, Ui};

/// Whether a window is shaped like a phone.
pub fn is_upright(screen: Rect) -> bool {
    screen.width() < screen.height()
}

/// Whether a window is like a phone on its side, with no height for one long column.
pub fn is_low(screen: Rect) -> bool {
    screen.height() < 490.0 && !is_upright(screen)
}

/// Whether a window has as few points as a phone at the large UI scale. Each of them is then large, so
/// buttons and margins can have fewer.
pub fn is_cramped(screen: Rect) -> bool {
    screen.size().min_elem() < 330.0
}

/// The height of a button, which is large enough for a thumb.
pub fn button_side(screen: Rect) -> f32 {
    if is_cramped(screen) { 38.0 } else { 48.0 }
}

/// The same, from anywhere in the window.
pub fn button_height(ui: &Ui) -> f32 {
    button_side(ui.ctx().content_rect())
}

/// Between the HUD and the window's edge.
pub fn hud_margin(screen: Rect) -> f32 {
    if is_cramped(screen) { 6.0 } else { 12.0 }
}
