//! The level as a picture to paint on, with the buttons that resize it.

use eframe::egui::{
    Align2, Button, Color32, Event, FontId, Painter, PointerButton, Rect, Response, Role, Sense,
    Shape, StrokeKind, Ui, WidgetInfo, vec2,
};
use gullet_engine::level::Reading;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Cell, Direction, PuzzleFile};
use gullet_player::Sketch;
use gullet_solver::Change;

use super::grid::Grid;
use super::resize::can_resize;
use super::selection::{Area, Clip};
use super::timeline::MoveSource;
use super::tools::{DrawSettings, Stroke};
use super::{PuzzleEditor, art, lock_marks, locks, overlay, path, waypoint_tool};
use crate::command::{Command, Tool};
use crate::document::Document;
use crate::messages::message;
use crate::style;
use crate::widgets::Viewport;

/// The room round the grid for the resize buttons.
const MARGIN: f32 = 28.0;
const LARGEST_CELL: f32 = 84.0;

impl PuzzleEditor {
    pub(super) fn canvas(&mut self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        if self.side_by_side(ui, document).is_some() {
            return None;
        }
        let size = document.reading().puzzle_file()?.size();
        let (panel, room) = (ui.max_rect(), ui.max_rect().shrink(MARGIN));
        let (painter, cells) = (ui.painter_at(room), vec2(size[0] as f32, size[1] as f32));
        let fitted = Rect::from_center_size(room.center(), room.size().min(cells * LARGEST_CELL));
        let sketch =
            Sketch::new(&painter, self.viewport.frame(ui, room, fitted), size).with_look(self.look);
        let response = ui.allocate_rect(sketch.area().intersect(room), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Canvas"));
        self.handle_pointer(ui, room, &sketch, document);
        self.update(ui, document);

        let (reading, file) = (document.reading(), document.reading().puzzle_file()?);
        let hovered = ui
            .input(|input| input.pointer.hover_pos())
            .filter(|_| ui.rect_contains_pointer(room))
            .map(|point| sketch.cell_at(point));
        if self.draw_what_if(&painter, &sketch, file, hovered).is_none() {
            self.draw(&painter, &sketch, reading, file);
        }
        match (hovered, &self.floating) {
            (Some(cell), Some(clip)) => draw_floating(&painter, &sketch, self.look, clip, cell),
            (Some(cell), None) if file.contains(cell) => {
                painter.rect_stroke(
                    sketch.rect(cell),
                    2,
                    (2.0, Color32::WHITE),
                    StrokeKind::Inside,
                );
                let colour = ui.visuals().text_color();
                ui.painter().text(
                    panel.left_bottom(),
                    Align2::LEFT_BOTTOM,
                    cell,
                    FontId::monospace(13.0),
                    colour,
                );
                self.cell_tooltip(response, cell, reading);
            }
            _ => {}
        }
        self.legend(
            ui,
            Rect::from_min_max(panel.min, panel.center_top() + vec2(-36.0, MARGIN - 4.0)),
            file,
        );
        resize_buttons(ui, panel, file)
    }

    /// The changed level and its solution, if What if has one for the cell that is pointed at.
    fn draw_what_if(
        &self,
        painter: &Painter,
        sketch: &Sketch,
        file: &PuzzleFile,
        hovered: Option<Cell>,
    ) -> Option<()> {
        let result = self.what_if_at(hovered.or(self.pointed_at.first().copied())?)?;
        let mut changed = self.tried_change(file)?.applied(file, result.cell)?;
        changed.design = None;
        let (puzzle, solution) = (changed.puzzle()?, result.outcome.solution()?);
        sketch.sky(sketch.area());
        art::draw_grid_lines(painter, sketch, file.size());
        art::draw_fields(painter, sketch, &changed);
        let mut faint = painter.clone();
        faint.set_opacity(0.35);
        self.draw_overlay(&faint, sketch);
        path::draw_solution(painter, sketch, &puzzle, solution);
        Some(())
    }

    fn draw(&self, painter: &Painter, sketch: &Sketch, reading: &Reading, file: &PuzzleFile) {
        sketch.sky(sketch.area());
        art::draw_grid_lines(painter, sketch, file.size());
        if let Some(level) = self.shown_waypoint().and_then(|it| waypoint_tool::level_at(file, it))
        {
            art::draw_fields(painter, sketch, &level);
            painter.rect_stroke(sketch.area(), 0, (3.0, style::AMBER), StrokeKind::Inside);
            return;
        }
        match self.timeline.game(reading).filter(|_| !self.timeline.shown().is_empty()) {
            Some(game) => {
                art::draw_position(painter, sketch, game.puzzle(), game.state());
                game.blocked_jump().inspect(|jump| sketch.blocked_jump(jump));
            }
            None => art::draw_fields(painter, sketch, file),
        }
        let has_overlay = self.draw_overlay(painter, sketch);
        if let Some(puzzle) = reading
            .puzzle()
            .filter(|_| !self.hides_path && !has_overlay && self.repairs().next().is_none())
        {
            path::draw(painter, sketch, puzzle, &self.timeline);
        }
        lock_marks::draw_pins(painter, sketch, file);
        lock_marks::draw_requirements(painter, sketch, file, self.first_fruit);
        if let Some(Change::MoveTile(from)) = self.tried_change(file) {
            draw_outline(painter, sketch, Area::between(from, from));
        }
        overlay::problems(painter, sketch, self.tasks.problems(reading));
        self.comparison.iter().for_each(|it| it.draw(painter, sketch, self.look));
        if !has_overlay {
            self.draw_repairs(painter, sketch, file);
        }
        overlay::highlight_cells(painter, sketch, &self.pointed_at);
        self.selection.into_iter().for_each(|area| draw_outline(painter, sketch, area));
    }

    fn cell_tooltip(&self, canvas: Response, cell: Cell, reading: &Reading) {
        let problems =
            self.tasks.problems(reading).iter().filter(|problem| problem.cell == Some(cell));
        let lines: Vec<String> = problems
            .map(message)
            .chain(reading.puzzle_file().and_then(|file| self.overlay_at(cell, file)))
            .collect();
        if !lines.is_empty() && self.stroke.is_none() {
            canvas.on_hover_text_at_pointer(lines.join("\n"));
        }
    }

    /// Reads the raw events, so that a stroke keeps its corners however slow the frame.
    fn handle_pointer(&mut self, ui: &Ui, room: Rect, sketch: &Sketch, document: &mut Document) {
        if Viewport::is_pinching(ui) {
            // The first of the two fingers has begun a stroke.
            self.stroke.take().inspect(|_| document.cancel_gesture());
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            let has_changed = match (event, &mut self.stroke) {
                (Event::PointerButton { pos, button, pressed: true, modifiers }, None)
                    if Viewport::takes_press(ui, room, pos) =>
                {
                    let tool = match button {
                        PointerButton::Primary if modifiers.alt => Tool::Picker,
                        PointerButton::Primary => self.settings.tool,
                        PointerButton::Secondary if let Some(index) = self.shown_waypoint() => {
                            let cell = sketch.cell_at(pos);
                            document.edit(|file| waypoint_tool::remove_body(index, cell, file));
                            continue;
                        }
                        PointerButton::Secondary if self.floating.take().is_none() => Tool::Eraser,
                        _ => continue,
                    };
                    self.press(tool, sketch.cell_at(pos), document);
                    true
                }
                (Event::PointerMoved(pos), Some(stroke)) => stroke.extend(sketch.cell_at(pos)),
                (
                    Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false),
                    Some(_),
                ) => {
                    self.end_drag();
                    document.end_gesture();
                    false
                }
                (Event::Paste(text), None) if !ui.ctx().text_edit_focused() => {
                    (self.floating, self.selection) = (Clip::from_text(&text), None);
                    false
                }
                _ => false,
            };
            if let Some(stroke) = self.stroke.as_ref().filter(|_| has_changed) {
                document.gesture(ui.scope_id(), |file| {
                    stroke.apply(file);
                    self.selection = stroke.selection(file);
                });
            }
        }
    }

    fn press(&mut self, tool: Tool, cell: Cell, document: &mut Document) {
        document.end_gesture();
        self.timeline.show(MoveSource::Solution);
        match (self.floating.take(), tool) {
            (Some(clip), _) => {
                document.edit(|file| clip.put_down(file, cell));
                (self.settings.tool, self.selection) = (Tool::Select, Some(clip.area_at(cell)));
            }
            (None, Tool::Picker) => {
                document
                    .reading()
                    .puzzle_file()
                    .into_iter()
                    .for_each(|file| self.settings.pick(cell, file));
                self.settings.tool = self.settings.choose_paint(self.settings.paint);
                self.what_if.choose_piece(cell);
            }
            (None, Tool::WhatIf) => self.apply_what_if(cell, document),
            (None, Tool::Require(lock)) => {
                document.edit(|file| locks::click(lock, cell, &mut self.first_fruit, file));
            }
            (None, _) => {
                self.stroke = Some(Stroke::begin(
                    DrawSettings { tool, ..self.settings },
                    cell,
                    self.selection,
                ));
            }
        }
    }
}

fn draw_floating(painter: &Painter, sketch: &Sketch, look: Look, clip: &Clip, middle: Cell) {
    let (area, mut ghost) = (clip.area_at(middle), painter.clone());
    ghost.set_opacity(0.75);
    let room = sketch.rect(area.low).union(sketch.rect(area.high)).expand(0.1);
    art::draw_fields(&ghost, &Sketch::new(&ghost, room, clip.0.size()).with_look(look), &clip.0);
    draw_outline(painter, sketch, area);
}

fn draw_outline(painter: &Painter, sketch: &Sketch, area: Area) {
    let rect = sketch.rect(area.low).union(sketch.rect(area.high));
    let corners = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
        rect.left_top(),
    ];
    painter.rect(rect, 0, Color32::from_white_alpha(28), (2.0, style::NAVY), StrokeKind::Middle);
    painter.extend(Shape::dashed_line(&corners, (2.0, Color32::WHITE), 6.0, 6.0));
}

/// They stay at the panel's edges as the grid changes, so that one can be clicked again and again.
fn resize_buttons(ui: &mut Ui, panel: Rect, file: &PuzzleFile) -> Option<Command> {
    const SIZE: f32 = 22.0;
    let (edges, across, down) = (panel.shrink(SIZE / 2.0), vec2(13.0, 0.0), vec2(0.0, 13.0));
    let sides = [
        (Direction::Up, edges.center_top(), across),
        (Direction::Down, edges.center_bottom(), across),
        (Direction::Left, edges.left_center(), down),
        (Direction::Right, edges.right_center(), down),
    ];
    let mut clicked = None;
    for (side, middle, along) in sides {
        for (grow, sign, centre) in [(true, "+", middle - along), (false, "−", middle + along)] {
            let (command, allowed) = (Command::Resize(side, grow), can_resize(file, side, grow));
            let button = |ui: &mut Ui| {
                ui.spacing_mut().button_padding.x = 0.0;
                ui.add_enabled(
                    allowed.is_ok(),
                    Button::new(sign).small().min_size(vec2(SIZE, SIZE)),
                )
            };
            let response = ui.put(Rect::from_center_size(centre, vec2(SIZE, SIZE)), button);
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, allowed.is_ok(), command.name()));
            let response = response
                .on_hover_text(command.name())
                .on_disabled_hover_text(allowed.err().unwrap_or_default());
            clicked = clicked.or(response.clicked().then_some(command));
        }
    }
    clicked
}
