//! Between runs: choosing a reef, in front of a bot's game.

mod players;

use eframe::egui::Ui;

use gullet_engine::reef::{Setup, View};

use super::hud::{Choice, restoration};
use super::progress::Account;
use super::scene::{Scene, viewport};
use super::session::Session;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::language::{own_text, tr};
use crate::shell::{
    LevelPicker, MissionList, PAPER, SUN, Shell, back_pressed, button_row, dialog_heading, muted,
    note, two_part_dialog,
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
        shell: &mut Shell,
        scene: &Scene,
        account: &mut Account,
        picker: &mut LevelPicker,
    ) -> Option<Choice> {
        self.backdrop(ui, shell, scene);
        if let Some(players) = &mut self.players {
            if players.show(ui, shell, scene, account.player_setup) {
                self.players = None;
            }
            return None;
        }
        let (config, mut board) = (scene.reef().config(), account.record.missions.clone());
        board.deal(&config.missions);
        let (heading, credit) = (picker.heading("reefs-title"), picker.credit());
        let summary = |ui: &mut Ui| {
            dialog_heading(ui, &heading, PAPER);
            let story = match (account.has_shop, account.record.golem) {
                (false, _) => tr("reefs-story-with-no-shop"),
                (true, false) => tr("reefs-story"),
                (true, true) => tr("reefs-restored-story"),
            };
            [story].into_iter().chain(credit.as_deref()).for_each(|line| note(ui, line, muted()));
            let gems = account.has_shop.then(|| tr!("gems", count = *account.gems) + "  ·  ");
            note(
                ui,
                &(gems.unwrap_or_default() + &tr!("reef-best", size = account.record.best_size)),
                SUN,
            );
            MissionList::new(&board, &config.missions, account.currency()).show(ui);
        };
        let (_, choice) = two_part_dialog(ui, "reef lobby", summary, |ui| {
            let other = picker.chooser(ui, shell, "reef-number").then_some(Choice::OtherReef);
            if !config.world.about.is_empty() {
                note(ui, &own_text(&config.world.about), muted());
            }
            if account.has_shop {
                restoration(ui, account.record.percent(scene.stock()));
            }
            let play = button_row(ui, &[(tr("play"), Choice::Start)], |_| true);
            let players = tr!("reef-player-count", count = account.player_setup.characters().len());
            let back = picker.level_set.exit_label(tr("back"));
            let offers =
                [(back, Some(Choice::Leave)), (&players, None), (tr("shop"), Some(Choice::Shop))];
            let can_buy = scene.stock().iter().any(|it| account.can_buy(it, scene.stock()));
            let pressed = button_row(ui, &offers[..2 + usize::from(account.has_shop)], |it| {
                can_buy && it == Some(Choice::Shop)
            });
            self.players = (pressed == Some(None)).then(Players::default);
            pressed.flatten().or(other).or(play)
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
