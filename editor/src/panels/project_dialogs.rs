//! The dialogs that start a project, and that ask for the site which it needs.

use std::path::PathBuf;

use eframe::egui::Ui;

use super::path_picker::path_picker;
use crate::platform::Purpose;
use crate::style;
use crate::widgets::{answers, line_field};
use crate::workspace::{SiteUse, StartingPoint};

const STARTING_POINTS: [(StartingPoint, &str, &str); 3] = [
    (
        StartingPoint::Blank,
        "A blank pack",
        "One small puzzle to draw on. The game takes the project's name.",
    ),
    (
        StartingPoint::Arcade,
        "An arcade pack",
        "An arena and a reef to win, and an endless one of each.",
    ),
    (
        StartingPoint::BathNight,
        "Bath Night",
        "A finished game to take apart, with its own tiles, looks, story and a translation.",
    ),
];

/// Each of these gives `None` while there is no answer, and `Some(None)` for Cancel.
pub fn new_project(
    ui: &mut Ui,
    path: &mut String,
    start: &mut StartingPoint,
) -> Option<Option<PathBuf>> {
    ui.horizontal(|ui| {
        ui.label("Start from");
        for (choice, name, _) in STARTING_POINTS {
            ui.selectable_value(start, choice, name);
        }
    });
    STARTING_POINTS.iter().filter(|it| it.0 == *start).for_each(|it| style::hint(ui, it.2));
    path_picker(ui, path, Purpose::Folder, "Make it")
}

pub fn gullet_site(
    ui: &mut Ui,
    address: &mut String,
    then: Option<&SiteUse>,
) -> Option<Option<String>> {
    ui.label(match then {
        Some(SiteUse::Export(_)) => {
            "An export is made from Gullet's web player, and this computer has none yet. Give the \
             address of any Gullet site or game, and it is fetched from there."
        }
        Some(SiteUse::ManualPage(_)) => {
            "This computer has no copy of the manual yet. Give the address of any Gullet site, and it \
             opens there."
        }
        None => {
            "While this computer has no copy of them, the manual and the web player for exports come \
             from this site."
        }
    });
    let entered = line_field(ui, "Address", address, 0);
    style::hint(
        ui,
        "Choose a site that you trust, since its player goes into your games. In a checkout, \
         scripts/web builds your own copy. If scripts/run is doing that now, leave the address empty \
         and choose OK once it has finished.",
    );
    let answer = answers(ui, ["OK", "Cancel"]).or(entered.then_some(0))?;
    Some((answer == 0).then(|| address.clone()))
}
