//! Takes a player through a campaign, and records what they win.

use std::collections::HashMap;

use eframe::egui::Ui;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Game, Status};

use super::campaign::Campaign;
use super::command::{Command, Leave};
use super::hud::Caption;
use super::level_select::{self, Choice};
use super::progress::Progress;
use super::screen::PuzzleScreen;
use crate::audio::Tune;
use crate::game;
use crate::input::key_presses;
use crate::level_set::LevelSet;

use crate::shell::{Shell, problems_page};

const LEVEL_SELECT: &str = "Level Select";

pub struct PuzzleGame {
    campaign: Campaign,
    current: usize,
    /// Whether the level select is on show.
    is_selecting: bool,
    /// `None` until a valid level has been opened.
    pub screen: Option<PuzzleScreen>,
    /// The games that were left half played, so that a slip of the N key costs no moves.
    unfinished: HashMap<usize, Game>,
}

impl game::Game for PuzzleGame {
    type Progress = Progress;

    const NAME: &str = "404 Snake";
    const BUTTONS: &[&str] = &["Start", LEVEL_SELECT];
    const TUNE: Tune = Tune::Gentle;

    /// Opens the first level that has not been won.
    fn new(level_set: LevelSet, progress: &Progress) -> Self {
        let campaign = Campaign::new(level_set);
        let level_set = &campaign.level_set;
        let unsolved = (0..level_set.levels.len())
            .find(|&level| progress.best_moves(&level_set.record_key(level)).is_none());
        let mut game = Self {
            campaign,
            current: 0,
            screen: None,
            is_selecting: false,
            unfinished: HashMap::new(),
        };
        game.open(unsolved.unwrap_or(0));
        game
    }

    fn level_set(&self) -> &LevelSet {
        &self.campaign.level_set
    }

    fn summary(&self, progress: &Progress) -> String {
        format!("A gravity puzzle  ·  {}", level_select::tally(&self.campaign, progress))
    }

    fn enter(&mut self, button: usize) {
        self.is_selecting = Self::BUTTONS[button] == LEVEL_SELECT;
    }

    fn uses_title_backdrop(&self) -> bool {
        self.is_selecting
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> bool {
        self.campaign.collect_pars();
        if self.is_selecting {
            self.select_level(ui, progress)
        } else {
            self.play(ui, shell, progress).is_none_or(|leave| self.leave_level(leave))
        }
    }

    fn is_in_play(&self) -> bool {
        !self.is_selecting
    }
}

impl PuzzleGame {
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

    /// Returns false to go back to the title.
    fn select_level(&mut self, ui: &mut Ui, progress: &Progress) -> bool {
        match level_select::show(ui, &self.campaign, progress, self.current) {
            Some(Choice::Back) => return false,
            Some(Choice::Level(level)) => {
                self.open(level);
                self.is_selecting = false;
            }
            None => {}
        }
        true
    }

    fn play(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> Option<Leave> {
        if self.campaign.watch(ui, self.current) {
            self.open(self.current);
        }
        let (caption, reading) = (self.caption(), &self.campaign.level_set.levels[self.current]);
        match self.screen.as_mut().filter(|_| reading.puzzle().is_some()) {
            Some(screen) => {
                let leave = screen.show(ui, shell, &caption);
                screen.wins.drain(..).for_each(|moves| {
                    progress.record_win(&self.campaign.level_set.record_key(self.current), moves);
                });
                leave
            }
            None => show_problems(ui, reading),
        }
    }

    /// Returns false to go back to the title.
    fn leave_level(&mut self, leave: Leave) -> bool {
        match leave {
            Leave::Menu => return false,
            Leave::Next if self.campaign.level_set.is_shared() => return false,
            Leave::Next if self.is_last() => {
                self.open(self.current);
                self.is_selecting = true;
            }
            Leave::Next => self.open(self.current + 1),
            Leave::Previous if self.current > 0 => self.open(self.current - 1),
            Leave::Previous => {}
        }
        true
    }

    fn is_last(&self) -> bool {
        self.current + 1 == self.campaign.level_set.levels.len()
    }

    fn caption(&self) -> Caption {
        let reading = &self.campaign.level_set.levels[self.current];
        let is_alone =
            self.campaign.level_set.one_file().is_some() || self.campaign.level_set.is_shared();
        let number = if is_alone { String::new() } else { format!("{}. ", self.current + 1) };
        Caption {
            title: number + &reading.name(),
            par: self.campaign.par(self.current),
            is_tutorial: self.current == 0 && !is_alone,
            onward: self.campaign.level_set.exit_label(if self.is_last() {
                "All levels"
            } else {
                "Next level"
            }),
            out: self.campaign.level_set.exit_label("Main menu"),
            is_visit: self.campaign.level_set.is_shared(),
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
