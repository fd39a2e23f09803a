//! The colours of the menus and HUDs.

use eframe::egui::Color32;

pub const INK: Color32 = Color32::from_rgb(0x1d, 0x24, 0x45);
pub const SLATE: Color32 = Color32::from_rgb(0x3d, 0x4b, 0x80);
pub const PAPER: Color32 = Color32::from_rgb(0xff, 0xfa, 0xf0);
pub const MUTED: Color32 = Color32::from_rgb(0xb4, 0xc0, 0xe6);
pub const SUN: Color32 = Color32::from_rgb(0xff, 0xc9, 0x33);
pub const ALARM: Color32 = Color32::from_rgb(0xff, 0x8f, 0x8f);

/// Behind a page.
pub const PAGE: Color32 = Color32::from_rgba_premultiplied(0x18, 0x1e, 0x39, 0xd1);
