//! The functions that the C file offers. `runtime.c` in `tools/translate` defines them.

/// An output stream, by its file descriptor.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Stream {
    Output = 1,
    Error = 2,
}

// The streams never fail here, because the C side ends the program instead.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    pub fn host_read(buffer: *mut u8, capacity: usize) -> usize;
    pub fn host_write(stream: Stream, bytes: *const u8, length: usize);
    pub fn host_flush();
    pub fn host_exit(status: i32) -> !;

    pub fn host_malloc(size: usize) -> *mut u8;
    pub fn host_calloc(size: usize) -> *mut u8;
    pub fn host_realloc(block: *mut u8, size: usize) -> *mut u8;
    pub fn host_free(block: *mut u8);

    /// Calls the exported function `hanoi_thread` on a new stack.
    pub fn host_run_thread(stack_size: usize);
    /// Does nothing. The translator refuses a program that works between this and `host_joining`.
    pub fn host_spawned();
    pub fn host_joining();
}
