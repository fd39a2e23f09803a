//! What a pack calls each of its three games, and which of their extras it has.

use schemars::JsonSchema;
use serde::Deserialize;

/// How a pack presents its puzzles.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PuzzleOptions {
    /// What the title calls them. The default is "Puzzles".
    pub title: String,
    /// A few words under that.
    pub about: String,
}

/// How a pack presents its arenas.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ArenaOptions {
    /// What the title and the lobby call them. The default is "Arena".
    pub title: String,
    /// A few words under that.
    pub about: String,
    /// A line in the lobby.
    pub story: String,
    /// The bots' names. If there are more bots than names, the rest are numbered.
    pub bots: Vec<String>,
    /// Whether there is a Lucky Wheel. It needs the shop.
    pub wheel: bool,
    /// Whether there are coins, and skins, themes and bigger starts to spend them on.
    pub shop: bool,
    /// An Ogg Vorbis file or a built-in tune. The default is `chiptune`.
    pub music: Option<String>,
}

impl Default for ArenaOptions {
    fn default() -> Self {
        let (title, about, story, bots, music) = Default::default();
        Self { title, about, story, bots, wheel: true, shop: true, music }
    }
}

/// How a pack presents its reefs.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct ReefOptions {
    /// What the title and the lobby call them. The default is "Reef".
    pub title: String,
    /// A few words under that.
    pub about: String,
    /// A line in the lobby.
    pub story: String,
    /// The line that takes its place once everything has been bought.
    pub restored_story: String,
    /// The names of the players' three fish.
    #[schemars(length(max = 3))]
    pub fish: Vec<String>,
    /// Whether gems buy things. With no shop, the reef is in full colour from the start.
    pub shop: bool,
    /// An Ogg Vorbis file or a built-in tune. The default is `calypso`.
    pub music: Option<String>,
}

impl Default for ReefOptions {
    fn default() -> Self {
        let (title, about, story, restored_story, fish, music) = Default::default();
        Self { title, about, story, restored_story, fish, shop: true, music }
    }
}
