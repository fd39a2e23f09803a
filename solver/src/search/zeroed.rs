//! A block of zeros for a hash set to live in.

#[cfg(target_family = "wasm")]
pub(super) use allocated::zeroed;
#[cfg(not(target_family = "wasm"))]
pub(super) use mapped::zeroed;

#[cfg(target_family = "wasm")]
pub(super) type Zeroed = Vec<u64>;
#[cfg(not(target_family = "wasm"))]
pub(super) type Zeroed = memmap2::MmapMut;

/// Mapped memory starts as zeros, can use huge pages, and when outgrown returns to the system at once.
#[cfg(not(target_family = "wasm"))]
mod mapped {
    pub fn zeroed(bytes: usize) -> Option<super::Zeroed> {
        let memory = super::Zeroed::map_anon(bytes).ok()?;
        // Only advice: without huge pages the set is slower, but no less right.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Some(memory)
    }
}

#[cfg(target_family = "wasm")]
mod allocated {
    pub fn zeroed(bytes: usize) -> Option<super::Zeroed> {
        let mut words = Vec::new();
        words.try_reserve_exact(bytes / size_of::<u64>()).ok()?;
        words.resize(bytes / size_of::<u64>(), 0);
        Some(words)
    }
}
