//! How people fared in the level, and each of their attempts.

use eframe::egui::{Label, RichText, Ui};
use gullet_engine::level::count;
use gullet_engine::playtest::{Attempt, Ending, LevelReport, PlayerReport};

use super::PuzzleEditor;
use crate::command::{Command, CommandState, Overlay};
use crate::style;
use crate::widgets::command_button;

fn minutes(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// Such as "2 of 3 won, 1:05, 7 undos", with the medians. Empty if nobody has played.
pub fn playtest_summary(report: &LevelReport) -> String {
    let seconds = report.median(|player| player.seconds.into());
    let undos = report.median(|player| player.undos as f64);
    let figures = seconds.zip(undos).map(|(seconds, undos)| {
        let (won, all) = (report.winners(), report.players.len());
        format!("{won} of {all} won, {}, {}", minutes(seconds), count(undos.round() as u64, "undo"))
    });
    let flagged =
        (report.flagged() > 0).then(|| format!("{} flagged", count(report.flagged(), "win")));
    let older =
        (!report.older.is_empty()).then(|| format!("{} of an older version", report.older.len()));
    [figures, flagged, older].into_iter().flatten().collect::<Vec<_>>().join("; ")
}

fn player_line(player: &PlayerReport) -> String {
    format!(
        "Player {}: {} {}, {}, {}, {}",
        player.record + 1,
        if player.won { "won in" } else { "gave up after" },
        minutes(player.seconds.into()),
        count(player.undos, "undo"),
        count(player.restarts, "restart"),
        count(player.hints, "hint"),
    )
}

impl PuzzleEditor {
    pub(super) fn playtests(&mut self, ui: &mut Ui) -> Option<Command> {
        let report = std::sync::Arc::clone(&self.playtests);
        if report.is_empty() {
            return None;
        }
        style::section(ui, "Playtests");
        ui.add(Label::new(playtest_summary(&report)).wrap());
        let state = CommandState::Toggle(self.overlay == Some(Overlay::Stuck));
        let clicked = command_button(
            ui,
            Command::Overlay(Overlay::Stuck),
            "Where they got stuck",
            Some(state),
        );
        for player in &report.players {
            ui.add(Label::new(RichText::new(player_line(player)).small()).wrap());
            ui.horizontal_wrapped(|ui| player.attempts.iter().for_each(|it| self.attempt(ui, it)));
            for departure in player.attempts.iter().flat_map(|attempt| &attempt.departures) {
                ui.colored_label(ui.visuals().warn_fg_color, format!("A win {departure}"));
            }
        }
        for player in &report.older {
            style::hint(ui, format!("{}, in an older version of this level", player_line(player)));
        }
        clicked
    }

    fn attempt(&mut self, ui: &mut Ui, Attempt { moves, ending, departures, .. }: &Attempt) {
        let text = RichText::new(match ending {
            Ending::Won => format!("Won in {}", moves.len()),
            Ending::Restarted => format!("Restarted at {}", moves.len()),
            Ending::Left => format!("Left at {}", moves.len()),
        });
        let text =
            if departures.is_empty() { text } else { text.color(ui.visuals().warn_fg_color) };
        let button = eframe::egui::Button::new(text).selected(self.timeline.moves() == moves);
        if ui.add(button).on_hover_text("Put this attempt on the timeline").clicked() {
            self.timeline.watch(moves.clone());
        }
    }
}
