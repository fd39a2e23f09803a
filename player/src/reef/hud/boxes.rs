//! The Game Over box.

use eframe::egui::{Ui, vec2};
use gullet_engine::reef::{Cause, Player, World};

use super::Choice;
use crate::clock::duration;
use crate::reef::player_setup::name;
use crate::shell::{
    ALARM, BUTTON, MUTED, SUN, button, figures, focus_by_default, label, run_dialog,
};

pub fn game_over(ui: &Ui, world: &World, best_before: u64) -> Option<Choice> {
    let players = world.players();
    let end = |player: &Player| {
        let what = match player.death {
            Some(Cause::Fish(size)) => format!("was eaten by a fish of size {size}"),
            Some(Cause::Player(other)) => {
                format!("was eaten by {}", name(players[other].character))
            }
            Some(Cause::Mine) => "touched a mine".to_owned(),
            _ => "met the shark".to_owned(),
        };
        format!("{} {what}", name(player.character))
    };
    let runs = || players.iter().map(|player| player.run);
    let tell = |ui: &mut Ui| {
        label(ui, "Game Over", 30.0, ALARM);
        players.iter().for_each(|player| label(ui, &end(player), 15.0, MUTED));
        let time = duration(runs().map(|run| run.ticks).max().unwrap_or(0));
        let gems = format!("+{}", runs().map(|run| run.gems).sum::<u64>());
        figures(ui, &[("Size", world.score().to_string()), ("Gems", gems), ("Time", time)]);
        if world.score() > best_before && runs().any(|run| run.meals > 0) {
            label(ui, &format!("New best: {}!", world.score()), 16.0, SUN);
        }
    };
    run_dialog(ui, "reef over", tell, |ui| {
        let again = button(ui, "Restart", vec2(ui.available_width(), 58.0), true);
        focus_by_default(&again);
        let half = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, BUTTON);
        let row = |ui: &mut Ui| {
            let shop = button(ui, "Shop", half, false).clicked().then_some(Choice::Shop);
            shop.or(button(ui, "Menu", half, false).clicked().then_some(Choice::Leave))
        };
        ui.horizontal(row).inner.or(again.clicked().then_some(Choice::Start))
    })
}
