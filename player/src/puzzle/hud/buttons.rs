//! The on-screen buttons.

use eframe::egui::{Pos2, Rect, Ui, UiBuilder, Vec2, vec2};
use gullet_engine::puzzle::{Direction, Status};

use super::{Caption, GAP, Hud};
use crate::input::{Control, ControlSet, Device};
use crate::language::tr;
use crate::puzzle::command::{Action, Command, Leave, Share};
use crate::puzzle::session::Session;
use crate::shell::{Icon, MARGIN, Shell, button_side, game_button, icon_button};

impl Hud {
    pub(super) fn buttons(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        session: &Session,
        caption: &Caption,
    ) -> Vec<Command> {
        let (screen, side) = (ui.max_rect(), button_side(ui.max_rect()));
        let corners = screen.shrink(MARGIN + side / 2.0);
        let slot = |corner: Pos2, x: f32, y: f32| corner + vec2(x, y) * (side + GAP);
        let (top, left, right) =
            (corners.right_top(), corners.left_bottom(), corners.right_bottom());
        // Beside the arrows there is no room for a row, so the buttons on the left form a square.
        let restart = if self.has_arrows(screen) { (0.0, -1.0) } else { (2.0, 0.0) };
        let mut buttons = vec![
            (slot(top, -2.0, 0.0), Icon::Hint, tr("hint"), Command::Play(Action::Hint)),
            (slot(top, -1.0, 0.0), Icon::Camera, tr("camera"), Command::NextCamera),
            (top, Icon::Menu, tr("menu"), Command::ToggleMenu),
            (left, Icon::Undo, tr("undo"), Command::Play(Action::Undo)),
            (slot(left, 1.0, 0.0), Icon::Redo, tr("redo"), Command::Play(Action::Redo)),
            (
                slot(left, restart.0, restart.1),
                Icon::Restart,
                tr("restart"),
                Command::Play(Action::Restart),
            ),
        ];
        buttons
            .retain(|it| it.3 != Command::Play(Action::Hint) || session.presentation.has_hints());
        let history = if self.has_arrows(screen) { slot(right, 0.0, -1.0) } else { right };
        buttons.push((history, Icon::Flag, tr("history"), Command::ToggleHistory));
        // After a win, the prompt has the button for the next level.
        if caption.is_visit && session.status() != Status::Won {
            buttons.push((
                slot(top, 0.0, 1.0),
                Icon::Home,
                tr("to-full-game"),
                Command::Leave(Leave::Menu),
            ));
        }
        if session.game.state().snakes().len() > 1 {
            let place = slot(left, restart.0 + 1.0, restart.1);
            buttons.push((place, Icon::Swap, tr("next-snake"), Command::Play(Action::NextSnake)));
        }
        if self.has_arrows(screen) {
            let places = [
                (tr("up"), -1.0, -1.0),
                (tr("down"), -1.0, 0.0),
                (tr("left"), -2.0, 0.0),
                (tr("right"), 0.0, 0.0),
            ];
            for (way, (name, x, y)) in Direction::ALL.into_iter().zip(places) {
                buttons.push((
                    slot(right, x, y),
                    Icon::Arrow(way),
                    name,
                    Command::Play(Action::Move(way)),
                ));
            }
        }

        let mut commands = Vec::new();
        // A phone has no room for it, and has it in the menu.
        let edit = Command::Share(Share::ToEditor);
        if caption.menu.iter().any(|offer| offer.1 == edit) && screen.width() > 700.0 {
            let place = Rect::from_points(&[slot(top, -3.0, 1.0), slot(top, -1.0, 1.0)]);
            let place = place.expand(side / 2.0);
            let mut ui = ui.new_child(UiBuilder::new().max_rect(place));
            let pressed = game_button(&mut ui, tr("edit-this-level"), place.width(), false);
            commands.extend(pressed.then_some(edit));
            self.covered.push(place);
        }
        for (centre, icon, name, command) in buttons {
            let key = key_of(command, shell).filter(|_| shell.device == Device::Keyboard);
            let name = &key.map_or(name.to_owned(), |key| format!("{name} ({key})"));
            let response =
                icon_button(ui, Rect::from_center_size(centre, Vec2::splat(side)), icon, name);
            self.covered.push(response.rect);
            let pressed = if command == Command::Play(Action::Undo) {
                // Undo acts on the press and not the release, because it can be held.
                // egui takes a finger that stays down for a long press, and lets go of the button.
                let is_still_held =
                    self.undo_held && ui.input(|input| input.pointer.primary_down());
                let is_held = response.is_pointer_button_down_on() || is_still_held;
                let was_held = std::mem::replace(&mut self.undo_held, is_held);
                !was_held && (self.undo_held || response.clicked())
            } else {
                response.clicked()
            };
            commands.extend(pressed.then_some(command));
        }
        commands
    }
}

/// The key that a button's tooltip names.
fn key_of(command: Command, shell: &Shell) -> Option<&'static str> {
    let control = match command {
        Command::ToggleMenu => return Some(tr("key-escape")),
        Command::Leave(_) => return Some("M"),
        Command::Play(Action::Hint) => Control::Hint,
        Command::Play(Action::Undo) => Control::Undo,
        Command::Play(Action::Redo) => Control::Redo,
        Command::Play(Action::Restart) => Control::Restart,
        Command::Play(Action::NextSnake) => Control::NextSnake,
        Command::NextCamera => Control::Camera,
        Command::ToggleHistory => Control::History,
        _ => return None,
    };
    shell.bindings.describe(ControlSet::Puzzle, control, Device::Keyboard)
}
