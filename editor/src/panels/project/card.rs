//! One level in the project view: its picture, its name, its verdict and how playtests went.

use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, FontId, Painter, Rect, Response, Role, Sense, StrokeKind, Ui, Visuals,
    WidgetInfo, vec2,
};
use gullet_engine::level::{Code, Kind, Problem, count};
use gullet_engine::pack::Look;
use gullet_engine::playtest::LevelReport;
use gullet_solver::{Checked, Effort, Verdict};

use super::check_levels::LevelVerdict;
use crate::document::Revision;
use crate::messages::message;
use crate::widgets::playtest_summary;
use crate::{config, puzzle, style};

pub const LEAST_WIDTH: f32 = 160.0;
pub const HEIGHT: f32 = 146.0;
const PICTURE_HEIGHT: f32 = 100.0;

pub struct LevelCard {
    pub level: Revision,
    pub title: String,
    pub verdict: Option<Arc<LevelVerdict>>,
    pub repeat: Option<Problem>,
}

/// What a card shows that its file does not say.
pub struct Surroundings {
    /// The card is of the file, and its tab has changes that are not in that.
    pub has_edits: bool,
    pub look: Look,
    pub playtests: Arc<LevelReport>,
}

impl LevelCard {
    pub fn checked(&self) -> Option<&Checked> {
        self.verdict.as_ref().map(|verdict| &verdict.checked)
    }

    pub fn effort(&self) -> Option<Effort> {
        self.verdict.as_ref()?.effort
    }

    pub fn verdict(&self, visuals: &Visuals) -> (String, Color32) {
        let (bad, unsure) = (visuals.error_fg_color, visuals.warn_fg_color);
        let Some(checked) = self.checked() else {
            return ("Checking…".to_owned(), visuals.weak_text_color());
        };
        let (text, colour) = match checked.verdict() {
            _ if self.level.has_errors() => ("Not valid".to_owned(), bad),
            _ if self.repeat.is_some() => ("Repeats an id".to_owned(), bad),
            _ if checked.is_undecided() => ("Undecided".to_owned(), unsure),
            Some(Verdict::Unsolvable) => ("Unsolvable".to_owned(), bad),
            _ if checked.problems.iter().any(|it| it.code == Code::BadValue) => {
                ("Not valid".to_owned(), bad)
            }
            Some(_) if !checked.passed() => ("Breaks a lock".to_owned(), bad),
            None if !checked.passed() => ("Fails a check".to_owned(), bad),
            None if checked
                .problems
                .iter()
                .any(|problem| problem.code == Code::MaybeOutOfRange) =>
            {
                ("In doubt".to_owned(), unsure)
            }
            Some(Verdict::Solvable { solution, optimal: true }) => {
                (format!("Par {}", solution.len()), style::success(visuals))
            }
            Some(Verdict::Solvable { solution, .. }) => {
                (format!("At most {}", count(solution.len(), "move")), unsure)
            }
            _ if checked.proof.is_some() => ("Solvable".to_owned(), style::success(visuals)),
            _ => ("Valid".to_owned(), style::success(visuals)),
        };
        let design = self.level.puzzle_file().and_then(|file| file.design.as_ref());
        let is_locked = design
            .is_some_and(|it| it.par.is_some() || it.solution.is_some() || !it.require.is_empty())
            || self.level.locked_run().is_some()
            || self.level.json().is_some_and(|level| level["balance"]["locks"][0].is_object());
        (
            if is_locked && checked.passed() && self.repeat.is_none() {
                text + ", locked"
            } else {
                text
            },
            colour,
        )
    }

    /// Over the foot of the picture.
    fn draw_playtests(playtests: &LevelReport, painter: &Painter, picture: Rect) {
        let colour = if playtests.flagged() > 0 { style::AMBER } else { Color32::WHITE };
        let font = FontId::proportional(11.5);
        let text = painter.layout(playtest_summary(playtests), font, colour, picture.width() - 8.0);
        let band = picture.with_min_y(picture.bottom() - text.size().y - 4.0);
        painter.rect_filled(band, 0, style::NAVY.gamma_multiply(0.85));
        painter.galley(band.min + vec2(4.0, 2.0), text, colour);
    }

    pub fn show(&self, ui: &mut Ui, width: f32, round_it: &Surroundings) -> Response {
        let (_, rect) = ui.allocate_space(vec2(width, HEIGHT));
        // Its place among the widgets changes as the page scrolls, so its file names it.
        let response =
            ui.interact(rect, ui.scope_id().with(self.level.path()), Sense::click_and_drag());
        let Surroundings { has_edits, look, playtests } = round_it;
        let (verdict, colour) = self.verdict(ui.visuals());
        let verdict = if *has_edits { verdict + " (as last saved)" } else { verdict };
        response.widget_info(|| {
            let label = format!("{}: {verdict}\n{}", self.title, playtest_summary(playtests));
            WidgetInfo::labeled(Role::Button, true, label.trim_end())
        });
        if ui.is_rect_visible(rect) {
            let (visuals, mut painter) = (ui.visuals(), ui.painter_at(rect));
            painter.set_opacity(if response.dragged() { 0.4 } else { 1.0 });
            painter.rect_filled(rect, 6, visuals.panel_fill);
            let picture = Rect::from_min_size(rect.min, vec2(width, PICTURE_HEIGHT)).shrink(4.0);
            let clipped = painter.with_clip_rect(picture);
            match self.level.kind() {
                Kind::Puzzle => puzzle::draw_thumbnail(&clipped, picture, &self.level, *look),
                _ => config::draw_thumbnail(&clipped, picture, &self.level),
            }
            if !playtests.is_empty() {
                Self::draw_playtests(playtests, &clipped, picture);
            }
            let line = |below: f32, text: &str, size, colour| {
                let corner = picture.left_bottom() + vec2(4.0, below);
                painter.text(corner, Align2::LEFT_TOP, text, FontId::proportional(size), colour);
            };
            line(7.0, &self.title, 14.0, visuals.strong_text_color());
            line(27.0, &verdict, 12.0, colour);
            if response.hovered() || response.has_focus() {
                painter.rect_stroke(rect, 6, (2.0, visuals.selection.bg_fill), StrokeKind::Inside);
            }
        }
        response.on_hover_ui(|ui| {
            ui.label(self.level.path().display().to_string());
            for problem in self
                .checked()
                .into_iter()
                .flat_map(|checked| &checked.problems)
                .chain(&self.repeat)
                .take(5)
            {
                ui.colored_label(style::severity(ui.visuals(), problem), message(problem));
            }
        })
    }
}
