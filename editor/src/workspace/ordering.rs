//! Moves a level's card to another place in the order of play.

use std::path::{Path, PathBuf};

use gullet_engine::pack::path_in_pack;
use gullet_project::{composed, storage};
use serde_json::Value;

use super::Workspace;
use super::history::ProjectChange;
use super::pack::{PackEdit, Place};
use super::transaction::FileChange;
use crate::document::{Revision, set_header};

impl Workspace {
    pub(crate) fn move_in_pack(&mut self, level: &Path, place: Place) {
        self.change_project(&ProjectChange::Place(level.to_owned(), place));
    }

    /// Moves one of a campaign's levels to another place in it. Where all have an `order`, the ones
    /// in between exchange theirs, and no other file changes.
    pub(crate) fn reorder(&mut self, campaign: &[&Revision], from: usize, to: usize) {
        let orders: Option<Vec<f64>> =
            campaign.iter().map(|level| level.json()?["order"].as_f64()).collect();
        let orders = orders
            .filter(|orders| orders.is_sorted_by(|a, b| a < b))
            .unwrap_or_else(|| (1..=campaign.len()).map(|place| place as f64).collect());
        let mut levels = campaign.to_vec();
        let moved = levels.remove(from);
        levels.insert(to, moved);
        let orders =
            levels.iter().zip(orders).map(|(level, order)| (level.path().to_owned(), order.into()));
        self.change_project(&ProjectChange::Orders(orders.collect()));
    }

    /// Returns the change that takes it back.
    pub(super) fn set_place(
        &mut self,
        level: &Path,
        place: Place,
    ) -> Result<ProjectChange, String> {
        if !storage::exists(level) {
            return Err(format!("{} has been renamed or deleted", level.display()));
        }
        let entry = self.entry_for(level);
        let path = path_in_pack(&entry).map(|path| composed(&path));
        let listed = self.project.listing().fields().map(|pack| pack.listed()).unwrap_or_default();
        let old = listed.iter().find(|it| Some(composed(&it.path)) == path);
        let old = old.map_or(Place::Drafts, |it| Place::Chapter(it.chapter, it.index));
        self.try_edit_pack(&PackEdit::Move(entry, place))?;
        Ok(ProjectChange::Place(level.to_owned(), old))
    }

    /// Returns the change that takes it back.
    pub(super) fn set_orders(
        &mut self,
        orders: &[(PathBuf, Value)],
    ) -> Result<ProjectChange, String> {
        let order_of =
            |path: &Path| Some(gullet_project::read(path).ok()?.json()?["order"].clone());
        let old = orders
            .iter()
            .map(|(path, _)| (path.clone(), order_of(path).unwrap_or_default()))
            .collect();
        let setters = Vec::from_iter(orders.iter().map(|(_, order)| {
            move |level: &mut Value| match (order, level.as_object_mut()) {
                (Value::Null, Some(fields)) => _ = fields.shift_remove("order"),
                _ => set_header(level, "order", order.clone()),
            }
        }));
        let changes: Vec<FileChange> = orders
            .iter()
            .zip(&setters)
            .map(|((path, _), set)| (path.as_path(), set as _))
            .collect();
        self.change_files(&changes, || Ok(()))?;
        Ok(ProjectChange::Orders(old))
    }
}
