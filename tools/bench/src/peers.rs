//! The library beside the fastest contest code, and beside what people usually write.

use crate::lab::{Lab, Peer, Work, built, program};
use crate::words;
use anyhow::Result;
use fastrand::Rng;
use std::path::PathBuf;

const MILLION: u64 = 1_000_000;
const TEN_TO_18: i64 = 1_000_000_000_000_000_000;
const USUAL_PEERS: [&str; 3] = ["unchecked.c", "proconio.rs", "plain.c"];

pub fn all(lab: &mut Lab) -> Result<()> {
    table_look_ups(lab)?;
    modular_powers(lab)?;
    move_list(lab)?;
    sums(lab)?;
    pow_mod(lab)
}

fn table_look_ups(lab: &mut Lab) -> Result<()> {
    let ours = words![built("bin/hanoi4.rs")?];
    let peers = peers_and_c_export(lab, &USUAL_PEERS, "hanoi4")?;
    for (label, count) in [("100,000 queries", MILLION / 10), ("3M queries", 3 * MILLION)] {
        let input = counted_lines(lab, count, |rng| rng.u8(1..=20).to_string())?;
        lab.compare(["hanoi4", label], Work::Solve(&input), &ours, &peers)?;
    }
    Ok(())
}

fn modular_powers(lab: &mut Lab) -> Result<()> {
    type Draw = fn(&mut Rng) -> u64;
    let ours = words![built("bin/toj3270.rs")?];
    let peers = peers_and_c_export(lab, &USUAL_PEERS, "toj3270")?;
    let shapes: [(&str, Draw); 4] = [
        ("1M, n up to 35", |rng| rng.u64(1..=35)),
        ("1M, n up to 100,000", |rng| rng.u64(1..=100_000)),
        ("1M, n up to 10^18", |rng| rng.u64(1..=TEN_TO_18 as u64)),
        ("1M, n of any width", |rng| (rng.u64(..) >> rng.u8(..64)).max(1)),
    ];
    for (label, draw) in shapes {
        let rng = &mut Rng::with_seed(1);
        let numbers = (0..MILLION).map(|_| draw(rng)).chain([0]);
        let input = lab.write("input", numbers.map(|n| format!("{n}\n")))?;
        lab.compare(["toj3270", label], Work::Solve(&input), &ours, &peers)?;
    }
    Ok(())
}

fn move_list(lab: &mut Lab) -> Result<()> {
    let ours = words![built("bin/sunnywhy_4_3.rs")?];
    let peers = peers_and_c_export(lab, &["fast.c", "plain.c"], "sunnywhy_4_3")?;
    let input = lab.write("input", ["24\n".into()])?;
    lab.compare(["sunnywhy_4_3", "n = 24"], Work::Solve(&input), &ours, &peers)
}

fn sums(lab: &mut Lab) -> Result<()> {
    let sums = program("sums.rs")?;
    let peers = peers_for(&["unchecked.c", "proconio.rs"], "sums")?;
    for (what, mode, least) in [
        ("U64, line", "unsigned", 0),
        ("I64, signed_line", "signed", -TEN_TO_18),
        ("i64, writeln!", "formatted", -TEN_TO_18),
    ] {
        let term = |rng: &mut Rng| rng.i64(least..TEN_TO_18);
        let input = counted_lines(lab, MILLION, |rng| format!("{} {}", term(rng), term(rng)))?;
        let label = [what, "1M sums of 18 digits"];
        lab.compare(label, Work::Solve(&input), &words![sums, mode], &peers)?;
    }
    Ok(())
}

fn pow_mod(lab: &mut Lab) -> Result<()> {
    let powers = program("powers.rs")?;
    let peers = [("u64 loop", words![powers, "loop"])];
    let input = counted_lines(lab, MILLION / 10, |rng| {
        format!("{} {} {}", rng.u32(..), rng.i64(0..TEN_TO_18), rng.u32(1 << 29..1 << 30))
    })?;
    let label = ["pow_mod", "100,000, 30-bit modulus"];
    lab.compare(label, Work::Solve(&input), &words![powers, "ours"], &peers)
}

/// The programs in these `files`, each told which `task` to do.
fn peers_for(files: &[&'static str], task: &str) -> Result<Vec<Peer>> {
    files.iter().map(|&file| Ok((file, words![program(file)?, task]))).collect()
}

/// The peers for a problem, and our own submission in C.
fn peers_and_c_export(lab: &mut Lab, files: &[&'static str], problem: &str) -> Result<Vec<Peer>> {
    let mut peers = peers_for(files, problem)?;
    lab.call(&lab.submit_command(problem, "c"))?;
    peers.push(("as C", words![built(lab.submission("c"))?]));
    Ok(peers)
}

/// An input file that has `count`, and then as many lines.
fn counted_lines(lab: &Lab, count: u64, line: impl Fn(&mut Rng) -> String) -> Result<PathBuf> {
    let rng = &mut Rng::with_seed(1);
    let lines = [count.to_string()].into_iter().chain((0..count).map(|_| line(rng)));
    lab.write("input", lines.map(|line| line + "\n"))
}
