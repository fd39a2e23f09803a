//! A thin switch between the lobby and a run.

use eframe::egui::Ui;

use super::lobby::{Lobby, Wish};
use super::play::Play;
use super::progress::Progress;
use super::scene::Scene;
use super::session::Session;
use super::wardrobe::Theme;
use crate::clock::fresh_seed;
use crate::shelf::Shelf;
use crate::shell::{Rack, Screen, Shell};

pub struct ArenaGame {
    rack: Rack,
    /// Made when it is first shown, and again when the arena or the theme changes.
    venue: Option<Venue>,
    lobby: Lobby,
    pub play: Option<Play>,
}

pub(super) struct Venue {
    theme: Theme,
    pub scene: Scene,
    /// The bots' game behind the lobby.
    pub show: Session,
}

impl ArenaGame {
    pub fn new(shelf: Shelf, progress: &Progress) -> Self {
        Self {
            rack: Rack::new(shelf, &progress.arena),
            venue: None,
            lobby: Lobby::default(),
            play: None,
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

    pub fn shelf(&self) -> &Shelf {
        &self.rack.shelf
    }

    pub fn is_in_play(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.is_waiting_for_answer())
    }

    /// Credits what the run in progress has earned.
    pub fn bank(&mut self, progress: &mut Progress) {
        self.play.iter_mut().for_each(|play| play.bank(progress));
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

        if let Some(play) = &mut self.play {
            if !play.show(ui, shell, &venue.scene, progress) {
                play.bank(progress);
                self.play = None;
            }
            return None;
        }
        match self.lobby.show(ui, shell, venue, progress, &mut self.rack)? {
            Wish::Play { bigger } => self.play = Some(Play::new(arena, progress, bigger)),
            Wish::OtherArena => (self.venue, progress.arena) = (None, self.rack.reading().id()),
            Wish::Back => return Some(Screen::Title),
        }
        None
    }
}
