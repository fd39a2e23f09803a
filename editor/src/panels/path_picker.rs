//! Chooses a path: by typing, from a listing, or with the desktop's own dialog, if it has one.

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Layout, ScrollArea, Ui};
use gullet_engine::playtest::RECORD_EXTENSION;

use crate::widgets::{answers, line_field};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Folder,
    Export,
}

/// `None` while there is no answer, and `Some(None)` for Cancel.
pub fn path_picker(ui: &mut Ui, typed: &mut String, purpose: Purpose) -> Option<Option<PathBuf>> {
    let name_starts =
        |typed: &str| typed.rfind(std::path::is_separator).map_or(0, |slash| slash + 1);
    let start = typed[..name_starts(typed)].chars().count();
    let entered = line_field(ui, "Path", typed, start);
    let (folder, name) = typed.split_at(name_starts(typed));
    let (folder, name) = (PathBuf::from(folder), name.to_owned());
    if let Some(picked) = listing(ui, &folder, purpose) {
        let kept = if purpose == Purpose::Open { "" } else { name.as_str() };
        *typed = if picked.is_dir() { picked.join(kept) } else { picked }.display().to_string();
    }
    let verb = match purpose {
        Purpose::Open => "Open",
        Purpose::Save => "Save",
        Purpose::Folder => "Copy",
        Purpose::Export => "Export",
    };
    match answers(ui, [verb, "Browse…", "Cancel"]).or(entered.then_some(0))? {
        0 => (!typed.trim().is_empty()).then(|| Some(expand_home(typed.trim()))),
        1 => {
            let dialog = rfd::FileDialog::new().set_directory(folder);
            // With no desktop portal this gives nothing, just as for Cancel, and this dialog stays.
            match purpose {
                Purpose::Open => dialog
                    .add_filter("Levels and playtests", &["json", "txt", RECORD_EXTENSION])
                    .pick_file()
                    .map(Some),
                Purpose::Folder => dialog.pick_folder().map(Some),
                Purpose::Save | Purpose::Export => dialog.set_file_name(name).save_file().map(Some),
            }
        }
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
        let extensions: &[&str] = match purpose {
            Purpose::Open => &["json", "txt", RECORD_EXTENSION],
            Purpose::Save => &["json"],
            Purpose::Folder => &[],
            Purpose::Export => &["zip", "html", "gif"],
        };
        name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension))
    };
    let found = std::fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let mut entries: Vec<(bool, String)> = found
        .map(|entry| (!entry.path().is_dir(), entry.file_name().to_string_lossy().into_owned()))
        .collect();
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
