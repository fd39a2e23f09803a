//! The levels of a pack: its chapters, and then its drafts.

use std::path::{Path, PathBuf};

use eframe::egui::{
    Align2, Button, FontId, Response, Role, Sense, StrokeKind, TextEdit, Ui, WidgetInfo, vec2,
};
use gullet_engine::level::{Kind, count};
use gullet_engine::pack::{Chapter, Look, Pack, path_in_pack};

use super::card::{HEIGHT, LevelCard};
use super::cards::Cards;
use super::grid::{dropped_on, rows, scroll_while_dragging, section, show_card};
use super::names::{chapter_name, look_choices, look_name};
use crate::style;
use crate::widgets::choice;
use crate::workspace::{NamePurpose, PackEdit, Place, Workspace};

pub fn show(ui: &mut Ui, workspace: &mut Workspace, pack: &Pack, cards: &Cards) {
    let is_own = workspace.project.folder().is_some();
    let folder = workspace.project.folder().unwrap_or(Path::new("")).to_owned();
    let mut page = Page { workspace, pack, folder, is_own };
    scroll_while_dragging(ui);
    for (index, chapter) in pack.chapters.iter().enumerate() {
        ui.add_space(10.0);
        section(ui, index, |ui| {
            ui.horizontal_wrapped(|ui| page.chapter_heading(ui, index, chapter));
            if is_own {
                ui.horizontal(|ui| page.chapter_ending(ui, index, chapter));
            }
            rows(ui, chapter.levels.len() + usize::from(is_own), |ui, width, place| {
                page.entry(ui, width, [index, place], cards);
            });
        });
    }
    if !is_own {
        return;
    }
    ui.add_space(10.0);
    if ui.button("New chapter").clicked() {
        page.workspace.edit_pack(&PackEdit::AddChapter);
    }
    ui.add_space(10.0);
    ui.horizontal(|ui| {
        style::title(ui, "Drafts");
        ui.weak("These are not played or exported, and cannot fail the check.");
        for kind in Kind::ALL {
            if ui.button(format!("New {}", kind.keyword())).clicked() {
                page.workspace.new_level(kind);
            }
        }
    });
    rows(ui, cards.drafts().len() + 1, |ui, width, index| match cards.drafts().get(index) {
        Some(card) => page.card(ui, width, (card, pack.look("")), Place::Drafts),
        None => page.drop_zone(ui, width, "the drafts", Place::Drafts),
    });
}

struct Page<'a> {
    workspace: &'a mut Workspace,
    pack: &'a Pack,
    folder: PathBuf,
    /// The built-in pack cannot be changed.
    is_own: bool,
}

impl Page<'_> {
    fn chapter_heading(&mut self, ui: &mut Ui, index: usize, chapter: &Chapter) {
        if !self.is_own {
            style::title(ui, &chapter_name(index, chapter));
            ui.weak(count(chapter.levels.len(), "level"));
            return;
        }
        let (mut title, mut edit) = (chapter.title.clone(), None);
        let label = ui.weak(format!("Chapter {}", index + 1));
        let field = TextEdit::singleline(&mut title).font(FontId::proportional(16.0));
        if ui.add(field.desired_width(240.0)).labelled_by(label.id).changed() {
            self.workspace.adjust_pack_field(&format!("/chapters/{index}/title"), title);
        }
        ui.weak("Look");
        let (mut look, name) =
            (look_name(self.pack, &chapter.look), format!("Look of chapter {}", index + 1));
        let before = look.clone();
        choice(ui, &name, &mut look, look_choices(self.pack))
            .on_hover_text("The sky, light, ground and music of its puzzles");
        if look != before {
            self.workspace.set_pack_field(&format!("/chapters/{index}/look"), look);
        }
        let kinds = [
            (Kind::Puzzle, "Add a puzzle"),
            (Kind::Arena, "Add an arena"),
            (Kind::Reef, "Add a reef"),
        ];
        for (kind, name) in kinds {
            if ui.button(name).clicked() {
                self.workspace.ask_for_name(NamePurpose::New(kind, Some(index)));
            }
        }
        let has_story = !(chapter.opening.is_empty() && chapter.ending.pages().is_empty());
        let buttons = [
            ("Move up", index > 0, PackEdit::SwapChapters(index, index.saturating_sub(1))),
            (
                "Move down",
                index + 1 < self.pack.chapters.len(),
                PackEdit::SwapChapters(index, index + 1),
            ),
            ("Remove", chapter.levels.is_empty() && !has_story, PackEdit::RemoveChapter(index)),
        ];
        for (name, is_possible, change) in buttons {
            if is_possible && ui.add(Button::new(name).frame_when_inactive(false)).clicked() {
                edit = Some(change);
            }
        }
        edit.iter().for_each(|edit| self.workspace.edit_pack(edit));
    }

    fn chapter_ending(&mut self, ui: &mut Ui, index: usize, chapter: &Chapter) {
        let (mut ending, mut star_level) = (chapter.ending.line().to_owned(), chapter.star_level);
        let label = ui.weak("Ending");
        // It is one line of text, which wraps so that all of it can be read.
        let field = TextEdit::multiline(&mut ending).desired_rows(1).return_key(None);
        let field = field.hint_text("A line for the page after its puzzles");
        let field = field.desired_width((ui.available_width() - 190.0).clamp(200.0, 760.0));
        match chapter.ending.pages().len() {
            0 if ui.add(field).labelled_by(label.id).changed() => {
                self.workspace.adjust_pack_field(&format!("/chapters/{index}/ending"), ending);
            }
            0 => {}
            pages => _ = ui.label(format!("{}, under Story.", count(pages, "page"))),
        }
        let check = ui.checkbox(&mut star_level, "Ends in a star level");
        if check
            .on_hover_text("Its last puzzle is optional, and is offered after the ending")
            .changed()
        {
            self.workspace.set_pack_field(&format!("/chapters/{index}/starLevel"), star_level);
        }
    }

    /// One of a chapter's levels, or after the last of them a place to drop another.
    fn entry(&mut self, ui: &mut Ui, width: f32, [chapter, index]: [usize; 2], cards: &Cards) {
        let fields = &self.pack.chapters[chapter];
        let Some(entry) = fields.levels.get(index) else {
            let name = chapter_name(chapter, fields);
            return self.drop_zone(ui, width, &name, Place::Chapter(chapter, usize::MAX));
        };
        let path = path_in_pack(entry);
        if let Some(card) = path.as_ref().and_then(|path| cards.at(&self.folder.join(path))) {
            return self.card(
                ui,
                width,
                (card, self.pack.look(&fields.look)),
                Place::Chapter(chapter, index),
            );
        }
        let listing = self.workspace.project.listing();
        let mut missing = listing.pack.iter().flat_map(|pack| &pack.missing);
        let found = missing.find(|it| Some(&it.path) == path.as_ref() && it.likely.is_some());
        let text = match found.and_then(|it| it.likely.as_ref()) {
            Some(file) => {
                format!("{entry} is not here.\nClick to relink it to {}.", file.path().display())
            }
            None => format!("{entry} is not here.\nClick to take it off the list."),
        };
        match (outline(ui, width, &text, &text).clicked(), found) {
            (true, Some(file)) => self.workspace.relink(std::slice::from_ref(file)),
            (true, None) => self.workspace.edit_pack(&PackEdit::Move(entry.clone(), Place::Drafts)),
            (false, _) => {}
        }
    }

    fn card(&mut self, ui: &mut Ui, width: f32, (card, look): (&LevelCard, Look), place: Place) {
        let response = show_card(ui, self.workspace, (card, look), width, |ui, workspace| {
            let chapters = self.pack.chapters.iter().enumerate();
            let places = chapters
                .map(|(index, it)| (chapter_name(index, it), Place::Chapter(index, usize::MAX)));
            ui.menu_button("Move to", |ui| {
                for (name, place) in places.chain([("Drafts".to_owned(), Place::Drafts)]) {
                    if ui.button(name).clicked() {
                        workspace.move_in_pack(card.level.path(), place);
                    }
                }
            });
        });
        self.take_drop(ui, &response, place, Some(card.level.path()));
    }

    fn drop_zone(&mut self, ui: &mut Ui, width: f32, name: &str, place: Place) {
        let response = outline(ui, width, "Drag a level here", &format!("Drag a level to {name}"));
        self.take_drop(ui, &response, place, None);
    }

    fn take_drop(&mut self, ui: &Ui, target: &Response, place: Place, own: Option<&Path>) {
        // A level from earlier in the same chapter takes this card's place by going after it.
        let goes_after = |held: &PathBuf| {
            let is_earlier = |listed: gullet_engine::pack::Listed| {
                matches!(place, Place::Chapter(chapter, index) if listed.chapter == chapter && listed.index < index)
                    && self.folder.join(listed.path) == *held
            };
            (own != Some(held))
                .then(|| own.is_some() && self.pack.listed().into_iter().any(is_earlier))
        };
        if let Some(level) = dropped_on(ui, target, goes_after) {
            self.workspace.move_in_pack(&level, place);
        }
    }
}

/// An empty place, as large as a card.
fn outline(ui: &mut Ui, width: f32, text: &str, label: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    let (painter, colour) = (ui.painter_at(rect), ui.visuals().weak_text_color());
    painter.rect_stroke(rect, 6, (1.0, colour.gamma_multiply(0.35)), StrokeKind::Inside);
    let galley = painter.layout(text.to_owned(), FontId::proportional(12.5), colour, width - 16.0);
    painter.galley(
        Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect).min,
        galley,
        colour,
    );
    response
}
