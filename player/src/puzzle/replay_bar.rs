//! Plays the moves of a link or of a best win, with a bar to pause and scrub them.

use eframe::egui::{Align2, Key, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use gullet_engine::puzzle::{Direction, Game, Move, Puzzle};

use super::command::Action;
use super::hud::{Caption, heading};
use super::screen::PuzzleScreen;
use super::scrubber::{Mark, Scrubber, marks};
use super::session::Session;
use crate::input::{Control, ControlSet, key_presses};
use crate::language::tr;
use crate::shell::{Icon, MARGIN, Shell, button_side, game_button, icon_button, panel};

/// Seconds before the first move, and between two.
const LEAD_IN: f32 = 1.0;
const PAUSE: f32 = 0.16;
const GAP: f32 = 8.0;
const WIDEST: f32 = 760.0;

pub enum Exit {
    /// To play the level.
    Play,
    Menu,
    Share,
}

pub struct ReplayBar {
    /// Only those that count.
    pub moves: Vec<Move>,
    marks: Vec<(Mark, usize)>,
    /// It is the player's own best win, which they can share.
    pub is_own: bool,
    /// While it plays, the seconds from the end of one move's animation to the next move.
    wait: Option<f32>,
}

impl ReplayBar {
    /// `None` if there is nothing to watch.
    pub fn new(puzzle: &Puzzle, moves: &[Move]) -> Option<Self> {
        let moves = Game::after(puzzle.clone(), moves).moves();
        (!moves.is_empty()).then(|| Self {
            marks: marks(puzzle, &moves),
            moves,
            is_own: false,
            wait: Some(LEAD_IN),
        })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        screen: &mut PuzzleScreen,
        caption: &Caption,
    ) -> Option<Exit> {
        let (room, side) = (ui.max_rect().shrink(MARGIN), button_side(ui.max_rect()));
        let size = vec2(room.width().min(WIDEST), 2.0 * side + 20.0);
        let bar = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
        self.advance(&mut screen.session, shell.seconds);
        screen.draw(ui, shell, room.with_min_y(room.top() + side).with_max_y(bar.top()));
        heading(ui, &screen.session, caption);
        let home = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(side), room);
        let way_out =
            &format!("{} (M)", if self.is_own { tr("to-map") } else { tr("to-full-game") });
        let leaves = icon_button(ui, home, Icon::Home, way_out).clicked();
        let share =
            Rect::from_min_size(home.min - vec2(2.0 * side + GAP, 0.0), vec2(2.0 * side, side));
        let mut corner = ui.new_child(UiBuilder::new().max_rect(share));
        let shares = self.is_own && game_button(&mut corner, tr("share"), share.width(), false);
        let (track, row) = panel(ui.painter(), bar).split_top_bottom_at_fraction(0.5);
        self.scrubber(ui, track, &mut screen.session);
        let mut keys = self.buttons(ui, row);
        let presses = ui.input(key_presses).into_iter();
        keys.extend(presses.filter_map(|press| {
            match shell.bindings.control(ControlSet::Puzzle, press) {
                Some(Control::Move(Direction::Left)) => Some(Key::ArrowLeft),
                Some(Control::Move(Direction::Right)) => Some(Key::ArrowRight),
                Some(Control::Move(Direction::Up)) => Some(Key::ArrowUp).filter(|_| !press.repeat),
                Some(Control::Move(Direction::Down)) => Some(Key::Space).filter(|_| !press.repeat),
                _ => press.meaning(Some).filter(|_| !press.repeat),
            }
        }));
        keys.extend(shares.then_some(Key::ArrowUp));
        keys.extend(leaves.then_some(Key::M));
        keys.into_iter().find_map(|key| self.press(key, &mut screen.session, shell))
    }

    fn advance(&mut self, session: &mut Session, seconds: f32) {
        let Some(wait) = self.wait.filter(|_| session.animator.timeline.is_idle()) else { return };
        self.wait = if wait > seconds { Some(wait - seconds) } else { self.step(session) };
    }

    /// Makes the next move. Returns the wait for the one after it, if there is one.
    fn step(&self, session: &mut Session) -> Option<f32> {
        let at = session.game.moves().len();
        session.play(*self.moves.get(at)?);
        (at + 1 < self.moves.len()).then_some(PAUSE)
    }

    fn press(&mut self, key: Key, session: &mut Session, shell: &mut Shell) -> Option<Exit> {
        match key {
            Key::Space if self.wait.is_none() => {
                if session.game.moves().len() == self.moves.len() {
                    session.jump_to(&[]);
                }
                self.wait = Some(PAUSE);
                return None;
            }
            Key::Space => {}
            Key::ArrowLeft => session.act(Action::Undo, &mut shell.audio),
            Key::ArrowRight => _ = self.step(session),
            Key::ArrowUp if self.is_own => return Some(Exit::Share),
            Key::Enter => return Some(Exit::Play),
            Key::M | Key::Escape | Key::Backspace | Key::BrowserBack => return Some(Exit::Menu),
            _ => return None,
        }
        self.wait = None;
        None
    }

    /// Returns the keys that the buttons which are pressed stand for.
    fn buttons(&self, ui: &mut Ui, row: Rect) -> Vec<Key> {
        let toggle = if self.wait.is_some() {
            (Icon::Pause, tr("pause"))
        } else {
            (Icon::Play, tr("play-replay"))
        };
        let buttons = [
            (Icon::Arrow(Direction::Left), tr("step-back"), Key::ArrowLeft),
            (toggle.0, &format!("{} ({})", toggle.1, tr("key-space")), Key::Space),
            (Icon::Arrow(Direction::Right), tr("step-forward"), Key::ArrowRight),
        ];
        let (mut keys, side) = (Vec::new(), button_side(ui.max_rect()));
        for (index, (icon, name, key)) in (0_u8..).zip(buttons) {
            let corner = row.min + vec2(f32::from(index) * (side + GAP), 0.0);
            let rect = Rect::from_min_size(corner, Vec2::splat(side));
            keys.extend(icon_button(ui, rect, icon, name).clicked().then_some(key));
        }
        let last = row.with_min_x((row.right() - 170.0).max(row.left() + 3.0 * (side + GAP)));
        let mut ui = ui.new_child(UiBuilder::new().max_rect(last));
        keys.extend(
            game_button(&mut ui, tr("let-me-try"), last.width(), true).then_some(Key::Enter),
        );
        keys
    }

    fn scrubber(&mut self, ui: &Ui, room: Rect, session: &mut Session) {
        let at = session.game.moves().len();
        let scrubber =
            Scrubber { name: tr("replay"), at, count: self.moves.len(), marks: &self.marks };
        if let (_, Some(wanted)) = scrubber.show(ui, room, Sense::CLICK | Sense::DRAG) {
            if wanted != at {
                session.jump_to(&self.moves[..wanted]);
            }
            self.wait = None;
        }
    }
}
