//! Loops for the innermost code, where a loop's overhead can outweigh its work.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn each_bit(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Calls `work` with `items`. For each short length the compiler makes a copy of it with no loop.
#[inline(always)]
pub(crate) fn unrolled<T, R>(items: &[T], work: impl FnOnce(&[T]) -> R) -> R {
    match items.len() {
        _ if !crate::platform::FAVOURS_SPEED_OVER_SIZE => work(items),
        1 => work(&items[..1]),
        2 => work(&items[..2]),
        3 => work(&items[..3]),
        4 => work(&items[..4]),
        5 => work(&items[..5]),
        _ => work(items),
    }
}
