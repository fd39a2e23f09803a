//! The title screen, which lists the games.

use eframe::egui::{Align2, Rect, Sense, Ui, UiBuilder, ViewportCommand, vec2};

use super::{
    BUTTON, MUTED, PAPER, Shell, button, card, focus_by_default, is_upright, label_at, logo,
};

use crate::platform::IS_WEB;

const MENU_WIDTH: f32 = 380.0;
const MENU_HEIGHT: f32 = 332.0;

/// What the title shows of a game.
pub struct TitleCard {
    pub name: &'static str,
    /// How far the player has got.
    pub summary: String,
    /// The first stands beside the name, and the others go below.
    pub buttons: &'static [&'static str],
}

pub enum TitleChoice {
    Game { card: usize, button: usize },
    Settings,
}

#[derive(Default)]
pub struct Title {
    /// The seconds of the logo's animation so far.
    time: f32,
}

impl Title {
    /// The part of the screen that the logo and the menu leave for a scene.
    pub fn scene_area(screen: Rect) -> Rect {
        regions(screen)[2]
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, cards: &[TitleCard]) -> Option<TitleChoice> {
        self.time += if shell.settings.reduced_motion { 0.0 } else { shell.seconds };
        let [logo, menu, _] = regions(ui.max_rect());
        logo::paint(ui.painter(), logo, self.time);

        let mut ui = ui.new_child(UiBuilder::new().max_rect(menu));
        ui.spacing_mut().item_spacing = vec2(10.0, 6.0);
        let mut next = None;
        for (card, game) in cards.iter().enumerate() {
            next =
                next.or(game_card(&mut ui, game).map(|button| TitleChoice::Game { card, button }));
        }
        ui.horizontal(|ui| {
            let size =
                vec2(if IS_WEB { menu.width() } else { (menu.width() - 10.0) / 2.0 }, BUTTON);
            if button(ui, "Settings", size, false).clicked() {
                next.get_or_insert(TitleChoice::Settings);
            }
            if !IS_WEB && button(ui, "Quit", size, false).clicked() {
                ui.ctx().send_viewport_cmd(ViewportCommand::Close);
            }
        });
        next
    }
}

/// Returns the index of the button that is pressed.
fn game_card(ui: &mut Ui, TitleCard { name, summary, buttons }: &TitleCard) -> Option<usize> {
    const START_WIDTH: f32 = 84.0;
    let press = |ui: &mut Ui, index: usize, size| {
        let response = button(ui, buttons[index], size, index == 0);
        focus_by_default(&response);
        response.clicked().then_some(index)
    };
    let heading = |ui: &mut Ui| {
        let size = vec2(ui.available_width() - START_WIDTH - 10.0, BUTTON);
        let room = ui.allocate_exact_size(size, Sense::hover()).0.shrink2(vec2(4.0, 1.0));
        label_at(ui, room, Align2::LEFT_TOP, name, 22.0, PAPER);
        label_at(ui, room, Align2::LEFT_BOTTOM, summary, 13.0, MUTED);
        press(ui, 0, vec2(START_WIDTH, BUTTON))
    };
    let contents = |ui: &mut Ui| {
        let started = ui.horizontal(heading).inner;
        (1..buttons.len()).fold(started, |next, index| {
            next.or(press(ui, index, vec2(ui.available_width(), BUTTON)))
        })
    };
    card().inner_margin(10).show(ui, contents).inner
}

/// Where the logo, the menu and the scene go.
fn regions(screen: Rect) -> [Rect; 3] {
    let room = screen.shrink(14.0);
    let menu_size = vec2(MENU_WIDTH.min(room.width()), MENU_HEIGHT);
    if is_upright(screen) {
        let menu = Align2::CENTER_BOTTOM.align_size_within_rect(menu_size, room);
        let (logo, scene) = room.with_max_y(menu.top() - 12.0).split_top_bottom_at_fraction(0.33);
        return [logo, menu, scene.scale_from_center(0.88)];
    }
    let (column, scene) =
        room.split_left_right_at_x(room.left() + (room.width() * 0.42).max(menu_size.x));
    let logo_height = (column.width() / 3.4).min(column.height() - MENU_HEIGHT).max(0.0);
    let both = Rect::from_center_size(
        column.center(),
        vec2(column.width() * 0.92, logo_height + MENU_HEIGHT),
    );
    let (logo, rest) = both.split_top_bottom_at_y(both.top() + logo_height);
    [
        logo,
        Align2::CENTER_TOP.align_size_within_rect(menu_size, rest),
        scene.scale_from_center(0.82),
    ]
}
