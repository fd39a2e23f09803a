//! Takes a player through a campaign, and records what they win.

use eframe::egui::{Id, Ui};
use gullet_engine::level::{Link, Reading, count};
use gullet_engine::puzzle::Game;

use super::campaign::{Campaign, Onward};
use super::command::{Command, Leave, MenuPage, Share};
use super::daily::Daily;
use super::ending::Ending;
use super::hud::Caption;
use super::map::Map;
use super::presentation::Presentation;
use super::progress::Progress;
use super::recorder::Recorder;
use super::replay_bar::{Exit, ReplayBar};
use super::screen::PuzzleScreen;
use super::session::Session;
use super::sharing;
use super::unfinished::UnfinishedGames;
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
    /// The best win of a level.
    Watch(usize),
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
    unfinished: UnfinishedGames,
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
            unfinished: UnfinishedGames::new(level_set.save_name()),
            campaign: Campaign::new(level_set),
            current: 0,
            view: replay.map_or(View::Level, View::Replay),
            came_from_map: false,
            screen: None,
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
            DAILY => View::Daily,
            _ => View::Level,
        };
    }

    fn depth(&self) -> usize {
        let menu = |screen: Option<&PuzzleScreen>| screen.map_or(0, PuzzleScreen::depth);
        match self.view {
            View::Level => 1 + usize::from(self.came_from_map) + menu(self.screen.as_ref()),
            View::Ending(_) => 1 + usize::from(self.came_from_map),
            View::Daily => 1 + menu(self.daily.as_ref().map(|daily| &daily.screen)),
            View::Map(_) => 1,
            View::Replay(ref bar) => 1 + usize::from(bar.is_own),
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> bool {
        self.campaign.collect_pars();
        self.recorder.keep_in(shell.data_folder.as_deref());
        if self.unfinished.keep_in(shell.data_folder.as_deref())
            && !matches!(self.view, View::Replay(_))
        {
            let level_set = &self.campaign.level_set;
            let is_latest = |&level: &usize| {
                Some(&*level_set.record_key(level).level) == self.unfinished.latest()
            };
            self.open(self.campaign.levels().find(is_latest).unwrap_or(self.current));
        }
        note_screen(ui.ctx(), Id::unique(std::mem::discriminant(&self.view)));
        let choice = match &mut self.view {
            View::Level => self.play(ui, shell, progress).map(|to| self.leave_level(to, progress)),
            View::Map(map) => map.show(ui, shell, &self.campaign, progress, self.current),
            View::Ending(ending) => ending.show(ui, shell, &self.campaign, progress),
            View::Replay(_) => return self.watch_replay(ui, shell, progress),
            View::Daily => {
                return self
                    .daily
                    .get_or_insert_with(|| Daily::new(shell.today))
                    .show(ui, shell, progress);
            }
        };
        match choice {
            Some(Choice::Go(onward)) => self.go(onward, progress),
            Some(Choice::Watch(level)) => self.watch_best(level, progress),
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
        self.unfinished.write();
        self.daily.iter_mut().for_each(Daily::write);
    }
}

impl PuzzleGame {
    /// Goes on from where the level was left.
    fn open(&mut self, level: usize) {
        let Some(mut session) = self.fresh_session(level) else { return };
        let level_set = &self.campaign.level_set;
        if self.unfinished.resume(&level_set.record_key(level).level, &mut session) {
            self.recorder.resume_sitting(level, &level_set.levels[level], &session.game);
        } else {
            self.recorder.end_sitting(level);
        }
        self.put_on_screen(session);
    }

    /// Makes a level the current one. `None` if it has errors.
    fn fresh_session(&mut self, level: usize) -> Option<Session> {
        (self.current, self.is_first_win) = (level, false);
        let reading = &self.campaign.level_set.levels[level];
        let presentation = Presentation::of(reading, self.campaign.level_set.look(level));
        Some(Session::new(Game::new(reading.puzzle()?.clone()), presentation))
    }

    fn put_on_screen(&mut self, session: Session) {
        self.on_screen = self.current;
        match &mut self.screen {
            Some(screen) => screen.change_level(session),
            None => self.screen = Some(PuzzleScreen::new(session)),
        }
    }

    fn watch_best(&mut self, level: usize, progress: &Progress) {
        let Some(moves) = self.campaign.best_moves(level, progress) else { return };
        let Some(session) = self.fresh_session(level) else { return };
        if let Some(mut bar) = ReplayBar::new(session.game.puzzle(), &moves) {
            bar.is_own = true;
            self.view = View::Replay(bar);
        }
        self.put_on_screen(session);
    }

    /// A level that is being played again stays.
    fn move_on_if_solved(&mut self, progress: &Progress) {
        let session = self.screen.as_ref().map(|screen| &screen.session);
        let is_under_way =
            session.is_some_and(|it| it.win().is_none() && !it.game.moves().is_empty());
        if !is_under_way && self.campaign.is_solved(self.current, progress) {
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
        let is_own = bar.is_own;
        match exit {
            Some(Exit::Share) => {
                let level = self.campaign.level_set.levels[self.current].clone();
                sharing::copy_link(ui.ctx(), shell, &Link { level, moves: bar.moves.clone() });
            }
            Some(Exit::Play) => {
                (self.view, self.came_from_map) = (View::Level, is_own);
                self.open(self.current);
            }
            Some(Exit::Menu) if is_own => {
                self.open(self.current);
                self.go(Onward::Map, progress);
            }
            Some(Exit::Menu) => return false,
            None => {}
        }
        true
    }

    fn play(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> Option<Leave> {
        if self.campaign.watch(ui, self.current) {
            self.open(self.current);
        }
        let caption = self.caption(shell, progress);
        let reading = &self.campaign.level_set.levels[self.current];
        let Some(screen) = self.screen.as_mut().filter(|_| reading.puzzle().is_some()) else {
            return show_problems(ui, shell, reading);
        };
        let leave = screen.show(ui, shell, &caption);
        self.recorder.note(self.current, reading, &mut screen.session, shell);
        let key = self.campaign.level_set.record_key(self.current);
        self.unfinished.note(&key.level, &mut screen.session, shell.real_seconds);
        for win in screen.wins.drain(..) {
            self.is_first_win |= !self.campaign.is_solved(self.current, progress);
            progress.record_win(&key, win);
        }
        if let Some(share) = screen.share.take() {
            self.share(share, ui, shell);
        }
        leave
    }

    fn share(&mut self, share: Share, ui: &Ui, shell: &mut Shell) {
        let level_set = &self.campaign.level_set;
        let level = &level_set.levels[self.current];
        match share {
            Share::ToEditor => open_in_editor(ui.ctx(), shell, level),
            Share::Playtest => shell.notice = Some(self.recorder.download(&level_set.title)),
            Share::Level | Share::Solution => {
                let played = self.screen.iter().filter(|_| share == Share::Solution);
                let moves = played.flat_map(|screen| screen.session.game.moves()).collect();
                sharing::copy_link(ui.ctx(), shell, &Link { level: level.clone(), moves });
            }
        }
    }

    fn leave_level(&mut self, leave: Leave, progress: &Progress) -> Choice {
        self.recorder.write();
        self.unfinished.write();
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

fn show_problems(ui: &mut Ui, shell: &Shell, reading: &Reading) -> Option<Leave> {
    let back = problems_page(ui, reading);
    let by_key = ui.input(key_presses).into_iter().find_map(|press| {
        match Command::for_key(press, &shell.bindings)? {
            Command::Leave(leave) => Some(leave),
            _ => None,
        }
    });
    back.then_some(Leave::Back).or(by_key)
}
