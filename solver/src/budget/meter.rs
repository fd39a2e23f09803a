//! Counts the time, positions and bytes of one running search.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use web_time::Instant;

use super::memory::{ADDRESSABLE_BYTES, has_room_for};
use super::{Budget, Limit, Monitor};

/// Steps between two looks at the budget. Expanding a position can take a millisecond, if its blocks
/// are huge. Any other step takes at most a miss of the cache.
pub(crate) const EXPANSIONS_PER_CHECK: usize = 64;
pub(crate) const QUICK_STEPS_PER_CHECK: usize = 1 << 16;

/// The memory of a search that is run in slices, each with a meter of its own.
#[derive(Clone, Copy)]
pub(crate) struct MemoryShare {
    max_bytes: u64,
    bytes_left: u64,
}

/// Holds one running search to its budget.
pub(crate) struct Meter<'a> {
    monitor: &'a Monitor,
    deadline: Option<Instant>,
    max_states: u64,
    max_bytes: u64,
    bytes_left: AtomicU64,
    states: u64,
    is_side_by_side: bool,
    /// No solution has this many moves or fewer.
    pub depth: usize,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &Budget, monitor: &'a Monitor) -> Self {
        /// Set aside for the program itself: its code, its stacks and the allocator's slack.
        const PROGRAM_BYTES: u64 = 12 << 20;
        let max_bytes = budget.memory - PROGRAM_BYTES.min(budget.memory / 4 * 3);
        let max_bytes = max_bytes.min(*ADDRESSABLE_BYTES);
        Self {
            monitor,
            deadline: budget.time.and_then(|time| Instant::now().checked_add(time)),
            max_states: budget.states.unwrap_or(u64::MAX),
            max_bytes,
            bytes_left: max_bytes.into(),
            states: 0,
            is_side_by_side: false,
            depth: 0,
        }
    }

    /// A meter for another search, once this one has freed its memory. The deadline stays.
    pub fn for_next_search(&self) -> Self {
        Self { bytes_left: self.max_bytes.into(), states: 0, depth: 0, ..*self }
    }

    /// A meter for one of several small searches that run at once, one on each thread.
    pub fn side_by_side(&self) -> Self {
        const SMALL: u64 = 100_000;
        let max_bytes = self.max_bytes / rayon::current_num_threads() as u64;
        let small = self.for_next_search().with_states(SMALL);
        Self { max_bytes, bytes_left: max_bytes.into(), is_side_by_side: true, ..small }
    }

    /// Whether the search is small, and keeps to its own thread.
    pub fn is_side_by_side(&self) -> bool {
        self.is_side_by_side
    }

    /// The same with one of this many equal parts of the time that is left.
    pub fn with_part_of_the_time(self, parts: u32) -> Self {
        let now = Instant::now();
        Self {
            deadline: self.deadline.map(|end| now + end.saturating_duration_since(now) / parts),
            ..self
        }
    }

    /// The same with all but one of this many equal parts of the time that is left.
    pub fn leaving_part_of_the_time(self, parts: u32) -> Self {
        let spared = self.time_left().unwrap_or_default() / parts;
        Self { deadline: self.deadline.map(|end| end - spared), ..self }
    }

    /// A meter for one of several searches that share the memory, with one of this many equal parts.
    pub fn with_part_of_the_memory(&self, parts: usize) -> Self {
        let max_bytes = self.max_bytes / parts as u64;
        Self { max_bytes, bytes_left: max_bytes.into(), ..self.for_next_search() }
    }

    /// This many of some equal parts of the memory that is left.
    pub fn memory_share(&self, parts: usize, of: usize) -> MemoryShare {
        let max_bytes = self.bytes_left() / of as u64 * parts as u64;
        MemoryShare { max_bytes, bytes_left: max_bytes }
    }

    /// A meter for the next slice of a search.
    pub fn with_memory(&self, MemoryShare { max_bytes, bytes_left }: MemoryShare) -> Self {
        Self { max_bytes, bytes_left: bytes_left.into(), ..self.for_next_search() }
    }

    /// What to give `with_memory` for the slice after.
    pub fn memory(&self) -> MemoryShare {
        MemoryShare { max_bytes: self.max_bytes, bytes_left: self.bytes_left() }
    }

    /// The same with no limit of time.
    pub fn without_a_deadline(self) -> Self {
        Self { deadline: None, ..self }
    }

    /// The same with no more memory than this. Nothing must have been taken yet.
    pub fn with_at_most_bytes(self, bytes: u64) -> Self {
        Self { max_bytes: self.max_bytes.min(bytes), ..self }.for_next_search()
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|end| end.saturating_duration_since(Instant::now()))
    }

    pub fn max_states(&self) -> usize {
        self.max_states.try_into().unwrap_or(usize::MAX)
    }

    /// The same with at most this many positions.
    pub fn with_states(self, most: u64) -> Self {
        Self { max_states: self.max_states.min(most), ..self }
    }

    pub fn states(&self) -> u64 {
        self.states
    }

    pub fn states_left(&self) -> u64 {
        self.max_states.saturating_sub(self.states)
    }

    pub fn bytes_left(&self) -> u64 {
        self.bytes_left.load(Relaxed)
    }

    /// Records how many positions are known.
    pub fn count(&mut self, states: usize) {
        self.states = states as u64;
        self.monitor.set_states(self.states);
    }

    /// Counts, and says whether the search may go on.
    pub fn tick(&mut self, states: usize) -> Result<(), Limit> {
        // Searches side by side share a monitor, and would fight for its cache line at every batch.
        const UNREPORTED_STATES: u64 = 1024;
        if self.is_side_by_side
            && states as u64 / UNREPORTED_STATES == self.states / UNREPORTED_STATES
        {
            self.states = states as u64;
        } else {
            self.count(states);
        }
        self.may_go_on()
    }

    pub fn may_go_on(&self) -> Result<(), Limit> {
        if self.monitor.is_cancelled() {
            Err(Limit::Cancelled)
        } else if self.states > self.max_states {
            Err(Limit::States)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// For a search that counts its positions itself.
    pub fn allows_positions(&self, positions: usize) -> Result<(), Limit> {
        if positions > self.max_states() { Err(Limit::States) } else { Ok(()) }
    }

    /// For a loop of quick steps: looks at the budget only at every `stride`th of them.
    #[inline(always)]
    pub fn may_take_step(&self, step: usize, stride: usize) -> Result<(), Limit> {
        if step % stride == stride - 1 { self.may_go_on() } else { Ok(()) }
    }

    /// Asks for memory, before it is allocated.
    pub fn take(&self, bytes: usize) -> Result<(), Limit> {
        let less = |left: u64| left.checked_sub(bytes as u64).filter(|_| has_room_for(bytes));
        let taken = self.bytes_left.fetch_update(Relaxed, Relaxed, less);
        taken.map(drop).map_err(|_| Limit::Memory)
    }

    pub fn give_back(&self, bytes: usize) {
        self.bytes_left.fetch_add(bytes as u64, Relaxed);
    }

    /// Makes room for `extra` more items, allowing for the old copy that lives while a list moves.
    pub fn reserve<T>(&self, list: &mut Vec<T>, extra: usize) -> Result<(), Limit> {
        let (needed, old) = (list.len() + extra, list.capacity());
        if needed > old {
            let new = needed.max(old + old / 4);
            self.take(new * size_of::<T>())?;
            list.try_reserve_exact(new - list.len()).map_err(|_| Limit::Memory)?;
            self.give_back(old * size_of::<T>());
        }
        Ok(())
    }

    /// A list of `length` copies of `value`.
    pub fn filled<T: Clone>(&self, value: T, length: usize) -> Result<Vec<T>, Limit> {
        let mut list = Vec::new();
        self.reserve(&mut list, length)?;
        list.resize(length, value);
        Ok(list)
    }
}
