//! Makes a new screen ignore the rest of the gesture that opened it.
//!
//! The second half of a double tap, or the repeat of a held Enter, would press whatever has appeared
//! under the finger or has got the focus. Such events are dropped before any widget sees them.

use eframe::egui::{Context, Event, Id, Key, Plugin, PointerButton, Pos2, RawInput};

use super::play_guard::{PlayGuard, seconds_since_last_frame};

/// The longest gap between the presses of one gesture, in seconds, and their furthest distance.
const GAP: f32 = 0.5;
const REACH: f32 = 32.0;
/// After this many seconds a screen answers even to someone who has not stopped tapping.
const LONGEST_DEAFNESS: f32 = 1.0;
/// The keys that press a button, and those that open or close a menu.
const PRESSING_KEYS: [Key; 2] = [Key::Enter, Key::Space];
const MENU_KEYS: [Key; 2] = [Key::Escape, Key::M];

/// Tells what is on show in this frame. It is a new screen whenever these names change.
pub fn note_screen(context: &Context, name: Id) {
    // Plugins run in the order in which they are added, and that one must see the presses that this one drops.
    context.plugin_or_default::<PlayGuard>();
    let guard = context.plugin_or_default::<DoublePressGuard>();
    let shown = &mut guard.lock().shown;
    if !shown.contains(&name) {
        shown.push(name);
    }
}

/// What was on show in the last frame.
pub fn current_screen(context: &Context) -> Id {
    let guard = context.plugin_opt::<DoublePressGuard>();
    Id::unique(guard.map(|guard| guard.lock().shown_before.clone()))
}

#[derive(Clone, Copy)]
enum Press {
    At(Pos2),
    Key(Key),
}

#[derive(Default)]
struct DoublePressGuard {
    /// In the frame that has just been drawn, and in the one before.
    shown: Vec<Id>,
    shown_before: Vec<Id>,
    /// The seconds since the screen changed, unless it has taken a press since.
    screen_age: Option<f32>,
    /// The latest press, and the seconds since.
    latest: Option<(Press, f32)>,
    held: Vec<Key>,
    /// The pointer's press was dropped, so its release must be too.
    drops_release: bool,
}

impl DoublePressGuard {
    fn admits(&mut self, event: &Event) -> bool {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.drops_release = !self.admits_press(Press::At(pos));
                !self.drops_release
            }
            Event::PointerButton { button: PointerButton::Primary, .. } => {
                !std::mem::take(&mut self.drops_release)
            }
            Event::Key { key, pressed, .. }
                if PRESSING_KEYS.contains(&key) || MENU_KEYS.contains(&key) =>
            {
                let is_repeat = self.held.contains(&key);
                self.held.retain(|&held| held != key);
                self.held.extend(pressed.then_some(key));
                // Between playtests, the editor's keys are its own.
                !pressed
                    || self.shown_before.is_empty()
                    || !is_repeat
                        && (MENU_KEYS.contains(&key) || self.admits_press(Press::Key(key)))
            }
            Event::WindowFocused(false) => {
                self.held.clear();
                true
            }
            _ => true,
        }
    }

    fn admits_press(&mut self, press: Press) -> bool {
        let goes_on = match (self.latest.replace((press, 0.0)), press) {
            (Some((Press::At(earlier), ..GAP)), Press::At(now)) => earlier.distance(now) < REACH,
            (Some((Press::Key(earlier), ..GAP)), Press::Key(now)) => earlier == now,
            _ => false,
        };
        self.screen_age.take_if(|age| !goes_on || *age > LONGEST_DEAFNESS);
        self.screen_age.is_none()
    }
}

impl Plugin for DoublePressGuard {
    fn debug_name(&self) -> &'static str {
        "DoublePressGuard"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        // With no game on show, frames come only with input, and their length is all real waiting.
        let seconds = seconds_since_last_frame(context, input, !self.shown.is_empty());
        let ages = self.screen_age.iter_mut().chain(self.latest.as_mut().map(|(_, age)| age));
        ages.for_each(|age| *age += seconds);
        if self.shown != self.shown_before {
            self.screen_age = Some(0.0);
        }
        self.shown_before = std::mem::take(&mut self.shown);
        input.events.retain(|event| self.admits(event));
    }
}
