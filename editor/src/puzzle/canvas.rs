//! The level as a picture to paint on, with the buttons that resize it.

use eframe::egui::{
    Align2, Button, Color32, Event, FontId, PointerButton, Rect, Response, Role, Sense, StrokeKind,
    Ui, WidgetInfo, vec2,
};
use gullet_engine::puzzle::{Cell, Direction, PuzzleFile};
use gullet_player::Sketch;

use crate::document::{Document, Grid, can_resize, resize};
use crate::overlay;
use crate::solving::Solving;
use crate::tools::{Stroke, Tool};

/// The room round the grid for the resize buttons.
const MARGIN: f32 = 34.0;
const LARGEST_CELL: f32 = 84.0;

pub struct Canvas {
    pub shows_path: bool,
    stroke: Option<Stroke>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { shows_path: true, stroke: None }
    }
}

impl Canvas {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        tool: Tool,
        solving: &mut Solving,
    ) {
        let Some(size) = document.reading().puzzle_file().map(Grid::size) else { return };
        let (panel, painter) = (ui.max_rect(), ui.painter().clone());
        let room = panel.shrink(MARGIN);
        let largest = vec2(size[0] as f32, size[1] as f32) * LARGEST_CELL;
        let sketch = Sketch::new(
            &painter,
            Rect::from_center_size(room.center(), room.size().min(largest)),
            size,
        );
        let response = ui.allocate_rect(sketch.area(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Canvas"));
        self.follow_pointer(ui, &response, &sketch, document, tool);

        let reading = document.reading();
        let findings = solving.findings(reading, ui.ctx());
        reading.puzzle_file().into_iter().for_each(|file| draw(ui, &sketch, file));
        if let (true, Some(puzzle), Some(checked)) =
            (self.shows_path, reading.puzzle(), findings.checked())
        {
            overlay::path(&painter, &sketch, puzzle, checked);
        }
        overlay::problems(&painter, &sketch, findings.problems(reading));
        if let Some(cell) = response.hover_pos().map(|point| sketch.cell_at(point)) {
            painter.rect_stroke(sketch.rect(cell), 2, (2.0, Color32::WHITE), StrokeKind::Inside);
            painter.text(
                panel.left_bottom(),
                Align2::LEFT_BOTTOM,
                cell,
                FontId::monospace(13.0),
                ui.visuals().text_color(),
            );
            let here: Vec<&str> = findings
                .problems(reading)
                .iter()
                .filter(|p| p.cell == Some(cell))
                .map(|p| p.message.as_str())
                .collect();
            if !here.is_empty() {
                response.on_hover_text_at_pointer(here.join("\n"));
            }
        }
        resize_buttons(ui, panel, document);
    }

    /// Reads the raw events, so that a stroke keeps its corners however slow the frame.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        canvas: &Response,
        sketch: &Sketch,
        document: &mut Document,
        tool: Tool,
    ) {
        // An open menu takes the click that closes it.
        let is_on_canvas = |point| {
            canvas.rect.contains(point)
                && ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
                && !ui.ctx().any_popup_open()
        };
        for event in ui.input(|input| input.events.clone()) {
            match (event, &mut self.stroke) {
                (Event::PointerButton { pos, button, pressed: true, .. }, None)
                    if is_on_canvas(pos) =>
                {
                    let tool = match button {
                        PointerButton::Primary => tool,
                        PointerButton::Secondary => Tool::Erase,
                        _ => continue,
                    };
                    document.end_gesture();
                    document.edit(|file| {
                        self.stroke = Some(Stroke::begin(tool, sketch.cell_at(pos), file));
                    });
                }
                (Event::PointerMoved(pos), Some(stroke)) => {
                    document.edit(|file| stroke.extend(sketch.cell_at(pos), file));
                }
                (
                    Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false),
                    Some(_),
                ) => self.end_stroke(document),
                _ => {}
            }
        }
    }

    pub fn end_stroke(&mut self, document: &mut Document) {
        self.stroke = None;
        document.end_gesture();
    }
}

fn draw(ui: &Ui, sketch: &Sketch, file: &PuzzleFile) {
    let (painter, area, [columns, rows]) =
        (ui.painter(), sketch.area(), file.size().map(|side| side as i16));
    sketch.sky(area);
    for cell in (0..rows).flat_map(|y| (0..columns).map(move |x| Cell::new(x, y))) {
        sketch.tile(cell, file.material(cell), |cell| file.tile(cell));
        if let (Some(symbol), None) = (file.symbol(cell), file.tile(cell)) {
            let rect = sketch.rect(cell);
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                symbol,
                FontId::monospace(rect.height() * 0.6),
                Color32::BLACK,
            );
        }
    }
    let line = (1.0, Color32::from_black_alpha(22));
    for x in 1..columns {
        painter.vline(sketch.rect(Cell::new(x, 0)).left(), area.y_range(), line);
    }
    for y in 1..rows {
        painter.hline(area.x_range(), sketch.rect(Cell::new(0, y)).top(), line);
    }
    sketch.bodies(&file.all_snakes(), &file.blocks);
}

/// They stay at the panel's edges as the grid changes, so that one can be clicked again and again.
fn resize_buttons(ui: &mut Ui, panel: Rect, document: &mut Document) {
    const SIZE: f32 = 24.0;
    let edges = panel.shrink(SIZE / 2.0);
    let sides = [
        (Direction::Up, edges.center_top(), "row at the top"),
        (Direction::Down, edges.center_bottom(), "row at the bottom"),
        (Direction::Left, edges.left_center(), "column on the left"),
        (Direction::Right, edges.right_center(), "column on the right"),
    ];
    for (side, middle, what) in sides {
        let along = if matches!(side, Direction::Up | Direction::Down) {
            vec2(15.0, 0.0)
        } else {
            vec2(0.0, 15.0)
        };
        for (grow, sign, verb, centre) in
            [(true, "+", "Add a", middle - along), (false, "−", "Remove the", middle + along)]
        {
            let Some(allowed) =
                document.reading().puzzle_file().map(|file| can_resize(file, side, grow))
            else {
                return;
            };
            let name = format!("{verb} {what}");
            let button = |ui: &mut Ui| {
                ui.add_enabled(
                    allowed.is_ok(),
                    Button::new(sign).small().min_size(vec2(SIZE, SIZE)),
                )
            };
            let response = ui.put(Rect::from_center_size(centre, vec2(SIZE, SIZE)), button);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, allowed.is_ok(), &name));
            if response
                .on_hover_text(&name)
                .on_disabled_hover_text(allowed.err().unwrap_or_default())
                .clicked()
            {
                document.end_gesture();
                document.edit(|file| resize(file, side, grow));
                document.end_gesture();
            }
        }
    }
}
