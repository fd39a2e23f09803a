//! What each command does in the puzzle editor, and when it can.

use eframe::egui::Context;
use gullet_engine::puzzle::{MAX_DEFINED_TILES, PuzzleFile, Status, format_moves};

use super::PuzzleEditor;
use super::comparison::Comparison;
use super::grid::{Grid, edit_design};
use super::requests::FindRepairs;
use super::resize::{can_resize, resize};
use super::selection::{self, Area, Clip};
use crate::command::{Command as C, CommandState, RequirementKind, Tool};
use crate::document::Document;

impl PuzzleEditor {
    pub fn command_state(&self, command: C, document: &Document) -> Option<CommandState> {
        let file = document.reading().puzzle_file()?;
        let design = file.design.clone().unwrap_or_default();
        Some(match command {
            C::Cut | C::Copy | C::Delete => CommandState::enabled_if(self.selection.is_some()),
            C::Paste | C::SelectAll | C::Mirror(_) | C::NextMaterial | C::Stop => {
                CommandState::Enabled
            }
            C::ZoomIn | C::ZoomOut | C::Fit => CommandState::Enabled,
            C::Deselect => CommandState::enabled_if(
                self.selection.is_some()
                    || self.floating.is_some()
                    || self.timeline.beside().is_some()
                    || matches!(
                        self.settings.tool,
                        Tool::Require(_) | Tool::WhatIf | Tool::Pin | Tool::Waypoint(_)
                    ),
            ),
            C::Resize(side, grow) => CommandState::enabled_if(can_resize(file, side, grow).is_ok()),
            C::Tool(Tool::Require(RequirementKind::BlockAt)) if !file.is_snakebird() => {
                CommandState::Disabled
            }
            C::Tool(tool) => CommandState::Toggle(tool == self.settings.tool),
            C::NewTile => CommandState::enabled_if(file.tiles.len() < MAX_DEFINED_TILES),
            C::EditTile => CommandState::enabled_if(self.chosen_tile().is_some()),
            C::Generator => CommandState::Toggle(self.gallery.is_open),
            C::Storyboard => CommandState::Toggle(self.has_storyboard),
            C::Repair => CommandState::enabled_if(
                self.tasks.checked().is_some_and(|it| it.outcome.is_some() && !it.passed()),
            ),
            C::AddWaypoint => CommandState::enabled_if(
                self.shown_waypoint().is_some()
                    || (self.timeline.game(document.reading()))
                        .is_some_and(|game| game.state().status() == Status::Playing),
            ),
            C::CompareWithFile => CommandState::Enabled,
            C::CompareWithSaved if document.saved().is_none() => CommandState::Disabled,
            C::CompareWithSaved => CommandState::Toggle(self.is_compared_with_saved()),
            C::Paint(paint) if paint.needs_snakebird() && !file.is_snakebird() => {
                CommandState::Disabled
            }
            C::Paint(paint) => CommandState::Toggle(paint == self.settings.paint.menu_entry()),
            C::Path => CommandState::Toggle(!self.hides_path),
            C::Overlay(overlay) => CommandState::Toggle(self.overlay == Some(overlay)),
            C::LockPar => CommandState::enabled_if(
                self.tasks.par().is_some_and(|par| design.par != Some(par as u32)),
            ),
            C::LockSolution => CommandState::enabled_if(
                self.timeline
                    .winning()
                    .is_some_and(|moves| design.solution != Some(format_moves(moves))),
            ),
            _ => return self.timeline.command_state(command, document.reading()),
        })
    }

    pub fn execute(&mut self, command: C, document: &mut Document, context: &Context) {
        let reading = document.reading().clone();
        let Some(file) = reading.puzzle_file() else { return };
        match command {
            C::Cut | C::Copy | C::Delete => {
                let Some(area) = self.selection else { return };
                if command != C::Delete {
                    context.copy_text(Clip::copy(file, area).to_text());
                }
                if command != C::Copy {
                    document.edit(|file| selection::clear(file, area));
                }
            }
            C::CopyMoves => context.copy_text(format_moves(self.timeline.moves())),
            C::Paste | C::PasteMoves => crate::platform::request_paste(context),
            C::SelectAll => {
                (self.settings.tool, self.selection) = (Tool::Select, Area::whole(file));
            }
            C::Deselect if self.timeline.beside().is_some() => {
                self.timeline.close_other_way(&reading);
            }
            C::Deselect if self.selection.is_none() && self.floating.is_none() => {
                self.choose(Tool::Brush);
            }
            C::Deselect => (self.selection, self.floating) = (None, None),
            C::Mirror(axis) => match (&mut self.floating, self.selection.or(Area::whole(file))) {
                (Some(clip), _) => clip.mirror(axis),
                (None, area) => area
                    .into_iter()
                    .for_each(|area| document.edit(|file| selection::mirror(file, area, axis))),
            },
            C::Resize(side, grow) => {
                self.selection = None;
                document.edit(|file| resize(file, side, grow));
            }
            C::Tool(tool) => self.choose(tool),
            C::Paint(paint) => {
                let tool = self.settings.choose_paint(paint);
                self.what_if.choose_paint(paint);
                self.choose(tool);
            }
            C::NextMaterial => self.settings.next_material(),
            C::Path => self.hides_path = !self.hides_path,
            C::Overlay(overlay) => {
                self.overlay = Some(overlay).filter(|_| self.overlay != Some(overlay));
                if self.settings.tool == Tool::WhatIf {
                    self.choose(Tool::Brush);
                }
            }
            C::Stop => self.tasks.stop_or_resume(),
            C::Storyboard => self.has_storyboard = !self.has_storyboard,
            C::AddWaypoint => self.add_waypoint(document),
            C::Repair => {
                self.repair_request = Some(FindRepairs::new(file));
                self.timeline.go_to(0);
            }
            C::CompareWithSaved => {
                self.comparison =
                    (!self.is_compared_with_saved()).then(|| Comparison::new(reading, true));
            }
            C::Generator => {
                self.gallery.toggle();
                if self.settings.tool == Tool::Pin {
                    self.choose(Tool::Brush);
                }
            }
            C::LockPar => document.edit(|file: &mut PuzzleFile| {
                edit_design(file, |design| design.par = self.tasks.par().map(|par| par as u32));
            }),
            C::LockSolution => document.edit(|file: &mut PuzzleFile| {
                edit_design(file, |design| {
                    design.solution = self.timeline.winning().map(format_moves);
                });
            }),
            C::ZoomIn | C::ZoomOut | C::Fit => self.viewport.execute(command),
            _ => {
                self.hide_waypoint();
                self.timeline.execute(command, &reading);
            }
        }
    }

    fn is_compared_with_saved(&self) -> bool {
        self.comparison.as_ref().is_some_and(|comparison| comparison.is_with_saved)
    }

    pub(super) fn choose(&mut self, tool: Tool) {
        self.selection.take_if(|_| !matches!(tool, Tool::Select | Tool::WhatIf));
        (self.settings.tool, self.floating, self.first_fruit) = (tool, None, None);
    }
}
