//! What a first run teaches.

use gullet_engine::arena::{ArenaFile, Input, Snake};
use gullet_engine::level::count;

use crate::input::{Bindings, Control, ControlSet, Device};
use crate::shell::Lesson;

fn steering(device: Device, bindings: &Bindings) -> String {
    device.pick([
        format!("Steer with the mouse, {}.", bindings.steering_keys(ControlSet::Arena)),
        "Drag anywhere to steer, with either thumb.".to_owned(),
        "Steer with the left stick.".to_owned(),
    ])
}

fn boosting(device: Device, bindings: &Bindings, config: &ArenaFile) -> String {
    let bound = bindings.in_words(ControlSet::Arena, Control::Boost, device);
    let control = device.pick([
        format!("a click or {bound}"),
        "the bolt or a second finger".to_owned(),
        bound,
    ]);
    let cost = count(config.boost.cost.ceil(), "point");
    format!("Hold {control} to boost. It costs {cost} a second.")
}

/// For the pause menu.
pub fn help(device: Device, bindings: &Bindings, config: &ArenaFile) -> String {
    format!("{} {}", steering(device, bindings), boosting(device, bindings, config))
}

pub fn lesson(
    number: u8,
    device: Device,
    bindings: &Bindings,
    config: &ArenaFile,
    me: &Snake,
    input: Input,
) -> Option<Lesson> {
    let (text, is_done) = match number {
        0 => (steering(device, bindings), input.steer.is_some()),
        1 => ("Eat to grow, and keep your head off other snakes.".to_owned(), me.score() >= 20),
        2 => (boosting(device, bindings, config), me.is_boosting()),
        3 => ("Make others run into your body, and eat what they leave.".to_owned(), true),
        4 => ("What you do in a run earns coins, which buy skins and themes.".to_owned(), true),
        _ => return None,
    };
    Some(Lesson { text, is_done })
}
