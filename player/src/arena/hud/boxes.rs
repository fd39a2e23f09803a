//! The box at the end of a run.

use eframe::egui::Ui;
use gullet_engine::arena::{Cause, RewardSettings, Run};
use gullet_engine::level::count;

use crate::arena::progress::{Progress, SECONDS_FOR_A_SPIN, seconds};
use crate::arena::session::Session;
use crate::clock::duration;
use crate::shell::{
    self, MUTED, MissionList, RunDialogs, SUN, button_row, note, two_part_dialog, wide_button,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Restart { bigger: bool },
    Leave,
}

/// What a run has come to.
pub struct Outcome<'a> {
    pub run: Run,
    pub best_before: u32,
    /// The skins and themes that it has unlocked.
    pub unlocked: Vec<&'static str>,
    pub missions: &'a MissionList,
    /// What its missions have paid.
    pub reward: u64,
}

pub fn game_over(
    ui: &Ui,
    session: &Session,
    boxes: &RunDialogs,
    progress: &Progress,
    &Outcome { run, best_before, ref unlocked, missions, reward }: &Outcome,
) -> Option<Choice> {
    let config = session.world.arena().config();
    let cause = session.death.map(|cause| match cause {
        Cause::Body(_) => format!("You ran into {}", session.killer),
        Cause::HeadOn(_) => format!("You met {} head on", session.killer),
        Cause::Hazard | Cause::Left => "Red walls are deadly".to_owned(),
    });
    let cheers = [
        (run.growth > best_before).then(|| format!("New best: {}!", run.growth)),
        (!unlocked.is_empty()).then(|| format!("Unlocked: {}!", unlocked.join(", "))),
        (seconds(run) >= SECONDS_FOR_A_SPIN).then(|| "You earned a free spin!".to_owned()),
    ];
    let cheers: Vec<String> = cheers.into_iter().flatten().collect();
    let summary = |ui: &mut Ui| {
        boxes.end_heading(ui);
        cause.iter().for_each(|cause| note(ui, cause, MUTED));
        run_figures(ui, session, run, reward);
        if !cheers.is_empty() {
            note(ui, &cheers.join(" "), SUN);
        }
    };
    let again = Choice::Restart { bigger: false };
    let (_, choice) = two_part_dialog(ui, "game over", summary, |ui| {
        // It spends, so it keeps to the top, far from where the boost button was.
        let bigger = session.remote.is_none() && start_bigger(ui, progress, &config.rewards);
        missions.show(ui);
        let choice =
            button_row(ui, &[("Restart", again), ("Menu", Choice::Leave)], |it| it == again);
        choice.or(bigger.then_some(Choice::Restart { bigger }))
    });
    choice
}

/// `reward` is what the run's missions have paid.
pub fn run_figures(ui: &mut Ui, session: &Session, run: Run, reward: u64) {
    let earnings = session.world.arena().config().earnings(run);
    let figures = [
        ("Top score", run.growth.to_string()),
        ("Length", session.my_snake().map_or(0, |me| me.length()).to_string()),
        ("Best rank", session.best_rank.min(session.world.snakes().len()).to_string()),
        ("Kills", run.kills.to_string()),
        ("Time", duration(run.ticks)),
        ("Coins", format!("+{}", u64::from(earnings) + reward)),
    ];
    shell::figures(ui, &figures);
}

/// A button that shows its price, and says whether it was pressed.
pub fn start_bigger(ui: &mut Ui, progress: &Progress, rewards: &RewardSettings) -> bool {
    let price = match progress.free_bigger {
        0 => count(rewards.bigger_price, "coin"),
        free => format!("{free} free"),
    };
    let (name, can_pay) = (format!("Start Bigger  ·  {price}"), progress.can_start_bigger(rewards));
    ui.add_enabled_ui(can_pay, |ui| wide_button(ui, &name, false).clicked()).inner
}
