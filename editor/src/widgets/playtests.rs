//! What the project view and both editors say of playtests.

use eframe::egui::{Label, RichText, Ui};
use gullet_engine::level::count;
use gullet_engine::playtest::{LevelReport, Note};

pub fn minutes(seconds: f64) -> String {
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
    let in_versions: usize = report.versions.iter().map(|it| it.report.players.len()).sum();
    let older = Some(in_versions + report.older.len()).filter(|&all| all > 0);
    let older = older.map(|all| format!("{all} of an older version"));
    let runs = (!report.runs.is_empty()).then(|| {
        let all: usize = report.runs.iter().map(|it| it.runs.len() + it.older.len()).sum();
        format!(
            "{} played, {}, {}",
            report.runs.len(),
            count(all, "run"),
            count(report.deaths().count(), "death")
        )
    });
    let notes =
        report.players.iter().map(|it| &it.note).chain(report.runs.iter().map(|it| &it.note));
    let ratings: Vec<f64> = notes.filter_map(|it| it.rating).map(f64::from).collect();
    let rating = (!ratings.is_empty())
        .then(|| format!("rated {:.1}", ratings.iter().sum::<f64>() / ratings.len() as f64));
    [figures, runs, rating, flagged, older].into_iter().flatten().collect::<Vec<_>>().join("; ")
}

pub fn playtest_note(ui: &mut Ui, Note { rating, comment }: &Note) {
    let rating = rating.map(|rating| format!("Rated {rating} of {}.", Note::BEST_RATING));
    let comment = (!comment.is_empty()).then(|| format!("“{comment}”"));
    if let Some(text) = rating.into_iter().chain(comment).reduce(|a, b| a + " " + &b) {
        ui.add(Label::new(RichText::new(text).italics()).wrap());
    }
}
