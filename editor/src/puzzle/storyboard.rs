//! The strip above the timeline that shows the key moments of its moves.

use eframe::egui::{Label, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::Puzzle;
use gullet_solver::Moment;

use super::{PuzzleEditor, art};
use crate::style;

/// The room under a picture for its sentence.
const TEXT_HEIGHT: f32 = 62.0;
const NARROWEST_CARD: f32 = 150.0;

impl PuzzleEditor {
    /// A click on a moment goes there.
    pub(super) fn storyboard(&mut self, ui: &mut Ui) {
        let Some(line) = self.timeline.line().filter(|line| !line.moments.is_empty()) else {
            return style::hint(ui, "Nothing happens in these moves but walking.");
        };
        let (puzzle, mut clicked) = (line.game().puzzle(), None);
        let current = line.moments.iter().rposition(|moment| moment.after <= line.at());
        // The strip follows the timeline only as that passes a moment, so that it can be scrolled by hand.
        let is_news = std::mem::replace(&mut self.shown_moment, current) != current;
        let height = (ui.available_height() - TEXT_HEIGHT).max(40.0);
        ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                for (index, moment) in line.moments.iter().enumerate() {
                    let is_current = current == Some(index);
                    let shown =
                        ui.vertical(|ui| card(ui, height, self.look, puzzle, moment, is_current));
                    if is_current && is_news {
                        shown.response.scroll_to_me(None);
                    }
                    clicked = clicked.or(shown.inner.then_some(moment.after));
                }
            });
        });
        if let Some(after) = clicked {
            self.timeline.go_to(after);
            ui.ctx().request_repaint();
        }
    }
}

/// Says whether it was clicked.
fn card(
    ui: &mut Ui,
    height: f32,
    look: Look,
    puzzle: &Puzzle,
    moment: &Moment,
    is_current: bool,
) -> bool {
    let shape = f32::from(puzzle.board().width()) / f32::from(puzzle.board().height());
    let width = (height * shape.min(2.2)).max(NARROWEST_CARD);
    ui.set_width(width);
    let (rect, picture) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    picture.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("Go to move {}", moment.after))
    });
    if ui.is_rect_visible(rect) {
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 4, ui.visuals().faint_bg_color);
        let sketch = art::draw_picture(&painter, rect, look, (puzzle, &moment.state));
        if let Some(all) =
            moment.cells.iter().map(|&cell| sketch.rect(cell)).reduce(|a, b| a.union(b))
        {
            painter.rect_stroke(all.expand(1.5), 4, (2.0, style::AMBER), StrokeKind::Outside);
        }
        if is_current || picture.hovered() || picture.has_focus() {
            painter.rect_stroke(rect, 4, (3.0, ui.visuals().selection.bg_fill), StrokeKind::Inside);
        }
    }
    ui.add(
        Label::new(RichText::new(format!("{}. {}", moment.after, moment.text)).size(12.0)).wrap(),
    );
    picture.clicked()
}
