//! The page for what a pack tells the world, and what it keeps from players.

use eframe::egui::Ui;
use gullet_engine::pack::{FileUse, ShowPar};

use super::pack_form::{PackForm, table};
use crate::style;

pub fn form(ui: &mut Ui, form: &mut PackForm) {
    let pack = form.pack;
    style::section(ui, "On the web");
    table(ui, "web", |ui| {
        form.text_row(ui, ["Description", "/description", "A sentence for previews of links"], 1);
        form.file_row(ui, ["Icon", "/icon", "Gullet's"], FileUse::Icon);
        form.text_row(ui, ["Site", "/site", "Where it is hosted. Links lead there"], 1);
        form.text_row(
            ui,
            ["Playtests", "/sendPlaytestsTo", "An e-mail address or a page to send them to"],
            1,
        );
    });
    style::section(ui, "Credit");
    table(ui, "credit", |ui| {
        form.text_row(ui, ["Licence", "/licence", "Such as CC BY 4.0"], 1);
        form.list_row(ui, ["Credits", "/credits", "More lines for the credits"]);
        form.switch_row(
            ui,
            ["A shared level offers “Edit this level”", "/editButton"],
            pack.edit_button,
        );
    });
    style::section(ui, "Spoilers");
    table(ui, "spoilers", |ui| {
        form.keyword_row(ui, ["Show par", "/showPar"], pack.show_par, ShowPar::ALL);
        form.switch_row(ui, ["The solver gives hints", "/solverHints"], pack.solver_hints);
    });
}
