//! The player's window: a thin switch between its screens.

use eframe::egui::{Context, RawInput, Ui};
use gullet_engine::level::Kind;

use crate::arena::ArenaGame;
use crate::audio::{Audio, Sound, Tune};
use crate::input::Gamepads;
use crate::puzzle::PuzzleGame;
use crate::reef::ReefGame;
use crate::save::Store;
use crate::shelf::Shelf;
use crate::shell::{self, Pause, Screen, Shell, Title};

pub struct Player {
    pub screen: Screen,
    pub shell: Shell,
    pub store: Store,
    /// Whether the title lists each kind of game.
    pub offered: [bool; 3],
    gamepads: Gamepads,
    title: Title,
    pause: Pause,
    pub puzzles: PuzzleGame,
    pub arenas: ArenaGame,
    pub reefs: ReefGame,
}

impl Player {
    pub fn new(shelf: &Shelf, store: Store, audio: Audio, gamepads: Gamepads) -> Self {
        Self {
            screen: shelf.one_file().map_or(Screen::Title, screen_of),
            shell: Shell::new(audio, store.save.settings),
            puzzles: PuzzleGame::new(shelf.only(Kind::Puzzle), &store.save),
            arenas: ArenaGame::new(shelf.only(Kind::Arena), &store.save.arena),
            reefs: ReefGame::new(shelf.only(Kind::Reef), &store.save.reef),
            offered: Kind::ALL.map(|kind| shelf.offers(kind)),
            title: Title::new(),
            pause: Pause::default(),
            store,
            gamepads,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let paused = self.pause.update(ui);
        self.shell.tune = match self.screen {
            Screen::Arena => Tune::Chiptune,
            Screen::Reef => Tune::Calypso,
            _ => Tune::Gentle,
        };
        self.shell.begin_frame(ui.ctx(), paused);
        let (shell, save) = (&mut self.shell, &mut self.store.save);
        let next = match self.screen {
            Screen::Title => {
                let mut summaries =
                    [self.puzzles.summary(save), save.arena.summary(), save.reef.summary()]
                        .map(Some);
                summaries
                    .iter_mut()
                    .zip(self.offered)
                    .for_each(|(summary, is_offered)| _ = summary.take_if(|_| !is_offered));
                self.title.show(ui, shell, &summaries)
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
            Screen::Reef => self.reefs.show(ui, shell, &mut save.reef),
        };
        let is_in_play = match self.screen {
            Screen::Arena => self.arenas.is_in_play(),
            Screen::Reef => self.reefs.is_in_play(),
            screen => screen == Screen::Puzzle,
        };
        if paused && is_in_play {
            Pause::show(ui);
        }
        if shell::take_click(ui.ctx()) {
            shell.audio.play(if self.screen == Screen::Reef { Sound::Pop } else { Sound::Click });
        }
        shell.buzzes.iter().for_each(|&(pad, buzz)| self.gamepads.buzz(pad, buzz));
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

    /// Pauses until the next press, with all that has been earned saved.
    pub fn suspend(&mut self) {
        self.pause.hold();
        self.arenas.bank(&mut self.store.save.arena);
        self.reefs.bank(&mut self.store.save.reef);
        self.store.write_changes();
    }

    /// Goes to a level that has come from outside, in place of those of its game.
    #[cfg(target_family = "wasm")]
    pub fn open(&mut self, shelf: Shelf) {
        self.suspend();
        let (kind, save) = (shelf.levels[0].kind(), &self.store.save);
        match kind {
            Kind::Arena => self.arenas = ArenaGame::new(shelf, &save.arena),
            Kind::Reef => self.reefs = ReefGame::new(shelf, &save.reef),
            _ => self.puzzles = PuzzleGame::new(shelf, save),
        }
        (self.screen, self.pause) = (screen_of(kind), Pause::default());
    }

    /// A single file may turn out to be for another game, once a slip in its syntax is mended.
    fn follow_kind(&mut self) {
        let shelves = [
            (self.puzzles.shelf(), Kind::Puzzle),
            (self.arenas.shelf(), Kind::Arena),
            (self.reefs.shelf(), Kind::Reef),
        ];
        let stray = shelves.into_iter().find(|(shelf, kind)| {
            shelf.one_file().is_some_and(|now| now != *kind) && !shelf.levels[0].has_errors()
        });
        if let Some(shelf) = stray.map(|(shelf, _)| shelf.clone()) {
            self.screen = screen_of(shelf.levels[0].kind());
            self.puzzles = PuzzleGame::new(shelf.only(Kind::Puzzle), &self.store.save);
            self.arenas = ArenaGame::new(shelf.only(Kind::Arena), &self.store.save.arena);
            self.reefs = ReefGame::new(shelf.only(Kind::Reef), &self.store.save.reef);
        }
    }
}

fn screen_of(kind: Kind) -> Screen {
    match kind {
        Kind::Arena => Screen::Arena,
        Kind::Reef => Screen::Reef,
        _ => Screen::Puzzle,
    }
}

#[cfg(test)]
impl Player {
    pub fn parts(&mut self) -> (&mut ArenaGame, &mut Store, &mut Shell) {
        (&mut self.arenas, &mut self.store, &mut self.shell)
    }

    pub fn reefs(&mut self) -> &mut ReefGame {
        &mut self.reefs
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
        self.gamepads.press_keys(&mut input.events, self.shell.pads_steer);
        (self.shell.stick, self.shell.pads) = (self.gamepads.stick(), self.gamepads.pads());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.suspend();
    }
}
