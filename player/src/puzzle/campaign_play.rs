//! The level of a campaign that is being played: opening it, and recording what is done in it.

use std::path::Path;

use eframe::egui::Ui;
use gullet_engine::level::{Link, Reading};
use gullet_engine::puzzle::Game;

use super::campaign::{Campaign, NextScreen};
use super::command::{Command, Leave, MenuPage, Share};
use super::hud::Caption;
use super::playtest_page::PlaytestPage;
use super::presentation::Presentation;
use super::progress::Progress;
use super::recorder::Recorder;
use super::screen::PuzzleScreen;
use super::session::Session;
use super::unfinished::UnfinishedGames;
use crate::goal::{GoalAction, GoalCaption, GoalScreen};
use crate::input::key_presses;
use crate::language::{message, tr};
use crate::level_set::LevelSet;
use crate::shell::sharing;
use crate::shell::{Shell, can_be_edited, open_in_editor, problems_page};

pub struct CampaignPlay {
    pub campaign: Campaign,
    pub current: usize,
    /// `None` until a valid level has been opened.
    pub screen: Option<PuzzleScreen>,
    /// It takes the place of that while the current level is an arena or a reef.
    pub goal_screen: Option<GoalScreen>,
    /// The level that `screen` has. It is not the current one while that has errors.
    on_screen: usize,
    /// Whether the current level has had its first win since it was opened.
    pub is_first_win: bool,
    unfinished: UnfinishedGames,
    recorder: Recorder,
    /// While it is open, it takes the place of any of the game's screens.
    pub playtest_page: Option<PlaytestPage>,
}

impl CampaignPlay {
    pub fn new(level_set: LevelSet, progress: &Progress) -> Self {
        let mut play = Self {
            recorder: Recorder::new(&level_set),
            unfinished: UnfinishedGames::new(level_set.save_name()),
            campaign: Campaign::new(level_set),
            current: 0,
            screen: None,
            goal_screen: None,
            on_screen: 0,
            is_first_win: false,
            playtest_page: None,
        };
        play.open(play.campaign.next_to_solve(progress).unwrap_or(0));
        if let Some((screen, run)) =
            play.goal_screen.as_mut().zip(play.campaign.level_set.run.clone())
        {
            screen.watch(run);
        }
        play
    }

    /// Says whether that is news, so that there may be a level to [resume](Self::resume).
    pub fn keep_in(&mut self, data_folder: Option<&Path>) -> bool {
        self.recorder.keep_in(data_folder);
        self.unfinished.keep_in(data_folder)
    }

    /// Opens the level that was left half played last.
    pub fn resume(&mut self) {
        let level_set = &self.campaign.level_set;
        let is_latest =
            |&level: &usize| Some(&*level_set.record_key(level).level) == self.unfinished.latest();
        let level = self.campaign.levels().find(is_latest).unwrap_or(self.current);
        if level != self.current || self.goal_screen.is_none() {
            self.open(level);
        }
    }

    /// Goes on from where another window has got to in the level on screen.
    pub fn catch_up(&mut self) {
        let (level_set, level) = (&self.campaign.level_set, self.on_screen);
        if let Some(PuzzleScreen { session, .. }) = &mut self.screen
            && self.unfinished.catch_up(&level_set.record_key(level).level, session)
        {
            self.recorder.end_play_session(level);
            self.recorder.resume_play_session(level, &level_set.levels[level], &session.game);
        }
    }

    /// Stores the playtest record and the half-played levels.
    pub fn write(&mut self) {
        self.recorder.write();
        self.unfinished.write();
    }

    /// Opens a level at its start, whatever was left of it.
    pub fn open_for_replay(&mut self, level: usize) {
        self.fresh_session(level).into_iter().for_each(|session| self.put_on_screen(session));
    }

    /// Goes on from where the level was left.
    pub fn open(&mut self, level: usize) {
        let Some(mut session) = self.fresh_session(level) else { return };
        let level_set = &self.campaign.level_set;
        if self.unfinished.resume(&level_set.record_key(level).level, &mut session) {
            self.recorder.resume_play_session(level, &level_set.levels[level], &session.game);
        } else {
            self.recorder.end_play_session(level);
        }
        self.put_on_screen(session);
    }

    /// Makes a level the current one. `None` if it has errors or is no puzzle.
    fn fresh_session(&mut self, level: usize) -> Option<Session> {
        (self.current, self.is_first_win) = (level, false);
        let level_set = &self.campaign.level_set;
        let (earlier, reading) = (&level_set.levels[..level], &level_set.levels[level]);
        self.goal_screen = GoalScreen::new(reading);
        let mut presentation = Presentation::of(reading, earlier, level_set.look(level));
        presentation.has_solver_hints = level_set.has_solver_hints(level);
        Some(Session::new(Game::new(reading.puzzle()?.clone()), presentation))
    }

    fn put_on_screen(&mut self, session: Session) {
        self.on_screen = self.current;
        match &mut self.screen {
            Some(screen) => screen.change_level(session),
            None => self.screen = Some(PuzzleScreen::new(session)),
        }
    }

    /// A level that is being played again stays.
    pub fn move_on_if_solved(&mut self, progress: &Progress) {
        let session = self
            .screen
            .as_ref()
            .filter(|_| self.goal_screen.is_none())
            .map(|screen| &screen.session);
        let is_under_way =
            session.is_some_and(|it| it.win().is_none() && !it.game.moves().is_empty());
        if !is_under_way && self.campaign.is_solved(self.current, progress) {
            self.open(self.campaign.next_to_solve(progress).unwrap_or(self.current));
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        progress: &mut Progress,
    ) -> Option<Leave> {
        if self.campaign.watch(ui, self.current) {
            self.open(self.current);
        } else if shell.is_paused {
            self.catch_up();
        }
        if self.goal_screen.is_some() {
            return self.show_goal(ui, shell, progress);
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

    fn show_goal(&mut self, ui: &Ui, shell: &mut Shell, progress: &mut Progress) -> Option<Leave> {
        let Caption { title, credit, onward, out, .. } = self.caption(shell, progress);
        let (campaign, level, is_won) =
            (&self.campaign, self.current, self.after_win(progress).is_some());
        let is_alone = campaign.level_set.one_file().is_some() || campaign.level_set.is_shared();
        let caption = GoalCaption {
            title,
            credit,
            best: campaign.best_run(level, progress),
            onward: if is_won {
                Some(onward)
            } else {
                campaign.level_after(level).map(|_| tr("skip"))
            }
            .filter(|_| !is_alone),
            back: if is_alone { out } else { tr("back") },
            can_share: true,
        };
        let screen = self.goal_screen.as_mut()?;
        let action = screen.show(ui, shell, &caption);
        if let Some((run, death)) = screen.played.take() {
            self.recorder.note_run(&campaign.level_set.levels[level], run, death);
        }
        if let Some(win) = screen.win.take() {
            self.is_first_win |= !campaign.is_solved(level, progress);
            progress.record_run(
                &campaign.level_set.record_key(level),
                &campaign.level_set.levels[level],
                &win,
            );
        }
        match action? {
            GoalAction::Onward => Some(Leave::Next),
            GoalAction::Back => Some(Leave::Back),
            GoalAction::Share(run) => {
                sharing::copy_link(
                    ui.ctx(),
                    shell,
                    &Link { run, ..campaign.level_set.link(level, Vec::new()) },
                );
                None
            }
        }
    }

    pub fn share(&mut self, share: Share, ui: &Ui, shell: &mut Shell) {
        let level_set = &self.campaign.level_set;
        let level = &level_set.levels[self.current];
        match share {
            Share::ToEditor => open_in_editor(ui.ctx(), shell, level),
            Share::Playtest => {
                self.playtest_page = PlaytestPage::new(&mut self.recorder, &self.campaign);
                if self.playtest_page.is_none() {
                    shell.notice = Some(message!("playtest-empty"));
                }
            }
            Share::Level | Share::Solution => {
                let played = self.screen.iter().filter(|_| share == Share::Solution);
                let moves = played.flat_map(|screen| screen.session.game.moves()).collect();
                sharing::copy_link(ui.ctx(), shell, &level_set.link(self.current, moves));
            }
        }
    }

    /// Says whether that page is open, and so has filled the screen.
    pub fn show_playtest_page(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let Some(page) = &self.playtest_page else { return false };
        if page.show(ui, shell, &mut self.recorder, &self.campaign) {
            self.playtest_page = None;
        }
        true
    }

    /// `None` unless a win is on show.
    pub fn after_win(&self, progress: &Progress) -> Option<NextScreen> {
        let is_won = match &self.goal_screen {
            Some(screen) => screen.has_won,
            None => self
                .screen
                .as_ref()
                .is_some_and(|it| self.on_screen == self.current && it.session.win().is_some()),
        };
        is_won.then(|| self.campaign.after_win(self.current, self.is_first_win, progress))
    }

    pub fn caption(&self, shell: &Shell, progress: &Progress) -> Caption {
        let (campaign, level) = (&self.campaign, self.current);
        let level_set = &campaign.level_set;
        let is_alone = level_set.one_file().is_some() || level_set.is_shared();
        let after_win = self.after_win(progress);
        let onward = match after_win {
            Some(NextScreen::Ending) => tr("finish"),
            Some(NextScreen::ChapterEnding(_)) => tr("continue"),
            Some(NextScreen::Map) => tr("map"),
            _ => tr("next-level"),
        };
        let can_skip = after_win.is_none() && campaign.level_after(level).is_some();
        let menu = [
            (!is_alone, (tr("map"), Command::Leave(Leave::Map))),
            (can_skip, (tr("skip"), Command::Leave(Leave::Next))),
            (true, (tr("share"), Command::Share(Share::Level))),
            (true, (tr("settings"), Command::Menu(MenuPage::Settings))),
            (shell.data_folder.is_some(), (tr("save-playtest"), Command::Share(Share::Playtest))),
            (
                can_be_edited(level_set, shell),
                (tr("edit-this-level"), Command::Share(Share::ToEditor)),
            ),
        ];
        Caption {
            title: if is_alone { level_set.name(level) } else { campaign.title(level) },
            par: campaign.par(level),
            shows_par: campaign.shows_par(level, progress),
            credit: level_set.credit(level),
            is_tutorial: level == 0 && !is_alone,
            onward: level_set.exit_label(onward),
            out: level_set.exit_label(tr("main-menu")),
            is_visit: level_set.is_shared(),
            share: Some((tr("share"), Command::Share(Share::Solution))),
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
