//! How one document is shown: by the desk of its kind, as text, or in play.

use std::path::PathBuf;

use eframe::egui::{CentralPanel, Context, Frame, Panel, Ui};
use gullet_engine::level::{Kind, Problem};
use gullet_player::Playtest;
use gullet_solver::repeated_id_in_folder;

use crate::command::{Command, Offer};
use crate::config::ConfigDesk;
use crate::document::Document;
use crate::look;
use crate::messages::message;
use crate::panels::TextView;
use crate::puzzle::PuzzleDesk;
use crate::task::Task;
use crate::workspace::Preferences;

#[derive(Default)]
pub struct Desk {
    pub puzzle: PuzzleDesk,
    config: ConfigDesk,
    text: TextView,
    playtest: Option<Playtest>,
    repeated_id: Task<(PathBuf, String), Problem>,
}

impl Desk {
    pub fn offer(&self, command: Command, document: &Document) -> Option<Offer> {
        match (command, &self.playtest) {
            (Command::Play, Some(_)) => Some(Offer::Switch(true)),
            (_, Some(_)) => None,
            (Command::Play, _) => Some(Offer::when(!document.reading().has_errors())),
            (Command::Undo, _) => Some(Offer::when(document.can_undo())),
            (Command::Redo, _) => Some(Offer::when(document.can_redo())),
            (Command::Text, _) => Some(Offer::Switch(self.text.is_showing(document))),
            _ if self.text.is_showing(document) => None,
            _ if is_puzzle(document) => self.puzzle.offer(command, document),
            _ => self.config.offer(command, document),
        }
    }

    pub fn obey(&mut self, command: Command, document: &mut Document, context: &Context) {
        self.interrupt(document);
        match command {
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Text => self.text.toggle(),
            Command::Play if self.playtest.is_some() => self.stop_playing(),
            Command::Play => {
                self.playtest = self
                    .puzzle
                    .playtest(document.reading())
                    .or_else(|| Playtest::of_config(document.reading()));
                // Enter and Space belong to the game now, not to the button that started it.
                context.memory_mut(|memory| memory.stop_text_input());
            }
            Command::Watch => self.playtest = self.config.watch(),
            _ if is_puzzle(document) => self.puzzle.obey(command, document, context),
            _ => self.config.obey(command, document),
        }
    }

    /// Ends whatever is being drawn, so that something else can change the document.
    pub fn interrupt(&mut self, document: &mut Document) {
        self.puzzle.let_go();
        self.config.let_go();
        document.end_gesture();
    }

    /// Stops all that would go on unseen.
    pub fn rest(&mut self) {
        // Other files may change while this one is out of view.
        self.repeated_id = Task::default();
        self.stop_playing();
        self.puzzle.rest();
        self.config.rest();
    }

    pub fn stop_playing(&mut self) {
        self.playtest.take().into_iter().for_each(|played| self.puzzle.record(played.moves()));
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
            self.rest();
            CentralPanel::default().show(ui, |ui| self.text.show(ui, document));
            return Vec::new();
        }
        self.show_repeated_id(ui, document);
        match is_puzzle(document) {
            true => self.puzzle.show(ui, document, preferences.preview),
            false => self.config.show(ui, document),
        }
    }

    fn show_repeated_id(&mut self, ui: &mut Ui, document: &Document) {
        let question = document.file().map(|file| (file.to_owned(), document.reading().id()));
        self.repeated_id.ask(question, ui.ctx(), |(file, id), worker| {
            repeated_id_in_folder(&file, &id).into_iter().for_each(worker.send);
        });
        // The panel is there either way, or the widgets after it would change their ids and lose the focus.
        let problem = self.repeated_id.result();
        let (frame, height) =
            if problem.is_some() { (look::side_frame(ui), 38.0) } else { (Frame::NONE, 0.0) };
        Panel::bottom("repeated id").frame(frame).resizable(false).exact_size(height).show(
            ui,
            |ui| {
                problem
                    .map(|problem| ui.colored_label(ui.visuals().error_fg_color, message(problem)))
            },
        );
    }
}

fn is_puzzle(document: &Document) -> bool {
    document.reading().kind() == Kind::Puzzle
}
