//! The player's window: a thin switch between its screens.

use eframe::egui::{Context, Id, RawInput, Ui};
use gullet_engine::level::Kind;

use crate::arena::ArenaGame;
use crate::audio::{Audio, Sound, Tune};
use crate::input::{Gamepads, note_screen};
use crate::level_set::LevelSet;
use crate::puzzle::PuzzleGame;
use crate::reef::ReefGame;
use crate::save::{SYNC_SECONDS, Store};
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
    /// While a shared level is being visited, the game whose place it has.
    displaced: Option<Game>,
    /// Why the latest link cannot be opened.
    pub link_notice: Option<String>,
}

#[cfg_attr(
    not(any(test, target_family = "wasm")),
    expect(dead_code, reason = "only a page opens links")
)]
enum Game {
    Puzzles(Box<PuzzleGame>),
    Arenas(Box<ArenaGame>),
    Reefs(Box<ReefGame>),
}

impl Player {
    pub fn new(level_set: &LevelSet, store: Store, audio: Audio, gamepads: Gamepads) -> Self {
        Self {
            screen: level_set.one_file().map_or(Screen::Title, screen_of),
            shell: Shell::new(audio, store.save.settings),
            puzzles: PuzzleGame::new(level_set.only(Kind::Puzzle), &store.save),
            arenas: ArenaGame::new(level_set.only(Kind::Arena), &store.save.arena),
            reefs: ReefGame::new(level_set.only(Kind::Reef), &store.save.reef),
            offered: Kind::ALL.map(|kind| level_set.offers(kind)),
            title: Title::new(),
            pause: Pause::default(),
            store,
            gamepads,
            displaced: None,
            link_notice: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let paused = self.pause.update(ui);
        note_screen(ui.ctx(), Id::unique(self.screen as u8));
        // A tab that has been hidden must not spend coins that another has spent meanwhile.
        self.sync_save(ui);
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
        if is_in_play {
            self.pause.show(ui);
        }
        if shell::take_click(ui.ctx()) {
            shell.audio.play(if self.screen == Screen::Reef { Sound::Pop } else { Sound::Click });
        }
        shell.rumbles.iter().for_each(|&(pad, rumble)| self.gamepads.rumble(pad, rumble));
        self.screen = next.unwrap_or(self.screen);
        if self.screen == Screen::Title {
            self.end_visit();
        }
        self.sync_save(ui);
        let notice =
            if self.link_notice.is_some() { &mut self.link_notice } else { &mut self.store.notice };
        shell::notice(ui, notice);
        self.follow_kind();
        ui.ctx().request_repaint_after_secs(if paused { SYNC_SECONDS as f32 } else { 0.0 });
    }

    /// Saving waits for a slider to be let go.
    fn sync_save(&mut self, ui: &Ui) {
        let (now, is_sliding) = ui.input(|input| (input.time, input.pointer.any_down()));
        if !(is_sliding && self.screen == Screen::Settings) {
            self.store.save.settings = self.shell.settings;
            self.store.sync_if_due(now);
            self.shell.settings = self.store.save.settings;
        }
    }

    /// Pauses until the next press, with all that has been earned saved.
    pub fn suspend(&mut self) {
        self.pause.hold();
        self.arenas.credit_earnings(&mut self.store.save.arena);
        self.reefs.credit_earnings(&mut self.store.save.reef);
        self.store.save.settings = self.shell.settings;
        self.store.sync();
        self.shell.settings = self.store.save.settings;
    }

    /// Goes to someone else's level. The game's own levels wait, and come back with the title.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn visit(&mut self, level: gullet_engine::level::Reading) {
        self.suspend();
        self.end_visit();
        let (kind, level_set, save) = (level.kind(), LevelSet::shared(level), &self.store.save);
        let game = match kind {
            Kind::Arena => Game::Arenas(ArenaGame::new(level_set, &save.arena).into()),
            Kind::Reef => Game::Reefs(ReefGame::new(level_set, &save.reef).into()),
            _ => Game::Puzzles(PuzzleGame::new(level_set, save).into()),
        };
        self.displaced = Some(self.swap(game));
        (self.screen, self.pause, self.link_notice) = (screen_of(kind), Pause::default(), None);
    }

    #[cfg(target_family = "wasm")]
    pub fn is_visiting(&self) -> bool {
        self.displaced.is_some()
    }

    pub fn end_visit(&mut self) {
        if let Some(game) = self.displaced.take() {
            self.arenas.credit_earnings(&mut self.store.save.arena);
            self.reefs.credit_earnings(&mut self.store.save.reef);
            self.swap(game);
            self.screen = Screen::Title;
        }
    }

    /// Puts a game in the place of the one of its kind, and returns that.
    fn swap(&mut self, mut game: Game) -> Game {
        match &mut game {
            Game::Puzzles(other) => std::mem::swap(&mut self.puzzles, other),
            Game::Arenas(other) => std::mem::swap(&mut self.arenas, other),
            Game::Reefs(other) => std::mem::swap(&mut self.reefs, other),
        }
        game
    }

    /// A single file may turn out to be for another game, once a slip in its syntax is mended.
    fn follow_kind(&mut self) {
        let level_sets = [
            (self.puzzles.level_set(), Kind::Puzzle),
            (self.arenas.level_set(), Kind::Arena),
            (self.reefs.level_set(), Kind::Reef),
        ];
        let stray = level_sets.into_iter().find(|(level_set, kind)| {
            level_set.one_file().is_some_and(|now| now != *kind)
                && !level_set.levels[0].has_errors()
        });
        if let Some(level_set) = stray.map(|(level_set, _)| level_set.clone()) {
            self.screen = screen_of(level_set.levels[0].kind());
            self.puzzles = PuzzleGame::new(level_set.only(Kind::Puzzle), &self.store.save);
            self.arenas = ArenaGame::new(level_set.only(Kind::Arena), &self.store.save.arena);
            self.reefs = ReefGame::new(level_set.only(Kind::Reef), &self.store.save.reef);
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
