//! What the app needs of a game.

use eframe::egui::Ui;
use gullet_engine::pack::Music;

use crate::audio::Sound;
use crate::level_set::LevelSet;
use crate::shell::Shell;

/// One of the games, with all of its own screens. The app owns the title, the settings, pausing
/// and saving.
pub trait Game {
    /// Its part of the save.
    type Progress;

    /// The id of the message that the title calls it by.
    const NAME: &str;
    /// The sound of its buttons.
    const CLICK: Sound = Sound::Click;

    /// All of the levels must be of this game's kind.
    fn new(level_set: LevelSet, progress: &Self::Progress) -> Self;

    fn level_set(&self) -> &LevelSet;

    fn tune(&self) -> Music;

    /// A line for its card on the title.
    fn summary(&self, progress: &Self::Progress) -> String;

    /// The ids of the messages on the buttons of its card on the title. The first is the main one.
    fn buttons(&self) -> &'static [&'static str];

    /// Called as the title is left for it, with an index into its [`buttons`](Self::buttons).
    fn enter(&mut self, _button: usize, _progress: &Self::Progress) {}

    /// How many times the player would have to go back to reach the title.
    fn depth(&self) -> usize;

    /// Runs a frame. Returns false once the player has asked to leave.
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Self::Progress) -> bool;

    /// Whether a pause should cover it. A menu or a dialog needs no cover.
    fn is_in_play(&self) -> bool;

    /// Adds to `progress` what a run has earned so far, and stores whatever else it keeps, since the
    /// window may close with no warning.
    fn credit_earnings(&mut self, _progress: &mut Self::Progress) {}
}
