//! A run on the screen: gathers input, draws, and credits what is earned.

use eframe::egui::{Pos2, Ui};
use gullet_engine::arena::Input;
use gullet_engine::missions::MissionTracker;
use gullet_engine::reef::{Ability, Event, MAX_PLAYERS, Reef, ReefGoal};

use super::announcer::announce;
use super::controls::{Controls, Layout};
use super::hud::{self, Choice, Overlay};
use super::lessons::{self, InputDevice};
use super::progress::Account;
use super::scene::{Scene, lift, viewport};
use super::session::Session;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::input::{ControlSet, Device, PlayPresses, note_play};
use crate::language::tr;
use crate::shell::{MissionList, News, RunDialogs, RunEnd, Shell, Tutorial, wide_button};

pub struct Play {
    pub session: Session,
    controls: Controls,
    missions: MissionTracker<ReefGoal>,
    /// The gems of this run that have already been credited, and the tick at which that was.
    credited: (u64, u64),
    best_before: u64,
    boxes: RunDialogs,
    news: News,
    tutorial: Tutorial,
    /// Whether each player has been told how to dash. A perk gives the dash with no event.
    knows_dash: [bool; MAX_PLAYERS],
}

impl Play {
    pub fn new(reef: &Reef, account: &Account) -> Self {
        let mut session = Session::of_players(reef, fresh_seed() as u32, account.player_setup);
        session.equip(&account.record.perks(reef.config()), account.record.golem);
        Self {
            session,
            controls: Controls::default(),
            missions: MissionTracker::new(account.record.missions.clone(), &reef.config().missions),
            credited: (0, 0),
            best_before: account.record.best_size,
            boxes: RunDialogs::default(),
            news: News::default(),
            knows_dash: [false; MAX_PLAYERS],
            tutorial: Tutorial::new(lessons::first_lesson(*account.lessons, account.player_setup)),
        }
    }

    /// Credits what has been earned since the last time.
    pub fn credit_earnings(&mut self, account: &mut Account) {
        let (world, gems) = (&self.session.world, self.gems());
        let (paid, tick) = std::mem::replace(&mut self.credited, (gems, world.tick()));
        *account.gems = account.gems.saturating_add(gems - paid);
        if tick != world.tick() {
            account.record.missions.clone_from(self.missions.save());
        }
        account.record.best_size = account.record.best_size.max(world.score());
        *account.lessons = self.tutorial.learnt.max(*account.lessons);
    }

    fn gems(&self) -> u64 {
        self.session.world.run().gems + self.missions.reward
    }

    /// Holds the run until the player resumes it. Keys that are let go meanwhile must not stay down.
    pub fn interrupt(&mut self, account: &mut Account) {
        self.credit_earnings(account);
        (self.boxes.is_paused, self.controls) = (true, Controls::default());
    }

    /// Whether a dialog is open.
    pub fn is_waiting_for_answer(&self) -> bool {
        self.boxes.is_any_open()
    }

    pub fn has_ended(&self) -> bool {
        self.session.has_ended() || self.boxes.is_given_up
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        scene: &Scene,
        account: &mut Account,
    ) -> Option<Choice> {
        let screen = ui.max_rect();
        let seconds = self.boxes.begin_frame(ui, shell, self.session.has_ended());
        shell.pads_steer = !self.is_waiting_for_answer();
        if shell.pads_steer {
            note_play(ui.ctx(), PlayPresses::AllBut(hud::buttons_area(screen)));
        }

        let (viewpoint, players) =
            (viewport(self.session.view(), screen).1, self.session.world.players());
        let fish: Vec<_> =
            players.iter().map(|player| viewpoint.project(lift(player.body.point, 0.0))).collect();
        let living: Vec<Pos2> = players
            .iter()
            .zip(&fish)
            .filter(|(player, _)| player.is_alive())
            .map(|(_, &at)| at)
            .collect();
        let layout = Layout { screen, fish: &fish, buttons: hud::buttons_area(screen) };
        let inputs =
            ui.input(|input| self.controls.read(input, shell, account.player_setup, &layout));
        let device = if self.controls.by_touch { Device::Touch } else { shell.device };
        let lesson = self.advance(seconds, &inputs, device, shell, account);
        let missions = MissionList::new(
            &self.missions.board,
            &scene.reef().config().missions,
            account.currency(),
        );
        let gems = account.gems.saturating_add(self.gems() - self.credited.0);

        let (room, viewpoint) = viewport(self.session.view(), screen);
        let picture =
            self.session.picture(scene.begin_frame(self.session.view(), screen), shell.quality);
        gfx::paint(ui, room, picture);
        hud::marks(&ui.painter_at(room), &self.session, &viewpoint, account.player_setup);
        let (world, news) = (&self.session.world, self.news.line());
        let overlay =
            Overlay { world, account, gems, missions: &missions, news, lesson, fish: &living };
        let pressed =
            (!self.boxes.is_any_open()).then(|| overlay.show(ui, &self.controls)).flatten();
        self.boxes.show_countdown(ui, shell, &living);

        self.boxes.is_paused |= pressed == Some(Choice::Pause);
        let answer = self.boxes.is_over.then(|| {
            hud::game_over(
                ui,
                world,
                &self.boxes,
                &missions,
                account.has_shop.then(|| self.gems()),
                self.best_before,
            )
        });
        let help =
            lessons::help(account.player_setup, InputDevice { device, bindings: &shell.bindings });
        let help = self.tutorial.lesson_or(help);
        let change_keys = |ui: &mut Ui| {
            if wide_button(ui, tr("change-keys"), false).clicked() {
                shell.change_keys(ControlSet::Reef(0));
            }
        };
        let end =
            self.boxes.show(ui, tr("paused"), &missions, &help, change_keys).map(|end| match end {
                RunEnd::Leave => Choice::Leave,
                RunEnd::Restart => Choice::Start,
            });
        if pressed == Some(Choice::Start) {
            self.boxes.ask_before(RunEnd::Restart);
        }
        answer.flatten().or(end).or(pressed.filter(|&choice| choice == Choice::Shop))
    }

    /// Returns the lesson to show.
    fn advance(
        &mut self,
        seconds: f32,
        inputs: &[Input],
        device: Device,
        shell: &mut Shell,
        account: &mut Account,
    ) -> Option<String> {
        let feedback = self.session.advance(seconds, inputs, !shell.settings.reduced_motion);
        feedback.sounds.into_iter().for_each(|sound| shell.audio.play(sound));
        shell.rumbles = feedback.rumbles;
        let world = &self.session.world;
        self.missions.follow(&account.record.missions, &world.reef().config().missions);
        let done = self.missions.update(&world.reef().config().missions, world.run());
        self.news.add_missions(&done, account.currency(), &mut shell.audio);
        // Writing the save in mid-play would cost a frame, but another window must not pay a mission again.
        if seconds == 0.0 || self.session.has_ended() || !done.is_empty() {
            self.credit_earnings(account);
        }
        let (world, player_setup) = (&self.session.world, &*account.player_setup);
        // The shark's warning has the same place on the screen.
        self.news.advance(if hud::shark_warning(world).is_some() { 0.0 } else { seconds });
        let (device, mut events) =
            (InputDevice { device, bindings: &shell.bindings }, feedback.events);
        events.retain(|event| !matches!(event, Event::Unlocked(_, Ability::Dash)));
        for ((seat, player), knows) in world.players().iter().enumerate().zip(&mut self.knows_dash)
        {
            let can_dash = player.has(Ability::Dash, world.reef().config());
            events.extend((can_dash && !*knows).then_some(Event::Unlocked(seat, Ability::Dash)));
            *knows |= can_dash;
        }
        events
            .into_iter()
            .filter_map(|it| announce(it, world, device, account.has_shop))
            .for_each(|it| self.news.add(it));
        // After the controls, which a group is always told, come only the lessons that are new.
        if self.tutorial.learnt > 0 {
            self.tutorial.learnt = self.tutorial.learnt.max(*account.lessons);
        }
        let lesson = |number| {
            lessons::lesson(number, world, (player_setup, account.has_shop), device, inputs)
        };
        self.news.line().is_none().then(|| self.tutorial.teach(seconds, lesson)).flatten()
    }
}
