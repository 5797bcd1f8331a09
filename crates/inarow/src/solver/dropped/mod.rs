//! The search for stones that drop down a column.
//!
//! It is written once over the [`word`] that holds a board, the board's
//! [`geometry`] and the processor's instruction set ([`isa`]); [`engine`] picks
//! the three. Reading from the bottom up: [`lines`] and [`node`] are the rules,
//! [`follow_up`] and [`essence`] prove what they can without a search,
//! [`children`] applies them to all moves at once, [`search`] recurses, and
//! [`sprint`] takes the last plies.

mod aim;
mod children;
mod essence;
mod follow_up;
mod geometry;
mod isa;
mod lines;
mod node;
mod ordering;
mod root;
mod search;
mod sprint;
mod table;
#[cfg(test)]
mod tests;
mod trail;
mod word;

use std::io;

use super::engine::Engine;
use crate::Rules;
use geometry::{Bytes, OneWord, Packed};
use isa::{Isa, Portable};
use root::Dropped;
use word::{U256, U704};

type Built = io::Result<Box<dyn Engine>>;

/// The quickest engine for `rules` on this processor, with tables of `bytes` in all.
pub(super) fn engine(rules: Rules, bytes: usize, threads: usize) -> Built {
    #[cfg(target_arch = "x86_64")]
    {
        let avx512 = || vector_engine(isa::Avx512::detect()?, rules, bytes, threads);
        let avx2 = || vector_engine(isa::Avx2::detect()?, rules, bytes, threads);
        if let Some(engine) = avx512().or_else(avx2) {
            return engine;
        }
    }
    portable_engine(rules, bytes, threads)
}

/// An engine for the boards whose moves fit into the lanes of vectors.
fn vector_engine<I: Isa>(isa: I, rules: Rules, bytes: usize, threads: usize) -> Option<Built> {
    match Bytes::new(rules) {
        Some(board) => Some(Dropped::<_, I, 8>::boxed(board, isa, bytes, threads)),
        None => OneWord::new(rules)
            .map(|board| Dropped::<_, I, { OneWord::WIDEST }>::boxed(board, isa, bytes, threads)),
    }
}

fn portable_engine(rules: Rules, bytes: usize, threads: usize) -> Built {
    const WIDEST: usize = Rules::MAX_SIDE;
    if let Some(engine) = vector_engine(Portable, rules, bytes, threads) {
        engine
    } else if let Some(board) = Packed::<u64>::new(rules) {
        Dropped::<_, _, WIDEST>::boxed(board, Portable, bytes, threads)
    } else if let Some(board) = Packed::<u128>::new(rules) {
        Dropped::<_, _, WIDEST>::boxed(board, Portable, bytes, threads)
    } else if let Some(board) = Packed::<U256>::new(rules) {
        Dropped::<_, _, WIDEST>::boxed(board, Portable, bytes, threads)
    } else {
        let board = Packed::<U704>::new(rules).expect("the widest word holds every board");
        Dropped::<_, _, WIDEST>::boxed(board, Portable, bytes, threads)
    }
}
