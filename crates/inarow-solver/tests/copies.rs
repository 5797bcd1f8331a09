//! Each copy of the search for dropped stones against plain minimax, and against the others.
//!
//! A debug build has only some of the copies, so `.ci/run` runs these with `--release` too.

use std::io::Write;

use inarow_core::Rules;
use inarow_solver::internal::testing::{Minimax, by_each_copy, open_position, seeded};
use rand::RngExt;

#[rustfmt::skip]
const SIZES: [(usize, usize); 11] =
    [(7, 6), (8, 8), (9, 7), (10, 6), (16, 4), (3, 21), (9, 8), (16, 8), (5, 25), (20, 9), (17, 17)];

#[test]
fn every_copy_agrees_with_minimax() {
    let (mut random, mut compared) = (seeded(5), 0);
    for ((width, height), win) in SIZES.into_iter().flat_map(|it| [4, 5, 6].map(|win| (it, win))) {
        let rules = Rules::new(width, height, win, true).unwrap();
        for position in (0..3).filter_map(|_| open_position(rules, 11, &mut random)) {
            let score = Minimax::default().score(&position);
            for (_, bound, _) in [score, score + 1].map(|it| by_each_copy(&position, it)).concat() {
                assert_eq!(bound, score, "{position:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "only {compared} answers were compared");
    for vectors in missing_vectors() {
        // `eprintln!` would be kept from the reader while the test passes.
        writeln!(std::io::stderr(), "SKIPPED: the copies for {vectors}").unwrap();
    }
}

#[test]
fn vectors_change_neither_the_answer_nor_the_nodes() {
    let mut random = seeded(4);
    for _ in 0..60 {
        let (width, height) = (random.random_range(4..=9), random.random_range(4..=7));
        let rules = Rules::new(width, height, random.random_range(4..=5), true).unwrap();
        let Some(position) = open_position(rules, random.random_range(14..=27), &mut random) else {
            continue;
        };
        let answers = by_each_copy(&position, random.random_range(-2..=3));
        for answer in &answers {
            let last_of_its_layout = answers.iter().rfind(|other| other.0 == answer.0);
            assert_eq!(Some(answer), last_of_its_layout, "{position:?}");
        }
    }
}

/// The vectors whose copies cannot run here.
fn missing_vectors() -> Vec<&'static str> {
    #[cfg(target_arch = "x86_64")]
    let kinds = [
        ("AVX2, which this processor lacks", is_x86_feature_detected!("avx2")),
        ("AVX-512, which only --release builds", !cfg!(debug_assertions)),
        ("AVX-512, which this processor lacks", is_x86_feature_detected!("avx512vpopcntdq")),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let kinds: [(&str, bool); 0] = [];
    kinds.into_iter().filter(|(_, runs)| !runs).map(|(name, _)| name).collect()
}
