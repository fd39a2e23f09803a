//! The looks of the floor and of what lies beyond the edge: each arena's own, and the player's themes.

use eframe::egui::Color32;
use gullet_engine::arena::Floor;

use super::cosmetics::{Item, Unlock};
use crate::gfx::{SurfaceTexture, hex, noise};

/// The id of the look of the arena that is being played, among the themes.
pub const OWN_THEME: &str = "each-arenas-own";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FloorPattern {
    Checks,
    Gingham,
    Stripes,
    Patches,
}

/// What stands about beyond the edge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prop {
    Crystal,
    Bush,
    Parasol,
    Coal,
    Barrel,
    Gear,
    Cactus,
}

/// Floors are dark, so that snakes and food stand out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    /// The darkest and the lightest of the floor's squares.
    pub floor: [Color32; 2],
    pattern: FloorPattern,
    pub texture: SurfaceTexture,
    /// The colour of solid walls. Lethal ones are always red.
    pub wall: Color32,
    pub outside: Color32,
    pub outside_texture: SurfaceTexture,
    pub prop: Prop,
}

impl Theme {
    const fn new(
        (pattern, texture, floor): (FloorPattern, SurfaceTexture, [u32; 2]),
        wall: u32,
        (outside_texture, outside, prop): (SurfaceTexture, u32, Prop),
    ) -> Self {
        let (floor, wall, outside) = ([hex(floor[0]), hex(floor[1])], hex(wall), hex(outside));
        Self { floor, pattern, texture, wall, outside, outside_texture, prop }
    }

    pub fn of_floor(floor: Floor) -> Self {
        use {FloorPattern::*, SurfaceTexture::*};
        match floor {
            Floor::Cloth => Self::new(
                (Gingham, Matte, [0x16306b, 0x3a5fa8]),
                0xf2e6c8,
                (Grass, 0x4c9a3c, Prop::Bush),
            ),
            Floor::Tiles => Self::new(
                (Checks, Matte, [0x1c2428, 0x1c5c58]),
                0xffb347,
                (Brick, 0xb89a78, Prop::Parasol),
            ),
            Floor::Broth => Self::new(
                (Patches, Earth, [0x3f2008, 0x66380e]),
                0xc9ccd6,
                (Earth, 0x4a4046, Prop::Coal),
            ),
            Floor::Grid => THEMES[0].look,
        }
    }

    /// The colour of one square of the floor.
    pub fn square(&self, x: i32, y: i32) -> Color32 {
        let share = match self.pattern {
            FloorPattern::Checks => ((x + y) & 1) as f32,
            FloorPattern::Gingham => ((x & 1) + (y & 1)) as f32 / 2.0,
            FloorPattern::Stripes => (x >> 1 & 1) as f32,
            FloorPattern::Patches => noise(x, y, 40),
        };
        self.floor[0].lerp_to_gamma(self.floor[1], share)
    }
}

#[rustfmt::skip]
pub const THEMES: [Item<Theme>; 5] = {
    use {FloorPattern::*, SurfaceTexture::*};
    [
        Item { id: "midnight", unlock: Unlock::Free,
            look: Theme::new((Checks, Tiles, [0x33345e, 0x3c3e72]), 0x5b6cff, (Earth, 0x46347e, Prop::Crystal)) },
        Item { id: "lawn", unlock: Unlock::Free,
            look: Theme::new((Stripes, Grass, [0x1a4a28, 0x276636]), 0xc9a56a, (Earth, 0x8a6238, Prop::Bush)) },
        Item { id: "cellar", unlock: Unlock::Coins(80),
            look: Theme::new((Patches, Brick, [0x48222e, 0x60303c]), 0x9a9daa, (Earth, 0x6a6670, Prop::Barrel)) },
        Item { id: "engine-room", unlock: Unlock::Coins(120),
            look: Theme::new((Checks, Metal, [0x242a30, 0x3c4852]), 0xffc933, (Metal, 0x8a4a2a, Prop::Gear)) },
        Item { id: "dunes", unlock: Unlock::Score(1500),
            look: Theme::new((Stripes, Sandstone, [0x664a22, 0x74562a]), 0x3fd0c9, (Sandstone, 0xd9b070, Prop::Cactus)) },
    ]
};
