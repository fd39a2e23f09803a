//! Which key and which gamepad button does what, in every game. Only changes are saved.

use std::collections::BTreeMap;

use eframe::egui::Key;
use gullet_engine::puzzle::Direction;
use serde::{Deserialize, Serialize};

use super::controls::{Control, ControlSet, DefaultBinding};
use super::keys::key_name;
use super::{Device, KeyPress, PadButton};
use crate::language::{list, or_list, tr};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<String, Binding>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Binding {
    keys: [Option<BoundKey>; 2],
    pad: Option<PadButton>,
}

/// Both are egui's names for keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct BoundKey {
    /// What is printed on it.
    label: String,
    /// What a US keyboard has in its place. Without this it goes by its label, as U for Undo does.
    place: Option<String>,
}

impl BoundKey {
    /// How well a press fits it. 0 is best.
    fn fit(&self, press: KeyPress) -> Option<u8> {
        let is = |name: &str, key: Key| Key::from_name(name) == Some(key);
        match &self.place {
            Some(place) => is(place, press.place).then_some(0),
            None if is(&self.label, press.label) => Some(1),
            // The keyboard may have no Latin letters.
            None => is(&self.label, press.place).then_some(2),
        }
    }
}

/// One of the three places that a control has on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Key(usize),
    Pad,
}

impl From<&DefaultBinding> for Binding {
    /// Steering goes by place, so that WASD is ZQSD on a French keyboard.
    fn from(&(control, keys, pad): &DefaultBinding) -> Self {
        let bound = |key: &Key| {
            let is_by_place =
                matches!(control, Control::Move(_) | Control::Dash) && key.name().len() == 1;
            BoundKey {
                label: key.name().to_owned(),
                place: is_by_place.then(|| key.name().to_owned()),
            }
        };
        Self { keys: [0, 1].map(|slot| keys.get(slot).map(bound)), pad }
    }
}

fn id(set: ControlSet, control: Control) -> String {
    format!("{}/{}", set.id(), control.id())
}

impl Bindings {
    fn all(&self, set: ControlSet) -> impl Iterator<Item = (Control, Binding)> {
        set.defaults().into_iter().map(move |row| {
            (row.0, self.0.get(&id(set, row.0)).cloned().unwrap_or_else(|| (&row).into()))
        })
    }

    fn get(&self, set: ControlSet, control: Control) -> Binding {
        self.all(set).find(|it| it.0 == control).map(|it| it.1).unwrap_or_default()
    }

    fn change(&mut self, set: ControlSet, control: Control, change: impl FnOnce(&mut Binding)) {
        let mut binding = self.get(set, control);
        change(&mut binding);
        self.0.insert(id(set, control), binding);
    }

    /// What a key or a gamepad's button is for.
    pub fn control(&self, set: ControlSet, press: KeyPress) -> Option<Control> {
        match press.pad_button() {
            Some(button) => self.control_of_button(set, button),
            None => self.key_slot(set, press).map(|(control, ..)| control),
        }
    }

    pub fn control_of_button(&self, set: ControlSet, button: PadButton) -> Option<Control> {
        let bound = || self.all(set).find(|it| it.1.pad == Some(button)).map(|it| it.0);
        button.stick_direction().map(Control::Move).or_else(bound)
    }

    fn key_slot(&self, set: ControlSet, press: KeyPress) -> Option<(Control, usize, u8)> {
        let fits = self.all(set).flat_map(|(control, binding)| {
            [0, 1].map(|slot| Some((control, slot, binding.keys[slot].as_ref()?.fit(press)?)))
        });
        fits.flatten().min_by_key(|&(.., fit)| fit)
    }

    /// Puts a key or a button in a slot. The control that had it gets what was there, and is returned.
    pub fn bind(
        &mut self,
        set: ControlSet,
        control: Control,
        slot: Slot,
        press: KeyPress,
    ) -> Option<(ControlSet, Control, Slot)> {
        let old = self.get(set, control);
        let other = match (slot, press.pad_button()) {
            (Slot::Pad, Some(button)) => {
                let other = self.control_of_button(set, button);
                other.iter().for_each(|&other| self.change(set, other, |it| it.pad = old.pad));
                self.change(set, control, |it| it.pad = Some(button));
                other.map(|other| (set, other, Slot::Pad))
            }
            (Slot::Key(slot), None) => {
                let holder = |set| {
                    self.key_slot(set, press).filter(|it| it.2 < 2).map(|it| (set, it.0, it.1))
                };
                let other = set.on_one_keyboard().into_iter().find_map(holder);
                if let Some((set, other, its_slot)) = other {
                    self.change(set, other, |it| it.keys[its_slot].clone_from(&old.keys[slot]));
                }
                let [label, place] = [press.label, press.place].map(|key| key.name().to_owned());
                self.change(set, control, |it| {
                    it.keys[slot] = Some(BoundKey { label, place: Some(place) });
                });
                other.map(|(set, other, slot)| (set, other, Slot::Key(slot)))
            }
            _ => None,
        };
        other.filter(|other| (other.0, other.1) != (set, control))
    }

    /// Gives a game's controls their first keys and buttons again.
    pub fn reset(&mut self, set: ControlSet) {
        for set in set.on_one_keyboard() {
            set.defaults().iter().for_each(|row| drop(self.0.remove(&id(set, row.0))));
        }
    }

    /// Whether a control is bound as it was at first.
    pub fn is_default(&self, set: ControlSet, control: Control) -> bool {
        self.get(set, control) == Self::default().get(set, control)
    }

    /// The name of what is in a slot.
    pub fn name(&self, set: ControlSet, control: Control, slot: Slot) -> Option<&'static str> {
        let binding = self.get(set, control);
        match slot {
            Slot::Key(slot) => Key::from_name(&binding.keys[slot].as_ref()?.label).map(key_name),
            Slot::Pad => binding.pad.map(PadButton::name),
        }
    }

    /// What to press on a keyboard or a gamepad, if anything is bound there.
    pub fn describe(
        &self,
        set: ControlSet,
        control: Control,
        device: Device,
    ) -> Option<&'static str> {
        let slots: &[Slot] = device.pick([&[Slot::Key(0), Slot::Key(1)], &[], &[Slot::Pad]]);
        slots.iter().find_map(|&slot| self.name(set, control, slot))
    }

    /// The same for the middle of a sentence, such as "U" or "the left bumper".
    pub fn in_words(&self, set: ControlSet, control: Control, device: Device) -> String {
        match self.describe(set, control, device) {
            Some(name) if device == Device::Gamepad => {
                tr!("keys-the-button", name = name, lower = name.to_lowercase())
            }
            Some(name) => name.to_owned(),
            None => tr!("keys-unbound", control = control.name()),
        }
    }

    /// The keys that steer, such as "the arrows or WASD".
    pub fn steering_keys(&self, set: ControlSet) -> String {
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let of_slot = |slot| {
            let names = ways.map(|way| self.name(set, Control::Move(way), Slot::Key(slot)));
            let names: Vec<&str> = names.into_iter().collect::<Option<_>>()?;
            let arrows =
                [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight].map(key_name);
            Some(match &names[..] {
                names if names == arrows => tr!("keys-arrows"),
                _ if names.iter().all(|name| name.len() == 1) => names.concat(),
                _ => list(names.into_iter().map(str::to_owned)),
            })
        };
        or_list([0, 1].into_iter().filter_map(of_slot)).unwrap_or_else(|| tr!("keys-yours"))
    }
}
