//! A message in a bar of its own above the screen, so that it covers nothing.

use eframe::egui::{Align, Event, Frame, Id, Key, Layout, Panel, Ui, vec2};

use super::{PAPER, SUN, game_button, hud_margin, ink, label};
use crate::input::current_screen;
use crate::language::{Message, tr};

/// A screen that comes this many seconds after a notice is a later one. Any sooner, it came with it.
const SETTLING: f32 = 0.5;
/// A frame counts for at most this many seconds, since on a slow device one frame can outlast `SETTLING`.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Default)]
pub struct NoticeBar {
    /// The message on show, its age in seconds, and the screen that it is about.
    shown: Option<(Message, f32, Id)>,
}

impl NoticeBar {
    /// Shows one message until Escape, a gamepad's right button or its own is pressed. That of a screen
    /// comes first, and goes with its screen. That of saving is true on every screen, so it stays.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        of_screen: &mut Option<Message>,
        of_saving: &mut Option<Message>,
    ) {
        let stays = of_screen.is_none();
        let message = if stays { of_saving } else { of_screen };
        self.shown.take_if(|shown| Some(&shown.0) != message.as_ref());
        let Some(text) = message else { return };
        let screen = current_screen(ui.ctx());
        let (_, age, its_screen) = self.shown.get_or_insert_with(|| (text.clone(), 0.0, screen));
        *age += ui.input(|input| input.unstable_dt).min(LONGEST_FRAME);
        if stays || *age < SETTLING {
            *its_screen = screen;
        }
        if *its_screen != screen || take_closing_key(ui) || bar(ui, &text.to_string()) {
            *message = None;
        }
    }
}

fn take_closing_key(ui: &Ui) -> bool {
    let is_typing = ui.ctx().text_edit_focused();
    let closes = |event: &Event| match *event {
        Event::Key { key, pressed: true, .. } => {
            key == Key::Escape || key == Key::Backspace && !is_typing
        }
        _ => false,
    };
    ui.input_mut(|input| input.events.extract_if(.., |event| closes(event)).count() > 0)
}

/// Says whether its button is pressed.
fn bar(ui: &mut Ui, text: &str) -> bool {
    let size = if ui.max_rect().width() < 700.0 { 13.0 } else { 15.0 };
    let frame = Frame::new().fill(ink()).inner_margin(vec2(hud_margin(ui.max_rect()), 3.0));
    let row = |ui: &mut Ui| {
        let pressed = game_button(ui, tr("ok"), 64.0, true);
        let room = vec2(ui.available_width(), ui.min_rect().height());
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            label(ui, text, size, PAPER);
        });
        pressed
    };
    let panel = Panel::top("notice").frame(frame).show_separator_line(false).resizable(false);
    let shown = panel.show(ui, |ui| ui.with_layout(Layout::right_to_left(Align::Min), row).inner);
    let bar = shown.response.rect;
    ui.painter().hline(bar.x_range(), bar.bottom() - 1.0, (2.0, SUN));
    shown.inner
}
