//! Threads that are joined as soon as they are started, which is how a program gets a large stack.
//!
//! A thread does nothing until it is joined. It then runs to its end on a stack of its own. A real
//! system may schedule it that way too, unless its parent waits for it in some other way. To rule
//! that out, spawning and joining each leave a mark in the code, and the translator refuses a
//! program that calls a function or loops between the two. Whatever stands between the marks is
//! `#[inline(always)]`, so that it is no call.

pub(crate) mod local;
mod local_key;
mod running;
mod scoped;

pub use local_key::{AccessError, LocalKey};
pub use real::thread::Result;
pub use scoped::{Scope, ScopedJoinHandle, scope};

use crate::host::{host_joining, host_spawned};
use real::{fmt, io};

/// The same as in the real `std`.
const DEFAULT_STACK_SIZE: usize = 2 << 20;

#[derive(Debug)]
pub struct Builder {
    stack_size: usize,
}

impl Builder {
    pub fn new() -> Self {
        Self { stack_size: DEFAULT_STACK_SIZE }
    }

    /// Nothing can read the name: `thread::current` is not offered, and a panic prints no name.
    pub fn name(self, _name: String) -> Self {
        self
    }

    pub fn stack_size(self, stack_size: usize) -> Self {
        Self { stack_size }
    }

    #[inline(always)]
    pub fn spawn<F, T>(self, body: F) -> io::Result<JoinHandle<T>>
    where
        F: FnOnce() -> T + Send + 'static,
        T: Send + 'static,
    {
        Ok(JoinHandle::new(self, body))
    }
}

#[inline(always)]
pub fn spawn<F, T>(body: F) -> JoinHandle<T>
where
    F: FnOnce() -> T + Send + 'static,
    T: Send + 'static,
{
    JoinHandle::new(Builder::new(), body)
}

pub struct JoinHandle<T> {
    body: Box<dyn FnOnce() -> T + Send>,
    stack_size: usize,
}

impl<T> JoinHandle<T> {
    #[inline(always)]
    fn new(builder: Builder, body: impl FnOnce() -> T + Send + 'static) -> Self {
        let handle = Self { body: Box::new(body), stack_size: builder.stack_size };
        unsafe { host_spawned() };
        handle
    }

    /// Never gives an error, because a panic ends the whole program.
    #[inline(always)]
    pub fn join(self) -> Result<T> {
        unsafe { host_joining() };
        Ok(running::run_thread(self.stack_size, self.body))
    }
}

impl<T> fmt::Debug for JoinHandle<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("JoinHandle").finish_non_exhaustive()
    }
}

/// No code runs after a panic, so this is false wherever it is asked.
pub fn panicking() -> bool {
    false
}
