//! What teaches the controls, in the words of each device.

use gullet_engine::puzzle::Position;
use gullet_engine::text::capitalised;

use crate::input::{Bindings, Control, ControlSet, Device};
use crate::language::{sentences, tr};
use crate::puzzle::session::Session;

const SET: ControlSet = ControlSet::Puzzle;

/// The ids of what can be done and of how it is done by touch, and its control.
const CONTROLS: [(&str, Option<&str>, Control); 9] = [
    ("next-snake", Some("help-tap-or-swap"), Control::Confirm),
    ("help-undo", Some("help-back-arrow"), Control::Undo),
    ("redo", Some("help-forward-arrow"), Control::Redo),
    ("restart", Some("help-round-arrow"), Control::Restart),
    ("hint", Some("help-bulb"), Control::Hint),
    ("history", Some("help-flag"), Control::History),
    ("set-checkpoint", None, Control::SetCheckpoint),
    ("camera", Some("help-cube"), Control::Camera),
    ("zoom-in", Some("help-pinch"), Control::ZoomIn),
];

pub fn controls(
    device: Device,
    bindings: &Bindings,
    has_hints: bool,
) -> Vec<(&'static str, String)> {
    let keys = bindings.steering_keys(SET);
    let first = [
        (tr("help-move"), device.pick([&*keys, tr("help-swipe"), tr("help-pad")])),
        (tr("help-walk"), device.pick([tr("help-click"), tr("help-tap"), ""])),
    ];
    let offered = CONTROLS.into_iter().filter(|it| has_hints || it.2 != Control::Hint);
    let bound = offered.map(|(what, touch, control)| match device {
        Device::Touch => (tr(what), touch.map(tr).unwrap_or_default()),
        _ => (tr(what), bindings.describe(SET, control, device).unwrap_or_default()),
    });
    let menu = (tr("menu"), device.pick([tr("help-menu-keys"), tr("help-bars"), tr("pad-start")]));
    let rows = first.into_iter().chain(bound).chain([menu]).filter(|(_, how)| !how.is_empty());
    rows.map(|(what, how)| (what, how.to_owned())).collect()
}

pub fn orbit(device: Device) -> Option<&'static str> {
    device.pick([Some(tr("help-orbit-mouse")), Some(tr("help-orbit-touch")), None])
}

pub fn lesson(
    session: &Session,
    is_tutorial: bool,
    device: Device,
    bindings: &Bindings,
) -> Option<String> {
    let (state, moves) = (session.game.state(), session.game.moves().len());
    let how = |control, touch: &str| match device {
        Device::Touch => touch.to_owned(),
        _ => bindings.in_words(SET, control, device),
    };
    if state.snakes().len() > 1 && !session.has_switched && moves < 6 {
        let [next, confirm] = [Control::NextSnake, Control::Confirm].map(|it| how(it, ""));
        return Some(device.pick([
            tr!("lesson-choose-keys", next = next, confirm = &*confirm),
            tr!("lesson-choose-touch"),
            tr!("lesson-choose-pad", confirm = confirm),
        ]));
    }
    let keys = tr!("lesson-move-keys", keys = bindings.steering_keys(SET));
    let how_to_move = device.pick([&*keys, tr("lesson-move-touch"), tr("lesson-move-pad")]);
    let undo = capitalised(&how(Control::Undo, tr("lesson-back-arrow")));
    let (how_to_undo, hint) =
        (tr!("lesson-undo", undo = &*undo), how(Control::Hint, tr("lesson-bulb")));
    is_tutorial.then(|| match (moves, state.fruit_left()) {
        (0, 1..) => sentences(tr("lesson-eat"), how_to_move),
        (0, 0) => sentences(tr("lesson-exit"), how_to_move),
        (7.., _) if session.presentation.has_hints() => {
            tr!("lesson-undo-and-hint", undo = undo, hint = hint)
        }
        (7.., _) => how_to_undo,
        (_, 1..) => tr!("lesson-eat-all"),
        (_, 0) if !(session.game.puzzle().board(), state).is_exit_open() => {
            sentences(tr("lesson-exit-shut"), how_to_undo)
        }
        (_, 0) => sentences(tr("lesson-exit-open"), how_to_undo),
    })
}
