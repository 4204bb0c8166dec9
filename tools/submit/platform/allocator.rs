//! The heap, on C's `malloc` as in a native program.
//!
//! A block that needs a stricter alignment than `malloc` promises starts after a gap. The last
//! word of the gap holds the gap's length, by which `dealloc` finds what `malloc` returned.

use crate::host::{host_calloc, host_free, host_malloc, host_realloc};
use real::alloc::{GlobalAlloc, Layout};

/// The alignment that `malloc` gives on every system.
const MALLOC_ALIGNMENT: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

/// The bytes that a reallocation has to keep, and where they are in the new allocation.
struct Contents {
    offset: usize,
    length: usize,
}

const NO_CONTENTS: Contents = Contents { offset: 0, length: 0 };

unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let allocation = host_malloc(layout.size() + largest_gap(layout));
        aligned_block(allocation, layout, NO_CONTENTS)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let allocation = host_calloc(layout.size() + largest_gap(layout));
        aligned_block(allocation, layout, NO_CONTENTS)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let gap = gap_before(block, layout);
        let allocation = host_realloc(block.sub(gap), new_size + largest_gap(layout));
        let contents = Contents { offset: gap, length: new_size.min(layout.size()) };
        aligned_block(allocation, layout, contents)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        host_free(block.sub(gap_before(block, layout)))
    }
}

fn needs_gap(layout: Layout) -> bool {
    layout.align() > MALLOC_ALIGNMENT
}

fn largest_gap(layout: Layout) -> usize {
    if needs_gap(layout) { layout.align() } else { 0 }
}

unsafe fn gap_before(block: *mut u8, layout: Layout) -> usize {
    if needs_gap(layout) { block.cast::<usize>().sub(1).read() } else { 0 }
}

/// Places the block within `allocation`, and moves `contents` to its start.
unsafe fn aligned_block(allocation: *mut u8, layout: Layout, contents: Contents) -> *mut u8 {
    if !needs_gap(layout) || allocation.is_null() {
        return allocation;
    }
    let gap = layout.align() - allocation as usize % layout.align();
    let block = allocation.add(gap);
    if gap != contents.offset {
        block.copy_from(allocation.add(contents.offset), contents.length);
    }
    block.cast::<usize>().sub(1).write(gap);
    block
}
