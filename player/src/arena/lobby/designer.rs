//! The skin editor: a pattern and its colours, with a live preview.

use eframe::egui::{Sense, Ui, Vec2, vec2};
use gullet_engine::arena::Floor;

use super::preview::Preview;
use crate::arena::cosmetics::{CUSTOM, Pattern};
use crate::arena::progress::Progress;
use crate::gfx::hex;
use crate::language::tr;
use crate::shell::{
    Icon, Shell, button, card_width, focus_by_default, ink, label, muted, note_click, page,
    pressable,
};

/// Each with the id of its name, and how many colours it uses.
const PATTERNS: [(Pattern, &str, usize); 5] = [
    (Pattern::Plain, "pattern-plain", 1),
    (Pattern::Stripes, "pattern-stripes", 2),
    (Pattern::Bands, "pattern-bands", 2),
    (Pattern::Fade, "pattern-fade", 2),
    (Pattern::Tricolour, "pattern-tricolour", 3),
];

#[rustfmt::skip]
const SWATCHES: [(u32, &str); 12] = [
    (0x00f0ff, "colour-cyan"), (0x2f6bff, "colour-blue"), (0x9b4dff, "colour-violet"), (0xff5cc8, "colour-pink"),
    (0xff3b30, "colour-red"), (0xff8c1a, "colour-orange"), (0xffe14d, "colour-yellow"), (0x7dff3d, "colour-lime"),
    (0x16c2a3, "colour-teal"), (0x96583a, "colour-brown"), (0x6b6f85, "colour-grey"), (0xffffff, "colour-white"),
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
    let back = page(ui, tr("skin-editor"), 720.0, |ui| {
        preview.show(ui, shell, skin, theme);
        ui.add_space(8.0);
        let width = card_width(ui, 116.0);
        ui.horizontal_wrapped(|ui| {
            for (pattern, name, _) in PATTERNS {
                let response = button(ui, tr(name), vec2(width, 44.0), skin.pattern == pattern);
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
            .zip([tr("first-colour"), tr("second-colour"), tr("third-colour")])
            .take(used)
        {
            label(ui, name, 15.0, muted());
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
            let face = pressable(
                ui,
                &response,
                &tr!("colour-of", part = purpose, colour = tr(name)),
                hex(colour),
            );
            if response.clicked() {
                (*chosen, is_pressed) = (colour, true);
                note_click(ui.ctx());
            }
            if *chosen == colour {
                Icon::Tick.paint(ui.painter(), face.center(), 10.0, ink());
            }
        }
    });
    is_pressed
}
