//! The editor's window: a thin switch between editing and playing.

use eframe::egui::{
    CentralPanel, Context, Frame, Panel, TextStyle, Theme, Ui, UiBuilder, ViewportCommand, vec2,
};
use gullet_engine::puzzle::Tile;
use gullet_player::Playtest;

use crate::canvas::Canvas;
use crate::command::Command;
use crate::panels::{self, Repair};
use crate::solving::Solving;
use crate::tools::Tool;
use crate::workspace::{Departure, Workspace};

pub struct Editor {
    pub workspace: Workspace,
    tool: Tool,
    canvas: Canvas,
    repair: Repair,
    solving: Solving,
    playtest: Option<Playtest>,
    title: String,
}

impl Editor {
    pub fn new(context: &Context, workspace: Workspace) -> Self {
        context.set_theme(Theme::Dark);
        context.style_mut_of(Theme::Dark, |style| {
            for text in [TextStyle::Body, TextStyle::Button] {
                style.text_styles.entry(text).and_modify(|font| font.size = 14.0);
            }
            (style.spacing.button_padding, style.spacing.item_spacing) =
                (vec2(8.0, 4.0), vec2(8.0, 5.0));
            style.visuals.widgets.noninteractive.fg_stroke.color =
                eframe::egui::Color32::from_gray(205);
            style.visuals.widgets.inactive.fg_stroke.color = eframe::egui::Color32::from_gray(225);
        });
        Self {
            workspace,
            tool: Tool::Paint(Tile::Wall),
            canvas: Canvas::default(),
            repair: Repair::default(),
            solving: Solving::default(),
            playtest: None,
            title: String::new(),
        }
    }

    /// Runs even while the window is minimised, which is a state that it can be closed from.
    pub fn guard_closing(&mut self, context: &Context) {
        if context.input(|input| input.viewport().close_requested()) && !self.workspace.has_quit {
            self.workspace.request(Departure::Quit);
            if !self.workspace.has_quit {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let is_asking = self.workspace.question.is_some() || self.workspace.error.is_some();
        let mut commands = if is_asking { Vec::new() } else { Command::pressed(ui.ctx()) };
        let bar = Panel::top("menus")
            .show(ui, |ui| panels::menus(ui, &self.workspace.document, self.playtest.is_some()));
        commands.extend(bar.inner);
        for command in commands {
            self.obey(command, ui.ctx());
        }

        self.playtest.take_if(|_| is_asking);
        match &mut self.playtest {
            None => self.edit(ui),
            Some(playtest) => {
                if !CentralPanel::no_frame().show(ui, |ui| playtest.show(ui)).inner {
                    self.playtest = None;
                }
            }
        }
        panels::dialogs(ui.ctx(), &mut self.workspace);
        self.update_window(ui.ctx());
    }

    fn edit(&mut self, ui: &mut Ui) {
        let frame = Frame::side_top_panel(ui.style()).inner_margin(12);
        Panel::left("tools").frame(frame).resizable(false).exact_size(216.0).show(ui, |ui| {
            panels::palette(ui, self.workspace.document.reading(), &mut self.tool);
            panels::level_list(ui, &mut self.workspace);
        });
        let document = &mut self.workspace.document;
        let right = Panel::right("level").frame(frame).resizable(false).exact_size(290.0);
        let rest_of_panel = right.show(ui, |ui| {
            panels::properties(ui, document);
            ui.new_child(UiBuilder::new())
        });
        CentralPanel::default().show(ui, |ui| {
            if !self.repair.show(ui, document) {
                self.canvas.show(ui, document, self.tool, &mut self.solving);
            }
        });
        // The verdict comes last, so that it is of the level as this frame's edits have left it.
        let (mut ui, reading) = (rest_of_panel.inner, document.reading());
        let findings = self.solving.findings(reading, ui.ctx());
        panels::verdict(&mut ui, reading, findings, &mut self.canvas.shows_path);
    }

    fn obey(&mut self, command: Command, context: &Context) {
        self.canvas.end_stroke(&mut self.workspace.document);
        let (workspace, was_playing) = (&mut self.workspace, self.playtest.take().is_some());
        match command {
            Command::New => workspace.request(Departure::New),
            Command::Open => workspace.ask_what_to_open(),
            Command::Save => workspace.save(None),
            Command::SaveAs => workspace.ask_where_to_save(None),
            Command::Quit => workspace.request(Departure::Quit),
            Command::Undo | Command::Redo | Command::Play if was_playing => {}
            Command::Undo => workspace.document.undo(),
            Command::Redo => workspace.document.redo(),
            Command::Play => {
                let reading = workspace.document.reading();
                let outcome = self
                    .solving
                    .findings(reading, context)
                    .checked()
                    .and_then(|checked| checked.outcome.as_ref());
                self.playtest = reading.puzzle().map(|puzzle| {
                    Playtest::new(puzzle, &reading.name(), outcome.and_then(|o| o.par()))
                });
                // Enter and Space belong to the game now, not to the button that started it.
                context.memory_mut(|memory| memory.stop_text_input());
            }
        }
    }

    fn update_window(&mut self, context: &Context) {
        let document = &self.workspace.document;
        let title = format!(
            "{}{} - Gullet Editor",
            document.file_name(),
            if document.has_unsaved_work() { "*" } else { "" }
        );
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if self.workspace.has_quit {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

impl eframe::App for Editor {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.guard_closing(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
