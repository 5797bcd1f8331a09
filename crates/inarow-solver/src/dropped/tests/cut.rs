//! Cuts against plain minimax.

use super::*;
use crate::dropped::children::Children;
use crate::dropped::cut::cuts;
use crate::dropped::ordering::{Ranker, Ranks};
use crate::dropped::pending::Pending;
use crate::dropped::question::Question;
use crate::dropped::survey::Survey;

#[test]
fn a_cut_proves_only_what_is_true() {
    // How often it proves no win, a loss, and an early loss, by the parity of the board.
    let (mut random, mut proven) = (seeded(7), [[0; 3]; 2]);
    for _ in 0..400 {
        let (width, height) = (random.random_range(5..=12), random.random_range(2..=5));
        let rules = Rules::new(width, height, random.random_range(3..=4), true).unwrap();
        let Some(position) = open_position(rules, 13, &mut random) else { continue };
        let (board, mut seen) = (AnyBoard::new(0, rules).unwrap(), Seen::default());
        minimax_of(&board, &Node::new(board.single(), &position), &mut seen);
        for (node, score) in solved(&board, &seen) {
            for (cut, target) in
                cuts::<_, 1, 16>(&board, &node, u64::MAX).iter().flat_map(each_target)
            {
                let is_no = |part: Question<1>| {
                    Ok::<_, ()>(minimax_of(&board, &part.node, &mut seen) < part.target)
                };
                if cut.misses(target, is_no) == Ok(true) {
                    assert!(score < target, "{node:x?} of {rules:?} scores {score}");
                    proven[node.room as usize % 2][(1 - target) as usize] += 1;
                }
            }
        }
    }
    assert!(proven.as_flattened().iter().all(|&count| count >= 50), "{proven:?}");
}

#[test]
fn a_move_to_a_cut_reaches_its_target_and_the_table_knows() {
    let (budget, cores, total) = (Budget::start(&Limits::none()), Cores::new(1), AtomicU64::new(0));
    let (mut random, mut found, order) = (seeded(8), [0; 2], Order::new(0));
    for target in [0, 1].repeat(600) {
        let (width, height) = (random.random_range(6..=12), random.random_range(2..=5));
        let rules = Rules::new(width, height, 4, true).unwrap();
        let room = random.random_range(11..=14);
        let Some(position) = open_position(rules, room, &mut random) else { continue };
        let (board, table) = (AnyBoard::new(0, rules).unwrap(), Table::new(1 << 14).unwrap());
        let (node, mut children) = (Node::new(board.single(), &position), Children::<1, 16>::NONE);
        if !node.safe_moves(board.single()).any() || children.find(&board, &node) != 0 {
            continue;
        }
        let meter = Job::new(&budget, &cores, &total).meter(1024);
        let mut search = Search::new(&board, [&table; 2], order.judges(), meter, None);
        let ranker = Ranker::new(&search.judges, &node, target, Expected::Failure);
        let survey = Survey::new(&board, &node, &children, ranker);
        let pending = Pending::new(&table, &survey, children.all(), target, target - 1);
        let ranks = Ranks::of_linear(&survey.linear_ranks);
        let lane = search.move_to_a_cut(&node, &children, &ranks, &pending, target).unwrap();
        let Some(lane) = lane else { continue };
        let score = minimax_of(&board, &children.load(&node, lane), &mut Seen::default());
        let known = pending.slot(lane).read().most();
        assert!(score <= known && -known >= target, "{position:?}: {score}, at most {known}");
        found[target as usize] += 1;
    }
    assert!(found.iter().all(|&count| count >= 20), "{found:?}");
}

fn each_target<T: Copy>(cut: T) -> [(T, i32); 3] {
    [1, 0, -1].map(|target| (cut, target))
}

/// The positions that minimax has `seen`, with their scores.
fn solved(board: &AnyBoard, seen: &Seen) -> Vec<(Node, i32)> {
    let node = |[mover, waiter, empty]: [bits::Bits<u64, 1>; 3]| Node {
        mover,
        waiter,
        empty,
        mover_threats: board.single().threats(mover, empty),
        waiter_threats: board.single().threats(waiter, empty),
        room: empty.count() as i32,
    };
    seen.iter().map(|(&cells, &score)| (node(cells), score)).collect()
}
