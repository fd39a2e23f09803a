//! Key presses, in order and with none merged, however slow the frame.

use eframe::egui::{Event, InputState, Key};

use super::PadButton;
use crate::language::tr;

#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    /// What is printed on the key.
    pub label: Key,
    /// What a US keyboard has in that place.
    pub place: Key,
    /// The key is being held, and the system is repeating it.
    pub repeat: bool,
}

impl KeyPress {
    /// The key of an event, and whether it went down.
    pub fn of(event: &Event) -> Option<(Self, bool)> {
        let &Event::Key { key, physical_key, pressed, repeat, modifiers } = event else {
            return None;
        };
        // Shortcuts such as Ctrl+S are not for a game, but no release may be missed.
        let is_shortcut = pressed && (modifiers.command || modifiers.alt);
        (!is_shortcut)
            .then_some((Self { label: key, place: physical_key.unwrap_or(key), repeat }, pressed))
    }

    /// A first press of a key that has this label and this place.
    pub fn of_key(key: Key) -> Self {
        Self { label: key, place: key, repeat: false }
    }

    pub fn pad_button(self) -> Option<PadButton> {
        PadButton::of_physical_key(self.place)
    }

    /// Whether it opens a menu in every game, and so cannot be bound.
    pub fn is_reserved(self) -> bool {
        matches!(self.label, Key::Escape | Key::M | Key::BrowserBack)
    }

    /// Keys that cannot be changed go by their label, or failing that by their place.
    pub fn meaning<T>(self, of: impl Fn(Key) -> Option<T>) -> Option<T> {
        of(self.label).or_else(|| of(self.place))
    }
}

/// This frame's presses, less shortcuts such as Ctrl+S.
pub fn key_presses(input: &InputState) -> Vec<KeyPress> {
    input
        .events
        .iter()
        .filter_map(KeyPress::of)
        .filter_map(|(key, pressed)| pressed.then_some(key))
        .collect()
}

/// A key as a player would call it.
pub fn key_name(key: Key) -> &'static str {
    match key {
        Key::ArrowUp => tr("key-up"),
        Key::ArrowDown => tr("key-down"),
        Key::ArrowLeft => tr("key-left"),
        Key::ArrowRight => tr("key-right"),
        Key::PageUp => tr("key-page-up"),
        Key::PageDown => tr("key-page-down"),
        Key::ShiftLeft => tr("key-left-shift"),
        Key::ShiftRight => tr("key-right-shift"),
        Key::ControlLeft => tr("key-left-ctrl"),
        Key::ControlRight => tr("key-right-ctrl"),
        Key::Space => tr("key-space"),
        Key::Enter => tr("key-enter"),
        Key::Backspace => tr("key-backspace"),
        Key::Tab => tr("key-tab"),
        Key::Delete => tr("key-delete"),
        Key::Insert => tr("key-insert"),
        Key::Home => tr("key-home"),
        Key::End => tr("key-end"),
        Key::Backtick => "`",
        Key::Quote => "'",
        Key::Minus => "-",
        Key::IntlBackslash => "<",
        _ => key.symbol_or_name(),
    }
}

/// The keys and gamepad buttons that are down.
#[derive(Default)]
pub struct HeldKeys(Vec<KeyPress>);

impl HeldKeys {
    pub fn note(&mut self, event: &Event) {
        if let Some((key, pressed)) = KeyPress::of(event) {
            self.0.retain(|held| held.place != key.place);
            self.0.extend(pressed.then_some(key));
        } else if *event == Event::WindowFocused(false) {
            self.0.clear();
        }
    }

    /// Forgets those whose release came while another screen was on show.
    pub fn drop_released(&mut self, input: &InputState) {
        self.0.retain(|held| input.key_down(held.label));
    }

    pub fn iter(&self) -> impl Iterator<Item = KeyPress> {
        self.0.iter().copied()
    }
}
