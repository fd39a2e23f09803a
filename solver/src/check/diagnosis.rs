//! Why a puzzle cannot be won, in a designer's terms.

use gullet_engine::level::{Code, count};
use gullet_engine::puzzle::{
    Board, Cell, Condition, Direction, MAX_SIDE, Move, Position, Puzzle, State, format_moves,
};

use crate::budget::Meter;
use crate::search::{Found, Heuristic, Rank, Space, layered};
use crate::space::{Bits, Codec, Distances, PackedPosition, with_space};

/// Why a puzzle cannot be won.
pub(super) struct Diagnosis {
    pub reasons: Vec<Reason>,
    pub best_attempt: Option<Vec<Move>>,
    /// The positions that were visited.
    pub states: u64,
}

/// Explains a puzzle that a search of this many `states` has proven unsolvable.
///
/// That search skipped hopeless positions, and this one must see them all. There may be far more of
/// those, so it gives up in proportion, and then says only what is sure.
pub(super) fn diagnose(puzzle: &Puzzle, states: u64, meter: &Meter) -> Diagnosis {
    const ALWAYS_AFFORDABLE: u64 = 5_000_000;
    let mut meter = meter.for_next_search().with_states(ALWAYS_AFFORDABLE.max(4 * states));
    with_space!(puzzle, |space| {
        let mut log = ReachLog::new(&space.codec);
        if let Ok(Found::Nothing(tree)) = layered::search(&space, &mut log, &mut meter) {
            let (attempt, end) = space.replay(&tree.path_to(log.best_position));
            let reasons = log.reasons(&attempt, &end);
            Diagnosis { reasons, best_attempt: Some(attempt), states: meter.states() }
        } else {
            let reason = log.reason_without_search(
                Distances::new(&space.codec).fruit_off_the_way(space.start()),
            );
            Diagnosis { reasons: vec![reason], best_attempt: None, states }
        }
    })
}

/// What a search has seen of the fruit and the exits.
struct ReachLog<'a, const N: usize> {
    codec: &'a Codec<N>,
    exits: Vec<Cell>,
    /// A bit for each fruit that is uneaten in every position.
    never_eaten: [u64; N],
    /// What the exits wait for, other than fruit, that is true in no position.
    never_met: Vec<Condition>,
    /// Whether the exits are open in any position.
    has_opened: bool,
    /// For each row, a bit for each column that a head has been in.
    visited: [u64; MAX_SIDE],
    /// The least fruit left, then snakes left, then distance to the next goal.
    best_score: (u32, usize, i16),
    /// The earliest position with that score.
    best_position: usize,
}

/// One reason, and the cell to blame.
pub(super) struct Reason {
    pub code: Code,
    pub message: String,
    pub cell: Cell,
}

impl<'a, const N: usize> ReachLog<'a, N> {
    fn new(codec: &'a Codec<N>) -> Self {
        let table = codec.puzzle().board().table();
        Self {
            codec,
            never_met: table.exit_conditions().filter(|it| !table[it.tile].is_food()).collect(),
            has_opened: table.exit_conditions().all(|it| table[it.tile].is_food()),
            exits: codec.puzzle().board().exits().collect(),
            never_eaten: codec.fruit([u64::MAX; N]),
            visited: [0; MAX_SIDE],
            best_score: (u32::MAX, 0, 0),
            best_position: 0,
        }
    }

    fn board(&self) -> &'a Board {
        self.codec.puzzle().board()
    }

    fn fruit_in(&self, bits: [u64; N]) -> impl Iterator<Item = Cell> {
        bits.each_bit().map(|index| self.board().fruit()[index])
    }

    fn distance_to_goal(&self, key: [u64; N]) -> i16 {
        let fruit = self.codec.fruit(key);
        let goals =
            self.fruit_in(fruit).chain(self.exits.iter().copied().filter(|_| fruit == [0; N]));
        let from_heads = |goal| self.codec.heads(key).map(move |head| manhattan(head, goal));
        goals.flat_map(from_heads).min().unwrap_or(0)
    }

    /// The reasons, once every position has been seen. `attempt` leads to the best one, `end`.
    fn reasons(&self, attempt: &[Move], end: &State) -> Vec<Reason> {
        let mut reasons: Vec<Reason> =
            self.fruit_in(self.never_eaten).map(|cell| self.uneaten(cell)).collect();
        if reasons.is_empty() {
            reasons.push(self.unfinished(end));
        }
        let total = self.board().fruit().len();
        let result = match (total, self.best_score) {
            (0, (_, _, distance)) => format!("gets within {} of an exit", count(distance, "cell")),
            (_, (0, _, distance)) => {
                format!("eats all the fruit and gets within {} of an exit", count(distance, "cell"))
            }
            (_, (left, _, _)) => format!("eats {} of {total} fruit", total - left as usize),
        };
        reasons[0].message += &match attempt {
            [] => "; no move improves on the start".to_owned(),
            _ => format!("; the best attempt, {}, {result}", format_moves(attempt)),
        };
        reasons
    }

    /// A reason that needs no search of every position. `fruit` is one that no way to an exit
    /// passes.
    fn reason_without_search(&self, fruit: Option<Cell>) -> Reason {
        let Some(cell) = fruit else { return self.exit_never_reached(self.exits[0]) };
        let message = format!("no way leads to {} and on to an exit", self.food_at(cell));
        Reason { code: Code::FruitNeverEaten, message, cell }
    }

    fn food_at(&self, cell: Cell) -> String {
        let noun = self.board().row(cell).map_or("", |row| row.noun());
        format!("the {} at {cell}", noun.strip_prefix("the ").unwrap_or(noun))
    }

    /// If the exits wait for more than fruit, and are open in no position.
    fn exit_never_open(&self) -> Option<Reason> {
        let table = self.board().table();
        let (cell, why) = match self.never_met.first() {
            _ if self.has_opened => return None,
            Some(&condition) => (
                *self.board().tested_cells(condition.tile).first()?,
                format!("it is never true that {}", table.describe_condition(condition)),
            ),
            None => (self.exits[0], "what it waits for is never all true at once".to_owned()),
        };
        let message = format!("the exit never opens: {why}");
        Some(Reason { code: Code::ExitNeverReached, message, cell })
    }

    fn exit_never_reached(&self, cell: Cell) -> Reason {
        let table = self.board().table();
        let when = match self.board().fruit() {
            _ if table.exit_conditions().any(|it| !table[it.tile].is_food()) => " while it is open",
            [] => "",
            _ => " with all fruit gone",
        };
        let by =
            if self.codec.puzzle().start().snakes().len() > 1 { " by every snake" } else { "" };
        Reason {
            code: Code::ExitNeverReached,
            message: format!("the exit is never reached{by}{when}"),
            cell,
        }
    }

    fn uneaten(&self, cell: Cell) -> Reason {
        let was_visited = |near: Cell| {
            self.board().tile(near).is_some() && self.visited[near.y as usize] >> near.x & 1 == 1
        };
        // A head beside a fruit can always eat it, so each such move must have been fatal.
        let why = if Direction::ALL.into_iter().any(|way| was_visited(cell.toward(way))) {
            " without dying"
        } else {
            ": it is out of reach"
        };
        let message = format!("{} can never be eaten{why}", self.food_at(cell));
        Reason { code: Code::FruitNeverEaten, message, cell }
    }

    fn unfinished(&self, end: &State) -> Reason {
        let mut fruit = self.board().fruit().iter().copied();
        if let Some(cell) =
            fruit.find(|&cell| self.board().tile_in(end, cell) == self.board().tile(cell))
        {
            let message = "each fruit can be eaten, but never all of them in one run".to_owned();
            return Reason { code: Code::FruitNeverAllEaten, message, cell };
        }
        if let Some(reason) = self.exit_never_open() {
            return reason;
        }
        let heads = || end.snakes().iter().filter_map(|snake| snake.first());
        let distance = |exit: &&Cell| heads().map(|&head| manhattan(head, **exit)).min();
        let cell = self.exits.iter().min_by_key(distance).copied().unwrap_or(Cell::new(0, 0));
        let (all, mut reason) = (end.snakes().len(), self.exit_never_reached(cell));
        if heads().count() < all {
            reason.message += &format!(": at best {} of {all} leave", all - heads().count());
        }
        reason
    }
}

/// Leads a search to every position, those nearest the start first.
impl<const N: usize> Heuristic<[u64; N]> for ReachLog<'_, N> {
    fn estimate(&self, _: [u64; N]) -> Option<Rank> {
        Some(1)
    }

    fn see(&mut self, first: usize, keys: &[[u64; N]]) {
        for (position, &key) in (first..).zip(keys) {
            let fruit = self.codec.fruit(key);
            self.never_eaten = self.never_eaten.and(fruit);
            if !self.has_opened {
                let position = PackedPosition { codec: self.codec, key };
                self.never_met.retain(|&condition| !position.meets(condition));
                self.has_opened = position.is_exit_open();
            }
            let mut snakes = 0;
            for head in self.codec.heads(key) {
                self.visited[head.y as usize] |= 1 << head.x;
                snakes += 1;
            }
            if (fruit.count(), snakes, 0) < self.best_score {
                let score = (fruit.count(), snakes, self.distance_to_goal(key));
                (self.best_score, self.best_position) =
                    (self.best_score, self.best_position).min((score, position));
            }
        }
    }
}

fn manhattan(a: Cell, b: Cell) -> i16 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}
