//! The tuned move generator, for plain levels under any rules: steps and pushes. `settle` does the rest.
//!
//! To a search the classic rules are the Snakebird rules with one snake, but for one thing: an exit
//! is not taken in mid-fall. Stepping onto spikes is death in one and refused in the other, and
//! either way leads to no position.

use std::ops::Range;

use gullet_engine::puzzle::{Cell, Puzzle, Rules, unsupported};

use super::bits::Bits;
use super::codec::Codec;
use super::flags::Flags;
use super::move_generator::{Children, MoveGenerator, MoveSets};
use super::settle::{MoveResult, Settling};
use super::terrain::{DOWN, Spot};
use super::unpacked::{SLOTS, SNAKE_SLOTS, Unpacked};
use crate::search::{Choice, each_bit};

/// Whether this generator can search a puzzle. It knows only the built-in tiles, and takes every body
/// but the one that moves to be at rest.
pub(super) fn suits(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    let starts_at_rest = || {
        let mut heads = puzzle.start().snakes().iter().map(|snake| snake[0]);
        unsupported(board, puzzle.start()).is_empty()
            && !heads.any(|head| board.row(head).is_some_and(|row| row.is_exit))
    };
    board.is_plain() && (board.rules() != Rules::Snakefall || starts_at_rest())
}

impl<const N: usize, F: Flags> MoveGenerator<N> for Unpacked<N, F> {
    #[inline(never)]
    fn expand(
        &mut self,
        codec: &Codec<N>,
        key: [u64; N],
        snakes: Range<usize>,
        children: &mut Children<N>,
    ) -> MoveSets {
        self.load(codec, key);
        let (mut wins, mut deaths) = (0, 0);
        let movers = F::first_bodies(snakes.end) & !F::first_bodies(snakes.start);
        for snake in (self.present & movers).each_body() {
            let mut mover = Mover::lift_tail(codec, self, snake);
            for way in each_bit(mover.open_ways) {
                let choice = (4 * snake + way) as Choice;
                match mover.step(way) {
                    MoveResult::At(next) => children.push((choice, next)),
                    MoveResult::Won => wins |= 1 << choice,
                    MoveResult::Died => deaths |= 1 << choice,
                    MoveResult::Refused => {}
                }
            }
            mover.put_back();
        }
        MoveSets { wins, deaths, jumps: std::mem::take(&mut self.jumps) }
    }

    fn fatal_steps(
        &mut self,
        codec: &Codec<N>,
        key: [u64; N],
        children: &mut Children<N>,
        visit: &mut dyn FnMut(Cell),
    ) -> MoveSets {
        let is_classic = codec.puzzle().board().rules() == Rules::Classic;
        let deadly = if is_classic { F::SPIKES } else { F::NONE };
        let sets = self.expand(codec, key, 0..codec.snakes, children);
        for snake in (self.present & F::first_bodies(codec.snakes)).each_body() {
            for (way, step) in codec.terrain.steps.into_iter().enumerate() {
                let ahead = self.placed[snake % SLOTS].anchor + step;
                if self.grid[ahead] & deadly != F::NONE || sets.deaths >> (4 * snake + way) & 1 == 1
                {
                    visit(codec.terrain.cell(ahead));
                }
            }
        }
        sets
    }

    fn reuse_for(&mut self, codec: &Codec<N>, old_spots: usize) {
        self.clear_for(codec, old_spots);
    }
}

/// A snake about to move. Whichever way it goes its tail tip leaves, so that is done once.
struct Mover<'a, const N: usize, F: Flags> {
    codec: &'a Codec<N>,
    position: &'a mut Unpacked<N, F>,
    snake: usize,
    head: Spot,
    tail: Spot,
    code: [u64; N],
    /// A bit for each direction in which no tile and no part of itself stops it.
    open_ways: u32,
    /// The bodies that have no support once the tail tip has left, until the head gives them some.
    loose: F,
}

impl<'a, const N: usize, F: Flags> Mover<'a, N, F> {
    #[inline(always)]
    fn lift_tail(codec: &'a Codec<N>, position: &'a mut Unpacked<N, F>, snake: usize) -> Self {
        let (me, head) = (F::body(snake), position.placed[snake % SLOTS].anchor);
        let open = |way: usize| {
            let stopped =
                position.grid[head + codec.terrain.steps[way]] & (F::BLOCKED & !F::FRUIT | me);
            u32::from(stopped == F::NONE) << way
        };
        let open_ways = open(0) | open(1) | open(2) | open(3);
        let tail = position.placed[snake % SLOTS].cells.pop().unwrap_or(head);
        position.grid[tail] &= !me;

        for body in position.on_bodies.each_body() {
            position.below[body % SLOTS] = position.placed[body % SLOTS].under;
        }
        for body in (position.grid[tail - DOWN] & position.on_bodies | me).each_body() {
            position.below[body % SLOTS] = position.flags_after_shift(body, DOWN);
        }
        let loose = position.unsupported(position.on_bodies | me);
        // The place that the next head will take.
        position.placed[snake % SLOTS].cells.push(tail);
        Self {
            codec,
            code: position.codes[snake % SNAKE_SLOTS],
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
        self.position.grid[self.tail] |= F::body(self.snake);
        self.position.placed[self.snake % SLOTS].anchor = self.head;
        self.position.codes[self.snake % SNAKE_SLOTS] = self.code;
    }

    #[inline(always)]
    fn set_last_cell(&mut self, spot: Spot) {
        if let Some(last) = self.position.placed[self.snake % SLOTS].cells.last_mut() {
            *last = spot;
        }
    }

    #[inline(always)]
    fn step(&mut self, way: usize) -> MoveResult<N> {
        let (codec, snake, me) = (self.codec, self.snake, F::body(self.snake));
        let step = codec.terrain.steps[way % 4];
        let ahead = self.head + step;
        let found = self.position.grid[ahead];

        // Opposite directions differ in their lowest bit.
        let path = self.code.down(codec.rank_bits);
        let grown = path.up(2).or(Bits::of(way as u64 ^ 1));
        let path = grown.and(Bits::ones(path.top())).or(<[u64; N]>::of(1).up(path.top()));
        self.set_last_cell(ahead);
        if found & (F::BODIES | F::FRUIT | F::EXIT | F::PORTALS) | self.loose & !me == F::NONE
            && let Some(result) = self.settle_alone(path, ahead)
        {
            return result;
        }

        self.position.choice = 4 * snake + way;
        let eats = found & F::FRUIT != F::NONE;
        self.position.codes[snake % SNAKE_SLOTS] =
            codec.encode(if eats { grown } else { path }, ahead);
        self.position.placed[snake % SLOTS].anchor = ahead;
        self.position.grid[ahead] = found & !F::FRUIT | me;
        let result = if eats { self.eat(ahead) } else { self.push(found, step) };
        self.position.grid[ahead] = found;
        result
    }

    /// The commonest move by far: no other body moves. `None` if it falls past an exit or a portal.
    #[inline(always)]
    fn settle_alone(&mut self, path: [u64; N], ahead: Spot) -> Option<MoveResult<N>> {
        let (codec, position, me) = (self.codec, &mut *self.position, F::body(self.snake));
        let mut rest = ahead;
        if self.loose != F::NONE {
            let (depth, met) = position.first_contact_below(self.snake, !me);
            if met & (F::BODIES | position.placed[self.snake % SLOTS].ground) == F::NONE {
                return (met & (F::WATER_OR_VOID | F::SPIKES) != F::NONE)
                    .then_some(MoveResult::Died);
            }
            rest += depth - DOWN;
        }
        let moved = codec.encode(path, rest);
        let codes =
            |snake| if snake == self.snake { moved } else { position.codes[snake % SNAKE_SLOTS] };
        let others = position.key.and(codec.block_mask).or(position.fruit);
        Some(MoveResult::At(codec.pack_snakes(codes).or(others)))
    }

    #[cold]
    fn eat(&mut self, ahead: Spot) -> MoveResult<N> {
        let fruit = self.codec.terrain.fruit.iter().position(|&spot| spot == ahead).unwrap_or(0);
        self.position.fruit = self.position.fruit.xor(self.codec.fruit_bit(fruit));
        self.position.grid[self.tail] |= F::body(self.snake);
        self.position.placed[self.snake % SLOTS].cells.push(self.tail);
        let everything = self.position.present;
        let result = Settling::new(self.codec, self.position, F::EXIT).run(everything);
        self.position.placed[self.snake % SLOTS].cells.pop();
        self.position.grid[self.tail] &= !(F::body(self.snake));
        self.position.fruit = self.position.fruit.xor(self.codec.fruit_bit(fruit));
        result
    }

    /// Shifts whatever the head has `found`, if anything, and settles.
    #[inline(always)]
    fn push(&mut self, found: F, step: Spot) -> MoveResult<N> {
        let me = F::body(self.snake);
        let (mut pushed, mut waiting, mut entered) = (F::NONE, found & F::BODIES, found);
        while waiting != F::NONE {
            let body = waiting.lowest_body();
            let beside = self.position.flags_after_shift(body, step);
            if beside & (F::BLOCKED | me) != F::NONE {
                return MoveResult::Refused;
            }
            pushed |= F::body(body);
            waiting = (waiting | beside & F::BODIES) & !pushed;
            entered |= beside;
        }
        let loose =
            if pushed == F::NONE { self.loose } else { self.position.on_bodies | pushed | me };
        let mut settling = Settling::new(self.codec, self.position, entered & F::EXIT);
        settling.note_portals(self.snake, found & F::PORTALS);
        for body in pushed.each_body() {
            settling.shift(body, step, entered);
        }
        settling.run(loose)
    }
}
