//! Between runs: choosing an arena, and the pages on which coins are spent.

mod designer;
mod preview;
mod shop;
mod wheel;

use eframe::egui::{Ui, vec2};
use gullet_engine::level::count;

use super::hud::start_bigger;
use super::progress::Progress;
use super::setup::ArenaSetup;
use crate::shell::{
    BUTTON, LevelPicker, PAPER, SUN, Shell, back_pressed, button, dialog, focus_by_default, is_low,
    label,
};
use preview::Preview;
use shop::Shop;
use wheel::Wheel;

const GAP: f32 = 8.0;

pub enum LobbyAction {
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
    pub fn is_on_a_page(&self) -> bool {
        self.page.is_some()
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        setup: &mut ArenaSetup,
        progress: &mut Progress,
        picker: &mut LevelPicker,
    ) -> Option<LobbyAction> {
        let Some(page) = self.page else {
            return self.front(ui, shell, setup, progress, picker);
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
        setup: &mut ArenaSetup,
        progress: &Progress,
        picker: &mut LevelPicker,
    ) -> Option<LobbyAction> {
        setup.backdrop(ui, shell);
        let (is_low, back) = (is_low(ui.max_rect()), picker.level_set.exit_label("Back"));
        let action = dialog(ui, "lobby", if is_low { 590.0 } else { 340.0 }, |ui| {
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
                    starts(left, setup, progress, picker).or(self.pages(right, progress, back))
                })
            } else {
                starts(ui, setup, progress, picker).or(self.pages(ui, progress, back))
            }
        });
        action.or(back_pressed(ui).then_some(LobbyAction::Back))
    }

    fn pages(&mut self, ui: &mut Ui, progress: &Progress, back: &str) -> Option<LobbyAction> {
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
        button(ui, back, vec2(wide, BUTTON), false).clicked().then_some(LobbyAction::Back)
    }
}

/// The arena picker, and the buttons that start a run.
fn starts(
    ui: &mut Ui,
    setup: &ArenaSetup,
    progress: &Progress,
    picker: &mut LevelPicker,
) -> Option<LobbyAction> {
    let other = picker.chooser(ui, "Arena").then_some(LobbyAction::OtherArena);
    let size = vec2((ui.available_width() - GAP) / 2.0, 58.0);
    let both =
        |ui: &mut Ui| [button(ui, "Play", size, true), button(ui, "Play Online", size, false)];
    let [play, online] = ui.horizontal(both).inner;
    focus_by_default(&play);
    let bigger = start_bigger(ui, progress, &setup.bots.world.arena().config().rewards);
    other
        .or(online.clicked().then_some(LobbyAction::Online))
        .or((play.clicked() || bigger).then_some(LobbyAction::Play { bigger }))
}

/// A page's heading, with what there is to spend.
fn heading(name: &str, coins: u32) -> String {
    format!("{name}  ·  {}", count(coins, "coin"))
}
