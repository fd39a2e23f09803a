//! The positions of one puzzle, and the way between their keys and the engine's moves.

use std::ops::Range;
use std::sync::Arc;

use gullet_engine::puzzle::{Cell, Move, Puzzle, State, Status, step};

use super::MOST_NARROW_WORDS;
use super::bypass_filter::BypassFilter;
use super::codec::{BlankPlanes, Codec};
use super::engine_moves::EngineMoves;
use super::move_generator::{Children, MoveGenerator};
use super::moves;
use super::unpacked::Unpacked;
use crate::search::{Choice, Space};

/// The positions of one puzzle, as keys of `N` words.
pub(crate) struct PuzzleSpace<const N: usize> {
    pub codec: Arc<Codec<N>>,
    start: State,
    generator: Box<dyn MoveGenerator<N>>,
    /// Whether that is the tuned generator.
    is_tuned: bool,
    filter: Option<BypassFilter>,
    children: Children<N>,
}

impl<const N: usize> PuzzleSpace<N> {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of(Arc::new(Codec::new(puzzle, BlankPlanes::default())), puzzle.start().clone())
    }

    fn of(codec: Arc<Codec<N>>, start: State) -> Self {
        let is_tuned = moves::suits(codec.puzzle());
        let generator: Box<dyn MoveGenerator<N>> = if !is_tuned {
            Box::new(EngineMoves::new(&codec))
        } else if const { N <= MOST_NARROW_WORDS } {
            Box::new(Unpacked::<N, u32>::new(&codec))
        } else {
            Box::new(Unpacked::<N, u128>::new(&codec))
        };
        Self { codec, start, generator, is_tuned, filter: None, children: Vec::new() }
    }

    /// The space of another puzzle, built in this one's memory.
    pub fn reused_for(mut self, puzzle: &Puzzle) -> Self {
        let Some(old) = Arc::into_inner(self.codec) else { return Self::new(puzzle) };
        let old_spots = old.terrain.spot_count();
        let codec = Arc::new(Codec::new(puzzle, old.into_planes()));
        if moves::suits(puzzle) != self.is_tuned {
            return Self::of(codec, puzzle.start().clone());
        }
        self.generator.reuse_for(&codec, old_spots);
        Self { codec, start: puzzle.start().clone(), filter: None, ..self }
    }

    /// The same space, searched from another position that is still in play.
    pub fn starting_from(self, state: &State) -> Self {
        Self { start: state.clone(), ..self }
    }

    /// The same space, in which only a bypass wins. Its keys must have room for the filter's bits.
    pub fn filtered_by(self, filter: Option<&BypassFilter>) -> Self {
        Self { filter: filter.cloned(), ..self }
    }

    /// The moves that win and the children, as [`Space::expand`] has them, for the snakes in these slots.
    #[inline(always)]
    pub fn children(
        &mut self,
        key: [u64; N],
        snakes: Range<usize>,
    ) -> (u64, &[(Choice, [u64; N])]) {
        self.children.clear();
        let Self { generator, codec, children, .. } = self;
        let wins = match &self.filter {
            Some(filter) => filter.expand(generator.as_mut(), codec, key, snakes, children),
            None => generator.expand(codec, key, snakes, children).wins,
        };
        (wins, children)
    }

    /// The same for all the snakes, in a space with no filter. It also gives `visit` the cell that the head
    /// enters in each fatal move.
    pub fn children_and_fatal_steps(
        &mut self,
        key: [u64; N],
        mut visit: impl FnMut(Cell),
    ) -> (u64, &[(Choice, [u64; N])]) {
        self.children.clear();
        let sets = self.generator.fatal_steps(&self.codec, key, &mut self.children, &mut visit);
        (sets.wins, &self.children)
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

    /// The same for choices that a search has found to win.
    pub fn solution(&self, choices: &[Choice]) -> Vec<Move> {
        let (moves, end) = self.replay(choices);
        assert_eq!(end.status(), Status::Won, "the search and the engine disagree");
        moves
    }

    /// The position before each of the moves that count, if they win.
    pub fn winning_line(&self, moves: &[Move]) -> Option<Vec<[u64; N]>> {
        let (mut state, mut line) = (self.start.clone(), Vec::new());
        for &played in moves {
            let before = (state.status() == Status::Playing).then(|| self.codec.key(&state));
            let accepted = step(self.codec.puzzle().board(), &mut state, played, &mut ());
            line.extend(before.filter(|_| accepted.is_ok()));
        }
        (state.status() == Status::Won).then_some(line)
    }
}

impl<const N: usize> Clone for PuzzleSpace<N> {
    fn clone(&self) -> Self {
        Self::of(Arc::clone(&self.codec), self.start.clone()).filtered_by(self.filter.as_ref())
    }
}

impl<const N: usize> Space for PuzzleSpace<N> {
    type Key = [u64; N];

    fn start(&self) -> Self::Key {
        let key = self.codec.key(&self.start);
        self.filter.as_ref().map_or(key, |filter| filter.start(&self.codec, key))
    }

    fn branching(&self) -> usize {
        4 * self.codec.snakes
    }

    #[inline(always)]
    fn expand(&mut self, key: Self::Key, mut visit: impl FnMut(Choice, Self::Key)) -> u64 {
        let (wins, children) = self.children(key, 0..self.codec.snakes);
        for &(choice, child) in children {
            visit(choice, child);
        }
        wins
    }

    fn may_lead_to(&self, from: Self::Key, to: Self::Key) -> bool {
        self.codec.may_lead_to(from, to)
    }
}
