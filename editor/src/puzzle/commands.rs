//! What each command does at the puzzle's desk, and when it can.

use eframe::egui::{Context, ViewportCommand};
use gullet_engine::puzzle::{PuzzleFile, format_moves};

use super::grid::Grid;
use super::locks::redesign;
use super::resize::{can_resize, resize};
use super::selection::{self, Area, Clip};
use super::{PuzzleDesk, Tool};
use crate::command::{Command as C, Offer};
use crate::document::Document;

impl PuzzleDesk {
    pub fn offer(&self, command: C, document: &Document) -> Option<Offer> {
        let file = document.reading().puzzle_file()?;
        let design = file.design.clone().unwrap_or_default();
        Some(match command {
            C::Cut | C::Copy | C::Delete => Offer::when(self.selection.is_some()),
            C::Paste | C::SelectAll | C::Mirror(_) | C::NextMaterial | C::Stop => Offer::Possible,
            C::ZoomIn | C::ZoomOut | C::Fit => Offer::Possible,
            C::Deselect => Offer::when(
                self.selection.is_some()
                    || self.floating.is_some()
                    || matches!(self.kit.tool, Tool::Require(_) | Tool::WhatIf),
            ),
            C::Resize(side, grow) => Offer::when(can_resize(file, side, grow).is_ok()),
            C::Tool(tool) => Offer::Switch(tool == self.kit.tool),
            C::Ink(ink) if ink.needs_snakebird() && !file.is_snakebird() => Offer::Impossible,
            C::Ink(ink) => Offer::Switch(ink == self.kit.ink.first_of_its_kind()),
            C::Path => Offer::Switch(!self.hides_path),
            C::Overlay(overlay) => Offer::Switch(self.overlay == Some(overlay)),
            C::LockPar => {
                Offer::when(self.insight.par().is_some_and(|par| design.par != Some(par as u32)))
            }
            C::LockSolution => Offer::when(
                self.timeline
                    .winning()
                    .is_some_and(|moves| design.solution != Some(format_moves(moves))),
            ),
            _ => return self.timeline.offer(command, document.reading()),
        })
    }

    pub fn obey(&mut self, command: C, document: &mut Document, context: &Context) {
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
            C::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            C::SelectAll => (self.kit.tool, self.selection) = (Tool::Select, Area::whole(file)),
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
            C::Ink(ink) => {
                let tool = self.kit.dip(ink);
                self.choose(tool);
            }
            C::NextMaterial => self.kit.next_material(),
            C::Path => self.hides_path = !self.hides_path,
            C::Overlay(overlay) => {
                self.overlay = Some(overlay).filter(|_| self.overlay != Some(overlay));
                if self.kit.tool == Tool::WhatIf {
                    self.choose(Tool::Brush);
                }
            }
            C::Stop => self.insight.stop_or_resume(),
            C::LockPar => document.edit(|file: &mut PuzzleFile| {
                redesign(file, |design| design.par = self.insight.par().map(|par| par as u32));
            }),
            C::LockSolution => document.edit(|file: &mut PuzzleFile| {
                redesign(file, |design| {
                    design.solution = self.timeline.winning().map(format_moves);
                });
            }),
            C::ZoomIn | C::ZoomOut | C::Fit => self.viewport.obey(command),
            _ => self.timeline.obey(command, &reading),
        }
    }

    pub(super) fn choose(&mut self, tool: Tool) {
        self.selection.take_if(|_| tool != Tool::Select);
        (self.kit.tool, self.floating, self.first_fruit) = (tool, None, None);
    }
}
