//! How much memory the system lets this program have.

use std::sync::LazyLock;

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The machine's memory, or less if a control group of this process has a limit.
pub(super) static PHYSICAL_BYTES: LazyLock<u64> = LazyLock::new(|| {
    const IF_UNKNOWN: u64 = 2 << 30;
    let Ok(mut system) = System::new() else { return IF_UNKNOWN };
    system.refresh_memory();
    if system.total_memory() == 0 {
        return IF_UNKNOWN;
    }
    let groups = [system.cgroup_limits(), of_this_process(Process::cgroup_limits).flatten()];
    groups.iter().flatten().map(|limits| limits.total_memory).fold(system.total_memory(), u64::min)
});

/// What a search may take under `ulimit -v` or `ulimit -d`, past which a small allocation would abort.
pub(super) static ADDRESSABLE_BYTES: LazyLock<u64> = LazyLock::new(|| {
    address_limit().map_or(u64::MAX, |limit| {
        share_one_heap();
        // The rest is for the stacks of threads, and for the gaps in the heap.
        limit.saturating_sub(of_this_process(Process::virtual_memory).unwrap_or(0)) / 2
    })
});

/// A browser does not tell its limit, so there room is tried for. Some must be left over for small
/// allocations, since one that fails aborts.
pub(super) fn has_room_for(bytes: usize) -> bool {
    const SPARE_BYTES: usize = 8 << 20;
    if crate::platform::HAS_VIRTUAL_MEMORY {
        return true;
    }
    let mut trial = Vec::<u8>::new();
    let has_room = trial.try_reserve_exact(bytes.saturating_add(SPARE_BYTES)).is_ok();
    // The compiler would leave out an allocation that is never used.
    std::hint::black_box(trial);
    has_room
}

/// glibc gives each thread a heap of its own, which takes 64 MiB of address space however little it holds.
fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "no safe crate offers this setting")]
    // SAFETY: it takes two integers, and locks the allocator while it changes the setting.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

#[cfg(target_os = "linux")]
fn address_limit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|it| getrlimit(it).current).min()
}

#[cfg(not(target_os = "linux"))]
fn address_limit() -> Option<u64> {
    None
}

fn of_this_process<T>(figure: impl FnOnce(&Process) -> T) -> Option<T> {
    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory);
    system.process(pid).map(figure)
}
