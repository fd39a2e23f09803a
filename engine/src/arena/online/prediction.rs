//! Where a guest's own head is, ahead of what the server has said.
//!
//! Each snapshot says which tick of the guest's clock it stands for. The head is put where that has
//! it, and the inputs since are played again by the engine's own movement. What a snapshot corrects
//! is eased in, so that it does not show as a jolt.

use std::collections::VecDeque;

use glam::Vec2;

use super::protocol::Request;
use crate::arena::snake::Pose;
use crate::arena::{Arena, Food, Input, Snake, TICK};

/// A new input is sent at most this often, and the same one again at least this often.
const TICKS_BETWEEN_INPUTS: [u32; 2] = [2, 15];
/// With no word from the server for this long, the head waits for it.
const MOST_TICKS_AHEAD: usize = 60;
/// The share of a correction that is left after each tick.
const EASING: f32 = 0.85;

#[derive(Default)]
pub(super) struct Prediction {
    /// The guest's clock.
    tick: u32,
    sent: Option<(Input, u32)>,
    /// The ticks that the server has yet to answer for: each one's input, and where it left the head.
    ahead: VecDeque<(Input, Option<Vec2>)>,
    /// The snake as predicted, and the way there from where the server has it.
    body: Option<Snake>,
    path: Vec<Vec2>,
    /// What is left of the food, which decides whether a boost can go on.
    pub food: Vec<Food>,
    correction: Vec2,
    pub error: f32,
    /// From an input to the snapshot that shows it, smoothed, in ticks.
    pub round_trip: f32,
}

impl Prediction {
    /// Returns what to send, if anything. Only inputs that were sent are predicted.
    pub fn steer(&mut self, input: Input) -> Option<Request> {
        let is_due = self.sent.is_none_or(|(last, at)| {
            self.tick.wrapping_sub(at) >= TICKS_BETWEEN_INPUTS[usize::from(last == input)]
        });
        is_due.then(|| {
            self.sent = Some((input, self.tick));
            Request::Steer(input, self.tick)
        })
    }

    pub fn step(&mut self, arena: &Arena) {
        let (input, _) = self.sent.unwrap_or_default();
        (self.tick, self.correction) = (self.tick.wrapping_add(1), self.correction * EASING);
        let head = self.glide(input, arena);
        self.ahead.push_back((input, head));
        if self.ahead.len() > 10 * MOST_TICKS_AHEAD {
            self.ahead.pop_front();
        }
    }

    fn glide(&mut self, input: Input, arena: &Arena) -> Option<Vec2> {
        let body = self.body.as_mut().filter(|_| self.path.len() <= MOST_TICKS_AHEAD)?;
        body.input = input;
        body.pay_for_boost(arena.config());
        body.glide(arena, |_| {});
        let (config, mouth, mut score) = (arena.config(), body.head(), body.score());
        let (reach, pull) = (body.pull_reach(config), body.pull_speed(config) * TICK);
        self.food.retain_mut(|food| {
            if food.point.distance_squared(mouth) <= reach * reach {
                food.point = food.point.move_towards(mouth, pull);
            }
            let is_eaten = food.point.distance(mouth) < body.radius();
            score = score.saturating_add(if is_eaten { body.worth(food) } else { 0 });
            !is_eaten
        });
        body.set_score(score, config);
        self.path.push(body.head());
        Some(body.head())
    }

    /// Starts again from the server's word: the guest's snake, if it lives, and the food, at the
    /// tick `echo`.
    pub fn correct(
        &mut self,
        real: Option<Snake>,
        food: Vec<Food>,
        echo: Option<u32>,
        arena: &Arena,
    ) {
        // A guest whose clock has stalled is behind the server, and then has nothing to play again.
        let unanswered = echo
            .map_or(self.ahead.len(), |echo| (self.tick.wrapping_sub(echo) as i32).max(0) as usize);
        self.round_trip += (unanswered.min(self.ahead.len()) as f32 - self.round_trip) * 0.1;
        let answered = self.ahead.drain(..self.ahead.len().saturating_sub(unanswered)).next_back();
        let guess = answered.and_then(|(_, head)| head);
        self.error =
            guess.zip(real.as_ref()).map_or(0.0, |(guess, real)| guess.distance(real.head()));

        let before = self.body.as_ref().map(|body| body.head() + self.correction);
        (self.path, self.body) = (real.iter().map(Snake::head).collect(), real);
        self.food = food;
        for index in 0..self.ahead.len() {
            self.glide(self.ahead[index].0, arena);
        }
        self.correction = before
            .zip(self.body.as_ref())
            .map_or(Vec2::ZERO, |(before, body)| before - body.head());
    }

    pub fn forget(&mut self) {
        (self.body, self.path) = Default::default();
        self.ahead.iter_mut().for_each(|(_, head)| *head = None);
    }

    /// The pose to draw, `ago` ticks back, and the way from there to where the server has the head.
    pub fn pose(&self, ago: f32) -> Option<(Pose, Vec<Vec2>)> {
        let steps = (self.path.len() as f32 - 1.0).max(1.0);
        let eased = (0_u8..)
            .zip(&self.path)
            .map(|(step, &point)| point + self.correction * f32::from(step) / steps);
        let mut way: Vec<Vec2> = eased.collect();
        way.reverse();
        if let [head, last, ..] = &mut way[..] {
            *head = head.lerp(*last, ago);
        }
        Some((Pose { head: *way.first()?, ..self.body.as_ref()?.pose() }, way))
    }
}
