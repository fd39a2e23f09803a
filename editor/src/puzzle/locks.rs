//! The level's `design`: its panel, its marks on the canvas, and the clicks that add to it.

use eframe::egui::{
    Align, Align2, Button, Color32, FontId, Label, Layout, Painter, Role, Shape, StrokeKind, Ui,
    WidgetInfo, vec2,
};
use gullet_engine::level::{Code, Problem, count};
use gullet_engine::puzzle::{Cell, Design, PuzzleFile, Requirement, Tile};
use gullet_player::Sketch;

use super::PuzzleEditor;
use super::grid::{Grid, edit_design};
use crate::command::{Command, RequirementKind, Tool};
use crate::document::Document;
use crate::style::{self, VIOLET};
use crate::widgets::command_button;

/// Adds a requirement, or takes it off if it is there. An order takes two clicks.
pub fn click(
    lock: RequirementKind,
    cell: Cell,
    first_fruit: &mut Option<Cell>,
    file: &mut PuzzleFile,
) {
    let mut requirement = Requirement::default();
    match (lock, file.tile(cell)) {
        (RequirementKind::Visit, Some(tile)) if tile.is_open() || tile == Tile::Fruit => {
            requirement.visit = Some(cell);
        }
        (RequirementKind::RestOn, Some(Tile::Wall | Tile::Fruit)) => {
            requirement.rest_on = Some(cell);
        }
        (RequirementKind::Before, Some(Tile::Fruit)) => match first_fruit.take() {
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
    pub(super) fn locks(&self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        let reading = document.reading().clone();
        let design = reading.puzzle_file()?.design.clone().unwrap_or_default();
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
            let text = format!("{}. Must {requirement}", index + 1);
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
        ui.horizontal(|ui| {
            ui.label("Require");
            let kinds = [
                (RequirementKind::Visit, "a visit"),
                (RequirementKind::RestOn, "a rest"),
                (RequirementKind::Before, "an order"),
            ];
            buttons(ui, &kinds.map(|(lock, name)| (Command::Tool(Tool::Require(lock)), name)));
        });
        clicked
    }
}

/// One lock and how it stands. Says whether it is to be removed.
fn row(ui: &mut Ui, field: &str, text: &str, problems: Option<&[Problem]>) -> bool {
    let its =
        problems.map(|all| all.iter().find(|problem| problem.field.as_deref() == Some(field)));
    // Past a hundred broken requirements the rest are only counted, in a problem with no field.
    let is_overflow = |problem: &Problem| {
        problem.field.is_none()
            && matches!(problem.kind(), Some(Code::Bypass | Code::UndecidedLock))
    };
    let may_be_unlisted = field.starts_with("/design/require")
        && problems.is_some_and(|all| all.iter().any(is_overflow));
    let (standing, colour) = match its {
        None => ("…", ui.visuals().weak_text_color()),
        Some(None) if may_be_unlisted => ("not listed", ui.visuals().weak_text_color()),
        Some(None) => ("holds", style::success(ui.visuals())),
        Some(Some(problem)) if problem.is(Code::UndecidedLock) => {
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
