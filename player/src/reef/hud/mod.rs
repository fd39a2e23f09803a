//! What is drawn over the reef.

mod boxes;
mod marks;

use eframe::egui::{Align2, Color32, Painter, Rect, Ui, Vec2, vec2};
use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::reef::Ability;

use super::controls::Controls;
use super::player_setup::{DASH, PlayerSetup, name};
use super::progress::Account;
use super::scene::GEM;
use super::session::Session;
use crate::input::Joystick;
use crate::shell::{
    ALARM, BUTTON, INK, Icon, MARGIN, MUTED, PAPER, SUN, banner, icon_button, label_at, note_click,
    panel, text_in,
};

pub use boxes::game_over;
pub use marks::marks;

pub const RULES: &str =
    "Eat fish with a round, smaller number. Keep clear of spiky red numbers, mines and the shark.";
/// How long the controls are shown at the start of a run, and a new ability after it is unlocked.
const HELP_TICKS: u64 = 6 * TICKS_PER_SECOND as u64;
const NEWS_SECONDS: f32 = 3.5;
const GAP: f32 = 6.0;
const BUTTONS: [(Icon, &str, Choice); 3] = [
    (Icon::Pause, "Pause (Esc)", Choice::Pause),
    (Icon::Basket, "Open the shop", Choice::Shop),
    (Icon::Restart, "Restart the run", Choice::Start),
];

/// What the player asks for, on any of the reef's screens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Start,
    Pause,
    Shop,
    OtherReef,
    Leave,
}

pub fn buttons_area(screen: Rect) -> Rect {
    Align2::CENTER_TOP
        .align_size_within_rect(vec2(3.0 * BUTTON + 2.0 * GAP, BUTTON), screen.shrink(MARGIN))
}

pub fn overlay(
    ui: &Ui,
    session: &Session,
    controls: &Controls,
    account: &Account,
    gems: u64,
) -> Option<Choice> {
    let (screen, world) = (ui.max_rect(), &session.world);
    scores(ui, session, account);
    purse(
        ui,
        Align2::RIGHT_TOP.align_size_within_rect(vec2(124.0, BUTTON), screen.shrink(MARGIN)),
        gems,
    );
    if world.is_over() {
        return None;
    }
    if controls.by_touch {
        touch_zones(ui.painter(), screen, controls, account.player_setup);
    }
    if world.shark().is_some_and(|shark| shark.warning < 1.0) {
        banner(ui, -0.27, "Shark! Leave the red band", 22.0, ALARM);
    } else if let Some((player, ability, _)) =
        session.news.filter(|&(.., since)| since < NEWS_SECONDS)
    {
        let who = name(world.players()[player].character);
        let text = match ability {
            Ability::Dash if controls.by_touch => {
                format!("{who} can dash: tap with another finger")
            }
            Ability::Dash => {
                format!("{who} can dash: press {}", account.player_setup.key(player, DASH).name())
            }
            Ability::Magnet => format!("{who} draws gems in now"),
        };
        banner(ui, 0.36, &text, 20.0, SUN);
    } else if world.tick() < HELP_TICKS {
        banner(ui, 0.3, "Eat smaller numbers. Flee the spiky ones.", 17.0, SUN);
        banner(ui, 0.4, &help(account.player_setup, controls.by_touch), 14.0, PAPER);
    }
    let pressed = (0_u8..).zip(BUTTONS).filter(|&(index, (icon, name, _))| {
        let corner = buttons_area(screen).min + vec2(f32::from(index) * (BUTTON + GAP), 0.0);
        icon_button(ui, Rect::from_min_size(corner, Vec2::splat(BUTTON)), icon, name).clicked()
    });
    pressed.fold(None, |_, (_, (.., choice))| Some(choice)).inspect(|_| note_click(ui.ctx()))
}

pub fn help(player_setup: &PlayerSetup, by_touch: bool) -> String {
    let seats = player_setup.characters().iter().enumerate();
    match (player_setup.characters().len(), by_touch) {
        (1, true) if player_setup.follow_finger => "Your fish follows your finger".to_owned(),
        (1, true) => "Drag on the left to swim".to_owned(),
        (_, true) => "Each drags in their own part of the screen".to_owned(),
        (1, false) => {
            format!("Swim with {}, {} or the mouse", player_setup.help(0), player_setup.help(1))
        }
        _ => Vec::from_iter(
            seats.map(|(seat, &who)| format!("{}: {}", name(who), player_setup.help(seat))),
        )
        .join("  ·  "),
    }
}

/// The score and the best, and for each player a size and how ready their dash is.
fn scores(ui: &Ui, session: &Session, account: &Account) {
    const ROW: f32 = 22.0;
    let (world, painter) = (&session.world, ui.painter());
    let (players, config) = (world.players(), world.reef().config());
    let size = vec2(170.0, 62.0 + ROW * players.len() as f32);
    let room =
        panel(painter, Rect::from_min_size(ui.max_rect().left_top() + Vec2::splat(MARGIN), size));
    let (score, top) = (world.score(), room.with_max_y(room.top() + 41.0));
    label_at(
        ui,
        top,
        Align2::LEFT_TOP,
        &format!("Score {score}"),
        if score < 100_000 { 21.0 } else { 17.0 },
        PAPER,
    );
    text_in(
        painter,
        top,
        Align2::LEFT_BOTTOM,
        &format!("Best {}", account.record.best_size.max(score)),
        13.0,
        MUTED,
    );
    for (index, player) in players.iter().enumerate() {
        let row = Rect::from_min_size(
            top.left_bottom() + vec2(0.0, 3.0 + index as f32 * ROW),
            vec2(room.width(), ROW),
        );
        let [first, second] = account.player_setup.colours_of(player.character);
        painter.circle(row.left_center() + vec2(6.0, 0.0), 5.0, first, (2.0, second));
        let (text, colour) = match player.death {
            None if players.len() == 1 => (name(player.character).to_owned(), PAPER),
            None => (format!("{} {}", name(player.character), player.size), PAPER),
            Some(_) => (format!("{} is out", name(player.character)), MUTED),
        };
        label_at(ui, row.with_min_x(row.left() + 18.0), Align2::LEFT_CENTER, &text, 14.0, colour);
        let has = |ability| player.is_alive() && player.has(ability, config);
        if has(Ability::Dash) {
            let colour =
                if player.dash_charge(config) < 1.0 { MUTED.gamma_multiply(0.4) } else { SUN };
            Icon::Bolt.paint(painter, row.right_center() - vec2(6.0, 0.0), 7.0, colour);
        }
        if has(Ability::Magnet) {
            Icon::Gem.paint(painter, row.right_center() - vec2(23.0, 0.0), 6.0, GEM);
        }
    }
}

pub fn purse(ui: &Ui, rect: Rect, gems: u64) {
    let room = panel(ui.painter(), rect);
    Icon::Gem.paint(ui.painter(), room.left_center() + vec2(11.0, 0.0), 11.0, GEM);
    label_at(
        ui,
        room.with_min_x(room.left() + 26.0),
        Align2::RIGHT_CENTER,
        &gems.to_string(),
        21.0,
        PAPER,
    );
}

/// A bar that shows how much of the reef is restored.
pub fn restoration(ui: &mut Ui, percent: usize) {
    let (bar, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), 22.0), eframe::egui::Sense::hover());
    ui.painter().rect_filled(bar, 11, INK.lerp_to_gamma(Color32::BLACK, 0.35));
    let filled = bar.with_max_x(bar.left() + bar.width() * percent as f32 / 100.0);
    ui.painter().with_clip_rect(filled).rect_filled(bar, 11, crate::gfx::hex(0x16925a));
    label_at(ui, bar, Align2::CENTER_CENTER, &format!("{percent}% restored"), 14.0, PAPER);
}

fn touch_zones(painter: &Painter, screen: Rect, controls: &Controls, player_setup: &PlayerSetup) {
    let (players, faint) = (player_setup.characters().len(), Color32::WHITE.gamma_multiply(0.3));
    for (seat, &character) in player_setup.characters().iter().enumerate() {
        let edge = |seat: usize| screen.left() + screen.width() * seat as f32 / players as f32;
        let [colour, _] = player_setup.colours_of(character);
        if players > 1 {
            let strip = Rect::from_x_y_ranges(
                edge(seat) + 3.0..=edge(seat + 1) - 3.0,
                screen.bottom() - 6.0..=screen.bottom(),
            );
            painter.rect_filled(strip, 3, colour);
            text_in(
                painter,
                strip.translate(vec2(0.0, -14.0)),
                Align2::CENTER_CENTER,
                name(character),
                14.0,
                PAPER,
            );
        }
        if let Some(joystick) = controls.joysticks[seat].filter(|_| !player_setup.follow_finger) {
            painter.circle(
                joystick.centre,
                Joystick::REACH,
                faint.gamma_multiply(0.3),
                (2.0, faint),
            );
            painter.circle(joystick.knob, 24.0, colour.gamma_multiply(0.6), (2.0, faint));
        }
    }
}
