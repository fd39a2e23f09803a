//! A bar for each puzzle in the order of play: its par, or the effort that playtests measured.

use eframe::egui::{Ui, vec2};
use egui_plot::{Bar, BarChart};
use gullet_engine::level::count;

use super::card::LevelCard;
use crate::style;

#[derive(Default)]
pub struct Plot {
    shows_effort: bool,
}

impl Plot {
    /// Returns the puzzle whose bar is clicked.
    pub fn show(&mut self, ui: &mut Ui, cards: &[&LevelCard], players: usize) -> Option<usize> {
        self.shows_effort &= players > 0;
        if players > 0 {
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.shows_effort, false, "Par");
                ui.selectable_value(&mut self.shows_effort, true, "Measured effort");
                ui.weak(format!(
                    "From {}. Effort is log2 of the positions that the median player tried.",
                    count(players, "playtest")
                ));
            });
        } else if cards.len() < 2 {
            return None;
        }
        let measure = if self.shows_effort { "Effort" } else { "Par" };
        let bars = cards.iter().enumerate().map(|(index, card)| self.bar(ui, index, card));
        let chart = BarChart::new(measure, bars.collect())
            .element_formatter(Box::new(|bar, _| bar.name.clone()));
        let plot = style::plot(measure)
            .height(110.0)
            // A short campaign's bars would be as wide as the page.
            .include_x(12.0)
            .show_grid([false, true])
            .set_margin_fraction(vec2(0.01, 0.1));
        let shown = plot.show(ui, |plot| {
            plot.bar_chart(chart);
            plot.pointer_coordinate()
        });
        let place = shown.inner.filter(|_| shown.response.clicked())?.x.round() as usize;
        place.checked_sub(1).filter(|&index| index < cards.len())
    }

    fn bar(&self, ui: &Ui, index: usize, card: &LevelCard) -> Bar {
        let (height, (text, colour)) = if self.shows_effort {
            let (effort, report) = (card.playtests.effort().unwrap_or(0.0), &card.playtests);
            let all_won = report.winners() == report.players.len();
            let colour = if all_won { style::VIOLET } else { ui.visuals().warn_fg_color };
            (effort, (format!("Effort {effort:.1}: {}", card.playtest_summary()), colour))
        } else {
            let solution = card.checked.and_then(|checked| checked.outcome.as_ref()?.solution());
            (solution.map_or(0, <[_]>::len) as f64, card.verdict(ui.visuals()))
        };
        Bar::new(index as f64 + 1.0, height)
            .width(0.7)
            .fill(colour.gamma_multiply(0.7))
            .name(format!("{}\n{text}", card.title))
    }
}
