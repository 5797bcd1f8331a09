//! `deepening` against the crate `minimax`, on one game with one evaluation.

mod board;

use std::time::Instant;

use anyhow::{Result, ensure};
use inarow::search::{Game, Limits, Search};
use minimax::{IterativeOptions, IterativeSearch, Strategy};

use board::Board;

const OPENINGS: u8 = 20;
const DEPTH: u8 = 13;
const TABLE_BYTES: usize = 16 << 20;

pub(crate) fn run() -> Result<()> {
    println!("| The game lists its moves | `minimax` | `deepening` | Ratio |\n|---|--:|--:|--:|");
    for (order, [theirs, ours]) in [("left", race::<false>()?), ("centre", race::<true>()?)] {
        println!("| from the {order} | {theirs:.2} s | {ours:.2} s | {:.1} |", theirs / ours);
    }
    Ok(())
}

/// The seconds that the other crate takes, and ours.
fn race<const CENTRE: bool>() -> Result<[f64; 2]> {
    let mut seconds = [0.0; 2];
    for opening in 0..OPENINGS {
        let board = Board::<CENTRE>::default().after(opening / 5).after(1 + opening % 5);

        let options = IterativeOptions::new().with_table_byte_size(TABLE_BYTES);
        let mut theirs = IterativeSearch::new(board, options);
        theirs.set_max_depth(DEPTH);
        timed(&mut seconds[0], || theirs.choose_move(&board));

        let limits = Limits::none().with_depth(DEPTH.into());
        let mut ours =
            Search::new(Board::open_windows).with_limits(limits).with_memory(TABLE_BYTES);
        let score = timed(&mut seconds[1], || ours.deepening(&board).score.score());

        // The two write a win differently.
        let agree = score.outcome().is_some() || score.number() == i32::from(theirs.root_value());
        ensure!(agree, "opening {opening}: {score} against {}", theirs.root_value());
    }
    Ok(seconds)
}

fn timed<T>(seconds: &mut f64, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *seconds += start.elapsed().as_secs_f64();
    result
}
