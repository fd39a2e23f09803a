//! Puts a run's events into words.

use gullet_engine::reef::{Ability, Event, Stage, World};

use super::lessons::{InputDevice, can_dash};
use super::player_setup::name;
use crate::language::{own_text, tr};

/// `None` for an event that speaks for itself.
pub fn announce(
    event: Event,
    world: &World,
    device: InputDevice,
    has_shop: bool,
) -> Option<String> {
    let (config, who) =
        (world.reef().config(), |player: usize| name(world.players()[player].character));
    let paid = |gems: u32| {
        if gems > 0 && has_shop {
            format!(" +{}", tr!("gems", count = gems))
        } else {
            String::new()
        }
    };
    Some(match event {
        Event::Unlocked(player, Ability::Dash) => {
            can_dash(world.players()[player].character, player, device)
        }
        Event::Unlocked(player, Ability::Magnet) => tr!("reef-draws-gems", name = who(player)),
        Event::Reached(stage) => {
            tr!("reef-new-stage", stage = stage_name(&config.stages[stage]))
                + &paid(config.stages[stage].gems)
        }
        Event::BitShark(_) => match world.bites_left()? {
            0 => tr!("reef-shark-driven-off") + &paid(config.climax.gems),
            left => tr!("reef-shark-bitten", count = left),
        },
        Event::Returned(player) => tr!("reef-back", name = who(player)),
        _ => return None,
    })
}

pub fn stage_name(stage: &Stage) -> String {
    if stage.name == Stage::default().name {
        tr!("reef-stage-grown")
    } else {
        own_text(&stage.name)
    }
}
