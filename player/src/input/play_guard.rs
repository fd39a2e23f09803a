//! Makes a screen that follows play ignore play's keys and fingers until they have stopped.
//!
//! Someone who is tapping boost as they die goes on tapping. Those presses are dropped before any
//! widget sees them, and each one that is dropped starts the wait again.

use eframe::egui::{Context, Event, Key, Plugin, PointerButton, RawInput, Rect, TouchPhase};

use super::KeyPress;

/// A key or the fingers have stopped once they have not pressed for this many seconds.
const QUIET: f32 = 0.7;
/// A frame that takes longer has shown nothing new meanwhile, and counts as this long.
const LONGEST_FRAME: f32 = 0.125;

/// Which presses belong to the game that is being played.
#[derive(Clone, Copy)]
pub enum PlayPresses {
    /// Every key, and every press that is not on these buttons.
    AllBut(Rect),
    /// Only the keys that would press a button.
    Accepting,
}

/// Tells that a game is being played in this frame.
pub fn note_play(context: &Context, presses: PlayPresses) {
    context.plugin_or_default::<PlayGuard>().lock().playing = Some(presses);
}

/// For a game in which each gamepad steers a player of its own. Their presses are taken out, since each
/// would be some other player's key, but still count as play's. Those that pause stay.
pub fn take_pad_presses(context: &Context, events: &mut Vec<Event>) {
    let is_taken = |event: &mut Event| {
        KeyPress::of(event).is_some_and(|(key, pressed)| {
            pressed && key.pad_button().is_some() && !key.is_reserved()
        })
    };
    let guard = context.plugin_or_default::<PlayGuard>();
    for event in events.extract_if(.., is_taken) {
        guard.lock().admits(&event, Some(PlayPresses::AllBut(Rect::NOTHING)));
    }
}

pub(super) fn seconds_since_last_frame(
    context: &Context,
    input: &RawInput,
    is_capped: bool,
) -> f32 {
    let earlier = context.input(|input| input.time);
    let seconds = input.time.map_or(input.predicted_dt, |now| (now - earlier) as f32);
    if is_capped { seconds.min(LONGEST_FRAME) } else { seconds }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(Key),
    /// Any finger or the mouse, anywhere.
    Pointer,
}

#[derive(Default)]
pub(super) struct PlayGuard {
    /// What was being played in the frame that has just been drawn.
    playing: Option<PlayPresses>,
    /// What has pressed in play and has not stopped, with the seconds since its last press.
    active: Vec<(Source, f32)>,
    /// The pointer's press was dropped, so its release must be too.
    drops_release: bool,
}

impl PlayGuard {
    fn admits(&mut self, event: &Event, playing: Option<PlayPresses>) -> bool {
        let is_in_play =
            |pos| matches!(playing, Some(PlayPresses::AllBut(area)) if !area.contains(pos));
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.drops_release = !self.admits_press(Source::Pointer, is_in_play(pos), playing);
                !self.drops_release
            }
            Event::PointerButton { button: PointerButton::Primary, .. } => {
                !std::mem::take(&mut self.drops_release)
            }
            // A second finger presses no widget, but shows that the player has not stopped.
            Event::Touch { phase: TouchPhase::Start, pos, .. } => {
                self.admits_press(Source::Pointer, is_in_play(pos), playing);
                true
            }
            _ => match KeyPress::of(event) {
                Some((key, true)) if !key.is_reserved() => {
                    let accepts = matches!(key.label, Key::Enter | Key::Space);
                    let is_of_play =
                        playing.is_some_and(|it| accepts || matches!(it, PlayPresses::AllBut(_)));
                    self.admits_press(Source::Key(key.label), is_of_play, playing)
                }
                _ => true,
            },
        }
    }

    fn admits_press(
        &mut self,
        source: Source,
        is_of_play: bool,
        playing: Option<PlayPresses>,
    ) -> bool {
        let was_active = self.active.iter().any(|it| it.0 == source);
        if is_of_play || was_active && playing.is_none() {
            self.active.retain(|it| it.0 != source);
            self.active.push((source, 0.0));
        } else if source == Source::Pointer {
            // A press on one of the game's own buttons is meant, and so is what follows it.
            self.active.retain(|it| it.0 != source);
        }
        playing.is_some() || !was_active
    }
}

impl Plugin for PlayGuard {
    fn debug_name(&self) -> &'static str {
        "PlayGuard"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let (seconds, playing) = (
            seconds_since_last_frame(context, input, !input.events.is_empty()),
            self.playing.take(),
        );
        self.active.retain_mut(|(_, quiet)| {
            *quiet += seconds;
            *quiet < QUIET
        });
        input.events.retain(|event| self.admits(event, playing));
    }
}
