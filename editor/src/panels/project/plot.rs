//! A bar for each puzzle in the order of play: its par, and beside that its effort.

use eframe::egui::{Color32, Ui, vec2};
use egui_plot::{Bar, BarChart};
use gullet_engine::level::count;
use gullet_solver::Effort;

use super::card::LevelCard;
use super::cards::Selection;
use crate::style;
use crate::widgets::playtest_summary;
use crate::workspace::Playtests;

/// A level is a jump if a naive player tries 32 times as many positions as in the one before.
const LEAST_JUMP: f64 = 5.0;
const MOST_JUMPS_NAMED: usize = 3;
/// With more puzzles than this, a bar stands for several, and shows the one with the most effort.
const MOST_BARS: usize = 200;

#[derive(Default)]
pub struct Plot {
    shows_measured: bool,
    /// The puzzles that have a bar, and how many each stands for.
    shown: Vec<usize>,
    stride: usize,
    jumps: Vec<(usize, f64)>,
}

fn estimate(card: &LevelCard) -> Option<f64> {
    card.effort().map(Effort::value)
}

impl Plot {
    /// Must follow each change to the cards.
    pub fn update(&mut self, cards: Selection) {
        let estimates: Vec<_> = cards.iter().map(estimate).collect();
        self.jumps = jumps(&estimates);
        self.stride = cards.len().div_ceil(MOST_BARS).max(1);
        let effort = |index: &usize| estimates[*index].unwrap_or(0.0);
        let hardest = |first: usize| {
            (first..cards.len().min(first + self.stride))
                .max_by(|a, b| effort(a).total_cmp(&effort(b)))
        };
        self.shown = (0..cards.len()).step_by(self.stride).filter_map(hardest).collect();
    }

    /// Returns the puzzle whose bar is clicked.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        cards: Selection<'a>,
        playtests: &mut Playtests,
    ) -> Option<&'a LevelCard> {
        let players = playtests.players();
        self.shows_measured &= players > 0;
        if players > 0 {
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.shows_measured, false, "Estimated effort");
                ui.selectable_value(&mut self.shows_measured, true, "Measured effort");
                ui.weak(format!(
                    "From {}. Effort is log2 of the positions that the median player tried.",
                    count(players, "playtest")
                ));
            });
        } else if cards.len() < 2 {
            return None;
        }
        let jumps = &self.jumps;
        let par = |index: usize, ui: &Ui| {
            let card = cards.get(index);
            let solution = card.checked().and_then(|checked| checked.outcome.as_ref()?.solution());
            (solution.map_or(0, <[_]>::len) as f64, card.verdict(ui.visuals()))
        };
        let estimated = |index: usize, _: &Ui| {
            let is_jump = jumps.iter().any(|&(at, _)| at == index);
            let text = cards.get(index).effort().map(|effort| format!("Estimated effort {effort}"));
            let colour = if is_jump { style::AMBER } else { style::VIOLET };
            (
                estimate(cards.get(index)).unwrap_or(0.0),
                (text.unwrap_or("No estimate".to_owned()), colour),
            )
        };
        let measured = |index: usize, ui: &Ui| {
            let report = playtests.report(&cards.get(index).level);
            let (effort, all_won) =
                (report.effort().unwrap_or(0.0), report.winners() == report.players.len());
            let colour = if all_won { style::VIOLET } else { ui.visuals().warn_fg_color };
            (effort, (format!("Effort {effort:.1}: {}", playtest_summary(&report)), colour))
        };
        ui.spacing_mut().item_spacing.x = 20.0;
        let clicked = ui.columns_const(|[left, right]| {
            self.chart(left, "Par", cards, par).or(match self.shows_measured {
                true => self.chart(right, "Measured effort", cards, measured),
                false => self.chart(right, "Estimated effort", cards, estimated),
            })
        });
        for &(index, before) in jumps.iter().take(MOST_JUMPS_NAMED) {
            let (effort, title) =
                (estimate(cards.get(index)).unwrap_or(0.0), &cards.get(index).title);
            let text =
                format!("{title} is a jump in estimated effort, from {before:.1} to {effort:.1}.");
            ui.colored_label(ui.visuals().warn_fg_color, text);
        }
        clicked.map(|index| cards.get(index))
    }

    /// `bar` gives a puzzle's height, and its text and colour. Returns the puzzle that is clicked.
    fn chart(
        &self,
        ui: &mut Ui,
        measure: &str,
        cards: Selection,
        mut bar: impl FnMut(usize, &Ui) -> (f64, (String, Color32)),
    ) -> Option<usize> {
        let stride = self.stride as f64;
        let bars = self.shown.iter().enumerate().map(|(place, &index)| {
            let (height, (text, colour)) = bar(index, ui);
            Bar::new(place as f64 * stride + (stride + 1.0) / 2.0, height)
                .width(0.7 * stride)
                .fill(colour.gamma_multiply(0.7))
                .name(format!("{}\n{text}", cards.get(index).title))
        });
        let chart = BarChart::new(measure, bars.collect())
            .element_formatter(Box::new(|bar, _| bar.name.clone()));
        let plot = style::plot(measure)
            .height(110.0)
            // A short campaign's bars would be as wide as the page.
            .include_x(8.0)
            .show_grid([false, true])
            .set_margin_fraction(vec2(0.01, 0.1));
        let shown = plot.show(ui, |plot| {
            plot.bar_chart(chart);
            plot.pointer_coordinate()
        });
        let place = shown.inner.filter(|_| shown.response.clicked())?.x.round() as usize;
        self.shown.get(place.checked_sub(1)? / self.stride).copied()
    }
}

/// Each effort that is far above the one before it, with that one. The largest jumps come first. A dip is a
/// rest for the player, and is not marked.
fn jumps(efforts: &[Option<f64>]) -> Vec<(usize, f64)> {
    let known: Vec<(usize, f64)> =
        (0..).zip(efforts).filter_map(|(index, it)| Some((index, (*it)?))).collect();
    let mut pairs: Vec<_> =
        known.array_windows().filter(|[before, it]| it.1 - before.1 >= LEAST_JUMP).collect();
    pairs.sort_by(|[a, b], [c, d]| (d.1 - c.1).total_cmp(&(b.1 - a.1)));
    pairs.into_iter().map(|[before, it]| (it.0, before.1)).collect()
}

#[cfg(test)]
mod tests {
    use super::jumps;

    #[test]
    fn a_jump_stands_out_wherever_it_is_and_neither_a_dip_nor_a_steady_climb_does() {
        let of = |efforts: &[f64]| jumps(&Vec::from_iter(efforts.iter().copied().map(Some)));
        assert_eq!(of(&[1.0, 5.0, 7.0, 7.0, 3.7, 7.0, 11.0]), []);
        assert_eq!(of(&[3.0, 3.3, 11.7, 12.0, 11.0]), [(2, 3.3)]);
        assert_eq!(of(&[4.0, 10.0, 3.3, 11.7]), [(3, 3.3), (1, 4.0)]);
        assert_eq!(jumps(&[Some(3.0), None, Some(9.0), None]), [(2, 3.0)]);
    }
}
