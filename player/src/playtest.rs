//! The player's own view of one level, for the editor to show.

use eframe::egui::{Id, Ui};
use gullet_engine::level::{Level, Reading};
use gullet_engine::puzzle::{Game, Move, Puzzle};
use gullet_engine::trial::Trial;

use crate::arena::{self, ArenaGame};
use crate::audio::{Audio, Sound};
use crate::game::Game as _;
use crate::input::note_screen;
use crate::level_set::LevelSet;
use crate::puzzle::{Caption, Leave, PuzzleScreen};
use crate::reef::{self, ReefGame};
use crate::replay::Replay;

use crate::shell::{Settings, Shell, take_click};

/// One level, played in 3D with sound effects, inside a window from [`open_window`](crate::open_window).
/// Nothing that is earned in it is saved.
pub struct Playtest {
    subject: Subject,
    shell: Shell,
}

enum Subject {
    Puzzle(Box<(PuzzleScreen, Caption)>),
    Arena(Box<(ArenaGame, arena::Progress)>),
    Reef(Box<(ReefGame, reef::Progress)>),
    Replay(Replay),
}

impl Playtest {
    /// Starts a puzzle. `par` is the length of its shortest solution, if that is known.
    pub fn new(puzzle: &Puzzle, name: &str, par: Option<usize>) -> Self {
        let caption = Caption {
            title: name.to_owned(),
            par,
            is_tutorial: false,
            onward: "Edit",
            out: "Back to the editor",
            is_visit: false,
        };
        Self::of(Subject::Puzzle(Box::new((PuzzleScreen::new(puzzle), caption))))
    }

    /// For a puzzle, begins where these moves lead. They can be undone.
    pub fn after(mut self, moves: &[Move]) -> Self {
        if let Subject::Puzzle(it) = &mut self.subject {
            it.0.load(Game::after(it.0.session.game.puzzle().clone(), moves));
        }
        self
    }

    /// Starts a run, if the level is a valid arena or reef.
    pub fn of_config(reading: &Reading) -> Option<Self> {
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

    /// Watches the trial of a seed, from wherever it has got to.
    pub fn replay(trial: Trial, seed: u64) -> Self {
        Self::of(Subject::Replay(Replay::new(trial, seed)))
    }

    fn of(subject: Subject) -> Self {
        Self {
            subject,
            shell: Shell::new(Audio::open(), Settings { music: 0, ..Settings::default() }),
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
        let shell = &mut self.shell;
        shell.begin_frame(ui.ctx(), false);
        let goes_on = match &mut self.subject {
            Subject::Puzzle(it) => {
                matches!(it.0.show(ui, shell, &it.1), None | Some(Leave::Previous))
            }
            Subject::Arena(it) => it.0.show(ui, shell, &mut it.1) && it.0.play.is_some(),
            Subject::Reef(it) => it.0.show(ui, shell, &mut it.1) && it.0.play.is_some(),
            Subject::Replay(replay) => replay.show(ui, shell),
        };
        if take_click(ui.ctx()) {
            shell.audio.play(Sound::Click);
        }
        goes_on
    }
}
