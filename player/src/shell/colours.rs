//! The colours of the menus and HUDs.

use std::cell::Cell;

use eframe::egui::Color32;
use gullet_engine::pack::{Colour, Pack, blend};

pub const PAPER: Color32 = Color32::from_rgb(0xff, 0xfa, 0xf0);
pub const SUN: Color32 = Color32::from_rgb(0xff, 0xc9, 0x33);
pub const ALARM: Color32 = Color32::from_rgb(0xff, 0x8f, 0x8f);

/// Behind a page.
pub fn page_colour() -> Color32 {
    ink().gamma_multiply(0.82)
}

/// Those that a pack can choose.
#[derive(Clone, Copy)]
struct MenuColours {
    ink: Colour,
    slate: Colour,
    muted: Colour,
    accent: Colour,
}

const USUAL: MenuColours = MenuColours {
    ink: [0x1d, 0x24, 0x45],
    slate: [0x3d, 0x4b, 0x80],
    muted: [0xb4, 0xc0, 0xe6],
    accent: [0xff, 0xc9, 0x33],
};

thread_local! {
    static CURRENT: Cell<MenuColours> = const { Cell::new(USUAL) };
}

/// From 0 for black to 255 for white.
fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)
}

/// Menus are then drawn in this pack's colours. A panel is darkened until white can be read on it, and the accent is
/// lightened until the panel's colour can.
pub(super) fn use_colours_of(pack: Option<&Pack>) {
    const LIGHTEST_PANEL: f32 = 60.0;
    const DARKEST_ACCENT: f32 = 170.0;
    let ([panel, accent], mut colours) = (pack.map(Pack::menu_colours).unwrap_or_default(), USUAL);
    if let Some(panel) = panel {
        colours.ink = blend([0; 3], panel, (LIGHTEST_PANEL / brightness(panel).max(1.0)).min(1.0));
        colours.slate =
            blend(colours.ink.map(|channel| channel.saturating_add(channel / 2)), [255; 3], 0.09);
        colours.muted = blend(colours.slate, [255; 3], 0.68);
    }
    if let Some(accent) = accent {
        let lack = (DARKEST_ACCENT - brightness(accent)).max(0.0);
        colours.accent = blend(accent, [255; 3], lack / (255.0 - brightness(accent)).max(1.0));
    }
    CURRENT.set(colours);
}

fn colour([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Panels, outlines, and text on light colours.
pub fn ink() -> Color32 {
    colour(CURRENT.get().ink)
}

/// Ordinary buttons.
pub fn slate() -> Color32 {
    colour(CURRENT.get().slate)
}

/// Text of less importance.
pub fn muted() -> Color32 {
    colour(CURRENT.get().muted)
}

/// The main button, and the title's letters.
pub fn accent() -> Color32 {
    colour(CURRENT.get().accent)
}
