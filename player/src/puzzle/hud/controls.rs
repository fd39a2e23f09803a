//! The panel that lists the controls.

use eframe::egui::{Align2, Area, Id, Order, ScrollArea, Sense, Ui, vec2};

use super::{Caption, GAP, Hud, MARGIN};
use crate::puzzle::command::{Command, Leave, Share};
use crate::shell::{BUTTON, PAPER, SUN, card, game_button, label, text_in};

const WIDTH: f32 = 290.0;

const CONTROLS: [(&str, &str); 13] = [
    ("Move", "Arrows, WASD, swipe"),
    ("Next snake", "Tab, Space, click"),
    ("Undo, hold to rewind", "U"),
    ("Redo", "Y"),
    ("Restart", "R"),
    ("Hint", "H"),
    ("Previous, next level", "P, N"),
    ("Front camera", "1"),
    ("Isometric camera", "2"),
    ("Orbit camera: drag, zoom", "3"),
    ("Key light", "L"),
    ("Menu", "M"),
    ("This panel", "Esc"),
];

impl Hud {
    pub(super) fn controls(&mut self, ui: &Ui, caption: &Caption) -> Option<Command> {
        let screen = ui.max_rect();
        let corner = screen.right_top() + vec2(-MARGIN, MARGIN + BUTTON + GAP);
        let contents = |ui: &mut Ui| {
            ui.set_width(WIDTH);
            label(ui, "Controls", 22.0, PAPER);
            let rows = 2.0 + f32::from(caption.offers_record);
            let room = screen.bottom() - corner.y - rows * BUTTON - 46.0;
            ScrollArea::vertical().max_height(room).min_scrolled_height(room.min(400.0)).show(
                ui,
                |ui| {
                    for (what, keys) in CONTROLS {
                        let (row, _) =
                            ui.allocate_exact_size(vec2(WIDTH - 6.0, 22.0), Sense::hover());
                        text_in(ui.painter(), row, Align2::LEFT_CENTER, what, 14.0, PAPER);
                        text_in(ui.painter(), row, Align2::RIGHT_CENTER, keys, 14.0, SUN);
                    }
                },
            );
            ui.add_space(GAP);
            let saves = caption.offers_record && game_button(ui, "Save my playtest", WIDTH, false);
            let leaves = game_button(ui, caption.out, WIDTH, true);
            let saved = saves.then_some(Command::Share(Share::Playtest));
            leaves.then_some(Command::Leave(Leave::Menu)).or(saved)
        };
        let area = Area::new(Id::unique("controls"))
            .pivot(Align2::RIGHT_TOP)
            .fixed_pos(corner)
            .order(Order::Foreground);
        let shown = area.show(ui.ctx(), |ui| card().show(ui, contents).inner);
        self.covered.push(shown.response.rect);
        shown.inner
    }
}
