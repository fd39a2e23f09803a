//! The page for a pack's title screen, and for what it calls its puzzles, arenas and reefs.

use eframe::egui::Ui;
use gullet_engine::level::Kind;
use gullet_engine::pack::FileUse;

use super::names::{look_choices, look_name};
use super::pack_form::{PackForm, table};
use crate::style;
use crate::widgets::choice;
use crate::workspace::FileField;

const ABOUT: &str = "A few words under that";
const STORY: &str = "A line in the lobby";

pub fn logo_field() -> FileField {
    ("/logo".to_owned(), FileUse::Picture)
}

pub fn form(ui: &mut Ui, form: &mut PackForm) {
    let pack = form.pack;
    style::section(ui, "Title screen");
    table(ui, "title", |ui| {
        form.text_row(ui, ["Title", "/title", "The game's name"], 1);
        form.file_row(ui, ["Logo", "/logo", "The title's words"], FileUse::Picture);
        ui.label("Level");
        ui.horizontal(|ui| {
            form.file(
                ui,
                ["Level of the title", "/titleLevel", "The first level"],
                FileUse::TitleLevel,
            );
            let level = form.listing.pack.as_ref().and_then(|pack| pack.title_level.as_ref());
            if let Some(level) = level.filter(|_| ui.button("Edit it").clicked()) {
                form.workspace.open_level(level);
            }
        });
        ui.end_row();
        ui.label("Menus");
        ui.horizontal(|ui| {
            let [panel, accent] = pack.menu_colours();
            form.colour(
                ui,
                ["Colour of panels", "/panelColour"],
                panel.unwrap_or([0x1d, 0x24, 0x45]),
            );
            form.colour(
                ui,
                ["Colour of the main button", "/accentColour"],
                accent.unwrap_or([0xff, 0xc9, 0x33]),
            );
        });
        ui.end_row();
        ui.label("Look");
        let before = look_name(pack, pack.title_look());
        let mut look = before.clone();
        choice(ui, "Look of the title", &mut look, look_choices(pack));
        if look != before {
            form.workspace.set_pack_field("/titleLook", look);
        }
    });
    let has = |kind| form.listing.levels.iter().any(|level| level.kind() == kind);
    let [has_puzzles, has_arenas, has_reefs] = Kind::ALL.map(has);
    if has_puzzles {
        style::section(ui, "Puzzles");
        table(ui, "puzzles", |ui| {
            form.text_row(ui, ["Puzzles' name", "/puzzles/title", "Puzzles"], 1);
            form.text_row(ui, ["About puzzles", "/puzzles/about", ABOUT], 1);
        });
    }
    if has_arenas {
        style::section(ui, "Arenas");
        table(ui, "arenas", |ui| {
            form.text_row(ui, ["Arenas' name", "/arenas/title", "Arena"], 1);
            form.text_row(ui, ["About arenas", "/arenas/about", ABOUT], 1);
            form.text_row(ui, ["Arenas' story", "/arenas/story", STORY], 2);
            form.list_row(ui, ["Bots", "/arenas/bots", "Their names, one to a line"]);
            form.switch_row(ui, ["Coins and a shop", "/arenas/shop"], pack.arenas.shop);
            if pack.arenas.shop {
                form.switch_row(ui, ["A Lucky Wheel", "/arenas/wheel"], pack.arenas.wheel);
            }
        });
    }
    if has_reefs {
        style::section(ui, "Reefs");
        table(ui, "reefs", |ui| {
            form.text_row(ui, ["Reefs' name", "/reefs/title", "Reef"], 1);
            form.text_row(ui, ["About reefs", "/reefs/about", ABOUT], 1);
            form.text_row(ui, ["Reefs' story", "/reefs/story", STORY], 2);
            form.list_row(ui, ["Fish", "/reefs/fish", "The players' three fish, one to a line"]);
            form.switch_row(ui, ["Gems and a shop", "/reefs/shop"], pack.reefs.shop);
            if pack.reefs.shop {
                form.text_row(
                    ui,
                    ["Restored", "/reefs/restoredStory", "The line once everything is bought"],
                    2,
                );
            }
        });
    }
}
