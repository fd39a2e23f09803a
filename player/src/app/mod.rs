//! The player's window: a thin switch between the title, the settings and the games.

mod backdrop;
mod games;
mod progress_file;
mod save;
mod slot;

use std::path::Path;

use eframe::egui::{Context, Event, Id, RawInput, Ui, UiBuilder, ViewportCommand};
use gullet_engine::level::{Kind, Link};
use gullet_engine::pack::{Look, Music};

use crate::audio::{Audio, Sound};
use crate::game::Game;
use crate::language::{message, tr};

use crate::input::{Gamepads, note_screen, take_pad_presses};
use crate::level_set::{LevelSet, game_of};
use crate::platform;

use crate::save::{SYNC_SECONDS, Store};
use crate::shell::{self, NoticeBar, Pause, Shell, Title, TitleChoice};
pub use backdrop::TitleBackdrop;
pub use games::plain_title_card;
use games::{Games, with_game};
pub use save::Save;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Settings,
    Credits,
    Progress,
    Game(Kind),
}

pub struct Player {
    pub screen: Screen,
    pub shell: Shell,
    pub store: Store<Save>,
    pub games: Games,
    /// The games that the title lists.
    pub offered: Vec<Kind>,
    /// Whether the title's Quit has been pressed.
    pub has_quit: bool,
    gamepads: Gamepads,
    title: Title,
    backdrop: TitleBackdrop,
    title_music: Music,
    title_look: Look,
    /// Made as the credits are opened, in the language of that moment.
    level_credits: Vec<String>,
    pause: Pause,
    notice_bar: NoticeBar,
}

impl Player {
    pub fn new(
        level_set: &LevelSet,
        mut store: Store<Save>,
        audio: Audio,
        gamepads: Gamepads,
    ) -> Self {
        store.save.adopt_records(level_set);
        store.save.adopt_reef_keys();
        let mut shell = Shell::new(audio, store.save.settings);
        shell.bindings.clone_from(&store.save.bindings);
        shell.data_folder = store.folder().map(Path::to_owned);
        shell.use_pack_of(level_set);
        shell.language.chosen.clone_from(&store.save.language);
        shell.language.preferred = platform::languages();
        Self {
            screen: level_set.one_file().map_or(Screen::Title, Screen::Game),
            shell,
            games: Games::new(level_set, &store.save),
            offered: Kind::ALL.into_iter().filter(|&kind| level_set.offers(kind)).collect(),
            has_quit: false,
            title: Title::new(level_set),
            backdrop: TitleBackdrop::new(level_set),
            title_music: level_set.title_music(),
            title_look: level_set.title_look(),
            level_credits: Vec::new(),
            pause: Pause::default(),
            notice_bar: NoticeBar::default(),
            store,
            gamepads,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if !self.shell.language.apply() {
            ui.painter().rect_filled(ui.max_rect(), 0, shell::ink());
            return ui.ctx().request_repaint();
        }
        self.open_pasted_link(ui);
        let dropped = ui.input(|input| input.raw.dropped_files.first().cloned());
        dropped.iter().for_each(|file| self.open_path(file.path()));
        let paused = self.pause.update(ui);
        note_screen(ui.ctx(), Id::unique(format!("{:?}", self.screen)));
        // A tab that has been hidden must not spend coins that another has spent meanwhile.
        self.sync_save(ui);
        self.shell.tune = match self.screen {
            Screen::Game(kind) => with_game!(self, kind, |slot, _| slot.game.tune()),
            _ => self.title_music.clone(),
        };
        self.shell.begin_frame(ui.ctx(), paused);
        self.notice_bar.show(ui, &mut self.shell.notice, &mut self.store.notice);
        let below = ui.available_rect_before_wrap();
        let ui = &mut ui
            .new_child(UiBuilder::new().max_rect(below).scope_id(ui.scope_id().with("screen")));
        ui.set_clip_rect(below);
        if !self.shell.show_overlay(ui) {
            self.screen = self.show_screen(ui).unwrap_or(self.screen);
        }
        if shell::take_click(ui.ctx()) {
            self.shell.audio.play(Sound::Click);
        }
        if !self.shell.settings.vibration {
            self.shell.rumbles.clear();
        }
        self.shell.rumbles.iter().for_each(|&(pad, rumble)| self.gamepads.rumble(pad, rumble));
        if self.screen == Screen::Title {
            self.end_visit();
        }
        self.sync_save(ui);
        self.switch_game_if_kind_changed();
        platform::keep_history(self.depth(), self.is_visiting());
        ui.ctx().request_repaint_after_secs(if paused { SYNC_SECONDS as f32 } else { 0.0 });
    }

    /// Returns the screen to go to.
    fn show_screen(&mut self, ui: &mut Ui) -> Option<Screen> {
        if !matches!(self.screen, Screen::Game(_)) {
            self.backdrop.paint(ui, &self.shell, self.title.scene_area(ui.max_rect()));
        }
        match self.screen {
            Screen::Title => self.show_title(ui),
            Screen::Settings => {
                let mut next = None;
                let back = shell::settings_screen(ui, &mut self.shell, |ui| {
                    next = shell::button_in_row(ui, tr("progress"), tr("save-or-restore"))
                        .then_some(Screen::Progress);
                });
                next.or(back.then_some(Screen::Title))
            }
            Screen::Progress => self.show_progress_page(ui),
            Screen::Credits => {
                shell::credits_page(ui, self.shell.pack.as_deref(), &self.level_credits)
                    .then_some(Screen::Title)
            }
            Screen::Game(kind) => self.show_game(ui, kind),
        }
    }

    /// How many times the player would have to go back to reach the title.
    pub fn depth(&mut self) -> usize {
        usize::from(self.shell.has_overlay())
            + match self.screen {
                Screen::Title => 0,
                Screen::Settings | Screen::Credits | Screen::Progress => 1,
                Screen::Game(kind) => with_game!(self, kind, |slot, _| slot.game.depth()),
            }
    }

    fn show_title(&mut self, ui: &mut Ui) -> Option<Screen> {
        let card =
            |&kind: &Kind| with_game!(self, kind, |slot, progress| slot.title_card(progress));
        let cards: Vec<_> = self.offered.iter().map(card).collect();
        let offers_progress = self.may_lose_progress();
        match self.title.show(ui, &mut self.shell, &cards, offers_progress)? {
            TitleChoice::Progress => Some(Screen::Progress),
            TitleChoice::Settings => Some(Screen::Settings),
            TitleChoice::Credits => {
                self.level_credits = self.credits_of_levels();
                Some(Screen::Credits)
            }
            TitleChoice::Story => {
                self.tell_prologue();
                None
            }
            TitleChoice::Quit => {
                self.has_quit = true;
                None
            }
            TitleChoice::Game { card, button } => {
                let kind = self.offered[card];
                let with_prologue =
                    self.shell.pack.as_ref().filter(|pack| !pack.prologue.is_empty());
                if with_prologue
                    .is_some_and(|pack| self.store.save.prologues.insert(pack.id.clone()))
                {
                    self.tell_prologue();
                }
                with_game!(self, kind, |slot, progress| slot.game.enter(button, progress));
                Some(Screen::Game(kind))
            }
        }
    }

    fn credits_of_levels(&mut self) -> Vec<String> {
        let of_game = |&kind: &Kind| {
            let level_set = with_game!(self, kind, |slot, _| slot.game.level_set());
            let line =
                |level| Some(format!("{}  ·  {}", level_set.name(level), level_set.credit(level)?));
            Vec::from_iter((0..level_set.levels.len()).filter_map(line))
        };
        self.offered.iter().flat_map(of_game).collect()
    }

    fn tell_prologue(&mut self) {
        let pages = self.shell.pack.as_ref().map(|pack| pack.prologue.clone());
        self.shell.tell_story(pages.unwrap_or_default(), self.title_look);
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
        let (now, is_pressing) = ui.input(|input| (input.time, input.pointer.any_down()));
        if !is_pressing || self.shell.settings == self.store.save.settings {
            self.with_settings_in_save(|store| store.sync_if_due(now));
        }
    }

    fn with_settings_in_save(&mut self, sync: impl FnOnce(&mut Store<Save>)) {
        self.store.save.settings = self.shell.settings;
        self.store.save.bindings = std::mem::take(&mut self.shell.bindings);
        self.store.save.language = self.shell.language.chosen.take();
        sync(&mut self.store);
        self.shell.language.chosen.clone_from(&self.store.save.language);
        self.shell.settings = self.store.save.settings;
        self.shell.bindings.clone_from(&self.store.save.bindings);
    }

    /// Pauses until the next press, with all that has been earned saved.
    pub fn suspend(&mut self) {
        self.pause.hold();
        for kind in Kind::ALL {
            with_game!(self, kind, |slot, progress| slot.game.credit_earnings(progress));
        }
        self.with_settings_in_save(Store::sync);
    }

    /// Goes to someone else's level. The game's own levels wait, and come back with the title.
    pub fn visit(&mut self, link: Link) {
        let kind = game_of(&link.level);
        if kind == Kind::Pack {
            self.shell.notice = Some(message!("pack-is-no-level"));
            return;
        }
        self.suspend();
        self.end_visit();
        self.shell.tell_story(Vec::new(), self.title_look);
        let level_set = LevelSet::shared(link);
        with_game!(self, kind, |slot, progress| slot.visit(level_set, progress));
        (self.screen, self.pause, self.shell.notice) = (Screen::Game(kind), Pause::default(), None);
    }

    /// Visits a link's level, or says why not. Returns false if the text is no link.
    pub fn open_link(&mut self, text: &str) -> bool {
        match Link::parse(text) {
            Some(Ok(link)) => self.visit(link),
            Some(Err(why)) => {
                self.shell.notice =
                    Some(message!("link-not-opened", why = shell::why_no_link(why)));
            }
            None => return false,
        }
        true
    }

    fn open_pasted_link(&mut self, ui: &Ui) {
        let pasted = |event: &Event| match event {
            Event::Paste(text) => Some(text.clone()),
            _ => None,
        };
        let text = ui.input(|input| input.events.iter().find_map(pasted));
        if let Some(text) = text.filter(|_| !ui.ctx().text_edit_focused()) {
            self.open_link(&text);
        }
    }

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
        if self.has_quit {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn raw_input_hook(&mut self, context: &Context, input: &mut RawInput) {
        self.gamepads.set_slack(self.shell.settings.slack());
        self.gamepads.press_keys(&mut input.events);
        if self.shell.pads_steer {
            take_pad_presses(context, &mut input.events);
        }
        (self.shell.stick, self.shell.pads) = (self.gamepads.stick(), self.gamepads.pads());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.suspend();
    }
}
