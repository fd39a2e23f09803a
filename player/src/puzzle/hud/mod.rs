//! What is drawn over a level: its name, the buttons, prompts and the menu.

mod buttons;
mod help;
mod history_bar;
mod menu;
mod prompt;
mod result;

use eframe::egui::{Align, Align2, Layout, Pos2, Rect, Ui, UiBuilder, vec2};

use gullet_engine::puzzle::{Condition, Game, Position};
use gullet_solver::Advice;

use super::command::{Command, MenuPage};
use super::scene::on_screen;
use super::session::Session;
use super::tile_wording;
use crate::gfx::Viewpoint;
use crate::input::Device;
use crate::language::{list, tr};
use crate::shell::{
    Icon, MARGIN, PAPER, SUN, Shell, button_side, card, ink, is_upright, label, muted, text_in,
};
pub use history_bar::HistoryBar;
pub use prompt::win_buttons;

const GAP: f32 = 8.0;

/// The name of a button, and what it does.
pub type MenuButton = (&'static str, Command);

/// What the HUD says about a level that the level itself does not know.
pub struct Caption {
    pub title: String,
    pub par: Option<usize>,
    /// A par that is not shown still earns a star.
    pub shows_par: bool,
    /// Who made the level, if it says.
    pub credit: Option<String>,
    /// The level teaches the controls.
    pub is_tutorial: bool,
    /// The names of the buttons that lead on after a win, and out of the level.
    pub onward: &'static str,
    pub out: &'static str,
    /// The level came from a link or a dropped file, so the exit button is always shown.
    pub is_visit: bool,
    /// The button that shares a win, and a line that is added to the win's result.
    pub share: Option<MenuButton>,
    pub remark: Option<String>,
    /// The menu's buttons, beside those that every level has.
    pub menu: Vec<MenuButton>,
}

impl Caption {
    fn shown_par(&self) -> Option<usize> {
        self.par.filter(|_| self.shows_par)
    }

    /// For a level that stands alone, with nothing to share.
    pub fn new(title: String, par: Option<usize>, onward: &'static str, out: &'static str) -> Self {
        let (credit, is_tutorial, is_visit, share, remark, menu) = Default::default();
        Self {
            title,
            par,
            shows_par: true,
            credit,
            is_tutorial,
            onward,
            out,
            is_visit,
            share,
            remark,
            menu,
        }
    }
}

#[derive(Default)]
pub struct Hud {
    /// The page that is open.
    pub menu: Option<MenuPage>,
    pub undo_held: bool,
    /// While it is open, it takes the place of the buttons.
    pub history: Option<HistoryBar>,
    /// The index of the button on a win's card that Enter presses.
    pub chosen_button: usize,
    /// The orbit camera has been chosen, and nothing has been played since.
    pub shows_orbit_help: bool,
    /// The screen has been touched, so its owner may have no keys.
    touched: bool,
    /// Where the buttons and cards were in the last frame.
    pub covered: Vec<Rect>,
    /// How far down the screen the cards reached.
    cards_bottom: f32,
    /// The seconds since a win's result appeared.
    pub result_age: f32,
}

impl Hud {
    fn has_arrows(&self, screen: Rect) -> bool {
        self.touched || is_upright(screen)
    }

    /// The part of the screen that the buttons and the cards leave for the level.
    pub fn frame(&self, screen: Rect) -> Rect {
        let (side, row) = (button_side(screen), button_side(screen) + GAP);
        let [left, right, bottom] = match (is_upright(screen), self.touched) {
            _ if self.history.is_some() => {
                [2.0, 2.0, screen.bottom() - history_bar::area(screen).top()]
            }
            (true, _) => [2.0, 2.0, MARGIN + 2.0 * row],
            (false, true) => [MARGIN + 2.0 * row, MARGIN + 3.0 * row, MARGIN],
            (false, false) => [MARGIN + row, MARGIN + row, MARGIN + side],
        };
        let top = self.cards_bottom.max(screen.top() + MARGIN + row) + 2.0;
        Rect::from_x_y_ranges(
            screen.left() + left..=screen.right() - right,
            top.min(screen.bottom() - bottom)..=screen.bottom() - bottom,
        )
    }

    pub fn covers(&self, point: Pos2) -> bool {
        self.covered.iter().any(|rect| rect.contains(point))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        session: &Session,
        caption: &Caption,
        viewpoint: &Viewpoint,
    ) -> Vec<Command> {
        self.touched |= shell.device == Device::Touch;
        self.covered.clear();
        if let Some(page) = self.menu {
            self.undo_held = false;
            return self
                .show_menu(ui, shell, page, (caption, session.presentation.has_hints()))
                .into_iter()
                .collect();
        }
        hint_arrow(ui, session, viewpoint);
        let heading = heading(ui, session, caption);
        self.covered.push(heading);
        if let Some(bar) = &mut self.history {
            (self.undo_held, self.cards_bottom) = (false, heading.bottom());
            self.covered.push(history_bar::area(ui.max_rect()));
            return bar.show(ui, session).into_iter().collect();
        }
        let chosen = self.prompt(ui, shell, session, caption, heading);
        self.cards_bottom = self.covered.iter().map(Rect::bottom).fold(0.0, f32::max);
        let mut commands = self.buttons(ui, shell, session, caption);
        commands.extend(chosen);
        commands
    }
}

/// Returns where it is.
pub fn heading(ui: &mut Ui, session: &Session, caption: &Caption) -> Rect {
    let room = ui.max_rect().shrink(MARGIN);
    let room = room.with_max_x(room.right() - 3.0 * (button_side(ui.max_rect()) + GAP));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
    let (game, is_small) = (&session.game, room.width() < 300.0 || room.height() < 400.0);
    let mut figures = tr!("moves", count = game.moves().len());
    figures.extend(caption.shown_par().map(|par| format!("  ·  {}", tr!("par", par = par))));
    figures.extend(
        session.history.checkpoint_at(game).map(|_| format!("  ·  {}", tr("at-checkpoint"))),
    );
    let margin = if is_small { vec2(10.0, 6.0) } else { vec2(14.0, 8.0) };
    let shown = card().corner_radius(14).inner_margin(margin).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        label(ui, &caption.title, if is_small { 15.0 } else { 19.0 }, PAPER);
        label(ui, &figures, if is_small { 13.0 } else { 14.0 }, muted());
        if let Some(credit) = caption.credit.as_ref().filter(|_| caption.is_visit) {
            label(ui, credit, 13.0, muted());
        }
        if let Some(needs) = exit_needs(game) {
            label(ui, &needs, if is_small { 13.0 } else { 14.0 }, SUN);
        }
    });
    shown.response.rect
}

/// What the exit still waits for, in a level where that is more than fruit.
fn exit_needs(game: &Game) -> Option<String> {
    let (board, position) = (game.puzzle().board(), (game.puzzle().board(), game.state()));
    board
        .table()
        .exit_conditions()
        .find(|it| !it.tile.is_built_in() && !board.tested_cells(it.tile).is_empty())?;
    let need = |it: Condition| {
        format!(
            "{} × {}",
            tile_wording::name(&board.table()[it.tile]),
            position.cells_failing(it).count()
        )
    };
    let needs: Vec<String> = position.exit_waits_for().map(need).collect();
    Some(match needs.as_slice() {
        [] => tr!("exit-open"),
        _ => tr!("exit-needs", things = list(needs)),
    })
}

/// The numbers of snakes and the letters of blocks.
pub fn body_labels(ui: &Ui, session: &Session, viewpoint: &Viewpoint) {
    for (point, symbol) in session.animator.labels() {
        let [place, above] =
            [point, point + three_d::Vec3::unit_y()].map(|it| viewpoint.project(it));
        let radius = (place.distance(above) * 0.22).clamp(5.5, 13.0).round();
        ui.painter().circle(place, radius, PAPER, (1.0, ink()));
        let room = Rect::from_center_size(place, vec2(3.0, 3.0) * radius);
        text_in(
            ui.painter(),
            room,
            Align2::CENTER_CENTER,
            &symbol.to_string(),
            radius * 1.5,
            ink(),
        );
    }
}

/// Points from the head of the hinted snake to where it should go.
fn hint_arrow(ui: &Ui, session: &Session, viewpoint: &Viewpoint) {
    let Some(Advice::Play(played)) = session.hint.advice() else { return };
    let Some(&head) = session.game.state().snakes()[played.snake].first() else { return };
    let (to, side) = on_screen(head.toward(played.direction), viewpoint);
    let radius = (side * 0.3).clamp(12.0, 26.0);
    ui.painter().circle(to, radius, SUN, (3.0, ink()));
    Icon::Arrow(played.direction).paint(ui.painter(), to, radius * 0.62, ink());
}
