//! The project view's row of tabs, and the pages behind them that edit the pack. Each has its form at the left, and
//! what players will see at the right.

use std::sync::Arc;

use eframe::egui::{Panel, Rect, ScrollArea, Ui, vec2};
use gullet_player::PackPreview;

use super::languages::LanguagesPage;
use super::looks::LooksPage;
use super::pack_form::PackForm;
use super::story::StoryEditor;
use super::{pack_summary, publishing, sound, title};
use crate::style;
use crate::workspace::{Listing, Workspace};

const FORM_WIDTH: f32 = 500.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Levels,
    Looks,
    Sound,
    Story,
    Title,
    Languages,
    Publishing,
}

const PAGES: [(Page, &str); 7] = [
    (Page::Levels, "Levels"),
    (Page::Looks, "Looks"),
    (Page::Sound, "Sound"),
    (Page::Story, "Story"),
    (Page::Title, "Title and games"),
    (Page::Languages, "Languages"),
    (Page::Publishing, "Publishing"),
];

#[derive(Default)]
pub struct PackPages {
    page: Page,
    looks: LooksPage,
    story: StoryEditor,
    languages: LanguagesPage,
    /// What the preview was made from.
    listing: Option<Arc<Listing>>,
    preview: Option<PackPreview>,
}

impl PackPages {
    /// Stops its sound.
    pub fn suspend(&mut self) {
        (self.listing, self.preview) = (None, None);
    }

    pub fn manual_page(&self) -> &'static str {
        match self.page {
            Page::Levels => "projects.html",
            Page::Looks => "looks.html#looks",
            Page::Sound => "looks.html#sound",
            Page::Story => "looks.html#story",
            Page::Title => "looks.html#the-title",
            Page::Languages => "languages.html#translating-a-pack",
            Page::Publishing => "publishing.html",
        }
    }

    pub fn shows_levels(&self) -> bool {
        self.page == Page::Levels
    }

    /// Returns false if it has shown no more than its tabs, so that the levels should follow.
    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace, listing: &Arc<Listing>) -> bool {
        // An open dialog may be asking for a certain field's file.
        let is_asking = workspace.is_asking();
        if !is_asking {
            workspace.file_fields.clear();
        }
        let Some(mut form) = PackForm::new(workspace, listing) else { return false };
        ui.horizontal_wrapped(|ui| {
            for (page, name) in PAGES {
                if ui.selectable_value(&mut self.page, page, name).changed() {
                    self.suspend();
                }
            }
        });
        if self.shows_levels() {
            return false;
        }
        let is_stale = self.update_preview(ui, listing);
        let width = FORM_WIDTH.min(ui.available_width());
        let panel =
            Panel::left("pack form").resizable(false).exact_size(width).show_separator_line(false);
        panel.frame(style::side_frame(ui).corner_radius(6)).show(ui, |ui| {
            ScrollArea::vertical().id_salt(self.page as u8).auto_shrink(false).show(ui, |ui| {
                ui.scope(|ui| pack_summary::problems(ui, form.workspace, listing));
                self.form(ui, &mut form, is_stale);
            });
        });
        if !is_asking && !form.workspace.is_asking() {
            form.workspace.file_fields = match self.page {
                Page::Looks | Page::Sound => vec![self.looks.music_field(form.pack)],
                Page::Story => Vec::from_iter(self.story.picture_field(form.pack)),
                Page::Title => vec![title::logo_field()],
                _ => Vec::new(),
            };
        }
        self.picture(ui, &form);
        true
    }

    /// Says whether the project has been read again.
    fn update_preview(&mut self, ui: &Ui, listing: &Arc<Listing>) -> bool {
        let is_stale = !self.listing.as_ref().is_some_and(|known| Arc::ptr_eq(known, listing));
        if is_stale {
            let levels = listing.levels.iter().map(|level| (**level).clone()).collect();
            let earlier = self.preview.take();
            self.preview =
                listing.pack.as_ref().and_then(|pack| PackPreview::new(pack, levels, earlier));
            self.listing = Some(Arc::clone(listing));
        }
        let language = self.languages.chosen().filter(|_| self.page == Page::Languages);
        if let Some(preview) = &mut self.preview {
            preview.update(ui, language.map(ToString::to_string));
        }
        is_stale
    }

    fn form(&mut self, ui: &mut Ui, form: &mut PackForm, is_stale: bool) {
        match self.page {
            Page::Levels => {}
            Page::Looks => self.looks.form(ui, form, self.preview.as_mut()),
            Page::Sound => sound::form(ui, form, self.preview.as_mut()),
            Page::Story => self.story.form(ui, form),
            Page::Title => title::form(ui, form),
            Page::Languages => self.languages.form(ui, form, is_stale),
            Page::Publishing => publishing::form(ui, form),
        }
    }

    fn picture(&mut self, ui: &mut Ui, form: &PackForm) {
        let free = ui.available_rect_before_wrap();
        let free = free.with_min_x(free.left() + 12.0);
        let room = Rect::from_min_size(
            free.min,
            vec2(free.width(), free.height().min(free.width() * 0.75)),
        );
        match (self.page, &mut self.preview) {
            _ if room.width() < 200.0 => {}
            (Page::Looks, _) => self.looks.picture(ui, form, room),
            (Page::Story, Some(preview)) => self.story.picture(ui, form.pack, preview, room),
            (_, Some(preview)) => preview.title(ui, room),
            (_, None) => style::hint(ui, "The game is shown here once a chapter has a level."),
        }
    }
}
