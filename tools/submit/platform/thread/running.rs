//! Runs a thread, and knows which one is running.

use super::local;
use crate::global::Global;
use crate::host::host_run_thread;

/// How many threads wait for the running one to end. It is 0 in the main thread.
pub static DEPTH: Global<usize> = Global::new(0);
/// The number of the running thread. The main thread is 0, and no number is used twice.
pub static ID: Global<usize> = Global::new(0);
static LAST_ID: Global<usize> = Global::new(0);

/// What `hanoi_thread` is to call.
static NEXT_BODY: Global<Option<*mut dyn FnMut()>> = Global::new(None);

/// Runs `body` to its end as a new thread, with its own stack and its own thread-local values.
pub fn run_thread<T>(stack_size: usize, body: impl FnOnce() -> T) -> T {
    let mut body = Some(body);
    let mut result = None;
    switch_to_thread(stack_size, &mut || result = body.take().map(|body| body()));
    result.unwrap()
}

fn switch_to_thread(stack_size: usize, body: &mut dyn FnMut()) {
    LAST_ID.set(LAST_ID.get() + 1);
    let parent_id = ID.replace(LAST_ID.get());
    let parent_depth = DEPTH.replace(DEPTH.get() + 1);
    let parent_destructors = local::NEXT_TO_DROP.take();

    // SAFETY: this only forgets a lifetime, and the call below ends within that lifetime.
    NEXT_BODY.set(Some(unsafe { real::mem::transmute(body) }));
    unsafe { host_run_thread(stack_size) };

    local::NEXT_TO_DROP.set(parent_destructors);
    DEPTH.set(parent_depth);
    ID.set(parent_id);
}

/// The C file calls this on the new stack.
#[unsafe(no_mangle)]
extern "C" fn hanoi_thread() {
    if let Some(body) = NEXT_BODY.take() {
        unsafe { (*body)() };
    }
    local::run_destructors();
}
