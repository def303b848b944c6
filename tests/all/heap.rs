//! Counts what each thread allocates, so that a test can tell what an action costs without a clock.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub allocations: usize,
    /// What was allocated, less what was freed.
    pub kept_bytes: isize,
}

thread_local! {
    #[allow(clippy::missing_const_for_thread_local, reason = "it is, but MinGW hides that")]
    static SO_FAR: Cell<Cost> = const { Cell::new(Cost { allocations: 0, kept_bytes: 0 }) };
}

/// What `act` costs on this thread.
pub fn cost_of(act: impl FnOnce()) -> Cost {
    let before = SO_FAR.get();
    act();
    let Cost { allocations, kept_bytes } = SO_FAR.get();
    Cost {
        allocations: allocations - before.allocations,
        kept_bytes: kept_bytes - before.kept_bytes,
    }
}

fn count(allocations: usize, bytes: isize) {
    let so_far = SO_FAR.get();
    SO_FAR.set(Cost {
        allocations: so_far.allocations + allocations,
        kept_bytes: so_far.kept_bytes + bytes,
    });
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: Every call goes to the system's allocator unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(1, layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(1, layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(1, size as isize - layout.size() as isize);
        unsafe { System.realloc(memory, layout, size) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        count(0, -(layout.size() as isize));
        unsafe { System.dealloc(memory, layout) }
    }
}
