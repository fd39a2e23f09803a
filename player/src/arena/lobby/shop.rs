//! The pages on which skins and themes are bought and chosen.

use eframe::egui::{Align2, Color32, Painter, Rect, Sense, StrokeKind, Ui, UiBuilder, vec2};
use gullet_engine::arena::Floor;

use super::heading;
use super::preview::Preview;
use crate::arena::cosmetics::{CUSTOM, Item, SKINS, Skin, Unlock, item_name};
use crate::arena::progress::Progress;
use crate::arena::themes::{OWN_THEME, THEMES, Theme};
use crate::audio::Sound;
use crate::language::{sentences, tr};
use crate::shell::{
    Icon, MARGIN, PAPER, PurchaseState, SUN, Shell, button_height, buy_button, card_width,
    focus_by_default, hud_margin, ink, is_cramped, muted, page, page_colour, pressable, slate,
    text_in,
};

const WIDEST: f32 = 820.0;

/// A tap on what the player owns puts it on. A tap on anything else tries it on.
#[derive(Default)]
pub struct Shop {
    tried: Option<&'static str>,
}

/// One of the shop's two pages.
struct ShopPage<'a, T> {
    name: &'static str,
    items: Vec<&'a Item<T>>,
    worn: fn(&mut Progress) -> &mut String,
    /// How the player would look with an item.
    outfit: &'a dyn Fn(&T) -> (Skin, Theme),
    /// That of the chosen arena.
    floor: Floor,
    draws_surroundings: bool,
}

impl Shop {
    /// Says whether to go back, as `themes` does.
    pub fn skins(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        preview: &mut Preview,
        progress: &mut Progress,
        floor: Floor,
    ) -> bool {
        let (custom, theme) = (
            Item { id: CUSTOM, unlock: Unlock::Free, look: progress.custom },
            progress.worn_theme(floor),
        );
        let shop_page = ShopPage {
            name: tr("skins"),
            items: SKINS.iter().chain([&custom]).collect(),
            worn: |progress| &mut progress.skin,
            outfit: &|&skin| (skin, theme),
            floor,
            draws_surroundings: false,
        };
        self.show(ui, shell, preview, progress, &shop_page)
    }

    pub fn themes(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        preview: &mut Preview,
        progress: &mut Progress,
        floor: Floor,
    ) -> bool {
        let skin = progress.worn_skin();
        let own = Item { id: OWN_THEME, unlock: Unlock::Free, look: Theme::of_floor(floor) };
        let shop_page = ShopPage {
            name: tr("themes"),
            items: [&own].into_iter().chain(&THEMES).collect(),
            worn: |progress| &mut progress.theme,
            outfit: &|&theme| (skin, theme),
            floor,
            draws_surroundings: true,
        };
        self.show(ui, shell, preview, progress, &shop_page)
    }

    fn show<T>(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        preview: &mut Preview,
        progress: &mut Progress,
        shop_page: &ShopPage<T>,
    ) -> bool {
        let named = |id| shop_page.items.iter().copied().find(|item| Some(item.id) == id);
        let (screen, height) = (ui.max_rect(), button_height(ui));
        let (above, foot) =
            screen.split_top_bottom_at_y(screen.bottom() - height - hud_margin(screen));
        let (worn, mut pressed) = ((shop_page.worn)(progress).clone(), None);
        let contents = |ui: &mut Ui| {
            let outfit = (progress.worn_skin(), progress.worn_theme(shop_page.floor));
            let (skin, theme) =
                named(self.tried).map_or(outfit, |item| (shop_page.outfit)(&item.look));
            preview.show(ui, shell, skin, theme);
            pressed = self.cards(ui, progress, shop_page, &worn);
        };
        let title = heading(shop_page.name, progress.coins);
        let back =
            page(&mut ui.new_child(UiBuilder::new().max_rect(above)), &title, WIDEST, contents);
        if pressed.is_some() {
            self.tried = pressed;
            shell.audio.play(Sound::Click);
        }

        ui.painter().rect_filled(foot, 0, page_colour());
        let room = Align2::CENTER_TOP
            .align_size_within_rect(vec2((foot.width() - 2.0 * MARGIN).min(420.0), height), foot);
        let tried = named(self.tried);
        let sale = tried
            .filter(|item| !progress.has(item))
            .map_or(PurchaseState::Refused(tr!("shop-try-on")), |item| sale(item, progress));
        let is_bought = buy_button(ui, room, &sale, pressed.is_some());
        if let Some(item) =
            tried.filter(|item| progress.has(item) || is_bought && progress.obtain(item))
        {
            (*(shop_page.worn)(progress), self.tried) = (item.id.to_owned(), None);
            if is_bought {
                shell.audio.play(Sound::Coins);
            }
        }
        back
    }

    /// A card for each item. Returns the one that is pressed.
    fn cards<T>(
        &self,
        ui: &mut Ui,
        progress: &Progress,
        shop_page: &ShopPage<T>,
        worn: &str,
    ) -> Option<&'static str> {
        ui.add_space(10.0);
        let narrowest = if is_cramped(ui.ctx().content_rect()) { 110.0 } else { 150.0 };
        let (width, mut pressed) = (card_width(ui, narrowest), None);
        ui.horizontal_wrapped(|ui| {
            for &item in &shop_page.items {
                let response = ui.allocate_response(vec2(width, 112.0), Sense::click());
                let fill =
                    if progress.has(item) { slate() } else { slate().lerp_to_gamma(ink(), 0.5) };
                let (face, painter) =
                    (pressable(ui, &response, item_name(item.id), fill), ui.painter());
                if self.tried == Some(item.id) {
                    painter.rect_stroke(face, 13, (3.0, SUN), StrokeKind::Inside);
                }
                let (top, foot) = face.shrink(6.0).split_top_bottom_at_y(face.bottom() - 48.0);
                let (skin, theme) = (shop_page.outfit)(&item.look);
                sketch_floor(painter, top, theme, shop_page.draws_surroundings);
                sketch(painter, top, skin);
                let (status, colour) = status(item, progress, item.id == worn);
                text_in(
                    painter,
                    foot.shrink(3.0),
                    Align2::LEFT_TOP,
                    item_name(item.id),
                    15.0,
                    PAPER,
                );
                text_in(
                    painter,
                    foot.shrink2(vec2(3.0, 1.0)),
                    Align2::LEFT_BOTTOM,
                    &status,
                    13.0,
                    colour,
                );
                if item.id == worn {
                    focus_by_default(&response);
                    Icon::Tick.paint(painter, foot.right_bottom() - vec2(14.0, 9.0), 8.0, SUN);
                }
                pressed = pressed.or(response.clicked().then_some(item.id));
            }
        });
        pressed
    }
}

/// For an item that is not owned.
fn sale<T>(item: &Item<T>, progress: &Progress) -> PurchaseState {
    match item.unlock {
        Unlock::Coins(price) if progress.coins >= price => PurchaseState::Offered(format!(
            "{}  ·  {}",
            tr!("buy", name = item_name(item.id)),
            tr!("coins", count = price)
        )),
        Unlock::Coins(price) => PurchaseState::Refused(tr!(
            "shop-needs-coins",
            name = item_name(item.id),
            count = price - progress.coins
        )),
        _ => PurchaseState::Refused(sentences(
            tr("shop-not-for-sale"),
            status(item, progress, false).0,
        )),
    }
}

fn status<T>(item: &Item<T>, progress: &Progress, is_worn: bool) -> (String, Color32) {
    let text = match item.unlock {
        _ if is_worn => tr!("shop-in-use"),
        Unlock::Coins(price) if !progress.has(item) => {
            return (
                tr!("coins", count = price),
                if progress.coins >= price { SUN } else { muted() },
            );
        }
        Unlock::Score(score) if !progress.has(item) => tr!("shop-needs-score", score = score),
        Unlock::Kills(kills) if !progress.has(item) => {
            tr!("shop-needs-kills", kills = progress.kills, total = kills)
        }
        Unlock::Minutes(minutes) if !progress.has(item) => {
            tr!("shop-needs-minutes", count = minutes)
        }
        _ => tr!("shop-yours"),
    };
    (text, muted())
}

fn sketch_floor(painter: &Painter, room: Rect, theme: Theme, has_surroundings: bool) {
    const SQUARE: f32 = 12.0;
    painter.rect_filled(room, 8, if has_surroundings { theme.outside } else { theme.floor[0] });
    if has_surroundings {
        let floor = room.shrink(8.0);
        let painter = painter.with_clip_rect(floor.expand(2.0));
        let [columns, rows] = [floor.width(), floor.height()].map(|side| (side / SQUARE) as i32);
        for (x, y) in (0..=columns).flat_map(|x| (0..=rows).map(move |y| (x, y))) {
            let corner = floor.min + vec2(x as f32, y as f32) * SQUARE;
            painter.rect_filled(
                Rect::from_min_size(corner, vec2(SQUARE, SQUARE)),
                0,
                theme.square(x, y),
            );
        }
        painter.rect_stroke(floor, 0, (2.0, theme.wall), StrokeKind::Outside);
    }
}

/// A small flat snake.
fn sketch(painter: &Painter, room: Rect, skin: Skin) {
    const SEGMENTS: usize = 13;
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
