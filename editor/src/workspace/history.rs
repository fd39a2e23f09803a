//! Undo and redo for what is changed in the project view, where each change is written at once.

use std::path::PathBuf;

use serde_json::Value;

use super::Workspace;
use super::pack::{PackEdit, Place};

pub(super) enum ProjectChange {
    /// A level goes to this place in the pack.
    Place(PathBuf, Place),
    /// With no pack, each level gets this `order`, or with null has none.
    Orders(Vec<(PathBuf, Value)>),
    /// The pack's field at this JSON pointer gets this value, or with null is left out.
    Field(String, Value),
}

/// The changes that would undo the latest ones, and those that would redo what was undone.
#[derive(Default)]
pub struct ProjectHistory {
    undos: Vec<ProjectChange>,
    redos: Vec<ProjectChange>,
    /// The field that the latest change was typed or dragged into, if it was.
    continued_field: Option<String>,
}

impl ProjectHistory {
    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }
}

impl Workspace {
    /// Sets the pack's field at a JSON pointer, as one step to undo. Null leaves it out.
    pub(crate) fn set_pack_field(&mut self, pointer: &str, value: impl Into<Value>) {
        self.change_project(&ProjectChange::Field(pointer.to_owned(), value.into()));
    }

    /// The same for typing or dragging, where a run of changes to one field is one step.
    pub(crate) fn adjust_pack_field(&mut self, pointer: &str, value: impl Into<Value>) {
        let history = &self.project.history;
        let (goes_on, steps) =
            (history.continued_field.as_deref() == Some(pointer), history.undos.len());
        self.set_pack_field(pointer, value);
        let history = &mut self.project.history;
        if history.undos.len() > steps {
            history.undos.truncate(steps + usize::from(!goes_on));
            history.continued_field = Some(pointer.to_owned());
        }
    }

    pub(crate) fn undo_in_project(&mut self) {
        let redo = self.project.history.undos.pop().and_then(|undo| self.apply(&undo));
        self.project.history.redos.extend(redo);
    }

    pub(crate) fn redo_in_project(&mut self) {
        let undo = self.project.history.redos.pop().and_then(|redo| self.apply(&redo));
        self.project.history.undos.extend(undo);
    }

    pub(super) fn change_project(&mut self, change: &ProjectChange) {
        if let Some(undo) = self.apply(change) {
            self.project.history.undos.push(undo);
            self.project.history.redos.clear();
        }
    }

    /// Returns the change that takes it back, or else shows why it failed.
    fn apply(&mut self, change: &ProjectChange) -> Option<ProjectChange> {
        self.project.history.continued_field = None;
        let result = match change {
            ProjectChange::Place(level, place) => self.set_place(level, *place),
            ProjectChange::Orders(orders) => {
                self.set_orders(orders).map_err(|why| format!("the order is as it was: {why}"))
            }
            ProjectChange::Field(pointer, value) => self.set_field(pointer, value),
        };
        self.project.invalidate_listing();
        result.map_err(|why| self.error = Some(why)).ok()
    }

    fn set_field(&mut self, pointer: &str, value: &Value) -> Result<ProjectChange, String> {
        let listing = self.project.listing();
        let old = listing.pack.as_ref().and_then(|it| it.reading.json()?.pointer(pointer).cloned());
        self.try_edit_pack(&PackEdit::Field(pointer.to_owned(), value.clone()))?;
        Ok(ProjectChange::Field(pointer.to_owned(), old.unwrap_or_default()))
    }
}
