//! Every integer instruction at its edge values.

use crate::{Ending, assert_same};
use fastrand::Rng;
use itertools::{Itertools, iproduct};

const TYPES: [&str; 2] = ["i32", "i64"];
const UNARY: [&str; 5] = ["clz", "ctz", "popcnt", "extend8_s", "extend16_s"];
const BINARY: [&str; 11] =
    ["add", "sub", "mul", "and", "or", "xor", "shl", "shr_u", "shr_s", "rotl", "rotr"];
const DIVISIONS: [&str; 4] = ["div_u", "rem_u", "rem_s", "div_s"];
const COMPARISONS: [&str; 10] =
    ["eq", "ne", "lt_u", "lt_s", "gt_u", "gt_s", "le_u", "le_s", "ge_u", "ge_s"];

/// `kind` is one of [`TYPES`], here and below.
fn edges(kind: &str) -> Vec<i64> {
    let narrow = [0, 1, 3, 31, 32, 0x80, 0x8000, -1, -2, -0x100_0000, i32::MAX, i32::MIN];
    let mut edges = narrow.map(i64::from).to_vec();
    if kind == "i64" {
        edges.extend([63, 64, 1 << 31, (1 << 32) - 1, 1 << 32, -(1 << 31) - 1, i64::MAX, i64::MIN]);
    }
    edges
}

fn smallest(kind: &str) -> i64 {
    edges(kind).into_iter().min().unwrap()
}

/// Runs the `statements` with each pair of edge values in `$a` and `$b`.
#[track_caller]
fn assert_same_at_edges(kind: &str, mut statements: impl Iterator<Item = String>) {
    let body = statements.join("\n");
    let function = format!("(func $f (param $a {kind}) (param $b {kind}) {body})");
    let pairs = iproduct!(edges(kind), edges(kind));
    let mut calls = pairs.map(|(a, b)| format!("(call $f ({kind}.const {a}) ({kind}.const {b}))"));
    assert_same(&function, &calls.join(""), Ending::Returns);
}

/// Constants have shorter translations, so each side is also every constant.
fn operand_pairs(kind: &str) -> Vec<[String; 2]> {
    let a = String::from("(local.get $a)");
    let b = String::from("(local.get $b)");
    let mut pairs = vec![[a.clone(), b.clone()]];
    for value in edges(kind) {
        let constant = format!("({kind}.const {value})");
        pairs.push([a.clone(), constant.clone()]);
        pairs.push([constant, b.clone()]);
    }
    pairs
}

#[test]
fn arithmetic_wraps() {
    for kind in TYPES {
        let statements = iproduct!(BINARY, operand_pairs(kind))
            .map(|(name, [a, b])| format!("(call ${kind} ({kind}.{name} {a} {b}))"));
        assert_same_at_edges(kind, statements);
    }
}

#[test]
fn comparisons_heed_the_sign() {
    for kind in TYPES {
        let statements = iproduct!(COMPARISONS, operand_pairs(kind))
            .map(|(name, [a, b])| format!("(call $i32 ({kind}.{name} {a} {b}))"));
        assert_same_at_edges(kind, statements);
    }
}

#[test]
fn a_division_that_does_not_trap_gives_its_value() {
    for kind in TYPES {
        let statements = iproduct!(DIVISIONS, operand_pairs(kind)).map(|(name, [a, b])| {
            let mut traps = format!("({kind}.eqz {b})");
            if name == "div_s" {
                let is_smallest = format!("({kind}.eq {a} ({kind}.const {}))", smallest(kind));
                let is_minus_one = format!("({kind}.eq {b} ({kind}.const -1))");
                traps = format!("(i32.or {traps} (i32.and {is_smallest} {is_minus_one}))");
            }
            format!("(if {traps} (then) (else (call ${kind} ({kind}.{name} {a} {b}))))")
        });
        assert_same_at_edges(kind, statements);
    }
}

#[test]
fn a_division_traps_even_if_its_result_is_dropped() {
    for kind in TYPES {
        let assert_traps = |name: &str, a: i64, b: i64| {
            let division = format!("({kind}.{name} ({kind}.const {a}) ({kind}.const {b}))");
            assert_same("", &format!("(call $i32 (i32.const 7)) (drop {division})"), Ending::Traps);
        };
        for name in DIVISIONS {
            assert_traps(name, 1, 0);
        }
        assert_traps("div_s", smallest(kind), -1);
    }
}

#[test]
fn unary_instructions_and_conversions_give_their_values() {
    for (kind, conversions) in [
        ("i32", ["i64.extend_i32_s", "i64.extend_i32_u", "i32.eqz"]),
        ("i64", ["i64.extend32_s", "i32.wrap_i64", "i64.eqz"]),
    ] {
        let mut names = UNARY.map(|name| format!("{kind}.{name}")).to_vec();
        names.extend(conversions.map(String::from));
        let operands = operand_pairs(kind).into_iter().map(|[a, _]| a).unique().collect_vec();
        let statements = iproduct!(names, operands).map(|(name, operand)| {
            let result = if name.ends_with("eqz") { "i32" } else { &name[..3] };
            format!("(call ${result} ({name} {operand}))")
        });
        assert_same_at_edges(kind, statements);
    }
}

#[test]
fn loads_and_stores_work_at_odd_addresses() {
    for (kind, partial_sizes) in [("i32", &["8", "16"][..]), ("i64", &["8", "16", "32"])] {
        let stores = [&[""], partial_sizes].concat();
        let mut loads = vec![String::new()];
        loads.extend(
            iproduct!(partial_sizes, ["_s", "_u"]).map(|(size, sign)| format!("{size}{sign}")),
        );
        let statements = iproduct!(stores, loads).map(|(store, load)| {
            format!(
                "({kind}.store (i64.const 17) (local.get $b))
                ({kind}.store{store} offset=9 (i64.const 8) (local.get $a))
                (call ${kind} ({kind}.load{load} offset=1 (i64.shl (i64.const 1) (i64.const 4))))"
            )
        });
        assert_same_at_edges(kind, statements);
    }
}

/// A constant or one of the two parameters, which are `i64`.
fn random_leaf(rng: &mut Rng, kind: &str) -> String {
    let parameter = format!("(local.get {})", rng.u8(..2));
    if rng.bool() {
        format!("({kind}.const {})", rng.choice(edges(kind)).unwrap())
    } else if kind == "i64" {
        parameter
    } else {
        format!("(i32.wrap_i64 {parameter})")
    }
}

fn random_expression(rng: &mut Rng, kind: &str, depth: u32) -> String {
    let form = rng.u8(..14);
    if depth == 0 || form < 2 {
        return random_leaf(rng, kind);
    }
    let any_kind = rng.choice(TYPES).unwrap();
    let unary = rng.choice(UNARY).unwrap();
    let binary = rng.choice(BINARY).unwrap();
    let comparison = rng.choice(COMPARISONS).unwrap();
    let sign = rng.choice(['s', 'u']).unwrap();
    let divisor = rng.choice(edges(kind)).unwrap() | 1;
    let mut operand = |kind| random_expression(rng, kind, depth - 1);
    match (form, kind) {
        (2, _) => format!("({kind}.{unary} {})", operand(kind)),
        (3, _) => format!("(select {} {} {})", operand(kind), operand(kind), operand("i32")),
        (4, _) => format!("({kind}.rem_{sign} {} ({kind}.const {divisor}))", operand(kind)),
        (5..=8, "i64") => format!("(i64.extend_i32_{sign} {})", operand("i32")),
        (5, _) => format!("(i32.wrap_i64 {})", operand("i64")),
        (6, _) => format!("({any_kind}.eqz {})", operand(any_kind)),
        (7 | 8, _) => {
            format!("({any_kind}.{comparison} {} {})", operand(any_kind), operand(any_kind))
        }
        _ => format!("({kind}.{binary} {} {})", operand(kind), operand(kind)),
    }
}

/// Brackets and casts are left out where C's rules allow, which only nesting can test.
#[test]
fn nested_expressions_keep_their_meaning() {
    let rng = &mut Rng::with_seed(1);
    let statements = iproduct!(0..800, TYPES).map(|(index, kind)| {
        format!("(call ${kind} {})", random_expression(rng, kind, 2 + index % 4))
    });
    assert_same_at_edges("i64", statements);
}
