//! What the tests of the readers share.

use std::io;
use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Entry, ReadOptions, Reader};
use crate::{Cell, Game, Record, Rules};

pub(super) fn config() -> Config {
    Config {
        cases: 100,
        max_shrink_iters: 50,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A random game on a board whose sides are among `sides`.
pub(super) fn game(sides: RangeInclusive<usize>) -> impl Strategy<Value = Record> {
    let rules = (sides.clone(), sides, 2..=7_usize, any::<bool>());
    game_of(
        rules.prop_map(|(width, height, win, gravity)| {
            Rules::new(width, height, win, gravity).unwrap()
        }),
    )
}

pub(super) fn game_of(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Record> {
    (rules, prop::collection::vec(any::<usize>(), 0..150)).prop_map(|(rules, choices)| {
        let mut record = Record::new(rules);
        for choice in choices {
            let moves: Vec<Cell> = record.position().moves().collect();
            if !moves.is_empty() {
                record.play(moves[choice % moves.len()]).unwrap();
            }
        }
        record
    })
}

/// The options of a reader who has named only the game, after a `change`.
pub(super) fn options(change: impl FnOnce(&mut ReadOptions)) -> ReadOptions {
    let mut options =
        ReadOptions { any_size: true, any_win: true, any_rule: true, ..ReadOptions::default() };
    change(&mut options);
    options
}

/// Each entry as its position, or as `line: cause`; an error as `fatal: cause`.
pub(super) fn describe(reader: Reader) -> Vec<String> {
    let words = |entry: io::Result<Entry>| match entry {
        Ok(Entry { record: Ok(record), .. }) => record.to_string(),
        Ok(Entry { line, record: Err(cause), .. }) => format!("{line}: {cause}"),
        Err(cause) => format!("fatal: {cause}"),
    };
    reader.map(words).collect()
}

pub(super) fn file(rules: Rules, bytes: impl AsRef<[u8]>) -> Vec<String> {
    describe(Reader::whole(rules, bytes.as_ref(), options(|_| {})))
}

/// A cause is matched by its line and a part of its words.
#[track_caller]
pub(super) fn assert_like(entries: Vec<String>, expected: &[&str]) {
    let fits = |(entry, wanted): (&String, &&str)| match wanted.split_once(": ") {
        Some((line, words)) => entry.starts_with(&format!("{line}: ")) && entry.contains(words),
        None => entry == wanted,
    };
    assert!(
        entries.len() == expected.len() && entries.iter().zip(expected).all(fits),
        "{entries:?} in place of {expected:?}"
    );
}
