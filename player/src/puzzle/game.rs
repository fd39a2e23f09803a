//! Takes a player through a campaign, and records what they win.

use std::collections::HashMap;

use eframe::egui::{Id, Ui};
use gullet_engine::level::{Link, Reading, count};
use gullet_engine::puzzle::Game;

use super::campaign::{Campaign, Onward};
use super::command::{Command, Leave, MenuPage, Share};
use super::daily::{Daily, today};
use super::ending::Ending;
use super::hud::Caption;
use super::map::Map;
use super::presentation::Presentation;
use super::progress::Progress;
use super::recorder::Recorder;
use super::replay_bar::{Exit, ReplayBar};
use super::screen::PuzzleScreen;
use super::session::{Session, Unfinished};
use super::sharing;
use crate::audio::Tune;
use crate::game;
use crate::input::{key_presses, note_screen};
use crate::level_set::LevelSet;
use crate::shell::{EDIT_THIS_LEVEL, Shell, can_be_edited, open_in_editor, problems_page};

const START: &str = "Start";
const MAP: &str = "Map";
const DAILY: &str = "Daily puzzle";

enum View {
    Level,
    Map(Map),
    Replay(ReplayBar),
    Ending(Box<Ending>),
    Daily,
}

/// What a player picks on the map, or on an ending's page.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Go(Onward),
    SavePlaytest,
    Back,
}

pub struct PuzzleGame {
    campaign: Campaign,
    current: usize,
    view: View,
    /// Whether going back from a level leads to the map, and not to the title.
    came_from_map: bool,
    /// `None` until a valid level has been opened.
    pub screen: Option<PuzzleScreen>,
    /// The levels that were left half played, so that a slip of the N key costs no moves.
    unfinished: HashMap<usize, Unfinished>,
    /// The level that `screen` has. It is not the current one while that has errors.
    on_screen: usize,
    /// Whether the current level has had its first win since it was opened.
    is_first_win: bool,
    pub daily: Option<Daily>,
    recorder: Recorder,
}

impl game::Game for PuzzleGame {
    type Progress = Progress;

    const NAME: &str = "404 Snake";
    const PLAIN_NAME: &str = "Puzzles";

    fn new(level_set: LevelSet, progress: &Progress) -> Self {
        let puzzle = level_set.levels[0].puzzle();
        let replay = puzzle.and_then(|puzzle| ReplayBar::new(puzzle, &level_set.replay));
        let mut game = Self {
            recorder: Recorder::new(&level_set),
            campaign: Campaign::new(level_set),
            current: 0,
            view: replay.map_or(View::Level, View::Replay),
            came_from_map: false,
            screen: None,
            unfinished: HashMap::new(),
            on_screen: 0,
            is_first_win: false,
            daily: None,
        };
        game.open(game.campaign.next_to_solve(progress).unwrap_or(0));
        game
    }

    fn level_set(&self) -> &LevelSet {
        &self.campaign.level_set
    }

    fn tune(&self) -> Tune {
        let daily = self.daily.as_ref().filter(|_| matches!(self.view, View::Daily));
        let look = daily.map(|daily| daily.screen.session.presentation.look);
        Tune::Puzzle(look.unwrap_or_else(|| self.campaign.level_set.look(self.current)))
    }

    fn summary(&self, progress: &Progress) -> String {
        let tally = self.campaign.tally(self.campaign.levels(), progress);
        match self.campaign.stars(self.campaign.levels(), progress) {
            0 => format!("A gravity puzzle  ·  {tally}"),
            stars => format!("{}  ·  {tally}", count(stars, "star")),
        }
    }

    fn buttons(&self) -> &'static [&'static str] {
        if self.campaign.level_set.is_bundled() { &[START, MAP, DAILY] } else { &[START, MAP] }
    }

    fn enter(&mut self, button: usize, progress: &Progress) {
        self.came_from_map = false;
        self.move_on_if_solved(progress);
        self.view = match self.buttons()[button] {
            MAP => View::Map(Map::default()),
            DAILY => {
                self.daily.take_if(|daily| daily.date != today());
                View::Daily
            }
            _ => View::Level,
        };
    }

    fn depth(&self) -> usize {
        let menu = |screen: Option<&PuzzleScreen>| screen.map_or(0, PuzzleScreen::depth);
        match self.view {
            View::Level => 1 + usize::from(self.came_from_map) + menu(self.screen.as_ref()),
            View::Ending(_) => 1 + usize::from(self.came_from_map),
            View::Daily => 1 + menu(self.daily.as_ref().map(|daily| &daily.screen)),
            View::Map(_) | View::Replay(_) => 1,
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> bool {
        self.campaign.collect_pars();
        self.recorder.keep_in(shell.data_folder.as_deref());
        note_screen(ui.ctx(), Id::unique(std::mem::discriminant(&self.view)));
        let choice = match &mut self.view {
            View::Level => self.play(ui, shell, progress).map(|to| self.leave_level(to, progress)),
            View::Map(map) => map.show(ui, shell, &self.campaign, progress, self.current),
            View::Ending(ending) => ending.show(ui, shell, &self.campaign, progress),
            View::Replay(_) => return self.watch_replay(ui, shell, progress),
            View::Daily => {
                return self
                    .daily
                    .get_or_insert_with(|| Daily::new(today()))
                    .show(ui, shell, progress);
            }
        };
        match choice {
            Some(Choice::Go(onward)) => self.go(onward, progress),
            Some(Choice::SavePlaytest) => self.share(Share::Playtest, ui, shell),
            Some(Choice::Back) if self.came_from_map => self.go(Onward::Map, progress),
            Some(Choice::Back) => return false,
            None => {}
        }
        true
    }

    fn is_in_play(&self) -> bool {
        matches!(self.view, View::Level | View::Replay(_) | View::Daily)
    }

    fn credit_earnings(&mut self, _: &mut Progress) {
        self.recorder.write();
    }
}

impl PuzzleGame {
    fn open(&mut self, level: usize) {
        (self.current, self.is_first_win) = (level, false);
        let reading = &self.campaign.level_set.levels[level];
        let Some(puzzle) = reading.puzzle() else { return };
        let presentation = Presentation::of(reading, self.campaign.level_set.look(level));
        let fresh = Session::new(Game::new(puzzle.clone()), presentation);
        let left = std::mem::replace(&mut self.on_screen, level);
        let Some(screen) = &mut self.screen else {
            self.screen = Some(PuzzleScreen::new(fresh));
            return self.recorder.end_sitting(level);
        };
        self.unfinished.extend(screen.session.unfinished().map(|it| (left, it)));
        screen.change_level(fresh);
        match self.unfinished.remove(&level).filter(|it| it.game.puzzle() == puzzle) {
            Some(resumed) => screen.session.resume(resumed),
            None => self.recorder.end_sitting(level),
        }
    }

    /// A level that is being played again stays.
    fn move_on_if_solved(&mut self, progress: &Progress) {
        let session = self.screen.as_ref().map(|screen| &screen.session);
        let is_under_way =
            session.is_some_and(|it| it.win().is_none() && !it.game.moves().is_empty());
        if !is_under_way && self.campaign.best(self.current, progress).is_some() {
            self.open(self.campaign.next_to_solve(progress).unwrap_or(self.current));
        }
    }

    fn go(&mut self, onward: Onward, progress: &Progress) {
        self.came_from_map |= matches!(self.view, View::Map(_));
        self.view = match onward {
            Onward::Level(level) => {
                self.open(level);
                View::Level
            }
            Onward::ChapterEnding(chapter) => {
                let next = self.campaign.next_level(self.current, self.is_first_win, progress);
                View::Ending(Box::new(Ending::of_chapter(&self.campaign, chapter, next)))
            }
            Onward::Ending => View::Ending(Box::new(Ending::of_game(&self.campaign))),
            Onward::Map => {
                self.came_from_map = false;
                View::Map(Map::default())
            }
        };
    }

    /// Returns false to go back to the title.
    fn watch_replay(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &Progress) -> bool {
        let caption = self.caption(shell, progress);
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

    fn play(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> Option<Leave> {
        if self.campaign.watch(ui, self.current) {
            self.open(self.current);
        }
        let caption = self.caption(shell, progress);
        let reading = &self.campaign.level_set.levels[self.current];
        let Some(screen) = self.screen.as_mut().filter(|_| reading.puzzle().is_some()) else {
            return show_problems(ui, reading);
        };
        let leave = screen.show(ui, shell, &caption);
        self.recorder.note(self.current, reading, &mut screen.session, shell);
        for win in screen.wins.drain(..) {
            self.is_first_win |= self.campaign.best(self.current, progress).is_none();
            progress.record_win(&self.campaign.level_set.record_key(self.current), win);
        }
        if let Some(share) = screen.share.take() {
            self.share(share, ui, shell);
        }
        leave
    }

    fn share(&mut self, share: Share, ui: &Ui, shell: &mut Shell) {
        let level_set = &self.campaign.level_set;
        if share == Share::ToEditor {
            return open_in_editor(ui.ctx(), shell, &level_set.levels[self.current]);
        }
        shell.notice = Some(if share == Share::Playtest {
            self.recorder.download(&level_set.title)
        } else {
            let played = self.screen.iter().filter(|_| share == Share::Solution);
            let moves = played.flat_map(|screen| screen.session.game.moves()).collect();
            let link = Link { level: level_set.levels[self.current].clone(), moves };
            sharing::copy_link(ui.ctx(), shell, &link)
        });
    }

    fn leave_level(&mut self, leave: Leave, progress: &Progress) -> Choice {
        self.recorder.write();
        match leave {
            Leave::Back => Choice::Back,
            Leave::Previous => Choice::Go(Onward::Level(self.current.saturating_sub(1))),
            Leave::Map => Choice::Go(Onward::Map),
            Leave::Next if !self.campaign.level_set.is_shared() => {
                let after_win = self.after_win(progress);
                Choice::Go(after_win.unwrap_or_else(|| self.campaign.skip(self.current)))
            }
            Leave::Next | Leave::Menu => {
                self.came_from_map = false;
                Choice::Back
            }
        }
    }

    /// `None` unless a win is on show.
    fn after_win(&self, progress: &Progress) -> Option<Onward> {
        self.screen.as_ref().filter(|_| self.on_screen == self.current)?.session.win()?;
        Some(self.campaign.after_win(self.current, self.is_first_win, progress))
    }

    fn caption(&self, shell: &Shell, progress: &Progress) -> Caption {
        let (campaign, level) = (&self.campaign, self.current);
        let level_set = &campaign.level_set;
        let is_alone = level_set.one_file().is_some() || level_set.is_shared();
        let after_win = self.after_win(progress);
        let onward = match after_win {
            Some(Onward::Ending) => "Finish",
            Some(Onward::ChapterEnding(_)) => "Continue",
            Some(Onward::Map) => MAP,
            _ => "Next level",
        };
        let can_skip = after_win.is_none() && campaign.level_after(level).is_some();
        let menu = [
            (!is_alone, (MAP, Command::Leave(Leave::Map))),
            (can_skip, ("Skip", Command::Leave(Leave::Next))),
            (true, ("Share", Command::Share(Share::Level))),
            (true, ("Settings", Command::Menu(MenuPage::Settings))),
            (shell.data_folder.is_some(), ("Save my playtest", Command::Share(Share::Playtest))),
            (can_be_edited(level_set), (EDIT_THIS_LEVEL, Command::Share(Share::ToEditor))),
        ];
        Caption {
            title: if is_alone { level_set.levels[level].name() } else { campaign.title(level) },
            par: campaign.par(level),
            is_tutorial: level == 0 && !is_alone,
            onward: level_set.exit_label(onward),
            out: level_set.exit_label("Main menu"),
            is_visit: level_set.is_shared(),
            share: Some(("Share", Command::Share(Share::Solution))),
            remark: None,
            menu: menu
                .into_iter()
                .filter_map(|(is_offered, it)| is_offered.then_some(it))
                .collect(),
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
    back.then_some(Leave::Back).or(by_key)
}
