//! What is drawn over the reef.

mod badges;
mod boxes;
mod marks;
mod panels;

use eframe::egui::{Align2, Id, Painter, Pos2, Rect, Ui, UiBuilder, Vec2, vec2};
use gullet_engine::reef::World;

use super::controls::Controls;
use super::player_setup::{PlayerSetup, name};
use super::progress::Account;
use crate::language::tr;
use crate::shell::{
    ALARM, Icon, MissionList, PAPER, SUN, banner, button_side, hud_margin, icon_button, joystick,
    note_click, text_in,
};

pub use boxes::game_over;
pub use marks::marks;
pub use panels::{purse, restoration};

const GAP: f32 = 6.0;
/// A window of at least this height has room for the missions during a run.
const ROOMY: f32 = 520.0;
/// What the player asks for, on any of the reef's screens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Start,
    Pause,
    Shop,
    Watch,
    /// The picker has been moved to another reef.
    OtherReef,
    NextReef,
    Leave,
}

pub fn buttons_area(screen: Rect) -> Rect {
    let size = vec2(3.0, 1.0) * button_side(screen) + vec2(2.0 * GAP, 0.0);
    Align2::CENTER_TOP.align_size_within_rect(size, screen.shrink(hud_margin(screen)))
}

/// What the HUD shows in one frame.
pub struct Overlay<'a> {
    pub world: &'a World,
    pub account: &'a Account<'a>,
    pub gems: u64,
    pub missions: &'a MissionList,
    pub news: Option<&'a str>,
    pub lesson: Option<String>,
    /// Where the living players are on the screen.
    pub fish: &'a [Pos2],
}

impl Overlay<'_> {
    pub fn show(&self, ui: &mut Ui, controls: &Controls) -> Option<Choice> {
        let (screen, world) = (ui.max_rect(), self.world);
        let (room, side, line) =
            (screen.shrink(hud_margin(screen)), button_side(screen), panels::line_height(screen));
        let scores = panels::scores_area(screen, world.players().len());
        panels::scores(&self.layer(ui, "scores", scores), world, self.account);
        if screen.height() >= ROOMY {
            let list =
                Rect::from_min_size(scores.left_bottom() + vec2(0.0, GAP), vec2(270.0, 90.0));
            self.missions.show_in(&self.layer(ui, "missions", list), list);
        }
        let corner = Align2::RIGHT_TOP
            .align_size_within_rect(vec2(8.0 * line, side + GAP + 2.0 * line), room);
        let (top, goals) = corner.split_top_bottom_at_y(corner.top() + side + GAP);
        let right = self.layer(ui, "goals", corner);
        if self.account.has_shop {
            purse(
                &right,
                Align2::RIGHT_TOP.align_size_within_rect(vec2(2.6, 1.0) * side, top),
                self.gems,
            );
        }
        panels::goals(&right, goals, world);
        if world.is_over() {
            return None;
        }
        if controls.by_touch {
            touch_zones(ui.painter(), screen, controls, self.account.player_setup);
        }
        let foot = room.shrink2(vec2(room.width() * 0.08, 20.0));
        let line =
            shark_warning(world).map(|text| (text, ALARM)).or(self.news.map(|text| (text, SUN)));
        if let Some((text, colour)) = line.or(self.lesson.as_deref().map(|text| (text, PAPER))) {
            let reach =
                foot.with_min_y(foot.bottom() - 0.6 * side).scale_from_center2(vec2(0.7, 1.0));
            banner(&self.layer(ui, "banner", reach), foot, text, colour);
        }
        buttons(&self.layer(ui, "buttons", buttons_area(screen)), self.account.has_shop)
    }

    /// A `Ui` for the part of the HUD that takes up `area`. It fades while a player's fish is behind it.
    fn layer(&self, ui: &mut Ui, name: &str, area: Rect) -> Ui {
        let reach = area.expand(ui.max_rect().height() * 0.06);
        let hides_fish = self.fish.iter().any(|&fish| reach.contains(fish));
        let mut layer = ui.new_child(UiBuilder::new().max_rect(ui.max_rect()).id_salt(name));
        layer.set_opacity(
            1.0 - 0.75 * ui.ctx().animate_bool(Id::unique(("fade", name)), hides_fish),
        );
        layer
    }
}

pub fn shark_warning(world: &World) -> Option<&'static str> {
    let shark = world.shark().filter(|shark| !shark.is_bitten)?;
    match shark.is_wary {
        true => Some(tr("reef-shark-wary")),
        false => (shark.warning < 1.0).then_some(tr("reef-shark-warning")),
    }
}

fn buttons(ui: &Ui, has_shop: bool) -> Option<Choice> {
    let pause = format!("{} ({})", tr("pause"), tr("key-escape"));
    let all = [
        (Icon::Pause, &*pause, Choice::Pause),
        (Icon::Basket, tr("reef-open-shop"), Choice::Shop),
        (Icon::Restart, tr("reef-restart"), Choice::Start),
    ];
    let offered = all.into_iter().filter(|it| has_shop || it.2 != Choice::Shop);
    let area = buttons_area(ui.max_rect());
    let pressed = (0_u8..).zip(offered).filter(|&(index, (icon, name, _))| {
        let corner = area.min
            + vec2(
                (f32::from(index) + if has_shop { 0.0 } else { 0.5 }) * (area.height() + GAP),
                0.0,
            );
        icon_button(ui, Rect::from_min_size(corner, Vec2::splat(area.height())), icon, name)
            .clicked()
    });
    pressed.fold(None, |_, (_, (.., choice))| Some(choice)).inspect(|_| note_click(ui.ctx()))
}

pub fn touch_zones(
    painter: &Painter,
    screen: Rect,
    controls: &Controls,
    player_setup: &PlayerSetup,
) {
    let players = player_setup.characters().len();
    for (seat, &character) in player_setup.characters().iter().enumerate() {
        let edge = |seat: usize| screen.left() + screen.width() * seat as f32 / players as f32;
        let [colour, _] = player_setup.colours_of(character);
        if players > 1 {
            let strip = Rect::from_x_y_ranges(
                edge(seat) + 3.0..=edge(seat + 1) - 3.0,
                screen.bottom() - 6.0..=screen.bottom(),
            );
            painter.rect_filled(strip, 3, colour);
            let caption = strip.translate(vec2(0.0, -14.0));
            text_in(painter, caption, Align2::CENTER_CENTER, name(character), 14.0, PAPER);
        }
        if let Some(held) = controls.joysticks[seat].filter(|_| !player_setup.follow_finger) {
            joystick(painter, held, colour);
        }
    }
}
