//! Where thread-local values are kept, and how they are dropped.
//!
//! The real `std` has one value for all threads on this target, and never drops it. Here each
//! thread has its own, and drops them in the reverse order of their first use, as on Linux.

use super::running;
use crate::global::Global;
use real::cell::{Cell, OnceCell, UnsafeCell};
use real::mem::{MaybeUninit, needs_drop};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Empty,
    Alive,
    Dropped,
}

/// One thread's value of one variable. The main thread's slot is a static.
pub struct Slot<T> {
    value: UnsafeCell<MaybeUninit<T>>,
    state: Cell<State>,
    /// The thread that `value` and `state` belong to.
    owner: Cell<usize>,
    /// The slot for the threads that the owner starts. They use it one after another.
    child: OnceCell<Box<Slot<T>>>,
    dropped_next: Cell<Option<&'static dyn Destructor>>,
}

// SAFETY: only one thread runs at a time, and each uses its own slot.
unsafe impl<T> Sync for Slot<T> {}

impl<T: 'static> Slot<T> {
    pub const fn empty() -> Self {
        Self::new(MaybeUninit::uninit(), State::Empty)
    }

    /// A slot that starts with `value`, which must need no dropping.
    pub const fn filled(value: T) -> Self {
        Self::new(MaybeUninit::new(value), State::Alive)
    }

    const fn new(value: MaybeUninit<T>, state: State) -> Self {
        Self {
            value: UnsafeCell::new(value),
            state: Cell::new(state),
            owner: Cell::new(0),
            child: OnceCell::new(),
            dropped_next: Cell::new(None),
        }
    }

    /// The running thread's value, given the main thread's slot. It is `None` once it is dropped.
    #[inline]
    pub(super) fn get_or_init(&'static self, init: impl FnOnce() -> T) -> Option<&'static T> {
        let slot = self.of_running_thread();
        match slot.state.get() {
            State::Alive => {}
            State::Empty => slot.fill(init),
            State::Dropped => return None,
        }
        Some(unsafe { slot.assume_alive() })
    }

    #[inline]
    pub(super) unsafe fn assume_alive(&self) -> &T {
        (*self.value.get()).assume_init_ref()
    }

    #[inline]
    fn of_running_thread(&'static self) -> &'static Self {
        let mut slot = self;
        for _ in 0..running::DEPTH.get() {
            slot = slot.child.get_or_init(|| Box::new(Self::empty()));
        }
        if slot.owner.get() != running::ID.get() {
            // The earlier owner has ended, and has dropped its value.
            slot.owner.set(running::ID.get());
            slot.state.set(State::Empty);
        }
        slot
    }

    #[cold]
    fn fill(&'static self, init: impl FnOnce() -> T) {
        let value = init();
        let place = self.value.get().cast::<T>();
        if self.state.replace(State::Alive) == State::Alive {
            // `init` has used this variable itself, and so has filled the slot already.
            drop(unsafe { place.replace(value) });
            return;
        }
        unsafe { place.write(value) };
        if needs_drop::<T>() {
            self.dropped_next.set(NEXT_TO_DROP.replace(Some(self)));
        }
    }
}

/// The head of the list of the running thread's slots that have something to drop.
pub(super) static NEXT_TO_DROP: Global<Option<&'static dyn Destructor>> = Global::new(None);

pub(super) trait Destructor {
    /// Takes the slot off the head of the list, and drops its value.
    fn run(&self);
}

impl<T> Destructor for Slot<T> {
    fn run(&self) {
        NEXT_TO_DROP.set(self.dropped_next.get());
        self.state.set(State::Dropped);
        unsafe { (*self.value.get()).assume_init_drop() };
    }
}

/// Drops the running thread's values, and also those that are first used while it does so.
pub fn run_destructors() {
    while let Some(destructor) = NEXT_TO_DROP.get() {
        destructor.run();
    }
}
