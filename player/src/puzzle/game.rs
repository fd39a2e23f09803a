//! Takes a player through a campaign, and records what they win.

use std::collections::HashMap;

use eframe::egui::Ui;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Game, Status};

use super::campaign::Campaign;
use super::command::{Command, Leave};
use super::hud::Caption;
use super::level_select::{self, Choice};
use super::screen::PuzzleScreen;
use crate::input::key_presses;
use crate::level_set::LevelSet;
use crate::save::Save;
use crate::shell::{Screen, Shell, problems_page};

pub struct PuzzleGame {
    campaign: Campaign,
    current: usize,
    /// `None` until a valid level has been opened.
    pub screen: Option<PuzzleScreen>,
    /// The games that were left half played, so that a slip of the N key costs no moves.
    unfinished: HashMap<usize, Game>,
}

impl PuzzleGame {
    /// Opens the first level that has not been won.
    pub fn new(level_set: LevelSet, save: &Save) -> Self {
        let campaign = Campaign::new(level_set);
        let level_set = &campaign.level_set;
        let unsolved = (0..level_set.levels.len())
            .find(|&level| save.best_moves(&level_set.record_key(level)).is_none());
        let mut game = Self { campaign, current: 0, screen: None, unfinished: HashMap::new() };
        game.open(unsolved.unwrap_or(0));
        game
    }

    fn open(&mut self, level: usize) {
        let left = self.screen.as_ref().map(|screen| &screen.session.game);
        let left = left.filter(|game| game.state().status() != Status::Won);
        self.unfinished.extend(left.map(|game| (self.current, game.clone())));
        self.current = level;
        if let Some(puzzle) = self.campaign.level_set.levels[level].puzzle() {
            let resumed = self.unfinished.remove(&level).filter(|game| game.puzzle() == puzzle);
            let game = resumed.unwrap_or_else(|| Game::new(puzzle.clone()));
            self.screen.get_or_insert_with(|| PuzzleScreen::new(puzzle)).load(game);
        }
    }

    pub fn level_set(&self) -> &LevelSet {
        &self.campaign.level_set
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
        let (caption, reading) = (self.caption(), &self.campaign.level_set.levels[self.current]);
        let leave = match self.screen.as_mut().filter(|_| reading.puzzle().is_some()) {
            Some(screen) => {
                let leave = screen.show(ui, shell, &caption);
                screen.wins.drain(..).for_each(|moves| {
                    save.record_win(&self.campaign.level_set.record_key(self.current), moves);
                });
                leave
            }
            None => show_problems(ui, reading),
        };
        match leave? {
            Leave::Menu => return Some(Screen::Title),
            Leave::Next if self.level_set().is_shared() => return Some(Screen::Title),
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
        self.current + 1 == self.campaign.level_set.levels.len()
    }

    fn caption(&self) -> Caption {
        let reading = &self.campaign.level_set.levels[self.current];
        let number = if self.level_set().one_file().is_some() || self.level_set().is_shared() {
            String::new()
        } else {
            format!("{}. ", self.current + 1)
        };
        Caption {
            title: number + &reading.name(),
            par: self.campaign.par(self.current),
            is_tutorial: reading.id() == "level-guide",
            onward: self.level_set().exit_label(if self.is_last() {
                "All levels"
            } else {
                "Next level"
            }),
            out: self.level_set().exit_label("Main menu"),
            is_visit: self.level_set().is_shared(),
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
