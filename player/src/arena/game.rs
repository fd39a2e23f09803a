//! A thin switch between the lobby and a run.

use eframe::egui::Ui;
use gullet_engine::goal::RunLog;
use gullet_engine::level::Link;
use gullet_engine::pack::{Music, Tune};

use super::extras::Extras;
use super::lobby::{Lobby, LobbyAction};
use super::online::{Exit, Online};
use super::play::{Play, PlayExit};
use super::progress::Progress;
use super::run_view::ArenaRunView;
use super::setup::ArenaSetup;
use crate::run_replay::EndlessReplay;

use crate::game::Game;
use crate::level_set::LevelSet;
use crate::shell::{LevelPicker, Shell};

pub struct ArenaGame {
    picker: LevelPicker,
    extras: Extras,
    /// Made when it is first shown, and again when the arena or the theme changes.
    setup: Option<ArenaSetup>,
    lobby: Lobby,
    pub play: Option<Play>,
    pub online: Option<Online>,
    /// While it is open, it takes the place of any other screen.
    replay: Option<EndlessReplay>,
    /// The server that this page came from.
    pub home: Option<String>,
}

impl Game for ArenaGame {
    type Progress = Progress;

    const NAME: &str = "arenas-title";

    fn tune(&self) -> Music {
        let own = || Music::named(self.picker.level_set.pack.as_ref()?.arenas.music.as_ref()?);
        own().unwrap_or(Music::Tune(Tune::Chiptune))
    }

    fn new(level_set: LevelSet, progress: &Progress) -> Self {
        Self {
            extras: Extras::of(level_set.pack.as_deref()),
            replay: level_set
                .run
                .clone()
                .and_then(|run| replay(level_set.link(0, Vec::new()), run, &level_set)),
            picker: LevelPicker::new(level_set, &progress.arena),
            setup: None,
            lobby: Lobby::default(),
            play: None,
            online: None,
            home: None,
        }
    }

    fn level_set(&self) -> &LevelSet {
        &self.picker.level_set
    }

    fn buttons(&self) -> &'static [&'static str] {
        &["play"]
    }

    fn depth(&self) -> usize {
        1 + usize::from(self.play.is_some() || self.online.is_some() || self.lobby.is_on_a_page())
            + usize::from(self.replay.is_some())
    }

    fn is_in_play(&self) -> bool {
        self.replay.is_some()
            || self.play.as_ref().is_some_and(|play| !play.is_waiting_for_answer())
    }

    fn credit_earnings(&mut self, progress: &mut Progress) {
        self.run().into_iter().for_each(|play| play.credit_earnings(progress));
    }

    fn summary(&self, progress: &Progress) -> String {
        progress.summary()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> bool {
        if self.picker.watch(ui) {
            self.credit_earnings(progress);
            self.play =
                self.play.take().and_then(|_| start(&self.picker, &self.extras, progress, false));
            self.setup = None;
        }
        let Some(arena) = &self.picker.reading().arena().cloned() else {
            return !self.picker.show_problems(ui);
        };
        if let Some(replay) = &mut self.replay {
            let is_done = replay.show(ui, shell);
            self.replay.take_if(|_| is_done);
            return true;
        }
        let theme = self.extras.theme(progress, arena.config().world.floor);
        self.setup.take_if(|setup| setup.theme != theme);
        let setup = self.setup.get_or_insert_with(|| ArenaSetup::new(arena, theme));

        if let Some(online) = &mut self.online {
            if online.game.is_none() {
                setup.backdrop(ui, shell);
            }
            let Some(exit) = online.show(ui, shell, (progress, &self.extras), self.home.as_deref())
            else {
                return true;
            };
            self.play = matches!(exit, Exit::PlayOffline)
                .then(|| start(&self.picker, &self.extras, progress, false))
                .flatten();
            self.online = None;
            return true;
        }
        if let Some(play) = &mut self.play {
            if let Some(exit) = play.show(ui, shell, &setup.scene, progress) {
                play.credit_earnings(progress);
                match play.session.referee.as_ref().filter(|_| exit == PlayExit::Watch) {
                    Some(referee) => {
                        self.replay = replay(
                            self.picker.link(),
                            referee.log_to_last_death(),
                            &self.picker.level_set,
                        );
                    }
                    None => self.play = None,
                }
            }
            return true;
        }
        let Some(action) =
            self.lobby.show(ui, shell, setup, (progress, &self.extras), &mut self.picker)
        else {
            return true;
        };
        match action {
            LobbyAction::Play { bigger } => {
                self.play = start(&self.picker, &self.extras, progress, bigger);
            }
            LobbyAction::Online => self.online = Some(Online::default()),
            LobbyAction::OtherArena => {
                (self.setup, progress.arena) = (None, self.picker.record_key().level);
            }
            LobbyAction::Back => return false,
        }
        true
    }
}

fn replay(link: Link, run: RunLog, level_set: &LevelSet) -> Option<EndlessReplay> {
    let view = ArenaRunView::new(link.level.arena()?, level_set.pack.as_deref());
    EndlessReplay::new(link, run, Box::new(view))
}

/// A run in the chosen arena, if that is valid.
fn start(
    picker: &LevelPicker,
    extras: &Extras,
    progress: &mut Progress,
    bigger: bool,
) -> Option<Play> {
    Some(Play::new(picker.reading().arena()?, picker.record_key(), (progress, extras), bigger))
}

impl ArenaGame {
    /// Goes straight into a run.
    pub fn in_play(level_set: LevelSet, progress: &mut Progress) -> Self {
        let game = Self::new(level_set, progress);
        Self { play: start(&game.picker, &game.extras, progress, false), ..game }
    }

    /// The run in progress, here or on a server.
    pub fn run(&mut self) -> Option<&mut Play> {
        let online = self.online.as_mut().and_then(|online| online.game.as_mut());
        self.play.as_mut().or(online.map(|(play, _)| play))
    }
}
