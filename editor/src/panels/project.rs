//! The project view: every level of a folder, in the order of play.

use std::collections::HashMap;
use std::path::PathBuf;

use eframe::egui::{CentralPanel, Event, Response, RichText, ScrollArea, Ui, vec2};
use egui_plot::{Bar, BarChart};
use gullet_engine::level::{Kind, count};
use gullet_solver::Checked;
use gullet_task::Task;

use super::card::{LEAST_WIDTH, LevelCard};
use super::check_levels::CheckLevels;
use crate::document::Revision;
use crate::style;
use crate::widgets::progress;
use crate::workspace::{DeletedLevel, NamePurpose, Workspace};

const GAMES: [(Kind, &str); 3] =
    [(Kind::Puzzle, "Puzzles"), (Kind::Arena, "Arenas"), (Kind::Reef, "Reefs")];

#[derive(Default)]
pub struct ProjectView {
    task: Task<CheckLevels>,
    /// By each level's text, so that only a changed level is checked again.
    verdicts: HashMap<String, Checked>,
    /// The levels that the task was given.
    wanted: Option<Vec<Revision>>,
}

impl ProjectView {
    pub fn suspend(&mut self) {
        (self.task, self.wanted) = Default::default();
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        // Other programs can only have changed the folder while this view was not being used.
        if self.wanted.is_none()
            || ui.input(|input| input.events.contains(&Event::WindowFocused(true)))
        {
            workspace.project.invalidate_listing();
        }
        let listing = workspace.project.listing();
        self.check(ui, &listing.levels);
        let page = |ui: &mut Ui| {
            let known = listing.levels.iter().filter(|level| self.verdict(level).is_some()).count();
            heading(ui, workspace, listing.levels.is_empty());
            for error in &listing.unreadable {
                ui.colored_label(ui.visuals().error_fg_color, style::capitalised(error));
            }
            skipped(ui, &listing.skipped);
            for (kind, name) in GAMES {
                let levels = listing
                    .levels
                    .iter()
                    .zip(&listing.repeats)
                    .filter(|(level, _)| level.kind() == kind);
                let (levels, repeats): (Vec<&Revision>, Vec<&Option<_>>) = levels.unzip();
                let card = |index: usize| LevelCard {
                    level: levels[index],
                    title: format!("{}. {}", index + 1, levels[index].name()),
                    checked: self.verdict(levels[index]),
                    repeat: repeats[index].as_ref(),
                    has_edits: workspace.has_edits_to(levels[index].path()),
                };
                let cards: Vec<LevelCard> = (0..levels.len()).map(card).collect();
                game_section(ui, workspace, (kind, name), &levels, &cards);
            }
            deleted(ui, workspace, &listing.deleted);
            progress(
                ui,
                &mut self.task,
                "Checking",
                &format!("{known} of {}", listing.levels.len()),
            );
        };
        CentralPanel::default().frame(style::backdrop_frame(ui).inner_margin(16)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, page);
        });
    }

    fn verdict(&self, level: &Revision) -> Option<&Checked> {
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

fn heading(ui: &mut Ui, workspace: &Workspace, is_empty: bool) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(workspace.project.name()).size(22.0).strong());
        if is_empty {
            ui.weak("This folder has no levels yet. Each new one starts as a game that plays.");
        } else if workspace.project.folder().is_some() {
            ui.weak(
                "Click a level to open it, drag it to change the order of play, \
                 or right-click it for more.",
            );
        }
    });
}

fn game_section(
    ui: &mut Ui,
    workspace: &mut Workspace,
    (kind, name): (Kind, &str),
    levels: &[&Revision],
    cards: &[LevelCard],
) {
    let is_own = workspace.project.folder().is_some();
    ui.add_space(10.0);
    ui.horizontal(|ui| {
        style::title(ui, name);
        ui.weak(count(levels.len(), "level"));
        if ui.button(format!("New {}", kind.keyword())).clicked() {
            workspace.new_level(kind);
        }
    });
    if kind == Kind::Puzzle && cards.len() > 1 {
        par_plot(ui, cards).into_iter().for_each(|index| workspace.open_level(levels[index]));
    }
    ui.horizontal_wrapped(|ui| {
        const GAP: f32 = 10.0;
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let room = ui.available_width();
        let width = (room / (room / (LEAST_WIDTH + GAP)).floor().max(1.0)).floor() - GAP;
        for (index, card) in cards.iter().enumerate() {
            let response = card.show(ui, width);
            if response.clicked() {
                workspace.open_level(card.level);
            }
            if is_own {
                response.context_menu(|ui| context_menu(ui, workspace, levels[index]));
                if let Some(from) = dropped_on(ui, &response, (kind, index)) {
                    workspace.reorder(levels, from, index);
                }
            }
        }
    });
}

/// The index of the card that is dropped on this one, to take its place.
fn dropped_on(ui: &Ui, card: &Response, (kind, index): (Kind, usize)) -> Option<usize> {
    card.dnd_set_drag_payload((kind, index));
    let (_, from) = *card
        .dnd_hover_payload::<(Kind, usize)>()
        .filter(|held| held.0 == kind && held.1 != index)?;
    let edge = if from < index { card.rect.right() + 5.0 } else { card.rect.left() - 5.0 };
    ui.painter().vline(edge, card.rect.y_range(), (4.0, ui.visuals().warn_fg_color));
    card.dnd_release_payload::<(Kind, usize)>().map(|_| from)
}

fn context_menu(ui: &mut Ui, workspace: &mut Workspace, level: &Revision) {
    let path = level.path().to_owned();
    match ["Duplicate…", "Rename…", "Delete"].map(|name| ui.button(name).clicked()) {
        [true, ..] => workspace.ask_for_name(NamePurpose::Duplicate(path)),
        [_, true, _] => workspace.ask_for_name(NamePurpose::Rename(path)),
        [.., true] => workspace.trash(&path),
        _ => {}
    }
}

/// Returns the level whose bar is clicked.
fn par_plot(ui: &mut Ui, cards: &[LevelCard]) -> Option<usize> {
    let bar = |(index, card): (usize, &LevelCard)| {
        let moves = card
            .checked
            .and_then(|checked| checked.outcome.as_ref()?.solution())
            .map_or(0, <[_]>::len);
        let (verdict, colour) = card.verdict(ui.visuals());
        Bar::new(index as f64 + 1.0, moves as f64)
            .width(0.7)
            .fill(colour.gamma_multiply(0.7))
            .name(format!("{}\n{verdict}", card.title))
    };
    let chart = BarChart::new("Par", cards.iter().enumerate().map(bar).collect())
        .element_formatter(Box::new(|bar, _| bar.name.clone()));
    let plot = style::plot("Par")
        .height(110.0)
        // A short campaign's bars would be as wide as the page.
        .include_x(12.0)
        .show_grid([false, true])
        .set_margin_fraction(vec2(0.01, 0.1));
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(chart);
        plot.pointer_coordinate()
    });
    let place = shown.inner.filter(|_| shown.response.clicked())?.x.round() as usize;
    place.checked_sub(1).filter(|&index| index < cards.len())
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
