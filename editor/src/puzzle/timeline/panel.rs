//! The timeline under the canvas.

use eframe::egui::{
    Align, Color32, Label, Layout, Painter, Pos2, Rect, RichText, Role, Sense, Shape, StrokeKind,
    Ui, Vec2, WidgetInfo, vec2,
};
use gullet_engine::level::{Reading, count};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Status, format_moves};
use gullet_player::Sketch;
use gullet_player::describe_blocked_jump;
use gullet_solver::Prospect;

use super::{MoveSource, Timeline};
use crate::command::{Command, CommandState};
use crate::puzzle::tasks::PuzzleTasks;
use crate::style;
use crate::widgets::{command_button, progress};

const WIDEST_MOVE: f32 = 30.0;
const NARROWEST_BOX: f32 = 2.0;

impl Timeline {
    pub fn panel(
        &mut self,
        ui: &mut Ui,
        reading: &Reading,
        tasks: &PuzzleTasks,
        has_storyboard: bool,
        look: &Look,
    ) -> Option<Command> {
        let mut clicked = None;
        ui.horizontal(|ui| {
            let is_attempt = tasks.checked().is_some_and(|checked| checked.best_attempt.is_some());
            self.source_buttons(ui, reading, if is_attempt { "Best attempt" } else { "Solution" });
            let run = if self.running.is_some() { "Pause" } else { "Run" };
            let buttons = [
                (Command::Shorten, "Shorten"),
                (Command::SolveOn, "Solve on"),
                (Command::Forward, "›"),
                (Command::Run, run),
                (Command::Back, "‹"),
                (Command::Rewind, "«"),
            ];
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let state = Some(CommandState::Toggle(has_storyboard));
                clicked = command_button(ui, Command::Storyboard, "Storyboard", state);
                for (command, name) in buttons {
                    clicked = clicked.or(command_button(
                        ui,
                        command,
                        name,
                        self.command_state(command, reading),
                    ));
                }
            });
        });
        self.move_boxes(ui, reading.puzzle().is_some_and(|it| it.start().snakes().len() > 1), look);
        self.status(ui, reading);
        clicked
    }

    fn source_buttons(&mut self, ui: &mut Ui, reading: &Reading, solution: &str) {
        let has_intended = reading
            .puzzle_file()
            .and_then(|file| file.design.as_ref()?.solution.as_ref())
            .is_some();
        let sources = [
            (MoveSource::Solution, solution, true),
            (MoveSource::Playtest, "Playtest", !self.playtest.is_empty()),
            (MoveSource::Intended, "Intended", has_intended),
            (MoveSource::Mended, "Mended", self.source == MoveSource::Mended),
            (MoveSource::Joined, "Joined", self.source == MoveSource::Joined),
            (MoveSource::Shortened, "Shortened", self.shortening.longer().is_some()),
            (self.source.clone(), "Bypass", matches!(self.source, MoveSource::Bypass(_))),
            (self.source.clone(), "Other way", matches!(self.source, MoveSource::OtherWay { .. })),
        ];
        for (source, name, _) in sources.into_iter().filter(|&(.., exists)| exists) {
            if ui.selectable_label(self.source == source, name).clicked() {
                self.show(source);
                ui.ctx().request_repaint();
            }
        }
    }

    /// A box for the start, and one for each move, with a band of the colour of the snake that moves.
    fn move_boxes(&mut self, ui: &mut Ui, has_several_snakes: bool, look: &Look) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Canvas,
                true,
                format!("Timeline {}", format_moves(&self.moves)),
            )
        });
        let width = (rect.width() / (self.moves.len() + 1) as f32).min(WIDEST_MOVE);
        if let Some(point) = response.interact_pointer_pos() {
            self.go_to((((point.x - rect.left()) / width) as usize).min(self.moves.len()));
            ui.ctx().request_repaint();
        }
        let (visuals, painter) = (ui.visuals(), ui.painter());
        // Where moves are too many to be told apart, a box stands for several.
        let stride = (NARROWEST_BOX / width).ceil().max(1.0) as usize;
        let size = vec2(width * stride as f32, rect.height());
        let place = |index: usize| {
            Rect::from_min_size(
                rect.min + vec2((index as f32 * width).min(rect.width() - size.x), 0.0),
                size,
            )
        };
        let parting = self.parting();
        let marked = [self.lost_after(), parting.map(|common| common + 1), Some(self.moves.len())];
        let marked =
            marked.into_iter().flatten().filter(|&it| stride > 1 && it <= self.moves.len());
        for index in (0..=self.moves.len()).step_by(stride).chain(marked) {
            let idle = visuals.widgets.inactive.weak_bg_fill;
            let fill = match self.lost_after() {
                Some(lost) if index == lost => style::RED,
                Some(lost) if index > lost => idle.lerp_to_gamma(style::RED, 0.3),
                _ if self.wins && index == self.moves.len() => style::GREEN,
                _ if parting.is_some_and(|common| index == common + 1) => style::AMBER,
                _ if self
                    .detours
                    .iter()
                    .any(|it| it.start < index + stride - 1 && index <= it.end) =>
                {
                    style::AMBER
                }
                _ if index <= self.at => visuals.selection.bg_fill,
                _ => idle,
            };
            let cell = place(index).shrink2(vec2((width * 0.06).min(1.0), 2.0));
            painter.rect_filled(cell, if stride > 1 { 0 } else { 3 }, fill);
            if has_several_snakes && index > 0 {
                let band = place(index).with_min_y(cell.bottom() - 5.0);
                painter.rect_filled(
                    band,
                    0,
                    Sketch::snake_colour(look, self.moves[index - 1].snake),
                );
            }
            let colour = if [style::RED, style::GREEN].contains(&fill) {
                Color32::WHITE
            } else {
                visuals.text_color()
            };
            match index.checked_sub(1).map(|index| self.moves[index].direction.offset()) {
                Some((dx, dy)) if width >= 9.0 => {
                    let way = vec2(dx.into(), dy.into()) * (width * 0.26).min(5.5);
                    arrow(painter, cell.center(), way, colour);
                }
                Some(_) => {}
                None => drop(painter.circle_filled(cell.center(), (width * 0.2).min(3.0), colour)),
            }
        }
        for moment in self.moments() {
            let tip = place(moment.after).center_top() + vec2(0.0, 5.0);
            let corners = vec![tip, tip + vec2(-5.5, -8.0), tip + vec2(5.5, -8.0)];
            painter.add(Shape::convex_polygon(corners, style::AMBER, (1.0, style::NAVY)));
        }
        painter.rect_stroke(
            place(self.at),
            4,
            (2.0, visuals.strong_text_color()),
            StrokeKind::Inside,
        );
    }

    fn status(&mut self, ui: &mut Ui, reading: &Reading) {
        let Some(puzzle) = reading.puzzle() else { return };
        for (task, doing) in [
            (&mut self.prospect_on_show, "Solving on"),
            (&mut self.prospect_at_end, "Looking ahead"),
        ] {
            if task.is_running() || task.was_stopped() || task.fault().is_some() {
                return progress(ui, task, doing, &count(task.states(), "position"));
            }
        }
        if self.source == MoveSource::Shortened {
            ui.horizontal(|ui| {
                let (summary, task) = (self.shortening.summary(), &mut self.shortening.task);
                progress(ui, task, "Shortening", "");
                ui.add(Label::new(summary.unwrap_or_default()).truncate());
            });
            return;
        }
        let (visuals, is_last) = (ui.visuals(), self.at == self.moves.len());
        let game = self.game_of(puzzle);
        let blocked = game.blocked_jump();
        let (colour, text) = match (
            self.prospect_on_show.reply().or(self.prospect_at_end.reply()),
            game.state().status(),
        ) {
            _ if let Some(jump) = blocked => {
                (visuals.warn_fg_color, describe_blocked_jump(puzzle.board().table(), &jump))
            }
            (Some(Err(limit)), _) => {
                (visuals.warn_fg_color, format!("Undecided: the search {limit}."))
            }
            (Some(Ok(Prospect::LostAfter(0))), _) => {
                (visuals.error_fg_color, "Lost from the start.".to_owned())
            }
            (Some(&Ok(Prospect::LostAfter(lost))), _) => {
                (visuals.error_fg_color, format!("Lost after move {lost}."))
            }
            (Some(Ok(Prospect::Onward(moves))), _) if is_last => {
                (style::success(visuals), format!("Can be won in {} more.", moves.len()))
            }
            (_, Status::Won) => (style::success(visuals), "Won.".to_owned()),
            _ if let Some(moment) = self.moments().iter().find(|it| it.after == self.at) => {
                (visuals.strong_text_color(), moment.text.clone())
            }
            _ => (visuals.weak_text_color(), "The arrow keys play from here.".to_owned()),
        };
        let snake = match game.state().snakes().len() {
            1 => String::new(),
            _ => format!(" Steering snake {} (N).", self.steered_snake(reading, self.snake) + 1),
        };
        ui.horizontal(|ui| {
            ui.label(format!("Move {} of {}.{snake}", self.at, self.moves.len()));
            ui.add(Label::new(RichText::new(text).color(colour)).truncate());
        });
    }
}

/// `way` leads from its middle to its tip.
fn arrow(painter: &Painter, middle: Pos2, way: Vec2, colour: Color32) {
    let (tip, across) = (middle + way, way.rot90() * 0.8);
    painter.line_segment([middle - way, tip], (1.5, colour));
    painter.line(vec![middle + across, tip, middle - across], (1.5, colour));
}
