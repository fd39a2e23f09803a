//! The tools, the paints and the overlays.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Color32, FontId, Painter, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};
use gullet_engine::puzzle::{MAX_BLOCKS, MAX_SNAKES, PuzzleFile};

use super::grid::Grid;
use super::tools::MATERIALS;
use super::{PuzzleEditor, icons};
use crate::command::{Command, CommandState, Paint, RequirementKind, Tool, items};
use crate::document::Document;
use crate::style;
use crate::widgets::command_button;

impl PuzzleEditor {
    /// The buttons are those of the menus, in their order.
    pub(super) fn palette(&mut self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        let reading = document.reading().clone();
        let (file, mut clicked) = (reading.puzzle_file()?, None);
        let table = file.table();
        let commands =
            || items().map(|item| (item.command, self.command_state(item.command, document)));
        let mut swatches = |ui: &mut Ui, is_wanted: fn(Command) -> bool| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            for (command, state) in commands().filter(|&(command, _)| is_wanted(command)) {
                let response = swatch(
                    ui,
                    command.name(),
                    if matches!(command, Command::Paint(_)) { 5 } else { 4 },
                    state,
                    |painter, rect, colour| match command {
                        Command::Tool(tool) => icons::tool(painter, rect, tool, colour),
                        Command::Paint(paint) if paint != self.settings.paint.menu_entry() => {
                            icons::paint(painter, rect, &table, paint, self.settings.material);
                        }
                        _ => {
                            icons::paint(
                                painter,
                                rect,
                                &table,
                                self.settings.paint,
                                self.settings.material,
                            );
                        }
                    },
                );
                let tip = match state {
                    Some(CommandState::Disabled) => "Needs the Snakebird rules".to_owned(),
                    _ => format!("{} ({})", command.name(), command.keys(ui.ctx())),
                };
                clicked = clicked.or(response.on_hover_text(tip).clicked().then_some(command));
            }
        };
        ui.horizontal_wrapped(|ui| {
            swatches(
                ui,
                |it| matches!(it, Command::Tool(tool) if !matches!(tool, Tool::Require(_) | Tool::Pin)),
            );
        });
        style::section(ui, "Draw with");
        ui.horizontal_wrapped(|ui| swatches(ui, |it| matches!(it, Command::Paint(_))));
        let overlays: Vec<_> = commands()
            .filter(|(it, _)| matches!(it, Command::Path | Command::Overlay(_)))
            .collect();
        // The rest of the panel stays where it is, whatever is chosen.
        ui.vertical(|ui| {
            ui.set_height(84.0);
            self.variants(ui, file);
            if self.settings.tool == Tool::WhatIf {
                self.what_if.piece_buttons(ui, self.settings.paint, file);
            }
            style::hint(ui, self.hint_text(ui.input(|input| input.has_touch_screen())));
        });
        clicked = clicked.or(self.own_tiles(ui, document));
        style::section(ui, "Show");
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            for (command, state) in overlays {
                let name = if command == Command::Path { "Path" } else { command.name() };
                clicked = clicked.or(command_button(ui, command, name, state));
            }
        });
        clicked
    }

    fn variants(&mut self, ui: &mut Ui, file: &PuzzleFile) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            match &mut self.settings.paint {
                Paint::Snake(index) if file.is_snakebird() => {
                    body_selector(ui, "New snake", index, file.all_snakes().len(), MAX_SNAKES);
                }
                Paint::Block(index) => {
                    body_selector(ui, "New block", index, file.blocks.len(), MAX_BLOCKS);
                }
                &mut paint if paint == Paint::ground() => {
                    for (material, name) in MATERIALS {
                        let state = Some(CommandState::Toggle(material == self.settings.material));
                        if swatch(ui, name, 4, state, |painter, rect, _| {
                            icons::paint(painter, rect.shrink(2.0), &file.table(), paint, material);
                        })
                        .clicked()
                        {
                            self.settings.material = material;
                        }
                    }
                }
                _ => {}
            }
        });
    }

    fn hint_text(&self, has_touch: bool) -> &'static str {
        match (self.settings.tool, self.settings.paint) {
            _ if self.floating.is_some() => {
                "Click to put it down. X and Y mirror it, and Escape drops it."
            }
            (Tool::Require(RequirementKind::Visit), _) => {
                "Click a cell that every solution must pass through."
            }
            (Tool::Require(RequirementKind::RestOn), _) => {
                "Click a tile that every solution must rest on."
            }
            (Tool::Require(RequirementKind::Before), _) => {
                "Click one fruit, and then one that must be eaten later."
            }
            (Tool::Require(RequirementKind::BlockAt), _) => {
                "Click a cell that every solution must bring a block to."
            }
            (Tool::Waypoint(_), _) => {
                "Drag a head to crawl, or a body to move it. The right button takes one away, and Escape goes back."
            }
            (Tool::Pin, _) => "Drag over what the generator must keep. From a pin, it unpins.",
            (Tool::Select, _) => "Drag round a part, then drag it to move it. X and Y mirror it.",
            (Tool::Picker, _) => "Click to draw with what is there. Alt does this with any tool.",
            (Tool::Eraser, _) => "A snake is cut off from there to its tail.",
            (Tool::WhatIf, _) if self.what_if_has_bypass() || self.what_if_mends() => {
                "A ! breaks a lock that holds now. A click makes it so."
            }
            (Tool::WhatIf, _) => {
                "Green is more, amber less, and ! breaks a lock. A click makes it so."
            }
            (_, Paint::Snake(_)) => "Drag from the head to the tail.",
            (_, Paint::Block(_)) => "Paint its cells, which need not touch.",
            _ if has_touch => "Two fingers zoom and pan.",
            _ => "The right button erases. The wheel zooms, and Space pans.",
        }
    }
}

/// Chooses one of the bodies that there are, or a new one.
fn body_selector(ui: &mut Ui, new: &str, index: &mut usize, count: usize, limit: usize) {
    for existing in 0..count.min(limit) {
        ui.selectable_value(index, existing, (existing + 1).to_string());
    }
    if count < limit {
        ui.selectable_value(index, count, new);
    }
}

pub(super) fn swatch(
    ui: &mut Ui,
    name: &str,
    in_a_row: u8,
    state: Option<CommandState>,
    icon: impl FnOnce(&Painter, Rect, Color32),
) -> Response {
    let (possible, is_chosen) =
        (state != Some(CommandState::Disabled), state == Some(CommandState::Toggle(true)));
    let (rect, response) = ui.allocate_exact_size(
        vec2((194.0 / f32::from(in_a_row)).floor() - 3.0, 45.0),
        if possible { Sense::click() } else { Sense::hover() },
    );
    response.widget_info(|| WidgetInfo::selected(Role::Button, possible, is_chosen, name));
    let look = if possible {
        ui.style().interact_selectable(&response, is_chosen)
    } else {
        ui.visuals().widgets.inactive
    };
    let mut painter = ui.painter().clone();
    painter.set_opacity(if possible { 1.0 } else { 0.3 });
    painter.rect_filled(rect, 5, look.weak_bg_fill);
    let size = if name.len() > 7 { 9.0 } else { 10.5 };
    let mut label =
        LayoutJob::simple_singleline(name.into(), FontId::proportional(size), look.text_color());
    label.wrap = TextWrapping::truncate_at_width(rect.width() - 2.0);
    let label = painter.layout_job(label);
    painter.galley(
        rect.center_bottom() - vec2(0.0, 8.0) - label.size() / 2.0,
        label,
        look.text_color(),
    );
    icon(
        &painter,
        Rect::from_center_size(rect.center() - vec2(0.0, 6.0), vec2(26.0, 26.0)),
        look.text_color(),
    );
    response
}
