//! One run of simulated annealing, from the frame to one level.

use std::time::Duration;

use fastrand::Rng;
use web_time::Instant;

use super::judge::{Judge, ScoredLayout};
use super::layout::Layout;
use super::mutation::Mutator;
use super::obstacle::Obstacle;
use crate::search::Key;

/// A change that loses this much score is taken once in e times: at a chain's start, and at its end.
const TEMPERATURES: [f64; 2] = [0.6, 0.12];
/// Mutations that do not fit are not candidates, but a frame may allow none at all.
const MOST_MISFITS: usize = 200;

/// When a chain ends.
#[derive(Clone, Copy)]
pub(super) enum Length {
    Candidates(u64),
    Time(Duration),
}

pub(super) struct Chain<'a> {
    judge: Judge<'a>,
    random: Rng,
    layout: Layout,
    score: f64,
    /// The best result so far. Until there is one, it is what keeps `layout` from being one.
    best: Result<ScoredLayout, Obstacle>,
}

impl<'a> Chain<'a> {
    pub fn new(judge: Judge<'a>, number: usize) -> Self {
        let random = Rng::with_seed([judge.settings.seed, number as u64].mix());
        let (layout, best) = (judge.frame.layout.clone(), Err(Obstacle::Unsolvable));
        Self { layout, score: f64::MIN, best, random, judge }
    }

    /// The best result, and how many candidates were tried.
    pub fn run(mut self, length: Length) -> (Result<ScoredLayout, Obstacle>, u64) {
        let (started, [hot, cold]) = (Instant::now(), TEMPERATURES);
        self.consider(self.layout.clone(), f64::MIN);
        let mut tried = 0;
        loop {
            let progress = match length {
                Length::Candidates(all) => tried as f64 / all as f64,
                Length::Time(all) => started.elapsed().div_duration_f64(all),
            };
            if progress >= 1.0 || self.judge.meter.may_go_on().is_err() {
                return (self.best, tried);
            }
            tried += 1;
            // The lot is drawn first, so that the judge knows what score is worth going on for.
            let least = self.score + hot * (cold / hot).powf(progress) * self.random.f64().ln();
            let mutate = |_| Mutator::mutate(&self.layout, self.judge.frame, &mut self.random);
            if let Some(layout) = (0..MOST_MISFITS).find_map(mutate) {
                self.consider(layout, least);
            }
        }
    }

    /// Goes on from a layout that scores enough. If it is the best so far, it first loses its spare pieces.
    fn consider(&mut self, layout: Layout, least: f64) {
        let Some((score, rated)) = self.judge.rate(&layout, least) else { return };
        (self.layout, self.score) = (layout, score);
        let rated = match rated {
            Ok(_) if self.best.as_ref().is_ok_and(|best| best.score >= score) => return,
            Ok(rated) => rated,
            Err(obstacle) => return self.meet(obstacle),
        };
        match self.judge.without_a_spare_piece(&rated) {
            Some(fewer) => {
                self.meet(Obstacle::SparePiece);
                self.consider(fewer, f64::MIN);
            }
            None => self.best = Ok(rated),
        }
    }

    fn meet(&mut self, obstacle: Obstacle) {
        if self.best.is_err() {
            self.best = Err(obstacle);
        }
    }
}
