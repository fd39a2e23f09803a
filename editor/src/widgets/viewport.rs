//! Panning and zooming, of a puzzle's grid or of a map.

use eframe::egui::{CursorIcon, Key, Pos2, Rect, Ui, Vec2};

use crate::command::Command;

const MOST_ZOOM: f32 = 24.0;
const LEAST_ZOOM: f32 = 0.25;
/// The factor of one step by the menu.
const STEP: f32 = 1.25;

/// How the view differs from the one that fits everything in.
#[derive(Clone, Copy)]
pub struct Viewport {
    zoom: f32,
    pan: Vec2,
    is_dragged: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO, is_dragged: false }
    }
}

impl Viewport {
    /// Follows the wheel and drags that begin in `room`, and returns where `fitted` is now shown.
    pub fn frame(&mut self, ui: &Ui, room: Rect, fitted: Rect) -> Rect {
        let is_over = ui.rect_contains_pointer(room);
        let grabs = Self::is_grabbing(ui);
        ui.input(|input| {
            let pointer = &input.pointer;
            let is_held = pointer.middle_down() || grabs && pointer.primary_down();
            if self.is_dragged && is_held {
                self.pan += pointer.delta();
            }
            self.is_dragged = is_held && (self.is_dragged || is_over);
            if let Some(fingers) = input.multi_touch().filter(|it| room.contains(it.start_pos)) {
                self.pan += fingers.translation_delta;
            }
            if let Some(point) = pointer.hover_pos().filter(|_| is_over) {
                let factor = input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp();
                self.zoom_about(point - fitted.center(), factor);
                self.pan.x += input.smooth_scroll_delta.x;
            }
        });
        if self.is_dragged || grabs && is_over {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
        // Some of the level always stays in view.
        let reach = (fitted.size() * self.zoom + room.size().abs() * 0.5) / 2.0;
        self.pan = self.pan.clamp(-reach.abs(), reach.abs());
        fitted.scale_from_center(self.zoom).translate(self.pan)
    }

    /// While Space is held, the left button pans and does nothing else.
    pub fn is_grabbing(ui: &Ui) -> bool {
        !ui.ctx().text_edit_focused() && ui.input(|input| input.key_down(Key::Space))
    }

    /// Two fingers pan and zoom, and do nothing else.
    pub fn is_pinching(ui: &Ui) -> bool {
        ui.input(|input| input.multi_touch().is_some())
    }

    /// Whether a press at `point` is meant for what is shown in `room`. An open menu takes the click
    /// that closes it.
    pub fn takes_press(ui: &Ui, room: Rect, point: Pos2) -> bool {
        room.contains(point)
            && ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
            && !ui.ctx().any_popup_open()
            && !Self::is_grabbing(ui)
    }

    fn zoom_about(&mut self, point: Vec2, factor: f32) {
        let zoom = (self.zoom * factor).clamp(LEAST_ZOOM, MOST_ZOOM);
        (self.pan, self.zoom) = (point + (self.pan - point) * zoom / self.zoom, zoom);
    }

    pub fn execute(&mut self, command: Command) {
        match command {
            Command::ZoomIn => self.zoom_about(Vec2::ZERO, STEP),
            Command::ZoomOut => self.zoom_about(Vec2::ZERO, 1.0 / STEP),
            Command::Fit => *self = Self::default(),
            _ => {}
        }
    }
}
