//! Between runs: choosing an arena, and the pages on which coins are spent.

mod designer;
mod preview;
mod shop;
mod wheel;

use eframe::egui::Ui;

use super::extras::Extras;
use super::hud::start_bigger;
use super::progress::Progress;
use super::setup::ArenaSetup;
use crate::language::tr;
use crate::shell::{
    LevelPicker, MissionList, PAPER, SUN, Shell, back_pressed, button_row, dialog_heading, is_low,
    muted, note, two_part_dialog, wide_button,
};
use preview::Preview;
use shop::Shop;
use wheel::Wheel;

#[derive(Clone, Copy, PartialEq, Eq)]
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
        (progress, extras): (&mut Progress, &Extras),
        picker: &mut LevelPicker,
    ) -> Option<LobbyAction> {
        let Some(page) = self.page else {
            return self.front(ui, shell, setup, (progress, extras), picker);
        };
        let (preview, floor) = (&mut self.preview, setup.bots.world.arena().config().world.floor);
        let back = match page {
            Page::Skins => self.shop.skins(ui, shell, preview, progress, floor),
            Page::Themes => self.shop.themes(ui, shell, preview, progress, floor),
            Page::Designer => designer::show(ui, shell, preview, progress, floor),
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
        shell: &mut Shell,
        setup: &mut ArenaSetup,
        (progress, extras): (&Progress, &Extras),
        picker: &mut LevelPicker,
    ) -> Option<LobbyAction> {
        setup.backdrop(ui, shell);
        let (is_low, back) = (is_low(ui.max_rect()), picker.level_set.exit_label(tr("back")));
        let back =
            |ui: &mut Ui| wide_button(ui, back, false).clicked().then_some(LobbyAction::Back);
        let config = setup.bots.world.arena().config();
        let mut board = progress.board(&picker.record_key());
        board.deal(&config.missions);
        let starts = |ui: &mut Ui| {
            dialog_heading(ui, &picker.heading("arenas-title"), PAPER);
            let lines = [extras.story()].into_iter().chain(picker.credit());
            lines.filter(|line| !line.is_empty()).for_each(|line| note(ui, &line, muted()));
            let coins = extras.has_shop.then(|| tr!("coins", count = progress.coins) + "  ·  ");
            note(
                ui,
                &(coins.unwrap_or_default() + &tr!("arena-best", score = progress.best_score)),
                SUN,
            );
            let other =
                picker.chooser(ui, shell, "arena-number").then_some(LobbyAction::OtherArena);
            let play = LobbyAction::Play { bigger: false };
            let start = button_row(
                ui,
                &[(tr("play"), play), (tr("play-online"), LobbyAction::Online)],
                |it| it == play,
            );
            let bigger = extras.has_shop && start_bigger(ui, progress, &config.rewards);
            let leaves = is_low.then(|| back(ui)).flatten();
            other.or(start).or(bigger.then_some(LobbyAction::Play { bigger })).or(leaves)
        };
        let (action, leaves) = two_part_dialog(ui, "lobby", starts, |ui| {
            MissionList::new(&board, &config.missions, extras.coins()).show(ui);
            if extras.has_shop {
                self.page_buttons(ui, progress, extras.has_wheel);
            }
            (!is_low).then(|| back(ui)).flatten()
        });
        action.or(leaves).or(back_pressed(ui).then_some(LobbyAction::Back))
    }

    fn page_buttons(&mut self, ui: &mut Ui, progress: &Progress, has_wheel: bool) {
        let beckons = |page| match page {
            Page::Wheel => progress.free_spins > 0,
            Page::Skins => progress.can_buy_a_skin(),
            _ => false,
        };
        let pages = [
            (tr("skins"), Page::Skins),
            (tr("skin-editor"), Page::Designer),
            (tr("themes"), Page::Themes),
            (tr("lucky-wheel"), Page::Wheel),
        ];
        for row in pages[..3 + usize::from(has_wheel)].chunks(2) {
            self.page = self.page.or(button_row(ui, row, beckons));
        }
    }
}

/// A page's heading, with what there is to spend.
fn heading(name: &str, coins: u32) -> String {
    format!("{name}  ·  {}", tr!("coins", count = coins))
}
