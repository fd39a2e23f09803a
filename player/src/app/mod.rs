//! The player's window: a thin switch between the title, the settings and the games.

mod games;
mod save;
mod slot;

use eframe::egui::{Context, Id, RawInput, Ui};
use gullet_engine::level::Kind;

use crate::audio::{Audio, Sound, Tune};
use crate::game::Game;
use crate::gfx;
use crate::input::{Gamepads, note_screen};
use crate::level_set::LevelSet;
use crate::puzzle::TitleScene;
use crate::save::{SYNC_SECONDS, Store};
use crate::shell::{self, Pause, Shell, Title, TitleChoice};
use games::{Games, with_game};
pub use save::Save;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Settings,
    Game(Kind),
}

pub struct Player {
    pub screen: Screen,
    pub shell: Shell,
    pub store: Store<Save>,
    pub games: Games,
    /// The games that the title lists.
    pub offered: Vec<Kind>,
    /// Why the latest link cannot be opened.
    pub link_notice: Option<String>,
    gamepads: Gamepads,
    title: Title,
    title_scene: TitleScene,
    pause: Pause,
}

impl Player {
    pub fn new(level_set: &LevelSet, store: Store<Save>, audio: Audio, gamepads: Gamepads) -> Self {
        Self {
            screen: level_set.one_file().map_or(Screen::Title, Screen::Game),
            shell: Shell::new(audio, store.save.settings),
            games: Games::new(level_set, &store.save),
            offered: Kind::ALL.into_iter().filter(|&kind| level_set.offers(kind)).collect(),
            link_notice: None,
            title: Title::default(),
            title_scene: TitleScene::new(),
            pause: Pause::default(),
            store,
            gamepads,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let (paused, has_backdrop) = (self.pause.update(ui), self.has_title_backdrop());
        note_screen(ui.ctx(), Id::unique(format!("{:?} {has_backdrop}", self.screen)));
        // A tab that has been hidden must not spend coins that another has spent meanwhile.
        self.sync_save(ui);
        self.shell.tune = match self.screen {
            Screen::Game(kind) => with_game!(self, kind, |slot, _| slot.tune()),
            Screen::Title | Screen::Settings => Tune::default(),
        };
        self.shell.begin_frame(ui.ctx(), paused);
        if has_backdrop {
            let (screen, frame) = (ui.max_rect(), Title::scene_area(ui.max_rect()));
            gfx::paint(ui, screen, self.title_scene.picture(&self.shell, screen, frame));
        }
        self.screen = match self.screen {
            Screen::Title => self.show_title(ui),
            Screen::Settings => {
                let back = shell::settings_screen(ui, &mut self.shell.settings);
                back.then_some(Screen::Title)
            }
            Screen::Game(kind) => self.show_game(ui, kind),
        }
        .unwrap_or(self.screen);
        if shell::take_click(ui.ctx()) {
            self.shell.audio.play(Sound::Click);
        }
        self.shell.rumbles.iter().for_each(|&(pad, rumble)| self.gamepads.rumble(pad, rumble));
        if self.screen == Screen::Title {
            self.end_visit();
        }
        self.sync_save(ui);
        let notice =
            if self.link_notice.is_some() { &mut self.link_notice } else { &mut self.store.notice };
        shell::notice(ui, notice);
        self.switch_game_if_kind_changed();
        ui.ctx().request_repaint_after_secs(if paused { SYNC_SECONDS as f32 } else { 0.0 });
    }

    fn has_title_backdrop(&mut self) -> bool {
        let Screen::Game(kind) = self.screen else { return true };
        with_game!(self, kind, |slot, _| slot.game.uses_title_backdrop())
    }

    fn show_title(&mut self, ui: &mut Ui) -> Option<Screen> {
        let card =
            |&kind: &Kind| with_game!(self, kind, |slot, progress| slot.title_card(progress));
        let cards: Vec<_> = self.offered.iter().map(card).collect();
        match self.title.show(ui, &self.shell, &cards)? {
            TitleChoice::Settings => Some(Screen::Settings),
            TitleChoice::Game { card, button } => {
                let kind = self.offered[card];
                with_game!(self, kind, |slot, _| slot.game.enter(button));
                Some(Screen::Game(kind))
            }
        }
    }

    fn show_game(&mut self, ui: &mut Ui, kind: Kind) -> Option<Screen> {
        let shell = &mut self.shell;
        let stays = with_game!(self, kind, |slot, progress| slot.show(ui, shell, progress));
        if with_game!(self, kind, |slot, _| slot.game.is_in_play()) {
            self.pause.show(ui);
        }
        (!stays).then_some(Screen::Title)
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
        for kind in Kind::ALL {
            with_game!(self, kind, |slot, progress| slot.game.credit_earnings(progress));
        }
        self.store.save.settings = self.shell.settings;
        self.store.sync();
        self.shell.settings = self.store.save.settings;
    }

    /// Goes to someone else's level. The game's own levels wait, and come back with the title.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn visit(&mut self, level: gullet_engine::level::Reading) {
        self.suspend();
        self.end_visit();
        let (kind, level_set) = (level.kind(), LevelSet::shared(level));
        with_game!(self, kind, |slot, progress| slot.visit(level_set, progress));
        (self.screen, self.pause, self.link_notice) = (Screen::Game(kind), Pause::default(), None);
    }

    #[cfg(target_family = "wasm")]
    pub fn is_visiting(&mut self) -> bool {
        let is_shared = |kind| with_game!(self, kind, |slot, _| slot.game.level_set().is_shared());
        Kind::ALL.into_iter().any(is_shared)
    }

    pub fn end_visit(&mut self) {
        for kind in Kind::ALL {
            if with_game!(self, kind, |slot, progress| slot.end_visit(progress)) {
                self.screen = Screen::Title;
            }
        }
    }

    /// A single file may turn out to be for another game, once an error in its syntax is fixed.
    fn switch_game_if_kind_changed(&mut self) {
        for kind in Kind::ALL {
            let level_set = with_game!(self, kind, |slot, _| slot.game.level_set());
            let new_kind = level_set.one_file().filter(|&now| now != kind);
            if let Some(new_kind) = new_kind.filter(|_| !level_set.levels[0].has_errors()) {
                self.games = Games::new(level_set, &self.store.save);
                self.screen = Screen::Game(new_kind);
            }
        }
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
