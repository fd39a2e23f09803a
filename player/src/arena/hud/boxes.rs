//! The Game Over box, and the help of the pause menu.

use eframe::egui::{Ui, vec2};
use gullet_engine::arena::{Cause, RewardSettings};
use gullet_engine::level::count;

use crate::arena::progress::{Progress, SECONDS_FOR_A_SPIN, earnings, seconds};
use crate::arena::session::Session;
use crate::clock::duration;
use crate::shell::{self, ALARM, BUTTON, MUTED, SUN, button, focus_by_default, label, run_dialog};

pub const HELP: [&str; 2] = [
    "Steer with the mouse, WASD or the arrows. Hold a click, Space or Shift to boost.",
    "Make others run into your body, and eat what they leave.",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Restart { bigger: bool },
    Leave,
}

/// `news` names the skins and themes that the run has unlocked.
pub fn game_over(
    ui: &Ui,
    session: &Session,
    progress: &Progress,
    best_before: u32,
    news: &[&str],
) -> Option<Choice> {
    let (me, cause) = session.my_snake().zip(session.death)?;
    let (run, rewards) = (me.run(), &session.world.arena().config().rewards);
    let cause = match cause {
        Cause::Body(_) => format!("You ran into {}", session.killer),
        Cause::HeadOn(_) => format!("You met {} head on", session.killer),
        _ => "Red walls are deadly".to_owned(),
    };
    let figures = [
        ("Score", me.score().to_string()),
        ("Length", me.length().to_string()),
        ("Best rank", session.best_rank.min(session.world.snakes().len()).to_string()),
        ("Kills", run.kills.to_string()),
        ("Time", duration(run.ticks)),
        ("Coins", format!("+{}", earnings(run, rewards))),
    ];
    let cheers = [
        (run.best_score > best_before).then(|| format!("New best: {}!", run.best_score)),
        (!news.is_empty()).then(|| format!("Unlocked: {}!", news.join(", "))),
        (seconds(run) >= SECONDS_FOR_A_SPIN).then(|| "You earned a free spin!".to_owned()),
    ];
    let tell = |ui: &mut Ui| {
        label(ui, "Game Over", 30.0, ALARM);
        label(ui, &cause, 15.0, MUTED);
        shell::figures(ui, &figures);
        cheers.iter().flatten().for_each(|cheer| label(ui, cheer, 16.0, SUN));
    };
    run_dialog(ui, "game over", tell, |ui| {
        let restart = button(ui, "Restart", vec2(ui.available_width(), 58.0), true);
        focus_by_default(&restart);
        let bigger = session.remote.is_none() && start_bigger(ui, progress, rewards);
        let leave = button(ui, "Menu", vec2(ui.available_width(), BUTTON), false).clicked();
        (restart.clicked() || bigger)
            .then_some(Choice::Restart { bigger })
            .or(leave.then_some(Choice::Leave))
    })
}

/// A button that shows its price, and says whether it was pressed.
pub fn start_bigger(ui: &mut Ui, progress: &Progress, rewards: &RewardSettings) -> bool {
    let price = match progress.free_bigger {
        0 => count(rewards.bigger_price, "coin"),
        free => format!("{free} free"),
    };
    let (name, size) = (format!("Start Bigger  ·  {price}"), vec2(ui.available_width(), BUTTON));
    let can_pay = progress.can_start_bigger(rewards);
    ui.add_enabled_ui(can_pay, |ui| button(ui, &name, size, false).clicked()).inner
}
