//! The sky, the light and the ground of each look.

use eframe::egui::Color32;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::Material;

use super::palette;
use crate::gfx::{Light, Sky, hex};

pub struct Landscape {
    pub sky: Sky,
    /// The top and the bottom of the sky in a flat picture.
    pub flat_sky: [Color32; 2],
    /// Plain walls.
    pub earth: Color32,
    /// What lies on walls, and a darker shade of it.
    pub cover: [Color32; 2],
    pub plants: Plants,
}

/// What grows on walls.
#[derive(Clone, Copy)]
pub enum Plants {
    Flowers,
    Toadstools,
    Cacti,
    Firs,
    Crystals,
    Vents,
}

const MEADOW: Landscape = Landscape {
    sky: Sky {
        gradient: [hex(0x3878c7), hex(0x78bde8), hex(0xede3d6)],
        hills: hex(0x85addb),
        clouds: [hex(0xfffaf5), hex(0xbdd4f0)],
        disc: None,
        has_stars: false,
        light: Light::DAY,
    },
    flat_sky: [hex(0x5596d6), hex(0xb4dcee)],
    earth: hex(0xa56f48),
    cover: [hex(0x74c443), palette::LEAF],
    plants: Plants::Flowers,
};

const AUTUMN: Landscape = Landscape {
    sky: Sky {
        gradient: [hex(0x4b3f8f), hex(0xc9739a), hex(0xffc98a)],
        hills: hex(0x7d4a7e),
        clouds: [hex(0xffd9b0), hex(0xc9809a)],
        disc: Some((hex(0xffe9b8), [0.84, 0.34, 0.12])),
        has_stars: false,
        light: Light { key: [1.08, 0.78, 0.5], ambient: [0.34, 0.27, 0.42] },
    },
    flat_sky: [hex(0x7a5aa5), hex(0xf3b69a)],
    earth: hex(0x7a5342),
    cover: [hex(0xe8962e), hex(0xb5481f)],
    plants: Plants::Toadstools,
};

const DESERT: Landscape = Landscape {
    sky: Sky {
        gradient: [hex(0x2aa5b0), hex(0x9fdcc9), hex(0xffe9a8)],
        hills: hex(0xd98a52),
        clouds: [hex(0xf5cf8a), hex(0xd99a5b)],
        disc: Some((hex(0xfffbe0), [0.1, 0.8, 0.11])),
        has_stars: false,
        light: Light { key: [1.1, 0.97, 0.72], ambient: [0.34, 0.35, 0.36] },
    },
    flat_sky: [hex(0x58bdbb), hex(0xf7e6b0)],
    earth: hex(0xb9583a),
    cover: [hex(0xf2d58e), hex(0xd9a95c)],
    plants: Plants::Cacti,
};

const SNOW: Landscape = Landscape {
    sky: Sky {
        gradient: [hex(0x66789c), hex(0xa9b8d1), hex(0xe9ecf5)],
        hills: hex(0xffffff),
        clouds: [hex(0xffffff), hex(0xc3cde3)],
        disc: None,
        has_stars: false,
        light: Light { key: [0.8, 0.84, 0.9], ambient: [0.4, 0.45, 0.58] },
    },
    flat_sky: [hex(0x8394b5), hex(0xc5cfe2)],
    earth: hex(0x4f7fa8),
    cover: [hex(0xfafdff), hex(0xc9dcf2)],
    plants: Plants::Firs,
};

const NIGHT: Landscape = Landscape {
    sky: Sky {
        gradient: [hex(0x090c2b), hex(0x1b2160), hex(0x45408f)],
        hills: hex(0x0d1033),
        clouds: [hex(0x5a5fa8), hex(0x23265c)],
        disc: Some((hex(0xe9edff), [0.9, 0.8, 0.1])),
        has_stars: true,
        light: Light { key: [0.68, 0.74, 0.98], ambient: [0.24, 0.27, 0.48] },
    },
    flat_sky: [hex(0x151a4a), hex(0x3d3f8a)],
    earth: hex(0x8a7aa8),
    cover: [hex(0x35b89a), hex(0x1d7a78)],
    plants: Plants::Crystals,
};

const VOLCANO: Landscape = Landscape {
    sky: Sky {
        gradient: [hex(0x26102a), hex(0x7c2335), hex(0xff8a3d)],
        hills: hex(0x2b1220),
        clouds: [hex(0xb5543f), hex(0x4a1c2a)],
        disc: Some((hex(0xffb057), [0.13, 0.42, 0.15])),
        has_stars: false,
        light: Light { key: [1.12, 0.88, 0.7], ambient: [0.42, 0.29, 0.34] },
    },
    flat_sky: [hex(0x3a1430), hex(0xb8452f)],
    earth: hex(0x625a70),
    cover: [hex(0xd9d0cf), hex(0x948a94)],
    plants: Plants::Vents,
};

impl Landscape {
    pub fn of(look: Look) -> &'static Self {
        match look {
            Look::Autumn => &AUTUMN,
            Look::Desert => &DESERT,
            Look::Snow => &SNOW,
            Look::Night => &NIGHT,
            Look::Volcano => &VOLCANO,
            Look::Meadow => &MEADOW,
        }
    }

    pub fn wall(&self, material: Material) -> Color32 {
        match material {
            Material::Wall => self.earth,
            Material::WallAlt => hex(0xdfb274),
            Material::Stone => hex(0x9a9daa),
            Material::Metal => hex(0x6f88a6),
        }
    }
}
