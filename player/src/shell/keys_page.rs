//! The page on which keys and gamepad buttons are changed, for every game.

use eframe::egui::{Align2, Event, FocusDirection, Key, Sense, Ui, vec2};

use super::{
    PAPER, SUN, button_height, choice, focus_by_default, ink, label, muted, note_click, page,
    pressable, row, shared_width, slate, text_in, wide_button,
};
use crate::input::{Bindings, Control, ControlSet, KeyPress, Slot};
use crate::language::tr;

const SLOTS: [(Slot, &str); 3] = [
    (Slot::Key(0), "keys-slot-key"),
    (Slot::Key(1), "keys-slot-other-key"),
    (Slot::Pad, "keys-slot-button"),
];

const SHORTCUT_KEYS: [Key; 6] = {
    use Key::*;
    [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight]
};

pub struct KeysPage {
    set: ControlSet,
    /// The slot whose new key or button is awaited.
    awaited: Option<(Control, Slot)>,
    /// What came of the last press, if it was not simply taken. It is shown below that control.
    remark: Option<(Control, String)>,
}

impl KeysPage {
    pub fn new(set: ControlSet) -> Self {
        Self { set, awaited: None, remark: None }
    }

    /// Says whether to go back.
    pub fn show(&mut self, ui: &mut Ui, bindings: &mut Bindings) -> bool {
        self.take_press(ui, bindings);
        ui.painter().rect_filled(ui.max_rect(), 0, ink());
        page(ui, tr("keys-and-buttons"), 720.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 8.0);
            self.choose_set(ui);
            for (control, ..) in self.set.defaults() {
                row(ui, control.name(), |ui| self.slots(ui, bindings, control));
                if let Some((_, remark)) = self.remark.as_ref().filter(|it| it.0 == control) {
                    label(ui, remark, 15.0, SUN);
                }
            }
            if wide_button(ui, tr("keys-reset"), false).clicked() {
                bindings.reset(self.set);
                *self = Self::new(self.set);
            }
            label(ui, tr("keys-fixed"), 14.0, muted());
        })
    }

    fn choose_set(&mut self, ui: &mut Ui) {
        let mut set = self.set;
        let reef = if let ControlSet::Reef(_) = set { set } else { ControlSet::Reef(0) };
        let games = [
            (ControlSet::Puzzle, tr("puzzles-title")),
            (ControlSet::Arena, tr("arenas-title")),
            (reef, tr("reefs-title")),
        ];
        choice(ui, tr("keys-game"), &mut set, &games);
        // A scope keeps the ids of what follows the same, with this row or without.
        ui.scope(|ui| {
            if let ControlSet::Reef(seat) = &mut set {
                choice(
                    ui,
                    tr("keys-player"),
                    seat,
                    &[(0, tr("keys-first")), (1, tr("keys-second")), (2, tr("keys-third"))],
                );
            }
        });
        if set != self.set {
            *self = Self::new(set);
        }
    }

    fn slots(&mut self, ui: &mut Ui, bindings: &Bindings, control: Control) {
        let size = vec2(shared_width(ui, SLOTS.len()), button_height(ui).min(44.0));
        for (slot, kind) in SLOTS {
            let (_, rect) = ui.allocate_space(size);

            let response =
                ui.interact(rect, ui.scope_id().with((kind, control.id())), Sense::click());
            let is_awaited = self.awaited == Some((control, slot));
            let bound = bindings.name(self.set, control, slot);
            let name = tr!(
                "keys-slot",
                slot = tr(kind),
                control = control.name(),
                bound = bound.unwrap_or(tr("keys-none"))
            );
            let face = pressable(ui, &response, &name, if is_awaited { SUN } else { slate() });
            let (text, ink) = match bound {
                _ if is_awaited => (tr("keys-press"), ink()),
                Some(name) => (name, PAPER),
                None => (
                    if slot == Slot::Pad { tr("keys-no-button") } else { tr("keys-no-key") },
                    muted(),
                ),
            };
            text_in(ui.painter(), face.shrink(4.0), Align2::CENTER_CENTER, text, 16.0, ink);
            focus_by_default(&response);
            if response.clicked() {
                (self.awaited, self.remark) = ((!is_awaited).then_some((control, slot)), None);
                note_click(ui.ctx());
            }
        }
    }

    /// While a press is awaited, no key reaches the page.
    fn take_press(&mut self, ui: &Ui, bindings: &mut Bindings) {
        let Some((control, slot)) = self.awaited else { return };
        let press = ui.input_mut(|input| {
            let first =
                input.events.iter().filter_map(KeyPress::of).find(|it| it.1 && !it.0.repeat);
            input.events.retain(|event| !matches!(event, Event::Key { .. }));
            first
        });
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        if let Some((press, _)) = press {
            self.awaited = None;
            self.remark = bind(bindings, (self.set, control, slot), press).map(|it| (control, it));
        }
    }
}

/// Returns what to tell the player, if the press was refused or had another job.
fn bind(
    bindings: &mut Bindings,
    (set, control, slot): (ControlSet, Control, Slot),
    press: KeyPress,
) -> Option<String> {
    let button = press.pad_button();
    let refusal = match slot {
        _ if press.is_reserved() => Some("keys-refused-menu"),
        _ if SHORTCUT_KEYS.contains(&press.label) => Some("keys-refused-shortcut"),
        _ if button.is_some_and(|it| it.stick_direction().is_some()) => Some("keys-refused-stick"),
        Slot::Pad if button.is_none() => Some("keys-refused-needs-button"),
        Slot::Key(_) if button.is_some() => Some("keys-refused-needs-key"),
        _ => None,
    };
    if let Some(why) = refusal {
        return Some(tr!(why));
    }
    let (other_set, other, other_slot) = bindings.bind(set, control, slot, press)?;
    let whose = match other_set {
        ControlSet::Reef(seat) => tr!("keys-of-player", number = seat + 1, control = other.name()),
        _ => other.name().to_owned(),
    };
    let key = bindings.name(set, control, slot)?;
    Some(match bindings.name(other_set, other, other_slot) {
        Some(now) => tr!("keys-swapped", key = key, control = whose, other = now),
        None => tr!("keys-taken", key = key, control = whose),
    })
}
