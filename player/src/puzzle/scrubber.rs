//! A track of moves with a knob to drag, which marks where something happened.

use eframe::egui::{Align2, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use gullet_engine::puzzle::{Event, Move, Observer, Puzzle, State, step};

use super::palette::{APPLE, PORTAL_GLOW};
use crate::language::tr;
use crate::shell::{Icon, PAPER, SUN, ink, label_at};

/// Each has a shape of its own. Where several fall on one spot, the last in this order is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Push,
    Jump,
    Meal,
    Checkpoint,
}

#[derive(Default)]
struct MarkObserver(Option<Mark>);

impl Observer for MarkObserver {
    fn notice(&mut self, event: Event, _: &State) {
        self.0 = self.0.max(match event {
            Event::Ate(_) => Some(Mark::Meal),
            Event::Pushed(_) => Some(Mark::Push),
            Event::Jumped(_) => Some(Mark::Jump),
            _ => None,
        });
    }
}

/// The meals, pushes and jumps, each with the number of its move.
pub fn marks(puzzle: &Puzzle, moves: &[Move]) -> Vec<(Mark, usize)> {
    let mut state = puzzle.start().clone();
    let mark = |(number, &played): (usize, &Move)| {
        let mut happened = MarkObserver::default();
        step(puzzle.board(), &mut state, played, &mut happened).ok()?;
        Some((happened.0?, number))
    };
    let mut marks: Vec<_> = (1..).zip(moves).filter_map(mark).collect();
    marks.sort();
    marks
}

pub struct Scrubber<'a> {
    pub name: &'a str,
    /// The moves that are made, of how many.
    pub at: usize,
    pub count: usize,
    pub marks: &'a [(Mark, usize)],
}

impl Scrubber<'_> {
    /// Also returns the move that is pointed at, while the track is pressed.
    pub fn show(&self, ui: &Ui, room: Rect, sense: Sense) -> (Response, Option<usize>) {
        let (track, figures) = room.split_left_right_at_x(room.right() - 84.0);
        let response = ui.interact(track, ui.scope_id().with(self.name), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, self.name));
        let (span, count, painter) =
            (track.shrink(12.0).x_range(), self.count.max(1) as f32, ui.painter());
        let pointed = response.interact_pointer_pos().map(|point| {
            (((point.x - span.min) / span.span()).clamp(0.0, 1.0) * self.count as f32).round()
                as usize
        });
        let line = track.center().y + 3.0;
        let place = |moves: usize| pos2(span.min + moves as f32 / count * span.span(), line);
        let knob = place(pointed.unwrap_or(self.at));
        for (end, colour) in [(pos2(span.max, line), ink()), (knob, SUN)] {
            painter.rect_filled(Rect::from_two_pos(place(0), end).expand(4.0), 4, colour);
        }
        let mut last = None;
        for &(mark, number) in self.marks {
            let spot = place(number) - vec2(0.0, 15.0);
            // Marks of one kind that would lie on each other are drawn once.
            if last.is_some_and(|(kind, x): (Mark, f32)| kind == mark && (spot.x - x).abs() < 3.0) {
                continue;
            }
            last = Some((mark, spot.x));
            match mark {
                Mark::Meal => _ = painter.circle(spot, 4.0, APPLE, (1.0, PAPER)),
                Mark::Push => {
                    _ = painter.rect_filled(Rect::from_center_size(spot, vec2(7.0, 7.0)), 1, PAPER);
                }
                Mark::Jump => _ = painter.circle_stroke(spot, 3.5, (2.0, PORTAL_GLOW)),
                Mark::Checkpoint => Icon::Flag.paint(painter, spot + vec2(4.0, 0.0), 7.0, SUN),
            }
        }
        painter.circle(knob, 9.0, PAPER, (if response.has_focus() { 3.0 } else { 0.0 }, SUN));
        label_at(
            ui,
            figures,
            Align2::RIGHT_CENTER,
            &tr!("of-total", number = self.at, total = self.count),
            15.0,
            PAPER,
        );
        (response, pointed)
    }
}
