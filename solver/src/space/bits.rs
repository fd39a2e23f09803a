//! Unsigned integers of any number of words, from which keys are made.

/// The operations that packing needs. With one word, each is a single instruction.
pub(crate) trait Bits: Copy + Ord {
    const ZERO: Self;
    fn of(value: u64) -> Self;
    fn up(self, by: u32) -> Self;
    fn down(self, by: u32) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The 64 bits from this one up. It is as quick for any width.
    fn word_at(self, by: u32) -> u64;
    /// As `or(of(value).up(by))`, but as quick for any width.
    fn set_word_at(&mut self, by: u32, value: u64);
    fn count(self) -> u32;
    /// The positions of the set bits, lowest first.
    fn each_bit(self) -> impl Iterator<Item = usize>;
    /// As `<`, but with no branch.
    fn is_below(self, other: Self) -> bool;
    /// The position of the highest set bit, or 0.
    fn top(self) -> u32;
    /// The lowest `count` bits set.
    fn ones(count: u32) -> Self;
}

/// The most significant word comes first, so that arrays compare as the numbers do.
impl<const N: usize> Bits for [u64; N] {
    const ZERO: Self = [0; N];

    #[inline(always)]
    fn of(value: u64) -> Self {
        std::array::from_fn(|i| if i == N - 1 { value } else { 0 })
    }

    #[inline(always)]
    fn up(self, by: u32) -> Self {
        let skip = by as usize / 64 % N;
        let word = |i: usize| self.get(i + skip).copied().unwrap_or(0);
        std::array::from_fn(|i| word(i) << (by % 64) | word(i + 1) >> 1 >> (63 - by % 64))
    }

    #[inline(always)]
    fn down(self, by: u32) -> Self {
        let skip = by as usize / 64 % N;
        let word = |i: usize| self.get(i.wrapping_sub(skip)).copied().unwrap_or(0);
        std::array::from_fn(|i| {
            word(i) >> (by % 64) | word(i.wrapping_sub(1)) << 1 << (63 - by % 64)
        })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        std::array::from_fn(|i| self[i] & other[i])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        std::array::from_fn(|i| self[i] | other[i])
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        std::array::from_fn(|i| self[i] ^ other[i])
    }

    #[inline(always)]
    fn word_at(self, by: u32) -> u64 {
        let i = N - 1 - by as usize / 64 % N;
        let above = self.get(i.wrapping_sub(1)).copied().unwrap_or(0);
        self[i] >> (by % 64) | above << 1 << (63 - by % 64)
    }

    #[inline(always)]
    fn set_word_at(&mut self, by: u32, value: u64) {
        let i = N - 1 - by as usize / 64 % N;
        self[i] |= value << (by % 64);
        if let Some(above) = self.get_mut(i.wrapping_sub(1)) {
            *above |= value >> 1 >> (63 - by % 64);
        }
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn each_bit(self) -> impl Iterator<Item = usize> {
        let (mut word, mut bits) = (0, self[N - 1]);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while bits == 0 {
                    word += 1;
                    bits = self[(N - 1).checked_sub(word)?];
                }
                let lowest = word * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                Some(lowest)
            },
        )
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        (0..N).rfold(false, |below, i| (self[i] < other[i]) | (self[i] == other[i]) & below)
    }

    #[inline(always)]
    fn top(self) -> u32 {
        (0..N).find(|&i| self[i] != 0).map_or(0, |i| (N - 1 - i) as u32 * 64 + self[i].ilog2())
    }

    #[inline(always)]
    fn ones(count: u32) -> Self {
        std::array::from_fn(|i| {
            let here = count.saturating_sub((N - 1 - i) as u32 * 64);
            !u64::MAX.unbounded_shl(here)
        })
    }
}
