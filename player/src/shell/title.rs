//! The title screen, which lists the games.

use eframe::egui::{Align2, Rect, Sense, Ui, UiBuilder, ViewportCommand, vec2};

use super::{
    BUTTON, MUTED, PAPER, Screen, Shell, button, card, focus_by_default, is_upright, label_at, logo,
};
use crate::gfx;
use crate::platform::IS_WEB;
use crate::puzzle::TitleScene;

const MENU_WIDTH: f32 = 380.0;
const MENU_HEIGHT: f32 = 332.0;

/// Each game's name and buttons.
const GAMES: [(&str, &[(&str, Screen)]); 3] = [
    ("404 Snake", &[("Start", Screen::Puzzle), ("Level Select", Screen::LevelSelect)]),
    ("Snake vs Worms", &[("Play", Screen::Arena)]),
    ("Fish Eat Fish", &[("Dive", Screen::Reef)]),
];

pub struct Title {
    title_scene: TitleScene,
    time: f32,
}

impl Title {
    pub fn new() -> Self {
        Self { title_scene: TitleScene::new(), time: 0.0 }
    }

    /// The scene without the menu, for other screens to stand in front of.
    pub fn backdrop(&mut self, ui: &Ui, shell: &Shell) {
        self.time += if shell.settings.reduced_motion { 0.0 } else { shell.seconds };
        let [_, _, frame] = regions(ui.max_rect());
        gfx::paint(ui, ui.max_rect(), self.title_scene.picture(shell, ui.max_rect(), frame));
    }

    /// The summaries say how far the player has got in each game. One with none is left out.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        summaries: &[Option<String>; 3],
    ) -> Option<Screen> {
        self.backdrop(ui, shell);
        let [logo, menu, _] = regions(ui.max_rect());
        logo::paint(ui.painter(), logo, self.time);

        let mut ui = ui.new_child(UiBuilder::new().max_rect(menu));
        ui.spacing_mut().item_spacing = vec2(10.0, 6.0);
        let mut next = None;
        for ((name, buttons), summary) in GAMES.into_iter().zip(summaries) {
            next = next.or(summary
                .as_ref()
                .and_then(|summary| game_card(&mut ui, [name, summary], buttons)));
        }
        ui.horizontal(|ui| {
            let size =
                vec2(if IS_WEB { menu.width() } else { (menu.width() - 10.0) / 2.0 }, BUTTON);
            next =
                next.or(button(ui, "Settings", size, false).clicked().then_some(Screen::Settings));
            if !IS_WEB && button(ui, "Quit", size, false).clicked() {
                ui.ctx().send_viewport_cmd(ViewportCommand::Close);
            }
        });
        next
    }
}

/// A game's name, a line about it, and its buttons. The first starts it, and the others go below.
fn game_card(ui: &mut Ui, [name, about]: [&str; 2], buttons: &[(&str, Screen)]) -> Option<Screen> {
    const START_WIDTH: f32 = 84.0;
    let press = |ui: &mut Ui, index: usize, size| {
        let response = button(ui, buttons[index].0, size, index == 0);
        focus_by_default(&response);
        response.clicked().then_some(buttons[index].1)
    };
    let heading = |ui: &mut Ui| {
        let size = vec2(ui.available_width() - START_WIDTH - 10.0, BUTTON);
        let room = ui.allocate_exact_size(size, Sense::hover()).0.shrink2(vec2(4.0, 1.0));
        label_at(ui, room, Align2::LEFT_TOP, name, 22.0, PAPER);
        label_at(ui, room, Align2::LEFT_BOTTOM, about, 13.0, MUTED);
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

/// Where the logo, the menu and the island go.
fn regions(screen: Rect) -> [Rect; 3] {
    let room = screen.shrink(14.0);
    let menu_size = vec2(MENU_WIDTH.min(room.width()), MENU_HEIGHT);
    if is_upright(screen) {
        let menu = Align2::CENTER_BOTTOM.align_size_within_rect(menu_size, room);
        let (logo, island) = room.with_max_y(menu.top() - 12.0).split_top_bottom_at_fraction(0.33);
        return [logo, menu, island.scale_from_center(0.88)];
    }
    let (column, island) =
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
        island.scale_from_center(0.82),
    ]
}
