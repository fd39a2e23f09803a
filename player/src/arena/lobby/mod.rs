//! Between runs: choosing an arena, and the pages on which coins are spent.

mod designer;
mod preview;
mod shop;
mod wheel;

use eframe::egui::{Ui, vec2};
use gullet_engine::arena::Input;
use gullet_engine::level::count;

use super::game::Venue;
use super::hud::start_bigger;
use super::progress::Progress;
use crate::audio::Audio;
use crate::gfx;
use crate::shell::{
    BUTTON, PAPER, Rack, SUN, Shell, back_pressed, button, dialog, focus_by_default, label,
};
use preview::Preview;
use wheel::Wheel;

const GAP: f32 = 8.0;

pub enum Wish {
    Play { bigger: bool },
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
            Page::Skins => shop::skins(ui, shell, &mut self.preview, progress),
            Page::Themes => shop::themes(ui, shell, &mut self.preview, progress),
            Page::Designer => designer::show(ui, shell, &mut self.preview, progress),
            Page::Wheel => self.wheel.show(ui, shell, progress),
        };
        self.page.take_if(|_| back);
        None
    }

    fn front(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        Venue { scene, show, .. }: &mut Venue,
        progress: &Progress,
        rack: &mut Rack,
    ) -> Option<Wish> {
        let (screen, lively) = (ui.max_rect(), !shell.settings.reduced_motion);
        show.advance(
            if lively { shell.seconds } else { 0.0 },
            Input::default(),
            lively,
            &mut Audio::default(),
        );
        gfx::paint(ui, screen, show.picture(scene, show.lens_aside(screen), shell.quality));
        let wish = dialog(ui, "lobby", 340.0, |ui| {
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
            let mut wish = rack.chooser(ui, "Arena").then_some(Wish::OtherArena);
            let (wide, half) =
                (ui.available_width(), vec2((ui.available_width() - GAP) / 2.0, BUTTON));
            let play = button(ui, "Play", vec2(wide, 58.0), true);
            focus_by_default(&play);
            let bigger = start_bigger(ui, progress, &show.world.arena().config().rewards);
            wish = wish.or((play.clicked() || bigger).then_some(Wish::Play { bigger }));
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
            wish.or(button(ui, "Back", vec2(wide, BUTTON), false).clicked().then_some(Wish::Back))
        });
        wish.or(back_pressed(ui).then_some(Wish::Back))
    }
}

/// A page's heading, with what there is to spend.
fn heading(name: &str, coins: u32) -> String {
    format!("{name}  ·  {}", count(coins, "coin"))
}
