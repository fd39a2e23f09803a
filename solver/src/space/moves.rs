//! The tuned move generator, for both rule sets: steps and pushes. `settle` does the rest.
//!
//! To a search the classic rules are the Snakebird rules with one snake, but for one thing: an exit
//! is not taken in mid-fall. Stepping onto spikes is death in one and refused in the other, and
//! either way leads to no position.

use std::sync::Arc;

use gullet_engine::puzzle::{Move, Puzzle, State, step};

use super::bits::Bits;
use super::codec::Codec;
use super::scene::{SLOTS, Scene};
use super::settle::{Ending, Settling};
use super::terrain::{BLOCKED, BODIES, EXIT, FRUIT, Flags, PORTALS, Spot, each_bit};
use super::{Choice, Space};

/// The positions of one puzzle, as keys of `N` words.
#[derive(Clone)]
pub(crate) struct Packed<const N: usize> {
    pub codec: Arc<Codec<N>>,
    start: State,
    scene: Scene<N>,
}

impl<const N: usize> Packed<N> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let codec = Arc::new(Codec::new(puzzle));
        Self { scene: Scene::new(&codec), start: puzzle.start().clone(), codec }
    }

    /// The same space, searched from another position that is still in play.
    pub fn starting_from(self, state: &State) -> Self {
        Self { start: state.clone(), ..self }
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

impl<const N: usize> Space for Packed<N> {
    type Key = [u64; N];

    fn start(&self) -> Self::Key {
        self.codec.key(&self.start)
    }

    fn branching(&self) -> usize {
        4 * self.codec.snakes
    }

    #[inline(always)]
    fn expand(&mut self, key: Self::Key, mut visit: impl FnMut(Choice, Self::Key)) -> u32 {
        let (codec, scene) = (&*self.codec, &mut self.scene);
        scene.load(codec, key);
        let mut wins = 0;
        for snake in each_bit(scene.present & ((1 << codec.snakes) - 1)) {
            let mut mover = Mover::lift_tail(codec, scene, snake);
            for way in each_bit(mover.open_ways) {
                let choice = (4 * snake + way) as Choice;
                match mover.step(way) {
                    Ending::At(next) => visit(choice, next),
                    Ending::Won => wins |= 1 << choice,
                    Ending::Nowhere => {}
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
    scene: &'a mut Scene<N>,
    snake: usize,
    head: Spot,
    tail: Spot,
    code: [u64; N],
    /// A bit for each direction in which no tile and no part of itself stops it.
    open_ways: u32,
    /// The bodies that may lose their support when the tail tip leaves.
    loose: Flags,
}

impl<'a, const N: usize> Mover<'a, N> {
    #[inline(always)]
    fn lift_tail(codec: &'a Codec<N>, scene: &'a mut Scene<N>, snake: usize) -> Self {
        let (me, down) = (1 << snake, codec.terrain.down);
        let piece = scene.pieces[snake % SLOTS];
        let (head, tail) = (scene.spots[piece.first], scene.spots[piece.end - 1]);
        let open = |way: usize| {
            let stopped = scene.grid[head + codec.terrain.steps[way]] & (BLOCKED & !FRUIT | me);
            u32::from(stopped == 0) << way
        };
        let open_ways = open(0) | open(1) | open(2) | open(3);
        scene.grid[tail] &= !me;
        scene.pieces[snake % SLOTS].end -= 1;

        let mut loose = scene.present & !scene.grounded | me;
        let uneasy = scene.grid[tail - down] & loose | me;
        loop {
            let before = loose;
            for body in each_bit(loose) {
                let piece = &scene.pieces[body % SLOTS];
                let under =
                    if uneasy & 1 << body == 0 { piece.under } else { scene.probe(body, down) };
                loose &= !(Flags::from(under & (piece.ground | BODIES & !loose) != 0) << body);
            }
            if loose == before || loose == 0 {
                break;
            }
        }
        Self { codec, code: scene.codes[snake % SLOTS], scene, snake, head, tail, open_ways, loose }
    }

    #[inline(always)]
    fn put_back(self) {
        self.scene.grid[self.tail] |= 1 << self.snake;
        self.scene.pieces[self.snake % SLOTS].end += 1;
        self.scene.codes[self.snake % SLOTS] = self.code;
    }

    #[inline(always)]
    fn step(&mut self, way: usize) -> Ending<N> {
        let (codec, snake, me) = (self.codec, self.snake, 1 << self.snake);
        let step = codec.terrain.steps[way % 4];
        let ahead = self.head + step;
        let found = self.scene.grid[ahead];
        let eats = found & FRUIT != 0;

        // Opposite directions differ in their lowest bit.
        let path = self.code.down(codec.rank_bits);
        let grown = path.up(2).or(Bits::of(way as u64 ^ 1));
        let marker = <[u64; N]>::of(1).up(path.top());
        let path = if eats { grown } else { grown.and(Bits::ones(path.top())).or(marker) };
        self.scene.codes[snake % SLOTS] = codec.encode(path, ahead);

        let below = self.scene.grid[ahead + codec.terrain.down];
        let head_rests =
            below & (self.scene.pieces[snake % SLOTS].ground | BODIES & !self.loose) != 0;
        let loose = self.loose & !(Flags::from(head_rests) << snake);
        if found & (BODIES | FRUIT | EXIT | PORTALS) | loose == 0 {
            return Ending::At(Settling::new(codec, self.scene, 0).key());
        }

        let piece = self.scene.pieces[snake % SLOTS];
        self.scene.spots[piece.first - 1] = ahead;
        self.scene.pieces[snake % SLOTS].first -= 1;
        self.scene.grid[ahead] = found & !FRUIT | me;
        let ending = if eats { self.eat(ahead) } else { self.push(found, step, loose) };
        self.scene.grid[ahead] = found;
        self.scene.pieces[snake % SLOTS].first += 1;
        ending
    }

    #[cold]
    fn eat(&mut self, ahead: Spot) -> Ending<N> {
        let fruit = self.codec.terrain.fruit.iter().position(|&spot| spot == ahead).unwrap_or(0);
        self.scene.fruit ^= 1 << fruit;
        self.scene.grid[self.tail] |= 1 << self.snake;
        self.scene.pieces[self.snake % SLOTS].end += 1;
        let everything = self.scene.present;
        let ending = Settling::new(self.codec, self.scene, EXIT).run(everything);
        self.scene.pieces[self.snake % SLOTS].end -= 1;
        self.scene.grid[self.tail] &= !(1 << self.snake);
        self.scene.fruit ^= 1 << fruit;
        ending
    }

    /// Shifts whatever the head has `found`, if anything, and settles.
    #[inline(always)]
    fn push(&mut self, found: Flags, step: Spot, mut loose: Flags) -> Ending<N> {
        let me = 1 << self.snake;
        let (mut pushed, mut waiting, mut entered) = (0, found & BODIES, found);
        while waiting != 0 {
            let body = waiting.trailing_zeros() as usize;
            let beside = self.scene.probe(body, step);
            if beside & (BLOCKED | me) != 0 {
                return Ending::Nowhere;
            }
            pushed |= 1 << body;
            waiting = (waiting | beside & BODIES) & !pushed;
            entered |= beside;
        }
        if pushed != 0 {
            loose = self.scene.present & !self.scene.grounded | pushed | me;
        }
        let mut settling = Settling::new(self.codec, self.scene, entered & EXIT);
        settling.note_portals(self.snake, found & PORTALS);
        for body in each_bit(pushed) {
            settling.shift(body, step, entered);
        }
        settling.run(loose)
    }
}
