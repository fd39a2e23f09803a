//! The bold text of the menus and HUDs.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::*;

use super::right_to_left::lay_out;
use super::{ink, is_cramped};

/// Paints text in bold, which the built-in font lacks, by overprinting it.
pub fn paint_bold(painter: &Painter, corner: Pos2, galley: &Arc<Galley>, colour: Color32) {
    let pixel = 1.0 / painter.pixels_per_point();
    let size = galley.job.sections.first().map_or(0.0, |section| section.format.font_id.size);
    // The strokes of Japanese and Chinese letters would run together.
    let is_dense = galley.text().contains(|it| matches!(it, '\u{3040}'..='\u{9fff}'));
    let extra = if is_dense { 0.0 } else { (size / 24.0 / pixel).round() };
    for step in 0..=extra as u8 {
        painter.galley(corner + vec2(f32::from(step) * pixel, 0.0), Arc::clone(galley), colour);
    }
    painter.galley(corner, Arc::clone(galley), colour);
}

fn layout(painter: &Painter, text: &str, size: f32, width: f32) -> LayoutJob {
    let mut job =
        LayoutJob::simple(text.to_owned(), FontId::proportional(size), Color32::PLACEHOLDER, width);
    job.sections.iter_mut().for_each(|section| {
        section.format.extra_letter_spacing = (size / 24.0).max(0.5 / painter.pixels_per_point());
    });
    job
}

/// One line of text, aligned within `room`. If it is too wide it is made smaller, and failing that
/// cut short.
pub fn text_in(
    painter: &Painter,
    room: Rect,
    align: Align2,
    text: &str,
    size: f32,
    colour: Color32,
) {
    /// At the normal UI scale.
    const SMALLEST: f32 = 10.5;
    let smallest = SMALLEST / painter.ctx().zoom_factor().max(1.0);
    let line = |size| {
        let wrap = text::TextWrapping::truncate_at_width(room.width());
        lay_out(painter, LayoutJob { wrap, ..layout(painter, text, size, room.width()) })
    };
    let (mut size, mut galley) = (size, line(size));
    while galley.elided && size > smallest {
        size = (size - 1.0).floor().max(smallest);
        galley = line(size);
    }
    let corner = align.align_size_within_rect(galley.size(), room).min - galley.rect.min.to_vec2();
    paint_bold(painter, corner, &galley, colour);
}

/// The same, and known to screen readers.
pub fn label_at(ui: &Ui, room: Rect, align: Align2, text: &str, size: f32, colour: Color32) {
    let response = ui.interact(
        room,
        Id::unique(("label", text, room.left() as i32, room.top() as i32)),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    text_in(ui.painter(), room, align, text, size, colour);
}

/// Text in lines of at most this width.
pub fn wrapped(painter: &Painter, text: &str, size: f32, width: f32) -> Arc<Galley> {
    lay_out(painter, layout(painter, text, size, width))
}

/// How wide a text is on one line.
pub fn text_width(painter: &Painter, text: &str, size: f32) -> f32 {
    wrapped(painter, text, size, f32::INFINITY).size().x
}

/// Text that wraps.
pub fn label(ui: &mut Ui, text: &str, size: f32, colour: Color32) {
    let galley = wrapped(ui.painter(), text, size, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    paint_bold(ui.painter(), rect.min - galley.rect.min.to_vec2(), &galley, colour);
}

/// The same, with each line in the middle of the column.
pub fn centred_label(ui: &mut Ui, text: &str, size: f32, colour: Color32) {
    let galley = centred(ui.painter(), text, size, ui.available_width());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    paint_bold(ui.painter(), rect.center_top(), &galley, colour);
}

/// Wrapped text, which `paint_bold` places by the middle of its top.
pub fn centred(painter: &Painter, text: &str, size: f32, width: f32) -> Arc<Galley> {
    lay_out(painter, LayoutJob { halign: Align::Center, ..layout(painter, text, size, width) })
}

/// Text with an outline, to stand on a scene: as large as fits in `room`, up to `size`.
pub fn outlined_label(ui: &Ui, room: Rect, text: &str, size: f32, colour: Color32) {
    const SMALLEST: f32 = 12.0;
    let painter = ui.painter();
    let mut size = size.max(SMALLEST).round();
    let mut galley = centred(painter, text, size, room.width());
    // Chinese and Japanese may be broken anywhere.
    let words = text.split_whitespace().count()
        + text.matches(|it| ('\u{3040}'..='\u{9fff}').contains(&it)).count();
    let breaks_words = |galley: &Galley| galley.rows.len() > words;
    while size > SMALLEST && (galley.size().y > room.height() || breaks_words(&galley)) {
        size = (size * 0.9).floor();
        galley = centred(painter, text, size, room.width());
    }
    let response = ui.interact(room, Id::unique(("outlined", text)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    let top = room.center() - vec2(0.0, galley.size().y.min(room.height()) / 2.0);
    let reach = (size * 0.07).max(1.5);
    for step in 0..16_u8 {
        let way = Vec2::angled(f32::from(step) * std::f32::consts::TAU / 16.0);
        paint_bold(painter, top + way * reach + vec2(0.0, reach / 3.0), &galley, ink());
    }
    paint_bold(painter, top, &galley, colour);
}

/// A dialog's first line.
pub fn dialog_heading(ui: &mut Ui, text: &str, colour: Color32) {
    label(ui, text, if is_cramped(ui.ctx().content_rect()) { 21.0 } else { 28.0 }, colour);
}

/// A dialog's running text.
pub fn note(ui: &mut Ui, text: &str, colour: Color32) {
    label(ui, text, if is_cramped(ui.ctx().content_rect()) { 12.0 } else { 15.0 }, colour);
}
