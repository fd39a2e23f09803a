//! The player's own view of one level or of a whole game, for the editor to show.

use std::path::Path;

use eframe::egui::{FocusDirection, Id, Ui};
use gullet_engine::goal::RunLog;
use gullet_engine::level::{Level, Reading};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Game, Move, Puzzle};
use gullet_engine::trial::Trial;

use crate::app::Player;
use crate::arena::{self, ArenaGame};
use crate::audio::{Audio, Sound};
use crate::failure::Failure;
use crate::game::Game as _;
use crate::goal::{GoalCaption, GoalScreen};
use crate::input::{Gamepads, note_screen};
use crate::level_set::LevelSet;
use crate::puzzle::{Caption, Leave, Presentation, PuzzleScreen, Session};
use crate::reef::{self, ReefGame};
use crate::replay::Replay;
use crate::save::Store;
use crate::shell::{Settings, Shell, take_click};

const ARROWS: [FocusDirection; 4] =
    [FocusDirection::Up, FocusDirection::Down, FocusDirection::Left, FocusDirection::Right];

/// A level or a whole game, played in 3D with sound, inside a window from [`open_window`](crate::open_window).
/// Nothing that is earned in it is saved.
pub struct Playtest {
    subject: Subject,
    shell: Shell,
    /// The widget of the game that had the keyboard's focus in the last frame.
    focused: Option<Id>,
}

enum Subject {
    Puzzle(Box<(PuzzleScreen, Caption)>),
    Arena(Box<(ArenaGame, arena::Progress)>),
    Reef(Box<(ReefGame, reef::Progress)>),
    Replay(Replay),
    Goal(Box<(GoalScreen, GoalCaption)>),
    /// It has a shell of its own.
    Game(Box<Player>),
}

impl Playtest {
    /// Starts a puzzle. `par` is the length of its shortest solution, if that is known.
    pub fn new(puzzle: &Puzzle, name: &str, par: Option<usize>) -> Self {
        let caption = Caption::new(name.to_owned(), par, "Edit", "Back to the editor");
        let session = Session::new(Game::new(puzzle.clone()), Presentation::default());
        Self::of(Subject::Puzzle(Box::new((PuzzleScreen::new(session), caption))))
    }

    /// For a puzzle, adds a look, and the intro and the written hints of its file.
    pub fn presented_as(mut self, level: &Reading, look: Look) -> Self {
        if let Subject::Puzzle(it) = &mut self.subject {
            it.0.session =
                Session::new(it.0.session.game.clone(), Presentation::of(level, &[], look));
        }
        self
    }

    /// Starts a pack or a folder from its title, as a new player would get it. `None` stands for the
    /// built-in levels.
    pub fn of_folder(folder: Option<&Path>) -> Result<Self, String> {
        let level_set = folder.map_or_else(|| Ok(LevelSet::bundled()), LevelSet::open);
        let level_set = level_set.map_err(Failure::into_text)?;
        let player = Player::new(&level_set, Store::unsaved(), Audio::open(), Gamepads::default());
        let shell = Shell::new(Audio::default(), Settings::default());
        Ok(Self { subject: Subject::Game(Box::new(player)), shell, focused: None })
    }

    /// For a puzzle, begins where these moves lead. They can be undone.
    pub fn after(mut self, moves: &[Move]) -> Self {
        if let Subject::Puzzle(it) = &mut self.subject {
            it.0.session.jump_to(moves);
        }
        self
    }

    /// Starts a run, if the level is a valid arena or reef.
    pub fn of_config(reading: &Reading) -> Option<Self> {
        if let Some(screen) = GoalScreen::new(reading) {
            let caption = GoalCaption {
                title: reading.name(),
                credit: None,
                best: None,
                onward: None,
                back: "Edit",
                can_share: false,
            };
            return Some(Self::of(Subject::Goal(Box::new((screen, caption)))));
        }
        let level_set = LevelSet::in_memory(reading.clone());
        Some(Self::of(match reading.level()? {
            Level::Puzzle(_) => return None,
            Level::Arena(_) => {
                let mut progress = arena::Progress::default();
                Subject::Arena(Box::new((ArenaGame::in_play(level_set, &mut progress), progress)))
            }
            Level::Reef(_) => {
                let mut progress = reef::Progress::default();
                Subject::Reef(Box::new((ReefGame::in_play(level_set, &mut progress), progress)))
            }
        }))
    }

    /// For a level with a goal, begins by showing this run.
    pub fn watching(mut self, run: RunLog) -> Self {
        if let Subject::Goal(it) = &mut self.subject {
            it.0.watch(run);
        }
        self
    }

    /// For a level with a goal, the best run with which it has been won.
    pub fn winning_run(&self) -> Option<RunLog> {
        if let Subject::Goal(it) = &self.subject {
            Some(it.1.best.as_ref()?.run.clone())
        } else {
            None
        }
    }

    /// Watches the trial of a seed, from wherever it has got to.
    pub fn replay(trial: Trial, seed: u64) -> Self {
        Self::of(Subject::Replay(Replay::new(trial, seed)))
    }

    fn of(subject: Subject) -> Self {
        Self {
            subject,
            shell: Shell::new(Audio::open(), Settings { music: 0, ..Settings::default() }),
            focused: None,
        }
    }

    /// For a puzzle, the moves that lead to the position on show.
    pub fn moves(&self) -> Vec<Move> {
        if let Subject::Puzzle(it) = &self.subject { it.0.session.game.moves() } else { Vec::new() }
    }

    /// Fills `ui` with the level. Returns false once the player has asked to leave it.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        ui.ctx().request_repaint();
        note_screen(ui.ctx(), Id::unique("playtest"));
        self.keep_focus(ui);
        let shell = &mut self.shell;
        shell.begin_frame(ui.ctx(), false);
        let goes_on = shell.show_overlay(ui)
            || match &mut self.subject {
                Subject::Puzzle(it) => {
                    matches!(it.0.show(ui, shell, &it.1), None | Some(Leave::Previous))
                }
                Subject::Arena(it) => it.0.show(ui, shell, &mut it.1) && it.0.play.is_some(),
                Subject::Reef(it) => it.0.show(ui, shell, &mut it.1) && it.0.play.is_some(),
                Subject::Replay(replay) => replay.show(ui, shell),
                Subject::Goal(it) => {
                    let (screen, caption) = &mut **it;
                    let action = screen.show(ui, shell, caption);
                    let wins = caption.best.take().into_iter().chain(screen.win.take());
                    caption.best =
                        wins.min_by_key(|win| screen.referee.goal().shortfall(win.figure));
                    action.is_none()
                }
                Subject::Game(player) => {
                    player.show(ui);
                    !player.has_quit
                }
            };
        if take_click(ui.ctx()) {
            shell.audio.play(Sound::Click);
        }
        goes_on
    }

    /// Takes the focus back if an arrow key has carried it from the game's menu to the editor's bars. Tab
    /// still leads there.
    fn keep_focus(&mut self, ui: &Ui) {
        let (focused, way) = ui.memory(|memory| (memory.focused(), memory.focused_via()));
        let is_outside = focused.and_then(|id| ui.ctx().read_response(id)).is_some_and(|widget| {
            let seen = widget.interact_rect;
            widget.layer_id == ui.layer_id()
                && seen.is_positive()
                && !ui.max_rect().intersects(seen)
        });
        let is_by_arrow = way.is_some_and(|it| ARROWS.contains(&it));
        match self.focused.filter(|_| is_outside && is_by_arrow) {
            Some(own) => ui.memory_mut(|memory| memory.request_focus(own)),
            None => self.focused = focused.filter(|_| !is_outside),
        }
    }
}
