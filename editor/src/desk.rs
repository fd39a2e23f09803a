//! How one document is shown: by the desk of its kind, as text, or in play.

use eframe::egui::{CentralPanel, Context, Ui};
use gullet_engine::level::Kind;
use gullet_player::Playtest;

use crate::command::{Command, Offer};
use crate::config::ConfigDesk;
use crate::document::Document;
use crate::panels::TextView;
use crate::puzzle::PuzzleDesk;
use crate::workspace::Preferences;

#[derive(Default)]
pub struct Desk {
    puzzle: PuzzleDesk,
    config: ConfigDesk,
    text: TextView,
    playtest: Option<Playtest>,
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
        match is_puzzle(document) {
            true => self.puzzle.show(ui, document, preferences.preview),
            false => self.config.show(ui, document),
        }
    }
}

fn is_puzzle(document: &Document) -> bool {
    document.reading().kind() == Kind::Puzzle
}
