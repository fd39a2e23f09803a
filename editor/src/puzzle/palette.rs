//! The tools.

use eframe::egui::{Align2, FontId, Key, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, MAX_BLOCKS, MAX_SNAKES, Material, PuzzleFile, Tile};
use gullet_player::Sketch;

use super::section;
use crate::document::Grid;
use crate::tools::Tool;

/// Each tool, its key, and whether it needs the Snakebird rules.
const TOOLS: [(Tool, &str, Key, bool); 9] = [
    (Tool::Paint(Tile::Wall), "Wall", Key::Num1, false),
    (Tool::Paint(Tile::Fruit), "Fruit", Key::Num2, false),
    (Tool::Paint(Tile::Spikes), "Spikes", Key::Num3, false),
    (Tool::Paint(Tile::Exit), "Exit", Key::Num4, false),
    (Tool::Snake(0), "Snake", Key::Num5, false),
    (Tool::Erase, "Eraser", Key::Num6, false),
    (Tool::Block(0), "Block", Key::Num7, true),
    (Tool::Paint(Tile::Portal), "Portal", Key::Num8, true),
    (Tool::Paint(Tile::Water), "Water", Key::Num9, true),
];

pub fn palette(ui: &mut Ui, reading: &Reading, tool: &mut Tool) {
    let Some(file) = reading.puzzle_file() else { return };
    *tool = nearest_possible(*tool, file);
    section(ui, "Tools");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (offered, name, key, needs_snakebird) in TOOLS {
            let is_chosen = match (offered, *tool) {
                (Tool::Snake(_), Tool::Snake(_)) | (Tool::Block(_), Tool::Block(_)) => true,
                _ => offered == *tool,
            };
            let possible = file.is_snakebird() || !needs_snakebird;
            let clicked = tool_button(
                ui,
                if is_chosen { *tool } else { offered },
                name,
                key,
                is_chosen,
                possible,
            );
            let typed = !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key));
            if possible && !is_chosen && (clicked || typed) {
                *tool = offered;
            }
        }
    });
    match tool {
        Tool::Snake(index) if file.is_snakebird() => {
            which(ui, "Snake", index, file.all_snakes().len(), MAX_SNAKES);
        }
        Tool::Block(index) => which(ui, "Block", index, file.blocks.len(), MAX_BLOCKS),
        _ => {}
    }
    ui.weak(match tool {
        Tool::Snake(_) => "Drag from the head to the tail. The right button erases.",
        Tool::Block(_) => "Paint its cells, which need not touch. The right button erases.",
        Tool::Erase => "Click or drag. A snake is cut off from there to its tail.",
        Tool::Paint(_) => "Click or drag to paint. The right button erases.",
    });
    ui.separator();
}

/// An undo, or another level, may have taken away what the tool was for.
fn nearest_possible(tool: Tool, file: &PuzzleFile) -> Tool {
    match (tool, file.is_snakebird()) {
        (Tool::Snake(_), false) => Tool::Snake(0),
        (Tool::Block(_) | Tool::Paint(Tile::Portal | Tile::Water), false) => {
            Tool::Paint(Tile::Wall)
        }
        (Tool::Snake(index), true) => Tool::Snake(index.min(file.all_snakes().len())),
        (Tool::Block(index), true) => Tool::Block(index.min(file.blocks.len())),
        _ => tool,
    }
}

/// Chooses one of the bodies that there are, or a new one.
fn which(ui: &mut Ui, noun: &str, index: &mut usize, count: usize, limit: usize) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for existing in 0..count.min(limit) {
            ui.selectable_value(index, existing, (existing + 1).to_string());
        }
        if count < limit {
            ui.selectable_value(index, count, format!("New {}", noun.to_lowercase()));
        }
    });
}

fn tool_button(
    ui: &mut Ui,
    tool: Tool,
    name: &str,
    key: Key,
    is_chosen: bool,
    possible: bool,
) -> bool {
    let (rect, response) = ui.allocate_exact_size(
        vec2(59.0, 62.0),
        if possible { Sense::click() } else { Sense::hover() },
    );
    response.widget_info(|| WidgetInfo::selected(Role::Button, possible, is_chosen, name));
    let (look, mut painter) =
        (ui.style().interact_selectable(&response, is_chosen), ui.painter().clone());
    painter.set_opacity(if possible { 1.0 } else { 0.3 });
    let fill =
        if possible { look.weak_bg_fill } else { ui.visuals().widgets.inactive.weak_bg_fill };
    painter.rect_filled(rect, 6, fill);
    painter.text(
        rect.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        name,
        FontId::proportional(12.5),
        look.text_color(),
    );
    painter.text(
        rect.left_top() + vec2(4.0, 3.0),
        Align2::LEFT_TOP,
        key.name(),
        FontId::proportional(10.0),
        ui.visuals().weak_text_color(),
    );

    let (icon, cell) =
        (Rect::from_center_size(rect.center() - vec2(0.0, 8.0), vec2(32.0, 32.0)), Cell::new(0, 0));
    let sketch = Sketch::new(&painter, icon, [1, 1]);
    let as_number = |index: usize| [vec![Vec::new(); index], vec![vec![cell]]].concat();
    sketch.sky(icon);
    match tool {
        Tool::Paint(tile) => sketch.tile(cell, Material::Wall, |at| (at == cell).then_some(tile)),
        Tool::Snake(index) => sketch.bodies(&as_number(index), &[]),
        Tool::Block(index) => sketch.bodies(&[], &as_number(index)),
        Tool::Erase => {
            let cross = icon.shrink(9.0);
            for ends in
                [[cross.left_top(), cross.right_bottom()], [cross.left_bottom(), cross.right_top()]]
            {
                painter.line_segment(ends, (3.0, eframe::egui::Color32::WHITE));
            }
        }
    }
    if possible {
        response.clicked()
    } else {
        response.on_hover_text("Needs the Snakebird rules").clicked()
    }
}
