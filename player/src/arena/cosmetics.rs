//! Skins, and what it takes to get a skin or a theme. A save refers to them by their ids.

use eframe::egui::Color32;
use gullet_engine::arena::online::SkinBytes;
use gullet_engine::arena::{FIRST_SKIN_PRICE, RivalSettings};
use gullet_engine::puzzle::parse_colour;
use serde::{Deserialize, Serialize};

use crate::gfx::{hex, noise};
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    Plain,
    Stripes,
    Bands,
    Fade,
    Tricolour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skin {
    /// As `0xRRGGBB`. The first is the head's.
    pub colours: [u32; 3],
    pub pattern: Pattern,
}

impl Skin {
    const fn new(pattern: Pattern, colours: [u32; 3]) -> Self {
        Self { colours, pattern }
    }

    /// A neon red, green or purple, which no bot's skin strays from.
    pub fn of_bot(index: usize, seed: u64) -> Self {
        const NEONS: [[u32; 3]; 3] = [
            [0xff2e4d, 0xff5436, 0xff2e88],
            [0x39ff5a, 0xa3ff2e, 0x1fe07a],
            [0xb83dff, 0xe84dff, 0x8f52ff],
        ];
        let pick = |salt| (noise(index as i32, seed as i32, salt) * 3.0) as usize % 3;
        let colour = NEONS[(index + seed as usize % 3) % 3][pick(0)];
        let darker = (colour >> 1) & 0x7f7f7f;
        Self::new(
            [Pattern::Stripes, Pattern::Bands, Pattern::Fade][pick(1)],
            [colour, darker + (darker >> 2 & 0x1f1f1f), colour],
        )
    }

    pub fn of_rival(rival: &RivalSettings) -> Self {
        let read = |colour: &Option<String>| {
            parse_colour(colour.as_ref()?).map(|[r, g, b]| u32::from_be_bytes([0, r, g, b]))
        };
        let (colour, bands) = (read(&rival.colour).unwrap_or(0xffd21f), read(&rival.band_colour));
        Self::new(
            if bands.is_some() { Pattern::Bands } else { Pattern::Plain },
            [colour, bands.unwrap_or(colour), colour],
        )
    }

    /// Online, people who wear the first skin would all look alike. This gives each a colour by the
    /// order of their places, the same for everyone who sees them.
    pub fn told_apart(self, place: usize) -> Self {
        const COLOURS: [u32; 7] =
            [0xffd21f, 0xff8c1a, 0x4d8dff, 0xffffff, 0xffa8c8, 0xb9ffb0, 0xc79a6b];
        if self != SKINS[0].look || place == 0 {
            return self;
        }
        let [first, second] = [place - 1, (place - 1) / COLOURS.len() + place - 1];
        let [first, second] = [first, second].map(|index| COLOURS[index % COLOURS.len()]);
        Self::new(if first == second { Pattern::Plain } else { Pattern::Bands }, [first, second, 0])
    }

    const PATTERNS: [Pattern; 5] =
        [Pattern::Plain, Pattern::Stripes, Pattern::Bands, Pattern::Fade, Pattern::Tricolour];

    /// As a server passes it on: three bytes for each colour, and one for the pattern.
    pub fn to_bytes(self) -> SkinBytes {
        std::array::from_fn(|byte| {
            self.colours
                .get(byte / 3)
                .map_or(self.pattern as u8, |colour| colour.to_le_bytes()[byte % 3])
        })
    }

    pub fn from_bytes(look: SkinBytes) -> Self {
        let colours =
            [0, 3, 6].map(|at| u32::from_le_bytes([look[at], look[at + 1], look[at + 2], 0]));
        Self::new(Self::PATTERNS[usize::from(look[9]) % Self::PATTERNS.len()], colours)
    }

    pub fn colour(self, segment: usize) -> Color32 {
        let [first, second, third] = self.colours.map(hex);
        match self.pattern {
            Pattern::Plain => first.lerp_to_gamma(Color32::BLACK, (segment / 2 % 2) as f32 * 0.08),
            Pattern::Stripes => [first, first, first, second][segment % 4],
            Pattern::Bands => [first, second][segment / 3 % 2],
            Pattern::Fade => first.lerp_to_gamma(second, 0.5 - (segment as f32 * 0.3).cos() / 2.0),
            Pattern::Tricolour => [first, second, third][segment / 2 % 3],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unlock {
    Free,
    Coins(u32),
    /// The best score of a run.
    Score(u32),
    /// Kills in all runs together.
    Kills(u32),
    /// The length of a run.
    Minutes(u32),
}

pub struct Item<T> {
    pub id: &'static str,
    pub unlock: Unlock,
    pub look: T,
}

/// What the skin or the theme with this id is called.
pub fn item_name(id: &str) -> &'static str {
    tr(&format!("item-{id}"))
}

/// Older saves hold names in English, such as "Candy Cane" for `candy-cane`. An id stays as it is.
pub fn saved_id(saved: &str) -> String {
    saved.to_lowercase().replace(' ', "-").replace('\'', "")
}

const fn skin(id: &'static str, unlock: Unlock, pattern: Pattern, colours: [u32; 3]) -> Item<Skin> {
    Item { id, unlock, look: Skin::new(pattern, colours) }
}

/// The id of the player's own design.
pub const CUSTOM: &str = "my-design";

#[rustfmt::skip]
pub const SKINS: [Item<Skin>; 11] = [
    skin("cyan", Unlock::Free, Pattern::Plain, [0x00f0ff, 0xffffff, 0x2f6bff]),
    skin("bumblebee", Unlock::Coins(FIRST_SKIN_PRICE), Pattern::Bands, [0xffd21f, 0x4a3b2a, 0]),
    skin("candy-cane", Unlock::Coins(100), Pattern::Bands, [0xfff4f4, 0xff3355, 0]),
    skin("sunset", Unlock::Coins(150), Pattern::Fade, [0xffc21f, 0xff3d8b, 0]),
    skin("deep-sea", Unlock::Coins(200), Pattern::Fade, [0x5cffd6, 0x2447ff, 0]),
    skin("neapolitan", Unlock::Coins(300), Pattern::Tricolour, [0xffa8c8, 0xfff1cf, 0x96583a]),
    skin("mint-chip", Unlock::Score(500), Pattern::Stripes, [0x9dffd0, 0x5a3a2e, 0]),
    skin("gold-bar", Unlock::Score(3000), Pattern::Fade, [0xffc933, 0xfff6c4, 0]),
    skin("tiger", Unlock::Kills(5), Pattern::Stripes, [0xff8c1a, 0x3a2a2a, 0]),
    skin("coral", Unlock::Kills(25), Pattern::Tricolour, [0xff3b30, 0xffe14d, 0x33303d]),
    skin("glacier", Unlock::Minutes(5), Pattern::Tricolour, [0xffffff, 0xa8e4ff, 0x5c9dff]),
];
