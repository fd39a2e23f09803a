//! Puts the workspace's questions and errors to the designer.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, Ui};
use gullet_engine::level::Source;
use gullet_engine::puzzle::Rules;

use super::help;
use super::name_picker::open_picker;
use super::path_picker::path_picker;
use super::project_dialogs::{gullet_site, new_project};
use super::sharing_dialogs::{error_text, export_where, exporting, site, unsaved_edits};
use super::tile_dialogs::{SharedTileAnswer, TileAnswer, shared_tile, tile_dialog};
use crate::document::{Document, slug};
use crate::platform::{self, Purpose};
use crate::style;
use crate::tiles::{TileDraft, TileScenes};
use crate::widgets::{answers, line_field, modal};
use crate::workspace::{
    AbandonedDrafts, AfterSave, NamePurpose, Question, SharedTileChange, SiteUse, StartingPoint,
    Workspace,
};

pub fn dialogs(context: &Context, workspace: &mut Workspace) {
    if let Some(error) = &workspace.error {
        let dismissed = modal(context, "That did not work", |ui| {
            error_text(ui, error);
            answers(ui, ["OK"]).map(drop)
        });
        workspace.error.take_if(|_| dismissed.is_some());
    } else if let Some(mut question) = workspace.question.take() {
        let answer = ask(context, &mut question, workspace);
        workspace.question = Some(question);
        match answer {
            Some(Some(action)) => action(workspace),
            Some(None) => workspace.question = None,
            None => {}
        }
    }
}

type Action = Box<dyn FnOnce(&mut Workspace)>;

fn action(action: impl FnOnce(&mut Workspace) + 'static) -> Option<Action> {
    Some(Box::new(action))
}

/// `None` while there is no answer, and `Some(None)` if the question is cancelled.
fn ask(context: &Context, question: &mut Question, open: &Workspace) -> Option<Option<Action>> {
    let file_name = &open.document().map(Document::proposed_file_name).unwrap_or_default();
    let answer = match question {
        &mut Question::SaveFirst(after_save) => {
            modal(context, "Unsaved changes", |ui| save_first(ui, file_name, after_save))
        }
        Question::OpenWhich { path } => {
            let heading = "Open a level, a folder, a zip, a link or a playtest";
            modal(context, heading, |ui| open_which(ui, open, path, Workspace::open_path))
        }
        Question::CompareWith { path } => modal(context, "Compare with a file", |ui| {
            open_which(ui, open, path, Workspace::compare_with)
        }),
        Question::SaveWhere { path, after_save } => modal(context, "Save as", |ui| {
            let after_save = *after_save;
            path_picker(ui, path, Purpose::Save, "Save").map(|chosen| {
                chosen
                    .and_then(|path| action(move |workspace| workspace.save_as(&path, after_save)))
            })
        }),
        Question::Replace { path, after_save } => {
            modal(context, "Replace the file?", |ui| replace(ui, path.clone(), *after_save))
        }
        Question::Reload(theirs) => modal(context, "The file has changed", |ui| {
            conflict(ui, file_name, theirs, "Keep mine", None)
        }),
        Question::Overwrite(theirs, after_save) => modal(context, "The file has changed", |ui| {
            let (known, after_save) = (theirs.clone(), *after_save);
            conflict(
                ui,
                file_name,
                theirs,
                "Overwrite it",
                action(move |workspace| workspace.overwrite(known, after_save)),
            )
        }),
        Question::Recover(abandoned) => {
            modal(context, "Unsaved work was found", |ui| recovery(ui, abandoned))
        }
        &mut Question::Help(page) => help::dialog(context, page).map(|_| None),
        Question::CopyWhere { path } => {
            modal(context, "Copy the built-in levels", |ui| copy_built_in(ui, path))
        }
        Question::NewProject { path, start } => {
            modal(context, "New project", |ui| start_project(ui, path, start))
        }
        Question::GulletSite { address, then } => {
            modal(context, "Gullet site", |ui| choose_gullet_site(ui, address, then.clone()))
        }
        Question::DeleteProject => {
            modal(context, "Delete the project?", |ui| delete_project(ui, &open.project.name()))
        }
        Question::ZipWhere { path } => {
            modal(context, "Save the project as a zip", |ui| zip_project(ui, open, path))
        }
        Question::Site { address, to_copy } => modal(context, "Site for links", |ui| {
            let (to_copy, context) = (to_copy.clone(), context.clone());
            let set = |site: String| action(move |it| it.set_site(&site, to_copy, &context));
            Some(site(ui, address)?.and_then(set))
        }),
        Question::ExportWhere { path } => modal(context, "Export the game", |ui| {
            let export = |out| action(|workspace| workspace.export_game(out));
            after_saving(ui, open, |ui| Some(export_where(ui, path)?.and_then(export)))
        }),
        Question::GifWhere { path, moves } => modal(context, "Save the moves as a GIF", |ui| {
            let (out, moves) = (path_picker(ui, path, Purpose::Export, "Export")?, moves.clone());
            Some(out.and_then(|out| action(|workspace| workspace.save_gif(out, moves))))
        }),
        Question::Exporting(task) => {
            modal(context, "Export", |ui| exporting(ui, task).map(|()| None))
        }
        Question::Name { purpose, name } => {
            modal(context, "Name the level", |ui| name_level(ui, purpose, name))
        }
        Question::Tile(form) => return tile(context, open, &mut form.0, &mut form.1),
        Question::SharedTile(change) => return other_levels_with_tile(context, change),
    };
    answer.map(Option::flatten)
}

fn save_first(ui: &mut Ui, file_name: &str, after_save: AfterSave) -> Option<Option<Action>> {
    ui.label(format!("Save the changes to {file_name} first?"));
    answers(ui, ["Save", "Discard", "Cancel"]).map(|answer| match answer {
        0 => action(move |workspace| workspace.save(Some(after_save))),
        1 => action(move |workspace| workspace.discard(after_save)),
        _ => None,
    })
}

fn replace(ui: &mut Ui, path: PathBuf, after_save: Option<AfterSave>) -> Option<Option<Action>> {
    ui.label(format!("{} already exists.", platform::shown(&path)));
    answers(ui, ["Replace", "Cancel"]).map(|answer| match answer {
        0 => action(move |workspace| workspace.write(&path, after_save)),
        _ => action(move |workspace| workspace.ask_where_to_save(after_save)),
    })
}

fn tile(
    context: &Context,
    open: &Workspace,
    draft: &mut TileDraft,
    scenes: &mut TileScenes,
) -> Option<Option<Action>> {
    let rules = open.document().and_then(|it| it.reading().puzzle_file()?.rules);
    let answer = tile_dialog(context, draft, scenes, rules.unwrap_or_default() == Rules::Classic)?;
    let draft = draft.clone();
    Some(match answer {
        TileAnswer::Apply => action(|workspace| workspace.finish_tile_form(draft)),
        TileAnswer::Remove => action(move |workspace| workspace.remove_tile(draft.tile)),
        TileAnswer::Cancel => None,
    })
}

/// Closing it goes back to the form.
fn other_levels_with_tile(
    context: &Context,
    change: &mut SharedTileChange,
) -> Option<Option<Action>> {
    let answer = modal(context, "Other levels have this tile", |ui| shared_tile(ui, change))?;
    let draft = change.draft.clone();
    Some(match answer.unwrap_or(SharedTileAnswer::Back) {
        SharedTileAnswer::Everywhere => action(Workspace::change_tile_everywhere),
        SharedTileAnswer::OnlyHere => action(move |workspace| workspace.change_tile_here(&draft)),
        SharedTileAnswer::Back => action(|workspace| workspace.show_tile_form(draft)),
    })
}

/// A dialog whose result would lack the unsaved edits, with the offer to save them.
fn after_saving(
    ui: &mut Ui,
    workspace: &Workspace,
    rest: impl FnOnce(&mut Ui) -> Option<Option<Action>>,
) -> Option<Option<Action>> {
    let saves = unsaved_edits(ui, &workspace.unsaved_in_project());
    rest(ui).or(saves.then(|| action(Workspace::save_project)))
}

fn open_which(
    ui: &mut Ui,
    open: &Workspace,
    path: &mut String,
    then: fn(&mut Workspace, &Path),
) -> Option<Option<Action>> {
    let chosen = match platform::HAS_FILE_SYSTEM {
        true => path_picker(ui, path, Purpose::Open, "Open"),
        false => open_picker(ui, path, open.project.folder()),
    };
    Some(chosen?.and_then(|path| action(move |workspace| then(workspace, &path))))
}

fn copy_built_in(ui: &mut Ui, path: &mut String) -> Option<Option<Action>> {
    ui.label(
        "The folder gets “levels” and “schemas”. Files that are there already stay as they are.",
    );
    let copy = |path: PathBuf| action(move |workspace| workspace.copy_built_in(&path));
    Some(path_picker(ui, path, Purpose::Folder, "Copy")?.and_then(copy))
}

fn start_project(
    ui: &mut Ui,
    path: &mut String,
    start: &mut StartingPoint,
) -> Option<Option<Action>> {
    let (path, start) = (new_project(ui, path, start)?, *start);
    Some(path.and_then(|path| action(move |workspace| workspace.new_project(&path, start))))
}

fn choose_gullet_site(
    ui: &mut Ui,
    address: &mut String,
    then: Option<SiteUse>,
) -> Option<Option<Action>> {
    let (site, context) = (gullet_site(ui, address, then.as_ref())?, ui.ctx().clone());
    Some(site.and_then(|site| action(move |it| it.set_gullet_site(&site, then, &context))))
}

fn zip_project(ui: &mut Ui, open: &Workspace, path: &mut String) -> Option<Option<Action>> {
    ui.label("It has the project's files, but for hidden ones and exports, and opens in any Gullet editor.");
    let zip = |out| action(|workspace| workspace.zip_project(out));
    after_saving(ui, open, |ui| Some(path_picker(ui, path, Purpose::Export, "Save")?.and_then(zip)))
}

fn delete_project(ui: &mut Ui, name: &str) -> Option<Option<Action>> {
    ui.label(format!("All of “{name}” goes from this browser, and cannot be restored."));
    answers(ui, ["Cancel", "Download it…", "Delete it"]).map(|answer| match answer {
        0 => None,
        1 => action(Workspace::ask_where_to_zip),
        _ => action(Workspace::delete_project),
    })
}

fn conflict(
    ui: &mut Ui,
    file_name: &str,
    theirs: &Source,
    keep: &str,
    kept: Option<Action>,
) -> Option<Option<Action>> {
    ui.label(format!(
        "Another program or tab has changed {file_name}, and it has unsaved edits here."
    ));
    style::hint(ui, "If you load the file, Undo brings your edits back.");
    let theirs = theirs.clone();
    answers(ui, ["Load the file", keep]).map(|answer| match answer {
        0 => action(|workspace| workspace.reload(theirs)),
        _ => kept,
    })
}

fn recovery(ui: &mut Ui, abandoned: &mut Vec<AbandonedDrafts>) -> Option<Option<Action>> {
    ui.label("The editor did not close properly, and these had unsaved changes:");
    abandoned.iter().flat_map(AbandonedDrafts::paths).for_each(|path| drop(ui.monospace(path)));
    let answer = answers(ui, ["Restore", "Discard", "Later"])?;
    let abandoned = std::mem::take(abandoned);
    match answer {
        0 => return Some(action(|workspace| workspace.recover(abandoned))),
        1 => abandoned.into_iter().for_each(AbandonedDrafts::discard),
        _ => {}
    }
    Some(None)
}

fn name_level(ui: &mut Ui, purpose: &NamePurpose, name: &mut String) -> Option<Option<Action>> {
    let entered = line_field(ui, "Name", name, 0);
    style::hint(ui, format!("Its file will be {}.json", slug(name)));
    let (purpose, name) = (purpose.clone(), name.trim().to_owned());
    match answers(ui, ["OK", "Cancel"]).or(entered.then_some(0))? {
        0 => (!name.is_empty())
            .then(|| action(move |workspace| workspace.apply_name(&purpose, &name))),
        _ => Some(None),
    }
}
