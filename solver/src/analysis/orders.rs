//! The orders in which a puzzle's fruit can be eaten.
//!
//! An order is grown one fruit at a time. Its *arrivals* are the positions just after its last
//! meal, each with the fewest moves that reach it in that order. Only positions that can be won are
//! followed, and the moves from each to a win are known, so every order that is begun leads to a
//! whole one, and the shortest is always grown first.

use std::collections::{BTreeMap, VecDeque};

use gullet_engine::puzzle::Cell;
use serde::{Deserialize, Serialize};

use crate::budget::{Limit, Meter, QUICK_STEPS_PER_CHECK};
use crate::search::graph::{Graph, NEVER};

/// One order of eating that leads to a win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// Every fruit, the first to be eaten first.
    pub fruit: Vec<Cell>,
    /// The length of the shortest solution that eats in this order.
    pub moves: usize,
}

/// The moves made, and the position that they reach.
type Arrival = (u32, u32);

/// The `most` shortest orders. `meal` gives the index of the `fruit` that is eaten between two positions.
pub(super) fn orders(
    graph: &Graph,
    to_win: &[u32],
    fruit: &[Cell],
    meal: &dyn Fn(usize, usize) -> Option<usize>,
    most: usize,
    meter: &Meter,
) -> Result<Vec<Order>, Limit> {
    let seen = meter.filled(0, graph.positions())?;
    let mut search =
        MealSearch { graph, starts: graph.starts(meter)?, to_win, meal, seen, round: 0 };
    // Of equal lengths the order with most meals goes first, so that ties are not all grown at once.
    let mut begun = BTreeMap::new();
    begun
        .extend((to_win[0] != NEVER).then(|| ((to_win[0], fruit.len(), Vec::new()), vec![(0, 0)])));
    let mut orders = Vec::new();
    while let Some(((moves, uneaten, eaten), arrivals)) =
        begun.pop_first().filter(|_| orders.len() < most)
    {
        meter.may_go_on()?;
        if uneaten <= 1 {
            let whole =
                eaten.iter().copied().chain((0..fruit.len()).filter(|n| !eaten.contains(n)));
            orders.push(Order { fruit: whole.map(|n| fruit[n]).collect(), moves: moves as usize });
            continue;
        }
        for (meal, arrivals) in search.next_meals(&arrivals, meter)? {
            let lengths = arrivals.iter().map(|&(made, at)| made + to_win[at as usize]);
            let order = [eaten.as_slice(), &[meal]].concat();
            begun.insert((lengths.min().unwrap_or(NEVER), uneaten - 1, order), arrivals);
        }
    }
    Ok(orders)
}

struct MealSearch<'a> {
    graph: &'a Graph,
    starts: Vec<usize>,
    to_win: &'a [u32],
    meal: &'a dyn Fn(usize, usize) -> Option<usize>,
    /// The last round in which each position was visited.
    seen: Vec<u32>,
    round: u32,
}

impl MealSearch<'_> {
    /// Goes breadth first from arrivals, which are in rising order, as far as the next meal.
    fn next_meals(
        &mut self,
        arrivals: &[Arrival],
        meter: &Meter,
    ) -> Result<BTreeMap<usize, Vec<Arrival>>, Limit> {
        self.round += 1;
        let mut meals: BTreeMap<usize, Vec<Arrival>> = BTreeMap::new();
        let (mut arrivals, mut queue) = (arrivals.iter().copied().peekable(), VecDeque::new());
        let mut steps = 0;
        while let Some((made, at)) = arrivals
            .next_if(|arrival| queue.front().is_none_or(|next| arrival <= next))
            .or_else(|| queue.pop_front())
        {
            steps += 1;
            meter.may_take_step(steps, QUICK_STEPS_PER_CHECK)?;
            let at = at as usize;
            if std::mem::replace(&mut self.seen[at], self.round) == self.round {
                continue;
            }
            let targets = &self.graph.targets()[self.starts[at]..self.starts[at + 1]];
            for &target in targets.iter().filter(|&&target| self.to_win[target as usize] != NEVER) {
                match (self.meal)(at, target as usize) {
                    Some(meal) => {
                        let list = meals.entry(meal).or_default();
                        meter.reserve(list, 1)?;
                        list.push((made + 1, target));
                    }
                    None => queue.push_back((made + 1, target)),
                }
            }
        }
        Ok(meals)
    }
}
