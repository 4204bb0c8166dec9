//! Uses `thread_local!` in the way that its input names.

use std::cell::{Cell, RefCell};
use std::io::{stdout, BufWriter, StdoutLock, Write};
use std::thread::{self, LocalKey};

struct Loud(&'static str);

impl Drop for Loud {
    fn drop(&mut self) {
        let is_alive = FIRST.try_with(|_| ()).is_ok();
        println!("drop {}, count {}, first is alive: {is_alive}", self.0, COUNT.get());
        if self.0 == "second" {
            LATE.with(|_| ());
        }
    }
}

thread_local! {
    static OUTPUT: RefCell<BufWriter<StdoutLock<'static>>> =
        RefCell::new(BufWriter::new(stdout().lock()));
    static FIRST: Loud = Loud("first");
    /// An attribute is allowed here.
    pub(crate) static SECOND: Loud = const { Loud("second") };
    static LATE: Loud = Loud("late");
    static UNUSED: Loud = Loud("unused");
    static COUNT: Cell<u32> = const { Cell::new(0) }
}
std::thread_local!(static NEVER_INITIALISED: RefCell<Vec<u32>> = unreachable!());

/// As ac-library-rs keeps the tables of each modulus.
fn cache() -> &'static LocalKey<RefCell<Option<u32>>> {
    thread_local! {
        static CACHE: RefCell<Option<u32>> = RefCell::default();
    }
    &CACHE
}

fn use_several() {
    COUNT.update(|count| count + 1);
    FIRST.with(|_| ());
    SECOND.with(|_| ());
}

fn main() -> Result<(), String> {
    proconio::input! { way: String }
    match way.as_str() {
        "writer" => OUTPUT.with_borrow_mut(|output| writeln!(output, "-1").unwrap()),
        "order" => use_several(),
        "error" => {
            use_several();
            return Err(way);
        }
        "exit" => {
            use_several();
            std::process::exit(3);
        }
        "threads" => {
            COUNT.set(10);
            use_several();
            for _ in 0..2 {
                FIRST.with(|first| {
                    thread::spawn(use_several).join().unwrap();
                    println!("joined, with {} and count {}", first.0, COUNT.get());
                });
            }
        }
        "exit_in_thread" => {
            LATE.with(|_| ());
            let exit = || {
                FIRST.with(|_| ());
                std::process::exit(4)
            };
            let _ = thread::spawn(exit).join();
        }
        "unwanted_result" => thread::scope(|scope| _ = scope.spawn(|| Loud("result"))),
        _ => {
            NEVER_INITIALISED.set(vec![1]);
            NEVER_INITIALISED.with_borrow_mut(|list| list.push(2));
            println!("{:?} {:?}", NEVER_INITIALISED.replace(vec![3]), NEVER_INITIALISED.take());
            cache().set(Some(COUNT.replace(7)));
            println!("{:?} {} {:?}", cache().with_borrow(|cache| *cache), COUNT.take(), cache());
        }
    }
    Ok(())
}
