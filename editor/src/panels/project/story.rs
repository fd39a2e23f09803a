//! The page for a pack's prologue, and its chapters' openings and endings.

use eframe::egui::{Frame, Rect, Ui};
use gullet_engine::level::count;
use gullet_engine::pack::{FileUse, Pack, StoryPage};
use gullet_player::PackPreview;
use serde_json::{Value, json};

use super::names::chapter_name;
use super::pack_form::{PackForm, table};
use crate::style;
use crate::widgets::{choice, labelled_button};
use crate::workspace::FileField;

/// One list of pages.
struct Story<'a> {
    name: String,
    pointer: String,
    pages: &'a [StoryPage],
    look: &'a str,
}

fn stories(pack: &Pack) -> Vec<Story<'_>> {
    let (name, pointer) = ("Prologue".to_owned(), "/prologue".to_owned());
    let mut all = vec![Story { name, pointer, pages: &pack.prologue, look: pack.title_look() }];
    for (index, chapter) in pack.chapters.iter().enumerate() {
        all.extend([("opening", &chapter.opening[..]), ("ending", chapter.ending.pages())].map(
            |(key, pages)| Story {
                name: format!("{}: {key}", chapter_name(index, chapter)),
                pointer: format!("/chapters/{index}/{key}"),
                pages,
                look: &chapter.look,
            },
        ));
    }
    all
}

#[derive(Default)]
pub struct StoryEditor {
    /// Its index among the pack's stories.
    story: usize,
    /// The one that is shown.
    page: usize,
}

impl StoryEditor {
    fn story<'a>(&self, pack: &'a Pack) -> Story<'a> {
        let mut all = stories(pack);
        all.swap_remove(self.story.min(all.len() - 1))
    }

    pub fn picture_field(&self, pack: &Pack) -> Option<FileField> {
        let story = self.story(pack);
        (self.page < story.pages.len())
            .then(|| (format!("{}/{}/picture", story.pointer, self.page), FileUse::Picture))
    }

    pub fn form(&mut self, ui: &mut Ui, form: &mut PackForm) {
        let all = stories(form.pack);
        self.story = self.story.min(all.len() - 1);
        let named = all.iter().map(|it| format!("{} ({})", it.name, count(it.pages.len(), "page")));
        choice(ui, "Story", &mut self.story, named.enumerate());
        let story = &all[self.story];
        self.page = self.page.min(story.pages.len().saturating_sub(1));
        let written = match form.value(&story.pointer) {
            Value::Array(pages) => pages.clone(),
            // An ending of one line becomes the first page.
            Value::String(line) if !line.trim().is_empty() => vec![json!({ "text": line })],
            _ => Vec::new(),
        };
        let mut pages = written.clone();
        for index in 0..story.pages.len().min(written.len()) {
            let fill = if index == self.page {
                style::banner(ui.visuals())
            } else {
                ui.visuals().faint_bg_color
            };
            Frame::new().fill(fill).corner_radius(6).inner_margin(8).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| self.page_heading(ui, index, written.len(), &mut pages));
                self.page_fields(ui, form, &format!("{}/{index}", story.pointer), index);
            });
        }
        if ui.button("Add a page").clicked() {
            let speaker =
                pages.last().map(|last| ["speaker", "picture"].map(|key| (key, last[key].clone())));
            let fields = speaker.into_iter().flatten().filter(|it| !it.1.is_null());
            pages.push(fields.chain([("text", json!(""))]).collect());
            self.page = pages.len() - 1;
        }
        if pages != written {
            form.workspace.set_pack_field(&story.pointer, Some(pages).filter(|it| !it.is_empty()));
        }
        style::hint(
            ui,
            "Players can skip a story, and read it again from the map. A level's own intro and outro are typed beside the level.",
        );
    }

    fn page_heading(&mut self, ui: &mut Ui, index: usize, count: usize, pages: &mut Vec<Value>) {
        let name = format!("Page {}", index + 1);
        ui.selectable_value(&mut self.page, index, &name);
        let mut is_clicked =
            |verb: &str| labelled_button(ui, verb, &format!("{verb}: {name}")).clicked();
        for (verb, other) in [("Move up", index.checked_sub(1)), ("Move down", Some(index + 1))] {
            if let Some(other) = other.filter(|&other| other < count && is_clicked(verb)) {
                pages.swap(index, other);
                self.page = other;
            }
        }
        if is_clicked("Remove") {
            pages.remove(index);
        }
    }

    fn page_fields(&mut self, ui: &mut Ui, form: &mut PackForm, pointer: &str, index: usize) {
        table(ui, pointer, |ui| {
            let speaker =
                form.text_row(ui, ["Speaker", &format!("{pointer}/speaker"), "Nobody"], 1);
            let text = form.text_row(ui, ["Text", &format!("{pointer}/text"), "What is said"], 3);
            if speaker.has_focus() || text.has_focus() {
                self.page = index;
            }
            form.file_row(ui, ["Picture", &format!("{pointer}/picture"), "None"], FileUse::Picture);
        });
    }

    pub fn picture(&self, ui: &mut Ui, pack: &Pack, preview: &mut PackPreview, room: Rect) {
        let story = self.story(pack);
        preview.story(ui, room, story.pages, self.page, pack.look(story.look));
    }
}
