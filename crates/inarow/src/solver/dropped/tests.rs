//! Each rule on its own against plain minimax, and each instruction set against the portable one.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;

use inarow_search::{Budget, Limits};
use rand::RngExt;
use rustc_hash::FxHashMap;

use super::follow_up::{self, NO_FLOOR};
use super::geometry::{Geometry, Packed};
use super::node::Node;
use super::search::Search;
use super::table::{Digest, Table};
use super::word::Word;
use super::*;
use crate::runtime::job::{Cores, Job};
use crate::score::win_score;
use crate::solver::testing::{Minimax, open_position, seeded};

type Board = Packed<u64>;

/// A board, and positions of it whose mover cannot win at once, with their true scores.
type Sample = (Board, Vec<(Node<u64>, i32)>);

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut random = seeded(3);
    let sample = |_| {
        let win = [2, 3, 3, 4, 4, 4, 4, 5][random.random_range(0..8)];
        let rules =
            Rules::new(random.random_range(2..=8), random.random_range(1..=7), win, true).unwrap();
        let (board, mut minimax) = (Board::new(rules).unwrap(), Minimax::default());
        for position in (0..3).filter_map(|_| open_position(rules, 13, &mut random)) {
            minimax.score(&position);
        }
        let nodes = minimax.solved().map(|(position, score)| (Node::new(&board, position), score));
        let nodes =
            nodes.filter(|(node, _)| !(node.mover_threats & node.playable()).any()).collect();
        (board, nodes)
    };
    (0..120).map(sample).collect()
});

/// Checks a rule on every sample to which it applies, of which there must be enough.
fn check(rule: impl Fn(&Board, &Node<u64>, i32) -> Option<bool>) {
    let mut applied = 0;
    for (board, nodes) in SAMPLES.iter() {
        for (node, score) in nodes {
            let holds = rule(board, node, *score);
            assert_ne!(holds, Some(false), "{node:x?} scores {score} with {:x?}", board.masks());
            applied += usize::from(holds.is_some());
        }
    }
    assert!(applied >= 100, "the rule applied only {applied} times");
}

fn check_follow_up(is_case: impl Fn(&Node<u64>, i64) -> bool) {
    check(|board, node, score| {
        let floor = follow_up::floor(board, node);
        (floor != NO_FLOOR && is_case(node, floor)).then(|| i64::from(-score) >= floor)
    });
}

#[test]
fn following_up_holds_the_draw() {
    check_follow_up(|_, floor| floor == 0);
}

#[test]
fn following_up_wins_with_a_line_of_even_cells() {
    check_follow_up(|node, floor| floor > 0 && node.waiter_threats == 0);
}

#[test]
fn following_up_wins_no_later_than_it_says() {
    check_follow_up(|_, floor| floor > 1);
}

#[test]
fn an_odd_threat_lets_the_first_player_follow_up() {
    check_follow_up(|node, _| node.room % 2 == 1);
}

#[test]
fn just_the_positions_without_a_safe_move_lose_in_two() {
    check(|_, node, score| {
        (node.room >= 2).then(|| node.safe_moves().any() == (score > -win_score(node.room, 2)))
    });
}

#[test]
fn a_hopeless_side_does_not_win() {
    check(|board, node, score| {
        essence::prospects(board, node)[0].is_hopeless(node.mover_threats).then_some(score <= 0)
    });
    check(|board, node, score| {
        let hopeless = essence::prospects(board, node)[1].is_hopeless(node.waiter_threats);
        hopeless.then_some(score >= 0)
    });
}

#[test]
fn positions_with_one_key_have_one_score() {
    let mut merged = 0;
    for (board, nodes) in SAMPLES.iter() {
        let mut scores = FxHashMap::default();
        for (node, score) in nodes {
            let key = essence::key(board, node, &essence::prospects(board, node));
            if let Some(other) = scores.insert((key, node.room), *score) {
                assert_eq!(other, *score, "{node:x?}");
                merged += 1;
            }
        }
    }
    assert!(merged > 10_000, "only {merged} positions share a key");
}

#[test]
fn the_table_keeps_both_bounds_and_the_costly_entries() {
    let table = Table::new(64).unwrap();
    let slot = |key: u64| table.slot(Digest::new([key, 0], 20));
    slot(0).write(-338, -340, 1 << 40);
    slot(0).write(338, 339, 1);
    for key in 1..100 {
        assert_eq!(slot(key).read().answer(0), None);
        slot(key).write(1, 0, 5);
        assert_eq!(slot(key).read().answer(0), Some(1));
    }
    assert_eq!((slot(0).read().least(), slot(0).read().most()), (-338, 338));
}

#[test]
fn cheap_entries_fade_from_a_full_bucket() {
    let table = Table::new(64).unwrap();
    let slot = |key: u64| table.slot(Digest::new([key, 0], 20));
    slot(0).write(1, 0, 1000);
    (1..200).for_each(|key| slot(key).write(1, 0, 5));
    assert_eq!(slot(0).read().answer(0), None);
}

#[test]
fn a_sprint_finds_just_the_wins_that_are_quick_enough() {
    let (budget, cores, total) = (Budget::start(&Limits::none()), Cores::new(1), AtomicU64::new(0));
    let table = &Table::new(64).unwrap();
    for plies in [5, 7] {
        for wins in [true, false] {
            check(|board, node, score| {
                let target = win_score(node.room, plies);
                (target > 0 && (score >= target) == wins).then(|| {
                    let meter = Job::new(&budget, &cores, &total).meter(1024);
                    let mut search = Search::<_, _, 8> {
                        board,
                        isa: Portable,
                        table,
                        near_table: table,
                        meter,
                        trail: None,
                        nodes: 0,
                    };
                    sprint::plies(node.room, target) == Some(plies)
                        && search.sprint(node, plies).unwrap().any() == wins
                })
            });
        }
    }
}

/// The lanes of the widest vectors, on a processor that may not have them.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
struct EightLanes;

#[cfg(target_arch = "x86_64")]
impl Isa for EightLanes {
    const LANES: usize = 8;

    fn run<R>(self, code: impl FnOnce() -> R) -> R {
        code()
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_vector_paths_visit_the_same_nodes_as_the_portable_one() {
    let mut random = seeded(4);
    for _ in 0..60 {
        let rules =
            Rules::new(random.random_range(4..=9), random.random_range(4..=7), 4, true).unwrap();
        let Some(position) = open_position(rules, random.random_range(14..=27), &mut random) else {
            continue;
        };
        let target = random.random_range(-2..=3);
        let run = |engine: Built| {
            let (budget, cores, total) =
                (Budget::start(&Limits::none()), Cores::new(1), AtomicU64::new(0));
            (
                engine.unwrap().test(&position, target, &Job::new(&budget, &cores, &total)),
                budget.nodes(),
            )
        };
        let portable = run(portable_engine(rules, 1 << 14, 1));
        let avx2 = isa::Avx2::detect().and_then(|isa| vector_engine(isa, rules, 1 << 14, 1));
        let avx512 = isa::Avx512::detect().and_then(|isa| vector_engine(isa, rules, 1 << 14, 1));
        let eight_lanes = vector_engine(EightLanes, rules, 1 << 14, 1);
        for engine in [avx2, avx512, eight_lanes].into_iter().flatten() {
            assert_eq!(run(engine), portable, "{position:?}");
        }
    }
}
