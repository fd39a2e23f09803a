//! A thin switch between the lobby, the shop and a run.

use eframe::egui::Ui;
use gullet_engine::goal::{Referee, RunLog};
use gullet_engine::level::Link;
use gullet_engine::pack::{Music, Tune};
use gullet_engine::reef::Reef;

use super::hud::Choice;
use super::lobby::Lobby;
use super::play::Play;
use super::progress::{Progress, Record, has_shop, stock};
use super::run_view::ReefRunView;
use super::scene::Scene;
use super::shop::Shop;
use crate::audio::Sound;
use crate::game::Game;
use crate::language::tr;
use crate::level_set::LevelSet;
use crate::run_replay::EndlessReplay;
use crate::shell::{
    BOX_WIDTH, LevelPicker, PAPER, RunEnd, Shell, back_pressed, button_row, confirm_end, dialog,
    dialog_heading, ink, is_upright, muted, note,
};

pub struct ReefGame {
    picker: LevelPicker,
    /// Made when it is first shown, and again when the reef changes.
    scene: Option<Scene>,
    lobby: Lobby,
    shop: Option<Shop>,
    pub play: Option<Play>,
    /// While it is open, it takes the place of any other screen.
    replay: Option<EndlessReplay>,
    /// Leave was pressed on an upright screen, and the player has yet to confirm it.
    is_leaving: bool,
    /// The same for the way on to the next reef, while a run is waiting behind the shop.
    is_moving_on: bool,
}

impl Game for ReefGame {
    type Progress = Progress;

    const NAME: &str = "reefs-title";
    const CLICK: Sound = Sound::Pop;

    fn new(level_set: LevelSet, progress: &Progress) -> Self {
        Self {
            replay: level_set
                .run
                .clone()
                .and_then(|run| replay(level_set.link(0, Vec::new()), run)),
            picker: LevelPicker::new(level_set, &progress.reef),
            scene: None,
            lobby: Lobby::default(),
            shop: None,
            play: None,
            is_leaving: false,
            is_moving_on: false,
        }
    }

    fn tune(&self) -> Music {
        let own = || Music::named(self.picker.level_set.pack.as_ref()?.reefs.music.as_ref()?);
        own().unwrap_or(Music::Tune(Tune::Calypso))
    }

    fn level_set(&self) -> &LevelSet {
        &self.picker.level_set
    }

    fn buttons(&self) -> &'static [&'static str] {
        &["dive"]
    }

    fn depth(&self) -> usize {
        let is_open = [
            self.play.is_some(),
            self.shop.is_some(),
            self.lobby.is_on_a_page(),
            self.replay.is_some(),
        ];
        1 + is_open.into_iter().map(usize::from).sum::<usize>()
    }

    fn is_in_play(&self) -> bool {
        self.replay.is_some()
            || self.play.as_ref().is_some_and(|play| !play.is_waiting_for_answer())
    }

    fn credit_earnings(&mut self, progress: &mut Progress) {
        self.play
            .iter_mut()
            .for_each(|play| play.credit_earnings(&mut progress.account(&self.picker)));
    }

    fn summary(&self, progress: &Progress) -> String {
        progress.summary(has_shop(&self.picker))
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> bool {
        if self.picker.watch(ui) {
            self.credit_earnings(progress);
            let reef = self.picker.reading().reef().filter(|_| self.play.is_some());
            self.play = reef.map(|reef| Play::new(reef, &progress.account(&self.picker)));
            (self.scene, self.shop, self.lobby) = Default::default();
        }
        let Some(reef) = self.picker.reading().reef().cloned() else {
            return !self.picker.show_problems(ui);
        };
        ui.painter().rect_filled(ui.max_rect(), 0, ink());
        if let Some(replay) = &mut self.replay {
            let is_done = replay.show(ui, shell);
            self.replay.take_if(|_| is_done);
            return true;
        } else if is_upright(ui.max_rect()) {
            return self.wait_to_be_turned(ui, progress);
        }
        self.is_leaving = false;
        let choice = match self.is_moving_on {
            true => self.confirm_moving_on(ui),
            false => self.show_page(ui, shell, &reef, progress),
        };
        if choice.is_some() {
            self.credit_earnings(progress);
        }
        let Some(choice) = choice else { return true };
        match choice {
            Choice::Start => self.play = Some(Play::new(&reef, &progress.account(&self.picker))),
            Choice::Watch => {
                let run = self
                    .play
                    .as_ref()
                    .and_then(|play| play.session.referee.as_ref())
                    .map(Referee::log_to_last_death);
                self.replay = run.and_then(|run| replay(self.picker.link(), run));
            }
            Choice::Shop => {
                let mut account = progress.account(&self.picker);
                self.play.iter_mut().for_each(|play| play.interrupt(&mut account));
                self.shop = Some(Shop::default());
            }
            Choice::OtherReef | Choice::NextReef => {
                if choice == Choice::NextReef {
                    self.picker.choose_next();
                    (self.play, self.shop) = (None, None);
                }
                (self.scene, self.lobby, progress.reef) =
                    (None, Lobby::default(), self.picker.record_key().level);
            }
            Choice::Leave if self.play.take().is_none() => return false,
            Choice::Leave | Choice::Pause => {}
        }
        true
    }
}

impl ReefGame {
    /// Goes straight into a run.
    pub fn in_play(level_set: LevelSet, progress: &mut Progress) -> Self {
        let game = Self::new(level_set, progress);
        Self {
            play: game
                .picker
                .reading()
                .reef()
                .map(|reef| Play::new(reef, &progress.account(&game.picker))),
            ..game
        }
    }

    /// Returns false to go back to the title.
    fn wait_to_be_turned(&mut self, ui: &Ui, progress: &mut Progress) -> bool {
        self.play.iter_mut().for_each(|play| play.interrupt(&mut progress.account(&self.picker)));
        let leaves = if self.is_leaving {
            let answer = confirm_end(ui, RunEnd::Leave).or(back_pressed(ui).then_some(false));
            self.is_leaving = answer.is_none();
            answer == Some(true)
        } else {
            let is_pressed = ask_to_turn(
                ui,
                &self.picker.heading(Self::NAME),
                self.picker.level_set.exit_label(tr("reef-leave")),
            );
            let is_running = self.play.as_ref().is_some_and(|play| !play.has_ended());
            self.is_leaving = is_pressed && is_running;
            is_pressed && !is_running
        };
        if leaves {
            (self.play, self.shop) = (None, None);
        }
        !leaves
    }

    fn show_page(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        reef: &Reef,
        progress: &mut Progress,
    ) -> Option<Choice> {
        let mut account = progress.account(&self.picker);
        let whole = (!account.has_shop).then(|| Record::complete(&stock(reef.config())));
        let shown = whole.as_ref().unwrap_or(account.record);
        let scene = self.scene.get_or_insert_with(|| Scene::new(reef, shown, account.player_setup));
        scene.advance(shell, shown, account.player_setup);
        let Some(shop) = &mut self.shop else {
            return match &mut self.play {
                Some(play) => play.show(ui, shell, scene, &mut account),
                None => self.lobby.show(ui, shell, scene, &mut account, &mut self.picker),
            };
        };
        let (had, was_protected) = (account.record.perks(reef.config()), account.record.golem);
        let choice = shop.show(ui, shell, scene, &mut account, self.picker.next_name().as_deref());
        let (perks, wakes) =
            (account.record.perks(reef.config()), account.record.golem && !was_protected);
        if let Some(session) = self.play.as_mut().map(|play| &mut play.session)
            && (perks != had || wakes)
        {
            session.equip(&perks, wakes);
        }
        self.shop.take_if(|_| choice.is_some());
        let is_running = self.play.as_ref().is_some_and(|play| !play.has_ended());
        self.is_moving_on = choice == Some(Choice::NextReef) && is_running;
        choice.filter(|&choice| choice == Choice::NextReef && !is_running)
    }

    fn confirm_moving_on(&mut self, ui: &Ui) -> Option<Choice> {
        let answer = confirm_end(ui, RunEnd::Leave).or(back_pressed(ui).then_some(false))?;
        self.is_moving_on = false;
        answer.then_some(Choice::NextReef)
    }
}

fn replay(link: Link, run: RunLog) -> Option<EndlessReplay> {
    let view = ReefRunView::new(link.level.reef()?);
    EndlessReplay::new(link, run, Box::new(view))
}

/// Says whether the player would rather leave.
fn ask_to_turn(ui: &Ui, game: &str, leave: &str) -> bool {
    let contents = |ui: &mut Ui| {
        dialog_heading(ui, tr("reef-turn"), PAPER);
        note(ui, &tr!("reef-sideways", game = game), muted());
        button_row(ui, &[(leave, ())], |()| false).is_some()
    };
    dialog(ui, "turn", BOX_WIDTH, contents) || back_pressed(ui)
}
