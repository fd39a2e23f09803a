//! The project view: every level of a folder in the order of play, and the pages that edit its pack.

mod card;
mod cards;
mod chapters;
pub mod check_levels;
mod games;
mod grid;
mod languages;
mod look_colours;
mod looks;
mod names;
mod pack_form;
mod pack_pages;
mod pack_summary;
mod plot;
mod publishing;
mod sound;
mod story;
mod title;

use std::path::PathBuf;

use eframe::egui::{CentralPanel, Event, RichText, ScrollArea, Ui};
use gullet_engine::level::{Kind, count};
use gullet_engine::text::capitalised;
use gullet_player::Playtest;

use crate::style;
use crate::widgets::progress;
use crate::workspace::{DeletedLevel, Listing, Workspace};
use cards::Cards;
use pack_pages::PackPages;
use plot::Plot;

#[derive(Default)]
pub struct ProjectView {
    cards: Cards,
    plot: Plot,
    pack_pages: PackPages,
    /// The whole game, while it is being played.
    playtest: Option<Playtest>,
    /// Whether a level or the game has been in view since the last frame of this one.
    has_been_away: bool,
}

impl ProjectView {
    pub fn manual_page(&self) -> &'static str {
        self.pack_pages.manual_page()
    }

    pub fn suspend(&mut self) {
        self.cards.suspend();
        self.pack_pages.suspend();
        (self.playtest, self.has_been_away) = (None, true);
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
        // A change to a level's file, or in a subfolder, is not noticed while this view is in use.
        if std::mem::take(&mut self.has_been_away)
            || ui.input(|input| input.events.contains(&Event::WindowFocused(true)))
        {
            workspace.project.invalidate_listing();
        }
        let listing = workspace.project.listing();
        if self.cards.update(&listing, ui.ctx()) {
            self.plot.update(self.cards.of_kind(Kind::Puzzle));
        }
        CentralPanel::default().frame(style::backdrop_frame(ui).inner_margin(16)).show(ui, |ui| {
            heading(ui, workspace, &listing, self.pack_pages.shows_levels());
            if self.pack_pages.show(ui, workspace, &listing) {
                return;
            }
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.levels_page(ui, workspace, &listing);
                let so_far = self.cards.progress();
                progress(ui, &mut self.cards.task, "Checking", &so_far);
            });
        });
    }

    fn levels_page(&mut self, ui: &mut Ui, workspace: &mut Workspace, listing: &Listing) {
        pack_summary::show(ui, workspace, listing);
        // A scope keeps the ids of what follows the same, however many of these there are.
        ui.scope(|ui| {
            for error in listing.unreadable.iter().chain(&workspace.project.playtests.unreadable) {
                ui.colored_label(ui.visuals().error_fg_color, capitalised(error));
            }
            skipped(ui, &listing.skipped);
        });
        let (puzzles, playtests) =
            (self.cards.of_kind(Kind::Puzzle), &mut workspace.project.playtests);
        if let Some(card) = ui.scope(|ui| self.plot.show(ui, puzzles, playtests)).inner {
            workspace.open_level(&card.level);
        }
        match listing.fields() {
            Some(pack) => chapters::show(ui, workspace, pack, &self.cards),
            None => games::show(ui, workspace, &self.cards),
        }
        deleted(ui, workspace, &listing.deleted);
    }
}

fn heading(ui: &mut Ui, workspace: &mut Workspace, listing: &Listing, shows_levels: bool) {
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
        if shows_levels {
            ui.weak(
                "Click a level to open it, drag it to change the order of play, or right-click it \
                 for more.",
            );
        }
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
