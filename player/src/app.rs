//! The player's window: a thin switch between its screens.

use eframe::egui::{Context, RawInput, Ui};
use gullet_engine::level::Kind;

use crate::arena::ArenaGame;
use crate::audio::{Audio, Sound, Tune};
use crate::input::Gamepads;
use crate::puzzle::PuzzleGame;
use crate::save::Store;
use crate::shelf::Shelf;
use crate::shell::{self, Pause, Screen, Shell, Title};

pub struct Player {
    screen: Screen,
    shell: Shell,
    store: Store,
    gamepads: Gamepads,
    title: Title,
    pause: Pause,
    puzzles: PuzzleGame,
    arenas: ArenaGame,
}

impl Player {
    pub fn new(shelf: &Shelf, store: Store, audio: Audio, gamepads: Gamepads) -> Self {
        Self {
            screen: first_screen(shelf),
            shell: Shell::new(audio, store.save.settings),
            puzzles: PuzzleGame::new(shelf.only(Kind::Puzzle), &store.save),
            arenas: ArenaGame::new(shelf.only(Kind::Arena), &store.save.arena),
            title: Title::new(),
            pause: Pause::default(),
            store,
            gamepads,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let paused = self.pause.update(ui);
        self.shell.tune = if self.screen == Screen::Arena { Tune::Chiptune } else { Tune::Gentle };
        self.shell.begin_frame(ui.ctx(), paused);
        let (shell, save) = (&mut self.shell, &mut self.store.save);
        let next = match self.screen {
            Screen::Title => {
                self.title.show(ui, shell, &self.puzzles.summary(save), &save.arena.summary())
            }
            Screen::Settings => {
                self.title.backdrop(ui, shell);
                shell::settings_screen(ui, &mut shell.settings)
            }
            Screen::LevelSelect => {
                self.title.backdrop(ui, shell);
                self.puzzles.select_level(ui, save)
            }
            Screen::Puzzle => self.puzzles.play(ui, shell, save),
            Screen::Arena => self.arenas.show(ui, shell, &mut save.arena),
        };
        if paused
            && (self.screen == Screen::Puzzle
                || self.screen == Screen::Arena && self.arenas.is_in_play())
        {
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
        self.follow_kind();
        if !paused {
            ui.ctx().request_repaint();
        }
    }

    /// A single file may turn out to be for the other game, once a slip in its syntax is mended.
    fn follow_kind(&mut self) {
        let shelves = [(self.puzzles.shelf(), Kind::Puzzle), (self.arenas.shelf(), Kind::Arena)];
        let stray = shelves.into_iter().find(|(shelf, kind)| {
            shelf.one_file().is_some_and(|now| now != *kind) && !shelf.levels[0].has_errors()
        });
        if let Some(shelf) = stray.map(|(shelf, _)| shelf.clone()) {
            self.screen = first_screen(&shelf);
            self.puzzles = PuzzleGame::new(shelf.only(Kind::Puzzle), &self.store.save);
            self.arenas = ArenaGame::new(shelf.only(Kind::Arena), &self.store.save.arena);
        }
    }
}

fn first_screen(shelf: &Shelf) -> Screen {
    match shelf.one_file() {
        Some(Kind::Arena) => Screen::Arena,
        Some(_) => Screen::Puzzle,
        None => Screen::Title,
    }
}

#[cfg(test)]
impl Player {
    pub fn parts(&mut self) -> (&mut ArenaGame, &mut Store, &mut Shell) {
        (&mut self.arenas, &mut self.store, &mut self.shell)
    }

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
        self.shell.stick = self.gamepads.stick();
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.arenas.bank(&mut self.store.save.arena);
        self.store.write_changes();
    }
}
