//! Each rule on its own against plain minimax.

mod aim;
mod cut;
mod delay;

use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;

use inarow_search::{Budget, Limits};
use rand::RngExt;
use rustc_hash::FxHashMap;

use super::cession::Cession;
use super::follow_up::{self, NO_FLOOR};
use super::mate_search::{MateSearch, sharp_cells};
use super::ordering::{Expected, Order};
use super::search::Search;
use super::shape::{Boards, Shape};
use super::table::{Digest, Table};
use super::*;
use crate::Rules;
use crate::runtime::job::{Cores, Job};
use crate::score::win_score;
use crate::testing::{Minimax, open_position, seeded};

type AnyBoard = Boards<u64, 1, 0, 0>;
type Node = node::Node<u64, 1>;

/// A board, and positions of it whose mover cannot win at once, with their true scores.
/// Some have a column ceded, and so cells that are full and belong to nobody.
type Sample = (AnyBoard, Vec<(Node, i32)>);

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut random = seeded(3);
    let sample = |_| {
        let win = [2, 3, 3, 4, 4, 4, 4, 5][random.random_range(0..8)];
        let rules =
            Rules::new(random.random_range(2..=8), random.random_range(1..=7), win, true).unwrap();
        let (board, mut minimax) = (AnyBoard::new(0, rules).unwrap(), Minimax::default());
        for position in (0..3).filter_map(|_| open_position(rules, 13, &mut random)) {
            minimax.score(&position);
        }
        let nodes =
            minimax.solved().map(|(position, score)| (Node::new(board.single(), position), score));
        let mut nodes: Vec<_> = nodes.collect();
        let (mut seen, ceded) = (Seen::default(), nodes.iter().map(|it| cessions(&board, &it.0)));
        let ceded = ceded.flatten().map(|it| (it.node, minimax_of(&board, &it.node, &mut seen)));
        nodes.extend(ceded.collect::<Vec<_>>());
        nodes.retain(|(node, _)| node.room > 0 && !node.wins(board.single()).any());
        (board, nodes)
    };
    (0..120).map(sample).collect()
});

type Seen = FxHashMap<[bits::Bits<u64, 1>; 3], i32>;

/// Plain minimax for boards that no game leads to.
fn minimax_of(board: &AnyBoard, node: &Node, seen: &mut Seen) -> i32 {
    let (playable, key) = (node.playable(board.single()), [node.mover, node.waiter, node.empty]);
    if (playable & node.mover_threats).any() {
        return win_score(node.room, 1);
    }
    if let Some(&score) = seen.get(&key) {
        return score;
    }
    let after = |cell| -minimax_of(board, &node.play(board.single(), cell), seen);
    let score = cells(playable).map(after).max().unwrap_or(0);
    seen.insert(key, score);
    score
}

fn cells(all: bits::Bits<u64, 1>) -> impl Iterator<Item = bits::Bits<u64, 1>> {
    (0..64).map(bits::Bits::bit).filter(move |&cell| (cell & all).any())
}

fn cessions(board: &AnyBoard, node: &Node) -> Vec<Cession<1>> {
    let columns = cession::columns(board.single(), node);
    cells(columns).map(|cell| Cession::new(board.single(), node, cell)).collect()
}

/// Checks a rule on every sample to which it applies, of which there must be enough.
fn check(rule: impl Fn(&AnyBoard, &Node, i32) -> Option<bool>) {
    let mut applied = 0;
    for (board, nodes) in SAMPLES.iter() {
        for (node, score) in nodes {
            let holds = rule(board, node, *score);
            assert_ne!(
                holds,
                Some(false),
                "{node:x?} scores {score} on {:x?}",
                board.single().masks.cells
            );
            applied += usize::from(holds.is_some());
        }
    }
    assert!(applied >= 100, "the rule applied only {applied} times");
}

fn check_follow_up(is_case: impl Fn(&Node, i32) -> bool) {
    check(|board, node, score| {
        let floor = follow_up::floor(board.single(), node) as i32;
        (floor != NO_FLOOR && is_case(node, floor)).then(|| -score >= floor)
    });
}

#[test]
fn following_up_holds_the_draw() {
    check_follow_up(|_, floor| floor == 0);
}

#[test]
fn following_up_wins_with_a_line_of_even_cells() {
    check_follow_up(|node, floor| floor > 0 && !node.waiter_threats.any());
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
fn a_position_has_the_best_floor_of_its_moves() {
    check(|board, node, _| {
        let mut children = children::Children::<1, 8>::NONE;
        children.find(board, node);
        let floor =
            |cell| follow_up::floor(board.single(), &node.play(board.single(), cell)) as i32;
        let floors = cells(node.safe_moves(board.single())).map(floor);
        let best = floors.max().filter(|&best| best >= 0)?;
        Some(children.floor(board, node, 0) == Some(best))
    });
}

#[test]
fn an_answer_at_sight_is_a_true_bound() {
    for target in -2..=3 {
        check(|board, node, score| {
            let bound = question::Question { node: *node, target }.at_sight(board.single())?;
            Some(if bound >= target { score >= bound } else { score <= bound })
        });
    }
}

#[test]
fn a_cession_gives_a_ceiling() {
    // How often the ceiling is the very score, by the smaller board's outcome and parity.
    let mut exact = [[0; 2]; 3];
    for (board, nodes) in SAMPLES.iter() {
        let mut seen = Seen::default();
        for (node, score) in nodes {
            for cession in cessions(board, node) {
                let smaller = minimax_of(board, &cession.node, &mut seen);
                assert!(*score <= cession.ceiling(smaller), "{node:x?} {:x?}", cession.node);
                exact[(smaller.signum() + 1) as usize][node.room as usize % 2] +=
                    usize::from(*score == cession.ceiling(smaller));
                for target in -3..=6 {
                    let misses = smaller < cession.target(target);
                    assert_eq!(misses, cession.ceiling(smaller) < target);
                }
            }
        }
    }
    assert!(exact.as_flattened().iter().all(|&count| count >= 10), "{exact:?}");
}

#[test]
fn smaller_boards_change_the_nodes_and_not_the_answer() {
    let (budget, cores, total) = (Budget::start(&Limits::none()), Cores::new(1), AtomicU64::new(0));
    let (mut random, mut changed) = (seeded(6), 0);
    for _ in 0..150 {
        let (width, height) = (random.random_range(5..=8), random.random_range(4..=7));
        let rules = Rules::new(width, height, random.random_range(4..=5), true).unwrap();
        let Some(position) = open_position(rules, random.random_range(16..=24), &mut random) else {
            continue;
        };
        let board = AnyBoard::new(0, rules).unwrap();
        let node = Node::new(board.single(), &position);
        for target in (-2..=3).filter(|_| node.safe_moves(board.single()).any()) {
            let [with, without] = [true, false].map(|shrinks| {
                let table = Table::new(1 << 14).unwrap();
                let meter = Job::new(&budget, &cores, &total).meter(1024);
                let order = Order::new(0);
                let search =
                    Search::<_, 1, 8>::new(&board, [&table; 2], order.judges(), meter, None);
                let mut search = Search { shrinks, ..search };
                (search.search(&node, target, Expected::Failure).ok().unwrap(), search.nodes)
            });
            assert_eq!(with.0 >= target, without.0 >= target, "{position:?}");
            changed += usize::from(with.1 != without.1);
        }
    }
    assert!(changed >= 50, "only {changed} searches tried a smaller board");
}

#[test]
fn just_the_positions_without_a_safe_move_lose_in_two() {
    check(|board, node, score| {
        (node.room >= 2)
            .then(|| node.safe_moves(board.single()).any() == (score > -win_score(node.room, 2)))
    });
}

#[test]
fn only_a_sharp_cell_wins_in_three() {
    check(|board, node, score| {
        let board = board.single();
        let safe = node.safe_moves(board);
        let sharp = sharp_cells(board, node) & safe;
        let (mut blunt, mut holds) = (safe ^ sharp, sharp.any() || score < win_score(node.room, 3));
        while node.room >= 3 && blunt.any() {
            holds &= node.play(board, blunt.lowest()).safe_moves(board).any();
            blunt = blunt.without_lowest();
        }
        (node.room >= 3).then_some(holds)
    });
}

#[test]
fn a_hopeless_side_does_not_win() {
    check(|board, node, score| {
        canonical::prospects(board.single(), node)[0]
            .is_hopeless(node.mover_threats)
            .ne(&0)
            .then_some(score <= 0)
    });
    check(|board, node, score| {
        let hopeless =
            canonical::prospects(board.single(), node)[1].is_hopeless(node.waiter_threats);
        (hopeless != 0).then_some(score >= 0)
    });
}

#[test]
fn positions_with_one_key_have_one_score() {
    let mut merged = 0;
    for (board, nodes) in SAMPLES.iter() {
        let mut scores = FxHashMap::default();
        for (node, score) in nodes {
            let key =
                canonical::key(board.single(), node, &canonical::prospects(board.single(), node));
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
    let slot = |key: u64| table.slot(Digest::new([bits::Bits([key]), bits::Bits::NONE], 20));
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
    let slot = |key: u64| table.slot(Digest::new([bits::Bits([key]), bits::Bits::NONE], 20));
    slot(0).write(1, 0, 1000);
    (1..200).for_each(|key| slot(key).write(1, 0, 5));
    assert_eq!(slot(0).read().answer(0), None);
}

#[test]
fn the_table_keeps_its_entries_as_it_grows() {
    let table = Table::new(16 << 20).unwrap();
    let slot = |key: u64| table.slot(Digest::new([bits::Bits([key]), bits::Bits::NONE], 20));
    let score = |key: u64| (key % 100) as i32;
    // Three times what its first part holds.
    let keys = 0..200_000;
    keys.clone().for_each(|key| slot(key).write(score(key), 0, 5));
    let kept: Vec<_> = keys.filter_map(|key| Some((key, slot(key).read().answer(0)?))).collect();
    assert!(kept.len() > 140_000, "only {} entries are left", kept.len());
    assert!(kept.iter().all(|&(key, least)| least == score(key)));
}

#[test]
fn a_mate_search_finds_just_the_wins_that_are_quick_enough() {
    let (budget, cores, total) = (Budget::start(&Limits::none()), Cores::new(1), AtomicU64::new(0));
    for plies in [5, 7] {
        for wins in [true, false] {
            check(|board, node, score| {
                let target = win_score(node.room, plies);
                (target > 0 && (score >= target) == wins).then(|| {
                    let meter = &mut Job::new(&budget, &cores, &total).meter(1024);
                    mate_search::plies(node.room, target) == Some(plies)
                        && MateSearch::<_, 1, 8> { shape: board, meter }
                            .win(node, plies)
                            .unwrap()
                            .any()
                            == wins
                })
            });
        }
    }
}
