//! A level on the screen: gathers input, keeps the camera and the light, and draws.

use std::collections::VecDeque;

use eframe::egui::{Rect, Response, Role, Sense, Ui, WidgetInfo};
use gullet_engine::puzzle::Status;
use gullet_solver::Advice;

use super::animator::ViewOptions;
use super::command::{Action, Command, Leave, Share, UNDO_KEYS};
use super::hint::Hint;
use super::hud::{Caption, Hud};
use super::session::Session;
use crate::gfx::{self, CameraKind, CameraRig, Viewpoint, approach};
use crate::input::{KeyRepeat, Swipe, key_presses};
use crate::shell::Shell;

pub struct PuzzleScreen {
    pub session: Session,
    /// The moves of each win since this was last emptied.
    pub wins: Vec<usize>,
    /// What the player has asked to share, until it is taken.
    pub share: Option<Share>,
    /// Commands wait here only across a change of level.
    pending: VecDeque<Command>,
    hud: Hud,
    rig: CameraRig,
    light_on: bool,
    /// The key light fades, from 0 to 1.
    light: f32,
    swipe: Swipe,
    rewind: KeyRepeat,
}

impl PuzzleScreen {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            share: None,
            wins: Vec::new(),
            pending: VecDeque::new(),
            hud: Hud::default(),
            rig: CameraRig::new(CameraKind::Front),
            light_on: true,
            light: 1.0,
            swipe: Swipe::default(),
            rewind: KeyRepeat::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, caption: &Caption) -> Option<Leave> {
        let screen = ui.max_rect();
        let canvas = ui.interact(screen, ui.scope_id().with("level"), Sense::CLICK | Sense::DRAG);
        canvas.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Level"));
        let frame = self.hud.frame(screen);
        self.read_input(ui, &canvas, frame, shell.seconds);
        let leave = self.run_commands(shell);
        let viewpoint = self.draw(ui, shell, frame);
        self.pending.extend(self.hud.show(ui, &self.session, caption, &viewpoint));
        leave
    }

    /// Moves the animation on, and fills `ui` with a scene whose level fits into `frame`.
    pub fn draw(&mut self, ui: &Ui, shell: &mut Shell, frame: Rect) -> Viewpoint {
        let (screen, has_motion) = (ui.max_rect(), !shell.settings.reduced_motion);
        self.session.advance(shell.seconds, has_motion, &mut shell.audio);
        self.rig.advance(if has_motion { shell.seconds } else { f32::MAX });
        self.light += (f32::from(self.light_on) - self.light) * approach(8.0, shell.seconds);
        let viewpoint = self.viewpoint(screen, frame);
        let options = ViewOptions {
            viewpoint,
            key_light: self.light,
            quality: shell.quality,
            selected: Some(self.session.selected),
        };
        gfx::paint(ui, screen, self.session.animator.picture(&options));
        viewpoint
    }

    fn viewpoint(&self, screen: Rect, frame: Rect) -> Viewpoint {
        self.session.animator.viewpoint(&self.rig, screen, frame)
    }

    fn read_input(&mut self, ui: &Ui, canvas: &Response, frame: Rect, seconds: f32) {
        let mut caught_up = self.session.animator.timeline.is_idle();
        for press in ui.input(key_presses) {
            // A key's repeats count only once the animation has caught up.
            if !press.repeat || std::mem::take(&mut caught_up) {
                self.pending.extend(Command::for_key(press));
            }
        }
        let undo_held = self.hud.undo_held
            || ui.input(|input| UNDO_KEYS.iter().any(|&key| input.key_down(key)));
        self.pending.extend(
            (0..self.rewind.repeats(undo_held, seconds)).map(|_| Command::Play(Action::Undo)),
        );

        if self.rig.kind() == CameraKind::Orbit {
            let zoom =
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp());
            self.rig.orbit(canvas.drag_delta(), if canvas.contains_pointer() { zoom } else { 1.0 });
        } else {
            let on_level = |point| canvas.rect.contains(point) && !self.hud.covers(point);
            let steps = ui.input(|input| self.swipe.steps(input, on_level));
            self.pending
                .extend(steps.into_iter().map(|direction| Command::Play(Action::Move(direction))));
        }
        let clicked = canvas.interact_pointer_pos().filter(|_| canvas.clicked());
        let snake = clicked.and_then(|point| {
            self.session.animator.snake_at(&self.viewpoint(canvas.rect, frame), point)
        });
        self.pending.extend(snake.map(|snake| Command::Play(Action::Select(snake))));
    }

    fn run_commands(&mut self, shell: &mut Shell) -> Option<Leave> {
        while let Some(command) = self.pending.pop_front() {
            match command {
                Command::Play(action) => {
                    let was_won = self.session.status() == Status::Won;
                    self.session.act(action, &mut shell.audio);
                    let has_won = !was_won && self.session.status() == Status::Won;
                    self.wins.extend(has_won.then(|| self.session.game.moves().len()));
                }
                Command::Confirm => {
                    self.pending.push_front(match (self.session.status(), &self.session.hint) {
                        (Status::Won, _) => Command::Leave(Leave::Next),
                        (_, Hint::Given(Advice::Undo(_))) => Command::Play(Action::Hint),
                        (Status::Dead, _) => Command::Play(Action::Undo),
                        (Status::Playing, _) => Command::Play(Action::NextSnake),
                    });
                }
                Command::Share(share) => (self.share, self.hud.panel_open) = (Some(share), false),
                Command::Camera(kind) => self.rig.choose(kind),
                Command::NextCamera => self.rig.choose(self.rig.kind().next()),
                Command::ToggleLight => self.light_on = !self.light_on,
                Command::TogglePanel => self.hud.panel_open = !self.hud.panel_open,
                Command::Leave(leave) => {
                    if leave == Leave::Menu {
                        self.hud.panel_open = false;
                        self.pending.clear();
                    }
                    return Some(leave);
                }
            }
        }
        None
    }
}
