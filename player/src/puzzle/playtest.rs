//! The player's own view of one level, for the editor to show.

use eframe::egui::Ui;
use gullet_engine::puzzle::{Move, Puzzle};

use super::command::Leave;
use super::hud::Caption;
use super::screen::PuzzleScreen;
use crate::audio::{Audio, Sound};
use crate::save::Settings;
use crate::shell::{Shell, take_click};

/// One level, played in 3D with sound effects, inside a window from [`open_window`](crate::open_window).
pub struct Playtest {
    screen: PuzzleScreen,
    shell: Shell,
    caption: Caption,
}

impl Playtest {
    /// Starts the level. `par` is the length of its shortest solution, if that is known.
    pub fn new(puzzle: &Puzzle, name: &str, par: Option<usize>) -> Self {
        Self {
            screen: PuzzleScreen::new(puzzle),
            shell: Shell::new(Audio::open(), Settings { music: 0, ..Settings::default() }),
            caption: Caption {
                title: name.to_owned(),
                par,
                is_guide: false,
                onward: "Edit",
                out: "Back to the editor",
            },
        }
    }

    /// The moves that lead to the position on show.
    pub fn moves(&self) -> Vec<Move> {
        self.screen.session.game.moves()
    }

    /// Fills `ui` with the level. Returns false once the player has asked to leave it.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        ui.ctx().request_repaint();
        self.shell.begin_frame(ui.ctx(), false);
        let leave = self.screen.show(ui, &mut self.shell, &self.caption);
        if take_click(ui.ctx()) {
            self.shell.audio.play(Sound::Click);
        }
        matches!(leave, None | Some(Leave::Previous))
    }
}
