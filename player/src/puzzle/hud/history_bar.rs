//! The bar with a scrubber over the moves so far, and the checkpoints.

use eframe::egui::{Align2, EventFilter, Id, Key, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use gullet_engine::puzzle::{Move, Status};

use super::GAP;
use crate::input::note_screen;
use crate::language::tr;
use crate::puzzle::command::{Action, Command};
use crate::puzzle::history::MOST_CHECKPOINTS;
use crate::puzzle::scrubber::{Mark, Scrubber, marks};
use crate::puzzle::session::Session;
use crate::shell::{
    MARGIN, button, button_height, button_side, focus_by_default, is_upright, label_at, muted,
    panel, shared_width,
};

const WIDEST: f32 = 760.0;

#[derive(Default)]
pub struct HistoryBar {
    /// The moves that are made and those that redo would make, and what happens along them.
    line: Vec<Move>,
    marks: Vec<(Mark, usize)>,
}

/// An upright screen has the checkpoints in a row of their own.
fn rows(screen: Rect) -> f32 {
    if is_upright(screen) { 3.0 } else { 2.0 }
}

pub fn area(screen: Rect) -> Rect {
    let room = screen.shrink(MARGIN);
    let size = vec2(room.width().min(WIDEST), rows(screen) * (button_side(screen) + 2.0) + 14.0);
    Align2::CENTER_BOTTOM.align_size_within_rect(size, room)
}

impl HistoryBar {
    pub fn show(&mut self, ui: &mut Ui, session: &Session) -> Option<Command> {
        note_screen(ui.ctx(), Id::unique("history"));
        let (screen, side) = (ui.max_rect(), button_side(ui.max_rect()));
        let room = panel(ui.painter(), area(screen));
        let (track, below) = room.split_top_bottom_at_y(room.top() + side);
        let scrubbed =
            self.scrubber(ui, track, session).map(|moves| Command::Play(Action::Scrub(moves)));

        let (checkpoints, own) = match is_upright(screen) {
            true => below.split_top_bottom_at_fraction(0.5),
            false => below.split_left_right_at_fraction(0.52),
        };
        let returned = in_row(ui, checkpoints, "checkpoints", |ui| checkpoint_buttons(ui, session));
        scrubbed.or(returned).or(in_row(ui, own, "own", |ui| own_buttons(ui, session)))
    }

    /// Returns the number of moves to go to.
    fn scrubber(&mut self, ui: &Ui, room: Rect, session: &Session) -> Option<usize> {
        let (game, at) = (&session.game, session.game.moves().len());
        let line = [game.moves(), game.moves_ahead()].concat();
        if line != self.line {
            (self.marks, self.line) = (marks(game.puzzle(), &line), line);
        }
        let checkpoints = session.history.checkpoints().iter().map(|it| it.moves(game.puzzle()));
        let on_line = checkpoints
            .filter(|it| self.line.starts_with(it))
            .map(|it| (Mark::Checkpoint, it.len()));
        let marks: Vec<_> = self.marks.iter().copied().chain(on_line).collect();
        let scrubber =
            Scrubber { name: tr("moves-so-far"), at, count: self.line.len(), marks: &marks };
        let (response, pointed) = scrubber.show(ui, room, Sense::click_and_drag());
        focus_by_default(&response);
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: false,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let pressed =
            |key| ui.input(|input| input.num_presses(key)) * usize::from(response.has_focus());
        let earlier_mark = marks.iter().map(|it| it.1).filter(|&it| it < at).max().unwrap_or(0);
        let by_keys = match pressed(Key::Enter) + pressed(Key::Space) {
            0 => (at + pressed(Key::ArrowRight)).saturating_sub(pressed(Key::ArrowLeft)),
            _ => earlier_mark,
        };
        Some(pointed.unwrap_or(by_keys)).filter(|&wanted| wanted != at)
    }
}

fn in_row<T>(ui: &mut Ui, place: Rect, name: &str, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place).id_salt(name));
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    ui.horizontal(buttons).inner
}

/// Each is named after the number of its move.
fn checkpoint_buttons(ui: &mut Ui, session: &Session) -> Option<Command> {
    let size = vec2(shared_width(ui, MOST_CHECKPOINTS) - 1.0, button_height(ui) - 2.0);
    let (here, mut chosen) = (session.history.checkpoint_at(&session.game), None);
    if session.history.checkpoints().is_empty() {
        label_at(
            ui,
            ui.max_rect().with_max_y(ui.max_rect().top() + size.y),
            Align2::LEFT_CENTER,
            tr("checkpoint-about"),
            14.0,
            muted(),
        );
    }
    for (index, checkpoint) in session.history.checkpoints().iter().enumerate() {
        let name = tr!("checkpoint-to", move = checkpoint.moves(session.game.puzzle()).len());
        if button(ui, &name, size, here == Some(index)).clicked() {
            chosen = Some(Command::Play(Action::GoToCheckpoint(Some(index))));
        }
    }
    chosen
}

fn own_buttons(ui: &mut Ui, session: &Session) -> Option<Command> {
    let third = vec2(shared_width(ui, 3), button_height(ui) - 2.0);
    let is_here = session.history.checkpoint_at(&session.game).is_some();
    let has_room = session.history.checkpoints().len() < MOST_CHECKPOINTS;
    let can_set =
        has_room && session.status() == Status::Playing && !session.game.moves().is_empty();
    let name = if is_here { tr("remove-checkpoint") } else { tr("set-checkpoint") };
    let toggle = |ui: &mut Ui| button(ui, name, third * vec2(2.0, 1.0), false).clicked();
    let toggles = ui.add_enabled_ui(is_here || can_set, toggle).inner;
    let closes = button(ui, tr("close"), third, false).clicked();
    toggles
        .then_some(Command::Play(Action::ToggleCheckpoint))
        .or(closes.then_some(Command::ToggleHistory))
}
