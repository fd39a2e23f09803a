//! Takes a player through a campaign, and records what they win.

use eframe::egui::{Color32, Label, RichText, ScrollArea, Ui};
use gullet_engine::level::Reading;

use super::campaign::Campaign;
use super::command::{Command, Leave};
use super::hud::Caption;
use super::level_select::{self, Choice};
use super::screen::PuzzleScreen;
use crate::input::key_presses;
use crate::save::Save;
use crate::shell::{MUTED, PAPER, Screen, Shell, label, page};

/// Seconds between two looks at whether the level's file has changed.
const RELOAD_INTERVAL: f64 = 0.4;

pub struct PuzzleGame {
    campaign: Campaign,
    current: usize,
    /// `None` until a valid level has been opened.
    pub screen: Option<PuzzleScreen>,
    next_reload: f64,
}

impl PuzzleGame {
    /// Opens the first level that has not been won.
    pub fn new(campaign: Campaign, save: &Save) -> Self {
        let unsolved = campaign
            .levels
            .iter()
            .position(|level| save.best_moves(&campaign.pack, &level.id()).is_none());
        let mut game = Self { campaign, current: 0, screen: None, next_reload: 0.0 };
        game.open(unsolved.unwrap_or(0));
        game
    }

    fn open(&mut self, level: usize) {
        self.current = level;
        if let Some(puzzle) = self.campaign.levels[level].puzzle() {
            self.screen.get_or_insert_with(|| PuzzleScreen::new(puzzle)).load(puzzle);
        }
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
        self.watch_file(ui);
        let (caption, reading) = (self.caption(), &self.campaign.levels[self.current]);
        let leave = match self.screen.as_mut().filter(|_| reading.puzzle().is_some()) {
            Some(screen) => {
                let leave = screen.show(ui, shell, &caption);
                screen
                    .wins
                    .drain(..)
                    .for_each(|moves| save.record_win(&self.campaign.pack, &reading.id(), moves));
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

    /// Works while the game is paused too, since a designer's focus is then in their editor.
    fn watch_file(&mut self, ui: &Ui) {
        ui.ctx().request_repaint_after_secs(RELOAD_INTERVAL as f32);
        let now = ui.input(|input| input.time);
        if now >= self.next_reload {
            self.next_reload = now + RELOAD_INTERVAL;
            if self.campaign.reload(self.current) {
                self.open(self.current);
            }
        }
    }

    fn is_last(&self) -> bool {
        self.current + 1 == self.campaign.levels.len()
    }

    fn caption(&self) -> Caption {
        let reading = &self.campaign.levels[self.current];
        let number = if self.campaign.is_one_file() {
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
    let back = page(ui, "This level has problems", 1200.0, |ui| {
        label(ui, "Mend the file and save it, and it will load here by itself.", 16.0, MUTED);
        ScrollArea::horizontal().show(ui, |ui| {
            for problem in reading.problems() {
                ui.add_space(14.0);
                let colour = if problem.is_error() { PAPER } else { Color32::KHAKI };
                ui.add(
                    Label::new(
                        RichText::new(reading.render(problem, false))
                            .monospace()
                            .size(14.0)
                            .color(colour),
                    )
                    .extend(),
                );
            }
        });
    });
    let by_key =
        ui.input(key_presses).into_iter().find_map(|press| match Command::for_key(press)? {
            Command::Leave(leave) => Some(leave),
            _ => None,
        });
    back.then_some(Leave::Menu).or(by_key)
}
