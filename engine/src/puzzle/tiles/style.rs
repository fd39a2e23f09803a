//! How a defined tile is drawn, whether or not its definition says.

use super::{Test, Tile, TileDefinition, TileDefinitions, TileLook, Way};
use crate::format::parse_colour;

/// For each tile that others wait for, and each further pair of portals, in turn.
const GROUP_COLOURS: [u32; 6] =
    [0xf0_8a_24, 0x2f_9b_e8, 0xd9_4f_c4, 0x3c_c4_7c, 0xe8_4a_4a, 0x8f_7a_f0];

/// All that a view needs to draw a defined tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileStyle {
    /// Its shape.
    pub look: TileLook,
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// A plate or a key shares this number with its doors, and a portal with its other end. It counts
    /// from 1. A view shows it as that many dots, so that colour alone does not say what belongs together.
    pub group: Option<usize>,
}

impl TileStyle {
    pub(super) fn of(tile: Tile, defined: &TileDefinitions) -> Self {
        let is_named =
            |tile| defined.values().flat_map(TileDefinition::conditions).any(|it| it.tile == tile);
        let own = &defined[&tile];
        let look = own.look.unwrap_or_else(|| default_look(own, is_named(tile)));
        let leader = own.conditions().next().map_or(tile, |it| it.tile);
        let mut leaders = defined.iter().filter(|(tile, it)| it.portal || is_named(**tile));
        let group = leaders.position(|(&tile, _)| tile == leader);
        let given = |tile| parse_colour(defined.get(&tile)?.colour.as_deref()?);
        let [_, default @ ..] =
            group.map_or(look.colour(), |it| GROUP_COLOURS[it % GROUP_COLOURS.len()]).to_be_bytes();
        let colour = given(tile).or_else(|| given(leader)).unwrap_or(default);
        Self { look, colour, group: group.map(|index| index + 1) }
    }
}

/// `is_named` says whether another tile's condition names it.
fn default_look(tile: &TileDefinition, is_named: bool) -> TileLook {
    let stops = |way| tile.stops.contains(&way);
    let is_waited_for = is_named || tile.exit_needs.is_some();
    match tile {
        TileDefinition { portal: true, .. } => TileLook::Ring,
        TileDefinition { grows: Some(_), .. } => TileLook::Mushroom,
        _ if !tile.kills.is_empty() && stops(Way::Fall) => TileLook::Fire,
        _ if !tile.going.is_empty() && !tile.stops.is_empty() => TileLook::Platform,
        TileDefinition { holds: true, .. } => TileLook::Vine,
        TileDefinition { lets: Some(_), .. } if !tile.stops.is_empty() => TileLook::Net,
        _ if tile.conditions().next().is_some() && stops(Way::Step) => TileLook::Door,
        TileDefinition { when_stepped_off: Some(_), .. } => TileLook::Rubble,
        TileDefinition { when_entered: Some(_), .. } if is_waited_for => TileLook::Key,
        TileDefinition { when_entered: Some(_), .. } if stops(Way::Push) => TileLook::Dirt,
        TileDefinition { when_entered: Some(_), .. } => TileLook::Cloud,
        _ if stops(Way::Step) => TileLook::Bricks,
        _ if stops(Way::Fall) => TileLook::Bridge,
        _ if !tile.stops.is_empty() => TileLook::Net,
        TileDefinition { when_left: Some(_), .. } => TileLook::Gate,
        TileDefinition { exit_needs: Some(Test::Snake | Test::Block | Test::Body), .. } => {
            TileLook::Goal
        }
        _ => TileLook::Plate,
    }
}
