//! The palette's defined tiles: the level's own, the rest of the project's, and the drawer of ready-made ones.

use eframe::egui::{
    Button, Grid as Table, Popup, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};
use gullet_engine::puzzle::{Material, PuzzleFile};
use gullet_player::describe_tile;

use super::grid::Grid;
use super::palette::swatch;
use super::{PuzzleEditor, icons};
use crate::command::{Command, CommandState, Paint};
use crate::document::Document;
use crate::style;
use crate::tiles::{self, Offer, adopt, fits, offers, with_name};
use crate::widgets::command_button;

const NO_ROOM: &str = "The level has as many tiles as it may. Remove one first";
const CARD: [f32; 2] = [330.0, 72.0];
const PICTURE_WIDTH: f32 = 48.0;

impl PuzzleEditor {
    /// A click on a tile that the level lacks copies its definition into the level.
    pub(super) fn own_tiles(&mut self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        let reading = document.reading().clone();
        let file = reading.puzzle_file()?;
        let offers = offers(&file.table(), &self.project_tiles);
        let (mut chosen, mut clicked) = (None, None);
        style::section(ui, "Your tiles");
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            for (index, offer @ (table, tile)) in offers.iter().enumerate() {
                let (is_own, paint) = (index < file.tiles.len(), Paint::Tile(*tile));
                let state = match is_own {
                    true if file.is_snakebird() => {
                        CommandState::Toggle(self.settings.paint == paint)
                    }
                    true => CommandState::Disabled,
                    false => CommandState::enabled_if(fits(&file.tiles, offer)),
                };
                let button = swatch(ui, table[*tile].name(), 4, Some(state), |painter, rect, _| {
                    icons::paint(painter, rect, table, paint, Material::Wall);
                });
                let button = button.on_hover_ui(|ui| {
                    ui.strong(table[*tile].name());
                    ui.label(describe_tile(table, *tile));
                    match (is_own, state == CommandState::Disabled) {
                        (true, true) => style::hint(ui, "Needs the Snakebird rules"),
                        (true, false) => style::hint(ui, "A double click changes it"),
                        (false, true) => style::hint(ui, NO_ROOM),
                        (false, false) => style::hint(ui, "From another level of the project"),
                    }
                });
                match (button.clicked(), is_own) {
                    (true, true) if button.double_clicked() => clicked = Some(Command::EditTile),
                    (true, true) => clicked = Some(Command::Paint(paint)),
                    (true, false) => chosen = Some(offer.clone()),
                    (false, _) => {}
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            let button = ui.add(Button::new("Ready-made…"));
            Popup::menu(&button).show(|ui| chosen = drawer(ui, file, &offers));
            for (command, name) in [(Command::NewTile, "New tile…"), (Command::EditTile, "Change…")]
            {
                let state = self.command_state(command, document);
                if command == Command::NewTile || state != Some(CommandState::Disabled) {
                    clicked = clicked.or(command_button(ui, command, name, state));
                }
            }
        });
        if let Some((table, tile)) = chosen {
            document.edit(|file| {
                clicked = Some(Command::Paint(Paint::Tile(adopt(file, &table, [tile]).of(tile))));
            });
        }
        clicked
    }
}

/// Where the project has a tile with a ready-made one's name, that stands in its place.
fn drawer(ui: &mut Ui, file: &PuzzleFile, offers: &[Offer]) -> Option<Offer> {
    let screen = ui.ctx().content_rect().size();
    let columns = (screen.x / CARD[0] - 0.3).clamp(1.0, 3.0) as usize;
    let mut chosen = None;
    if !file.is_snakebird() {
        style::hint(ui, "The level changes to the Snakebird rules, which these tiles need.");
    }
    ScrollArea::vertical().min_scrolled_height(screen.y * 0.6).max_height(screen.y * 0.6).show(
        ui,
        |ui| {
            Table::new("ready-made tiles").spacing([4.0, 4.0]).show(ui, |ui| {
                for (number, ready_made) in (1..).zip(tiles::ready_made()) {
                    let offer =
                        with_name(offers, ready_made.0[ready_made.1].name()).unwrap_or(&ready_made);
                    if ui.add_enabled_ui(fits(&file.tiles, offer), |ui| card(ui, offer)).inner {
                        chosen = Some(offer.clone());
                    }
                    if number % columns == 0 {
                        ui.end_row();
                    }
                }
            });
        },
    );
    chosen
}

/// A tile's picture, its name and what it does. Says whether it was clicked.
fn card(ui: &mut Ui, (table, tile): &Offer) -> bool {
    let name = table[*tile].name();
    let (rect, button) = ui.allocate_exact_size(CARD.into(), Sense::click());
    button
        .widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), format!("Use: {name}")));
    let fill =
        if button.hovered() { ui.visuals().selection.bg_fill } else { ui.visuals().faint_bg_color };
    ui.painter().rect_filled(rect, 5, fill);
    let (column, words) = rect.shrink(5.0).split_left_right_at_x(rect.left() + 5.0 + PICTURE_WIDTH);
    let picture = Rect::from_center_size(column.center(), Vec2::splat(PICTURE_WIDTH));
    icons::paint(ui.painter(), picture, table, Paint::Tile(*tile), Material::Wall);
    let room = UiBuilder::new().max_rect(words.with_min_x(words.left() + 8.0));
    let mut ui = ui.new_child(room.layout(eframe::egui::Layout::default()));
    ui.shrink_clip_rect(rect);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.strong(name);
    style::hint(&mut ui, describe_tile(table, *tile));
    button.on_disabled_hover_text(NO_ROOM).clicked()
}
