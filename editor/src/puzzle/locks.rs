//! The level's `design`: its panel, and the clicks that add to it.

use eframe::egui::{Align, Button, Label, Layout, Role, Ui, WidgetInfo};
use gullet_engine::level::{Code, Problem, count};
use gullet_engine::puzzle::{BodyKind, Cell, Place, PuzzleFile, Requirement, Support};
use gullet_engine::text::capitalised;
use gullet_solver::Lock;

use super::PuzzleEditor;
use super::grid::{Grid, edit_design};
use super::tasks::LARGE_SEARCH;
use crate::command::{Command, RequirementKind, Tool};
use crate::document::Document;
use crate::style;
use crate::widgets::{command_button, labelled_button, progress};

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
    if let Some(index) = visit.filter(|_| ui.small_button("Require a jump instead").clicked()) {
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
                let button = labelled_button(ui, "Lock", &format!("Lock: {text}"));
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
        if task.states() > LARGE_SEARCH || task.was_stopped() {
            progress(ui, task, "Looking for what holds", "");
        }
    }

    pub(super) fn locks(&self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        let reading = document.reading().clone();
        let file = reading.puzzle_file()?;
        let (design, table) = (file.design.clone().unwrap_or_default(), file.table());
        let problems = self.tasks.checked().map(|checked| checked.problems.as_slice());
        style::section(ui, "Locks");
        let mut changed = design.clone();
        if let Some(par) = design.par {
            changed.par.take_if(|_| row(ui, Lock::Par, &format!("Par is {par}"), problems, |_| {}));
        }
        if let Some(moves) = &design.solution {
            let length = count(moves.chars().filter(char::is_ascii_alphabetic).count(), "move");
            let text = format!("A solution of {length} wins");
            changed.solution.take_if(|_| row(ui, Lock::Solution, &text, problems, |_| {}));
        }
        for (index, requirement) in design.require.iter().enumerate() {
            let text = format!("{}. Must {}", index + 1, requirement.with_names(&table));
            let menu = |ui: &mut Ui| requirement_menu(ui, &mut changed.require, index);
            if row(ui, Lock::Requirement(index), &text, problems, menu) {
                changed.require.remove(index);
            }
        }
        if changed != design {
            document.edit(|file| edit_design(file, |design| *design = changed));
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
                mechanic = open.find(|it| ui.button(capitalised(&it.with_names(&table))).clicked());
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
    let carry = Requirement { carry: Some(BodyKind::Snake), ..Requirement::default() };
    of_tiles.chain(Requirement::mechanics()).chain([carry]).filter(is_in_rules).collect()
}

/// Turns a requirement into a `never` and back, and joins two into an `in_order` or splits one.
fn requirement_menu(ui: &mut Ui, all: &mut Vec<Requirement>, index: usize) {
    let Some(own) = all.get(index).cloned() else { return };
    let steps = |it: &Requirement| Vec::from_iter(it.steps().into_iter().cloned());
    let menu = ui.menu_button("…", |ui| {
        match own.never {
            Some(ref forbidden) if ui.button("Require it instead").clicked() => {
                all[index] = (**forbidden).clone();
            }
            None if ui.button("Forbid it instead").clicked() => {
                all[index] =
                    Requirement { never: Some(Box::new(own.clone())), ..Requirement::default() };
            }
            _ => {}
        }
        let others = (0..all.len())
            .filter(|&it| it != index && all[it].never.is_none() && own.never.is_none());
        let joined = Vec::from_iter(others)
            .into_iter()
            .find(|other| ui.button(format!("And then do {}", other + 1)).clicked());
        if let Some(other) = joined {
            let in_order = Some([steps(&own), steps(&all[other])].concat());
            all[index] = Requirement { in_order, ..Requirement::default() };
            all.remove(other);
        } else if own.in_order.is_some() && ui.button("Allow any order").clicked() {
            all.splice(index..=index, steps(&own));
        }
    });
    let label = format!("Change requirement {}", index + 1);
    menu.response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
}

/// One lock and how it stands. Says whether it is to be removed.
fn row(
    ui: &mut Ui,
    lock: Lock,
    text: &str,
    problems: Option<&[Problem]>,
    menu: impl FnOnce(&mut Ui),
) -> bool {
    let field = Some(lock.pointer());
    let its =
        problems.map(|all| all.iter().find(|problem| problem.is_error() && problem.field == field));
    // Past a hundred broken requirements the rest are only counted, in a problem with no field.
    let is_overflow = |problem: &Problem| {
        problem.field.is_none() && matches!(problem.code, Code::Bypass | Code::UndecidedLock)
    };
    let may_be_unlisted = matches!(lock, Lock::Requirement(_))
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
        menu(ui);
        ui.colored_label(colour, standing);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(text).truncate())
        });
        cross.on_hover_text("Remove this lock").clicked()
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), end).inner).inner
}
