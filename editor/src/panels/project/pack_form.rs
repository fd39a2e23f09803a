//! A pack's title, author and the rest, its problems, or the offer to make one.

use eframe::egui::{CollapsingHeader, Grid, TextEdit, Ui};
use gullet_engine::level::count;
use gullet_project::FoundPack;
use serde_json::Value;

use crate::messages::message;
use crate::style;
use crate::workspace::{Listing, PackEdit, Workspace};

/// Each field's name, its key, and what it shows while it is empty.
type Field = (&'static str, &'static str, &'static str);

const MAIN: [Field; 2] = [("Title", "title", "The game's name"), ("Author", "author", "Your name")];
const MORE: [Field; 5] = [
    ("Description", "description", "A sentence for previews of links"),
    ("Icon", "icon", "Drop a PNG or SVG picture here, or name one in this folder"),
    ("Site", "site", "Where the exported folder is hosted. Links lead there"),
    ("Playtests", "sendPlaytestsTo", "Where players should send them: an e-mail address or a page"),
    ("Credits", "credits", "More lines for the credits"),
];

pub fn show(ui: &mut Ui, workspace: &mut Workspace, listing: &Listing) {
    if workspace.project.folder().is_none() {
        return;
    }
    let Some(FoundPack { reading: file, problems, missing, .. }) = &listing.pack else {
        ui.horizontal(|ui| {
            if ui.button("Make a pack").clicked() {
                workspace.make_pack();
            }
            ui.weak("A pack makes one game of this folder, with a title, chapters and drafts.");
        });
        return;
    };
    if let Some(json) = file.json() {
        ui.horizontal(|ui| MAIN.into_iter().for_each(|it| field(ui, workspace, json, it, 240.0)));
        CollapsingHeader::new("Description, icon, site and credits").show(ui, |ui| {
            Grid::new("pack").show(ui, |ui| {
                for it in MORE {
                    field(ui, workspace, json, it, 460.0);
                    ui.end_row();
                }
            });
        });
    }
    ui.scope(|ui| {
        for problem in problems {
            ui.colored_label(style::severity(ui.visuals(), problem), message(problem));
        }
        if problems.is_empty() {
            return;
        }
        ui.horizontal(|ui| {
            let found = missing.iter().filter(|file| file.likely.is_some()).count();
            if found > 0 && ui.button(format!("Relink {}", count(found, "file"))).clicked() {
                workspace.relink(missing);
            }
            if ui.button("Open the pack's text").clicked() {
                workspace.open_pack_text(file);
            }
        });
    });
}

fn field(
    ui: &mut Ui,
    workspace: &mut Workspace,
    pack: &Value,
    (name, key, hint): Field,
    width: f32,
) {
    let is_list = key == "credits";
    let lines = pack[key].as_array().into_iter().flatten().chain([&pack[key]]);
    let mut text = lines.filter_map(Value::as_str).collect::<Vec<_>>().join("\n");
    let label = ui.label(name);
    let edit = if is_list {
        TextEdit::multiline(&mut text).desired_rows(2)
    } else {
        TextEdit::singleline(&mut text)
    };
    let edit = edit.id_salt(key).hint_text(hint).desired_width(width).min_size([width, 0.0].into());
    if ui.add(edit).labelled_by(label.id).changed() {
        let value = match text.is_empty() {
            true => Value::Null,
            false if is_list => text.split('\n').collect(),
            false => text.into(),
        };
        workspace.edit_pack(&PackEdit::Field(key, value));
    }
}
