//! What a first run teaches.

use gullet_engine::arena::{ArenaFile, Input, Snake};
use gullet_engine::level::count;

use crate::input::Device;
use crate::shell::Lesson;

fn steering(device: Device) -> &'static str {
    device.pick([
        "Steer with the mouse, WASD or the arrows.",
        "Drag anywhere to steer, with either thumb.",
        "Steer with the left stick.",
    ])
}

fn boosting(device: Device, config: &ArenaFile) -> String {
    let control =
        device.pick(["a click or Space", "the bolt or a second finger", "the south button"]);
    let cost = count(config.boost.cost.ceil(), "point");
    format!("Hold {control} to boost. It costs {cost} a second.")
}

/// For the pause menu.
pub fn help(device: Device, config: &ArenaFile) -> String {
    format!("{} {}", steering(device), boosting(device, config))
}

pub fn lesson(
    number: u8,
    device: Device,
    config: &ArenaFile,
    me: &Snake,
    input: Input,
) -> Option<Lesson> {
    let (text, is_done) = match number {
        0 => (steering(device).to_owned(), input.steer.is_some()),
        1 => ("Eat to grow, and keep your head off other snakes.".to_owned(), me.score() >= 20),
        2 => (boosting(device, config), me.is_boosting()),
        3 => ("Make others run into your body, and eat what they leave.".to_owned(), true),
        4 => ("What you do in a run earns coins, which buy skins and themes.".to_owned(), true),
        _ => return None,
    };
    Some(Lesson { text, is_done })
}
