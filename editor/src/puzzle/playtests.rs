//! How people fared in the level, and each of their attempts.

use eframe::egui::{Button, Label, RichText, Ui};
use gullet_engine::level::count;
use gullet_engine::playtest::{Attempt, Ending, LevelReport, PlayedVersion, PlayerReport};
use gullet_engine::puzzle::{Move, PuzzleFile};

use super::{NewLevel, PuzzleEditor};
use crate::command::{Command, CommandState, Overlay};
use crate::document::Document;
use crate::style;
use crate::widgets::{command_button, labelled_button, minutes, playtest_note, playtest_summary};

fn player_line(player: &PlayerReport) -> String {
    format!(
        "{}: {} {}, {}, {}, {}",
        player.name,
        if player.won { "won in" } else { "gave up after" },
        minutes(player.seconds.into()),
        count(player.undos, "undo"),
        count(player.restarts, "restart"),
        count(player.hints, "hint"),
    )
}

impl PuzzleEditor {
    pub(super) fn playtests(&mut self, ui: &mut Ui, document: &Document) -> Option<Command> {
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
        if let Some(moves) = players(ui, &report, self.timeline.moves()) {
            self.timeline.watch(moves);
        }
        for (number, PlayedVersion { puzzle, report }) in (1..).zip(&report.versions) {
            ui.separator();
            let label = format!("Open earlier version {number}");
            let opens = ui.horizontal(|ui| {
                ui.weak("In an older version of this level");
                labelled_button(ui, "Open it", &label).clicked()
            });
            if let Some(moves) = players(ui, report, &[]).or(opens.inner.then(Vec::new)) {
                let mut file = PuzzleFile::from(puzzle.clone());
                file.header.id = Some(document.reading().id());
                file.header.name = Some(format!("{} (as played)", document.reading().name()));
                self.new_level = Some(NewLevel::Played(file, moves));
            }
        }
        for player in &report.older {
            style::hint(ui, format!("{}, in an older version of this level", player_line(player)));
            playtest_note(ui, &player.note);
        }
        clicked
    }

    /// That of the level as it is, or if nobody has played that, of the version that was played last.
    pub(super) fn stuck_report(&self) -> &LevelReport {
        let latest = self.playtests.versions.first().filter(|_| self.playtests.players.is_empty());
        latest.map_or(&self.playtests, |version| &version.report)
    }
}

/// Returns the moves of the attempt that is clicked. That with the moves `on_show` is marked.
fn players(ui: &mut Ui, report: &LevelReport, on_show: &[Move]) -> Option<Vec<Move>> {
    let mut clicked = None;
    for player in &report.players {
        ui.add(Label::new(RichText::new(player_line(player)).small()).wrap());
        playtest_note(ui, &player.note);
        ui.horizontal_wrapped(|ui| {
            for attempt in player.attempts.iter().filter(|it| attempt(ui, it, on_show)) {
                clicked = Some(attempt.moves.clone());
            }
        });
        for departure in player.attempts.iter().flat_map(|attempt| &attempt.departures) {
            ui.colored_label(ui.visuals().warn_fg_color, format!("A win {departure}"));
        }
    }
    clicked
}

/// Says whether it was clicked.
fn attempt(ui: &mut Ui, Attempt { moves, ending, departures }: &Attempt, on_show: &[Move]) -> bool {
    let text = RichText::new(match ending {
        Ending::Won => format!("Won in {}", moves.len()),
        Ending::Restarted => format!("Restarted at {}", moves.len()),
        Ending::Left => format!("Left at {}", moves.len()),
    });
    let text = if departures.is_empty() { text } else { text.color(ui.visuals().warn_fg_color) };
    let button = Button::new(text).selected(on_show == moves);
    ui.add(button).on_hover_text("Watch this attempt").clicked()
}
