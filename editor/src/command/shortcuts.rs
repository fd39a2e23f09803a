//! Turns keys into commands.

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers};

use super::{Command, MenuItem, items};

/// The items with this shortcut. A text field keeps the keys that it has a use for.
pub fn bound(
    key: Key,
    mut modifiers: Modifiers,
    is_typing: bool,
) -> impl Iterator<Item = &'static MenuItem> {
    // Some keyboards need Shift for these.
    modifiers.shift &= !matches!(key, Key::Plus | Key::Equals | Key::Period);
    items().filter(move |item| {
        let is_for_text = matches!(item.command, Command::SelectAll | Command::Trash)
            || !item.keys.modifiers.command
                && !matches!(item.command, Command::Play | Command::Help(_));
        item.keys.logical_key == key
            && modifiers.matches_exact(item.keys.modifiers)
            && !(is_typing && is_for_text)
    })
}

/// What a key stands for on some keyboards, before what it types.
fn other_meaning(
    key: Key,
    place: Option<Key>,
    modifiers: Modifiers,
    is_mac: bool,
) -> Option<(Key, Modifiers)> {
    let digit = place.filter(|place| place.name().parse::<u8>().is_ok());
    match key {
        // It is the one that a Mac marks Delete.
        Key::Backspace => is_mac.then_some((Key::Delete, modifiers)),
        // On AZERTY a digit needs Shift, and two of those keys type these without it.
        Key::Quote | Key::Minus => Some((digit?, modifiers)),
        _ => digit
            .filter(|&digit| digit == key)
            .map(|it| (it, Modifiers { shift: false, ..modifiers })),
    }
}

impl Command {
    /// Takes this frame's shortcuts, in order, before a widget can act on them.
    pub fn pressed(context: &Context, applies: impl Fn(Self) -> bool) -> Vec<Self> {
        let (is_typing, mut commands) = (context.text_edit_focused(), Vec::new());
        let command_for = |event: &Event| match *event {
            Event::Cut if !is_typing => Some(Self::Cut).filter(|&command| applies(command)),
            Event::Copy if !is_typing => Some(Self::Copy).filter(|&command| applies(command)),
            Event::Key { key, physical_key, modifiers, pressed: true, .. } => {
                let meant = other_meaning(key, physical_key, modifiers, context.os().is_mac());
                let keys = meant.into_iter().chain([(key, modifiers)]);
                let items = keys.flat_map(|(key, modifiers)| bound(key, modifiers, is_typing));
                items.map(|item| item.command).find(|&command| applies(command))
            }
            _ => None,
        };
        let mut events = context.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| command_for(event).map(|command| commands.push(command)).is_none());
        context.input_mut(|input| input.events = events);
        if !commands.is_empty() {
            // An arrow key must not also move the focus from widget to widget.
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        commands
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::RawInput;
    use eframe::egui::os::OperatingSystem;
    use gullet_engine::puzzle::{Direction, Tile};

    use super::*;
    use crate::command::Paint;
    use crate::platform::browser_keys::in_a_browser;

    #[test]
    fn a_french_keyboard_has_its_digits_and_a_mac_its_delete() {
        let (plain, tile) = (Modifiers::NONE, |tile| Command::Paint(Paint::Tile(tile)));
        let cases = [
            (OperatingSystem::Nix, Key::Quote, Key::Num4, plain, tile(Tile::EXIT)),
            (OperatingSystem::Nix, Key::Minus, Key::Num6, plain, tile(Tile::AIR)),
            (OperatingSystem::Nix, Key::Num2, Key::Num2, Modifiers::SHIFT, tile(Tile::FRUIT)),
            (OperatingSystem::Nix, Key::Minus, Key::Minus, plain, Command::ZoomOut),
            (OperatingSystem::Nix, Key::ArrowUp, Key::Num8, plain, Command::Move(Direction::Up)),
            (OperatingSystem::Nix, Key::Backspace, Key::Backspace, plain, Command::Back),
            (OperatingSystem::Mac, Key::Backspace, Key::Backspace, plain, Command::Delete),
        ];
        for (system, key, place, modifiers, command) in cases {
            let (context, physical_key) = (Context::default(), Some(place));
            context.set_os(system);
            let events =
                vec![Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }];
            context.begin_pass(RawInput { events, ..RawInput::default() });
            assert_eq!(Command::pressed(&context, |_| true), [command]);
        }
    }

    #[test]
    fn in_a_browser_no_shortcut_is_the_browsers_and_none_takes_anothers_place() {
        let kept = [Key::N, Key::T, Key::W, Key::Q, Key::PageUp, Key::PageDown, Key::Tab];
        for item in items() {
            let keys = in_a_browser(item.keys);
            let is_plain_control = keys.modifiers.command && !keys.modifiers.alt;
            assert!(!(is_plain_control && kept.contains(&keys.logical_key)), "{}", item.name);
            // A config's pages and a puzzle's first three overlays are never on offer together.
            let clashes = |other: &MenuItem| other.keys == keys && keys != item.keys;
            let is_page = matches!(item.command, Command::Page(_));
            assert!(is_page || !items().any(clashes), "{}", item.name);
        }
    }
}
