//! What teams look like and are called.

use super::cosmetics::{Pattern, Skin};
use crate::language::tr;
use gullet_engine::arena::MAX_TEAMS;

/// Each has a pattern of its own, for those who cannot tell the colours apart.
pub const TEAM_SKINS: [Skin; MAX_TEAMS] = [
    Skin { pattern: Pattern::Plain, colours: [0x3d9bff; 3] },
    Skin { pattern: Pattern::Bands, colours: [0xff8c1a, 0x8a3d00, 0] },
    Skin { pattern: Pattern::Stripes, colours: [0xff7ad9, 0xffffff, 0] },
    Skin { pattern: Pattern::Fade, colours: [0x9dff3d, 0x1f7a3a, 0] },
];

pub fn team_name(team: usize) -> &'static str {
    [tr("team-blue"), tr("team-orange"), tr("team-pink"), tr("team-green")][team]
}
