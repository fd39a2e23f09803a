//! A thin switch between the lobby and a run.

use eframe::egui::Ui;

use super::lobby::{Lobby, Wish};
use super::play::Play;
use super::progress::Progress;
use super::scene::Scene;
use super::session::Session;
use super::wardrobe::Theme;
use crate::shelf::Shelf;
use crate::shell::{Screen, Shell, problems_page};

pub struct ArenaGame {
    shelf: Shelf,
    current: usize,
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
        let current =
            shelf.levels.iter().position(|level| level.id() == progress.arena).unwrap_or(0);
        Self { shelf, current, venue: None, lobby: Lobby::default(), play: None }
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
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
        if self.shelf.watch(ui, self.current) {
            self.bank(progress);
            let arena = self.shelf.levels[self.current].arena().filter(|_| self.play.is_some());
            (self.play, self.venue) = (arena.map(|arena| Play::new(arena, progress, false)), None);
        }
        let (reading, theme) = (&self.shelf.levels[self.current], progress.worn_theme());
        let Some(arena) = reading.arena() else {
            let back = problems_page(ui, reading);
            let valid = self.shelf.levels.iter().position(|level| level.arena().is_some());
            self.current = valid.filter(|_| back).unwrap_or(self.current);
            return (back && valid.is_none()).then_some(Screen::Title);
        };
        self.venue.take_if(|venue| venue.theme != theme);
        let venue = self.venue.get_or_insert_with(|| Venue {
            theme,
            scene: Scene::new(arena, theme),
            show: Session::new(arena, super::fresh_seed()),
        });

        if let Some(play) = &mut self.play {
            if !play.show(ui, shell, &venue.scene, progress) {
                play.bank(progress);
                self.play = None;
            }
            return None;
        }
        match self.lobby.show(ui, shell, venue, progress, &self.shelf.levels, self.current)? {
            Wish::Play { bigger } => self.play = Some(Play::new(arena, progress, bigger)),
            Wish::Arena(index) => {
                (self.current, self.venue, progress.arena) =
                    (index, None, self.shelf.levels[index].id());
            }
            Wish::Back => return Some(Screen::Title),
        }
        None
    }
}
