//! Puts the workspace's questions and errors to the designer.

use eframe::egui::{Button, Context, Id, Label, Modal, RichText, ScrollArea, Ui};

use super::path_picker::{Purpose, path_picker};
use crate::overlay::ERROR;
use crate::workspace::{Departure, Question, Workspace};

pub fn dialogs(context: &Context, workspace: &mut Workspace) {
    if let Some(error) = &workspace.error {
        let dismissed = modal(context, "That did not work", |ui| {
            let text = RichText::new(error).color(ERROR);
            let label = if error.contains('\n') {
                Label::new(text.monospace()).extend()
            } else {
                Label::new(text)
            };
            ScrollArea::both().max_height(320.0).show(ui, |ui| ui.add(label));
            answers(ui, ["OK"]).map(drop)
        });
        workspace.error.take_if(|_| dismissed.is_some());
    } else if let Some(mut question) = workspace.question.take() {
        let answer = ask(context, &mut question, &workspace.document.file_name());
        workspace.question = Some(question);
        match answer {
            Some(Some(act)) => act(workspace),
            Some(None) => workspace.question = None,
            None => {}
        }
    }
}

type Act = Box<dyn FnOnce(&mut Workspace)>;

fn act(act: impl FnOnce(&mut Workspace) + 'static) -> Option<Act> {
    Some(Box::new(act))
}

/// `None` while there is no answer, and `Some(None)` if the question is cancelled.
fn ask(context: &Context, question: &mut Question, file_name: &str) -> Option<Option<Act>> {
    let answer = match question {
        Question::SaveFirst(departure) => modal(context, "Unsaved changes", |ui| {
            ui.label(format!("Save the changes to {file_name} first?"));
            let departure = departure.clone();
            answers(ui, ["Save", "Discard", "Cancel"]).map(|answer| match answer {
                0 => act(|workspace| workspace.save(Some(departure))),
                1 => act(|workspace| workspace.depart(departure)),
                _ => None,
            })
        }),
        Question::OpenWhich { path } => modal(context, "Open a level or a folder", |ui| {
            let open = |path| act(|workspace| workspace.request(Departure::Open(path)));
            path_picker(ui, path, Purpose::Open).map(|chosen| chosen.and_then(open))
        }),
        Question::SaveWhere { path, then } => modal(context, "Save as", |ui| {
            let then = then.clone();
            path_picker(ui, path, Purpose::Save).map(|chosen| {
                chosen.and_then(|path| act(|workspace| workspace.save_as(path, then)))
            })
        }),
        Question::Replace { path, then } => modal(context, "Replace the file?", |ui| {
            ui.label(format!("{} already exists.", path.display()));
            let (path, then) = (path.clone(), then.clone());
            answers(ui, ["Replace", "Cancel"]).map(|answer| match answer {
                0 => act(move |workspace| workspace.write(&path, then)),
                _ => act(|workspace| workspace.ask_where_to_save(then)),
            })
        }),
    };
    answer.map(Option::flatten)
}

/// `Some(None)` if it is closed by Escape or by a click outside.
fn modal<T>(
    context: &Context,
    heading: &str,
    contents: impl FnOnce(&mut Ui) -> Option<T>,
) -> Option<Option<T>> {
    let frame = eframe::egui::Frame::popup(&context.global_style()).inner_margin(16);
    let shown = Modal::new(Id::unique(heading)).frame(frame).show(context, |ui| {
        ui.set_width(520.0_f32.min(context.content_rect().width() - 48.0));
        ui.heading(heading);
        ui.add_space(4.0);
        contents(ui)
    });
    let closed = shown.should_close();
    shown.inner.map(Some).or(closed.then_some(None))
}

/// A row of buttons, the first of them marked as the usual answer. Returns the one that is clicked.
pub(super) fn answers<const N: usize>(ui: &mut Ui, names: [&str; N]) -> Option<usize> {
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
