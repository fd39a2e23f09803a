//! The skin editor: a pattern and its colours, with a live preview.

use eframe::egui::{Sense, Ui, Vec2, vec2};
use gullet_engine::arena::Floor;

use super::preview::Preview;
use crate::arena::cosmetics::{CUSTOM, Pattern};
use crate::arena::progress::Progress;
use crate::gfx::hex;
use crate::shell::{
    INK, Icon, MUTED, Shell, button, card_width, focus_by_default, label, note_click, page,
    pressable,
};

/// Each with its name, and how many colours it uses.
const PATTERNS: [(Pattern, &str, usize); 5] = [
    (Pattern::Plain, "Plain", 1),
    (Pattern::Stripes, "Stripes", 2),
    (Pattern::Bands, "Bands", 2),
    (Pattern::Fade, "Fade", 2),
    (Pattern::Tricolour, "Tricolour", 3),
];

#[rustfmt::skip]
const SWATCHES: [(u32, &str); 12] = [
    (0x00f0ff, "cyan"), (0x2f6bff, "blue"), (0x9b4dff, "violet"), (0xff5cc8, "pink"),
    (0xff3b30, "red"), (0xff8c1a, "orange"), (0xffe14d, "yellow"), (0x7dff3d, "lime"),
    (0x16c2a3, "teal"), (0x96583a, "brown"), (0x6b6f85, "grey"), (0xffffff, "white"),
];

/// Any change puts the design on. Says whether to go back.
pub fn show(
    ui: &mut Ui,
    shell: &Shell,
    preview: &mut Preview,
    progress: &mut Progress,
    floor: Floor,
) -> bool {
    let (mut skin, theme, mut is_chosen) = (progress.custom, progress.worn_theme(floor), false);
    let back = page(ui, "Skin Editor", 720.0, |ui| {
        preview.show(ui, shell, skin, theme);
        ui.add_space(8.0);
        let width = card_width(ui, 116.0);
        ui.horizontal_wrapped(|ui| {
            for (pattern, name, _) in PATTERNS {
                let response = button(ui, name, vec2(width, 44.0), skin.pattern == pattern);
                focus_by_default(&response);
                if response.clicked() {
                    (skin.pattern, is_chosen) = (pattern, true);
                }
            }
        });
        let used = PATTERNS
            .iter()
            .find(|(pattern, ..)| *pattern == skin.pattern)
            .map_or(3, |&(.., used)| used);
        for (colour, name) in skin
            .colours
            .iter_mut()
            .zip(["First colour", "Second colour", "Third colour"])
            .take(used)
        {
            label(ui, name, 15.0, MUTED);
            is_chosen |= swatches(ui, name, colour);
        }
    });
    if is_chosen {
        (progress.custom, progress.skin) = (skin, CUSTOM.to_owned());
    }
    back
}

/// Says whether one was pressed.
fn swatches(ui: &mut Ui, purpose: &str, chosen: &mut u32) -> bool {
    let (width, mut is_pressed) = (card_width(ui, 42.0), false);
    ui.horizontal_wrapped(|ui| {
        for (colour, name) in SWATCHES {
            let response = ui.allocate_response(Vec2::new(width, 44.0), Sense::click());
            let face = pressable(ui, &response, &format!("{purpose}: {name}"), hex(colour));
            if response.clicked() {
                (*chosen, is_pressed) = (colour, true);
                note_click(ui.ctx());
            }
            if *chosen == colour {
                Icon::Tick.paint(ui.painter(), face.center(), 10.0, INK);
            }
        }
    });
    is_pressed
}
