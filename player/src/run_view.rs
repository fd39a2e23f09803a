//! What a goal or a replay needs of the arena's and the reef's screens.

use eframe::egui::{Pos2, Rect, Ui};
use gullet_engine::arena::{Input, Vec2};
use gullet_engine::goal::RunWorld;
use gullet_engine::trial::Trial;

use crate::shell::Shell;

/// Holds a world, draws it and reads the controls for it. It has no coins, missions or purchases.
pub trait RunView {
    /// Goes over to another world of the same level, which this seed has made.
    fn set_world(&mut self, game: Trial, seed: u32);

    /// The player's score or size.
    fn score(&self) -> u64;

    /// Nothing that starts on `buttons` counts.
    fn read_input(&mut self, ui: &Ui, shell: &Shell, buttons: Rect) -> Input;

    /// Has `play` play each tick that falls due, until it returns false.
    fn advance(
        &mut self,
        seconds: f32,
        shell: &mut Shell,
        play: &mut dyn FnMut(&mut dyn RunWorld) -> bool,
    );

    /// Fills the screen with the world.
    fn paint(&mut self, ui: &Ui, shell: &Shell);

    /// Adds what a player who is steering needs, such as a joystick.
    fn paint_controls(&self, ui: &Ui);

    /// Where the player is, as drawn.
    fn head(&self) -> Vec2;

    /// Where a point of the world is on the screen. One that is far off it only gives the right direction.
    fn project(&self, point: Vec2, screen: Rect) -> Pos2;

    /// A line that says how to steer.
    fn help(&self, shell: &Shell) -> String;

    /// The point that the goal is about, if it moves.
    fn quarry(&self) -> Option<Vec2> {
        None
    }
}
