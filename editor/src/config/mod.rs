//! The editor for arenas and reefs.
//!
//! Every field is shown by a `form` that is made from the `schema`, so a new setting needs no code
//! here. The `objects` that a config places are dragged on the `map`, under which a `live_game` runs.

mod art;
mod commands;
mod drag;
mod form;
mod goal;
mod inspector;
mod live_game;
mod map;
mod numbers;
mod objects;
mod playtests;
mod report;
pub mod requests;
mod schema;
mod sidebar;
mod sweep;
mod table;
mod tasks;
mod timeline;

use std::sync::Arc;

use eframe::egui::{CentralPanel, Panel, Pos2, ScrollArea, Ui};
use gullet_engine::goal::RunLog;
use gullet_engine::level::{Kind, Reading};
use gullet_engine::playtest::LevelReport;
use gullet_player::Playtest;

use crate::command::{Command, ConfigPage, ObjectKind};
use crate::document::Document;
use crate::style;
use crate::widgets::Viewport;
pub use art::draw_thumbnail;
use drag::Drag;
use form::Form;
use live_game::LiveGame;
pub use numbers::UnclearNumber;
#[cfg(test)]
pub use numbers::possible_values;
use schema::FormSchema;
use sweep::SweepPanel;
use tasks::ConfigTasks;

#[derive(Default)]
pub struct ConfigEditor {
    page: ConfigPage,
    /// What the next press on the map adds.
    placing: Option<ObjectKind>,
    /// The JSON pointer of the object in the inspector.
    selected: Option<String>,
    drag: Option<Drag>,
    /// Where on the screen the drag began.
    pressed_at: Pos2,
    snaps: bool,
    shows_deaths: bool,
    viewport: Viewport,
    live: LiveGame,
    tasks: ConfigTasks,
    sweep: SweepPanel,
    /// The best with which the designer has won a playtest of the goal.
    own_run: Option<RunLog>,
    /// The solver's run, once that has been put on the timeline.
    shown_proof: Option<RunLog>,
    pub playtests: Arc<LevelReport>,
}

impl ConfigEditor {
    /// Returns the commands whose buttons were clicked.
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document) -> Vec<Command> {
        let (frame, mut clicked) = (style::side_frame(ui), Vec::new());
        self.tasks.update(document.reading(), ui.ctx());
        let is_seen = self.page == ConfigPage::Map && !self.tasks.is_overcrowded();
        self.live.update(document.reading(), ui.ctx(), is_seen);
        self.show_new_proof();
        let problems = self.tasks.problems(document.reading());
        let Some(mut form) = Form::new(document, &problems) else { return clicked };
        self.selected.take_if(|pointer| form.value(pointer).is_null());

        Panel::left("objects").frame(frame).resizable(false).exact_size(236.0).show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| clicked.extend(self.sidebar(ui, &mut form)));
        });
        Panel::right("inspector").frame(frame).default_size(344.0).size_range(344.0..=640.0).show(
            ui,
            |ui| {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| clicked.extend(self.inspector(ui, &mut form)));
            },
        );
        if self.page == ConfigPage::Map {
            let bottom = Panel::bottom("run").frame(frame).resizable(false);
            clicked.extend(bottom.show(ui, |ui| self.timeline(ui, &mut form)).inner);
            CentralPanel::default()
                .frame(style::backdrop_frame(ui))
                .show(ui, |ui| self.map(ui, &mut form));
        } else {
            let page = |ui: &mut Ui| match self.page {
                ConfigPage::Balance => self.report(ui, &mut form),
                _ => tables(ui, &mut form),
            };
            CentralPanel::default().frame(style::backdrop_frame(ui).inner_margin(14)).show(
                ui,
                |ui| {
                    ScrollArea::both().id_salt("page").auto_shrink(false).show(ui, page);
                },
            );
        }
        form.ask_about_unclear_number(ui.ctx());
        if form.reading != *form.document.reading() {
            ui.ctx().request_repaint();
        }
        clicked
    }

    /// The live game in 3D, from the moment on show.
    pub fn watch(&self, reading: &Reading) -> Option<Playtest> {
        if let Some(run) = &self.live.run {
            return Some(Playtest::of_config(reading)?.watching(run.clone()));
        }
        Some(Playtest::replay(self.live.trial()?.clone(), self.live.seed))
    }

    pub fn end_drag(&mut self) {
        self.drag = None;
    }

    pub fn suspend(&mut self) {
        self.drag = None;
        self.tasks.suspend();
        self.sweep.suspend();
    }
}

/// The lists that are too wide for the inspector.
pub fn wide_tables(reading: &Reading) -> &'static [(&'static str, &'static str)] {
    const MISSIONS: (&str, &str) = ("/missions/list", "Missions");
    match reading.kind() {
        Kind::Reef => {
            &[("/species", "Species"), ("/shop", "Shop"), ("/stages", "Stages"), MISSIONS]
        }
        _ => &[
            ("/food/table", "Foods"),
            MISSIONS,
            ("/powerUps/table", "Power-ups"),
            ("/feast/table", "Feast"),
        ],
    }
}

fn tables(ui: &mut Ui, form: &mut Form) {
    for &(pointer, name) in wide_tables(&form.reading) {
        style::title(ui, name);
        style::hint(ui, form.schema.at(pointer).meaning());
        form.table(ui, pointer);
        ui.add_space(10.0);
    }
}
