//! Between runs: choosing an arena, and the pages on which coins are spent.

mod designer;
mod preview;
mod shop;
mod wheel;

use eframe::egui::{Align2, Sense, Ui, vec2};
use gullet_engine::arena::Input;
use gullet_engine::level::{Reading, count};

use super::game::Venue;
use super::hud::start_bigger;
use super::progress::Progress;
use crate::audio::Audio;
use crate::gfx;
use crate::shell::{
    BUTTON, MUTED, PAPER, SUN, Shell, back_pressed, button, dialog, focus_by_default, label,
    label_at, text_in,
};
use preview::Preview;
use wheel::Wheel;

const GAP: f32 = 8.0;

pub enum Wish {
    Play { bigger: bool },
    Arena(usize),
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
        arenas: &[Reading],
        current: usize,
    ) -> Option<Wish> {
        let Some(page) = self.page else {
            return self.front(ui, shell, venue, progress, arenas, current);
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
        arenas: &[Reading],
        current: usize,
    ) -> Option<Wish> {
        let (screen, lively) = (ui.max_rect(), !shell.settings.reduced_motion);
        show.advance(
            if lively { shell.seconds } else { 0.0 },
            Input::default(),
            lively,
            &mut Audio::default(),
        );
        gfx::paint(
            ui,
            screen,
            show.picture(scene, show.lens_aside(screen), shell.settings.quality),
        );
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
            let mut wish = chooser(ui, arenas, current).map(Wish::Arena);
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

/// The arena's name between two buttons that step through them all.
fn chooser(ui: &mut Ui, arenas: &[Reading], current: usize) -> Option<usize> {
    let row = |ui: &mut Ui| {
        let (square, room) = (vec2(BUTTON, BUTTON), ui.available_width() - 2.0 * (BUTTON + GAP));
        let step = |ui: &mut Ui, name| {
            ui.add_enabled_ui(arenas.len() > 1, |ui| button(ui, name, square, false).clicked())
                .inner
        };
        let back = step(ui, "<");
        let (place, _) = ui.allocate_exact_size(vec2(room, BUTTON), Sense::hover());
        label_at(ui, place, Align2::CENTER_TOP, &arenas[current].name(), 21.0, PAPER);
        let which = format!("Arena {} of {}", current + 1, arenas.len());
        text_in(ui.painter(), place.shrink(3.0), Align2::CENTER_BOTTOM, &which, 13.0, MUTED);
        step(ui, ">").then_some(1).or(back.then_some(arenas.len() - 1))
    };
    ui.horizontal(row).inner.map(|steps| (current + steps) % arenas.len())
}

/// A page's heading, with what there is to spend.
fn heading(name: &str, coins: u32) -> String {
    format!("{name}  ·  {}", count(coins, "coin"))
}
