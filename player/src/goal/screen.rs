//! One level with a goal: its card, a run, the result, and runs to watch.

use eframe::egui::Ui;
use gullet_engine::goal::{Attempt, Referee, RunEnding, RunLog};
use gullet_engine::level::{Level, Reading};
use gullet_engine::pack::Pack;

use super::dialogs::Card;
use super::hud;
use super::marks::{self, Ghost};
use super::wording::task;
use crate::arena::ArenaRunView;
use crate::audio::Sound;
use crate::input::{PlayPresses, note_play};
use crate::language::{own_text, tr};
use crate::reef::ReefRunView;
use crate::run_replay::{RunReplay, Watching};
use crate::run_view::RunView;
use crate::shell::{Icon, PAPER, RunDialogs, SUN, Shell, back_pressed, icon_button, muted};
use gullet_engine::arena::Vec2;

/// A run that has won.
#[derive(Clone, PartialEq, Eq)]
pub struct GoalWin {
    pub run: RunLog,
    /// What its medal goes by.
    pub figure: u64,
}

/// What the screen says of its level's place in a game.
pub struct GoalCaption {
    pub title: String,
    pub credit: Option<String>,
    pub best: Option<GoalWin>,
    /// The button that goes on after a win, or skips the level.
    pub onward: Option<&'static str>,
    /// The button that leaves it.
    pub back: &'static str,
    pub can_share: bool,
}

/// What the player asks of the game round the level.
pub enum GoalAction {
    Onward,
    Back,
    /// Copy a link to the level, or to a run of it.
    Share(Option<RunLog>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Resume,
    Retry,
    WatchThis,
    WatchBest,
    Share,
    Onward,
    Back,
}

pub struct GoalScreen {
    level: Level,
    intro_and_outro: [String; 2],
    /// Made when it is first shown, since that takes a moment.
    view: Option<Box<dyn RunView>>,
    start: Attempt,
    pub referee: Referee,
    dialogs: RunDialogs,
    ghost: Option<Ghost>,
    replay: Option<RunReplay>,
    /// The run that has just ended or been given up, and where the player died, until it is taken.
    pub played: Option<(RunLog, Option<Vec2>)>,
    /// The player's latest win, until it is taken.
    pub win: Option<GoalWin>,
    /// Whether the player has won since the level was opened.
    pub has_won: bool,
}

impl GoalScreen {
    /// `None` unless the level is a valid arena or reef with a goal.
    pub fn new(reading: &Reading) -> Option<Self> {
        let (level, json) = (reading.level()?.clone(), reading.json()?);
        let start = Attempt::new(&level)?;
        let intro_and_outro =
            ["intro", "outro"].map(|key| json[key].as_str().unwrap_or_default().to_owned());
        let (view, ghost, replay, played, win, has_won) = Default::default();
        let (referee, dialogs) = (start.referee.clone(), RunDialogs::paused());
        Some(Self {
            level,
            intro_and_outro,
            view,
            start,
            referee,
            dialogs,
            ghost,
            replay,
            played,
            win,
            has_won,
        })
    }

    /// Shows a run from its start.
    pub fn watch(&mut self, run: RunLog) {
        self.replay = RunReplay::new(&self.level, run);
    }

    /// Plays all but the last tick of a run at once.
    #[cfg(test)]
    pub fn skip_through(&mut self, run: &RunLog) {
        let mut attempt = self.start.clone();
        let last = Attempt::replay(&self.level, run).map_or(0, |it| it.referee.ticks() - 1);
        while attempt.referee.ticks() < last && attempt.replay_step(run) {}
        self.referee = attempt.referee;
        self.view.iter_mut().for_each(|view| view.set_world(attempt.game.clone(), run.seed));
    }

    fn show_start(&mut self) {
        self.referee = self.start.referee.clone();
        self.view
            .iter_mut()
            .for_each(|view| view.set_world(self.start.game.clone(), self.referee.log().seed));
    }

    fn restart(&mut self, dialogs: RunDialogs) {
        if self.referee.ending().is_none() && self.referee.ticks() > 0 {
            self.played = Some((self.referee.log().clone(), None));
        }
        self.show_start();
        (self.dialogs, self.ghost, self.replay) = (dialogs, None, None);
    }

    fn make_view(&mut self, pack: Option<&Pack>) {
        self.view = match &self.level {
            Level::Puzzle(_) => None,
            Level::Arena(arena) => Some(Box::new(ArenaRunView::new(arena, pack))),
            Level::Reef(reef) => Some(Box::new(ReefRunView::new(reef))),
        };
        self.show_start();
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        caption: &GoalCaption,
    ) -> Option<GoalAction> {
        if self.view.is_none() {
            self.make_view(shell.pack.as_deref());
        }
        if self.replay.is_some() {
            return self.show_replay(ui, shell);
        }
        let is_fresh = self.referee.ticks() == 0;
        let goes_back =
            back_pressed(ui) && (is_fresh && self.dialogs.is_paused || self.dialogs.is_over);
        self.play(ui, shell, caption.best.as_ref());
        let pressed = match (self.dialogs.is_over, self.dialogs.is_paused) {
            _ if goes_back => Button::Back,
            (true, _) => self.result_card(caption).result(ui)?,
            (_, true) => self.goal_card(caption).goal(
                ui,
                &caption.title,
                &self.view.as_ref()?.help(shell),
            )?,
            _ => return None,
        };
        match pressed {
            Button::Resume => self.dialogs.is_paused = false,
            Button::Retry => self.restart(RunDialogs::counting_down()),
            Button::WatchThis => self.watch(self.referee.log().clone()),
            Button::WatchBest => self.watch(caption.best.as_ref()?.run.clone()),
            Button::Share => {
                return Some(GoalAction::Share(
                    self.dialogs.is_over.then(|| self.referee.log().clone()),
                ));
            }
            Button::Onward | Button::Back => {
                self.restart(RunDialogs::paused());
                return Some(if pressed == Button::Back {
                    GoalAction::Back
                } else {
                    GoalAction::Onward
                });
            }
        }
        None
    }

    fn play(&mut self, ui: &Ui, shell: &mut Shell, best: Option<&GoalWin>) -> Option<()> {
        let (view, referee, screen) = (self.view.as_mut()?, &mut self.referee, ui.max_rect());
        let seconds = self.dialogs.begin_frame(ui, shell, referee.ending().is_some());
        if referee.ticks() == 0 && self.ghost.is_none() {
            self.ghost = best.map(|best| Ghost::new(self.start.clone(), best.run.clone()));
        }
        let (input, ghost) =
            (view.read_input(ui, shell, hud::pause_button(screen)), &mut self.ghost);
        let (medal, [amount, _], figure) = (referee.medal(), referee.progress(), referee.figure());
        let had_ended = referee.ending().is_some();
        view.advance(seconds, shell, &mut |world| {
            let goes_on = referee.step(world, &[input]);
            ghost.iter_mut().filter(|_| goes_on).for_each(Ghost::step);
            goes_on
        });
        if referee.medal() > medal {
            shell.audio.play(Sound::Win);
        } else if referee.progress()[0] > amount && referee.goal().is_timed() {
            shell.audio.play(Sound::ExitOpens);
        }
        // A run that has passed its target has won, even if it is then left.
        if referee.medal().is_some() && (referee.medal(), referee.figure()) != (medal, figure) {
            (self.win, self.has_won) =
                (Some(GoalWin { run: referee.log().clone(), figure: referee.figure() }), true);
        }
        if !had_ended && let Some(ending) = referee.ending() {
            self.played =
                Some((referee.log().clone(), (ending == RunEnding::Died).then(|| view.head())));
        }
        view.paint(ui, shell);
        marks::paint(ui.painter(), &**view, referee, screen);
        self.ghost.iter().for_each(|ghost| ghost.paint(ui.painter(), &**view, screen));
        if !self.dialogs.is_any_open() {
            note_play(ui.ctx(), PlayPresses::AllBut(hud::pause_button(screen)));
            view.paint_controls(ui);
            hud::standing(ui, &self.referee, &task(&self.level, &self.referee));
            let name = format!("{} ({})", tr("pause"), tr("key-escape"));
            self.dialogs.is_paused |=
                icon_button(ui, hud::pause_button(screen), Icon::Pause, &name).clicked();
        }
        self.dialogs.show_countdown(ui, shell, &[view.project(view.head(), screen)]);
        Some(())
    }

    fn show_replay(&mut self, ui: &Ui, shell: &mut Shell) -> Option<GoalAction> {
        let (replay, view) = (self.replay.as_mut()?, self.view.as_mut()?);
        let overlay = |view: &dyn RunView, referee: &Referee| {
            marks::paint(ui.painter(), view, referee, ui.max_rect());
            hud::standing(ui, referee, &task(&self.level, referee));
        };
        match replay.show(ui, shell, &mut **view, overlay)? {
            Watching::Share => return Some(GoalAction::Share(Some(replay.run().clone()))),
            Watching::Try => self.restart(RunDialogs::paused()),
        }
        None
    }

    fn goal_card(&self, caption: &GoalCaption) -> Card<'_, Button> {
        let is_fresh = self.referee.ticks() == 0;
        let limit = self.referee.goal().seconds.map(|count| tr!("goal-time-limit", count = count));
        let buttons = [
            Some((if is_fresh { tr("start") } else { tr("resume") }, Button::Resume)),
            (!is_fresh).then(|| (tr("retry"), Button::Retry)),
            caption.best.as_ref().filter(|_| is_fresh).map(|_| (tr("watch"), Button::WatchBest)),
            caption.can_share.then(|| (tr("share"), Button::Share)),
            caption.onward.map(|name| (name, Button::Onward)),
            Some((caption.back, Button::Back)),
        ];
        Card {
            referee: &self.referee,
            best: caption.best.as_ref().map(|best| best.figure),
            lines: vec![
                (own_text(&self.intro_and_outro[0]), muted()),
                (task(&self.level, &self.referee), SUN),
                (limit.unwrap_or_default(), PAPER),
                (caption.credit.clone().unwrap_or_default(), muted()),
            ],
            buttons: buttons.into_iter().flatten().collect(),
        }
    }

    fn result_card(&self, caption: &GoalCaption) -> Card<'_, Button> {
        let is_won = self.referee.medal().is_some();
        let (retry, onward) =
            (Some((tr("retry"), Button::Retry)), caption.onward.map(|name| (name, Button::Onward)));
        let first = if is_won { [onward, retry] } else { [retry, onward] };
        let others = [
            Some((tr("watch"), Button::WatchThis)),
            caption.can_share.then(|| (tr("share"), Button::Share)),
            Some((caption.back, Button::Back)),
        ];
        let outro = if is_won { own_text(&self.intro_and_outro[1]) } else { String::new() };
        Card {
            referee: &self.referee,
            best: caption.best.as_ref().map(|best| best.figure),
            lines: vec![(task(&self.level, &self.referee), PAPER), (outro, muted())],
            buttons: first.into_iter().chain(others).flatten().collect(),
        }
    }
}
