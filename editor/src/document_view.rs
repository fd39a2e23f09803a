//! How one document is shown: in the editor for its kind, as text, or in play.

use std::path::{Path, PathBuf};

use eframe::egui::{CentralPanel, Context, Frame, Panel, Ui};
use gullet_engine::goal::RunLog;
use gullet_engine::level::Kind;
use gullet_engine::pack::Look;
use gullet_player::Playtest;
use gullet_project::repeated_id_in_folder;
use gullet_task::{Request, Task, Worker};
use serde::{Deserialize, Serialize};

use crate::background::Problems;
use crate::command::{Command, CommandState};
use crate::config::ConfigEditor;
use crate::document::Document;
use crate::panels::TextView;
use crate::puzzle::PuzzleEditor;
use crate::style;
use crate::widgets::problem_label;
use crate::workspace::{OpenProject, Preferences};

/// Looks for another level in a file's folder that has this id.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindRepeatedId {
    file: PathBuf,
    id: String,
}

impl Request for FindRepeatedId {
    type Reply = Problems;

    fn answer(self, worker: &Worker<Problems>) {
        worker.send(Problems(Vec::from_iter(repeated_id_in_folder(&self.file, &self.id))));
    }

    fn folder(&self) -> Option<&Path> {
        self.file.parent()
    }
}

/// The state of the editor for a document's kind of level.
enum LevelEditor {
    Puzzle(Box<PuzzleEditor>),
    Config(Box<ConfigEditor>),
}

impl LevelEditor {
    fn new(kind: Kind) -> Self {
        if kind == Kind::Puzzle {
            Self::Puzzle(Box::default())
        } else {
            Self::Config(Box::default())
        }
    }
}

pub struct DocumentView {
    editor: LevelEditor,
    text: TextView,
    playtest: Option<Playtest>,
    repeated_id: Task<FindRepeatedId>,
    /// Looked up once for each time that the document comes into view.
    look: Option<Look>,
}

impl DocumentView {
    pub fn new(document: &Document) -> Self {
        Self {
            editor: LevelEditor::new(document.reading().kind()),
            text: TextView::default(),
            playtest: None,
            repeated_id: Task::default(),
            look: None,
        }
    }

    /// Typing, an undo or a reload can change a document's kind. Text that cannot be read has no
    /// kind, and the editor keeps its state until it is mended.
    pub fn match_kind(&mut self, document: &Document) {
        let reading = document.reading();
        let is_puzzle = matches!(self.editor, LevelEditor::Puzzle(_));
        if reading.json().is_some() && is_puzzle != (reading.kind() == Kind::Puzzle) {
            self.editor = LevelEditor::new(reading.kind());
        }
    }

    /// Puts it on the timeline of an arena or a reef.
    pub fn show_run(&mut self, run: RunLog) {
        if let LevelEditor::Config(editor) = &mut self.editor {
            editor.show_run(run);
        }
    }

    pub fn puzzle_editor(&mut self) -> Option<&mut PuzzleEditor> {
        match &mut self.editor {
            LevelEditor::Puzzle(editor) => Some(editor),
            LevelEditor::Config(_) => None,
        }
    }

    /// Gives the editor what the project knows of its level.
    pub fn inform(&mut self, document: &Document, project: &mut OpenProject) {
        let level = document.reading();
        match &mut self.editor {
            LevelEditor::Puzzle(editor) => {
                editor.look = *self.look.get_or_insert_with(|| project.look_of(level));
                editor.playtests = project.playtests.report(level);
            }
            LevelEditor::Config(editor) => editor.playtests = project.playtests.report(level),
        }
    }

    pub fn command_state(&self, command: Command, document: &Document) -> Option<CommandState> {
        match (command, &self.playtest) {
            (Command::Play, Some(_)) => Some(CommandState::Toggle(true)),
            (_, Some(_)) => None,
            (Command::Play, _) => Some(CommandState::enabled_if(match &self.editor {
                LevelEditor::Puzzle(editor) => editor.can_play(document.reading()),
                LevelEditor::Config(_) => document.reading().level().is_some(),
            })),
            (Command::Undo, _) => Some(CommandState::enabled_if(document.can_undo())),
            (Command::Redo, _) => Some(CommandState::enabled_if(document.can_redo())),
            (Command::Text, _) => Some(CommandState::Toggle(self.text.is_showing(document))),
            _ if self.text.is_showing(document) => None,
            _ => match &self.editor {
                LevelEditor::Puzzle(editor) => editor.command_state(command, document),
                LevelEditor::Config(editor) => editor.command_state(command, document),
            },
        }
    }

    pub fn execute(&mut self, command: Command, document: &mut Document, context: &Context) {
        self.interrupt(document);
        match (command, &mut self.editor) {
            (Command::Undo, _) => document.undo(),
            (Command::Redo, _) => document.redo(),
            (Command::Text, _) => self.text.toggle(),
            (Command::Play, _) if self.playtest.is_some() => self.stop_playing(),
            (Command::Play, editor) => {
                self.playtest = match editor {
                    LevelEditor::Puzzle(editor) => editor.playtest(document.reading()),
                    LevelEditor::Config(_) => Playtest::of_config(document.reading()),
                };
                // Enter and Space belong to the game now, not to the button that started it.
                context.memory_mut(|memory| memory.stop_text_input());
            }
            (Command::Watch, LevelEditor::Config(editor)) => {
                self.playtest = editor.watch(document.reading());
            }
            (_, LevelEditor::Puzzle(editor)) => editor.execute(command, document, context),
            (_, LevelEditor::Config(editor)) => editor.execute(command, document),
        }
        self.match_kind(document);
    }

    /// Ends whatever is being drawn, so that something else can change the document.
    fn interrupt(&mut self, document: &mut Document) {
        match &mut self.editor {
            LevelEditor::Puzzle(editor) => editor.end_drag(),
            LevelEditor::Config(editor) => editor.end_drag(),
        }
        document.end_gesture();
    }

    /// Stops the game and the searches, while the document is out of view.
    pub fn suspend(&mut self) {
        // Other files may change while this one is out of view.
        (self.repeated_id, self.look) = Default::default();
        self.stop_playing();
        match &mut self.editor {
            LevelEditor::Puzzle(editor) => editor.suspend(),
            LevelEditor::Config(editor) => editor.suspend(),
        }
    }

    pub fn stop_playing(&mut self) {
        match (self.playtest.take(), &mut self.editor) {
            (Some(played), LevelEditor::Puzzle(editor)) => editor.record(played.moves()),
            (Some(played), LevelEditor::Config(editor)) => editor.record(played.winning_run()),
            (None, _) => {}
        }
    }

    /// Returns the commands whose buttons were clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        preferences: &Preferences,
    ) -> Vec<Command> {
        if let Some(playtest) = &mut self.playtest {
            let goes_on = CentralPanel::no_frame().show(ui, |ui| playtest.show(ui)).inner;
            return Vec::from_iter((!goes_on).then_some(Command::Play));
        }
        if self.text.is_showing(document) {
            let look = self.look;
            self.suspend();
            self.look = look;
            CentralPanel::default().show(ui, |ui| self.text.show(ui, document));
            return Vec::new();
        }
        self.show_repeated_id(ui, document);
        match &mut self.editor {
            LevelEditor::Puzzle(editor) => editor.show(ui, document, preferences.preview),
            LevelEditor::Config(editor) => editor.show(ui, document),
        }
    }

    fn show_repeated_id(&mut self, ui: &mut Ui, document: &Document) {
        let id = document.reading().id();
        let request = document.file().map(|file| FindRepeatedId { file: file.to_owned(), id });
        self.repeated_id.ask(request, ui.ctx());
        // The panel is there either way, or the widgets after it would change their ids and lose the focus.
        let problem = self.repeated_id.reply().and_then(|problems| problems.0.first());
        let (frame, height) =
            if problem.is_some() { (style::side_frame(ui), 38.0) } else { (Frame::NONE, 0.0) };
        Panel::bottom("repeated id")
            .frame(frame)
            .resizable(false)
            .exact_size(height)
            // Even an empty row has a height, which would push the panels above over whatever is below.
            .show(ui, |ui| problem.map(|problem| ui.horizontal(|ui| problem_label(ui, problem))));
    }
}
