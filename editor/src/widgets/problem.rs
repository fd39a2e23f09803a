//! A problem's message, and its code as a link to the manual.

use eframe::egui::{Context, Id, Label, Response, RichText, Sense, Ui};
use gullet_engine::level::{Code, Problem};

use crate::messages::message;
use crate::style;

/// Returns the response of the message, which can be clicked.
pub fn problem_label(ui: &mut Ui, problem: &Problem) -> Response {
    let text = RichText::new(message(problem)).color(style::severity(ui.visuals(), problem));
    let response = ui.add(Label::new(text).sense(Sense::click()));
    problem_link(ui, problem.code);
    response
}

pub fn problem_link(ui: &mut Ui, code: Code) {
    let link = ui.link(RichText::new(format!("Manual: {}", code.name())).small());
    if link.clicked() {
        ui.data_mut(|data| data.insert_temp(Id::unique("clicked code"), code));
    }
}

/// The code whose link has been clicked since this was last called.
pub fn take_clicked_code(context: &Context) -> Option<Code> {
    let id = Id::unique("clicked code");
    context.data_mut(|data| data.get_temp(id).inspect(|_| data.remove::<Code>(id)))
}
