//! The title screen, which lists the games.

use std::path::PathBuf;

use eframe::egui::{Align2, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::{
    PAPER, Shell, accent, button_height, button_row, card, game_button_width, is_cramped,
    is_upright, label_at, logo, muted, outlined_label, text_width,
};
use crate::language::{own_text, tr};
use crate::level_set::{LevelSet, OWN_TITLE};
use crate::platform::CAN_QUIT;

const MENU_WIDTH: f32 = 380.0;
/// With less height than this above the menu, the logo stands over the scene.
const LEAST_LOGO_HEIGHT: f32 = 70.0;

/// What the title shows of a game.
pub struct TitleCard {
    pub name: &'static str,
    /// How far the player has got.
    pub summary: String,
    /// The first stands beside the name, and the others share a row below.
    pub buttons: Vec<&'static str>,
}

#[derive(Clone, Copy)]
pub enum TitleChoice {
    Game { card: usize, button: usize },
    Settings,
    Credits,
    Story,
    Progress,
    Quit,
}

pub struct Title {
    name: String,
    author: Option<String>,
    logo: Option<PathBuf>,
    menu_height: f32,
    /// The seconds of the logo's animation so far.
    time: f32,
}

impl Title {
    pub fn new(level_set: &LevelSet) -> Self {
        let author = level_set.pack.as_ref().and_then(|pack| Some(pack.author()?.to_owned()));
        let logo = level_set.pack.as_ref().and_then(|pack| pack.logo());
        Self { name: level_set.title.clone(), author, logo, menu_height: 0.0, time: 0.0 }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The part of the screen that the logo and the menu leave for a scene.
    pub fn scene_area(&self, screen: Rect) -> Rect {
        regions(screen, self.menu_height)[2]
    }

    fn show_name(&self, ui: &Ui, shell: &mut Shell, room: Rect) {
        let share = if self.author.is_some() { 0.76 } else { 1.0 };
        let (name, foot) = room.split_top_bottom_at_fraction(share);
        let (words, above) = (own_text(&self.name), name.with_max_y(name.bottom() - 12.0));
        if self.logo.as_ref().is_some_and(|logo| shell.pictures.paint(ui, above, logo)) {
            ui.interact(name, ui.scope_id().with("logo"), Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Image, true, &words));
        } else if self.name == OWN_TITLE {
            logo::paint(ui.painter(), name, self.time);
        } else {
            outlined_label(ui, name, &words, 84.0, accent());
        }
        if let Some(author) = &self.author {
            let foot = foot.translate(vec2(0.0, -12.0));
            outlined_label(ui, foot, &tr!("by-author", author = &**author), 22.0, PAPER);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        cards: &[TitleCard],
        offers_progress: bool,
    ) -> Option<TitleChoice> {
        self.time += if shell.settings.reduced_motion { 0.0 } else { shell.seconds };
        let (padding, gap) = if is_cramped(ui.max_rect()) { (4.0, 3.0) } else { (10.0, 6.0) };
        let row = button_height(ui) + gap;
        let height = |card: &TitleCard| 2.0 * padding + row * card.buttons.len().min(2) as f32;
        self.menu_height = row + 2.0 + cards.iter().map(height).sum::<f32>();
        let [name, menu, _] = regions(ui.max_rect(), self.menu_height);
        self.show_name(ui, shell, name);

        let mut ui = ui.new_child(UiBuilder::new().max_rect(menu));
        ui.spacing_mut().item_spacing = vec2(10.0, gap);
        let mut next = None;
        for (card, game) in cards.iter().enumerate() {
            next = next
                .or(game_card(&mut ui, game, padding)
                    .map(|button| TitleChoice::Game { card, button }));
        }
        let mut others = vec![(tr("settings"), TitleChoice::Settings)];
        others.extend(shell.pack.is_some().then_some((tr("credits"), TitleChoice::Credits)));
        let has_prologue = shell.pack.as_ref().is_some_and(|pack| !pack.prologue.is_empty());
        others.extend(has_prologue.then_some((tr("story"), TitleChoice::Story)));
        others.extend(offers_progress.then_some((tr("progress"), TitleChoice::Progress)));
        others.extend(CAN_QUIT.then_some((tr("quit"), TitleChoice::Quit)));
        next.or(button_row(&mut ui, &others, |_| false))
    }
}

/// Returns the index of the button that is pressed.
fn game_card(
    ui: &mut Ui,
    TitleCard { name, summary, buttons }: &TitleCard,
    padding: f32,
) -> Option<usize> {
    let height = button_height(ui);
    let heading = |ui: &mut Ui| {
        let button = game_button_width(ui, buttons[0])
            .clamp(1.75 * height, 0.4 * ui.available_width().max(4.5 * height));
        let size = vec2(ui.available_width() - button - 10.0, height);
        let room = ui.allocate_exact_size(size, Sense::hover()).0.shrink2(vec2(4.0, 1.0));
        label_at(ui, room, Align2::LEFT_TOP, name, (height * 0.46).round(), PAPER);
        // With no room for all of the summary, its last part says the most.
        let fits = text_width(ui.painter(), summary, 11.0) <= room.width();
        let last_part = summary.rsplit('·').next().filter(|_| !fits);
        label_at(ui, room, Align2::LEFT_BOTTOM, last_part.unwrap_or(summary).trim(), 13.0, muted());
        button_row(ui, &[(buttons[0], 0)], |_| true)
    };
    let contents = |ui: &mut Ui| {
        let started = ui.horizontal_top(heading).inner;
        let others: Vec<_> = buttons.iter().copied().zip(0..).skip(1).collect();
        if others.is_empty() { started } else { started.or(button_row(ui, &others, |_| false)) }
    };
    card().inner_margin(padding).show(ui, contents).inner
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
    let logo_height = (column.width() / 3.4).min(column.height() - menu_height);
    if logo_height < LEAST_LOGO_HEIGHT {
        let (menu, rest) =
            room.split_left_right_at_x(room.left() + menu_size.x.min(room.width() * 0.6));
        let (logo, scene) = rest.shrink2(vec2(8.0, 0.0)).split_top_bottom_at_fraction(0.35);
        let menu = Rect::from_center_size(menu.center(), vec2(menu.width(), menu_height));
        return [logo, menu, scene.scale_from_center(0.88)];
    }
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
