//! A level on the screen: gathers input, keeps the camera and the light, and draws.

use std::collections::VecDeque;

use eframe::egui::{Key, PointerButton, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};
use gullet_engine::puzzle::{Cell, Direction, Status};
use gullet_solver::Advice;

use super::animator::ViewOptions;
use super::command::{Action, Command, Leave, MenuPage, Share};
use super::framing::Framing;
use super::hint::Hint;
use super::hud::{Caption, HistoryBar, Hud, body_labels, win_buttons};
use super::progress::VersionedWin;
use super::scene::on_screen;
use super::session::Session;
use super::walk::Walk;
use super::zoom::Zoom;
use crate::gfx::{self, CameraKind, CameraRig, Viewpoint, approach};
use crate::input::{
    Control, ControlSet, HeldKeys, KeyRepeat, PlayPresses, Swipe, key_presses, note_play,
};
use crate::language::tr;
use crate::shell::{Shell, back_pressed};

/// What one press of a key multiplies the zoom by.
const ZOOM_STEP: f32 = 1.4;
/// After a win, the arrows choose among its buttons only once they have been still for this many seconds.
const SECONDS_OF_STILLNESS: f32 = 0.6;

/// In a menu these work its buttons, whatever they are bound to.
const MENU_KEYS: [Key; 8] = {
    use Key::*;
    [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Space, Tab, Backspace]
};

pub struct PuzzleScreen {
    pub session: Session,
    /// Each win since this was last emptied.
    pub wins: Vec<VersionedWin>,
    /// What the player has asked to share, until it is taken.
    pub share: Option<Share>,
    /// Commands wait here only across a change of level.
    pending: VecDeque<Command>,
    hud: Hud,
    rig: CameraRig,
    /// `None` until the level has been drawn.
    framing: Option<Framing>,
    /// The key light fades, from 0 to 1.
    light: f32,
    swipe: Swipe,
    rewind: KeyRepeat,
    held: HeldKeys,
    zoom: Zoom,
    walk: Option<Walk>,
    /// Since the last move, or the last arrow that came too soon after one.
    seconds_still: f32,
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
            framing: None,
            light: 1.0,
            swipe: Swipe::default(),
            rewind: KeyRepeat::default(),
            held: HeldKeys::default(),
            zoom: Zoom::default(),
            walk: None,
            seconds_still: 0.0,
        }
    }

    /// The camera goes back to its own view of the whole level.
    pub fn change_level(&mut self, session: Session) {
        (self.session, self.framing, self.walk, self.hud.history) = (session, None, None, None);
        (self.rig, self.zoom) = (CameraRig::new(self.rig.kind()), Zoom::default());
    }

    /// How many pages of the menu are open, or the history.
    pub fn depth(&self) -> usize {
        let pages = self.hud.menu.map_or(0, |page| 1 + usize::from(page != MenuPage::Main));
        pages + usize::from(self.hud.history.is_some())
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, caption: &Caption) -> Option<Leave> {
        let screen = ui.max_rect();
        let canvas = ui.interact(screen, ui.scope_id().with("level"), Sense::CLICK | Sense::DRAG);
        canvas.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr("level")));
        self.seconds_still += shell.seconds;
        if self.hud.menu.is_some() || self.hud.history.is_some() {
            self.read_menu_keys(ui, shell);
        } else {
            self.read_keys(ui, shell);
            self.read_pointer(ui, &canvas, shell);
        }
        let leave = self.run_commands(shell, caption);
        self.walk.take_if(|walk| walk.advance(shell.seconds, &mut self.session));
        if self.session.status() != Status::Won && self.depth() == 0 {
            note_play(ui.ctx(), PlayPresses::Accepting);
        }
        let viewpoint = self.draw(ui, shell, self.hud.frame(screen));
        self.walk.iter().for_each(|walk| walk.paint(ui.painter(), &self.session, &viewpoint));
        self.pending.extend(self.hud.show(ui, shell, &self.session, caption, &viewpoint));
        leave
    }

    fn head(&self) -> Option<Cell> {
        self.session.game.state().snakes()[self.session.selected].first().copied()
    }

    /// Moves the animation on, and fills `ui` with a scene whose level fits into `frame`.
    pub fn draw(&mut self, ui: &Ui, shell: &mut Shell, frame: Rect) -> Viewpoint {
        let (screen, has_motion) = (ui.max_rect(), !shell.settings.reduced_motion);
        self.session.advance(shell.seconds, has_motion, &mut shell.audio);
        let gliding = if has_motion { shell.seconds } else { f32::MAX };
        if self.rig.kind() != shell.settings.camera {
            self.rig.choose(shell.settings.camera);
            self.hud.shows_orbit_help = shell.settings.camera == CameraKind::Orbit;
        }
        self.rig.advance(if self.framing.is_some() { gliding } else { f32::MAX });
        let wanted = Framing::new(&self.session.game, screen, frame);
        let framing = self.framing.map_or(wanted, |shown| shown.toward(wanted, gliding));
        self.zoom.advance(
            gliding,
            framing.bounds(&self.session.game),
            framing.shape(),
            self.head(),
        );
        let viewpoint =
            self.framing.insert(framing).viewpoint(&self.session.game, &self.rig, &self.zoom);
        self.light +=
            (f32::from(shell.settings.key_light) - self.light) * approach(8.0, shell.seconds);
        let options = ViewOptions {
            viewpoint,
            key_light: self.light,
            quality: shell.quality,
            selected: Some(self.session.selected),
        };
        gfx::paint(ui, screen, self.session.animator.picture(&options));
        body_labels(ui, &self.session, &viewpoint);
        viewpoint
    }

    /// That of the last frame.
    pub fn viewpoint(&self) -> Option<Viewpoint> {
        Some(self.framing?.viewpoint(&self.session.game, &self.rig, &self.zoom))
    }

    /// Where the HUD's buttons and cards are.
    #[cfg(test)]
    pub fn covered(&self) -> &[Rect] {
        &self.hud.covered
    }

    /// The arrows and Enter belong to the buttons of the menu or the history.
    fn read_menu_keys(&mut self, ui: &Ui, shell: &Shell) {
        let commands = ui
            .input(key_presses)
            .into_iter()
            .filter(|press| !MENU_KEYS.contains(&press.label))
            .filter_map(|it| Command::for_key(it, &shell.bindings));
        let is_for_history = |command: &Command| {
            matches!(
                command,
                Command::ToggleHistory
                    | Command::Play(Action::ToggleCheckpoint | Action::GoToCheckpoint(_))
            )
        };
        let has_menu = self.hud.menu.is_some();
        self.pending.extend(
            commands
                .filter(|it| matches!(it, Command::Leave(_)) || !has_menu && is_for_history(it)),
        );
        // The settings have their own way back.
        if back_pressed(ui) && self.hud.menu != Some(MenuPage::Settings) {
            self.pending.push_back(if has_menu { Command::Back } else { Command::ToggleHistory });
        }
    }

    fn read_keys(&mut self, ui: &Ui, shell: &Shell) {
        let mut caught_up = self.session.animator.timeline.is_idle();
        for press in ui.input(key_presses) {
            // A key's repeats count only once the animation has caught up.
            if !press.repeat || std::mem::take(&mut caught_up) {
                self.pending.extend(Command::for_key(press, &shell.bindings));
            }
        }
        ui.input(|input| {
            input.events.iter().for_each(|event| self.held.note(event));
            self.held.drop_released(input);
        });
        let is_undo = |key| shell.bindings.control(ControlSet::Puzzle, key) == Some(Control::Undo);
        let repeats =
            self.rewind.repeats(self.hud.undo_held || self.held.iter().any(is_undo), shell.seconds);
        self.pending.extend((0..repeats).map(|_| Command::Play(Action::Undo)));
    }

    fn read_pointer(&mut self, ui: &Ui, canvas: &Response, shell: &Shell) {
        let zoom =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp());
        let zoom = if canvas.contains_pointer() { zoom } else { 1.0 };
        let Some(viewpoint) = self.viewpoint() else { return };
        if self.rig.kind() == CameraKind::Orbit {
            self.rig.orbit(canvas.drag_delta(), zoom);
        } else {
            let on_level = |point| canvas.rect.contains(point) && !self.hud.covers(point);
            let steps = ui.input(|input| self.swipe.steps(input, shell.settings.slack(), on_level));
            self.pending
                .extend(steps.into_iter().map(|direction| Command::Play(Action::Move(direction))));
            let by_mouse = [PointerButton::Secondary, PointerButton::Middle]
                .iter()
                .any(|&it| canvas.dragged_by(it));
            let by_fingers =
                ui.input(|input| input.multi_touch()).map_or(Vec2::ZERO, |it| it.translation_delta);
            let drag = if by_mouse { canvas.drag_delta() } else { by_fingers };
            self.zoom.multiply(zoom);
            self.zoom.pan(drag / on_screen(Cell::new(0, 0), &viewpoint).1, self.head());
        }
        let Some(point) = canvas.interact_pointer_pos().filter(|_| canvas.clicked()) else {
            return;
        };
        match self.session.animator.snake_at(&viewpoint, point) {
            Some(snake) if snake != self.session.selected => {
                self.pending.push_back(Command::Play(Action::Select(snake)));
            }
            _ if self.hud.covers(point) => {}
            _ => {
                self.walk = Walk::to(point, &self.session, &viewpoint)
                    .map(|it| it.after(self.walk.as_ref()));
            }
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell, caption: &Caption) {
        let was_won = self.session.status() == Status::Won;
        let step = match action {
            Action::Move(Direction::Left) => Some(-1),
            Action::Move(Direction::Right) | Action::NextSnake => Some(1),
            _ => None,
        };
        match step.filter(|_| {
            was_won && self.hud.result_age > 0.0 && self.seconds_still > SECONDS_OF_STILLNESS
        }) {
            Some(step) => {
                let buttons = win_buttons(caption).len();
                self.hud.chosen_button =
                    (self.hud.chosen_button + buttons).saturating_add_signed(step) % buttons;
            }
            None => {
                self.session.act(action, &mut shell.audio);
                self.wins.extend(VersionedWin::of(
                    &self.session.game,
                    self.session.win().filter(|_| !was_won),
                ));
                (self.hud.shows_orbit_help, self.seconds_still) = (false, 0.0);
            }
        }
    }

    fn run_commands(&mut self, shell: &mut Shell, caption: &Caption) -> Option<Leave> {
        while let Some(command) = self.pending.pop_front() {
            self.walk = None;
            match command {
                Command::Play(action) => self.act(action, shell, caption),
                Command::Confirm => {
                    let buttons = win_buttons(caption);
                    self.pending.push_front(match (self.session.status(), &self.session.hint) {
                        (Status::Won, _) => {
                            buttons.get(self.hud.chosen_button).unwrap_or(&buttons[0]).1
                        }
                        (_, Hint::Given(Advice::Undo(_))) => Command::Play(Action::Hint),
                        (Status::Dead, _) => Command::Play(Action::Undo),
                        (Status::Playing, _) => Command::Play(Action::NextSnake),
                    });
                }
                Command::ToggleHistory => {
                    self.hud.history = self.hud.history.is_none().then(HistoryBar::default);
                }
                Command::Zoom(steps) => self.zoom.multiply(ZOOM_STEP.powi(steps.into())),
                Command::Share(share) => (self.share, self.hud.menu) = (Some(share), None),
                Command::Camera(kind) => {
                    shell.settings.camera = kind;
                    self.rig.choose(kind);
                    self.hud.shows_orbit_help = kind == CameraKind::Orbit;
                }
                Command::NextCamera => shell.settings.camera = shell.settings.camera.next(),
                Command::ToggleLight => shell.settings.key_light ^= true,
                Command::Menu(page) => self.hud.menu = Some(page),
                Command::ToggleMenu if self.hud.menu.is_none() => {
                    self.hud.menu = Some(MenuPage::Main);
                }
                Command::Back if self.hud.menu.is_none() => {
                    self.pending.push_front(Command::Leave(Leave::Back));
                }
                Command::ToggleMenu | Command::Back => self.hud.close_menu_page(),
                Command::Leave(leave) => {
                    (self.hud.menu, self.hud.history) = (None, None);
                    if !matches!(leave, Leave::Next | Leave::Previous) {
                        self.pending.clear();
                    }
                    return Some(leave);
                }
            }
        }
        None
    }
}
