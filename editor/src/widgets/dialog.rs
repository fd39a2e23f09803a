//! The parts of a dialog.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Button, Context, Frame, Id, Key, Modal, TextEdit, Ui};

/// A dialog's text field, which starts selected from character `start`. Says whether Enter ended it.
pub fn line_field(ui: &mut Ui, name: &str, text: &mut String, start: usize) -> bool {
    let label = ui.label(name);
    let mut field = TextEdit::singleline(text).desired_width(f32::INFINITY).show(ui);
    let response = field.response.response.clone().labelled_by(label.id);
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if !entered && ui.memory(|memory| memory.focused().is_none()) {
        let [start, end] = [start, text.chars().count()].map(CCursor::new);
        field.state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
        field.state.store(ui.ctx(), response.id);
        response.request_focus();
    }
    entered
}

pub fn dialog_frame(context: &Context) -> Frame {
    Frame::popup(&context.global_style()).inner_margin(16)
}

/// `Some(None)` if it is closed by Escape or by a click outside.
pub fn modal<T>(
    context: &Context,
    heading: &str,
    contents: impl FnOnce(&mut Ui) -> Option<T>,
) -> Option<Option<T>> {
    let shown = Modal::new(Id::unique(heading)).frame(dialog_frame(context)).show(context, |ui| {
        ui.set_width(520.0_f32.min(context.content_rect().width() - 48.0));
        ui.heading(heading);
        ui.add_space(4.0);
        contents(ui)
    });
    let closed = shown.should_close();
    shown.inner.map(Some).or(closed.then_some(None))
}

/// A row of buttons, the first of them marked as the usual answer. Returns the one that is clicked.
pub fn answers<const N: usize>(ui: &mut Ui, names: [&str; N]) -> Option<usize> {
    ui.add_space(8.0);
    let row = |ui: &mut Ui| {
        let clicked = names.map(|name| {
            ui.add(Button::new(name).selected(name == names[0]).min_size([84.0, 28.0].into()))
                .clicked()
        });
        clicked.iter().position(|&clicked| clicked)
    };
    ui.horizontal(row).inner
}
