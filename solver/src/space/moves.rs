//! The tuned move generator, for both rule sets: steps and pushes. `settle` does the rest.
//!
//! To a search the classic rules are the Snakebird rules with one snake, but for one thing: an exit
//! is not taken in mid-fall. Stepping onto spikes is death in one and refused in the other, and
//! either way leads to no position.

use std::sync::Arc;

use gullet_engine::puzzle::{Cell, MAX_SNAKES, Move, Puzzle, Rules, State, step};

use super::bits::Bits;
use super::codec::{BlankPlanes, Codec};
use super::settle::{MoveResult, Settling};
use super::terrain::{
    BLOCKED, BODIES, DOWN, EXIT, FRUIT, Flags, PORTALS, SPIKES, Spot, WATER_OR_VOID,
};
use super::unpacked::{SLOTS, Unpacked};
use crate::search::{Choice, Space, each_bit};

/// The positions of one puzzle, as keys of `N` words.
#[derive(Clone)]
pub(crate) struct PuzzleSpace<const N: usize> {
    pub codec: Arc<Codec<N>>,
    start: State,
    position: Unpacked<N>,
}

impl<const N: usize> PuzzleSpace<N> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let codec = Arc::new(Codec::new(puzzle, BlankPlanes::default()));
        let position = Unpacked::new(&codec, codec.terrain.flags.clone());
        Self { position, start: puzzle.start().clone(), codec }
    }

    /// The space of another puzzle, built in this one's memory.
    pub fn reused_for(self, puzzle: &Puzzle) -> Self {
        let Some(old) = Arc::into_inner(self.codec) else { return Self::new(puzzle) };
        let (mut grid, old_spots) = (self.position.grid, old.terrain.spot_count());
        let codec = Arc::new(Codec::new(puzzle, old.into_planes()));
        let spots = old_spots.max(codec.terrain.spot_count());
        grid.first_mut(spots).copy_from_slice(codec.terrain.flags.first(spots));
        Self { position: Unpacked::new(&codec, grid), start: puzzle.start().clone(), codec }
    }

    /// The same space, searched from another position that is still in play.
    pub fn starting_from(self, state: &State) -> Self {
        Self { start: state.clone(), ..self }
    }

    /// Gives `visit` the cell that the head enters in each fatal move.
    pub fn fatal_steps(&mut self, key: [u64; N], mut visit: impl FnMut(Cell)) {
        let (codec, position) = (&*self.codec, &mut self.position);
        let deadly = if codec.puzzle().board().rules() == Rules::Classic { SPIKES } else { 0 };
        position.load(codec, key);
        for snake in each_bit(position.present & ((1 << codec.snakes) - 1)) {
            let mut mover = Mover::lift_tail(codec, position, snake);
            for (way, step) in codec.terrain.steps.into_iter().enumerate() {
                let (ahead, is_open) = (mover.head + step, mover.open_ways >> way & 1 == 1);
                if mover.position.grid[ahead] & deadly != 0
                    || is_open && matches!(mover.step(way), MoveResult::Died)
                {
                    visit(codec.terrain.cell(ahead));
                }
            }
            mover.put_back();
        }
    }

    /// Plays choices from the start with the engine's own `step`.
    pub fn replay(&self, choices: &[Choice]) -> (Vec<Move>, State) {
        let mut state = self.start.clone();
        let play = |&choice| {
            let played = self.codec.meaning(&state, choice);
            let accepted = step(self.codec.puzzle().board(), &mut state, played, &mut ());
            assert_eq!(accepted, Ok(()), "the search and the engine disagree about {played:?}");
            played
        };
        (choices.iter().map(play).collect(), state)
    }
}

impl<const N: usize> Space for PuzzleSpace<N> {
    type Key = [u64; N];

    fn start(&self) -> Self::Key {
        self.codec.key(&self.start)
    }

    fn branching(&self) -> usize {
        4 * self.codec.snakes
    }

    #[inline(always)]
    fn expand(&mut self, key: Self::Key, mut visit: impl FnMut(Choice, Self::Key)) -> u32 {
        let (codec, position) = (&*self.codec, &mut self.position);
        position.load(codec, key);
        let mut wins = 0;
        for snake in each_bit(position.present & ((1 << codec.snakes) - 1)) {
            let mut mover = Mover::lift_tail(codec, position, snake);
            for way in each_bit(mover.open_ways) {
                let choice = (4 * snake + way) as Choice;
                match mover.step(way) {
                    MoveResult::At(next) => visit(choice, next),
                    MoveResult::Won => wins |= 1 << choice,
                    MoveResult::Died | MoveResult::Refused => {}
                }
            }
            mover.put_back();
        }
        wins
    }
}

/// A snake about to move. Whichever way it goes its tail tip leaves, so that is done once.
struct Mover<'a, const N: usize> {
    codec: &'a Codec<N>,
    position: &'a mut Unpacked<N>,
    snake: usize,
    head: Spot,
    tail: Spot,
    code: [u64; N],
    /// A bit for each direction in which no tile and no part of itself stops it.
    open_ways: u32,
    /// The bodies that have no support once the tail tip has left, until the head gives them some.
    loose: Flags,
}

impl<'a, const N: usize> Mover<'a, N> {
    #[inline(always)]
    fn lift_tail(codec: &'a Codec<N>, position: &'a mut Unpacked<N>, snake: usize) -> Self {
        let (me, head) = (1 << snake, position.placed[snake % SLOTS].anchor);
        let open = |way: usize| {
            let stopped = position.grid[head + codec.terrain.steps[way]] & (BLOCKED & !FRUIT | me);
            u32::from(stopped == 0) << way
        };
        let open_ways = open(0) | open(1) | open(2) | open(3);
        let tail = position.placed[snake % SLOTS].cells.pop().unwrap_or(head);
        position.grid[tail] &= !me;

        for body in each_bit(position.on_bodies) {
            position.below[body % SLOTS] = position.placed[body % SLOTS].under;
        }
        for body in each_bit(position.grid[tail - DOWN] & position.on_bodies | me) {
            position.below[body % SLOTS] = position.flags_after_shift(body, DOWN);
        }
        let loose = position.unsupported(position.on_bodies | me);
        // The place that the next head will take.
        position.placed[snake % SLOTS].cells.push(tail);
        Self {
            codec,
            code: position.codes[snake % SLOTS],
            position,
            snake,
            head,
            tail,
            open_ways,
            loose,
        }
    }

    #[inline(always)]
    fn put_back(mut self) {
        self.set_last_cell(self.tail);
        self.position.grid[self.tail] |= 1 << self.snake;
        self.position.placed[self.snake % SLOTS].anchor = self.head;
        self.position.codes[self.snake % SLOTS] = self.code;
    }

    #[inline(always)]
    fn set_last_cell(&mut self, spot: Spot) {
        if let Some(last) = self.position.placed[self.snake % SLOTS].cells.last_mut() {
            *last = spot;
        }
    }

    #[inline(always)]
    fn step(&mut self, way: usize) -> MoveResult<N> {
        let (codec, snake, me) = (self.codec, self.snake, 1 << self.snake);
        let step = codec.terrain.steps[way % 4];
        let ahead = self.head + step;
        let found = self.position.grid[ahead];

        // Opposite directions differ in their lowest bit.
        let path = self.code.down(codec.rank_bits);
        let grown = path.up(2).or(Bits::of(way as u64 ^ 1));
        let path = grown.and(Bits::ones(path.top())).or(<[u64; N]>::of(1).up(path.top()));
        self.set_last_cell(ahead);
        if found & (BODIES | FRUIT | EXIT | PORTALS) | self.loose & !me == 0
            && let Some(result) = self.settle_alone(path, ahead)
        {
            return result;
        }

        let eats = found & FRUIT != 0;
        self.position.codes[snake % SLOTS] = codec.encode(if eats { grown } else { path }, ahead);
        self.position.placed[snake % SLOTS].anchor = ahead;
        self.position.grid[ahead] = found & !FRUIT | me;
        let result = if eats { self.eat(ahead) } else { self.push(found, step) };
        self.position.grid[ahead] = found;
        result
    }

    /// The commonest move by far: no other body moves. `None` if it falls past an exit or a portal.
    #[inline(always)]
    fn settle_alone(&mut self, path: [u64; N], ahead: Spot) -> Option<MoveResult<N>> {
        let (codec, position, me) = (self.codec, &mut *self.position, 1 << self.snake);
        let mut rest = ahead;
        if self.loose != 0 {
            let (depth, met) = position.first_contact_below(self.snake, !me);
            if met & (BODIES | position.placed[self.snake % SLOTS].ground) == 0 {
                return (met & (WATER_OR_VOID | SPIKES) != 0).then_some(MoveResult::Died);
            }
            rest += depth - DOWN;
        }
        let mut codes: [_; MAX_SNAKES] = std::array::from_fn(|snake| position.codes[snake]);
        codes[self.snake] = codec.encode(path, rest);
        let others = position.key.and(codec.block_mask).or(Bits::of(position.fruit));
        Some(MoveResult::At(codec.pack_snakes(codes).or(others)))
    }

    #[cold]
    fn eat(&mut self, ahead: Spot) -> MoveResult<N> {
        let fruit = self.codec.terrain.fruit.iter().position(|&spot| spot == ahead).unwrap_or(0);
        self.position.fruit ^= 1 << fruit;
        self.position.grid[self.tail] |= 1 << self.snake;
        self.position.placed[self.snake % SLOTS].cells.push(self.tail);
        let everything = self.position.present;
        let result = Settling::new(self.codec, self.position, EXIT).run(everything);
        self.position.placed[self.snake % SLOTS].cells.pop();
        self.position.grid[self.tail] &= !(1 << self.snake);
        self.position.fruit ^= 1 << fruit;
        result
    }

    /// Shifts whatever the head has `found`, if anything, and settles.
    #[inline(always)]
    fn push(&mut self, found: Flags, step: Spot) -> MoveResult<N> {
        let me = 1 << self.snake;
        let (mut pushed, mut waiting, mut entered) = (0, found & BODIES, found);
        while waiting != 0 {
            let body = waiting.trailing_zeros() as usize;
            let beside = self.position.flags_after_shift(body, step);
            if beside & (BLOCKED | me) != 0 {
                return MoveResult::Refused;
            }
            pushed |= 1 << body;
            waiting = (waiting | beside & BODIES) & !pushed;
            entered |= beside;
        }
        let loose = if pushed == 0 { self.loose } else { self.position.on_bodies | pushed | me };
        let mut settling = Settling::new(self.codec, self.position, entered & EXIT);
        settling.note_portals(self.snake, found & PORTALS);
        for body in each_bit(pushed) {
            settling.shift(body, step, entered);
        }
        settling.run(loose)
    }
}
