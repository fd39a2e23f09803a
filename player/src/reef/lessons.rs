//! What a first run teaches, and the help of the pause menu.

use gullet_engine::arena::Input;
use gullet_engine::reef::{Character, World};

use super::player_setup::{PlayerSetup, name};
use crate::input::{Bindings, Control, ControlSet, Device};
use crate::language::{sentences, tr};
use crate::shell::Lesson;

/// What the players are playing with.
#[derive(Clone, Copy)]
pub struct InputDevice<'a> {
    pub device: Device,
    pub bindings: &'a Bindings,
}

fn swimming(player_setup: &PlayerSetup, InputDevice { device, bindings }: InputDevice) -> String {
    let keys = |seat| bindings.steering_keys(ControlSet::Reef(seat));
    let seats = player_setup.characters().iter().enumerate();
    match (player_setup.characters().len(), device) {
        (1, Device::Touch) if player_setup.follow_finger => {
            tr!("reef-swim-follow")
        }
        (1, Device::Touch) => tr!("reef-swim-drag"),
        (_, Device::Touch) => tr!("reef-swim-zones"),
        (1, Device::Gamepad) => tr!("reef-swim-pad"),
        (1, _) => {
            tr!("reef-swim-keys", first = keys(0), second = keys(1))
        }
        _ => Vec::from_iter(
            seats.map(|(seat, &who)| tr!("reef-swim-seat", name = name(who), keys = keys(seat))),
        )
        .join(" "),
    }
}

pub fn can_dash(
    character: Character,
    seat: usize,
    InputDevice { device, bindings }: InputDevice,
) -> String {
    match device {
        Device::Touch => tr!("reef-dash-touch", name = name(character)),
        _ => tr!(
            "reef-dash-key",
            name = name(character),
            key = bindings.in_words(ControlSet::Reef(seat), Control::Dash, device)
        ),
    }
}

pub fn help(player_setup: &PlayerSetup, input_device: InputDevice) -> String {
    sentences(swimming(player_setup, input_device), tr("reef-rules"))
}

/// Several players are told their controls in every run, since they may be new though the save is not.
pub fn first_lesson(learnt: u8, player_setup: &PlayerSetup) -> u8 {
    if player_setup.characters().len() > 1 { 0 } else { learnt }
}

pub fn lesson(
    number: u8,
    world: &World,
    (player_setup, has_shop): (&PlayerSetup, bool),
    input_device: InputDevice,
    inputs: &[Input],
) -> Option<Lesson> {
    let (run, has_frenzy) = (world.run(), world.reef().config().frenzy.meals > 0);
    let (text, is_done) = match number {
        0 => {
            (swimming(player_setup, input_device), inputs.iter().all(|input| input.steer.is_some()))
        }
        1 => (tr!("reef-rules"), run.meals >= 2),
        2 if has_shop => (tr("reef-lesson-gems").to_owned(), run.gems > 0),
        3 if has_frenzy => (tr!("reef-lesson-frenzy"), run.best_frenzy > 1),
        _ => return None,
    };
    Some(Lesson { text, is_done })
}
