//! The puzzle game.
//!
//! Input becomes a `command`, which the `session` gives to the engine. The events that come back
//! are queued on a `timeline`, which the `animator` acts out with the models in `scene`. A `screen`
//! joins those to a camera and the `hud`, and `campaign_play` takes it through a `campaign`. The `game`
//! switches between that, the `map`, the `ending` pages, a replay and the `daily` puzzle.

mod animator;
mod campaign;
mod campaign_play;
mod choice;
mod command;
mod contrast;
mod daily;
mod effects;
mod ending;
mod framing;
mod game;
pub mod hint;
mod history;
mod hud;

mod map;
mod medal;
mod palette;
mod playtest_page;
mod pose;
mod presentation;
mod preview;
mod progress;
pub mod prospects;
mod recorder;
mod replay_bar;
mod scene;
mod screen;
mod screenshot;
mod scrubber;
mod session;

mod sketch;
mod snake_animation;
mod tile_art;
#[cfg(test)]
mod tile_tests;
mod tile_wording;
mod timeline;
mod title_scene;
mod unfinished;
mod walk;
mod zoom;

use gullet_engine::puzzle::{BlockedJump, Tile, TileTable};

use crate::language::in_english;

#[cfg(test)]
pub(crate) use animator::marker_side;
pub use command::Leave;
pub use contrast::hard_to_see;
pub use game::PuzzleGame;
pub use hud::Caption;
pub use presentation::Presentation;
pub use preview::Preview;
pub use progress::Progress;
#[cfg(test)]
pub use progress::Win;
#[cfg(test)]
pub use scene::on_screen;
pub use screen::PuzzleScreen;
pub use screenshot::Shot;
pub use session::Session;
pub use sketch::Sketch;
pub use title_scene::TitleScene;

/// What a defined tile does, in English.
pub fn describe_tile(table: &TileTable, tile: Tile) -> String {
    in_english(|| tile_wording::rules(table, tile))
}

/// Why a portal did not fire, in English.
pub fn describe_blocked_jump(table: &TileTable, jump: &BlockedJump) -> String {
    in_english(|| tile_wording::blocked_jump(table, jump))
}
