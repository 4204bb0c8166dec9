//! The commands of `judge.sh`, each with its start-up, beside `oj` if that is installed.

use crate::lab::{Lab, Peer, Words, Work, built, front_door};
use crate::words;
use anyhow::Result;
use hanoi_judge::cases;
use hanoi_judge::program::is_installed;
use hanoi_project::terminal::say;
use std::fs;
use std::path::Path;

const PASSES: Work = Work::Tool(0);
const FINDS_A_FAULT: Work = Work::Tool(1);

/// A scratch folder with a user's own solutions of `hanoi3`, and its cases where `oj` looks.
const PACKAGE: &str = "mine";
const RUST_SOURCE: &str = "mine/src/main.rs";

/// Changes the program in the file `$0`, then runs the other arguments.
const EDIT: &str = r#"echo "const _: u32 = $$;" >>"$0"; exec "$@""#;
/// Builds and tests the package in the folder `$0`.
const CARGO_AND_OJ: &str =
    r#"cd "$0" && cargo build -q --release --target-dir target && oj test -c target/release/mine"#;
/// Builds and tests the C++ file in the folder `$0`.
const CPP_AND_OJ: &str = r#"cd "$0" && c++ -O2 -std=gnu++20 main.cpp && oj test"#;
/// Runs the program `$1` in the folder `$0`, on the very cases of `./judge.sh stress hanoi3`.
const STRESS_LOOP: &str = r#"
    cd "$0"
    i=0
    while [ $i -lt 500 ]; do
        size=$((i * 1000 / 4491))
        [ $size -le 100 ] || size=100
        hanoi-oracle generate hanoi3 $((1000003 + i)) $size >in || exit
        hanoi-oracle solve hanoi3 <in >expected || exit
        "$1" <in >actual || exit
        cmp -s expected actual || exit
        i=$((i + 1))
    done"#;

pub fn all(lab: &mut Lab) -> Result<()> {
    write_package(lab)?;
    judge_rust(lab)?;
    judge_cpp(lab)?;
    judge_many_cases(lab)?;
    judge_a_long_output(lab)?;
    stress(lab)?;
    submit_and_paste(lab)?;
    if !is_installed("oj") {
        say("oj (online-judge-tools) is not timed: it is not on the PATH.")?;
    }
    Ok(())
}

/// The one peer of a row, or none where `oj` is not installed.
fn peer_with_oj(name: &'static str, command: Words) -> Vec<Peer> {
    if is_installed("oj") { vec![(name, command)] } else { Vec::new() }
}

fn judge_rust(lab: &mut Lab) -> Result<()> {
    let source = lab.path(RUST_SOURCE);
    let after_an_edit = |command: &Words| [&words!["sh", "-c", EDIT, source][..], command].concat();
    let ours = words![front_door(), "hanoi3", source];
    let theirs = words!["sh", "-c", CARGO_AND_OJ, lab.path(PACKAGE)];
    if is_installed("oj") {
        // The first call builds the dependencies.
        lab.call(&theirs)?;
    }

    let peers = peer_with_oj("cargo and oj", after_an_edit(&theirs));
    lab.compare(["judge", "Rust, after an edit"], PASSES, &after_an_edit(&ours), &peers)?;
    let peers = peer_with_oj("cargo and oj", theirs);
    lab.compare(["judge", "Rust, nothing changed"], PASSES, &ours, &peers)
}

/// Both sides compile at every call, so no edit is needed.
fn judge_cpp(lab: &mut Lab) -> Result<()> {
    let source = lab.write("mine/main.cpp", [include_str!("../programs/usual.cpp").into()])?;
    let ours = words![front_door(), "hanoi3", source];
    // The first call precompiles the header.
    lab.call(&ours)?;
    let peers = peer_with_oj("c++ and oj", words!["sh", "-c", CPP_AND_OJ, lab.path(PACKAGE)]);
    lab.compare(["judge", "C++, after an edit"], PASSES, &ours, &peers)
}

fn judge_many_cases(lab: &mut Lab) -> Result<()> {
    for (case, extension) in itertools::iproduct!(0..1000, ["in", "out"]) {
        lab.write(&format!("small/{case}.{extension}"), [format!("{case}\n")])?;
    }
    judge_cat(lab, "1,000 small cases", "small", PASSES)
}

fn judge_a_long_output(lab: &mut Lab) -> Result<()> {
    let right_lines = (0..1_000_000).map(|number| format!("{number}\n"));
    let with_a_fault = right_lines.clone().map(|line| line.replace("900000", "900001"));
    lab.write("long/case.in", with_a_fault)?;
    lab.write("long/case.out", right_lines)?;
    judge_cat(lab, "1 wrong line in 1M", "long", FINDS_A_FAULT)
}

/// `cat` takes so little time that the row shows the judge's own.
fn judge_cat(lab: &mut Lab, label: &str, folder: &str, work: Work) -> Result<()> {
    let folder = lab.path(folder);
    let ours = words![front_door(), folder, "--cmd", "cat"];
    let peers = peer_with_oj("oj", words!["oj", "test", "-c", "cat", "-d", folder]);
    lab.compare(["judge", label], work, &ours, &peers)
}

fn stress(lab: &mut Lab) -> Result<()> {
    let ours = words![front_door(), "stress", "hanoi3"];
    let theirs = words!["sh", "-c", STRESS_LOOP, lab.path(PACKAGE), built("bin/hanoi3.rs")?];
    lab.compare(["stress", "hanoi3, 500 cases"], PASSES, &ours, &[("shell loop", theirs)])
}

fn submit_and_paste(lab: &mut Lab) -> Result<()> {
    let as_rust = lab.submit_command("cses2165", "rust");
    lab.compare(["submit", "cses2165 as Rust"], PASSES, &as_rust, &[])?;
    let as_c = lab.submit_command("hanoi3", "c");
    lab.compare(["submit", "hanoi3 as C"], PASSES, &as_c, &[])?;
    let snippet = words![front_door(), "snippet", "pow_mod"];
    lab.compare(["snippet", "pow_mod"], PASSES, &snippet, &[])
}

fn write_package(lab: &Lab) -> Result<()> {
    let root = hanoi_project::root();
    let copy = |file: &Path, name: &str| lab.write(name, [fs::read_to_string(file)?]);
    for case in cases::find(&root.join("testdata/hanoi3"), Path::new(""))? {
        let name = case.name.display();
        copy(&case.input, &format!("mine/test/{name}.in"))?;
        copy(&case.expected, &format!("mine/test/{name}.out"))?;
    }
    copy(&root.join("Cargo.lock"), "mine/Cargo.lock")?;
    copy(&root.join("bin/hanoi3.rs"), RUST_SOURCE)?;
    let manifest = format!(
        "package = {{ name = 'mine', edition = '2021' }}\nworkspace = {{}}\n\
         dependencies = {{ hanoi.path = {root:?}, proconio = '0.5' }}\n"
    );
    lab.write("mine/Cargo.toml", [manifest]).map(drop)
}
