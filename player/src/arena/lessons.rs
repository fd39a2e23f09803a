//! What a first run teaches.

use gullet_engine::arena::{ArenaFile, Input, Snake};

use crate::input::{Bindings, Control, ControlSet, Device};
use crate::language::{sentences, tr};
use crate::shell::Lesson;

fn steering(device: Device, bindings: &Bindings) -> String {
    device.pick([
        tr!("arena-steer-keys", keys = bindings.steering_keys(ControlSet::Arena)),
        tr!("arena-steer-touch"),
        tr!("arena-steer-pad"),
    ])
}

fn boosting(device: Device, bindings: &Bindings, config: &ArenaFile) -> String {
    let bound = bindings.in_words(ControlSet::Arena, Control::Boost, device);
    let control =
        device.pick([tr!("arena-boost-click", key = &*bound), tr!("arena-boost-touch"), bound]);
    tr!("arena-boost", control = control, count = config.boost.cost.ceil())
}

/// For the pause menu.
pub fn help(device: Device, bindings: &Bindings, config: &ArenaFile) -> String {
    sentences(steering(device, bindings), boosting(device, bindings, config))
}

pub fn lesson(
    number: u8,
    device: Device,
    bindings: &Bindings,
    (config, has_coins): (&ArenaFile, bool),
    me: &Snake,
    input: Input,
) -> Option<Lesson> {
    let (text, is_done) = match number {
        0 => (steering(device, bindings), input.steer.is_some()),
        1 => (tr!("arena-lesson-eat"), me.score() >= 20),
        2 => (boosting(device, bindings, config), me.is_boosting()),
        3 => (tr!("arena-lesson-hunt"), true),
        4 if has_coins => (tr!("arena-lesson-coins"), true),
        _ => return None,
    };
    Some(Lesson { text, is_done })
}
