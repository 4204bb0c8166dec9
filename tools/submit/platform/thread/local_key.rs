//! `thread_local!` and `LocalKey`, with the interface of the real ones.

use super::local::Slot;
use super::running;
use real::cell::{Cell, RefCell};
use real::error::Error;
use real::fmt;

#[macro_export]
macro_rules! thread_local {
    () => {};
    ($(#[$attribute:meta])* $visibility:vis static $name:ident: $type:ty = const $value:block
        $(; $($rest:tt)*)?) => {
        $(#[$attribute])*
        $visibility const $name: $crate::thread::LocalKey<$type> = {
            const __VALUE: $type = $value;
            const __IS_FILLED: bool = !$crate::mem::needs_drop::<$type>();
            static __SLOT: $crate::__private::Slot<$type> = if __IS_FILLED {
                $crate::__private::Slot::filled(__VALUE)
            } else {
                $crate::__private::Slot::empty()
            };
            $crate::thread::LocalKey {
                main_slot: || &__SLOT,
                is_main_slot_filled: __IS_FILLED,
                init: || __VALUE,
            }
        };
        $($crate::thread_local!($($rest)*);)?
    };
    ($(#[$attribute:meta])* $visibility:vis static $name:ident: $type:ty = $value:expr
        $(; $($rest:tt)*)?) => {
        $(#[$attribute])*
        $visibility const $name: $crate::thread::LocalKey<$type> = {
            static __SLOT: $crate::__private::Slot<$type> = $crate::__private::Slot::empty();
            $crate::thread::LocalKey {
                main_slot: || &__SLOT,
                is_main_slot_filled: false,
                init: || $value,
            }
        };
        $($crate::thread_local!($($rest)*);)?
    };
}

/// The fields are public only for the macro.
pub struct LocalKey<T: 'static> {
    pub main_slot: fn() -> &'static Slot<T>,
    /// Whether the main thread's value is there from start to end. Using it then costs no check.
    pub is_main_slot_filled: bool,
    pub init: fn() -> T,
}

impl<T> LocalKey<T> {
    #[inline]
    pub fn with<F: FnOnce(&T) -> R, R>(&'static self, action: F) -> R {
        action(self.value(self.init).unwrap())
    }

    #[inline]
    pub fn try_with<F: FnOnce(&T) -> R, R>(&'static self, action: F) -> Result<R, AccessError> {
        self.value(self.init).map(action).ok_or(AccessError)
    }

    #[inline(always)]
    fn value(&self, init: impl FnOnce() -> T) -> Option<&'static T> {
        let main_slot = (self.main_slot)();
        if self.is_main_slot_filled && running::DEPTH.get() == 0 {
            return Some(unsafe { main_slot.assume_alive() });
        }
        main_slot.get_or_init(init)
    }

    /// Makes `new` the first value, without calling `init`. If there is one already, `assign` runs.
    #[inline]
    fn init_or_assign(&self, new: T, assign: impl FnOnce(&T, T)) {
        let mut new = Some(new);
        let current = self.value(|| new.take().unwrap()).unwrap();
        if let Some(new) = new {
            assign(current, new);
        }
    }
}

impl<T> LocalKey<Cell<T>> {
    pub fn set(&'static self, value: T) {
        self.init_or_assign(Cell::new(value), |cell, new| cell.set(new.into_inner()));
    }

    pub fn get(&'static self) -> T
    where
        T: Copy,
    {
        self.with(Cell::get)
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.with(Cell::take)
    }

    pub fn replace(&'static self, value: T) -> T {
        self.with(|cell| cell.replace(value))
    }

    pub fn update(&'static self, change: impl FnOnce(T) -> T)
    where
        T: Copy,
    {
        self.with(|cell| cell.update(change));
    }
}

impl<T> LocalKey<RefCell<T>> {
    pub fn with_borrow<F: FnOnce(&T) -> R, R>(&'static self, action: F) -> R {
        self.with(|cell| action(&cell.borrow()))
    }

    pub fn with_borrow_mut<F: FnOnce(&mut T) -> R, R>(&'static self, action: F) -> R {
        self.with(|cell| action(&mut cell.borrow_mut()))
    }

    pub fn set(&'static self, value: T) {
        self.init_or_assign(RefCell::new(value), |cell, new| *cell.borrow_mut() = new.into_inner());
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.with(RefCell::take)
    }

    pub fn replace(&'static self, value: T) -> T {
        self.with(|cell| cell.replace(value))
    }
}

impl<T> fmt::Debug for LocalKey<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("LocalKey").finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccessError;

impl fmt::Display for AccessError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad("already destroyed")
    }
}

impl Error for AccessError {}
