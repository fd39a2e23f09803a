//! Decides which poses of a snake a flood takes to be the same.
//!
//! A long snake has far too many poses to visit, and most differ only in a tail that does nothing. So beyond
//! some length, only the first few segments count, and how far back the snake is first held up.

use gullet_engine::puzzle::BodyKind;

use super::bits::Bits;
use super::codec::Codec;
use super::ground::Ground;
use super::terrain::Spot;
use crate::search::Key;

/// The marks of a spot.
const SUPPORTED: u8 = 1;
const SNAKE: u8 = 2;
const BLOCK: u8 = 4;
const FRUIT: u8 = 8;

/// How finely poses are told apart.
#[derive(Clone, Copy)]
pub(crate) struct PoseDetail {
    /// A snake of up to this length is told apart by all its cells. A longer one is by this many.
    pub cells: usize,
    /// The same, for a snake that carries a body.
    pub cells_when_carrying: usize,
    /// The other snakes count as being elsewhere once their heads are in other squares with this side.
    pub square: i16,
}

/// What a snake is next to.
#[derive(Clone, Copy, Default)]
pub(super) struct Contacts {
    pub touches_a_snake: bool,
    pub carries: bool,
    /// How many segments from the head are held up by nothing.
    overhang: u32,
}

pub(super) struct PoseKeys<'a, const N: usize> {
    codec: &'a Codec<N>,
    detail: PoseDetail,
    /// By spot.
    marks: Vec<u8>,
    /// The codes of the snakes in the position that the search is to reach, and their spots.
    targets: Vec<([u64; N], Vec<Spot>)>,
}

impl<'a, const N: usize> PoseKeys<'a, N> {
    pub fn new(codec: &'a Codec<N>, detail: PoseDetail, target: Option<[u64; N]>) -> Self {
        let (terrain, mut marks) = (&codec.terrain, vec![0; codec.terrain.spot_count()]);
        let ground = Ground::new(codec.puzzle().board(), terrain);
        let supported = ground.supported(false, BodyKind::Snake).cells();
        supported.for_each(|cell| marks[terrain.spot(cell) as usize] = SUPPORTED);
        let codes =
            target.iter().flat_map(|&key| codec.snake_slots().iter().map(move |it| it.code(key)));
        let targets = codes.map(|code| (code, codec.snake_spots(code).collect())).collect();
        Self { codec, detail, marks, targets }
    }

    /// Marks a position's bodies and fruit, or takes the marks off again.
    pub fn toggle_position(&mut self, key: [u64; N]) {
        let codec = self.codec;
        codec.snake_slots().iter().for_each(|slot| self.toggle_snake(slot.code(key)));
        for slot in &codec.slots[codec.snakes..] {
            let anchor = codec.anchor(codec.rank(slot, key));
            let shape = if anchor == 0 { &[] } else { &slot.shape[..] };
            shape.iter().for_each(|step| self.marks[(anchor + step) as usize] ^= BLOCK);
        }
        let fruit = codec.fruit(key).each_bit().map(|index| codec.terrain.fruit[index]);
        fruit.for_each(|spot| self.marks[spot as usize] ^= FRUIT);
    }

    pub fn toggle_snake(&mut self, code: [u64; N]) {
        self.codec.snake_spots(code).for_each(|spot| self.marks[spot as usize] ^= SNAKE);
    }

    /// Of a snake that is not marked, with those that are.
    #[inline]
    pub fn contacts(&self, code: [u64; N]) -> Contacts {
        let (mut around, mut above, mut is_held, mut overhang) = (0, 0, false, 0);
        for spot in self.codec.snake_spots(code) {
            let [up, down, left, right] =
                self.codec.terrain.steps.map(|it| self.marks[(spot + it) as usize]);
            is_held |= self.marks[spot as usize] & SUPPORTED | down & !SUPPORTED != 0;
            overhang += u32::from(!is_held);
            (around, above) = (around | up | down | left | right, above | up);
        }
        Contacts {
            touches_a_snake: around & SNAKE != 0,
            carries: above & (SNAKE | BLOCK) != 0,
            overhang,
        }
    }

    /// Equal for poses that are taken to be the same.
    #[inline]
    pub fn of(&self, code: [u64; N]) -> u64 {
        let length = self.codec.length(code);
        if length <= self.detail.cells {
            return code.mix();
        }
        let Contacts { carries, overhang, .. } = self.contacts(code);
        if carries && length <= self.detail.cells_when_carrying {
            return code.mix();
        }
        [self.front(code, self.detail.cells), overhang.into()].mix()
    }

    /// The same with no regard to what the snake is next to, and so somewhat finer.
    pub fn without_contacts(&self, code: [u64; N]) -> u64 {
        self.front(code, self.detail.cells_when_carrying)
    }

    /// The head, the neck and the tail of a snake that is too long for all its cells to count.
    pub fn outline(&self, code: [u64; N]) -> u64 {
        if self.codec.length(code) <= self.detail.cells {
            return code.mix();
        }
        [self.front(code, 2), self.codec.snake_spots(code).last().unwrap_or(0) as u64].mix()
    }

    pub fn is_a_target(&self, code: [u64; N]) -> bool {
        self.targets.iter().any(|it| it.0 == code)
    }

    /// A hash of its first cells and its length.
    fn front(&self, code: [u64; N], cells: usize) -> u64 {
        let length = self.codec.length(code);
        if length <= cells {
            return code.mix();
        }
        let front = code.and(Bits::ones(self.codec.rank_bits + 2 * (cells as u32 - 1)));
        [front.mix(), (2 * length + usize::from(self.is_laying_a_target(code))) as u64].mix()
    }

    /// Whether the snake has come along a target's cells from its tail, and so need only go on to match it.
    fn is_laying_a_target(&self, code: [u64; N]) -> bool {
        self.targets.iter().any(|(_, target)| {
            let mut spots = self.codec.snake_spots(code).peekable();
            let from = spots.peek().and_then(|head| target.iter().position(|it| it == head));
            from.is_some_and(|from| target[from..].iter().zip(spots).all(|(a, b)| *a == b))
        })
    }
}
