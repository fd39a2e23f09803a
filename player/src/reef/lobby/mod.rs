//! Between runs: choosing a reef, in front of a bot's game.

mod players;

use eframe::egui::Ui;
use gullet_engine::level::count;
use gullet_engine::reef::{Setup, View};

use super::hud::{Choice, restoration};
use super::progress::{Account, GEMS};
use super::scene::{Scene, viewport};
use super::session::Session;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::shell::{
    LevelPicker, MUTED, MissionList, PAPER, SUN, Shell, back_pressed, button_row, dialog_heading,
    note, two_part_dialog,
};
use players::Players;

const STORY: &str = "A shark has left the reef bare. Eat, grow, and buy it back to life with gems.";
const RESTORED: &str =
    "This reef lives again, and its Golem keeps watch. Eat, and grow larger than ever.";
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
        let summary = |ui: &mut Ui| {
            dialog_heading(ui, "Fish Eat Fish", PAPER);
            note(ui, if account.record.golem { RESTORED } else { STORY }, MUTED);
            let gems = count(*account.gems, "gem");
            note(ui, &format!("{gems}  ·  best size {}", account.record.best_size), SUN);
            MissionList::new(&board, &config.missions, GEMS).show(ui);
        };
        let (_, choice) = two_part_dialog(ui, "reef lobby", summary, |ui| {
            let other = picker.chooser(ui, shell, "Reef").then_some(Choice::OtherReef);
            if !config.world.about.is_empty() {
                note(ui, &config.world.about, MUTED);
            }
            restoration(ui, account.record.percent(scene.stock()));
            let play = button_row(ui, &[("Play", Choice::Start)], |_| true);
            let players = count(account.player_setup.characters().len(), "player");
            let back = picker.level_set.exit_label("Back");
            let offers =
                [(back, Some(Choice::Leave)), (&players, None), ("Shop", Some(Choice::Shop))];
            let can_buy = scene.stock().iter().any(|it| account.can_buy(it, scene.stock()));
            let pressed = button_row(ui, &offers, |it| can_buy && it == Some(Choice::Shop));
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
