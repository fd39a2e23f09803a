//! Chooses files in a browser, where a designer sees names and no paths.

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Layout, ScrollArea, Ui};
use gullet_project::{entry_for, storage};

use crate::platform::{self, Purpose};
use crate::style;
use crate::widgets::{answers, line_field};

/// Only the last part of `path` can be changed. A download keeps no more than that.
pub fn name_picker(
    ui: &mut Ui,
    path: &mut String,
    purpose: Purpose,
    verb: &str,
) -> Option<Option<PathBuf>> {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let (folder, mut name, is_download) =
        (folder.to_owned(), name.to_owned(), purpose == Purpose::Export);
    let entered = line_field(ui, if is_download { "File name" } else { "Name" }, &mut name, 0);
    // A zip with any of these in a name would not open on every system.
    name = name.replace(|it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it), "-");
    *path = format!("{folder}/{name}");
    if purpose == Purpose::Save {
        let project = platform::project_root(Path::new(&folder));
        style::hint(ui, format!("It goes into the project “{}”.", platform::shown(&project)));
    }
    // A name that began with a full stop would be hidden.
    let name = name.trim_matches(['.', ' ']);
    match answers(ui, [if is_download { "Download" } else { verb }, "Cancel"])
        .or(entered.then_some(0))?
    {
        0 if name.is_empty() => None,
        0 => Some(Some(if is_download { name.into() } else { Path::new(&folder).join(name) })),
        _ => Some(None),
    }
}

/// Chooses one of a project's files, a link, or files of the device.
pub fn open_picker(
    ui: &mut Ui,
    typed: &mut String,
    project: Option<&Path>,
) -> Option<Option<PathBuf>> {
    let entered = line_field(ui, "Name or link", typed, 0);
    let files = project.map(|it| storage::files_in(it, usize::MAX)).unwrap_or_default();
    let name = |file: &PathBuf| entry_for(file, project.unwrap_or(file));
    let is_wanted = |file: &PathBuf| {
        let name = name(file).to_lowercase();
        [".json", ".txt"].iter().any(|it| name.ends_with(it))
            && name.contains(&typed.trim().to_lowercase())
    };
    let files: Vec<PathBuf> = files.into_iter().flatten().filter(is_wanted).collect();
    let area =
        ScrollArea::vertical().max_height(220.0).min_scrolled_height(220.0).auto_shrink(false);
    let rows = area.show_rows(ui, ui.spacing().interact_size.y, files.len(), |ui, rows| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            files[rows]
                .iter()
                .filter(|file| ui.selectable_label(false, name(file)).clicked())
                .last()
        })
    });
    if let Some(file) = rows.inner.inner {
        return Some(Some(file.clone()));
    }
    match answers(ui, ["Open", "From this device…", "Cancel"]).or(entered.then_some(0))? {
        0 if typed.trim().is_empty() => None,
        0 => Some(Some(files.into_iter().next().unwrap_or(typed.trim().into()))),
        // The files come later, and this dialog stays until then.
        1 => platform::browse(Purpose::Open, Path::new(""), "").map(Some),
        _ => Some(None),
    }
}
