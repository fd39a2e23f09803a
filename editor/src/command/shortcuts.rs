//! Turns keys into commands.

use eframe::egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers};

use super::{Command, MenuItem, items};

/// A browser keeps some shortcuts from its pages, or people need them there. Those take Alt for Ctrl.
pub(super) const fn in_a_browser(mut keys: KeyboardShortcut) -> KeyboardShortcut {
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

/// The items with this shortcut. A text field keeps the keys that it has a use for.
fn bound(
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

#[cfg(target_family = "wasm")]
pub fn is_shortcut(key: Key, modifiers: Modifiers, is_typing: bool) -> bool {
    bound(key, modifiers, is_typing).next().is_some()
}

impl Command {
    /// Takes this frame's shortcuts, in order, before a widget can act on them.
    pub fn pressed(context: &Context, applies: impl Fn(Self) -> bool) -> Vec<Self> {
        let (is_typing, mut commands) = (context.text_edit_focused(), Vec::new());
        let command_for = |event: &Event| match *event {
            Event::Cut if !is_typing => Some(Self::Cut).filter(|&command| applies(command)),
            Event::Copy if !is_typing => Some(Self::Copy).filter(|&command| applies(command)),
            Event::Key { key, modifiers, pressed: true, .. } => {
                bound(key, modifiers, is_typing).map(|item| item.command).find(|&it| applies(it))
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
    use super::*;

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
