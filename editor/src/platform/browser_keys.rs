//! The shortcuts that differ in a browser.

use eframe::egui::{Key, KeyboardShortcut};

/// A browser keeps some shortcuts from its pages, or people need them there. Those take Alt for Ctrl.
pub const fn in_a_browser(mut keys: KeyboardShortcut) -> KeyboardShortcut {
    let is_kept = match keys.logical_key {
        Key::N | Key::T | Key::W | Key::Q | Key::L | Key::M => true,
        Key::PageUp | Key::PageDown | Key::Num1 | Key::Num2 | Key::Num3 => true,
        Key::Delete | Key::K | Key::E => keys.modifiers.shift,
        _ => false,
    };
    if is_kept && keys.modifiers.command && !keys.modifiers.alt {
        (keys.modifiers.command, keys.modifiers.alt) = (false, true);
    }
    keys
}
