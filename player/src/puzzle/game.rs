//! Takes a player through a campaign, and records what they win.

use std::collections::HashMap;

use eframe::egui::{Ui, vec2};
use gullet_engine::level::{Link, Reading, count, link_reach};
use gullet_engine::puzzle::{Game, Status};

use super::campaign::Campaign;
use super::command::{Command, Leave, Share};
use super::hud::Caption;
use super::level_select::{self, Choice};
use super::presentation::Presentation;
use super::progress::Progress;
use super::recorder::Recorder;
use super::replay_bar::{Exit, ReplayBar};
use super::screen::PuzzleScreen;
use super::session::Session;
use crate::audio::Tune;
use crate::input::key_presses;
use crate::level_set::LevelSet;
use crate::shell::{
    BUTTON, SUN, Shell, button, centred_label, credits_page, focus_by_default, problems_page,
};
use crate::{game, platform};

const LEVEL_SELECT: &str = "Level Select";

enum View {
    Level,
    LevelSelect,
    Replay(ReplayBar),
    Credits,
}

pub struct PuzzleGame {
    campaign: Campaign,
    current: usize,
    view: View,
    /// `None` until a valid level has been opened.
    pub screen: Option<PuzzleScreen>,
    /// The games that were left half played, so that a slip of the N key costs no moves.
    unfinished: HashMap<usize, Game>,
    /// Whether the level on show was the only one still unsolved, and has now been won.
    has_completed: bool,
    recorder: Recorder,
}

impl game::Game for PuzzleGame {
    type Progress = Progress;

    const NAME: &str = "404 Snake";
    const PLAIN_NAME: &str = "Puzzles";
    const BUTTONS: &[&str] = &["Start", LEVEL_SELECT];

    /// Opens the first level that has not been won.
    fn new(level_set: LevelSet, progress: &Progress) -> Self {
        let puzzle = level_set.levels[0].puzzle();
        let replay = puzzle.and_then(|puzzle| ReplayBar::new(puzzle, &level_set.replay));
        let mut game = Self {
            recorder: Recorder::new(&level_set),
            campaign: Campaign::new(level_set),
            current: 0,
            view: replay.map_or(View::Level, View::Replay),
            screen: None,
            unfinished: HashMap::new(),
            has_completed: false,
        };
        game.open(game.campaign.first_unsolved(progress).unwrap_or(0));
        game
    }

    fn level_set(&self) -> &LevelSet {
        &self.campaign.level_set
    }

    fn tune(&self) -> Tune {
        Tune::Puzzle(self.campaign.level_set.look(self.current))
    }

    fn summary(&self, progress: &Progress) -> String {
        let tally = self.campaign.tally(progress);
        match self.campaign.stars(self.campaign.levels(), progress) {
            0 => format!("A gravity puzzle  ·  {tally}"),
            stars => format!("{}  ·  {tally}", count(stars, "star")),
        }
    }

    fn enter(&mut self, button: usize) {
        let is_select = Self::BUTTONS[button] == LEVEL_SELECT;
        self.view = if is_select { View::LevelSelect } else { View::Level };
    }

    fn uses_title_backdrop(&self) -> bool {
        !self.is_in_play()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> bool {
        self.campaign.collect_pars();
        self.recorder.keep_in(shell.data_folder.as_deref());
        match self.view {
            View::Level => self.play(ui, shell, progress).is_none_or(|to| self.leave_level(to)),
            View::LevelSelect => self.select_level(ui, shell, progress),
            View::Replay(_) => self.watch_replay(ui, shell),
            View::Credits => self.show_credits(ui, shell, progress),
        }
    }

    fn is_in_play(&self) -> bool {
        matches!(self.view, View::Level | View::Replay(_))
    }

    fn credit_earnings(&mut self, _: &mut Progress) {
        self.recorder.write();
    }
}

/// Each of the views' functions returns false to go back to the title.
impl PuzzleGame {
    fn open(&mut self, level: usize) {
        let left = self.screen.as_ref().map(|screen| &screen.session.game);
        let left = left.filter(|game| game.state().status() != Status::Won);
        self.unfinished.extend(left.map(|game| (self.current, game.clone())));
        (self.current, self.has_completed) = (level, false);
        let reading = &self.campaign.level_set.levels[level];
        let Some(puzzle) = reading.puzzle() else { return };
        let resumed = self.unfinished.remove(&level).filter(|game| game.puzzle() == puzzle);
        let game = resumed.unwrap_or_else(|| {
            self.recorder.end_sitting(level);
            Game::new(puzzle.clone())
        });
        let session =
            Session::new(game, Presentation::of(reading, self.campaign.level_set.look(level)));
        // The camera and the light stay as they are.
        match &mut self.screen {
            Some(screen) => screen.session = session,
            None => self.screen = Some(PuzzleScreen::new(session)),
        }
    }

    fn select_level(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &Progress) -> bool {
        match level_select::show(ui, &self.campaign, progress, self.current) {
            Some(Choice::Back) => return false,
            Some(Choice::Level(level)) => {
                self.open(level);
                self.view = View::Level;
            }
            Some(Choice::SavePlaytest) => self.share(Share::Playtest, ui, shell),
            None => {}
        }
        true
    }

    fn watch_replay(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let caption = self.caption(shell);
        let (View::Replay(bar), Some(screen)) = (&mut self.view, &mut self.screen) else {
            return false;
        };
        let exit = bar.show(ui, shell, screen, &caption);
        if matches!(exit, Some(Exit::Play)) {
            (self.screen, self.view) = (None, View::Level);
            self.open(self.current);
        }
        !matches!(exit, Some(Exit::Menu))
    }

    fn show_credits(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &Progress) -> bool {
        let (campaign, mut pressed) = (&self.campaign, [false; 2]);
        let back = credits_page(ui, campaign.level_set.pack.as_deref(), |ui| {
            let stars = count(campaign.stars(campaign.levels(), progress), "star");
            let result =
                format!("Thank you for playing!\n{}, with {stars}", campaign.tally(progress));
            centred_label(ui, &result, 19.0, SUN);
            ui.vertical_centered(|ui| {
                let all_levels = button(ui, "All levels", vec2(240.0, BUTTON), true);
                focus_by_default(&all_levels);
                let save = button(ui, "Save my playtest", vec2(240.0, BUTTON), false);
                pressed = [all_levels.clicked(), save.clicked()];
            });
        });
        match pressed {
            [true, _] => self.view = View::LevelSelect,
            [_, true] => self.share(Share::Playtest, ui, shell),
            _ => {}
        }
        !back
    }

    fn play(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> Option<Leave> {
        if self.campaign.watch(ui, self.current) {
            self.open(self.current);
        }
        let caption = self.caption(shell);
        let reading = &self.campaign.level_set.levels[self.current];
        let Some(screen) = self.screen.as_mut().filter(|_| reading.puzzle().is_some()) else {
            return show_problems(ui, reading);
        };
        let leave = screen.show(ui, shell, &caption);
        self.recorder.note(self.current, reading, &mut screen.session, shell);
        for moves in screen.wins.drain(..) {
            let was_complete = self.campaign.first_unsolved(progress).is_none();
            progress.record_win(&self.campaign.level_set.record_key(self.current), moves);
            self.has_completed |= !was_complete && self.campaign.first_unsolved(progress).is_none();
        }
        if let Some(share) = screen.share.take() {
            self.share(share, ui, shell);
        }
        leave
    }

    fn share(&mut self, share: Share, ui: &Ui, shell: &mut Shell) {
        let level_set = &self.campaign.level_set;
        if share == Share::Playtest {
            shell.notice = Some(self.recorder.download(&level_set.title));
            return;
        }
        let moves = self.screen.iter().flat_map(|screen| screen.session.game.moves()).collect();
        let link = Link { level: level_set.levels[self.current].clone(), moves };
        let site = platform::page_address().or_else(|| shell.pack.as_ref()?.site());
        shell.notice = Some(match link.to_url(site.as_deref()) {
            Ok(url) => {
                platform::copy_text(ui.ctx(), url);
                format!("Copied a link to a replay. {}", link_reach(site.as_deref()))
            }
            Err(why) => format!("There is no link, because {why}."),
        });
    }

    fn leave_level(&mut self, leave: Leave) -> bool {
        self.recorder.write();
        match leave {
            Leave::Menu => return false,
            Leave::Next if self.campaign.level_set.is_shared() => return false,
            Leave::Next if self.is_at_the_end() || self.is_last() => {
                self.view = if self.is_at_the_end() { View::Credits } else { View::LevelSelect };
                self.open(self.current);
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

    /// Whether the credits come next: after a pack's last level, or the last that was left to win.
    fn is_at_the_end(&self) -> bool {
        let is_won = self.screen.as_ref().is_some_and(|it| it.session.status() == Status::Won);
        self.campaign.level_set.pack.is_some() && is_won && (self.is_last() || self.has_completed)
    }

    fn caption(&self, shell: &Shell) -> Caption {
        let level_set = &self.campaign.level_set;
        let is_alone = level_set.one_file().is_some() || level_set.is_shared();
        let number = if is_alone { String::new() } else { format!("{}. ", self.current + 1) };
        let onward = match (self.is_at_the_end(), self.is_last()) {
            (true, _) => "Finish",
            (_, true) => "All levels",
            _ => "Next level",
        };
        Caption {
            title: number + &level_set.levels[self.current].name(),
            par: self.campaign.par(self.current),
            is_tutorial: self.current == 0 && !is_alone,
            onward: level_set.exit_label(onward),
            out: level_set.exit_label("Main menu"),
            is_visit: level_set.is_shared(),
            offers_link: true,
            offers_record: shell.data_folder.is_some(),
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
