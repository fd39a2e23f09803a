//! What a first run teaches, and the help of the pause menu.

use gullet_engine::arena::Input;
use gullet_engine::reef::{Character, World};

use super::player_setup::{PlayerSetup, name};
use crate::input::{Bindings, Control, ControlSet, Device};
use crate::shell::Lesson;

const RULES: &str =
    "Eat fish with a round, smaller number. Keep clear of spiky red ones, mines and the shark.";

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
            "Your fish follows your finger.".to_owned()
        }
        (1, Device::Touch) => "Drag on the left to swim.".to_owned(),
        (_, Device::Touch) => "Each drags in their own part of the screen.".to_owned(),
        (1, Device::Gamepad) => "Swim with the left stick.".to_owned(),
        (1, _) => {
            format!("Swim with {}, {} or the mouse.", keys(0), keys(1))
        }
        _ => Vec::from_iter(seats.map(|(seat, &who)| format!("{}: {}.", name(who), keys(seat))))
            .join(" "),
    }
}

pub fn can_dash(
    character: Character,
    seat: usize,
    InputDevice { device, bindings }: InputDevice,
) -> String {
    let how = match device {
        Device::Touch => "tap with another finger".to_owned(),
        _ => format!("press {}", bindings.in_words(ControlSet::Reef(seat), Control::Dash, device)),
    };
    format!("{} can dash: {how}", name(character))
}

pub fn help(player_setup: &PlayerSetup, input_device: InputDevice) -> String {
    format!("{} {RULES}", swimming(player_setup, input_device))
}

/// Several players are told their controls in every run, since they may be new though the save is not.
pub fn first_lesson(learnt: u8, player_setup: &PlayerSetup) -> u8 {
    if player_setup.characters().len() > 1 { 0 } else { learnt }
}

pub fn lesson(
    number: u8,
    world: &World,
    player_setup: &PlayerSetup,
    input_device: InputDevice,
    inputs: &[Input],
) -> Option<Lesson> {
    let (run, has_frenzy) = (world.run(), world.reef().config().frenzy.meals > 0);
    let (text, is_done) = match number {
        0 => {
            (swimming(player_setup, input_device), inputs.iter().all(|input| input.steer.is_some()))
        }
        1 => (RULES.to_owned(), run.meals >= 2),
        2 => (
            "Catch the gems that meals drop. In the shop they bring the reef back to life."
                .to_owned(),
            run.gems > 0,
        ),
        3 if has_frenzy => (
            "Eat quickly to build a frenzy, which multiplies gems.".to_owned(),
            run.best_frenzy > 1,
        ),
        _ => return None,
    };
    Some(Lesson { text, is_done })
}
