//! A bar for each puzzle in the order of play: its par, and beside that its effort.

use eframe::egui::{Color32, Ui, vec2};
use egui_plot::{Bar, BarChart};
use gullet_engine::level::count;
use gullet_solver::{Effort, percentile};

use super::card::LevelCard;
use crate::style;

/// A level stands out if a naive player tries eight times as many positions as in those round it, or an
/// eighth as many.
const LEAST_GAP_OF_OUTLIER: f64 = 3.0;
/// On each side.
const NEIGHBOURS: usize = 2;
const MOST_OUTLIERS_NAMED: usize = 3;

#[derive(Default)]
pub struct Plot {
    shows_measured: bool,
}

impl Plot {
    /// Returns the puzzle whose bar is clicked.
    pub fn show(&mut self, ui: &mut Ui, cards: &[&LevelCard], players: usize) -> Option<usize> {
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
        let estimates: Vec<_> = cards.iter().map(|card| card.effort.map(Effort::value)).collect();
        let outliers = outliers(&estimates);
        let par = |index: usize, ui: &Ui| {
            let card = cards[index];
            let solution = card.checked.and_then(|checked| checked.outcome.as_ref()?.solution());
            (solution.map_or(0, <[_]>::len) as f64, card.verdict(ui.visuals()))
        };
        let estimated = |index: usize, _: &Ui| {
            let is_outlier = outliers.iter().any(|&(at, _)| at == index);
            let text = cards[index].effort.map(|effort| format!("Estimated effort {effort}"));
            let colour = if is_outlier { style::AMBER } else { style::VIOLET };
            (estimates[index].unwrap_or(0.0), (text.unwrap_or("No estimate".to_owned()), colour))
        };
        let measured = |index: usize, ui: &Ui| {
            let (card, report) = (cards[index], &cards[index].playtests);
            let (effort, all_won) =
                (report.effort().unwrap_or(0.0), report.winners() == report.players.len());
            let colour = if all_won { style::VIOLET } else { ui.visuals().warn_fg_color };
            (effort, (format!("Effort {effort:.1}: {}", card.playtest_summary()), colour))
        };
        ui.spacing_mut().item_spacing.x = 20.0;
        let clicked = ui.columns_const(|[left, right]| {
            chart(left, "Par", cards, par).or(match self.shows_measured {
                true => chart(right, "Measured effort", cards, measured),
                false => chart(right, "Estimated effort", cards, estimated),
            })
        });
        for &(index, usual) in outliers.iter().take(MOST_OUTLIERS_NAMED) {
            let effort = estimates[index].unwrap_or(0.0);
            let way = if effort > usual { "above" } else { "below" };
            let text = format!(
                "{} is far {way} its neighbours: its estimated effort is {effort:.1}, and theirs {usual:.1}.",
                cards[index].title
            );
            ui.colored_label(ui.visuals().warn_fg_color, text);
        }
        clicked
    }
}

/// `bar` gives a puzzle's height, and its text and colour. Returns the puzzle that is clicked.
fn chart(
    ui: &mut Ui,
    measure: &str,
    cards: &[&LevelCard],
    bar: impl Fn(usize, &Ui) -> (f64, (String, Color32)),
) -> Option<usize> {
    let bars = cards.iter().enumerate().map(|(index, card)| {
        let (height, (text, colour)) = bar(index, ui);
        Bar::new(index as f64 + 1.0, height)
            .width(0.7)
            .fill(colour.gamma_multiply(0.7))
            .name(format!("{}\n{text}", card.title))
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
    place.checked_sub(1).filter(|&index| index < cards.len())
}

/// Each that is far from the median of its neighbours and beyond all of them, with that median. The
/// furthest come first. An easy first level and a hard last one are as they should be.
fn outliers(efforts: &[Option<f64>]) -> Vec<(usize, f64)> {
    let gap_and_outlier = |(index, effort): (usize, &Option<f64>)| {
        let (effort, near) = ((*effort)?, index.saturating_sub(NEIGHBOURS)..=index + NEIGHBOURS);
        let others: Vec<f64> =
            near.filter(|&at| at != index).filter_map(|at| *efforts.get(at)?).collect();
        let usual = percentile(others.clone(), 0.5).filter(|_| others.len() > 1)?;
        let is_beyond_all = others.iter().all(|&other| (effort > other) == (effort > usual));
        let is_due = index == if effort > usual { efforts.len() - 1 } else { 0 };
        let gap = (effort - usual).abs();
        (gap >= LEAST_GAP_OF_OUTLIER && is_beyond_all && !is_due).then_some((gap, (index, usual)))
    };
    let mut all: Vec<_> = efforts.iter().enumerate().filter_map(gap_and_outlier).collect();
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    all.into_iter().map(|(_, outlier)| outlier).collect()
}

#[cfg(test)]
mod tests {
    use super::outliers;

    #[test]
    fn a_spike_and_a_dip_stand_out_and_a_steady_climb_does_not() {
        let of =
            |efforts: &[u8]| outliers(&Vec::from_iter(efforts.iter().map(|&it| Some(it.into()))));
        assert_eq!(of(&[1, 5, 6, 7, 8, 9, 14]), []);
        assert_eq!(of(&[4, 5, 12, 5, 6, 7, 7, 2, 8, 8]), [(2, 5.0), (7, 7.5)]);
        assert_eq!(outliers(&[Some(3.0), None, Some(9.0), None]), []);
    }
}
