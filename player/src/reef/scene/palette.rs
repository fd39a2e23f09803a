//! The colours of each kind of water.

use eframe::egui::Color32;
use gullet_engine::reef::Water;

use crate::gfx::hex;

pub const GEM: Color32 = hex(0xff5fd2);

#[derive(Clone, Copy)]
pub struct Palette {
    shallow: Color32,
    deep: Color32,
    /// What those two fade to in a barren reef. Each water keeps a hue of its own.
    murk: [Color32; 2],
    pub sand: Color32,
    pub rock: Color32,
    /// What grows on top of rocks.
    pub moss: Color32,
    pub corals: [Color32; 4],
    /// How many of the far shapes are weed and not rock, from 0 to 1.
    pub weed: f32,
}

impl Palette {
    pub fn of(water: Water) -> Self {
        let (colours, corals, weed) = match water {
            Water::Lagoon => (
                [0x2fd0f5, 0x0a3fb8, 0xffc470, 0x7a5fb8, 0x3fc46a, 0x9fbfc8, 0x3d5a78],
                [0xff6a3c, 0xff4f8b, 0xffc22e, 0x38d97a],
                0.15,
            ),
            Water::Forest => (
                [0x6fe6b4, 0x04506a, 0xe0bd72, 0x4f7488, 0x6fd03c, 0x8aa84e, 0x14361e],
                [0xff7a2e, 0xa8e02e, 0xffd23a, 0x1fb86a],
                0.75,
            ),
            Water::Trench => (
                [0x3f5fe0, 0x120a42, 0x9a72b8, 0x4a3f8f, 0x22b8b0, 0x3a2a66, 0x0a0618],
                [0xff5a4f, 0x2ee6ff, 0xff8a2e, 0xc65cff],
                0.0,
            ),
        };
        let [shallow, deep, sand, rock, moss, murk @ ..] = colours.map(hex);
        Self { shallow, deep, murk, sand, rock, moss, corals: corals.map(hex), weed }
    }

    /// Near the surface and far down, in a reef of which this share is restored.
    pub fn water(&self, restored: f32) -> [Color32; 2] {
        [(self.shallow, self.murk[0]), (self.deep, self.murk[1])]
            .map(|(clear, murk)| clear.lerp_to_gamma(murk, 0.6 * (1.0 - restored)))
    }
}
