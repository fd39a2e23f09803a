//! What can be wrong with a pack's own text.

use unic_langid::LanguageIdentifier;

use super::keywords::{BuiltInLook, Sound, Tune, keyword, named};
use super::{FileUse, NamedFile, Pack, check_colour, filled, path_in_pack};
use crate::format::{Code, Report, field_name, nearest, pointer_to, quote};
use crate::site::site_address;

impl Pack {
    /// Reports all that can be known without opening another file.
    pub(crate) fn check(&self, report: &mut Report) {
        self.list(report);
        if self.id.trim().is_empty() {
            bad_value("/id", "is empty: give the pack a name that no other game has", report);
        }
        if self.chapters.iter().all(|it| it.levels.is_empty()) && report.is_sound("/chapters") {
            report.problem(Code::EmptyPack, "no chapter lists a level").at("/chapters");
        }
        if let Some(Err(error)) = filled(&self.site).map(site_address) {
            report.problem(Code::BadValue, format!("in `site`, {error}")).at("/site");
        }
        if let Some(written) = filled(&self.language).filter(|_| self.language().is_none()) {
            let complaint = format!(
                "must be a language's code, such as `fr` or `pt-BR`, not {}",
                quote(written)
            );
            bad_value("/language", &complaint, report);
        }
        if self.reefs.fish.len() > 3 {
            bad_value("/reefs/fish", "has more than 3 names", report);
        }
        self.check_looks(report);
        self.pieces.check("", report);
        for (pointer, colour) in
            [("/panelColour", &self.panel_colour), ("/accentColour", &self.accent_colour)]
        {
            colour.iter().for_each(|colour| check_colour(colour, pointer, report));
        }
        for name in self.sounds.keys().filter(|name| named(Sound::ALL, name).is_none()) {
            let known: Vec<String> = Sound::ALL.iter().map(keyword).collect();
            let complaint = format!("is no effect{}", suggestion(name, &known));
            bad_value(&pointer_to("/sounds", name), &complaint, report);
        }
        self.named_files().iter().for_each(|file| check_file_name(file, report));
    }

    fn check_looks(&self, report: &mut Report) {
        self.looks.iter().for_each(|(name, look)| look.check(&pointer_to("/looks", name), report));
        let of_chapters = self.chapters.iter().enumerate();
        let uses = of_chapters.map(|(index, it)| (format!("/chapters/{index}/look"), &it.look));
        for (pointer, name) in uses.chain([("/titleLook".to_owned(), &self.title_look)]) {
            if !(name.trim().is_empty()
                || self.own_look(name).is_some()
                || BuiltInLook::named(name).is_some())
            {
                let hint = suggestion(name, &self.look_names());
                let complaint = format!(
                    "must name a built-in look or one of `looks`, not {}{hint}",
                    quote(name)
                );
                bad_value(&pointer, &complaint, report);
            }
        }
    }
}

/// A language's code as people write it: in any letter case, and with `-` or `_`. A word such as
/// "French" is none.
pub fn parse_language(written: &str) -> Option<LanguageIdentifier> {
    let language: LanguageIdentifier = written.trim().parse().ok()?;
    (!language.language.is_empty() && language.language.as_str().len() <= 3).then_some(language)
}

fn check_file_name(NamedFile { pointer, written, used_as }: &NamedFile, report: &mut Report) {
    let (name, extensions) = (written.to_lowercase(), used_as.extensions());
    let fits =
        extensions.is_empty() || extensions.iter().any(|it| name.ends_with(&format!(".{it}")));
    if path_in_pack(written).is_none() {
        outside(written, pointer, report);
    } else if !fits {
        let tunes = Tune::ALL.iter().filter(|_| *used_as == FileUse::Music).map(keyword);
        let hint = suggestion(written, &Vec::from_iter(tunes));
        let tune = if *used_as == FileUse::Music { "a built-in tune or " } else { "" };
        let complaint = format!("must be {tune}{}, not {}{hint}", used_as.format(), quote(written));
        bad_value(pointer, &complaint, report);
    }
}

fn suggestion(written: &str, known: &[String]) -> String {
    let near = nearest(written, known.iter().map(String::as_str));
    near.map(|near| format!("; the nearest is {}", quote(near))).unwrap_or_default()
}

/// `complaint` ends a sentence about the field.
fn bad_value(pointer: &str, complaint: &str, report: &mut Report) {
    if report.is_sound(pointer) {
        report.problem(Code::BadValue, format!("{} {complaint}", field_name(pointer))).at(pointer);
    }
}

pub(super) fn outside(written: &str, pointer: &str, report: &mut Report) {
    if report.is_sound(pointer) {
        let message = format!(
            "{} is outside the pack's folder: give the path of a file inside it, from there",
            quote(written)
        );
        report.problem(Code::OutsidePack, message).at(pointer);
    }
}
