//! `./judge.sh show`: the pegs after each move.

mod frame;
mod variant;

use anyhow::{Result, ensure};
use clap::Parser;
use frame::peg_name;
use hanoi::{Board, Move};
use hanoi_project::terminal::exit_status;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;
use variant::Variant;

const SLOWEST_FRAME: Duration = Duration::from_millis(500);
const LONGEST_SHOW: Duration = Duration::from_secs(30);
const CLEAR_REST_OF_LINE: &str = "\x1b[K";

/// Draw the pegs after each move
#[derive(Parser)]
#[command(bin_name = "./judge.sh show")]
struct Arguments {
    rules: Variant,
    /// How many discs
    #[arg(value_name = "N")]
    discs: usize,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse_from(std::env::args_os().skip(1));
    exit_status(show(arguments.rules, arguments.discs).map(|()| true))
}

/// Animates the moves on a terminal. Anywhere else, prints the frames one below another.
fn show(variant: Variant, discs: usize) -> Result<()> {
    let most = variant.most_discs();
    ensure!(discs <= most, "{discs} discs are too many to watch: at most {most} under these rules");
    let moves = variant.moves(discs);
    let mut board = Board::tower(discs, variant.pegs(), 0);
    let mut out = io::stdout().lock();
    writeln!(out, "{} move{}", moves.len(), if moves.len() == 1 { "" } else { "s" })?;
    print_below(&mut out, &frame::draw(&board, ["", "start"]))?;
    for (number, &Move { disc, from, to }) in (1..).zip(&moves) {
        board.play(from, to)?;
        let description = format!("disc {disc}: {} -> {}", peg_name(from), peg_name(to));
        let rows = frame::draw(&board, [&format!("move {number}"), &description]);
        if out.is_terminal() {
            std::thread::sleep(SLOWEST_FRAME.min(LONGEST_SHOW / moves.len() as u32));
            print_over_last_frame(&mut out, &rows)?;
        } else {
            print_below(&mut out, &rows)?;
        }
    }
    Ok(())
}

fn print_below(out: &mut impl Write, rows: &[String]) -> io::Result<()> {
    writeln!(out, "\n{}", rows.join("\n"))
}

fn print_over_last_frame(out: &mut impl Write, rows: &[String]) -> io::Result<()> {
    let cursor_up = format!("\x1b[{}A", rows.len());
    let line_end = format!("{CLEAR_REST_OF_LINE}\n");
    write!(out, "{cursor_up}{}{line_end}", rows.join(&line_end))
}
