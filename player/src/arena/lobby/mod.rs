//! Between runs: choosing an arena, and the pages on which coins are spent.

mod designer;
mod preview;
mod shop;
mod wheel;

use eframe::egui::{Ui, vec2};
use gullet_engine::level::count;

use super::game::Venue;
use super::hud::start_bigger;
use super::progress::Progress;
use crate::shell::{
    BUTTON, PAPER, Rack, SUN, Shell, back_pressed, button, dialog, focus_by_default, is_low, label,
};
use preview::Preview;
use shop::Shop;
use wheel::Wheel;

const GAP: f32 = 8.0;

pub enum Wish {
    Play { bigger: bool },
    Online,
    OtherArena,
    Back,
}

#[derive(Clone, Copy)]
enum Page {
    Skins,
    Designer,
    Themes,
    Wheel,
}

#[derive(Default)]
pub struct Lobby {
    page: Option<Page>,
    preview: Preview,
    shop: Shop,
    wheel: Wheel,
}

impl Lobby {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        venue: &mut Venue,
        progress: &mut Progress,
        rack: &mut Rack,
    ) -> Option<Wish> {
        let Some(page) = self.page else {
            return self.front(ui, shell, venue, progress, rack);
        };
        let back = match page {
            Page::Skins => self.shop.skins(ui, shell, &mut self.preview, progress),
            Page::Themes => self.shop.themes(ui, shell, &mut self.preview, progress),
            Page::Designer => designer::show(ui, shell, &mut self.preview, progress),
            Page::Wheel => self.wheel.show(ui, shell, progress),
        };
        if back {
            (self.page, self.shop) = (None, Shop::default());
        }
        None
    }

    fn front(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        venue: &mut Venue,
        progress: &Progress,
        rack: &mut Rack,
    ) -> Option<Wish> {
        venue.backdrop(ui, shell);
        let (is_low, back) = (is_low(ui.max_rect()), rack.shelf.way_out("Back"));
        let wish = dialog(ui, "lobby", if is_low { 590.0 } else { 340.0 }, |ui| {
            label(ui, "Snake vs Worms", 30.0, PAPER);
            label(
                ui,
                &format!(
                    "{}  ·  best score {}",
                    count(progress.coins, "coin"),
                    progress.best_score
                ),
                16.0,
                SUN,
            );
            if is_low {
                ui.columns_const(|[left, right]| {
                    starts(left, venue, progress, rack).or(self.pages(right, progress, back))
                })
            } else {
                starts(ui, venue, progress, rack).or(self.pages(ui, progress, back))
            }
        });
        wish.or(back_pressed(ui).then_some(Wish::Back))
    }

    fn pages(&mut self, ui: &mut Ui, progress: &Progress, back: &str) -> Option<Wish> {
        let (wide, half) = (ui.available_width(), vec2((ui.available_width() - GAP) / 2.0, BUTTON));
        for row in [
            [("Skins", Page::Skins), ("Skin Editor", Page::Designer)],
            [("Themes", Page::Themes), ("Lucky Wheel", Page::Wheel)],
        ] {
            ui.horizontal(|ui| {
                for (name, page) in row {
                    let beckons = matches!(page, Page::Wheel) && progress.free_spins > 0;
                    self.page =
                        self.page.or(button(ui, name, half, beckons).clicked().then_some(page));
                }
            });
        }
        button(ui, back, vec2(wide, BUTTON), false).clicked().then_some(Wish::Back)
    }
}

/// Which arena, and the ways into it.
fn starts(ui: &mut Ui, venue: &Venue, progress: &Progress, rack: &mut Rack) -> Option<Wish> {
    let other = rack.chooser(ui, "Arena").then_some(Wish::OtherArena);
    let size = vec2((ui.available_width() - GAP) / 2.0, 58.0);
    let both =
        |ui: &mut Ui| [button(ui, "Play", size, true), button(ui, "Play Online", size, false)];
    let [play, online] = ui.horizontal(both).inner;
    focus_by_default(&play);
    let bigger = start_bigger(ui, progress, &venue.show.world.arena().config().rewards);
    other
        .or(online.clicked().then_some(Wish::Online))
        .or((play.clicked() || bigger).then_some(Wish::Play { bigger }))
}

/// A page's heading, with what there is to spend.
fn heading(name: &str, coins: u32) -> String {
    format!("{name}  ·  {}", count(coins, "coin"))
}
