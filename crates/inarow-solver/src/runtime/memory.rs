//! Memory for the tables.

use std::io;
use std::ops::Deref;
use std::sync::atomic::AtomicU64;

/// Zeroed words that threads can share, aligned to a cache line.
///
/// The system hands out a page only when it is first touched, so a small job
/// never pays for the size of its table.
pub(crate) struct Words {
    #[cfg(feature = "threads")]
    map: memmap2::MmapRaw,
    #[cfg(not(feature = "threads"))]
    heap: Box<[AtomicU64]>,
    /// The words to skip for alignment.
    offset: usize,
    count: usize,
}

#[cfg(feature = "threads")]
impl Words {
    pub(crate) fn zeroed(count: usize) -> io::Result<Self> {
        const HUGE_PAGE: usize = 2 << 20;
        let bytes = count * size_of::<u64>();
        let alignment = if bytes >= 2 * HUGE_PAGE { HUGE_PAGE } else { 64 };
        let map = memmap2::MmapRaw::from(memmap2::MmapMut::map_anon(bytes + alignment)?);
        let skip = map.as_ptr().align_offset(alignment);
        // Probes land all over the table, and with small pages each would also miss the TLB.
        #[cfg(target_os = "linux")]
        if alignment == HUGE_PAGE {
            // A kernel that refuses costs only speed.
            let _ = map.advise_range(memmap2::Advice::HugePage, skip, bytes);
        }
        Ok(Self { map, offset: skip / size_of::<u64>(), count })
    }
}

#[cfg(not(feature = "threads"))]
impl Words {
    pub(crate) fn zeroed(count: usize) -> io::Result<Self> {
        let mut heap = Vec::new();
        heap.try_reserve_exact(count + 8).map_err(io::Error::other)?;
        heap.resize_with(count + 8, AtomicU64::default);
        let heap = heap.into_boxed_slice();
        Ok(Self { offset: heap.as_ptr().align_offset(64), heap, count })
    }
}

impl Deref for Words {
    type Target = [AtomicU64];

    #[cfg(feature = "threads")]
    #[inline(always)]
    fn deref(&self) -> &[AtomicU64] {
        let first = self.map.as_mut_ptr().cast::<AtomicU64>().wrapping_add(self.offset);
        // SAFETY: the map is page-aligned, holds `offset + count` words and lives as long
        // as `self`. It began as zeros, and is reached through these atomics alone.
        unsafe { std::slice::from_raw_parts(first, self.count) }
    }

    #[cfg(not(feature = "threads"))]
    #[inline(always)]
    fn deref(&self) -> &[AtomicU64] {
        &self.heap[self.offset..][..self.count]
    }
}

/// The bytes of memory that this process can have.
pub(crate) fn of_machine() -> u64 {
    /// What a 32-bit address space leaves for a table.
    const ASSUMED: u64 = 2 << 30;
    #[cfg(feature = "threads")]
    {
        let mut system = sysinfo::System::new();
        system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
        if system.total_memory() > 0 {
            return super::quota::bytes().unwrap_or(u64::MAX).min(system.total_memory());
        }
    }
    ASSUMED
}
