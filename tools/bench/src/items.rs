//! Library items on their own: many small calls, and one large one.

use crate::lab::{Lab, Work, program};
use crate::words;
use anyhow::Result;

/// An item of `programs/items.rs`, and how it is called.
struct Item {
    name: &'static str,
    few_discs: usize,
    /// How many calls are made with `few_discs`.
    calls: usize,
    many_discs: usize,
}

const ITEMS: [Item; 12] = [
    Item { name: "Board", few_discs: 5, calls: 10_000, many_discs: 22 },
    Item { name: "Natural", few_discs: 100, calls: 10_000, many_discs: 100_000 },
    Item { name: "kth_move_exact", few_discs: 100, calls: 10_000, many_discs: 100_000 },
    Item { name: "position_after_exact", few_discs: 100, calls: 10_000, many_discs: 100_000 },
    Item { name: "distance_mod", few_discs: 30, calls: 10_000, many_discs: 1_000_000 },
    Item { name: "distance_exact", few_discs: 100, calls: 10_000, many_discs: 100_000 },
    Item { name: "adjacent_distance_mod", few_discs: 30, calls: 10_000, many_discs: 1_000_000 },
    Item { name: "least_cost_between", few_discs: 10, calls: 10_000, many_discs: 40 },
    Item { name: "moves_between", few_discs: 4, calls: 10_000, many_discs: 15 },
    Item { name: "Route::cost", few_discs: 30, calls: 1000, many_discs: 5000 },
    Item { name: "Route::kth_move", few_discs: 30, calls: 1000, many_discs: 2000 },
    Item { name: "Search", few_discs: 4, calls: 1000, many_discs: 10 },
];

pub fn all(lab: &mut Lab) -> Result<()> {
    let ours = words![program("items.rs")?];
    for Item { name, few_discs, calls, many_discs } in ITEMS {
        for (discs, calls) in [(few_discs, calls), (many_discs, 1)] {
            let input = lab.write("input", [format!("{name} {discs} {calls}\n")])?;
            let label = format!("{calls} x {discs} discs");
            lab.compare([name, &label], Work::Solve(&input), &ours, &[])?;
        }
    }
    Ok(())
}
