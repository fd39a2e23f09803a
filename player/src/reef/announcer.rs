//! Puts a run's events into words.

use gullet_engine::level::count;
use gullet_engine::reef::{Ability, Event, World};

use super::lessons::dashing;
use super::player_setup::{PlayerSetup, name};
use crate::input::Device;

/// `None` for an event that speaks for itself.
pub fn announce(
    event: Event,
    world: &World,
    player_setup: &PlayerSetup,
    device: Device,
) -> Option<String> {
    let (config, who) =
        (world.reef().config(), |player: usize| name(world.players()[player].character));
    let paid = |gems| if gems > 0 { format!(" +{}", count(gems, "gem")) } else { String::new() };
    Some(match event {
        Event::Unlocked(player, Ability::Dash) => {
            format!("{} can dash: {}", who(player), dashing(player_setup, player, device))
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
