//! The player's window: a thin switch between its screens.

use eframe::egui::{Context, RawInput, Ui};

use crate::audio::{Audio, Sound};
use crate::input::Gamepads;
use crate::puzzle::{Campaign, PuzzleGame};
use crate::save::Store;
use crate::shell::{self, Pause, Screen, Shell, Title};

pub struct Player {
    screen: Screen,
    shell: Shell,
    store: Store,
    gamepads: Gamepads,
    title: Title,
    pause: Pause,
    puzzles: PuzzleGame,
}

impl Player {
    pub fn new(campaign: Campaign, store: Store, audio: Audio, gamepads: Gamepads) -> Self {
        Self {
            screen: if campaign.is_one_file() { Screen::Puzzle } else { Screen::Title },
            shell: Shell::new(audio, store.save.settings),
            puzzles: PuzzleGame::new(campaign, &store.save),
            title: Title::new(),
            pause: Pause::default(),
            store,
            gamepads,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let paused = self.pause.update(ui);
        self.shell.begin_frame(ui.ctx(), paused);
        let (shell, save) = (&mut self.shell, &mut self.store.save);
        let next = match self.screen {
            Screen::Title => self.title.show(ui, shell, &self.puzzles.summary(save)),
            Screen::Settings => {
                self.title.backdrop(ui, shell);
                shell::settings_screen(ui, &mut shell.settings)
            }
            Screen::LevelSelect => {
                self.title.backdrop(ui, shell);
                self.puzzles.select_level(ui, save)
            }
            Screen::Puzzle => self.puzzles.play(ui, shell, save),
        };
        if paused && self.screen == Screen::Puzzle {
            Pause::show(ui);
        }
        if shell::take_click(ui.ctx()) {
            shell.audio.play(Sound::Click);
        }
        self.screen = next.unwrap_or(self.screen);

        // Saving waits for a slider to be let go.
        if !ui.input(|input| input.pointer.any_down()) {
            save.settings = shell.settings;
            self.store.write_changes();
        }
        shell::notice(ui, &mut self.store.notice);
        if !paused {
            ui.ctx().request_repaint();
        }
    }
}

#[cfg(test)]
impl Player {
    pub fn session(&self) -> Option<&crate::puzzle::Session> {
        self.puzzles.screen.as_ref().map(|screen| &screen.session)
    }
}

impl eframe::App for Player {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.gamepads.press_keys(&mut input.events);
    }
}
