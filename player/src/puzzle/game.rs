//! Takes a player through a campaign, and records what they win.

use eframe::egui::Ui;
use gullet_engine::level::Reading;

use super::campaign::Campaign;
use super::command::{Command, Leave};
use super::hud::Caption;
use super::level_select::{self, Choice};
use super::screen::PuzzleScreen;
use crate::input::key_presses;
use crate::save::Save;
use crate::shelf::Shelf;
use crate::shell::{Screen, Shell, problems_page};

pub struct PuzzleGame {
    campaign: Campaign,
    current: usize,
    /// `None` until a valid level has been opened.
    pub screen: Option<PuzzleScreen>,
}

impl PuzzleGame {
    /// Opens the first level that has not been won.
    pub fn new(shelf: Shelf, save: &Save) -> Self {
        let campaign = Campaign::new(shelf);
        let unsolved = campaign
            .shelf
            .levels
            .iter()
            .position(|level| save.best_moves(&campaign.shelf.pack, &level.id()).is_none());
        let mut game = Self { campaign, current: 0, screen: None };
        game.open(unsolved.unwrap_or(0));
        game
    }

    fn open(&mut self, level: usize) {
        self.current = level;
        if let Some(puzzle) = self.campaign.shelf.levels[level].puzzle() {
            self.screen.get_or_insert_with(|| PuzzleScreen::new(puzzle)).load(puzzle);
        }
    }

    pub fn shelf(&self) -> &Shelf {
        &self.campaign.shelf
    }

    /// A line for the title screen.
    pub fn summary(&self, save: &Save) -> String {
        format!("A gravity puzzle  ·  {}", level_select::tally(&self.campaign, save))
    }

    pub fn select_level(&mut self, ui: &mut Ui, save: &Save) -> Option<Screen> {
        self.campaign.collect_pars();
        match level_select::show(ui, &self.campaign, save, self.current)? {
            Choice::Back => Some(Screen::Title),
            Choice::Level(level) => {
                self.open(level);
                Some(Screen::Puzzle)
            }
        }
    }

    pub fn play(&mut self, ui: &mut Ui, shell: &mut Shell, save: &mut Save) -> Option<Screen> {
        self.campaign.collect_pars();
        if self.campaign.watch(ui, self.current) {
            self.open(self.current);
        }
        let (caption, reading) = (self.caption(), &self.campaign.shelf.levels[self.current]);
        let leave = match self.screen.as_mut().filter(|_| reading.puzzle().is_some()) {
            Some(screen) => {
                let leave = screen.show(ui, shell, &caption);
                screen.wins.drain(..).for_each(|moves| {
                    save.record_win(&self.campaign.shelf.pack, &reading.id(), moves);
                });
                leave
            }
            None => show_problems(ui, reading),
        };
        match leave? {
            Leave::Menu => return Some(Screen::Title),
            Leave::Next if self.is_last() => {
                self.open(self.current);
                return Some(Screen::LevelSelect);
            }
            Leave::Next => self.open(self.current + 1),
            Leave::Previous if self.current > 0 => self.open(self.current - 1),
            Leave::Previous => {}
        }
        None
    }

    fn is_last(&self) -> bool {
        self.current + 1 == self.campaign.shelf.levels.len()
    }

    fn caption(&self) -> Caption {
        let reading = &self.campaign.shelf.levels[self.current];
        let number = if self.campaign.shelf.one_file().is_some() {
            String::new()
        } else {
            format!("{}. ", self.current + 1)
        };
        Caption {
            title: number + &reading.name(),
            par: self.campaign.par(self.current),
            is_guide: reading.id() == "level-guide",
            onward: if self.is_last() { "All levels" } else { "Next level" },
            out: "Main menu",
        }
    }
}

fn show_problems(ui: &mut Ui, reading: &Reading) -> Option<Leave> {
    let back = problems_page(ui, reading);
    let by_key =
        ui.input(key_presses).into_iter().find_map(|press| match Command::for_key(press)? {
            Command::Leave(leave) => Some(leave),
            _ => None,
        });
    back.then_some(Leave::Menu).or(by_key)
}
