//! What the overlays and the What if tool draw on a cell, and say of undecided edits.

use eframe::egui::Color32;
use gullet_engine::level::count;
use gullet_engine::puzzle::Cell;
use gullet_solver::{Edit, Limit};

/// It is pale enough for dark figures to be read on it under any sky.
pub const UNCHANGED: Color32 = Color32::from_rgba_premultiplied(95, 95, 95, 95);

/// A cell's tint, and what is written on it.
pub struct Mark {
    pub cell: Cell,
    pub colour: Color32,
    pub text: String,
    pub has_warning: bool,
}

/// What stopped the search of each edit that is undecided.
pub fn limits(edits: &[Edit]) -> Vec<Limit> {
    edits.iter().filter_map(|edit| edit.outcome.limit()).collect()
}

/// How many edits a budget left undecided, if any.
pub fn undecided_note(limits: &[Limit]) -> Option<String> {
    Some(format!("{} undecided: the search {}", count(limits.len(), "edit"), limits.first()?))
}
