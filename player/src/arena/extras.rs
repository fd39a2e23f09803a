//! What a pack keeps of the things round its arenas.

use gullet_engine::arena::Floor;
use gullet_engine::pack::Pack;

use super::cosmetics::{Pattern, SKINS, Skin};
use super::progress::Progress;
use super::themes::Theme;
use crate::language::{own_text, tr};
use crate::shell::{Currency, Icon, SUN};

#[derive(Clone)]
pub struct Extras {
    /// With none there are no coins to see, and nothing that was bought elsewhere is worn.
    pub has_shop: bool,
    pub has_wheel: bool,
    /// What a player wears until they choose another.
    first_skin: Skin,
    bots: Vec<String>,
    story: String,
}

impl Extras {
    pub fn of(pack: Option<&Pack>) -> Self {
        let options = pack.map(|it| it.arenas.clone()).unwrap_or_default();
        let own_skin = pack.and_then(|it| it.look("").snake_colours).map(|[first, second, ..]| {
            let colours = [first, second, first]
                .map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
            Skin { colours, pattern: Pattern::Stripes }
        });
        Self {
            has_shop: options.shop,
            has_wheel: options.shop && options.wheel,
            first_skin: own_skin.unwrap_or(SKINS[0].look),
            bots: options.bots,
            story: options.story,
        }
    }

    pub fn skin(&self, progress: &Progress) -> Skin {
        if self.has_shop && progress.skin != SKINS[0].id {
            progress.worn_skin()
        } else {
            self.first_skin
        }
    }

    /// In an arena with this floor.
    pub fn theme(&self, progress: &Progress, floor: Floor) -> Theme {
        if self.has_shop { progress.worn_theme(floor) } else { Theme::of_floor(floor) }
    }

    /// What missions pay, if that is of any use.
    pub fn coins(&self) -> Option<Currency> {
        self.has_shop.then_some(Currency { amount: "coins", icon: Icon::Coin, colour: SUN })
    }

    /// The pack's, or else the usual ones of the player's language.
    pub fn bot_names(&self) -> Vec<String> {
        let own: Vec<String> =
            self.bots.iter().map(|it| own_text(it)).filter(|it| !it.is_empty()).collect();
        let usual = tr("arenas-bots").split([',', '、']).map(|name| name.trim().to_owned());
        if own.is_empty() { usual.collect() } else { own }
    }

    /// A line for the lobby, or nothing.
    pub fn story(&self) -> String {
        own_text(&self.story)
    }
}
