//! The editor's window: a thin switch between the project and the open documents.

use std::collections::HashMap;

use eframe::egui::{Context, Id, Panel, Ui, ViewportCommand};

use crate::command::{Command, Offer};
use crate::config::UnclearNumber;
use crate::desk::Desk;
use crate::look;
use crate::panels::{self, ProjectView};
use crate::workspace::{Naming, Question, Then, Workspace};

/// The whole editor.
pub struct Editor {
    pub(crate) workspace: Workspace,
    project: ProjectView,
    desks: HashMap<Id, Desk>,
    title: String,
}

impl Editor {
    /// Sets the window's look, and starts on a workspace.
    pub fn new(context: &Context, workspace: Workspace) -> Self {
        look::install(context);
        workspace.preferences.apply(context);
        Self {
            workspace,
            project: ProjectView::default(),
            desks: HashMap::new(),
            title: String::new(),
        }
    }

    /// Runs even while the window is minimised, which is a state that it can be closed from.
    pub fn guard(&mut self, context: &Context) {
        if context.input(|input| input.viewport().close_requested()) && !self.workspace.has_quit {
            self.workspace.request(Then::Quit);
            if !self.workspace.has_quit {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        self.workspace.keep_watch(context);
    }

    /// Fills the window.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        self.keep_desks();
        let is_asking = self.workspace.is_asking() || UnclearNumber::is_raised(context);
        let is_possible =
            |command| self.offer(command).is_some_and(|offer| offer != Offer::Impossible);
        if !is_asking {
            Command::pressed(context, is_possible)
                .into_iter()
                .for_each(|command| self.obey(command, context));
        }
        let recent = &self.workspace.preferences.recent;
        let (chosen, reopened) = Panel::top("menus")
            .show(ui, |ui| panels::menus(ui, &|command| self.offer(command), recent))
            .inner;
        chosen.into_iter().for_each(|command| self.obey(command, context));
        let dropped = ui.input(|input| input.raw.dropped_files.clone());
        let dropped = dropped.iter().map(|file| file.path().to_owned()).filter(|_| !is_asking);
        reopened.into_iter().chain(dropped).for_each(|path| self.workspace.open_path(&path));
        panels::tabs(ui, &mut self.workspace);

        self.keep_desks();
        let preferences = self.workspace.preferences.clone();
        let clicked = match self.workspace.document_mut() {
            Some(document) => {
                self.project.rest();
                self.desks.entry(document.id()).or_default().show(ui, document, &preferences)
            }
            None => {
                self.project.show(ui, &mut self.workspace);
                Vec::new()
            }
        };
        clicked.into_iter().for_each(|command| self.obey(command, context));
        panels::dialogs(context, &mut self.workspace);
        self.workspace.keep_drafts(context);
        self.update_window(context);
    }

    /// Each open document has a desk, and only the one in view is at work.
    fn keep_desks(&mut self) {
        let workspace = &self.workspace;
        self.desks.retain(|&id, _| workspace.documents.iter().any(|document| document.id() == id));
        for document in &workspace.documents {
            let desk = self.desks.entry(document.id()).or_default();
            if workspace.active != Some(document.id()) {
                desk.rest();
            } else if workspace.is_asking() {
                desk.stop_playing();
            }
        }
    }

    fn offer(&self, command: Command) -> Option<Offer> {
        use Command as C;
        let (workspace, document) = (&self.workspace, self.workspace.document());
        Some(match command {
            C::New(_) | C::Open | C::CopyBuiltIn | C::Site | C::Quit | C::Scale(_) | C::Help(_) => {
                Offer::Possible
            }
            C::Save | C::SaveAs | C::Close => Offer::when(document.is_some()),
            C::Duplicate | C::Rename | C::Trash => {
                Offer::when(document.is_some_and(|d| d.file().is_some()))
            }
            C::CopyLink => Offer::when(document.is_some_and(|open| !open.reading().has_errors())),
            C::NextTab | C::PreviousTab => Offer::when(!workspace.documents.is_empty()),
            C::Project => Offer::Switch(document.is_none()),
            C::LightTheme => Offer::Switch(workspace.preferences.light),
            C::Preview if document?.reading().puzzle_file().is_some() => {
                Offer::Switch(workspace.preferences.preview)
            }
            _ => self.desks.get(&document?.id())?.offer(command, document?)?,
        })
    }

    fn obey(&mut self, command: Command, context: &Context) {
        let workspace = &mut self.workspace;
        if let Some(document) = workspace.document_mut() {
            self.desks.entry(document.id()).or_default().obey(command, document, context);
        }
        let file = workspace.document().and_then(|document| Some(document.file()?.to_owned()));
        match (command, file) {
            (Command::New(kind), _) => workspace.new_level(kind),
            (Command::Help(page), _) => workspace.question = Some(Question::Help(page)),
            (Command::Open, _) => workspace.ask_what_to_open(),
            (Command::Save, _) => workspace.save(None),
            (Command::SaveAs, _) => workspace.ask_where_to_save(None),
            (Command::Duplicate, Some(file)) => workspace.ask_for_name(Naming::Duplicate(file)),
            (Command::Rename, Some(file)) => workspace.ask_for_name(Naming::Rename(file)),
            (Command::Trash, Some(file)) => workspace.trash(&file),
            (Command::CopyBuiltIn, _) => workspace.ask_where_to_copy(),
            (Command::CopyLink, _) => workspace.copy_link(context),
            (Command::Site, _) => workspace.ask_for_site(),
            (Command::Close, _) => workspace.request(Then::Close),
            (Command::Quit, _) => workspace.request(Then::Quit),
            (Command::Project, _) => workspace.active = None,
            (Command::NextTab, _) => workspace.turn(true),
            (Command::PreviousTab, _) => workspace.turn(false),
            _ => workspace.preferences.obey(command, context),
        }
        context.request_repaint();
    }

    fn update_window(&mut self, context: &Context) {
        let subject = self.workspace.document().map_or_else(
            || self.workspace.project.name(),
            |document| {
                document.reading().name() + if document.has_unsaved_work() { "*" } else { "" }
            },
        );
        let title = format!("{subject} - Gullet Editor");
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if self.workspace.has_quit {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

#[cfg(test)]
impl Editor {
    /// That of the puzzle in view, once it has ended.
    pub(crate) fn search(&self) -> Option<std::sync::Arc<gullet_solver::PuzzleSearch>> {
        let desk = &self.desks[&self.workspace.active?];
        desk.puzzle.insight.search.result().map(|(search, _)| search.clone())
    }
}

impl eframe::App for Editor {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.guard(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
