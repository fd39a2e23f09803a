//! A thin switch between the lobby and a run.

use eframe::egui::Ui;

use super::lobby::{Lobby, Wish};
use super::online::{Exit, Online};
use super::play::Play;
use super::progress::Progress;
use super::scene::Scene;
use super::session::Session;
use super::wardrobe::Theme;
use crate::audio::Audio;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::shelf::Shelf;
use crate::shell::{Rack, Screen, Shell};

pub struct ArenaGame {
    rack: Rack,
    /// Made when it is first shown, and again when the arena or the theme changes.
    venue: Option<Venue>,
    lobby: Lobby,
    pub play: Option<Play>,
    pub online: Option<Online>,
    /// The server that this page came from.
    home: Option<String>,
}

pub(super) struct Venue {
    theme: Theme,
    pub scene: Scene,
    /// The bots' game behind the lobby.
    pub show: Session,
}

impl Venue {
    pub fn backdrop(&mut self, ui: &Ui, shell: &Shell) {
        let (screen, lively) = (ui.max_rect(), !shell.settings.reduced_motion);
        self.show.advance(
            if lively { shell.seconds } else { 0.0 },
            None,
            lively,
            &mut Audio::default(),
        );
        gfx::paint(
            ui,
            screen,
            self.show.picture(&self.scene, self.show.lens_aside(screen), shell.quality),
        );
    }
}

impl ArenaGame {
    pub fn new(shelf: Shelf, progress: &Progress) -> Self {
        Self {
            rack: Rack::new(shelf, &progress.arena),
            venue: None,
            lobby: Lobby::default(),
            play: None,
            online: None,
            home: None,
        }
    }

    /// Goes straight into a run.
    pub fn in_play(shelf: Shelf, progress: &mut Progress) -> Self {
        let game = Self::new(shelf, progress);
        Self {
            play: game.rack.reading().arena().map(|arena| Play::new(arena, progress, false)),
            ..game
        }
    }

    /// Offers to join this server, and no other.
    #[cfg(target_family = "wasm")]
    pub fn come_from(&mut self, server: String) {
        (self.home, self.online) = (Some(server), Some(Online::default()));
    }

    /// The run in progress, here or on a server.
    pub fn run(&mut self) -> Option<&mut Play> {
        let online = self.online.as_mut().and_then(|online| online.game.as_mut());
        self.play.as_mut().or(online.map(|(play, _)| play))
    }

    pub fn shelf(&self) -> &Shelf {
        &self.rack.shelf
    }

    pub fn is_in_play(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.is_waiting_for_answer())
    }

    /// Credits what the run in progress has earned.
    pub fn bank(&mut self, progress: &mut Progress) {
        self.run().into_iter().for_each(|play| play.bank(progress));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        progress: &mut Progress,
    ) -> Option<Screen> {
        if self.rack.watch(ui) {
            self.bank(progress);
            let arena = self.rack.reading().arena().filter(|_| self.play.is_some());
            (self.play, self.venue) = (arena.map(|arena| Play::new(arena, progress, false)), None);
        }
        let (arena, theme) = (self.rack.reading().arena().cloned(), progress.worn_theme());
        let Some(arena) = &arena else { return self.rack.show_problems(ui) };
        self.venue.take_if(|venue| venue.theme != theme);
        let venue = self.venue.get_or_insert_with(|| Venue {
            theme,
            scene: Scene::new(arena, theme),
            show: Session::new(arena, fresh_seed()),
        });

        if let Some(online) = &mut self.online {
            if online.game.is_none() {
                venue.backdrop(ui, shell);
            }
            let exit = online.show(ui, shell, progress, self.home.as_deref())?;
            self.play =
                matches!(exit, Exit::PlayOffline).then(|| Play::new(arena, progress, false));
            self.online = None;
            return None;
        }
        if let Some(play) = &mut self.play {
            if !play.show(ui, shell, &venue.scene, progress) {
                play.bank(progress);
                self.play = None;
            }
            return None;
        }
        match self.lobby.show(ui, shell, venue, progress, &mut self.rack)? {
            Wish::Play { bigger } => self.play = Some(Play::new(arena, progress, bigger)),
            Wish::Online => self.online = Some(Online::default()),
            Wish::OtherArena => (self.venue, progress.arena) = (None, self.rack.record_key().level),
            Wish::Back => return Some(Screen::Title),
        }
        None
    }
}
