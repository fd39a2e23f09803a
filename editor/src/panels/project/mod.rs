//! The project view: every level of a folder, in the order of play.

mod card;
mod chapters;
mod check_levels;
mod games;
mod grid;
mod pack_form;
mod plot;

use std::collections::HashMap;
use std::path::PathBuf;

use eframe::egui::{CentralPanel, Event, RichText, ScrollArea, Ui};
use gullet_engine::level::{Kind, count};
use gullet_engine::pack::Look;
use gullet_player::Playtest;
use gullet_task::Task;

use crate::document::Revision;
use crate::style;
use crate::widgets::progress;
use crate::workspace::{DeletedLevel, Listing, Workspace};
use card::LevelCard;
pub use check_levels::CheckLevels;
use check_levels::LevelVerdict;
use plot::Plot;

#[derive(Default)]
pub struct ProjectView {
    task: Task<CheckLevels>,
    /// By each level's text, so that only a changed level is checked again.
    verdicts: HashMap<String, LevelVerdict>,
    /// The levels that the task was given.
    wanted: Option<Vec<Revision>>,
    plot: Plot,
    /// The whole game, while it is being played.
    playtest: Option<Playtest>,
}

impl ProjectView {
    pub fn suspend(&mut self) {
        (self.task, self.wanted, self.playtest) = Default::default();
    }

    pub fn is_playing(&self) -> bool {
        self.playtest.is_some()
    }

    /// Starts the saved game from its title, or goes back to the project.
    pub fn toggle_play(&mut self, workspace: &mut Workspace) {
        let was_playing = self.is_playing();
        self.suspend();
        if !was_playing {
            match Playtest::of_folder(workspace.project.folder()) {
                Ok(playtest) => self.playtest = Some(playtest),
                Err(error) => workspace.error = Some(error),
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        self.playtest.take_if(|_| workspace.is_asking());
        if let Some(playtest) = &mut self.playtest {
            let goes_on = CentralPanel::no_frame().show(ui, |ui| playtest.show(ui)).inner;
            self.playtest.take_if(|_| !goes_on);
            return;
        }
        // Other programs can only have changed the folder while this view was not being used.
        if self.wanted.is_none()
            || ui.input(|input| input.events.contains(&Event::WindowFocused(true)))
        {
            workspace.project.invalidate_listing();
        }
        let listing = workspace.project.listing();
        let all = [&listing.levels[..], &listing.drafts].concat();
        self.check(ui, &all);
        CentralPanel::default().frame(style::backdrop_frame(ui).inner_margin(16)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.page(ui, workspace, &listing);
                let known = all.iter().filter(|level| self.verdict(level).is_some()).count();
                progress(ui, &mut self.task, "Checking", &format!("{known} of {}", all.len()));
            });
        });
    }

    fn page(&mut self, ui: &mut Ui, workspace: &mut Workspace, listing: &Listing) {
        heading(ui, workspace, listing);
        pack_form::show(ui, workspace, listing);
        // A scope keeps the ids of what follows the same, however many of these there are.
        ui.scope(|ui| {
            for error in listing.unreadable.iter().chain(&workspace.project.playtests.unreadable) {
                ui.colored_label(ui.visuals().error_fg_color, style::capitalised(error));
            }
            skipped(ui, &listing.skipped);
        });
        let mut numbers = HashMap::new();
        let mut card = |level, is_played: bool| {
            let level: &Revision = level;
            let number = numbers.entry(level.kind().keyword()).or_insert(0);
            *number += usize::from(is_played);
            let verdict = self.verdicts.get(level.source().text());
            LevelCard {
                level,
                title: if is_played { format!("{number}. {}", level.name()) } else { level.name() },
                checked: verdict.map(|it| &it.checked),
                effort: verdict.and_then(|it| it.effort),
                repeat: listing.repeats.get(level.path()),
                has_edits: workspace.has_edits_to(level.path()),
                look: Look::default(),
                playtests: workspace.project.playtests.report(level),
            }
        };
        let played: Vec<LevelCard> = listing.levels.iter().map(|level| card(level, true)).collect();
        let drafts: Vec<LevelCard> =
            listing.drafts.iter().map(|level| card(level, false)).collect();
        let puzzles: Vec<_> =
            played.iter().filter(|card| card.level.kind() == Kind::Puzzle).collect();
        let players = workspace.project.playtests.players();
        if let Some(index) = ui.scope(|ui| self.plot.show(ui, &puzzles, players)).inner {
            workspace.open_level(puzzles[index].level);
        }
        match listing.fields() {
            Some(pack) => chapters::show(ui, workspace, pack, &played, &drafts),
            None => games::show(ui, workspace, &played),
        }
        deleted(ui, workspace, &listing.deleted);
    }

    fn verdict(&self, level: &Revision) -> Option<&LevelVerdict> {
        self.verdicts.get(level.source().text())
    }

    fn check(&mut self, ui: &Ui, levels: &[Revision]) {
        let unknown = || levels.iter().filter(|level| self.verdict(level).is_none());
        if self.wanted.as_ref().is_none_or(|wanted| unknown().any(|level| !wanted.contains(level)))
        {
            self.wanted = Some(unknown().cloned().collect());
        }
        self.task.ask(self.wanted.clone().map(CheckLevels), ui.ctx());
        for (level, checked) in self.task.replies() {
            if !self.verdicts.contains_key(level.source().text()) {
                self.verdicts.insert(level.source().text().to_owned(), checked.clone());
            }
        }
    }
}

fn heading(ui: &mut Ui, workspace: &mut Workspace, listing: &Listing) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(workspace.project.title()).size(22.0).strong());
        if workspace.project.folder().is_none() {
            return;
        } else if listing.levels.is_empty() && listing.drafts.is_empty() {
            ui.weak("This folder has no levels yet. Each new one starts as a game that plays.");
            return;
        }
        if ui.button("Export…").clicked() {
            workspace.ask_where_to_export();
        }
        ui.weak(
            "Click a level to open it, drag it to change the order of play, or right-click it for more.",
        );
    });
}

fn skipped(ui: &mut Ui, paths: &[PathBuf]) {
    if let Some(first) = paths.first() {
        let more =
            (paths.len() > 1).then(|| format!(" and {}", count(paths.len() - 1, "more file")));
        let name = first.file_name().unwrap_or_default().display();
        style::hint(
            ui,
            format!("Skipped, with no level in them: {name}{}", more.unwrap_or_default()),
        );
    }
}

fn deleted(ui: &mut Ui, workspace: &mut Workspace, levels: &[DeletedLevel]) {
    if !levels.is_empty() {
        ui.add_space(10.0);
        style::title(ui, "Deleted");
    }
    ui.horizontal_wrapped(|ui| {
        for level in
            levels.iter().filter(|level| ui.button(format!("Restore {}", level.name)).clicked())
        {
            workspace.restore(&level.path);
        }
    });
}
