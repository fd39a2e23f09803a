//! Puts a run's events into words.

use gullet_engine::level::count;
use gullet_engine::reef::{Ability, Event, World};

use super::lessons::{InputDevice, can_dash};
use super::player_setup::name;

/// `None` for an event that speaks for itself.
pub fn announce(event: Event, world: &World, device: InputDevice) -> Option<String> {
    let (config, who) =
        (world.reef().config(), |player: usize| name(world.players()[player].character));
    let paid = |gems| if gems > 0 { format!(" +{}", count(gems, "gem")) } else { String::new() };
    Some(match event {
        Event::Unlocked(player, Ability::Dash) => {
            can_dash(world.players()[player].character, player, device)
        }
        Event::Unlocked(player, Ability::Magnet) => format!("{} draws gems in now", who(player)),
        Event::Reached(stage) => {
            format!("New stage: {}!{}", config.stages[stage].name, paid(config.stages[stage].gems))
        }
        Event::BitShark(_) => match world.bites_left()? {
            0 => format!("The shark is driven off!{}", paid(config.climax.gems)),
            left => format!("Bitten! {} to go", count(left, "bite")),
        },
        Event::Returned(player) => format!("{} is back", who(player)),
        _ => return None,
    })
}
