//! Between runs: choosing a reef, in front of a bot's game.

mod players;

use eframe::egui::{Ui, vec2};
use gullet_engine::level::count;
use gullet_engine::reef::{Setup, View};

use super::hud::{Choice, restoration};
use super::progress::Account;
use super::scene::{Scene, viewport};
use super::session::Session;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::shell::{
    BUTTON, LevelPicker, PAPER, SUN, Shell, back_pressed, button, dialog, focus_by_default, label,
};
use players::Players;

/// The bot starts again at this many times its first size, while the view is still close.
const SHOW_GROWTH: u64 = 6;

#[derive(Default)]
pub struct Lobby {
    show: Option<Session>,
    players: Option<Players>,
}

impl Lobby {
    pub fn is_on_a_page(&self) -> bool {
        self.players.is_some()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        scene: &Scene,
        account: &mut Account,
        picker: &mut LevelPicker,
    ) -> Option<Choice> {
        self.backdrop(ui, shell, scene);
        if let Some(players) = &mut self.players {
            if players.show(ui, scene, account.player_setup) {
                self.players = None;
            }
            return None;
        }
        let choice = dialog(ui, "reef lobby", 340.0, |ui| {
            label(ui, "Fish Eat Fish", 30.0, PAPER);
            label(
                ui,
                &format!(
                    "{}  ·  best size {}",
                    count(*account.gems, "gem"),
                    account.record.best_size
                ),
                16.0,
                SUN,
            );
            let other = picker.chooser(ui, "Reef").then_some(Choice::OtherReef);
            restoration(ui, account.record.percent(scene.stock()));
            let play = button(ui, "Play", vec2(ui.available_width(), 58.0), true);
            focus_by_default(&play);
            let third =
                vec2((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0, BUTTON);
            let row = |ui: &mut Ui| {
                let back = button(ui, picker.level_set.exit_label("Back"), third, false)
                    .clicked()
                    .then_some(Choice::Leave);
                if button(
                    ui,
                    &count(account.player_setup.characters().len(), "player"),
                    third,
                    false,
                )
                .clicked()
                {
                    self.players = Some(Players::default());
                }
                back.or(button(ui, "Shop", third, false).clicked().then_some(Choice::Shop))
            };
            ui.horizontal(row).inner.or(other).or(play.clicked().then_some(Choice::Start))
        });
        choice.or(back_pressed(ui).then_some(Choice::Leave))
    }

    fn backdrop(&mut self, ui: &Ui, shell: &Shell, scene: &Scene) {
        let (reef, has_motion) = (scene.reef(), !shell.settings.reduced_motion);
        let largest = SHOW_GROWTH * u64::from(reef.config().growth.start_size);
        self.show.take_if(|show| show.world.is_over() || show.world.score() > largest);
        let show =
            self.show.get_or_insert_with(|| Session::new(reef, fresh_seed(), &Setup::bot(1.0)));
        show.advance(if has_motion { shell.seconds } else { 0.0 }, &[], has_motion);
        // The bot swims beside the card, but not so far aside that the view shows where fish spawn.
        let mut view = show.world.view(show.ago());
        view.centre.x -= (view.half_size(View::ASPECTS[1])
            - view.half_size(ui.max_rect().aspect_ratio()))
        .x
        .max(0.0);
        let picture = show.picture(scene.begin_frame(view, ui.max_rect()), shell.quality);
        gfx::paint(ui, viewport(view, ui.max_rect()).0, picture);
    }
}
