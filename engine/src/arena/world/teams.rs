//! Teams: who is in which, what they have scored, and their rounds.

use super::World;
use super::spawn::PendingSpawn;
use crate::arena::{Cause, Event, Snake, SnakeId, TICKS_PER_SECOND};

/// How the round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// Whether its result is on show. No snake is alive then.
    pub is_over: bool,
    /// Until it is over, or else until the next begins.
    pub ticks_left: u64,
}

impl World {
    /// `None` with no teams, and in a world with a goal.
    pub fn round(&self) -> Option<Round> {
        let teams =
            Some(&self.arena.config().teams).filter(|it| it.count > 0 && self.reach.is_none())?;
        let [play, rest] =
            [teams.round_seconds, teams.break_seconds].map(|it| u64::from(it * TICKS_PER_SECOND));
        let age = self.tick % (play + rest);
        let is_over = age >= play;
        Some(Round { is_over, ticks_left: if is_over { play + rest - age } else { play - age } })
    }

    /// What each team has eaten in this round, without what its own snakes have left.
    pub fn team_scores(&self) -> &[u32] {
        &self.team_scores[..self.arena.config().teams.count as usize]
    }

    /// The team with the highest score, unless two share that.
    pub fn leading_team(&self) -> Option<usize> {
        let (scores, most) = (self.team_scores(), self.team_scores().iter().max()?);
        let leaders = Vec::from_iter((0..scores.len()).filter(|&team| scores[team] == *most));
        if let [only] = leaders[..] { Some(only) } else { None }
    }

    /// They are dealt in turn from the second, so that a person who joins them is in the first.
    pub(super) fn team_in_turn(&self, snake: SnakeId) -> Option<usize> {
        (snake.index() + 1).checked_rem(self.team_scores().len())
    }

    /// How many of these snakes each team has.
    fn team_sizes(&self, snakes: impl Iterator<Item = SnakeId>) -> Vec<usize> {
        let mut sizes = vec![0; self.team_scores().len()];
        snakes.filter_map(|id| self.snake(id).team).for_each(|team| sizes[team] += 1);
        sizes
    }

    /// Puts a snake into the team that has the fewest of the `others`.
    pub(in crate::arena) fn join_smallest_team(
        &mut self,
        snake: SnakeId,
        others: impl Iterator<Item = SnakeId>,
    ) {
        let sizes = self.team_sizes(others.filter(|&other| other != snake));
        self.snakes[snake.index()].team = (0..sizes.len()).min_by_key(|&team| sizes[team]);
    }

    /// Moves the first snake of the largest team to the smallest, if they differ by more than one. Returns that snake.
    pub(in crate::arena) fn even_out_teams(&mut self, playing: &[SnakeId]) -> Option<SnakeId> {
        let sizes = self.team_sizes(playing.iter().copied());
        let largest = (0..sizes.len()).max_by_key(|&team| sizes[team])?;
        let moved = playing.iter().copied().find(|&id| self.snake(id).team == Some(largest));
        let moved = moved.filter(|_| sizes.iter().any(|size| size + 1 < sizes[largest]))?;
        self.join_smallest_team(moved, playing.iter().copied());
        Some(moved)
    }

    /// Whether two snakes can kill each other.
    pub fn are_opponents(&self, snake: &Snake, other: SnakeId) -> bool {
        other != snake.id() && (snake.team.is_none() || snake.team != self.snake(other).team)
    }

    /// Adds the meals of the snake with this index, which are the events from `first` on, to its team's score.
    pub(super) fn score_for_team(&mut self, index: usize, first: usize) {
        let (snake, Some(team)) = (&self.snakes[index], self.snakes[index].team) else { return };
        for event in &self.events[first..] {
            let Event::Ate(_, food) = event else { continue };
            if food.origin.snake().is_none_or(|from| self.are_opponents(snake, from)) {
                self.team_scores[team] = self.team_scores[team].saturating_add(snake.worth(food));
            }
        }
    }

    /// Ends every life when a round's time is up, and clears the scores as the next begins.
    pub(super) fn step_round(&mut self) {
        let (Some(round), rules) = (self.round(), &self.arena.config().teams) else { return };
        if round
            == (Round {
                is_over: false,
                ticks_left: (rules.round_seconds * TICKS_PER_SECOND).into(),
            })
        {
            self.team_scores = Default::default();
        }
        for snake in self.snakes.iter_mut().filter(|snake| round.is_over && snake.is_alive()) {
            snake.die(&mut self.bodies);
            self.events.push(Event::Died(snake.id(), Cause::RoundOver));
            let next_life = PendingSpawn { snake: snake.id(), due: self.tick, extra_length: 0 };
            self.pending_spawns.extend((snake.id().index() < self.bots.len()).then_some(next_life));
        }
    }
}
