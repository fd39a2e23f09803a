//! The level's `design`: its panel, its marks on the canvas, and the clicks that add to it.

use eframe::egui::{
    Align, Align2, Button, Color32, FontId, Label, Layout, Painter, Role, Shape, StrokeKind, Ui,
    WidgetInfo, vec2,
};
use gullet_engine::level::{Code, Problem, count};
use gullet_engine::puzzle::{BodyKind, Cell, Design, Place, PuzzleFile, Requirement, Support};
use gullet_player::Sketch;

use super::PuzzleEditor;
use super::grid::{Grid, edit_design};
use crate::command::{Command, RequirementKind, Tool};
use crate::document::Document;
use crate::style::{self, NAVY, RED, VIOLET};
use crate::widgets::{command_button, progress};

/// Adds a requirement, or takes it off if it is there. An order takes two clicks.
pub fn click(
    lock: RequirementKind,
    cell: Cell,
    first_fruit: &mut Option<Cell>,
    file: &mut PuzzleFile,
) {
    let (Some(tile), table) = (file.tile_at(cell), file.table()) else { return };
    let (mut requirement, place) = (Requirement::default(), Some(Place::Cell(cell)));
    match lock {
        RequirementKind::Visit if table.has_room(tile) => requirement.visit = place,
        RequirementKind::BlockAt if table.has_room(tile) => requirement.block_at = place,
        RequirementKind::RestOn if table.can_hold_up(tile) => requirement.rest_on = place,
        RequirementKind::Before if table[tile].is_food() => match first_fruit.take() {
            Some(first) if first != cell => requirement.before = Some([first, cell]),
            earlier => return *first_fruit = earlier.xor(Some(cell)),
        },
        _ => return,
    }
    edit_design(file, |design| {
        match design.require.iter().position(|other| *other == requirement) {
            Some(index) => _ = design.require.remove(index),
            None => design.require.push(requirement),
        }
    });
}

/// For the bypass of a visit to a portal, offers the requirement that was probably meant.
pub fn offer_jump(ui: &mut Ui, problem: &Problem, document: &mut Document) {
    let is_portal = |cell: &Cell| {
        let row = document.reading().puzzle().and_then(|it| it.board().row(*cell));
        row.is_some_and(|row| row.definition.portal)
    };
    let design = document.reading().puzzle_file().and_then(|file| file.design.as_ref());
    let portal = problem.cell.filter(|cell| problem.code == Code::Bypass && is_portal(cell));
    let visit = design.and_then(|it| {
        it.require.iter().position(|it| portal.is_some() && it.visit == portal.map(Place::Cell))
    });
    if let Some(index) = visit.filter(|_| ui.button("Require a jump instead").clicked()) {
        let jump = Requirement { jump: Some(BodyKind::Snake), ..Requirement::default() };
        document.edit(|file| {
            edit_design(file, |design| {
                design.require.remove(index);
                design.require.extend(Some(jump).filter(|jump| !design.require.contains(jump)));
            });
        });
        ui.ctx().request_repaint();
    }
}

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
pub fn draw(painter: &Painter, sketch: &Sketch, file: &PuzzleFile, first_fruit: Option<Cell>) {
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
    for (number, requirement) in (1..).zip(file.design.iter().flat_map(|design| &design.require)) {
        if let Some(cells) = requirement.before {
            let ends = cells.map(|cell| sketch.rect(cell).left_top() + vec2(6.0, 6.0));
            painter.extend(Shape::dashed_line(&ends, (2.0, VIOLET), 5.0, 5.0));
        }
        let letters = if requirement.before.is_some() { ["a", "b"] } else { [""; 2] };
        requirement
            .cells()
            .zip(letters)
            .for_each(|(cell, letter)| badge(cell, format!("{number}{letter}")));
    }
    first_fruit.into_iter().for_each(|cell| badge(cell, "a".to_owned()));
}

impl PuzzleEditor {
    /// What every solution does already. One click locks it.
    pub(super) fn ideas(&mut self, ui: &mut Ui, document: &mut Document) {
        let Some(file) = document.reading().puzzle_file() else { return };
        let (locked, table) = (file.design.clone(), file.table());
        let (locked, task) = (locked.unwrap_or_default().require, &mut self.tasks.ideas);
        let open: Vec<_> = task.replies().iter().filter(|idea| !locked.contains(idea)).collect();
        if !open.is_empty() {
            style::section(ui, "Every solution must already");
        }
        for idea in open {
            let text = idea.with_names(&table);
            let row = ui.horizontal(|ui| {
                let button = ui.small_button("Lock");
                button.widget_info(|| {
                    WidgetInfo::labeled(Role::Button, true, format!("Lock: {text}"))
                });
                ui.add(Label::new(&text).truncate());
                button.clicked()
            });
            if row.response.contains_pointer() {
                self.pointed_at.extend(idea.cells());
            }
            if row.inner {
                document.edit(|file| edit_design(file, |design| design.require.push(idea.clone())));
                ui.ctx().request_repaint();
            }
        }
        // A search that ends within a frame or two would only make the panel jump.
        if task.states() > 50_000 || task.was_stopped() {
            progress(ui, task, "Looking for what holds", "");
        }
    }

    pub(super) fn locks(&self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        let reading = document.reading().clone();
        let file = reading.puzzle_file()?;
        let (design, table) = (file.design.clone().unwrap_or_default(), file.table());
        let problems = self.tasks.checked().map(|checked| checked.problems.as_slice());
        style::section(ui, "Locks");
        let mut lock = |field: &str, text: String, remove: &dyn Fn(&mut Design)| {
            if row(ui, &format!("/design/{field}"), &text, problems) {
                document.edit(|file| edit_design(file, remove));
            }
        };
        if let Some(par) = design.par {
            lock("par", format!("Par is {par}"), &|design| design.par = None);
        }
        if let Some(moves) = &design.solution {
            let length = count(moves.chars().filter(char::is_ascii_alphabetic).count(), "move");
            lock("solution", format!("A solution of {length} wins"), &|design| {
                design.solution = None;
            });
        }
        for (index, requirement) in design.require.iter().enumerate() {
            let text = format!("{}. Must {}", index + 1, requirement.with_names(&table));
            lock(&format!("require/{index}"), text, &|design| _ = design.require.remove(index));
        }
        let mut clicked = None;
        let mut buttons = |ui: &mut Ui, buttons: &[(Command, &str)]| {
            for &(command, name) in buttons {
                clicked = clicked.or(command_button(
                    ui,
                    command,
                    name,
                    self.command_state(command, document),
                ));
            }
        };
        ui.horizontal(|ui| {
            buttons(
                ui,
                &[(Command::LockPar, "Lock par"), (Command::LockSolution, "Lock these moves")],
            );
        });
        let mut mechanic = None;
        ui.horizontal_wrapped(|ui| {
            ui.label("Require");
            let kinds = [
                (RequirementKind::Visit, "a visit"),
                (RequirementKind::RestOn, "a rest"),
                (RequirementKind::Before, "an order"),
                (RequirementKind::BlockAt, "a block's place"),
            ];
            buttons(ui, &kinds.map(|(lock, name)| (Command::Tool(Tool::Require(lock)), name)));
            ui.menu_button("a mechanic", |ui| {
                let mut open =
                    mechanics(file).into_iter().filter(|it| !design.require.contains(it));
                mechanic =
                    open.find(|it| ui.button(style::capitalised(&it.with_names(&table))).clicked());
            });
        });
        if let Some(mechanic) = mechanic {
            document.edit(|file| edit_design(file, |design| design.require.push(mechanic)));
        }
        clicked
    }
}

/// The requirements that name no cell, as far as the level's tiles and rules have them.
pub fn mechanics(file: &PuzzleFile) -> Vec<Requirement> {
    let table = file.table();
    let of_tiles = table.defined().iter().flat_map(|row| Requirement::uses_of(&table, row.tile));
    let is_in_rules = |it: &Requirement| file.is_snakebird() || it.stand_on == Some(Support::Fruit);
    of_tiles.chain(Requirement::mechanics()).filter(is_in_rules).collect()
}

/// One lock and how it stands. Says whether it is to be removed.
fn row(ui: &mut Ui, field: &str, text: &str, problems: Option<&[Problem]>) -> bool {
    let its =
        problems.map(|all| all.iter().find(|problem| problem.field.as_deref() == Some(field)));
    // Past a hundred broken requirements the rest are only counted, in a problem with no field.
    let is_overflow = |problem: &Problem| {
        problem.field.is_none() && matches!(problem.code, Code::Bypass | Code::UndecidedLock)
    };
    let may_be_unlisted = field.starts_with("/design/require")
        && problems.is_some_and(|all| all.iter().any(is_overflow));
    let (standing, colour) = match its {
        None => ("…", ui.visuals().weak_text_color()),
        Some(None) if may_be_unlisted => ("not listed", ui.visuals().weak_text_color()),
        Some(None) => ("holds", style::success(ui.visuals())),
        Some(Some(problem)) if problem.code == Code::UndecidedLock => {
            ("undecided", ui.visuals().warn_fg_color)
        }
        Some(Some(_)) => ("broken", ui.visuals().error_fg_color),
    };
    let end = |ui: &mut Ui| {
        let cross = ui.add(Button::new("×").small().frame_when_inactive(false));
        cross.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Unlock: {text}")));
        ui.colored_label(colour, standing);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(text).truncate())
        });
        cross.on_hover_text("Remove this lock").clicked()
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), end).inner).inner
}
