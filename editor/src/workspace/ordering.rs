//! The order of the levels in a folder that has no pack.

use serde_json::Value;

use super::Workspace;
use super::transaction::FileChange;
use crate::document::{Revision, set_header};

impl Workspace {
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
        let setters: Vec<_> = orders
            .into_iter()
            .map(|order| move |level: &mut Value| set_header(level, "order", order.into()))
            .collect();
        let changes: Vec<FileChange> =
            levels.iter().zip(&setters).map(|(level, set)| (level.path(), set as _)).collect();
        self.error = self
            .change_files(&changes, || Ok(()))
            .err()
            .map(|error| format!("the order is as it was: {error}"));
        self.project.invalidate_listing();
    }
}
