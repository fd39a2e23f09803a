//! The title screen, which lists the games.

use eframe::egui::{Align2, Rect, Sense, Ui, UiBuilder, vec2};

use super::{
    BUTTON, MUTED, PAPER, SUN, Shell, button_row, card, is_upright, label_at, logo, outlined_label,
};
use crate::level_set::{LevelSet, OWN_TITLE};
use crate::platform::IS_WEB;

const MENU_WIDTH: f32 = 380.0;
/// The heights of a game's card with one button, of its row of further buttons, and of the last row.
const CARD_HEIGHT: f32 = 74.0;
const ROW_HEIGHT: f32 = 54.0;
const FOOT_HEIGHT: f32 = 56.0;

/// What the title shows of a game.
pub struct TitleCard {
    pub name: &'static str,
    /// How far the player has got.
    pub summary: String,
    /// The first stands beside the name, and the others share a row below.
    pub buttons: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub enum TitleChoice {
    Game { card: usize, button: usize },
    Settings,
    Credits,
    Quit,
}

pub struct Title {
    name: String,
    author: Option<String>,
    menu_height: f32,
    /// The seconds of the logo's animation so far.
    time: f32,
}

impl Title {
    pub fn new(level_set: &LevelSet) -> Self {
        let author = level_set.pack.as_ref().and_then(|pack| Some(pack.author()?.to_owned()));
        Self { name: level_set.title.clone(), author, menu_height: FOOT_HEIGHT, time: 0.0 }
    }

    /// The part of the screen that the logo and the menu leave for a scene.
    pub fn scene_area(&self, screen: Rect) -> Rect {
        regions(screen, self.menu_height)[2]
    }

    fn show_name(&self, ui: &Ui, room: Rect) {
        let share = if self.author.is_some() { 0.76 } else { 1.0 };
        let (name, foot) = room.split_top_bottom_at_fraction(share);
        if self.name == OWN_TITLE {
            logo::paint(ui.painter(), name, self.time);
        } else {
            outlined_label(ui, name, &self.name, 84.0, SUN);
        }
        if let Some(author) = &self.author {
            let foot = foot.translate(vec2(0.0, -12.0));
            outlined_label(ui, foot, &format!("by {author}"), 22.0, PAPER);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, cards: &[TitleCard]) -> Option<TitleChoice> {
        self.time += if shell.settings.reduced_motion { 0.0 } else { shell.seconds };
        let height =
            |card: &TitleCard| CARD_HEIGHT + ROW_HEIGHT * f32::from(card.buttons.len() > 1);
        self.menu_height = FOOT_HEIGHT + cards.iter().map(height).sum::<f32>();
        let [name, menu, _] = regions(ui.max_rect(), self.menu_height);
        self.show_name(ui, name);

        let mut ui = ui.new_child(UiBuilder::new().max_rect(menu));
        ui.spacing_mut().item_spacing = vec2(10.0, 6.0);
        let mut next = None;
        for (card, game) in cards.iter().enumerate() {
            next =
                next.or(game_card(&mut ui, game).map(|button| TitleChoice::Game { card, button }));
        }
        let mut others = vec![("Settings", TitleChoice::Settings)];
        others.extend(shell.pack.is_some().then_some(("Credits", TitleChoice::Credits)));
        others.extend((!IS_WEB).then_some(("Quit", TitleChoice::Quit)));
        next.or(button_row(&mut ui, &others, |_| false))
    }
}

/// Returns the index of the button that is pressed.
fn game_card(ui: &mut Ui, TitleCard { name, summary, buttons }: &TitleCard) -> Option<usize> {
    const START_WIDTH: f32 = 84.0;
    let heading = |ui: &mut Ui| {
        let size = vec2(ui.available_width() - START_WIDTH - 10.0, BUTTON);
        let room = ui.allocate_exact_size(size, Sense::hover()).0.shrink2(vec2(4.0, 1.0));
        label_at(ui, room, Align2::LEFT_TOP, name, 22.0, PAPER);
        label_at(ui, room, Align2::LEFT_BOTTOM, summary, 13.0, MUTED);
        button_row(ui, &[(buttons[0], 0)], |_| true)
    };
    let contents = |ui: &mut Ui| {
        let started = ui.horizontal(heading).inner;
        let others: Vec<_> = buttons.iter().copied().zip(0..).skip(1).collect();
        if others.is_empty() { started } else { started.or(button_row(ui, &others, |_| false)) }
    };
    card().inner_margin(10).show(ui, contents).inner
}

/// Where the logo, the menu and the scene go.
fn regions(screen: Rect, menu_height: f32) -> [Rect; 3] {
    let room = screen.shrink(14.0);
    let menu_size = vec2(MENU_WIDTH.min(room.width()), menu_height);
    if is_upright(screen) {
        let menu = Align2::CENTER_BOTTOM.align_size_within_rect(menu_size, room);
        let (logo, scene) = room.with_max_y(menu.top() - 12.0).split_top_bottom_at_fraction(0.33);
        return [logo, menu, scene.scale_from_center(0.88)];
    }
    let (column, scene) =
        room.split_left_right_at_x(room.left() + (room.width() * 0.42).max(menu_size.x));
    let logo_height = (column.width() / 3.4).min(column.height() - menu_height).max(0.0);
    let both = Rect::from_center_size(
        column.center(),
        vec2(column.width() * 0.92, logo_height + menu_height),
    );
    let (logo, rest) = both.split_top_bottom_at_y(both.top() + logo_height);
    [
        logo,
        Align2::CENTER_TOP.align_size_within_rect(menu_size, rest),
        scene.scale_from_center(0.82),
    ]
}
