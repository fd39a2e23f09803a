//! What is drawn over a level: its name, the buttons, prompts and the controls panel.

mod buttons;
mod controls;
mod prompt;

use eframe::egui::{Align, Layout, Pos2, Rect, Ui, UiBuilder, vec2};
use gullet_engine::level::count;
use gullet_solver::Advice;

use super::command::Command;
use super::scene::centre;
use super::session::Session;
use crate::gfx::Viewpoint;
use crate::shell::{BUTTON, INK, Icon, MUTED, PAPER, SUN, card, is_upright, label};

const MARGIN: f32 = 12.0;
const GAP: f32 = 8.0;

/// What the HUD says about a level that the level itself does not know.
pub struct Caption {
    pub title: String,
    pub par: Option<usize>,
    /// The level teaches the controls.
    pub is_tutorial: bool,
    /// The names of the buttons that lead on after a win, and out of the level.
    pub onward: &'static str,
    pub out: &'static str,
    /// The level came from a link or a dropped file, so the exit button is always shown.
    pub is_visit: bool,
    /// Whether there are buttons for a link to a win, and for the playtest's record.
    pub offers_link: bool,
    pub offers_record: bool,
}

#[derive(Default)]
pub struct Hud {
    pub panel_open: bool,
    pub undo_held: bool,
    /// The screen has been touched, so its owner may have no keys.
    touched: bool,
    /// Where the buttons and cards were in the last frame.
    covered: Vec<Rect>,
}

impl Hud {
    fn has_arrows(&self, screen: Rect) -> bool {
        self.touched || is_upright(screen)
    }

    /// The part of the screen that is left for the level.
    pub fn frame(&self, screen: Rect) -> Rect {
        let row = BUTTON + GAP;
        let (sides, top, bottom) = match (is_upright(screen), self.touched) {
            (true, _) => (0.0, row + 44.0, 3.0 * row),
            (false, true) => (2.0 * row, 30.0, 10.0),
            (false, false) => {
                (row, (screen.height() * 0.1).min(row), (screen.height() * 0.08).min(row))
            }
        };
        let room = screen.shrink2(vec2(sides + MARGIN, MARGIN));
        room.with_min_y(room.top() + top).with_max_y(room.bottom() - bottom)
    }

    pub fn covers(&self, point: Pos2) -> bool {
        self.covered.iter().any(|rect| rect.contains(point))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        caption: &Caption,
        viewpoint: &Viewpoint,
    ) -> Vec<Command> {
        self.touched |= ui.input(|input| input.any_touches());
        self.covered.clear();
        hint_arrow(ui, session, viewpoint);
        heading(ui, session, caption);
        let mut commands = self.buttons(ui, session, caption);
        // In an upright window there is no room for both cards.
        if !(self.panel_open && is_upright(ui.max_rect())) {
            commands.extend(self.prompt(ui, session, caption));
        }
        if self.panel_open {
            commands.extend(self.controls(ui, caption));
        }
        commands
    }
}

pub fn heading(ui: &mut Ui, session: &Session, caption: &Caption) {
    let room = ui.max_rect().shrink(MARGIN);
    let room = room.with_max_x(room.right() - 3.0 * (BUTTON + GAP));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
    let (game, is_small) = (&session.game, room.width() < 300.0);
    let mut figures = count(game.moves().len(), "move");
    figures.extend(caption.par.map(|par| format!("  ·  par {par}")));
    card().corner_radius(14).inner_margin(vec2(14.0, 8.0)).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        label(ui, &caption.title, if is_small { 15.0 } else { 19.0 }, PAPER);
        label(ui, &figures, if is_small { 13.0 } else { 14.0 }, MUTED);
    });
}

/// Points from the head of the hinted snake to where it should go.
fn hint_arrow(ui: &Ui, session: &Session, viewpoint: &Viewpoint) {
    let Some(Advice::Play(played)) = session.hint.advice() else { return };
    let Some(&head) = session.game.state().snakes()[played.snake].first() else { return };
    let [from, to] = [head, head.toward(played.direction)]
        .map(|cell| viewpoint.project(centre(cell).extend(0.0)));
    let radius = (from.distance(to) * 0.3).clamp(12.0, 26.0);
    ui.painter().circle(to, radius, SUN, (3.0, INK));
    Icon::Arrow(played.direction).paint(ui.painter(), to, radius * 0.62, INK);
}
