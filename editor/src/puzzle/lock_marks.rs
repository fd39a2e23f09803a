//! The marks that a level's pins and requirements make on the canvas.

use eframe::egui::{Align2, Color32, FontId, Painter, Shape, StrokeKind, vec2};
use gullet_engine::puzzle::{Cell, PuzzleFile};
use gullet_player::Sketch;

use crate::style::{NAVY, RED, VIOLET};

/// A veil over each pinned cell, and a pin in its corner.
pub fn draw_pins(painter: &Painter, sketch: &Sketch, file: &PuzzleFile) {
    for rect in file.design.iter().flat_map(|design| &design.pinned).map(|&it| sketch.rect(it)) {
        let head = rect.lerp_inside(vec2(0.78, 0.22));
        painter.rect(
            rect,
            0,
            Color32::from_white_alpha(46),
            (1.0, Color32::WHITE),
            StrokeKind::Inside,
        );
        painter.line_segment([head, rect.lerp_inside(vec2(0.6, 0.44))], (2.0, NAVY));
        painter.circle(head, rect.width() * 0.1, RED, (1.0, Color32::WHITE));
    }
}

/// Each requirement's number, on its cells.
pub fn draw_requirements(
    painter: &Painter,
    sketch: &Sketch,
    file: &PuzzleFile,
    first_fruit: Option<Cell>,
) {
    let mut marked: Vec<Cell> = Vec::new();
    let mut badge = |cell: Cell, text: String| {
        let rect = sketch.rect(cell);
        painter.rect_stroke(rect.shrink(2.0), 5, (2.5, VIOLET), StrokeKind::Inside);
        let earlier = marked.iter().filter(|&&other| other == cell).count();
        let centre = rect.left_top() + vec2(6.0 + 19.0 * earlier as f32, 6.0);
        marked.push(cell);
        painter.circle(centre, 9.0, VIOLET, (1.0, Color32::WHITE));
        painter.text(centre, Align2::CENTER_CENTER, text, FontId::monospace(10.0), Color32::WHITE);
    };
    for (number, requirement) in
        (1_usize..).zip(file.design.iter().flat_map(|design| &design.require))
    {
        if let Some(cells) = requirement.before {
            let ends = cells.map(|cell| sketch.rect(cell).left_top() + vec2(6.0, 6.0));
            painter.extend(Shape::dashed_line(&ends, (2.0, VIOLET), 5.0, 5.0));
        }
        let has_several = requirement.cells().count() > 1;
        for (cell, letter) in requirement.cells().zip(('a'..='z').cycle()) {
            badge(cell, number.to_string() + &String::from_iter(has_several.then_some(letter)));
        }
    }
    first_fruit.into_iter().for_each(|cell| badge(cell, "a".to_owned()));
}
