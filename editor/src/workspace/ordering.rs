//! Moves a level's card to another place in the order of play, and takes such a move back.

use std::path::{Path, PathBuf};

use gullet_engine::pack::path_in_pack;
use gullet_project::{composed, storage};
use serde_json::Value;

use super::Workspace;
use super::pack::{PackEdit, Place};
use super::transaction::FileChange;
use crate::document::{Revision, set_header};

enum CardMove {
    InPack(PathBuf, Place),
    /// With no pack, each level gets this `order`, or with null has none.
    Orders(Vec<(PathBuf, Value)>),
}

/// The moves that would undo the latest ones, and those that would redo what was undone.
#[derive(Default)]
pub struct CardMoves {
    undos: Vec<CardMove>,
    redos: Vec<CardMove>,
}

impl CardMoves {
    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }
}

impl Workspace {
    pub(crate) fn move_in_pack(&mut self, level: &Path, place: Place) {
        self.move_card(&CardMove::InPack(level.to_owned(), place));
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
        self.move_card(&CardMove::Orders(orders.collect()));
    }

    pub(crate) fn undo_card_move(&mut self) {
        let redo = self.project.card_moves.undos.pop().and_then(|undo| self.apply(&undo));
        self.project.card_moves.redos.extend(redo);
    }

    pub(crate) fn redo_card_move(&mut self) {
        let undo = self.project.card_moves.redos.pop().and_then(|redo| self.apply(&redo));
        self.project.card_moves.undos.extend(undo);
    }

    fn move_card(&mut self, card_move: &CardMove) {
        if let Some(undo) = self.apply(card_move) {
            self.project.card_moves.undos.push(undo);
            self.project.card_moves.redos.clear();
        }
    }

    /// Returns the move that takes it back, or else shows why it failed.
    fn apply(&mut self, card_move: &CardMove) -> Option<CardMove> {
        let result = match card_move {
            CardMove::InPack(level, place) => self.set_place(level, *place),
            CardMove::Orders(orders) => {
                self.set_orders(orders).map_err(|why| format!("the order is as it was: {why}"))
            }
        };
        self.project.invalidate_listing();
        result.map_err(|why| self.error = Some(why)).ok()
    }

    fn set_place(&mut self, level: &Path, place: Place) -> Result<CardMove, String> {
        if !storage::exists(level) {
            return Err(format!("{} has been renamed or deleted", level.display()));
        }
        let entry = self.entry_for(level);
        let path = path_in_pack(&entry).map(|path| composed(&path));
        let listed = self.project.listing().fields().map(|pack| pack.listed()).unwrap_or_default();
        let old = listed.iter().find(|it| Some(composed(&it.path)) == path);
        let old = old.map_or(Place::Drafts, |it| Place::Chapter(it.chapter, it.index));
        self.try_edit_pack(&PackEdit::Move(entry, place))?;
        Ok(CardMove::InPack(level.to_owned(), old))
    }

    fn set_orders(&mut self, orders: &[(PathBuf, Value)]) -> Result<CardMove, String> {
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
        Ok(CardMove::Orders(old))
    }
}
