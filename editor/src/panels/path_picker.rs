//! Chooses a path: by typing, from a listing, or with the system's own dialog. In a browser there
//! is only a name to choose.

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Layout, ScrollArea, Ui};
use gullet_project::storage;

use super::name_picker::name_picker;
use crate::platform::{self, Purpose};
use crate::widgets::{answers, line_field};

/// `None` while there is no answer, and `Some(None)` for Cancel. `verb` names the usual answer.
pub fn path_picker(
    ui: &mut Ui,
    typed: &mut String,
    purpose: Purpose,
    verb: &str,
) -> Option<Option<PathBuf>> {
    if !platform::HAS_FILE_SYSTEM {
        return name_picker(ui, typed, purpose, verb);
    }
    let name_starts =
        |typed: &str| typed.rfind(std::path::is_separator).map_or(0, |slash| slash + 1);
    let start = typed[..name_starts(typed)].chars().count();
    let entered = line_field(ui, "Path", typed, start);
    let (folder, name) = typed.split_at(name_starts(typed));
    let (folder, name) = (PathBuf::from(folder), name.to_owned());
    if let Some(picked) = listing(ui, &folder, purpose) {
        let kept = if purpose == Purpose::Open { "" } else { name.as_str() };
        *typed = if storage::is_folder(&picked) { picked.join(kept) } else { picked }
            .display()
            .to_string();
    }
    match answers(ui, [verb, "Browse…", "Cancel"]).or(entered.then_some(0))? {
        0 => (!typed.trim().is_empty()).then(|| Some(expand_home(typed.trim()))),
        // If that gives nothing, this dialog stays.
        1 => platform::browse(purpose, &folder, &name).map(Some),
        _ => Some(None),
    }
}

fn expand_home(typed: &str) -> PathBuf {
    let in_home = typed.strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
}

/// Lists the folders and levels in `folder`, and returns the one that is clicked.
fn listing(ui: &mut Ui, folder: &Path, purpose: Purpose) -> Option<PathBuf> {
    let is_level = |name: &str| {
        name.rsplit_once('.').is_some_and(|(_, it)| purpose.extensions().contains(&it))
    };
    let entry = |path: PathBuf| {
        Some((!storage::is_folder(&path), path.file_name()?.to_string_lossy().into_owned()))
    };
    let mut entries: Vec<_> = storage::entries(folder).into_iter().filter_map(entry).collect();
    entries.retain(|(is_file, name)| {
        !name.starts_with('.') && (!is_file || is_level(&name.to_lowercase()))
    });
    entries.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| natord::compare_ignore_case(&a.1, &b.1)));

    let parent = folder.parent().map(|parent| ("../".to_owned(), parent.to_owned()));
    let children = entries.iter().map(|(is_file, name)| {
        (format!("{name}{}", if *is_file { "" } else { "/" }), folder.join(name))
    });
    let rows = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let clicked = parent
            .into_iter()
            .chain(children)
            .filter(|(name, _)| ui.selectable_label(false, name).clicked());
        clicked.last().map(|(_, path)| path)
    };
    let area =
        ScrollArea::vertical().max_height(220.0).min_scrolled_height(220.0).auto_shrink(false);
    area.show(ui, |ui| ui.with_layout(Layout::top_down_justified(Align::Min), rows).inner).inner
}
