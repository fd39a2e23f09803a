//! A level on the screen: gathers input, keeps the camera and the light, and draws.

use std::collections::VecDeque;

use eframe::egui::{Rect, Response, Role, Sense, Ui, WidgetInfo};
use gullet_engine::puzzle::Status;
use gullet_solver::Advice;

use super::animator::ViewOptions;
use super::command::{Action, Command, Leave, MenuPage, Share, UNDO_KEYS};
use super::framing::Framing;
use super::hint::Hint;
use super::hud::{Caption, Hud};
use super::progress::Win;
use super::session::Session;
use crate::gfx::{self, CameraKind, CameraRig, Viewpoint, approach};
use crate::input::{KeyRepeat, Swipe, key_presses};
use crate::shell::{Shell, back_pressed};

pub struct PuzzleScreen {
    pub session: Session,
    /// Each win since this was last emptied.
    pub wins: Vec<Win>,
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
        }
    }

    /// The camera and the light stay as they are.
    pub fn change_level(&mut self, session: Session) {
        (self.session, self.framing) = (session, None);
    }

    /// How many pages of the menu are open.
    pub fn depth(&self) -> usize {
        self.hud.menu.map_or(0, |page| 1 + usize::from(page != MenuPage::Main))
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, caption: &Caption) -> Option<Leave> {
        let screen = ui.max_rect();
        let canvas = ui.interact(screen, ui.scope_id().with("level"), Sense::CLICK | Sense::DRAG);
        canvas.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Level"));
        if self.hud.menu.is_some() {
            self.read_menu_keys(ui);
        } else {
            self.read_input(ui, &canvas, shell.seconds);
        }
        let leave = self.run_commands(shell);
        let viewpoint = self.draw(ui, shell, self.hud.frame(screen));
        self.pending.extend(self.hud.show(ui, shell, &self.session, caption, &viewpoint));
        leave
    }

    /// Moves the animation on, and fills `ui` with a scene whose level fits into `frame`.
    pub fn draw(&mut self, ui: &Ui, shell: &mut Shell, frame: Rect) -> Viewpoint {
        let (screen, has_motion) = (ui.max_rect(), !shell.settings.reduced_motion);
        self.session.advance(shell.seconds, has_motion, &mut shell.audio);
        let gliding = if has_motion { shell.seconds } else { f32::MAX };
        self.rig.advance(gliding);
        let wanted = Framing::new(&self.session.game, screen, frame);
        let framing = self.framing.map_or(wanted, |shown| shown.toward(wanted, gliding));
        let viewpoint = self.framing.insert(framing).viewpoint(&self.session.game, &self.rig);
        self.light += (f32::from(self.hud.light_on) - self.light) * approach(8.0, shell.seconds);
        let options = ViewOptions {
            viewpoint,
            key_light: self.light,
            quality: shell.quality,
            selected: Some(self.session.selected),
        };
        gfx::paint(ui, screen, self.session.animator.picture(&options));
        viewpoint
    }

    /// That of the last frame.
    pub fn viewpoint(&self) -> Option<Viewpoint> {
        Some(self.framing?.viewpoint(&self.session.game, &self.rig))
    }

    /// Where the HUD's buttons and cards are.
    #[cfg(test)]
    pub fn covered(&self) -> &[Rect] {
        &self.hud.covered
    }

    /// The arrows and Enter belong to the menu's buttons.
    fn read_menu_keys(&mut self, ui: &Ui) {
        let commands = ui.input(key_presses).into_iter().filter_map(Command::for_key);
        self.pending.extend(commands.filter(|command| matches!(command, Command::Leave(_))));
        // The settings have their own way back.
        if back_pressed(ui) && self.hud.menu != Some(MenuPage::Settings) {
            self.pending.push_back(Command::Back);
        }
    }

    fn read_input(&mut self, ui: &Ui, canvas: &Response, seconds: f32) {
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
        let snake =
            clicked.and_then(|point| self.session.animator.snake_at(&self.viewpoint()?, point));
        self.pending.extend(snake.map(|snake| Command::Play(Action::Select(snake))));
    }

    fn run_commands(&mut self, shell: &mut Shell) -> Option<Leave> {
        while let Some(command) = self.pending.pop_front() {
            match command {
                Command::Play(action) => {
                    let was_won = self.session.status() == Status::Won;
                    self.session.act(action, &mut shell.audio);
                    self.wins.extend(self.session.win().filter(|_| !was_won));
                    self.hud.tells_of_orbit = false;
                }
                Command::Confirm => {
                    self.pending.push_front(match (self.session.status(), &self.session.hint) {
                        (Status::Won, _) => Command::Leave(Leave::Next),
                        (_, Hint::Given(Advice::Undo(_))) => Command::Play(Action::Hint),
                        (Status::Dead, _) => Command::Play(Action::Undo),
                        (Status::Playing, _) => Command::Play(Action::NextSnake),
                    });
                }
                Command::Share(share) => (self.share, self.hud.menu) = (Some(share), None),
                Command::Camera(kind) => self.choose_camera(kind),
                Command::NextCamera => self.choose_camera(self.rig.kind().next()),
                Command::ToggleLight => self.hud.light_on = !self.hud.light_on,
                Command::Menu(page) => self.hud.menu = Some(page),
                Command::ToggleMenu if self.hud.menu.is_none() => {
                    self.hud.menu = Some(MenuPage::Main);
                }
                Command::Back if self.hud.menu.is_none() => {
                    self.pending.push_front(Command::Leave(Leave::Back));
                }
                Command::ToggleMenu | Command::Back => self.hud.close_menu_page(),
                Command::Leave(leave) => {
                    self.hud.menu = None;
                    if !matches!(leave, Leave::Next | Leave::Previous) {
                        self.pending.clear();
                    }
                    return Some(leave);
                }
            }
        }
        None
    }

    fn choose_camera(&mut self, kind: CameraKind) {
        self.rig.choose(kind);
        self.hud.tells_of_orbit = kind == CameraKind::Orbit;
    }
}
