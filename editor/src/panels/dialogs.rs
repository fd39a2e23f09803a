//! Puts the workspace's questions and errors to the designer.

use std::path::PathBuf;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Button, Context, Id, Key, Label, Modal, RichText, ScrollArea, TextEdit, Ui};
use gullet_engine::level::Source;

use super::help;
use super::path_picker::{Purpose, path_picker};
use crate::document::slug;
use crate::look;
use crate::workspace::{HelpPage, Naming, Orphan, Question, Workspace};

pub fn dialogs(context: &Context, workspace: &mut Workspace) {
    if let Some(error) = &workspace.error {
        let dismissed = modal(context, "That did not work", |ui| {
            let text = RichText::new(look::capitalised(error)).color(ui.visuals().error_fg_color);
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
        let answer = ask(
            context,
            &mut question,
            &workspace.document().map(|open| open.proposed_file_name()).unwrap_or_default(),
        );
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
        &mut Question::SaveFirst(then) => modal(context, "Unsaved changes", |ui| {
            ui.label(format!("Save the changes to {file_name} first?"));

            answers(ui, ["Save", "Discard", "Cancel"]).map(|answer| match answer {
                0 => act(move |workspace| workspace.save(Some(then))),
                1 => act(move |workspace| workspace.discard(then)),
                _ => None,
            })
        }),
        Question::OpenWhich { path } => modal(context, "Open a level or a folder", |ui| {
            let open = |path: PathBuf| act(move |workspace| workspace.open_path(&path));
            path_picker(ui, path, Purpose::Open).map(|chosen| chosen.and_then(open))
        }),
        Question::SaveWhere { path, then } => modal(context, "Save as", |ui| {
            let then = *then;
            path_picker(ui, path, Purpose::Save).map(|chosen| {
                chosen.and_then(|path| act(move |workspace| workspace.save_as(&path, then)))
            })
        }),
        Question::Replace { path, then } => modal(context, "Replace the file?", |ui| {
            ui.label(format!("{} already exists.", path.display()));
            let (path, then) = (path.clone(), *then);
            answers(ui, ["Replace", "Cancel"]).map(|answer| match answer {
                0 => act(move |workspace| workspace.write(&path, then)),
                _ => act(move |workspace| workspace.ask_where_to_save(then)),
            })
        }),
        Question::Reload(theirs) => modal(context, "The file has changed", |ui| {
            conflict(ui, file_name, theirs, "Keep mine", None)
        }),
        Question::Overwrite(theirs, then) => modal(context, "The file has changed", |ui| {
            let (known, then) = (theirs.clone(), *then);
            conflict(
                ui,
                file_name,
                theirs,
                "Overwrite it",
                act(move |workspace| workspace.overwrite(known, then)),
            )
        }),
        Question::Recover(orphans) => {
            modal(context, "Unsaved work was found", |ui| recovery(ui, orphans))
        }
        Question::Help(page) => {
            let (heading, show): (_, fn(&mut Ui)) = match page {
                HelpPage::FirstSteps => ("First steps", help::first_steps),
                HelpPage::Shortcuts => ("Shortcuts", help::shortcuts),
            };
            modal(context, heading, |ui| {
                show(ui);
                answers(ui, ["OK"]).map(|_| None)
            })
        }
        Question::CopyWhere { path } => modal(context, "Copy the built-in levels", |ui| {
            ui.label("The folder gets “levels” and “schemas”. Files that are there already stay as they are.");
            let copy = |path: PathBuf| act(move |workspace| workspace.copy_built_in(&path));
            path_picker(ui, path, Purpose::Folder).map(|chosen| chosen.and_then(copy))
        }),
        Question::Site { address } => modal(context, "Site for links", |ui| site(ui, address)),
        Question::Name { naming, name } => {
            modal(context, "Name the level", |ui| name_level(ui, naming, name))
        }
    };
    answer.map(Option::flatten)
}

fn conflict(
    ui: &mut Ui,
    file_name: &str,
    theirs: &Source,
    keep: &str,
    kept: Option<Act>,
) -> Option<Option<Act>> {
    ui.label(format!("Another program has changed {file_name}, and it has unsaved edits here."));
    look::hint(ui, "If you load the file, Undo brings your edits back.");
    let theirs = theirs.clone();
    answers(ui, ["Load the file", keep]).map(|answer| match answer {
        0 => act(|workspace| workspace.reload(theirs)),
        _ => kept,
    })
}

fn recovery(ui: &mut Ui, orphans: &mut Vec<Orphan>) -> Option<Option<Act>> {
    ui.label("The editor did not close properly, and these had unsaved changes:");
    orphans.iter().flat_map(Orphan::paths).for_each(|path| drop(ui.monospace(path)));
    let answer = answers(ui, ["Restore", "Discard", "Later"])?;
    let orphans = std::mem::take(orphans);
    match answer {
        0 => return Some(act(|workspace| workspace.recover(orphans))),
        1 => orphans.into_iter().for_each(Orphan::discard),
        _ => {}
    }
    Some(None)
}

fn site(ui: &mut Ui, address: &mut String) -> Option<Option<Act>> {
    let entered = line_field(ui, "Address", address, 0);
    look::hint(
        ui,
        "Where the web player is. `scripts/web --serve` serves it at http://localhost:8080/.",
    );
    let (address, answer) =
        (address.clone(), answers(ui, ["OK", "Cancel"]).or(entered.then_some(0))?);
    Some(act(move |workspace| workspace.set_site(&address)).filter(|_| answer == 0))
}

fn name_level(ui: &mut Ui, naming: &Naming, name: &mut String) -> Option<Option<Act>> {
    let entered = line_field(ui, "Name", name, 0);
    look::hint(ui, format!("Its file will be {}.json", slug(name)));
    let (naming, name) = (naming.clone(), name.trim().to_owned());
    match answers(ui, ["OK", "Cancel"]).or(entered.then_some(0))? {
        0 => (!name.is_empty()).then(|| act(move |workspace| workspace.name(&naming, &name))),
        _ => Some(None),
    }
}

/// A dialog's text field, which starts selected from character `start`. Says whether Enter ended it.
pub(super) fn line_field(ui: &mut Ui, name: &str, text: &mut String, start: usize) -> bool {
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

/// `Some(None)` if it is closed by Escape or by a click outside.
pub fn modal<T>(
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
