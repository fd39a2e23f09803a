//! The box at the end of a run.

use eframe::egui::Ui;

use gullet_engine::reef::{Cause, Player, World};

use super::Choice;
use crate::clock::duration;
use crate::language::{number, tr};
use crate::reef::player_setup::name;
use crate::shell::{
    MissionList, PAPER, RunDialogs, SUN, button_row, dialog_heading, figures, muted, note,
    two_part_dialog,
};

/// `gems` are those that the run has earned, in a game with a shop.
pub fn game_over(
    ui: &Ui,
    world: &World,
    boxes: &RunDialogs,
    missions: &MissionList,
    gems: Option<u64>,
    best_before: u64,
) -> Option<Choice> {
    let run = world.run();
    let summary = |ui: &mut Ui| {
        if world.is_versus() {
            versus_results(ui, world);
        } else {
            boxes.end_heading(ui);
            let fate = |it: &Player| {
                Some(tr!("reef-fate", name = name(it.character), fate = fate(world, it)?))
            };
            let fates: Vec<String> = world.players().iter().filter_map(fate).collect();
            fates.iter().for_each(|fate| note(ui, fate, muted()));
        }
        let mut all = vec![(tr("reef-size"), number(world.score()))];
        all.extend(gems.map(|gems| (tr("reef-gems"), format!("+{}", number(gems)))));
        all.push((tr("time"), duration(run.ticks)));
        figures(ui, &all);
        if world.score() > best_before && run.meals > 0 {
            note(ui, &tr!("new-best", score = world.score()), SUN);
        }
    };
    let (_, choice) = two_part_dialog(ui, "reef over", summary, |ui| {
        missions.show(ui);
        let again = button_row(ui, &[(tr("restart"), Choice::Start)], |_| true);
        let others =
            [(tr("shop"), Choice::Shop), (tr("watch"), Choice::Watch), (tr("menu"), Choice::Leave)];
        again.or(button_row(ui, &others[usize::from(gems.is_none())..], |_| false))
    });
    choice
}

/// `None` for one who lives.
fn fate(world: &World, player: &Player) -> Option<String> {
    Some(match player.death? {
        Cause::Fish(size) => tr!("reef-eaten-by-fish", size = size),
        Cause::Player(other) => tr!("reef-eaten-by", name = name(world.players()[other].character)),
        Cause::Mine => tr!("reef-mined"),
        Cause::Shark => tr!("reef-met-shark"),
    })
}

/// Whoever lasts longest wins, and of those who last as long, the largest.
fn versus_results(ui: &mut Ui, world: &World) {
    let merit = |player: &Player| (player.is_alive(), player.run.ticks, player.size);
    let mut ranked: Vec<&Player> = world.players().iter().collect();
    ranked.sort_by_key(|player| std::cmp::Reverse(merit(player)));
    match merit(ranked[0]) == merit(ranked[1]) {
        true => dialog_heading(ui, tr("reef-draw"), PAPER),
        false => dialog_heading(ui, &tr!("reef-wins", name = name(ranked[0].character)), SUN),
    }
    for &player in &ranked {
        let place = 1 + ranked.iter().filter(|other| merit(other) > merit(player)).count();
        let (who, meals) = (name(player.character), player.run.meals);
        let fate = fate(world, player).unwrap_or(tr!("reef-swims-on"));
        let line = tr!(
            "reef-standing",
            place = place,
            name = who,
            size = player.size,
            meals = meals,
            fate = fate
        );
        note(ui, &line, if place == 1 { PAPER } else { muted() });
    }
}
