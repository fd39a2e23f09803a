//! The page for a pack's language and its translations.

use std::collections::{HashMap, HashSet};

use eframe::egui::{Button, TextEdit, Ui};
use gullet_engine::level::{Source, count};
use gullet_engine::pack::{LanguageIdentifier, parse_language};
use gullet_project::locales::{LANGUAGES, player_translation};
use gullet_project::{PackFile, Translation, language_of, pack_texts, text_id, translation_path};

use super::grid::section;
use super::pack_form::{PackForm, table};
use crate::style;
use crate::widgets::choice;

/// Lines are laid out in groups of this many, and only those near the screen.
const GROUP: usize = 16;

/// One text that can be translated.
struct Line {
    id: String,
    /// What the pack says, or for one of Gullet's words, what Gullet says in this language or else in English.
    original: String,
    /// What is in its box.
    typed: String,
    /// Whether players would see it in another language if its box were empty.
    is_needed: bool,
    /// Why what was typed has not been saved.
    fault: Option<String>,
    is_listed: bool,
}

impl Line {
    fn is_lacking(&self) -> bool {
        self.is_needed && self.typed.trim().is_empty()
    }
}

/// Whose words are listed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Words {
    #[default]
    OfPack,
    OfGullet,
}

/// What a list of lines was made from.
#[derive(PartialEq)]
struct Origin {
    language: LanguageIdentifier,
    own_language: Option<LanguageIdentifier>,
    texts: Vec<String>,
    file: String,
}

#[derive(Default)]
pub struct LanguagesPage {
    chosen: Option<LanguageIdentifier>,
    new_code: String,
    words: Words,
    search: String,
    lists_all: bool,
    /// The pack's lines and Gullet's, in the order of `Words`.
    lines: [Vec<Line>; 2],
    /// The ids in the file that translate nothing.
    unused: Vec<String>,
    origin: Option<Origin>,
}

fn language_name(language: &LanguageIdentifier) -> String {
    let code = language.to_string();
    // The editor's font has no Japanese, so each is named in English.
    let names = ["English", "German", "Spanish", "French", "Brazilian Portuguese", "Japanese"];
    let known = LANGUAGES.iter().zip(names).find(|((known, _), _)| *known == code);
    known.map_or(code.clone(), |(_, name)| format!("{name} ({code})"))
}

fn text_of(file: Option<&PackFile>) -> String {
    let bytes = file.and_then(|file| file.read().ok()).unwrap_or_default();
    Source::decode(&bytes).text().to_owned()
}

fn values_of(translation: Option<&Translation>) -> HashMap<&str, String> {
    translation.into_iter().flat_map(Translation::values).collect()
}

impl LanguagesPage {
    pub fn chosen(&self) -> Option<&LanguageIdentifier> {
        self.chosen.as_ref()
    }

    /// `is_stale` says that the project has been read again since the last frame.
    pub fn form(&mut self, ui: &mut Ui, form: &mut PackForm, is_stale: bool) {
        table(ui, "language", |ui| {
            form.text_row(ui, ["Written in", "/language", "A language's code, such as fr"], 1);
        });
        style::hint(
            ui,
            "Players get this language, unless the pack has a translation into theirs.",
        );
        style::section(ui, "Translations");
        self.language_row(ui, form);
        let Some(language) = self.chosen.clone() else { return };
        if is_stale || self.origin.as_ref().is_none_or(|it| it.language != language) {
            self.read(form, &language);
        }
        self.filters(ui, form, &language);
        let words = self.words;
        let mut listed: Vec<&mut Line> =
            self.lines[words as usize].iter_mut().filter(|it| it.is_listed).collect();
        let mut has_written = false;
        for (number, group) in listed.chunks_mut(GROUP).enumerate() {
            section(ui, number, |ui| {
                for line in group {
                    has_written |= line_row(ui, form, &language, line, words);
                }
            });
        }
        // The boxes keep what is being typed, of which the file has a trimmed copy.
        if let Some(origin) = self.origin.as_mut().filter(|_| has_written) {
            let listing = form.workspace.project.listing();
            origin.file = text_of(
                listing.pack.as_ref().and_then(|it| it.files.get(&translation_path(&language))),
            );
        }
    }

    fn language_row(&mut self, ui: &mut Ui, form: &PackForm) {
        let translated = form
            .listing
            .pack
            .iter()
            .flat_map(|it| it.files.keys())
            .filter_map(|it| language_of(it));
        let shipped = LANGUAGES.iter().filter_map(|it| parse_language(it.0));
        let mut all: Vec<_> = translated
            .chain(self.chosen.clone())
            .chain(form.pack.language())
            .chain(shipped)
            .collect();
        let mut seen = HashSet::new();
        all.retain(|it| seen.insert(it.clone()));
        ui.horizontal(|ui| {
            let choices = all
                .into_iter()
                .map(|it| (language_name(&it), it))
                .map(|(name, it)| (Some(it), name));
            choice(
                ui,
                "Language",
                &mut self.chosen,
                [(None, "Choose a language".to_owned())].into_iter().chain(choices),
            );
            let label = ui.weak("or by its code");
            ui.add(TextEdit::singleline(&mut self.new_code).desired_width(60.0).hint_text("it"))
                .labelled_by(label.id);
            let other = parse_language(&self.new_code);
            if ui.add_enabled(other.is_some(), Button::new("Translate")).clicked() {
                (self.chosen, self.new_code) = (other, String::new());
            }
        });
    }

    fn read(&mut self, form: &PackForm, language: &LanguageIdentifier) {
        let origin = Origin {
            language: language.clone(),
            own_language: form.pack.language(),
            texts: pack_texts(form.pack, form.listing.levels.iter().map(|level| &**level)),
            file: text_of(
                form.listing.pack.as_ref().and_then(|it| it.files.get(&translation_path(language))),
            ),
        };
        if self.origin.as_ref() == Some(&origin) {
            return;
        }
        let own = Translation::parse(&origin.file).ok();
        let (mut values, plain) = (
            values_of(own.as_ref()),
            own.as_ref().map(Translation::plain_texts).unwrap_or_default(),
        );
        let line = |id: String, original, typed, is_needed| Line {
            id,
            original,
            typed,
            is_needed,
            fault: None,
            is_listed: true,
        };
        let is_foreign =
            origin.own_language.as_ref().is_none_or(|own| own.language != language.language);
        let of_pack = Vec::from_iter(origin.texts.iter().map(|text| {
            let id = text_id(text);
            let written = values.remove(&*id);
            let typed = plain.get(&*id).cloned().or(written).unwrap_or_default();
            line(id, text.clone(), typed, is_foreign)
        }));
        let near = LANGUAGES
            .iter()
            .filter_map(|it| parse_language(it.0))
            .find(|it| it.language == language.language);
        let shipped =
            Translation::parse(&text_of(near.as_ref().and_then(player_translation).as_ref())).ok();
        let mut shipped = values_of(shipped.as_ref());
        let of_gullet = Translation::english().values().map(|(id, english)| {
            line(
                id.to_owned(),
                shipped.remove(id).unwrap_or(english),
                values.remove(id).unwrap_or_default(),
                near.is_none(),
            )
        });
        self.lines = [of_pack, of_gullet.collect()];
        self.unused = values.into_keys().map(str::to_owned).collect();
        self.origin = Some(origin);
        self.filter();
    }

    /// A line that is being typed in stays listed, since this is only done when a filter changes.
    fn filter(&mut self) {
        let search = self.search.trim().to_lowercase();
        for lines in &mut self.lines {
            let lists_all = self.lists_all || !lines.iter().any(Line::is_lacking);
            for line in lines {
                let is_found = [&line.id, &line.original, &line.typed]
                    .iter()
                    .any(|it| it.to_lowercase().contains(&search));
                line.is_listed = is_found && (lists_all || line.is_lacking());
            }
        }
    }

    fn filters(&mut self, ui: &mut Ui, form: &mut PackForm, language: &LanguageIdentifier) {
        ui.horizontal(|ui| {
            for (words, name) in
                [(Words::OfPack, "The pack's words"), (Words::OfGullet, "Gullet's words")]
            {
                let state =
                    match self.lines[words as usize].iter().filter(|it| it.is_lacking()).count() {
                        0 => "none lacking".to_owned(),
                        lacking => format!("{lacking} lacking"),
                    };
                ui.selectable_value(&mut self.words, words, format!("{name}: {state}"));
            }
        });
        ui.horizontal(|ui| {
            let label = ui.label("Find");
            let search = ui
                .add(TextEdit::singleline(&mut self.search).desired_width(160.0))
                .labelled_by(label.id);
            if search.changed()
                | ui.checkbox(&mut self.lists_all, "List translated lines too").changed()
            {
                self.filter();
            }
        });
        ui.scope(|ui| {
            let text = format!("Remove {} of words that have changed or gone", count(self.unused.len(), "translation"));
            if !self.unused.is_empty() && ui.button(text).clicked() {
                let remove = |file: &mut Translation| self.unused.iter().try_for_each(|id| file.set(id, "", ""));
                form.workspace.error = form.workspace.change_translation(language, remove).err();
            }
            if self.words == Words::OfGullet {
                style::hint(ui, "These are written in Fluent, so keep each { $value }. What you type takes the place of Gullet's.");
            }
        });
    }
}

/// Says whether it has written the file.
fn line_row(
    ui: &mut Ui,
    form: &mut PackForm,
    language: &LanguageIdentifier,
    line: &mut Line,
    words: Words,
) -> bool {
    ui.add_space(4.0);
    let label = ui.label(&line.original).on_hover_text(&line.id);
    let edit = TextEdit::multiline(&mut line.typed)
        .id_salt(&line.id)
        .desired_rows(1)
        .desired_width(f32::INFINITY);
    let has_changed = ui.add(edit).labelled_by(label.id).changed();
    if has_changed {
        let value = if words == Words::OfPack {
            Translation::escaped(&line.typed)
        } else {
            line.typed.clone()
        };
        line.fault = form
            .workspace
            .change_translation(language, |file| file.set(&line.id, &value, &line.original))
            .err();
    }
    ui.scope(|ui| {
        if let Some(why) = &line.fault {
            ui.colored_label(ui.visuals().error_fg_color, format!("Not saved: {why}"));
        }
    });
    has_changed && line.fault.is_none()
}
