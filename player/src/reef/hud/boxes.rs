//! The box at the end of a run.

use eframe::egui::Ui;
use gullet_engine::level::count;
use gullet_engine::reef::{Cause, Player, World};

use super::Choice;
use crate::clock::duration;
use crate::reef::player_setup::name;
use crate::shell::{
    MUTED, MissionList, PAPER, RunDialogs, SUN, button_row, dialog_heading, figures, note,
    two_part_dialog,
};

pub fn game_over(
    ui: &Ui,
    world: &World,
    boxes: &RunDialogs,
    missions: &MissionList,
    gems: u64,
    best_before: u64,
) -> Option<Choice> {
    let run = world.run();
    let summary = |ui: &mut Ui| {
        if world.is_versus() {
            versus_results(ui, world);
        } else {
            boxes.end_heading(ui);
            let fate = |it: &Player| Some(format!("{} {}.", name(it.character), fate(world, it)?));
            let fates: Vec<String> = world.players().iter().filter_map(fate).collect();
            fates.iter().for_each(|fate| note(ui, fate, MUTED));
        }
        let gems = format!("+{gems}");
        figures(
            ui,
            &[("Size", world.score().to_string()), ("Gems", gems), ("Time", duration(run.ticks))],
        );
        if world.score() > best_before && run.meals > 0 {
            note(ui, &format!("New best: {}!", world.score()), SUN);
        }
    };
    let (_, choice) = two_part_dialog(ui, "reef over", summary, |ui| {
        missions.show(ui);
        let again = button_row(ui, &[("Restart", Choice::Start)], |_| true);
        again.or(button_row(ui, &[("Shop", Choice::Shop), ("Menu", Choice::Leave)], |_| false))
    });
    choice
}

/// `None` for one who lives.
fn fate(world: &World, player: &Player) -> Option<String> {
    Some(match player.death? {
        Cause::Fish(size) => format!("was eaten by a fish of size {size}"),
        Cause::Player(other) => format!("was eaten by {}", name(world.players()[other].character)),
        Cause::Mine => "touched a mine".to_owned(),
        Cause::Shark => "met the shark".to_owned(),
    })
}

/// Whoever lasts longest wins, and of those who last as long, the largest.
fn versus_results(ui: &mut Ui, world: &World) {
    let merit = |player: &Player| (player.is_alive(), player.run.ticks, player.size);
    let mut ranked: Vec<&Player> = world.players().iter().collect();
    ranked.sort_by_key(|player| std::cmp::Reverse(merit(player)));
    match merit(ranked[0]) == merit(ranked[1]) {
        true => dialog_heading(ui, "A draw", PAPER),
        false => dialog_heading(ui, &format!("{} wins!", name(ranked[0].character)), SUN),
    }
    for &player in &ranked {
        let place = 1 + ranked.iter().filter(|other| merit(other) > merit(player)).count();
        let (who, meals) = (name(player.character), count(player.run.meals, "meal"));
        let fate = fate(world, player).unwrap_or("swims on".to_owned());
        let line = format!("{place}. {who}, size {}, {meals}, {fate}", player.size);
        note(ui, &line, if place == 1 { PAPER } else { MUTED });
    }
}
