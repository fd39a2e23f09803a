//! The box at the end of a run.

use eframe::egui::Ui;
use gullet_engine::arena::{Cause, RewardSettings, Run};

use crate::arena::cosmetics::item_name;
use crate::arena::extras::Extras;
use crate::arena::progress::{Progress, SECONDS_FOR_A_SPIN, seconds};
use crate::arena::session::Session;
use crate::clock::duration;
use crate::language::{list, number, tr};
use crate::shell::{
    self, MissionList, RunDialogs, SUN, button_row, muted, note, two_part_dialog, wide_button,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Restart { bigger: bool },
    Watch,
    Leave,
}

/// What a run has come to.
pub struct Outcome<'a> {
    pub run: Run,
    pub best_before: u32,
    /// The ids of the skins and themes that it has unlocked.
    pub unlocked: Vec<&'static str>,
    pub missions: &'a MissionList,
    /// What its missions have paid.
    pub reward: u64,
}

pub fn game_over(
    ui: &Ui,
    session: &Session,
    boxes: &RunDialogs,
    (progress, extras): (&Progress, &Extras),
    &Outcome { run, best_before, ref unlocked, missions, reward }: &Outcome,
) -> Option<Choice> {
    let config = session.world.arena().config();
    let cause = session.death.map(|cause| match cause {
        Cause::Body(_) => tr!("arena-ran-into", name = &*session.killer),
        Cause::HeadOn(_) => tr!("arena-head-on", name = &*session.killer),
        Cause::Hazard | Cause::Left | Cause::RoundOver => tr!("arena-red-walls"),
    });
    let cheers = [
        (run.growth > best_before).then(|| tr!("new-best", score = run.growth)),
        (extras.has_shop && !unlocked.is_empty()).then(|| {
            tr!("arena-unlocked", things = list(unlocked.iter().map(|id| item_name(id).to_owned())))
        }),
        (extras.has_wheel && seconds(run) >= SECONDS_FOR_A_SPIN).then(|| tr!("arena-earned-spin")),
    ];
    let cheers: Vec<String> = cheers.into_iter().flatten().collect();
    let summary = |ui: &mut Ui| {
        boxes.end_heading(ui);
        cause.iter().for_each(|cause| note(ui, cause, muted()));
        run_figures(ui, session, run, extras.has_shop.then_some(reward));
        if !cheers.is_empty() {
            note(ui, &cheers.join(" "), SUN);
        }
    };
    let again = Choice::Restart { bigger: false };
    let (_, choice) = two_part_dialog(ui, "game over", summary, |ui| {
        // It spends, so it keeps to the top, far from where the boost button was.
        let bigger = extras.has_shop
            && session.remote.is_none()
            && start_bigger(ui, progress, &config.rewards);
        missions.show(ui);
        let watch = session.referee.as_ref().map(|_| (tr("watch"), Choice::Watch));
        let buttons = [Some((tr("restart"), again)), watch, Some((tr("menu"), Choice::Leave))];
        let choice =
            button_row(ui, &Vec::from_iter(buttons.into_iter().flatten()), |it| it == again);
        choice.or(bigger.then_some(Choice::Restart { bigger }))
    });
    choice
}

/// `reward` is what the run's missions have paid, in a game with coins.
pub fn run_figures(ui: &mut Ui, session: &Session, run: Run, reward: Option<u64>) {
    let earnings = session.world.arena().config().earnings(run);
    let mut figures = vec![
        (tr("arena-top-score"), number(run.growth)),
        (tr("arena-figure-length"), number(session.my_snake().map_or(0, |me| me.length()))),
        (tr("arena-best-rank"), session.best_rank.min(session.world.snakes().len()).to_string()),
        (tr("arena-kills"), run.kills.to_string()),
        (tr("time"), duration(run.ticks)),
    ];
    figures.extend(
        reward.map(|reward| {
            (tr("arena-coins"), format!("+{}", number(u64::from(earnings) + reward)))
        }),
    );
    shell::figures(ui, &figures);
}

/// A button that shows its price, and says whether it was pressed.
pub fn start_bigger(ui: &mut Ui, progress: &Progress, rewards: &RewardSettings) -> bool {
    let price = match progress.free_bigger {
        0 => tr!("coins", count = rewards.bigger_price),
        free => tr!("arena-free", count = free),
    };
    let (name, can_pay) =
        (format!("{}  ·  {price}", tr("arena-start-bigger")), progress.can_start_bigger(rewards));
    ui.add_enabled_ui(can_pay, |ui| wide_button(ui, &name, false).clicked()).inner
}
