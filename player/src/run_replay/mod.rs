//! A logged run of an arena or a reef, to watch, wind and share.

mod bar;
mod playback;

use eframe::egui::{Align2, Id, Rect, Ui, vec2};
use gullet_engine::goal::{Attempt, Referee, RunLog};
use gullet_engine::level::{Level, Link};

use crate::clock::duration;
use crate::input::note_screen;
use crate::language::tr;
use crate::run_view::RunView;
use crate::shell::{PAPER, Shell, back_pressed, hud_margin, label_at, muted, panel, sharing};
pub use bar::Watching;
use playback::Playback;

pub struct RunReplay {
    playback: Playback,
    /// As it is at the moment on show.
    referee: Referee,
}

impl RunReplay {
    /// `None` for a puzzle.
    pub fn new(level: &Level, run: RunLog) -> Option<Self> {
        let start = Attempt::with_seed(level, run.seed)?;
        let (referee, mut playback) = (start.referee.clone(), Playback::new(start, run));
        // The first tick says who plays.
        playback.wind_to(1);
        Some(Self { playback, referee })
    }

    pub fn run(&self) -> &RunLog {
        &self.playback.run
    }

    /// `overlay` draws between the world and the bar.
    pub fn show(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        view: &mut dyn RunView,
        overlay: impl FnOnce(&dyn RunView, &Referee),
    ) -> Option<Watching> {
        note_screen(ui.ctx(), Id::unique("playback"));
        let Self { playback, referee } = self;
        if let Some(moment) = playback.wind() {
            *referee = moment.referee;
            view.set_world(moment.game, playback.run.seed);
        }
        let is_held = playback.is_paused
            || playback.target().is_some()
            || ui.input(|input| input.pointer.any_down());
        let seconds = if is_held { 0.0 } else { shell.seconds };
        view.advance(seconds, shell, &mut |world| referee.replay_step(world, &playback.run));
        view.paint(ui, shell);
        overlay(view, referee);
        let has_ended = referee.ending().is_some() || referee.ticks() >= playback.run.ticks();
        bar::playback_bar(ui, playback, referee.ticks(), has_ended)
            .or(back_pressed(ui).then_some(Watching::Try))
    }
}

/// A run of an endless game, with a view of its own.
pub struct EndlessReplay {
    replay: RunReplay,
    view: Box<dyn RunView>,
    /// To its level.
    link: Link,
}

impl EndlessReplay {
    pub fn new(link: Link, run: RunLog, view: Box<dyn RunView>) -> Option<Self> {
        Some(Self { replay: RunReplay::new(link.level.level()?, run)?, view, link })
    }

    /// Says whether it is done with.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        let figures = |view: &dyn RunView, referee: &Referee| {
            let corner = ui.max_rect().shrink(hud_margin(ui.max_rect())).min;
            let room = panel(ui.painter(), Rect::from_min_size(corner, vec2(140.0, 60.0)));
            label_at(ui, room, Align2::LEFT_TOP, &tr!("score", score = view.score()), 18.0, PAPER);
            label_at(ui, room, Align2::LEFT_BOTTOM, &duration(referee.ticks()), 15.0, muted());
        };
        let asked = self.replay.show(ui, shell, &mut *self.view, figures);
        if asked == Some(Watching::Share) {
            sharing::copy_link(
                ui.ctx(),
                shell,
                &Link { run: Some(self.replay.run().clone()), ..self.link.clone() },
            );
        }
        asked == Some(Watching::Try)
    }
}
