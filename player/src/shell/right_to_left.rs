//! Lays out text that has Arabic or Hebrew in it.
//!
//! egui sets every line from left to right, and a browser draws the letters that our font lacks one by one, so they do
//! not join. Here Arabic letters are first replaced by their joined forms. egui then breaks the lines, each line is put
//! into the order in which it is seen, and that is laid out again.

use std::sync::Arc;

use ar_reshaper::{ArabicReshaper, ReshaperConfig};
use eframe::egui::text::{ByteIndex, LayoutJob, LayoutSection, TextWrapping};
use eframe::egui::{Align, Galley, Painter};
use unicode_bidi::{
    BidiClass, Direction, Level, ParagraphBidiInfo, bidi_class, get_base_direction,
};
use unicode_segmentation::UnicodeSegmentation;

/// Each is drawn as its partner among right-to-left letters.
const MIRRORED: [[&str; 2]; 5] = [["(", ")"], ["[", "]"], ["{", "}"], ["<", ">"], ["«", "»"]];

/// As [`Painter::layout_job`], for a job of one section. Lines of a right-to-left text that was to be set at the left
/// are set at the right, and the galley then lies to the left of its origin.
pub fn lay_out(painter: &Painter, job: LayoutJob) -> Arc<Galley> {
    if !job.text.chars().any(|it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL)) {
        return painter.layout_job(job);
    }
    let reshaper =
        ArabicReshaper::new(ReshaperConfig { delete_harakat: false, ..ReshaperConfig::default() });
    let joined = reshaper.reshape(&job.text);
    let broken = painter.layout_job(letter_by_letter(&job, joined.clone()));
    let mut levels = joined.split('\n').map(|it| {
        if get_base_direction(it) == Direction::Rtl { Level::rtl() } else { Level::ltr() }
    });
    let first = levels.next().unwrap_or(Level::ltr());
    let (mut level, mut lines) = (first, Vec::new());
    for row in &broken.rows {
        lines.push(visual_order(row.text().trim_end(), level));
        level = if row.ends_with_newline { levels.next().unwrap_or(level) } else { level };
    }
    let halign = if first.is_rtl() && job.halign == Align::Min { Align::Max } else { job.halign };
    let seen = LayoutJob {
        halign,
        wrap: TextWrapping::no_max_width(),
        ..letter_by_letter(&job, lines.join("\n"))
    };
    let mut galley = painter.layout_job(seen);
    if broken.elided {
        Arc::make_mut(&mut galley).elided = true;
    }
    galley
}

/// A desktop shapes each section by itself, and would turn a longer one round again.
fn letter_by_letter(job: &LayoutJob, text: String) -> LayoutJob {
    let mut model = job.sections[0].clone();
    model.format.extra_letter_spacing = 0.0;
    let section = |(at, letter): (usize, &str)| LayoutSection {
        byte_range: ByteIndex(at)..ByteIndex(at + letter.len()),
        ..model.clone()
    };
    LayoutJob { sections: text.grapheme_indices(true).map(section).collect(), text, ..job.clone() }
}

/// One line from left to right, with no marks of direction left in it.
fn visual_order(line: &str, level: Level) -> String {
    if line.is_empty() {
        return String::new();
    }
    let (levels, runs) = ParagraphBidiInfo::new(line, Some(level)).visual_runs(0..line.len());
    let mirrored = |letter| {
        let partner =
            |pair: &[&'static str; 2]| Some(pair[1 - pair.iter().position(|it| *it == letter)?]);
        MIRRORED.iter().find_map(partner).unwrap_or(letter)
    };
    let seen = |run: std::ops::Range<usize>| match levels[run.start].is_rtl() {
        true => line[run].graphemes(true).rev().map(mirrored).collect(),
        false => line[run].to_owned(),
    };
    runs.into_iter().map(seen).collect::<String>().replace(['\u{2068}', '\u{2069}'], "")
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Color32, Context, FontId, RawInput};

    use super::*;

    fn lines(text: &str, width: f32) -> Vec<String> {
        let (context, mut lines) = (Context::default(), Vec::new());
        let mut output = context.run_ui(RawInput::default(), |ui| {
            let job = LayoutJob::simple(
                text.to_owned(),
                FontId::proportional(16.0),
                Color32::WHITE,
                width,
            );
            lines = lay_out(ui.painter(), job).rows.iter().map(|row| row.text()).collect();
        });
        output.textures_delta.clear();
        lines
    }

    #[test]
    fn arabic_is_joined_and_runs_from_the_right_with_numbers_and_brackets_as_they_are_read() {
        // Seen from the left: the final form of b, then the final of a, then the initial of b.
        assert_eq!(lines("باب", 500.0), ["\u{fe8f}\u{fe8e}\u{fe91}"]);
        assert_eq!(lines("אב (12) גד!", 500.0), ["!דג (12) בא"]);
        assert_eq!(lines("Hint 1: \u{2068}אב גד!\u{2069}", 500.0), ["Hint 1: !דג בא"]);
        assert_eq!(lines("אב\nThen גד.", 500.0), ["בא", "Then דג."]);
    }

    #[test]
    fn a_wrapped_text_begins_on_its_first_line() {
        assert_eq!(lines("אבגדה וזחטי", 80.0), ["הדגבא", "יטחזו"]);
    }
}
