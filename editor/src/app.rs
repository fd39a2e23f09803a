//! The editor's window: a thin switch between the project and the open documents.

use std::collections::HashMap;

use eframe::egui::{Context, Event, Id, Panel, Ui, ViewportCommand};
use gullet_engine::level::{Kind, count};
use gullet_engine::puzzle::{Game, MAX_SNAKES, parse_moves};
use gullet_project::local_site::problem_page;

use crate::command::{Command, CommandState, Paint};
use crate::config::UnclearNumber;
use crate::document::Document;
use crate::document_view::DocumentView;
use crate::panels::{self, Guide, ProjectView};
use crate::platform;
use crate::puzzle::{NewLevel, PuzzleEditor};
use crate::style;
use crate::widgets::take_clicked_code;
use crate::workspace::{AfterSave, LinkContents, NamePurpose, Question, Workspace};

/// The whole editor.
pub struct Editor {
    pub(crate) workspace: Workspace,
    project: ProjectView,
    views: HashMap<Id, DocumentView>,
    guide: Guide,
    title: String,
    /// The window's, in the last frame.
    size: Option<[u16; 2]>,
    /// Whether the next paste was asked for as moves.
    awaits_moves: bool,
}

impl Editor {
    /// Sets the window's look, and starts on a workspace.
    pub fn new(context: &Context, workspace: Workspace) -> Self {
        style::install(context);
        workspace.preferences.apply(context);
        Self {
            workspace,
            project: ProjectView::default(),
            views: HashMap::new(),
            guide: Guide::default(),
            title: String::new(),
            size: None,
            awaits_moves: false,
        }
    }

    /// Runs even while the window is minimised, which is a state that it can be closed from.
    pub(crate) fn guard(&mut self, context: &Context) {
        if context.input(|input| input.viewport().close_requested()) && !self.workspace.has_quit {
            self.workspace.request(AfterSave::Quit);
            if !self.workspace.has_quit {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        self.workspace.poll_files(context);
    }

    /// Fills the window.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        self.sync_views(context);
        let is_asking = self.workspace.is_asking() || UnclearNumber::is_raised(context);

        if !is_asking {
            Command::pressed(context, |command| self.is_possible(command))
                .into_iter()
                .for_each(|command| self.execute(command, context));
            self.take_pasted(context);
        }
        let recent = &self.workspace.preferences.recent;
        let (chosen, reopened) = Panel::top("menus")
            .show(ui, |ui| panels::menus(ui, &|command| self.command_state(command), recent))
            .inner;
        chosen.into_iter().for_each(|command| self.execute(command, context));
        // They are taken, so that a game which is being played here does not open them too.
        let dropped = ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        let dropped = dropped.iter().map(|file| file.path().to_owned()).filter(|_| !is_asking);
        self.workspace.open_all(reopened.into_iter().chain(dropped));
        panels::tabs(ui, &mut self.workspace);
        panels::storage_bar(ui, &mut self.workspace);
        self.show_guide(ui);

        self.sync_views(context);
        let preferences = self.workspace.preferences.clone();
        let clicked = match self.workspace.document_mut() {
            Some(document) => {
                self.project.suspend();
                view_of(&mut self.views, document).show(ui, document, &preferences)
            }
            None => {
                self.project.show(ui, &mut self.workspace);
                Vec::new()
            }
        };
        clicked.into_iter().for_each(|command| self.execute(command, context));
        if let Some(code) = take_clicked_code(context) {
            self.workspace.open_manual(problem_page(code), context);
        }
        panels::dialogs(context, &mut self.workspace);
        self.workspace.write_drafts(context);
        self.workspace.note_tabs();
        self.update_window(context);
    }

    /// It is for drawing a puzzle, and keeps out of the way of play.
    fn show_guide(&mut self, ui: &mut Ui) {
        let is_playing = self.command_state(Command::Play) == Some(CommandState::Toggle(true));
        let editor = puzzle_editor(&mut self.views, &self.workspace);
        let Some(editor) = editor.filter(|_| !is_playing) else { return };
        let clicked = self.guide.show(ui, &mut self.workspace, editor.tasks.par());
        if let Some(command) = clicked.filter(|&it| self.is_possible(it)) {
            self.execute(command, ui.ctx());
        }
    }

    /// The page of the manual about what is in view.
    fn manual_page(&self) -> &'static str {
        let Some(level) = self.workspace.document().map(Document::reading) else {
            return self.project.manual_page();
        };
        match level.kind() {
            Kind::Pack => "packs.html",
            Kind::Puzzle
                if self.command_state(Command::Generator) == Some(CommandState::Toggle(true)) =>
            {
                "generator.html"
            }
            Kind::Puzzle => "editor.html#drawing",
            _ if level.has_goal() => "goals.html",
            _ => "balance.html",
        }
    }

    fn is_possible(&self, command: Command) -> bool {
        self.command_state(command).is_some_and(|state| state != CommandState::Disabled)
    }

    /// Each open document has a view, and only the active one runs its searches.
    fn sync_views(&mut self, context: &Context) {
        if let Some(tile) = self.workspace.chosen_tile.take() {
            self.execute(Command::Paint(Paint::Tile(tile)), context);
        }
        if let Some(editor) = puzzle_editor(&mut self.views, &self.workspace) {
            editor.project_tiles = self.workspace.tile_tables(context);
            self.workspace.compared_level.take().into_iter().for_each(|it| editor.compare_with(it));
            match editor.new_level.take() {
                Some(NewLevel::Draft(file)) => self.workspace.keep_as_draft(file),
                Some(NewLevel::Played(file, moves)) => {
                    self.workspace.open_played_version(&file, moves);
                }
                None => {}
            }
        }
        let (is_asking, workspace) = (self.workspace.is_asking(), &mut self.workspace);
        self.views.retain(|&id, _| workspace.documents.iter().any(|document| document.id() == id));
        for document in &workspace.documents {
            let view = view_of(&mut self.views, document);
            if workspace.active != Some(document.id()) {
                view.suspend();
                continue;
            } else if is_asking {
                view.stop_playing();
            }
            view.inform(document, &mut workspace.project);
            workspace.pasted_run.take().into_iter().for_each(|run| view.show_run(run));
            let moves = std::mem::take(&mut workspace.pasted_moves);
            if let Some(editor) = view.puzzle_editor().filter(|_| !moves.is_empty()) {
                editor.timeline.watch(moves);
            }
        }
    }

    /// Takes a link or moves out of this frame's events. Other text is left for the canvas.
    fn take_pasted(&mut self, context: &Context) {
        if context.text_edit_focused() {
            return;
        }
        let mut events = context.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| match event {
            Event::Paste(text) => !(self.workspace.open_link(text) || self.paste_moves(text)),
            _ => true,
        });
        context.input_mut(|input| input.events = events);
    }

    /// Returns false if the text is not meant as moves.
    fn paste_moves(&mut self, text: &str) -> bool {
        let text = text.trim().trim_matches('"');
        let is_meant = std::mem::take(&mut self.awaits_moves)
            || parse_moves(text, MAX_SNAKES).is_ok_and(|moves| !moves.is_empty());
        let puzzle = self.workspace.document().and_then(|open| open.reading().puzzle().cloned());
        let Some(puzzle) = puzzle.filter(|_| is_meant) else { return false };
        match parse_moves(text, puzzle.start().snakes().len()) {
            Ok(moves) => {
                let counted = Game::after(puzzle, &moves).moves();
                let refused = match moves.len() - counted.len() {
                    0 => String::new(),
                    refused => format!(", and left out {refused} that cannot be made"),
                };
                self.workspace.notify(format!("Pasted {}{refused}.", count(counted.len(), "move")));
                self.workspace.pasted_moves = counted;
            }
            Err(why) => self.workspace.error = Some(why.to_string()),
        }
        true
    }

    pub(crate) fn command_state(&self, command: Command) -> Option<CommandState> {
        use Command as C;
        let (workspace, document) = (&self.workspace, self.workspace.document());
        Some(match command {
            // A page is closed by its browser, and a folder on a disk is deleted in a file manager.
            C::Quit if !platform::CAN_QUIT => return None,
            C::DeleteProject if platform::HAS_FILE_SYSTEM => return None,
            // A page has the site that it came from.
            C::GulletSite if !platform::HAS_FILE_SYSTEM => return None,
            C::New(_) | C::Open | C::CopyBuiltIn | C::Site | C::Quit | C::Scale(_) | C::Help(_) => {
                CommandState::Enabled
            }
            C::NewProject | C::OpenPlaytests | C::GulletSite | C::Manual | C::Tutorial => {
                CommandState::Enabled
            }
            C::Export | C::ZipProject | C::DeleteProject => {
                CommandState::enabled_if(workspace.project.folder().is_some())
            }
            C::Play if document.is_none() && self.project.is_playing() => {
                CommandState::Toggle(true)
            }
            C::Play if document.is_none() => CommandState::Enabled,
            C::Undo | C::Redo if document.is_none() && !self.project.is_playing() => {
                let history = &workspace.project.history;
                CommandState::enabled_if(if command == C::Undo {
                    history.can_undo()
                } else {
                    history.can_redo()
                })
            }
            C::Save | C::SaveAs | C::Close => CommandState::enabled_if(document.is_some()),
            C::Duplicate | C::Rename | C::Trash => {
                CommandState::enabled_if(document.is_some_and(|d| d.file().is_some()))
            }
            C::CopySnakefallLink => CommandState::enabled_if(
                document.is_some_and(|open| open.reading().puzzle().is_some()),
            ),
            C::CopyLink | C::CopyDesignLink => CommandState::enabled_if(
                document.is_some_and(|open| open.reading().level().is_some()),
            ),
            C::NextTab | C::PreviousTab => {
                CommandState::enabled_if(!workspace.documents.is_empty())
            }
            C::Project => CommandState::Toggle(document.is_none()),
            C::LightTheme => CommandState::Toggle(workspace.preferences.light),
            C::Preview if document?.reading().puzzle_file().is_some() => {
                CommandState::Toggle(workspace.preferences.preview)
            }
            _ => self.views.get(&document?.id())?.command_state(command, document?)?,
        })
    }

    fn execute(&mut self, command: Command, context: &Context) {
        let (moves, tile) = puzzle_editor(&mut self.views, &self.workspace)
            .map(|editor| (editor.timeline.moves().to_vec(), editor.chosen_tile()))
            .unwrap_or_default();
        let manual_page = self.manual_page();
        let workspace = &mut self.workspace;
        self.awaits_moves = command == Command::PasteMoves;
        self.guide.note_command(command);
        if let Some(document) = workspace.document_mut() {
            view_of(&mut self.views, document).execute(command, document, context);
        }
        let file = workspace.document().and_then(|document| Some(document.file()?.to_owned()));
        match (command, file) {
            (Command::New(kind), _) => workspace.new_level(kind),
            (Command::Help(page), _) => workspace.question = Some(Question::Help(page)),
            (Command::Play, _) if workspace.active.is_none() => {
                self.project.toggle_play(workspace);
                context.memory_mut(|memory| memory.stop_text_input());
            }
            (Command::Undo, _) if workspace.active.is_none() => workspace.undo_in_project(),
            (Command::Redo, _) if workspace.active.is_none() => workspace.redo_in_project(),
            (Command::CompareWithFile, _) => workspace.ask_what_to_compare_with(),
            (Command::NewProject, _) => workspace.ask_for_new_project(),
            (Command::ZipProject, _) => workspace.ask_where_to_zip(),
            (Command::DeleteProject, _) => workspace.question = Some(Question::DeleteProject),
            (Command::Export, _) => workspace.ask_where_to_export(),
            (Command::SaveGif, _) => workspace.ask_where_to_save_gif(moves),
            (Command::Open | Command::OpenPlaytests, _) => workspace.ask_what_to_open(),
            (Command::Save, _) => workspace.save(None),
            (Command::SaveAs, _) => workspace.ask_where_to_save(None),
            (Command::Duplicate, Some(file)) => {
                workspace.ask_for_name(NamePurpose::Duplicate(file));
            }
            (Command::Rename, Some(file)) => workspace.ask_for_name(NamePurpose::Rename(file)),
            (Command::Trash, Some(file)) => workspace.trash(&file),
            (Command::CopyBuiltIn, _) => workspace.ask_where_to_copy(),
            (Command::CopyLink, _) => workspace.copy_link(LinkContents::Level, context),
            (Command::CopyDesignLink, _) => workspace.copy_link(LinkContents::Design, context),
            (Command::CopySnakefallLink, _) => workspace.copy_snakefall_link(&moves, context),
            (Command::CopyReplayLink, _) => {
                workspace.copy_link(LinkContents::Replay(moves), context);
            }
            (Command::NewTile, _) => workspace.ask_for_tile(None, context),
            (Command::EditTile, _) => workspace.ask_for_tile(tile, context),
            (Command::GulletSite, _) => workspace.ask_for_gullet_site(None),
            (Command::Tutorial, _) => workspace.open_manual("first-level.html".into(), context),
            (Command::Manual, _) => workspace.open_manual(manual_page.into(), context),
            (Command::Site, _) => workspace.ask_for_site(),
            (Command::Close, _) => workspace.request(AfterSave::Close),
            (Command::Quit, _) => workspace.request(AfterSave::Quit),
            (Command::Project, _) => workspace.active = None,
            (Command::NextTab, _) => workspace.switch_tab(true),
            (Command::PreviousTab, _) => workspace.switch_tab(false),
            _ => workspace.preferences.execute(command, context),
        }
        context.request_repaint();
    }

    fn update_window(&mut self, context: &Context) {
        let level = self.workspace.document().map(|document| {
            document.reading().name() + if document.has_unsaved_work() { "* - " } else { " - " }
        });
        let title = format!(
            "{}{} - Gullet Editor",
            level.unwrap_or_default(),
            self.workspace.project.name()
        );
        if title != self.title {
            platform::set_title(context, &title);
            self.title = title;
        }
        if self.workspace.has_quit {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        let zoom = context.zoom_factor();
        let size = context.input(|input| {
            let window = input.viewport();
            let is_chosen =
                ![window.maximized, window.fullscreen, window.minimized].contains(&Some(true));
            let size = input.viewport_rect().size() * zoom;
            (is_chosen && platform::CAN_QUIT)
                .then(|| [size.x, size.y].map(|side| side.round() as u16))
        });
        // Only a change made here is stored, or two open editors would overwrite each other's.
        if size.is_some()
            && std::mem::replace(&mut self.size, size).is_some_and(|old| Some(old) != size)
        {
            self.workspace.preferences.window_size = size;
        }
    }
}

/// That of the document in view, if it is a puzzle.
fn puzzle_editor<'a>(
    views: &'a mut HashMap<Id, DocumentView>,
    workspace: &Workspace,
) -> Option<&'a mut PuzzleEditor> {
    views.get_mut(&workspace.active?)?.puzzle_editor()
}

fn view_of<'a>(
    views: &'a mut HashMap<Id, DocumentView>,
    document: &Document,
) -> &'a mut DocumentView {
    let view = views.entry(document.id()).or_insert_with(|| DocumentView::new(document));
    view.match_kind(document);
    view
}

#[cfg(test)]
impl Editor {
    /// The revision that the search of the puzzle in view was started for, once it has replied.
    pub(crate) fn searched_revision(&mut self) -> Option<crate::document::Revision> {
        let search = &puzzle_editor(&mut self.views, &self.workspace)?.tasks.search;
        search.reply().and(search.request()).map(|request| request.revision.clone())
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
