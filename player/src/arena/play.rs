//! A run on the screen: gathers input, draws, and credits what is earned.

use eframe::egui::Ui;
use gullet_engine::arena::{Arena, ArenaGoal, Cause, Input, Run};
use gullet_engine::missions::MissionTracker;

use super::announcer::Announcer;
use super::extras::Extras;
use super::hud::{self, Choice, Outcome};
use super::lessons;
use super::net::invitation_reach;
use super::progress::Progress;
use super::scene::{Scene, lift};
use super::session::Session;
use super::steering::Steering;
use crate::audio::Sound;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::input::{ControlSet, Device, PlayPresses, note_play};
use crate::language::tr;
use crate::save::RecordKey;
use crate::shell::{MissionList, RunDialogs, Shell, Tutorial, wide_button};

/// In seconds. It is longer than offline, because the server keeps running while this window stalls.
const LONGEST_ONLINE_FRAME: f32 = 2.0;

/// Why a `Play` is done with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayExit {
    Leave,
    /// The player ended a run online, which closed the connection, and wants another.
    Rejoin,
    /// The player wants to see the run, and then to come back.
    Watch,
}

pub struct Play {
    pub session: Session,
    /// Where the arena's missions are in the save.
    arena: RecordKey,
    extras: Extras,
    steering: Steering,
    missions: MissionTracker<ArenaGoal>,
    /// The run and its missions' reward, as they were when they were last credited.
    credited: (Run, u64),
    /// The skins and themes that the player had when this life began.
    had: Vec<&'static str>,
    best_before: u32,
    /// The next life has been asked for but has not begun, so the snake's `Run` is the previous one.
    is_waiting: bool,
    boxes: RunDialogs,
    announcer: Announcer,
    tutorial: Tutorial,
}

impl Play {
    pub fn new(
        arena: &Arena,
        key: RecordKey,
        (progress, extras): (&mut Progress, &Extras),
        bigger: bool,
    ) -> Self {
        Self::of(offline_session(arena, extras), key, (progress, extras), bigger)
    }

    pub fn of(
        session: Session,
        arena: RecordKey,
        (progress, extras): (&mut Progress, &Extras),
        bigger: bool,
    ) -> Self {
        let mut play = Self {
            session,
            arena,
            extras: extras.clone(),
            steering: Steering::default(),
            missions: MissionTracker::default(),
            credited: Default::default(),
            had: Vec::new(),
            best_before: 0,
            is_waiting: true,
            boxes: RunDialogs::default(),
            announcer: Announcer::default(),
            tutorial: Tutorial::new(progress.lessons),
        };
        play.start_life(progress, bigger);
        play
    }

    fn start_life(&mut self, progress: &mut Progress, bigger: bool) {
        let config = self.session.world.arena().config();
        self.missions = MissionTracker::new(progress.board(&self.arena), &config.missions);
        let is_paid = bigger && progress.pay_to_start_bigger(&config.rewards);
        let extra = if is_paid { config.rewards.bigger_length } else { 0 };
        self.session.enter(self.extras.skin(progress), extra);
        self.steering.straighten();
        (self.had, self.best_before, self.is_waiting) =
            (progress.unlocked(), progress.best_score, true);
        (self.credited, self.boxes, self.announcer) = Default::default();
    }

    fn run(&self) -> Run {
        let me = self.session.my_snake().filter(|_| !self.is_waiting);
        me.map_or(self.credited.0, |snake| snake.run())
    }

    /// Credits what has been earned since the last time.
    pub fn credit_earnings(&mut self, progress: &mut Progress) {
        let (run, reward) = (self.run(), self.missions.reward);
        let (before, paid) = std::mem::replace(&mut self.credited, (run, reward));
        if run != before || reward != paid {
            progress.credit(before, run, reward - paid, self.session.world.arena().config());
            progress.keep_board(&self.arena, self.missions.save());
        }
        progress.lessons = progress.lessons.max(self.tutorial.learnt);
    }

    /// The figures of the run so far.
    pub fn show_figures(&self, ui: &mut Ui) {
        hud::run_figures(
            ui,
            &self.session,
            self.run(),
            self.extras.has_shop.then_some(self.missions.reward),
        );
    }

    /// Whether a dialog is open.
    pub fn is_waiting_for_answer(&self) -> bool {
        self.boxes.is_any_open()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        scene: &Scene,
        progress: &mut Progress,
    ) -> Option<PlayExit> {
        let (screen, is_online) = (ui.max_rect(), self.session.remote.is_some());
        let mut seconds = self.boxes.begin_frame(ui, shell, self.session.death.is_some());
        if is_online && !self.boxes.is_given_up {
            seconds = ui.input(|input| input.unstable_dt).min(LONGEST_ONLINE_FRAME);
        }
        let head = self.session.my_snake().and_then(|me| self.session.head(me));
        let head = head.map_or(screen.center(), |head| {
            self.session.viewpoint(screen).project(lift(head, 0.5))
        });
        let input = ui.input(|input| {
            self.steering.read(input, shell, screen, head, hud::pause_button(screen))
        });
        self.advance(seconds, input, shell, progress);
        if self.session.death == Some(Cause::RoundOver) && !self.boxes.is_given_up {
            let is_paused = self.boxes.is_paused;
            self.start_life(progress, false);
            self.boxes.is_paused = is_paused;
        }
        let config = self.session.world.arena().config();
        let missions =
            MissionList::new(&self.missions.board, &config.missions, self.extras.coins());

        let viewpoint = self.session.viewpoint(screen);
        gfx::paint(ui, screen, self.session.picture(scene, viewpoint, shell.quality));
        let device = if self.steering.is_by_touch(screen) { Device::Touch } else { shell.device };
        hud::marks(ui, &self.session, &viewpoint, self.extras.has_shop);
        if self.session.remote.as_ref().is_some_and(|remote| remote.lost.is_some()) {
            shell.whoosh = false;
            return None;
        }
        if !self.boxes.is_any_open() {
            note_play(ui.ctx(), PlayPresses::AllBut(hud::pause_button(screen)));
            let lesson = self.lesson(seconds, device, input, shell);
            self.boxes.is_paused |=
                hud::overlay(ui, &self.session, &self.steering, &missions, lesson.as_deref());
        }
        if !is_online {
            self.boxes.show_countdown(ui, shell, &[head]);
        }
        match self.dialogs(ui, shell, device, &missions, progress)? {
            Choice::Leave => return Some(PlayExit::Leave),
            Choice::Watch => return Some(PlayExit::Watch),
            Choice::Restart { .. } if self.boxes.is_given_up && is_online => {
                return Some(PlayExit::Rejoin);
            }
            Choice::Restart { bigger } => self.restart(progress, bigger),
        }
        shell.audio.play(Sound::Restart);
        None
    }

    fn advance(&mut self, seconds: f32, input: Input, shell: &mut Shell, progress: &mut Progress) {
        let session = &mut self.session;
        session.advance(seconds, input, !shell.settings.reduced_motion, &mut shell.audio);
        let me = session.me.map(|me| session.world.snake(me)).filter(|me| me.is_alive());
        self.is_waiting &= me.is_none() && session.death.is_none();
        shell.whoosh = seconds > 0.0 && me.is_some_and(|me| me.is_boosting());
        if let Some(me) = me {
            self.announcer.update(
                &session.world,
                (me, self.extras.has_shop),
                &mut session.news,
                &mut shell.audio,
            );
        }
        let (is_dead, run) = (me.is_none(), self.run());
        let missions = &self.session.world.arena().config().missions;
        self.missions.follow(&progress.board(&self.arena), missions);
        let done = self.missions.update(missions, run);
        self.session.news.add_missions(&done, self.extras.coins(), &mut shell.audio);
        // Writing the save in mid-play would cost a frame, but another window must not pay a mission again.
        if seconds == 0.0 || is_dead || !done.is_empty() {
            self.credit_earnings(progress);
        }
    }

    /// A lesson waits while there is news.
    fn lesson(
        &mut self,
        seconds: f32,
        device: Device,
        input: Input,
        shell: &Shell,
    ) -> Option<String> {
        let (session, config) = (&self.session, self.session.world.arena().config());
        let me = session.my_snake().filter(|me| me.is_alive() && session.news.line().is_none())?;
        self.tutorial.teach(seconds, |number| {
            lessons::lesson(
                number,
                device,
                &shell.bindings,
                (config, self.extras.has_shop),
                me,
                input,
            )
        })
    }

    fn dialogs(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        device: Device,
        missions: &MissionList,
        progress: &Progress,
    ) -> Option<Choice> {
        let mut choice = None;
        if self.boxes.is_over {
            let mut unlocked = progress.unlocked();
            unlocked.retain(|id| !self.had.contains(id));
            let (run, best_before) = (self.run(), self.best_before);
            let outcome =
                Outcome { run, best_before, unlocked, missions, reward: self.missions.reward };
            choice =
                hud::game_over(ui, &self.session, &self.boxes, (progress, &self.extras), &outcome);
        }
        let (help, remote) = (
            self.tutorial.lesson_or(lessons::help(
                device,
                &shell.bindings,
                self.session.world.arena().config(),
            )),
            &mut self.session.remote,
        );
        let invite = |ui: &mut Ui| match remote.as_ref() {
            Some(remote) if wide_button(ui, tr("online-invite"), false).clicked() => {
                let done = invitation_reach(&remote.invitation);
                shell.copy(ui.ctx(), remote.invitation.clone(), done);
            }
            None if wide_button(ui, tr("change-keys"), false).clicked() => {
                shell.change_keys(ControlSet::Arena);
            }
            _ => {}
        };
        let heading = if remote.is_some() { tr("online-goes-on") } else { tr("paused") };
        let leaves = self.boxes.show(ui, heading, missions, &help, invite).map(|_| Choice::Leave);
        remote.iter_mut().filter(|_| self.boxes.is_given_up).for_each(|remote| remote.hang_up());
        choice.or(leaves)
    }

    /// Offline it is in a new world, whose bots have not grown out of reach. A team's round goes on.
    fn restart(&mut self, progress: &mut Progress, bigger: bool) {
        let is_in_round = self.session.world.round().is_some() && self.session.death.is_some();
        if self.session.remote.is_none() && !is_in_round {
            self.session = offline_session(self.session.world.arena(), &self.extras);
        }
        self.start_life(progress, bigger);
    }
}

fn offline_session(arena: &Arena, extras: &Extras) -> Session {
    Session::offline(arena, fresh_seed() as u32, &extras.bot_names())
}
