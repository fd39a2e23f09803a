//! The dialogs that pass a game on: its site, exporting it, and how the export went.

use std::path::PathBuf;

use eframe::egui::{Label, ProgressBar, RichText, ScrollArea, Ui};
use gullet_engine::text::capitalised;
use gullet_task::Task;

use super::path_picker::path_picker;
use crate::platform::{HAS_FILE_SYSTEM, Purpose};
use crate::style;
use crate::widgets::{answers, line_field};
use crate::workspace::{Export, ExportFormat, ExportNews};

const FORMATS: [(ExportFormat, &str, &str); 3] = [
    (
        ExportFormat::Zip,
        "Zip for itch.io",
        "Upload it as an HTML game. Players keep their progress when you upload the next.",
    ),
    (
        ExportFormat::Page,
        "One HTML file",
        "Send it to a friend. It plays from their disk, with no server.",
    ),
    (
        ExportFormat::Folder,
        "Folder for a host",
        "Copy it to any static host, such as GitHub Pages.",
    ),
];

/// Each of these gives `None` while there is no answer, and `Some(None)` for Cancel.
pub fn site(ui: &mut Ui, address: &mut String) -> Option<Option<String>> {
    ui.label(
        "A link holds the whole level, and opens in any Gullet game on the web. Give the address of \
         one, such as your own exported folder on a static host.",
    );
    let entered = line_field(ui, "Address", address, 0);
    style::hint(
        ui,
        "With no site, a link opens when it is pasted into a Gullet game or the editor, or is given \
         to the solver. For someone who has none of those, File > Export makes one file to send.",
    );
    Some(match answers(ui, ["OK", "No site", "Cancel"]).or(entered.then_some(0))? {
        0 => Some(address.clone()),
        1 => Some(String::new()),
        _ => None,
    })
}

pub fn export_where(ui: &mut Ui, path: &mut String) -> Option<Option<PathBuf>> {
    // A folder cannot be downloaded.
    let is_possible = |format| format != ExportFormat::Folder || HAS_FILE_SYSTEM;
    let chosen = Some(ExportFormat::of(path)).filter(|&it| is_possible(it));
    let (lacks_ending, chosen) = (chosen.is_none(), chosen.unwrap_or(ExportFormat::Zip));
    ui.horizontal(|ui| {
        for (format, name, _) in FORMATS.into_iter().filter(|it| is_possible(it.0)) {
            if ui.selectable_label(format == chosen, name).clicked() {
                *path = format.apply_to(path);
            }
        }
    });
    FORMATS.iter().filter(|it| it.0 == chosen).for_each(|it| style::hint(ui, it.2));
    let out = path_picker(ui, path, Purpose::Export, "Export")?;
    Some(out.map(|out| if lacks_ending { out.with_added_extension("zip") } else { out }))
}

/// Names the levels whose edits would be left out. Says whether they are to be saved first.
pub fn unsaved_edits(ui: &mut Ui, names: &[String]) -> bool {
    let row = |ui: &mut Ui| {
        let text = format!("Unsaved edits are left out: {}", names.join(", "));
        ui.colored_label(ui.visuals().warn_fg_color, text);
        ui.button("Save them").clicked()
    };
    // A scope keeps the ids of what follows the same once they are saved.
    ui.scope(|ui| !names.is_empty() && ui.horizontal_wrapped(row).inner).inner
}

/// `Some` once it is dismissed.
pub fn exporting(ui: &mut Ui, task: &mut Task<Export>) -> Option<()> {
    task.poll();
    match (task.reply(), task.fault()) {
        (Some(ExportNews::Written(lines)), _) => lines.iter().for_each(|line| drop(ui.label(line))),
        (Some(ExportNews::Failed(error)), _) => error_text(ui, error),
        (_, Some(fault)) => error_text(ui, fault),
        (news, None) => {
            if let Some(Export::Gif { moves, .. }) = task.request() {
                let drawn = if let Some(&ExportNews::Drawn(drawn)) = news { drawn } else { 0 };
                ui.label(format!("Drawing the frames… move {drawn} of {}", moves.len()));
                ui.add(ProgressBar::new(drawn as f32 / moves.len() as f32).desired_height(8.0));
            } else {
                ui.label("Checking every level…");
            }
            // A spinner would have every frame drawn, which slows an export that has no GPU.
            ui.ctx().request_repaint_after_secs(0.3);
            return answers(ui, ["Stop"]).map(drop);
        }
    }
    answers(ui, ["OK"]).map(drop)
}

/// One line, or snippets of a file.
pub fn error_text(ui: &mut Ui, error: &str) {
    let text = RichText::new(capitalised(error)).color(ui.visuals().error_fg_color);
    let label = if error.contains('\n') {
        Label::new(text.monospace()).extend()
    } else {
        Label::new(text).wrap()
    };
    ScrollArea::new([error.contains('\n'), true]).max_height(320.0).show(ui, |ui| ui.add(label));
}
