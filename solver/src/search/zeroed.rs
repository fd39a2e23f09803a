//! A block of zeros for a hash set to live in.

use crate::platform::HAS_VIRTUAL_MEMORY;

/// Up to this size a block comes from the heap, because mapping costs more than a small search.
const MOST_HEAP_BYTES: usize = 32 << 10;

pub(crate) enum Zeroed {
    Heap(Vec<u64>),
    /// Starts as zeros, can use huge pages, and when outgrown returns to the system at once.
    Mapped(memmap2::MmapMut),
}

impl Default for Zeroed {
    fn default() -> Self {
        Self::Heap(Vec::new())
    }
}

impl Zeroed {
    /// `None` if the system has no more memory.
    pub fn new(bytes: usize) -> Option<Self> {
        if HAS_VIRTUAL_MEMORY && bytes > MOST_HEAP_BYTES {
            let memory = memmap2::MmapMut::map_anon(bytes).ok()?;
            // Only advice: without huge pages the set is slower, but no less right.
            #[cfg(target_os = "linux")]
            let _ = memory.advise(memmap2::Advice::HugePage);
            return Some(Self::Mapped(memory));
        }
        let mut words = Vec::new();
        words.try_reserve_exact(bytes / size_of::<u64>()).ok()?;
        words.resize(bytes / size_of::<u64>(), 0);
        Some(Self::Heap(words))
    }

    #[inline(always)]
    pub fn words(&mut self) -> &mut [u64] {
        match self {
            Self::Heap(words) => words,
            Self::Mapped(memory) => bytemuck::cast_slice_mut(memory),
        }
    }
}
