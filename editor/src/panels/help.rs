//! The pages of the Help menu.

use eframe::egui::{Align, Context, Grid, Layout, RichText, ScrollArea, Ui};

use crate::command::{HelpPage, MENUS};
use crate::style;
use crate::widgets::{answers, modal};

const STEPS: [(&str, &str); 6] = [
    ("Make a level", "File > New puzzle. Arenas and reefs are in the same menu."),
    (
        "Draw",
        "Choose a tile on the left and drag on the canvas. A puzzle needs a snake and an exit.",
    ),
    (
        "Read the verdict",
        "The solver answers after each stroke, on the right. Its solution is on the timeline below.",
    ),
    ("Play", "F5 plays in 3D from the position on show. The arrow keys play on the canvas."),
    (
        "Lock the idea",
        "Lock par, or require a visit, a rest or an order. A later edit that breaks one is an error.",
    ),
    (
        "Share",
        "Make a pack in the project's tab. File > Export then writes a game that plays in a browser.",
    ),
];

const POINTER: [(&str, &str); 6] = [
    ("Erase", "Right button"),
    ("Pick what is there", "Alt+click"),
    ("Zoom", "Wheel"),
    ("Pan", "Middle button, Space+drag"),
    ("Pan and zoom by touch", "Two fingers"),
    ("Close a tab", "Middle click"),
];

/// `Some` once it is dismissed.
pub fn dialog(context: &Context, page: HelpPage) -> Option<()> {
    let (heading, show): (_, fn(&mut Ui)) = match page {
        HelpPage::FirstSteps => ("First steps", first_steps),
        HelpPage::Shortcuts => ("Shortcuts", shortcuts),
    };
    let answer = modal(context, heading, |ui| {
        show(ui);
        answers(ui, ["OK"])
    });
    answer.map(drop)
}

fn first_steps(ui: &mut Ui) {
    for (number, (name, how)) in (1..).zip(STEPS) {
        ui.add_space(4.0);
        ui.strong(format!("{number}. {name}"));
        ui.label(how);
    }
    ui.add_space(8.0);
    style::hint(
        ui,
        format!(
            "Gullet {}. The Help menu also has a tutorial, and the manual.",
            env!("CARGO_PKG_VERSION")
        ),
    );
}

/// Made from the menus, so that none can be missing.
fn shortcuts(ui: &mut Ui) {
    let height = (ui.ctx().content_rect().height() - 200.0).max(120.0);
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            table(
                ui,
                "Mouse",
                POINTER.iter().map(|&(name, keys)| (name, keys.to_owned())).collect(),
            );
            for &(menu, groups) in MENUS {
                let items = groups.iter().copied().flatten();
                table(
                    ui,
                    menu,
                    items.map(|item| (item.name, ui.ctx().format_shortcut(&item.keys))).collect(),
                );
            }
        });
}

fn table(ui: &mut Ui, name: &str, rows: Vec<(&str, String)>) {
    style::section(ui, name);
    let width = (ui.available_width() - 24.0) / 2.0;
    Grid::new(name).striped(true).min_col_width(width).show(ui, |ui| {
        for (name, keys) in rows {
            ui.label(name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(keys).strong())
            });
            ui.end_row();
        }
    });
}
