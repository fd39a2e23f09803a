//! The pages on which skins and themes are bought and chosen.

use eframe::egui::{Align2, Color32, Painter, Rect, Sense, StrokeKind, Ui, vec2};
use gullet_engine::level::count;

use super::heading;
use super::preview::Preview;
use crate::arena::progress::Progress;
use crate::arena::wardrobe::{CUSTOM, Item, SKINS, Skin, THEMES, Theme, Unlock};
use crate::audio::Sound;
use crate::shell::{
    INK, Icon, MUTED, PAPER, SLATE, SUN, Shell, card_width, focus_by_default, page, pressable,
    text_in,
};

const WIDEST: f32 = 820.0;

/// Each says whether to go back.
pub fn skins(
    ui: &mut Ui,
    shell: &mut Shell,
    preview: &mut Preview,
    progress: &mut Progress,
) -> bool {
    page(ui, &heading("Skins", progress.coins), WIDEST, |ui| {
        let custom = Item { name: CUSTOM, unlock: Unlock::Free, look: progress.custom };
        let items: Vec<&Item<Skin>> = SKINS.iter().chain([&custom]).collect();
        let (worn, theme) = (progress.skin.clone(), progress.worn_theme());
        preview.show(ui, shell, progress.worn_skin(), theme);
        let picture =
            |painter: &Painter, room, skin: &Skin| sketch(painter, room, *skin, theme.floor);
        cards(ui, shell, progress, &items, &worn, picture)
            .into_iter()
            .for_each(|name| progress.skin = name.to_owned());
    })
}

pub fn themes(
    ui: &mut Ui,
    shell: &mut Shell,
    preview: &mut Preview,
    progress: &mut Progress,
) -> bool {
    page(ui, &heading("Themes", progress.coins), WIDEST, |ui| {
        preview.show(ui, shell, progress.worn_skin(), progress.worn_theme());
        let skin = progress.worn_skin();
        let picture = |painter: &Painter, room: Rect, theme: &Theme| {
            sketch(painter, room, skin, theme.floor);
            painter.rect_stroke(room, 8, (3.0, theme.wall), StrokeKind::Inside);
        };
        let worn = progress.theme.clone();
        cards(ui, shell, progress, &THEMES.each_ref(), &worn, picture)
            .into_iter()
            .for_each(|name| progress.theme = name.to_owned());
    })
}

/// A card for each item. Pressing one buys it if need be. Returns the one to wear.
fn cards<T>(
    ui: &mut Ui,
    shell: &mut Shell,
    progress: &mut Progress,
    items: &[&Item<T>],
    worn: &str,
    picture: impl Fn(&Painter, Rect, &T),
) -> Option<&'static str> {
    ui.add_space(10.0);
    let (width, mut chosen) = (card_width(ui, 150.0), None);
    ui.horizontal_wrapped(|ui| {
        for &item in items {
            let (response, is_owned) =
                (ui.allocate_response(vec2(width, 112.0), Sense::click()), progress.has(item));
            let face = pressable(
                ui,
                &response,
                item.name,
                if is_owned { SLATE } else { SLATE.lerp_to_gamma(INK, 0.5) },
            )
            .shrink(6.0);
            let (top, foot) = face.split_top_bottom_at_y(face.bottom() - 42.0);
            picture(ui.painter(), top, &item.look);
            let (status, colour) = status(item, progress, item.name == worn);
            text_in(ui.painter(), foot.shrink(3.0), Align2::LEFT_TOP, item.name, 15.0, PAPER);
            text_in(
                ui.painter(),
                foot.shrink2(vec2(3.0, 1.0)),
                Align2::LEFT_BOTTOM,
                &status,
                13.0,
                colour,
            );
            if item.name == worn {
                focus_by_default(&response);
                Icon::Tick.paint(ui.painter(), foot.right_center() - vec2(14.0, 0.0), 9.0, SUN);
            }
            if response.clicked() {
                chosen = progress.obtain(item).then_some(item.name);
                shell.audio.play(
                    chosen.map_or(
                        Sound::Bump,
                        |_| if is_owned { Sound::Click } else { Sound::Coins },
                    ),
                );
            }
        }
    });
    chosen
}

fn status<T>(item: &Item<T>, progress: &Progress, is_worn: bool) -> (String, Color32) {
    let text = match item.unlock {
        _ if is_worn => "In use".to_owned(),
        Unlock::Coins(price) if !progress.has(item) => {
            let can_pay = progress.coins >= price;
            return (
                format!("{} {}", if can_pay { "Buy for" } else { "Costs" }, count(price, "coin")),
                if can_pay { SUN } else { MUTED },
            );
        }
        Unlock::Score(score) if !progress.has(item) => format!("Score {score} in a run"),
        Unlock::Kills(kills) if !progress.has(item) => {
            format!("Kills: {} of {kills}", progress.kills)
        }
        Unlock::Minutes(minutes) if !progress.has(item) => {
            format!("Last {}", count(minutes, "minute"))
        }
        _ => "Yours".to_owned(),
    };
    (text, MUTED)
}

/// A small flat snake.
fn sketch(painter: &Painter, room: Rect, skin: Skin, floor: Color32) {
    const SEGMENTS: usize = 13;
    painter.rect_filled(room, 8, floor);
    let (line, radius) = (room.shrink(20.0), 10.0);
    let place = |segment: usize| {
        line.right_center()
            + vec2(
                -line.width() * segment as f32 / (SEGMENTS - 1) as f32,
                (segment as f32 * 0.6).sin() * 7.0,
            )
    };
    for segment in (0..SEGMENTS).rev() {
        painter.circle(
            place(segment),
            radius,
            skin.colour(segment),
            (1.0, Color32::from_black_alpha(50)),
        );
    }
    for side in [-4.5, 4.5] {
        painter.circle_filled(place(0) + vec2(3.0, side), 4.2, Color32::WHITE);
        painter.circle_filled(place(0) + vec2(4.5, side), 2.2, Color32::BLACK);
    }
}
