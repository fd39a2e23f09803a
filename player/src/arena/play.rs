//! A run on the screen: gathers input, draws, and credits what is earned.

use eframe::egui::Ui;
use gullet_engine::arena::{Arena, Run};

use super::hud::{self, Choice};
use super::progress::Progress;
use super::scene::{Scene, lift};
use super::session::Session;
use super::steering::Steering;
use crate::audio::Sound;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::shell::{RunDialogs, Shell};

/// In seconds. It is longer than offline, because the server keeps running while this window stalls.
const LONGEST_ONLINE_FRAME: f32 = 2.0;

pub struct Play {
    pub session: Session,
    steering: Steering,
    /// The run as it was when it was last credited.
    credited: Run,
    /// The skins and themes that the player had when this life began.
    had: Vec<&'static str>,
    best_before: u32,
    /// The next life has been asked for but has not begun, so the snake's `Run` is the previous one.
    is_waiting: bool,
    boxes: RunDialogs,
}

impl Play {
    pub fn new(arena: &Arena, progress: &mut Progress, bigger: bool) -> Self {
        Self::of(Session::new(arena, fresh_seed()), progress, bigger)
    }

    pub fn of(session: Session, progress: &mut Progress, bigger: bool) -> Self {
        let mut play = Self {
            session,
            steering: Steering::default(),
            credited: Run::default(),
            had: Vec::new(),
            best_before: 0,
            is_waiting: true,
            boxes: RunDialogs::default(),
        };
        play.start_life(progress, bigger);
        play
    }

    fn start_life(&mut self, progress: &mut Progress, bigger: bool) {
        let rewards = &self.session.world.arena().config().rewards;
        let extra =
            if bigger && progress.pay_to_start_bigger(rewards) { rewards.bigger_length } else { 0 };
        self.session.enter(progress.worn_skin(), extra);
        self.steering.straighten();
        (self.had, self.best_before) = (progress.unlocked(), progress.best_score);
        (self.credited, self.is_waiting, self.boxes) =
            (Run::default(), true, RunDialogs::default());
    }

    /// Credits what has been earned since the last time.
    pub fn credit_earnings(&mut self, progress: &mut Progress) {
        if let Some(run) =
            self.session.my_snake().filter(|_| !self.is_waiting).map(|snake| snake.run())
        {
            let before = std::mem::replace(&mut self.credited, run);
            progress.credit(before, run, &self.session.world.arena().config().rewards);
        }
    }

    /// Whether a dialog is open.
    pub fn is_waiting_for_answer(&self) -> bool {
        self.boxes.is_any_open()
    }

    /// Returns false once the player has asked to leave.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        scene: &Scene,
        progress: &mut Progress,
    ) -> bool {
        let screen = ui.max_rect();
        self.boxes.read_keys(ui, self.session.death.is_some());
        let is_online = self.session.remote.is_some();
        let seconds = match (is_online, self.boxes.is_paused) {
            (true, _) => ui.input(|input| input.unstable_dt).min(LONGEST_ONLINE_FRAME),
            (false, true) => 0.0,
            (false, false) => shell.seconds,
        };

        let head = self.session.my_snake().and_then(|me| self.session.head(me));
        let head = head.map_or(screen.center(), |head| {
            self.session.viewpoint(screen).project(lift(head, 0.5))
        });
        let input = ui.input(|input| {
            self.steering.read(input, shell.stick, screen, head, hud::pause_button(screen))
        });
        self.session.advance(seconds, input, !shell.settings.reduced_motion, &mut shell.audio);
        let is_alive = self.session.my_snake().is_some_and(|me| me.is_alive());
        self.is_waiting &= !is_alive && self.session.death.is_none();
        shell.whoosh = seconds > 0.0 && self.session.my_snake().is_some_and(|me| me.is_boosting());
        // Writing the save in mid-play would cost a frame.
        if seconds == 0.0 || !is_alive {
            self.credit_earnings(progress);
        }

        let viewpoint = self.session.viewpoint(screen);
        gfx::paint(ui, screen, self.session.picture(scene, viewpoint, shell.quality));
        self.boxes.is_paused |=
            hud::overlay(ui, &self.session, &viewpoint, self.steering.is_by_touch(screen));
        if self.session.remote.as_ref().is_some_and(|remote| remote.lost.is_some()) {
            shell.whoosh = false;
            return true;
        }
        self.boxes.update_game_over(self.session.death.is_some(), seconds, input.boost);
        let mut choice = None;
        if self.boxes.is_over {
            let mut news = progress.unlocked();
            news.retain(|name| !self.had.contains(name));
            choice = hud::game_over(ui, &self.session, progress, self.best_before, &news);
        }
        let heading = if is_online { "The game goes on" } else { "Paused" };
        let choice = choice.or(self.boxes.show(ui, heading, &hud::HELP).map(|_| Choice::Leave));
        if let Some(Choice::Restart { bigger }) = choice {
            self.start_life(progress, bigger);
            shell.audio.play(Sound::Restart);
        }
        choice != Some(Choice::Leave)
    }
}
